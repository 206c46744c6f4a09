//! A row of square places, which goes on in further lines if it is long.

use super::usage::PaperUse;
use crate::draw::{Area, Lettering, Nib, Painter, Point, at};

/// At the end of a line, for the arrow that says the row goes on.
const TURN: f32 = 4.0;
/// Between lines, of a place's side.
const LEADING: f32 = 0.2;
/// For the thickness of an outline.
const MARGIN: f32 = 0.4;
/// In a small picture: the largest places, and the smallest before it asks for more width.
const LARGEST_PICTURED: f32 = 9.0;
const LEAST_PICTURED: f32 = 4.0;
const LABEL: Lettering = Lettering::regular(10.0);
const SMALLEST_LABEL: Lettering = Lettering::regular(6.5);

#[derive(Clone, Copy)]
pub struct TileRow {
    pub count: usize,
    /// The side that a place would like.
    pub side: f32,
    /// The room under each, in sides.
    pub under: f32,
}

/// How a row is broken into lines.
#[derive(Clone, Copy)]
struct Folding {
    across: usize,
    lines: f32,
    side: f32,
}

impl TileRow {
    /// With room for a label under each place. `side` is for playing on.
    pub fn labelled(count: usize, usage: PaperUse, side: f32) -> TileRow {
        match usage {
            PaperUse::Decide => TileRow { count, side: LARGEST_PICTURED, under: 0.6 },
            PaperUse::Play => TileRow { count, side, under: LABEL.line_height() / side },
        }
    }

    fn sides_high(self, lines: f32) -> f32 {
        lines * (1.0 + self.under + LEADING) - LEADING
    }

    /// The fewest lines that leave the places large enough, or else the largest places.
    fn folding(self, room: Point) -> Folding {
        let folded = |lines: usize| {
            let across = self.count.div_ceil(lines).max(1);
            let lines = self.count.div_ceil(across).max(1) as f32;
            let width = room.x - 2.0 * MARGIN - if lines > 1.0 { TURN } else { 0.0 };
            let side = (width / across as f32).min((room.y - 2.0 * MARGIN) / self.sides_high(lines));
            Folding { across, lines, side: side.clamp(0.0, self.side) }
        };
        let is_small = self.side <= LARGEST_PICTURED;
        let enough = if is_small { LEAST_PICTURED } else { self.side * 0.94 };
        let mut all = (1..=self.count.max(1)).map(folded);
        let best = all.clone().rev().max_by(|a, b| a.side.total_cmp(&b.side));
        all.find(|folding| folding.side >= enough).or(best).unwrap_or(folded(1))
    }

    fn size_of(self, Folding { across, lines, side }: Folding) -> Point {
        let turn = if lines > 1.0 { TURN } else { 0.0 };
        at(across as f32 * side + turn, self.sides_high(lines) * side) + at(MARGIN, MARGIN) * 2.0
    }

    /// The side of a place in the most room that it may have, and the size of the whole.
    pub fn wish(self, usage: PaperUse) -> (f32, Point) {
        let (usual, most) = (usage.usual_room(), usage.most_room());
        let rooms = [usual, at(usual.x * 2.0, usual.y)].into_iter().filter(|_| usage == PaperUse::Decide);
        let mut foldings = rooms.map(|room| self.folding(room));
        let folding = foldings.find(|folding| folding.side >= LEAST_PICTURED).unwrap_or(self.folding(most));
        (folding.side, self.size_of(folding))
    }

    /// Draws the arrows from line to line, and returns the places.
    pub fn lay_out(self, painter: &mut Painter, area: Area) -> Vec<Area> {
        let folding @ Folding { across, side, .. } = self.folding(at(area.w, area.h));
        let corner = area.centre() - self.size_of(folding) * 0.5 + at(MARGIN, MARGIN);
        let place = |nth: usize| {
            let down = (nth / across) as f32 * (1.0 + self.under + LEADING);
            Area::new((nth % across) as f32 * side, down * side, side, side).shifted(corner)
        };
        for last in (across..self.count).step_by(across).map(|first| place(first - 1)) {
            let (out, drop) = (last.point(1.0, 0.3) + at(TURN * 0.2, 0.0), at(0.0, side * 0.45));
            let far = out + at(TURN * 0.75, 0.0);
            painter.ink_lines(&[out + at(TURN * 0.2, 0.0), far, far + drop], Nib::FINE);
            painter.ink_arrow(far + drop, out + drop, Nib::FINE);
        }
        (0..self.count).map(place).collect()
    }

    /// Under a place.
    pub fn label(self, painter: &mut Painter, place: Area, words: &str) {
        let under = Area::new(place.x, place.bottom(), place.w, place.h * self.under);
        let em = (place.h * 0.42).clamp(SMALLEST_LABEL.em, LABEL.em);
        painter.inscribe_in(under.inset(0.0, under.h * 0.14), words, Lettering { em, ..LABEL });
    }

    /// From 1, and only every fifth where the numbers would run together.
    pub fn number(self, painter: &mut Painter, places: &[Area]) {
        let widest = SMALLEST_LABEL.width(&self.count.to_string());
        for (&place, number) in places.iter().zip(1..) {
            if widest * 1.2 <= place.w || number % 5 == 0 {
                self.label(painter, place, &number.to_string());
            }
        }
    }
}
