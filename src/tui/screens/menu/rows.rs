//! What the menu lists.

use std::path::Path;

use crate::games::FromKeys;
use crate::games::wythoff::Wythoff;
use crate::levels::Level;
use crate::tui::screen::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Resume,
    /// The unfinished game, with its list of commands open.
    GameCommands,
    /// By place in the library.
    Level(usize),
    Explorer,
    Lessons,
    Settings,
    /// By place among the library's broken files.
    Broken(usize),
}

/// A heading has no choices. An entry has one, or several that sit side by side.
pub struct Row {
    pub title: String,
    pub choices: Vec<(String, Target)>,
}

impl Row {
    fn new<'a>(title: &str, choices: impl IntoIterator<Item = (&'a str, Target)>) -> Row {
        Row {
            title: title.into(),
            choices: choices.into_iter().map(|(label, target)| (label.into(), target)).collect(),
        }
    }

    fn heading(title: &str) -> Row {
        Row::new(title, [])
    }

    pub fn is_heading(&self) -> bool {
        self.choices.is_empty()
    }
}

pub fn rows(cx: &Context) -> Vec<Row> {
    let mut rows = Vec::new();
    if cx.latest.as_ref().is_some_and(|bout| !bout.is_over()) {
        rows.push(Row::new("Continue", [("play on", Target::Resume), ("commands", Target::GameCommands)]));
    }
    let levels: Vec<(usize, &Level)> = cx.library.levels.iter().enumerate().collect();
    let last_wythoff =
        levels.iter().rposition(|(_, level)| level.is_built_in && level.setting.entry.name == Wythoff::NAME);
    let (climb, beyond) = levels.split_at(last_wythoff.map_or(0, |last| last + 1));
    add_levels(&mut rows, climb);
    rows.push(Row::new("The Wythoff explorer", [("", Target::Explorer)]));
    rows.push(Row::new("Learn the pairs", [("", Target::Lessons)]));
    add_levels(&mut rows, beyond);
    rows.extend([Row::heading("The arcade"), Row::new("Settings", [("", Target::Settings)])]);
    for (place, fault) in cx.library.broken.iter().enumerate() {
        if place == 0 {
            rows.push(Row::heading("Files that did not load"));
        }
        let name = Path::new(&fault.file).file_name().unwrap_or_default().to_string_lossy();
        rows.push(Row::new(&format!("! {name}"), [("", Target::Broken(place))]));
    }
    rows
}

fn add_levels(rows: &mut Vec<Row>, levels: &[(usize, &Level)]) {
    for family in levels.chunk_by(|(_, a), (_, b)| a.family == b.family) {
        rows.push(Row::heading(&family[0].1.family));
        for group in family.chunk_by(|(_, a), (_, b)| a.group.is_some() && a.group == b.group) {
            let (_, first) = group[0];
            let choices = group
                .iter()
                .map(|&(place, level)| (&**level.label.as_ref().unwrap_or(&level.title), Target::Level(place)));
            rows.push(Row::new(first.group.as_ref().unwrap_or(&first.title), choices));
        }
    }
}

/// The level to try next: the one after the furthest with a star, or else the first with the fewest stars.
pub fn suggestion(cx: &Context) -> Option<usize> {
    let stars: Vec<u8> =
        cx.library.levels.iter().map(|level| cx.store.record().stars_of(level.id.as_deref())).collect();
    let onward = stars.iter().rposition(|&stars| stars > 0).map_or(0, |furthest| furthest + 1);
    Some(onward)
        .filter(|&place| place < stars.len())
        .or_else(|| (0..stars.len()).filter(|&place| stars[place] < 3).min_by_key(|&place| stars[place]))
}
