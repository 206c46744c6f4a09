//! What the menu lists.

use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::levels::Level;
use crate::play::Reward;
use crate::play::riddles::Mode;
use crate::ui::context::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Resume,
    Series,
    /// The unfinished game, with its list of commands open.
    GameCommands,
    /// By place in the library.
    Level(usize),
    Puzzles(Mode),
    Explorer,
    Lessons,
    Disguise(Reward),
    Workshop,
    Settings,
    /// By place among the library's broken files, and then those with warnings.
    Broken(usize),
}

/// A heading has no choices. An entry has one, or several that sit side by side.
pub struct MenuRow {
    pub title: String,
    pub choices: Vec<(String, Target)>,
}

impl MenuRow {
    fn new<'a>(title: &str, choices: impl IntoIterator<Item = (&'a str, Target)>) -> MenuRow {
        MenuRow {
            title: title.into(),
            choices: choices.into_iter().map(|(label, target)| (label.into(), target)).collect(),
        }
    }

    fn heading(title: &str) -> MenuRow {
        MenuRow::new(title, [])
    }

    /// By place in the library.
    pub fn levels(&self) -> impl Iterator<Item = usize> {
        self.choices
            .iter()
            .filter_map(|&(_, target)| if let Target::Level(place) = target { Some(place) } else { None })
    }

    pub fn is_heading(&self) -> bool {
        self.choices.is_empty()
    }
}

pub fn rows(cx: &Context) -> Vec<MenuRow> {
    let mut rows = Vec::new();
    if cx.can_continue() {
        rows.push(MenuRow::new("Continue", [("play on", Target::Resume), ("commands", Target::GameCommands)]));
    }
    if cx.saved_series().is_some() {
        rows.push(MenuRow::new("Continue the series", [("", Target::Series)]));
    }
    let levels: Vec<(usize, &Level)> = cx.library.in_menu().iter().enumerate().collect();
    let last_wythoff = levels.iter().rposition(|(_, level)| level.is_built_in && level.spec.is_on_the_plot());
    let (climb, beyond) = levels.split_at(last_wythoff.map_or(0, |last| last + 1));
    add_levels(&mut rows, climb);
    rows.push(MenuRow::new("The Wythoff explorer", [("", Target::Explorer)]));
    rows.push(MenuRow::new("Learn the pairs", [("", Target::Lessons)]));
    add_levels(&mut rows, beyond);
    add_puzzles(&mut rows);
    add_disguises(&mut rows, cx);
    rows.push(MenuRow::heading("The arcade"));
    rows.push(MenuRow::new("Invent a game", [("", Target::Workshop)]));
    rows.push(MenuRow::new("Settings", [("", Target::Settings)]));
    let broken = &cx.library.broken;
    add_files(&mut rows, "Files that did not load", broken.iter().zip(0..));
    add_files(&mut rows, "Files with a warning", cx.library.warnings().zip(broken.len()..));
    rows
}

/// After the first pack: in view from the start, but not in a newcomer's way.
fn add_puzzles(rows: &mut Vec<MenuRow>) {
    let second_pack = (0..rows.len()).filter(|&row| rows[row].is_heading()).nth(1).unwrap_or(rows.len());
    let entries = Mode::ALL.map(|mode| MenuRow::new(mode.title(), [("", Target::Puzzles(mode))]));
    rows.splice(second_pack..second_pack, [MenuRow::heading("Puzzles")].into_iter().chain(entries));
}

/// Only those that have been earned, so that a newcomer sees nothing of them.
fn add_disguises(rows: &mut Vec<MenuRow>, cx: &Context) {
    let earned = Reward::all(&cx.library, |level| cx.store.record().stars_of(level.id.as_deref()));
    rows.extend(earned.first().map(|_| MenuRow::heading("In disguise")));
    rows.extend(earned.into_iter().map(|reward| MenuRow::new(reward.title(), [("", Target::Disguise(reward))])));
}

fn add_files<'a>(rows: &mut Vec<MenuRow>, heading: &str, files: impl Iterator<Item = (&'a Diagnostic, usize)>) {
    let mut files = files.peekable();
    rows.extend(files.peek().map(|_| MenuRow::heading(heading)));
    for (diagnostic, place) in files {
        let name = Path::new(&diagnostic.file).file_name().unwrap_or_default().to_string_lossy();
        rows.push(MenuRow::new(&format!("! {name}"), [("", Target::Broken(place))]));
    }
}

fn add_levels(rows: &mut Vec<MenuRow>, levels: &[(usize, &Level)]) {
    for family in levels.chunk_by(|(_, a), (_, b)| a.shares_a_pack_with(b)) {
        rows.push(MenuRow::heading(&family[0].1.family));
        for group in family.chunk_by(|(_, a), (_, b)| a.group.is_some() && a.group == b.group) {
            let (_, first) = group[0];
            let choices = group
                .iter()
                .map(|&(place, level)| (&**level.label.as_ref().unwrap_or(&level.title), Target::Level(place)));
            rows.push(MenuRow::new(first.group.as_ref().unwrap_or(&first.title), choices));
        }
    }
}
