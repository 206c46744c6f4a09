//! A look and the keypad, together.

use super::super::position::Counts;
use super::super::rules::{Look, Numbers};
use super::super::theory::NumbersTheory;
use super::figures::{is_safe, peaks};
use super::paper;
use super::piles::NumberPiles;
use super::slate::Slate;
use super::squares::{Squares, square};
use crate::boards::keypad::Keypad;
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, LINE, Painter, Point, at};
use crate::engine::{Outcome, Rules, Theory};
use crate::english::uncapitalised;
use crate::games::invented::Invented;

/// With more moves than this, the arrows could not walk a grid by what lies nearest.
const MOST_WALKED: u64 = 400;

/// The keys of a game with no more than these fit in two rows.
const FEW_KINDS: usize = 4;
const FEW_CHOICES: usize = 12;

enum Stage {
    Slate(Slate),
    Piles(NumberPiles),
    Squares(Squares),
}

pub struct NumbersBoard {
    stage: Stage,
    /// A grid needs none, if each move is a square of its own and all are in view.
    keypad: Option<Area>,
}

impl NumbersBoard {
    fn keys(&self, scene: &Scene<Numbers>) -> Option<Keypad> {
        Some(Keypad::lay_out(self.keypad?, scene, |mv| scene.game.key_words(scene.now(), mv), |_| 0))
    }

    /// Wording the keys takes longer than all the rest, so a pointer elsewhere is spared it.
    fn keys_at(&self, scene: &Scene<Numbers>, pointer: Point) -> Option<Keypad> {
        self.keypad.filter(|keypad| keypad.contains(pointer)).and_then(|_| self.keys(scene))
    }
}

impl Board<Numbers> for NumbersBoard {
    fn lay_out(scene: &Scene<Numbers>) -> NumbersBoard {
        let (game, peaks, mut area) = (scene.game, peaks(scene), scene.area);
        if game.look == Look::Grid && scene.now().counts.len() == 2 {
            let squares = Squares::lay_out(scene, area, &peaks);
            if squares.shows_all() {
                return NumbersBoard { stage: Stage::Squares(squares), keypad: None };
            }
        }
        let (kinds, choices) = (game.rulebook().moves.len(), game.findings.reach(&game.definition).most_choices);
        let is_busy = kinds > FEW_KINDS || (kinds > 1 && choices > FEW_CHOICES);
        let room = Keypad::room(&mut area, is_busy && game.look != Look::Grid);
        let stage = match game.look.piece() {
            _ if game.look == Look::Chalk || peaks.is_empty() => Stage::Slate(Slate::lay_out(scene, area, &peaks)),
            Some(piece) => Stage::Piles(NumberPiles::lay_out(scene, area, &peaks, piece)),
            None => Stage::Squares(Squares::lay_out(scene, area, &peaks)),
        };
        NumbersBoard { stage, keypad: Some(room) }
    }

    fn paint(&self, scene: &Scene<Numbers>, painter: &mut Painter) {
        match &self.stage {
            Stage::Slate(slate) => slate.paint(scene, painter),
            Stage::Piles(piles) => piles.paint(scene, painter),
            Stage::Squares(squares) => squares.paint(scene, painter, 0.0, &|_| false),
        }
        self.keys(scene).iter().for_each(|keys| keys.paint(scene, painter));
    }

    /// Marks the safe moves, and the safe squares or counts.
    fn paint_reason(&self, scene: &Scene<Numbers>, theory: &NumbersTheory, painter: &mut Painter, t: f32) {
        let (game, now) = (scene.game, scene.now());
        self.keys(scene).iter().for_each(|keys| keys.paint_verdicts(scene, theory, painter, t));
        match &self.stage {
            Stage::Slate(slate) => slate.paint(scene, painter),
            Stage::Piles(piles) => {
                piles.paint(scene, painter);
                let free = game.definition.free_numbers(&now.counts);
                painter.faded(t, |painter| piles.paint_safe_counts(painter, &free, |count| is_safe(theory, &[count])));
            }
            Stage::Squares(squares) => {
                let near = game.moves(now).map(|mv| game.after(now, &mv)).chain([*now]);
                let safe = near.filter(|at| theory.outcome(at) == Outcome::Loss).map(|at| square(game, &at.counts));
                let safe: Vec<_> = safe.collect();
                squares
                    .paint(scene, painter, t, &|place| safe.contains(&place) || is_safe(theory, &[place.0, place.1]));
                if self.keypad.is_none() && !safe.is_empty() {
                    return;
                }
            }
        }
        let corner = scene.area.point(1.0, 0.0) + at(0.0, LINE / 2.0);
        painter.faded(t, |painter| art::verdict(painter, corner, theory.outcome(now)));
    }

    fn print(scene: &Scene<Numbers>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Numbers>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(scene: &Scene<Numbers>) -> String {
        paper::advice(scene)
    }

    fn arrows(&self, scene: &Scene<Numbers>) -> Arrows {
        match (self.keys(scene), &self.stage) {
            (Some(keys), Stage::Slate(_) | Stage::Piles(_)) => keys.arrows(),
            (None, _) if scene.game.move_count(scene.now()) <= MOST_WALKED => Arrows::Nearest,
            _ => Arrows::Pages,
        }
    }

    fn spot(&self, scene: &Scene<Numbers>, mv: &Counts) -> Option<Area> {
        let key = || self.keys(scene)?.spot(scene, mv);
        let [now, next] = [&scene.now().counts, mv].map(|counts| scene.game.definition.free_numbers(counts));
        match &self.stage {
            Stage::Slate(slate) => key().or(Some(slate.spot(&now, &next))),
            Stage::Piles(piles) => key().or_else(|| Some(piles.spot(&now, &next))),
            Stage::Squares(squares) => squares.spot(scene.game, mv).or_else(key),
        }
    }

    fn hit(&self, scene: &Scene<Numbers>, pointer: Point) -> Option<Counts> {
        self.keys_at(scene, pointer).and_then(|keys| keys.hit(scene, pointer)).or_else(|| match &self.stage {
            Stage::Slate(_) => None,
            Stage::Piles(piles) => piles.hit(scene, pointer),
            Stage::Squares(squares) => squares.hit(scene, pointer),
        })
    }

    fn turn_to(&self, scene: &Scene<Numbers>, pointer: Point) -> Option<Counts> {
        self.keys_at(scene, pointer)?.turn_to(scene, pointer)
    }

    fn tag(&self, scene: &Scene<Numbers>, mv: &Counts) -> String {
        match (self.keys(scene), &self.stage) {
            (Some(keys), Stage::Slate(_) | Stage::Piles(_)) => {
                let words = scene.game.key_words(scene.now(), mv);
                keys.label(scene, mv, &words).unwrap_or_else(|| uncapitalised(&words))
            }
            _ => scene.game.definition.free_numbers(mv).to_string(),
        }
    }
}
