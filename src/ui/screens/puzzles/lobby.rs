//! A card with buttons under it: before a run of Rush, and after that or the daily five.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};

use super::cards;
use crate::draw::{Dir, Painter, Point};
use crate::play::riddles::{Daily, Mode, Rush, Sitting};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, key, left_right, up_down};
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::screens::play::paint_confetti;
use crate::ui::time::{Animation, Time, Wake};
use crate::ui::widgets::{Button, Picture, Zones};

const CONFETTI: Time = Time::from_millis(2200);
/// When time runs out, a key that was meant for the last puzzle may still be on its way.
const GRACE: Time = Time::from_millis(800);
const WIDEST_CARD: u16 = 104;
const TALLEST_CARD: u16 = 34;
const BUTTON_WIDTH: u16 = 17;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Dir),
    StartRush,
    Open(Mode),
    Replay,
    Menu,
}

pub struct Lobby {
    /// None before a run of Rush.
    ended: Option<Sitting>,
    chosen: usize,
    confetti: Animation,
    deaf_until: Time,
    zones: Zones<usize>,
}

impl Lobby {
    pub fn before_rush() -> Lobby {
        Lobby {
            ended: None,
            chosen: 0,
            confetti: Animation::default(),
            deaf_until: Time::ZERO,
            zones: Zones::default(),
        }
    }

    pub fn after(sitting: Sitting, cx: &Context) -> Lobby {
        let is_a_feat = match &sitting {
            Sitting::Daily(daily) => daily.counts || !daily.answers.contains(&false),
            Sitting::Rush(rush) => rush.place(&cx.store.record().puzzles) == Some(0),
            Sitting::Practice { .. } => false,
        };
        let confetti = cx.animate(if is_a_feat { CONFETTI } else { Time::ZERO });
        Lobby { ended: Some(sitting), confetti, ..Lobby::before_rush() }
    }

    pub(super) fn after_time_ran_out(sitting: Sitting, cx: &Context) -> Lobby {
        Lobby { deaf_until: cx.now + GRACE, ..Lobby::after(sitting, cx) }
    }

    fn buttons(&self) -> Vec<(&'static str, Action)> {
        let (practice, menu) = (("Practice", Action::Open(Mode::Practice)), ("Menu", Action::Menu));
        match self.ended {
            None => vec![("Start", Action::StartRush), menu],
            Some(Sitting::Daily(_)) => {
                vec![menu, ("Play Rush", Action::Open(Mode::Rush)), practice, ("Replay", Action::Replay)]
            }
            Some(_) => vec![("Run again", Action::StartRush), practice, menu],
        }
    }
}

impl Screen for Lobby {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        vec![
            left_right(Action::Choose).says("choose", "Choose a button"),
            up_down(Action::Choose),
            key(Key::Tab, Action::Choose(Dir::Right)),
            key(Key::Enter, self.buttons()[self.chosen].1).once().says("go", "Press the chosen button"),
            key(Key::Esc, Action::Menu).once().says("menu", "Go back"),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (action, &self.ended) {
            _ if cx.now < self.deaf_until => {}
            (Action::Choose(dir), _) => self.chosen = dir.cycle(self.chosen, self.buttons().len()),
            (Action::StartRush, _) => {
                let rush = Rush::new(cx.today, &cx.store.record().puzzles, &mut cx.rng);
                return Nav::Replace(Route::Sitting(Sitting::Rush(rush)));
            }
            (Action::Open(mode), _) => return Nav::Replace(Route::Puzzles(mode)),
            (Action::Replay, Some(Sitting::Daily(daily))) => {
                return Nav::Replace(Route::Sitting(Sitting::Daily(Daily::for_fun(daily.day))));
            }
            (Action::Replay | Action::Menu, _) => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let Some(place) = self.zones.at(point).filter(|_| matches!(mouse, Mouse::Hover | Mouse::Click)) else {
            return Nav::Stay;
        };
        self.chosen = place;
        if mouse == Mouse::Click { self.act(self.buttons()[place].1, cx) } else { Nav::Stay }
    }

    fn about(&self) -> Vec<String> {
        vec![about(self.ended.as_ref().map_or(Mode::Rush, Sitting::mode))]
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, buttons) = (cx.look(), self.buttons());
        let whole = cx.area.centered(Max(WIDEST_CARD), Max(TALLEST_CARD + 3));
        let [card, row] = whole.layout(&Layout::vertical([Fill(1), Length(3)]).horizontal_margin(1));
        match &self.ended {
            Some(Sitting::Daily(daily)) => cards::render_daily(frame, card, daily, cx),
            Some(Sitting::Rush(rush)) => cards::render_rush(frame, card, Some(rush), cx),
            _ => cards::render_rush(frame, card, None, cx),
        }
        let t = self.confetti.t(cx.now);
        if t < 1.0 && !look.output.is_sketch() {
            // Only in the card's margins, where it covers no words.
            let margin = (cx.area.width - card.width) / 2 + 2;
            for x in [cx.area.x, cx.area.right() - margin] {
                let paint = |painter: &mut Painter| paint_confetti(painter, cx.area.into(), look.theme.gold, t);
                frame.render_widget(Picture(look, paint), Rect { x, width: margin, ..cx.area });
            }
        }
        self.zones.clear();
        let places =
            Layout::horizontal(vec![Length(BUTTON_WIDTH); buttons.len()]).flex(Flex::Center).spacing(1).split(row);
        for (place, ((label, _), &area)) in buttons.into_iter().zip(places.iter()).enumerate() {
            frame
                .render_widget(Button { look, label, chosen: (place == self.chosen).then_some(look.theme.gold) }, area);
            self.zones.add(area, place);
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.zones.find(|place| place == self.chosen)
    }

    fn wake(&self, now: Time) -> Wake {
        self.confetti.wake(now)
    }
}

/// For the help page.
pub fn about(mode: Mode) -> String {
    match mode {
        Mode::Daily => "Everybody gets the same five today, from easy to hard. Only your first answer to each counts. \
                        Answer all five, right or wrong, and your streak grows by a day."
            .into(),
        Mode::Rush => format!(
            "Solve all that you can in three minutes. Three misses end the run. A puzzle scores {} times its level. \
             The clock does not stop for this page.",
            Rush::POINTS_PER_GRADE
        ),
        Mode::Practice => {
            "You have a level in each game. A right answer raises it by one, and a miss lowers it by two.".into()
        }
    }
}
