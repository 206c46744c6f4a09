//! The theorem of Sprague and Grundy, as a reason: each part is worth a pile in Nim.

use super::argument::{Argument, Turn};
use super::lemma::ReasonIn;
use super::nim_sum::parts as powers;
use super::parted::Parted;
use super::worth_tables::{Table, added_up, from_the_end, worked_out};
use crate::boards::{Claim, Figure};
use crate::engine::Nimber;
use crate::english::{Noun, grouped};

/// A part that is worth more than this has too many options to list.
const MOST_WORKED: Nimber = Nimber(9);

/// What is known of a game's worths beyond the few that are shown.
pub struct Beyond<P, M> {
    pub words: String,
    pub claim: Option<Claim<P, M>>,
}

/// As in Nim: a part that holds the largest unpaired power drops to the worth that pairs everything.
fn balancing<T: Parted + ?Sized>(theory: &T, at: &T::Position) -> Option<T::Move> {
    let (worths, total) = (theory.worths(at), theory.total(at));
    let part = worths.iter().position(|&worth| worth + total < worth)?;
    theory.move_to(at, part, worths[part] + total)
}

/// The part of the best move, if its working fits in a table; or else the one whose working shows most.
fn part_to_work<T: Parted + ?Sized>(theory: &T, at: &T::Position, best: Option<&T::Move>) -> usize {
    let (worths, moved) = (theory.worths(at), best.map(|mv| theory.part_moved(at, mv)));
    let open = (0..worths.len()).filter(|&part| theory.moves_in(at, part).next().is_some());
    let small = open.clone().filter(|&part| worths[part] <= MOST_WORKED);
    let shown = small.max_by_key(|&part| (Some(part) == moved, worths[part]));
    shown.or_else(|| open.min_by_key(|&part| worths[part])).expect("the game is not over")
}

/// "from worth 3 to 1".
fn change<T: Parted + ?Sized>(theory: &T, Turn { before, mv, .. }: &Turn<T>) -> String {
    let from = theory.worths(before)[theory.part_moved(before, mv)];
    format!("from worth {} to {}", grouped(from.0), grouped(theory.worth_left(before, mv).0))
}

/// Which part must change, and why that one.
fn culprit<T: Parted + ?Sized>(theory: &T, Turn { before, mv, .. }: &Turn<T>) -> String {
    let largest = powers(theory.total(before).0).next().unwrap_or(0);
    format!("largest unpaired size is {}, in {}", grouped(largest), theory.name(before, theory.part_moved(before, mv)))
}

impl<T: Parted + ?Sized> Argument<'_, T> {
    fn tabled(self, Table { aside, claims }: Table<T>) -> Self {
        self.claiming(claims).beside(aside)
    }

    /// Beside a step that may have been left out.
    fn adding_up(self, shown: Option<T::Position>, when: &str) -> Self {
        let Some(table) = shown.map(|shown| added_up(self.theory, &shown, when)) else { return self };
        self.tabled(table)
    }
}

pub fn by_worth<'a, T: Parted + ?Sized>(
    theory: &'a T,
    at: &'a T::Position,
    beyond: Option<Beyond<T::Position, T::Move>>,
) -> ReasonIn<'a, T> {
    let argument =
        Argument::from_strategy(theory, at, |at| theory.total(at) == Nimber::ZERO, |at| balancing(theory, at));
    let (Noun(part, _), [loser, winner]) = (T::PART, argument.roles());
    let (best, safe) = (argument.best().map(|best| best.mv.clone()), argument.safe().clone());
    let worked = part_to_work(theory, at, best.as_ref());
    let (working, options) = worked_out(theory, at, worked, best.as_ref());
    let mut simplest = from_the_end(theory, at, worked);
    if let Some((table, Beyond { words, claim })) = simplest.as_mut().zip(beyond) {
        table.aside.conclusion = words;
        table.claims.extend(claim);
    }
    let (mut spoiled, mut mended) = (None, None);
    argument
        .drawn_as(Figure::Values)
        .step(
            "Worth",
            format!(
                "Each {part} has a worth. List the worths that its moves can leave: the first number missing, from 0 up, \
                 is its own. So, like a Nim pile, it can go to any lower worth, but never stay the same."
            ),
        )
        .tabled(simplest.unwrap_or_else(|| added_up(theory, at, "now")))
        .step(
            "Pairs",
            "To total some worths, split them into 1s, 2s, 4s, 8s and so on, and cross out pairs. So 3 with 1 is 2+1 and \
             1, which leaves 2. Equal worths cancel out. A total of 0 is safe to leave.",
        )
        .tabled(added_up(theory, at, "now"))
        .step("Try one", working)
        .tabled(options)
        .spoils(|tried| {
            spoiled = Some(tried.after.clone());
            let balanced = best.as_ref().map(|best| format!("Suppose you {}: the", theory.said(at, best)));
            format!(
                "{} total is 0. A move changes just one worth, so it cannot stay 0: see what happens if {loser} {}.",
                balanced.as_deref().unwrap_or("The"),
                theory.said(&tried.before, &tried.mv)
            )
        })
        .adding_up(spoiled, "after that")
        .mends(|_, answer| {
            mended = Some(answer.after.clone());
            format!(
                "The {}. That {part} can go to any lower worth, so {winner} take it {}, and all pair up: {}.",
                culprit(theory, answer),
                change(theory, answer),
                theory.said(&answer.before, &answer.mv)
            )
        })
        .adding_up(mended, "after the answer")
        .now(|best| match best {
            Some(best) => format!(
                "The {}. Lower that {part} {}, and the total is 0. So {}.",
                culprit(theory, best),
                change(theory, best),
                theory.said(at, &best.mv)
            ),
            None => "The total is 0, and it is your move, so you must spoil it. They can bring it back to 0 every \
                     time, until you have no move left."
                .into(),
        })
        .adding_up(Some(safe), if best.is_some() { "after that move" } else { "now" })
        .done()
}
