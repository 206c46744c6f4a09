//! What is kept on the user's disk. No trouble here ever stops a game.

mod file;
mod home;
mod record;
mod saved_game;
pub mod settings;
#[cfg(test)]
mod tests;

use std::mem::{Discriminant, discriminant};

use file::{Format, Locked, Trouble};
pub use home::Home;
pub use record::{Players, Record, Score};
pub use saved_game::{SavedGame, SavedPuzzle, Trial};
pub use settings::Settings;

/// The default keeps everything in memory.
#[derive(Default)]
pub struct Store {
    pub home: Option<Home>,
    record: Record,
    /// The saved game as this copy of the program last read or wrote it.
    game: Option<SavedGame>,
    untold: Vec<String>,
    told: Vec<Discriminant<Trouble>>,
}

impl Store {
    pub fn open(home: Option<Home>) -> Store {
        let mut store = Store { home: home.clone(), ..Store::default() };
        let Some(home) = home else {
            store.note(Err::<(), _>(
                std::io::Error::other("there is no home folder, and NIMCADE_HOME is not set").into(),
            ));
            return store;
        };
        let folder = Locked::for_reading(home.data());
        store.record = store.note(folder.read()).flatten().unwrap_or_default();
        store.game = store.note(folder.read()).flatten();
        store
    }

    /// Each kind of trouble is told once.
    fn note<T>(&mut self, result: Result<T, Trouble>) -> Option<T> {
        let trouble = match result {
            Ok(value) => return Some(value),
            Err(trouble) => trouble,
        };
        if !self.told.contains(&discriminant(&trouble)) || matches!(trouble, Trouble::Damaged { .. }) {
            self.told.push(discriminant(&trouble));
            self.untold.push(trouble.to_string());
        }
        None
    }

    pub fn take_troubles(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untold)
    }

    /// Reads the file afresh under the lock, so that what another copy has written is built on. `change` gives the new
    /// content, or none to leave the file alone.
    fn rewrite<T: Format>(&mut self, change: impl FnOnce(Option<T>) -> Option<Option<T>>) {
        let Some(home) = self.home.clone() else { return };
        let written = Locked::take(home.data()).map_err(Trouble::from).and_then(|folder| {
            let found = match folder.read() {
                damaged @ Err(Trouble::Damaged { .. }) => self.note(damaged).flatten(),
                read => read?,
            };
            Ok(change(found).map_or(Ok(()), |content| folder.write(content.as_ref()))?)
        });
        self.note(written);
    }

    pub fn save_setting(&mut self, settings: &Settings, name: &str) {
        let saved = self.home.as_ref().map_or(Ok(()), |home| settings.save(name, home));
        self.note(saved.map_err(Trouble::from));
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn update(&mut self, change: impl Fn(&mut Record)) {
        change(&mut self.record);
        let mut merged = self.record.clone();
        self.rewrite(|found: Option<Record>| {
            if let Some(mut theirs) = found {
                change(&mut theirs);
                merged.stars.iter().for_each(|(id, &stars)| theirs.award(id, stars));
                merged = theirs;
            }
            Some(Some(merged.clone()))
        });
        self.record = merged;
    }

    pub fn game(&self) -> Option<&SavedGame> {
        self.game.as_ref()
    }

    pub fn save_game(&mut self, game: SavedGame) {
        if self.game.as_ref() != Some(&game) {
            self.game = Some(game.clone());
            self.rewrite(|_| Some(Some(game)));
        }
    }

    /// Leaves a game that another running copy has saved since.
    pub fn forget_game(&mut self) {
        if let Some(own) = self.game.take() {
            self.rewrite(|found| (found == Some(own)).then_some(None));
        }
    }
}
