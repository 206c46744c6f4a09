//! The tables in which nim-values are worked out and added. To a child, a nim-value is a "worth".

use rustc_hash::FxHashSet;

use super::lemma::{Aside, AsideRow};
use super::nim_sum::parts as powers;
use super::parted::{Parted, Specimen};
use crate::boards::Claim;
use crate::draw::text;
use crate::engine::Nimber;
use crate::english::{grouped, joined, list};

/// A part's moves are all looked at if there are no more than this.
const MOST_SCANNED: usize = 200;
/// The letters that the two sides of a row share, with room for a star.
const ROOM: usize = Aside::WIDTH - 3;

/// A table, and the worths that it asserts.
pub struct Table<T: Parted + ?Sized> {
    pub aside: Aside,
    pub claims: Vec<Claim<T::Position, T::Move>>,
}

/// The first wording that fits beside the left, or else the last, with the left cut short.
fn row(left: &str, rights: &[String], is_lit: bool) -> AsideRow {
    let fitting = rights.iter().find(|right| text::width(left) + text::width(right) <= ROOM);
    let right = fitting.or(rights.last()).map_or("", String::as_str);
    AsideRow::new(text::fitted(left, ROOM.saturating_sub(text::width(right))), right, is_lit)
}

/// The worths that a part's first moves leave, in order.
fn reached<T: Parted + ?Sized>(theory: &T, at: &T::Position, part: usize) -> Vec<u64> {
    let mut worths: Vec<u64> =
        theory.moves_in(at, part).take(MOST_SCANNED).map(|mv| theory.worth_left(at, &mv).0).collect();
    worths.sort_unstable();
    worths.dedup();
    worths
}

/// The simplest parts, each worked out from those before it. None if they cannot be shown.
pub fn from_the_end<T: Parted + ?Sized>(theory: &T, at: &T::Position, part: usize) -> Option<Table<T>> {
    let lines = theory.simplest(at, part).into_iter().map_while(|Specimen { label, at, part }| {
        let (worths, Nimber(own)) = (reached(theory, &at, part), theory.worths(&at)[part]);
        let working = format!("{}, so {own}", if worths.is_empty() { "no move".into() } else { joined(worths, " ") });
        let fits = text::width(&label) + text::width(&working) < Aside::WIDTH;
        fits.then(|| (AsideRow::new(label, working, false), Claim::Worth(at.clone(), theory.total(&at))))
    });
    let (rows, claims): (Vec<_>, Vec<_>) = lines.take(Aside::MOST_ROWS).unzip();
    let heading = format!("{}: the worths that a move leaves, then its own.", theory.family(part));
    let conclusion = "Each is worked out from those above it.".into();
    (rows.len() > 1).then_some(Table { aside: Aside { heading, rows, conclusion }, claims })
}

/// Each part's worth in powers of two, and what is left when they are paired off.
pub fn added_up<T: Parted + ?Sized>(theory: &T, at: &T::Position, when: &str) -> Table<T> {
    const LONGEST_WORTH: usize = 13;
    const LARGEST_NAMED: u64 = 255;
    let (worths, total) = (theory.worths(at), theory.total(at));
    let line = |name: String, worth: Nimber| {
        let (whole, split) = (grouped(worth.0), joined(powers(worth.0), "+"));
        let plain =
            if whole.len() <= LONGEST_WORTH { whole.clone() } else { format!("{} digits", worth.0.ilog10() + 1) };
        let split = (powers(worth.0).count() > 1).then(|| format!("{whole} = {split}"));
        row(&name, &split.into_iter().chain([plain]).collect::<Vec<_>>(), false)
    };
    let named = if worths.len() <= Aside::MOST_ROWS { worths.len() } else { Aside::MOST_ROWS - 1 };
    let name = |part| theory.name(at, part).trim_start_matches("the ").to_string();
    let mut rows: Vec<AsideRow> = (0..named).map(|part| line(name(part), worths[part])).collect();
    if let rest @ [_, ..] = &worths[named..] {
        rows.push(line(format!("{} more", grouped(rest.len() as u64)), rest.iter().copied().sum()));
    }
    let unpaired = list(powers(total.0), "and");
    let conclusion = match total.0 {
        0 => "Nothing is unpaired. The total is 0: safe to leave.".into(),
        total @ 1..=LARGEST_NAMED => format!("Unpaired: {unpaired}. The total is {total}: not safe."),
        _ => "Not all pair up, so this is not safe to leave.".into(),
    };
    let aside = Aside { heading: format!("The worths {when}:"), rows, conclusion };
    Table { aside, claims: vec![Claim::Worth(at.clone(), total)] }
}

/// A part's moves, one for each thing that it can become; or if those are too many, one for each worth.
fn options<T: Parted + ?Sized>(
    theory: &T,
    at: &T::Position,
    part: usize,
    best: Option<&T::Move>,
) -> (Vec<T::Move>, bool) {
    let scanned: Vec<T::Move> = theory.moves_in(at, part).take(MOST_SCANNED + 1).collect();
    let (is_whole, mut seen) = (scanned.len() <= MOST_SCANNED, FxHashSet::default());
    let distinct: Vec<T::Move> = scanned.into_iter().filter(|mv| seen.insert(theory.remains(at, mv))).collect();
    if is_whole && distinct.len() <= Aside::MOST_ROWS {
        return (distinct, true);
    }
    let smaller = (0..theory.worths(at)[part].0).take(Aside::MOST_ROWS);
    let smaller = smaller.filter_map(|worth| theory.move_to(at, part, Nimber(worth)));
    let mut seen = FxHashSet::default();
    let all = best.cloned().into_iter().chain(smaller).chain(distinct);
    (all.filter(|mv| seen.insert(theory.worth_left(at, mv))).take(Aside::MOST_ROWS).collect(), false)
}

/// One part's worth from those of its options, with the words that go with it. The best move is starred.
pub fn worked_out<T: Parted + ?Sized>(
    theory: &T,
    at: &T::Position,
    part: usize,
    best: Option<&T::Move>,
) -> (String, Table<T>) {
    let (name, own, best) =
        (theory.name(at, part), theory.worths(at)[part], best.filter(|mv| theory.part_moved(at, mv) == part));
    let (mut moves, are_all) = options(theory, at, part, best);
    moves.sort_by_key(|mv| theory.worth_left(at, mv));
    let line = |mv: &T::Move| {
        let (remains, worth) = (theory.remains(at, mv), grouped(theory.worth_left(at, mv).0));
        let added = match theory.worths_left(at, mv)[..] {
            [Nimber(one), Nimber(other)] => format!("worth {one} with {other}: {worth}"),
            _ => format!("worth {worth}"),
        };
        row(
            &remains,
            &[added, format!("worth {worth}"), worth],
            best.is_some_and(|best| theory.remains(at, best) == remains),
        )
    };
    let others = theory.total(at) + own;
    let claim = |mv: &T::Move| Claim::Worth(theory.after(at, mv), others + theory.worth_left(at, mv));
    let claims = moves.iter().map(claim).chain([Claim::Worth(at.clone(), others + own)]).collect();

    let (worth, reached) = (grouped(own.0), reached(theory, at, part));
    let is_listed = theory.moves_in(at, part).nth(MOST_SCANNED).is_none() && reached.len() <= Aside::MOST_ROWS;
    let found = match own.0 {
        _ if is_listed && reached.len() == 1 => format!("A move can only leave it worth {}.", grouped(reached[0])),
        _ if is_listed => format!("A move can leave it worth {}.", list(reached.into_iter().map(grouped), "or")),
        0 => "Of all its moves, none leaves it worth 0.".into(),
        _ => format!("Its moves can leave every worth below {worth}, but never {worth}."),
    };
    let pieces = match moves.iter().any(|mv| theory.worths_left(at, mv).len() > 1) {
        true => format!(" Where two {} are left, their total counts.", T::PART.1),
        false => String::new(),
    };
    let words = format!("Work out {name}. {found}{pieces} The first number missing is {worth}, so that is its worth.");
    let heading = match are_all {
        true => format!("All that {name} can become:"),
        false => format!("Some of what {name} can become:"),
    };
    let more = if own.0 > moves.len() as u64 { "And so on. " } else { "" };
    let conclusion = format!("{more}The first one missing is {worth}.");
    (words, Table { aside: Aside { heading, rows: moves.iter().map(line).collect(), conclusion }, claims })
}
