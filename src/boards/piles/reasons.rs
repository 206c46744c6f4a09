//! The last hint: the same pieces, laid out so that the reason can be seen.

use super::heap::{Bundle, Slots};
use super::pieces::{self, Cell};
use super::{Piled, PilesBoard};
use crate::boards::{Board, Scene, art};
use crate::games::Piece;
use crate::gfx::{Area, Canvas, Ink, at};
use crate::words::{ending_of, grouped};

/// More groups than this, or more in a group, are written as a number.
const MOST_DRAWN: u64 = 12;

pub enum Insight {
    /// The piles as they lie say it best.
    Plain,
    Groups {
        size: u64,
    },
    PowersOfTwo,
    /// The counts that are safe to leave.
    Stops(Vec<u64>),
    /// What the larger of two piles has over the smaller.
    Difference,
}

fn paint_bunch(canvas: &mut Canvas, frame: Area, slots: Option<Slots>, count: u64, (piece, pile): (Piece, usize)) {
    match slots {
        Some(slots) => slots.tokens(count, Bundle::One, 1).for_each(|token| pieces::paint(canvas, piece, &token, pile)),
        None => canvas.large(frame.inset(2.0, 2.0), &count.to_string(), canvas.theme.text),
    }
}

fn paint_frame(canvas: &mut Canvas, frame: Area, is_lit: bool) {
    canvas.round_rect(frame, 2.0, if is_lit { canvas.theme.hint.alpha(0.25) } else { canvas.theme.text.alpha(0.1) });
    if is_lit {
        canvas.outline(frame, 2.0, canvas.theme.hint);
    }
}

fn paint_groups(canvas: &mut Canvas, room: Area, count: u64, size: u64, kind: (Piece, usize)) {
    let (groups, over) = (count / size, count % size);
    let mut bunches = match groups {
        ..=MOST_DRAWN => vec![(size, size.to_string()); groups as usize],
        _ => vec![(size, format!("{} groups of {size}", grouped(groups)))],
    };
    bunches.push((over, format!("{over} over")));
    let frame = |across: usize, place: usize| {
        let pitch = at((room.w / across as f32).floor(), (room.rows() / bunches.len().div_ceil(across)) as f32 * 2.0);
        let corner = room.corner() + at((place % across) as f32 * pitch.x, (place / across) as f32 * pitch.y);
        Area::new(corner.x, corner.y, pitch.x - 1.0, pitch.y - 2.0)
    };
    let slots = |frame: Area| {
        Slots::centred(frame.inset(0.5, 0.5), size, pieces::cells(kind.0, true)).filter(|_| size <= 2 * MOST_DRAWN)
    };
    let worth = |&across: &usize| slots(frame(across, 0)).map_or(0, |slots| slots.piece_height() as u32);
    let across = (1..=bunches.len()).max_by_key(worth).unwrap_or(1);
    for (place, (count, caption)) in bunches.iter().enumerate() {
        let (frame, is_over) = (frame(across, place), place + 1 == bunches.len());
        paint_frame(canvas, frame, is_over);
        paint_bunch(canvas, frame, slots(frame), *count, kind);
        let colour = if is_over { canvas.theme.hint } else { canvas.theme.text };
        canvas.label(frame.point(0.5, 1.0) + at(0.0, 1.0), caption, Ink::bold(colour));
    }
}

/// A row for each pile and a column for each power of two, with the odd columns lit.
fn paint_powers(canvas: &mut Canvas, mut room: Area, counts: &[u64], piece: Piece) {
    let (theme, largest) = (canvas.theme, counts.iter().copied().max().unwrap_or(0).max(1));
    let powers: Vec<u64> = (0..=largest.ilog2()).rev().map(|power| 1 << power).collect();
    let margin = room.cut_left(ending_of(largest, 8).chars().count() as f32 + 3.0);
    let (head, foot) = (room.cut_rows(1), room.cut_bottom(2.0));
    let tall = (room.h / counts.len() as f32).floor().max(1.0);
    let need =
        |cell: &Cell, power: u64| (power.div_ceil(cell.down(tall - 1.0).max(1)) as f32 * cell.pitch.x).max(3.0) + 2.0;
    let fits =
        |cell: &Cell| cell.down(tall - 1.0) > 0 && powers.iter().map(|&power| need(cell, power)).sum::<f32>() <= room.w;
    let cell = pieces::cells(piece, true).find(fits).filter(|_| largest < 64);
    let needs: Vec<f32> = powers.iter().map(|&power| cell.map_or(0.0, |cell| need(&cell, power))).collect();
    let spare = ((room.w - needs.iter().sum::<f32>()) / powers.len() as f32).floor();
    let band = |column: Area, pile: usize| Area { y: column.y + pile as f32 * tall, h: tall, ..column };
    for (pile, count) in counts.iter().enumerate().filter(|_| tall >= 2.0) {
        let y = band(room, pile).centre().y;
        canvas.write_right(
            Area { y, w: margin.w - 1.0, ..margin },
            &format!("{} =", ending_of(*count, 8)),
            Ink::bold(theme.text),
        );
    }
    for pile in (1..counts.len()).filter(|_| tall >= 6.0) {
        canvas.fill(Area { h: 1.0, ..band(room, pile) }.shifted(at(0.0, -0.5)), theme.text.alpha(0.15));
    }
    for (power, need) in powers.into_iter().zip(needs) {
        let column = room.cut_left(need + spare);
        let column = Area { w: (column.w - 1.0).max(1.0), ..column };
        let holders: Vec<usize> = (0..counts.len()).filter(|&pile| counts[pile] & power != 0).collect();
        let is_odd = holders.len() % 2 == 1;
        let ink = if is_odd { Ink::bold(theme.hint) } else { theme.dim.into() };
        if column.w >= 4.0 {
            paint_frame(canvas, column, is_odd);
        }
        for (row, words) in [(head, format!("{power}s")), (foot, ["even", "odd"][usize::from(is_odd)].into())] {
            canvas.label(at(column.centre().x, row.y), if words.len() <= column.cols() { &words } else { "" }, ink);
        }
        for pile in holders {
            let place = band(column, pile);
            match cell {
                Some(cell) => paint_bunch(
                    canvas,
                    place,
                    Slots::centred(place.inset(0.0, 0.5), power, [cell]),
                    power,
                    (piece, pile),
                ),
                None => canvas.fill(place.centred((place.w - 2.0).max(1.0), (tall - 1.0).clamp(1.0, 6.0)), ink.colour),
            }
        }
    }
}

impl PilesBoard {
    pub(super) fn paint_insight<G: Piled>(&self, scene: &Scene<G>, canvas: &mut Canvas, t: f32) {
        let (counts, hint, mut room) = (scene.game.counts(scene.now()), canvas.theme.hint, scene.area.inset(2.0, 0.0));
        room.cut_rows(usize::from(room.h > 44.0));
        match scene.game.insight(scene.now()) {
            Insight::Plain => self.paint(scene, canvas),
            Insight::PowersOfTwo => canvas.faded(t, |canvas| {
                paint_powers(
                    canvas,
                    room.inset(if room.w > 90.0 { 0.0 } else { -2.0 }, 0.0),
                    &counts,
                    scene.game.piece(0),
                )
            }),
            Insight::Groups { size } => canvas.faded(t, |canvas| {
                let width = ((room.w + 4.0) / counts.len() as f32).floor();
                for (pile, &count) in counts.iter().enumerate() {
                    paint_groups(
                        canvas,
                        Area { w: width - 4.0, ..room.cut_left(width) },
                        count,
                        size,
                        (scene.game.piece(pile), pile),
                    );
                }
            }),
            Insight::Stops(safe) => {
                self.paint(scene, canvas);
                for left in safe {
                    if let Some(token) =
                        self.pens[0].last_taken(counts[0], counts[0] - left).filter(|token| token.worth == 1)
                    {
                        art::note(canvas, token.area.centre(), &ending_of(left, 4));
                    }
                }
            }
            Insight::Difference => {
                let (larger, extra) = (usize::from(counts[1] > counts[0]), counts[0].abs_diff(counts[1]));
                for pile in 0..2 {
                    self.paint_pen(scene, canvas, pile, 0);
                    self.paint_pieces(scene, canvas, pile, if pile == larger { extra } else { 0 }, hint);
                }
                art::note(
                    canvas,
                    at(scene.area.centre().x, scene.area.y),
                    &format!("a difference of {}", grouped(extra)),
                );
            }
        }
    }
}
