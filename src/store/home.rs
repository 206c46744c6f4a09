use std::path::{Path, PathBuf};

/// The folders that the program uses.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// None where the system names no home folder.
    pub fn find() -> Option<Home> {
        match std::env::var_os("NIMCADE_HOME").filter(|folder| !folder.is_empty()) {
            Some(folder) => Some(Home::at(folder.into())),
            None => directories::ProjectDirs::from("", "", "nimcade")
                .map(|dirs| Home { config: dirs.config_dir().into(), data: dirs.data_dir().into() }),
        }
    }

    pub fn at(folder: PathBuf) -> Home {
        Home { config: folder.clone(), data: folder }
    }

    pub fn data(&self) -> &Path {
        &self.data
    }

    pub fn levels(&self) -> PathBuf {
        self.config.join("levels")
    }
}
