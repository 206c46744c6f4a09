use crate::engine::{Outcome, Pick, Player, Rules, Searched, Solvable, notation};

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

    pub fn free_cards(&self) -> u64 {
        self.cards_of(None).count() as u64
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    NoSuchCard,
    Taken(u64),
}

impl Rules for Cards {
    type Position = Deal;
    type Move = u64;
    type Illegal = Illegal;

    fn start(&self) -> Deal {
        Deal::default()
    }

    fn lanes(&self, deal: &Deal) -> Vec<u64> {
        vec![if deal.winning_three().is_some() { 0 } else { deal.free_cards() }]
    }

    fn move_at(&self, deal: &Deal, pick: Pick) -> u64 {
        deal.cards_of(None).nth(pick.step as usize).expect("the lane counts the free cards")
    }

    fn parse(&self, _: &Deal, text: &str) -> Result<u64, Illegal> {
        notation::number(text).ok_or(Illegal::Unreadable)
    }

    fn play(&self, deal: &Deal, &card: &u64) -> Result<Deal, Illegal> {
        if !(1..=9).contains(&card) {
            return Err(Illegal::NoSuchCard);
        }
        if deal.holder(card).is_some() {
            return Err(Illegal::Taken(card));
        }
        let mut next = *deal;
        next.0[card as usize - 1] = Some(deal.mover());
        Ok(next)
    }

    fn ending(&self, deal: &Deal) -> Option<Outcome> {
        deal.winning_three().map(|_| Outcome::Loss).or((deal.free_cards() == 0).then_some(Outcome::Draw))
    }
}

impl Solvable for Cards {
    type Theory = Searched<Cards>;

    fn most_positions(&self) -> Option<u64> {
        Some(5478)
    }

    fn measure(&self, deal: &Deal) -> Option<u64> {
        Some(deal.free_cards())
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
