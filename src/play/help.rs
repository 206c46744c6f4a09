//! What a player may be shown, and what counts as help. Nothing else decides either.

use super::denied::Denied;
use super::r#match::{Match, Purpose};
use super::series_record::Aid;
use super::stars::Stars;
use crate::engine::Skill;
use crate::levels::{Level, Library};

/// Anything that tells a player who wins, or how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// A rung of the ladder, from 1.
    Hint(u8),
    /// In a review: who could win after each move, and which moves were slips.
    Verdicts,
    /// In a review: that the loser's seat could not have won. It is never shown unasked.
    LostFromTheStart,
    /// A game against the perfect computer, from a place on the map.
    PlayOut,
    /// Being told that a map or a rule is right.
    Confirmation,
    /// Being shown where a map or a rule is wrong. The notebook's bare mark, that a rule holds or not, is no help.
    Correction,
    /// The computer's attack on a rule.
    Robot,
    SolversMap,
    Plot,
    Explorer,
    /// Circles from another game, in which they could have been checked.
    EarlierCircles,
    /// Those, where a check did put them right.
    CorrectedCircles,
}

impl Help {
    /// The least `hints` of a level that allows it.
    fn needs(self) -> u8 {
        match self {
            Help::Hint(rung) => rung,
            Help::Verdicts | Help::LostFromTheStart => 1,
            // The computer's replies are winning moves, as on the third rung.
            Help::PlayOut => 3,
            // Asked for again and again, even a yes or a no spells out the whole pattern.
            Help::Confirmation | Help::Correction | Help::Robot => Level::ALL_HINTS,
            Help::SolversMap | Help::Plot | Help::Explorer => Level::ALL_HINTS,
            Help::EarlierCircles | Help::CorrectedCircles => Level::ALL_HINTS,
        }
    }

    /// Whether it shows players only what they found for themselves.
    fn is_own_work(self) -> bool {
        matches!(self, Help::Confirmation | Help::EarlierCircles)
    }

    /// Whether a teacher is told of it. Looking back at a finished game is not held against anyone.
    fn is_counted(self) -> bool {
        !self.is_own_work() && !matches!(self, Help::Verdicts | Help::LostFromTheStart)
    }

    /// How it is listed in the result of a series.
    fn aid(self) -> Option<Aid> {
        match self {
            Help::Hint(_) | Help::Verdicts | Help::LostFromTheStart => Some(Aid::Hint),
            Help::Explorer => Some(Aid::Explorer),
            Help::EarlierCircles => None,
            Help::PlayOut | Help::Confirmation | Help::Correction | Help::Robot => Some(Aid::Map),
            Help::SolversMap | Help::Plot | Help::CorrectedCircles => Some(Aid::Map),
        }
    }

    /// Outside any game, as in the notebook.
    pub fn is_allowed_in(self, level: &Level) -> bool {
        self.needs() <= level.hints
    }

    fn refusal(self, cap: u8) -> Denied {
        Denied::Withheld(match self {
            Help::Hint(_) if cap == 0 => return Denied::NoHints,
            Help::Hint(_) => return Denied::HintsStopAt(cap),
            Help::Verdicts | Help::LostFromTheStart => "Seeing who could win",
            Help::PlayOut => "Playing it out",
            Help::Confirmation | Help::Correction => "Checking",
            Help::Robot => "The robot",
            Help::SolversMap => "The solver's map",
            Help::Plot => "The plot",
            Help::Explorer => "The explorer",
            Help::EarlierCircles | Help::CorrectedCircles => "An earlier map",
        })
    }
}

impl Match {
    /// The highest rung of the ladder. A round for the third star has none, whatever its level says.
    pub fn hint_cap(&self) -> u8 {
        if self.trial().is_some() { 0 } else { self.level().hints }
    }

    /// Asking costs nothing.
    pub fn allows(&self, help: Help) -> Result<(), Denied> {
        if help.needs() <= self.hint_cap() { Ok(()) } else { Err(help.refusal(self.hint_cap())) }
    }

    /// For help that is about to be shown. After the end it costs nothing.
    pub fn take_help(&mut self, help: Help) -> Result<(), Denied> {
        self.allows(help).map(|()| self.count_help(help))
    }

    fn count_help(&mut self, help: Help) {
        help.aid().into_iter().for_each(|aid| self.note_aid(aid));
        self.hints_taken = self.hints_taken.saturating_add(help.is_counted().into());
        self.is_aided |= !help.is_own_work() && !self.is_over();
    }

    /// Whether the notebook may test a rule over this game. A run at the third star lasts between its rounds too.
    pub fn allows_a_rule_test(&self) -> bool {
        let has_run_ended = self.is_over() && (!self.is_flawless() || self.stars() == Stars::Three);
        self.trial().is_none() || has_run_ended
    }

    fn is_unfinished_at(&self, level: &Level, library: &Library) -> bool {
        !self.is_over() && level.id.is_some() && self.starred_level(library) == level.id
    }

    /// Whether a counterexample in this level's notebook would give up a star of this game.
    pub fn would_pay_for_a_counterexample(&self, level: &Level, library: &Library) -> bool {
        self.is_unfinished_at(level, library) && self.would_cost_a_star(Help::Correction)
    }

    /// A counterexample in a level's notebook helps any unfinished game of that level, even a round for the third
    /// star that waits in the menu. Returns whether this is one.
    pub fn count_a_counterexample(&mut self, level: &Level, library: &Library) -> bool {
        let is_helped = self.is_unfinished_at(level, library);
        if is_helped {
            self.count_help(Help::Correction);
        }
        is_helped
    }

    /// Whether taking this would give up a star that can still be won. Such help is shown only if it is asked for.
    pub fn would_cost_a_star(&self, help: Help) -> bool {
        let faces_perfect = self.seats.vs_computer && self.seats.skill == Skill::Perfect;
        let is_at_stake = faces_perfect && self.purpose != Purpose::FromMap && !self.is_aided && !self.is_over();
        is_at_stake && !help.is_own_work()
    }
}
