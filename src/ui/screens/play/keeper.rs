//! Keeps a match, and the stars that it earns, in the store.

use crate::play::work::GameLog;
use crate::play::{Match, Purpose, Reward, Stars};
use crate::store::{SavedGame, WorkChange};
use crate::ui::context::Context;

pub struct Keeper {
    /// Whether the saved game is this one.
    is_saved: bool,
    /// How many of its hints have been added to the player's work.
    hints_counted: u32,
    log_id: u32,
    /// Whether the notebook is open over the game.
    is_lent: bool,
}

impl Keeper {
    pub fn of(game: &Match, cx: &Context) -> Keeper {
        let is_saved = cx.store.game() == Some(&saved_form(game, cx));
        // Not from the context's numbers, which a seed makes the same in every run.
        Keeper { is_saved, hints_counted: game.hints_taken, log_id: fastrand::u32(..), is_lent: false }
    }

    /// The notebook counts any help against the game last played, which is this one.
    pub fn lend(&mut self, game: &Match, cx: &mut Context) {
        self.keep(game, cx);
        self.is_lent = true;
    }

    /// Whether the notebook has just been closed. The game then has the help that was taken there.
    pub fn take_back(&mut self, game: &mut Match, cx: &Context) -> bool {
        let was_lent = std::mem::take(&mut self.is_lent);
        if let Some(latest) = cx.latest.as_ref().filter(|_| was_lent) {
            (*game, self.hints_counted) = (latest.clone(), latest.hints_taken);
        }
        was_lent
    }

    /// After any change, help included, so that quitting does not wash it off. A game that has only been opened does
    /// not replace the saved one, but a round of a series is kept from before its first move until after its last.
    pub fn keep(&mut self, game: &Match, cx: &mut Context) {
        let new_hints = game.hints_taken.saturating_sub(std::mem::replace(&mut self.hints_counted, game.hints_taken));
        if new_hints > 0
            && let Some(id) = game.starred_level(&cx.library)
        {
            cx.store.add_work(&id, WorkChange::Hints(new_hints));
        }
        if matches!(game.purpose, Purpose::FromMap | Purpose::Practice) {
            return;
        }
        (cx.latest, cx.has_played) = (Some(game.clone()), true);
        if game.series.is_some() {
            cx.store.save_game(SavedGame::of(game));
        } else if game.is_over() {
            if std::mem::take(&mut self.is_saved) {
                match cx.store.game().and_then(SavedGame::series_round).cloned() {
                    Some(round) => cx.store.save_game(round),
                    None => cx.store.forget_game(),
                }
            }
        } else if self.is_saved || game.has_begun() {
            self.is_saved = true;
            let saved = saved_form(game, cx);
            cx.store.save_game(saved);
        }
    }

    /// Adds a game that has just ended to the player's work.
    pub fn log(&self, game: &Match, cx: &mut Context) -> Option<()> {
        let id = game.starred_level(&cx.library).filter(|_| game.purpose != Purpose::FromMap)?;
        let log = GameLog::of(game, &cx.library.levels[cx.library.place_of(&id)?], self.log_id, cx.today)?;
        cx.store.add_work(&id, WorkChange::Game(log));
        Some(())
    }
}

/// A single game, with any series that waits for it to end.
fn saved_form(game: &Match, cx: &Context) -> SavedGame {
    SavedGame {
        waiting: cx.store.game().and_then(SavedGame::series_round).cloned().map(Box::new),
        ..SavedGame::of(game)
    }
}

fn stars_held(game: &Match, cx: &Context) -> Stars {
    cx.store.record().stars_of(game.starred_level(&cx.library).as_deref())
}

/// Returns the stars if they are more than were held.
pub fn award_stars(game: &Match, cx: &mut Context) -> Option<Stars> {
    let stars = Some(game.stars()).filter(|&stars| stars > stars_held(game, cx))?;
    let id = game.starred_level(&cx.library)?;
    cx.store.update(|record| record.award(&id, stars));
    Some(stars)
}

/// The disguise that the stars of this game's level earn, and that those of the other levels would not.
pub fn reward(game: &Match, cx: &Context) -> Option<Reward> {
    let place = cx.library.place_of(&game.starred_level(&cx.library)?)?;
    Reward::earned_by(place, &cx.library, |level| cx.store.record().stars_of(level.id.as_deref()))
}
