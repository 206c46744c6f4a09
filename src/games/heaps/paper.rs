//! Skittles on paper. Each row has a line to itself, since it matters which are neighbours.

use super::rules::Heaps;
use crate::boards::PaperUse;
use crate::boards::paper::{Icon, Logbook, games_room, plaques_room, print_games, print_plaques};
use crate::draw::{Area, Lettering, Nib, Painter, Point, Rgb, at};
use crate::english::{grouped, joined};

const SKITTLE: Icon = Icon { width: 40.0, draw: skittle };
/// The longest row that is drawn, and the most rows, to play on and in a small picture.
const MOST_TO_PLAY: (u64, usize) = (45, 20);
const MOST_PICTURED: (u64, usize) = (24, 6);
/// From one skittle to the next, at most.
const PITCH: f32 = 12.5;
/// A row's height, in pitches.
const ROW: f32 = 2.3;
/// For a row's number.
const TAG: f32 = 7.0;

fn skittle(painter: &mut Painter, nib: Nib, _: u64) {
    let outline = "M20 0C27 0 30.5 5 30.5 10C30.5 17 27 21 27 28C27 39 39 50 39 66C39 78 35 90 31 100H9\
        C5 90 1 78 1 66C1 50 13 39 13 28C13 21 9.5 17 9.5 10C9.5 5 13 0 20 0Z";
    painter.ink_figure(outline, nib, Rgb::WHITE);
    painter.inside(outline, |painter| painter.trace("M5 23Q20 27 35 23M5 30.5Q20 34.5 35 30.5", 3.2, Rgb::BLACK));
}

fn longest(rows: &[u64]) -> u64 {
    rows.iter().copied().max().unwrap_or(1)
}

fn are_drawn(rows: &[u64], usage: PaperUse) -> bool {
    let (length, count) = if usage == PaperUse::Play { MOST_TO_PLAY } else { MOST_PICTURED };
    longest(rows) <= length && rows.len() <= count
}

fn plaques(rows: &[u64]) -> Vec<(Icon, u64)> {
    rows.iter().map(|&length| (SKITTLE, length)).collect()
}

fn height_in(width: f32, rows: &[u64]) -> f32 {
    ((width - TAG) / longest(rows) as f32).min(PITCH) * ROW * rows.len().max(1) as f32
}

pub fn room(rows: &[u64], usage: PaperUse, is_alone: bool) -> Point {
    let usual = usage.usual_room();
    match usage {
        PaperUse::Decide => plaques_room(&plaques(rows)),
        PaperUse::Play if !are_drawn(rows, usage) => usual,
        PaperUse::Play if is_alone => games_room(height_in(usual.x, rows)),
        PaperUse::Play => at(usual.x, height_in(usual.x, rows)),
    }
}

pub fn advice(game: &Heaps, rows: &[u64]) -> &'static str {
    match game.amounts[..] {
        _ if !are_drawn(rows, PaperUse::Play) => "After each move, write down the lengths of the rows.",
        [0] => "Draw a line where you part a row.",
        [0, ..] => "Cross out the skittles that fall. If none falls, draw a line where you part the row.",
        _ => "Cross out the skittles that fall.",
    }
}

pub fn print(painter: &mut Painter, area: Area, rows: &[u64], usage: PaperUse, is_alone: bool) {
    match (usage, are_drawn(rows, usage)) {
        _ if rows.is_empty() => painter.inscribe_in(area, "No skittles are standing.", Lettering::regular(10.0)),
        (PaperUse::Decide, true) => print_rows(painter, area, rows, PITCH / 2.0),
        (PaperUse::Decide, false) => print_plaques(painter, area, &plaques(rows)),
        (PaperUse::Play, true) if is_alone => {
            print_games(painter, area, height_in(area.w, rows), &|painter, area| print_rows(painter, area, rows, PITCH))
        }
        (PaperUse::Play, true) => print_rows(painter, area, rows, PITCH),
        (PaperUse::Play, false) => Logbook::of("Rows", joined(rows, ", "), area.letters() / 10).print(painter, area),
    }
}

fn print_rows(painter: &mut Painter, area: Area, rows: &[u64], widest: f32) {
    let (length, count) = (longest(rows) as f32, rows.len() as f32);
    let pitch = ((area.w - TAG) / length).min(area.h / count / ROW).min(widest);
    let height = (pitch * ROW).max(TAG.min(area.h / count));
    let mut rest = Area::around(area.centre(), TAG + pitch * length, height * count);
    for &row in rows {
        let mut line = Area::around(rest.cut_top(height).centre(), rest.w, pitch * ROW).inset(0.0, pitch * 0.12);
        let tag = Area::around(line.cut_left(TAG).centre(), TAG - 1.5, height * 0.7);
        painter.inscribe_in(tag, &grouped(row), Lettering::bold(11.0));
        let shelf = line.point(0.0, 1.0);
        painter.ink_lines(&[shelf, shelf + at(pitch * row as f32, 0.0)], Nib::PLAIN);
        (0..row).for_each(|_| SKITTLE.print(painter, line.cut_left(pitch), 0));
    }
}
