//! Takes over the terminal, and gives it back on every way out.

use std::io;
use std::time::{Duration, Instant};

use super::event::{Answer, Event};
use super::events::Events;
use super::modes;
use super::receipts::Receipts;
use crate::draw::Protocol;

/// The terminal is ours until this is dropped.
pub struct Tty {
    events: Events,
    has_mouse: bool,
    receipts: Receipts,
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
        let tty = Tty {
            events: Events::of_signals()?,
            has_mouse: false,
            receipts: Receipts::default(),
            held_over: Vec::new(),
        };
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
        if std::mem::replace(&mut self.has_mouse, is_wanted) == is_wanted {
            Ok(())
        } else {
            modes::set_mouse(is_wanted)
        }
    }

    pub fn set_protocol(&mut self, protocol: Option<Protocol>) -> io::Result<()> {
        modes::set_protocol(protocol)
    }

    /// After a frame of this many bytes.
    pub fn keep_count(&mut self, bytes: usize) -> io::Result<()> {
        if self.receipts.is_due_after(bytes) { self.ask("") } else { Ok(()) }
    }

    /// If the terminal has not caught up with the frames, until when the next should wait. So frames are dropped, and
    /// never pile up in a slow link.
    pub fn hold(&mut self) -> Option<Instant> {
        self.receipts.hold(Instant::now())
    }

    /// See [`Events::wait`].
    pub fn wait(&mut self, due: Option<Instant>) -> Vec<Event> {
        if self.held_over.is_empty() { self.read(due) } else { std::mem::take(&mut self.held_over) }
    }

    fn read(&mut self, due: Option<Instant>) -> Vec<Event> {
        let events = self.events.wait(due);
        let receipts = events.iter().filter(|event| matches!(event, Event::Answer(Answer::Attributes { .. })));
        receipts.for_each(|_| self.receipts.answered(Instant::now()));
        events
    }
}

#[cfg(unix)]
impl Tty {
    /// The answers come as events, with the attributes last.
    pub fn ask(&mut self, questions: &str) -> io::Result<()> {
        use crossterm::style::Print;
        self.receipts.asked(Instant::now());
        crossterm::execute!(super::writer::Writer, Print(questions), Print(super::receipts::QUESTION))
    }

    /// Reports that are already on their way would land in the shell. So one last question is asked, and all that
    /// comes before its answer is dropped. A terminal that stays silent is given up on.
    fn give_back(&mut self) {
        const SILENCE: Duration = Duration::from_millis(500);
        const LONGEST: Duration = Duration::from_secs(5);
        modes::restore(|| {
            // One that is still drawing is silent for longer.
            let (limit, silence) = (Instant::now() + LONGEST, if self.receipts.is_busy() { LONGEST } else { SILENCE });
            let mut is_waiting = self.ask("").is_ok();
            while is_waiting {
                let events = self.read(Some(limit.min(Instant::now() + silence)));
                let is_gone = events.iter().any(|event| matches!(event, Event::Closed | Event::Unreadable(_)));
                is_waiting = !(events.is_empty() || is_gone || self.receipts.are_all_in()) && Instant::now() < limit;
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
    pub fn ask(&mut self, _questions: &str) -> io::Result<()> {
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
