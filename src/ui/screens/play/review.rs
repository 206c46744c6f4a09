//! A finished game, move by move.

use ratatui::Frame;

use super::areas::{MapState, PlayAreas};
use super::reason::{ReasonAction, Stepped, Stepper};
use super::{hint, pacing, scoreboard, strip};
use crate::boards::View;
use crate::draw::{Dir, Painter, Point};
use crate::play::{Denied, Help, Hint, Retry, Review, Rung};
use crate::term::{Input, Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, key, left_right, letter, up_down};
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::time::{Animation, Time, Wake};
use crate::ui::widgets::{BoardPicture, Speech, Zones};

/// A replayed move stays on the board this long, before the position goes back.
const LINGER: Time = Time::from_millis(900);

pub enum Action {
    GoTo(usize),
    Replay,
    Hint,
    InReason(ReasonAction),
    TryAgain,
    Afresh,
    Back,
}

pub struct ReviewScreen {
    review: Review,
    replay: Option<Animation>,
    hint: Option<Hint>,
    reason: Option<Stepper>,
    notice: Option<Denied>,
    /// The hint that the game was lost from the start.
    unveiled: Option<String>,
    strip: Zones<usize>,
}

impl ReviewScreen {
    pub fn new(review: Review) -> ReviewScreen {
        ReviewScreen {
            review,
            replay: None,
            hint: None,
            reason: None,
            notice: None,
            unveiled: None,
            strip: Zones::default(),
        }
    }

    fn follow_reason(&mut self, step: impl FnOnce(&mut Stepper) -> Stepped) -> Nav {
        let Some(Stepped::Over(_, onward)) = self.reason.as_mut().map(step) else { return Nav::Stay };
        self.reason = None;
        onward
    }

    fn step(&self, dir: Dir) -> Action {
        let turn = self.review.turn();
        Action::GoTo(if matches!(dir, Dir::Left | Dir::Up) { turn.saturating_sub(1) } else { turn + 1 })
    }
}

impl Screen for ReviewScreen {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        if let Some(reason) = &self.reason {
            return reason.keys().into_iter().map(|row| row.map(Action::InReason)).collect();
        }
        let (is_veiled, retry) = (self.review.is_veiled(self.review.turn()), self.review.retry());
        let (ask, leave, help) = match self.hint {
            Some(_) => ("why", "hide", Help::Hint(Rung::Moves as u8)),
            None if is_veiled => ("hint", "back", Help::LostFromTheStart),
            None => ("what would win", "back", Help::Hint(Rung::Moves as u8)),
        };
        let (go, short, long) = match retry {
            Retry::Here => (Action::TryAgain, "try again", "Play on from just before this move"),
            Retry::PlayOn => (Action::TryAgain, "play from here", "Play on from just before this move"),
            Retry::AtSlip(turn) => (Action::GoTo(turn), "to your slip", "Go to your last slip"),
            Retry::Afresh => (Action::Afresh, "play again", "Start a new game, and choose again who goes first"),
        };
        vec![
            left_right(|dir| self.step(dir))
                .says("move", "Go to an earlier or a later move. So does a click on the strip"),
            up_down(|dir| self.step(dir)),
            key(Key::Home, Action::GoTo(0)),
            key(Key::End, Action::GoTo(usize::MAX)),
            key(Key::Enter, go).once().says(short, long),
            letter('t', Action::Hint)
                .says(ask, "Show whether anything would have won, and then why")
                .shown_if(self.review.before().allows(help).is_ok()),
            letter('r', Action::Replay).says("replay", "Watch this move again"),
            letter('p', Action::TryAgain).says("", "Play on from just before this move, whoever can win"),
            key(Key::Esc, Action::Back).says(leave, "Go back"),
        ]
    }

    fn before(&mut self, input: &Input, _: &mut Context) {
        if !matches!(input, Input::Mouse(Mouse::Hover | Mouse::Release, _)) {
            (self.notice, self.unveiled) = (None, None);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::GoTo(turn) => {
                self.review.go_to(turn);
                (self.replay, self.hint) = (None, None);
            }
            Action::Replay => (self.replay, self.hint) = (Some(cx.animate(pacing::MOVE)), None),
            Action::Hint if self.review.is_veiled(self.review.turn()) => self.unveiled = self.review.unveil(),
            Action::Hint => {
                match self.review.hint(self.hint.as_ref().map(|hint| hint.rung)) {
                    Ok(hint) if hint.rung == Rung::Reason => {
                        (self.hint, self.reason) = (None, Some(Stepper::new(hint, cx)))
                    }
                    Ok(hint) => self.hint = Some(hint),
                    Err(why) => self.notice = Some(why),
                }
                self.replay = None;
            }
            Action::InReason(action) => return self.follow_reason(|reason| reason.act(action, cx)),
            Action::TryAgain => return Nav::Afresh(Route::Play(self.review.try_again())),
            Action::Afresh => return Nav::Afresh(Route::ChooseSeat(self.review.afresh(&mut cx.rng))),
            Action::Back if self.hint.is_some() => self.hint = None,
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        match mouse {
            _ if self.reason.is_some() => self.follow_reason(|reason| reason.on_mouse(mouse, point, cx)),
            Mouse::Wheel(dir) => self.act(self.step(dir), cx),
            Mouse::Click => self.act(self.strip.at(point).map_or(Action::Replay, Action::GoTo), cx),
            Mouse::Hover | Mouse::Drag | Mouse::Release => Nav::Stay,
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.strip.find(|turn| turn == self.review.turn())
    }

    fn about(&self) -> Vec<String> {
        vec![strip::about(&self.review, " A ? is kept back until you ask for a hint.")]
    }

    fn tick(&mut self, cx: &mut Context) {
        self.replay = self.replay.filter(|replay| cx.now < replay.end + LINGER);
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, mut areas, turn) = (cx.look(), PlayAreas::of(cx.area, MapState::Closed), self.review.turn());
        let shows_verdicts = self.review.prospects.is_some() && self.hint.is_none() && self.reason.is_none();
        let foot = if shows_verdicts { areas.cut_foot(cx.area, strip::ROWS) } else { areas.status };
        let (before, after) = (self.review.before(), &self.review.after());
        if let Some(reason) = &mut self.reason {
            reason.render(frame, areas, before, self.review.score, cx);
            return;
        }
        let mv = Some(&after.playthrough.history.steps()[turn].mv);
        let view = match self.replay {
            Some(replay) => View { t: replay.t(cx.now), ..scoreboard::view_of(after, areas.board, look.output) },
            None => View { preview: mv, focus: mv, ..scoreboard::view_of(before, areas.board, look.output) },
        };
        let overlay = &|painter: &mut Painter, view: &View| {
            self.hint.iter().for_each(|hint| hint::paint_marks(hint, painter, before, view));
        };
        frame.render_widget(
            BoardPicture { look, playthrough: &before.playthrough, view, reason: None, overlay },
            areas.board,
        );
        areas.side.into_iter().for_each(|side| scoreboard::render_side(frame, side, after, self.review.score, look));
        if let Some(hint) = &self.hint {
            hint::render_words(hint, frame, areas.speech, before, view.preview, look);
        } else if let Some(words) = &self.unveiled {
            frame.render_widget(Speech { look, tag: ["Hint", ""], words, colour: look.theme.hint }, areas.speech);
        } else {
            let words = &self.notice.as_ref().map_or_else(|| self.review.words(), Denied::to_string);
            let colour = if self.review.is_slip(turn) { look.theme.warn } else { look.theme.gold };
            frame.render_widget(Speech { look, tag: ["Move", &(turn + 1).to_string()], words, colour }, areas.speech);
        }
        self.strip = strip::render(frame, foot, &self.review, look);
    }

    fn wake(&self, now: Time) -> Wake {
        let replay = self.replay.map_or(Wake::Never, |replay| replay.wake(now).min(Wake::At(replay.end + LINGER)));
        replay.min(self.reason.as_ref().map_or(Wake::Never, |reason| reason.wake(now)))
    }
}
