//! The changes that have yet to reach the disk. Each file is read afresh under the lock, so that what another copy of
//! the program has written is built on.

use super::config_edit;
use super::file::JsonFile;
use super::home::Home;
use super::lock::Lock;
use super::preferences::Preference;
use super::record::{Record, RecordChanges};
use super::saved_game::GameFile;
use super::trouble::{Trouble, Troubles};
use super::work::{WorkChange, WorkFile};
use crate::play::work::Origin;

/// Another copy holds the lock for a moment at each of its saves, which is not worth a word.
const BUSY_TRIES_BEFORE_TELLING: u32 = 3;

pub enum GameChange {
    Save(GameFile),
    /// Leaves a game that another copy has saved since. None removes the file.
    IfStillOurs(Option<GameFile>),
}

#[derive(Default)]
pub struct Backlog {
    /// Each with the place of its option.
    pub settings: Vec<(Preference, usize)>,
    pub record: Option<RecordChanges>,
    /// Each with its level's key.
    pub work: Option<Vec<(String, WorkChange)>>,
    pub game: Option<GameChange>,
    /// The record as it was last written, with what other copies had added.
    pub merged: Option<Record>,
    pub merged_work: Option<WorkFile>,
    /// The saved game as this copy last read or wrote it.
    pub our_game: Option<GameFile>,
    pub troubles: Troubles,
    busy_tries: u32,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.record.is_none() && self.work.is_none() && self.game.is_none()
    }

    /// Whether there is a trouble to tell, or there will be if the lock stays taken.
    pub fn may_have_news(&self) -> bool {
        self.troubles.has_untold() || (!self.is_empty() && (1..BUSY_TRIES_BEFORE_TELLING).contains(&self.busy_tries))
    }

    /// If the lock is still taken at the first save, that is told at once.
    pub fn found_busy_at_start(&mut self) {
        self.busy_tries = BUSY_TRIES_BEFORE_TELLING;
    }

    /// Tries each file once. What cannot be written stays in the backlog, and the first reason is returned.
    pub fn write(&mut self, home: &Home) -> Option<Trouble> {
        let results =
            [self.write_record(home), self.write_work(home), self.write_game(home), self.write_settings(home)];
        let troubles: Vec<Trouble> = results.into_iter().filter_map(Result::err).collect();
        self.busy_tries = if troubles.contains(&Trouble::Busy) { self.busy_tries.saturating_add(1) } else { 0 };
        for trouble in &troubles {
            if *trouble != Trouble::Busy || self.busy_tries >= BUSY_TRIES_BEFORE_TELLING {
                self.troubles.add(trouble.clone());
            }
        }
        troubles.into_iter().next()
    }

    fn write_settings(&mut self, home: &Home) -> Result<(), Trouble> {
        if !self.settings.is_empty() {
            let _lock = Lock::take(home.config())?;
            config_edit::save(&home.config_to_write(), &self.settings)?;
            self.settings.clear();
        }
        Ok(())
    }

    fn write_record(&mut self, home: &Home) -> Result<(), Trouble> {
        let Some(changes) = &self.record else { return Ok(()) };
        let _lock = Lock::take(home.data())?;
        let mut file = JsonFile::read(home.data(), |_| true)?;
        let merged = changes.onto(file.take(&mut self.troubles)?);
        file.write(Some(&merged))?;
        (self.record, self.merged) = (None, Some(merged));
        Ok(())
    }

    fn write_work(&mut self, home: &Home) -> Result<(), Trouble> {
        let Some(changes) = &self.work else { return Ok(()) };
        let _lock = Lock::take(home.data())?;
        let mut file = JsonFile::read(home.data(), |_| true)?;
        let mut work: WorkFile = file.take(&mut self.troubles)?.unwrap_or_default();
        work.origin.get_or_insert_with(Origin::random);
        changes.iter().for_each(|(key, change)| work.apply(key, change));
        file.write(Some(&work))?;
        (self.work, self.merged_work) = (None, Some(work));
        Ok(())
    }

    fn write_game(&mut self, home: &Home) -> Result<(), Trouble> {
        let Some(change) = &self.game else { return Ok(()) };
        let _lock = Lock::take(home.data())?;
        // Playing a long game through again at every move would be slow.
        let is_sound = |found: &GameFile| Some(found) == self.our_game.as_ref() || found.is_sound();
        let mut file = JsonFile::read(home.data(), is_sound)?;
        let found = file.take(&mut self.troubles)?;
        self.our_game = match change {
            GameChange::Save(game) => file.write(Some(game)).map(|()| Some(game.clone()))?,
            GameChange::IfStillOurs(_) if found.is_none() || found != self.our_game => None,
            GameChange::IfStillOurs(game) => file.write(game.as_ref()).map(|()| game.clone())?,
        };
        self.game = None;
        Ok(())
    }
}
