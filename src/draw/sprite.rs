use super::{Area, Paint, Painter, Point, Rgb, at};

/// Pixel art as rows of palette letters. A letter that the palette does not know is clear.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    rows: &'static [&'static str],
    /// The size of each letter, in units.
    dot: Point,
    is_mirrored: bool,
}

impl Sprite {
    /// Each letter is a unit square.
    pub const fn new(rows: &'static [&'static str]) -> Sprite {
        Sprite { rows, dot: at(1.0, 1.0), is_mirrored: false }
    }

    /// Each letter is half a unit wide, and so a quarter of a cell.
    pub const fn quadrants(rows: &'static [&'static str]) -> Sprite {
        Sprite { dot: at(0.5, 1.0), ..Sprite::new(rows) }
    }

    /// Sprites grow only by whole numbers, so that they stay sharp.
    pub fn times(self, scale: usize) -> Sprite {
        Sprite { dot: self.dot * scale as f32, ..self }
    }

    pub fn mirrored_if(self, is_mirrored: bool) -> Sprite {
        Sprite { is_mirrored, ..self }
    }

    pub fn size(self) -> Point {
        at(self.rows[0].len() as f32 * self.dot.x, self.rows.len() as f32 * self.dot.y)
    }

    /// The largest of these that fits, or the first if none does. They go from small to large.
    pub fn fitting(sizes: &[Sprite], w: f32, h: f32) -> Sprite {
        *sizes.iter().rfind(|sprite| sprite.size().x <= w && sprite.size().y <= h).unwrap_or(&sizes[0])
    }

    pub fn paint(self, painter: &mut Painter, corner: Point, palette: impl Fn(u8) -> Option<Rgb>) {
        let (size, cols) = (self.size(), self.rows[0].len());
        painter.mosaic(Area::new(corner.x, corner.y, size.x, size.y), (cols, self.rows.len()), |col, row| {
            let letter = self.rows[row].as_bytes().get(if self.is_mirrored { cols - 1 - col } else { col });
            letter.and_then(|&letter| palette(letter)).map_or(Paint::NONE, Paint::from)
        });
    }

    /// Paints its `#`s in one colour, with the middle of its bottom edge on `foot`.
    pub fn stand(self, painter: &mut Painter, foot: Point, colour: Rgb) {
        let corner = foot - at(self.size().x / 2.0, self.size().y);
        self.paint(painter, corner, |letter| (letter == b'#').then_some(colour));
    }
}
