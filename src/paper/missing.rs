//! Says which characters the typeface lacks, and where they are.

use unicode_normalization::UnicodeNormalization;

use crate::english::{joined, list, plain, quoted};
use crate::levels::Level;

/// That are named for one character.
const MOST_PLACES: usize = 3;

/// Each text of a user's that a sheet may print, and what it is.
pub fn texts_of(level: &Level, is_key: bool) -> Vec<(String, &str)> {
    let texts = [
        ("title", Some(&level.title)),
        ("story", Some(&level.story)),
        ("instructions", level.words.instructions.as_ref()),
        ("question", level.question.as_ref()),
        ("why", level.words.why.as_ref().filter(|_| is_key)),
    ];
    texts
        .into_iter()
        .filter_map(|(key, text)| Some((format!("the {key} of {}", quoted(&level.title)), text?.as_str())))
        .collect()
}

/// A warning for each set of places. Every character is named once.
pub fn warnings(missing: &[char], texts: &[(String, &str)]) -> Vec<String> {
    let mut groups: Vec<(String, Vec<char>)> = Vec::new();
    for &lacked in missing {
        let found = texts.iter().filter(|(_, text)| text.nfc().any(|c| c == lacked));
        let mut places: Vec<&str> = found.map(|(place, _)| place.as_str()).collect();
        if places.len() > MOST_PLACES {
            places.splice(MOST_PLACES.., ["elsewhere"]);
        }
        let places = if places.is_empty() { "a game's own names or moves".into() } else { list(places, "and") };
        match groups.iter_mut().find(|(known, _)| *known == places) {
            Some((_, characters)) => characters.push(lacked),
            None => groups.push((places, vec![lacked])),
        }
    }
    let warning = |(places, characters): (String, Vec<char>)| {
        let named = characters.iter().map(|&c| format!("{} (U+{:04X})", plain(&c.to_string()), u32::from(c)));
        let each = if characters.len() == 1 { "It is" } else { "Each is" };
        format!("The font lacks {}, in {places}. {each} printed as a box.", joined(named, ", "))
    };
    groups.into_iter().map(warning).collect()
}
