//! The settings, and what the terminal says of itself, as the screens need them.

use super::Time;
use super::screen::Wake;
use crate::gfx::{Charset, Depth, Output, Theme};
use crate::store::Settings;

#[derive(Clone, Default)]
pub struct Style {
    pub settings: Settings,
    /// What the terminal seems able to show.
    detected: Output,
}

fn detect(variable: impl Fn(&str) -> String) -> Output {
    let term = variable("TERM");
    let is_rich = ["direct", "kitty", "alacritty", "wezterm", "ghostty", "foot"].iter().any(|name| term.contains(name));
    let depth = match variable("COLORTERM").as_str() {
        _ if !variable("NO_COLOR").is_empty() || term.starts_with("vt") => Depth::None,
        _ if term == "linux" => Depth::Palette16,
        "truecolor" | "24bit" => Depth::True,
        _ if is_rich || (cfg!(windows) && term.is_empty()) => Depth::True,
        _ if term.contains("256") || variable("TERM_PROGRAM") == "Apple_Terminal" => Depth::Palette256,
        _ => Depth::Palette16,
    };
    Output { depth, charset: if term == "linux" { Charset::Console } else { Charset::Unicode } }
}

impl Style {
    pub fn new(settings: Settings) -> Style {
        Style { settings, detected: detect(|name| std::env::var(name).unwrap_or_default()) }
    }

    pub fn output(&self) -> Output {
        let depth = match self.settings.0.word("colours") {
            "true" => Depth::True,
            "256" => Depth::Palette256,
            "16" => Depth::Palette16,
            "none" => Depth::None,
            _ => self.detected.depth,
        };
        Output { depth, charset: if self.settings.0.flag("ascii") { Charset::Ascii } else { self.detected.charset } }
    }

    pub fn theme(&self) -> Theme {
        match self.settings.0.word("theme") {
            // Shading stands for whatever is lighter than the table, in the terminal's own ink.
            _ if self.output().depth == Depth::None => Theme::MONO,
            "light" => Theme::LIGHT,
            "colour-blind" => Theme::COLOUR_BLIND,
            _ => Theme::DARK,
        }
    }

    pub fn wants_mouse(&self) -> bool {
        self.settings.0.flag("mouse")
    }

    /// How long something takes that takes this long with full motion.
    pub fn paced(&self, full: Time) -> Time {
        match self.settings.0.word("motion") {
            "off" => Time::ZERO,
            "fast" => full * 9 / 20,
            _ => full,
        }
    }
}

/// The time that an animation takes, which may be none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: Time,
    pub end: Time,
}

impl Span {
    /// From 0 to 1.
    pub fn t(self, now: Time) -> f32 {
        if now >= self.end {
            1.0
        } else {
            now.saturating_sub(self.start).div_duration_f32(self.end - self.start).max(0.0)
        }
    }

    pub fn wake(self, now: Time) -> Wake {
        if now < self.end { Wake::NextFrame } else { Wake::Never }
    }

    /// The span of this length that comes next.
    pub fn then(self, length: Time) -> Span {
        Span { start: self.end, end: self.end + length }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_follows_the_terminal() {
        let terminals = [
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-kitty", Depth::True),
            ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", Depth::Palette256),
            ("TERM=linux", Depth::Palette16),
            ("TERM=xterm NO_COLOR=", Depth::Palette16),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Depth::None),
        ];
        for (environment, depth) in terminals {
            let variable = |name: &str| {
                environment.split(' ').find_map(|pair| pair.strip_prefix(&format!("{name}="))).unwrap_or("").to_string()
            };
            assert_eq!(detect(variable).depth, depth, "{environment}");
        }
    }
}
