//! Deals each copy its positions. A copy's depend only on the copies before it.

use rustc_hash::FxHashSet;

use super::dilemma::Dilemma;
use crate::play::riddles::Dice;

/// The positions on a sheet.
const HAND: usize = 3;
/// The first tries at a new hand take the positions that have been dealt least, and the others take any.
const EVEN_TRIES: usize = 4;
const TRIES: usize = 400;

pub struct Dealer<'a> {
    /// Each position, and how often it has been dealt.
    deck: Vec<(&'a Dilemma, u32)>,
    /// For each outcome that there is, its places in the deck.
    suits: Vec<Vec<usize>>,
    dealt: FxHashSet<Vec<usize>>,
    dice: Dice,
}

impl<'a> Dealer<'a> {
    pub fn new(by_outcome: &'a [Vec<Dilemma>], dice: Dice) -> Dealer<'a> {
        let (mut deck, mut suits) = (Vec::new(), Vec::new());
        for alike in by_outcome.iter().filter(|alike| !alike.is_empty()) {
            suits.push((deck.len()..deck.len() + alike.len()).collect());
            deck.extend(alike.iter().map(|dilemma| (dilemma, 0)));
        }
        Dealer { deck, suits, dealt: FxHashSet::default(), dice }
    }

    /// How many of the hands so far are different.
    pub fn variety(&self) -> usize {
        self.dealt.len()
    }

    /// With two different answers if there are two, and in no order.
    fn draw(&mut self, is_even: bool) -> Vec<usize> {
        let (mut suits, mut hand) = (self.suits.clone(), Vec::new());
        let mut last = None;
        while hand.len() < HAND {
            let must_differ = hand.len() == 1 && suits.len() > 1;
            let is_open = |suit: &usize| !(suits[*suit].is_empty() || must_differ && last == Some(*suit));
            let Some(&suit) = self.dice.choose(&(0..suits.len()).filter(is_open).collect::<Vec<_>>()) else { break };
            let rank = |place: &usize| (if is_even { self.deck[*place].1 } else { 0 }, self.dice.roll());
            let Some(place) = suits[suit].iter().copied().min_by_key(rank) else { break };
            suits[suit].retain(|other| *other != place);
            hand.push(place);
            last = Some(suit);
        }
        hand.sort_unstable();
        hand
    }

    /// The next copy's: a new hand, unless none can be found.
    pub fn deal(&mut self) -> Vec<&'a Dilemma> {
        let mut hand = Vec::new();
        for attempt in 0..TRIES {
            hand = self.draw(attempt < EVEN_TRIES);
            if self.dealt.insert(hand.clone()) {
                break;
            }
        }
        hand.iter().for_each(|&place| self.deck[place].1 += 1);
        self.dice.shuffle(&mut hand, usize::to_string);
        hand.into_iter().map(|place| self.deck[place].0).collect()
    }
}
