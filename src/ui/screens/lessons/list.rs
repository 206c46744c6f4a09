use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin};

use crate::draw::{Dir, Point};
use crate::play::lessons::{Lesson, RULES};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, arrows, back, key, up_down};
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::screens::explorer::{poster, unsolved_poster};
use crate::ui::widgets::{Breadcrumb, Button, Prose, Zones};

const NARROWEST_LIST: u16 = 36;
const TALLEST_CARD: u16 = 7;

pub enum Action {
    Step(Dir),
    Start,
    Back,
}

#[derive(Default)]
pub struct LessonList {
    chosen: usize,
    zones: Zones<usize>,
}

impl Screen for LessonList {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        vec![
            up_down(Action::Step).says("choose", "Choose a lesson"),
            arrows(Action::Step),
            key(Key::Enter, Action::Start).says("start", "Start it"),
            back(Action::Back),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        match action {
            Action::Step(dir) => self.chosen = dir.cycle(self.chosen, Lesson::ALL.len()),
            Action::Start => return Nav::Push(Route::Lesson(Lesson::ALL[self.chosen])),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let (Mouse::Hover | Mouse::Click, Some(lesson)) = (mouse, self.zones.at(point)) else { return Nav::Stay };
        self.chosen = lesson;
        if mouse == Mouse::Click { self.act(Action::Start, cx) } else { Nav::Stay }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.zones.find(|lesson| lesson == self.chosen)
    }

    fn about(&self) -> Vec<String> {
        vec![RULES.into()]
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, count) = (cx.look(), Lesson::ALL.len() as u16);
        let [heading, body] = cx.area.layout(&Layout::vertical([Length(1), Fill(1)]).horizontal_margin(1));
        let [list, plot] = body
            .layout(&Layout::horizontal([Length(((f32::from(body.width) * 0.4) as u16).max(NARROWEST_LIST)), Fill(1)]));
        let card_height = (list.height / count).min(TALLEST_CARD);
        let list = list.inner(Margin::new(1, (list.height - card_height * count) / 2));
        frame.render_widget(Breadcrumb(look, &["Wythoff's game", "Learn the pairs"]), heading);
        let plot = plot.inner(Margin::new(0, 1));
        match cx.store.record().lessons.contains_key(Lesson::Walkthrough.id()) {
            true => frame.render_widget(poster(look), plot),
            false => frame.render_widget(unsolved_poster(look), plot),
        }
        self.zones.clear();
        let cards = list.layout_vec(&Layout::vertical(Lesson::ALL.map(|_| Length(card_height))));
        for (place, (lesson, card)) in Lesson::ALL.into_iter().zip(cards).enumerate() {
            let label = match cx.store.record().lessons.get(lesson.id()) {
                Some(_) if lesson == Lesson::Walkthrough => format!("{}: done", lesson.title()),
                Some(best) => format!("{}: best {} of {}", lesson.title(), best.right, best.asked),
                None => lesson.title().into(),
            };
            let ([button, blurb], is_chosen) =
                (card.layout(&Layout::vertical([Length(3), Fill(1)])), place == self.chosen);
            let ink = if is_chosen { look.theme.text } else { look.theme.dim };
            frame.render_widget(Button { look, label: &label, chosen: is_chosen.then_some(look.theme.gold) }, button);
            frame.render_widget(Prose::new(look, lesson.blurb(), ink), blurb.inner(Margin::new(1, 0)));
            self.zones.add(card, place);
            self.zones.add(button, place);
        }
    }
}
