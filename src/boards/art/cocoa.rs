//! Chocolate: how large its squares are, and how they look.

use super::{lattice, skull};
use crate::draw::{Area, Brush, Ink, LINE, Nib, Output, Painter, Point, Ramp, Rgb, at};

pub const COCOA: Ramp = Ramp::hex([0x2a1209, 0x52271a, 0x7d4327, 0xc98a5a]);
const POISON: Ramp = Ramp::hex([0x10290c, 0x2a6e18, 0x4aa81f, 0xc8ff6a]);

const LARGEST_SIDE: f32 = 22.0;
/// The share of the table on each side that is kept for the wrapper.
const FLAPS: f32 = 0.14;
/// A bar with more squares than this is drawn by rows and columns, which takes far fewer marks.
const MOST_MOULDED: f32 = 240.0;

/// The whole bar's place, as it was at the start, and the size of one square.
#[derive(Clone, Copy)]
pub struct Mould {
    pub whole: Area,
    pub square: Point,
}

impl Mould {
    pub fn lay_out(area: Area, output: Output, rows: u64, cols: u64) -> Mould {
        let (rows, cols, stretch) = (rows as f32, cols as f32, output.stretch());
        let margin = if output.is_sketch() { LINE / 2.0 } else { (area.h * 0.06).max(LINE).floor() };
        let room = area.inset(2.0 * margin, margin);
        // Squares that are already small give up nothing for the wrapper.
        let across = room.w / cols / stretch;
        let across = (area.w * (1.0 - 2.0 * FLAPS) / cols / stretch).max(across.min(2.0 * LINE));
        let most = (room.h / rows).min(across).min(LARGEST_SIDE);
        let side = match () {
            _ if output.has_pixels() => most,
            // Odd sides split cells between squares, which a sketch cannot do.
            _ if most >= LINE && output.is_sketch() => (most / LINE).floor() * LINE,
            _ => most.floor().max(1.0),
        };
        let whole = Area::around(area.centre(), side * stretch * cols, side * rows);
        let whole = match () {
            _ if output.has_pixels() => whole,
            _ if output.is_sketch() => whole.shifted(at(0.0, -0.5)).on_lines(),
            _ => whole.shifted(at(0.0, 1.0)).on_lines(),
        };
        Mould { whole: whole.kept_in(area), square: at(side * stretch, side) }
    }

    pub fn slab(self, area: Area, poisoned: bool) -> Slab {
        Slab { area, mould: self, poisoned, material: COCOA }
    }

    /// The squares that an area is made of.
    pub fn squares(self, area: Area) -> impl Iterator<Item = Area> {
        let ((cols, rows), Point { x: w, y: h }) = (self.count(area), self.square);
        let square = move |col: usize, row: usize| Area::new(area.x + col as f32 * w, area.y + row as f32 * h, w, h);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| square(col, row)))
    }

    /// Columns and rows.
    fn count(self, area: Area) -> (usize, usize) {
        ((area.w / self.square.x).round() as usize, (area.h / self.square.y).round() as usize)
    }

    /// In a sketch, fills the squares of an area with one character.
    pub fn hatch(self, painter: &mut Painter, area: Area, symbol: &str, ink: impl Into<Ink> + Copy) {
        self.squares(area).for_each(|square| lattice::hatch(painter, square, symbol, ink));
    }
}

/// Some squares that are still joined.
pub struct Slab {
    pub area: Area,
    pub mould: Mould,
    /// Whether the bottom left square is the poisoned one.
    poisoned: bool,
    pub material: Ramp,
}

impl Slab {
    /// In the colour of the player who is about to eat it. A tint laid over brown would be grey.
    pub fn chosen_by(self, accent: Rgb) -> Slab {
        let material = Ramp { shine: accent.lighter(0.3), ..Ramp::of(accent.darker(0.25)) };
        Slab { material, ..self }
    }

    fn poison(&self) -> Option<Area> {
        let Point { x: w, y: h } = self.mould.square;
        (self.poisoned && !self.area.is_empty()).then(|| Area::new(self.area.x, self.area.bottom() - h, w, h))
    }

    pub fn paint(&self, painter: &mut Painter) {
        if !self.area.is_empty() {
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| self.area.point(x, y));
            self.paint_shadow(painter, &corners);
            self.paint_top(painter);
        }
    }

    /// What lies under a piece of this outline: its shadow, and its own thickness.
    pub fn paint_shadow(&self, painter: &mut Painter, outline: &[Point]) {
        if painter.has_pixels() {
            let thickness = (self.mould.square.y * 0.06).clamp(0.15, 0.6);
            for (fall, paint) in
                [(2.4, COCOA.deep.alpha(0.16)), (1.7, COCOA.deep.alpha(0.25)), (1.0, COCOA.deep.into())]
            {
                let fallen: Vec<Point> =
                    outline.iter().map(|&point| point + at(0.6, 1.0) * (fall * thickness)).collect();
                painter.polygon(&fallen, paint);
            }
        }
    }

    pub fn paint_top(&self, painter: &mut Painter) {
        if painter.is_sketch() {
            return self.sketch(painter);
        }
        self.paint_squares(painter, self.area, &self.material);
        if let Some(square) = self.poison() {
            self.paint_squares(painter, square, &POISON);
            skull::paint(painter, square, &POISON);
        }
    }

    fn paint_squares(&self, painter: &mut Painter, area: Area, ramp: &Ramp) {
        let (Mould { whole, square }, (cols, rows)) = (self.mould, self.mould.count(area));
        if painter.has_pixels() && whole.w * whole.h <= MOST_MOULDED * square.x * square.y {
            painter.fill(area, ramp.lit(0.2));
            return self.mould.squares(area).for_each(|square| moulded(painter, square, ramp));
        }
        if !painter.has_pixels() && square.y <= LINE {
            // Counted from the bottom, so that a square keeps its shade when the top is eaten.
            return painter
                .mosaic(area, (cols, rows), |col, row| ramp.lit([0.74, 0.42][(col + rows - row) % 2]).into());
        }
        let thin = if painter.has_pixels() { square * 0.13 } else { at(1.0, 1.0) };
        let slope = if painter.has_pixels() { thin } else { thin * (square.y / 6.0).floor().max(1.0) };
        painter.fill(area, ramp.base);
        let has_bevel = !painter.has_few_colours() && square.y >= 4.0 * thin.y;
        let slopes = [
            (has_bevel, at(0.0, 0.0), slope, 0.84),
            (has_bevel && square.y >= 8.0 * thin.y, square - thin - slope, slope, 0.45),
            (true, square - thin, thin, 0.08),
        ];
        for (_, offset, width, light) in slopes.into_iter().filter(|slope| slope.0) {
            let colour = ramp.lit(light);
            for col in 0..cols {
                painter.fill(Area { x: area.x + col as f32 * square.x + offset.x, w: width.x, ..area }, colour);
            }
            for row in 0..rows {
                painter.fill(Area { y: area.y + row as f32 * square.y + offset.y, h: width.y, ..area }, colour);
            }
        }
    }

    /// In a sketch, marks it as safe to leave. The poison keeps its own sign.
    pub fn sketch_stars(&self, painter: &mut Painter) {
        for square in self.mould.squares(self.area).filter(|&square| Some(square) != self.poison()) {
            // In the corner, since the middle may hold the name of a bite.
            let star = if square.w == LINE { "★ " } else { "★" };
            painter.write(lattice::inside(square).corner(), star, Ink::bold(painter.theme.hint));
        }
    }

    fn sketch(&self, painter: &mut Painter) {
        let ink = painter.theme.text;
        for square in self.mould.squares(self.area) {
            if lattice::is_ruled(square.h) {
                lattice::rule(painter, square, ink);
            } else {
                painter.write(square.corner(), if square.w < LINE { "#" } else { "[]" }, ink);
            }
        }
        if let Some(square) = self.poison() {
            painter.invert(lattice::inside(square));
            lattice::label(
                painter,
                square,
                ["x_x", if square.w < LINE { "X" } else { "XX" }],
                Ink::bold(painter.theme.warn),
            );
        }
    }
}

/// A low pyramid with its top cut off.
fn moulded(painter: &mut Painter, square: Area, ramp: &Ramp) {
    painter.on_axes(square.corner(), at(square.w / 100.0, 0.0), at(0.0, square.h / 100.0), |painter| {
        for (slope, light) in [
            ("M3 3 H97 L82 18 H18z", 0.88),
            ("M3 3 L18 18 V82 L3 97z", 0.75),
            ("M97 3 V97 L82 82 V18z", 0.33),
            ("M3 97 L18 82 H82 L97 97z", 0.17),
        ] {
            painter.figure(slope, ramp.lit(light));
        }
        // Straight down, since rows of one colour cost the terminal far less than a slanting blend.
        let gloss = [(0.0, 0.73), (0.3, 0.66), (1.0, 0.52)].map(|(place, light)| (place, ramp.lit(light)));
        painter.round_rect(Area::new(16.0, 16.0, 68.0, 68.0), 4.0, Brush::linear(at(0.0, 16.0), at(0.0, 84.0), gloss));
        painter.trace("M17 44 V21 q0 -4 4 -4 H56", 2.2, ramp.shine.lighter(0.35));
    });
}

/// One square on paper, with its raised middle or its skull.
pub fn print(painter: &mut Painter, square: Area, is_poisoned: bool) {
    const LEAST_MOULDED: f32 = 4.0;
    let is_moulded = square.h >= LEAST_MOULDED;
    painter.ink_rect(square, 0.0, if is_moulded { Nib::PLAIN } else { Nib::FINE }, Rgb::WHITE);
    if is_poisoned {
        skull::print(painter, square);
    } else if is_moulded {
        let top = square.inset(square.w * 0.17, square.h * 0.17);
        let rim = square.inset(Nib::PLAIN.0 / 2.0, Nib::PLAIN.0 / 2.0);
        painter.polygon(&[rim.point(1.0, 0.0), rim.point(1.0, 1.0), rim.point(0.0, 1.0)], Rgb::PALE);
        painter.ink_rect(top, top.w * 0.08, Nib::FINE, Rgb::WHITE);
    }
}
