//! Reads what is at the top of a pack, and finds its levels.

use toml::de::DeValue;

use super::Level;
use super::document::Field;
use super::level_reader::{LevelReader, field};
use crate::diagnostic::Diagnostic;
use crate::english::{did_you_mean, plain, quoted};

/// What a pack says of itself.
const HEADINGS: [&str; 2] = ["title", "note"];

#[derive(Default)]
pub struct Contents {
    /// None where the file's name stands in for it.
    pub title: Option<String>,
    pub note: String,
    pub levels: Vec<Level>,
}

fn is_list(field: &Field) -> bool {
    let tables = |value: &DeValue| {
        value.is_table() || value.as_array().is_some_and(|all| all.iter().any(|item| item.get_ref().is_table()))
    };
    field.key == "level" || (!["parts", "start"].contains(&field.key.as_str()) && tables(field.value.get_ref()))
}

pub fn read(reader: &mut LevelReader) -> Contents {
    let document = reader.document;
    let (top, syntax) = document.parse_what_it_can();
    // Other faults in the levels of these lines may only follow from them.
    let unreadable: Vec<usize> = syntax.iter().filter_map(Diagnostic::line).collect();
    reader.diagnostics = syntax;
    let Some(top) = top else { return Contents::default() };
    let mut fields = document.fields(top.get_ref(), &mut reader.diagnostics);
    let is_heading = |field: &Field| HEADINGS.contains(&&*field.key);
    let note = fields.iter().position(|field| field.key == "note" && !is_list(field));
    let note = note.filter(|_| !reader.declares(&fields, "note")).map(|place| fields.remove(place));
    let note = note.map(|field| reader.lines_of(&field)).unwrap_or_default();
    if !fields.iter().any(is_list) && !fields.iter().all(is_heading) {
        let (start, stem) = (fields[0].key_span.clone(), reader.stem);
        let level = unreadable.is_empty().then(|| reader.level(&fields, start, &plain(stem), stem)).flatten();
        return Contents { title: None, note, levels: level.into_iter().collect() };
    }
    let title = field(&fields, "title").map(|field| reader.line_of(field)).filter(|title| !title.is_empty());
    let family = title.clone().unwrap_or_else(|| plain(reader.stem));
    let mut levels = Vec::new();
    for field in fields.iter().filter(|field| field.key != "title") {
        match &*field.key {
            "level" => levels = read_levels(reader, field, &family, &unreadable),
            _ if !unreadable.is_empty() => {}
            "note" => reader.complain(field.key_span.clone(), "note is text. Write it like note = \"Have fun!\""),
            key => {
                let guess = did_you_mean(key, HEADINGS.into_iter().chain(["level"]));
                let message =
                    format!("A pack has only a title, a note and [[level]] tables, not {}.{guess}", quoted(key));
                let mend = if guess.is_empty() { " Put a level's keys under its [[level]] line." } else { "" };
                reader.complain(field.key_span.clone(), message + mend);
            }
        }
    }
    if levels.is_empty() && reader.diagnostics.is_empty() {
        let why = if top.get_ref().is_empty() { ": it is empty" } else { "" };
        reader.complain(0..0, format!("The file has no levels{why}. The shortest level is one line: game = \"nim\""));
    }
    Contents { title, note, levels }
}

/// `unreadable` holds the lines that TOML could not read, in order.
fn read_levels(reader: &mut LevelReader, list: &Field, family: &str, unreadable: &[usize]) -> Vec<Level> {
    let (document, mut levels) = (reader.document, Vec::new());
    let tables = list.value.get_ref().as_array().map_or(std::slice::from_ref(list.value), |tables| tables);
    for (table, number) in tables.iter().zip(1..) {
        let end = tables.get(number).map_or(usize::MAX, |next| document.line_at(next.span().start));
        let lines = document.line_at(table.span().start)..end;
        if unreadable.get(unreadable.partition_point(|&line| line < lines.start)).is_some_and(|at| lines.contains(at)) {
            continue;
        }
        let Some(keys) = table.get_ref().as_table() else {
            reader.complain(table.span(), "level is not a key. Start each level with the line [[level]].");
            continue;
        };
        let mut fields = document.fields(keys, &mut reader.diagnostics);
        if let Some(place) = fields.iter().position(|field| field.key == "note" && !reader.declares(&fields, "note")) {
            let why = "note belongs to the whole pack. Move it above the first [[level]], or use story or question.";
            reader.complain(fields.remove(place).key_span, why);
        }
        levels.extend(reader.level(&fields, table.span(), family, &format!("{}-{number}", reader.stem)));
    }
    levels
}
