//! How the arcade looks and feels: `config.toml`.

use std::io;
use std::path::Path;

use super::Home;
use super::file::{self, Locked};
use crate::games::keys::{Key, Kind, Value, Values, whole_number};
use crate::levels::{Document, Fault};
use crate::words::{did_you_mean, joined, quoted};

const VERSION: u128 = 1;

pub const KEYS: &[Key] = &[
    Key::new("theme", "Theme", Kind::Choice(&["dark", "light", "colour-blind"]), "dark"),
    Key::new("colours", "Colours", Kind::Choice(&["auto", "true", "256", "16", "none"]), "auto"),
    Key::new("ascii", "ASCII only", Kind::Flag, "false"),
    Key::new("motion", "Motion", Kind::Choice(&["full", "fast", "off"]), "full"),
    Key::new("mouse", "Mouse", Kind::Flag, "true"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings(pub Values);

impl Default for Settings {
    fn default() -> Settings {
        Settings(Values::defaults(KEYS))
    }
}

/// American spellings are read too.
fn british(word: &str) -> String {
    word.to_lowercase().replace("color", "colour").replace("colourblind", "colour-blind")
}

fn is_newer(document: &Document) -> bool {
    document.parse().is_ok_and(|top| {
        let fields = document.fields(top.get_ref(), &mut Vec::new());
        fields.iter().any(|field| field.key == "format" && whole_number(&document.text_of(field.value)) > Some(VERSION))
    })
}

impl Settings {
    pub const FILE: &str = "config.toml";

    fn key(name: &str) -> Result<&'static Key, String> {
        let names = || KEYS.iter().map(|key| key.name);
        KEYS.iter().find(|key| key.name == british(name)).ok_or_else(|| {
            format!(
                "There is no setting {}.{} The settings: {}.",
                quoted(name),
                did_you_mean(name, names()),
                joined(names(), ", ")
            )
        })
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        let key = Settings::key(name)?;
        self.0.set(key.name, key.parse(&british(text)).map_err(|bad| bad.message)?);
        Ok(())
    }

    /// A file from a newer version may have settings that this one cannot read. They are passed over.
    pub fn read(path: &Path) -> Result<Settings, Vec<Fault>> {
        let document = Document::read(path).map_err(|fault| vec![fault])?;
        let (top, mut settings, mut faults) = (document.parse()?, Settings::default(), Vec::new());
        for field in document.fields(top.get_ref(), &mut faults).iter().filter(|field| field.key != "format") {
            if let Err(why) = settings.set(&field.key, &document.text_of(field.value)) {
                faults.push(document.fault(
                    if Settings::key(&field.key).is_ok() { field.value.span() } else { field.key_span.clone() },
                    why,
                ));
            }
        }
        if faults.is_empty() || is_newer(&document) { Ok(settings) } else { Err(faults) }
    }

    /// Writes one setting, and keeps the rest of the file and its comments.
    pub fn save(&self, name: &str, home: &Home) -> io::Result<()> {
        let (_lock, path) =
            (Locked::take(home.config())?, home.settings_file().unwrap_or(home.config().join(Settings::FILE)));
        let document = if path.exists() {
            Document::read(&path).ok()
        } else {
            Some(Document::new("", &format!("format = {VERSION}\n")))
        };
        let unusable = || io::Error::other("config.toml has a fault, or is from a newer nimcade");
        let document = document.filter(|document| !is_newer(document)).ok_or_else(unusable)?;
        let top = document.parse().map_err(|_| unusable())?;
        let value = match self.0.get(name) {
            Value::Word(word) => format!("\"{word}\""),
            flag => flag.to_string(),
        };
        let mut text = document.text().to_string();
        match document.fields(top.get_ref(), &mut Vec::new()).iter().find(|field| british(&field.key) == name) {
            Some(field) => text.replace_range(field.value.span(), &value),
            None => text = format!("{}\n{name} = {value}\n", text.trim_end()),
        }
        file::replace(&path, text.as_bytes())
    }
}
