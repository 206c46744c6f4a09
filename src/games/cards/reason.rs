//! Threats, blocks and forks, on the magic square.

use super::rules::{Cards, Deal};
use crate::engine::{Outcome, Player, Rules, Searched, Theory};
use crate::english::{capitalised, joined, list};
use crate::games::reason::{Argument, Aside, AsideRow, Claim, Figure, ReasonIn};

type Solved = Searched<Cards>;
type Case<'a> = Argument<'a, Solved>;

/// A three that a player lacks only one card of, while that card is still on the table.
#[derive(Clone, Copy)]
pub struct Threat {
    pub three: [u64; 3],
    pub needs: u64,
}

impl Threat {
    /// "the 8 for 2+5+8".
    fn named(self) -> String {
        format!("the {} for {}", self.needs, joined(self.three, "+"))
    }
}

/// One for each card that would win.
pub fn threats(deal: &Deal, player: Player) -> Vec<Threat> {
    let completed_by = |needs: u64| {
        let is_held = |card: &u64| *card == needs || deal.holder(*card) == Some(player);
        let mut three = Deal::threes().find(|three| three.contains(&needs) && three.iter().all(is_held))?;
        three.sort_unstable();
        Some(Threat { three, needs })
    };
    deal.cards_of(None).filter_map(completed_by).collect()
}

fn facing(deal: &Deal) -> Vec<Threat> {
    threats(deal, deal.mover().other())
}

/// The best card that is simplest to explain: a win, a block, the most threats, or the most lines.
fn choice(theory: &Solved, deal: &Deal) -> u64 {
    if let Some(threat) = threats(deal, deal.mover()).first().or(facing(deal).first()) {
        return threat.needs;
    }
    let lines = |card: &u64| Deal::threes().filter(|three| three.contains(card)).count();
    let best = theory.best_moves(deal).max_by_key(|card| (facing(&theory.after(deal, card)).len(), lines(card)));
    best.or(deal.cards_of(None).next()).expect("the game is not over")
}

/// The cards that both players choose from here, until a position is reached that needs no more explaining.
fn play_until(theory: &Solved, mut deal: Deal, is_plain: impl Fn(&Deal) -> bool) -> (Vec<u64>, Deal) {
    let mut line = Vec::new();
    while !is_plain(&deal) {
        line.push(choice(theory, &deal));
        deal = theory.after(&deal, &line[line.len() - 1]);
    }
    (line, deal)
}

pub fn reason<'a>(theory: &'a Solved, deal: &'a Deal) -> ReasonIn<'a, Cards> {
    // The square can show a move, so the cards stay in it from step to step.
    let argument = Argument::new(theory, deal).drawn_as(Figure::Pattern);
    let (card, outcome) = (choice(theory, deal), theory.outcome(deal));
    let verdict = match outcome {
        Outcome::Loss => Claim::Outcome(*deal, outcome),
        _ => Claim::Best(*deal, card, outcome),
    };
    let (argument, words) = match (threats(deal, deal.mover()).first(), outcome) {
        (Some(threat), _) => {
            (argument, format!("Take the {card}, and you win at once: {} = 15.", joined(threat.three, " + ")))
        }
        _ if deal.free_cards() == 1 => {
            (argument, format!("Only the {card} is left, and no two of your cards make 15 with it. So it is a draw."))
        }
        (_, Outcome::Win) => (
            to_a_fork(theory, the_square(argument), theory.after(deal, &card), Some(card)),
            match facing(&theory.after(deal, &card)).len() {
                2.. => format!("Take the {card}. They cannot block two lines at once, so you win on your next turn."),
                _ => {
                    format!("Take the {card}. Whatever they do, you can go on to threaten two lines at once, and win.")
                }
            },
        ),
        (_, Outcome::Loss) => (
            to_a_fork(theory, the_square(argument), *deal, None),
            match facing(deal).len() {
                2.. => "No card gives you 15, and you can block only one line. They can win on their next turn.".into(),
                _ => "Whatever you take, they can go on to threaten two lines at once, and win.".into(),
            },
        ),
        (_, Outcome::Draw) => (
            no_win(theory, a_slip(theory, the_square(argument), deal), deal),
            match facing(deal).first() {
                Some(threat) => {
                    format!("They need {}, so you must take it. With best play, it is a draw.", threat.named())
                }
                None => format!("Take the {card}, which keeps the draw. You can win only if they make a mistake."),
            },
        ),
    };
    argument.step("Right now", words).claiming([verdict]).done()
}

fn the_square(argument: Case) -> Case {
    argument.step(
        "The square",
        "Lay the cards out in this magic square. The threes that total 15 are exactly its rows, columns and \
         diagonals. So you are playing noughts and crosses!",
    )
}

/// From a position that is safe to leave, which `first` led to, a step for each turn until there are two threats.
fn to_a_fork<'a>(theory: &Solved, mut argument: Case<'a>, mut safe: Deal, first: Option<u64>) -> Case<'a> {
    let [loser, winner] = argument.roles();
    let mut line: Vec<u64> = first.into_iter().collect();
    let mut lead = first.map(|card| format!("Suppose you take the {card}. ")).unwrap_or_default();
    loop {
        let tried = choice(theory, &safe);
        argument = match facing(&safe)[..] {
            [one, other, ..] => {
                let words = format!(
                    "{lead}Now {winner} need either {}, or {}. That is a fork: {loser} can take only one of them.",
                    one.named(),
                    other.named()
                );
                return argument.step("A fork", words).supposing(line).naming_safe([safe]);
            }
            [threat] => argument.step(
                "A block",
                format!(
                    "{lead}Now {winner} need only {}. So {loser} must take the {tried}, to block it.",
                    threat.named()
                ),
            ),
            [] => {
                let words =
                    format!("{lead}Now {winner} have an answer to every card. Suppose {loser} take the {tried}.");
                with_every_card(theory, argument.step("Any card", words), &safe, [loser, winner])
            }
        }
        .supposing(line.clone())
        .naming_safe([safe]);
        let next = theory.after(&safe, &tried);
        let answer = choice(theory, &next);
        line.extend([tried, answer]);
        (safe, lead) = (theory.after(&next, &answer), format!("Then {winner} take the {answer}. "));
    }
}

/// Beside the last step: each card on the table, the answer to it, and how that ends.
fn with_every_card<'a>(theory: &Solved, argument: Case<'a>, deal: &Deal, [mover, other]: [&str; 2]) -> Case<'a> {
    let (mut rows, mut claims) = (Vec::new(), Vec::new());
    for card in deal.cards_of(None) {
        let next = theory.after(deal, &card);
        let (answer, outcome) = (choice(theory, &next), theory.outcome(&next));
        let is_draw = outcome == Outcome::Draw;
        let result = if is_draw { "a draw".into() } else { format!("{other} win") };
        rows.push(AsideRow::new(format!("{card}, then {answer}"), result, is_draw));
        claims.push(Claim::Best(next, answer, outcome));
    }
    let heading = format!("What {mover} might take, and how {other} answer:");
    argument.claiming(claims).beside(Aside {
        heading,
        rows,
        conclusion: format!("{} cannot force a win.", capitalised(mover)),
    })
}

/// In a drawn position with no threat to block: how a careless card would lose, if any would.
fn a_slip<'a>(theory: &Solved, argument: Case<'a>, deal: &Deal) -> Case<'a> {
    let loses = |card: &u64| theory.outcome(&theory.after(deal, card)) == Outcome::Win;
    let Some(slip) = deal.cards_of(None).find(loses).filter(|_| facing(deal).is_empty()) else { return argument };
    let is_fork = |later: &Deal| later.mover() == deal.mover() && facing(later).len() > 1;
    let (line, fork) = play_until(theory, theory.after(deal, &slip), is_fork);
    let turns = line.iter().zip(["they", "you"].iter().cycle()).map(|(card, who)| format!("{who} take the {card}"));
    let [one, other] = [0, 1].map(|place| facing(&fork)[place].named());
    let words = format!(
        "Careful: the {slip} would lose. Then {}. Now they need either {one}, or {other}, and you cannot block both.",
        list(turns, "and")
    );
    argument.step("A slip", words).supposing([vec![slip], line].concat()).naming_safe([fork])
}

fn no_win<'a>(theory: &Solved, argument: Case<'a>, deal: &Deal) -> Case<'a> {
    let (line, end) = play_until(theory, *deal, |deal| theory.ending(deal).is_some());
    let words = format!(
        "Trying every way to play on shows that no card forces a win: each has an answer. With best play the cards \
         might go {}, and nobody makes 15.",
        list(line, "and")
    );
    with_every_card(theory, argument.step("No win", words), deal, ["you", "they"])
        .claiming([Claim::Outcome(end, Outcome::Draw)])
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use rustc_hash::FxHashSet;

    use super::*;
    use crate::draw::text;
    use crate::engine::{Progress, TheoryOf};

    #[test]
    fn every_position_gets_a_short_reason_whose_claims_are_true() {
        let theory = Searched::solve(Arc::new(Cards), &Progress::default()).unwrap();
        let (mut seen, mut waiting) = (FxHashSet::default(), vec![Deal::default()]);
        while let Some(deal) = waiting.pop() {
            if theory.ending(&deal).is_some() || !seen.insert(deal) {
                continue;
            }
            waiting.extend(theory.successors(&deal));
            let lemmas = reason(&theory, &deal).lemmas;
            assert!(
                lemmas.len() <= 5 && lemmas.iter().all(|step| text::wrapped(&step.words, 70).len() <= 3),
                "{lemmas:?}"
            );
            for claim in lemmas.iter().flat_map(|step| &step.claims) {
                match claim {
                    Claim::Outcome(at, outcome) => assert_eq!(theory.outcome(at), *outcome, "{lemmas:?}"),
                    Claim::Best(at, card, _) => assert!(theory.best_moves(at).any(|best| best == *card), "{lemmas:?}"),
                    other => panic!("{other:?}"),
                }
            }
        }
        assert_eq!(seen.len(), 4520);
    }
}
