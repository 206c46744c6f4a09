//! A quiz's question, beside the plot.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::draw::{Dir, Ink, Painter, Point, text};
use crate::engine::Player;
use crate::play::lessons::{Lesson, Quiz, RULES, Stage};
use crate::play::pairs::{self, Pair};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, arrows, back, key, left_right, letter, up_down};
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::screens::explorer::viewport::{self, Viewport};
use crate::ui::screens::explorer::{Plot, PlotAreas, moves, plot};
use crate::ui::widgets::{Breadcrumb, Button, Column, Edit, Label, Panel, Prose, TextField, Zones, bold, large, span};

const PANEL: u16 = 38;
const LONGEST_ANSWER: usize = 30;
/// From this many rows, the position is drawn twice as large.
const ROOMY: u16 = 31;

const CLASSES: [&str; 2] = ["Yes, P", "No, N"];

#[derive(Clone)]
pub enum Action {
    Choose(Dir),
    Classify { is_p_position: bool },
    Aim(Dir),
    GoOn,
    Back,
}

pub struct QuizScreen {
    quiz: Quiz,
    /// Among the buttons.
    chosen: usize,
    typed: TextField,
    notice: Option<String>,
    buttons: Zones<usize>,
}

impl QuizScreen {
    pub fn new(lesson: Lesson, cx: &mut Context) -> QuizScreen {
        let (quiz, typed) = (Quiz::new(lesson, &mut cx.rng), TextField::new("", LONGEST_ANSWER));
        QuizScreen { quiz, chosen: 0, typed, notice: None, buttons: Zones::default() }
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        let typed = std::mem::replace(&mut self.typed, TextField::new("", LONGEST_ANSWER));
        self.notice = None;
        match self.quiz.stage {
            Stage::Classify => self.quiz.classify(std::mem::take(&mut self.chosen) == 0),
            Stage::Answered { .. } => self.quiz.ask(&mut cx.rng),
            Stage::Scored => return Nav::Replace(Route::Lesson(self.quiz.starting_point())),
            _ => self.notice = self.quiz.answer(typed.text()).err(),
        }
        if self.notice.is_some() {
            // To be mended, or typed over.
            self.typed = TextField::selected(typed.text(), LONGEST_ANSWER);
        }
        if let Some(score) = self.quiz.score_to_keep() {
            cx.store.update(|record| record.score(self.quiz.lesson, score));
        }
        Nav::Stay
    }

    fn view(&self, cx: &Context) -> Viewport {
        Viewport::showing(
            PlotAreas::of(cx.area, PANEL).plane(),
            cx.look().output,
            (self.quiz.at.0 + 1, self.quiz.at.1 + 1),
        )
    }

    fn aim(&self) -> Pair {
        pairs::parse(self.typed.text()).unwrap_or(self.quiz.at)
    }

    fn aim_at(&mut self, (x, y): Pair) {
        self.typed = TextField::selected(&format!("{x},{y}"), LONGEST_ANSWER);
    }

    fn paint(&self, painter: &mut Painter, view: &Viewport) {
        let (theme, quiz) = (painter.theme, &self.quiz);
        if quiz.is_answered() {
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
        if quiz.is_answered() {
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
        if let Stage::Answered { is_right, .. } = quiz.stage {
            let mark = if is_right { bold("Right!", theme.hint) } else { bold("Not this time.", theme.warn) };
            column.label(frame, Label::new([mark]));
        }
        column.prose(frame, Prose::new(look, &quiz.words(), theme.text));
        column.rows(1);
        if quiz.takes_text() {
            self.typed.render(frame, column.rows(1), look, "", true);
        }
        let labels = match quiz.stage {
            Stage::Classify => CLASSES.to_vec(),
            Stage::Answered { .. } => vec!["Next"],
            Stage::Scored => vec![quiz.starting_point().title()],
            _ => vec!["Check"],
        };
        let widths = labels.iter().map(|label| Length(text::width(label) as u16 + 4));
        self.buttons.clear();
        for (button, area) in column.rows(3).layout_vec(&Layout::horizontal(widths).spacing(1)).into_iter().enumerate()
        {
            let chosen = (button == self.chosen).then_some(theme.gold);
            frame.render_widget(Button { look, label: labels[button], chosen }, area);
            self.buttons.add(area, button);
        }
        column.prose(frame, Prose::new(look, self.notice.as_deref().unwrap_or_default(), Ink::bold(theme.warn)));
    }
}

impl Screen for QuizScreen {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        let mut keys = match self.quiz.stage {
            Stage::Classify => vec![
                left_right(Action::Choose).says("choose", "Choose an answer. Or press y for yes, n for no"),
                up_down(Action::Choose),
                letter('y', Action::Classify { is_p_position: true }).once().or([Key::Char('p')]),
                letter('n', Action::Classify { is_p_position: false }).once(),
            ],
            Stage::FindMove => {
                let aiming = if self.typed.is_in_use() { up_down(Action::Aim) } else { arrows(Action::Aim) };
                vec![aiming.says("pick a square", "Pick the square that you move to")]
            }
            _ => Vec::new(),
        };
        let deed = if self.quiz.is_answered() { "go on" } else { "answer" };
        keys.extend([key(Key::Enter, Action::GoOn).once().says(deed, "Answer, or go on"), back(Action::Back)]);
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Choose(dir) => self.chosen = dir.cycle(self.chosen, CLASSES.len()),
            Action::Classify { is_p_position } => {
                self.chosen = usize::from(!is_p_position);
                return self.go_on(cx);
            }
            Action::Aim(dir) => self.aim_at(viewport::moved(self.aim(), dir, 1)),
            Action::GoOn => return self.go_on(cx),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let (view, button) = (self.view(cx), self.buttons.at(point));
        if let (Mouse::Hover | Mouse::Click, Some(button), Stage::Classify) = (mouse, button, &self.quiz.stage) {
            self.chosen = button;
        }
        match mouse {
            Mouse::Click if button.is_some() => return self.go_on(cx),
            Mouse::Click if self.quiz.takes_text() && self.typed.click(point) => {}
            Mouse::Click if self.quiz.stage == Stage::FindMove && view.area.contains(point) => {
                self.aim_at(view.place_at(point))
            }
            _ => {}
        }
        Nav::Stay
    }

    fn is_typing(&self) -> bool {
        !self.typed.text().is_empty()
    }

    fn edit(&mut self, edit: Edit, _: &mut Context) {
        if self.quiz.takes_text() {
            self.typed.edit(edit);
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.buttons.find(|button| button == self.chosen)
    }

    fn about(&self) -> Vec<String> {
        vec![RULES.into(), "φ, the golden ratio, is about 1.618034.".into()]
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
