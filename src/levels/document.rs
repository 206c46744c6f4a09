//! A TOML file, read so that every fault can be pointed at.

use std::fmt::Display;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Fault, tidy};
use crate::games::sum::PLUS;
use crate::words::{capitalised, joined, quoted};

/// A file with more faults than this is not a level file, and finding their lines would take long.
pub const MOST_FAULTS: usize = 200;

const MOST_BYTES: u64 = 2 << 20;

pub struct Document {
    name: String,
    text: String,
    too_deep: Option<Range<usize>>,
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
        let (text, too_deep) = tidy::tidy(text);
        Document { name: name.to_string(), text, too_deep }
    }

    pub fn text(&self) -> &str {
        &self.text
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
        Ok(Document::new(&name, &tidy::decode(&bytes)))
    }

    pub fn fault(&self, span: Range<usize>, message: impl Display) -> Fault {
        Fault::at(&self.name, &self.text, span, message)
    }

    /// The first fault of each line that TOML cannot read.
    pub fn parse(&self) -> Result<Spanned<DeTable<'_>>, Vec<Fault>> {
        match self.parse_what_it_can() {
            (Some(top), faults) if faults.is_empty() => Ok(top),
            (_, faults) => Err(faults),
        }
    }

    pub fn parse_what_it_can(&self) -> (Option<Spanned<DeTable<'_>>>, Vec<Fault>) {
        if let Some(span) = self.too_deep.clone() {
            return (
                None,
                vec![self.fault(span, format!("This is nested more than {} deep. Close a bracket.", tidy::DEEPEST))],
            );
        }
        let (top, errors) = DeTable::parse_recoverable(&self.text);
        let mut faults: Vec<Fault> = errors.iter().take(MOST_FAULTS).map(|error| self.syntax_fault(error)).collect();
        faults.sort_by_key(Fault::line);
        faults.dedup_by_key(|fault| fault.line());
        (Some(top), faults)
    }

    fn syntax_fault(&self, error: &toml::de::Error) -> Fault {
        let (span, message) = (error.span().unwrap_or(0..0), error.message());
        let start = self.text.as_bytes()[..span.start.min(self.text.len())]
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |end| end + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let has_own_quotes = line.matches('"').count() >= 2;
        if let Some((at, quote)) = line.match_indices(tidy::CURLY_QUOTES).next().filter(|_| !has_own_quotes) {
            return self.fault(
                start + at..start + at + quote.len(),
                "This is a curly quote. Retype the line's quotes as straight ones: \"",
            );
        }
        let mend = match message {
            _ if line.chars().any(|c| c.is_control() && c != '\t') => "Retype the line: it has an invisible character",
            _ if message.contains("duplicate") => "Keep one, or start a new level with the line [[level]]",
            _ if message.contains("escape") => "Write a backslash twice",
            _ if !line.contains('=') && !line.trim_start().starts_with('[') => {
                "Write each line as key = value, or start it with # for a note"
            }
            _ => "Put words in straight quotes, and lists in brackets: look = \"matches\", take = [1, 2]",
        };
        self.fault(span, format!("{}. {mend}.", capitalised(message.split(", expected").next().unwrap_or(message))))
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
            if !fresh && faults.len() < MOST_FAULTS {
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
