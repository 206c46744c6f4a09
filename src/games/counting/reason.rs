//! Why to count back from the goal in rounds.

use super::rules::Counting;
use crate::engine::Last;
use crate::english::{grouped, joined};
use crate::games::reason::{Argument, ReasonIn};

/// No board shows a number that is further than this from the count.
const IN_VIEW: u64 = 200;

/// Larger numbers are too long to list.
const LISTED_UP_TO: u64 = 1_000_000;

pub fn of<'a>(game: &'a Counting, total: &'a u64) -> ReasonIn<'a, Counting> {
    let (round, target, goal) = (game.round(), game.target(), grouped(game.goal));
    let is_safe = move |&number: &u64| number <= target && (target - number).is_multiple_of(round);
    let in_view = total.saturating_sub(IN_VIEW)..=target.min(total + 2 * round + IN_VIEW);
    let argument = Argument::from_rule(game, total, is_safe).drawn_with(in_view.filter(is_safe));
    let [loser, winner] = argument.roles();
    let verb = if game.is_adding { "make" } else { "say" };
    if *argument.safe() == target {
        let words = match (game.last, argument.best()) {
            (Last::Wins, _) => format!("{goal} is within reach, and you win if you {verb} it."),
            (_, Some(_)) => format!("Stop on {}. Then they have to {verb} {goal}, and lose.", grouped(target)),
            (_, None) => format!("There is nothing left for you but to {verb} {goal}, and that loses."),
        };
        return argument.now(|_| words).done();
    }
    let stops: Vec<u64> = (0..3).map_while(|rounds| target.checked_sub(rounds * round)).collect();
    let listed = match stops[stops.len() - 1] {
        _ if target > LISTED_UP_TO => String::new(),
        last => format!(
            ": {}{}",
            joined(stops.iter().map(|&stop| grouped(stop)), ", "),
            if last > round { " and so on" } else { "" }
        ),
    };
    let start = match game.last {
        Last::Wins => format!("Count back from {goal}"),
        Last::Loses => format!(
            "You want to stop on {}, so that they have to {verb} {goal}. Count back from there",
            grouped(target)
        ),
    };
    let (most, end) = (game.most, grouped(target));
    argument
        .rule(format!("{start} in {round}s{listed}. Those numbers are safe to stop on."))
        .spoils(|tried| {
            format!(
                "The safe numbers are {round} apart, and a move adds at most {most}. So no move gets from one to the next. \
                 Suppose the count is at {}, and {loser} add {}.",
                grouped(tried.before),
                tried.after - tried.before
            )
        })
        .mends(|tried, answer| {
            format!(
                "Whatever {loser} add, {winner} can make it up to {round}. Here {} + {} is {round}, which lands on {}: the \
                 next safe number.",
                tried.after - tried.before,
                answer.after - answer.before,
                grouped(answer.after)
            )
        })
        .now(|best| match best {
            Some(best) => format!(
                "The next safe number is {}, so stop there. After that, make each of their moves up to {round}, all the way \
                 to {end}.",
                grouped(best.after)
            ),
            None => format!(
                "The count is at {}, a safe number, and you must move off it. They can make each of your moves up to \
                 {round}, all the way to {end}.",
                grouped(*total)
            ),
        })
        .done()
}
