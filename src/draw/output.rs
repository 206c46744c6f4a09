//! What a terminal, or whatever else is drawn on, can show.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    #[default]
    True,
    Palette256,
    Palette16,
    /// Cells carry no colour at all. Lightness becomes shading.
    None,
}

/// From the richest to the poorest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Charset {
    #[default]
    Unicode,
    /// The Linux console's font has blocks and arrows, and few other signs.
    Console,
    /// For a terminal that draws stars, arrows and other signs of ambiguous width too wide, but not blocks.
    Narrow,
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Output {
    pub depth: Depth,
    pub charset: Charset,
}

impl Output {
    pub fn is_ascii(self) -> bool {
        self.charset == Charset::Ascii
    }

    pub fn is_mono(self) -> bool {
        self.depth == Depth::None
    }

    pub fn has_few_colours(self) -> bool {
        matches!(self.depth, Depth::None | Depth::Palette16)
    }

    /// Spells out the one sign that has no stand-in of its own width, and so must go before text is laid out.
    pub fn spelt(self, text: &str) -> Cow<'_, str> {
        if self.charset >= Charset::Narrow && text.contains('φ') {
            text.replace('φ', "phi").into()
        } else {
            text.into()
        }
    }
}
