//! What screens share.

use std::cell::RefCell;
use std::path::PathBuf;

use fastrand::Rng;
use ratatui::layout::Rect;

use super::look::Look;
use super::time::{Animation, Time};
use super::worker::Worker;
use crate::draw::Canvas;
use crate::levels::Library;
use crate::play::riddles::Day;
use crate::play::{Match, Seats};
use crate::store::{Motion, Players, Preferences, SavedGame, Store, export};
use crate::term::Abilities;

pub struct Context {
    pub(super) now: Time,
    /// The local date.
    pub(super) today: Day,
    /// The window, less the footer.
    pub(super) area: Rect,
    pub(super) rng: Rng,
    pub(super) store: Store,
    pub(super) preferences: Preferences,
    pub(super) abilities: Abilities,
    pub(super) canvas: RefCell<Canvas>,
    pub(super) library: Library,
    pub(super) worker: Worker,
    /// Where a PDF may go, in order.
    pub(super) print_folders: Vec<PathBuf>,
    /// The last set-up, offered again.
    pub(super) seats: Seats,
    /// The game last played, finished or not.
    pub(super) latest: Option<Match>,
    /// Whether that was in this run of the program, and not an earlier one.
    pub(super) has_played: bool,
    /// While the workshop is open: how many screens there are, up to and with it.
    pub(super) workshop_depth: Option<usize>,
    /// Whether the help page is open.
    pub(super) is_veiled: bool,
}

impl Context {
    pub fn new(mut store: Store, preferences: Preferences, library: Library, rng: Rng) -> Context {
        store.recognise(&library);
        Context {
            now: Time::ZERO,
            today: Day::default(),
            area: Rect::ZERO,
            rng,
            preferences,
            abilities: Abilities::default(),
            canvas: RefCell::default(),
            worker: Worker::default(),
            print_folders: export::folders(None),
            seats: store.record().players.as_ref().map(Players::seats).unwrap_or_default(),
            latest: store.game().and_then(|saved| saved.resume(&library)),
            has_played: false,
            workshop_depth: None,
            is_veiled: false,
            store,
            library,
        }
    }

    /// The round at which a series was left.
    pub(super) fn saved_series(&self) -> Option<&SavedGame> {
        self.store.game()?.series_round()
    }

    /// Whether the game last played is a single one, and unfinished.
    pub(super) fn can_continue(&self) -> bool {
        self.latest.as_ref().is_some_and(|game| !game.is_over() && game.series.is_none())
    }

    pub(super) fn look(&self) -> Look<'_> {
        Look { is_veiled: self.is_veiled, ..Look::new(&self.preferences, self.abilities, &self.canvas) }
    }

    /// How long something takes that takes this long with full motion.
    pub(super) fn paced(&self, full: Time) -> Time {
        match self.preferences.motion {
            Motion::Full => full,
            Motion::Fast => full * 9 / 20,
            Motion::Off => Time::ZERO,
        }
    }

    /// An animation that starts now, and takes this long with full motion.
    pub(super) fn animate(&self, full: Time) -> Animation {
        Animation { start: self.now, end: self.now + self.paced(full) }
    }
}
