//! Reads one level's keys, and finds every mistake in them.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::document::{Document, Field, MOST_DIAGNOSTICS};
use super::seating::{First, Seating};
use super::values::ValueReader;
use super::{AuthorsWords, Diagnostic, HINTS, Level, SIDE_TRIP};
use crate::catalog::{Entry, GameSpec};
use crate::diagnostic::Severity;
use crate::engine::Skill;
use crate::english::{did_you_mean, joined, list, plain, quoted};
use crate::maths::formula::Rule;
use crate::params::{BadValue, Kind, Value};

/// The keys that every level may have, whatever its game.
const LEVEL_KEYS: [&str; 16] = [
    "game",
    "like",
    "id",
    "title",
    "story",
    "question",
    "hints",
    "skill",
    "first",
    "group",
    "label",
    "side_trip",
    "instructions",
    "nudge",
    "why",
    "safe",
];

/// The keys in which only solving can find a fault.
const SOLVED_KEYS: [&str; 2] = ["moves", "safe"];

/// By a level's id and one of [`SOLVED_KEYS`]: a fault there, which has yet to be given its message.
pub type Landmarks = FxHashMap<(String, &'static str), Diagnostic>;

/// The levels that `like` may name. They are read only when one is asked for.
pub type Models = fn() -> &'static [Level];

pub struct LevelReader<'a> {
    pub document: &'a Document,
    pub values: ValueReader<'a>,
    pub diagnostics: Vec<Diagnostic>,
    pub landmarks: Landmarks,
    /// It stands in for a missing title or id.
    pub stem: &'a str,
    models: Models,
    ids: FxHashSet<String>,
}

pub fn field<'f, 'a>(fields: &'f [Field<'a>], key: &str) -> Option<&'f Field<'a>> {
    fields.iter().find(|field| field.key == key)
}

impl<'a> LevelReader<'a> {
    pub fn new(document: &'a Document, stem: &'a str, models: Models) -> LevelReader<'a> {
        let (diagnostics, landmarks, ids) = Default::default();
        LevelReader { document, values: ValueReader::new(document), diagnostics, landmarks, stem, models, ids }
    }

    pub fn complain(&mut self, span: Range<usize>, message: impl std::fmt::Display) {
        if self.diagnostics.len() < MOST_DIAGNOSTICS {
            self.diagnostics.push(self.document.diagnostic(span, message));
        }
    }

    pub fn line_of(&self, field: &Field) -> String {
        plain(&joined(self.document.text_of(field.value).split_whitespace(), " "))
    }

    pub fn lines_of(&self, field: &Field) -> String {
        joined(self.document.text_of(field.value).trim().lines().map(|line| plain(line.trim())), "\n")
    }

    /// Only that it can be read. Whether it is true takes solving.
    fn check_rule(&mut self, field: &Field, spec: &GameSpec) {
        let Some(names) = spec.trial_game().ok().and_then(|game| game.axis_names()) else {
            let why =
                "safe needs a game whose positions are one to three numbers. Leave it out, and say the rule in why.";
            return self.complain(field.key_span.clone(), why);
        };
        if let Err(error) = Rule::parse(self.document.text_of(field.value).trim(), names) {
            let bad = BadValue::new("safe", format!("{}.", error.message.trim_end_matches('.'))).at(0, error.span);
            self.complain(self.document.blamed(field.value, &bad), bad);
        }
    }

    /// The option that the field names, in any letter case.
    fn one_of<T: Copy>(&mut self, field: &Field, options: &[T], name: fn(T) -> &'static str) -> Option<T> {
        let word = self.line_of(field);
        let found = options.iter().copied().find(|&option| name(option).eq_ignore_ascii_case(&word));
        if found.is_none() {
            let names = || options.iter().map(|&option| name(option));
            let (known, guess) = (list(names().map(quoted), "or"), did_you_mean(&word, names()));
            self.complain(field.value.span(), format!("{} must be {known}, not {}.{guess}", field.key, quoted(&word)));
        }
        found
    }

    /// Whether the level's game declares a name of its own that is this word.
    pub fn declares(&self, fields: &[Field], word: &str) -> bool {
        let declared = || {
            let entry = Entry::named(&self.document.text_of(field(fields, "game")?.value)).ok()?;
            let param = entry.params.iter().find(|param| matches!(param.kind, Kind::Names { .. }))?;
            let text = ValueReader::new(self.document).text_for(param, field(fields, param.name)?.value);
            let mut spec = GameSpec::new(entry);
            spec.set(param, &text).ok().map(|()| spec.has_own_name(word))
        };
        declared().unwrap_or(false)
    }

    /// None if the level has a mistake.
    pub fn level(&mut self, fields: &[Field], start: Range<usize>, family: &str, spare_id: &str) -> Option<Level> {
        let found_before = self.diagnostics.len();
        let written_id = field(fields, "id").map(|field| self.line_of(field)).filter(|id| !id.is_empty());
        let id = written_id.clone().unwrap_or_else(|| plain(spare_id));
        if !self.ids.insert(id.to_lowercase()) {
            let span = field(fields, "id").map_or(start.clone(), |field| field.value.span());
            self.complain(span, format!("The id {} is used twice. Give each level its own.", quoted(&id)));
        }
        let base = self.base(fields, start);
        // Against any key but a few, the level's own name wins.
        let is_own_name = |key: &str| match &base {
            Some(base) => base.spec.has_own_name(key),
            None => self.declares(fields, key),
        };
        let keys = Vec::from_iter(LEVEL_KEYS.into_iter().chain(SOLVED_KEYS).filter(|key| !is_own_name(key)));
        let find = |key: &str| field(fields, key).filter(|_| keys.contains(&key));
        let [hints, side_trip] = [HINTS, SIDE_TRIP].map(|param| {
            let field = find(param.name)?;
            param.parse(&self.document.text_of(field.value)).map_err(|bad| self.complain(field.value.span(), bad)).ok()
        });
        let seating = Seating {
            skill: find("skill").and_then(|field| self.one_of(field, &Skill::ALL, Skill::name)),
            first: find("first").and_then(|field| self.one_of(field, &First::ALL, First::name)),
        };
        let base = base?;
        if let Some(field) = find("safe") {
            self.check_rule(field, &base.spec);
        }
        for (key, field) in SOLVED_KEYS.into_iter().filter_map(|key| Some((key, find(key)?))) {
            self.landmarks.insert((id.clone(), key), self.document.diagnostic(field.value.span(), ""));
        }
        // A key that is written empty takes away what `like` has brought.
        let text = |key: &str, brought: Option<&str>| {
            let has_lines = ["story", "question", "why"].contains(&key);
            let written = find(key).map(|field| if has_lines { self.lines_of(field) } else { self.line_of(field) });
            written.or(brought.map(String::from)).filter(|text| !text.is_empty())
        };
        let brought_title = base.id.as_ref().map(|_| &*base.title);
        let level = Level {
            title: text("title", brought_title).or(written_id.clone()).unwrap_or_else(|| base.spec.entry.title.into()),
            id: Some(id),
            numbered_in: written_id.is_none().then(|| self.stem.to_string()),
            spare_id: None,
            story: text("story", Some(&base.story)).unwrap_or_default(),
            question: text("question", base.question.as_deref()),
            words: AuthorsWords::by_key(|key| text(key, base.words.of_key(key))),
            family: family.to_string(),
            // These three tell of a level's neighbours, which `like` does not bring.
            group: text("group", None),
            label: text("label", None),
            side_trip: side_trip.map(|flag| flag == Value::Flag(true)),
            hints: if let Some(Value::Number(cap)) = hints { cap as u8 } else { base.hints },
            seating,
            is_built_in: false,
            spec: base.spec,
        };
        for (key, words) in level.words.keyed() {
            if let Some((why, field)) = AuthorsWords::too_long(key, words).zip(find(key)) {
                self.values.warn(Severity::Doubt, field.key_span.clone(), why);
            }
        }
        (self.diagnostics.len() == found_before && found_before < MOST_DIAGNOSTICS).then_some(level)
    }

    /// The game with its keys set, and whatever is still true of the level that it is `like`.
    fn base(&mut self, fields: &[Field], start: Range<usize>) -> Option<Level> {
        let (game, like) = (field(fields, "game"), field(fields, "like").filter(|_| !self.declares(fields, "like")));
        let entry = game.map(|game| {
            Entry::named(&self.document.text_of(game.value)).map_err(|why| self.complain(game.value.span(), why))
        });
        let (entry, model) = (entry.transpose(), like.map(|like| self.model(like).ok_or(())).transpose());
        match (game.zip(entry.ok()?), like.zip(model.ok()?)) {
            (Some((game, entry)), Some((like, model))) if entry.name != model.spec.entry.name => {
                let (id, own, other) = (quoted(&self.line_of(like)), model.spec.entry.name, entry.name);
                let why = format!("{id} is a level of the game {own}, not {other}. Keep either like or game.");
                self.complain(game.value.span(), why);
                None
            }
            (_, Some((like, model))) => Some(model.with(self.spec(model.spec.clone(), fields, like)?)),
            (Some((game, entry)), None) => self.spec(GameSpec::new(entry), fields, game).map(Level::bare),
            (None, None) => {
                let guess = |field: &Field| did_you_mean(&field.key, ["game", "like"]);
                let strangers = fields.iter().filter(|field| !LEVEL_KEYS.contains(&&*field.key));
                match strangers.map(|field| (field, guess(field))).find(|(_, guess)| !guess.is_empty()) {
                    Some((misspelt, guess)) => self.complain(
                        misspelt.key_span.clone(),
                        format!("There is no key {}.{guess}", quoted(&misspelt.key)),
                    ),
                    None => self.complain(start, "This level has no game. Add a line such as: game = \"nim\""),
                }
                None
            }
        }
    }

    fn model(&mut self, like: &Field) -> Option<&'static Level> {
        let (id, models) = (self.line_of(like), (self.models)());
        let found = models.iter().find(|level| level.has_id(&id));
        if found.is_none() {
            let guess = did_you_mean(&id, models.iter().filter_map(|level| level.id.as_deref()));
            let why = match Entry::named(&id) {
                Ok(Entry { name, .. }) => format!("{name} is a game, and like takes a level. Write game = \"{name}\""),
                Err(_) => format!("There is no built-in level {}.{guess} `nimcade levels` lists them.", quoted(&id)),
            };
            self.complain(like.value.span(), why);
        }
        found
    }

    /// `game` is the field that chose the game.
    fn spec(&mut self, mut spec: GameSpec, fields: &[Field], game: &Field) -> Option<GameSpec> {
        let (mut sound, mut fields) = (true, Vec::from_iter(fields));
        spec.prepare(&mut fields, |field| &field.key);
        for field in &fields {
            if LEVEL_KEYS.contains(&field.key.as_str()) && !spec.has_own_name(&field.key) {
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
                None if game.key == "like" => self.complain(game.value.span(), bad),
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
