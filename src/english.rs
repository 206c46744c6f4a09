//! Small helpers for English text.

use std::fmt::{Display, Write};

/// A number with its thousands marked: `1,062`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number, or its last digits if it is longer than this.
pub fn ending_of(number: u64, room: usize) -> String {
    let digits = number.to_string();
    if digits.len() <= room { digits } else { format!("…{}", &digits[digits.len() + 1 - room.max(2)..]) }
}

/// A thing that can be counted, in the singular and the plural.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noun(pub &'static str, pub &'static str);

impl Noun {
    pub fn count(self, number: u64) -> String {
        format!("{} {}", grouped(number), if number == 1 { self.0 } else { self.1 })
    }
}

/// `1, 2 or 4`, where `last` is "or".
pub fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(end) if !items.is_empty() => format!("{} {last} {end}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let mut text = String::new();
    for (place, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if place > 0 { between } else { "" });
    }
    text
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// The start of a sentence, to go in the middle of one.
pub fn uncapitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect()
}

/// Whether a character could command the terminal, break a line, or reorder the text round it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from a user, as one line that is safe to print.
pub fn plain(text: &str) -> String {
    let defuse = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_control(c) { defuse(c) } else { c }).collect()
}

/// Text from a user, made safe, cut short and put in quotes for a message.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 48;
    let short: String = text.chars().take(MOST).collect();
    format!("\"{}{}\"", plain(&short), if short.len() < text.len() { "..." } else { "" })
}

/// ` Did you mean "nim"?` if a known word is close to the typed one, and nothing otherwise.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let allowed = (typed.chars().count() / 3).max(1);
    let nearest = known.into_iter().map(|word| (strsim::damerau_levenshtein(&typed, word), word)).min();
    match nearest {
        Some((distance, word)) if distance <= allowed => format!(" Did you mean {}?", quoted(word)),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!([0, 999, 1062, 1_000_000].map(grouped), ["0", "999", "1,062", "1,000,000"]);
        assert_eq!(list([1, 2, 4], "or"), "1, 2 or 4");
        assert_eq!(list([1], "or"), "1");
        assert_eq!(Noun("penny", "pennies").count(1), "1 penny");
    }

    #[test]
    fn no_control_character_survives() {
        let hostile: String = ('\0'..='\u{9f}').chain(['\u{202e}', '\u{2028}']).collect();
        assert!(!plain(&hostile).chars().any(is_control));
        assert!(!quoted(&hostile).chars().any(is_control));
    }

    #[test]
    fn only_near_words_are_suggested() {
        assert_eq!(did_you_mean("WITHOFF", ["nim", "wythoff"]), " Did you mean \"wythoff\"?");
        assert_eq!(did_you_mean("chess", ["nim", "wythoff"]), "");
    }
}
