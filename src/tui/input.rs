//! What the terminal sends, reduced to what screens need to know.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use crate::gfx::{Dir, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Dir),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    PageUp,
    PageDown,
    Home,
    End,
    Help,
    Char(char),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Paste(String),
    Hover(Point),
    Click(Point),
    Drag(Point),
    Release(Point),
    Wheel(Dir, Point),
    Resize(u16, u16),
    Interrupt,
    Suspend,
}

impl Input {
    pub fn from_event(event: Event) -> Option<Input> {
        match event {
            // Windows reports releases too, which would make every key act twice.
            Event::Key(key) if key.kind != KeyEventKind::Release => Input::from_key(key),
            Event::Mouse(mouse) => {
                let point = Point::of_cell(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Moved => Some(Input::Hover(point)),
                    MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(point)),
                    MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(point)),
                    MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(point)),
                    MouseEventKind::ScrollUp => Some(Input::Wheel(Dir::Up, point)),
                    MouseEventKind::ScrollDown => Some(Input::Wheel(Dir::Down, point)),
                    _ => None,
                }
            }
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Resize(cols, rows) => Some(Input::Resize(cols, rows)),
            _ => None,
        }
    }

    fn from_key(key: KeyEvent) -> Option<Input> {
        // AltGr characters come with both CONTROL and ALT, and are plain text.
        let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        Some(Input::Key(match key.code {
            KeyCode::Char(c) if held == KeyModifiers::CONTROL => match c.to_ascii_lowercase() {
                'c' => return Some(Input::Interrupt),
                'z' => return Some(Input::Suspend),
                'h' => Key::Backspace,
                'j' => Key::Enter,
                _ => return None,
            },
            KeyCode::Char(c) => Key::Char(c),
            KeyCode::Left => Key::Arrow(Dir::Left),
            KeyCode::Right => Key::Arrow(Dir::Right),
            KeyCode::Up => Key::Arrow(Dir::Up),
            KeyCode::Down => Key::Arrow(Dir::Down),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Esc,
            KeyCode::Tab => Key::Tab,
            KeyCode::BackTab => Key::BackTab,
            KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::F(1) => Key::Help,
            _ => return None,
        }))
    }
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
            other => format!("{other:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn input(c: char, held: KeyModifiers, kind: KeyEventKind) -> Option<Input> {
        Input::from_event(Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), held, kind)))
    }

    #[test]
    fn odd_keyboards_do_no_harm() {
        let (press, alt_gr) = (KeyEventKind::Press, KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(input('u', KeyModifiers::NONE, KeyEventKind::Release), None);
        assert_eq!(input('c', alt_gr, press), Some(Input::Key(Key::Char('c'))));
        assert_eq!(input('C', KeyModifiers::CONTROL | KeyModifiers::SHIFT, press), Some(Input::Interrupt));
        assert_eq!(input('h', KeyModifiers::CONTROL, press), Some(Input::Key(Key::Backspace)));
        assert_eq!(['U', 'й'].map(|c| Key::Char(c).as_command()), [Key::Char('u'), Key::Help]);
    }
}
