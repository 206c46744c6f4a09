//! Takes over the terminal, and gives it back on every way out.

use std::io;
use std::time::{Duration, Instant};

use super::event::Event;
use super::events::Events;
use super::modes;

/// The terminal is ours until this is dropped.
pub struct Tty {
    events: Events,
    has_mouse: bool,
    /// Whether the terminal may send something that nobody has typed: a mouse report, or an answer.
    may_report: bool,
    /// Signals that came while the terminal was being given back.
    held_over: Vec<Event>,
}

impl Tty {
    pub fn take() -> io::Result<Tty> {
        let earlier_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // The queue is out of reach here, but the input thread goes on emptying the terminal into it.
            modes::restore(|| std::thread::sleep(Duration::from_millis(100)));
            earlier_hook(panic);
            // A panic on another thread must not leave the loop drawing on a restored terminal.
            std::process::exit(101);
        }));
        let tty = Tty { events: Events::of_signals()?, has_mouse: false, may_report: false, held_over: Vec::new() };
        modes::enter()?;
        tty.events.add_input();
        Ok(tty)
    }

    /// After a stop, when the shell will have put the terminal back in its own modes.
    pub fn enter_again(&mut self) -> io::Result<()> {
        modes::restore(|| {});
        self.has_mouse = false;
        modes::enter()
    }

    pub fn set_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        self.may_report |= is_wanted;
        if std::mem::replace(&mut self.has_mouse, is_wanted) == is_wanted {
            Ok(())
        } else {
            modes::set_mouse(is_wanted)
        }
    }

    /// See [`Events::wait`].
    pub fn wait(&mut self, due: Option<Instant>) -> Vec<Event> {
        if self.held_over.is_empty() { self.events.wait(due) } else { std::mem::take(&mut self.held_over) }
    }
}

#[cfg(unix)]
impl Tty {
    /// Asks whether stars and blocks are drawn two cells wide, as some East Asian terminals do. Nobody waits for the
    /// answer, which is an [`Event::Limited`] if they are. The next frame must be a whole one.
    pub fn ask_widths(&mut self) -> io::Result<()> {
        self.may_report = true;
        io::Write::write_all(&mut super::writer::Writer, super::decoder::WIDTH_QUESTION.as_bytes())
    }

    /// Reports that are already on their way would land in the shell. So one last question is asked, and all that
    /// comes before its answer is dropped. A terminal that stays silent is given up on.
    fn give_back(&mut self) {
        const SILENCE: Duration = Duration::from_millis(500);
        const LONGEST: Duration = Duration::from_secs(3);
        modes::restore(|| {
            let question = crossterm::style::Print(super::decoder::LAST_QUESTION);
            let mut is_waiting = self.may_report && crossterm::execute!(super::writer::Writer, question).is_ok();
            let limit = Instant::now() + LONGEST;
            while is_waiting {
                let events = self.events.wait(Some(limit.min(Instant::now() + SILENCE)));
                let is_last = |event: &Event| matches!(event, Event::Answered | Event::Closed | Event::Unreadable(_));
                is_waiting = !events.is_empty() && !events.iter().any(is_last) && Instant::now() < limit;
                self.held_over.extend(events.into_iter().filter(|event| matches!(event, Event::Signal(_))));
            }
        });
    }

    /// Ctrl+Z arrives as a key, so the program stops its own job. Where no shell could resume it, the system ignores
    /// the signal.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        // Another thread may take the signal, a moment later.
        std::thread::sleep(Duration::from_millis(50));
        self.enter_again()
    }
}

/// A Windows console gives its input as records, so it is asked nothing. It has no job control.
#[cfg(not(unix))]
impl Tty {
    pub fn ask_widths(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn give_back(&mut self) {
        modes::restore(|| {});
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.give_back();
    }
}
