//! What a terminal, or whatever else is drawn on, can show.

use std::borrow::Cow;

use ratatui::layout::Size;

use super::{LINE, Point, at};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    #[default]
    True,
    Palette256,
    Palette16,
    /// Cells carry no colour at all.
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

/// A way to send real pixels to a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
    Iterm,
}

/// What pictures are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Graphics {
    Pixels(Protocol),
    /// Each cell is any pattern of 2 by 4, in two colours.
    Octants,
    /// Each cell is one of the Block Elements, in two colours.
    #[default]
    Blocks,
    /// Each cell is an upper and a lower half.
    Half,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    #[default]
    Terminal,
    Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Output {
    pub depth: Depth,
    pub charset: Charset,
    pub graphics: Graphics,
    /// A cell's size in the terminal's own pixels.
    pub cell: Size,
    pub medium: Medium,
}

impl Default for Output {
    /// The cell is a VT340's, which a terminal that does not say is most likely to imitate.
    fn default() -> Output {
        let (depth, charset, graphics) = Default::default();
        Output { depth, charset, graphics, cell: Size::new(10, 20), medium: Medium::Terminal }
    }
}

impl Output {
    /// It shows fine detail, as real pixels do.
    pub fn paper() -> Output {
        Output { medium: Medium::Paper, ..Output::default() }
    }

    pub fn is_paper(self) -> bool {
        self.medium == Medium::Paper
    }

    pub fn is_ascii(self) -> bool {
        self.charset == Charset::Ascii
    }

    pub fn is_mono(self) -> bool {
        self.depth == Depth::None
    }

    pub fn has_few_colours(self) -> bool {
        matches!(self.depth, Depth::None | Depth::Palette16)
    }

    /// Whether pictures are line drawings, made of characters.
    pub fn is_sketch(self) -> bool {
        self.is_ascii() || self.is_mono()
    }

    /// How real pixels are sent, if they are.
    pub fn protocol(self) -> Option<Protocol> {
        match self.graphics {
            Graphics::Pixels(protocol) if !self.is_ascii() && !self.has_few_colours() => Some(protocol),
            _ => None,
        }
    }

    pub fn has_pixels(self) -> bool {
        self.protocol().is_some() || self.is_paper()
    }

    /// The pixels that are painted for each cell.
    pub fn grain(self) -> Size {
        match self.graphics {
            _ if self.has_pixels() => self.cell,
            _ if self.is_sketch() => Size::new(1, 1),
            Graphics::Half => Size::new(1, 2),
            _ => Size::new(4, 8),
        }
    }

    /// The width and height, in units, of the least speck that can be placed anywhere and still be seen by itself.
    pub fn dot(self) -> Point {
        match self.graphics {
            _ if self.has_pixels() => at(1.0 / f32::from(self.cell.width), LINE / f32::from(self.cell.height)),
            _ if self.is_sketch() => at(1.0, LINE),
            Graphics::Half => at(1.0, 1.0),
            Graphics::Octants => at(0.5, 0.5),
            _ => at(0.5, 1.0),
        }
    }

    /// How many units across look as long as one unit down. Few fonts have cells just twice as high as wide, but only
    /// real pixels are fine enough to make up for that.
    pub fn stretch(self) -> f32 {
        if self.has_pixels() { self.dot().x / self.dot().y } else { 1.0 }
    }

    /// Spells out the one sign that has no stand-in of its own width, and so must go before text is laid out.
    pub fn spelt(self, text: &str) -> Cow<'_, str> {
        if self.charset >= Charset::Narrow && text.contains('φ') {
            text.replace("φ²", "phi^2").replace('φ', "phi").into()
        } else {
            text.into()
        }
    }
}
