//! The learner finds the first pairs, sees their pattern and its formula, and checks both rules on the picture.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin};

use super::answer::{AnswerLine, BUTTON_ROWS, DONT_KNOW, dont_know, render_buttons};
use super::pages::Page;
use crate::draw::{Dir, Ink, Painter, Point};
use crate::engine::Player;
use crate::english::joined;
use crate::maths::golden;
use crate::play::lessons::{Clue, Lesson, Miss, PairBuilder, RULES, Score};
use crate::play::pairs::{self, Pair};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, arrows, back, key, letter};
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::screens::explorer::viewport::{self, Viewport};
use crate::ui::screens::explorer::{Plot, PlotAreas, moves, paint_struck, plot};
use crate::ui::widgets::{Breadcrumb, Column, Edit, Label, Panel, Prose, Zones, bold};

const PAIRS: u64 = PairBuilder::PAIRS;
const NUMBERS: u64 = PairBuilder::NUMBERS;
const PANEL: u16 = 33;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Move(Dir),
    GoOn,
    DontKnow,
    StepBack,
    Back,
}

/// What is said under the question.
enum Remark {
    Praise(String),
    Clue(String),
    Unreadable(String),
    Miss(Pair, Miss),
}

#[derive(Default)]
pub struct Walkthrough {
    builder: PairBuilder,
    /// None until the pairs are found.
    page: Option<Page>,
    typed: AnswerLine,
    cursor: Pair,
    remark: Option<Remark>,
    buttons: Zones<Action>,
}

impl Walkthrough {
    fn view(cx: &Context) -> Viewport {
        Viewport::showing(PlotAreas::of(cx.area, PANEL).plane(), cx.look().output, (NUMBERS, NUMBERS))
    }

    fn turn_to(&mut self, page: Option<Page>) {
        (self.page, self.typed, self.remark) = (page, AnswerLine::default(), None);
        self.cursor = page.and_then(Page::cursor).unwrap_or(golden::pair(self.builder.n() - 1));
    }

    fn offer(&mut self) {
        let offered = match self.typed.0.is_blank() {
            true => Err("Pick a square with the arrows or the mouse, or type its two piles.".into()),
            false => pairs::parse(self.typed.0.text()),
        };
        self.typed.select();
        self.remark = Some(match offered.map(|square| (square, self.builder.offer(square))) {
            Err(why) => Remark::Unreadable(why),
            Ok((square, Err(miss))) => Remark::Miss(square, miss),
            Ok(((a, b), Ok(()))) => {
                self.turn_to(self.builder.is_done().then_some(Page::Pattern));
                self.cursor = (a, b);
                Remark::Praise(format!(
                    "Yes: {a},{b}, and so {b},{a} too. Every move from it lets the other player reach a dot."
                ))
            }
        });
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        match self.page.map(Page::next) {
            None => self.offer(),
            Some(None) => {
                cx.store.update(|record| record.score(Lesson::Walkthrough, Score { right: 1, asked: 1 }));
                return Nav::Replace(Route::Lesson(Lesson::Practice));
            }
            Some(next) => self.turn_to(next),
        }
        Nav::Stay
    }

    fn can_step_back(&self) -> bool {
        self.builder.n() > 1
    }

    fn step_back(&mut self) {
        let page = self.page.and_then(Page::before);
        if page.is_none() {
            self.builder.step_back();
        }
        self.turn_to(page);
    }

    fn point_at(&mut self, square @ (a, b): Pair) {
        match self.page {
            None => {
                self.cursor = square;
                self.typed.pick(square);
            }
            Some(Page::Pattern | Page::Formula) => {}
            Some(Page::FirstRule) => self.cursor = golden::pair(a.abs_diff(b).min(PAIRS)),
            Some(Page::SecondRule) => self.cursor = square,
        }
    }

    fn shift(&mut self, dir: Dir) {
        if self.page == Some(Page::FirstRule) {
            let way = if matches!(dir, Dir::Right | Dir::Up) { Dir::Right } else { Dir::Left };
            let n = way.cycle(self.cursor.0.abs_diff(self.cursor.1) as usize, PAIRS as usize + 1);
            self.point_at(golden::pair(n as u64));
        } else {
            let (a, b) = viewport::moved(self.cursor, dir, 1);
            self.point_at((a.min(NUMBERS), b.min(NUMBERS)));
        }
    }

    fn paint(&self, painter: &mut Painter, view: &Viewport) {
        let (colour, found) = (painter.theme.player(Player::One), self.builder.pairs());
        match self.page {
            None if self.builder.clue() >= Clue::Struck => {
                painter.clipped(view.area, |painter| paint_struck(painter, view, &found))
            }
            None | Some(Page::SecondRule) => moves::paint_reach(painter, view, self.cursor, colour),
            Some(Page::Pattern) => {}
            Some(Page::Formula) => plot::paint_rays(painter, view),
            Some(Page::FirstRule) => moves::paint_lines(painter, view, self.cursor, .., colour.alpha(0.3)),
        }
        match self.remark {
            _ if self.page == Some(Page::SecondRule) => moves::paint_winning_moves(painter, view, self.cursor),
            Some(Remark::Miss(from, Miss::Reaches(to))) => {
                moves::paint_move(painter, view, from, to, painter.theme.warn)
            }
            _ => {}
        }
        if self.page.is_none_or(|page| page.cursor().is_some()) {
            plot::paint_cursor(painter, view, self.cursor);
        }
        if self.page.is_none_or(|page| page == Page::Pattern) {
            let places = found.iter().skip(1).flat_map(|&(a, b)| [(a, b), (b, a)]).chain([(0, 0)]);
            places.for_each(|place| plot::paint_gem(painter, view.block(place)));
        } else {
            plot::paint_pairs(painter, view);
        }
    }

    fn render_question(&mut self, frame: &mut Frame, column: &mut Column, look: Look) {
        let theme = look.theme;
        column.label(frame, Label::new([bold(format!("Pair {} of {PAIRS}", self.builder.n()), theme.gold)]));
        column.prose(frame, Prose::new(look, self.builder.question(), theme.text));
        if self.can_step_back() {
            let found = joined(self.builder.pairs().into_iter().map(|(a, b)| format!("{a},{b}")), "  ");
            column.prose(frame, Prose::new(look, &format!("So far: {found}"), theme.gold));
        }
        column.rows(1);
        self.typed.0.render(frame, column.rows(1), look, "pick a square, or type a,b", true);
        let buttons = [(Action::GoOn, "Answer"), (Action::DontKnow, DONT_KNOW)];
        render_buttons(frame, column.rows(BUTTON_ROWS), look, &buttons, Some(Action::GoOn), &mut self.buttons);
        let (words, ink) = match &self.remark {
            None => return,
            Some(Remark::Praise(words)) => (words.clone(), theme.hint.into()),
            Some(Remark::Clue(words)) => (words.clone(), theme.player(Player::One).into()),
            Some(Remark::Unreadable(words)) => (words.clone(), Ink::bold(theme.warn)),
            Some(Remark::Miss(square, miss)) => (miss.words(*square), Ink::bold(theme.warn)),
        };
        column.prose(frame, Prose::new(look, &words, ink));
    }
}

impl Screen for Walkthrough {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        let go_on = |deed| key(Key::Enter, Action::GoOn).once().says(deed, "Answer, or go on");
        let mut keys = match self.page {
            None => vec![
                self.typed.aiming(Action::Move).says("pick", "Pick a square. Or click it, and click again to answer"),
                go_on("answer"),
                dont_know(Action::DontKnow, "Get a clue. The third is the answer"),
            ],
            Some(page) => vec![
                arrows(Action::Move).says("choose", "Choose. So does the mouse").shown_if(page.cursor().is_some()),
                go_on(if page.next().is_some() { "go on" } else { "practise" }),
            ],
        };
        let step_back = letter('b', Action::StepBack).or([Key::Char('u'), Key::PageUp]);
        keys.push(step_back.says("step back", "Go back one step").shown_if(self.can_step_back()));
        keys.push(back(Action::Back).says("leave", "Go back to the lessons"));
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Move(dir) => self.shift(dir),
            Action::GoOn => return self.go_on(cx),
            Action::DontKnow if self.page.is_none() => self.remark = Some(Remark::Clue(self.builder.ask_for_clue())),
            Action::DontKnow => {}
            Action::StepBack => self.step_back(),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let view = Walkthrough::view(cx);
        match (mouse, self.buttons.at(point), view.area.contains(point).then(|| view.place_at(point))) {
            (Mouse::Click, Some(action), _) => return self.act(action, cx),
            (Mouse::Click, _, Some(square)) if self.typed.square() == Some(square) => return self.go_on(cx),
            (Mouse::Click, _, Some(square)) => self.point_at(square),
            (Mouse::Hover, _, Some(square)) if self.page == Some(Page::SecondRule) => self.point_at(square),
            (Mouse::Click, ..) if self.page.is_none() => _ = self.typed.0.click(point),
            _ => {}
        }
        Nav::Stay
    }

    fn is_typing(&self) -> bool {
        self.typed.0.is_in_use()
    }

    fn edit(&mut self, edit: Edit, _: &mut Context) {
        if self.page.is_none() {
            self.typed.0.edit(edit);
            self.cursor = self.typed.square().unwrap_or(self.cursor);
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.buttons.find(|action| action == Action::GoOn)
    }

    fn about(&self) -> Vec<String> {
        vec![RULES.into(), "Each square is two piles, a and b. A move goes left, down, or down the diagonal.".into()]
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, areas, view) = (cx.look(), PlotAreas::of(cx.area, PANEL), &Walkthrough::view(cx));
        frame.render_widget(Breadcrumb(look, &["Learn the pairs", "Walkthrough"]), areas.heading);
        frame.render_widget(Plot { look, view, over: |painter| self.paint(painter, view) }, areas.plot);
        frame.render_widget(Panel(look), areas.panel);
        let parts = Layout::vertical([Fill(1), Length(BUTTON_ROWS)]);
        let [body, bottom] = areas.panel.inner(Margin::new(1, 0)).layout(&parts);
        let mut buttons = Vec::from_iter(self.can_step_back().then_some((Action::StepBack, "Step back")));
        self.buttons.clear();
        match self.page {
            None => {
                let room = if buttons.is_empty() { body.union(bottom) } else { body };
                self.render_question(frame, &mut Column(room), look)
            }
            Some(page) => {
                page.render(frame, &mut Column(body), self.cursor, look);
                buttons.push((Action::GoOn, if page.next().is_some() { "Next" } else { "Practise" }));
            }
        }
        render_buttons(frame, bottom, look, &buttons, Some(Action::GoOn), &mut self.buttons);
    }
}
