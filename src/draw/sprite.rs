use super::{Area, Paint, Painter, Rgb};

/// Pixel art as rows of palette letters. A letter that the palette does not know is clear.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    rows: &'static [&'static str],
    scale: usize,
}

impl Sprite {
    pub const fn new(rows: &'static [&'static str]) -> Sprite {
        Sprite { rows, scale: 1 }
    }

    /// Sprites grow only by whole numbers, so that they stay sharp.
    pub const fn times(self, scale: usize) -> Sprite {
        Sprite { scale, ..self }
    }

    pub fn width(self) -> f32 {
        (self.rows[0].len() * self.scale) as f32
    }

    pub fn height(self) -> f32 {
        (self.rows.len() * self.scale) as f32
    }

    /// The largest of these that fits, or the first if none does. They go from small to large.
    pub fn fitting(sizes: &[Sprite], w: f32, h: f32) -> Sprite {
        *sizes.iter().rfind(|sprite| sprite.width() <= w && sprite.height() <= h).unwrap_or(&sizes[0])
    }

    /// Stands the sprite in the middle of the area's bottom edge.
    pub fn stand(self, painter: &mut Painter, area: Area, mirrored: bool, palette: impl Fn(u8) -> Option<Rgb>) {
        let (w, h) = (self.width(), self.height());
        let place = Area::new((area.centre().x - w / 2.0).round(), area.bottom().round() - h, w, h);
        let cols = self.rows[0].len();
        painter.mosaic(place, (cols, self.rows.len()), |col, row| {
            let letter = self.rows[row].as_bytes().get(if mirrored { cols - 1 - col } else { col });
            letter.and_then(|&letter| palette(letter)).map_or(Paint::NONE, Paint::from)
        });
    }
}
