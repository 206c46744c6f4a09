//! The boards of a sum on paper, each in a frame under its number.

use crate::boards::PaperUse;
use crate::draw::{Align, Area, Lettering, Nib, Painter, Point, Rgb, at};

const GAP: f32 = 3.0;
const TITLE: Lettering = Lettering::bold(9.0);
const ADVICE: Lettering = Lettering::regular(8.5);
/// To play on, a board is not asked to be lower than this.
const LEAST_HEIGHT: f32 = 30.0;

/// What one of the boards asks for.
pub struct PartWish {
    pub room: Point,
    /// Empty in a small picture.
    pub advice: String,
}

fn padding(usage: PaperUse) -> f32 {
    if usage == PaperUse::Play { 2.5 } else { 1.2 }
}

fn heading(usage: PaperUse) -> f32 {
    TITLE.line_height() + if usage == PaperUse::Play { 2.0 * ADVICE.line_height() } else { 0.0 }
}

/// With its frame and heading.
fn framed(wish: &PartWish, usage: PaperUse) -> Point {
    at(wish.room.x, wish.room.y.max(LEAST_HEIGHT) + heading(usage) + 2.0 * padding(usage))
}

pub fn room(wishes: &[PartWish], usage: PaperUse) -> Point {
    let sizes = wishes.iter().map(|wish| framed(wish, usage));
    let add = |a: Point, b: Point| match usage {
        PaperUse::Decide => at(a.x + GAP + b.x, a.y.max(b.y)),
        PaperUse::Play => at(a.x.max(b.x), a.y + GAP + b.y),
    };
    sizes.reduce(add).unwrap_or(usage.usual_room())
}

/// In rows of this many, each as high as its share of what is asked for.
fn frames(mut area: Area, wishes: &[PartWish], usage: PaperUse, across: usize) -> Vec<Area> {
    let height = |row: &[PartWish]| row.iter().map(|wish| framed(wish, usage).y).fold(0.0, f32::max);
    let spare = area.h - GAP * (wishes.len().div_ceil(across) - 1) as f32;
    let (scale, mut frames) = (spare / wishes.chunks(across).map(height).sum::<f32>(), Vec::new());
    for row in wishes.chunks(across) {
        let mut line = area.cut_top(height(row) * scale);
        let width = (line.w + GAP) / row.len() as f32;
        frames.extend(row.iter().map(|_| Area { w: (width - GAP).max(0.0), ..line.cut_left(width) }));
        area.cut_top(GAP);
    }
    frames
}

/// Draws the frames and their headings, and returns the room for each board.
pub fn print_frames(painter: &mut Painter, area: Area, wishes: &[PartWish], usage: PaperUse) -> Vec<Area> {
    // The best is that in which the most cramped board has the largest square.
    let squeeze = |frames: &Vec<Area>| {
        let share = |(frame, wish): (&Area, &PartWish)| {
            let room = framed(wish, usage);
            (frame.w / room.x.min(room.y * 1.5)).min(frame.h / room.y).min(1.0) + frame.w / room.x / 100.0
        };
        frames.iter().zip(wishes).map(share).fold(f32::MAX, f32::min)
    };
    let layouts = (1..=wishes.len()).map(|across| frames(area, wishes, usage, across));
    let best = layouts.max_by(|a, b| squeeze(a).total_cmp(&squeeze(b))).unwrap_or_default();
    let print = |((frame, wish), number): ((Area, &PartWish), u8)| {
        painter.ink_rect(frame, 2.0, Nib::FINE, Rgb::WHITE);
        let (mut rest, title) = (frame.inset(padding(usage), padding(usage)), format!("Board {number}"));
        let line = rest.cut_top(TITLE.line_height().min(rest.h / 4.0));
        painter.inscribe(line.point(0.0, 0.4), Align::Left, &title, TITLE.shrunk_to(&title, line.w, line.h * 0.7));
        for words in ADVICE.wrapped(&wish.advice, rest.w).iter().take((rest.h / 3.0 / ADVICE.line_height()) as usize) {
            painter.inscribe(rest.cut_top(ADVICE.line_height()).point(0.0, 0.3), Align::Left, words, ADVICE);
        }
        rest
    };
    best.into_iter().zip(wishes).zip(1..).map(print).collect()
}
