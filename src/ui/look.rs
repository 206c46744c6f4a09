use std::cell::RefCell;

use crate::draw::{Canvas, Charset, Depth, Output, Theme};
use crate::store::{Preferences, ThemeName};

/// What every widget is drawn with.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    /// The pictures of the frame that is being drawn.
    pub canvas: &'a RefCell<Canvas>,
    pub theme: Theme,
    pub output: Output,
    /// Whether the help page lies over the screen, whose fields then give up the cursor.
    pub is_veiled: bool,
}

impl<'a> Look<'a> {
    /// `detected` is what the terminal seems able to show.
    pub fn new(preferences: &Preferences, detected: Output, canvas: &'a RefCell<Canvas>) -> Look<'a> {
        let depth = preferences.colours.unwrap_or(detected.depth);
        let theme = match preferences.theme {
            _ if depth == Depth::None => Theme::MONO,
            ThemeName::Dark => Theme::DARK,
            ThemeName::Light => Theme::LIGHT,
            ThemeName::ColourBlind => Theme::COLOUR_BLIND,
        };
        let charset = if preferences.ascii { Charset::Ascii } else { detected.charset };
        let graphics = preferences.graphics.unwrap_or(detected.graphics);
        Look { canvas, theme, is_veiled: false, output: Output { depth, charset, graphics, ..detected } }
    }
}
