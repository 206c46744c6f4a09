//! The keys that a game declares, and their values. Level files, the command line and forms all give a value as text,
//! so it is read in this one place.

use std::fmt::{self, Display};

use crate::engine::Last;
use crate::words::{did_you_mean, grouped, joined, list, quoted};

/// The largest pile or goal.
pub const HUGE: u64 = 1_000_000_000_000_000_000;

/// The value of a start that is drawn afresh for each game.
pub const RANDOM: &str = "random";

pub const LAST: Key = Key::new("last", "The last move", Kind::Choice(&["wins", "loses"]), "wins");

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub name: &'static str,
    /// A few plain words for what it sets.
    pub label: &'static str,
    pub kind: Kind,
    pub default: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Number {
        min: u64,
        max: u64,
    },
    /// Pile sizes, in order. One of several may be empty.
    Piles {
        fewest: usize,
        most: usize,
        max: u64,
    },
    /// Different numbers from 1, in any order. `1-3` is short for `1,2,3`.
    Set {
        most: usize,
        max: u64,
        repeats: Repeats,
    },
    Choice(&'static [&'static str]),
    /// `true` or `false`.
    Flag,
    /// Checked by the game itself.
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Ignored,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Value {
    Number(u64),
    Numbers(Vec<u64>),
    /// In lower case.
    Word(String),
    Flag(bool),
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Number(number) => write!(f, "{number}"),
            Value::Numbers(numbers) => f.write_str(&joined(numbers, ",")),
            Value::Word(word) => f.write_str(word),
            Value::Flag(flag) => write!(f, "{flag}"),
        }
    }
}

/// A value that its key cannot take. The message names the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct BadValue {
    pub key: &'static str,
    pub message: String,
}

impl BadValue {
    pub fn new(key: &'static str, message: impl Into<String>) -> BadValue {
        BadValue { key, message: message.into() }
    }
}

impl Key {
    pub const fn new(name: &'static str, label: &'static str, kind: Kind, default: &'static str) -> Key {
        Key { name, label, kind, default }
    }

    pub const fn number(name: &'static str, label: &'static str, min: u64, max: u64, default: &'static str) -> Key {
        Key::new(name, label, Kind::Number { min, max }, default)
    }

    /// What a form offers, where there is a choice.
    pub fn options(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Choice(words) => words,
            Kind::Flag => &["off", "on"],
            _ => &[],
        }
    }

    pub fn option_of(&self, text: &str) -> usize {
        self.options().iter().position(|option| self.parse(option) == self.parse(text)).unwrap_or(0)
    }

    pub fn parse(&self, text: &str) -> Result<Value, BadValue> {
        let text = text.trim().to_lowercase();
        match self.kind {
            Kind::Number { min, max } => self.whole(&text, min, max).map(Value::Number),
            Kind::Piles { fewest, most, max } => self.piles(&text, fewest, most, max).map(Value::Numbers),
            Kind::Set { most, max, repeats } => self.set(&text, most, max, repeats).map(Value::Numbers),
            Kind::Choice(words) if words.contains(&text.as_str()) => Ok(Value::Word(text)),
            Kind::Choice(words) => {
                let (known, guess) = (list(words, "or"), did_you_mean(&text, words.iter().copied()));
                Err(self.bad(format!("must be {known}, not {}.{guess}", quoted(&text))))
            }
            Kind::Flag => match text.as_str() {
                "true" | "yes" | "on" => Ok(Value::Flag(true)),
                "false" | "no" | "off" => Ok(Value::Flag(false)),
                _ => Err(self.bad(format!("must be true or false, not {}.", quoted(&text)))),
            },
            Kind::Text => Ok(Value::Word(text)),
        }
    }

    fn bad(&self, complaint: String) -> BadValue {
        BadValue::new(self.name, format!("{} {complaint}", self.name))
    }

    /// Reads one number of this key's value.
    pub fn whole(&self, text: &str, min: u64, max: u64) -> Result<u64, BadValue> {
        let cause = match whole_number(text) {
            Some(number) if (u128::from(min)..=u128::from(max)).contains(&number) => return Ok(number as u64),
            Some(number) if number > u128::from(max) => format!("is too large at {}", quoted(text)),
            Some(_) => format!("is too small at {}", quoted(text)),
            None if text.is_empty() => "is missing a number".to_string(),
            None if text.starts_with('-') => format!("cannot be negative, as {} is", quoted(text)),
            None if text.parse::<f64>().is_ok_and(|number| number.fract() != 0.0 && number.is_finite()) => {
                format!("cannot be a fraction, as {} is", quoted(text))
            }
            None => format!("cannot be {}", quoted(text)),
        };
        Err(self.bad(format!("{cause}. Use a whole number from {min} to {}.", limit(max))))
    }

    fn piles(&self, text: &str, fewest: usize, most: usize, max: u64) -> Result<Vec<u64>, BadValue> {
        let items = items(text);
        if !(fewest..=most).contains(&items.len()) {
            let wanted = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
            return Err(self.bad(format!("needs {wanted} numbers with commas between them, and has {}.", items.len())));
        }
        if let Some(group) = items.iter().skip(1).find(|item| item.len() == 3 && item.starts_with('0')) {
            return Err(self.bad(format!(
                "has a pile of {}. A comma starts a new pile, so write 1000, not 1,000.",
                quoted(group)
            )));
        }
        let min = u64::from(items.len() == 1);
        items.iter().map(|item| self.whole(item, min, max)).collect()
    }

    fn set(&self, text: &str, most: usize, max: u64, repeats: Repeats) -> Result<Vec<u64>, BadValue> {
        let mut numbers = std::collections::BTreeSet::new();
        for item in items(text) {
            let (low, high) = item.split_once('-').filter(|(low, _)| !low.is_empty()).unwrap_or((&item, &item));
            let (low, high) = (self.whole(low, 1, max)?, self.whole(high, 1, max)?);
            if low > high {
                return Err(self.bad(format!("has a range that runs backwards. Write it as {high}-{low}.")));
            }
            for number in low..=high {
                if !numbers.insert(number) && repeats == Repeats::Refused {
                    return Err(self.bad(format!("has {number} twice. Its numbers must all be different.")));
                }
            }
        }
        if !(1..=most).contains(&numbers.len()) {
            return Err(self.bad(format!("needs 1 to {most} numbers, such as 1,2,3, and has {}.", numbers.len())));
        }
        Ok(numbers.into_iter().collect())
    }
}

/// A limit as people write it: `200`, `100,000` or `10^18`.
pub fn limit(max: u64) -> String {
    if max >= 1_000_000 && 10u64.pow(max.ilog10()) == max { format!("10^{}", max.ilog10()) } else { grouped(max) }
}

/// Reads `1062`, `1_062`, `1,062` or `10^18`. Anything too large for the type comes back as its maximum.
pub fn whole_number(text: &str) -> Option<u128> {
    let digits = |text: &str| {
        let sound = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        sound.then(|| text.parse::<u128>().unwrap_or(u128::MAX))
    };
    let text = text.trim();
    let text = text.strip_prefix('+').unwrap_or(text).replace('_', "");
    if let Some((base, power)) = text.split_once('^') {
        return Some(digits(base)?.saturating_pow(u32::try_from(digits(power)?).unwrap_or(u32::MAX)));
    }
    let mut groups = text.split(',');
    let in_thousands = (1..=3).contains(&groups.next()?.len()) && groups.all(|group| group.len() == 3);
    digits(&if in_thousands { text.replace(',', "") } else { text })
}

/// The items of a list, with or without brackets, split at commas, semicolons or spaces.
fn items(text: &str) -> Vec<String> {
    let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let text = joined(text.split_whitespace(), " ").replace('\u{2013}', "-").replace(" - ", "-");
    text.split([',', ';', ' ']).filter(|item| !item.is_empty()).map(str::to_string).collect()
}

/// A value for each of a game's keys, in the order declared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values(Vec<(&'static str, Value)>);

impl Values {
    pub fn defaults(keys: &[Key]) -> Values {
        Values(keys.iter().map(|key| (key.name, key.parse(key.default).expect("a default suits its key"))).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.0.iter().map(|(name, value)| (*name, value))
    }

    pub fn get(&self, name: &str) -> &Value {
        &self.0[self.place(name)].1
    }

    pub fn set(&mut self, name: &str, value: Value) {
        let place = self.place(name);
        self.0[place].1 = value;
    }

    fn place(&self, name: &str) -> usize {
        self.0.iter().position(|(key, _)| *key == name).expect("a game asks only for keys that it declares")
    }

    pub fn number(&self, name: &str) -> u64 {
        let Value::Number(number) = self.get(name) else { unreachable!("{name} is not declared as a number") };
        *number
    }

    pub fn numbers(&self, name: &str) -> &[u64] {
        let Value::Numbers(numbers) = self.get(name) else { unreachable!("{name} is not declared as a list") };
        numbers
    }

    pub fn word(&self, name: &str) -> &str {
        let Value::Word(word) = self.get(name) else { unreachable!("{name} is not declared as a word") };
        word
    }

    pub fn flag(&self, name: &str) -> bool {
        *self.get(name) == Value::Flag(true)
    }

    pub fn last(&self) -> Last {
        if self.word(LAST.name) == Last::Loses.verb() { Last::Loses } else { Last::Wins }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COUNT: Key = Key::number("count", "", 1, HUGE, "1");
    const TAKE: Key = Key::new("take", "", Kind::Set { most: 5, max: 9, repeats: Repeats::Ignored }, "1");
    const PILES: Key = Key::new("piles", "", Kind::Piles { fewest: 1, most: 3, max: 9 }, "1");

    #[test]
    fn numbers_are_read_as_people_write_them() {
        for text in ["1000", " 1_000 ", "1,000", "10^3", "+1000"] {
            assert_eq!(COUNT.parse(text), Ok(Value::Number(1000)), "{text}");
        }
    }

    #[test]
    fn a_bad_number_is_told_its_cause_and_the_range() {
        let cases = [
            ("-3", "negative"),
            ("2.5", "fraction"),
            ("1,5", "cannot be"),
            ("0", "too small"),
            ("", "missing"),
            ("1000000000000000001", "too large"),
            ("9^99999999999", "too large"),
            (&"9".repeat(60), "too large"),
        ];
        for (text, cause) in cases {
            let message = COUNT.parse(text).unwrap_err().message;
            assert!(message.contains(cause) && message.contains("from 1 to 10^18"), "{message}");
        }
    }

    #[test]
    fn sets_are_sorted_and_piles_keep_their_order() {
        for text in ["1-3", "3,1,2,2", "[1, 2, 3]", "1 - 3", "1 2 3"] {
            assert_eq!(TAKE.parse(text), Ok(Value::Numbers(vec![1, 2, 3])), "{text}");
        }
        assert_eq!(PILES.parse("3,0,3"), Ok(Value::Numbers(vec![3, 0, 3])));
        for bad in ["", "0,1", "3-1", "1-6", "1,-2"] {
            assert!(TAKE.parse(bad).is_err(), "{bad}");
        }
        for bad in ["", "0", "1,2,3,4", "1-3", "1,000"] {
            assert!(PILES.parse(bad).is_err(), "{bad}");
        }
    }
}
