//! Finds the simplest pattern in a set of safe positions. It knows no game, so what it finds is checked, never proved.

mod domain;
mod law;
mod line;
mod space;
#[cfg(test)]
mod tests;
mod text;

pub use domain::Domain;
pub use law::{Law, Numbers, Pattern};

/// The simplest pattern that is true exactly of the domain's safe positions, and short enough to be a rule.
pub fn find(domain: &Domain, is_safe: impl Fn(Numbers) -> bool) -> Option<Pattern> {
    match domain.spans.len() {
        _ if domain.spans.iter().any(|span| span.is_empty()) => None,
        1 => line::find(domain, &is_safe),
        _ => space::find(domain, &is_safe),
    }
}
