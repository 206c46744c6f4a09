//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::gfx::Canvas;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal while it is ours.
///
/// It drives ratatui's backend directly: ratatui's `Terminal` asks for the size on every frame, and prints when it is
/// dropped, which panics on a terminal that has closed.
pub struct Terminal {
    /// Never flushed on the way out, where half a frame would land on the shell's screen.
    backend: ManuallyDrop<CrosstermBackend<BufWriter<Stdout>>>,
    shown: Buffer,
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
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut taken = Terminal { backend: ManuallyDrop::new(backend), shown: Buffer::default() };
        taken.enter()?;
        Ok(taken)
    }

    fn enter(&mut self) -> io::Result<()> {
        IS_TAKEN.store(true, SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, EnableMouseCapture)?;
        // Old Windows consoles have no bracketed paste.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.forget();
        Ok(())
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// Sends the cells that have changed, and nothing at all if none has.
    pub fn show(&mut self, canvas: &Canvas) -> io::Result<()> {
        let area = canvas.area();
        let mut next = Buffer::empty(Rect::new(0, 0, area.cols() as u16, area.rows() as u16));
        canvas.blit(&mut next);
        if next.area != self.shown.area {
            self.backend.clear()?;
            self.shown = Buffer::empty(next.area);
        }
        let changes = self.shown.diff(&next);
        if !changes.is_empty() {
            self.backend.draw(changes.into_iter())?;
            self.backend.flush()?;
        }
        self.shown = next;
        Ok(())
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
        let _ = execute!(io::stdout(), style::ResetColor, cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
