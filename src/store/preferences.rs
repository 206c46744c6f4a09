//! How the arcade looks and feels.

use crate::draw::{Depth, Graphics, Protocol};
use crate::english::{did_you_mean, joined, quoted};
use crate::params::{Kind, Param};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    Dark,
    Light,
    ColourBlind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Full,
    Fast,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub theme: ThemeName,
    /// None leaves it to the terminal.
    pub colours: Option<Depth>,
    /// None leaves it to the terminal.
    pub graphics: Option<Graphics>,
    pub ascii: bool,
    pub motion: Motion,
    pub mouse: bool,
    /// By preference: whether a flag gave it, so that it holds even against what the terminal says.
    pub is_insisted: [bool; Preference::ALL.len()],
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            theme: ThemeName::Dark,
            colours: None,
            graphics: None,
            ascii: false,
            motion: Motion::Full,
            mouse: true,
            is_insisted: Default::default(),
        }
    }
}

/// One of the preferences, as a file, a flag or the form names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Theme,
    Colours,
    Graphics,
    Ascii,
    Motion,
    Mouse,
}

// In the order of each param's options.
const THEMES: [ThemeName; 3] = [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind];
const DEPTHS: [Option<Depth>; 5] =
    [None, Some(Depth::True), Some(Depth::Palette256), Some(Depth::Palette16), Some(Depth::None)];
const GRAPHICS: [Option<Graphics>; 7] = [
    None,
    Some(Graphics::Pixels(Protocol::Kitty)),
    Some(Graphics::Pixels(Protocol::Sixel)),
    Some(Graphics::Pixels(Protocol::Iterm)),
    Some(Graphics::Octants),
    Some(Graphics::Blocks),
    Some(Graphics::Half),
];
const MOTIONS: [Motion; 3] = [Motion::Full, Motion::Fast, Motion::Off];

/// American spellings are read too.
fn british(word: &str) -> String {
    word.to_lowercase().replace("color", "colour").replace("colourblind", "colour-blind")
}

impl Preference {
    pub const ALL: [Preference; 6] = [
        Preference::Theme,
        Preference::Colours,
        Preference::Graphics,
        Preference::Ascii,
        Preference::Motion,
        Preference::Mouse,
    ];

    pub fn param(self) -> Param {
        match self {
            Preference::Theme => Param::new("theme", "Theme", Kind::Choice(&["dark", "light", "colour-blind"]), "dark"),
            Preference::Colours => {
                Param::new("colours", "Colours", Kind::Choice(&["auto", "true", "256", "16", "none"]), "auto")
            }
            Preference::Graphics => {
                let kinds = &["auto", "kitty", "sixel", "iterm", "octants", "blocks", "half"];
                Param::new("graphics", "Graphics", Kind::Choice(kinds), "auto")
            }
            Preference::Ascii => Param::new("ascii", "ASCII only", Kind::Flag, "false"),
            Preference::Motion => Param::new("motion", "Motion", Kind::Choice(&["full", "fast", "off"]), "full"),
            Preference::Mouse => Param::new("mouse", "Mouse", Kind::Flag, "true"),
        }
    }

    pub fn named(name: &str) -> Result<Preference, String> {
        let names = Preference::ALL.map(|preference| preference.param().name);
        Preference::ALL.into_iter().find(|preference| preference.param().name == british(name)).ok_or_else(|| {
            let (guess, known) = (did_you_mean(name, names), joined(names, ", "));
            format!("There is no setting {}.{guess} The settings: {known}.", quoted(name))
        })
    }
}

impl Preferences {
    /// Which of its param's options a preference has.
    pub fn option(&self, preference: Preference) -> usize {
        match preference {
            Preference::Theme => self.theme as usize,
            Preference::Colours => DEPTHS.iter().position(|&depth| depth == self.colours).unwrap_or(0),
            Preference::Graphics => GRAPHICS.iter().position(|&kind| kind == self.graphics).unwrap_or(0),
            Preference::Ascii => self.ascii.into(),
            Preference::Motion => self.motion as usize,
            Preference::Mouse => self.mouse.into(),
        }
    }

    pub fn choose(&mut self, preference: Preference, option: usize) {
        self.is_insisted[preference as usize] = false;
        match preference {
            Preference::Theme => self.theme = THEMES[option],
            Preference::Colours => self.colours = DEPTHS[option],
            Preference::Graphics => self.graphics = GRAPHICS[option],
            Preference::Ascii => self.ascii = option == 1,
            Preference::Motion => self.motion = MOTIONS[option],
            Preference::Mouse => self.mouse = option == 1,
        }
    }

    /// From a file or a flag.
    pub fn read(&mut self, preference: Preference, text: &str) -> Result<(), String> {
        let (param, text) = (preference.param(), british(text));
        param.parse(&text).map_err(|bad| bad.message)?;
        self.choose(preference, param.option_of(&text));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_option_reads_as_itself_and_the_defaults_are_those_declared() {
        for preference in Preference::ALL {
            let (param, mut preferences) = (preference.param(), Preferences::default());
            assert_eq!(preferences.option(preference), param.option_of(param.default));
            for (option, word) in param.options().iter().enumerate() {
                preferences.read(preference, word).unwrap();
                assert_eq!(preferences.option(preference), option);
            }
        }
    }
}
