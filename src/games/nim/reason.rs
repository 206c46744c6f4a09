//! Why a position of Nim is safe: by counting, by copying, or by pairing powers of two, whichever is simplest.

use super::rules::Nim;
use crate::engine::{Last, Piles};
use crate::english::{grouped, uncapitalised};
use crate::games::Words;
use crate::games::reason::{Argument, Figure, Pairing, ReasonIn, Turn, unmatched};

fn count(at: &Piles, is_counted: fn(u64) -> bool) -> usize {
    at.0.iter().filter(|&&size| is_counted(size)).count()
}

fn singles(at: &Piles) -> usize {
    count(at, |size| size == 1)
}

fn large(at: &Piles) -> usize {
    count(at, |size| size > 1)
}

/// The sizes of the piles that have no equal, the smallest first.
fn odd_ones(at: &Piles) -> Vec<u64> {
    unmatched(at.0.iter().copied().filter(|&size| size > 0))
}

/// The size of the pile that a move takes from, before and after.
fn change(turn: &Turn<Nim>) -> (u64, u64) {
    let (pile, _) = turn.before.first_taken(&turn.after).unwrap_or_default();
    (turn.before.0[pile], turn.after.0[pile])
}

fn offer(game: &Nim, turn: &Turn<Nim>) -> String {
    uncapitalised(&game.offer(&turn.before, &turn.mv))
}

/// Bouton's rule, with the exception that misère play makes.
fn is_safe(game: &Nim, at: &Piles) -> bool {
    match game.last {
        Last::Loses if large(at) == 0 => singles(at) % 2 == 1,
        _ => Pairing { numbers: &at.0, noun: "" }.is_balanced(),
    }
}

pub fn of<'a>(game: &'a Nim, at: &'a Piles) -> ReasonIn<'a, Nim> {
    let (argument, piles) = (Argument::from_rule(game, at, |at| is_safe(game, at)), singles(at) + large(at));
    match game.last {
        _ if piles == 1 => one_pile(argument, game, at),
        _ if large(at) == 0 => by_counting(argument, game, at),
        Last::Loses if large(at) == 1 => by_counting(argument, game, at),
        _ if piles == 2 => two_piles(argument, game),
        Last::Wins if odd_ones(at).len() <= 2 => by_copying(game, at),
        _ => by_pairing(argument, game, at),
    }
    .done()
}

fn one_pile<'a>(argument: Argument<'a, Nim>, game: &Nim, at: &Piles) -> Argument<'a, Nim> {
    let (piece, pile) = (game.pieces().noun().0, game.heap_word());
    argument.now(|_| match (game.last, at.total()) {
        (Last::Wins, 1) => format!("Take the last {piece}, and you win."),
        (Last::Wins, _) => {
            format!("There is just one {pile} to take from. Take it all, and the last {piece} is yours.")
        }
        (Last::Loses, 1) => format!("Only one {piece} is left. You have to take it, and the last one loses."),
        (Last::Loses, _) => format!("Take all but one. Then they have to take the last {piece}, and lose."),
    })
}

/// With single pieces only, or one move from that.
fn by_counting<'a>(argument: Argument<'a, Nim>, game: &Nim, at: &Piles) -> Argument<'a, Nim> {
    let (pile, noun) = (game.heap_word(), game.pieces().noun());
    let (parity, taker) = if game.last == Last::Wins { ("even", "misses") } else { ("odd", "takes") };
    let left = noun.count(singles(argument.safe()) as u64);
    argument
        .rule(format!(
            "When no {pile} has more than one {}, every turn takes exactly one. So it is safe to leave an {parity} number of \
             them: whoever moves next {taker} the last one.",
            noun.0
        ))
        .now(|best| match best {
            Some(best) if large(at) == 1 => {
                format!("Only one {pile} is larger than 1, so you can choose. If you {}, just {left} will be left: an odd number.", offer(game, best))
            }
            Some(_) => format!("Take any one. That leaves {left}, an {parity} number, and you win."),
            None => format!("You have been left {left}, an {parity} number. You take one each in turn, and they win."),
        })
}

fn two_piles<'a>(argument: Argument<'a, Nim>, game: &Nim) -> Argument<'a, Nim> {
    let (pile, [loser, winner]) = (game.heap_word(), argument.roles());
    let is_last_pair = game.last == Last::Loses && argument.safe().total() == 4;
    let argument = match game.last {
        Last::Wins => argument.rule(format!("It is safe to leave the two {pile}s equal. The end of the game, with both empty, is like that too.")),
        Last::Loses => argument.rule(format!(
            "It is safe to leave the two {pile}s equal, but only down to 2 and 2. Never leave 1 and 1! Once a {pile} is cut \
             to 1 or emptied, leave just one {} in all.",
            game.pieces().noun().0
        )),
    };
    argument
        .spoils(|tried| {
            let (from, to) = change(tried);
            format!(
                "A move takes from just one {pile}, so it makes equal {pile}s unequal. Suppose both have {}, and {loser} take {}.",
                grouped(from),
                grouped(from - to)
            )
        })
        .mends(|tried, answer| match game.last {
            Last::Loses if large(&tried.after) < 2 => {
                format!("That is too near the end to copy. Instead {winner} {}, and {loser} must take the last.", offer(game, answer))
            }
            _ => format!("Then {winner} copy that move in the other {pile}, and they are equal again. Whatever {loser} take, there is always as much to copy."),
        })
        .now(|best| match best {
            Some(best) if is_last_pair => format!("Leave 2 and 2: {}. Whatever they do then, you can leave just one.", offer(game, best)),
None if is_last_pair => "You have 2 and 2. Whatever you take, they can leave you just one, and win.".into(),
Some(best) => format!("Make them equal: {}. Then copy their moves{}.", offer(game, best), until(game)),
            None => format!("The {pile}s are equal, and it is your turn. They can copy your moves{}, and win.", until(game)),
        })
}

fn until(game: &Nim) -> &'static str {
    if game.last == Last::Wins { " to the very end" } else { " until one is down to 1 or 0" }
}

/// The move that gives every pile an equal.
fn matching(at: &Piles) -> Option<Piles> {
    let (from, to) = match odd_ones(at)[..] {
        [only] => (only, 0),
        [smaller, larger] => (larger, smaller),
        _ => return None,
    };
    Some(at.with(at.0.iter().rposition(|&size| size == from)?, to))
}

fn by_copying<'a>(game: &'a Nim, at: &'a Piles) -> Argument<'a, Nim> {
    let argument = Argument::from_strategy(game, at, |at| odd_ones(at).is_empty(), matching);
    let (pile, [loser, winner]) = (game.heap_word(), argument.roles());
    argument
        .rule(format!("It is safe to leave {pile}s that are all in twins: each with a partner of the same size."))
        .spoils(|tried| {
            let (from, to) = change(tried);
            format!("A move takes from just one {pile}, so it parts two twins. Suppose {loser} take {} from one with {}.", grouped(from - to), grouped(from))
        })
        .mends(|_, _| format!("Then {winner} take the same from its twin. There is always a move to copy, so {winner} make the last one."))
        .now(|best| match best {
            Some(best) => format!("First {}. Then every {pile} has a twin, and you can copy their moves.", offer(game, best)),
            None => format!("Every {pile} has a twin, and it is your turn. They can copy your moves to the very end."),
        })
}

fn by_pairing<'a>(argument: Argument<'a, Nim>, game: &Nim, at: &Piles) -> Argument<'a, Nim> {
    let (noun, [loser, winner]) = (game.heap_word(), argument.roles());
    let pairing = Pairing { numbers: &at.0, noun };
    let mut argument = argument.drawn_as(Figure::PowersOfTwo).rule(pairing.rule());
    if game.last == Last::Loses {
        let words = format!(
            "There is one exception, since the last one loses. If your move would leave no {noun} larger than 1, do not pair \
             up: leave an odd number of 1s instead. So never leave 1 and 1."
        );
        argument = argument.step("Except", words);
    }
    argument
        .spoils(|tried| Pairing { numbers: &tried.after.0, noun }.spoilt(loser, change(tried).0, change(tried).1))
        .mends(|tried, answer| match game.last {
            Last::Loses if large(&tried.after) < 2 => {
                format!("Only one {noun} is larger than 1, so this is the exception: {winner} {}. An odd number of 1s is left.", offer(game, answer))
            }
            _ => Pairing { numbers: &tried.after.0, noun }.mended(winner, change(answer).0, change(answer).1),
        })
        .now(|best| match best {
            Some(best) => format!("Here {}. So {}, and every size will pair up.", pairing.state(), offer(game, best)),
            None => "Here every size pairs up, and it is your turn. You must break a pair, and they can always answer.".into(),
        })
}
