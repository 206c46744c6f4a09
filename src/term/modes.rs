//! Puts the terminal into our modes, and back.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

use super::pictures::KITTY_CLEAR;
use super::writer::Writer;
use crate::draw::Protocol;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

static PROTOCOL: Mutex<Option<Protocol>> = Mutex::new(None);

/// Asks for enough colours, since xterm may start with 16, and then how many there are. Mode 8452 leaves the cursor beside
/// a sixel and not under it, where it could scroll the screen.
const SIXEL_ON: &str = "\x1b[?1;3;256S\x1b[?1;1;0S\x1b[?8452h";
const SIXEL_OFF: &str = "\x1b[?1;2;0S\x1b[?8452l";

/// Ends the keypad's application mode, which an earlier program may have left on.
const NUMERIC_KEYPAD: &str = "\x1b>";

pub fn enter() -> io::Result<()> {
    // Windows reads escape sequences only once this has asked it to.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return Err(io::Error::other("this console is too old. Use Windows Terminal"));
    }
    IS_TAKEN.store(true, SeqCst);
    terminal::enable_raw_mode()?;
    execute!(Writer, EnterAlternateScreen, cursor::Hide, DisableLineWrap, Print(NUMERIC_KEYPAD))?;
    // Old Windows consoles have no bracketed paste.
    let _ = execute!(Writer, EnableBracketedPaste);
    Ok(())
}

pub fn set_mouse(is_on: bool) -> io::Result<()> {
    if is_on { execute!(Writer, EnableMouseCapture) } else { execute!(Writer, DisableMouseCapture) }
}

/// Clears up after the last way of sending pixels, and makes ready for this one.
pub fn set_protocol(protocol: Option<Protocol>) -> io::Result<()> {
    let last = PROTOCOL.lock().map_or(None, |mut last| std::mem::replace(&mut *last, protocol));
    let leaving = match last {
        _ if last == protocol => return Ok(()),
        Some(Protocol::Kitty) => KITTY_CLEAR,
        Some(Protocol::Sixel) => SIXEL_OFF,
        Some(Protocol::Iterm) | None => "",
    };
    execute!(Writer, Print(leaving), Print(if protocol == Some(Protocol::Sixel) { SIXEL_ON } else { "" }))
}

/// Runs once, and ignores errors: the terminal may be gone. `drain` is run once nothing more is asked of the terminal,
/// and while what it sends is not yet echoed.
pub fn restore(drain: impl FnOnce()) {
    if IS_TAKEN.swap(false, SeqCst) {
        let _ = execute!(Writer, DisableBracketedPaste);
        let _ = set_mouse(false);
        let _ = set_protocol(None);
        // The Linux console has no alternate screen, so the last frame would stay.
        let _ = execute!(Writer, ResetColor, Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = execute!(Writer, EnableLineWrap, cursor::Show, LeaveAlternateScreen);
        drain();
        let _ = terminal::disable_raw_mode();
    }
}
