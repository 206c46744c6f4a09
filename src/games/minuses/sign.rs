//! A numbered tile: a minus, or a plus in the colour of whoever turned it.

use crate::boards::art::{players, tile};
use crate::draw::{Area, Brush, Ink, Painter, Ramp, Rgb, at};
use crate::engine::Player;

/// Drawn numbers lower than this cannot be read.
const LEAST_NUMBER: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct Sign {
    pub number: usize,
    pub turned_by: Option<Player>,
    /// The colour of the player who is about to turn it.
    pub chosen: Option<Rgb>,
    pub is_last: bool,
    /// In a ring. Only real pixels can make it round and still have room for its number.
    pub is_round: bool,
}

impl Sign {
    /// Its material and its print.
    fn colours(self, painter: &Painter) -> (Ramp, Rgb) {
        match self.turned_by {
            Some(by) => (Ramp::of(painter.theme.player(by).darker(if self.is_last { 0.22 } else { 0.45 })), Rgb::WHITE),
            None => tile::key_colours(painter, self.chosen),
        }
    }

    fn symbol(self) -> &'static str {
        if self.turned_by.is_some() { "+" } else { "-" }
    }

    /// Its number, with stars for the last move if this many letters hold them.
    fn caption(self, letters: usize) -> String {
        let starred = format!("*{}*", self.number);
        if self.is_last && starred.len() <= letters { starred } else { self.number.to_string() }
    }

    /// `openness` falls from 1 to 0 as it turns edge on.
    pub fn paint(self, painter: &mut Painter, area: Area, openness: f32) {
        if painter.is_sketch() {
            self.sketch(painter, area);
        } else if painter.has_pixels() {
            painter.scaled(area.centre(), at(1.0, openness.max(0.06)), |painter| self.paint_smooth(painter, area));
        } else {
            let shown = area.inset(0.0, (area.h * (1.0 - openness) / 2.0).min(area.h / 2.0 - 0.5));
            painter.clipped(if openness < 1.0 { shown } else { area.inset(-1.0, -1.0) }, |painter| {
                self.paint_flat(painter, area)
            });
        }
    }

    fn halo(self, painter: &Painter) -> Option<Rgb> {
        let last = self.turned_by.filter(|_| self.is_last).map(|by| painter.theme.player(by));
        self.chosen.map(|accent| painter.theme.text.mix(accent, 0.3)).or(last)
    }

    fn paint_smooth(self, painter: &mut Painter, area: Area) {
        let ((ramp, ink), halo) = (self.colours(painter), self.halo(painter));
        let face = if self.is_round {
            disc(painter, area, &ramp, halo)
        } else {
            halo.into_iter().for_each(|colour| tile::halo(painter, area, colour));
            tile::block(painter, area, &ramp)
        };
        let side = (face.w / painter.stretch()).min(face.h);
        let digits = (side * 0.26).max(LEAST_NUMBER);
        let has_number = side >= 3.0 * LEAST_NUMBER;
        let is_tall = face.h > side * 1.3;
        if has_number {
            let centre = face.point(0.5, if is_tall { 0.17 } else { 0.27 });
            painter.typeface(digits).draw(painter, centre, &self.number.to_string(), ink.mix(ramp.base, 0.25));
        }
        let (centre, long) = match has_number && !is_tall {
            true => (face.point(0.5, 0.68), side * if self.turned_by.is_some() { 0.36 } else { 0.46 }),
            false => (face.point(0.5, if is_tall { 0.55 } else { 0.5 }), side * 0.62),
        };
        let thick = side * if is_tall { 0.16 } else { 0.12 };
        let bars = [(long, thick), (thick, long)].map(|(w, h)| Area::around(centre, w * painter.stretch(), h));
        let relief = if self.turned_by.is_some() { ramp.deep } else { ramp.shine };
        for (shift, colour) in [(at(0.1, 0.22) * thick, relief), (at(0.0, 0.0), ink)] {
            for bar in &bars[..1 + usize::from(self.turned_by.is_some())] {
                painter.round_rect(bar.shifted(shift), thick * 0.35, colour);
            }
        }
    }

    fn paint_flat(self, painter: &mut Painter, area: Area) {
        let (ramp, ink) = self.colours(painter);
        if let Some(colour) = self.halo(painter).filter(|_| area.h >= 8.0 && !self.is_round) {
            tile::halo(painter, area, colour);
        }
        let mut face = area;
        // On a small tile, a plus needs the room that the lip would take.
        if area.h >= 8.0 || (area.h >= 6.0 && self.turned_by.is_none()) {
            tile::block(painter, area, &ramp);
        } else {
            painter.fill(area, ramp.base);
        }
        let number = self.caption(area.letters());
        if area.lines() >= 2 && area.letters() >= number.len() {
            let ink = Ink { colour: ink, bold: self.is_last || self.chosen.is_some() };
            painter.label(face.cut_lines(1).centre(), &number, ink);
        }
        if face.h < 4.0 || face.w < 4.0 {
            return painter.label(face.centre() - at(0.0, 0.01), self.symbol(), Ink::bold(ink));
        }
        face.cut_bottom(if face.h >= 10.0 { 3.0 } else { 1.0 });
        let thick = ((face.w - 2.0).min(face.h) / 3.5).floor().max(1.0);
        let arm = (((face.w - 1.0).min(face.h) - thick) / 2.0).floor().clamp(1.0, thick + 1.0);
        let middle = Area::new(face.centre().x - thick / 2.0, (face.centre().y - thick / 2.0).floor(), thick, thick);
        let middle = Area { x: middle.x - middle.x % painter.output.dot().x, ..middle };
        if self.turned_by.is_some() {
            painter.fill(middle.inset(-arm, 0.0), ink);
            painter.fill(middle.inset(0.0, -arm), ink);
        } else {
            painter.fill(middle.inset(-(arm + 0.5).min((face.w - thick) / 2.0 - 1.0), 0.0), ink);
        }
    }

    /// The box has no dashes or crosses, which would look like signs. A plus has none at all: it is in round brackets
    /// for the first player and square ones for the second.
    fn sketch(self, painter: &mut Painter, area: Area) {
        let (theme, wide, number) = (painter.theme, area.letters(), self.caption(area.letters()));
        let inner = wide.saturating_sub(2);
        let colour = self.chosen.or(self.turned_by.map(|by| theme.player(by))).unwrap_or(theme.text);
        let sign = match self.turned_by {
            Some(by) if wide >= 3 => &players::bracketed(by, "+"),
            None if inner >= 3 && self.chosen.is_some() => [">--<", ">-<"][inner % 2],
            None if inner >= 2 => ["--", "-"][inner % 2],
            _ => self.symbol(),
        };
        let rows = match self.turned_by {
            None if inner >= number.len() => {
                [format!(" {number:_^inner$}"), format!("|{sign:^inner$}|"), format!("|{}|", "_".repeat(inner))]
            }
            _ => [number.as_str(), sign, ""].map(|row| format!("{row:^wide$}")),
        };
        let has_number = area.lines() >= 2 && wide >= number.len();
        painter.erase_text(area);
        let mut room = area;
        for (line, row) in rows.iter().enumerate().skip(usize::from(!has_number)).take(area.lines()) {
            let place = room.cut_lines(1);
            painter.write(place.corner(), row, Ink { colour, bold: line == 1 });
            if line == 1 && self.chosen.is_some() {
                painter.invert(place);
            }
        }
    }
}

/// A round tile. Returns its face.
fn disc(painter: &mut Painter, area: Area, ramp: &Ramp, halo: Option<Rgb>) -> Area {
    let (thickness, bevel) = (area.h * 0.07, area.h * 0.06);
    let top = Area { h: area.h - thickness, ..area.inset(thickness / 2.0, 0.0) };
    let slanting =
        |from: Rgb, to: Rgb| Brush::linear(top.point(0.25, 0.0), top.point(0.75, 1.0), [(0.0, from), (1.0, to)]);
    painter.shadow(area.inset(-bevel, -bevel).shifted(at(0.6, 1.0) * thickness));
    if let Some(colour) = halo {
        painter.glow(area.inset(-area.w * 0.25, -area.h * 0.25), colour.alpha(0.8));
        painter.ellipse(area.inset(-bevel * 0.4, -bevel * 0.9), colour);
    }
    painter.ellipse(top.shifted(at(0.0, thickness)), ramp.lit(0.2));
    painter.ellipse(top, slanting(ramp.shine.lighter(0.3), ramp.lit(0.42)));
    painter.ellipse(top.inset(bevel, bevel), slanting(ramp.lit(0.6), ramp.lit(0.76)));
    top
}
