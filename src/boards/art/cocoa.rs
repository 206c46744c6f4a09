//! Chocolate: its squares, its wrapper, and what biting does to it.

use crate::draw::{Area, Paint, Painter, Point, Ramp, Rgb, Sprite, at, ease, scatter};

const COCOA: Ramp = Ramp::hex([0x2e150c, 0x55291a, 0x7d4327, 0xbd7c4e]);
const POISON: Ramp = Ramp::hex([0x14330f, 0x2f7a1a, 0x58c024, 0xc8ff6a]);
const FOIL: Ramp = Ramp::hex([0x59607c, 0x8790ab, 0xb3bbd0, 0xe9eef8]);
const PAPER: Ramp = Ramp::hex([0x2c1252, 0x4a1f86, 0x6a34b4, 0x9a6be0]);

const SKULLS: [Sprite; 4] = {
    const SMALL: Sprite = Sprite::new(&["wwwww", "wewew", "wwwww", ".w.w."]);
    const LARGE: Sprite = Sprite::new(&[".wwwww.", "wwwwwww", "weeweew", "weeweew", "wwwewww", ".wwwww.", ".w.w.w."]);
    [SMALL, LARGE, SMALL.times(2), LARGE.times(2)]
};

/// The whole bar's place, and the size of one square.
pub fn lay_out(area: Area, rows: u64, cols: u64) -> (Area, Point) {
    let room = area.inset((area.w * 0.1).round(), if area.h >= 8.0 * rows as f32 + 8.0 { 4.0 } else { 2.0 });
    let h = (room.h / rows as f32).floor().clamp(1.0, 26.0);
    let w = (room.w / cols as f32).floor().clamp(1.0, (h * 1.5).round().max(2.0));
    let h = h.min(w + 1.0);
    (area.centred(w * cols as f32, h * rows as f32).shifted(at(0.0, 1.0)).kept_in(area), at(w, h))
}

/// Crinkled foil under the bar, opened out of a paper sleeve.
pub fn wrapper(painter: &mut Painter, bar: Area, table: Area) {
    if painter.is_mono() {
        return;
    }
    let edge = ((table.h - bar.h) / 2.0 - 1.0).clamp(1.0, 4.0).floor();
    let foil = bar.inset(-edge - 1.0, -edge);
    let paper = foil.inset(-(bar.h / 8.0).round().min(foil.x - table.x - 1.0), 1.0);
    painter.round_rect(paper.shifted(at(1.0, 2.0)), 2.0, Rgb::BLACK.alpha(0.3));
    painter.round_rect(paper, 1.0, PAPER.base);
    painter.fill(Area { h: 1.0, ..paper }, PAPER.shine);
    painter.outline(paper.inset(2.0, 2.0), 0.0, Rgb::hex(0xe8b84a));
    let fold = (bar.h / 4.0).max(5.0);
    let facets: [Rgb; 64] = std::array::from_fn(|facet| FOIL.lit(0.3 + 0.3 * scatter(facet as u64)));
    painter.shade(foil, |point| {
        let p = point - foil.corner();
        let torn = (p.x < 1.0 || p.x > foil.w - 1.0) && (p.y as u32 / 2).is_multiple_of(2);
        let facet = ((p.x + p.y * 0.6) / fold) as usize * 7 + ((p.x * 0.45 - p.y + 400.0) / fold) as usize * 3;
        facets[facet % 64].alpha(f32::from(!torn))
    });
}

/// Some squares that are still joined.
pub struct Slab {
    pub area: Area,
    pub square: Point,
    /// Whether the bottom left square is the poisoned one.
    pub poisoned: bool,
}

impl Slab {
    fn poison(&self) -> Option<Area> {
        let square = Area::new(self.area.x, self.area.bottom() - self.square.y, self.square.x, self.square.y);
        self.poisoned.then_some(square)
    }

    /// Each square is a low block: lit on its top and left slopes, with a groove below and to the right.
    fn colour_at(&self, point: Point, is_mono: bool) -> Rgb {
        let Point { x: w, y: h } = self.square;
        let (dx, dy) = ((point.x - self.area.x) as u32, (point.y - self.area.y) as u32);
        let (col, row) = (dx / w as u32, dy / h as u32);
        let (x, y) = ((dx % w as u32) as f32, (dy % h as u32) as f32);
        let ramp = if self.poison().is_some_and(|square| square.contains(point)) { &POISON } else { &COCOA };
        if is_mono {
            let is_groove = if h < 3.0 { (col + row) % 2 == 1 } else { x >= w - 1.0 || y >= h - 1.0 };
            return if is_groove || (*ramp == POISON && h >= 4.0) {
                Rgb::BLACK
            } else {
                Rgb::WHITE.darker(0.5 * f32::from(*ramp == POISON))
            };
        }
        let slope = if h >= 12.0 { 2.0 } else { 1.0 };
        ramp.lit(match () {
            _ if h < 3.0 => [0.42, 0.76][((col + row) % 2) as usize],
            _ if x >= w - 1.0 || y >= h - 1.0 => 0.05,
            _ if h >= 7.0 && (x >= w - 1.0 - slope || y >= h - 1.0 - slope) => 0.38,
            _ if y < slope => 0.9,
            _ if x < slope => 0.8,
            _ => 0.68 - 0.14 * (x / w + y / h - 0.5),
        })
    }

    pub fn paint(&self, painter: &mut Painter) {
        self.paint_where(painter, |_| true);
    }

    /// Paints only the points that have not been eaten.
    pub fn paint_where(&self, painter: &mut Painter, remains: impl Fn(Point) -> bool) {
        let corner = self.area.corner().round();
        let slab = Slab { area: Area { x: corner.x, y: corner.y, ..self.area }, ..*self };
        let (fall, is_mono) = (at(1.0, 1.0), painter.is_mono());
        painter.shade(slab.area.shifted(fall), |point| COCOA.deep.alpha(0.5 * f32::from(remains(point - fall))));
        painter
            .shade(slab.area, |point| if remains(point) { slab.colour_at(point, is_mono).into() } else { Paint::NONE });
        let Some(square) = slab.poison().filter(|square| remains(square.centre()) && square.h >= 4.0) else { return };
        super::spell(painter, square, "XX", POISON.deep);
        let skull = Sprite::fitting(&SKULLS, square.w - 2.0, square.h - 2.0);
        let face = Area { w: square.w - 1.0, h: square.h - 1.0, ..square }.centred(skull.width(), skull.height());
        skull.stand(painter, face, false, |letter| match letter {
            b'w' => Some(Rgb::WHITE),
            b'e' => Some(POISON.deep),
            _ => None,
        });
    }

    /// Eaten in three bites from the side that `from` points to, as `eaten` goes from 0 to 1.
    pub fn paint_bitten(&self, painter: &mut Painter, from: Point, eaten: f32) {
        let bites = (eaten * 4.0).floor();
        let (tooth, half) = (self.square.x.max(5.0), at(self.area.w, self.area.h) * 0.5);
        let (depth, sideways) = (from.dot(half).abs(), at(from.y.abs(), from.x.abs()));
        self.paint_where(painter, |point| {
            let offset = point - self.area.centre();
            let across = (offset.dot(sideways) / tooth + bites * 0.5).rem_euclid(1.0) * 2.0 - 1.0;
            let scallop = (1.0 - across * across).sqrt() * tooth * 0.4;
            bites == 0.0 || offset.dot(from) + scallop < depth * (1.0 - bites * 0.5) + tooth * 0.2 && bites < 4.0
        });
    }
}

/// A flash that runs along the line as it breaks, and the crumbs that fly from it.
pub fn crack(painter: &mut Painter, line: Area, t: f32) {
    if line.is_empty() {
        return;
    }
    let run = ease::phase(t, 0.0, 0.15);
    let end = line.corner().towards(line.point(1.0, 1.0), run);
    painter.line(line.corner(), end, 1.2, Rgb::hex(0xffe9c4).alpha(1.0 - ease::phase(t, 0.15, 0.35)));
    let flight = ease::phase(t, 0.12, 1.0);
    for crumb in (0..14).filter(|_| flight > 0.0) {
        let start = line.corner().towards(line.point(1.0, 1.0), scatter(crumb));
        let thrown = Point::polar(4.0 + 8.0 * scatter(crumb + 20), 6.3 * scatter(crumb + 40)) * flight;
        painter
            .speck(start + thrown + at(0.0, 6.0 * flight * flight), COCOA.lit(scatter(crumb + 60)).alpha(1.2 - flight));
    }
}

/// Where chocolate lay until the last move: a stain in the eater's colour, and crumbs.
pub fn crumbs(painter: &mut Painter, area: Area, eater: Rgb) {
    painter.fill(area, eater.alpha(0.4));
    for crumb in (area.x as u64 * 64..).take((area.w * area.h / 40.0) as usize) {
        painter.speck(area.point(scatter(crumb), scatter(crumb + 9000)), COCOA.lit(0.2 + 0.5 * scatter(crumb + 500)));
    }
}
