//! The small language in which players write a rule, such as `min(a, b) == floor(phi * abs(a - b))`.

mod number;
mod parser;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::ops::Range;

use number::Number;

/// Something wrong in a rule, and the characters at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub span: Range<usize>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Op {
    Negate,
    Times,
    Over,
    Modulo,
    Plus,
    Minus,
    Xor,
    /// The orderings that make it true: less, equal, greater.
    Compare([bool; 3]),
    Not,
    And,
    Or,
    Min,
    Max,
    Abs,
    Floor,
}

#[derive(Clone, Debug)]
enum Expr {
    Number(Number),
    /// By place among the names.
    Name(usize),
    Apply(Op, Range<usize>, Vec<Expr>),
}

/// A statement about a position's numbers.
#[derive(Clone, Debug)]
pub struct Rule(Expr);

impl Rule {
    pub const LONGEST: usize = 400;

    pub fn parse(text: &str, names: &[&str]) -> Result<Rule, Slip> {
        parser::parse(text, names).map(Rule)
    }

    pub fn holds(&self, values: &[u64]) -> Result<bool, Slip> {
        Ok(self.0.value(values)? != Number::ZERO)
    }
}

impl Expr {
    /// True is 1, and false is 0.
    fn value(&self, values: &[u64]) -> Result<Number, Slip> {
        let (op, span, parts) = match self {
            Expr::Number(number) => return Ok(*number),
            Expr::Name(place) => return Ok(Number::integer(values[*place].into())),
            Expr::Apply(op, span, parts) => (*op, span, parts),
        };
        let slip = |message: &str| Slip { span: span.clone(), message: message.into() };
        let (x, y) = (parts[0].value(values)?, || parts[1].value(values));
        let truth = |is: bool| Some(Number::integer(is.into()));
        let result = match op {
            Op::Negate => x.negated(),
            Op::Abs => x.abs(),
            Op::Floor => x.floor().map(Number::integer),
            Op::Not => truth(x == Number::ZERO),
            // The second part is skipped if it cannot matter, so the first can guard a division.
            Op::And | Op::Or if (x == Number::ZERO) == (op == Op::And) => Some(x),
            Op::And | Op::Or => Some(y()?),
            Op::Plus => x.plus(y()?),
            Op::Minus => x.minus(y()?),
            Op::Times => x.times(y()?),
            Op::Over | Op::Modulo => match y()? {
                Number::ZERO => return Err(slip("This divides by zero")),
                y if op == Op::Over => x.over(y),
                y => x.modulo(y),
            },
            Op::Xor => {
                let whole = x.as_integer().zip(y()?.as_integer());
                Some(whole.map(|(x, y)| Number::integer(x ^ y)).ok_or_else(|| slip("xor needs whole numbers"))?)
            }
            Op::Compare(accepted) => x.compare(y()?).and_then(|order| truth(accepted[(order as i8 + 1) as usize])),
            Op::Min | Op::Max => {
                let y = y()?;
                x.compare(y).map(|order| if (order == Ordering::Less) == (op == Op::Min) { x } else { y })
            }
        };
        result.ok_or_else(|| slip("The numbers here grow too large"))
    }
}
