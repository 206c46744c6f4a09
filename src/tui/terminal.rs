//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, style};
use ratatui::buffer::Buffer;

use super::escapes;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal while it is ours. ratatui's own `Terminal` prints when it is dropped, which panics on one that has
/// closed.
pub struct Terminal {
    shown: Buffer,
    has_mouse: bool,
}

impl Terminal {
    pub fn take() -> io::Result<Terminal> {
        let earlier_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            earlier_hook(panic);
            // A panic on the input or worker thread must not leave the loop drawing on a restored terminal.
            std::process::exit(101);
        }));
        // Windows reads escape sequences only once this has asked it to.
        #[cfg(windows)]
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other("this console is too old. Use Windows Terminal"));
        }
        let mut taken = Terminal { shown: Buffer::default(), has_mouse: false };
        taken.enter()?;
        Ok(taken)
    }

    /// Also after a stop, when the shell will have put the terminal back in its own modes.
    pub fn enter(&mut self) -> io::Result<()> {
        restore();
        IS_TAKEN.store(true, SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
        // Old Windows consoles have no bracketed paste.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.has_mouse = false;
        self.forget();
        Ok(())
    }

    /// Ctrl+Z arrives as a key, so the program stops its own job. Where no shell could resume it, the system ignores
    /// the signal.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        // Another thread may take the signal, a moment later.
        std::thread::sleep(std::time::Duration::from_millis(50));
        self.enter()
    }

    /// Windows has no job control.
    #[cfg(not(unix))]
    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// Sends the cells that have changed, and nothing at all if none has.
    pub fn show(&mut self, next: Buffer, wants_mouse: bool) -> io::Result<()> {
        let mut out = io::stdout().lock();
        match (std::mem::replace(&mut self.has_mouse, wants_mouse), wants_mouse) {
            (false, true) => execute!(out, EnableMouseCapture)?,
            (true, false) => execute!(out, DisableMouseCapture)?,
            _ => {}
        }
        if next.area != self.shown.area {
            self.forget();
        }
        out.write_all(&escapes::changes(&self.shown, &next))?;
        self.shown = next;
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Runs once, and ignores errors: the terminal may be gone. `ratatui::restore` would leave the mouse and paste on.
fn restore() {
    if IS_TAKEN.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        // The Linux console has no alternate screen, so the last frame would stay.
        let _ = execute!(io::stdout(), style::ResetColor, Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = execute!(io::stdout(), EnableLineWrap, cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
