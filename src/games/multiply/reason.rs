//! Working back from the limit gives stretches of numbers that are safe to leave.

use std::ops::RangeInclusive;

use super::rules::Multiply;
use crate::engine::{Outcome, Theory};
use crate::english::grouped;
use crate::games::reason::{Argument, Claim, Figure, ReasonIn, Turn};

type Stretch = RangeInclusive<u64>;

pub fn reason<'a>(game: &'a Multiply, number: &'a u64) -> ReasonIn<'a, Multiply> {
    let is_safe = |number: &u64| *number > game.limit || game.safe_stretches().any(|safe| safe.contains(number));
    let argument = Argument::from_rule(game, number, is_safe).drawn_as(Figure::Safe);
    let ahead: Vec<Stretch> = game.safe_stretches().take_while(|safe| safe.end() >= number).collect();
    let limit = grouped(game.limit);
    match (argument.best(), &ahead[..]) {
        (Some(best), []) => {
            let words =
                format!("Multiply by {}: {}. That is above {limit}, so you win at once.", best.mv, product(best));
            argument.now(|_| words).done()
        }
        _ if game.most == 2 => by_counting(game, argument.drawn_as(Figure::Plain), game.left(number)),
        _ => by_stretches(game, working_back(game, argument, &ahead), &ahead),
    }
}

fn product(turn: &Turn<Multiply>) -> String {
    format!("{} × {} = {}", grouped(turn.before), turn.mv, grouped(turn.after))
}

fn named(stretch: &Stretch) -> String {
    match ends(stretch).map(grouped) {
        [low, high] if low == high => low,
        [low, high] => format!("{low} to {high}"),
    }
}

fn ends(stretch: &Stretch) -> [u64; 2] {
    [*stretch.start(), *stretch.end()]
}

/// Where the only move is to double.
fn by_counting<'a>(game: &Multiply, argument: Argument<'a, Multiply>, doublings: u64) -> ReasonIn<'a, Multiply> {
    let count =
        format!("Doubling is the only move, and it takes {doublings} more to go above {}.", grouped(game.limit));
    argument
        .now(|best| match best {
            Some(_) => format!("{count} That is odd, and it is your turn, so you make the last one and win."),
            None => format!("{count} That is even, and it is your turn, so they make the last one and win."),
        })
        .done()
}

/// Finds the last safe stretch, and from it the earlier ones.
fn working_back<'a>(game: &Multiply, argument: Argument<'a, Multiply>, ahead: &[Stretch]) -> Argument<'a, Multiply> {
    let (most, last) = (game.most, &ahead[0]);
    let wins = last.end() + 1;
    let words = format!(
        "From {0} up, one move wins: {0} × {most} = {1}. From {2}, ×{most} is not enough to win, but even ×2 hands \
         over {0} or more. So {2} is safe to leave.",
        grouped(wins),
        grouped(wins * most),
        named(last)
    );
    let argument =
        argument.step("From the end", words).naming_safe(ends(last)).claiming([Claim::Outcome(wins, Outcome::Win)]);
    let [_, before, earlier @ ..] = ahead else { return argument };
    let again = earlier.last().map(|nearest| format!(" And so on, down to {}.", named(nearest))).unwrap_or_default();
    let words = format!(
        "Now aim for {0}. From {1} up, one move gets there: {1} × {most} = {2}. From {3}, ×{most} falls short, but \
         even ×2 hands over {1} or more. So that is safe too.{again}",
        grouped(*last.start()),
        grouped(before.end() + 1),
        grouped((before.end() + 1) * most),
        named(before)
    );
    argument.rule(words).naming_safe(ahead.iter().flat_map(ends))
}

fn by_stretches<'a>(game: &Multiply, argument: Argument<'a, Multiply>, ahead: &[Stretch]) -> ReasonIn<'a, Multiply> {
    let ([loser, winner], most, limit) = (argument.roles(), game.most, grouped(game.limit));
    let (nearest, next) = (&ahead[ahead.len() - 1], ahead.iter().rev().nth(1));
    let in_view = || [nearest].into_iter().chain(next).flat_map(ends);
    argument
        .spoils(|tried| {
            let short = match next {
                Some(next) => format!("short of {}, the next safe number", grouped(*next.start())),
                None => format!("which is not above {limit}"),
            };
            format!(
                "From {}, no move reaches a safe number. Even {} × 2 is past them, and {} × {most} is only {}, {short}. Suppose {winner} \
                 leave {}, and {loser} make {}.",
                named(nearest),
                grouped(*nearest.start()),
                grouped(*nearest.end()),
                grouped(nearest.end() * most),
                grouped(tried.before),
                grouped(tried.after)
            )
        })
        .naming_safe(in_view())
        .mends(|_, answer| match next {
            Some(next) => format!(
                "Then {winner} use the smallest factor that reaches {}: {}. That never jumps past {}, because going up \
                 one factor at most doubles the answer.",
                grouped(*next.start()),
                product(answer),
                grouped(*next.end())
            ),
            None => format!("Then {winner} win, because {}, which is above {limit}.", product(answer)),
        })
        .naming_safe(in_view())
        .now(|best| match best {
            Some(best) => format!(
                "Multiply by {}, making {}, which is safe to leave. Whatever they do, you can {}.",
                best.mv,
                grouped(best.after),
                next.map_or(format!("then go above {limit}"), |next| format!("then land on {}", named(next)))
            ),
            None => format!(
                "They have left you a number that is safe for them. Whatever you multiply it by, they can then {}.",
                next.map_or(format!("go above {limit}"), |next| format!("land on {}", named(next)))
            ),
        })
        .naming_safe(in_view())
        .done()
}
