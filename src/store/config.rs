//! The preferences on disk: `config.toml`.

use std::path::Path;

use super::preferences::{Preference, Preferences};
use crate::diagnostic::{Diagnostic, Severity};
use crate::levels::{Document, last_one_counts};
use crate::params::whole_number;

pub(super) const VERSION: u128 = 1;

pub(super) fn is_newer(document: &Document) -> bool {
    document.parse().is_ok_and(|top| {
        let fields = document.fields(top.get_ref(), &mut Vec::new());
        fields.iter().any(|field| field.key == "format" && whole_number(&document.text_of(field.value)) > Some(VERSION))
    })
}

/// The preferences with any warnings, or else the faults. A file from a newer version may have settings that this one
/// cannot read. They are passed over.
pub fn read(path: &Path) -> Result<(Preferences, Vec<Diagnostic>), Vec<Diagnostic>> {
    let document = Document::read(path).map_err(|diagnostic| vec![diagnostic])?;
    let (top, mut preferences, mut diagnostics) = (document.parse()?, Preferences::default(), Vec::new());
    let (mut seen, mut warnings) = (Vec::new(), Vec::new());
    for field in document.fields(top.get_ref(), &mut diagnostics).iter().filter(|field| field.key != "format") {
        let read = Preference::named(&field.key).map_err(|why| (field.key_span.clone(), why)).and_then(|preference| {
            if seen.contains(&preference) {
                let message = last_one_counts(preference.param().name);
                warnings.push(document.diagnostic(field.key_span.clone(), message).rated(Severity::Tolerated));
            }
            seen.push(preference);
            preferences.read(preference, &document.text_of(field.value)).map_err(|why| (field.value.span(), why))
        });
        diagnostics.extend(read.err().map(|(span, why)| document.diagnostic(span, why)));
    }
    if diagnostics.is_empty() || is_newer(&document) { Ok((preferences, warnings)) } else { Err(diagnostics) }
}
