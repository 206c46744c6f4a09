//! Turns marks into pixels, for any block of cells.

use std::ops::Range;

use ratatui::layout::Rect;
use tiny_skia_path::{Path, Transform};

use super::colour::{Pixel, pixel_of};
use super::coverage::Coverage;
use super::mark::{Act, Mark, Shape, mapped, mapped_area};
use super::outline::outline_of;
use super::patch::Patch;
use super::shader::{Shader, blend};
use super::{Area, Brush, LINE, Output, Point, Rgb, at};

/// Columns and rows of the window's pixels.
#[derive(Clone, PartialEq)]
struct Window {
    xs: Range<usize>,
    ys: Range<usize>,
}

impl Window {
    fn corner(&self) -> Point {
        at(self.xs.start as f32, self.ys.start as f32)
    }
}

/// Some of the window's pixels, row after row.
struct Layer {
    window: Window,
    pixels: Vec<Pixel>,
}

impl Layer {
    #[inline]
    fn run(&mut self, y: usize, xs: Range<usize>) -> &mut [Pixel] {
        &mut self.pixels[(y - self.window.ys.start) * self.window.xs.len() + xs.start - self.window.xs.start..]
            [..xs.len()]
    }
}

pub struct Raster {
    output: Output,
    /// From units to the window's pixels.
    scale: Transform,
    /// With few colours, a pixel is either in a shape or out of it, and a blend would only jump between hues.
    is_smooth: bool,
    coverage: Coverage,
}

impl Raster {
    pub fn new(output: Output) -> Raster {
        let scale = Transform::from_scale(output.grain().width.into(), f32::from(output.grain().height) / LINE);
        let is_smooth = !output.has_few_colours() && !output.is_sketch();
        Raster { output, scale, is_smooth, coverage: Coverage::default() }
    }

    pub fn paint(&mut self, marks: &[Mark], cells: Rect) -> Patch {
        let grain = self.output.grain();
        let pixels = |near: u16, far: u16, each: u16| {
            usize::from(near) * usize::from(each)..usize::from(far) * usize::from(each)
        };
        let window = Window {
            xs: pixels(cells.left(), cells.right(), grain.width),
            ys: pixels(cells.top(), cells.bottom(), grain.height),
        };
        let mut layer = Layer { pixels: vec![pixel_of(Rgb::BLACK.into()); window.xs.len() * window.ys.len()], window };
        // Nothing shows from under the last mark that hides the whole block.
        let block = Area::from(cells);
        let is_whole = |mark: &Mark| mark.bounds.holds(block) && mark.solid().is_some_and(|solid| solid.holds(block));
        self.draw_all(&marks[marks.iter().rposition(is_whole).unwrap_or(0)..], &mut layer);
        Patch { cells, grain, pixels: layer.pixels }
    }

    /// The pixels, of those given, that an area in units lies on. `reach` is how much of a pixel it may miss.
    #[inline]
    fn pixels_in(&self, area: Area, reach: f32, within: &Window) -> Option<Window> {
        let side = |near: f32, far: f32, scale: f32, within: &Range<usize>| {
            let pixel = |edge: f32| (edge as usize).clamp(within.start, within.end);
            Some(pixel(near * scale + 1.0 - reach)..pixel(far * scale + reach)).filter(|pixels| !pixels.is_empty())
        };
        let xs = side(area.x, area.right(), self.scale.sx, &within.xs)?;
        Some(Window { xs, ys: side(area.y, area.bottom(), self.scale.sy, &within.ys)? })
    }

    fn draw_all(&mut self, marks: &[Mark], layer: &mut Layer) {
        let (Window { xs, ys }, Transform { sx, sy, .. }) = (&layer.window, self.scale);
        let [left, right, top, bottom] =
            [xs.start as f32 / sx, xs.end as f32 / sx, ys.start as f32 / sy, ys.end as f32 / sy];
        let is_near = |area: Area| area.y < bottom && area.bottom() > top && area.x < right && area.right() > left;
        marks.iter().filter(|mark| is_near(mark.bounds)).for_each(|mark| self.draw(mark, layer));
    }

    fn draw(&mut self, mark: &Mark, layer: &mut Layer) {
        const HALF: f32 = 0.499;
        let Some(touched) = self.pixels_in(mark.bounds, 0.999, &layer.window) else { return };
        let to_pixels = mark.transform.post_concat(self.scale);
        // An upright rectangle has crisp edges, so it needs no outline.
        let (window, outline) = match &mark.act {
            Act::Fill(Shape::Rect(area), _) | Act::Group(Shape::Rect(area), ..) if !mark.transform.has_skew() => {
                (self.pixels_in(mapped_area(mark.transform, *area), HALF, &touched), None)
            }
            Act::Mosaic(area, cols, tiles) => return mosaic(layer, touched, *area, *cols, tiles, to_pixels),
            act => {
                let outline = mark.outline.get_or_init(|| outline_of(act, to_pixels)).as_deref();
                (outline.and(Some(touched)), outline)
            }
        };
        let Some(window) = window else { return };
        match &mark.act {
            Act::Fill(_, brush) | Act::Stroke(_, _, brush) => {
                let (plain, mut shader) = (Brush::Solid(brush.middle()), None);
                let brush = if self.is_smooth { brush } else { &plain };
                self.each_run(&window, outline, to_pixels, |y, xs, coverage| {
                    let (shader, x) = (shader.get_or_insert_with(|| Shader::new(brush, to_pixels)), xs.start);
                    shader.paint(layer.run(y, xs), at(x as f32, y as f32), coverage);
                });
            }
            Act::Group(_, 1.0.., marks) if outline.is_none() && window == layer.window => self.draw_all(marks, layer),
            // It is drawn on a copy, and as much of that is let through as its shape and its opacity allow.
            Act::Group(_, opacity, marks) => {
                let mut copy =
                    Layer { pixels: Vec::with_capacity(window.xs.len() * window.ys.len()), window: window.clone() };
                window.ys.clone().for_each(|y| copy.pixels.extend_from_slice(layer.run(y, window.xs.clone())));
                self.draw_all(marks, &mut copy);
                self.each_run(&window, outline, to_pixels, |y, xs, coverage| {
                    let (run, drawn) = (layer.run(y, xs.clone()), copy.run(y, xs));
                    match (coverage as f32 * opacity) as u32 {
                        256.. => run.copy_from_slice(drawn),
                        coverage => run.iter_mut().zip(drawn).for_each(|(pixel, drawn)| blend(pixel, *drawn, coverage)),
                    }
                });
            }
            Act::Mosaic(..) | Act::Text(..) => {}
        }
    }

    /// The runs of a window's pixels that an outline covers, or with none all of them, and how much, up to 256.
    fn each_run(
        &mut self,
        window: &Window,
        outline: Option<&Path>,
        to_pixels: Transform,
        mut paint: impl FnMut(usize, Range<usize>, u32),
    ) {
        let (Window { xs, ys }, Point { x: left, y: top }, is_smooth) = (window, window.corner(), self.is_smooth);
        let Some(outline) = outline else { return ys.clone().for_each(|y| paint(y, xs.clone(), 256)) };
        self.coverage.scan(outline, to_pixels.post_translate(-left, -top), (xs.len(), ys.len()), |y, run, amount| {
            let coverage = if is_smooth { (amount * 256.0 + 0.5) as u32 } else { 256 * u32::from(amount >= 0.5) };
            paint(ys.start + y, xs.start + run.start..xs.start + run.end, coverage);
        });
    }
}

fn mosaic(layer: &mut Layer, window: Window, area: Area, cols: usize, tiles: &[Pixel], to_pixels: Transform) {
    let size = at(cols as f32, (tiles.len() / cols) as f32);
    let to_tiles = Transform::from_translate(-area.x, -area.y).post_scale(size.x / area.w, size.y / area.h);
    let Some(back) = to_pixels.invert().map(|back| back.post_concat(to_tiles)) else { return };
    let (mut line, mut row_of_line) = (Vec::new(), None);
    for y in window.ys {
        let start = mapped(back, at(window.xs.start as f32 + 0.5, y as f32 + 0.5));
        // While it is upright, all the rows of pixels in one row of tiles are alike.
        let row = Some(start.y.floor());
        if std::mem::replace(&mut row_of_line, row) != row || back.has_skew() {
            let colour_at = |step: i32| {
                let Point { x, y } = start + at(back.sx, back.ky) * step as f32;
                let is_inside = (0.0..size.x).contains(&x) && (0.0..size.y).contains(&y);
                if is_inside { tiles[y as u32 as usize * cols + x as u32 as usize] } else { [0; 4] }
            };
            line.clear();
            line.extend((0..window.xs.len() as i32).map(colour_at));
        }
        layer.run(y, window.xs.clone()).iter_mut().zip(&line).for_each(|(pixel, &colour)| blend(pixel, colour, 256));
    }
}
