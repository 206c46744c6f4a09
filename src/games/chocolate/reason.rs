//! Why to leave as many rows as columns. A "square" here is always one piece of the bar.

use super::rules::{Bar, Chocolate};
use crate::engine::Last;
use crate::english::uncapitalised;
use crate::games::Words;
use crate::games::reason::{Argument, Figure, ReasonIn, Turn};

/// Where the last square wins, no smaller bar with equal sides is safe.
const SMALLEST_EVEN_SIDES: u64 = 3;

fn is_safe(last: Last, bar: &Bar) -> bool {
    match last {
        Last::Loses => bar.rows == bar.cols && *bar != Bar::GONE,
        Last::Wins => matches!(bar.rows * bar.cols, 0 | 2) || (bar.rows == bar.cols && bar.rows >= SMALLEST_EVEN_SIDES),
    }
}

fn size(bar: &Bar) -> String {
    format!("{}x{}", bar.rows, bar.cols)
}

pub fn of<'a>(game: &'a Chocolate, bar: &'a Bar) -> ReasonIn<'a, Chocolate> {
    let argument = Argument::from_rule(game, bar, |bar| is_safe(game.last, bar));
    let offer = |turn: &Turn<Chocolate>| uncapitalised(&game.offer(&turn.before, &turn.mv));
    let (safe, [loser, winner]) = (*argument.safe(), argument.roles());
    let ending = match (safe.rows * safe.cols, argument.best()) {
        (0, _) => Some("Only one square is left. Eat it, and you win.".into()),
        (1, None) => Some("Only the poisoned square is left, and you have to eat it.".into()),
        (1, Some(best)) => {
            Some(format!("You can {}. That is the poisoned square, and they have to eat it.", offer(best)))
        }
        (2, None) => {
            Some("Two squares are left, so there is only one snap. You eat one square, and they eat the last.".into())
        }
        (2, Some(best)) => Some(format!(
            "Leave just two squares: {}. They have to snap those and eat one, and the last is yours.",
            offer(best)
        )),
        _ => None,
    };
    if let Some(words) = ending {
        return argument.drawn_as(if safe == Bar::GONE { Figure::Plain } else { Figure::Safe }).now(|_| words).done();
    }
    let rule = match game.last {
        Last::Loses => {
            "It is safe to leave a bar with as many rows as columns. The smallest such bar is the poison, all alone."
        }
        Last::Wins => {
            "It is safe to leave as many rows as columns, down to 3x3. Below that, leave just two squares: they have to eat \
             one, and the last is yours."
        }
    };
    argument
        .drawn_as(Figure::Safe)
        .rule(rule)
        .naming_safe([safe])
        .spoils(|tried| {
            format!("A snap takes only rows or only columns, so the sides cannot stay equal. Suppose the bar is {}, and {loser} {}.", size(&tried.before), offer(tried))
        })
        .mends(|_, answer| match answer.after {
            Bar { rows, cols } if rows == cols => format!("The longer side can always be snapped to match the shorter. Here {winner} {}.", offer(answer)),
            _ => format!("With only 1 or 2 rows or columns left, one snap leaves two squares. Here {winner} {}.", offer(answer)),
        })
        .now(|best| match best {
            Some(best) => format!("The bar is {}. So {}. That is safe, and you can answer any snap of theirs.", size(bar), offer(best)),
            None => format!("The bar is {}, and it is your turn. You must make the sides unequal, and they have an answer.", size(bar)),
        })
        .done()
}
