//! The learner builds the pairs greedily: the least number not yet used, and then that plus n.

use crate::play::pairs::Pair;

#[derive(Default)]
pub struct PairBuilder {
    /// The numbers crossed off, in order: each smaller pile, and then its partner.
    used: Vec<u64>,
}

impl PairBuilder {
    /// How many pairs are built.
    pub const PAIRS: u64 = 7;
    /// The largest number in them.
    pub const NUMBERS: u64 = 18;

    /// Which pair is being built.
    pub fn n(&self) -> u64 {
        self.used.len() as u64 / 2 + 1
    }

    pub fn is_done(&self) -> bool {
        self.n() > PairBuilder::PAIRS
    }

    pub fn has_used(&self, number: u64) -> bool {
        self.used.contains(&number)
    }

    /// The smaller pile that still waits for its partner.
    pub fn waiting(&self) -> Option<u64> {
        self.used.last().copied().filter(|_| self.used.len() % 2 == 1)
    }

    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.used.chunks_exact(2).map(|pair| (pair[0], pair[1]))
    }

    /// A wrong number is told why.
    pub fn cross_off(&mut self, number: u64) -> Result<(), String> {
        match (self.waiting(), self.n()) {
            (None, _) if self.has_used(number) => Err(format!("{number} has been used.")),
            (None, _) if !(1..number).all(|smaller| self.has_used(smaller)) => {
                Err(format!("A smaller number than {number} is still free."))
            }
            (Some(smaller), n) if number != smaller + n => Err(format!("{smaller} + {n} is not {number}.")),
            _ => {
                self.used.push(number);
                Ok(())
            }
        }
    }

    pub fn instruction(&self) -> String {
        match (self.waiting(), self.n()) {
            (None, 1) => {
                "0,0 is a P-position: the mover has lost. To find the next, pick the smallest number not yet used."
                    .into()
            }
            (None, _) => {
                "Pick the smallest number not yet used. A used one would put two P-positions in one row.".into()
            }
            (Some(smaller), n) => {
                format!("Now add {n} to {smaller}. Every smaller difference already has its pair, on its own diagonal.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maths::golden;

    #[test]
    fn only_the_true_pairs_can_be_built() {
        let mut builder = PairBuilder::default();
        while !builder.is_done() {
            let accepts = |number: &u64| PairBuilder { used: builder.used.clone() }.cross_off(*number).is_ok();
            let [only] = (1..=PairBuilder::NUMBERS).filter(accepts).collect::<Vec<_>>()[..] else {
                panic!("{:?}", builder.used)
            };
            builder.cross_off(only).unwrap();
        }
        assert!(builder.pairs().eq((1..=PairBuilder::PAIRS).map(golden::pair)));
    }
}
