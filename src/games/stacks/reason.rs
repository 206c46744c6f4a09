//! Every split uses up one gap. Whoever is handed an odd number of gaps can always stay out of the trap.

use super::rules::{Split, Stacks, can_finish};
use crate::english::{Noun, uncapitalised};
use crate::games::Words;
use crate::games::reason::{Argument, Figure, ReasonIn, Turn};

pub const GAPS: Noun = Noun("gap", "gaps");

pub fn is_tall(height: u64) -> bool {
    height > 2
}

pub fn gaps(heights: &[u64]) -> u64 {
    heights.iter().map(|height| height - 1).sum()
}

fn is_safe(heights: &[u64]) -> bool {
    !heights.iter().copied().any(is_tall) || (gaps(heights).is_multiple_of(2) && !can_finish(heights))
}

/// Ends the game if one split can, and otherwise lifts one penny off an even stack.
fn restore(heights: &[u64]) -> Option<Split> {
    let finishes = can_finish(heights);
    let stack = heights.iter().position(|&height| if finishes { is_tall(height) } else { height % 2 == 0 })?;
    let height = heights[stack];
    Some(Split { stack, height, lifted: if finishes { height - 2 } else { 1 } })
}

pub fn reason<'a>(game: &'a Stacks, heights: &'a Vec<u64>) -> ReasonIn<'a, Stacks> {
    let argument = Argument::from_strategy(game, heights, |heights| is_safe(heights), |heights| restore(heights));
    let offer = |turn: &Turn<Stacks>| game.offer(&turn.before, &turn.mv);
    if let Some(best) = argument.best().filter(|best| best.ends_the_game) {
        let words = format!("{}. Then no stack is taller than 2, so you win at once.", offer(best));
        return argument.now(|_| words).done();
    }
    let [loser, winner] = argument.roles();
    let mut to_answer: Vec<Split> = argument.best().map(|best| best.mv).into_iter().collect();
    argument
        .drawn_as(Figure::Values)
        .rule(
            "A stack of 3 or more is tall. The trap is a 3 or a 4 as the only tall stack: only then can one split win. \
             Anything else is safe to leave if it has an even number of gaps between pennies.",
        )
        .spoils(|tried| {
            format!(
                "Every split uses up just one gap, so even turns odd. With no trap, it cannot win either. Suppose {winner} \
                 leave {}, and {loser} {}. That leaves {}.",
                GAPS.count(gaps(&tried.before)),
                uncapitalised(&offer(tried)),
                GAPS.count(gaps(&tried.after))
            )
        })
        .mends(|tried, answer| {
            to_answer.extend([tried.mv, answer.mv]);
            let here = match answer.ends_the_game {
                true => format!("But here {loser} left the trap, so {winner} just win."),
                false => format!("Here {winner} {}.", uncapitalised(&offer(answer))),
            };
            format!(
                "Any split makes it even again, but it must not set the trap. An odd total has a 2, a 4, a 6 or so on: \
                 lift one penny off that. {here}"
            )
        })
        .drawn_as(Figure::Pattern)
        .step(
            "No trap",
            format!(
                "Lifting one penny never sets the trap. A 2 was not tall anyway. A 6 or more stays above 4. A 4 stays \
             tall, and if it is the only tall stack, {winner} can win with 2 and 2 instead."
            ),
        )
        .supposing(to_answer)
        .drawn_as(Figure::Values)
        .now(|best| match best {
            Some(best) => format!(
                "There are {} gaps, which is odd. {}, leaving {} gaps and no trap. Never leave the trap yourself, and in \
                 the end they must.",
                gaps(heights),
                offer(best),
                gaps(&best.after)
            ),
            None => format!(
                "There are {} gaps, which is even, and no split ends the game. You will be handed an even number \
                 every turn, so you can win only if they leave you the trap.",
                gaps(heights)
            ),
        })
        .done()
}
