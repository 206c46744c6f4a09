//! Who plays in this home: `players.json`. The folders have the last word on who there is and what they are called, so
//! a list that is lost or out of date costs nothing. The list stands in for a folder that has lost its name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::file::{Content, Format, JsonFile};
use super::home::{Home, PlayerNumber};
use super::lock::Lock;
use super::player_folder;
use super::record::Record;
use super::trouble::{Trouble, Troubles};
use crate::english::quoted;
use crate::play::PlayerName;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerEntry {
    pub number: PlayerNumber,
    pub name: PlayerName,
}

/// In the order in which they came. It is empty until something has been stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PlayerList {
    pub players: Vec<PlayerEntry>,
    /// The highest that was ever given. None is given twice, since another running copy may still be writing under it.
    last_number: u32,
    /// What a later version has added to the same format.
    #[serde(flatten)]
    unknown: BTreeMap<String, serde_json::Value>,
}

/// Why the players stay as they were.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NotChanged {
    #[error("There is already a player called {}.", quoted(.0.as_str()))]
    NameTaken(PlayerName),
    #[error("That player has been removed already.")]
    Gone,
    #[error("The players cannot be changed: {0}.")]
    Disk(#[from] Trouble),
}

impl Format for PlayerList {
    const NAME: &str = "players.json";
}

impl PlayerEntry {
    /// For looking at: nothing is written, and a file that cannot be read counts as empty.
    pub fn record(&self, home: &Home) -> Record {
        match JsonFile::read(home.of(self.number).data(), |_| true).map(|file| file.content) {
            Ok(Content::Sound(record)) => record,
            _ => Record::default(),
        }
    }
}

impl PlayerList {
    /// Writes nothing.
    pub fn read(home: &Home) -> PlayerList {
        match JsonFile::<PlayerList>::read(home.shared_data(), |_| true).map(|file| file.content) {
            Ok(Content::Sound(stored)) => stored.reconciled_with(home),
            _ => PlayerList::default().reconciled_with(home),
        }
    }

    fn reconciled_with(mut self, home: &Home) -> PlayerList {
        let numbered = player_folder::numbers_in(&home.players()).filter(|&number| number > PlayerNumber::FIRST);
        let mut numbers: BTreeSet<PlayerNumber> = numbered.chain([PlayerNumber::FIRST]).collect();
        numbers.retain(|&number| player_folder::is_in_use(&home.of(number)));
        let given = player_folder::numbers_in(&home.removed_players()).chain(numbers.last().copied());
        self.last_number = given.map(|number| number.0).fold(self.last_number, u32::max);

        let tagged: Vec<_> = numbers.into_iter().map(|n| (n, player_folder::name_in(&home.of(n)))).collect();
        let (named, nameless): (Vec<_>, Vec<_>) = tagged.into_iter().partition(|(_, name)| name.is_some());
        let listed = std::mem::take(&mut self.players);
        let mut taken = BTreeSet::new();
        for (number, tag) in named.into_iter().chain(nameless) {
            let known = tag.or_else(|| listed.iter().find(|old| old.number == number).map(|old| old.name.clone()));
            let name = names_after(known).find(|name| taken.insert(name.folded())).expect("the names never run out");
            self.players.push(PlayerEntry { number, name });
        }
        self.players.sort_by_key(|player| player.number);
        self
    }

    pub fn called(&self, name: &PlayerName) -> Option<&PlayerEntry> {
        self.players.iter().find(|player| player.name == *name)
    }

    pub fn numbered(&self, number: PlayerNumber) -> Option<&PlayerEntry> {
        self.players.iter().find(|player| player.number == number)
    }

    /// Whose folder to use without asking. None if there are several.
    pub fn sole_number(&self) -> Option<PlayerNumber> {
        match &self.players[..] {
            [] => Some(self.next_number()),
            [only] => Some(only.number),
            _ => None,
        }
    }

    fn next_number(&self) -> PlayerNumber {
        PlayerNumber(self.last_number.saturating_add(1))
    }

    /// Makes the change to the list as it is under the lock, so that other running copies' changes stay.
    fn change<T>(home: &Home, change: impl FnOnce(&PlayerList) -> Result<T, NotChanged>) -> Result<T, NotChanged> {
        let _lock = Lock::wait_for(home.shared_data())?;
        let mut file = JsonFile::<PlayerList>::read(home.shared_data(), |_| true)?;
        let list = file.take(&mut Troubles::default())?.unwrap_or_default().reconciled_with(home);
        let result = change(&list)?;
        // The change is made, and the folders show it, even if the list cannot be written.
        let _ = file.write(Some(&list.reconciled_with(home)));
        Ok(result)
    }

    pub fn add(home: &Home, name: &PlayerName) -> Result<PlayerNumber, NotChanged> {
        PlayerList::change(home, |list| {
            let number = list.next_number();
            // Only a folder that someone has named by the largest number there is can bring this about.
            if list.numbered(number).is_some() {
                return Err(Trouble::Disk(std::io::ErrorKind::AlreadyExists).into());
            }
            list.give_name(&home.of(number), name).map(|()| number)
        })
    }

    /// Also for a player who has stored nothing yet.
    pub fn rename(home: &Home, name: &PlayerName) -> Result<(), NotChanged> {
        PlayerList::change(home, |list| match list.numbered(home.player()) {
            None if home.player() != list.next_number() => Err(NotChanged::Gone),
            _ => list.give_name(home, name),
        })
    }

    fn give_name(&self, home: &Home, name: &PlayerName) -> Result<(), NotChanged> {
        let before = self.numbered(home.player()).map(|player| &player.name);
        match self.called(name).filter(|other| other.number != home.player()) {
            Some(other) => Err(NotChanged::NameTaken(other.name.clone())),
            None => Ok(player_folder::write_name(home, name, before)?),
        }
    }

    /// Returns where their files now are.
    pub fn remove(home: &Home) -> Result<PathBuf, NotChanged> {
        PlayerList::change(home, |list| {
            let player = list.numbered(home.player()).ok_or(NotChanged::Gone)?;
            // So that what is set aside says whose it was. A folder that cannot take the name can still go.
            let _ = player_folder::write_name(home, &player.name, None);
            let endings = std::iter::once(String::new()).chain((2..).map(|copy| format!("-{copy}")));
            let mut places = endings.map(|ending| home.removed_players().join(format!("{}{ending}", player.number.0)));
            let kept = places.find(|place| place.symlink_metadata().is_err()).expect("the names never run out");
            player_folder::set_aside(home, &kept)?;
            Ok(kept)
        })
    }
}

/// `Ada`, `Ada 2` and so on, for folders that have been copied. With no name, `Player 1`, `Player 2` and so on.
fn names_after(known: Option<PlayerName>) -> impl Iterator<Item = PlayerName> {
    const ROOM_FOR_A_NUMBER: usize = 8;
    let letters = known.as_ref().map_or("Player", PlayerName::as_str).chars();
    let stem: String = letters.take(PlayerName::LONGEST - ROOM_FOR_A_NUMBER).collect();
    let numbered = (2..).filter_map(move |count: u32| PlayerName::new(&format!("{stem} {count}")).ok());
    std::iter::once(known.unwrap_or_else(PlayerName::unnamed)).chain(numbered)
}
