//! A quiz's question, beside the plot.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::answer::{AnswerLine, BUTTON_ROWS, DONT_KNOW, dont_know, render_buttons};
use crate::draw::{Dir, Ink, Painter, Point};
use crate::engine::Player;
use crate::play::lessons::{Lesson, Marked, Quiz, RULES, Stage};
use crate::play::pairs::Pair;
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, back, key, left_right, letter, up_down};
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::screens::explorer::viewport::{self, Viewport};
use crate::ui::screens::explorer::{Plot, PlotAreas, moves, plot};
use crate::ui::widgets::{Breadcrumb, Column, Edit, Label, Panel, Prose, Zones, bold, large, span};

const PANEL: u16 = 38;
/// From this many rows, the position is drawn twice as large.
const ROOMY: u16 = 31;

#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Yes,
    No,
    DontKnow,
    /// Checks what is typed, or goes to what is next.
    GoOn,
}

#[derive(Clone)]
pub enum Action {
    Choose(Dir),
    Reply(Reply),
    Aim(Dir),
    Back,
}

pub struct QuizScreen {
    quiz: Quiz,
    /// Among the buttons.
    chosen: usize,
    typed: AnswerLine,
    notice: Option<String>,
    zones: Zones<Reply>,
}

impl QuizScreen {
    pub fn new(lesson: Lesson, cx: &mut Context) -> QuizScreen {
        let quiz = Quiz::new(lesson, &mut cx.rng);
        QuizScreen { quiz, chosen: 0, typed: AnswerLine::default(), notice: None, zones: Zones::default() }
    }

    fn buttons(&self) -> Vec<(Reply, &'static str)> {
        let pass = (Reply::DontKnow, DONT_KNOW);
        match self.quiz.stage {
            Stage::Answered { .. } => vec![(Reply::GoOn, "Next")],
            Stage::Scored => vec![(Reply::GoOn, self.quiz.starting_point().title())],
            _ if self.quiz.takes_yes_or_no() => vec![(Reply::Yes, "Yes"), (Reply::No, "No"), pass],
            _ => vec![(Reply::GoOn, "Answer"), pass],
        }
    }

    fn chosen(&self) -> Reply {
        self.buttons()[self.chosen].0
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Nav {
        (self.notice, self.chosen) = (None, 0);
        match (reply, &self.quiz.stage) {
            (Reply::Yes | Reply::No, _) => self.quiz.classify(reply == Reply::Yes),
            (Reply::DontKnow, _) => self.quiz.pass(),
            (Reply::GoOn, Stage::Answered { .. }) => self.quiz.ask(&mut cx.rng),
            (Reply::GoOn, Stage::Scored) => return Nav::Replace(Route::Lesson(self.quiz.starting_point())),
            (Reply::GoOn, _) => self.notice = self.quiz.answer(self.typed.0.text()).err(),
        }
        match self.notice {
            Some(_) => self.typed.select(),
            None => self.typed = AnswerLine::default(),
        }
        if let Some(score) = self.quiz.score_to_keep() {
            cx.store.update(|record| record.score(self.quiz.lesson, score));
        }
        Nav::Stay
    }

    fn view(&self, cx: &Context) -> Viewport {
        let (a, b) = self.quiz.at;
        Viewport::showing(PlotAreas::of(cx.area, PANEL).plane(), cx.look().output, (a + 1, b + 1))
    }

    fn aim(&self) -> Pair {
        self.typed.square().unwrap_or(self.quiz.at)
    }

    fn aim_at(&mut self, square: Pair) {
        self.typed.pick(square);
        self.notice = None;
    }

    fn paint(&self, painter: &mut Painter, view: &Viewport) {
        let (theme, quiz) = (painter.theme, &self.quiz);
        let shows_pattern = quiz.is_answered() && quiz.may_show_pattern();
        if shows_pattern {
            plot::paint_rays(painter, view);
        }
        moves::paint_reach(painter, view, quiz.at, theme.player(Player::One));
        let starts = [quiz.at].into_iter().chain(quiz.moves.iter().copied());
        for ((from, &to), by) in starts.zip(&quiz.moves).zip(Player::BOTH) {
            moves::paint_move(painter, view, from, to, theme.player(by));
        }
        if quiz.stage == Stage::FindMove {
            plot::Halo::Ring.paint(painter, view.block(self.aim()), theme.hint);
        }
        plot::paint_cursor(painter, view, quiz.at);
        if shows_pattern {
            plot::paint_pairs(painter, view);
        }
    }

    fn render_panel(&mut self, frame: &mut Frame, area: Rect, look: Look) {
        let (theme, quiz, mut column) = (look.theme, &self.quiz, Column(area));
        let (a, b) = quiz.at;
        let headline = if quiz.stage == Stage::Scored { quiz.score.right.to_string() } else { format!("{a},{b}") };
        let above = column.rows(if area.height >= ROOMY { 10 } else { 5 });
        // A drawn comma hangs below the line.
        let margin = if look.output.has_pixels() { f32::from(above.height) * 0.45 } else { 1.0 };
        frame.render_widget(large(look, &headline, theme.gold, margin), above);
        if let Stage::Answered { marked, .. } = quiz.stage {
            let mark = match marked {
                Marked::Right => bold("Right!", theme.hint),
                Marked::Wrong => bold("Not this time.", theme.warn),
                Marked::Passed => bold("That's fine. Here is the answer.", theme.gold),
            };
            column.label(frame, Label::new([mark]));
        }
        column.prose(frame, Prose::new(look, &quiz.words(), theme.text));
        column.rows(1);
        if quiz.takes_text() {
            self.typed.0.render(frame, column.rows(1), look, "", true);
        }
        self.zones.clear();
        let (buttons, chosen) = (self.buttons(), self.chosen());
        render_buttons(frame, column.rows(BUTTON_ROWS), look, &buttons, Some(chosen), &mut self.zones);
        let preview = quiz.preview(self.aim()).filter(|_| quiz.stage == Stage::FindMove);
        match (&self.notice, preview) {
            (Some(notice), _) => column.prose(frame, Prose::new(look, notice, Ink::bold(theme.warn))),
            (None, Some(preview)) => column.prose(frame, Prose::new(look, &preview, theme.player(Player::One))),
            (None, None) => {}
        }
    }
}

impl Screen for QuizScreen {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        let mut keys = match self.quiz.stage {
            Stage::FindMove => vec![self.typed.aiming(Action::Aim)],
            _ if self.quiz.takes_yes_or_no() => vec![
                left_right(Action::Choose).says("choose", "Choose an answer. Or press y for yes, n for no"),
                up_down(Action::Choose),
                letter('y', Action::Reply(Reply::Yes)).once().or([Key::Char('p')]),
                letter('n', Action::Reply(Reply::No)).once(),
            ],
            _ => Vec::new(),
        };
        let deed = if self.quiz.is_answered() { "go on" } else { "answer" };
        keys.push(key(Key::Enter, Action::Reply(self.chosen())).once().says(deed, "Answer, or go on"));
        if !self.quiz.is_answered() {
            keys.push(dont_know(Action::Reply(Reply::DontKnow), "Say that you don't know, and see the answer"));
        }
        keys.push(back(Action::Back));
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Choose(dir) => self.chosen = dir.cycle(self.chosen, self.buttons().len()),
            Action::Reply(reply) => return self.reply(reply, cx),
            Action::Aim(dir) => self.aim_at(viewport::moved(self.aim(), dir, 1)),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        // The zones are those of the last frame, which may have had other buttons.
        let (view, buttons) = (self.view(cx), self.buttons());
        let button = buttons.iter().position(|&(reply, _)| self.zones.at(point) == Some(reply));
        match (mouse, button) {
            (Mouse::Click, Some(button)) => return self.reply(buttons[button].0, cx),
            (Mouse::Hover, Some(button)) if self.quiz.takes_yes_or_no() => self.chosen = button,
            (Mouse::Click, _) if self.quiz.takes_text() && self.typed.0.click(point) => {}
            (Mouse::Click, _) if self.quiz.stage == Stage::FindMove && view.area.contains(point) => {
                match view.place_at(point) {
                    square if self.typed.square() == Some(square) => return self.reply(Reply::GoOn, cx),
                    square => self.aim_at(square),
                }
            }
            _ => {}
        }
        Nav::Stay
    }

    fn is_typing(&self) -> bool {
        self.typed.0.is_in_use()
    }

    fn edit(&mut self, edit: Edit, _: &mut Context) {
        if self.quiz.takes_text() {
            self.typed.0.edit(edit);
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.zones.find(|reply| reply == self.chosen())
    }

    fn about(&self) -> Vec<String> {
        let phi = "φ, the golden ratio, is about 1.618034. In a P-position whose piles differ by n, the smaller is n × φ, \
                   rounded down.";
        [RULES].into_iter().chain(self.quiz.may_show_pattern().then_some(phi)).map(String::from).collect()
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, areas, view) = (cx.look(), PlotAreas::of(cx.area, PANEL), &self.view(cx));
        let tally = Label::new([span(self.quiz.tally(), look.theme.dim)]);
        let [left, right] = areas.heading.layout(&Layout::horizontal([Fill(1), Length(tally.width())]));
        frame.render_widget(Breadcrumb(look, &["Learn the pairs", self.quiz.lesson.title()]), left);
        frame.render_widget(tally, right);
        frame.render_widget(Plot { look, view, over: |painter| self.paint(painter, view) }, areas.plot);
        frame.render_widget(Panel(look), areas.panel);
        self.render_panel(frame, areas.panel.inner(Margin::new(1, 0)), look);
    }
}
