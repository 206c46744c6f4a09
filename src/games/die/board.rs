//! A die that tips over, the four faces that it can tip to, and the total on a track.

use super::cube::Cube;
use super::paper;
use super::pips;
use super::reason::REGULAR;
use super::rules::{Die, PERIOD, good_faces, side_faces};
use super::track::Track;
use crate::boards::art::{self, numerals, tile};
use crate::boards::poses::Poses;
use crate::boards::tiles::whole_lines;
use crate::boards::{Board, Figure, Scene};
use crate::draw::{Area, Ink, LINE, Painter, Point, Rgb, at, ease};
use crate::engine::Rules;

const SIDES: usize = 4;
const LARGEST_FACE: f32 = 20.0;
/// How far the die leans towards the face that is about to come up, as a share of a whole tip.
const LEAN: f32 = 0.09;
const POSES: Poses = Poses { png: Some(9), sixel: Some(6) };

pub struct DieBoard {
    cube: Area,
    total: Area,
    first_face: Area,
    pitch: f32,
    track: Track,
}

impl DieBoard {
    fn face(&self, place: usize) -> Area {
        self.first_face.shifted(at(place as f32 * self.pitch, 0.0))
    }

    fn paint_cube(&self, scene: &Scene<Die>, painter: &mut Painter) {
        let (made, tipping) =
            (scene.played().len(), scene.moving().map_or(1.0, |(_, t)| ease::smooth(POSES.hold(scene.output, t, 1))));
        let is_tipping = |turn: usize| turn + 1 == made && !painter.is_sketch();
        let cube = scene.played().enumerate().fold(Cube::showing(scene.game.start().top), |cube, (turn, step)| {
            cube.tipped(*step.mv, if is_tipping(turn) { tipping } else { 1.0 })
        });
        match scene.preview() {
            _ if painter.is_sketch() => sketch_cube(painter, self.cube, scene.now().top, cube.sides()),
            // In cells a slight lean would only fray its edges.
            Some(&face) if painter.has_pixels() && tipping == 1.0 => cube.tipped(face, LEAN).paint(painter, self.cube),
            _ => cube.paint(painter, self.cube),
        }
    }

    fn paint_total(&self, scene: &Scene<Die>, painter: &mut Painter) {
        let (theme, now, mut room) = (painter.theme, scene.now(), self.total);
        let caption = format!("The total, with {} on top", now.top);
        painter.label(room.cut_lines(1).centre(), if room.letters() > 25 { &caption } else { "The total" }, theme.dim);
        let colour = scene.last().map_or(theme.text, |last| theme.player(last.by));
        let margin = if painter.has_pixels() { room.h * 0.17 } else { (room.h * 0.14).min(3.0).round() };
        if painter.is_sketch() {
            return numerals::number(painter, room, now.total, colour);
        }
        painter.large(room.inset(0.0, margin), &now.total.to_string(), colour);
    }

    /// How far there is to go, and a star on each good face that is in reach, and on the total that it makes.
    fn paint_good_faces(&self, scene: &Scene<Die>, painter: &mut Painter) {
        let (now, caption) = (scene.now(), Area { h: LINE, ..self.total });
        let to_go = scene.game.goal - now.total;
        let remainder = format!("{to_go} to go: remainder {}", to_go % PERIOD);
        let has_remainder = to_go >= REGULAR && remainder.len() + 2 <= caption.letters();
        painter.erase_text(caption);
        art::note(painter, caption.point(0.5, 0.0), &if has_remainder { remainder } else { format!("{to_go} to go") });
        let good: Vec<_> =
            side_faces(now.top).enumerate().filter(|(_, face)| good_faces(to_go).contains(face)).collect();
        for (place, face) in &good {
            art::note(painter, self.face(*place).point(0.5, 1.0) + at(0.0, 0.5), &format!("★+{face}"));
        }
        match good.is_empty() {
            true => self.track.light(painter, [now.total]),
            false => self.track.light(painter, good.iter().map(|(_, face)| now.total + face)),
        }
    }

    fn paint_face(&self, painter: &mut Painter, place: usize, face: u64, chosen: Option<Rgb>) {
        let (area, (ramp, ink)) = (self.face(place), tile::key_colours(painter, chosen));
        chosen.into_iter().for_each(|accent| tile::halo(painter, area, painter.theme.text.mix(accent, 0.3)));
        let top = tile::block(painter, area, &ramp);
        pips::paint(painter, top, face, ink);
        if chosen.is_some() {
            painter.invert(top);
        }
        let (under, caption) = (area.point(0.5, 1.0) + at(0.0, LINE / 2.0), format!("+{face}"));
        match chosen {
            Some(_) => _ = painter.chip(under - at(0.0, 0.5), &caption, Ink::bold(ink), ramp.base),
            None => painter.label(under, &caption, Ink::bold(painter.theme.text)),
        }
    }
}

/// From above and in front, so that the face that counts is the one that is square.
fn sketch_cube(painter: &mut Painter, area: Area, top: u64, [front, side]: [u64; 2]) {
    let (ink, inside) = (painter.theme.text, if area.lines() >= 11 { 5 } else { 3 });
    let (edge, blank) = ("─".repeat(2 * inside + 1), " ".repeat(2 * inside + 1));
    let mut rows = vec![format!("╭{edge}╮")];
    rows.extend((0..inside).map(|line| match line {
        0 => format!("│{blank}│\\"),
        _ => format!("│{blank}│{}│", if line == inside - 1 { side.to_string() } else { " ".into() }),
    }));
    rows.extend([format!("╰{edge}╯ │"), format!(" \\{front:_^0$}\\│", 2 * inside + 1)]);
    let whole = Area::around(area.centre() + at(0.0, LINE / 2.0), 2.0 * inside as f32 + 5.0, LINE * rows.len() as f32)
        .on_lines();
    painter.sketch(whole.centre(), &rows.iter().map(String::as_str).collect::<Vec<_>>(), ink);
    let face = Area::new(whole.x + 1.0, whole.y + LINE, whole.w - 4.0, LINE * inside as f32);
    pips::paint(painter, face, top, ink);
}

impl Board<Die> for DieBoard {
    fn lay_out(scene: &Scene<Die>) -> DieBoard {
        let (mut room, stretch) = (scene.area.inset(2.0, 0.0), scene.output.stretch());
        let margin = if room.h > 44.0 { LINE } else { 0.0 };
        room.cut_top(if room.h > 30.0 && !scene.output.is_sketch() { LINE } else { 0.0 });
        room.cut_bottom(LINE + margin);
        let track = Track::lay_out(scene, room.cut_bottom(whole_lines(room.h / 16.0)));
        room.cut_bottom(margin);
        let size = room.h.min(room.w * 0.4).floor();
        let cube = room.cut_left(size).centred(size, size);
        let pitch = (room.w / SIDES as f32).floor().min(LARGEST_FACE);
        let wide = (pitch - (pitch / 10.0).floor().max(1.0)).min((room.h * 0.45).floor()).max(1.0);
        let tall = match scene.output {
            output if output.has_pixels() => wide * 1.08 / stretch,
            // An odd number of lines, for the middle pip.
            output if output.is_sketch() => (wide / (2.0 * LINE)).floor() * 2.0 * LINE + LINE,
            _ => whole_lines(wide + 1.0),
        };
        // Dotted digits are so tall that they need the spare line, to stand clear of the faces.
        let spare = if scene.output.has_pixels() { LINE } else { 0.0 };
        let lines =
            (whole_lines(tall) + LINE, whole_lines((room.h - tall - LINE - spare).min(tall * 1.4).max(2.0 * LINE)));
        let mut column = room.centred(room.w, lines.0 + lines.1).on_lines();
        let total = column.cut_top(lines.1);
        let left = column.centred(pitch * (SIDES - 1) as f32 + wide, 0.0).x;
        let first_face =
            Area::new(left, column.bottom() - LINE - tall - 0.4 * f32::from(scene.output.has_pixels()), wide, tall);
        DieBoard { cube, total, first_face, pitch, track }
    }

    fn paint(&self, scene: &Scene<Die>, painter: &mut Painter) {
        self.track.paint(scene, painter);
        self.paint_cube(scene, painter);
        self.paint_total(scene, painter);
        if scene.now().total < scene.game.goal {
            for (place, face) in side_faces(scene.now().top).enumerate() {
                let chosen = (scene.preview() == Some(&face)).then(|| painter.theme.player(scene.to_move()));
                self.paint_face(painter, place, face, chosen);
            }
        }
    }

    fn paint_reason(&self, scene: &Scene<Die>, _: &Die, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| match scene.figure() {
            Figure::Safe => self.track.light(painter, scene.claimed_safe().map(|safe| safe.total)),
            _ => self.paint_good_faces(scene, painter),
        });
    }

    fn print(scene: &Scene<Die>, painter: &mut Painter) {
        paper::print(painter, scene.area, scene.game, *scene.now(), scene.usage());
    }

    fn paper_room(scene: &Scene<Die>) -> Point {
        paper::room(scene.game, *scene.now(), scene.usage())
    }

    fn paper_advice(scene: &Scene<Die>) -> String {
        paper::advice(scene.game, *scene.now())
    }

    fn spot(&self, scene: &Scene<Die>, face: &u64) -> Option<Area> {
        side_faces(scene.now().top).position(|side| side == *face).map(|place| self.face(place))
    }

    fn hit(&self, scene: &Scene<Die>, pointer: Point) -> Option<u64> {
        let on_track =
            self.track.totals.clone().find(|&total| self.track.notch(total).inset(0.0, -1.0).contains(pointer));
        let added =
            on_track.and_then(|total| total.checked_sub(scene.now().total)).filter(|face| (1..=6).contains(face));
        let faces =
            side_faces(scene.now().top).enumerate().map(|(place, face)| (self.face(place).distance_to(pointer), face));
        added.or(faces.filter(|near| near.0 <= LINE).min_by(|a, b| a.0.total_cmp(&b.0)).map(|near| near.1))
    }
}
