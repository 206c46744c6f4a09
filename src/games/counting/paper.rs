//! Counting on paper: a path to play on, and a frog on its way to the goal.

use super::frog::{BODY, HEAD, THIGH};
use super::rules::Counting;
use crate::boards::PaperUse;
use crate::boards::paper::{Icon, NumberTrack};
use crate::draw::{Align, Area, Lettering, Nib, Painter, Point, Rgb, at};
use crate::english::grouped;

const FROG: Icon = Icon { width: 100.0, draw: frog };
const FLAG: Icon = Icon { width: 100.0, draw: flag };
const NUMBER: Lettering = Lettering::bold(17.0);
const CAPTION: Lettering = Lettering::regular(8.5);
/// With more letters than this, the two numbers stand one over the other.
const LONGEST_ON_A_PAD: usize = 5;

fn frog(painter: &mut Painter, nib: Nib, _: u64) {
    let both_sides = |painter: &mut Painter, draw: &dyn Fn(&mut Painter)| {
        draw(painter);
        painter.scaled(at(50.0, 0.0), at(-1.0, 1.0), draw);
    };
    both_sides(painter, &|painter| {
        painter.ink_figure(THIGH, nib, Rgb::PALE);
        painter.ink_figure("M30 89Q14 86 4 91Q1 97 10 96Q12 100 19 97L32 96Z", nib, Rgb::WHITE);
    });
    painter.ink_figure(BODY, nib, Rgb::WHITE);
    both_sides(painter, &|painter| painter.ink_trace("M35 72Q35 82 38 89M33 93L38 89L39 95M38 89L44 92", Nib::FINE));
    painter.ink_figure(HEAD, nib, Rgb::WHITE);
    both_sides(painter, &|painter| {
        painter.ink_disc(at(28.5, 20.5), 9.5, Nib::FINE, Rgb::WHITE);
        painter.disc(at(30.0, 21.0), 5.0, Rgb::BLACK);
    });
    painter.ink_trace("M27 45C38 57 62 57 73 45", nib);
}

fn flag(painter: &mut Painter, nib: Nib, _: u64) {
    painter.ink_figure("M36 12C54 2 66 24 88 12V52C66 64 54 42 36 52Z", nib, Rgb::PALE);
    painter.ink_rect(Area::new(31.0, 6.0, 5.0, 92.0), 2.5, nib, Rgb::WHITE);
}

pub fn track(game: &Counting, now: u64) -> NumberTrack {
    let heading = if game.is_adding { "Total" } else { "Number" };
    NumberTrack { from: now, goal: game.goal, period: game.round(), starter: Some(FROG), heading }
}

pub fn room(game: &Counting, now: u64, usage: PaperUse) -> Point {
    if usage == PaperUse::Play { track(game, now).room() } else { usage.usual_room() }
}

pub fn print(painter: &mut Painter, area: Area, game: &Counting, now: u64, usage: PaperUse) {
    if usage == PaperUse::Play {
        return track(game, now).print(painter, area);
    }
    let caption = if game.is_adding { "total so far" } else { "counted so far" };
    let ends = [(FROG, grouped(now), caption), (FLAG, grouped(game.goal), "finish")];
    let size = PaperUse::Decide.usual_room();
    let scale = (area.w / size.x).min(area.h / size.y);
    painter.placed(Area::around(area.centre(), area.w, size.y * scale), size, |painter| {
        let whole = Area::new(0.0, 0.0, size.x, size.y);
        if ends[1].1.len() > LONGEST_ON_A_PAD {
            print_rows(painter, whole, &ends)
        } else {
            print_pads(painter, whole, &ends)
        }
    });
}

fn print_pads(painter: &mut Painter, area: Area, ends: &[(Icon, String, &str); 2]) {
    for ((icon, number, caption), across) in ends.iter().zip([0.21, 0.79]) {
        let pad = Area::around(area.point(across, 0.62), area.w * 0.38, area.h * 0.36);
        painter.ink_ellipse(pad, Nib::PLAIN, Rgb::WHITE);
        icon.print(painter, Area::new(pad.x, pad.y - area.h * 0.37, pad.w, area.h * 0.4), 0);
        painter.inscribe_in(pad.inset(2.0, 0.0), number, NUMBER);
        painter.inscribe_in(Area::around(area.point(across, 0.9), area.w * 0.42, area.h), caption, CAPTION);
    }
    painter.ink_arrow(area.point(0.43, 0.62), area.point(0.57, 0.62), Nib::PLAIN);
}

fn print_rows(painter: &mut Painter, mut area: Area, ends: &[(Icon, String, &str); 2]) {
    let height = area.h / 2.0;
    for (icon, number, caption) in ends {
        let mut row = area.cut_top(height).inset(0.5, 1.0);
        let mut top = row.cut_top(row.h / 2.0);
        icon.print(painter, top.cut_left(top.h), 0);
        painter.inscribe(top.point(0.03, 0.6), Align::Left, caption, CAPTION);
        painter.ink_rect(row, 2.0, Nib::PLAIN, Rgb::WHITE);
        painter.inscribe_in(row.inset(1.2, 2.0), number, NUMBER);
    }
}
