//! What keys and the mouse do on the play screen.

use super::layout::MapState;
use super::sequel::Sequel;
use super::{MOTION, Play};
use crate::boards::Switch;
use crate::engine::{AnyMove, Illegal};
use crate::gfx::{Dir, Point};
use crate::tui::Time;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Context, Nav};
use crate::tui::screens::ChangeRules;
use crate::tui::widgets::TextField;

impl Play {
    /// The move in the typed line, if it is legal.
    pub(super) fn typed_move(&self, line: &TextField) -> Result<AnyMove, Illegal> {
        let (game, now) = (&self.puzzle().kit.game, self.puzzle().now());
        game.parse(now, &line.text).and_then(|mv| game.play(now, &mv).map(|_| mv))
    }

    /// Aims at the move under the pointer. None if there is none.
    pub(super) fn point(&mut self, pointer: Point, cx: &Context) -> Option<Result<(), Illegal>> {
        let mv = self.puzzle().kit.board.hit(&self.view(cx), pointer).filter(|_| self.can_move())?;
        let legal = self.puzzle().kit.game.play(self.puzzle().now(), &mv);
        self.refused = legal.is_err().then(|| mv.clone());
        Some(legal.map(|_| self.picker.point_at(&self.bout.puzzle, mv)))
    }

    fn play_aim(&mut self, cx: &mut Context) {
        if let Some(mv) = self.picker.aim().cloned().filter(|_| self.can_move()) {
            self.notice = self.make(mv, cx).err().map(|why| why.to_string());
        }
    }

    fn on_pointer(&mut self, pointer: Point, is_click: bool, cx: &mut Context) {
        (self.pointer, self.wheeled_at) = (Some(pointer), None);
        let aimed = self.point(pointer, cx);
        self.notice = aimed.clone().and_then(Result::err).map(|why| why.to_string());
        match aimed {
            _ if !is_click => {}
            Some(Ok(())) => {
                self.typed = None;
                self.play_aim(cx);
            }
            _ if self.can_move() && self.switch_board(Switch::At(pointer), cx) => {}
            _ if self.anchor.take().is_some() => {}
            _ => {
                self.anchor =
                    (self.can_move() && self.puzzle().kit.board.is_handle(&self.view(cx), pointer)).then_some(pointer)
            }
        }
    }

    pub(super) fn on_mouse(&mut self, input: &Input, cx: &mut Context) -> Nav {
        match *input {
            // The reason may have moved the pieces, so nothing is played by pointing at it.
            Input::Click(_) if self.view(cx).reason.is_some() => self.hint = None,
            _ if self.view(cx).reason.is_some() => {}
            Input::Click(pointer) if self.story.is_some() && self.strip.at(pointer).is_some() => {
                return self.follow(Sequel::Review, cx);
            }
            Input::Hover(pointer) | Input::Click(pointer) if self.bout.is_over() => {
                if let Some(sequel) = self.zones.at(pointer) {
                    self.sequel = sequel;
                    if matches!(input, Input::Click(_)) {
                        return self.go_on(cx);
                    }
                }
            }
            Input::Hover(pointer) | Input::Drag(pointer) | Input::Click(pointer)
                if self.wheeled_at != Some(pointer) =>
            {
                self.on_pointer(pointer, matches!(input, Input::Click(_)), cx);
            }
            Input::Release(pointer) if self.anchor.is_some_and(|anchor| (anchor - pointer).length() > 3.0) => {
                self.on_pointer(pointer, true, cx);
            }
            Input::Click(_) => self.play_aim(cx),
            Input::Wheel(dir, pointer) if self.can_move() => {
                (self.pointer, self.wheeled_at, self.notice) = (None, Some(pointer), None);
                self.picker.cycle(&self.bout.puzzle, if dir == Dir::Up { Dir::Right } else { Dir::Left });
            }
            _ => {}
        }
        Nav::Stay
    }

    pub(super) fn on_typing(&mut self, mut line: TextField, input: &Input, cx: &mut Context) {
        self.notice = None;
        match input {
            Input::Key(Key::Esc) => return,
            Input::Key(Key::Enter | Key::Backspace) if line.text.trim().is_empty() => return,
            Input::Key(Key::Enter) => {
                self.hurry(cx);
                let waiting = Illegal::new("It is not your turn yet.");
                let mv = self.typed_move(&line).and_then(|mv| if self.can_move() { Ok(mv) } else { Err(waiting) });
                self.refused = self.puzzle().kit.game.parse(self.puzzle().now(), &line.text).ok();
                // A refused line closes too, so that the next move is not typed onto the end of it.
                self.notice = mv.and_then(|mv| self.make(mv, cx)).err().map(|why| why.to_string());
                return;
            }
            Input::Key(Key::Char(':')) if line.text.is_empty() => {}
            other => drop(line.edit(other)),
        }
        if let Ok(mv) = self.typed_move(&line) {
            self.picker.show(&self.bout.puzzle, mv);
        }
        self.typed = Some(line);
    }

    /// The keys that choose a move.
    fn on_aiming_key(&mut self, key: Key, cx: &Context) {
        let (puzzle, mut picker) = (self.puzzle(), self.picker.clone());
        match key {
            Key::Arrow(dir) => picker.steer(puzzle, &self.view(cx), dir, cx.now),
            Key::Tab => match self.hint.as_ref().and_then(|hint| hint.next_marked(picker.aim())) {
                Some(mv) => picker.show(puzzle, mv),
                None => picker.cycle(puzzle, Dir::Right),
            },
            Key::BackTab => picker.cycle(puzzle, Dir::Left),
            Key::PageUp | Key::PageDown => picker.page(puzzle, key == Key::PageUp),
            Key::Home | Key::End => picker.shift(puzzle, key == Key::End, u64::MAX),
            _ => {}
        }
        self.picker = picker;
    }

    pub(super) fn on_key(&mut self, key: Key, cx: &mut Context) -> Nav {
        let is_over = self.bout.is_over();
        (self.notice, self.refused, self.anchor, self.pointer, self.wheeled_at) = (None, None, None, None, None);
        self.finish_motion(cx.now);
        match key {
            Key::Esc if self.hint.is_some() => self.hint = None,
            Key::Esc if self.map_state != MapState::Closed => self.map_state = MapState::Closed,
            Key::Char('m') => self.use_map(cx),
            Key::Esc => return Nav::Back,
            Key::Char('u' | 'r' | 'n' | 'c') if self.bout.trial.is_some() => {
                self.notice = Some("Not while you play for the third star.".into())
            }
            Key::Char('u') if self.bout.undo() => self.begin_turn(cx, Time::ZERO),
            Key::Char('u') => self.notice = Some("There is no move to undo.".into()),
            Key::Char('r') if self.bout.redo() => self.begin_turn(cx, MOTION),
            Key::Char('r') => self.notice = Some("There is no move to redo.".into()),
            Key::Char('c') => return Nav::push(ChangeRules::new(&self.puzzle().level, self.bout.seats.clone())),
            Key::Char('x') if self.is_wythoff() => return self.explore(cx),
            Key::Char('e') if self.offers_shortcut() => {
                self.bout.puzzle.take_shortcut();
                // The map was of the longer game. Its circles are kept, and come back when it is opened.
                (self.map, self.map_state) = (None, MapState::Closed);
                self.begin_turn(cx, Time::ZERO);
                self.notice = Some("Jumped near the end. Whoever could win before still can.".into());
            }
            Key::Char('n') if is_over => return self.follow(Sequel::Rematch, cx),
            Key::Char('n') => {
                self.bout.restart();
                (self.map, self.map_state) = (None, MapState::Closed);
                self.prepare(cx);
                self.begin_turn(cx, Time::ZERO);
            }
            Key::Arrow(dir) if is_over => self.sequel = dir.cycle(self.sequel, self.sequels(cx).len()),
            Key::Enter if is_over => return self.go_on(cx),
            _ if is_over => {}
            Key::Char(c @ (':' | '0'..='9')) => self.on_typing(TextField::new("", 500), &Input::Key(Key::Char(c)), cx),
            // Enter cuts the computer's beat short, but must not also play a move that nobody has seen.
            Key::Enter if self.hurry(cx) => {}
            Key::Enter => self.play_aim(cx),
            Key::Char('t') => self.ask_hint(cx),
            Key::Char(_) => {}
            Key::Tab if self.hint.is_none() && self.can_move() && self.switch_board(Switch::Next, cx) => {}
            _ => {
                self.hurry(cx);
                self.on_aiming_key(key, cx);
            }
        }
        Nav::Stay
    }
}
