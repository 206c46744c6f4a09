use crate::engine::Theory;

/// How far ahead the computer looks, and how it guesses beyond that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    #[default]
    Medium,
    Hard,
    Perfect,
}

impl Skill {
    pub const ALL: [Skill; 4] = [Skill::Easy, Skill::Medium, Skill::Hard, Skill::Perfect];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "perfect"][self as usize]
    }

    /// How often, beyond its sight, it goes by whether an odd or an even amount should be left.
    pub(super) fn trust_in_parity(self) -> f64 {
        match self {
            Skill::Easy => 0.0,
            Skill::Medium => 0.4,
            Skill::Hard | Skill::Perfect => 0.8,
        }
    }

    /// The most that may be left for this skill to play by the theory.
    ///
    /// The middle skills see one and two thirds of the way back from the endgame. In a long game that is capped, so
    /// that knowing the endgame is still enough to beat them.
    pub(super) fn sight<G: Theory + ?Sized>(self, game: &G) -> u64 {
        let end = game.endgame();
        let before_end = game.left(&game.start()).saturating_sub(end);
        match self {
            Skill::Easy => end,
            Skill::Medium => end + (before_end / 3).min(3 * end),
            Skill::Hard => end + (before_end - before_end.div_ceil(3)).min(9 * end),
            Skill::Perfect => u64::MAX,
        }
    }
}
