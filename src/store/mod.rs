//! What is kept on the user's disk. No trouble here ever stops a game.

mod backlog;
pub mod config;
mod config_edit;
mod disk;
mod drafts;
pub mod export;
mod file;
pub mod hand_in;
mod home;
mod inbox;
mod leftovers;
mod lineage;
mod lock;
mod player_folder;
mod player_list;
mod preferences;
mod record;
mod roster;
mod saved_game;
mod saver;
#[cfg(test)]
mod tests;
mod trouble;
mod units;
mod work;

use std::path::PathBuf;

use backlog::{Backlog, GameChange};
use drafts::Drafts;
use file::{Content, Format, JsonFile};
pub use home::{CONFIG_FILE, Home, PlayerNumber};
pub use inbox::Inbox;
use lock::Lock;
pub use player_list::{NotChanged, PlayerEntry, PlayerList};
pub use preferences::{Motion, Preference, Preferences, ThemeName};
use record::RecordChanges;
pub use record::{Players, Record};
use saved_game::GameFile;
pub use saved_game::SavedGame;
use saver::Saver;
use trouble::Trouble;
pub use work::WorkChange;
use work::WorkFile;

use crate::levels::{Course, Level, Library};
use crate::play::work::{HandIn, LevelWork, Origin};
use crate::play::workshop::SavedAs;
use crate::play::{Headway, Marks, Milestone, PlayerName, Seats};

/// The default keeps everything in memory.
#[derive(Default)]
pub struct Store {
    record: Record,
    work: WorkFile,
    game: Option<SavedGame>,
    /// Read when the workshop first asks.
    drafts: Option<Drafts>,
    saver: Saver,
    /// None for a player who has stored nothing yet.
    name: Option<PlayerName>,
}

impl Store {
    pub fn open(home: Option<Home>) -> Store {
        let (mut record, mut game, mut saver) = (Record::default(), None, Saver::new(home.clone()));
        let mut work = WorkFile::default();
        let Some(home) = home else {
            saver.with(|backlog| backlog.troubles.add(Trouble::NoHome));
            return Store { record, work, game, drafts: None, saver, name: None };
        };
        saver.save(|backlog| {
            clear_leftovers(&home, backlog);
            // A damaged file is set aside under the lock, by a change that changes nothing.
            match JsonFile::read(home.data(), |_| true).map(|file| file.content) {
                Ok(Content::Sound(found)) => record = found,
                Ok(Content::Damaged) => backlog.record = Some(RecordChanges::default()),
                Ok(Content::Missing) => {}
                Err(trouble) => backlog.troubles.add(trouble),
            }
            match JsonFile::read(home.data(), |_| true).map(|file| file.content) {
                Ok(Content::Sound(found)) => work = found,
                Ok(Content::Damaged) => backlog.work = Some(Vec::new()),
                Ok(Content::Missing) => {}
                Err(trouble) => backlog.troubles.add(trouble),
            }
            match JsonFile::read(home.data(), GameFile::is_sound).map(|file| file.content) {
                Ok(Content::Sound(found)) => (game, backlog.our_game) = (Some(found.game.clone()), Some(found)),
                Ok(Content::Damaged) => backlog.game = Some(GameChange::IfStillOurs(None)),
                Ok(Content::Missing) => {}
                Err(trouble) => backlog.troubles.add(trouble),
            }
        });
        let name = PlayerList::read(&home).numbered(home.player()).map(|player| player.name.clone());
        Store { record, work, game, drafts: None, saver, name }
    }

    /// Finds the levels that the stars, the work and the saved game belong to, though their packs have been edited.
    pub fn recognise(&mut self, library: &Library) {
        let before = self.record.clone();
        self.record.recognise(library);
        if (&self.record.numbered, &self.record.packs, &self.record.stars)
            != (&before.numbered, &before.packs, &before.stars)
        {
            self.save_record(|_| {});
        }
        for (id, work) in self.record.bequests(library, |key| self.work.levels.get(key).cloned()) {
            if self.work_at(id).is_none() {
                self.add_work(id, WorkChange::Inherited(Box::new(work)));
            }
        }
        let Some(stored) = self.saver.with(|backlog| backlog.our_game.clone()) else { return };
        let game = stored.renumbered(&self.record.roster);
        if stored.star_key.is_none() {
            let keyed = self.file_of(game.clone());
            if keyed != stored {
                self.saver.save(|backlog| backlog.game = Some(GameChange::IfStillOurs(Some(keyed))));
            }
        }
        self.game = Some(game);
    }

    /// As [`Store::recognise`]. A saved game from a course that is not open brings its own level, and so its stars.
    pub fn recognise_for_play(&mut self, library: &mut Library) {
        self.recognise(library);
        let stored = self.saver.with(|backlog| backlog.our_game.clone());
        if let Some((key, level)) = stored.and_then(|file| file.star_key.zip(file.course_level))
            && self.record.roster.id_of(&key, None).is_none()
            && library.place_of(&key).is_none()
            && let Some(level) = level.open(&key)
        {
            library.add_off_the_menu(level);
            self.recognise(library);
        }
    }

    pub fn take_troubles(&mut self) -> Vec<String> {
        self.saver.with(|backlog| backlog.troubles.take_untold())
    }

    /// Whether it is worth asking for troubles again in a moment.
    pub fn may_have_news(&self) -> bool {
        self.saver.with(|backlog| backlog.may_have_news())
    }

    /// Tries once more to save what has had to wait, and says if that fails. Dropping the store does it too, in silence.
    pub fn close(&mut self) -> Option<String> {
        let unsaved_draft = self.write_drafts().err();
        self.saver.close().or(unsaved_draft).map(|trouble| format!("Your latest changes were not saved: {trouble}."))
    }

    pub fn save_preference(&mut self, preferences: &Preferences, preference: Preference) {
        self.saver.save(|backlog| {
            backlog.settings.retain(|&(waiting, _)| waiting != preference);
            backlog.settings.push((preference, preferences.option(preference)));
        });
    }

    /// Writes a new file, under a name that no file and no level has.
    pub fn save_level(&self, level: &Level, library: &Library) -> Result<PathBuf, Trouble> {
        self.save_new_level(library.free_ids(level), |id| level.as_pack(id))
    }

    /// Under the first of these ids that no file has.
    pub fn save_new_level(
        &self,
        ids: impl Iterator<Item = String>,
        text_for: impl Fn(&str) -> String,
    ) -> Result<PathBuf, Trouble> {
        disk::create_toml(&self.saver.home().ok_or(Trouble::NoHome)?.levels(), ids, text_for)
    }

    /// None, with nothing written, if the file is no longer as it was left.
    pub fn save_level_again(&self, earlier: &SavedAs, text: &str) -> Result<Option<PathBuf>, Trouble> {
        let path = self.saver.home().ok_or(Trouble::NoHome)?.levels().join(format!("{}.toml", earlier.id));
        if !disk::holds(&path, earlier.file_text.as_bytes()) {
            return Ok(None);
        }
        disk::replace(&path, text.as_bytes()).map(|()| Some(path))
    }

    /// Changes to them are written by [`Store::save_drafts`], and on the way out.
    pub fn drafts(&mut self) -> &mut Drafts {
        self.drafts
            .get_or_insert_with(|| self.saver.home().map(|home| Drafts::read(&home.drafts())).unwrap_or_default())
    }

    pub fn save_drafts(&mut self) {
        if let Err(trouble) = self.write_drafts() {
            self.saver.with(|backlog| backlog.troubles.add(trouble));
        }
    }

    fn write_drafts(&mut self) -> Result<(), Trouble> {
        self.drafts.as_mut().zip(self.saver.home()).map_or(Ok(()), |(drafts, home)| drafts.write(&home.drafts()))
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// For stars, lessons and players. Circles go by [`Store::redraw_map`].
    pub fn update(&mut self, change: impl FnOnce(&mut Record)) {
        let players = self.record.players.clone();
        change(&mut self.record);
        let has_new_players = self.record.players != players;
        self.save_record(|changes| changes.has_new_players |= has_new_players);
    }

    /// Stores only the difference, so that another copy's circles stay. Returns the map with those in it.
    pub fn redraw_map(&mut self, name: &str, before: &Marks, after: &Marks) -> Marks {
        let strokes = || before.symmetric_difference(after).map(|at| (*at, after.contains(at)));
        self.record.circle(name, strokes());
        self.save_record(|changes| changes.circles.entry(name.into()).or_default().extend(strokes()));
        self.record.maps.get(name).cloned().unwrap_or_default()
    }

    fn save_record(&mut self, note: impl FnOnce(&mut RecordChanges)) {
        self.saver.save(|backlog| {
            let changes = backlog.record.get_or_insert_default();
            changes.ours = self.record.clone();
            note(changes);
            backlog.merged = None;
        });
        if let Some(merged) = self.saver.with(|backlog| backlog.merged.take()) {
            self.record = merged;
        }
    }

    pub fn home(&self) -> Option<&Home> {
        self.saver.home()
    }

    /// The last set-up, under the player's name.
    pub fn seats(&self) -> Seats {
        let mut seats = self.record.players.as_ref().map(Players::seats).unwrap_or_default();
        seats.seat_host(&self.player());
        seats
    }

    /// Whose files these are.
    pub fn player(&self) -> PlayerName {
        self.name.clone().unwrap_or_else(PlayerName::unnamed)
    }

    /// With no home, the name lasts as long as the store.
    pub fn rename_player(&mut self, name: PlayerName) -> Result<(), String> {
        if let Some(home) = self.saver.home() {
            PlayerList::rename(home, &name).map_err(|why| why.to_string())?;
        }
        self.name = Some(name);
        Ok(())
    }

    /// By a level's id in the library. None if nothing has been done there.
    pub fn work_at(&self, id: &str) -> Option<&LevelWork> {
        self.work.levels.get(self.record.key_of(id))
    }

    pub fn add_work(&mut self, id: &str, change: WorkChange) {
        if self.record.describe(id) {
            self.save_record(|_| {});
        }
        let key = self.record.key_of(id).to_string();
        self.work.apply(&key, &change);
        self.save_work(Some((key, change)));
    }

    fn save_work(&mut self, change: Option<(String, WorkChange)>) {
        self.saver.save(|backlog| {
            backlog.work.get_or_insert_default().extend(change);
            backlog.merged_work = None;
        });
        if let Some(merged) = self.saver.with(|backlog| backlog.merged_work.take()) {
            self.work = merged;
        }
    }

    /// The course's levels are in the library that was last recognised.
    pub fn hand_in(&mut self, course: &Course) -> HandIn {
        if self.work.origin.is_none() {
            self.save_work(None);
        }
        let origin = *self.work.origin.get_or_insert_with(Origin::random);
        let work = HandIn::of(course, self.player(), origin, |level| {
            let id = level.id.as_deref();
            (self.record.stars_of(id), id.and_then(|id| self.work_at(id)).cloned().unwrap_or_default())
        });
        HandIn { formerly: self.home().map(player_folder::former_names_in).unwrap_or_default(), ..work }
    }

    pub fn headway(&self, course: &Course) -> Headway {
        let milestone = |level: &Level| {
            let (stars, work) =
                (self.record.stars_of(level.id.as_deref()), level.id.as_ref().and_then(|id| self.work_at(id)));
            let (games, wins) = work.map_or((0, 0), |work| (work.games, work.wins));
            Milestone { stars, games, wins, is_written: work.is_some_and(|work| !work.note.is_blank()) }
        };
        Headway(course.levels.iter().map(milestone).collect())
    }

    pub fn game(&self) -> Option<&SavedGame> {
        self.game.as_ref()
    }

    /// A numbered level is described in the record first, so that it can be found again by its key.
    fn file_of(&mut self, game: SavedGame) -> GameFile {
        let id = game.starred_id().unwrap_or_default();
        if self.record.describe(id) {
            self.save_record(|_| {});
        }
        let roster = &self.record.roster;
        GameFile {
            star_key: roster.key_of(id).map(String::from),
            course_level: roster.off_the_menu.get(id).cloned(),
            game,
        }
    }

    pub fn save_game(&mut self, game: SavedGame) {
        if self.game.as_ref() != Some(&game) {
            self.game = Some(game.clone());
            let file = self.file_of(game);
            self.saver.save(|backlog| backlog.game = Some(GameChange::Save(file)));
        }
    }

    /// Leaves a game that another running copy has saved since.
    pub fn forget_game(&mut self) {
        if self.game.take().is_some() {
            self.saver.save(|backlog| backlog.game = Some(GameChange::IfStillOurs(None)));
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

/// Makes no folder.
fn clear_leftovers(home: &Home, backlog: &mut Backlog) {
    let in_data = [Record::NAME, WorkFile::NAME, GameFile::NAME].map(|name| home.data().join(name));
    let places =
        [(home.data(), &in_data[..], home.drafts()), (home.config(), &[home.config_to_write()], home.levels())];
    for (folder, files, inner) in places.into_iter().filter(|(folder, ..)| folder.is_dir()) {
        let Ok(_lock) = Lock::take(folder) else {
            backlog.found_busy_at_start();
            continue;
        };
        [folder, &inner].into_iter().for_each(leftovers::clear_in);
        files.iter().for_each(|file| leftovers::clear_behind(file));
    }
}
