//! A spec's keys: finding one by what the user typed, and setting it.

use super::spec::{Entry, GameSpec};
use crate::english::{did_you_mean, joined, quoted};
use crate::games::InPlace;
use crate::params::{BadValue, Effect, HUGE, Kind, LAST, Param, Value};

impl GameSpec {
    /// The game's params, and then the level's own names.
    pub fn params(&self) -> Vec<Param> {
        let own = self.values.names().iter().map(|(name, value)| match value {
            Value::Number(_) => Param::number(name, name, 0, HUGE, ""),
            _ => Param::new(name, name, Kind::Derived, "").of(Effect::Start),
        });
        self.entry.params.iter().copied().chain(own).collect()
    }

    pub fn has_own_name(&self, word: &str) -> bool {
        self.values.names().iter().any(|(name, _)| *name == word)
    }

    /// `others` are further names that the user may have meant.
    pub fn param(&self, name: &str, others: &[&'static str]) -> Result<Param, String> {
        let (params, game, wanted) = (self.params(), self.entry.name, name.trim().to_lowercase());
        let names = || params.iter().map(|param| param.name);
        let is_wanted = |param: &&Param| param.name == wanted;
        let variant = self.entry.variant.filter(|variant| variant.params.iter().any(|param| is_wanted(&param)));
        params.iter().find(is_wanted).copied().ok_or_else(|| {
            match (self.entry.chosen_by, variant.and_then(|variant| variant.chosen_by)) {
                (Some(InPlace { key, of }), _) if of == wanted => {
                    format!("{key} takes the place of {of}, so a game cannot have both. Keep one.")
                }
                (_, Some(InPlace { key, of })) => {
                    format!("In {game}, {wanted} goes with {key}. Give {key} in place of {of}.")
                }
                _ => {
                    let unlisted = self.entry.variant.and_then(|variant| variant.chosen_by).map(|by| by.key);
                    let guess = did_you_mean(name, names().chain(unlisted).chain(others.iter().copied()));
                    let known = match params.is_empty() {
                        true => "It has none.".into(),
                        false => format!("Its keys: {}.", joined(names().chain(unlisted), ", ")),
                    };
                    match self.entry.own_ending.filter(|_| wanted == LAST.name) {
                        Some(ending) => {
                            format!("The game {game} has no key {}, because {ending}. {known}", quoted(name))
                        }
                        None => format!("The game {game} has no key {}.{guess} {known}", quoted(name)),
                    }
                }
            }
        })
    }

    pub fn set(&mut self, param: &Param, text: &str) -> Result<(), BadValue> {
        self.values.set(param.name, param.parse(text)?);
        self.parts = (self.entry.read_parts)(&self.values);
        Ok(())
    }

    /// Makes ready for some keys to be set. One of them may choose the second game of this name; and one that declares
    /// names is put before the others, which may be those names.
    pub fn prepare<T>(&mut self, keyed: &mut [T], key_of: impl Fn(&T) -> &str) {
        let is = |item: &T, name: &str| key_of(item).trim().eq_ignore_ascii_case(name);
        let is_chosen =
            |variant: &&Entry| variant.chosen_by.is_some_and(|by| keyed.iter().any(|item| is(item, by.key)));
        if let Some(variant) = self.entry.variant.filter(is_chosen) {
            let before = std::mem::replace(self, GameSpec::new(variant));
            for (name, value) in before.values.iter() {
                if let Some(value) = self.param(name, &[]).ok().and_then(|param| param.admit(value.clone())) {
                    self.values.set(name, value);
                }
            }
        }
        if let Some(declaring) = self.entry.params.iter().find(|param| matches!(param.kind, Kind::Names { .. })) {
            keyed.sort_by_key(|item| !is(item, declaring.name));
        }
    }

    /// With some params changed by `KEY=VALUE` words, split as a shell would.
    pub fn with(&self, words: &str) -> Result<GameSpec, String> {
        self.with_pairs(shlex::split(words).ok_or("A quote is never closed.")?)
    }

    pub fn with_pairs(&self, pairs: impl IntoIterator<Item = impl AsRef<str>>) -> Result<GameSpec, String> {
        let (mut spec, pairs) = (self.clone(), Vec::from_iter(pairs));
        let mut pairs: Vec<_> =
            pairs.iter().map(|pair| pair.as_ref().split_once('=').unwrap_or((pair.as_ref(), ""))).collect();
        spec.prepare(&mut pairs, |(name, _)| name);
        for (name, text) in pairs {
            spec.set(&spec.param(name, &[])?, text).map_err(|bad| bad.message)?;
        }
        spec.check().map(|()| spec).map_err(|bad| bad.message)
    }
}
