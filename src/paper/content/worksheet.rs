//! What every copy of a level's sheet has in common. It holds no answer in words.

use super::dealer::Dealer;
use super::paper_map::PaperMap;
use super::pool::Pool;
use crate::engine::{Progress, Unsolved};
use crate::levels::Level;
use crate::play::Playthrough;
use crate::play::riddles::Dice;

pub struct Worksheet {
    /// With any random start drawn. It is solved only if that takes no more than a moment.
    pub start: Playthrough,
    pub rules: String,
    pub map: Option<PaperMap>,
    pool: Pool,
    /// What the order of the positions comes from.
    shuffle: u64,
}

impl Worksheet {
    /// Fails for a game that cannot be played, such as one that need not end.
    pub fn of(level: &Level, seed: u64) -> Result<Worksheet, Unsolved> {
        let mut dice = Dice::named(&format!("{seed} {}", level.spec.essentials()));
        let mut draw = |range: std::ops::Range<u8>| dice.within(range.start.into()..=u64::from(range.end) - 1) as u8;
        let (spec, _) = level.spec.draw_by(&mut draw).expect("a level's keys were checked when it was made");
        let mut start = Playthrough::begin_at(level.clone(), spec);
        match start.game.solve(&Progress::brief()) {
            Err(why) if !why.is_in_doubt() => return Err(why),
            result => start.solved = result.ok(),
        }
        let map = PaperMap::of(&start);
        let positions = map.as_ref().filter(|map| map.vary.is_none()).map(|map| &map.region);
        let pool = Pool::of(&start, positions, &mut dice);
        let rules = level.words.instructions.clone().unwrap_or_else(|| start.game.rules.rule_on_paper());
        Ok(Worksheet { start, rules, map, pool, shuffle: dice.roll() })
    }

    pub fn dealer(&self) -> Dealer<'_> {
        Dealer::new(&self.pool.by_outcome, Dice::seeded(self.shuffle))
    }

    /// Whether "a draw" is among the answers to choose from.
    pub fn has_draws(&self) -> bool {
        self.pool.has_draws
    }

    /// What the child's rule is to be about, as the start of its sentence.
    pub fn rule_prompt(&self) -> &'static str {
        self.map.as_ref().map_or("My rule for playing well:", PaperMap::rule_prompt)
    }
}
