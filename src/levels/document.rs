//! A TOML file, read so that every fault can be pointed at.

use std::fmt::Display;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Fault;
use crate::games::sum::PLUS;
use crate::words::{joined, quoted};

const MOST_BYTES: u64 = 2 << 20;

pub struct Document {
    name: String,
    text: String,
}

/// One `key = value`.
pub struct Field<'a> {
    /// In lower case.
    pub key: String,
    pub key_span: Range<usize>,
    pub value: &'a Spanned<DeValue<'a>>,
}

impl Document {
    pub fn new(name: &str, text: &str) -> Document {
        // toml's spans count a BOM, and CRLF would survive inside multi-line strings.
        Document { name: name.to_string(), text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n") }
    }

    pub fn read(path: &Path) -> Result<Document, Fault> {
        let name = path.display().to_string();
        let unreadable = |why: std::io::Error| Fault::in_file(&name, format!("It cannot be read: {why}."));
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .map_err(unreadable)?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Fault::in_file(&name, format!("It is larger than {} MB. Split it up.", MOST_BYTES >> 20)));
        }
        let text = String::from_utf8(bytes).map_err(|_| Fault::in_file(&name, "It is not UTF-8. Save it as UTF-8."))?;
        Ok(Document::new(&name, &text))
    }

    pub fn fault(&self, span: Range<usize>, message: impl Display) -> Fault {
        Fault::at(&self.name, &self.text, span, message)
    }

    pub fn parse(&self) -> Result<Spanned<DeTable<'_>>, Fault> {
        DeTable::parse(&self.text).map_err(|error| self.fault(error.span().unwrap_or(0..0), error.message()))
    }

    /// A table's fields in the file's order. One that repeats a key in another letter case is a fault.
    pub fn fields<'a>(&self, table: &'a DeTable<'a>, faults: &mut Vec<Fault>) -> Vec<Field<'a>> {
        let field = |(key, value): (&Spanned<toml::de::DeString>, _)| Field {
            key: key.get_ref().trim().to_lowercase(),
            key_span: key.span(),
            value,
        };
        let mut fields: Vec<Field> = table.iter().map(field).collect();
        fields.sort_by_key(|field| field.key_span.start);
        let mut seen = rustc_hash::FxHashSet::default();
        fields.retain(|field| {
            let fresh = seen.insert(field.key.clone());
            if !fresh {
                faults.push(
                    self.fault(field.key_span.clone(), format!("{} is set twice. Keep one.", quoted(&field.key))),
                );
            }
            fresh
        });
        fields
    }

    /// A value as the text that [`Key::parse`](crate::games::keys::Key::parse) reads.
    pub fn text_of(&self, value: &Spanned<DeValue>) -> String {
        match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Array(items) if items.iter().any(|item| item.get_ref().is_table()) => {
                joined(items.iter().map(|item| self.text_of(item)), PLUS)
            }
            // A part of a sum: its game, and then its keys.
            DeValue::Table(keys) => {
                let word = |field: &Field| {
                    let text = self.text_of(field.value).replace(" - ", "-");
                    let text = joined(text.split_whitespace(), ",").replace(",,", ",");
                    if field.key == "game" { text } else { format!("{}={text}", field.key) }
                };
                let mut fields = self.fields(keys, &mut Vec::new());
                fields.sort_by_key(|field| field.key != "game");
                joined(fields.iter().map(word), " ")
            }
            DeValue::Array(items) => {
                format!("[{}]", joined(items.iter().map(|item| self.text_of(item)), ", "))
            }
            // The source text, since an octal code such as 0.137 would not survive being a float.
            _ => self.text.get(value.span()).unwrap_or_default().to_string(),
        }
    }
}
