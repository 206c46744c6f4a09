//! Whole rules: who is spoken of, what is said of them, and "or", "and" and "except" between such clauses.

use super::super::parser;
use super::claim::{Claim, Manner, tight};
use super::cursor::Cursor;
use super::lists;
use super::property::{Property, property};
use crate::english::{joined, list, plain};

const EXCEPT: &str = ", except|( except|except|, apart from|apart from|, but not|but not|, other|other|, not";
const ALSO: &str = ", and also|and also|, but also|but also|, as well as|as well as|, also|also|, including|including";

#[derive(Clone, Debug)]
enum Subject {
    /// As a formula that `%` may take whole, and in words.
    Term(String, String),
    Each(Vec<String>),
    Any(Vec<String>),
    None(Vec<String>),
}

fn all_names(cursor: &Cursor) -> Vec<String> {
    cursor.names.iter().map(|name| name.to_string()).collect()
}

impl Subject {
    fn is(&self, property: &Property) -> Claim {
        let of_all = |names: &[String], between: &str| {
            joined(names.iter().map(|name| tight(&property.formula_for(name))), between)
        };
        let (formula, who) = match self {
            Subject::Term(term, words) => (property.formula_for(term), words.clone()),
            Subject::Each(names) | Subject::Any(names) if names.len() == 1 => {
                (property.formula_for(&names[0]), names[0].clone())
            }
            Subject::Each(names) => (of_all(names, " and "), format!("each of {}", list(names, "and"))),
            Subject::Any(names) => (of_all(names, " or "), format!("at least one of {}", list(names, "and"))),
            Subject::None(names) => {
                (format!("not ({})", of_all(names, " or ")), format!("none of {}", list(names, "and")))
            }
        };
        let is_plain = matches!(self, Subject::Each(names) if names.len() == 1);
        let manner = if is_plain { property.manner } else { Manner::Statement };
        Claim { formula, words: format!("{who} is {}", property.words), manner }
    }
}

pub fn rule(cursor: &mut Cursor) -> Option<Claim> {
    let mut claim = alternatives(cursor)?;
    loop {
        if let Some(other) = cursor.attempt(|cursor| {
            let is_bracketed = cursor.any(EXCEPT)?.starts_with('(');
            cursor.skip("for");
            alternatives(cursor).filter(|_| !is_bracketed || cursor.skip(")"))
        }) {
            claim = claim.except(other);
        } else if let Some(other) = cursor.attempt(|cursor| cursor.any(ALSO).and_then(|_| alternatives(cursor))) {
            claim = claim.or(other, ", and also where ");
        } else {
            return Some(claim);
        }
    }
}

fn alternatives(cursor: &mut Cursor) -> Option<Claim> {
    // A clause that names nobody is about whoever was named last.
    let mut subject = Subject::Each(all_names(cursor));
    let (mut earlier, mut last): (Vec<Claim>, Claim) = (Vec::new(), clause(cursor, &mut subject)?);
    while !cursor.sees(|cursor| cursor.any(EXCEPT).or_else(|| cursor.any(ALSO))) {
        let next = cursor.attempt(|cursor| {
            let word = cursor.any(", or|or|, and|and|, but|but|,|;|:");
            let is_a_bound = cursor.sees(|cursor| cursor.any("from|more|less|up to|at|between"));
            // Only these narrow a clause with no word between, as in "odd numbers over 3" and "odd multiples of 3".
            let narrows =
                is_a_bound || cursor.sees(|cursor| cursor.any("multiples|multiple|divisible|even|odd|leaves|not"));
            (word.is_some() || narrows).then_some(())?;
            Some((word, is_a_bound, clause(cursor, &mut subject)?))
        });
        let Some((word, is_a_bound, next)) = next else { break };
        let are_kinds = last.manner != Manner::Statement && next.manner != Manner::Statement;
        let adds = match word.map(|word| word.trim_start_matches(", ")) {
            Some("or" | ";" | ":") => true,
            Some(",") => !is_a_bound,
            Some("and") => are_kinds || (last.is_a_list() || next.is_a_list()) && !is_a_bound,
            _ => false,
        };
        last = if adds {
            earlier.push(last);
            next
        } else {
            last.and(next)
        };
    }
    earlier.into_iter().chain([last]).reduce(|claim, other| claim.or(other, ", or "))
}

fn clause(cursor: &mut Cursor, subject: &mut Subject) -> Option<Claim> {
    let whole = [formula, lists::positions, mixed_parity].into_iter().find_map(|read| cursor.attempt(read));
    whole
        .or_else(|| cursor.attempt(|cursor| about_a_subject(cursor, subject)))
        .or_else(|| cursor.attempt(everything))
        .or_else(|| {
            cursor.attempt(|cursor| cursor.any("not").and_then(|_| clause(cursor, subject)).map(Claim::negated))
        })
}

fn bare_formula(cursor: &mut Cursor) -> Option<String> {
    let text = cursor.text_until(&["and", "or", "but", "except", "apart", ","])?;
    parser::rule(&text, cursor.names)
        .is_ok_and(|rule| !rule.is_loose)
        .then(|| joined(plain(&text).to_lowercase().split_whitespace(), " "))
}

/// A formula among the words, as in "even and n > 3".
fn formula(cursor: &mut Cursor) -> Option<Claim> {
    let text = bare_formula(cursor)?;
    // In "n = 4, 8, 12" the formula is only the start of a list.
    let goes_on = |cursor: &mut Cursor| {
        cursor.any(",|or|and")?;
        (!cursor.sees(bare_formula) && !cursor.sees(property)).then(|| cursor.number())?
    };
    let is_an_equation = text.contains('=') && !text.contains(['<', '>', '!']);
    (!is_an_equation || !cursor.sees(goes_on)).then(|| Claim::statement(text.clone(), text))
}

fn everything(cursor: &mut Cursor) -> Option<Claim> {
    const NOTHING: &str = "none|no numbers|no|player 1 each wins|first player each wins";
    const EVERYTHING: &str = "each numbers|each|any|player 2 each wins|second player each wins";
    let (is_nothing, name) = (cursor.skip(NOTHING), cursor.names[0]);
    (is_nothing || cursor.skip(EVERYTHING)).then_some(())?;
    cursor.name();
    Some(match is_nothing {
        true => Claim::statement(format!("{name} < 0"), "no position"),
        false => Claim::statement(format!("{name} >= 0"), "every position"),
    })
}

/// "one even and one odd", "the same parity".
fn mixed_parity(cursor: &mut Cursor) -> Option<Claim> {
    let [a, b] = cursor.names else { return None };
    let one = |cursor: &mut Cursor| cursor.any("1|other").and_then(|_| cursor.any("even|odd"));
    let are_alike =
        cursor.any("equal parity|different parity").map(|words| words.starts_with("equal")).or_else(|| {
            let first = one(cursor)?;
            cursor.skip(", and|and|,");
            (one(cursor)? != first).then_some(false)
        })?;
    let sum = Subject::Term(format!("({a} + {b})"), format!("{a} + {b}"));
    Some(sum.is(&Property::leaving(2, [u64::from(!are_alike)])))
}

/// "a", "the second", "a and b", "a or b"; and whether "or" joined them.
fn some_names(cursor: &mut Cursor) -> Option<(Vec<String>, bool)> {
    let one = |cursor: &mut Cursor| {
        let by_place = |word| ["first", "second", "third"].iter().position(|place| *place == word);
        let name = cursor.name().or_else(|| cursor.names.get(by_place(cursor.any("first|second|third")?)?).copied());
        name.map(String::from)
    };
    let (mut names, mut is_either) = (vec![cursor.attempt(one)?], false);
    while let Some((word, name)) = cursor.attempt(|cursor| cursor.any(", and|,|and|or|nor").zip(one(cursor))) {
        is_either |= word == "or";
        names.push(name);
    }
    Some((names, is_either))
}

/// "a + b", "the total", "the difference".
fn term(cursor: &mut Cursor) -> Option<Subject> {
    let arithmetic = cursor.attempt(|cursor| {
        let mut text = cursor.name()?.to_string();
        while let Some((sign, name)) = cursor.attempt(|cursor| cursor.any("+|-|times|xor").zip(cursor.name())) {
            text = format!("{text} {} {name}", if sign == "times" { "*" } else { sign });
        }
        text.contains(' ').then_some(text)
    });
    let sum = |text: String| Subject::Term(format!("({text})"), text);
    if let Some(text) = arithmetic {
        return Some(sum(text));
    }
    let word = cursor.any("nim sum|nim - sum|sum|add up to|add to|difference between|difference|different")?;
    let names = some_names(cursor).map_or_else(|| all_names(cursor), |(names, _)| names);
    match &names[..] {
        [_, _, ..] if word.starts_with("nim") => Some(sum(names.join(" xor "))),
        [_, _, ..] if !word.starts_with("differen") => Some(sum(names.join(" + "))),
        [a, b] => Some(Subject::Term(format!("abs({a} - {b})"), format!("the difference between {a} and {b}"))),
        _ => None,
    }
}

/// The "two" of "the two piles are equal".
fn their_count(cursor: &mut Cursor) -> Option<u64> {
    let count = cursor.number().filter(|&count| count > 1 && count == cursor.names.len() as u64)?;
    cursor.sees(|cursor| cursor.any("numbers|equal|different|even|odd")).then_some(count)
}

fn named_subject(cursor: &mut Cursor) -> Option<Subject> {
    const HOW_MANY: &str = "both|each|any|either|at least 1|neither|none";
    // "Different" alone says that they are unequal, but "they differ by 2" is about the difference.
    if let Some(term) = cursor.attempt(|cursor| term(cursor).filter(|_| cursor.sees(predicate))) {
        return Some(term);
    }
    let before = cursor.any(HOW_MANY);
    let has_noun = cursor.attempt(their_count).is_some() | cursor.skip("numbers");
    let names = some_names(cursor);
    let word = before.or_else(|| names.as_ref().and_then(|_| cursor.any("both|each")));
    let (names, is_either) = names.or_else(|| (word.is_some() || has_noun).then(|| (all_names(cursor), false)))?;
    Some(match word {
        Some("neither" | "none") => Subject::None(names),
        Some("any" | "either" | "at least 1") => Subject::Any(names),
        _ if is_either => Subject::Any(names),
        _ => Subject::Each(names),
    })
}

/// "neither even nor a multiple of 3".
fn neither(cursor: &mut Cursor) -> Option<Property> {
    let (_, first, _, second) = (cursor.any("neither")?, property(cursor)?, cursor.any("nor|or")?, property(cursor)?);
    let formula = |it: &str| format!("not ({} or {})", first.formula_for(it), second.formula_for(it));
    Some(Property::new(formula, format!("neither {} nor {}", first.words, second.words)))
}

fn predicate(cursor: &mut Cursor) -> Option<Property> {
    if let Some(property) = cursor.attempt(neither) {
        return Some(property);
    }
    let is_negated = cursor.skip("not -|not|none");
    let read = |cursor: &mut Cursor| property(cursor).or_else(|| cursor.attempt(lists::numbers));
    // In "n = 4, 8, 12" and "n equals 4k + 1", the sign only leads in.
    let led_in = cursor.attempt(|cursor| cursor.any("=|equal to|equal").and_then(|_| read(cursor)));
    let property = led_in.or_else(|| read(cursor))?;
    let property = if cursor.skip("numbers") { property.in_manner(Manner::Kind) } else { property };
    Some(if is_negated { property.negated() } else { property })
}

fn equality(cursor: &mut Cursor, subject: &Subject) -> Option<Claim> {
    let (start, is_negated) = (cursor.place(), cursor.skip("not"));
    let is_equal = (cursor.any("equal|different")? == "equal") != is_negated;
    cursor.skip("numbers|size|to each other");
    match subject {
        Subject::Each(names) if names.len() > 1 => {
            let equal = Claim::statement(names.join(" == "), format!("{} are equal", list(names, "and")));
            Some(match &names[..] {
                _ if is_equal => equal,
                [a, b] => Claim::statement(format!("{a} != {b}"), format!("{a} and {b} are different")),
                [a, b, c] if !is_negated => {
                    Claim::statement(format!("{a} != {b} != {c} != {a}"), format!("{a}, {b} and {c} are all different"))
                }
                _ => equal.negated(),
            })
        }
        _ if cursor.names.len() == 1 => {
            cursor.complain(start, "A position in this game is one number, so there is no other to compare it with")
        }
        _ => None,
    }
}

fn about_a_subject(cursor: &mut Cursor, last_named: &mut Subject) -> Option<Claim> {
    let said_of = |cursor: &mut Cursor, subject: &Subject| {
        cursor.attempt(predicate).map(|property| subject.is(&property)).or_else(|| equality(cursor, subject))
    };
    // Here "neither" is about two properties, not about the position's numbers.
    if cursor.sees(neither) {
        return said_of(cursor, last_named);
    }
    let named =
        cursor.attempt(|cursor| named_subject(cursor).and_then(|subject| Some((said_of(cursor, &subject)?, subject))));
    if let Some((claim, subject)) = named {
        *last_named = subject;
        return Some(claim);
    }
    said_of(cursor, last_named)
}
