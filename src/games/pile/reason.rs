//! Why a pile is safe: by its remainder, where the safe piles have a short period, or else move by move.

use super::rules::{Pile, PileTheory};
use crate::engine::{Last, Outcome, Progress, Rules, Theory};
use crate::english::{Noun, ending_of, grouped};
use crate::games::reason::{Argument, Aside, AsideRow, Claim, Figure, ReasonIn, Turn};
use crate::maths::pattern::{self, Domain, Law, Pattern};
use crate::maths::subtraction::Period;

type PileArgument<'a> = Argument<'a, PileTheory>;

/// A pattern is looked for among this many piles, and this many more for each piece in the largest move.
const SEARCHED: [u64; 2] = [400, 8];

/// In letters. A longer rule is no help to a child.
const LONGEST_RULE: usize = 110;

const ROWS: u64 = 12;

/// A pattern that holds for ever: the finder suggests it, and the sequence's own period proves it.
fn proved_pattern(game: &Pile) -> Option<(Pattern, Period)> {
    let sequence = game.sequence(SEARCHED[0] + SEARCHED[1] * game.most(), &Progress::default()).ok()?;
    let proved = sequence.period?;
    let end = 3 * proved.start + 5 * proved.length + 20;
    let pattern = pattern::find(&Domain::new(&[0..=end]), |[count, ..]| sequence.value(count) == Some(0))?;
    let (start, length) = (pattern.exceptions().last().map_or(0, |last| last[0] + 1), pattern.period()?);
    let is_proved = proved.length.is_multiple_of(length) && start.max(proved.start) + proved.length <= end;
    (is_proved && pattern.in_words().len() <= LONGEST_RULE).then_some((pattern, Period { start, length }))
}

/// "3 groups of 5, and 1 over".
fn in_groups(count: u64, size: u64) -> String {
    let over = if count.is_multiple_of(size) { "none".into() } else { (count % size).to_string() };
    format!("{} of {size}, and {over} over", Noun("group", "groups").count(count / size))
}

pub fn of<'a>(game: &'a Pile, theory: &'a PileTheory, left: &'a u64) -> ReasonIn<'a, Pile> {
    if let Some(reason) = at_the_end(game, theory, left) {
        return reason;
    }
    let Some((pattern, period)) = proved_pattern(game) else { return by_working_back(game, theory, left) };
    let (words, lone_remainder) = match &pattern.law {
        Law::Remainders(_, remainders) if period.start == 0 && remainders.allowed.len() == 1 => {
            (pattern.in_words(), Some(remainders.allowed[0]))
        }
        _ => (pattern.in_words(), None),
    };
    let argument = Argument::from_rule(theory, left, move |&count| pattern.holds([count, 0, 0]));
    let argument = argument.drawn_as(Figure::Groups { size: period.length });
    let argument = match lone_remainder {
        Some(spare) => by_groups(argument, game, period, spare),
        None => by_remainders(argument, game, theory, period, &words),
    };
    let standing = match *left < period.start {
        true => format!("{} is small enough to be worked out by itself", grouped(*left)),
        false => format!("{} is {}", grouped(*left), in_groups(*left, period.length)),
    };
    argument
        .now(|best| match best {
            Some(best) => format!("{standing}. Take {}, and leave {}: that is safe.", best.mv, grouped(best.after)),
            None => format!("{standing}. It is safe for them. Any move of yours spoils it, and they can mend it."),
        })
        .done()
}

fn at_the_end<'a>(game: &'a Pile, theory: &'a PileTheory, left: &'a u64) -> Option<ReasonIn<'a, Pile>> {
    let ends = |left: &u64| game.ending(left).is_some();
    let is_forced_to_end = move |left: &u64| !ends(left) && game.successors(left).all(|next| ends(&next));
    let is_safe = move |left: &u64| if game.last == Last::Wins { ends(left) } else { is_forced_to_end(left) };
    let finish = move |left: &u64| game.moves(left).filter(|amount| is_safe(&(left - amount))).last();
    if !is_safe(left) && finish(left).is_none() {
        return None;
    }
    let words = |best: Option<&Turn<PileTheory>>| match (best, game.last) {
        (Some(best), Last::Wins) if best.after == 0 => {
            format!("Take {}. That is all that is left, so you win.", best.mv)
        }
        (Some(best), Last::Wins) => format!("Take {}. No move fits the {} left, so you win.", best.mv, best.after),
        (Some(best), _) => {
            format!("Take {}, and leave {}. Then they have to make the last move, and lose.", best.mv, best.after)
        }
        (None, _) => "Your move has to be the last one of the game, and the last move loses.".into(),
    };
    Some(Argument::from_strategy(theory, left, is_safe, finish).now(words).done())
}

fn by_groups<'a>(argument: PileArgument<'a>, game: &Pile, period: Period, spare: u64) -> PileArgument<'a> {
    let (size, [loser, winner], pieces) = (period.length, argument.roles(), game.pieces().noun().1);
    let is_every_amount = game.amounts.iter().copied().eq(1..size);
    let aim = match spare {
        0 => "none over. An empty pile is like that, and whoever leaves it wins".into(),
        _ => format!("{spare} over. In the end that is all there is, and whoever must take it loses"),
    };
    let obstacle = match is_every_amount {
        true => format!("A move takes at most {}, which is less than a group.", game.most()),
        false => format!("None of the amounts that may be taken is a multiple of {size}."),
    };
    argument
        .rule(format!("Put the {pieces} in groups of {size}. It is safe to leave whole groups with {aim}."))
        .claiming([Claim::Period(period)])
        .spoils(|tried| {
            format!(
                "{obstacle} So every move changes how many are over. Suppose {} are left, and {loser} take {}: that makes {} over.",
                grouped(tried.before),
                tried.mv,
                tried.after % size
            )
        })
        .mends(|tried, answer| {
            let (sum, left) = (format!("{} + {} is {}", tried.mv, answer.mv, tried.mv + answer.mv), grouped(answer.after));
            let total = if is_every_amount { size.to_string() } else { format!("a multiple of {size}") };
            format!("Whatever {loser} take, {winner} can make it up to {total}. Here {sum}, so {left} is safe again.")
        })
}

fn by_remainders<'a>(
    argument: PileArgument<'a>,
    game: &Pile,
    theory: &PileTheory,
    period: Period,
    safe: &str,
) -> PileArgument<'a> {
    let (Period { start, length }, most, [loser, winner]) = (period, game.most(), argument.roles());
    let window = |from: u64| format!("{} to {}", grouped(from), grouped(from + most - 1));
    let (table, claims) = piles_up_to(theory, ROWS - 1);
    argument
        .rule(format!("Work back from the end, and a pattern appears. The piles that are safe to leave are {safe}."))
        .claiming(claims)
        .beside(table)
        .step(
            "It repeats",
            format!(
                "A move takes at most {most}, so whether a pile is safe depends only on the {most} sizes below it. Sizes {} \
                 go just like {}, so it repeats in {length}s for ever.",
                window(start + length),
                window(start)
            ),
        )
        .claiming([Claim::Period(period)])
        .spoils(|tried| {
            let [before, after] = [tried.before, tried.after].map(grouped);
            format!("No move leads from one safe pile to another. Suppose {before} are left, and {loser} take {}: {after} is not safe.", tried.mv)
        })
        .with_every_answer(|turn| format!("take {}", turn.mv))
        .mends(|_, answer| {
            let left = grouped(answer.after);
            format!("From every other pile, some move reaches a safe one. Here {winner} take {}, and leave {left}.", answer.mv)
        })
}

/// The piles just below this one, each with its winning move.
fn piles_up_to(theory: &PileTheory, largest: u64) -> (Aside, Vec<Claim<u64, u64>>) {
    let (mut rows, mut claims) = (Vec::new(), Vec::new());
    for count in largest.saturating_sub(ROWS - 1)..=largest.min(theory.count) {
        let best = theory.best_moves(&count).next();
        let (is_safe, name) = (theory.outcome(&count) == Outcome::Loss, ending_of(count, Aside::WIDTH / 2));
        let advice = best.map_or(if is_safe { "safe" } else { "no move" }.into(), |amount| format!("take {amount}"));
        rows.push(AsideRow::new(name, advice, is_safe));
        claims.push(
            best.map_or(Claim::Outcome(count, theory.outcome(&count)), |amount| {
                Claim::Best(count, amount, Outcome::Win)
            }),
        );
    }
    let conclusion = "A pile is safe if no move from it reaches a safe one.".into();
    (Aside { heading: "If this many are left:".into(), rows, conclusion }, claims)
}

fn by_working_back<'a>(game: &'a Pile, theory: &'a PileTheory, left: &'a u64) -> ReasonIn<'a, Pile> {
    let argument = Argument::new(theory, left);
    let (table, claims) = piles_up_to(theory, *argument.safe());
    let words = "With these amounts the safe piles repeat in the end, but the pattern is too long to give here. So work \
                 back from the end, one size at a time, as the table does.";
    argument.step("From the end", words).claiming(claims).beside(table).move_by_move(game).done()
}
