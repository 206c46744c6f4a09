//! Where the pieces of one pile lie: each in its own place, or bundled in tens and hundreds, or as a plain gauge.

use super::sizes::{Cell, Kit};
use super::token::{Bundle, Token};
use crate::boards::Piece;
use crate::boards::art::coin::ink_of;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Point, Ramp, Rgb, at};
use crate::english::{Noun, grouped};

/// A bundled pile keeps 10 to 19 loose, so that small moves can always be seen and clicked.
const LOOSE: u64 = 19;
const MOST_HUNDREDS: u64 = 12;
/// A bundled pile with less height than this needs all of it for its pieces.
const LEAST_WITH_TOTAL: f32 = 30.0;

/// Places in rows. The top row may be short, and empties first, from the left.
#[derive(Clone, Copy, Debug)]
pub struct Slots {
    /// The block that they fill.
    pub area: Area,
    count: u64,
    cols: u64,
    cell: Cell,
}

impl Slots {
    /// Centred across `room`; `down` is 0.5 to centre it and 1 to stand it on the bottom.
    pub fn new(room: Area, count: u64, cols: u64, cell: Cell, down: f32) -> Slots {
        let cols = cols.clamp(1, count.max(1));
        let (w, h) = (cols as f32 * cell.pitch.x, count.div_ceil(cols) as f32 * cell.pitch.y);
        let mut area = Area::new(room.centre().x - w / 2.0, room.y + (room.h - h) * down, w, h);
        if cell.snaps {
            // The gap after the last piece does not count, and that above the first may stick out.
            let gap = cell.pitch - cell.size;
            area = area
                .shifted(at((gap.x % 2.0) / 2.0, if down < 1.0 { (LINE - gap.y).max(0.0) / 2.0 } else { 0.0 }))
                .on_lines();
        }
        Slots { area, count, cols, cell }
    }

    /// With the largest of these cells that holds them all, in rows of even length.
    pub fn fitting(room: Area, count: u64, cells: &[Cell], down: f32) -> Option<Slots> {
        cells.iter().find(|cell| cell.across(room.w) * cell.down(room.h) >= count).map(|&cell| {
            let rows = count.div_ceil(cell.across(room.w).max(1));
            Slots::new(room, count, count.div_ceil(rows.max(1)), cell, down)
        })
    }

    /// Greater for larger pieces, and for fewer rows of them.
    pub fn clarity(&self) -> f32 {
        self.cell.size.y - 0.5 * self.count.div_ceil(self.cols) as f32 * (self.cell.size.y / self.cell.size.x)
    }

    /// For fewer pieces of the same size.
    pub fn for_fewer(self, room: Area, count: u64) -> Slots {
        Slots::new(room, count, self.cols, self.cell, 0.5)
    }

    /// Piece 0 is the last to go.
    fn slot(&self, piece: u64) -> Area {
        let (row, from_right) = (piece / self.cols, piece % self.cols);
        let in_row = (self.count - row * self.cols).min(self.cols);
        let Cell { size, pitch, snaps } = self.cell;
        let (indent, spare) = ((self.cols - in_row) as f32 * pitch.x / 2.0, (pitch - size) * 0.5);
        let inset = if snaps { at(indent.floor() + spare.x.floor(), 2.0 * spare.y) } else { spare + at(indent, 0.0) };
        let x = self.area.x + (in_row - 1 - from_right) as f32 * pitch.x;
        Area::new(x + inset.x, self.area.bottom() - (row + 1) as f32 * pitch.y + inset.y, size.x, size.y)
    }

    pub fn tokens(&self, count: u64, bundle: Bundle, worth: u64) -> impl Iterator<Item = Token> {
        (0..count.min(self.count)).rev().map(move |seed| Token { area: self.slot(seed), bundle, worth, seed })
    }
}

pub enum Heap {
    Loose(Slots),
    /// `total` is room for the count in large figures, and may be empty.
    Bundled {
        ones: Slots,
        tens: Slots,
        hundreds: Slots,
        hoard: Area,
        total: Area,
    },
    Gauge {
        bar: Area,
        full: u64,
    },
}

/// Loose ones, tens and hundreds.
fn bundles(count: u64) -> [u64; 3] {
    let ones = if count <= LOOSE { count } else { 10 + count % 10 };
    [ones, (count - ones) / 10 % 10, (count - ones) / 100]
}

impl Heap {
    /// None if there is too little room even for bundles.
    pub fn bundled(mut room: Area, start: u64, kit: Kit) -> Option<Heap> {
        let [_, tens, hundreds] = bundles(start);
        let (tens, hundreds) = (if hundreds > 0 { 9 } else { tens }, hundreds.min(MOST_HUNDREDS));
        let wide = room.w > room.h * 1.3;
        let has_total = room.h >= LEAST_WITH_TOTAL && !kit.output.is_sketch() && (wide || kit.output.has_pixels());
        let mut total = room.cut_lines(if has_total { room.lines() / 6 + 2 } else { 0 });
        let whole = room;
        let mut zone = |share: f32| {
            if wide {
                let zone = room.cut_left((whole.w * share).floor());
                Area { h: zone.h - LINE, ..zone }.inset(if kit.output.has_pixels() { 0.7 } else { 0.0 }, 0.0)
            } else {
                room.cut_lines((whole.h * share / LINE).round() as usize).inset(0.5, 0.0)
            }
        };
        let shares = if wide || has_total { [0.33, 0.26] } else { [0.28, 0.24] };
        let (large, middle, small) = (zone(if hundreds > 0 { shares[0] } else { 0.0 }), zone(shares[1]), zone(1.0));
        let side = large.w.min(large.h);
        let hoard = Area { y: large.bottom() - side, ..large.centred(side, side) };
        let ones = Slots::fitting(small, LOOSE, &kit.cells(true), 1.0)?;
        let tens = Slots::fitting(middle, tens, &kit.bundle_cells(Bundle::Ten), 1.0)?;
        let hundreds = Slots::fitting(large, hundreds, &kit.bundle_cells(Bundle::Hundred), 1.0)?;
        if !total.is_empty() {
            let hoard = Some(hoard).filter(|_| bundles(start)[2] > MOST_HUNDREDS);
            let tops = [ones.area, tens.area, hundreds.area].into_iter().chain(hoard).map(|area| area.y);
            total.h = (tops.fold(whole.bottom(), f32::min) - total.y).max(total.h);
        }
        Some(Heap::Bundled { ones, tens, hundreds, hoard, total })
    }

    pub fn is_gauge(&self) -> bool {
        matches!(self, Heap::Gauge { .. })
    }

    /// In the order in which they are taken.
    pub fn tokens(&self, count: u64) -> Vec<Token> {
        match self {
            Heap::Loose(slots) => slots.tokens(count, Bundle::One, 1).collect(),
            Heap::Gauge { .. } => Vec::new(),
            Heap::Bundled { ones, tens, hundreds, hoard, .. } => {
                let counts = bundles(count);
                let mut tokens: Vec<Token> = ones.tokens(counts[0], Bundle::One, 1).collect();
                tokens.extend(tens.tokens(counts[1], Bundle::Ten, 10));
                match counts[2] {
                    few @ ..=MOST_HUNDREDS => tokens.extend(hundreds.tokens(few, Bundle::Hundred, 100)),
                    many => tokens.push(Token { area: *hoard, bundle: Bundle::Hoard, worth: many * 100, seed: 0 }),
                }
                tokens
            }
        }
    }

    /// How many go if the piece at the pointer is the last one taken.
    pub fn amount_at(&self, count: u64, pointer: Point) -> Option<u64> {
        if let Heap::Gauge { bar, full } = self {
            let gone = (f64::from((pointer.x - bar.x) / bar.w).clamp(0.0, 1.0) * *full as f64).ceil() as u64;
            return (count > 0).then(|| gone.saturating_sub(full - count).clamp(1, count));
        }
        let tokens = self.tokens(count);
        let distances = tokens.iter().map(|token| token.area.distance_to(pointer)).enumerate();
        let (nearest, distance) = distances.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (distance <= 4.0).then(|| tokens[..=nearest].iter().map(|token| token.worth).sum())
    }

    /// The part of a gauge that stands for the first `amount` of `count`. A gauge empties from the left, as rows do.
    pub fn gauge_part(&self, count: u64, amount: u64) -> Option<Area> {
        let Heap::Gauge { bar, full } = self else { return None };
        let width = |count: u64| (f64::from(bar.w) * count as f64 / (*full).max(1) as f64).ceil() as f32;
        Some(Area::new(bar.right() - width(count), bar.y, width(amount), bar.h))
    }

    pub fn paint_gauge(&self, painter: &mut Painter, count: u64, chosen: u64, ramp: &Ramp, accent: Rgb) {
        let (Some(left), Some(going)) = (self.gauge_part(count, count), self.gauge_part(count, chosen)) else { return };
        if painter.is_sketch() {
            let start = left.point(0.0, 0.5);
            painter.write(start, &"#".repeat(left.letters()), ink_of(painter, ramp));
            painter.write(start, &"*".repeat(going.letters()), Ink::bold(accent));
        } else if painter.has_pixels() {
            painter.round_rect(left, 0.5, Brush::down(left, ramp.lit(0.85), ramp.lit(0.35)));
            painter.round_rect(going, 0.5, accent);
        } else {
            painter.fill(left, ramp.lit(0.55));
            painter.fill(going, accent);
        }
    }

    /// Gives a bundled pile's count in large figures, and says under each kind of bundle what it is worth.
    pub fn paint_captions(&self, painter: &mut Painter, count: u64, piece: Piece) {
        let Heap::Bundled { ones, tens, hundreds, hoard, total } = self else { return };
        let (figures, room) =
            (grouped(count), total.inset(1.0, (total.h * 0.3 - if painter.has_pixels() { 1.0 } else { 1.5 }).max(0.0)));
        if let Some(font) = painter.font(&figures, room.w, room.h) {
            font.draw(painter, room.centre(), &figures, painter.theme.text);
        }
        if (ones.area.bottom() - tens.area.bottom()).abs() > 1.0 {
            return;
        }
        let [loose, in_tens, in_hundreds] = bundles(count);
        let nouns = match piece {
            Piece::Penny | Piece::Counter => [Noun("stack", "stacks"), Noun("roll", "rolls")],
            Piece::Matchstick => [Noun("bundle", "bundles"), Noun("box", "boxes")],
            _ => [Noun("basket", "baskets"), Noun("crate", "crates")],
        };
        let roomy = tens.area.centre().x - hoard.centre().x >= 17.0;
        let caption = |noun: Noun, number: u64, worth: u64| match number {
            0 => String::new(),
            many if many > MOST_HUNDREDS => "the rest".to_string(),
            _ if roomy => format!("{} of {worth}", noun.count(number)),
            _ => format!("{number} × {worth}"),
        };
        let captions = [
            (ones, format!("{loose} loose")),
            (tens, caption(nouns[0], in_tens, 10)),
            (hundreds, caption(nouns[1], in_hundreds, 100)),
        ];
        for (slots, caption) in captions.iter().filter(|(_, caption)| !caption.is_empty() && count > 0) {
            painter.label(at(slots.area.centre().x, slots.area.bottom() + LINE / 2.0), caption, painter.theme.text);
        }
    }
}
