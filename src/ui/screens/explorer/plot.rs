//! The P-positions, their rays, and the marks round a square.
//!
//! The P-positions are painted last, so that nothing hides one.

use super::lit;
use super::viewport::Viewport;
use super::zoom::grain;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Point, Ramp, Rgb, Theme, at, ease};
use crate::maths::golden;
use crate::play::pairs::Pair;

const PHI: f64 = 1.618_033_988_749_895;

/// The sides of a square, in units, from which real pixels show a P-position as a disc, and as a ball.
const DISC_FROM: f32 = 0.28;
const BALL_FROM: f32 = 1.0;
/// From which cells show it round, and with a smooth edge.
const ROUND_FROM: f32 = 4.0;
const SMOOTH_FROM: f32 = 8.0;

/// Of a ray among 16 colours, where a dim gold would pass for a dot.
const GREY: Rgb = Rgb::hex(0x707070);

/// Of a ray's glow, on each side, in units.
const HAZE: f32 = 0.9;

/// The lines of slope φ and 1/φ through the corner.
pub fn paint_rays(painter: &mut Painter, view: &Viewport) {
    let (grain, corner) = (grain(view.output), view.point(view.origin));
    let length = view.grains().x.max(view.grains().y);
    for is_mirrored in [false, true] {
        let (x, y) = if is_mirrored { (view.origin.1, view.origin.0) } else { view.origin };
        // How far above the view's corner the ray passes: the whole part exactly, and only the fraction as a float.
        let height = ((i128::from(golden::lower(x)) - i128::from(y)) as f64 + golden::fraction(x)) / view.zoom.scale();
        let point = |up: f32| {
            let along = ((f64::from(up) - height) / PHI) as f32;
            let (across, up) = if is_mirrored { (up, along) } else { (along, up) };
            corner + at(across * grain.x, -up * grain.y)
        };
        if height.abs() < 3.0 * f64::from(length) {
            let start = if y == 0 { 0.0 } else { -view.zoom.side - HAZE / grain.y };
            painter.clipped(view.plane(), |painter| match painter.has_pixels() {
                true => paint_beam(painter, view, point(start), point(length)),
                false => {
                    // Through the middle of each row of grains.
                    let first = if is_mirrored { corner.x - view.area.x } else { view.area.bottom() - corner.y };
                    let middles = (0..=length as u16).map(|row| point(f32::from(row) + 0.5 - first / grain.y));
                    middles.for_each(|middle| paint_ray_grain(painter, view, middle));
                }
            });
        }
    }
}

fn paint_beam(painter: &mut Painter, view: &Viewport, from: Point, to: Point) {
    let (gold, along) = (painter.theme.gold, to - from);
    let aside = at(-along.y, along.x) * (HAZE / along.length());
    let haze = [(0.0, 0.0), (0.3, 0.035), (0.5, 0.14), (0.7, 0.035), (1.0, 0.0)];
    let haze = Brush::linear(from - aside, from + aside, haze.map(|(place, alpha)| (place, gold.alpha(alpha))));
    painter.polygon(&[from - aside, from + aside, to + aside, to - aside], haze);
    painter.line(from, to, (view.size().y * 0.05).clamp(0.1, 0.22), gold.alpha(0.42));
}

fn paint_ray_grain(painter: &mut Painter, view: &Viewport, point: Point) {
    let (side, corner, theme) = (grain(view.output).y, view.area.point(0.0, 1.0), painter.theme);
    let snapped = |offset: f32| (offset / side).floor() * side;
    let speck = Area::new(corner.x + snapped(point.x - corner.x), corner.y + snapped(point.y - corner.y), side, side);
    if painter.is_sketch() {
        painter.write(at(point.x, speck.y), ".", theme.gold.mix(theme.page, 0.3));
    } else {
        painter.fill(speck, if painter.has_few_colours() { GREY.into() } else { theme.gold.alpha(0.17) });
    }
}

/// A P-position, as large as its square allows.
pub fn paint_gem(painter: &mut Painter, block: Area) {
    let (gold, centre) = (painter.theme.gold, block.centre());
    if painter.is_sketch() {
        let rows: &[&str] = match block.h {
            ..4.0 => &["()"],
            ..6.0 => &["/@@\\", "\\@@/"],
            _ => &[" .--.", "(@@@@)", " '--'"],
        };
        painter.sketch(centre, rows, Ink::bold(gold));
    } else if block.h < if painter.has_pixels() { DISC_FROM } else { ROUND_FROM } {
        painter.fill(block, gold);
    } else if !painter.has_pixels() {
        paint_round(painter, block, gold);
    } else {
        // A small dot is a little larger than its square, and a large one leaves room for a ring round it.
        let radius = block.h * ease::lerp(0.58, 0.38, ease::phase(block.h, 0.4, 2.4));
        match block.h < BALL_FROM {
            true => painter.disc(centre, radius, gold),
            false => paint_ball(painter, painter.circle(centre, radius)),
        }
    }
}

/// A circle in cells. A small one is made of whole dots, or it would be mostly blurred edge.
pub fn paint_round(painter: &mut Painter, area: Area, colour: Rgb) {
    if area.h >= SMOOTH_FROM {
        return painter.ellipse(area.inset(0.5, 0.5), colour);
    }
    let dot = painter.output.dot();
    let count = ((area.w / dot.x) as usize, (area.h / dot.y) as usize);
    let from_middle = |place: usize, count: usize| (2 * place + 1) as f32 / count as f32 - 1.0;
    let is_inside = |col, row| at(from_middle(col, count.0), from_middle(row, count.1)).length() < 1.0;
    painter.mosaic(area, count, |col, row| colour.alpha(is_inside(col, row).into()));
}

fn paint_ball(painter: &mut Painter, ball: Area) {
    let (gold, is_dark) = (painter.theme.gold, painter.theme.panel.luma() < 0.5);
    let Ramp { deep, shade, base, shine } = Ramp::of(gold.mix(Theme::DARK.gold, if is_dark { 0.0 } else { 0.6 }));
    let halo = ball.inset(-ball.w * 0.45, -ball.h * 0.45);
    if is_dark {
        painter.glow(halo, gold.alpha(0.22));
    } else {
        painter.glow(ball.inset(-ball.w * 0.1, -ball.h * 0.1).shifted(at(ball.w, ball.h) * 0.12), deep.alpha(0.35));
    }
    let light = Area::around(ball.point(0.36, 0.3), ball.w * 1.55, ball.h * 1.55);
    let rim = shade.mix(Rgb::hex(0xb45a0a), 0.5);
    painter.ellipse(ball, Brush::radial(light, [(0.0, shine.lighter(0.6)), (0.2, shine), (0.5, base), (1.0, rim)]));
}

pub fn paint_pairs(painter: &mut Painter, view: &Viewport) {
    for block in lit::blocks(view).into_iter().map(|place| view.block(place)) {
        // Far out, the dots are a line, which is sharpest made of whole blocks.
        if view.zoom.span > 1 && !painter.is_sketch() {
            painter.fill(block, painter.theme.gold);
        } else {
            paint_gem(painter, block);
        }
    }
}

/// A mark round a square, large enough to find at any zoom. Each has a shape of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Halo {
    Frame,
    Ring,
    Diamond,
}

impl Halo {
    /// From a block's middle to the mark, with real pixels.
    pub fn radius(block: Area) -> f32 {
        (block.h * 0.58).max(0.68)
    }

    pub fn paint(self, painter: &mut Painter, block: Area, colour: Rgb) {
        if block.inset(-4.0, -4.0).overlap(painter.clip_area()).is_empty() {
            return;
        }
        if painter.is_sketch() {
            self.sketch(painter, block, colour);
        } else if painter.has_pixels() {
            self.paint_finely(painter, block, colour);
        } else {
            self.paint_in_cells(painter, block, colour);
        }
    }

    fn paint_finely(self, painter: &mut Painter, block: Area, colour: Rgb) {
        let (radius, width) = (Halo::radius(block), (block.h * 0.08).clamp(0.17, 0.34));
        let round = painter.circle(block.centre(), radius + width / 2.0);
        match self {
            Halo::Frame => painter.frame(round, radius * 0.45, width, colour),
            Halo::Ring => painter.ring(round, width, colour),
            Halo::Diamond => {
                let tips = round.inset(-round.w * 0.14, -round.h * 0.14);
                let tips = [(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5), (0.5, 0.0)].map(|(x, y)| tips.point(x, y));
                painter.lines(&tips, width * 0.8, colour);
            }
        }
    }

    /// On whole units, where any two colours stay apart.
    fn paint_in_cells(self, painter: &mut Painter, block: Area, colour: Rgb) {
        let (x, y) = (block.x.floor(), block.y.floor());
        let inner = Area::new(x, y, block.right().ceil() - x, block.bottom().ceil() - y);
        let outer = inner.inset(-1.0, -1.0);
        let (top, bottom, left, right) = (outer.y, inner.bottom(), outer.x, inner.right());
        if self != Halo::Diamond {
            [top, bottom].into_iter().for_each(|y| painter.fill(Area { y, h: 1.0, ..inner }, colour));
            [left, right].into_iter().for_each(|x| painter.fill(Area { x, w: 1.0, ..inner }, colour));
        }
        if self != Halo::Ring {
            let corners = [at(left, top), at(right, top), at(left, bottom), at(right, bottom)];
            corners.into_iter().for_each(|corner| painter.speck(corner, colour));
        }
    }

    fn sketch(self, painter: &mut Painter, block: Area, colour: Rgb) {
        let [left, right] = [["[", "]"], ["<", ">"], ["{", "}"]][self as usize];
        for y in (0..block.lines()).map(|line| block.y + LINE * line as f32) {
            painter.write(at(block.x - 1.0, y), left, Ink::bold(colour));
            painter.write(at(block.right(), y), right, Ink::bold(colour));
        }
        if self == Halo::Frame {
            painter.erase_text(block);
            painter.fill(block, colour.alpha(0.3));
            painter.invert(block.inset(-1.0, 0.0));
        }
    }
}

pub fn paint_cursor(painter: &mut Painter, view: &Viewport, place: Pair) {
    Halo::Frame.paint(painter, view.block(place), painter.theme.text);
}
