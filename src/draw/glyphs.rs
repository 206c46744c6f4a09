//! The shapes of large letters: a real typeface for real pixels, and dots for cells.

use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};
use tiny_skia_path::{PathBuilder, Rect};

use super::FontWeight;
use super::figure::Figure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Digits and a few signs, 3 dots by 5.
    Small,
    /// Digits and a few signs, 5 by 7.
    Slim,
    /// Latin-1, about 7 by 7.
    Bold,
    /// Latin, Greek and Cyrillic, as outlines.
    Smooth,
}

const SIGNS: &str = "0123456789,+-=?× ";

/// One octal digit a row, from the top.
const SMALL: [u16; 17] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717, 0o00024, 0o02720,
    0o00700, 0o07070, 0o71302, 0o05250, 0,
];

const SLIM: [[u8; 7]; 17] = [
    [14, 17, 17, 17, 17, 17, 14],
    [4, 12, 4, 4, 4, 4, 14],
    [14, 17, 1, 2, 4, 8, 31],
    [14, 17, 1, 6, 1, 17, 14],
    [2, 6, 10, 18, 31, 2, 2],
    [31, 16, 30, 1, 1, 17, 14],
    [6, 8, 16, 30, 17, 17, 14],
    [31, 1, 2, 4, 8, 8, 8],
    [14, 17, 17, 14, 17, 17, 14],
    [14, 17, 17, 15, 1, 2, 12],
    [0, 0, 0, 0, 0, 8, 24],
    [0, 4, 4, 31, 4, 4, 0],
    [0, 0, 0, 31, 0, 0, 0],
    [0, 0, 31, 0, 31, 0, 0],
    [14, 17, 1, 2, 4, 0, 4],
    [0, 17, 10, 4, 10, 17, 0],
    [0; 7],
];

fn typeface() -> &'static ttf_parser::Face<'static> {
    FontWeight::Bold.face()
}

/// The height of its capitals, in its own units.
const CAPITALS: f32 = 1462.0;

/// Rows of bits from the top, with the leftmost dot in bit 0.
struct Dots {
    rows: [u8; 8],
    width: u8,
}

/// A face's own coordinates have their origin at the top left of a capital.
impl Face {
    /// Of a capital.
    pub fn height(self) -> f32 {
        match self {
            Face::Small => 5.0,
            Face::Slim | Face::Bold => 7.0,
            Face::Smooth => CAPITALS,
        }
    }

    /// The room after a letter, which is part of its advance.
    pub fn gap(self) -> f32 {
        f32::from(self != Face::Smooth)
    }

    /// From the start of a letter to the start of the next. None if the face lacks it.
    pub fn advance(self, c: char) -> Option<f32> {
        match self {
            Face::Smooth => typeface().glyph_hor_advance(typeface().glyph_index(c)?).map(f32::from),
            _ => Some(f32::from(self.dots(c)?.width) + self.gap()),
        }
    }

    pub fn figure(self, c: char) -> Option<Figure> {
        Figure::named((self, c), |path| match (self.dots(c), self) {
            (Some(dots), _) => {
                let places = (0..8u8).flat_map(|y| (0..8u8).map(move |x| (x, y)));
                let lit = places.filter(|&(x, y)| dots.rows[usize::from(y)] >> x & 1 == 1);
                lit.filter_map(|(x, y)| Rect::from_xywh(x.into(), y.into(), 1.0, 1.0))
                    .for_each(|dot| path.push_rect(dot));
            }
            (None, Face::Smooth) => {
                _ = typeface().glyph_index(c).map(|glyph| typeface().outline_glyph(glyph, &mut Pen(path)))
            }
            (None, _) => {}
        })
    }

    fn dots(self, c: char) -> Option<Dots> {
        let sign = SIGNS.chars().position(|sign| sign == c);
        let mut rows: [u8; 8] = match (self, c as usize) {
            (Face::Small, _) => {
                let bits = SMALL[sign?];
                std::array::from_fn(|row| if row < 5 { ((bits >> (12 - 3 * row) & 7) as u8).reverse_bits() } else { 0 })
            }
            (Face::Slim, _) => {
                let bits = SLIM[sign?];
                std::array::from_fn(|row| bits.get(row).map_or(0, |bits| bits.reverse_bits()))
            }
            // The font's own zero is slashed, which children misread.
            (Face::Bold, _) if c == '0' => [0x1e, 0x33, 0x33, 0x33, 0x33, 0x33, 0x1e, 0],
            (Face::Bold, code @ 0x20..0x7f) => BASIC_LEGACY[code],
            (Face::Bold, code @ 0xa1..=0xff) => LATIN_LEGACY[code - 0xa0],
            (Face::Bold | Face::Smooth, _) => return None,
        };
        let used = rows.iter().fold(0, |used, row| used | row);
        if used == 0 {
            return Some(Dots { rows, width: 2 });
        }
        rows = rows.map(|row| row >> used.trailing_zeros());
        Some(Dots { rows, width: (8 - used.leading_zeros() - used.trailing_zeros()) as u8 })
    }
}

/// Copies a typeface's outline, in which y runs up from the baseline.
struct Pen<'a>(&'a mut PathBuilder);

impl ttf_parser::OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, CAPITALS - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, CAPITALS - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, CAPITALS - y1, x, CAPITALS - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, CAPITALS - y1, x2, CAPITALS - y2, x, CAPITALS - y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
