//! What can be said of one number: "even", "one more than a multiple of 4", "4k + 1", "more than 3".

use super::claim::Manner;
use super::cursor::Cursor;
use crate::english::{joined, list};

/// Stands for the number in a property's formula.
const IT: &str = "#";

#[derive(Clone, Debug)]
pub struct Property {
    formula: String,
    /// What follows "n is".
    pub words: String,
    pub manner: Manner,
}

impl Property {
    pub fn new(formula: impl Fn(&str) -> String, words: impl Into<String>) -> Property {
        Property { formula: formula(IT), words: words.into(), manner: Manner::Statement }
    }

    pub fn formula_for(&self, term: &str) -> String {
        self.formula.replace(IT, term)
    }

    pub fn in_manner(self, manner: Manner) -> Property {
        Property { manner, ..self }
    }

    pub fn negated(self) -> Property {
        let formula = match self.formula.split_once(" == ") {
            Some((left, right)) if !right.contains(' ') && !left.contains(['<', '>']) => format!("{left} != {right}"),
            _ => format!("not ({})", self.formula),
        };
        let manner = if self.manner == Manner::List { Manner::Statement } else { self.manner };
        Property { formula, words: format!("not {}", self.words), manner }
    }

    /// Leaves one of these remainders. The modulus is not 0.
    pub fn leaving(modulus: u64, remainders: impl IntoIterator<Item = u64>) -> Property {
        let mut remainders: Vec<u64> = remainders.into_iter().map(|remainder| remainder % modulus).collect();
        remainders.sort_unstable();
        remainders.dedup();
        let words = match (modulus, &remainders[..]) {
            (2, [0]) => "even".into(),
            (2, [1]) => "odd".into(),
            (_, [0]) => format!("a multiple of {modulus}"),
            _ => format!("{} more than a multiple of {modulus}", list(&remainders, "or")),
        };
        Property::new(|it| joined(remainders.iter().map(|left| format!("{it} % {modulus} == {left}")), " or "), words)
    }
}

pub fn property(cursor: &mut Cursor) -> Option<Property> {
    [remainder, last_digit, shifted_multiple, multiple, algebra, parity, comparison]
        .into_iter()
        .find_map(|read| cursor.attempt(read))
}

fn modulus(cursor: &mut Cursor) -> Option<u64> {
    let start = cursor.place();
    match cursor.number()? {
        0 => cursor.complain(start, "Nothing can be divided by 0. Use a larger number"),
        modulus => Some(modulus),
    }
}

/// "1, 2 or 4".
fn numbers(cursor: &mut Cursor) -> Option<Vec<u64>> {
    let mut numbers = vec![cursor.number()?];
    while let Some(next) = cursor.attempt(|cursor| cursor.any(", or|, and|,|or|and").and_then(|_| cursor.number())) {
        numbers.push(next);
    }
    Some(numbers)
}

/// Each way round: "remainder 1 when divided by 4", "divided by 4 leaves 1", "1 mod 4", "mod 4 is 1".
fn remainder(cursor: &mut Cursor) -> Option<Property> {
    const LEAVES: &str = "leaves remainder|remainder|leaves";
    const DIVIDED: &str = "divided|more divided|on divided|mod|( mod";
    let left = |cursor: &mut Cursor| {
        let none = cursor.any("leaves no remainder|no remainder|leaves none left more|leaves none");
        none.map(|_| vec![0]).or_else(|| {
            cursor.skip(LEAVES);
            numbers(cursor).inspect(|_| _ = cursor.skip("left more|left"))
        })
    };
    let start = cursor.place();
    let divisor_last = cursor.attempt(|cursor| {
        let (remainders, word) = (left(cursor)?, cursor.any(DIVIDED)?);
        Some((modulus(cursor)?, remainders)).filter(|_| word != "( mod" || cursor.skip(")"))
    });
    let (modulus, remainders) = divisor_last.or_else(|| {
        cursor.any("remainder divided|divided|mod|%")?;
        let modulus = modulus(cursor)?;
        cursor.skip(",|=");
        Some((modulus, left(cursor)?))
    })?;
    match remainders.iter().find(|&&remainder| remainder >= modulus) {
        Some(large) => {
            cursor.complain(start, format!("Dividing by {modulus} never leaves {large}. The most is {}", modulus - 1))
        }
        None => Some(Property::leaving(modulus, remainders)),
    }
}

/// "ends in 0 or 5".
fn last_digit(cursor: &mut Cursor) -> Option<Property> {
    let digits = cursor.any("end").and_then(|_| numbers(cursor))?;
    digits.iter().all(|&digit| digit < 10).then(|| Property::leaving(10, digits))
}

/// "4n", "4 * k": the 4.
fn times_a_letter(cursor: &mut Cursor) -> Option<u64> {
    cursor.sees(|cursor| cursor.number().and_then(|_| letter(cursor))).then_some(())?;
    modulus(cursor).filter(|_| letter(cursor).is_some())
}

fn letter<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let names = cursor.names;
    cursor.skip("times");
    // With one number, its name may count the steps. With several, "2b" would be about that number.
    cursor.word_if(|word| {
        word.len() == 1 && word.starts_with(char::is_alphabetic) && (names.len() == 1 || !names.contains(&word))
    })
}

/// "multiples of 4" or "the 4 times table", and in what manner that is said.
fn multiples_of_one(cursor: &mut Cursor) -> Option<(u64, Manner)> {
    const TABLE: &str = "times table|x table";
    if let Some(word) = cursor.any("multiples|multiple|divisible") {
        return Some((modulus(cursor)?, if word == "multiples" { Manner::Kind } else { Manner::Statement }));
    }
    cursor.sees(|cursor| cursor.number().and_then(|_| cursor.any(TABLE))).then_some(())?;
    modulus(cursor).filter(|_| cursor.skip(TABLE)).map(|modulus| (modulus, Manner::Kind))
}

/// The remainder of a number that is this far above or below a multiple.
fn shifted(modulus: u64, by: u64, is_above: bool) -> u64 {
    if is_above { by } else { modulus - by % modulus }
}

/// "+ 1" or "- 1", if it is there.
fn offset(cursor: &mut Cursor, modulus: u64) -> Option<u64> {
    cursor.attempt(|cursor| {
        let sign = cursor.any("+|add|-|, +|, -")?;
        Some(shifted(modulus, cursor.number()?, !sign.ends_with('-')))
    })
}

/// "one more than a multiple of four", "1 or 2 less than a multiple of 5".
fn shifted_multiple(cursor: &mut Cursor) -> Option<Property> {
    let (distances, word) = (numbers(cursor)?, cursor.any("more|+|less")?);
    let (modulus, manner) =
        cursor.attempt(multiples_of_one).or_else(|| Some((times_a_letter(cursor)?, Manner::Kind)))?;
    Some(
        Property::leaving(modulus, distances.into_iter().map(|by| shifted(modulus, by, word != "less")))
            .in_manner(manner),
    )
}

/// "4n", "4k + 1", "4 * k - 1", "1 + 4k".
fn algebra(cursor: &mut Cursor) -> Option<Property> {
    let before = cursor.attempt(|cursor| cursor.number().filter(|_| cursor.skip("+")));
    let modulus = times_a_letter(cursor)?;
    let remainder = before.or_else(|| offset(cursor, modulus)).unwrap_or(0);
    cursor.attempt(|cursor| {
        cursor.any(", for|for")?;
        cursor.any("some|any|each")?;
        cursor.skip("whole");
        letter(cursor)
    });
    Some(Property::leaving(modulus, [remainder]).in_manner(Manner::Kind))
}

/// "multiples of 4", "multiples of 4 plus 1", "multiples of 3 or 5", "divisible by 3 and 5".
fn multiple(cursor: &mut Cursor) -> Option<Property> {
    let (first, manner) = multiples_of_one(cursor)?;
    if let Some(remainder) = offset(cursor, first) {
        return Some(Property::leaving(first, [remainder]).in_manner(manner));
    }
    let (mut moduli, mut needs_all) = (vec![first], false);
    // In "multiples of 4 or 1" the 1 is a safe number, and in "… or 2 more than a multiple of 5" the 2 is not its own.
    while let Some((word, next)) = cursor.attempt(|cursor| {
        let word = cursor.any(",|or|and")?;
        (!cursor.sees(property)).then_some(())?;
        Some((word, cursor.number().filter(|&next| next > 1)?))
    }) {
        needs_all |= word == "and" && manner == Manner::Statement;
        moduli.push(next);
    }
    if moduli.len() == 1 {
        return Some(Property::leaving(first, [0]).in_manner(manner));
    }
    let word = if needs_all { "and" } else { "or" };
    let formula =
        |it: &str| joined(moduli.iter().map(|modulus| format!("{it} % {modulus} == 0")), &format!(" {word} "));
    Some(
        Property::new(formula, format!("a multiple of {}", joined(&moduli, &format!(" {word} of ")))).in_manner(manner),
    )
}

fn parity(cursor: &mut Cursor) -> Option<Property> {
    let word = cursor.any("even numbers|evens|even|odd numbers|odds|odd")?;
    let manner = if word.ends_with('s') { Manner::Kind } else { Manner::Statement };
    Some(Property::leaving(2, [u64::from(word.starts_with("odd"))]).in_manner(manner))
}

/// "more than 3", "at most b", "5 or more", "between 4 and 6", "2 more than b", "twice b".
fn comparison(cursor: &mut Cursor) -> Option<Property> {
    let compared = |sign: &str, words: &str, other: &str| {
        Property::new(|it| format!("{it} {sign} {other}"), format!("{words} {other}"))
    };
    let operand = |cursor: &mut Cursor| cursor.name().map(String::from).or_else(|| Some(cursor.number()?.to_string()));
    let other_name = |cursor: &mut Cursor| cursor.name().filter(|_| cursor.names.len() > 1).map(String::from);
    let sign_first = |cursor: &mut Cursor| {
        const WORDS: &str = "more or equal to|less or equal to|no more|no less|more|less|at least|at most|up to|equal to|equal as|equal";
        let (sign, words) = match cursor.any(WORDS)? {
            "more" => (">", "more than"),
            "less" => ("<", "less than"),
            "at least" | "no less" | "more or equal to" => (">=", "at least"),
            "at most" | "up to" | "no more" | "less or equal to" => ("<=", "at most"),
            _ => ("==", "equal to"),
        };
        Some(compared(sign, words, &operand(cursor)?))
    };
    let number_first = |cursor: &mut Cursor| {
        cursor.skip("from");
        let number = cursor.number()?.to_string();
        let is_below = cursor.any("or less|and less|or more|and more|and up|on|up")?.ends_with("less");
        (!cursor.sees(operand))
            .then(|| if is_below { compared("<=", "at most", &number) } else { compared(">=", "at least", &number) })
    };
    let between = |cursor: &mut Cursor| {
        let (_, low, _, high) = (cursor.any("between")?, cursor.number()?, cursor.any("and")?, cursor.number()?);
        let (low, high) = (low.min(high), low.max(high));
        Some(
            Property::new(|it| format!("{low} <= {it} <= {high}"), format!("from {low} to {high}"))
                .in_manner(Manner::List),
        )
    };
    let distance = |cursor: &mut Cursor| {
        let (by, word, other) = (cursor.number()?, cursor.any("more|less")?, other_name(cursor)?);
        let sign = if word == "more" { '+' } else { '-' };
        Some(Property::new(|it| format!("{it} == {other} {sign} {by}"), format!("{by} {word} than {other}")))
    };
    let times = |cursor: &mut Cursor| {
        let factor = cursor.any("twice").map(|_| 2).or_else(|| cursor.number().filter(|_| cursor.skip("times")))?;
        let other = other_name(cursor)?;
        Some(Property::new(|it| format!("{it} == {factor} * {other}"), format!("{factor} times {other}")))
    };
    type Reader<'a> = &'a dyn Fn(&mut Cursor) -> Option<Property>;
    let readers: [Reader; 5] = [&sign_first, &number_first, &between, &distance, &times];
    readers.into_iter().find_map(|read| cursor.attempt(read))
}
