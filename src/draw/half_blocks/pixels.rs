//! A block of pixels, one to a unit.

use std::ops::Range;

use crate::draw::surface::Mask;
use crate::draw::{Area, Paint, Point, Rgb, at};

pub struct Pixels {
    /// On whole units.
    pub area: Area,
    pub colours: Vec<Rgb>,
    pub mask: Mask,
    /// With few colours, a pixel is either in a shape or out of it.
    pub has_hard_edges: bool,
}

impl Pixels {
    pub fn new(area: Area, has_hard_edges: bool) -> Pixels {
        let colours = vec![Rgb::BLACK; area.w as usize * area.h as usize];
        Pixels { area, colours, mask: Mask { clip: area, opacity: 1.0 }, has_hard_edges }
    }

    #[inline]
    pub fn index(&self, x: usize, y: usize) -> usize {
        (y - self.area.y as usize) * self.area.w as usize + x - self.area.x as usize
    }

    /// The pixels that an area touches, within the clip.
    pub fn span(&self, area: Area) -> (Range<usize>, Range<usize>) {
        let area = self.mask.clip.overlap(area);
        if area.is_empty() {
            return (0..0, 0..0);
        }
        let end = |edge: f32, limit: f32| edge.ceil().min(limit) as usize;
        (area.x as usize..end(area.right(), self.area.right()), area.y as usize..end(area.bottom(), self.area.bottom()))
    }

    /// Paints each pixel of an area by the place of its centre.
    #[inline]
    pub fn each_pixel(&mut self, area: Area, paint_at: impl Fn(Point) -> Paint) {
        let (xs, ys) = self.span(area);
        for y in ys {
            let first = self.index(xs.start, y);
            for (x, pixel) in xs.clone().zip(&mut self.colours[first..]) {
                let paint = paint_at(at(x as f32 + 0.5, y as f32 + 0.5));
                if paint.alpha > 0.0 {
                    *pixel = pixel.mix(paint.rgb, paint.alpha * self.mask.opacity);
                }
            }
        }
    }

    /// Paints a shape from four samples in each pixel. `colour_at` gives none outside the shape.
    #[inline]
    pub fn supersample(&mut self, area: Area, alpha: f32, colour_at: impl Fn(Point) -> Option<Rgb>) {
        const SAMPLES: [Point; 4] = [at(-0.125, -0.375), at(0.375, -0.125), at(0.125, 0.375), at(-0.375, 0.125)];
        let has_hard_edges = self.has_hard_edges;
        self.each_pixel(area, |centre| {
            let (mut sum, mut hits) = ([0u32; 3], 0);
            for Rgb(r, g, b) in SAMPLES.into_iter().filter_map(|offset| colour_at(centre + offset)) {
                sum = [sum[0] + u32::from(r), sum[1] + u32::from(g), sum[2] + u32::from(b)];
                hits += 1;
            }
            let [r, g, b] = sum.map(|channel| (channel / hits.max(1)) as u8);
            Rgb(r, g, b).alpha(alpha * if has_hard_edges { f32::from(hits >= 2) } else { hits as f32 / 4.0 })
        });
    }

    /// Fills a rectangle, with its edges rounded to whole pixels.
    pub fn fill(&mut self, area: Area, paint: Paint) {
        let paint = paint.times(self.mask.opacity);
        let (corner, far) = (area.corner().round(), area.point(1.0, 1.0).round());
        let (xs, ys) = self.span(Area::new(corner.x, corner.y, far.x - corner.x, far.y - corner.y));
        for y in ys {
            let first = self.index(xs.start, y);
            let row = &mut self.colours[first..][..xs.len()];
            if paint.alpha >= 1.0 {
                row.fill(paint.rgb);
            } else {
                row.iter_mut().for_each(|pixel| *pixel = pixel.mix(paint.rgb, paint.alpha));
            }
        }
    }

    /// Copies pixels that start at the origin, this many times smaller.
    pub fn shrink(&mut self, area: Area, source: &Pixels, times: usize) {
        self.each_pixel(area, |point| {
            let (x, y) = ((point.x - area.x) as usize * times, (point.y - area.y) as usize * times);
            let block = (0..times * times)
                .filter_map(|sample| source.colours.get(source.index(x + sample % times, y + sample / times)));
            block.zip(1u8..).fold(Rgb::BLACK, |mean, (&pixel, count)| mean.mix(pixel, 1.0 / f32::from(count))).into()
        });
    }
}
