//! Turns marks into pixels, for any block of cells.

use ratatui::layout::{Position, Rect, Size};
use tiny_skia::{
    Color, FillRule, GradientStop, IntRect, LineCap, LineJoin, LinearGradient, Mask, Path, PathBuilder, Pixmap,
    RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

use super::mark::{Act, Mark, Shape, mapped_area};
use super::{Area, Brush, LINE, Output, Paint, Point, Rgb};

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

pub fn rgb_of([r, g, b, _]: Pixel) -> Rgb {
    Rgb(r, g, b)
}

fn pixel_of(Rgb(r, g, b): Rgb) -> Pixel {
    [r, g, b, u8::MAX]
}

/// The pixels of a block of cells.
pub struct Patch {
    pub cells: Rect,
    /// The pixels to a cell.
    pub grain: Size,
    pixmap: Pixmap,
}

impl Patch {
    /// `cells` must not be empty.
    pub(super) fn of(marks: &[Mark], cells: Rect, output: Output) -> Patch {
        let grain = output.grain();
        let [across, down] = [grain.width, grain.height].map(u32::from);
        let mut pixmap = Pixmap::new(u32::from(cells.width) * across, u32::from(cells.height) * down)
            .expect("a patch has at least one cell");
        pixmap.fill(Color::BLACK);
        let mut raster = Raster {
            pixmap,
            origin: [u32::from(cells.x) * across, u32::from(cells.y) * down].map(|pixels| pixels as i32),
            scale: Transform::from_scale(across as f32, down as f32 / LINE),
            is_smooth: !output.has_few_colours() && !output.is_sketch(),
        };
        raster.draw_all(marks);
        Patch { cells, grain, pixmap: raster.pixmap }
    }

    pub fn width(&self) -> usize {
        self.pixmap.width() as usize
    }

    /// Row after row.
    pub fn pixels(&self) -> &[Pixel] {
        self.pixmap.data().as_chunks().0
    }

    /// The rows of pixels in some of its cells.
    pub fn rows_of(&self, cells: Rect) -> impl Iterator<Item = &[Pixel]> {
        let [across, down] = [self.grain.width, self.grain.height].map(usize::from);
        let (x, y) = (usize::from(cells.x - self.cells.x) * across, usize::from(cells.y - self.cells.y) * down);
        let (width, pixels) = (self.width(), self.pixels());
        (y..y + usize::from(cells.height) * down)
            .map(move |row| &pixels[row * width + x..][..usize::from(cells.width) * across])
    }

    pub(super) fn rows_at(&self, cell: Position) -> impl Iterator<Item = &[Pixel]> {
        self.rows_of(Rect::new(cell.x, cell.y, 1, 1))
    }
}

struct Raster {
    /// Always opaque.
    pixmap: Pixmap,
    /// Where its top left pixel is in the window.
    origin: [i32; 2],
    /// From units to the window's pixels.
    scale: Transform,
    /// With few colours, a pixel is either in a shape or out of it, and a blend would only jump between hues.
    is_smooth: bool,
}

impl Raster {
    /// Those of its own pixels that an area in units lies on, if any. `edges` rounds the near and the far sides.
    fn pixels_in(&self, area: Area, edges: [fn(f32) -> f32; 2]) -> Option<IntRect> {
        let side = |near: f32, far: f32, scale: f32, origin: i32, length: u32| {
            let own = |edge: f32| (edge as i32).saturating_sub(origin).clamp(0, length as i32);
            (own(edges[0](near * scale)), own(edges[1](far * scale)))
        };
        let (left, right) = side(area.x, area.right(), self.scale.sx, self.origin[0], self.pixmap.width());
        let (top, bottom) = side(area.y, area.bottom(), self.scale.sy, self.origin[1], self.pixmap.height());
        (left < right && top < bottom).then(|| IntRect::from_ltrb(left, top, right, bottom))?
    }

    fn touched(&self, area: Area) -> Option<IntRect> {
        self.pixels_in(area, [f32::floor, f32::ceil])
    }

    fn covered(&self, area: Area) -> Option<IntRect> {
        self.pixels_in(area, [f32::round; 2])
    }

    fn is_all_in(&self, area: Area) -> bool {
        let within = self.pixels_in(area, [f32::ceil, f32::floor]);
        within.is_some_and(|block| (block.width(), block.height()) == (self.pixmap.width(), self.pixmap.height()))
    }

    fn to_pixels(&self, transform: Transform) -> Transform {
        transform.post_concat(self.scale).post_translate(-self.origin[0] as f32, -self.origin[1] as f32)
    }

    fn rows_mut(&mut self, block: IntRect) -> impl Iterator<Item = &mut [Pixel]> {
        let width = self.pixmap.width() as usize;
        let rows = self.pixmap.data_mut().as_chunks_mut().0.chunks_exact_mut(width).skip(block.y() as usize);
        rows.take(block.height() as usize).map(move |row| &mut row[block.x() as usize..block.right() as usize])
    }

    fn draw_all(&mut self, marks: &[Mark]) {
        let [left, top] = [self.origin[0] as f32 / self.scale.sx, self.origin[1] as f32 / self.scale.sy];
        let right = left + self.pixmap.width() as f32 / self.scale.sx;
        let bottom = top + self.pixmap.height() as f32 / self.scale.sy;
        let is_near = |area: Area| area.y < bottom && area.bottom() > top && area.x < right && area.right() > left;
        marks.iter().filter(|mark| is_near(mark.bounds)).for_each(|mark| self.draw(mark));
    }

    fn draw(&mut self, mark: &Mark) {
        let Some(touched) = self.touched(mark.bounds) else { return };
        let (transform, is_upright) = (self.to_pixels(mark.transform), !mark.transform.has_skew());
        match &mark.act {
            Act::Fill(Shape::Rect(_), Brush::Solid(paint)) if is_upright => self.flood(mark.bounds, *paint),
            // Most tiles of a large shape are nowhere near its edge.
            Act::Fill(Shape::RoundRect(area, radius), Brush::Solid(paint))
                if is_upright
                    && self.is_all_in(mapped_area(mark.transform, area.inset(radius * 0.3, radius * 0.3))) =>
            {
                self.flood(mark.bounds, *paint)
            }
            Act::Stroke(Shape::RoundRect(area, radius), width, _)
                if is_upright
                    && self.is_all_in(mapped_area(mark.transform, area.inset(radius + width, radius + width))) => {}
            Act::Fill(shape, brush) => {
                let is_crisp = is_upright && matches!(shape, Shape::Rect(_));
                path_of(shape).into_iter().for_each(|path| self.fill(&path, brush, transform, is_crisp));
            }
            Act::Stroke(shape, width, brush) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width: *width, line_cap, line_join, ..Stroke::default() };
                let fineness = tiny_skia::PathStroker::compute_resolution_scale(&transform);
                let path = path_of(shape).and_then(|path| path.stroke(&stroke, fineness));
                path.into_iter().for_each(|path| self.fill(&path, brush, transform, false));
            }
            Act::Mosaic(area, cols, tiles) => self.mosaic(touched, *area, *cols, tiles, transform),
            Act::Group(Shape::Rect(clip), opacity, marks) if is_upright => {
                let clip = self.covered(mapped_area(mark.transform, *clip));
                clip.and_then(|clip| clip.intersect(&touched))
                    .into_iter()
                    .for_each(|block| self.group(block, marks, *opacity, None));
            }
            Act::Group(shape, opacity, marks) => {
                let (Some(path), Some(mut mask)) = (path_of(shape), Mask::new(touched.width(), touched.height()))
                else {
                    return;
                };
                let transform = transform.post_translate(-touched.x() as f32, -touched.y() as f32);
                mask.fill_path(&path, FillRule::Winding, self.is_smooth, transform);
                self.group(touched, marks, *opacity, Some(&mask));
            }
        }
    }

    fn flood(&mut self, area: Area, paint: Paint) {
        let Some(block) = self.covered(area) else { return };
        for row in self.rows_mut(block) {
            if paint.alpha >= 1.0 {
                row.fill(pixel_of(paint.rgb));
            } else {
                row.iter_mut().for_each(|pixel| blend(pixel, paint));
            }
        }
    }

    fn fill(&mut self, path: &Path, brush: &Brush, transform: Transform, is_crisp: bool) {
        let shader = self.is_smooth.then(|| gradient_of(brush)).flatten();
        let paint = tiny_skia::Paint {
            shader: shader.unwrap_or_else(|| Shader::SolidColor(colour_of(brush.middle()))),
            anti_alias: self.is_smooth && !is_crisp,
            ..Default::default()
        };
        self.pixmap.fill_path(path, &paint, FillRule::Winding, transform, None);
    }

    fn mosaic(&mut self, block: IntRect, area: Area, cols: usize, tiles: &[Paint], transform: Transform) {
        let rows = tiles.len() / cols;
        let to_tiles =
            Transform::from_translate(-area.x, -area.y).post_scale(cols as f32 / area.w, rows as f32 / area.h);
        let Some(back) = transform.invert().map(|back| back.post_concat(to_tiles)) else { return };
        for (row, y) in self.rows_mut(block).zip(block.y()..) {
            for (pixel, x) in row.iter_mut().zip(block.x()..) {
                let Point { x, y } = super::mark::mapped(back, super::at(x as f32 + 0.5, y as f32 + 0.5));
                if (0.0..cols as f32).contains(&x) && (0.0..rows as f32).contains(&y) {
                    blend(pixel, tiles[y as usize * cols + x as usize]);
                }
            }
        }
    }

    /// Draws on a copy of a block, and then lets as much of the copy through as the opacity and the mask allow.
    fn group(&mut self, block: IntRect, marks: &[Mark], opacity: f32, mask: Option<&Mask>) {
        let is_plain = opacity >= 1.0 && mask.is_none();
        if is_plain && (block.width(), block.height()) == (self.pixmap.width(), self.pixmap.height()) {
            return self.draw_all(marks);
        }
        let Some(pixmap) = self.pixmap.clone_rect(block) else { return };
        let mut copy = Raster { pixmap, origin: [self.origin[0] + block.x(), self.origin[1] + block.y()], ..*self };
        copy.draw_all(marks);
        let width = block.width() as usize;
        let drawn = copy.pixmap.data().as_chunks().0.chunks_exact(width);
        for (y, (row, drawn)) in self.rows_mut(block).zip(drawn).enumerate() {
            if is_plain {
                row.copy_from_slice(drawn);
                continue;
            }
            for (x, (pixel, &drawn)) in row.iter_mut().zip(drawn).enumerate() {
                let coverage = mask.map_or(1.0, |mask| f32::from(mask.data()[y * width + x]) / 255.0);
                blend(pixel, rgb_of(drawn).alpha(opacity * coverage));
            }
        }
    }
}

#[inline]
fn blend(pixel: &mut Pixel, paint: Paint) {
    *pixel = pixel_of(rgb_of(*pixel).mix(paint.rgb, paint.alpha));
}

fn colour_of(Paint { rgb: Rgb(r, g, b), alpha }: Paint) -> Color {
    Color::from_rgba8(r, g, b, (alpha * 255.0) as u8)
}

fn gradient_of(brush: &Brush) -> Option<Shader<'static>> {
    let point = |point: &Point| tiny_skia::Point::from_xy(point.x, point.y);
    let stops_of = |stops: &[(f32, Paint)]| {
        stops.iter().map(|&(place, paint)| GradientStop::new(place, colour_of(paint))).collect::<Vec<_>>()
    };
    match brush {
        Brush::Solid(_) => None,
        Brush::Linear { from, to, stops } => {
            LinearGradient::new(point(from), point(to), stops_of(stops), SpreadMode::Pad, Transform::identity())
        }
        Brush::Radial { ellipse, stops } => {
            let (centre, middle) = (ellipse.centre(), tiny_skia::Point::zero());
            let from_circle = Transform::from_row(ellipse.w / 2.0, 0.0, 0.0, ellipse.h / 2.0, centre.x, centre.y);
            RadialGradient::new(middle, 0.0, middle, 1.0, stops_of(stops), SpreadMode::Pad, from_circle)
        }
    }
}

/// None for a shape of no size, or one that is nowhere.
fn path_of(shape: &Shape) -> Option<Path> {
    let rect = |area: &Area| tiny_skia::Rect::from_xywh(area.x, area.y, area.w, area.h);
    let mut path = PathBuilder::new();
    match shape {
        Shape::Rect(area) => path.push_rect(rect(area)?),
        Shape::Ellipse(area) => path.push_oval(rect(area)?),
        Shape::RoundRect(area, radius) => push_round_rect(&mut path, *area, *radius),
        Shape::Polygon(points) | Shape::Lines(points) => {
            path.move_to(points.first()?.x, points[0].y);
            points[1..].iter().for_each(|point| path.line_to(point.x, point.y));
            if matches!(shape, Shape::Polygon(_)) {
                path.close();
            }
        }
        Shape::Figure(figure) => return Some(Path::clone(&figure.path)),
    }
    path.finish()
}

fn push_round_rect(path: &mut PathBuilder, area: Area, radius: f32) {
    /// How far from a corner, in radii, a cubic's handles stand for it to be a quarter circle.
    const HANDLE: f32 = 0.448;
    let radius = radius.min(area.w / 2.0).min(area.h / 2.0).max(0.0);
    let mut along = super::at(0.0, -radius);
    for (turn, (x, y)) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].into_iter().enumerate() {
        let (corner, onward) = (area.point(x, y), super::at(-along.y, along.x));
        let [start, first, second, end] =
            [corner - along, corner - along * HANDLE, corner + onward * HANDLE, corner + onward];
        if turn == 0 {
            path.move_to(start.x, start.y)
        } else {
            path.line_to(start.x, start.y)
        }
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        along = onward;
    }
    path.close();
}
