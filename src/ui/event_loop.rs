//! Draws a frame, and waits for input, a signal or the next frame. The only place that reads the clock.

use std::time::{Duration, Instant};

use color_eyre::eyre::{Result, WrapErr};
use ratatui::Terminal;

use super::app::App;
use super::context::Context;
use super::route::Route;
use super::time::Wake;
use crate::term::{self, EscapeBackend, Event, Tty, Writer, pictures};

const FRAME: Duration = Duration::from_micros(16_667);

/// How the arcade was left.
pub struct Farewell {
    pub reopen: Option<String>,
    /// Why the last changes are not on the disk.
    pub unsaved: Option<String>,
    pub signal: Option<u8>,
}

/// By the time that it returns, with an error or not, the terminal is restored.
pub fn run(mut cx: Context, route: Option<Route>) -> Result<Farewell> {
    let size = term::size();
    cx.detected = term::detect();
    let mut arcade = Arcade {
        tty: Tty::take().wrap_err("Could not take over the terminal")?,
        app: App::new(cx, route, size),
        terminal: Terminal::new(EscapeBackend::new(Writer, size))?,
        start: Instant::now(),
        signal: None,
    };
    match arcade.run() {
        // A terminal that has closed is one more way to quit.
        Err(failure) if term::is_there() => Err(failure),
        _ => Ok(Farewell { reopen: arcade.app.reopen_line(), unsaved: arcade.app.close(), signal: arcade.signal }),
    }
}

struct Arcade {
    /// First, so that the terminal is given back before anything else is put away.
    tty: Tty,
    app: App,
    terminal: Terminal<EscapeBackend<Writer>>,
    start: Instant,
    signal: Option<u8>,
}

impl Arcade {
    fn run(&mut self) -> Result<()> {
        if !self.app.output().is_ascii() {
            self.tty.ask_widths().wrap_err("Could not write to the terminal")?;
        }
        self.repaint()?;
        let extras = self.terminal.backend().extras.clone();
        while !self.app.is_quitting {
            let now = self.start.elapsed();
            self.tty.set_mouse(self.app.wants_mouse()).wrap_err("Could not set the terminal's mouse")?;
            let drawn = self.terminal.draw(|frame| {
                let (mut extras, protocol) = (extras.borrow_mut(), self.app.output().protocol());
                self.app.render(frame, now, &mut |change| {
                    protocol
                        .into_iter()
                        .for_each(|protocol| pictures::push(&mut extras.pictures, &change, protocol, 256));
                });
                extras.resting_place = self.app.choice();
            });
            drawn.wrap_err("Could not draw on the terminal")?;
            let due = match self.app.wake() {
                Wake::NextFrame => Some(now + FRAME),
                Wake::At(time) => Some(time),
                Wake::Never => None,
            };
            for event in self.tty.wait(due.map(|due| self.start + due)) {
                if !self.app.is_quitting {
                    self.handle(event)?;
                }
            }
        }
        Ok(())
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Input(input) => self.app.update(input, self.start.elapsed()),
            Event::Repaint => self.repaint()?,
            Event::Suspend => {
                self.tty.suspend().wrap_err("Could not take the terminal back after Ctrl+Z")?;
                self.repaint()?;
            }
            Event::Continued => {
                self.tty.enter_again().wrap_err("Could not take the terminal back after a stop")?;
                self.repaint()?;
            }
            Event::Limited(charset) => {
                self.app.limit(charset);
                self.repaint()?;
            }
            Event::Answered => {}
            Event::Signal(number) => (self.signal, self.app.is_quitting) = (Some(number), true),
            Event::Unreadable(error) => return Err(error).wrap_err("Could not read the keyboard"),
            Event::Closed => self.app.is_quitting = true,
        }
        Ok(())
    }

    /// Makes the next frame a whole one, at the window's present size.
    fn repaint(&mut self) -> Result<()> {
        let size = term::size();
        self.terminal.backend_mut().size = size;
        self.app.resize(size);
        Ok(self.terminal.resize(size.into())?)
    }
}
