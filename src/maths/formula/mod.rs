//! The small language in which players write a rule, such as `min(a, b) == floor(phi * abs(a - b))`.

mod expr;
mod number;
mod parser;
#[cfg(test)]
mod tests;

use expr::Expr;
pub use expr::FormulaError;
use number::Number;

/// A statement about a position's numbers.
#[derive(Clone, Debug)]
pub struct Rule(Expr);

impl Rule {
    pub const LONGEST: usize = parser::LONGEST;

    pub fn parse(text: &str, names: &[&str]) -> Result<Rule, FormulaError> {
        parser::parse(text, names).map(Rule)
    }

    /// Whether it is a list with an end.
    pub fn is_a_list(&self) -> bool {
        false
    }

    pub fn holds(&self, values: &[u64]) -> Result<bool, FormulaError> {
        Ok(self.0.value(values)? != Number::ZERO)
    }
}
