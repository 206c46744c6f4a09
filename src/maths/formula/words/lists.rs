//! Lists of numbers or of positions, which end, or run on with dots.

use super::claim::{Claim, Manner, tight};
use super::cursor::Cursor;
use super::property::{Property, property};
use crate::english::{joined, list};

const AND_SO_ON: &str = ", and so on|and so on|, ...|...";
const BETWEEN_ITEMS: &str = ", and|, or|,|;|and|or";

const NO_STEADY_STEP: &str = "These do not go up in steps that repeat, so it is not clear how they go on. Give more of them, or leave out the dots";

/// One number, or a run such as "4 to 6".
fn item(cursor: &mut Cursor) -> Option<(u64, u64)> {
    let has_from = cursor.skip("from");
    let first = cursor.number()?;
    let last = cursor.attempt(|cursor| cursor.any("to|up to|-").and_then(|_| cursor.number()));
    let last = last.or((!has_from).then_some(first))?;
    Some((first.min(last), first.max(last)))
}

/// The shortest stride after which the gaps come round again, which the list must show.
fn stride(numbers: &[u64]) -> Option<u64> {
    let is_rising = numbers.len() > 1 && numbers[0] < numbers[1];
    numbers.windows(2).all(|pair| pair[0] != pair[1] && (pair[0] < pair[1]) == is_rising).then_some(())?;
    let gaps: Vec<u64> = numbers.windows(2).map(|pair| pair[0].abs_diff(pair[1])).collect();
    let is_shown = |length: usize| gaps.len() == 1 || gaps.len() >= (2 * length - 1).max(length + 1);
    let length =
        (1..=gaps.len()).find(|&length| is_shown(length) && gaps[length..].iter().zip(&gaps).all(|(a, b)| a == b))?;
    Some(gaps[..length].iter().sum())
}

/// "4, 8, 12", "4 to 6 and 56 to 111", "4, 8, 12, ..." or "4, 8, ..., 20".
pub fn numbers(cursor: &mut Cursor) -> Option<Property> {
    let start = cursor.place();
    let has_dots_before = cursor.skip("... ,|...");
    let mut items = vec![item(cursor)?];
    while let Some(next) = cursor.attempt(|cursor| {
        // After a comma, numbers are the list's own. After "or", they may begin something else.
        let is_loose = cursor.any(BETWEEN_ITEMS).is_some_and(|word| word != ",");
        if is_loose && cursor.sees(property) { None } else { item(cursor) }
    }) {
        items.push(next);
    }
    let has_dots_after = cursor.skip(AND_SO_ON);
    if !has_dots_before && !has_dots_after {
        return Some(just(&items));
    }
    let last =
        cursor.attempt(|cursor| has_dots_after.then(|| cursor.skip(", up to|up to|,")).and_then(|_| cursor.number()));
    let numbers: Vec<u64> = items.iter().map(|&(low, _)| low).collect();
    if let ([first], Some(last)) = (&numbers[..], last) {
        return Some(just(&[(last.min(*first), last.max(*first))]));
    }
    if numbers.len() == 1 {
        return cursor
            .complain(start, "One number does not show how the list goes on. Give two or three before the dots");
    }
    let Some(stride) = stride(&numbers).filter(|_| items.iter().all(|(low, high)| low == high)) else {
        return cursor.complain(start, NO_STEADY_STEP);
    };
    let endless = Property::leaving(stride, numbers.iter().copied()).in_manner(Manner::Kind);
    let Some(last) = last else { return Some(endless) };
    if !numbers.iter().any(|number| number % stride == last % stride) {
        return cursor.complain(start, format!("These steps never land on {last}"));
    }
    let (low, high) = numbers.iter().fold((last, last), |(low, high), &number| (low.min(number), high.max(number)));
    let formula = |it: &str| format!("{} and {low} <= {it} <= {high}", tight(&endless.formula_for(it)));
    Some(Property::new(formula, format!("{}, from {low} to {high}", endless.words)).in_manner(Manner::List))
}

fn just(items: &[(u64, u64)]) -> Property {
    let formula = |it: &str| {
        let each =
            items.iter().map(
                |&(low, high)| if low == high { format!("{it} == {low}") } else { format!("{low} <= {it} <= {high}") },
            );
        joined(each, " or ")
    };
    let words =
        items.iter().map(|&(low, high)| if low == high { low.to_string() } else { format!("from {low} to {high}") });
    Property::new(formula, list(words, "or")).in_manner(Manner::List)
}

fn position(cursor: &mut Cursor) -> Option<Vec<u64>> {
    let start = cursor.place();
    let is_bracketed = cursor.skip("(");
    let mut numbers = vec![cursor.number()?];
    while (is_bracketed || numbers.len() < cursor.names.len()) && cursor.skip(",") {
        numbers.push(cursor.number()?);
    }
    (numbers.len() > 1 && (!is_bracketed || cursor.skip(")"))).then_some(())?;
    match cursor.names.len() {
        arity if arity == numbers.len() => Some(numbers),
        1 if !is_bracketed => None,
        1 => cursor.complain(start, "A position in this game is one number. Leave out the brackets"),
        arity => cursor.complain(start, format!("A position in this game has {arity} numbers")),
    }
}

/// "(1,2), (3,5)" or "(1,1), (2,2), ...". The order within a position does not count, as in the games it does not.
pub fn positions(cursor: &mut Cursor) -> Option<Claim> {
    let (start, names) = (cursor.place(), cursor.names);
    (names.len() > 1 || cursor.sees(|cursor| cursor.any("("))).then_some(())?;
    let mut positions = vec![position(cursor)?];
    while let Some(next) = cursor.attempt(|cursor| {
        cursor.skip(BETWEEN_ITEMS);
        position(cursor)
    }) {
        positions.push(next);
    }
    let has_dots = cursor.skip(AND_SO_ON);
    cursor.skip(", any order|any order");
    let written = positions.iter().map(|numbers| format!("({})", joined(numbers, ", "))).collect::<Vec<_>>();
    positions.iter_mut().for_each(|numbers| numbers.sort_unstable());
    let all = names.join(", ");
    let [least, most] = ["min", "max"].map(|function| format!("{function}({all})"));
    // The numbers in rising order.
    let mut sorted = vec![least.clone(), most.clone()];
    if names.len() == 3 {
        sorted.insert(1, format!("{} - {least} - {most}", names.join(" + ")));
    }
    if !has_dots {
        let is_at = |numbers: &Vec<u64>| {
            joined(sorted.iter().zip(numbers).map(|(term, number)| format!("{term} == {number}")), " and ")
        };
        let words = format!("the position is {}, in any order", list(written, "or"));
        return Some(Claim { formula: joined(positions.iter().map(is_at), " or "), words, manner: Manner::List });
    }
    let leads = |numbers: &Vec<u64>| numbers[1..].iter().map(|number| number - numbers[0]).collect::<Vec<_>>();
    let smallest: Vec<u64> = positions.iter().map(|numbers| numbers[0]).collect();
    let Some(stride) =
        stride(&smallest).filter(|_| positions.iter().all(|numbers| leads(numbers) == leads(&positions[0])))
    else {
        return cursor.complain(start, NO_STEADY_STEP);
    };
    let gaps = sorted[1..].iter().zip(leads(&positions[0])).map(|(term, lead)| format!("{term} == {least} + {lead}"));
    let steps = (stride > 1).then(|| tight(&Property::leaving(stride, smallest).formula_for(&least)));
    let words = format!("the position is {} and so on, in any order", written.join(", "));
    Some(Claim { formula: joined(gaps.chain(steps), " and "), words, manner: Manner::Kind })
}
