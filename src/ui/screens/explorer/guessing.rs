//! A class's guesses on the plot, and their tally. Each kind of mark has a shape of its own.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::viewport::Viewport;
use super::{lit, plot};
use crate::draw::{Area, Ink, LINE, Painter, Rgb, Theme};
use crate::english::{Noun, grouped};
use crate::play::pair_guesses::{Mark, PairGuesses};
use crate::play::pairs::Pair;
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Picture, bold, span};

const GUESSES: Noun = Noun("guess", "guesses");
/// With real pixels, in units, so that a mark can be made out at any zoom.
const LEAST_RADIUS: f32 = 0.55;

fn colour(mark: Mark, theme: Theme) -> Rgb {
    match mark {
        Mark::Guess => theme.text,
        Mark::Right => theme.hint,
        Mark::Wrong => theme.warn,
        Mark::Missed => theme.gold,
    }
}

fn paint_mark(painter: &mut Painter, block: Area, mark: Mark) {
    let (colour, ground) = (colour(mark, painter.theme), painter.theme.panel);
    if !painter.has_pixels() {
        let letters = if block.w < 2.0 { ["?", "+", "x", "o"] } else { ["??", "ok", "><", "()"] }[mark as usize];
        let is_filled = !painter.is_sketch();
        painter.erase_text(block);
        if is_filled {
            let line = Area { y: (block.centre().y / LINE).floor() * LINE, h: LINE, ..block };
            painter.fill(if block.h % LINE == 0.0 { block } else { line }, colour);
        }
        return painter.label(block.centre(), letters, Ink::bold(if is_filled { ground } else { colour }));
    }
    let round = painter.circle(block.centre(), (block.h * 0.44).max(LEAST_RADIUS));
    let pen = round.h * 0.16;
    let stroke = |painter: &mut Painter, points: &[(f32, f32)], colour: Rgb| {
        painter.lines(&Vec::from_iter(points.iter().map(|&(x, y)| round.point(x, y))), pen, colour)
    };
    match mark {
        Mark::Guess => {
            painter.ellipse(round, colour);
            painter.ellipse(round.inset(round.w * 0.36, round.h * 0.36), ground);
        }
        Mark::Right => {
            painter.ellipse(round, colour);
            stroke(painter, &[(0.26, 0.52), (0.44, 0.7), (0.74, 0.32)], ground);
        }
        Mark::Wrong => {
            stroke(painter, &[(0.16, 0.16), (0.84, 0.84)], colour);
            stroke(painter, &[(0.84, 0.16), (0.16, 0.84)], colour);
        }
        Mark::Missed => {
            painter.ellipse(round, ground);
            painter.ring(round, pen, colour);
        }
    }
}

/// The guesses; and once they are judged, the dots as well.
pub fn paint(painter: &mut Painter, view: &Viewport, guesses: &PairGuesses) {
    for first in if guesses.are_judged() { lit::blocks(view) } else { Vec::new() } {
        // Rings that were smaller than a letter would run together.
        if view.zoom.span > 1 || view.size().y < 1.0 {
            plot::paint_gem(painter, view.block(first));
        } else if guesses.mark(first) == Some(Mark::Missed) {
            paint_mark(painter, view.block(first), Mark::Missed);
        }
    }
    for (block, mark) in guesses.marks().map(|(square, mark)| (view.block(square), mark)) {
        if !block.inset(0.01, 0.01).overlap(view.area).is_empty() {
            paint_mark(painter, block, mark);
        }
    }
}

/// Each kind of mark, and how many there are of it.
pub fn tally(guesses: &PairGuesses, view: &Viewport) -> Vec<(Mark, String)> {
    let of = |kind: Mark| guesses.marks().filter(move |&(_, mark)| mark == kind).map(|(square, _)| square);
    if guesses.are_dots_hidden() {
        return vec![(Mark::Guess, GUESSES.count(guesses.count()))];
    } else if !guesses.are_judged() {
        return Vec::new();
    }
    let missed = lit::count(view) - of(Mark::Right).filter(|&square| view.shows(square)).count() as u64;
    let missed = if missed < 1_000_000 { grouped(missed) } else { "many".into() };
    vec![
        (Mark::Right, format!("{} right", of(Mark::Right).count())),
        (Mark::Wrong, format!("{} wrong", of(Mark::Wrong).count())),
        (Mark::Missed, format!("{missed} missed in view")),
    ]
}

/// A row for each kind. That of the cursor's square is pointed at.
pub fn render_tally(frame: &mut Frame, area: Rect, guesses: &PairGuesses, view: &Viewport, cursor: Pair, look: Look) {
    for (row, (mark, words)) in area.rows().zip(tally(guesses, view)) {
        let [sample, rest] = row.layout(&Layout::horizontal([Length(2), Fill(1)]).spacing(1));
        let paint = |painter: &mut Painter| {
            painter.fill(painter.area(), painter.theme.panel);
            paint_mark(painter, painter.area(), mark);
        };
        let here = (guesses.mark(cursor) == Some(mark)).then(|| span(" ‹ here", look.theme.dim));
        let mut label = Label::new([bold(words, colour(mark, look.theme))]);
        label.0.extend(here.filter(|here| label.width() + here.width() as u16 <= rest.width));
        frame.render_widget(Picture(look, paint), sample);
        frame.render_widget(label, rest);
    }
}
