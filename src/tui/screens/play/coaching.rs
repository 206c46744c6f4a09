//! The play screen's side of the coach: hints, the map and the explorer.

use super::hint::{Hint, Rung};
use super::layout::MapState;
use super::map::{Map, Request};
use super::{Play, Solving};
use crate::coach;
use crate::engine::{AnyPosition, Outcome, Player, Skill};
use crate::games::coach::Coords;
use crate::games::wythoff::Wythoff;
use crate::games::{FromKeys, Piles};
use crate::levels::Level;
use crate::tui::bout::Bout;
use crate::tui::input::Input;
use crate::tui::screen::{Context, Nav};
use crate::tui::screens::explorer::Explorer;
use crate::tui::screens::value_plot::ValuePlot;

impl Play {
    fn is_solved(&mut self) -> bool {
        let is_ready = matches!(self.solving, Solving::Ready);
        self.notice = (!is_ready).then(|| "The solver is not ready yet.".into());
        is_ready
    }

    /// It is saved at once, so that quitting does not wash it off.
    pub(super) fn count_as_hint(&mut self, cx: &mut Context) {
        self.bout.is_aided |= !self.bout.is_over();
        self.keep(cx);
    }

    pub(super) fn ask_hint(&mut self, cx: &mut Context) {
        self.hurry(cx);
        self.finish_motion(cx.now);
        if self.bout.is_over() || !self.is_solved() {
            return;
        }
        let shown = self.hint.as_ref().map(|hint| hint.rung);
        match Rung::above(shown, self.puzzle().level.hints) {
            Ok(rung) if Some(rung) == shown => {}
            Ok(rung) => {
                self.hint = Some(Hint::new(rung, &self.bout, cx));
                self.count_as_hint(cx);
            }
            Err(why) => self.notice = Some(why),
        }
    }

    pub(super) fn is_wythoff(&self) -> bool {
        self.puzzle().setting.entry.name == Wythoff::NAME
    }

    /// For what gives away the whole pattern, and so counts as the last hint.
    fn allows_the_whole_answer(&mut self, what: &str, cx: &mut Context) -> bool {
        let is_allowed = self.puzzle().level.hints >= Level::ALL_HINTS;
        if is_allowed {
            self.count_as_hint(cx);
        } else {
            self.notice = Some(format!("{what} is a hint, and this level does not allow it."));
        }
        is_allowed
    }

    pub(super) fn explore(&mut self, cx: &mut Context) -> Nav {
        if !self.allows_the_whole_answer("The explorer", cx) {
            return Nav::Stay;
        }
        let place = |position: &AnyPosition| position.get::<Piles>().pair();
        let path = self.puzzle().history.steps().iter().map(|step| (place(&step.before), place(&step.after), step.by));
        Nav::push(Explorer::of_game(place(self.puzzle().now()), path.collect(), cx))
    }

    pub(super) fn use_map(&mut self, cx: &Context) {
        if !self.is_solved() {
            return;
        }
        self.map = self.map.take().or_else(|| Map::of(&self.bout.puzzle, cx));
        match self.map {
            Some(_) => (self.map_state, self.hint) = (MapState::InUse, None),
            None => self.notice = Some("This game has no map: its positions are not just a number or two.".into()),
        }
    }

    /// The person takes the side that they believed in, and the computer the side that wins.
    fn play_out(&mut self, at: Coords, cx: &mut Context) -> Nav {
        let Some(puzzle) = coach::played_from(self.puzzle(), at)
            .filter(|puzzle| puzzle.kit.game.is_quick() && puzzle.prepare().is_ok())
        else {
            self.notice = Some("That position cannot be played out. Choose another.".into());
            return Nav::Stay;
        };
        let (mover, mover_wins) = (puzzle.history.to_move(), puzzle.kit.game.outcome(puzzle.now()) == Outcome::Win);
        let mut seats = self.bout.seats.clone();
        seats.face_the_computer(Skill::Perfect);
        seats.swapped = (mover == Player::One) == mover_wins;
        Nav::push(Play::open(Bout::new(puzzle, seats), true, cx))
    }

    /// None if the input is not for the map.
    pub(super) fn on_map(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let area = self.layout(cx).map?;
        let map = self.map.as_mut()?;
        match *input {
            Input::Click(point) if !area.contains(point) => {
                (self.map_state, map.is_typing) = (MapState::InView, false);
                return None;
            }
            // In a small window the map would jump from under the pointer, so there it is marked where it is.
            Input::Click(_) if area.w > 40.0 => self.map_state = MapState::InUse,
            Input::Click(_) => {}
            Input::Wheel(_, point) if area.contains(point) => {}
            Input::Drag(_) | Input::Release(_) if map.is_painting() => {}
            _ if self.map_state == MapState::InUse => {}
            _ => return None,
        }
        if !matches!(input, Input::Hover(_)) {
            self.notice = None;
        }
        match map.update(input, cx) {
            Request::Nothing => {}
            Request::Leave => self.map_state = MapState::InView,
            Request::Close => self.map_state = MapState::Closed,
            Request::Reveal if self.allows_the_whole_answer("The solver's map", cx) => self.map.as_mut()?.reveal(cx),
            Request::PlayOut(at) => return Some(self.play_out(at, cx)),
            Request::Plot(at) if self.allows_the_whole_answer("The plot", cx) => {
                return ValuePlot::of(self.puzzle(), at.0[0], cx).map(Nav::push);
            }
            Request::Reveal | Request::Plot(_) => {}
            Request::Pass => {
                self.map_state = MapState::InView;
                return None;
            }
        }
        Some(Nav::Stay)
    }
}
