//! Steps through the last hint. It takes over the board, where it plays each example.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::areas::PlayAreas;
use super::{aside, hint, pacing, scoreboard};
use crate::boards::{Figure, View};
use crate::draw::{Dir, Painter, Point};
use crate::engine::AnyMove;
use crate::play::{Hint, Match, ReasonStep, Rung, Twins};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, key, left_right, letter, up_down};
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::time::{Animation, Time, Wake};
use crate::ui::widgets::{BoardPicture, Choices, Label, Speech, TwinsPicture, Zones, bold, span};

/// How long the pieces take to show a figure.
const UNFOLD: Time = Time::from_millis(400);

#[derive(Clone, Copy)]
pub enum ReasonAction {
    GoTo(usize),
    /// After the last step, back to the game.
    Onward,
    Hide,
}

#[expect(clippy::large_enum_variant, reason = "one is returned at a time, and never stored")]
pub enum Stepped {
    On,
    /// With the move that it recommends, if it was followed to its end, and where to go from there.
    Over(Option<AnyMove>, Nav),
}

pub struct Stepper {
    steps: Vec<ReasonStep>,
    place: usize,
    motion: Animation,
    unfolding: Animation,
    buttons: Zones<usize>,
}

fn render_twins(frame: &mut Frame, area: Rect, twins: &Twins, look: Look) {
    let [boards, under] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
    let invitation = [
        bold("It is the same game in disguise! ", look.theme.gold),
        span("Press Enter to play on both boards.", look.theme.text),
    ];
    frame.render_widget(TwinsPicture::still(look, twins), boards);
    frame.render_widget(Label::new(invitation).centred(), under);
}

impl Stepper {
    pub fn new(hint: Hint, cx: &Context) -> Stepper {
        let (motion, unfolding, buttons) = (Animation::default(), cx.animate(UNFOLD), Zones::default());
        Stepper { steps: hint.steps, place: 0, motion, unfolding, buttons }
    }

    fn step(&self) -> &ReasonStep {
        &self.steps[self.place]
    }

    fn is_at_the_end(&self) -> bool {
        self.place + 1 == self.steps.len()
    }

    fn shows_twins(&self) -> bool {
        !self.step().twins.is_empty()
    }

    fn recommended(&self) -> Option<AnyMove> {
        let real = self.steps.iter().rev().filter(|step| step.supposed == 0);
        real.filter_map(ReasonStep::recommended).next().cloned()
    }

    fn towards(&self, dir: Dir) -> ReasonAction {
        let is_back = matches!(dir, Dir::Left | Dir::Up);
        ReasonAction::GoTo(if is_back { self.place.saturating_sub(1) } else { self.place + 1 })
    }

    pub fn keys(&self) -> Keys<ReasonAction> {
        let onward = match self.is_at_the_end() {
            true if self.shows_twins() => "play on both boards",
            true => "back to the game",
            false => "next step",
        };
        let steps = left_right(|dir| self.towards(dir)).says("step", "Go a step back or on. So does a click on a step");
        vec![
            key(Key::Enter, ReasonAction::Onward).once().says(onward, "Go on. So does a click on the board"),
            steps.shown_if(self.steps.len() > 1),
            up_down(|dir| self.towards(dir)),
            letter('t', self.towards(Dir::Right)).or([Key::Tab]),
            key(Key::Home, ReasonAction::GoTo(0)),
            key(Key::End, ReasonAction::GoTo(usize::MAX)),
            key(Key::Esc, ReasonAction::Hide).says("hide", "Put the hint away"),
        ]
    }

    /// A supposed move is played first. A figure that stays as it was does not unfold again.
    fn go_to(&mut self, place: usize, cx: &Context) {
        let (left, place) = (self.place, place.min(self.steps.len() - 1));
        if place == left {
            return;
        }
        let (from, to) = (&self.steps[left], &self.steps[place]);
        let has_move = to.supposed > 0 && to.supposed != from.supposed;
        let is_new = to.figure() != from.figure() || (to.figure().moves_the_pieces() && to.supposed != from.supposed);
        self.motion = cx.animate(if has_move { pacing::MOVE } else { Time::ZERO });
        let unfolding = cx.animate(if is_new { UNFOLD } else { Time::ZERO });
        self.unfolding = if is_new { self.motion.then(unfolding.end - unfolding.start) } else { unfolding };
        self.place = place;
    }

    pub fn act(&mut self, action: ReasonAction, cx: &Context) -> Stepped {
        match action {
            ReasonAction::GoTo(place) => self.go_to(place, cx),
            ReasonAction::Onward if self.shows_twins() => {
                return Stepped::Over(self.recommended(), Nav::Push(Route::Twins(self.step().twins.clone())));
            }
            ReasonAction::Onward if self.is_at_the_end() => return Stepped::Over(self.recommended(), Nav::Stay),
            ReasonAction::Onward => self.go_to(self.place + 1, cx),
            ReasonAction::Hide => return Stepped::Over(self.recommended().filter(|_| self.shows_twins()), Nav::Stay),
        }
        Stepped::On
    }

    pub fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &Context) -> Stepped {
        match mouse {
            Mouse::Click => self.act(self.buttons.at(point).map_or(ReasonAction::Onward, ReasonAction::GoTo), cx),
            Mouse::Wheel(dir) => self.act(self.towards(dir), cx),
            Mouse::Hover | Mouse::Drag | Mouse::Release => Stepped::On,
        }
    }

    pub fn wake(&self, now: Time) -> Wake {
        self.motion.wake(now).min(self.unfolding.wake(now))
    }

    /// Returns the areas as it has changed them. The speech is as tall as its longest step, so the board stays still.
    pub fn render(
        &mut self,
        frame: &mut Frame,
        areas: PlayAreas,
        game: &Match,
        score: [u32; 2],
        cx: &Context,
    ) -> PlayAreas {
        let (look, step) = (cx.look(), self.step());
        let speech = |words| Speech { look, tag: ["", ""], words, colour: look.theme.hint };
        let rows = self.steps.iter().map(|step| speech(&step.words).height(areas.speech.width)).max().unwrap_or(0);
        let (mut areas, beside) = areas.for_reason(rows.min(Hint::MOST_LINES as u16), step.aside.is_some());
        if let Some(twins) = step.twins.first() {
            (areas.board.width, areas.side, areas.map) = (areas.speech.width, None, None);
            render_twins(frame, areas.board, twins, look);
        } else {
            self.render_board(frame, areas.board, game, cx);
        }
        hint::speak(frame, areas.speech, Rung::Reason, &step.words, game, look);
        areas.side.into_iter().for_each(|side| scoreboard::render_side(frame, side, game, score, look));
        beside.zip(step.aside.as_ref()).into_iter().for_each(|(area, table)| aside::render(frame, area, table, look));
        self.render_steps(frame, areas.status, game, look);
        areas
    }

    fn render_board(&self, frame: &mut Frame, area: Rect, game: &Match, cx: &Context) {
        let (look, step, t) = (cx.look(), self.step(), self.motion.t(cx.now));
        let view = step.view(scoreboard::view_of(game, area, look.output));
        let view = View { t, preview: view.preview.filter(|_| t >= 1.0), ..view };
        let shows_figure = |solved: &&_| step.has_figure(solved) && cx.now >= self.unfolding.start;
        let reason = game.solved().ok().filter(shows_figure).map(|solved| (solved, self.unfolding.t(cx.now)));
        let overlay = &|painter: &mut Painter, view: &View| {
            if let Some(best) = view.preview.filter(|_| step.figure() == Figure::Plain) {
                hint::mark(painter, game, view, std::slice::from_ref(best), "★", painter.theme.hint);
            }
        };
        frame.render_widget(BoardPicture { look, playthrough: &game.playthrough, view, reason, overlay }, area);
    }

    fn render_steps(&mut self, frame: &mut Frame, row: Rect, game: &Match, look: Look) {
        let (theme, mover) = (look.theme, game.to_move());
        let turn = game.seats.turn_of(mover);
        let whose = Label::new([bold(turn.as_str(), theme.player(mover))]);
        let suppose = Label::new([bold("Just suppose", theme.gold)]);
        let width = whose.width().max(suppose.width()).min(row.width / 3);
        let [left, rest] = row.layout(&Layout::horizontal([Length(width), Fill(1)]).spacing(2));
        frame.render_widget(if self.step().supposed > 0 { suppose } else { whose }, left);
        self.buttons.clear();
        if self.steps.len() > 1 {
            let titles: Vec<&str> = self.steps.iter().map(|step| step.title).collect();
            let numbers: Vec<String> = (1..=titles.len()).map(|number| number.to_string()).collect();
            let is_roomy = Choices::width_of(&titles, Choices::PADS[1]) <= rest.width.into();
            let label = |place: usize| if is_roomy || place == self.place { titles[place] } else { &numbers[place] };
            let labels: Vec<&str> = (0..titles.len()).map(label).collect();
            let choices = Choices { look, labels: &labels, chosen: self.place, colour: theme.hint };
            choices.places(rest).into_iter().for_each(|(area, place)| self.buttons.add(area, place));
            frame.render_widget(choices, rest);
        }
    }
}
