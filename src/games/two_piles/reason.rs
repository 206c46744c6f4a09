//! Why to leave both piles even.

use super::rules::TwoPiles;
use crate::engine::Piles;
use crate::games::reason::{Argument, Figure, ReasonIn, Turn};
use crate::games::wythoff::PairMove;

pub fn of<'a>(game: &'a TwoPiles, at: &'a Piles) -> ReasonIn<'a, TwoPiles> {
    let argument = Argument::from_rule(game, at, |at| at.0.iter().all(|size| size % 2 == 0));
    let taken = |turn: &Turn<TwoPiles>| PairMove::between(&turn.before, &turn.after).in_words();
    if let Some(last) = argument.best().filter(|best| best.ends_the_game).map(taken) {
        return argument.now(|_| format!("Take {last}. That is all that is left, so you win.")).done();
    }
    let [loser, winner] = argument.roles();
    argument
        .drawn_as(Figure::Groups { size: 2 })
        .rule("Put the matches of each pile in twos. It is safe to leave both piles even, with no match over. The end, with both empty, is like that.")
        .spoils(|tried| format!("A move takes just one match from a pile, so an even pile turns odd. Suppose both are even, and {loser} take {}.", taken(tried)))
        .mends(|_, answer| {
            format!("Then {winner} copy that move, and take {} too. Both piles are even again. An odd pile is never empty, so there is always a match to take.", taken(answer))
        })
        .now(|best| {
            let odd = match (at.0[0] % 2, at.0[1] % 2) {
                (1, 1) => "Both piles have",
                (1, _) => "The left pile has",
                _ => "The right pile has",
            };
            match best {
                Some(best) => format!("{odd} one over. Take {}, and from then on copy every move of theirs.", taken(best)),
                None => "Both piles are even, and it is your turn. They can copy every move of yours, and take the last match.".into(),
            }
        })
        .done()
}
