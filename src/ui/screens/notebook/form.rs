//! What is written on the page, and where the pen is.

use crate::draw::Dir;
use crate::english::plain;
use crate::maths::formula::Rule;
use crate::play::work::{Note, Starter};
use crate::ui::widgets::{Editor, TextField};

pub const STARTERS: [(Starter, &str); 3] =
    [(Starter::Me, "I should"), (Starter::Other, "The other player"), (Starter::Depends, "It depends")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Rule,
    /// The button under the rule, while there is one.
    Offer,
    Starter,
    Why,
}

impl Part {
    pub fn beside(self, dir: Dir, has_offer: bool) -> Part {
        const ALL: [Part; 4] = [Part::Rule, Part::Offer, Part::Starter, Part::Why];
        match ALL[dir.cycle(self as usize, ALL.len())] {
            Part::Offer if !has_offer => Part::Offer.beside(dir, has_offer),
            next => next,
        }
    }
}

pub struct NoteForm {
    pub focus: Part,
    pub rule: TextField,
    pub starter: Option<Starter>,
    pub why: Editor,
}

impl NoteForm {
    pub fn of(note: &Note) -> NoteForm {
        NoteForm {
            focus: Part::Rule,
            rule: TextField::new(&plain(&note.rule), Rule::LONGEST),
            starter: note.starter,
            why: Editor::for_prose(&note.why),
        }
    }

    /// With no date.
    pub fn note(&self) -> Note {
        Note { rule: self.rule.text().into(), starter: self.starter, why: self.why.text().into(), ..Note::default() }
    }

    /// With none chosen yet, → chooses the first, and ← the last.
    pub fn step_starter(&mut self, dir: Dir) {
        let place = STARTERS.iter().position(|&(starter, _)| Some(starter) == self.starter);
        let from = place.unwrap_or(if dir == Dir::Right { STARTERS.len() - 1 } else { 0 });
        self.starter = Some(STARTERS[dir.cycle(from, STARTERS.len())].0);
    }
}
