//! Turns a page's marks into PDF operators.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};
use tiny_skia_path::{PathSegment, Transform};

use super::fonts::{Fonts, name_of};
use super::page::PdfPage;
use super::toner::{LEAST_OPACITY, Toner};
use crate::draw::colour::Pixel;
use crate::draw::figure::Figure;
use crate::draw::lettering::{POINT, Sort};
use crate::draw::mark::{Act, Mark, Shape};
use crate::draw::outline::path_of;
use crate::draw::signs::{BOX, SIGN_PEN, Sign};
use crate::draw::{Area, Lettering, Nib, Point, Rgb, at};

pub fn operators(page: &PdfPage, fonts: &mut Fonts) -> Vec<u8> {
    let mut stream = Stream { content: Content::new(), fonts, steps: 1.0 };
    stream.content.transform([1.0 / POINT, 0.0, 0.0, -1.0 / POINT, 0.0, page.size.y / POINT]);
    stream.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    page.marks.iter().for_each(|mark| stream.mark(mark));
    stream.content.finish().into_vec()
}

struct Stream<'a> {
    content: Content,
    fonts: &'a mut Fonts,
    /// Coordinates are rounded to this many steps in each of their units.
    steps: f32,
}

fn rounded(number: f32, steps: f32) -> f32 {
    if number.is_finite() { (number * steps).round() / steps } else { 0.0 }
}

fn level(grey: u8) -> f32 {
    rounded(f32::from(grey) / 255.0, 100.0)
}

impl Stream<'_> {
    fn mark(&mut self, mark: &Mark) {
        let Transform { sx, kx, ky, sy, tx, ty } = mark.transform;
        let scale = (sx * sy - kx * ky).abs().sqrt();
        if !scale.is_normal() {
            return;
        }
        self.content.save_state();
        if let Act::Group(shape, opacity, marks) = &mark.act {
            // A group's marks bring their own transforms, so its shape alone is moved.
            self.steps = 100.0;
            if *opacity >= LEAST_OPACITY / 2.0 && self.path(shape, mark.transform) {
                self.content.clip_nonzero().end_path();
                marks.iter().for_each(|mark| self.mark(mark));
            }
        } else {
            // Art keeps its own coordinates, so that each copy is the same bytes, and compresses to almost nothing.
            self.steps = 10f32.powf((scale * 50.0).log10().ceil()).max(1.0);
            if !mark.transform.is_identity() {
                let [sx, ky, kx, sy] = [sx, ky, kx, sy].map(|factor| rounded(factor, 1e6));
                self.content.transform([sx, ky, kx, sy, rounded(tx, 100.0), rounded(ty, 100.0)]);
            }
            self.act(&mark.act, scale);
        }
        self.content.restore_state();
    }

    fn act(&mut self, act: &Act, scale: f32) {
        match act {
            Act::Fill(shape, brush) => match Toner::of(brush) {
                Some(Toner::Grey(grey)) => self.paint(shape, Some(grey), None),
                Some(Toner::Coloured) => self.paint(shape, Some(Rgb::WHITE.0), Some(Nib::FINE.0 / scale)),
                None => {}
            },
            Act::Stroke(shape, width, brush) => match Toner::of(brush) {
                Some(Toner::Grey(grey)) => {
                    self.content.set_stroke_gray(level(grey));
                    self.paint(shape, None, Some(*width));
                }
                Some(Toner::Coloured) => self.paint(shape, None, Some(width.min(Nib::BOLD.0 / scale))),
                None => {}
            },
            Act::Mosaic(area, cols, tiles) => self.mosaic(*area, *cols, tiles),
            Act::Text(start, text, lettering, colour) => {
                let grey = level(Toner::of(&(*colour).into()).map_or(0, |toner| toner.grey_or(Rgb::BLACK)));
                self.content.set_fill_gray(grey).set_stroke_gray(grey);
                self.text(*start, text, *lettering);
            }
            Act::Group(..) => {}
        }
    }

    fn paint(&mut self, shape: &Shape, fill: Option<u8>, line: Option<f32>) {
        fill.into_iter().for_each(|grey| _ = self.content.set_fill_gray(level(grey)));
        line.into_iter().for_each(|width| _ = self.content.set_line_width(rounded(width, self.steps)));
        if self.path(shape, Transform::identity()) {
            match (fill, line) {
                (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
                (Some(_), None) => self.content.fill_nonzero(),
                (None, _) => self.content.stroke(),
            };
        }
    }

    /// False if the shape has none.
    fn path(&mut self, shape: &Shape, transform: Transform) -> bool {
        let Some(path) = path_of(shape).and_then(|path| (*path).clone().transform(transform)) else { return false };
        let (steps, mut last) = (self.steps, Point::default());
        let point = |point: tiny_skia_path::Point| at(point.x, point.y);
        for segment in path.segments() {
            let (operator, points) = match segment {
                PathSegment::MoveTo(to) => ("m", &[point(to)][..]),
                PathSegment::LineTo(to) => ("l", &[point(to)][..]),
                PathSegment::QuadTo(pull, to) => {
                    let handle = |end: Point| end.towards(point(pull), 2.0 / 3.0);
                    ("c", &[handle(last), handle(point(to)), point(to)][..])
                }
                PathSegment::CubicTo(first, second, to) => ("c", &[first, second, to].map(point)[..]),
                PathSegment::Close => ("h", &[][..]),
            };
            last = points.last().copied().unwrap_or(last);
            self.content.op(operator).operands(points.iter().flat_map(|to| [to.x, to.y]).map(|n| rounded(n, steps)));
        }
        true
    }

    /// Dark tiles are black, and the others pale.
    fn mosaic(&mut self, area: Area, cols: usize, tiles: &[Pixel]) {
        let size = at(area.w / cols as f32, area.h / (tiles.len() / cols) as f32);
        let grey_of = |&[r, g, b, alpha]: &Pixel| {
            let toner = Toner::of(&Rgb(r, g, b).alpha(f32::from(alpha) / 255.0).into())?;
            Some(toner.grey_or(if Rgb(r, g, b).luma() < 0.25 { Rgb::BLACK } else { Rgb::PALE }))
        };
        for (row, tiles) in tiles.chunks(cols).enumerate() {
            let mut rest = Area::new(area.x, area.y + row as f32 * size.y, area.w, size.y);
            for run in tiles.chunk_by(|a, b| grey_of(a) == grey_of(b)) {
                let place = rest.cut_left(run.len() as f32 * size.x);
                grey_of(&run[0]).into_iter().for_each(|grey| self.paint(&Shape::Rect(place), Some(grey), None));
            }
        }
    }

    fn text(&mut self, mut start: Point, text: &str, Lettering { em, weight }: Lettering) {
        let sorts: Vec<Sort> = weight.sorts(text).collect();
        for run in sorts.chunk_by(|a, b| matches!((a, b), (Sort::Glyph(..), Sort::Glyph(..)))) {
            let codes: Vec<u8> = run.iter().filter_map(|&sort| self.fonts.code(weight, sort)).flatten().collect();
            let [x, y] = [start.x, start.y].map(|number| rounded(number, self.steps));
            match run[0] {
                Sort::Glyph(..) => {
                    self.content.begin_text().set_font(name_of(weight), rounded(em, self.steps * 10.0));
                    self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&codes)).end_text();
                }
                Sort::Sign(sign) => self.sign(sign, at(x, y), em),
                Sort::Missing(_) => self.sign(&BOX, at(x, y), em),
            }
            start.x += run.iter().map(|&sort| weight.advance(sort)).sum::<f32>() * em;
        }
    }

    fn sign(&mut self, sign: &Sign, start: Point, em: f32) {
        let Some(figure) = Figure::of(sign.outline) else { return };
        self.content.save_state().transform([em / 1000.0, 0.0, 0.0, em / 1000.0, start.x, start.y]);
        self.paint(&Shape::Figure(figure), sign.is_filled.then_some(Rgb::BLACK.0), Some(SIGN_PEN));
        self.content.restore_state();
    }
}
