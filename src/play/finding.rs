use crate::games::coach::Coords;

/// The answer to a map or a rule.
#[derive(Debug, Default)]
pub struct Finding {
    pub words: String,
    /// The places that show it to be wrong, the worst first.
    pub blamed: Vec<Coords>,
    /// Whether the map or the rule claimed that the worst is safe to leave.
    pub claimed_safe: bool,
}

impl Finding {
    /// One that blames nothing.
    pub fn saying(words: impl Into<String>) -> Finding {
        Finding { words: words.into(), ..Finding::default() }
    }
}
