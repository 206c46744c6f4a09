//! The end of a series: the champion, and how each round went.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use crate::draw::{Area, Dir, Painter, Point};
use crate::engine::Player;
use crate::english::plain;
use crate::play::{Match, Side};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, back, key, left_right};
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::widgets::{Button, Column, Label, Picture, Prose, Zones, bold, span};

const PAGE_WIDTH: u16 = 78;
const BUTTON_WIDTH: u16 = 20;
const SCORE_ROWS: u16 = 5;
const NUMBER_WIDTH: u16 = 8;
const TITLE_WIDTH: u16 = 22;
const WINNER_WIDTH: u16 = 16;
/// The headline, the names, the buttons and the gaps between them.
const OTHER_ROWS: u16 = 8;
const BUTTONS: [(&str, Action); 2] = [("Another series", Action::Again), ("Menu", Action::Menu)];

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Dir),
    Again,
    Menu,
}

pub struct SeriesResult {
    game: Match,
    chosen: usize,
    buttons: Zones<usize>,
}

impl SeriesResult {
    /// A series is kept until its result has been seen.
    pub fn new(game: Match, cx: &mut Context) -> SeriesResult {
        if cx.store.game().is_some_and(|saved| saved.series == game.series) {
            cx.store.forget_game();
        }
        SeriesResult { game, chosen: 0, buttons: Zones::default() }
    }

    fn render_score(&self, frame: &mut Frame, area: Rect, look: Look) {
        let halves: [Rect; 2] = area.layout(&Layout::horizontal([Length(BUTTON_WIDTH); 2]).flex(Flex::Center));
        for (side, half) in Side::BOTH.into_iter().zip(halves) {
            let [number, name] = half.layout(&Layout::vertical([Fill(1), Length(1)]));
            let (wins, colour) = (self.game.wins(side).to_string(), look.theme.player(Player::BOTH[side.index()]));
            let paint = |painter: &mut Painter| {
                painter.large(Area::from(number), &wins, colour);
            };
            frame.render_widget(Picture(look, paint), number);
            frame.render_widget(Label::new([bold(self.game.seats.side_name(side), colour)]).centred(), name);
        }
    }

    /// Help goes under its round if there is room, and otherwise beside it.
    fn render_rounds(&self, frame: &mut Frame, area: Rect, look: Look) {
        let (theme, seats, rounds) = (look.theme, &self.game.seats, self.game.rounds());
        let (is_roomy, mut column) = (self.rows_wanted() <= area.height, Column(area));
        if is_roomy {
            column.0 = area.inner(Margin::new(NUMBER_WIDTH, 0));
        }
        let cells = Layout::horizontal([Length(NUMBER_WIDTH), Length(TITLE_WIDTH), Length(WINNER_WIDTH), Fill(1)]);
        for (place, round) in rounds.iter().enumerate() {
            let (help, row) = (round.help_taken(seats), column.rows(1));
            let winner = round.winner.map_or(span("Draw", theme.dim), |side| {
                bold(format!("{} won", seats.side_name(side)), theme.player(Player::BOTH[side.index()]))
            });
            let beside = match &help {
                None => span("no help", theme.dim),
                Some(_) if is_roomy => span("", theme.warn),
                Some(help) => span(help.clone(), theme.warn),
            };
            let words = [
                span(format!("Round {}", place + 1), theme.dim),
                span(plain(&round.title), theme.text),
                winner,
                beside,
            ];
            for (words, cell) in words.into_iter().zip(row.layout::<4>(&cells.clone().spacing(1))) {
                frame.render_widget(Label::new([words]), cell);
            }
            if let Some(help) = help.filter(|_| is_roomy) {
                let [_, under] = column.rows(1).layout(&Layout::horizontal([Length(NUMBER_WIDTH + 1), Fill(1)]));
                frame.render_widget(Prose::new(look, &help, theme.warn), under);
            }
        }
    }

    fn rows_wanted(&self) -> u16 {
        self.game.rounds().iter().map(|round| 1 + u16::from(round.help_taken(&self.game.seats).is_some())).sum()
    }
}

impl Screen for SeriesResult {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        vec![
            left_right(Action::Choose).says("choose", "Choose what comes next"),
            key(Key::Enter, BUTTONS[self.chosen].1).once().says("go", "Go on"),
            back(Action::Menu),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, &self.game.series) {
            (Action::Choose(dir), _) => {
                self.chosen = dir.cycle(self.chosen, BUTTONS.len());
                Nav::Stay
            }
            (Action::Again, Some(series)) => {
                Nav::Replace(Route::ChooseSeat(self.game.begin_series(series.terms, &cx.library, &mut cx.rng)))
            }
            _ => Nav::Home,
        }
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let Some(button) = self.buttons.at(point) else { return Nav::Stay };
        self.chosen = button;
        if mouse == Mouse::Click { self.act(BUTTONS[button].1, cx) } else { Nav::Stay }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.buttons.find(|button| button == self.chosen)
    }

    fn about(&self) -> Vec<String> {
        vec!["The series is over. Each round is listed with its winner, and any help that was taken.".into()]
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, page) = (cx.look(), cx.area.centered_horizontally(Length(PAGE_WIDTH)));
        let list_rows = self.rows_wanted().min(page.height.saturating_sub(OTHER_ROWS + 1));
        let score_rows = page.height.saturating_sub(OTHER_ROWS + list_rows).clamp(1, SCORE_ROWS) + 1;
        let parts = Layout::vertical([1, score_rows, list_rows, 3].map(Length)).spacing(1).flex(Flex::Center);
        let [top, score, rounds, row] = page.layout(&parts);
        let headline = match self.game.champion() {
            Some(side) => format!("★ {} wins the series! ★", self.game.seats.side_name(side)),
            None => "Draw! You share the series.".into(),
        };
        frame.render_widget(Label::new([bold(headline, look.theme.gold)]).centred(), top);
        self.render_score(frame, score, look);
        self.render_rounds(frame, rounds, look);
        self.buttons.clear();
        let places: [Rect; 2] =
            row.layout(&Layout::horizontal([Length(BUTTON_WIDTH); 2]).spacing(2).flex(Flex::Center));
        for (button, place) in places.into_iter().enumerate() {
            let chosen = (button == self.chosen).then_some(look.theme.gold);
            frame.render_widget(Button { look, label: BUTTONS[button].0, chosen }, place);
            self.buttons.add(place, button);
        }
    }
}
