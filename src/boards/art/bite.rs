//! What teeth do to chocolate: ragged edges and crumbs.

use super::cocoa::{COCOA, Mould, Slab};
use super::{crisp, lattice, players};
use crate::draw::{Area, Ink, Painter, Point, at, ease, scatter};
use crate::engine::Player;

/// The edge of a piece, clockwise.
pub struct Outline {
    /// Whether toothmarks are cut in whole units, for cells.
    is_stepped: bool,
    corners: Vec<Point>,
    /// The stretches of it that teeth have left.
    bitten: Vec<Vec<Point>>,
}

impl Outline {
    pub fn through(painter: &Painter, corners: &[Point]) -> Outline {
        Outline { is_stepped: !painter.has_pixels(), corners: corners.into(), bitten: Vec::new() }
    }

    pub fn of(painter: &Painter, area: Area) -> Outline {
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| area.point(x, y));
        Outline::through(painter, &corners)
    }

    pub fn straight_to(&mut self, corner: Point) {
        self.corners.push(corner);
    }

    /// A row of toothmarks, each about `tooth` wide, and no two quite alike.
    pub fn bitten_to(&mut self, end: Point, tooth: f32) {
        let steps = if self.is_stepped { tooth.round() as u16 } else { 8 };
        let start = self.corners.last().copied().unwrap_or(end);
        let (along, mut edge) = (end - start, vec![start]);
        let teeth = if tooth > 0.0 { (along.length() / tooth).round() as u16 } else { 0 };
        for place in 0..teeth {
            let near = start + along * (f32::from(place) / f32::from(teeth));
            // By where it is, so that a later bite elsewhere leaves it as it was.
            let least = if self.is_stepped { 0.42 } else { 0.24 };
            let depth = tooth * (least + (0.56 - least) * scatter((near.x + 0.1) as u64 * 512 + (near.y + 0.1) as u64));
            let inward = at(-along.y, along.x) * (depth / along.length());
            let point = |t: f32, depth: f32| near + along * (t / f32::from(teeth)) + inward * depth;
            let (round, stride) = (|t: f32| ease::arc(t).powf(0.65), 1.0 / f32::from(steps));
            for t in (0..steps).map(|step| f32::from(step) * stride) {
                if self.is_stepped {
                    edge.extend([t, t + stride].map(|edge| point(edge, round(t + stride / 2.0)).round()));
                } else {
                    edge.push(point(t + stride, round(t + stride)));
                }
            }
        }
        edge.push(end);
        self.corners.extend(&edge);
        self.bitten.push(edge);
    }

    /// Draws only inside it.
    pub fn clip(&self, painter: &mut Painter, draw: impl FnOnce(&mut Painter)) {
        painter.inside_polygon(&self.corners, draw);
    }

    /// Marks what is inside it as safe to leave.
    pub fn light(&self, painter: &mut Painter) {
        let closed = [&self.corners[..], &self.corners[..1]].concat();
        painter.on_dark(|painter| {
            painter.polygon(&self.corners, painter.theme.hint.alpha(0.1));
            for ends in closed.windows(2) {
                crisp::line(painter, ends[0], ends[1], painter.pen().max(0.5), painter.theme.hint);
            }
        });
    }

    /// The part of a slab that is inside it, paler where it was bitten.
    pub fn paint(&self, painter: &mut Painter, slab: &Slab) {
        slab.paint_shadow(painter, &self.corners);
        self.paint_top(painter, slab);
    }

    pub fn paint_top(&self, painter: &mut Painter, slab: &Slab) {
        self.clip(painter, |painter| {
            slab.paint_top(painter);
            if painter.has_pixels() {
                painter.clipped(slab.area, |painter| {
                    for (width, light) in [(0.17, 0.42), (0.11, 0.72), (0.04, 0.92)] {
                        for edge in &self.bitten {
                            painter.lines(edge, slab.mould.square.y * width, slab.material.lit(light));
                        }
                    }
                });
            }
        });
    }
}

/// How wide a tooth is on squares of this side. 0 where toothmarks would only spoil the squares.
pub fn tooth(painter: &Painter, side: f32) -> f32 {
    match () {
        _ if painter.has_pixels() || side >= 12.0 => side / 3.0,
        _ if side >= 5.0 => side / 2.0,
        _ => 0.0,
    }
}

/// A slab eaten in three bites from the side that `from` points to, as `eaten` goes from 0 to 1.
pub fn devour(painter: &mut Painter, slab: &Slab, from: Point, eaten: f32) {
    let (bites, area) = ((eaten * 4.0).floor(), slab.area);
    if bites == 0.0 {
        return slab.paint(painter);
    }
    if bites < 4.0 && !painter.is_sketch() {
        let (half, sideways) = (at(area.w, area.h) * 0.5, at(-from.y, from.x));
        let (depth, across) = (from * from.dot(half).abs(), sideways * sideways.dot(half).abs());
        let (back, front) = (area.centre() - depth, area.centre() + depth * (1.0 - 0.45 * bites));
        let mut outline = Outline::through(painter, &[back + across, back - across, front - across]);
        let tooth = (slab.mould.square.y * 0.6).max(3.0).min(across.length()).min((front - back).length() * 1.9);
        outline.bitten_to(front + across, tooth);
        outline.paint(painter, slab);
    }
}

fn crumb(painter: &mut Painter, point: Point, seed: u64, opacity: f32) {
    let paint = COCOA.lit(0.15 + 0.55 * scatter(seed)).alpha(opacity.min(1.0));
    if painter.has_pixels() {
        let size = 0.14 + 0.36 * scatter(seed + 1).powi(2);
        let corner =
            |turn: u64| Point::polar(size * (0.7 + 0.6 * scatter(seed + turn)), turn as f32 * 1.26 + size * 40.0);
        painter.polygon(&[2, 3, 4, 5, 6].map(|turn| point + corner(turn)), paint);
    } else {
        painter.fill(Area::new((point.x * 2.0).floor() / 2.0, point.y.floor(), 0.5, 1.0), paint);
    }
}

/// Crumbs that burst from a point, as `t` goes from 0 to 1. They keep close, so that little is painted again.
pub fn burst(painter: &mut Painter, centre: Point, t: f32) {
    const CRUMBS: u64 = 12;
    if t > 0.0 && t < 1.0 && !painter.is_sketch() {
        for seed in 0..CRUMBS {
            let thrown = Point::polar(1.5 + 2.5 * scatter(seed + 20), 6.3 * scatter(seed + 40)) * ease::out(t);
            crumb(painter, centre + thrown + at(0.0, 1.5 * t * t), seed * 8, 3.0 * (1.0 - t));
        }
    }
}

/// Where chocolate lay until the last move, in the eater's colour.
pub fn stain(painter: &mut Painter, area: Area, eater: Player) {
    if !painter.is_sketch() {
        painter.fill(area, painter.theme.player(eater).alpha(0.42));
    }
}

/// What is left of some squares. A sketch has the eater's mark on each.
pub fn crumbs(painter: &mut Painter, mould: Mould, area: Area, eater: Player) {
    const MOST: f32 = 60.0;
    let colour = painter.theme.player(eater);
    if painter.is_sketch() {
        let [wide, narrow] = [3.0, 1.0].map(|room| players::taken(eater, room));
        return mould
            .squares(area)
            .for_each(|square| lattice::label(painter, square, [&wide, &narrow], Ink::from(colour)));
    }

    let count =
        (area.w * area.h / if painter.has_pixels() { 9.0 } else { 36.0 }).min(MOST * area.w / mould.whole.w + 4.0);
    for seed in (area.x as u64 * 64..).take(count as usize) {
        crumb(painter, area.inset(0.5, 0.5).point(scatter(seed), scatter(seed + 9000)), seed * 8, 1.0);
    }
}
