//! What the terminal sends, reduced to what screens need to know.

use crate::draw::{Dir, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Dir),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    PageUp,
    PageDown,
    Home,
    End,
    Help,
    Char(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Hover,
    Click,
    Drag,
    Release,
    Wheel(Dir),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    /// The same key again, too soon to be a new press: it is being held.
    Repeat(Key),
    Paste(String),
    Mouse(Mouse, Point),
    Interrupt,
}

impl Key {
    /// What a key means when no text is being typed. Caps Lock makes no difference.
    pub fn as_command(self) -> Key {
        let Key::Char(c) = self else { return self };
        match c.to_ascii_lowercase() {
            'h' => Key::Arrow(Dir::Left),
            'j' => Key::Arrow(Dir::Down),
            'k' => Key::Arrow(Dir::Up),
            'l' => Key::Arrow(Dir::Right),
            ' ' => Key::Enter,
            '?' => Key::Help,
            // On a non-Latin layout no shortcut works, but the help page's list does.
            c if c.is_alphabetic() && !c.is_ascii() => Key::Help,
            c => Key::Char(c),
        }
    }

    pub fn name(self) -> String {
        match self {
            Key::Char(c) => c.to_string(),
            Key::Help => "?".to_string(),
            Key::Arrow(dir) => ["←", "→", "↑", "↓"][dir as usize].to_string(),
            other => format!("{other:?}"),
        }
    }
}
