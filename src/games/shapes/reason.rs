//! No move matters: circles vanish only in pairs.

use super::rules::Figure::{self as Shape, Circle, Square};
use super::rules::Shapes;
use crate::engine::{Outcome, Rules};
use crate::english::Noun;
use crate::games::reason::{Argument, Aside, AsideRow, Claim, Figure, ReasonIn};

const CIRCLES: Noun = Noun("circle", "circles");

fn circles(row: &[Shape]) -> u64 {
    row.iter().filter(|&&shape| shape == Circle).count() as u64
}

fn by_parity(row: &[Shape]) -> (&'static str, Shape) {
    if circles(row) % 2 == 1 { ("odd", Circle) } else { ("even", Square) }
}

/// "5 circles: odd".
pub fn tally(row: &[Shape]) -> String {
    format!("{}: {}", CIRCLES.count(circles(row)), by_parity(row).0)
}

fn every_merge(shown: &[Shape]) -> Aside {
    let row = |pair: [Shape; 2]| {
        let change = match circles(&pair) - circles(&[pair[0].merged(pair[1])]) {
            0 => "no change".into(),
            lost => format!("{lost} fewer"),
        };
        AsideRow::new(format!("{} + {}", pair[0].name(), pair[1].name()), change, circles(&pair) == circles(shown))
    };
    Aside {
        heading: "What each merge does to the number of circles:".into(),
        rows: [[Square, Square], [Square, Circle], [Circle, Circle]].map(row).into(),
        conclusion: "Odd stays odd, and even stays even.".into(),
    }
}

pub fn reason<'a>(game: &'a Shapes, row: &'a Vec<Shape>) -> ReasonIn<'a, Shapes> {
    let outcome = |row: &[Shape]| game.for_mover(row, by_parity(row).1);
    let argument = Argument::from_rule(game, row, move |row| outcome(row) == Outcome::Loss);
    let (parity, last) = by_parity(row);
    let is_won = outcome(row) == Outcome::Win;
    if let [one, other] = row[..] {
        let (kind, last) = (if one == other { "alike" } else { "unlike" }, one.merged(other).name());
        let result = if is_won { "you want, so you win" } else { "they want, so they win" };
        return argument
            .now(|_| format!("The last two shapes are {kind}, and make a {last}. That is what {result}."))
            .done();
    }
    let (place, pair) = (1..).zip(row.windows(2)).max_by_key(|(_, pair)| circles(pair)).expect("the game is not over");
    let after = game.after(row, &place);
    let example = match (circles(row), circles(&after)) {
        (0, _) => "Here there are none, and there never will be.".into(),
        (before, after) if before == after => format!("This merge leaves it at {before}."),
        (before, after) => format!("This merge takes it from {before} to {after}."),
    };
    let any_move = format!(
        "Watch the number of circles. Two squares make none. A square and a circle make a circle, so none is lost. Two \
         circles vanish together. {example}"
    );
    let verdict = format!(
        "The row has {}, an {parity} number. So the last shape will be a {}, {}",
        CIRCLES.count(circles(row)),
        last.name(),
        match is_won {
            true => "which is what you want. You win, whatever anybody does.",
            false => "which is what they want. No move, yours or theirs, can change that.",
        }
    );
    argument
        .drawn_as(Figure::Pattern)
        .step("Any move", any_move)
        .supposing(vec![place])
        .beside(every_merge(pair))
        .claiming([Claim::Outcome(after, outcome(row).reversed())])
        .rule(
            "So circles only vanish in pairs. From an odd number, one is always left over, and the last shape is a \
             circle. From an even number, just one can never be left, so it is a square.",
        )
        .step("Right now", verdict)
        .claiming([Claim::Outcome(row.clone(), outcome(row))])
        .done()
}
