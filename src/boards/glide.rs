//! A chessman that glides across a grid, with its trail behind it.

use super::art::chessmen::{Chessman, GOLD, IVORY};
use super::art::lattice;
use super::grid::{Grid, GridSquare};
use crate::draw::{Area, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease};
use crate::engine::Player;

const HOME: GridSquare = (0, 0);
/// In cells a piece has no outline, so it stands on a dark square.
const PLINTH: Rgb = Rgb::hex(0x1d2142);
const SAFE_PLINTH: Rgb = Rgb::hex(0x1c6b1c);

/// One piece on a grid, heading for the bottom left corner.
pub struct Glide<'a> {
    pub grid: &'a Grid,
    pub piece: &'a Chessman,
    pub now: GridSquare,
    pub to_move: Player,
    /// Each move so far: from, to, and by whom.
    pub path: Vec<(GridSquare, GridSquare, Player)>,
    /// How far along the last move is.
    pub t: f32,
    pub preview: Option<GridSquare>,
    /// How strongly the safe squares show, from 0 to 1.
    pub stars: f32,
    pub is_safe: &'a dyn Fn(GridSquare) -> bool,
    pub can_reach: &'a dyn Fn(GridSquare) -> bool,
    pub name: &'a dyn Fn(GridSquare) -> String,
}

impl Glide<'_> {
    pub fn paint(&self, painter: &mut Painter) {
        let (grid, accent) = (self.grid, painter.theme.player(self.to_move));
        let next = self.preview.map(|target| ((self.name)(target), accent));
        grid.paint_card(painter, &(self.name)(self.now), next, |painter, area| match painter.is_sketch() {
            true if area.lines() < self.piece.sketch.len() => {}
            true => painter.sketch(area.centre(), self.piece.sketch, painter.theme.text),
            false => self.piece.stand(painter, area, &IVORY, &GOLD),
        });
        painter.clipped(grid.area, |painter| {
            if painter.is_sketch() {
                self.sketch_trail(painter)
            } else {
                self.paint_trail(painter)
            }
            self.paint_squares(painter, accent);
            if let Some(target) = self.preview {
                self.paint_ghost(painter, target, accent);
            }
            self.paint_piece(painter);
            let stood_on = self.preview.into_iter().chain([self.now]);
            stood_on.filter(|&place| self.is_starred(place)).for_each(|place| grid.badge(painter, place));
        });
    }

    fn is_starred(&self, place: GridSquare) -> bool {
        self.stars > 0.0 && (self.is_safe)(place)
    }

    fn piece_area(&self) -> Area {
        let here = self.grid.square(self.now);
        let moving = self.path.last().filter(|_| self.t < 1.0);
        moving.map_or(here, |&(from, ..)| self.grid.square(from).towards(here, ease::smooth(self.t)))
    }

    fn paint_trail(&self, painter: &mut Painter) {
        let side = self.grid.square(self.now).h;
        for (turn, &(from, to, by)) in self.path.iter().enumerate() {
            let (colour, from, is_last) =
                (painter.theme.player(by), self.grid.square(from), turn + 1 == self.path.len());
            let (start, end) = (from.centre(), if is_last { self.piece_area() } else { self.grid.square(to) }.centre());
            if painter.has_pixels() {
                let width = side * if is_last { 0.13 } else { 0.08 };
                if is_last {
                    painter.fill(from, colour.alpha(0.45));
                }
                for (swell, paint) in [(0.09, Ramp::of(colour).deep.alpha(0.7)), (0.0, colour.into())] {
                    painter.line(start, end, width + 2.0 * swell, paint);
                    painter.disc(start, side * 0.15 + swell, paint);
                }
            } else {
                let size = if is_last { side } else { (side - 2.0).clamp(1.0, 4.0) };
                painter.line(start, end, 1.0, colour);
                painter.fill(Area::around(start, size, size), colour);
            }
        }
    }

    /// Each square that was moved from has its player's number, and the last move is ruled in.
    fn sketch_trail(&self, painter: &mut Painter) {
        if let Some(&(from, to, by)) = self.path.last() {
            let stroke =
                if from.1 == to.1 { ["───", "──"] } else { [if from.0 == to.0 { "│" } else { "/" }; 2] };
            for place in self.grid.places().filter(|&place| is_between(from, place, to)) {
                lattice::mark(painter, self.grid.square(place), stroke, painter.theme.player(by));
            }
        }
        for &(from, _, by) in &self.path {
            let number = (by.index() + 1).to_string();
            lattice::mark(painter, self.grid.square(from), [&number; 2], Ink::bold(painter.theme.player(by)));
        }
    }

    /// The goal, the stars, and a dot wherever else the piece could go.
    fn paint_squares(&self, painter: &mut Painter, accent: Rgb) {
        for place in self.grid.places() {
            let is_free = place != self.now && Some(place) != self.preview;
            if place == HOME {
                self.grid.paint_goal(painter, HOME);
            } else if self.is_starred(place) {
                self.grid.light(painter, place, self.stars);
                if is_free {
                    self.grid.star(painter, place, self.stars);
                }
            } else if is_free && self.preview.is_some() && (self.can_reach)(place) {
                self.grid.dot(painter, place, accent);
            }
        }
    }

    fn paint_ghost(&self, painter: &mut Painter, target: GridSquare, accent: Rgb) {
        let (square, ramp) = (self.grid.square(target), Ramp::of(painter.theme.wash(accent)));
        if painter.is_sketch() {
            let letter = self.piece.letter.to_ascii_lowercase();
            return lattice::mark(painter, square, [&format!("({letter})"), &format!("{letter}<")], Ink::bold(accent));
        }
        painter.erase_text(whole_lines(square));
        let is_lit = self.is_starred(target);
        if painter.has_pixels() {
            if !is_lit {
                painter.fill(square, ramp.deep.alpha(0.55));
            }
            self.paint_arrow(painter, target, &ramp);
            painter.frame(square, 0.0, square.h * 0.06, ramp.base);
            painter.faded(0.85, |painter| self.piece.stand(painter, within(square), &ramp, &ramp));
        } else {
            let shades = Ramp { shade: ramp.deep, base: ramp.deep, shine: ramp.deep, ..ramp };
            painter.fill(square, ramp.base);
            if is_lit {
                self.grid.star(painter, target, 1.0);
            } else {
                self.piece.stand(painter, square, &shades, &shades);
            }
        }
    }

    /// From the piece's square to its ghost's, if there is room between them. It passes under no star.
    fn paint_arrow(&self, painter: &mut Painter, target: GridSquare, ramp: &Ramp) {
        let toward = |now: u64, then: u64| if then < now { 1.0 } else { 0.0 };
        let square = self.grid.square(target);
        let step = at(-toward(self.now.0, target.0) * square.w, toward(self.now.1, target.1) * square.h);
        for place in self.grid.places().filter(|&place| is_between(self.now, place, target) && !self.is_starred(place))
        {
            let centre = self.grid.square(place).centre();
            let is_head = (centre + step - square.centre()).length() < 0.5;
            let along: Point = step * (square.h / step.length());
            let (tip, across) = (centre + step * 0.42, at(-along.y, along.x) * 0.2);
            for (width, colour) in [(square.h * 0.11 + 0.18, ramp.deep), (square.h * 0.11, ramp.base)] {
                let tail = centre - step * if colour == ramp.deep { 0.4 } else { 0.5 };
                painter.line(tail, if is_head { tip } else { centre + step * 0.5 }, width, colour);
                if is_head {
                    painter.lines(&[tip - along * 0.24 + across, tip, tip - along * 0.24 - across], width, colour);
                }
            }
        }
    }

    fn paint_piece(&self, painter: &mut Painter) {
        let mut area = self.piece_area();
        if painter.has_pixels() {
            return self.piece.stand(painter, within(area), &IVORY, &GOLD);
        }
        // It moves by whole cells where its square is made of them, and so keeps its shape.
        let pitch = if area.h % LINE == 0.0 { LINE } else { 1.0 };
        (area.x, area.y) = (area.x.round(), (area.y / pitch).round() * pitch);
        if painter.is_sketch() {
            let (letter, inside) = (self.piece.letter, lattice::inside(area));
            painter.erase_text(inside);
            painter.fill(inside, IVORY.base);
            painter.invert(inside);
            let ink = Ink::bold(if painter.is_mono() { painter.theme.text } else { PLINTH });
            return lattice::mark(painter, area, [&format!("[{letter}]"), &letter.to_string()], ink);
        }
        painter.erase_text(whole_lines(area));
        painter.fill(area, if self.is_starred(self.now) { SAFE_PLINTH } else { PLINTH });
        self.piece.stand(painter, area, &IVORY, &GOLD);
    }
}

/// A square less a hair, so that a piece's edge and shadow stay in it.
fn within(square: Area) -> Area {
    square.inset(square.w * 0.02, square.h * 0.02)
}

/// The lines of words that belong to a square alone.
fn whole_lines(square: Area) -> Area {
    let top = (square.y / LINE).ceil() * LINE;
    Area::new(square.x, top, square.w, (square.bottom() / LINE).floor() * LINE - top)
}

/// Whether a move left, down or both passes over a square.
fn is_between(from: GridSquare, place: GridSquare, to: GridSquare) -> bool {
    let is_inside = (to.0..=from.0).contains(&place.0) && (to.1..=from.1).contains(&place.1);
    let is_on_line = || from.0 == to.0 || from.1 == to.1 || from.0 - place.0 == from.1 - place.1;
    is_inside && place != from && place != to && is_on_line()
}
