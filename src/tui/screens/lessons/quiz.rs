//! Practice, the hardest lesson, and the placement test: one question at a time, beside the plot.

use super::{Lesson, questions};
use crate::games::golden;
use crate::games::wythoff::{Source, winning_targets};
use crate::gfx::{Area, Canvas, Ink};
use crate::store::Score;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen};
use crate::tui::screens::explorer::viewport::{self, Place, Viewport};
use crate::tui::screens::explorer::{Layout, move_in_words, parse_position, plot};
use crate::tui::widgets::{self, TextField, Zones};

const TEST_LENGTH: u32 = 10;
const PANEL: f32 = 38.0;

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    /// With the button that is chosen: 0 for P.
    Classify(usize),
    FindMove,
    /// Showing that the move found is right: first the difference, and then ⌊nφ⌋.
    Difference(Place),
    RoundDown(Place),
    Answered {
        is_right: bool,
        words: String,
    },
    Scored,
}

pub struct Quiz {
    lesson: Lesson,
    level: u32,
    asked: u32,
    right: u32,
    at: Place,
    stage: Stage,
    typed: TextField,
    /// The learner's move, and the reply to it if it was wrong.
    moves: Vec<Place>,
    notice: Option<String>,
    buttons: Zones<usize>,
}

impl Quiz {
    pub(super) fn new(lesson: Lesson, cx: &mut Context) -> Quiz {
        let (typed, buttons) = (TextField::new("", 30), Zones::default());
        let mut quiz = Quiz {
            lesson,
            level: 0,
            asked: 0,
            right: 0,
            at: (0, 0),
            stage: Stage::Scored,
            typed,
            moves: Vec::new(),
            notice: None,
            buttons,
        };
        quiz.ask(cx);
        quiz
    }

    fn ask(&mut self, cx: &mut Context) {
        let (level, is_move) = match self.lesson {
            Lesson::Placement if self.asked == TEST_LENGTH => return self.stage = Stage::Scored,
            Lesson::Placement if self.asked < 6 => (2 * self.asked, false),
            Lesson::Placement => (2 * (self.asked - 6), true),
            lesson => (self.level, lesson == Lesson::Hardest),
        };
        let source = [Source::First, Source::Both, Source::Second][self.asked as usize % 3];
        let mut draw = || {
            if is_move {
                questions::to_win(level, source, &mut cx.rng)
            } else {
                questions::to_classify(level, &mut cx.rng)
            }
        };
        self.at = std::iter::repeat_with(&mut draw).take(9).find(|&at| at != self.at).unwrap_or(self.at);
        self.stage = if is_move { Stage::FindMove } else { Stage::Classify(0) };
        self.moves.clear();
        self.typed.text.clear();
    }

    fn mark(&mut self, is_right: bool, words: String) {
        (self.asked, self.right) = (self.asked + 1, self.right + u32::from(is_right));
        self.level = if is_right { self.level + 1 } else { self.level.saturating_sub(2) };
        self.stage = Stage::Answered { is_right, words };
    }

    fn try_move(&mut self, to: Place) -> Result<(), String> {
        let ((a, b), (x, y)) = (self.at, to);
        if x > a || y > b || to == self.at || (x < a && y < b && a - x != b - y) {
            return Err(format!("No move leads to {x},{y}. Take from one pile, or the same from both."));
        }
        self.moves = vec![to];
        match winning_targets(x, y).next() {
            None if self.lesson == Lesson::Hardest => self.stage = Stage::Difference(to),
            None => self.mark(true, questions::working(to)),
            Some(reply) => {
                self.moves.push(reply);
                let wins = crate::words::list(winning_targets(a, b).map(|(x, y)| format!("{x},{y}")), "or");
                let punishment = move_in_words(to, reply).to_lowercase();
                self.mark(false, format!("From {x},{y} I {punishment}, leaving {},{}: a P-position, so I win.\nYou could have left {wins}.", reply.0, reply.1));
            }
        }
        Ok(())
    }

    fn starting_point(&self) -> Lesson {
        match self.right {
            ..=5 => Lesson::Walkthrough,
            6..=8 => Lesson::Practice,
            _ => Lesson::Hardest,
        }
    }

    fn submit(&mut self, cx: &mut Context) -> Result<Nav, String> {
        let typed = std::mem::take(&mut self.typed.text);
        let is = |number: u64| typed.trim().parse() == Ok(number);
        match self.stage {
            Stage::Classify(chosen) => {
                self.mark(golden::is_p_position(self.at.0, self.at.1) == (chosen == 0), questions::working(self.at))
            }
            Stage::FindMove => self.try_move(parse_position(&typed)?)?,
            Stage::Difference((x, y)) if is(x.abs_diff(y)) => self.stage = Stage::RoundDown((x, y)),
            Stage::Difference((x, y)) => return Err(format!("Not quite. Work out {} - {}.", x.max(y), x.min(y))),
            Stage::RoundDown((x, y)) if is(x.min(y)) => self.mark(true, questions::working((x, y))),
            Stage::RoundDown(_) => return Err("Not quite. Drop everything after the point.".into()),
            Stage::Answered { .. } => self.ask(cx),
            Stage::Scored => return Ok(Nav::Replace(self.starting_point().open(cx))),
        }
        if matches!(self.stage, Stage::Answered { .. })
            && (self.lesson != Lesson::Placement || self.asked == TEST_LENGTH)
        {
            self.lesson.record(Score { right: self.right, asked: self.asked }, cx);
        }
        Ok(Nav::Stay)
    }

    fn view(&self, cx: &Context) -> Viewport {
        Viewport::showing(Layout::of(cx.area, PANEL).plot, (self.at.0 + 1, self.at.1 + 1))
    }

    fn aim(&self) -> Place {
        parse_position(&self.typed.text).unwrap_or(self.at)
    }

    fn aim_at(&mut self, (x, y): Place) {
        self.typed = TextField::selected(&format!("{x},{y}"), 30);
    }

    fn question(&self) -> String {
        match &self.stage {
            Stage::Classify(_) => "Is this a P-position: does the player to move lose?".into(),
            Stage::FindMove => {
                "You can win from here. Which piles do you leave? Type them, like 9,2, or pick a square.".into()
            }
            Stage::Difference((x, y)) => {
                format!("You leave {x},{y}. Now verify it. What is n, the difference between these piles?")
            }
            Stage::RoundDown((x, y)) => format!(
                "Yes. {} × φ = {}. What is that, rounded down?",
                x.abs_diff(*y),
                questions::times_phi(x.abs_diff(*y))
            ),
            Stage::Answered { words, .. } => words.clone(),
            Stage::Scored => format!(
                "You scored {} out of {TEST_LENGTH}.\nStart with: {}. {}",
                self.right,
                self.starting_point().title(),
                self.starting_point().blurb()
            ),
        }
    }

    fn render_panel(&mut self, canvas: &mut Canvas, mut room: Area) {
        let theme = canvas.theme;
        let large =
            if self.stage == Stage::Scored { self.right.to_string() } else { format!("{},{}", self.at.0, self.at.1) };
        canvas.large(room.cut_rows(if room.rows() > 30 { 10 } else { 5 }).inset(0.0, 1.0), &large, theme.gold);
        if let Stage::Answered { is_right, .. } = self.stage {
            let (word, colour) = if is_right { ("Right!", theme.hint) } else { ("Not this time.", theme.warn) };
            canvas.write_in(room.cut_rows(1), word, Ink::bold(colour));
        }
        canvas.paragraph(&mut room, &self.question(), theme.text);
        room.cut_rows(1);
        let (labels, chosen) = match self.stage {
            Stage::Classify(chosen) => (vec!["Yes, P", "No, N"], chosen),
            Stage::Answered { .. } => (vec!["Next"], 0),
            Stage::Scored => (vec![self.starting_point().title()], 0),
            _ => {
                self.typed.render(canvas, room.cut_rows(1), "", true);
                (vec!["Check"], 0)
            }
        };
        self.buttons.clear();
        for (area, button) in widgets::buttons(canvas, room.cut_rows(3), &labels, chosen, theme.gold) {
            self.buttons.add(area, button);
        }
        canvas.paragraph(&mut room, self.notice.as_deref().unwrap_or_default(), Ink::bold(theme.warn));
    }
}

impl Screen for Quiz {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let choose = match self.stage {
            Stage::Classify(_) => Command::group("←→", "choose", "Choose an answer. Or press y for yes, n for no"),
            Stage::FindMove => Command::group("←↑↓→", "pick a square", "Pick the square that you move to"),
            _ => Command::group("", "", ""),
        };
        let is_asking = !matches!(self.stage, Stage::Answered { .. } | Stage::Scored);
        vec![
            choose,
            Command::new(Key::Enter, if is_asking { "answer" } else { "go on" }, "Answer, or go on"),
            Command::new(Key::Esc, "back", "Go back"),
        ]
    }

    fn about(&self) -> Vec<String> {
        vec![questions::RULES.into(), "φ, the golden ratio, is about 1.618034.".into()]
    }

    fn update(&mut self, mut input: Input, cx: &mut Context) -> Nav {
        let takes_text = matches!(self.stage, Stage::FindMove | Stage::Difference(_) | Stage::RoundDown(_));
        match (&input, &self.stage) {
            (Input::Click(point) | Input::Hover(point), Stage::Classify(chosen)) => {
                self.stage = Stage::Classify(self.buttons.at(*point).unwrap_or(*chosen))
            }
            (Input::Key(Key::Char(c @ ('y' | 'p' | 'n'))), Stage::Classify(_)) => {
                (self.stage, input) = (Stage::Classify(usize::from(*c == 'n')), Input::Key(Key::Enter))
            }
            _ => {}
        }
        match (input, &self.stage) {
            (Input::Key(Key::Esc), _) => return Nav::Back,
            (Input::Key(Key::Arrow(dir)), Stage::Classify(chosen)) => {
                self.stage = Stage::Classify(dir.cycle(*chosen, 2))
            }
            (Input::Key(Key::Arrow(dir)), Stage::FindMove) => self.aim_at(viewport::moved(self.aim(), dir, 1)),
            (Input::Click(point), Stage::FindMove) if self.view(cx).area.contains(point) => {
                self.aim_at(self.view(cx).place_at(point))
            }
            (Input::Click(point), _) if self.buttons.at(point).is_none() => {}
            (Input::Key(Key::Enter) | Input::Click(_), _) => {
                self.notice = None;
                return self.submit(cx).unwrap_or_else(|why| {
                    self.notice = Some(why);
                    Nav::Stay
                });
            }
            (input, _) if takes_text => _ = self.typed.edit(&input),
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, layout, view) = (canvas.theme, Layout::of(cx.area, PANEL), self.view(cx));
        let is_answered = matches!(self.stage, Stage::Answered { .. } | Stage::Scored);
        let tally = match self.lesson {
            Lesson::Placement => format!("Question {} of {TEST_LENGTH}", self.asked + u32::from(!is_answered)),
            _ => format!("{} right out of {}", self.right, self.asked),
        };
        let heading = canvas.write_right(layout.heading, &tally, theme.dim);
        widgets::breadcrumb(canvas, heading, &["Learn the pairs", self.lesson.title()]);
        plot::paint_with(canvas, &view, |canvas| {
            plot::paint_reach(canvas, &view, self.at, theme.player(crate::Player::One).alpha(0.25));
            if is_answered {
                plot::paint_rays(canvas, &view);
                plot::paint_pairs(canvas, &view);
            }
            let starts = [self.at].into_iter().chain(self.moves.iter().copied());
            for ((from, &to), by) in starts.zip(&self.moves).zip(crate::Player::BOTH) {
                plot::paint_move(canvas, &view, from, to, theme.player(by));
            }
            if self.stage == Stage::FindMove {
                plot::paint_cursor(canvas, view.block(self.aim()), theme.hint);
            }
            plot::paint_cursor(canvas, view.block(self.at), theme.text);
        });
        canvas.panel(layout.panel, theme.panel);
        self.render_panel(canvas, layout.panel.inset(1.0, 0.0));
    }

    fn is_typing(&self) -> bool {
        !self.typed.text.is_empty()
    }
}
