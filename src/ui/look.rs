use std::cell::RefCell;

use crate::draw::{Canvas, Charset, Depth, Graphics, Output, Theme};
use crate::store::{Preference, Preferences, ThemeName};
use crate::term::Abilities;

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
    pub fn new(preferences: &Preferences, abilities: Abilities, canvas: &'a RefCell<Canvas>) -> Look<'a> {
        let detected = abilities.output;
        // The settings may have been made in another terminal, and this one could print the pictures as text.
        let wanted = preferences.graphics.filter(|&wanted| match wanted {
            Graphics::Pixels(protocol) => {
                abilities.knows[protocol as usize] || preferences.is_insisted[Preference::Graphics as usize]
            }
            _ => true,
        });
        let graphics = wanted.unwrap_or(match preferences.colours {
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
        Look { canvas, theme, is_veiled: false, output: Output { depth, charset, graphics, cell, ..Output::default() } }
    }
}
