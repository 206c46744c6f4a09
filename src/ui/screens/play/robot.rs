//! The player's rule against the perfect computer, a move at a time.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;

use super::areas::{MapState, PlayAreas};
use super::map::{Sheet, Sight};
use super::{celebration, pacing, scoreboard};
use crate::boards::View;
use crate::draw::{Dir, Painter, Point};
use crate::english::plain;
use crate::play::{Denied, Fate, Marks, Moment, Outing, Robot};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, key, left_right, up_down};
use crate::ui::route::Nav;
use crate::ui::screen::Screen;
use crate::ui::time::{Animation, Time, Wake};
use crate::ui::widgets::{BoardPicture, Label, ProgressBar, Speech, bold, span};
use crate::ui::worker::Task;

pub enum Action {
    GoTo(usize),
    Back,
}

enum Stage {
    Planning(Task<Option<Outing>>),
    Refused(String),
    Playing(Box<(Outing, Moment)>),
}

pub struct RobotScreen {
    robot: Robot,
    stage: Stage,
    step: usize,
    motion: Animation,
    celebration: Animation,
    sheet: Sheet,
}

impl RobotScreen {
    pub fn new(robot: Robot, cx: &mut Context) -> RobotScreen {
        let player = robot.clone();
        let stage = Stage::Planning(cx.worker.start(move |progress| player.play(progress)));
        let (motion, celebration) = Default::default();
        RobotScreen { robot, stage, step: 0, motion, celebration, sheet: Sheet::default() }
    }

    fn is_finished(&self) -> bool {
        match &self.stage {
            Stage::Planning(_) => false,
            Stage::Refused(_) => true,
            Stage::Playing(shown) => self.step == shown.0.last_step(),
        }
    }

    fn towards(&self, dir: Dir) -> Action {
        Action::GoTo(if matches!(dir, Dir::Left | Dir::Up) { self.step.saturating_sub(1) } else { self.step + 1 })
    }

    fn go_to(&mut self, step: usize, cx: &Context) {
        let Stage::Playing(shown) = &mut self.stage else { return };
        let (outing, moment) = &mut **shown;
        let step = step.min(outing.last_step());
        if step != self.step {
            *moment = outing.moment(step);
            let has_won = step == outing.last_step() && outing.fate == Fate::Wins;
            self.motion = cx.animate(if moment.has_moved && step > self.step { pacing::MOVE } else { Time::ZERO });
            self.celebration = cx.animate(if has_won { pacing::CELEBRATION } else { Time::ZERO });
            self.step = step;
        }
    }
}

impl Screen for RobotScreen {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        let onward = match self.is_finished() {
            true => key(Key::Enter, Action::Back).once().says("back to the map", "Go back to the map"),
            false => key(Key::Enter, self.towards(Dir::Right)).says("next", "See the next move. So does a click"),
        };
        vec![
            onward,
            left_right(|dir| self.towards(dir)).says("step", "Go to an earlier or a later move"),
            up_down(|dir| self.towards(dir)),
            key(Key::Home, Action::GoTo(0)),
            key(Key::End, Action::GoTo(usize::MAX))
                .says("how it ends", "Jump to the end")
                .shown_if(!self.is_finished()),
            key(Key::Esc, Action::Back).says("map", "Go back to the map"),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Action::GoTo(step) = action else { return Nav::Back };
        self.go_to(step, cx);
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, _: Point, cx: &mut Context) -> Nav {
        match mouse {
            Mouse::Wheel(dir) => self.act(self.towards(dir), cx),
            Mouse::Click => self.act(self.towards(Dir::Right), cx),
            Mouse::Hover | Mouse::Drag | Mouse::Release => Nav::Stay,
        }
    }

    fn choice(&self, cx: &Context) -> Option<Point> {
        Some(PlayAreas::of(cx.area, MapState::InView).status.as_position().into())
    }

    fn about(&self) -> Vec<String> {
        vec![
            "The stars on the map are the positions that your rule calls safe to leave. The robot always moves to one. \
             The computer plays perfectly, and looks for a weak spot in the rule. This game earns no stars."
                .into(),
        ]
    }

    fn tick(&mut self, _: &mut Context) {
        let Stage::Planning(task) = &self.stage else { return };
        self.stage = match task.poll() {
            None => return,
            Some(Err(why)) => Stage::Refused(why.to_string()),
            Some(Ok(None)) => Stage::Refused(Denied::NoStart.to_string()),
            Some(Ok(Some(outing))) => {
                let start = outing.moment(0);
                Stage::Playing(Box::new((outing, start)))
            }
        };
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, theme, areas) = (cx.look(), cx.look().theme, PlayAreas::of(cx.area, MapState::InView));
        let (outing, Moment { game, words, blamed, .. }) = match &self.stage {
            Stage::Planning(task) => {
                return frame.render_widget(ProgressBar(look, "Waking the robot", task.fraction()), areas.status);
            }
            Stage::Refused(words) => {
                return frame
                    .render_widget(Speech { look, tag: ["Rule", ""], words, colour: theme.warn }, areas.speech);
            }
            Stage::Playing(shown) => &**shown,
        };
        let view = View { t: self.motion.t(cx.now), ..scoreboard::view_of(game, areas.board, look.output) };
        let has_won = self.is_finished() && outing.fate == Fate::Wins;
        let overlay = &|painter: &mut Painter, _: &View| {
            if has_won {
                celebration::paint(painter, game, self.celebration.t(cx.now));
            }
        };
        let picture = BoardPicture { view, overlay, ..BoardPicture::still(look, &game.playthrough) };
        frame.render_widget(picture, areas.board);
        let colour = if self.is_finished() && !has_won { theme.warn } else { theme.gold };
        frame.render_widget(Speech { look, tag: ["Rule", "plays"], words, colour }, areas.speech);

        let mover = theme.player(game.to_move());
        let here = outing.coords(game.playthrough.now());
        let sight = Sight {
            here: here.map(|here| (here, mover)),
            focus: here.or(self.robot.region.backwards().next()).unwrap_or_default(),
            starred: self.robot.places.clone(),
            blamed,
            ..Sight::of(&self.robot.region, Marks::new())
        };
        if let Some(area) = areas.map {
            self.sheet.render(frame, area, span("★ your rule  @ the game", theme.dim), &sight, look);
        }
        let turn =
            if game.is_over() || self.is_finished() { String::new() } else { game.seats.turn_of(game.to_move()) };
        let turn = Label::new([bold(turn, mover)]);
        let [left, right] = areas.status.layout(&Layout::horizontal([Fill(1), Length(turn.width())]).spacing(1));
        frame.render_widget(
            Label::new([bold("Your rule: ", theme.gold), span(plain(&self.robot.rule), theme.text)]),
            left,
        );
        frame.render_widget(turn, right);
    }

    fn wake(&self, now: Time) -> Wake {
        match &self.stage {
            Stage::Planning(task) => task.wake(now),
            _ => self.motion.wake(now).min(self.celebration.wake(now)),
        }
    }
}
