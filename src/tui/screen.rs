//! What a screen is, and what screens share.

use fastrand::Rng;

use super::Time;
use super::bout::Bout;
use super::input::{Input, Key};
use super::seats::Seats;
use super::style::{Span, Style};
use super::worker::Worker;
use crate::gfx::{Area, Canvas};
use crate::levels::Library;
use crate::store::Store;

pub struct Context {
    pub now: Time,
    /// The window, less the footer.
    pub area: Area,
    pub rng: Rng,
    pub store: Store,
    pub style: Style,
    pub library: Library,
    pub worker: Worker,
    /// The last set-up, offered again.
    pub seats: Seats,
    /// The game last played, finished or not.
    pub latest: Option<Bout>,
    /// Whether that was in this run of the program, and not an earlier one.
    pub has_played: bool,
}

impl Context {
    /// An animation that starts now, and takes this long with full motion.
    pub fn span(&self, full: Time) -> Span {
        Span { start: self.now, end: self.now + self.style.paced(full) }
    }
}

/// Where to go after an input.
pub enum Nav {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Replaces everything but the menu.
    Afresh(Box<dyn Screen>),
    Home,
    Back,
    /// Back, and then as if this key were pressed there.
    BackWith(Key),
    /// To a screen, and then as if this key were pressed there.
    PushWith(Box<dyn Screen>, Key),
}

impl Nav {
    pub fn push(screen: impl Screen + 'static) -> Nav {
        Nav::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Nav {
        Nav::Replace(Box::new(screen))
    }
}

/// When a screen needs drawing again though nothing is pressed. The earlier compares less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    NextFrame,
    At(Time),
    Never,
}

/// One thing that can be done on a screen. The footer and the help page are both drawn from these.
#[derive(Clone, Debug)]
pub struct Command {
    pub keys: String,
    /// What a click on it presses.
    pub key: Option<Key>,
    /// A word or two for the footer. Where that is narrow, the later commands give way.
    pub short: &'static str,
    /// A line for the help page.
    pub long: &'static str,
}

impl Command {
    pub fn new(key: Key, short: &'static str, long: &'static str) -> Command {
        Command { keys: key.name(), key: Some(key), short, long }
    }

    pub fn letter(letter: char, short: &'static str, long: &'static str) -> Command {
        Command::new(Key::Char(letter), short, long)
    }

    /// For keys such as the arrows, which are explained together.
    pub fn group(keys: &str, short: &'static str, long: &'static str) -> Command {
        Command { keys: keys.to_string(), key: None, short, long }
    }
}

pub trait Screen {
    /// Help and quitting are added to these. One with no short name is only on the help page.
    fn commands(&self, cx: &Context) -> Vec<Command>;

    /// What the help page says above the keys.
    fn about(&self) -> Vec<String>;

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav;

    fn render(&mut self, canvas: &mut Canvas, cx: &Context);

    /// Lets time pass, before each input and each frame.
    fn tick(&mut self, _cx: &mut Context) {}

    fn wake(&self, _now: Time) -> Wake {
        Wake::Never
    }

    /// Whether letters are text just now, and not commands.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether the screen under this one shows through, and waits.
    fn is_overlay(&self) -> bool {
        false
    }
}
