//! Somebody else's game, played through to be watched. Nothing here is played on, or saved.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::areas::{MapState, PlayAreas};
use super::{pacing, scoreboard, strip};
use crate::boards::View;
use crate::draw::{Dir, Point};
use crate::play::Review;
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, back, key, left_right, up_down};
use crate::ui::route::Nav;
use crate::ui::screen::Screen;
use crate::ui::time::{Animation, Time, Wake};
use crate::ui::widgets::{BoardPicture, Speech, Zones};

/// While it plays by itself, each move is pointed out for this long before it is made, and left for as long after.
const PAUSE: Time = Time::from_millis(700);

#[derive(Clone, Copy)]
pub enum Action {
    GoTo(usize),
    Forward,
    PlayOrPause,
    Back,
}

pub struct ReplayScreen {
    review: Review,
    /// None while the move under review is only pointed out.
    motion: Option<Animation>,
    /// While it plays by itself: when it takes its next step.
    due: Option<Time>,
    strip: Zones<usize>,
}

impl ReplayScreen {
    pub fn new(review: Review, cx: &Context) -> ReplayScreen {
        ReplayScreen { review, motion: None, due: Some(cx.now + 2 * PAUSE), strip: Zones::default() }
    }

    fn is_at_the_end(&self) -> bool {
        self.motion.is_some() && self.review.turn() + 1 == self.review.movers.len()
    }

    fn go_to(&mut self, turn: usize) {
        self.review.go_to(turn);
        self.motion = None;
    }

    fn step(&self, dir: Dir) -> Action {
        let back = usize::from(self.motion.is_none());
        if matches!(dir, Dir::Left | Dir::Up) {
            Action::GoTo(self.review.turn().saturating_sub(back))
        } else {
            Action::Forward
        }
    }

    fn words(&self) -> String {
        let after = self.review.after();
        let result = match after.winner() {
            _ if !self.is_at_the_end() => String::new(),
            Some(winner) => format!(" {}.", after.seats.does(winner, "win")),
            None => " It is a draw.".into(),
        };
        (if self.review.prospects.is_some() { self.review.words() } else { self.review.recap() }) + &result
    }
}

impl Screen for ReplayScreen {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        let toggle = match self.due {
            Some(_) => "pause",
            None if self.is_at_the_end() => "watch again",
            None => "play",
        };
        vec![
            left_right(|dir| self.step(dir)).says("move", "Go back or on by a move. A click on the strip goes to one"),
            up_down(|dir| self.step(dir)),
            key(Key::Home, Action::GoTo(0)),
            key(Key::End, Action::GoTo(usize::MAX)),
            key(Key::Enter, Action::PlayOrPause).once().says(toggle, "Let the game play by itself, or stop it"),
            back(Action::Back).once(),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let was_playing = self.due.take().is_some();
        match action {
            Action::GoTo(turn) => self.go_to(turn),
            Action::Forward if self.is_at_the_end() => {}
            Action::Forward => {
                self.go_to(self.review.turn() + usize::from(self.motion.is_some()));
                self.motion = Some(cx.animate(pacing::MOVE));
            }
            Action::PlayOrPause if was_playing => {}
            Action::PlayOrPause if self.is_at_the_end() => {
                self.go_to(0);
                self.due = Some(cx.now + PAUSE);
            }
            Action::PlayOrPause => self.due = Some(cx.now),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        match mouse {
            Mouse::Wheel(dir) => self.act(self.step(dir), cx),
            Mouse::Click => self.act(self.strip.at(point).map_or(Action::Forward, Action::GoTo), cx),
            Mouse::Hover | Mouse::Drag | Mouse::Release => Nav::Stay,
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.strip.find(|turn| turn == self.review.turn())
    }

    fn about(&self) -> Vec<String> {
        vec![strip::about(&self.review, "")]
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.due.is_none_or(|due| cx.now < due) {
            return;
        }
        match self.motion {
            Some(_) => self.go_to(self.review.turn() + 1),
            None => self.motion = Some(cx.animate(pacing::MOVE)),
        }
        self.due = (!self.is_at_the_end()).then(|| self.motion.map_or(cx.now, |motion| motion.end) + PAUSE);
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, mut areas, turn) = (cx.look(), PlayAreas::of(cx.area, MapState::Closed), self.review.turn());
        let foot = if self.review.prospects.is_some() { areas.cut_foot(cx.area, strip::ROWS) } else { areas.status };
        let (before, after) = (self.review.before(), &self.review.after());
        let (shown, mv) =
            (if self.motion.is_some() { after } else { before }, Some(&after.playthrough.history.steps()[turn].mv));
        let at_rest = scoreboard::view_of(shown, areas.board, look.output);
        let view = match self.motion {
            Some(motion) => View { t: motion.t(cx.now), ..at_rest },
            None => View { preview: mv, focus: mv, ..at_rest },
        };
        let board = BoardPicture { look, playthrough: &before.playthrough, view, reason: None, overlay: &|_, _| {} };
        frame.render_widget(board, areas.board);
        scoreboard::render_header(frame, areas.header, shown, look);
        areas.side.into_iter().for_each(|side| scoreboard::render_side(frame, side, shown, shown.score(), look));
        let colour = if self.review.is_slip(turn) { look.theme.warn } else { look.theme.gold };
        let speech = Speech { look, tag: ["Move", &(turn + 1).to_string()], words: &self.words(), colour };
        frame.render_widget(speech, Rect { y: areas.words.y, height: areas.words.height, ..areas.speech });
        self.strip = strip::render(frame, foot, &self.review, look);
    }

    fn wake(&self, now: Time) -> Wake {
        self.motion.map_or(Wake::Never, |motion| motion.wake(now)).min(self.due.map_or(Wake::Never, Wake::At))
    }
}
