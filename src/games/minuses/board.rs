//! Tiles in a row or a ring, which flip from minus to plus.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::rules::{Flip, Minuses, run_value, unmatched};
use crate::boards::art::tile::{self, BONE, PRINT};
use crate::boards::tiles::Tiles;
use crate::boards::{Arrows, Board, Scene, art};
use crate::draw::{Area, Dir, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease};
use crate::engine::Player;

pub struct MinusBoard {
    tiles: Vec<Area>,
    /// Where each tile's number goes, if there is room.
    labels: Vec<Option<Point>>,
    /// The ellipse through the tiles. A ring with too many for one is laid out in rows.
    hoop: Option<Area>,
}

/// Points at equal distances round an ellipse, clockwise from the top.
fn round(hoop: Area, count: usize) -> Vec<Point> {
    const STEPS: usize = 360;
    let point = |step: usize| {
        let unit = Point::polar(0.5, TAU * step as f32 / STEPS as f32 - FRAC_PI_2);
        hoop.point(0.5 + unit.x, 0.5 + unit.y)
    };
    let mut so_far = 0.0;
    let lengths: Vec<f32> = (0..STEPS)
        .map(|step| {
            so_far += (point(step + 1) - point(step)).length();
            so_far
        })
        .collect();
    (0..count)
        .map(|tile| point(lengths.partition_point(|&length| length < so_far * tile as f32 / count as f32)))
        .collect()
}

impl MinusBoard {
    fn in_a_ring(area: Area, count: usize) -> Option<MinusBoard> {
        (4..=(area.h / 3.8) as u8).rev().map(f32::from).find_map(|size| {
            let tall = area.h - size - 2.0 * (size / 5.0).ceil();
            let hoop = area.centred((area.w - size - 4.0).min(tall * if count > 12 { 2.6 } else { 1.75 }), tall);
            (PI * (hoop.w + hoop.h) / 2.0 >= count as f32 * size * 1.3).then(|| {
                let middles = round(hoop, count);
                let inward = |middle: Point| {
                    let slope = at(
                        (hoop.centre().x - middle.x) / hoop.w / hoop.w,
                        (hoop.centre().y - middle.y) / hoop.h / hoop.h,
                    );
                    (tall >= 22.0).then(|| middle + slope * ((size * 0.68 + 2.0) / slope.length()))
                };
                let tile = |middle: Point| {
                    Area::new((middle.x - size / 2.0).round(), (middle.y - size / 2.0).round(), size, size)
                };
                MinusBoard {
                    tiles: middles.iter().copied().map(tile).collect(),
                    labels: middles.into_iter().map(inward).collect(),
                    hoop: Some(hoop),
                }
            })
        })
    }
}

/// A minus, or a plus in the colour of whoever turned it.
fn paint_tile(painter: &mut Painter, area: Area, turned_by: Option<Player>) {
    let ramp = turned_by
        .map_or(BONE, |by| Ramp::of(painter.theme.player(by).darker(if painter.is_mono() { 1.0 } else { 0.45 })));
    let (face, ink) = (tile::block(painter, area, &ramp), if turned_by.is_some() { Rgb::WHITE } else { PRINT });
    if area.h < 5.0 || area.w < 5.0 || painter.is_ascii() {
        return painter.label(face.centre(), if turned_by.is_some() { "+" } else { "-" }, Ink::bold(ink));
    }
    let thick = (face.h.min(face.w * 1.4) / 6.0).round().max(1.0);
    let long = thick + 2.0 * ((face.w.min(face.h) * 0.66 - thick) / 2.0).round().max(0.0);
    let middle = face.centred(thick, thick);
    painter.fill(middle.inset((thick - long) / 2.0, 0.0), ink);
    if turned_by.is_some() {
        painter.fill(middle.inset(0.0, (thick - long) / 2.0), ink);
    }
}

impl Board<Minuses> for MinusBoard {
    fn lay_out(scene: &Scene<Minuses>) -> MinusBoard {
        let count = scene.game.count;
        scene.game.is_ring.then(|| MinusBoard::in_a_ring(scene.area, count)).flatten().unwrap_or_else(|| {
            let shape = if count <= 16 { at(20.0, 42.0) } else { at(20.0, 20.0) };
            let rows = Tiles::fitting(
                scene.area.inset(1.0, 2.0),
                count,
                shape,
                3.0,
                if count <= 16 { 2.0 * LINE } else { LINE },
            );
            let (tiles, labels) = (0..count).map(|tile| (rows.tile(tile), rows.under(tile))).unzip();
            MinusBoard { tiles, labels, hoop: None }
        })
    }

    fn paint(&self, scene: &Scene<Minuses>, painter: &mut Painter) {
        let (theme, accent) = (painter.theme, painter.theme.player(scene.to_move()));
        match self.hoop {
            Some(hoop) => painter.ring(hoop.inset(-1.0, -1.0), 2.0, Rgb::hex(0xb98a55)),
            None if scene.game.is_ring => {
                painter.label(
                    scene.area.point(0.5, 1.0) - at(0.0, LINE / 2.0),
                    "A ring: the last tile is next to the first",
                    theme.gold,
                );
            }
            None => {
                for row in self.tiles.chunk_by(|a, b| a.y == b.y).filter(|row| row[0].h >= 6.0) {
                    let rod = row[0].union(row[row.len() - 1]);
                    painter.fill(rod.centred(rod.w + 2.0, 2.0), Rgb::hex(0xb98a55));
                }
            }
        }
        let mut turned_by = vec![None; self.tiles.len()];
        scene.played().for_each(|step| step.mv.tiles().for_each(|tile| turned_by[tile] = Some(step.by)));
        let is_in = |flip: Option<&Flip>, tile: usize| flip.is_some_and(|flip| flip.tiles().any(|own| own == tile));
        for (tile, &area) in self.tiles.iter().enumerate() {
            let (is_chosen, is_last) = (is_in(scene.preview(), tile), is_in(scene.last().map(|last| last.mv), tile));
            let turn = scene.moving().filter(|_| is_last).map_or(1.0, |(_, t)| ease::smooth(t));
            let mut area = area.inset(0.0, area.h / 2.0 * (1.0 - (turn * PI).cos().abs()));
            if is_chosen {
                area = area.shifted(at(0.0, -(area.h / 8.0).floor().min(2.0)));
                painter.round_rect(area.inset(-1.0, -1.0), 2.0, accent);
            } else if let Some(by) = turned_by[tile].filter(|_| is_last) {
                painter.round_rect(area.inset(-1.0, -1.0), 2.0, theme.player(by).alpha(0.6));
            }
            paint_tile(painter, area, turned_by[tile].filter(|_| turn > 0.5));
            if is_chosen {
                art::ghost(painter, area, accent.alpha(if area.h < 5.0 { 0.8 } else { 0.3 }));
            }
            if let Some(label) = self.labels[tile] {
                painter.label(
                    label,
                    &(tile + 1).to_string(),
                    if is_chosen { Ink::bold(accent) } else { theme.dim.into() },
                );
            }
        }
    }

    fn paint_reason(&self, scene: &Scene<Minuses>, _: &Minuses, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let (runs, count) = (scene.game.runs(scene.now()), self.tiles.len());
            let odd = unmatched(&runs.iter().map(|&(_, length)| length).collect::<Vec<_>>());
            let middle = |first: usize, length: usize| {
                let [one, other] = [(length - 1) / 2, length / 2].map(|along| self.tiles[(first + along) % count]);
                if one.y == other.y || self.hoop.is_some() { one.towards(other, 0.5) } else { one }
            };
            if let Some(hoop) = self.hoop.filter(|_| runs.is_empty()) {
                let first = scene.preview().map_or(0, |flip| flip.first);
                painter.line(
                    self.tiles[first].centre(),
                    middle(first + count / 2, 1 + count % 2).centre(),
                    1.0,
                    painter.theme.hint,
                );
                art::note(painter, hoop.centre(), "mirror");
            }
            for &(first, length) in &runs {
                let (middle, is_last_alike) =
                    (middle(first, length), runs.iter().rfind(|run| run.1 == length) == Some(&(first, length)));
                let words = match odd.contains(&length) && is_last_alike {
                    true if odd.len() == 1 => {
                        painter.fill(Area::around(middle.centre(), 1.0, middle.h * 1.6), painter.theme.hint);
                        "mirror".into()
                    }
                    true => format!("Nim {}", run_value(length).0),
                    false => format!("twin {length}"),
                };
                let is_roomy = length as f32 * (middle.w + 1.0) >= 6.0;
                art::note(
                    painter,
                    middle.point(0.5, 0.0) - at(0.0, LINE / 2.0),
                    if is_roomy { &words } else { words.rsplit(' ').next().unwrap_or_default() },
                );
            }
        });
    }

    fn arrows(&self, _: &Scene<Minuses>) -> Arrows {
        Arrows::Lanes { more: Dir::Up, lane: "tile", amount: "one or two" }
    }

    fn spot(&self, _: &Scene<Minuses>, flip: &Flip) -> Option<Area> {
        let first = self.tiles[flip.first];
        let second = flip.second.map(|second| self.tiles[second]);
        Some(match second {
            None => first,
            Some(second) if (second.centre() - first.centre()).length() < 3.0 * first.w => {
                Area::around(first.centre().towards(second.centre(), 0.5), 2.0, 2.0)
            }
            Some(_) => Area::around(first.point(1.0, 0.5), 2.0, 2.0),
        })
    }

    /// The middle of a tile turns it alone, and the seam between two minuses turns both.
    fn hit(&self, scene: &Scene<Minuses>, pointer: Point) -> Option<Flip> {
        let flips = (0..self.tiles.len()).flat_map(|first| {
            let pair = scene.game.next(first).filter(|&next| scene.now()[first] && scene.now()[next]);
            [Flip { first, second: None }].into_iter().chain(pair.map(|next| Flip { first, second: Some(next) }))
        });
        let distances = flips.filter_map(|flip| Some((flip, (self.spot(scene, &flip)?.centre() - pointer).length())));
        let is_near = self.tiles.iter().any(|tile| tile.distance_to(pointer) <= 3.0);
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(flip, _)| flip).filter(|_| is_near)
    }
}
