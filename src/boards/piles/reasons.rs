//! The last hint: the same pieces, laid out so that the reason can be seen.

use super::heap::Slots;
use super::layout::{PilesBoard, ROOMY};
use super::pieces::Kind;
use super::piled::Piled;
use super::sizes::{Cell, Kit};
use super::token::Bundle;
use crate::boards::art::crisp::patch;
use crate::boards::tiles::whole_lines;
use crate::boards::{Figure, Piece, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, at};
use crate::english::{ending_of, grouped};

/// More groups than this, or more in a group, are written as a number.
const MOST_DRAWN: u64 = 12;
/// Of groups that are written as numbers.
const MOST_ACROSS: usize = 5;

/// The parts of a reason appear one after another, which costs far less than to fade them all.
fn so_far(count: usize, t: f32) -> usize {
    (count as f32 * t).ceil() as usize
}

fn paint_bunch(painter: &mut Painter, frame: Area, slots: Option<Slots>, count: u64, kind: Kind) {
    match slots {
        Some(slots) => slots.tokens(count, Bundle::One, 1).for_each(|token| kind.paint(painter, &token)),
        None => painter.large(frame.inset(2.0, 2.0), &count.to_string(), painter.theme.text),
    }
}

fn paint_frame(painter: &mut Painter, frame: Area, is_lit: bool) {
    let theme = painter.theme;
    let (ground, edge) =
        if is_lit { (theme.table.mix(theme.hint, 0.25), theme.hint) } else { (theme.on_table(0.1), theme.faint) };
    if painter.has_pixels() {
        painter.round_rect(frame, 1.5, ground);
        painter.frame(frame, 1.5, if is_lit { 0.3 } else { 0.12 }, edge);
    } else if !is_bare(painter) {
        patch(painter, frame, ground);
    }
}

/// Whether a tinted frame would not show.
fn is_bare(painter: &Painter) -> bool {
    painter.is_sketch() || painter.has_few_colours()
}

/// The room inside a frame.
fn within(painter: &Painter, frame: Area) -> Area {
    frame.inset(if is_bare(painter) { 1.0 } else { 0.5 }, if painter.has_pixels() { 0.4 } else { 0.0 })
}

/// Words that are lit go on a tag where there is no frame to light.
fn caption(painter: &mut Painter, centre: Point, words: &str, is_lit: bool) {
    let theme = painter.theme;
    if is_lit && is_bare(painter) {
        art::note(painter, centre, words);
    } else {
        painter.label(centre, words, if is_lit { Ink::bold(theme.hint) } else { theme.text.into() });
    }
}

fn paint_groups(painter: &mut Painter, room: Area, count: u64, size: u64, kind: Kind, t: f32) {
    let (groups, over) = (count / size, count % size);
    let mut bunches = match groups {
        ..=MOST_DRAWN => vec![(size, size.to_string()); groups as usize],
        _ => vec![(size, format!("{} groups of {size}", grouped(groups)))],
    };
    bunches.push((over, format!("{over} over")));
    let frame = |across: usize, place: usize| {
        let pitch = at((room.w / across as f32).floor(), (room.lines() / bunches.len().div_ceil(across)) as f32 * LINE);
        let corner = room.corner() + at((place % across) as f32 * pitch.x, (place / across) as f32 * pitch.y);
        Area::new(corner.x, corner.y, pitch.x - 1.0, pitch.y - LINE)
    };
    let cells = Kit { piece: kind.piece, output: painter.output }.cells(true);
    let slots = |painter: &Painter, frame: Area| {
        Slots::fitting(within(painter, frame), size, &cells, 0.5).filter(|_| size <= 2 * MOST_DRAWN)
    };
    let clarity =
        |&across: &usize| slots(painter, frame(across, 0)).map_or(i32::MIN, |slots| (slots.clarity() * 2.0) as i32);
    let across = (1..=bunches.len()).rev().max_by_key(clarity).filter(|across| clarity(across) > i32::MIN);
    let across = across.unwrap_or(bunches.len().min(MOST_ACROSS));
    for (place, (count, words)) in bunches.iter().enumerate().take(so_far(bunches.len(), t)) {
        let (frame, is_over) = (frame(across, place), place + 1 == bunches.len());
        paint_frame(painter, frame, is_over);
        let slots = slots(painter, frame).map(|slots| slots.for_fewer(within(painter, frame), *count));
        paint_bunch(painter, frame, slots, *count, kind);
        let under = frame.point(0.5, 1.0);
        if is_bare(painter) {
            let brace = format!("╰{}╯", "─".repeat(frame.letters().saturating_sub(2)));
            painter.label(under, &brace, painter.theme.dim);
        }
        caption(painter, under, words, is_over);
    }
}

/// A row for each pile and a column for each power of two, with the odd columns lit.
fn paint_powers(painter: &mut Painter, mut room: Area, counts: &[u64], piece: Piece, t: f32) {
    let (theme, largest) = (painter.theme, counts.iter().copied().max().unwrap_or(0).max(1));
    let powers: Vec<u64> = (0..=largest.ilog2()).rev().map(|power| 1 << power).collect();
    let margin = room.cut_left(ending_of(largest, 8).chars().count() as f32 + 3.0);
    let (head, foot) = (room.cut_lines(1), room.cut_bottom(LINE));
    let tall = (room.h / counts.len() as f32).floor().max(1.0);
    let tall = if painter.has_pixels() || tall < LINE { tall } else { (tall / LINE).floor() * LINE };
    let clear = tall - if painter.has_pixels() { 1.0 } else { 0.0 };
    room.h = tall * counts.len() as f32;
    let foot = Area { y: whole_lines(room.bottom()), ..foot };
    let margins = if painter.has_pixels() { 2.0 } else { 1.0 };
    let need = |cell: &Cell, power: u64| {
        (power.div_ceil(cell.down(clear).max(1)) as f32 * cell.pitch.x).max(4.0).ceil() + margins
    };
    let fits =
        |cell: &Cell| cell.down(clear) > 0 && powers.iter().map(|&power| need(cell, power)).sum::<f32>() <= room.w;
    let cell = Kit { piece, output: painter.output }.cells(true).into_iter().find(fits).filter(|_| largest < 64);
    let needs: Vec<f32> = powers.iter().map(|&power| cell.map_or(0.0, |cell| need(&cell, power))).collect();
    let spare = ((room.w - needs.iter().sum::<f32>()) / powers.len() as f32).floor();
    let band = |column: Area, pile: usize| Area { y: column.y + pile as f32 * tall, h: tall, ..column };
    for (pile, count) in counts.iter().enumerate().filter(|_| tall >= LINE) {
        let y = band(room, pile).centre().y;
        painter.write_right(
            Area { y, w: margin.w - 1.0, ..margin },
            &format!("{} =", ending_of(*count, 8)),
            Ink::bold(theme.text),
        );
    }
    for (&power, need) in powers.iter().zip(needs).take(so_far(powers.len(), t)) {
        let column = room.cut_left(need + spare);
        let column = Area { w: (column.w - 1.0).max(1.0), ..column };
        let holders: Vec<usize> = (0..counts.len()).filter(|&pile| counts[pile] & power != 0).collect();
        let is_odd = holders.len() % 2 == 1;
        let ink = if is_odd { Ink::bold(theme.hint) } else { theme.dim.into() };
        if column.w >= 4.0 {
            paint_frame(painter, column, is_odd);
        }
        let is_fenced = is_bare(painter) && column.w >= 4.0;
        let is_ruled = tall >= 6.0 && painter.has_pixels();
        for pile in (1..counts.len()).filter(|_| is_ruled) {
            painter.fill(Area { h: 0.12, ..band(column, pile).inset(0.6, 0.0) }, theme.text.alpha(0.2));
        }
        for line in (0..column.lines()).filter(|_| is_fenced) {
            painter.write(column.corner() + at(-1.0, LINE * line as f32), "│", theme.faint);
        }
        for (row, words) in [(head, format!("{power}s")), (foot, ["even", "odd"][usize::from(is_odd)].into())] {
            if words.len() <= column.letters() {
                caption(painter, at(column.centre().x, row.y), &words, is_odd);
            }
        }
        for pile in holders {
            let place = band(column, pile);
            match cell {
                Some(cell) => paint_bunch(
                    painter,
                    place,
                    Slots::fitting(place.inset(0.0, (tall - clear) / 2.0 - 0.01), power, &[cell], 0.5),
                    power,
                    Kind { piece, pile },
                ),
                None if painter.is_sketch() => painter.label(place.centre(), "1", ink),
                None => painter.fill(place.centred((place.w - 2.0).max(1.0), (tall - 1.0).clamp(1.0, 6.0)), ink.colour),
            }
        }
    }
}

impl PilesBoard {
    pub(super) fn paint_figure<G: Piled>(&self, scene: &Scene<G>, painter: &mut Painter, t: f32) {
        let (counts, mut room) = (scene.game.counts(scene.now()), scene.area.inset(2.0, 0.0));
        room.cut_lines(usize::from(room.h > ROOMY));
        match scene.figure() {
            Figure::PowersOfTwo => {
                let room = room.inset(if room.w > 90.0 { 0.0 } else { -1.0 }, 0.0);
                paint_powers(painter, room, &counts, scene.game.piece(0), t);
            }
            Figure::Groups { size } => {
                room.cut_lines(usize::from(room.h <= ROOMY && room.h > 30.0));
                let width = ((room.w + 4.0) / counts.len() as f32).floor();
                for (pile, &count) in counts.iter().enumerate() {
                    let (room, piece) = (Area { w: width - 4.0, ..room.cut_left(width) }, scene.game.piece(pile));
                    paint_groups(painter, room, count, size, Kind { piece, pile }, t);
                }
            }
            _ => self.paint_table(scene, painter),
        }
    }
}
