//! Plays a child's games through again, and says what they earned.

use std::sync::Arc;

use super::stage::{Stage, Stages};
use crate::catalog::Solved;
use crate::engine::{Player, Progress};
use crate::levels::Level;
use crate::params::Value;
use crate::play::r#match::Match;
use crate::play::prospects::Prospects;
use crate::play::stars::Stars;
use crate::play::work::{GameLog, GameResult};

/// Hours of play, at a move a second.
const MOST_MOVES: usize = 20_000;

/// A round may repeat a size only where fewer than one in this many of the sizes to be had are new.
const SCARCE: usize = 4;

/// Why a game earns nothing. It displays to follow "a game that".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("was not played by the level's rules")]
    OtherRules,
    #[error("has a move that cannot be played")]
    IllegalMove,
    #[error("stops before the end")]
    Unfinished,
    #[error("is too large to check")]
    TooLarge,
    #[error("does not end as the file says")]
    OtherResult,
    #[error("was not played by the perfect computer, as the file says")]
    ImperfectComputer,
    #[error("claims more stars than it earned")]
    Overclaimed,
    #[error("is not part of a whole run at fresh sizes")]
    BrokenRun,
}

impl Foul {
    /// Whether the game was really played, and ended as it says.
    pub fn is_only_of_stars(self) -> bool {
        matches!(self, Foul::ImperfectComputer | Foul::Overclaimed | Foul::BrokenRun)
    }
}

/// A game that is legal to its end, and ends as it says.
pub struct Replayed {
    pub stage: Arc<Stage>,
    pub game: Match,
}

/// For one level. It may be shared between threads.
pub struct Referee {
    stages: Stages,
}

impl Referee {
    pub fn of(level: &Level) -> Referee {
        Referee { stages: Stages::of(level) }
    }

    /// Solves nothing but the level itself, and that only to check a jump to near its end.
    pub fn replay(&self, log: &GameLog, progress: &Progress) -> Result<Replayed, Foul> {
        if log.moves.split_whitespace().nth(MOST_MOVES).is_some() {
            return Err(Foul::TooLarge);
        }
        let stage = self.stages.with(&log.keys).ok_or(Foul::OtherRules)?;
        if log.round.is_some() && !self.stages.is_a_fresh_size(&stage.start.spec) {
            return Err(Foul::OtherRules);
        }
        let may_have_jumped = log.round.is_none() && !stage.is_the_levels;
        let whole =
            may_have_jumped.then(|| self.whole_game_for(&stage, progress).ok_or(Foul::OtherRules)).transpose()?;
        let mut game = log.replay_from(stage.start.clone()).ok_or(Foul::IllegalMove)?;
        game.is_aided |= log.hints > 0;
        // After an undo, the moves that led to the jump are gone.
        if whole.is_some_and(|whole| !game.is_aided && !leads_to_its_jump(&game, &whole)) {
            return Err(Foul::OtherRules);
        }
        match GameResult::of(&game) {
            None => Err(Foul::Unfinished),
            Some(result) if result != log.result => Err(Foul::OtherResult),
            Some(_) => Ok(Replayed { stage, game }),
        }
    }

    /// The level's own game, if it is a long one and this stage differs only in the key that a jump changes.
    fn whole_game_for(&self, short: &Stage, progress: &Progress) -> Option<Solved> {
        let whole = self.stages.with(&[])?;
        let (spec, solved) = (&whole.start.spec, whole.solved(progress)?);
        let changes = solved.shortcut(whole.start.now())?;
        let mut shortened = spec.clone();
        for (name, _) in changes.iter().filter(|_| short.start.spec.entry.name == spec.entry.name) {
            shortened.values.set(name, short.start.spec.values.get(name).clone());
        }
        (shortened == short.start.spec).then(|| solved.clone())
    }

    /// What each of the games that were kept for their stars has earned. A run's stars go to its last round.
    pub fn judge(&self, starred: &[GameLog], progress: &Progress) -> Vec<Result<Stars, Foul>> {
        let mut run: Vec<Arc<Stage>> = Vec::new();
        let mut judge = |log: &GameLog| {
            let so_far = std::mem::take(&mut run);
            let Replayed { stage, game } = self.replay(log, progress)?;
            if game.is_flawless() {
                check_the_computer(&game, stage.solved(progress).ok_or(Foul::TooLarge)?)?;
            }
            if let Some(round) = log.round {
                let so_far = if round == 0 { Vec::new() } else { so_far };
                if usize::from(round) != so_far.len() || !game.is_flawless() || is_a_needless_repeat(&stage, &so_far) {
                    return Err(Foul::BrokenRun);
                }
                run = so_far;
                run.push(stage);
            }
            if log.stars > game.stars().count() { Err(Foul::Overclaimed) } else { Ok(game.stars()) }
        };
        starred.iter().map(&mut judge).collect()
    }
}

/// Whether the same moves in the whole game come to a place from which the jump gives this one.
fn leads_to_its_jump(short: &Match, whole: &Solved) -> bool {
    let (short, mut at) = (&short.playthrough, whole.start());
    for step in short.history.steps() {
        // While a jump is on offer the end is far off, and every move can be made.
        if whole.shortcut(&at).is_none() {
            break;
        }
        let Some(pick) = short.game.rules.pick_of(&step.before, &step.mv) else { break };
        let Ok(after) = whole.play(&at, &whole.move_at(&at, pick)) else { break };
        let is_as_played = |(name, value): (&str, &Value)| short.spec.values.get(name) == value;
        if whole.shortcut(&after).is_some_and(|changes| changes.iter().all(is_as_played)) {
            return true;
        }
        at = after;
    }
    false
}

fn check_the_computer(game: &Match, solved: &Solved) -> Result<(), Foul> {
    let prospects = Prospects::of(&game.playthrough, solved);
    let mut turns = (0..prospects.0.len()).filter(|&turn| game.seats.is_computer(Player::after(turn)));
    if turns.any(|turn| prospects.is_slip(turn)) { Err(Foul::ImperfectComputer) } else { Ok(()) }
}

/// A game with few sizes, or only one, must use them again.
fn is_a_needless_repeat(stage: &Stage, earlier: &[Arc<Stage>]) -> bool {
    let Some(last) = earlier.last().filter(|_| earlier.iter().any(|won| won.start.spec == stage.start.spec)) else {
        return false;
    };
    let seen: Vec<String> = earlier.iter().map(|won| won.start.spec.to_string()).collect();
    SCARCE * last.next_sizes().iter().filter(|size| !seen.contains(size)).count() >= last.next_sizes().len()
}
