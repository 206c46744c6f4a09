use std::cell::RefCell;

use crate::draw::{Canvas, Charset, Depth, Graphics, Output, Theme};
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
        let graphics = preferences.graphics.unwrap_or(match preferences.colours {
            // Whoever asks for fewer colours would not get them in real pixels.
            Some(Depth::Palette256 | Depth::Palette16) if matches!(detected.graphics, Graphics::Pixels(_)) => {
                Graphics::Blocks
            }
            _ => detected.graphics,
        });
        let depth = preferences.colours.unwrap_or(match graphics {
            // A terminal with pictures has true colour, whatever it calls itself, and the cells must match them.
            Graphics::Pixels(_) if detected.depth != Depth::None => Depth::True,
            _ => detected.depth,
        });
        let theme = match preferences.theme {
            _ if depth == Depth::None => Theme::MONO,
            ThemeName::Dark => Theme::DARK,
            ThemeName::Light => Theme::LIGHT,
            ThemeName::ColourBlind => Theme::COLOUR_BLIND,
        };
        let charset = if preferences.ascii { Charset::Ascii } else { detected.charset };
        // Only real pixels depend on the font, so cells need not be drawn again when it changes.
        let cell = if matches!(graphics, Graphics::Pixels(_)) { detected.cell } else { Output::default().cell };
        Look { canvas, theme, is_veiled: false, output: Output { depth, charset, graphics, cell } }
    }
}
