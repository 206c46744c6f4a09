//! The arcade without a terminal or a clock, for tests and benchmarks.

use std::path::Path;

use fastrand::Rng;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::app::App;
use super::context::Context;
use super::display::Display;
use super::route::Route;
use super::time::{Time, Wake};
use crate::draw::{Developer, Dir, Output, is_block};
use crate::engine::{Progress, Skill};
use crate::levels::Library;
use crate::play::class::{Gradebook, made_up_class};
use crate::play::{Match, Playthrough, Seats};
use crate::store::{Home, Inbox, PlayerList, Preference, Preferences, Store, hand_in};
use crate::term::{Abilities, Input, Key, MOST_REGISTERS, Mouse};

pub struct Headless {
    pub(super) app: App,
    terminal: Terminal<TestBackend>,
    developer: Developer,
    frame: Buffer,
    /// Stands for a real terminal, beside the other.
    display: Display<Vec<u8>>,
    pub(super) now: Time,
}

impl Headless {
    fn open(route: Option<Route>, (cols, rows): (u16, u16)) -> Headless {
        Headless::with(Store::default(), Library::built_in(), route, (cols, rows))
    }

    /// The menu, with its files kept in this folder.
    pub fn at_home(folder: &Path, size: (u16, u16)) -> Headless {
        let home = Home::at(folder.into());
        Headless::in_home(Home::library(Some(&home)), home, None, size)
    }

    /// As `nimcade PACK`, with its files kept in this folder.
    pub fn course(folder: &Path, pack: &str, size: (u16, u16)) -> Headless {
        let home = Home::at(folder.into());
        let mut library = Home::library(Some(&home));
        let course = library.open_course(pack).expect("the pack opens");
        Headless::in_home(library, home, Some(Route::Course { course, is_alone: true }), size)
    }

    fn in_home(library: Library, home: Home, route: Option<Route>, size: (u16, u16)) -> Headless {
        match PlayerList::read(&home).sole_number() {
            Some(number) => Headless::with(Store::open(Some(home.of(number))), library, route, size),
            None => Headless::of(
                Context::before_asking(home, Preferences::default(), library, Rng::with_seed(1)),
                route,
                size,
            ),
        }
    }

    fn with(store: Store, library: Library, route: Option<Route>, size: (u16, u16)) -> Headless {
        Headless::of(Context::new(store, Preferences::default(), library, Rng::with_seed(1)), route, size)
    }

    fn of(mut cx: Context, route: Option<Route>, (cols, rows): (u16, u16)) -> Headless {
        // A test must leave nothing in the folder that it runs in.
        cx.export_folders.clear();
        let Ok(terminal) = Terminal::new(TestBackend::new(cols, rows));
        let display = Display::new(Vec::new(), (cols, rows).into()).expect("it writes to memory");
        let app = App::new(cx, route, (cols, rows).into());
        Headless { app, terminal, developer: Developer::default(), frame: Buffer::default(), display, now: Time::ZERO }
    }

    pub fn menu(size: (u16, u16)) -> Headless {
        Headless::open(None, size)
    }

    pub fn explorer(cursor: (u64, u64), size: (u16, u16)) -> Headless {
        Headless::open(Some(Route::Explorer(Some(cursor))), size)
    }

    /// `level` is `LEVEL KEY=VALUE…`. The computer, if there is one, is perfect.
    pub fn play(level: &str, vs_computer: bool, size: (u16, u16)) -> Headless {
        let words: Vec<&str> = level.split(' ').collect();
        let level = Library::built_in().find(words[0], &words[1..]).expect("the level exists");
        let mut playthrough = Playthrough::begin(&level, &mut Rng::with_seed(1));
        playthrough.solve().expect("the level can be solved");
        let mut seats = Seats::default();
        (seats.vs_computer, seats.skill) = (vs_computer, Skill::Perfect);
        Headless::open(Some(Route::Play(Match::new(playthrough, seats))), size)
    }

    pub fn printing_into(&mut self, folders: &[&Path]) -> &mut Headless {
        self.app.cx.export_folders = folders.iter().map(|folder| folder.to_path_buf()).collect();
        self
    }

    /// The teacher's report on a folder that holds at least one hand-in.
    pub fn report(pack: &Path, folder: &Path, size: (u16, u16)) -> Headless {
        let course = Library::built_in().open_course(&pack.to_string_lossy()).expect("the pack is sound");
        let Inbox { submissions, complaints } = Inbox::read(&[folder.into()], pack);
        Headless::open(Some(Route::Report(Gradebook::of(course, &submissions, complaints, &Progress::default()))), size)
    }

    /// The text of each hand-in from a made-up class.
    pub fn hand_ins(pack: &Path, children: u32) -> Vec<String> {
        let course = Library::built_in().open_course(&pack.to_string_lossy()).expect("the pack is sound");
        made_up_class(&course, children).iter().map(hand_in::text_of).collect()
    }

    pub fn level_ids() -> Vec<String> {
        Library::built_in().levels.into_iter().filter_map(|level| level.id).collect()
    }

    fn send(&mut self, input: Input) -> &mut Headless {
        self.app.update(input, self.now);
        self
    }

    /// Each character is a key. `←→↑↓` are the arrows, `\n` is Enter, `\t` Tab, `⌫` Backspace, `⌦` Delete, `⎋` Esc,
    /// `⇤⇥` Home and End, and `⇞⇟` the page keys.
    pub fn press(&mut self, keys: &str) -> &mut Headless {
        for c in keys.chars() {
            self.send(Input::Key(match c {
                '←' => Key::Arrow(Dir::Left),
                '→' => Key::Arrow(Dir::Right),
                '↑' => Key::Arrow(Dir::Up),
                '↓' => Key::Arrow(Dir::Down),
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '⌫' => Key::Backspace,
                '⌦' => Key::Delete,
                '⎋' => Key::Esc,
                '⇤' => Key::Home,
                '⇥' => Key::End,
                '⇞' => Key::PageUp,
                '⇟' => Key::PageDown,
                c => Key::Char(c),
            }));
        }
        self
    }

    /// Each letter is pressed with Ctrl.
    pub fn ctrl(&mut self, letters: &str) -> &mut Headless {
        for letter in letters.chars() {
            self.send(if letter == 'c' { Input::Interrupt } else { Input::Key(Key::Ctrl(letter)) });
        }
        self
    }

    fn mouse(&mut self, mouse: Mouse, cell: (u16, u16)) -> &mut Headless {
        self.send(Input::Mouse(mouse, Position::from(cell).into()))
    }

    pub fn hover(&mut self, col: u16, row: u16) -> &mut Headless {
        self.mouse(Mouse::Hover, (col, row))
    }

    pub fn click(&mut self, col: u16, row: u16) -> &mut Headless {
        self.mouse(Mouse::Click, (col, row)).mouse(Mouse::Release, (col, row))
    }

    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Headless {
        self.mouse(Mouse::Click, from).mouse(Mouse::Drag, to).mouse(Mouse::Release, to)
    }

    /// Clicks the last place where the screen shows this text.
    pub fn click_on(&mut self, text: &str) -> &mut Headless {
        let screen = self.text();
        let found =
            screen.lines().zip(0..).filter_map(|(line, row)| Some((line[..line.rfind(text)?].chars().count(), row)));
        let (col, row) = found.last().unwrap_or_else(|| panic!("{text:?} is not on the screen:\n{screen}"));
        self.click(col as u16, row)
    }

    pub fn wheel(&mut self, is_up: bool, col: u16, row: u16) -> &mut Headless {
        self.mouse(Mouse::Wheel(if is_up { Dir::Up } else { Dir::Down }), (col, row))
    }

    pub fn paste(&mut self, text: &str) -> &mut Headless {
        self.send(Input::Paste(text.into()))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Headless {
        self.terminal.backend_mut().resize(cols, rows);
        self.display.start_again((cols, rows).into());
        self.app.resize((cols, rows).into());
        self
    }

    /// As if the calendar had turned to this `YYYY-MM-DD`.
    pub fn on(&mut self, date: &str) -> &mut Headless {
        self.app.set_date(date.parse().expect("there is such a date"));
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Headless {
        self.now += Time::from_millis(millis);
        self
    }

    /// Lets time pass until nothing moves and no work is left.
    pub fn settle(&mut self) -> &mut Headless {
        while !self.is_at_rest() {
            self.wait(250);
            std::thread::yield_now();
        }
        self
    }

    pub fn is_at_rest(&mut self) -> bool {
        self.draw();
        self.app.wake() == Wake::Never
    }

    /// As if the terminal had owned to this kind of graphics, with cells of this many pixels.
    pub fn with_graphics(&mut self, kind: &str, cell: (u16, u16)) -> &mut Headless {
        let mut preferences = Preferences::default();
        preferences.read(Preference::Graphics, kind).expect("there is such a kind");
        let output =
            Output { graphics: preferences.graphics.unwrap_or_default(), cell: cell.into(), ..Output::default() };
        self.app.detect(Abilities { output, ..Abilities::default() });
        self
    }

    /// The cells of a frame that is up to date.
    pub fn draw(&mut self) -> &Buffer {
        loop {
            let Ok(_) = self.terminal.draw(|frame| {
                let canvas = self.app.render(frame, self.now);
                self.developer.develop(&canvas, frame.buffer_mut(), self.app.output(), &mut |_| {});
                self.frame.clone_from(frame.buffer_mut());
            });
            if self.app.wake() != Wake::AtOnce {
                return &self.frame;
            }
        }
    }

    /// The bytes that bring a real terminal from the last frame that it was sent to this one.
    pub fn transmit(&mut self) -> Vec<u8> {
        self.display.draw(&mut self.app, self.now, MOST_REGISTERS).expect("it writes to memory");
        std::mem::take(&mut self.display.terminal.backend_mut().out)
    }

    /// The column and row of the terminal's cursor, if it shows.
    pub fn cursor(&mut self) -> Option<(u16, u16)> {
        self.draw();
        let backend = self.terminal.backend();
        backend.cursor_visible().then_some(backend.cursor_position().into())
    }

    /// The column and row where a hidden cursor rests.
    pub fn choice(&mut self) -> (u16, u16) {
        self.draw();
        self.app.choice().into()
    }

    /// The words on the screen, without the pictures.
    pub fn text(&mut self) -> String {
        let buffer = self.draw();
        let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol().replace(is_block, " ")).collect::<String>()
        };
        rows.map(|cells| line(cells).trim_end().to_string() + "\n").collect()
    }

    pub fn reopen_line(&self) -> Option<String> {
        self.app.reopen_line()
    }

    pub fn has_quit(&self) -> bool {
        self.app.is_quitting
    }
}
