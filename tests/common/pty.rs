//! The real binary in a pseudo-terminal, read through a terminal emulator.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, poll};
use nix::pty::{Winsize, openpty};
use nix::sys::signal::{self, SigHandler, Signal};
use nix::sys::termios::{LocalFlags, SetArg, tcgetattr, tcsetattr};
use nix::unistd::Pid;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    child: Child,
    /// None once the terminal has been closed.
    master: Option<File>,
    slave: OwnedFd,
    parser: vt100::Parser,
    /// All that the program has written.
    pub bytes: Vec<u8>,
    /// What is sent when the program asks for the device attributes.
    pub attributes: &'static str,
}

fn winsize(cols: u16, rows: u16) -> Winsize {
    Winsize { ws_row: rows, ws_col: cols, ws_xpixel: 0, ws_ypixel: 0 }
}

fn cells(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

impl Pty {
    /// An 80×24 terminal. SIGHUP is ignored, as under `nohup`, which is the harder case.
    pub fn spawn(command: Command) -> Pty {
        Pty::claiming(command, 80, 24)
    }

    /// The same, but for the size that it reports.
    pub fn claiming(mut command: Command, cols: u16, rows: u16) -> Pty {
        let pty = openpty(&winsize(cols, rows), None).unwrap();
        // The copies are close-on-exec, so that other tests' children do not hold this terminal open.
        let (master, slave) = (pty.master.try_clone().unwrap(), pty.slave.try_clone().unwrap());
        drop(pty);
        let end = || slave.try_clone().unwrap();
        command.stdin(end()).stdout(end()).stderr(end());
        for (name, value) in [
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("NO_COLOR", ""),
            ("STY", ""),
            ("TMUX", ""),
            ("ZELLIJ", ""),
            ("TERM_PROGRAM", ""),
            ("XTERM_VERSION", ""),
            ("LC_ALL", ""),
            ("LC_CTYPE", ""),
            ("LANG", ""),
            ("COLUMNS", ""),
            ("LINES", ""),
        ] {
            if command.get_envs().all(|(set, _)| set != name) {
                command.env(name, value);
            }
        }
        // SAFETY: the closure makes only system calls that are safe between fork and exec.
        unsafe {
            command.pre_exec(|| {
                nix::unistd::setsid()?;
                nix::libc::ioctl(0, nix::libc::TIOCSCTTY as _, 0);
                (3..256).for_each(|fd| _ = nix::libc::fcntl(fd, nix::libc::F_SETFD, nix::libc::FD_CLOEXEC));
                signal::signal(Signal::SIGHUP, SigHandler::SigIgn)?;
                // A shell that runs the tests in the background hands them SIGINT ignored.
                signal::signal(Signal::SIGINT, SigHandler::SigDfl)?;
                Ok(())
            });
        }
        let (child, parser) = (command.spawn().unwrap(), vt100::Parser::new(cells(24), cells(80), 0));
        Pty { child, master: Some(master.into()), slave, parser, bytes: Vec::new(), attributes: "\x1b[?62c" }
    }

    /// Whether anything came within this many milliseconds.
    pub fn read(&mut self, millis: u16) -> bool {
        let Some(master) = &mut self.master else {
            std::thread::sleep(Duration::from_millis(millis.into()));
            return false;
        };
        let mut chunk = [0; 1 << 16];
        let is_ready = poll(&mut [PollFd::new(master.as_fd(), PollFlags::POLLIN)], millis) == Ok(1);
        let count = if is_ready { master.read(&mut chunk).unwrap_or(0) } else { 0 };
        self.parser.process(&chunk[..count]);
        let unread = self.bytes.len().saturating_sub(2);
        self.bytes.extend(&chunk[..count]);
        for _ in self.bytes[unread..].windows(3).filter(|bytes| bytes == b"\x1b[c") {
            master.write_all(self.attributes.as_bytes()).unwrap();
        }
        count > 0
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents().replace(|symbol| ('▀'..='▟').contains(&symbol), " ")
    }

    pub fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&mut Pty) -> bool) -> &mut Pty {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what}:\n{}", self.text());
            self.read(20);
        }
        self
    }

    pub fn expect(&mut self, words: &str) -> &mut Pty {
        self.wait_until(words, |pty| pty.text().contains(words))
    }

    pub fn send(&mut self, keys: &str) -> &mut Pty {
        self.master.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Cells count from 0.
    pub fn click(&mut self, col: u16, row: u16) -> &mut Pty {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", col + 1, row + 1))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Pty {
        self.parser.screen_mut().set_size(cells(rows), cells(cols));
        // SAFETY: TIOCSWINSZ reads one `Winsize`.
        unsafe {
            nix::libc::ioctl(std::os::fd::AsRawFd::as_raw_fd(&self.slave), nix::libc::TIOCSWINSZ, &winsize(cols, rows))
        };
        self
    }

    /// How often the program has written this.
    pub fn count(&self, written: &str) -> usize {
        self.bytes.windows(written.len()).filter(|bytes| *bytes == written.as_bytes()).count()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id() as i32)
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Pty {
        signal::kill(self.pid(), signal).unwrap();
        self
    }

    pub fn close(&mut self) -> &mut Pty {
        self.master = None;
        self
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        self.wait_until("the program to end", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read(50) {}
        self.child.wait().unwrap()
    }

    /// Whether a shell would now find anything waiting to be read.
    pub fn has_unread_input(&self) -> bool {
        let mut modes = tcgetattr(&self.slave).unwrap();
        modes.local_flags.remove(LocalFlags::ICANON);
        tcsetattr(&self.slave, SetArg::TCSANOW, &modes).unwrap();
        poll(&mut [PollFd::new(self.slave.as_fd(), PollFlags::POLLIN)], 50u8) == Ok(1)
    }

    /// As some programs leave a terminal.
    pub fn make_non_blocking(&mut self) -> &mut Pty {
        // SAFETY: the descriptor is open, and F_SETFL reads only its flags.
        unsafe {
            nix::libc::fcntl(std::os::fd::AsRawFd::as_raw_fd(&self.slave), nix::libc::F_SETFL, nix::libc::O_NONBLOCK)
        };
        self
    }

    /// Shows this as if another program had written it.
    pub fn scribble(&mut self, text: &str) -> &mut Pty {
        self.parser.process(text.as_bytes());
        self
    }

    pub fn is_restored(&self) -> bool {
        let (screen, flags) = (self.screen(), tcgetattr(&self.slave).unwrap().local_flags);
        flags.contains(LocalFlags::ICANON | LocalFlags::ECHO)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
