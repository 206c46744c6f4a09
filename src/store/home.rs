use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::levels::Library;

pub const CONFIG_FILE: &str = "config.toml";
pub const DRAFTS_FOLDER: &str = "drafts";

/// Names a player's folder, since a name could not do that on every system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerNumber(pub u32);

impl PlayerNumber {
    /// Their files are in the shared folder itself, where a release that knows of one player looks for them.
    pub const FIRST: PlayerNumber = PlayerNumber(1);
}

/// The folders that the program uses for one player, who is the first unless another is asked for.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    shared_data: PathBuf,
    player: PlayerNumber,
    data: PathBuf,
}

impl Home {
    /// None where the system names no home folder.
    pub fn find() -> Option<Home> {
        match std::env::var_os("NIMCADE_HOME").filter(|folder| !folder.is_empty()) {
            Some(folder) => Some(Home::at(folder.into())),
            None => directories::ProjectDirs::from("", "", "nimcade")
                .map(|dirs| Home::in_folders(dirs.config_dir(), dirs.data_dir())),
        }
    }

    pub fn at(folder: PathBuf) -> Home {
        Home::in_folders(&folder, &folder)
    }

    fn in_folders(config: &Path, data: &Path) -> Home {
        Home { config: config.into(), shared_data: data.into(), player: PlayerNumber::FIRST, data: data.into() }
    }

    pub fn of(&self, player: PlayerNumber) -> Home {
        let data = match player {
            PlayerNumber::FIRST => self.shared_data.clone(),
            PlayerNumber(number) => self.players().join(number.to_string()),
        };
        Home { player, data, ..self.clone() }
    }

    pub fn player(&self) -> PlayerNumber {
        self.player
    }

    pub fn shared_data(&self) -> &Path {
        &self.shared_data
    }

    pub fn players(&self) -> PathBuf {
        self.shared_data.join("players")
    }

    pub fn removed_players(&self) -> PathBuf {
        self.shared_data.join("removed-players")
    }

    pub fn config(&self) -> &Path {
        &self.config
    }

    /// Under the names that Notepad and its users give it, too.
    pub fn config_file(&self) -> Option<PathBuf> {
        let names = [CONFIG_FILE, "config.TOML", "Config.toml", "CONFIG.TOML", "config.toml.txt"];
        names.into_iter().map(|name| self.config.join(name)).find(|path| path.is_file())
    }

    pub fn config_to_write(&self) -> PathBuf {
        self.config_file().unwrap_or_else(|| self.config.join(CONFIG_FILE))
    }

    /// The player's own.
    pub fn data(&self) -> &Path {
        &self.data
    }

    /// The built-in levels, and those in the user's folder if there is one.
    pub fn library(home: Option<&Home>) -> Library {
        home.map_or_else(Library::built_in, |home| Library::with_folder(&home.levels()))
    }

    pub fn drafts(&self) -> PathBuf {
        self.data.join(DRAFTS_FOLDER)
    }

    pub fn levels(&self) -> PathBuf {
        self.config.join("levels")
    }
}
