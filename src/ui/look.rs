use crate::draw::{Charset, Depth, Output, Theme};
use crate::store::{Preferences, ThemeName};

/// What every widget is drawn with.
#[derive(Clone, Copy)]
pub struct Look {
    pub theme: Theme,
    pub output: Output,
    /// Whether the help page lies over the screen, whose fields then give up the cursor.
    pub is_veiled: bool,
}

impl Look {
    /// `detected` is what the terminal seems able to show.
    pub fn new(preferences: &Preferences, detected: Output) -> Look {
        let depth = preferences.colours.unwrap_or(detected.depth);
        let theme = match preferences.theme {
            // Shading stands for whatever is lighter than the table, in the terminal's own ink.
            _ if depth == Depth::None => Theme::MONO,
            ThemeName::Dark => Theme::DARK,
            ThemeName::Light => Theme::LIGHT,
            ThemeName::ColourBlind => Theme::COLOUR_BLIND,
        };
        Look {
            theme,
            is_veiled: false,
            output: Output { depth, charset: if preferences.ascii { Charset::Ascii } else { detected.charset } },
        }
    }
}
