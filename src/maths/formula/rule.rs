//! A player's rule: a formula such as `min(a, b) == floor(phi * abs(a - b))`, or words such as `multiples of 4`.

use super::expr::{Expr, FormulaError};
use super::number::Number;
use super::parser::{self, Guessed};
use super::{examples, words};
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

/// A Chinese or Japanese keyboard types ASCII in full width.
fn narrowed(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        _ => letter,
    }
}

impl Rule {
    pub const LONGEST: usize = parser::LONGEST;

    /// Whatever is a formula is read as one. Only the rest is tried as words.
    pub fn parse(text: &str, names: &[&str]) -> Result<Rule, FormulaError> {
        let text = &String::from_iter(text.chars().map(narrowed));
        let length = text.chars().count();
        let as_typed = |expr| {
            let formula = joined(plain(text).split_whitespace(), " ");
            Rule { expr, read_as: Reading { words: None, formula }, is_a_list: false, length }
        };
        let claim = match parser::rule(text, names) {
            // In words, "n = 4n + 1" is one more than a multiple of 4.
            Ok(Guessed { expr, is_loose }) => match is_loose.then(|| words::claim(text, names)).flatten() {
                Some(claim) => claim,
                None => return Ok(as_typed(expr)),
            },
            Err(as_a_formula) if length > Rule::LONGEST => return Err(as_a_formula),
            Err(as_a_formula) => words::read(text, names, as_a_formula)?,
        };
        let expr = parser::rule_of_any_length(&claim.formula, names);
        let expr = expr.map_err(|error| FormulaError { span: 0..length, ..error })?;
        let is_a_list = claim.is_a_list();
        Ok(Rule { expr, read_as: Reading { words: Some(claim.words), formula: claim.formula }, is_a_list, length })
    }

    /// Some ways to write a rule about numbers of these names. None is the answer to a built-in level.
    pub fn examples(names: &[&str]) -> Vec<String> {
        examples::about(names)
    }

    pub fn read_as(&self) -> &Reading {
        &self.read_as
    }

    /// Whether it is only a list with an end, such as `4, 8, 12`.
    pub fn is_a_list(&self) -> bool {
        self.is_a_list
    }

    pub fn holds(&self, values: &[u64]) -> Result<bool, FormulaError> {
        match self.expr.at(values, &mut 0).map_err(FormulaError::from) {
            Ok(value) => Ok(value != Number::ZERO),
            // The span is in the formula that the words became, which the player never typed.
            Err(error) if self.read_as.words.is_some() => Err(FormulaError { span: 0..self.length, ..error }),
            Err(error) => Err(error),
        }
    }
}
