//! What has been filled in, and the level that it makes.

use fastrand::Rng;

use super::fields::{Field, fields_of, spec_of};
use crate::english::plain;
use crate::levels::{Level, Pack};
use crate::params::BadValue;
use crate::play::Playthrough;
use crate::ui::context::Context;
use crate::ui::widgets::TextField;

pub const LONGEST_TITLE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// By place among the fields.
    Param(usize),
    Play,
    Workshop,
    Title,
    Story,
    Save,
}

impl Focus {
    pub fn is_for_saving(self) -> bool {
        matches!(self, Focus::Title | Focus::Story | Focus::Save)
    }
}

pub struct Form {
    pub original: Level,
    pub fields: Vec<Field>,
    pub title: TextField,
    /// Only its author knows whether it is still true under the new rules.
    pub keeps_story: bool,
    pub focus: Focus,
    /// The last sound rules, which stay in view while a value is being mended.
    pub preview: Playthrough,
    pub bad_value: Option<BadValue>,
    /// The level as it was saved and where, or why it was not.
    pub saved: Option<Result<(Level, String), String>>,
}

impl Form {
    pub fn new(level: Level) -> Form {
        let fields = fields_of(&level.spec);
        Form {
            preview: Playthrough::begin(&level, &mut Rng::with_seed(0)),
            original: level,
            focus: if fields.is_empty() { Focus::Play } else { Focus::Param(0) },
            fields,
            title: TextField::new("", LONGEST_TITLE),
            keeps_story: true,
            bad_value: None,
            saved: None,
        }
    }

    /// From the top down.
    pub fn stops(&self) -> Vec<Focus> {
        let workshop = self.original.spec.is_invented().then_some(Focus::Workshop);
        let story = (!self.original.story.is_empty()).then_some(Focus::Story);
        let rest = [Some(Focus::Play), workshop, Some(Focus::Title), story, Some(Focus::Save)];
        (0..self.fields.len()).map(Focus::Param).chain(rest.into_iter().flatten()).collect()
    }

    /// After a field has changed. What has been solved is kept, if the rules are the same.
    pub fn refresh(&mut self) {
        let spec = spec_of(&self.original.spec, &self.fields);
        (self.saved, self.bad_value) = (None, spec.as_ref().err().cloned());
        if let Some(spec) = spec.ok().filter(|spec| *spec != self.preview.level.spec) {
            self.preview = Playthrough::begin(&self.original.with(spec), &mut Rng::with_seed(0));
        }
    }

    pub fn set(&mut self, place: usize, text: &str) {
        self.fields[place].set(text);
        self.refresh();
    }

    /// The field to show a bad value under. Its own may be one of those that are left to the workshop.
    pub fn blamed(&self) -> Option<usize> {
        let bad = self.bad_value.as_ref()?;
        Some(self.fields.iter().position(|field| field.param.name == bad.param).unwrap_or(0))
    }

    pub fn level(&self) -> Level {
        let level = self.preview.level.clone();
        match (&self.saved, self.title.text().trim()) {
            (Some(Ok((saved, _))), _) => saved.clone(),
            (_, "") => level,
            (_, title) => Level { title: title.into(), ..level },
        }
    }

    pub fn level_with_story(&self) -> Level {
        match self.keeps_story {
            true => {
                Level { story: self.original.story.clone(), question: self.original.question.clone(), ..self.level() }
            }
            false => Level { story: String::new(), ..self.level() },
        }
    }

    /// While the level is about to be saved under other rules.
    pub fn may_have_a_false_story(&self) -> bool {
        self.focus.is_for_saving() && !self.original.story.is_empty() && self.preview.level.spec != self.original.spec
    }

    pub fn keep_story(&mut self, keeps_story: bool) {
        if keeps_story != self.keeps_story {
            (self.keeps_story, self.saved) = (keeps_story, None);
        }
    }

    pub fn save(&self, cx: &mut Context) -> Result<(Level, String), String> {
        let saved = cx.store.save_level(&self.level_with_story(), &cx.library);
        let path = saved.map_err(|why| format!("It cannot be saved: {why}."))?;
        let place = plain(&path.to_string_lossy());
        let level = Pack::read(&path).levels.pop().ok_or(format!("It was saved, but does not open: {place}"))?;
        cx.library.add(level.clone());
        Ok((level, format!("Saved, and in the menu under My levels: {place}")))
    }
}
