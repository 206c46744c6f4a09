//! Makes frames, and sends them to a terminal: the cells through ratatui, and real pixels after them.

use std::io::{self, Write};

use ratatui::Terminal;
use ratatui::layout::Size;

use super::app::App;
use super::time::Time;
use crate::draw::{Change, Developer, Output, Protocol};
use crate::term::{EscapeBackend, pictures};

pub struct Display<W: Write> {
    pub(super) terminal: Terminal<EscapeBackend<W>>,
    developer: Developer,
    /// What the last frame was made for, with its sixel registers. None if the next must be a whole one.
    made_for: Option<(Output, usize)>,
}

impl<W: Write> Display<W> {
    pub fn new(out: W, size: Size) -> io::Result<Display<W>> {
        let terminal = Terminal::new(EscapeBackend::new(out, size))?;
        Ok(Display { terminal, developer: Developer::default(), made_for: None })
    }

    /// Makes the next frame a whole one, of this size.
    pub fn start_again(&mut self, size: Size) {
        (self.terminal.backend_mut().size, self.made_for) = (size, None);
    }

    pub fn is_made_for(&self, output: Output, registers: usize) -> bool {
        self.made_for == Some((output, registers))
    }

    /// Sends what has changed, and returns how many bytes that took.
    pub fn draw(&mut self, app: &mut App, now: Time, registers: usize) -> io::Result<usize> {
        let (output, extras) = (app.output(), self.terminal.backend().extras.clone());
        if !self.is_made_for(output, registers) {
            (self.made_for, self.developer) = (Some((output, registers)), Developer::default());
            self.terminal.resize(self.terminal.backend().size.into())?;
            if output.protocol() == Some(Protocol::Kitty) {
                extras.borrow_mut().pictures.extend(pictures::KITTY_CLEAR.bytes());
            }
        }
        self.terminal.draw(|frame| {
            let (canvas, extras) = (app.render(frame, now), &mut *extras.borrow_mut());
            let send = &mut |change: Change| pictures::push(&mut extras.pictures, &change, registers);
            self.developer.develop(&canvas, frame.buffer_mut(), output, send);
            extras.resting_place = app.choice();
        })?;
        Ok(std::mem::take(&mut self.terminal.backend_mut().written))
    }
}
