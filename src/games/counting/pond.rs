//! Numbered lily pads that wind across a pond. A long track scrolls.

use std::ops::RangeInclusive;

use super::frog::frog;
use super::rules::Counting;
use super::track::{first_row, speaker};
use crate::boards::Scene;
use crate::boards::art::tile;
use crate::draw::{Area, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease, scatter};
use crate::english::{ending_of, grouped};

const WATER: Rgb = Rgb::hex(0x143560);
const LEAF: Ramp = Ramp::hex([0x123d2a, 0x1c6039, 0x27804a, 0x63c06e]);

/// Up to this many pads are shown all at once.
const WHOLE_TRACK: u64 = 48;

pub struct Pond {
    area: Area,
    pitch: Point,
    pad: Point,
    across: u64,
    from: u64,
    goal: u64,
    first_row: u64,
    rows: u64,
    /// How far down the pads still are from their places, while the track scrolls.
    lag: f32,
}

impl Pond {
    pub fn lay_out(scene: &Scene<Counting>) -> Pond {
        let (from, goal, mut area) = (scene.game.from, scene.game.goal, scene.area.inset(2.0, 0.0));
        let pads = goal - from + 1;
        let pitch_for = |area: Area, across: u64, rows: u64| {
            at((area.w / across as f32).floor().min(32.0), (area.h / rows as f32 / LINE).floor().min(14.0) * LINE)
        };
        // The frog needs headroom on the top row.
        area.cut_top(if area.h > 44.0 { 2.0 * LINE } else { LINE });
        let size = |pitch: Point| pitch.x.min(pitch.y);
        let shapes = (1..=4).map(|rows| (pads.div_ceil(rows), rows)).filter(|_| pads <= WHOLE_TRACK);
        let whole = shapes.max_by(|a, b| size(pitch_for(area, a.0, a.1)).total_cmp(&size(pitch_for(area, b.0, b.1))));
        let (across, rows) = whole.unwrap_or_else(|| {
            area.cut_bottom(LINE);
            (
                if area.w >= 90.0 {
                    7
                } else if area.w >= 60.0 {
                    6
                } else {
                    5
                },
                if area.h >= 56.0 { 4 } else { 3 },
            )
        });
        let pitch = pitch_for(area, across, rows);
        let wide = (size(pitch) * 1.1).round().min(pitch.x - 1.0);
        let pad = at(wide, (wide * 0.85).round().min(pitch.y - (pitch.y / 6.0).floor().max(1.0)));
        let row_of = |number: &u64| (number - from) / across;
        let first_for = |now: u64, focus: u64| first_row(now, focus, rows, pads.div_ceil(across));
        let now = row_of(scene.now());
        let first = first_for(now, scene.focus().map_or(now, row_of));
        let lag = scene.moving().map_or(0.0, |(last, t)| {
            let before = first_for(row_of(last.before), now);
            (first.saturating_sub(before).min(1) as f32 * pitch.y * (1.0 - ease::smooth(t))).round()
        });
        let area = area.centred(pitch.x * across as f32, pitch.y * rows as f32).on_lines();
        Pond { area, pitch, pad, across, from, goal, first_row: first, rows, lag }
    }

    pub fn numbers(&self) -> RangeInclusive<u64> {
        let first = self.from + self.first_row * self.across;
        first..=self.goal.min(first + self.rows * self.across - 1)
    }

    pub fn pad(&self, number: u64) -> Area {
        let (row, along) = ((number - self.from) / self.across, (number - self.from) % self.across);
        let col = if row % 2 == 0 { along } else { self.across - 1 - along };
        let row = (i128::from(row) - i128::from(self.first_row)).clamp(-3, 9) as f32;
        let corner = self.area.corner() + at(col as f32 * self.pitch.x, row * self.pitch.y + self.lag);
        Area::new(corner.x, corner.y, self.pitch.x, self.pitch.y).centred(self.pad.x, self.pad.y)
    }

    fn paint_water(&self, painter: &mut Painter, pond: Area) {
        painter.round_rect(pond, 3.0, WATER);
        for ripple in 0..(pond.w * pond.h / 130.0) as u64 {
            let start = pond.inset(4.0, 2.0).point(scatter(ripple), scatter(ripple + 500));
            painter.fill(Area::around(start, 2.0 + 4.0 * scatter(ripple + 900), 1.0), WATER.lighter(0.07));
        }
        let (first, last) = self.numbers().into_inner();
        for number in first.saturating_sub(1).max(self.from)..(last + 1).min(self.goal) {
            let (here, next) = (self.pad(number).centre(), self.pad(number + 1).centre());
            painter.line(here, next, (self.pad.y * 0.3).max(1.5), WATER.mix(Rgb::hex(0x7fd4ff), 0.4));
        }
    }

    fn paint_pad(&self, scene: &Scene<Counting>, painter: &mut Painter, number: u64, frog_at: f64) {
        let (pad, theme) = (self.pad(number), painter.theme);
        let is_offered = scene.preview().is_some_and(|&to| (scene.now() + 1..=to).contains(&number));
        let said = speaker(scene, number).filter(|_| (scene.now().saturating_sub(number) as f64) + frog_at >= -0.5);
        let mut ink = Rgb::WHITE;
        if is_offered {
            painter.ellipse(pad.inset(-1.2, -1.2), theme.player(scene.to_move()));
        }
        if let Some((by, _)) = said {
            tile::counter(painter, pad, by);
            ink = tile::PRINT;
        } else {
            let leaf = if number == self.goal { Ramp::of(theme.gold) } else { LEAF };
            painter.ellipse(pad, leaf.deep);
            painter
                .ellipse(Area { h: pad.h - 1.0, ..pad }, leaf.lit(if painter.has_few_colours() { 0.66 } else { 0.85 }));
            painter.ellipse(Area { h: pad.h - 1.0, ..pad }.inset(0.4, 0.3).shifted(at(0.4, 0.3)), leaf.base);
            if number == self.goal {
                painter.star(pad.point(0.92, 0.1), (pad.h * 0.3).max(2.0), Rgb::WHITE);
                ink = tile::PRINT;
            }
        }
        let room = (pad.letters() - 1).min(6);
        let widest = "8".repeat(ending_of(*self.numbers().end(), room).chars().count());
        let face = Area { h: pad.h - 1.0, ..pad }.inset((pad.w * 0.14).floor(), (pad.h * 0.14).floor());
        painter.large_as(face, &widest, &ending_of(number, room), ink);
    }

    pub fn paint(&self, scene: &Scene<Counting>, painter: &mut Painter) {
        self.paint_water(painter, scene.area);
        // The frog hops from pad to pad, over the last few of a long move. `behind` is how many it has yet to go.
        let (now, hops) = (*scene.now(), scene.moving().map_or(0, |(last, _)| (last.after - last.before).min(6)));
        let behind = scene.moving().map_or(0.0, |(_, t)| hops as f32 * (1.0 - t));
        self.numbers().for_each(|number| self.paint_pad(scene, painter, number, -f64::from(behind)));
        let (from, to, flight) = (now - behind.ceil() as u64, now - behind.floor() as u64, behind.ceil() - behind);
        let seat = self.pad(from).towards(self.pad(to), flight);
        let body = seat.shifted(at(0.0, -seat.h * (0.2 + 0.5 * ease::arc(flight))));
        if self.numbers().contains(&now) {
            painter.erase_text(seat);
            let tall = (self.pitch.y - 1.0).max(9.0);
            frog(painter, Area::new(body.x, body.bottom() - tall, body.w, tall).kept_in(scene.area.inset(0.0, -1.0)));
            if behind == 0.0 && self.pitch.y >= 8.0 {
                let colour = scene.last().map_or(painter.theme.text, |last| painter.theme.player(last.by));
                painter.chip(
                    seat.point(0.5, 1.0) - at(0.0, LINE / 2.0),
                    &ending_of(now, 8),
                    Ink::bold(tile::PRINT),
                    colour,
                );
            }
        }
        if self.goal - self.from >= WHOLE_TRACK {
            let words = format!("At {}, on the way to {}", grouped(now), grouped(self.goal));
            painter.label(scene.area.point(0.5, 1.0) - at(0.0, LINE / 2.0), &words, Ink::bold(painter.theme.gold));
        }
    }
}
