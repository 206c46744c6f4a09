//! The arcade's front page: the games by family, and beside them the chosen one's board and rules.

mod draw;
mod rows;

use super::explorer::Explorer;
use super::lessons::Lessons;
use super::settings::SettingsScreen;
use super::{ChangeRules, Play, SetUp};
use crate::Puzzle;
use crate::gfx::{Canvas, Dir};
use crate::store::Trial;
use crate::tui::bout::Bout;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen};
use crate::tui::widgets::Zones;
use rows::{Row, Target, rows, suggestion};

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Row(usize),
    Choice(usize),
    Picture,
}

pub struct Menu {
    rows: Vec<Row>,
    row: usize,
    choice: usize,
    first: usize,
    /// What the rows were made from: whether a game can be continued, and how many levels there are.
    made_from: (bool, usize),
    zones: Zones<Zone>,
}

fn sources(cx: &Context) -> (bool, usize) {
    (cx.latest.as_ref().is_some_and(|bout| !bout.is_over()), cx.library.levels.len())
}

impl Menu {
    pub fn new(cx: &Context) -> Menu {
        let rows = rows(cx);
        let row = rows.iter().position(|row| !row.is_heading()).unwrap_or(0);
        let mut menu = Menu { rows, row, choice: 0, first: 0, made_from: sources(cx), zones: Zones::default() };
        if menu.target() != Target::Resume {
            suggestion(cx).into_iter().for_each(|place| menu.show(Target::Level(place)));
        }
        menu
    }

    fn show(&mut self, wanted: Target) {
        let place_in = |row: &Row| row.choices.iter().position(|&(_, target)| target == wanted);
        if let Some(found) = self.rows.iter().enumerate().find_map(|(place, row)| Some((place, place_in(row)?))) {
            (self.row, self.choice) = found;
        }
    }

    fn target(&self) -> Target {
        self.rows[self.row].choices[self.choice].1
    }

    fn select(&mut self, row: usize) {
        if row != self.row {
            (self.row, self.choice) = (row, 0);
        }
    }

    fn step(&mut self, dir: Dir) {
        let mut rows = std::iter::successors(Some(self.row), |&row| Some(dir.cycle(row, self.rows.len()))).skip(1);
        self.select(rows.find(|&row| !self.rows[row].is_heading()).unwrap_or(self.row));
    }

    /// To the entry nearest this row, without going round the ends.
    fn jump(&mut self, to: usize) {
        let entries = (0..self.rows.len()).filter(|&row| !self.rows[row].is_heading());
        let nearest = entries.min_by_key(|&row| (row.abs_diff(to), std::cmp::Reverse(row.abs_diff(self.row))));
        self.select(nearest.unwrap_or(self.row));
    }

    fn open(&self, cx: &mut Context) -> Nav {
        match (self.target(), cx.latest.clone()) {
            (Target::Resume, Some(bout)) => Nav::push(Play::new(bout, cx)),
            (Target::GameCommands, Some(bout)) => Nav::PushWith(Box::new(Play::new(bout, cx)), Key::Help),
            (Target::Level(place), _) => {
                Nav::push(SetUp::new(Puzzle::begin(&cx.library.levels[place], &mut cx.rng), cx.seats.clone()))
            }
            (Target::Explorer, _) => Nav::push(Explorer::new(None, cx)),
            (Target::Settings, _) => Nav::push(SettingsScreen::new(cx)),
            (Target::Lessons, _) => Nav::push(Lessons::default()),
            _ => Nav::Stay,
        }
    }
}

impl Screen for Menu {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let has_choices = self.rows[self.row].choices.len() > 1;
        let mut commands = vec![
            Command::group("↑↓", "game", "Choose a game. h, j, k and l are arrows too"),
            Command::group("←→", if has_choices { "level" } else { "" }, "Choose among the levels that share a row"),
            Command::new(Key::Enter, "play", "Open the chosen one. So does Space, or a click"),
            Command::letter('q', "quit", ""),
        ];
        if let Target::Level(_) = self.target() {
            commands.extend([
                ChangeRules::command(),
                Command::letter('s', "third star", "Try for this level's third star"),
            ]);
        }
        commands.push(Command::letter('o', "settings", "Theme, colours, motion and the mouse"));
        commands
    }

    fn about(&self) -> Vec<String> {
        vec![
            "These are games for two, with no dice and nothing hidden. In each, there is a best way to play, and you \
             can find it. They get harder down the list."
                .into(),
            "Each level has three stars: beat the computer; beat perfect with no hint or undo; and do that on fresh settings, several in a row.".into(),
            "To add your own levels, put .toml files in the folder that `nimcade levels` names.".into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        if sources(cx) != self.made_from {
            let (target, first) = (self.target(), self.first);
            let played = cx.latest.as_ref().and_then(|bout| cx.library.place_of(bout.puzzle.level.id.as_ref()?));
            let wanted = if let (Target::Level(_), _) | (_, None) = (target, played) {
                target
            } else {
                played.map_or(target, Target::Level)
            };
            *self = Menu { first, ..Menu::new(cx) };
            self.show(wanted);
        }
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        match input {
            Input::Key(Key::Arrow(dir)) if dir.is_horizontal() => {
                self.choice = dir.cycle(self.choice, self.rows[self.row].choices.len())
            }
            Input::Key(Key::Arrow(dir)) => self.step(dir),
            Input::Wheel(dir, _) => self.jump(if dir == Dir::Up { self.row.saturating_sub(1) } else { self.row + 1 }),
            Input::Key(Key::PageUp) => self.jump(self.row.saturating_sub(12)),
            Input::Key(Key::PageDown) => self.jump(self.row + 12),
            Input::Key(Key::Home) => self.jump(0),
            Input::Key(Key::End) => self.jump(self.rows.len()),
            Input::Key(Key::Char('o')) => return Nav::push(SettingsScreen::new(cx)),
            Input::Key(Key::Enter) => return self.open(cx),
            Input::Key(Key::Char(key @ ('c' | 's'))) => {
                let Target::Level(place) = self.target() else { return Nav::Stay };
                let level = cx.library.levels[place].clone();
                if key == 'c' {
                    return Nav::push(ChangeRules::new(&level, cx.seats.clone()));
                }
                let like = Puzzle::begin(&level, &mut cx.rng);
                let trial = Trial { level: level.id.unwrap_or_default(), won: Vec::new() };
                return Nav::push(SetUp::following(Bout::round_of(trial, &like, cx)));
            }
            Input::Hover(point) | Input::Click(point) => {
                let zone = self.zones.at(point);
                match zone {
                    Some(Zone::Row(row)) => self.select(row),
                    Some(Zone::Choice(choice)) => self.choice = choice.min(self.rows[self.row].choices.len() - 1),
                    _ => {}
                }
                if zone.is_some() && matches!(input, Input::Click(_)) {
                    return self.open(cx);
                }
            }
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.draw(canvas, cx);
    }
}
