//! Nine cards, and a race to hold three that total 15.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::coach::{Coach, Reason};
use super::keys::{BadValue, Key, Values};
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Outcome, Pick, Player, Rules, Solver, Theory};

pub struct Cards;

/// The magic square: its lines are exactly the threes that total 15.
pub const MAGIC: [u64; 9] = [2, 7, 6, 9, 5, 1, 4, 3, 8];
const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Who holds each card, from the 1 up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Deal([Option<Player>; 9]);

impl Deal {
    pub fn holder(&self, card: u64) -> Option<Player> {
        self.0[card as usize - 1]
    }

    /// The cards in a hand or, for nobody, on the table.
    pub fn cards_of(&self, holder: Option<Player>) -> impl Iterator<Item = u64> {
        (1..=9).filter(move |&card| self.holder(card) == holder)
    }

    pub fn mover(&self) -> Player {
        Player::after(self.0.iter().flatten().count())
    }

    pub fn threes() -> impl Iterator<Item = [u64; 3]> {
        LINES.into_iter().map(|line| line.map(|place| MAGIC[place]))
    }

    pub fn winning_three(&self) -> Option<[u64; 3]> {
        let one_hand = |[a, b, c]: [Option<Player>; 3]| a.is_some() && a == b && b == c;
        Deal::threes().find(|three| one_hand(three.map(|card| self.holder(card))))
    }
}

impl FromKeys for Cards {
    const NAME: &str = "cards";
    const TITLE: &str = "Fifteen";
    const KEYS: &[Key] = &[];

    fn from_keys(_: &Values) -> Result<Cards, BadValue> {
        Ok(Cards)
    }
}

impl Rules for Cards {
    type Position = Deal;
    type Move = u64;

    fn start(&self) -> Deal {
        Deal::default()
    }

    fn lanes(&self, deal: &Deal) -> Vec<u64> {
        vec![if deal.winning_three().is_some() { 0 } else { self.left(deal) }]
    }

    fn move_at(&self, deal: &Deal, pick: Pick) -> u64 {
        deal.cards_of(None).nth(pick.step as usize).expect("the lane counts the free cards")
    }

    fn parse(&self, _: &Deal, text: &str) -> Result<u64, Illegal> {
        notation::number(text, "the card that you take, like 5")
    }

    fn play(&self, deal: &Deal, &card: &u64) -> Result<Deal, Illegal> {
        if !(1..=9).contains(&card) {
            return Err(Illegal::new("The cards go from 1 to 9."));
        }
        if deal.holder(card).is_some() {
            return Err(Illegal::new(format!("The {card} has been taken.")));
        }
        let mut next = *deal;
        next.0[card as usize - 1] = Some(deal.mover());
        Ok(next)
    }

    fn ending(&self, deal: &Deal) -> Option<Outcome> {
        deal.winning_three().map(|_| Outcome::Loss).or((self.left(deal) == 0).then_some(Outcome::Draw))
    }
}

impl Theory for Cards {
    /// There are only 5,478 deals, so the exhaustive solver is the theory.
    fn outcome(&self, deal: &Deal) -> Outcome {
        static OUTCOMES: LazyLock<FxHashMap<Deal, Outcome>> = LazyLock::new(|| {
            let mut solver = Solver::new(&Cards);
            solver.solve(&Deal::default());
            solver.positions().iter().map(|(deal, solved)| (*deal, solved.outcome)).collect()
        });
        OUTCOMES[deal]
    }

    fn left(&self, deal: &Deal) -> u64 {
        deal.cards_of(None).count() as u64
    }

    fn endgame(&self) -> u64 {
        3
    }
}

impl Game for Cards {
    fn rule(&self) -> String {
        "Take one card each turn. The first to hold three cards that total 15 wins.".into()
    }

    fn notation(&self) -> &'static str {
        "the card"
    }

    fn offer(&self, _: &Deal, card: &u64) -> String {
        format!("Take the {card}")
    }

    fn recap(&self, _: &Deal, card: &u64) -> String {
        format!("took the {card}")
    }

    fn epilogue(&self, deal: &Deal) -> String {
        deal.winning_three().map_or("Neither hand has three cards that total 15.".into(), |mut three| {
            three.sort_unstable();
            format!("{} = 15", crate::words::joined(three, " + "))
        })
    }
}

impl Coach for Cards {
    fn nudge(&self) -> String {
        "List all the threes that total 15. Which card is in the most? Could you lay the cards out so that each three is a line?".into()
    }

    fn reason(&self, deal: &Deal) -> Reason {
        let completing = |player: Player| -> Vec<u64> {
            let completes = |&card: &u64| {
                Deal::threes().any(|three| {
                    three.contains(&card)
                        && three.iter().all(|&other| other == card || deal.holder(other) == Some(player))
                })
            };
            deal.cards_of(None).filter(completes).collect()
        };
        let (claim, here) = match (&completing(deal.mover())[..], &completing(deal.mover().other())[..]) {
            ([card, ..], _) => (Some(Outcome::Win), format!("The {card} completes your line.")),
            (_, [one, other, ..]) => (Some(Outcome::Loss), format!("You cannot block both the {one} and the {other}.")),
            (_, [card]) => (None, format!("You must block with the {card}.")),
            _ => (None, "Try to threaten two lines at once.".into()),
        };
        Reason {
            claim,
            words: format!(
                "In a magic square, the threes that total 15 are exactly the lines. So this is noughts and crosses! {here}"
            ),
        }
    }

    fn fresh(&self, _: &mut fastrand::Rng) -> String {
        String::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_magic_square_holds_every_three_that_totals_15() {
        let sets = (0u16..512).filter(|set| set.count_ones() == 3);
        let total = |set: &u16| (1..=9).filter(|card| set >> (card - 1) & 1 == 1).sum::<u16>();
        let mut lines: Vec<u16> = Deal::threes().map(|three| three.iter().map(|card| 1 << (card - 1)).sum()).collect();
        lines.sort_unstable();
        assert_eq!(lines, sets.filter(|set| total(set) == 15).collect::<Vec<_>>());
    }
}
