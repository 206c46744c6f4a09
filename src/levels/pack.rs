//! Reads a pack of levels, and finds every mistake in it.

use std::ops::Range;
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};
use toml::de::DeValue;

use super::document::{Document, Field, MOST_DIAGNOSTICS};
use super::values::ValueReader;
use super::{AuthorsWords, Diagnostic, HINTS, Level, SIDE_TRIP};
use crate::catalog::{Entry, GameSpec};
use crate::diagnostic::Severity;
use crate::english::{did_you_mean, joined, plain, quoted};
use crate::maths::formula::Rule;
use crate::params::{BadValue, Value};

/// The keys that every level may have, whatever its game.
pub const LEVEL_KEYS: [&str; 13] = [
    "game",
    "id",
    "title",
    "story",
    "hints",
    "group",
    "label",
    "side_trip",
    "instructions",
    "nudge",
    "why",
    "safe",
    "question",
];

/// The sound levels of a file, and what is wrong with the others.
pub struct Pack {
    pub levels: Vec<Level>,
    pub diagnostics: Vec<Diagnostic>,
    /// These keep no level from opening.
    pub warnings: Vec<Diagnostic>,
    landmarks: Landmarks,
}

/// By a level's id and one of [`SOLVED_KEYS`]: a fault there, which has yet to be given its message.
type Landmarks = FxHashMap<(String, &'static str), Diagnostic>;

/// The keys in which only solving can find a fault.
const SOLVED_KEYS: [&str; 2] = ["moves", "safe"];

impl Pack {
    pub fn read(path: &Path) -> Pack {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.to_ascii_lowercase().rfind(".toml").map_or(&*name, |end| &name[..end]);
        match Document::read(path) {
            Ok(document) => Pack::of(&document, stem),
            Err(diagnostic) => Pack {
                levels: Vec::new(),
                diagnostics: vec![diagnostic],
                warnings: Vec::new(),
                landmarks: Landmarks::default(),
            },
        }
    }

    /// A fault that solving has found, shown at this key if the level has it.
    pub fn fault_at(&self, level: &Level, key: &'static str, message: &str) -> Option<Diagnostic> {
        let landmark = self.landmarks.get(&(level.id.clone()?, key))?;
        Some(Diagnostic { message: plain(message), ..landmark.clone() })
    }

    /// `stem` stands in for a missing title or id.
    pub fn of(document: &Document, stem: &str) -> Pack {
        let mut reader = Reader {
            document,
            values: ValueReader::new(document),
            stem,
            ids: FxHashSet::default(),
            diagnostics: Vec::new(),
            unreadable: Vec::new(),
            landmarks: Landmarks::default(),
        };
        let levels = reader.pack();
        reader.diagnostics.sort_by_key(Diagnostic::line);
        let warnings = document.doubt.iter().cloned().chain(reader.values.warnings).collect();
        Pack { levels, diagnostics: reader.diagnostics, warnings, landmarks: reader.landmarks }
    }
}

struct Reader<'a> {
    document: &'a Document,
    values: ValueReader<'a>,
    stem: &'a str,
    ids: FxHashSet<String>,
    diagnostics: Vec<Diagnostic>,
    /// The lines that TOML could not read, in order. Other faults in their levels may only follow from them.
    unreadable: Vec<usize>,
    landmarks: Landmarks,
}

impl Reader<'_> {
    fn complain(&mut self, span: Range<usize>, message: impl std::fmt::Display) {
        if self.diagnostics.len() < MOST_DIAGNOSTICS {
            self.diagnostics.push(self.document.diagnostic(span, message));
        }
    }

    fn has_unreadable_line(&self, start: usize, end: Option<usize>) -> bool {
        let lines = self.document.line_at(start)..end.map_or(usize::MAX, |end| self.document.line_at(end));
        let next = self.unreadable.partition_point(|&line| line < lines.start);
        self.unreadable.get(next).is_some_and(|line| lines.contains(line))
    }

    fn line_of(&self, field: &Field) -> String {
        plain(&joined(self.document.text_of(field.value).split_whitespace(), " "))
    }

    fn lines_of(&self, field: &Field) -> String {
        joined(self.document.text_of(field.value).trim().lines().map(|line| plain(line.trim())), "\n")
    }

    /// Only that it can be read. Whether it is true takes solving.
    fn check_rule(&mut self, field: &Field, spec: &GameSpec) {
        let Some(axes) = spec.trial_game().ok().and_then(|game| game.axes()) else {
            let why =
                "safe needs a game whose positions are one to three numbers. Leave it out, and say the rule in why.";
            return self.complain(field.key_span.clone(), why);
        };
        if let Err(error) = Rule::parse(self.document.text_of(field.value).trim(), axes.names()) {
            let bad = BadValue::new("safe", format!("{}.", error.message.trim_end_matches('.'))).at(0, error.span);
            self.complain(self.document.blamed(field.value, &bad), bad);
        }
    }

    fn pack(&mut self) -> Vec<Level> {
        let (top, syntax) = self.document.parse_what_it_can();
        (self.unreadable, self.diagnostics) = (syntax.iter().filter_map(Diagnostic::line).collect(), syntax);
        let Some(top) = top else { return Vec::new() };
        let fields = self.document.fields(top.get_ref(), &mut self.diagnostics);
        let is_list = |field: &&Field| {
            let tables = |value: &DeValue| {
                value.is_table() || value.as_array().is_some_and(|all| all.iter().any(|item| item.get_ref().is_table()))
            };
            field.key == "level" || (!["parts", "start"].contains(&field.key.as_str()) && tables(field.value.get_ref()))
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
                let fields = self.document.fields(keys, &mut self.diagnostics);
                levels.extend(self.level(&fields, table.span(), &family, format!("{}-{number}", self.stem)));
            }
        }
        if levels.is_empty() && self.diagnostics.is_empty() {
            let why = if fields.is_empty() { ": it is empty" } else { "" };
            self.complain(0..0, format!("The file has no levels{why}. The shortest level is one line: game = \"nim\""));
        }
        levels
    }

    /// None if the level has a mistake.
    fn level(&mut self, fields: &[Field], start: Range<usize>, family: &str, spare_id: String) -> Option<Level> {
        let found_before = self.diagnostics.len();
        let find = |key: &str| fields.iter().find(|field| field.key == key);
        let line =
            |reader: &Self, key: &str| find(key).map(|field| reader.line_of(field)).filter(|line| !line.is_empty());
        let id = line(self, "id").unwrap_or_else(|| plain(&spare_id));
        if !self.ids.insert(id.to_lowercase()) {
            let span = find("id").map_or(start.clone(), |field| field.value.span());
            self.complain(span, format!("The id {} is used twice. Give each level its own.", quoted(&id)));
        }
        let spec = self.spec(fields, start);
        // Against any key but a few, the level's own name wins.
        let is_own_name = |key: &str| spec.iter().flat_map(|spec| spec.values.names()).any(|(name, _)| *name == key);
        let find = |key: &str| find(key).filter(|_| !is_own_name(key));
        let line = |reader: &Self, key: &str| line(reader, key).filter(|_| !is_own_name(key));
        let [hints, side_trip] = [HINTS, SIDE_TRIP].map(|param| {
            let field = find(param.name)?;
            param.parse(&self.document.text_of(field.value)).map_err(|bad| self.complain(field.value.span(), bad)).ok()
        });
        let spec = spec.clone()?;
        if let Some(field) = find("safe") {
            self.check_rule(field, &spec);
        }
        for (key, field) in SOLVED_KEYS.into_iter().filter_map(|key| Some((key, find(key)?))) {
            self.landmarks.insert((id.clone(), key), self.document.diagnostic(field.value.span(), ""));
        }
        let lines = |key: &str| find(key).map(|field| self.lines_of(field)).filter(|lines| !lines.is_empty());
        let level = Level {
            title: line(self, "title").unwrap_or_else(|| line(self, "id").unwrap_or_else(|| spec.entry.title.into())),
            id: Some(id),
            numbered_in: line(self, "id").is_none().then(|| self.stem.to_string()),
            spare_id: None,
            story: lines("story").unwrap_or_default(),
            question: lines("question"),
            words: AuthorsWords::by_key(|key| if key == "why" { lines(key) } else { line(self, key) }),
            family: family.to_string(),
            group: line(self, "group"),
            label: line(self, "label"),
            side_trip: side_trip.map(|flag| flag == Value::Flag(true)),
            hints: if let Some(Value::Number(cap)) = hints { cap as u8 } else { Level::ALL_HINTS },
            is_built_in: false,
            spec,
        };
        for (key, words) in level.words.keyed() {
            if let Some((why, field)) = AuthorsWords::too_long(key, words).zip(find(key)) {
                self.values.warn(Severity::Doubt, field.key_span.clone(), why);
            }
        }
        (self.diagnostics.len() == found_before && found_before < MOST_DIAGNOSTICS).then_some(level)
    }

    fn spec(&mut self, fields: &[Field], start: Range<usize>) -> Option<GameSpec> {
        let Some(game) = fields.iter().find(|field| field.key == "game") else {
            match fields.iter().find(|field| !did_you_mean(&field.key, ["game"]).is_empty()) {
                Some(misspelt) => self.complain(
                    misspelt.key_span.clone(),
                    format!("There is no key {}. Did you mean \"game\"?", quoted(&misspelt.key)),
                ),
                None => self.complain(start, "This level has no game. Add a line such as: game = \"nim\""),
            }
            return None;
        };
        let entry =
            Entry::named(&self.document.text_of(game.value)).map_err(|why| self.complain(game.value.span(), why));
        let mut spec = GameSpec::new(entry.ok()?);
        let (mut sound, mut fields) = (true, Vec::from_iter(fields));
        spec.prepare(&mut fields, |field| &field.key);
        for field in &fields {
            let is_own_name = spec.values.names().iter().any(|(name, _)| *name == field.key);
            if LEVEL_KEYS.contains(&field.key.as_str()) && !is_own_name {
                continue;
            }
            let param = spec.param(&field.key, &LEVEL_KEYS).map_err(|why| (field.key_span.clone(), why));
            let set = param.and_then(|param| {
                let set = spec.set(&param, &self.values.text_for(&param, field.value));
                set.map_err(|bad| (self.document.blamed(field.value, &bad), bad.message))
            });
            sound &= set.map_err(|(span, why)| self.complain(span, why)).is_ok();
        }
        if sound && let Err(bad) = spec.check() {
            let is_written = spec.param(bad.param, &[]).is_ok_and(|param| param.kind.is_written());
            match fields.iter().find(|field| field.key == bad.param) {
                Some(field) => self.complain(self.document.blamed(field.value, &bad), bad),
                // Its message would quote a default that the author has never seen.
                None if is_written && bad.span.is_some() => self.complain(
                    game.value.span(),
                    format!("This level has no {0}. Add a line that starts {0} =", bad.param),
                ),
                None => self.complain(game.value.span(), bad),
            }
            return None;
        }
        sound.then_some(spec)
    }
}
