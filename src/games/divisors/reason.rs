//! Odd numbers are safe to leave.

use super::rules::Divisors;
use crate::english::grouped;
use crate::games::reason::{Argument, Figure, ReasonIn};

pub fn reason<'a>(game: &'a Divisors, number: &'a u64) -> ReasonIn<'a, Divisors> {
    let argument = Argument::from_rule(game, number, |number| number % 2 == 1).drawn_as(Figure::Pattern);
    if *number <= 2 {
        let words = argument.now(|best| match best {
            Some(_) => "Subtract 1, leaving 1. Only 1 divides that, so they must write 0, and you win.".into(),
            None => "Only 1 divides 1. So you must subtract it and write 0, which loses.".into(),
        });
        return words.done();
    }
    let ([loser, winner], safe) = (argument.roles(), grouped(*argument.safe()));
    // Each half of the example is shown before its move is made, while its divisors are still on the board.
    let to_odd: Vec<u64> = argument.best().map(|best| best.mv).into_iter().collect();
    let mut to_even = to_odd.clone();
    argument
        .rule(
            "Odd numbers are safe to leave. The only way to lose is to write 0, and 0 is even. So a player who always \
             writes odd numbers cannot lose.",
        )
        .spoils(|_| {
            format!(
                "Suppose {winner} leave {safe}. An even number has only even multiples, so all the divisors of {safe} are \
                 odd. And odd take away odd is even. So {loser} must write an even number."
            )
        })
        .supposing(to_odd)
        .mends(|tried, answer| {
            to_even.push(tried.mv);
            format!(
                "Suppose {loser} subtract {}, leaving {}. Every number can be divided by 1, so {winner} can always \
                 subtract {}. That turns even into odd again: {}.",
                grouped(tried.mv),
                grouped(tried.after),
                answer.mv,
                grouped(answer.after)
            )
        })
        .supposing(to_even)
        .now(|best| match best {
            Some(best) => format!(
                "{} is even, so subtract an odd divisor: {} leaves {safe}. Do that every turn. The numbers keep \
                 falling, so in the end they must write 0.",
                grouped(best.before),
                best.mv
            ),
            None => format!(
                "{safe} is odd, so you have to write an even number. If they ever slip and write an even one too, \
                 subtract 1, and the game is yours."
            ),
        })
        .done()
}
