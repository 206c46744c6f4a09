//! Reads a pack of levels, and finds every fault in it.

use std::ops::Range;
use std::path::Path;

use rustc_hash::FxHashSet;
use toml::de::DeValue;

use super::document::{Document, Field, MOST_FAULTS};
use super::{Fault, HINTS, Level};
use crate::catalog::{Entry, Setting};
use crate::games::keys::Value;
use crate::words::{did_you_mean, joined, plain, quoted};

/// The keys that every level may have, whatever its game.
pub const LEVEL_KEYS: [&str; 7] = ["game", "id", "title", "story", "hints", "group", "label"];

/// The sound levels of a file, and the faults in the others.
pub struct Pack {
    pub levels: Vec<Level>,
    pub faults: Vec<Fault>,
}

impl Pack {
    pub fn read(path: &Path) -> Pack {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.to_ascii_lowercase().rfind(".toml").map_or(&*name, |end| &name[..end]);
        match Document::read(path) {
            Ok(document) => Pack::of(&document, stem),
            Err(fault) => Pack { levels: Vec::new(), faults: vec![fault] },
        }
    }

    /// `stem` stands in for a missing title or id.
    pub(super) fn of(document: &Document, stem: &str) -> Pack {
        let mut reader =
            Reader { document, stem, ids: FxHashSet::default(), faults: Vec::new(), unreadable: Vec::new() };
        let levels = reader.pack();
        reader.faults.sort_by_key(Fault::line);
        Pack { levels, faults: reader.faults }
    }
}

struct Reader<'a> {
    document: &'a Document,
    stem: &'a str,
    ids: FxHashSet<String>,
    faults: Vec<Fault>,
    /// The lines that TOML could not read. Whatever else seems wrong with their levels may only follow from that.
    unreadable: Vec<usize>,
}

impl Reader<'_> {
    fn complain(&mut self, span: Range<usize>, message: impl std::fmt::Display) {
        if self.faults.len() < MOST_FAULTS {
            self.faults.push(self.document.fault(span, message));
        }
    }

    fn has_unreadable_line(&self, start: usize, end: Option<usize>) -> bool {
        let line = |at: usize| self.document.text().bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
        !self.unreadable.is_empty() && {
            let lines = line(start)..end.map_or(usize::MAX, line);
            self.unreadable.iter().any(|unreadable| lines.contains(unreadable))
        }
    }

    fn line_of(&self, field: &Field) -> String {
        plain(&joined(self.document.text_of(field.value).split_whitespace(), " "))
    }

    fn pack(&mut self) -> Vec<Level> {
        let (top, syntax) = self.document.parse_what_it_can();
        (self.unreadable, self.faults) = (syntax.iter().filter_map(Fault::line).collect(), syntax);
        let Some(top) = top else { return Vec::new() };
        let fields = self.document.fields(top.get_ref(), &mut self.faults);
        let is_list = |field: &&Field| {
            let tables = |value: &DeValue| {
                value.is_table() || value.as_array().is_some_and(|all| all.iter().any(|item| item.get_ref().is_table()))
            };
            field.key == "level" || (field.key != "parts" && tables(field.value.get_ref()))
        };
        if !fields.iter().any(|field| is_list(&field)) && fields.iter().any(|field| field.key != "title") {
            let start = fields[0].key_span.clone();
            if !self.unreadable.is_empty() {
                return Vec::new();
            }
            return self.level(&fields, start, &plain(self.stem), self.stem.to_string()).into_iter().collect();
        }
        let title = fields.iter().find(|field| field.key == "title").map(|field| self.line_of(field));
        let family = title.filter(|title| !title.is_empty()).unwrap_or_else(|| plain(self.stem));
        let mut levels = Vec::new();
        for field in fields.iter().filter(|field| field.key != "title") {
            if field.key != "level" && !self.unreadable.is_empty() {
                continue;
            }
            if field.key != "level" {
                let guess = did_you_mean(&field.key, ["title", "level"]);
                let message =
                    format!("A pack has only a title and [[level]] tables, not {}.{guess}", quoted(&field.key));
                let mend = if guess.is_empty() { " Put a level's keys under its [[level]] line." } else { "" };
                self.complain(field.key_span.clone(), message + mend);
                continue;
            }
            let tables = field.value.get_ref().as_array().map_or(std::slice::from_ref(field.value), |tables| tables);
            for (table, number) in tables.iter().zip(1..) {
                if self.has_unreadable_line(table.span().start, tables.get(number).map(|next| next.span().start)) {
                    continue;
                }
                let Some(keys) = table.get_ref().as_table() else {
                    self.complain(table.span(), "level is not a key. Start each level with the line [[level]].");
                    continue;
                };
                let fields = self.document.fields(keys, &mut self.faults);
                levels.extend(self.level(&fields, table.span(), &family, format!("{}-{number}", self.stem)));
            }
        }
        if levels.is_empty() && self.faults.is_empty() {
            self.complain(0..0, "The file has no levels: it is empty. The shortest level is one line: game = \"nim\"");
        }
        levels
    }

    /// None if the level has a fault.
    fn level(&mut self, fields: &[Field], start: Range<usize>, family: &str, spare_id: String) -> Option<Level> {
        let faults_before = self.faults.len();
        let find = |key: &str| fields.iter().find(|field| field.key == key);
        let line =
            |reader: &Self, key: &str| find(key).map(|field| reader.line_of(field)).filter(|line| !line.is_empty());
        let id = line(self, "id").unwrap_or_else(|| plain(&spare_id));
        if !self.ids.insert(id.to_lowercase()) {
            let span = find("id").map_or(start.clone(), |field| field.value.span());
            self.complain(span, format!("The id {} is used twice. Give each level its own.", quoted(&id)));
        }
        let hints = find("hints").and_then(|field| {
            HINTS.parse(&self.document.text_of(field.value)).map_err(|bad| self.complain(field.value.span(), bad)).ok()
        });
        let setting = self.setting(fields, start)?;
        let story = find("story").map(|field| self.document.text_of(field.value)).unwrap_or_default();
        let level = Level {
            title: line(self, "title")
                .unwrap_or_else(|| line(self, "id").unwrap_or_else(|| setting.entry.title.into())),
            id: Some(id),
            story: joined(story.trim().lines().map(|line| plain(line.trim())), "\n"),
            family: family.to_string(),
            group: line(self, "group"),
            label: line(self, "label"),
            hints: if let Some(Value::Number(cap)) = hints { cap as u8 } else { Level::ALL_HINTS },
            is_built_in: false,
            setting,
        };
        (self.faults.len() == faults_before && faults_before < MOST_FAULTS).then_some(level)
    }

    fn setting(&mut self, fields: &[Field], start: Range<usize>) -> Option<Setting> {
        let Some(game) = fields.iter().find(|field| field.key == "game") else {
            match fields.iter().find(|field| !did_you_mean(&field.key, ["game"]).is_empty()) {
                Some(slip) => self.complain(
                    slip.key_span.clone(),
                    format!("There is no key {}. Did you mean \"game\"?", quoted(&slip.key)),
                ),
                None => self.complain(start, "This level has no game. Add a line such as: game = \"nim\""),
            }
            return None;
        };
        let entry =
            Entry::named(&self.document.text_of(game.value)).map_err(|why| self.complain(game.value.span(), why));
        let mut setting = Setting::new(entry.ok()?);
        let mut sound = true;
        for field in fields.iter().filter(|field| !LEVEL_KEYS.contains(&field.key.as_str())) {
            let key = setting.entry.key(&field.key, &LEVEL_KEYS).map_err(|why| (field.key_span.clone(), why));
            let text = self.document.text_of(field.value);
            let set = key.and_then(|key| setting.set(key, &text).map_err(|bad| (field.value.span(), bad.message)));
            sound &= set.map_err(|(span, why)| self.complain(span, why)).is_ok();
        }
        if sound && let Err(bad) = setting.check() {
            let blamed = fields.iter().find(|field| field.key == bad.key).unwrap_or(game);
            self.complain(blamed.value.span(), bad);
            return None;
        }
        sound.then_some(setting)
    }
}
