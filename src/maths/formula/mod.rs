//! A player's rule: a formula such as `min(a, b) == floor(phi * abs(a - b))`, or words such as `multiples of 4`.

mod examples;
mod expr;
mod number;
mod parser;
#[cfg(test)]
mod tests;
mod words;

use expr::Expr;
pub use expr::FormulaError;
use number::Number;

use crate::english::{joined, plain};

/// A statement about a position's numbers.
#[derive(Clone, Debug)]
pub struct Rule {
    expr: Expr,
    read_as: Reading,
    is_a_list: bool,
    /// How many characters were typed.
    length: usize,
}

/// How a rule was understood. Each part is itself a rule that means the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Such as "n is a multiple of 4". None if the rule was typed as a formula.
    pub words: Option<String>,
    pub formula: String,
}

impl std::fmt::Display for Reading {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match &self.words {
            Some(words) => write!(f, "{words} ({})", self.formula),
            None => f.write_str(&self.formula),
        }
    }
}

impl Rule {
    pub const LONGEST: usize = parser::LONGEST;

    /// Whatever is a formula is read as one. Only the rest is tried as words.
    pub fn parse(text: &str, names: &[&str]) -> Result<Rule, FormulaError> {
        let length = text.chars().count();
        let (expr, words, formula, is_a_list) = match parser::parse(text, names) {
            Ok(expr) => (expr, None, joined(plain(text).split_whitespace(), " "), false),
            Err(as_a_formula) if length > Rule::LONGEST => return Err(as_a_formula),
            Err(as_a_formula) => {
                let claim = words::read(text, names, as_a_formula)?;
                let expr = parser::parse_any_length(&claim.formula, names);
                let expr = expr.map_err(|error| FormulaError { span: 0..length, ..error })?;
                let is_a_list = claim.is_a_list();
                (expr, Some(claim.words), claim.formula, is_a_list)
            }
        };
        Ok(Rule { expr, read_as: Reading { words, formula }, is_a_list, length })
    }

    /// Some ways to write a rule about this many numbers. None is the answer to a built-in level.
    pub fn examples(arity: usize) -> &'static [&'static str] {
        examples::for_arity(arity)
    }

    pub fn read_as(&self) -> &Reading {
        &self.read_as
    }

    /// Whether it is only a list with an end, such as `4, 8, 12`.
    pub fn is_a_list(&self) -> bool {
        self.is_a_list
    }

    pub fn holds(&self, values: &[u64]) -> Result<bool, FormulaError> {
        match self.expr.value(values) {
            Ok(value) => Ok(value != Number::ZERO),
            // The span is in the formula that the words became, which the player never typed.
            Err(error) if self.read_as.words.is_some() => Err(FormulaError { span: 0..self.length, ..error }),
            Err(error) => Err(error),
        }
    }
}
