//! What screens share.

use std::cell::RefCell;
use std::path::PathBuf;

use fastrand::Rng;
use ratatui::layout::Rect;

use super::look::Look;
use super::time::{Animation, Time};
use super::worker::Worker;
use crate::draw::Canvas;
use crate::levels::{Level, Library};
use crate::play::riddles::Day;
use crate::play::work::Note;
use crate::play::{Match, PlayerName, Seats};
use crate::store::{Home, Motion, PlayerNumber, Preferences, SavedGame, Store, export};
use crate::term::Abilities;

pub struct Context {
    pub(super) now: Time,
    /// The local date.
    pub(super) today: Day,
    /// The window, less the footer.
    pub(super) area: Rect,
    pub(super) rng: Rng,
    pub(super) store: Store,
    /// Where the players are kept. It is the store's, if that is anyone's.
    pub(super) home: Option<Home>,
    /// False while it has yet to be said who is playing. The store then keeps nothing.
    pub(super) has_player: bool,
    pub(super) preferences: Preferences,
    pub(super) abilities: Abilities,
    pub(super) canvas: RefCell<Canvas>,
    pub(super) library: Library,
    pub(super) worker: Worker,
    /// Where a PDF or a hand-in may go, in order.
    pub(super) export_folders: Vec<PathBuf>,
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
    pub fn new(mut store: Store, preferences: Preferences, mut library: Library, rng: Rng) -> Context {
        library.open_shipped_courses();
        store.recognise_for_play(&mut library);
        Context {
            now: Time::ZERO,
            today: Day::default(),
            area: Rect::ZERO,
            rng,
            preferences,
            abilities: Abilities::default(),
            canvas: RefCell::default(),
            worker: Worker::default(),
            seats: store.seats(),
            home: store.home().cloned(),
            has_player: true,
            export_folders: export::folders(),
            latest: store.game().and_then(|saved| saved.resume(&library)),
            has_played: false,
            workshop_depth: None,
            is_veiled: false,
            store,
            library,
        }
    }

    /// For a home with several players. The arcade then begins by asking who is playing.
    pub fn before_asking(home: Home, preferences: Preferences, library: Library, rng: Rng) -> Context {
        Context { home: Some(home), has_player: false, ..Context::new(Store::default(), preferences, library, rng) }
    }

    pub(super) fn player_number(&self) -> Option<PlayerNumber> {
        self.has_player.then(|| self.home.as_ref().map_or(PlayerNumber::FIRST, Home::player))
    }

    /// Puts away all that is one player's, and takes out another's or nobody's. Says if anything could not be saved.
    pub(super) fn turn_to(&mut self, player: Option<PlayerNumber>) -> Option<String> {
        let unsaved = self.store.close().map(|why| format!("{}: {why}", self.store.player()));
        let theirs = self.home.as_ref().zip(player).map(|(home, player)| home.of(player));
        self.store = theirs.clone().map_or_else(Store::default, |home| Store::open(Some(home)));
        self.store.recognise_for_play(&mut self.library);
        (self.has_player, self.home) = (theirs.is_some(), theirs.or(self.home.take()));
        (self.seats, self.has_played) = (self.store.seats(), false);
        self.latest = self.store.game().and_then(|saved| saved.resume(&self.library));
        unsaved
    }

    pub(super) fn rename_player(&mut self, name: PlayerName) -> Result<(), String> {
        self.store.rename_player(name).map(|()| self.seats.seat_host(&self.store.player()))
    }

    /// The round at which a series was left.
    pub(super) fn saved_series(&self) -> Option<&SavedGame> {
        self.store.game()?.series_round()
    }

    /// Whether the game last played is a single one, and unfinished.
    pub(super) fn can_continue(&self) -> bool {
        self.latest.as_ref().is_some_and(|game| !game.is_over() && game.series.is_none())
    }

    /// None while the level's page of the notebook is blank.
    pub(super) fn note_on(&self, level: &Level) -> Option<&Note> {
        Some(&self.store.work_at(level.id.as_ref()?)?.note).filter(|note| !note.is_blank())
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
