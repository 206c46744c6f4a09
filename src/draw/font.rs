//! Letters and numbers made of pixels, for what must be read from across the room.

use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};

use super::{Area, Ink, Paint, Painter, Point, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Face {
    /// Digits and a few signs, 3 by 5.
    Small,
    /// Digits and a few signs, 5 by 7.
    Slim,
    /// Latin-1, about 7 by 7.
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    face: Face,
    scale: u8,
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

/// Rows of bits from the top, with the leftmost pixel in bit 0.
struct Shape {
    rows: [u8; 8],
    width: u8,
}

impl Face {
    fn shape(self, c: char) -> Option<Shape> {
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
            (Face::Bold, _) => return None,
        };
        let used = rows.iter().fold(0, |used, row| used | row);
        if used == 0 {
            return Some(Shape { rows, width: 2 });
        }
        rows = rows.map(|row| row >> used.trailing_zeros());
        Some(Shape { rows, width: (8 - used.leading_zeros() - used.trailing_zeros()) as u8 })
    }
}

impl Font {
    const fn new(face: Face, scale: u8) -> Font {
        Font { face, scale }
    }

    /// From small to large.
    const ALL: [Font; 9] = [
        Font::new(Face::Small, 1),
        Font::new(Face::Slim, 1),
        Font::new(Face::Bold, 1),
        Font::new(Face::Small, 2),
        Font::new(Face::Slim, 2),
        Font::new(Face::Bold, 2),
        Font::new(Face::Bold, 3),
        Font::new(Face::Bold, 4),
        Font::new(Face::Bold, 5),
    ];

    /// The largest font in which the text fits, if any has its characters and does.
    pub fn fitting(text: &str, w: f32, h: f32) -> Option<Font> {
        Font::ALL.into_iter().rfind(|font| font.height() <= h && font.width(text).is_some_and(|width| width <= w))
    }

    pub fn height(self) -> f32 {
        f32::from(self.scale) * if self.face == Face::Small { 5.0 } else { 7.0 }
    }

    pub fn width(self, text: &str) -> Option<f32> {
        let pixels: Option<f32> = text.chars().map(|c| Some(f32::from(self.face.shape(c)?.width + 1))).sum();
        Some((pixels? - 1.0).max(0.0) * f32::from(self.scale))
    }

    /// Draws text round a centre. `paint_at` is given how far across and down the text a pixel is, from 0 to 1.
    pub fn paint(self, painter: &mut Painter, centre: Point, text: &str, paint_at: impl Fn(f32, f32) -> Paint) {
        let (scale, w, h) = (f32::from(self.scale), self.width(text).unwrap_or(0.0), self.height());
        let corner = match Area::around(centre, w, h) {
            _ if painter.is_ascii() && self.scale == 1 => {
                return painter.label(centre, text, Ink::bold(paint_at(0.5, 0.5).rgb));
            }
            area if painter.is_ascii() => area.on_lines().corner(),
            area => area.corner().round(),
        };
        let mut x = corner.x;
        for shape in text.chars().filter_map(|c| self.face.shape(c)) {
            let place = Area::new(x, corner.y, f32::from(shape.width) * scale, 8.0 * scale);
            painter.shade(place, |point| {
                let (col, row) = (((point.x - x) / scale) as usize, ((point.y - corner.y) / scale) as usize);
                let lit = shape.rows[row.min(7)] >> col.min(7) & 1 == 1;
                if lit { paint_at((point.x - corner.x) / w, (point.y - corner.y) / h) } else { Paint::NONE }
            });
            x += place.w + scale;
        }
    }

    pub fn draw(self, painter: &mut Painter, centre: Point, text: &str, colour: Rgb) {
        self.paint(painter, centre, text, |_, _| colour.into());
    }

    /// Lit from above, with a shadow.
    pub fn emboss(self, painter: &mut Painter, centre: Point, text: &str, top: Rgb, bottom: Rgb) {
        let drop = f32::from(self.scale.div_ceil(2));
        if !painter.is_ascii() {
            self.paint(painter, centre + super::at(drop, drop), text, |_, _| bottom.darker(0.72).into());
        }
        self.paint(painter, centre, text, |_, down| top.mix(bottom, down).into());
    }
}

impl Painter<'_> {
    /// Writes in the middle of an area, as large as fits: in pixels if there is room, and as plain text if not.
    pub fn large(&mut self, area: Area, text: &str, colour: Rgb) {
        self.large_as(area, text, text, colour);
    }

    /// In the lettering that `widest` would get, so that a set of labels match.
    pub fn large_as(&mut self, area: Area, widest: &str, text: &str, colour: Rgb) {
        match Font::fitting(widest, area.w, area.h).filter(|font| font.width(text).is_some()) {
            Some(font) => font.draw(self, area.centre(), text, colour),
            None => self.label(area.centre(), text, Ink::bold(colour)),
        }
    }
}
