//! The stack of screens, and the keys that work on all of them.

use fastrand::Rng;

use super::Time;
use super::bout::Bout;
use super::input::{Input, Key};
use super::screen::{Context, Nav, Screen, Wake};
use super::screens::explorer::Explorer;
use super::screens::{Help, Menu, Play, SetUp};
use super::seats::Seats;
use super::style::Style;
use super::widgets::{self, Zones};
use super::worker::Worker;
use crate::Puzzle;
use crate::gfx::{Area, Canvas, Ink, at, text};
use crate::levels::Library;
use crate::store::Store;

const LEAST_SIZE: (u16, u16) = (80, 24);

/// The first screen.
pub enum Opening {
    Menu,
    SetUp(Puzzle, Seats),
    Play(Puzzle, Seats),
    Explorer(Option<(u64, u64)>),
}

pub struct App {
    /// The menu is always at the bottom.
    screens: Vec<Box<dyn Screen>>,
    cx: Context,
    size: (u16, u16),
    footer: Zones<Key>,
    /// What has gone wrong on the disk, and until when that stays in view whatever is pressed.
    trouble: Option<(String, Time)>,
    pub is_quitting: bool,
}

impl App {
    pub fn new(store: Store, style: Style, library: Library, rng: Rng, opening: Opening, size: (u16, u16)) -> App {
        let seats = store.record().players.as_ref().map(Seats::of).unwrap_or_default();
        let (latest, worker) = (store.game().and_then(|saved| Bout::resumed(saved, &library)), Worker::default());
        let mut cx = Context {
            now: Time::ZERO,
            area: area_of(size),
            rng,
            store,
            style,
            library,
            worker,
            seats,
            latest,
            has_played: false,
        };
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::new(&cx))];
        match opening {
            Opening::Menu => {}
            Opening::SetUp(puzzle, seats) => screens.push(Box::new(SetUp::new(puzzle, seats))),
            Opening::Play(puzzle, seats) => screens.push(Box::new(Play::new(Bout::new(puzzle, seats), &mut cx))),
            Opening::Explorer(cursor) => screens.push(Box::new(Explorer::new(cursor, &cx))),
        }
        App { screens, cx, size, footer: Zones::default(), trouble: None, is_quitting: false }
    }

    fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    fn has_room(&self) -> bool {
        self.size.0 >= LEAST_SIZE.0 && self.size.1 >= LEAST_SIZE.1
    }

    fn tick(&mut self, now: Time) {
        self.cx.now = now;
        if self.has_room()
            && let Some(top) = self.screens.last_mut()
        {
            top.tick(&mut self.cx);
        }
    }

    pub fn update(&mut self, input: Input, now: Time) {
        self.tick(now);
        let input = match input {
            Input::Key(key) if !self.top().is_typing() || !self.has_room() => Input::Key(key.as_command()),
            Input::Click(point) => self.footer.at(point).map_or(input, Input::Key),
            other => other,
        };
        if matches!(input, Input::Key(_) | Input::Click(_)) {
            self.trouble.take_if(|(_, until)| now >= *until);
        }
        match input {
            Input::Resize(cols, rows) => (self.size, self.cx.area) = ((cols, rows), area_of((cols, rows))),
            Input::Interrupt => self.is_quitting = true,
            Input::Key(Key::Char('q')) if !self.top().is_typing() || !self.has_room() => self.is_quitting = true,
            // What cannot be seen is not played.
            _ if !self.has_room() => {}
            input => self.pass_on(input),
        }
    }

    fn pass_on(&mut self, input: Input) {
        let top = self.screens.len() - 1;
        let nav = match input {
            Input::Key(Key::Help) if !self.top().is_overlay() => Nav::push(Help::about(self.top(), &self.cx)),
            input => self.screens[top].update(input, &mut self.cx),
        };
        if matches!(nav, Nav::Back | Nav::BackWith(_) | Nav::Replace(_)) && top > 0 {
            self.screens.pop();
        }
        let (screen, key) = match nav {
            Nav::Stay => return,
            Nav::Back => (None, None),
            Nav::Home => {
                self.screens.truncate(1);
                (None, None)
            }
            Nav::BackWith(key) => (None, Some(key)),
            Nav::Push(screen) | Nav::Replace(screen) => (Some(screen), None),
            Nav::Afresh(screen) => {
                self.screens.truncate(1);
                (Some(screen), None)
            }
            Nav::PushWith(screen, key) => (Some(screen), Some(key)),
        };
        self.screens.extend(screen);
        self.footer.clear();
        if let Some(key) = key {
            self.update(Input::Key(key), self.cx.now);
        }
    }

    pub fn render(&mut self, now: Time) -> Canvas {
        self.tick(now);
        let mut canvas = Canvas::new(self.size.0, self.size.1, self.cx.style.theme());
        canvas.output = self.cx.style.output();
        if !self.has_room() {
            self.footer.clear();
            ask_for_room(&mut canvas, self.size);
            return canvas;
        }
        let base = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        for screen in &mut self.screens[base..] {
            screen.render(&mut canvas, &self.cx);
        }
        self.render_trouble(&mut canvas);
        let (row, top) = (canvas.area().cut_bottom(2.0), self.top());
        let has_help = !top.is_overlay() && !top.is_typing();
        self.footer = widgets::footer(&mut canvas, row, top.commands(&self.cx), has_help);
        canvas
    }

    fn render_trouble(&mut self, canvas: &mut Canvas) {
        let mut troubles = self.cx.store.take_troubles();
        if !troubles.is_empty() {
            troubles.extend(self.trouble.take().map(|(words, _)| words));
            self.trouble = Some((troubles.join(" "), self.cx.now + Time::from_secs(2)));
        }
        if let Some((words, _)) = &self.trouble {
            let rows = text::wrapped(words, self.cx.area.cols() - 9).len().min(6);
            widgets::speech(canvas, { self.cx.area }.cut_rows(rows), ["Note", ""], words, canvas.theme.warn);
        }
    }

    pub fn wants_mouse(&self) -> bool {
        self.cx.style.wants_mouse()
    }

    pub fn wake(&self) -> Wake {
        if self.has_room() { self.top().wake(self.cx.now) } else { Wake::Never }
    }

    /// The command that reopens the game last played.
    pub fn reopen_line(&self) -> Option<String> {
        self.cx.latest.as_ref().filter(|_| self.cx.has_played).map(Bout::reopen_line)
    }
}

fn area_of((cols, rows): (u16, u16)) -> Area {
    Area::new(0.0, 0.0, cols.into(), f32::from(rows.saturating_sub(1)) * 2.0)
}

fn ask_for_room(canvas: &mut Canvas, (cols, rows): (u16, u16)) {
    let (need_cols, need_rows) = LEAST_SIZE;
    let plea = format!(
        "The window is too small. Please make room.\nIt needs {need_cols}x{need_rows}, and is {cols}x{rows}.\nYour game will wait. q quits."
    );
    let (area, lines) = (canvas.area(), text::wrapped(&plea, cols.into()));
    let top = (area.centre().y - lines.len() as f32).max(0.0);
    for (line, row) in lines.iter().zip(0u16..) {
        canvas.label(at(area.centre().x, top + 2.0 * f32::from(row)), line, Ink::bold(canvas.theme.text));
    }
}
