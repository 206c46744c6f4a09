use std::ops::Range;

use super::text::Glyph;
use super::{Area, Charset, Depth, Output, Paint, Point, Rgb, Theme, at};

/// Everything drawn is clipped, so no coordinate can be out of bounds.
#[derive(PartialEq)]
pub struct Canvas {
    pub theme: Theme,
    pub output: Output,
    pub(super) cols: usize,
    pub(super) rows: usize,
    pub(super) pixels: Vec<Rgb>,
    pub(super) glyphs: Vec<Glyph>,
    /// The text of all the glyphs, end to end.
    pub(super) symbols: String,
    pub(super) clip: Area,
    pub(super) opacity: f32,
}

impl Canvas {
    pub fn new(cols: u16, rows: u16, theme: Theme) -> Canvas {
        let (cols, rows) = (usize::from(cols), usize::from(rows));
        Canvas {
            theme,
            output: Output::default(),
            cols,
            rows,
            pixels: vec![theme.page; cols * rows * 2],
            glyphs: vec![Glyph::None; cols * rows],
            symbols: String::new(),
            clip: Area::new(0.0, 0.0, cols as f32, rows as f32 * 2.0),
            opacity: 1.0,
        }
    }

    pub fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.cols as f32, self.rows as f32 * 2.0)
    }

    /// Whether each cell will show as one colour, so that small lettering in pixels would be lost.
    pub fn is_coarse(&self) -> bool {
        self.output.charset == Charset::Ascii
    }

    /// Whether there is no colour, so that pieces must be plain, solid shapes.
    pub fn is_mono(&self) -> bool {
        self.output.depth == Depth::None
    }

    /// Whether there are too few colours for soft edges and gentle shades.
    pub fn is_stark(&self) -> bool {
        matches!(self.output.depth, Depth::None | Depth::Palette16)
    }

    /// For a board whose own ground is dark, whatever the theme.
    pub fn on_dark(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.theme;
        if outer == Theme::LIGHT {
            self.theme = Theme::DARK;
        }
        draw(self);
        self.theme = outer;
    }

    pub fn clip_area(&self) -> Area {
        self.clip
    }

    /// Draws only inside `area`.
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.clip;
        self.clip = outer.overlap(area);
        draw(self);
        self.clip = outer;
    }

    /// Draws everything this opaque.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        if self.opacity > 0.0 {
            draw(self);
        }
        self.opacity = outer;
    }

    /// The pixels that an area touches, within the clip.
    pub(super) fn span(&self, area: Area) -> (Range<usize>, Range<usize>) {
        let area = self.clip.overlap(area);
        if area.is_empty() {
            return (0..0, 0..0);
        }
        let end = |edge: f32, limit: usize| (edge.ceil() as usize).min(limit);
        (area.x as usize..end(area.right(), self.cols), area.y as usize..end(area.bottom(), self.rows * 2))
    }

    /// Paints each pixel of an area by the place of its centre.
    #[inline]
    pub fn each_pixel(&mut self, area: Area, mut paint_at: impl FnMut(Point) -> Paint) {
        let (xs, ys) = self.span(area);
        for y in ys {
            for (x, pixel) in xs.clone().zip(&mut self.pixels[y * self.cols + xs.start..]) {
                let paint = paint_at(at(x as f32 + 0.5, y as f32 + 0.5));
                if paint.alpha > 0.0 {
                    *pixel = pixel.mix(paint.rgb, paint.alpha * self.opacity);
                }
            }
        }
    }

    /// Paints a shape from four samples in each pixel. `colour_at` gives none outside the shape.
    #[inline]
    pub fn supersample(&mut self, area: Area, colour_at: impl Fn(Point) -> Option<Rgb>) {
        const SAMPLES: [Point; 4] = [at(-0.125, -0.375), at(0.375, -0.125), at(0.125, 0.375), at(-0.375, 0.125)];
        let is_stark = self.is_stark();
        self.each_pixel(area, |centre| {
            let (mut sum, mut hits) = ([0u32; 3], 0);
            for Rgb(r, g, b) in SAMPLES.into_iter().filter_map(|offset| colour_at(centre + offset)) {
                sum = [sum[0] + u32::from(r), sum[1] + u32::from(g), sum[2] + u32::from(b)];
                hits += 1;
            }
            let [r, g, b] = sum.map(|channel| (channel / hits.max(1)) as u8);
            Rgb(r, g, b).alpha(if is_stark { f32::from(hits >= 2) } else { hits as f32 / 4.0 })
        });
    }

    /// Fills a rectangle, with its edges rounded to whole pixels.
    pub fn fill(&mut self, area: Area, paint: impl Into<Paint>) {
        let paint = paint.into().times(self.opacity);
        let (corner, far) = (area.corner().round(), area.point(1.0, 1.0).round());
        let (xs, ys) = self.span(Area::new(corner.x, corner.y, far.x - corner.x, far.y - corner.y));
        for y in ys {
            let row = &mut self.pixels[y * self.cols..][xs.clone()];
            if paint.alpha >= 1.0 {
                row.fill(paint.rgb);
            } else {
                row.iter_mut().for_each(|pixel| *pixel = pixel.mix(paint.rgb, paint.alpha));
            }
        }
    }

    /// Paints the pixel that holds this point.
    pub fn dot(&mut self, point: Point, paint: impl Into<Paint>) {
        self.fill(Area::new(point.x.floor(), point.y.floor(), 1.0, 1.0), paint);
    }

    /// A rectangle with soft corners that also hides the text under it.
    pub fn panel(&mut self, area: Area, paint: impl Into<Paint>) {
        self.erase_text(area);
        self.round_rect(area, 1.5, paint);
    }

    /// Copies another canvas's pixels, this many times smaller. Its text is left out.
    pub fn shrunk(&mut self, area: Area, source: &Canvas, times: usize) {
        self.each_pixel(area, |point| {
            let (x, y) = ((point.x - area.x) as usize * times, (point.y - area.y) as usize * times);
            let block = (0..times * times)
                .filter_map(|sample| source.pixels.get((y + sample / times) * source.cols + x + sample % times));
            block.zip(1u8..).fold(Rgb::BLACK, |mean, (&pixel, count)| mean.mix(pixel, 1.0 / f32::from(count))).into()
        });
    }

    /// Pushes everything so far into the background, text too.
    pub fn veil(&mut self, amount: f32) {
        let page = self.theme.page;
        self.fill(self.area(), page.alpha(amount));
        for glyph in &mut self.glyphs {
            if let Glyph::Text { ink, .. } = glyph {
                ink.colour = ink.colour.mix(page, amount);
            }
        }
    }
}
