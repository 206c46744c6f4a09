//! Where the pieces of one pile lie: each in its own place, or bundled in tens and hundreds, or as a plain gauge.

use super::pieces;
use super::pieces::Cell;
use super::token::{Bundle, Token};
use crate::boards::Piece;
use crate::draw::{Area, LINE, Painter, Point, Rgb, at};
use crate::english::Noun;

/// A bundled pile keeps 10 to 19 loose, so that small moves can always be seen and clicked.
const LOOSE: u64 = 19;
const MOST_HUNDREDS: u64 = 12;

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
        let area = Area { y: (room.y + (room.h - h) * down).floor(), ..room.centred(w, h) };
        Slots { area, count, cols, cell }
    }

    /// With the largest of these cells that holds them all, in rows of even length.
    fn fitting(room: Area, count: u64, cells: impl IntoIterator<Item = Cell>) -> Option<Slots> {
        cells.into_iter().find(|cell| cell.across(room.w) * cell.down(room.h) >= count).map(|cell| {
            let rows = count.div_ceil(cell.across(room.w).max(1));
            Slots::new(room, count, count.div_ceil(rows.max(1)), cell, 1.0)
        })
    }

    /// The same, in the middle of the room.
    pub fn centred(room: Area, count: u64, cells: impl IntoIterator<Item = Cell>) -> Option<Slots> {
        Slots::fitting(room, count, cells)
            .map(|slots| Slots { area: room.centred(slots.area.w, slots.area.h), ..slots })
    }

    pub fn piece_height(&self) -> f32 {
        self.cell.size.y
    }

    /// Piece 0 is the last to go.
    fn slot(&self, piece: u64) -> Area {
        let (row, from_right) = (piece / self.cols, piece % self.cols);
        let in_row = (self.count - row * self.cols).min(self.cols);
        let indent = ((self.cols - in_row) as f32 * self.cell.pitch.x / 2.0).floor();
        let x = self.area.x + indent + (in_row - 1 - from_right) as f32 * self.cell.pitch.x;
        let y = self.area.bottom() - (row + 1) as f32 * self.cell.pitch.y;
        let spare = self.cell.pitch - self.cell.size;
        Area::new(
            x + (spare.x / 2.0).floor(),
            y + (spare.y / 2.0).ceil().min(spare.y),
            self.cell.size.x,
            self.cell.size.y,
        )
    }

    pub fn tokens(&self, count: u64, bundle: Bundle, worth: u64) -> impl Iterator<Item = Token> {
        (0..count.min(self.count)).rev().map(move |seed| Token { area: self.slot(seed), bundle, worth, seed })
    }
}

pub enum Heap {
    Loose(Slots),
    Bundled { ones: Slots, tens: Slots, hundreds: Slots, hoard: Area },
    Gauge { bar: Area, full: u64 },
}

/// Loose ones, tens and hundreds.
fn bundles(count: u64) -> [u64; 3] {
    let ones = if count <= LOOSE { count } else { 10 + count % 10 };
    [ones, (count - ones) / 10 % 10, (count - ones) / 100]
}

impl Heap {
    /// None if there is too little room even for bundles.
    pub fn bundled(mut room: Area, start: u64, piece: Piece) -> Option<Heap> {
        let [_, tens, hundreds] = bundles(start);
        let (tens, hundreds) = (if hundreds > 0 { 9 } else { tens }, hundreds.min(MOST_HUNDREDS));
        let (whole, wide) = (room, room.w > room.h * 1.3);
        let mut zone = |share: f32| {
            let zone = if wide {
                room.cut_left((whole.w * share).floor())
            } else {
                room.cut_lines((whole.h * share / LINE) as usize)
            };
            Area::new(zone.x + 1.0, zone.y, zone.w - 2.0, zone.h - if wide { LINE } else { 0.0 })
        };
        let (large, middle, small) = (zone(if hundreds > 0 { 0.3 } else { 0.0 }), zone(0.27), zone(1.0));
        let cells = |bundle| pieces::bundle_cells(piece, bundle);
        Some(Heap::Bundled {
            ones: Slots::fitting(small, LOOSE, pieces::cells(piece, true))?,
            tens: Slots::fitting(middle, tens, cells(Bundle::Ten))?,
            hundreds: Slots::fitting(large, hundreds, cells(Bundle::Hundred))?,
            hoard: Area {
                y: large.bottom() - large.w.min(large.h),
                ..large.centred(large.w.min(large.h), large.w.min(large.h))
            },
        })
    }

    pub fn is_gauge(&self) -> bool {
        matches!(self, Heap::Gauge { .. })
    }

    /// In the order in which they are taken.
    pub fn tokens(&self, count: u64) -> Vec<Token> {
        match self {
            Heap::Loose(slots) => slots.tokens(count, Bundle::One, 1).collect(),
            Heap::Gauge { .. } => Vec::new(),
            Heap::Bundled { ones, tens, hundreds, hoard } => {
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

    pub fn paint_gauge(&self, painter: &mut Painter, count: u64, chosen: u64, piece: Piece, accent: Rgb) {
        let (Some(left), Some(going)) = (self.gauge_part(count, count), self.gauge_part(count, chosen)) else { return };
        let ramp = pieces::material(piece);
        painter.shade(left, |point| {
            ramp.lit(0.9 - 0.5 * (point.y - left.y) / left.h - 0.2 * (point.x as u32 % 2) as f32).into()
        });
        painter.fill(going, accent);
    }

    /// Says under each kind of bundle what it is worth.
    pub fn paint_captions(&self, painter: &mut Painter, count: u64, piece: Piece) {
        let Heap::Bundled { ones, tens, hundreds, hoard } = self else { return };
        if ones.area.bottom() != tens.area.bottom() {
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
            painter.label(at(slots.area.centre().x, slots.area.bottom() + LINE / 2.0), caption, painter.theme.dim);
        }
    }
}
