//! Keeps the page in the store, and the help that is taken on it.

use crate::levels::Level;
use crate::play::Match;
use crate::play::work::{Edition, Note};
use crate::store::{SavedGame, WorkChange};
use crate::ui::context::Context;
use crate::ui::time::{Time, Wake};

/// What is typed is on the disk within this time, in case the computer is switched off.
const LONGEST_UNSAVED: Time = Time::from_secs(5);

pub struct Autosave {
    /// As it was opened or last saved, with no date. A page that is only read must not undo another copy's writing.
    saved: Note,
    due: Option<Time>,
}

impl Autosave {
    pub fn of(saved: Note) -> Autosave {
        Autosave { saved, due: None }
    }

    pub fn save(&mut self, note: Note, level: &Level, cx: &mut Context) {
        self.due = None;
        if let Some(id) = level.id.as_deref().filter(|_| note != self.saved) {
            let stamped = Note { day: Some(cx.today), rules: Some(Edition::of_rules(level)), ..note.clone() };
            cx.store.add_work(id, WorkChange::Note(stamped));
            self.saved = note;
        }
    }

    /// Saves what has waited long enough.
    pub fn tick(&mut self, note: Note, level: &Level, cx: &mut Context) {
        if note == self.saved || cx.now >= *self.due.get_or_insert(cx.now + LONGEST_UNSAVED) {
            self.save(note, level, cx);
        }
    }

    pub fn wake(&self) -> Wake {
        self.due.map_or(Wake::Never, Wake::At)
    }
}

fn saved_match(cx: &Context) -> Option<Match> {
    cx.store.game()?.resume(&cx.library)
}

/// Whether a counterexample would cost a star of the game last played, or of the saved one.
pub fn is_a_star_at_stake(level: &Level, cx: &Context) -> bool {
    cx.latest.iter().chain(&saved_match(cx)).any(|game| game.would_pay_for_a_counterexample(level, &cx.library))
}

/// It is saved at once, so that quitting does not wash it off.
pub fn count_a_counterexample(level: &Level, cx: &mut Context) {
    level.id.iter().for_each(|id| cx.store.add_work(id, WorkChange::Hints(1)));
    if let Some(game) = &mut cx.latest {
        game.count_a_counterexample(level, &cx.library);
    }
    if let Some(mut game) = saved_match(cx)
        && game.count_a_counterexample(level, &cx.library)
    {
        let waiting = cx.store.game().and_then(|saved| saved.waiting.clone());
        cx.store.save_game(SavedGame { waiting, ..SavedGame::of(&game) });
    }
}
