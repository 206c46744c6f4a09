use std::io;

use super::input::{Input, Key};
use crate::draw::Charset;

/// Whatever wakes the program.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "Windows has no signals, and is asked nothing"))]
pub enum Event {
    Input(Input),
    /// The window's size may have changed, or what is on the screen cannot be trusted.
    Repaint,
    Suspend,
    /// After a stop.
    Continued,
    /// One that ends the program.
    Signal(u8),
    /// The terminal draws some characters too wide, and can show no more than this.
    Limited(Charset),
    /// It has answered the last question, and so has sent all that came before.
    Answered,
    Unreadable(io::Error),
    Closed,
}

impl Event {
    /// A control character, which is also what Ctrl and a letter make.
    pub(super) fn of_control(byte: u8) -> Option<Event> {
        let pressed = |key| Some(Event::Input(Input::Key(key)));
        match byte ^ 0x40 {
            b'C' => Some(Event::Input(Input::Interrupt)),
            b'Z' => Some(Event::Suspend),
            b'L' => Some(Event::Repaint),
            b'M' | b'J' => pressed(Key::Enter),
            b'I' => pressed(Key::Tab),
            b'H' | b'?' => pressed(Key::Backspace),
            _ => None,
        }
    }
}
