//! Changes a setting in `config.toml`, and no other byte of it.

use std::ops::Range;
use std::path::Path;

use toml::de::DeTable;

use super::config::{VERSION, is_newer};
use super::disk;
use super::preferences::Preference;
use super::trouble::Trouble;
use super::units::Units;
use crate::levels::Document;
use crate::params::Kind;

/// Old DOS editors end a file with it.
const END_OF_FILE: char = '\u{1a}';

/// Each setting comes with the place of its option.
pub fn save(path: &Path, settings: &[(Preference, usize)]) -> Result<(), Trouble> {
    let mut bytes = disk::read(path)?.unwrap_or_else(|| format!("format = {VERSION}\n").into());
    if is_newer(&Document::new("", &Units::of(&bytes).outline(&bytes))) {
        return Err(Trouble::Newer(path.into()));
    }
    for &(preference, option) in settings {
        bytes = with_setting(bytes, preference, option).ok_or_else(|| Trouble::Faulty(path.into()))?;
    }
    disk::replace(path, &bytes)
}

/// None if the file is not a list of settings.
fn with_setting(mut bytes: Vec<u8>, preference: Preference, option: usize) -> Option<Vec<u8>> {
    let (param, units) = (preference.param(), Units::of(&bytes));
    let value = match param.kind {
        Kind::Flag => (option == 1).to_string(),
        _ => format!("\"{}\"", param.options()[option]),
    };
    let outline = units.outline(&bytes);
    let outline = outline.trim_end_matches(END_OF_FILE);
    let mut splice = |span: Range<usize>, text: &str| {
        bytes.splice(span.start * units.width()..span.end * units.width(), units.encode(text));
    };
    let spans = values_of(preference, outline)?;
    spans.iter().rev().for_each(|span| splice(span.clone(), &value));
    if spans.is_empty() {
        let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| outline.contains(ending)).unwrap_or("\n");
        let gap = if outline.trim().is_empty() || outline.ends_with(['\r', '\n']) { "" } else { ending };
        splice(outline.len()..outline.len(), &format!("{gap}{} = {value}{ending}", param.name));
    }
    Some(bytes)
}

/// In the file's order. There may be two, as with `colours` and `colors`.
fn values_of(preference: Preference, outline: &str) -> Option<Vec<Range<usize>>> {
    // What reading forgives is mended in place, so that every character stays where it is: lone CRs, and `True`.
    let mend = |line: &str| {
        let (key, value) = line.split_at(line.find('=').unwrap_or(0));
        format!("{key}{}", value.to_ascii_lowercase())
    };
    let text: String = outline.replace('\r', "\n").split_inclusive('\n').map(mend).collect();
    let top = DeTable::parse(&text).ok()?.into_inner();
    if top.values().any(|value| value.get_ref().is_table()) {
        return None;
    }
    let own = top.iter().filter(|(key, _)| Preference::named(key.get_ref().trim()) == Ok(preference));
    let mut spans: Vec<_> = own.map(|(_, value)| value.span()).collect();
    spans.sort_by_key(|span| span.start);
    Some(spans)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251};

    use super::*;

    #[test]
    fn only_the_value_differs_in_any_encoding_and_with_any_line_ending() {
        let encodings: [fn(&str) -> Vec<u8>; 7] = [
            |text| text.into(),
            |text| format!("\u{feff}{text}").into(),
            |text| WINDOWS_1251.encode(text).0.into(),
            |text| SHIFT_JIS.encode(text).0.into(),
            |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        let before = "# Класс 表: theme = 'dark'\n\nASCII=True\n Theme  =  'Dark' # доска";
        let after = "# Класс 表: theme = 'dark'\n\nASCII=True\n Theme  =  \"light\" # доска\nmouse = false\n";
        for (encode, ending) in encodings.into_iter().flat_map(|encode| ["\n", "\r\n", "\r"].map(|end| (encode, end))) {
            let [before, after] = [before, after].map(|text| encode(&text.replace('\n', ending)));
            let themed = with_setting(before, Preference::Theme, 1).unwrap();
            assert_eq!(with_setting(themed, Preference::Mouse, 0), Some(after));
        }
    }

    #[test]
    fn untidy_files_are_changed_in_place_and_faulty_ones_not_at_all() {
        let cases = [
            ("", Some("colours = \"16\"\n")),
            ("colors\u{a0}=\u{a0}256\u{a0}\n", Some("colors\u{a0}=\u{a0}\"16\"\u{a0}\n")),
            ("colours = 256\ncolors = 'none'", Some("colours = \"16\"\ncolors = \"16\"")),
            ("ascii = true\r\n\u{1a}", Some("ascii = true\r\ncolours = \"16\"\r\n\u{1a}")),
            ("colours = \"256\n", None),
            ("[look]\n", None),
        ];
        for (before, after) in cases {
            assert_eq!(with_setting(before.into(), Preference::Colours, 3), after.map(Vec::from), "{before}");
        }
    }
}
