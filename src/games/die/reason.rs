//! Which faces are good at each distance from the goal, and why that repeats.

use std::ops::RangeInclusive;

use super::rules::{Die, FACES, PERIOD, Rolled, good_faces, side_faces};
use crate::engine::Outcome;
use crate::english::{grouped, list};
use crate::games::reason::{Argument, Aside, AsideRow, Claim, Figure, ReasonIn, Turn};

/// From this far off, the good faces depend only on the remainder.
pub const REGULAR: u64 = 8;

/// As many distances as one tip can span.
const FIRST_REPEATED: RangeInclusive<u64> = REGULAR..=REGULAR + FACES - 1;

fn by_remainder(to_go: u64) -> Vec<u64> {
    good_faces(PERIOD + to_go % PERIOD)
}

/// What the tables on the screen say.
fn in_the_table(to_go: u64) -> Vec<u64> {
    if to_go < REGULAR { good_faces(to_go) } else { by_remainder(to_go) }
}

fn row(name: impl ToString, faces: Vec<u64>, is_lit: bool) -> AsideRow {
    AsideRow::new(name, if faces.is_empty() { "none".into() } else { list(faces, "or") }, is_lit)
}

/// That the good faces at these distances are safe to leave, and the others are not.
fn claims(game: &Die, distances: impl IntoIterator<Item = u64>) -> Vec<Claim<Rolled, u64>> {
    let of_distance = |to_go: u64| {
        (1..=FACES).filter_map(move |top| {
            let after = Rolled { total: game.goal.checked_sub(to_go)? + top, top };
            Some(Claim::Outcome(after, Outcome::win_if(!in_the_table(to_go).contains(&top))))
        })
    };
    distances.into_iter().flat_map(of_distance).collect()
}

/// "22 to go (remainder 4)".
fn distance(to_go: u64) -> String {
    let remainder = if to_go < REGULAR { String::new() } else { format!(" (remainder {})", to_go % PERIOD) };
    format!("{} to go{remainder}", grouped(to_go))
}

/// Why a position is safe to leave, to follow its distance.
fn nothing_good(to_go: u64, top: u64) -> String {
    match in_the_table(to_go)[..] {
        [] => "no face is good".into(),
        [face] if face == top => format!("the only good face, {face}, is on top already"),
        [face] => format!("the only good face, {face}, is underneath"),
        ref both => format!("the good faces, {}, are on top and underneath", list(both, "and")),
    }
}

pub fn reason<'a>(game: &'a Die, at: &'a Rolled) -> ReasonIn<'a, Die> {
    let is_safe = |at: &Rolled| {
        let good = game.goal.checked_sub(at.total).map(in_the_table);
        good.is_some_and(|good| side_faces(at.top).all(|face| !good.contains(&face)))
    };
    let (to_go, goal) = (game.goal - at.total, grouped(game.goal));
    if side_faces(at.top).any(|face| face == to_go) {
        let words = format!("There is just {to_go} to go. Tip to {to_go}, making exactly {goal}, and you win.");
        let wins = Claim::Best(*at, to_go, Outcome::Win);
        return Argument::new(game, at).step("Right now", words).claiming([wins]).done();
    }
    let argument = Argument::from_rule(game, at, is_safe).drawn_as(Figure::Pattern);
    if side_faces(at.top).all(|face| face > to_go) {
        let place = if at.top == to_go { "on top already" } else { "underneath" };
        let words = format!("You need a {to_go}, but it is {place}. Every other face goes past {goal}, which loses.");
        return argument.now(|_| words).done();
    }
    let argument = from_the_end(game, argument, to_go);
    let argument = if to_go < REGULAR { argument } else { by_nines(game, argument, to_go) };
    play_on(game, argument, at)
}

fn from_the_end<'a>(game: &Die, argument: Argument<'a, Die>, to_go: u64) -> Argument<'a, Die> {
    let distances = 1..=if to_go < REGULAR { REGULAR - 1 } else { PERIOD };
    let rows = distances.clone().map(|far| row(format!("{far} to go"), in_the_table(far), far == to_go)).collect();
    let words = "Work backwards. A face is good if it hits the goal, or stops short and leaves no good face in reach. With \
                 2 to go, 1 is good: the other player then needs a 1, but it is on top already.";
    let conclusion = "Nobody can tip to the face on top, or the one underneath.".into();
    let aside = Aside { heading: "The good faces near the goal:".into(), rows, conclusion };
    argument.step("Work back", words).beside(aside).claiming(claims(game, distances))
}

fn by_nines<'a>(game: &Die, argument: Argument<'a, Die>, to_go: u64) -> Argument<'a, Die> {
    let (first, last) = FIRST_REPEATED.into_inner();
    let repeats = format!(
        "A tip adds at most {FACES}, so each row comes from just the {FACES} rows before it. Rows {} to {} turn out \
         the same as rows {first} to {last}. So the rows after them match too, and it repeats every {PERIOD}.",
        first + PERIOD,
        last + PERIOD
    );
    let twice = Aside {
        heading: "The same good faces again:".into(),
        rows: FIRST_REPEATED
            .map(|far| row(format!("{far} or {} to go", far + PERIOD), good_faces(far), false))
            .collect(),
        conclusion: format!(
            "No face is good at {PERIOD} to go. So every {PERIOD}th total back from the goal is safe: ★."
        ),
    };
    let rule = format!(
        "Divide what is left to go by {PERIOD}, and look up the remainder. A position is safe to leave if its row has \
         no good face, or if they are all out of reach: on top or underneath."
    );
    let exceptions = (1..REGULAR).filter(|&far| good_faces(far) != by_remainder(far));
    let table = Aside {
        heading: "The good faces:".into(),
        rows: (0..PERIOD)
            .map(|over| row(format!("remainder {over}"), by_remainder(over), over == to_go % PERIOD))
            .collect(),
        conclusion: format!("With just {} to go, use the first table instead.", list(exceptions, "or")),
    };
    argument
        .drawn_as(Figure::Safe)
        .step("Why 9", repeats)
        .beside(twice)
        .naming_safe(every_ninth(game, to_go))
        .drawn_as(Figure::Pattern)
        .rule(rule)
        .beside(table)
        .claiming(claims(game, first..=last + PERIOD))
}

/// The next few totals that are safe with any face on top.
fn every_ninth(game: &Die, to_go: u64) -> impl Iterator<Item = Rolled> {
    const MOST_IN_VIEW: usize = 12;
    let totals = (game.goal - to_go + to_go % PERIOD..=game.goal).step_by(PERIOD as usize).take(MOST_IN_VIEW);
    totals.flat_map(|total| (1..=FACES).map(move |top| Rolled { total, top }))
}

fn play_on<'a>(game: &Die, argument: Argument<'a, Die>, at: &Rolled) -> ReasonIn<'a, Die> {
    let [loser, winner] = argument.roles();
    let to_go = |at: &Rolled| game.goal - at.total;
    let is_safe_since = |at: &Rolled| format!("{}, where {}", distance(to_go(at)), nothing_good(to_go(at), at.top));
    let to_safe: Vec<u64> = argument.best().map(|best| best.mv).into_iter().collect();
    let opening = to_safe.first().map_or("You have".into(), |face| format!("Suppose you tip to {face}, leaving"));
    let safe = *argument.safe();
    // With 1 to go and the 1 out of reach, every tip ends the game, and there is no example to give.
    let argument = match side_faces(safe.top).any(|face| face < to_go(&safe)) {
        true => argument
            .spoils(|_| {
                format!(
                    "{opening} {}. So {loser} must play a bad face, which leaves {} a good one or goes too far.",
                    is_safe_since(&safe),
                    if winner == "you" { "you" } else { "them" }
                )
            })
            .with_every_answer(|turn: &Turn<Die>| match turn.after.total > game.goal {
                true => format!("{} is too far", turn.mv),
                false => format!("tip to {}", turn.mv),
            })
            .supposing(to_safe),
        false => argument,
    };
    argument
        .now(|best| match best {
            Some(best) => format!(
                "With {}, {} is good. Tip to it, making {}. That leaves them {}.",
                distance(to_go(at)),
                best.mv,
                grouped(best.after.total),
                is_safe_since(&best.after)
            ),
            None => format!(
                "With {} and {} on top, no good face is in reach. You can win only if they slip, and play a bad one.",
                distance(to_go(at)),
                at.top
            ),
        })
        .done()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Worked back from the goal with no use of the period, which is what the reason says that it found.
    #[test]
    fn the_rows_repeat_from_where_the_reason_says() {
        let mut rows: Vec<Vec<u64>> = Vec::new();
        for to_go in 0..100 {
            let leaves_none = |&face: &u64| side_faces(face).all(|next| !rows[(to_go - face) as usize].contains(&next));
            rows.push((1..=FACES.min(to_go)).filter(leaves_none).collect());
            assert_eq!(rows[to_go as usize], in_the_table(to_go), "{to_go}");
        }
        assert_ne!(rows[REGULAR as usize - 1], by_remainder(REGULAR - 1));
    }
}
