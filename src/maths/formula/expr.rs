//! A formula as a tree, and its value.

use std::cmp::Ordering;
use std::ops::Range;

use super::number::Number;

/// Something wrong in a rule, and the characters to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormulaError {
    pub span: Range<usize>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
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
pub enum Expr {
    Number(Number),
    /// By place among the names.
    Name(usize),
    Apply(Op, Range<usize>, Vec<Expr>),
}

impl Expr {
    /// True is 1, and false is 0.
    pub fn value(&self, values: &[u64]) -> Result<Number, FormulaError> {
        let (op, span, parts) = match self {
            Expr::Number(number) => return Ok(*number),
            Expr::Name(place) => return Ok(Number::integer(values[*place].into())),
            Expr::Apply(op, span, parts) => (*op, span, parts),
        };
        let error = |message: &str| FormulaError { span: span.clone(), message: message.into() };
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
                Number::ZERO => return Err(error("This divides by zero")),
                y if op == Op::Over => x.over(y),
                y => x.modulo(y),
            },
            Op::Xor => {
                let whole = x.as_integer().zip(y()?.as_integer());
                Some(whole.map(|(x, y)| Number::integer(x ^ y)).ok_or_else(|| error("xor needs whole numbers"))?)
            }
            Op::Compare(accepted) => x.compare(y()?).and_then(|order| truth(accepted[(order as i8 + 1) as usize])),
            Op::Min | Op::Max => {
                let y = y()?;
                x.compare(y).map(|order| if (order == Ordering::Less) == (op == Op::Min) { x } else { y })
            }
        };
        result.ok_or_else(|| error("The numbers here grow too large"))
    }
}
