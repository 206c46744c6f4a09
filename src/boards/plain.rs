//! The board that a game has until it gets its own: the position in large letters, and a key for each move.

use std::fmt::Display;

use super::art::tile;
use super::tiles::{Tiles, whole_lines};
use super::{Arrows, Board, Scene, art};
use crate::boards::art::material::{BONE, ENAMEL};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, Rgb, at, ease, text};
use crate::engine::{Outcome, Pick, Rules, Solvable, Theory};

/// Shares of the board's height.
const POSITION_SHARE: f32 = 0.46;

const MARGIN: f32 = 2.0;
const TALLEST_KEY: f32 = 16.0;

/// With more moves than this, the keys come in pages.
const PAGE: usize = 12;

pub struct PlainBoard {
    plaque: Area,
    /// A line for the positions that came before.
    trail: Area,
    /// A line that says how many moves are on other pages.
    heading: Area,
    keys: Tiles,
    /// The address and the notation of each move on this page.
    page: Vec<(Pick, String)>,
    /// How many moves come before and after this page.
    hidden: (u128, u128),
}

/// The addresses of all the moves, from the one with this many before it.
fn picks_from(lanes: &[u64], mut skipped: u128) -> impl Iterator<Item = Pick> {
    lanes.iter().enumerate().flat_map(move |(lane, &steps)| {
        let first = skipped.min(steps.into());
        skipped -= first;
        (first as u64..steps).map(move |step| Pick { lane, step })
    })
}

fn count(lanes: &[u64]) -> u128 {
    lanes.iter().copied().map(u128::from).sum()
}

impl PlainBoard {
    fn moves<G: Rules>(&self, scene: &Scene<G>) -> impl Iterator<Item = (Area, G::Move)> {
        let on_key =
            |(place, (pick, _)): (_, &(Pick, _))| (self.keys.tile(place), scene.game.move_at(scene.now(), *pick));
        self.page.iter().enumerate().map(on_key)
    }

    fn widest(&self) -> &str {
        self.page.iter().map(|(_, label)| label.as_str()).max_by_key(|label| text::width(label)).unwrap_or_default()
    }

    /// The last move slides the old position out, and the new one in.
    fn paint_position<G: Rules<Position: Display>>(&self, scene: &Scene<G>, painter: &mut Painter) {
        painter.round_rect(self.plaque.shifted(at(1.0, 1.0)), 2.0, Rgb::BLACK.alpha(0.3));
        painter.round_rect(self.plaque, 2.0, ENAMEL);
        let rim = scene.last().map_or(BONE.shade, |last| painter.theme.player(last.by));
        painter.outline(self.plaque, 2.0, rim);
        let (face, start) = (self.plaque.inset(MARGIN, MARGIN), scene.game.start().to_string());
        let mut show = |position: &G::Position, offset: f32| {
            let words = position.to_string();
            let widest = if text::width(&words) > text::width(&start) { &words } else { &start };
            painter.clipped(face, |painter| {
                painter.large_as(face.shifted(at(offset * face.w, 0.0)), widest, &words, BONE.base)
            });
        };
        match scene.moving() {
            Some((last, t)) => {
                show(last.before, -ease::smooth(t));
                show(last.after, 1.0 - ease::smooth(t));
            }
            None => show(scene.now(), 0.0),
        }
    }

    /// As many of the latest positions as fit, each in the colour of whoever moved from it.
    fn paint_trail<G: Rules<Position: Display>>(&self, scene: &Scene<G>, painter: &mut Painter) {
        let mut room = self.trail;
        for step in scene.played().rev() {
            let words = format!("{} → ", step.before);
            if text::width(&words) > room.letters() {
                break;
            }
            room = painter.write_right(room, &words, painter.theme.player(step.by));
        }
    }

    fn paint_keys<G: Rules<Position: Display>>(&self, scene: &Scene<G>, painter: &mut Painter) {
        let (theme, accent) = (painter.theme, painter.theme.player(scene.to_move()));
        let heading = match self.hidden {
            (0, 0) => String::new(),
            (0, after) => format!("{after} more →"),
            (before, 0) => format!("← {before} more"),
            (before, after) => format!("← {before} more, and {after} more →"),
        };
        painter.label(self.heading.centre(), &heading, Ink::bold(theme.gold));
        for (place, (key, mv)) in self.moves(scene).enumerate() {
            let chosen = (scene.preview() == Some(&mv)).then_some(accent);
            tile::key(painter, key, &self.page[place].1, self.widest(), chosen);
            let leaves = format!("→ {}", scene.game.after(scene.now(), &mv));
            if let Some(under) = self.keys.under(place).filter(|_| text::width(&leaves) <= key.letters()) {
                painter.label(under, &leaves, chosen.map_or(theme.dim.into(), Ink::bold));
            }
        }
    }
}

impl<G: Solvable<Position: Display>> Board<G> for PlainBoard {
    fn lay_out(scene: &Scene<G>) -> PlainBoard {
        let mut room = scene.area.inset(MARGIN, 0.0);
        room.cut_lines(1);
        let mut top = room.cut_top(whole_lines(room.h * POSITION_SHARE));
        let heading = room.cut_lines(1);
        let letters = text::width(&scene.game.start().to_string()) as f32;
        let plaque = top.centred((top.h * (1.0 + 0.6 * letters)).min(top.w).floor(), top.h);
        let trail = top.cut_left(plaque.x - top.x);
        let trail = trail.centred(trail.w, LINE).on_lines();

        let lanes = scene.game.lanes(scene.now());
        let focus = scene.focus().and_then(|focus| scene.game.pick_of(scene.now(), focus)).unwrap_or_default();
        let before = (count(&lanes[..focus.lane]) + u128::from(focus.step)) / PAGE as u128 * PAGE as u128;
        let labelled = |pick| (pick, scene.game.move_at(scene.now(), pick).to_string());
        let page: Vec<(Pick, String)> = picks_from(&lanes, before).take(PAGE).map(labelled).collect();
        let hidden = (before, count(&lanes) - before - page.len() as u128);

        let letters = page.iter().map(|(_, label)| text::width(label)).max().unwrap_or(1) as f32;
        let largest = at(TALLEST_KEY * (0.5 + 0.4 * letters), TALLEST_KEY);
        let keys = Tiles::fitting(room.inset(0.0, 1.0), page.len(), largest, 2.0 * letters + 4.0, LINE);
        PlainBoard { plaque, trail, heading, keys, page, hidden }
    }

    fn paint(&self, scene: &Scene<G>, painter: &mut Painter) {
        self.paint_trail(scene, painter);
        self.paint_position(scene, painter);
        painter.faded(scene.moving().map_or(1.0, |(_, t)| t), |painter| self.paint_keys(scene, painter));
    }

    /// Says of each move what it leaves.
    fn paint_reason(&self, scene: &Scene<G>, theory: &G::Theory, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let verdict = match theory.outcome(scene.now()) {
                Outcome::Loss => "safe to leave",
                Outcome::Draw => "a draw",
                Outcome::Win => "not safe to leave",
            };
            art::note(painter, self.plaque.point(0.5, 0.0) - at(0.0, LINE / 2.0), verdict);
            for (key, mv) in self.moves(scene) {
                let mark = match theory.outcome(&scene.game.after(scene.now(), &mv)) {
                    Outcome::Loss => "safe",
                    Outcome::Draw => "draw",
                    Outcome::Win => continue,
                };
                art::spotlight(painter, key);
                art::note(painter, key.point(0.5, 0.0) - at(0.0, LINE / 2.0), mark);
            }
        });
    }

    fn arrows(&self, _: &Scene<G>) -> Arrows {
        match self.hidden {
            (0, 0) => Arrows::Nearest,
            _ => Arrows::Lanes { more: Dir::Right, lane: "", amount: "choose" },
        }
    }

    fn spot(&self, scene: &Scene<G>, mv: &G::Move) -> Option<Area> {
        self.moves(scene).find(|(_, own)| own == mv).map(|(key, _)| key)
    }

    fn hit(&self, scene: &Scene<G>, pointer: Point) -> Option<G::Move> {
        let place = self.keys.place_at(pointer, self.page.len())?;
        Some(scene.game.move_at(scene.now(), self.page[place].0))
    }
}
