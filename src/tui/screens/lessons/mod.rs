//! Four ways to learn Wythoff's pairs.

mod questions;
mod quiz;
mod walkthrough;

use super::explorer;
use crate::gfx::Canvas;
use crate::store::Score;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen};
use crate::tui::widgets::{self, Zones};
use quiz::Quiz;
use walkthrough::Walkthrough;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lesson {
    Placement,
    Walkthrough,
    Practice,
    Hardest,
}

impl Lesson {
    const ALL: [Lesson; 4] = [Lesson::Placement, Lesson::Walkthrough, Lesson::Practice, Lesson::Hardest];

    fn title(self) -> &'static str {
        ["Placement test", "Walkthrough", "Practice", "Hardest"][self as usize]
    }

    /// As it is stored.
    fn id(self) -> &'static str {
        ["placement", "walkthrough", "practice", "hardest"][self as usize]
    }

    /// Keeps the best result.
    fn record(self, score: Score, cx: &mut Context) {
        cx.store.update(|record| {
            let best = record.lessons.entry(self.id().into()).or_insert(score);
            *best = if score.right > best.right { score } else { *best };
        });
    }

    fn blurb(self) -> &'static str {
        [
            "Ten questions, to find out where to start.",
            "Build the pairs yourself, and meet the golden ratio.",
            "Is this a P-position? The numbers grow as you succeed.",
            "Find a winning move, and show that it is one.",
        ][self as usize]
    }

    fn open(self, cx: &mut Context) -> Box<dyn Screen> {
        if self == Lesson::Walkthrough { Box::new(Walkthrough::default()) } else { Box::new(Quiz::new(self, cx)) }
    }
}

#[derive(Default)]
pub struct Lessons {
    chosen: usize,
    zones: Zones<usize>,
}

impl Screen for Lessons {
    fn commands(&self, _: &Context) -> Vec<Command> {
        vec![
            Command::group("↑↓", "choose", "Choose a lesson"),
            Command::new(Key::Enter, "start", "Start it"),
            Command::new(Key::Esc, "back", "Go back"),
        ]
    }

    fn about(&self) -> Vec<String> {
        vec![questions::RULES.into()]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        match input {
            Input::Key(Key::Arrow(dir)) => self.chosen = dir.cycle(self.chosen, Lesson::ALL.len()),
            Input::Hover(point) => self.chosen = self.zones.at(point).unwrap_or(self.chosen),
            Input::Click(point) => {
                return self.zones.at(point).map_or(Nav::Stay, |lesson| Nav::Push(Lesson::ALL[lesson].open(cx)));
            }
            Input::Key(Key::Enter) => return Nav::Push(Lesson::ALL[self.chosen].open(cx)),
            Input::Key(Key::Esc) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, mut area) = (canvas.theme, cx.area.inset(1.0, 0.0));
        widgets::breadcrumb(canvas, area.cut_rows(1), &["Wythoff's game", "Learn the pairs"]);
        let list = area.cut_left((area.w * 0.4).floor().max(36.0));
        let mut list = list.centred(list.w - 2.0, list.h.min(56.0)).on_cells();
        explorer::render_poster(canvas, area.inset(0.0, 2.0));
        self.zones.clear();
        let rows = list.rows() / Lesson::ALL.len();
        for (place, lesson) in Lesson::ALL.into_iter().enumerate() {
            let mut card = list.cut_rows(rows);
            self.zones.add(card, place);
            let title = match cx.store.record().lessons.get(lesson.id()) {
                Some(_) if lesson == Lesson::Walkthrough => format!("{}: done", lesson.title()),
                Some(best) => format!("{}: best {} of {}", lesson.title(), best.right, best.asked),
                None => lesson.title().into(),
            };
            widgets::button(canvas, card.cut_rows(3), &title, (place == self.chosen).then_some(theme.gold));
            let ink = if place == self.chosen { theme.text } else { theme.dim };
            canvas.paragraph(&mut card.inset(1.0, 0.0), lesson.blurb(), ink);
        }
    }
}
