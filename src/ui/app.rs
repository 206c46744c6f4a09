//! The stack of screens, and the keys that work on all of them.

use ratatui::Frame;
use ratatui::layout::{Constraint, Position, Rect, Size};

use super::context::Context;
use super::route::{Nav, Route};
use super::screen::{AnyScreen, erase};
use super::screens::{self, Help, Menu};
use super::time::{Time, Wake};
use super::widgets::{Footer, Prose, Speech, Zones};
use crate::draw::{Canvas, Ink, Output};
use crate::play::Match;
use crate::play::riddles::Day;
use crate::store::Preference;
use crate::term::{Abilities, Input, Key, Mouse};

const LEAST_SIZE: Size = Size::new(80, 24);

/// A note about the disk stays in view this long, whatever is pressed.
const NOTE_TIME: Time = Time::from_secs(2);
/// How often the store is asked, while a save is in doubt.
const NEWS_TIME: Time = Time::from_millis(50);
const MOST_NOTE_LINES: u16 = 6;

pub struct App {
    /// The menu is always at the bottom.
    screens: Vec<Box<dyn AnyScreen>>,
    /// How many screens there are, up to and with the one that "Menu" returns to: the menu, or a course.
    home_depth: usize,
    /// The way to the course that was last opened.
    course: Option<Route>,
    /// Over the top screen, which shows through and waits.
    help: Option<Box<dyn AnyScreen>>,
    /// What was asked for, until it is known who is playing.
    waiting: Option<Route>,
    pub(super) cx: Context,
    size: Size,
    footer: Zones<Key>,
    /// What has gone wrong on the disk, and until when that stays in view.
    note: Option<(String, Time)>,
    pub is_quitting: bool,
}

impl App {
    /// With no route, it opens at the menu.
    pub fn new(mut cx: Context, route: Option<Route>, size: Size) -> App {
        cx.area = above_footer(size);
        let mut app = App {
            screens: Vec::new(),
            home_depth: 1,
            course: None,
            help: None,
            waiting: route,
            cx,
            size,
            footer: Zones::default(),
            note: None,
            is_quitting: false,
        };
        app.start();
        app
    }

    /// Makes every screen afresh. A new player finds themselves in the course that the last one was in.
    fn start(&mut self) {
        let course = self.course.take().filter(|_| self.home_depth > 1);
        let route = match self.cx.has_player {
            true => self.waiting.take().or(course).map(|route| route.hosted_by(&self.cx.store.player())),
            false => Some(Route::Players),
        };
        (self.screens, self.home_depth) = (vec![erase(Menu::new(&self.cx))], 1);
        self.go(route.map_or(Nav::Home, Nav::Push));
    }

    fn top(&self) -> &dyn AnyScreen {
        &**self.help.as_ref().or(self.screens.last()).expect("the menu is never closed")
    }

    fn top_mut(&mut self) -> (&mut dyn AnyScreen, &mut Context) {
        (&mut **self.help.as_mut().or(self.screens.last_mut()).expect("the menu is never closed"), &mut self.cx)
    }

    fn has_room(&self) -> bool {
        self.size.width >= LEAST_SIZE.width && self.size.height >= LEAST_SIZE.height
    }

    fn tick(&mut self, now: Time) {
        self.cx.now = now;
        if self.has_room() {
            let (top, cx) = self.top_mut();
            let nav = top.tick(cx);
            self.go(nav);
        }
    }

    pub fn set_date(&mut self, today: Day) {
        self.cx.today = today;
    }

    pub fn resize(&mut self, size: Size) {
        (self.size, self.cx.area) = (size, above_footer(size));
    }

    /// Takes note of what the terminal can do. Returns whether that is news.
    pub fn detect(&mut self, abilities: Abilities) -> bool {
        std::mem::replace(&mut self.cx.abilities, abilities) != abilities
    }

    /// Where the current choice was last drawn.
    pub fn choice(&self) -> Position {
        let choice = self.has_room().then(|| self.top().choice(&self.cx)).flatten().map(Position::from);
        choice.filter(|&choice| self.cx.area.contains(choice)).unwrap_or_default()
    }

    pub fn output(&self) -> Output {
        self.cx.look().output
    }

    /// Whether the screen in view has a use for Ctrl and this letter.
    pub fn takes_ctrl(&self, letter: char) -> bool {
        self.has_room() && self.top().captions(&self.cx).iter().any(|caption| caption.key == Some(Key::Ctrl(letter)))
    }

    pub fn update(&mut self, input: Input, now: Time) {
        self.tick(now);
        let input = match input {
            Input::Interrupt if self.takes_ctrl('c') => Input::Key(Key::Ctrl('c')),
            Input::Key(Key::Ctrl(letter)) | Input::Repeat(Key::Ctrl(letter)) if !self.takes_ctrl(letter) => return,
            Input::Modified(_, key) if !self.top().has_editor() => Input::Key(key),
            other => other,
        };
        let is_typing = self.top().is_typing() && self.has_room();
        let input = match input {
            Input::Key(key) if !is_typing => Input::Key(key.as_command()),
            Input::Repeat(key) if !is_typing => Input::Repeat(key.as_command()),
            Input::Mouse(Mouse::Click, point) => self.footer.at(point).map_or(input, Input::Key),
            other => other,
        };
        let input = match input {
            Input::Repeat(key) if self.top().ignores_holding(key, &self.cx) => return,
            Input::Repeat(key) => Input::Key(key),
            other => other,
        };
        if matches!(input, Input::Key(_) | Input::Mouse(Mouse::Click, _)) {
            self.note.take_if(|(_, until)| now >= *until);
        }
        match input {
            Input::Interrupt => self.is_quitting = true,
            Input::Key(Key::Char('q')) if !is_typing => self.is_quitting = true,
            // What cannot be seen is not played.
            _ if !self.has_room() => {}
            Input::Key(Key::Help) if self.help.is_none() => {
                self.help = Some(erase(Help::new(self.top().about(), self.top().captions(&self.cx))));
                self.footer.clear();
            }
            input => {
                let (top, cx) = self.top_mut();
                let nav = top.update(input, cx);
                self.go(nav);
            }
        }
    }

    fn go(&mut self, nav: Nav) {
        let depth = self.screens.len();
        let less_top = if self.help.is_some() { depth } else { depth - 1 };
        let (kept, route, key) = match nav {
            Nav::Stay => return,
            Nav::Quit => return self.is_quitting = true,
            Nav::Push(route) => (depth, Some(route), None),
            Nav::PushWith(route, key) => (depth, Some(route), Some(key)),
            Nav::Replace(route) => (less_top, Some(route), None),
            Nav::Back => (less_top, None, None),
            Nav::BackWith(key) => (less_top, None, Some(key)),
            Nav::Afresh(route @ Route::Workshop(_)) => (self.home_depth, Some(route), None),
            Nav::Afresh(route) => (self.cx.workshop_depth.unwrap_or(self.home_depth), Some(route), None),
            Nav::BackToWorkshop => (self.cx.workshop_depth.unwrap_or(self.home_depth), None, None),
            Nav::Home => (self.home_depth, None, None),
            Nav::Restart(unsaved) => {
                self.note = unsaved.map(|words| (words, self.cx.now + NOTE_TIME));
                return self.start();
            }
        };
        self.help = None;
        self.screens.truncate(kept.max(1));
        self.cx.workshop_depth.take_if(|depth| *depth > kept);
        if matches!(route, Some(Route::Workshop(_))) {
            self.cx.workshop_depth = Some(self.screens.len() + 1);
        }
        match &route {
            Some(Route::Course { course, is_alone }) => {
                self.home_depth = self.screens.len() + 1;
                self.course = Some(Route::Course { course: course.clone(), is_alone: *is_alone });
            }
            _ if kept < self.home_depth => self.home_depth = 1,
            _ => {}
        }
        self.screens.extend(route.map(|route| screens::open(route, &mut self.cx)));
        self.footer.clear();
        if let Some(key) = key {
            self.update(Input::Key(key), self.cx.now);
        }
    }

    /// Returns the pictures, for which it leaves holes in the frame.
    pub fn render(&mut self, frame: &mut Frame, now: Time) -> Canvas {
        self.tick(now);
        self.cx.is_veiled = self.help.is_some();
        let (page, window) = (self.cx.look().theme.page, frame.area());
        frame.buffer_mut().content.iter_mut().for_each(|cell| cell.bg = page.into());
        if self.has_room() {
            for screen in self.screens.last_mut().into_iter().chain(&mut self.help) {
                screen.render(frame, &self.cx);
            }
            self.render_note(frame);
            let (captions, has_help) = (self.top().captions(&self.cx), self.help.is_none() && !self.top().is_typing());
            let row = Rect { y: self.cx.area.bottom(), height: 1, ..window };
            frame.render_stateful_widget(Footer { look: self.cx.look(), captions, has_help }, row, &mut self.footer);
        } else {
            self.footer.clear();
            self.ask_for_room(frame);
        }
        self.cx.canvas.take()
    }

    fn render_note(&mut self, frame: &mut Frame) {
        let mut notes = self.cx.store.take_troubles();
        if !notes.is_empty() {
            notes.extend(self.note.take().map(|(words, _)| words));
            self.note = Some((notes.join(" "), self.cx.now + NOTE_TIME));
        }
        if let Some((words, _)) = &self.note {
            let look = self.cx.look();
            let note = Speech { look, tag: ["Note", ""], words, colour: look.theme.warn };
            let height = note.height(self.cx.area.width).min(MOST_NOTE_LINES);
            frame.render_widget(note, Rect { height, ..self.cx.area });
        }
    }

    fn ask_for_room(&self, frame: &mut Frame) {
        let (look, size) = (self.cx.look(), self.size);
        let words = format!(
            "The window is too small. Please make room.\nIt needs {LEAST_SIZE}, and is {size}.\nYour game will wait. q quits."
        );
        let plea = Prose::new(look, &words, Ink::bold(look.theme.text)).centred();
        let area = frame.area().centered_vertically(Constraint::Length(plea.height(size.width)));
        frame.render_widget(plea, area);
    }

    pub fn wants_mouse(&self) -> bool {
        let Context { preferences, abilities, .. } = &self.cx;
        preferences.mouse && (!abilities.loses_esc_to_mouse || preferences.is_insisted[Preference::Mouse as usize])
    }

    pub fn wake(&self) -> Wake {
        let news = if self.cx.store.may_have_news() { Wake::At(self.cx.now + NEWS_TIME) } else { Wake::Never };
        if self.has_room() { self.top().wake(self.cx.now).min(news) } else { Wake::Never }
    }

    /// Makes a last try at saving, and says why if that fails.
    pub fn close(&mut self) -> Option<String> {
        self.screens.iter_mut().for_each(|screen| screen.put_away(&mut self.cx));
        self.cx.store.close()
    }

    /// The command that reopens the game last played.
    pub fn reopen_line(&self) -> Option<String> {
        self.cx.latest.as_ref().filter(|_| self.cx.has_played).map(Match::reopen_line)
    }
}

impl Drop for App {
    /// So that a failure, too, loses nothing that was being typed.
    fn drop(&mut self) {
        self.screens.iter_mut().for_each(|screen| screen.put_away(&mut self.cx));
    }
}

fn above_footer(window: Size) -> Rect {
    Rect::new(0, 0, window.width, window.height.saturating_sub(1))
}
