//! The arcade without a terminal or a clock, for tests and benchmarks.

use fastrand::Rng;
use ratatui::buffer::Buffer;

use super::app::{App, Opening};
use super::input::{Input, Key};
use super::screen::Wake;
use super::{Seats, Style, Time};
use crate::Puzzle;
use crate::engine::{Skill, choose_move};
use crate::gfx::{Dir, Point};
use crate::levels::Library;
use crate::store::Store;

pub struct Headless {
    app: App,
    now: Time,
}

impl Headless {
    fn open(opening: Opening, size: (u16, u16)) -> Headless {
        Headless {
            app: App::new(Store::default(), Style::default(), Library::built_in(), Rng::with_seed(1), opening, size),
            now: Time::ZERO,
        }
    }

    pub fn menu(size: (u16, u16)) -> Headless {
        Headless::open(Opening::Menu, size)
    }

    pub fn explorer(cursor: (u64, u64), size: (u16, u16)) -> Headless {
        Headless::open(Opening::Explorer(Some(cursor)), size)
    }

    /// `level` is `LEVEL KEY=VALUE…`. The computer, if there is one, is perfect.
    pub fn play(level: &str, vs_computer: bool, size: (u16, u16)) -> Headless {
        let words: Vec<&str> = level.split(' ').collect();
        let level = Library::built_in().find(words[0], &words[1..]).expect("the level exists");
        let puzzle = Puzzle::begin(&level, &mut Rng::with_seed(1));
        puzzle.prepare().expect("the level can be solved");
        let mut seats = Seats::default();
        (seats.vs_computer, seats.skill) = (vs_computer, Skill::Perfect);
        Headless::open(Opening::Play(puzzle, seats), size)
    }

    pub fn level_ids() -> Vec<String> {
        Library::built_in().levels.into_iter().filter_map(|level| level.id).collect()
    }

    pub fn computer_move(puzzle: &Puzzle, seed: u64) -> Option<String> {
        choose_move(&*puzzle.kit.game, puzzle.now(), Skill::Perfect, &mut Rng::with_seed(seed)).map(|mv| mv.to_string())
    }

    fn send(&mut self, input: Input) -> &mut Headless {
        self.app.update(input, self.now);
        self
    }

    /// Each character is a key. `←→↑↓` are the arrows, `\n` is Enter, `\t` Tab, `⌫` Backspace, `⎋` Esc,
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

    pub fn hover(&mut self, col: u16, row: u16) -> &mut Headless {
        self.send(Input::Hover(Point::of_cell(col, row)))
    }

    pub fn click(&mut self, col: u16, row: u16) -> &mut Headless {
        self.send(Input::Click(Point::of_cell(col, row))).send(Input::Release(Point::of_cell(col, row)))
    }

    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Headless {
        let [from, to] = [from, to].map(|(col, row)| Point::of_cell(col, row));
        self.send(Input::Click(from)).send(Input::Drag(to)).send(Input::Release(to))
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
        self.send(Input::Wheel(if is_up { Dir::Up } else { Dir::Down }, Point::of_cell(col, row)))
    }

    pub fn paste(&mut self, text: &str) -> &mut Headless {
        self.send(Input::Paste(text.into()))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Headless {
        self.send(Input::Resize(cols, rows))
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
        self.app.render(self.now);
        self.app.wake() == Wake::Never
    }

    pub fn draw(&mut self) -> Buffer {
        self.app.render(self.now).blit()
    }

    /// The words on the screen, without the pictures.
    pub fn text(&mut self) -> String {
        let buffer = self.draw();
        let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol().replace('▄', " ")).collect::<String>()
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
