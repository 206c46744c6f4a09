//! What a map or a rule is about, and how a player is asked for one.

use super::playthrough::Playthrough;
use super::region::Region;
use super::vary::Vary;
use crate::draw::text;
use crate::english::{joined, list};
use crate::games::coach::Axes;
use crate::maths::formula::Rule;

/// A reading that is longer than this would push the verdict out of sight.
const LONGEST_READING: usize = 130;

/// What the places of a map are.
#[derive(Clone)]
pub enum Subject {
    Positions,
    /// The values of this key. One is safe to leave if player 2 wins there.
    Key(Box<Vary>),
}

impl Subject {
    /// Those that a game has, the likeliest first.
    pub fn all_of(played: &Playthrough) -> impl Iterator<Item = Subject> {
        let has_places = played.game.axes().is_some_and(|axes| axes.has_map && Region::of_map(axes).size() > 0);
        // Lazily, since the footer asks only whether there is any.
        let keys = std::iter::once(&played.spec).flat_map(Vary::keys).filter(|key| key.valid.start() < key.valid.end());
        has_places.then_some(Subject::Positions).into_iter().chain(keys.map(|vary| Subject::Key(vary.into())))
    }
}

/// What a rule about positions answers, and what its letters mean.
pub(super) fn question_about_positions(axes: Axes) -> String {
    if axes.names == axes.meanings {
        return format!("For which {} is a position safe to leave?", list(axes.names, "and"));
    }
    let meanings = axes.names().iter().zip(axes.meanings).map(|(name, meaning)| format!("{name} is {meaning}"));
    format!("Which positions are safe to leave? Here {}.", list(meanings, "and"))
}

pub(super) fn question_about_a_key(vary: &Vary) -> String {
    format!("With {} = n, for which n does player 2 win?", vary.name())
}

/// How a rule was read: without its formula if that is long, and then cut short if need be.
pub fn brief_reading(rule: &Rule) -> String {
    let whole = rule.read_as().to_string();
    let words = rule.read_as().words.as_ref().filter(|_| whole.len() > LONGEST_READING / 2);
    text::fitted(words.unwrap_or(&whole), LONGEST_READING)
}

/// The same, with no formula unless it was typed as one.
pub fn brief_words(rule: &Rule) -> String {
    text::fitted(rule.read_as().words.as_ref().unwrap_or(&rule.read_as().formula), LONGEST_READING)
}

/// As many examples of a rule in these letters as fit in this many columns.
pub fn rule_examples(letters: &[&str], room: usize) -> String {
    let examples = Rule::examples(letters);
    let showing =
        |count: usize| format!("like {}", joined(examples[..count].iter().map(|rule| format!("\"{rule}\"")), " or "));
    (1..=examples.len()).rev().map(showing).find(|words| text::width(words) <= room).unwrap_or_default()
}
