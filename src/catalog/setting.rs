//! A spec as text, from which it can be made again on any machine.

use std::fmt;

use super::spec::GameSpec;
use crate::english::joined;
use crate::params::{Param, Value, shell_quoted};

impl GameSpec {
    /// The values that are written out: all but the optional ones that have their defaults.
    pub fn written(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        let is_left_out =
            |param: &Param, value: &Value| param.is_optional && param.parse(param.default).as_ref() == Ok(value);
        let values = self.values.iter().zip(self.entry.params);
        values.filter(move |((_, value), param)| !is_left_out(param, value)).map(|(named, _)| named)
    }

    /// `KEY=VALUE` for each value that is not as in `base`, which is of the same game. With none, for all that are written.
    pub fn pairs(&self, base: Option<&GameSpec>) -> Vec<String> {
        let pair = |(name, value)| format!("{name}={value}");
        match base {
            Some(base) => {
                self.values.iter().filter(|(name, value)| base.values.get(name) != *value).map(pair).collect()
            }
            None => self.written().map(pair).collect(),
        }
    }

    /// The game, and the values that are not its defaults, so that a param added later changes nothing.
    pub fn essentials(&self) -> String {
        joined(self.essential_words(), " ")
    }

    /// The same for two games that differ only in their pieces, and so have the same moves.
    pub fn essentials_but_for_the_look(&self) -> String {
        joined(self.essential_words().filter(|word| !word.starts_with("look=")), " ")
    }

    fn essential_words(&self) -> impl Iterator<Item = String> {
        [self.entry.name.to_string()].into_iter().chain(self.pairs(Some(&GameSpec::new(self.entry))))
    }
}

impl fmt::Display for GameSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.entry.name)?;
        self.written().try_for_each(|(name, value)| match value {
            Value::Word(text) if self.is_invented() => write!(f, " {name}={}", shell_quoted(text)),
            _ => write!(f, " {name}={}", value.for_a_shell()),
        })
    }
}
