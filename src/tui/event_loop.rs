//! Waits for input, signals and the next frame. The only place that reads the clock.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use super::app::{App, Opening};
use super::input::Input;
use super::screen::Wake;
use super::style::Style;
use super::terminal::Terminal;
use crate::levels::Library;
use crate::store::{Home, Store};

const FRAME: Duration = Duration::from_micros(16_667);

/// How often an idle program checks that its terminal is still there. No signal need tell it.
const WATCH: Duration = Duration::from_millis(500);

enum Message {
    Input(Input),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(u8),
    /// After a stop.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    Closed,
}

/// How the arcade was left.
pub struct Farewell {
    pub reopen: Option<String>,
    pub signal: Option<u8>,
}

pub fn run(
    home: Option<Home>,
    style: Style,
    library: Library,
    rng: fastrand::Rng,
    opening: Opening,
) -> io::Result<Farewell> {
    let (sender, messages) = channel();
    watch_signals(sender.clone())?;
    let mut app = App::new(Store::open(home), style, library, rng, opening, crossterm::terminal::size()?);
    let mut terminal = Terminal::take()?;
    read_input(sender);
    // A resize from before the input thread was listening would otherwise be missed.
    let (start, (cols, rows)) = (Instant::now(), crossterm::terminal::size()?);
    app.update(Input::Resize(cols, rows), Duration::ZERO);
    let mut signal = None;
    'frames: while !app.is_quitting {
        let drawn_at = start.elapsed();
        if terminal.show(app.render(drawn_at).blit(), app.wants_mouse()).is_err() {
            break;
        }
        let due = match app.wake() {
            Wake::NextFrame => drawn_at + FRAME,
            Wake::At(time) => time,
            Wake::Never => Duration::MAX,
        };
        let first = loop {
            match messages.recv_timeout(due.saturating_sub(start.elapsed()).min(WATCH)) {
                Ok(message) => break message,
                Err(RecvTimeoutError::Timeout) if start.elapsed() >= due => continue 'frames,
                Err(RecvTimeoutError::Timeout) if io::stdin().is_terminal() && io::stdout().is_terminal() => {}
                Err(_) => break 'frames,
            }
        };
        // The mouse reports every movement, so the queue is drained before drawing.
        for message in [first].into_iter().chain(messages.try_iter()) {
            match message {
                Message::Input(Input::Suspend) | Message::Continued => {
                    let entered =
                        if matches!(message, Message::Continued) { terminal.enter() } else { terminal.suspend() };
                    match entered.and_then(|()| crossterm::terminal::size()) {
                        Ok((cols, rows)) => app.update(Input::Resize(cols, rows), start.elapsed()),
                        Err(_) => app.is_quitting = true,
                    }
                }
                Message::Input(input) => {
                    if matches!(input, Input::Resize(..)) {
                        terminal.forget();
                    }
                    app.update(input, start.elapsed());
                }
                Message::Signal(number) => (signal, app.is_quitting) = (Some(number), true),
                Message::Closed => app.is_quitting = true,
            }
            if app.is_quitting {
                break;
            }
        }
    }
    drop(terminal);
    Ok(Farewell { reopen: app.reopen_line(), signal })
}

/// The thread is never joined: on a closed terminal, crossterm's read spins and does not return.
fn read_input(sender: Sender<Message>) {
    std::thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            if let Some(input) = Input::from_event(event) {
                let _ = sender.send(Message::Input(input));
            }
        }
        let _ = sender.send(Message::Closed);
    });
}

#[cfg(unix)]
fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let message = |signal| if signal == SIGCONT { Message::Continued } else { Message::Signal(signal as u8) };
    std::thread::spawn(move || signals.forever().try_for_each(|signal| sender.send(message(signal))));
    Ok(())
}

/// Windows has no such signals: Ctrl+C arrives as a key, and closing the console ends the process.
#[cfg(not(unix))]
fn watch_signals(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}
