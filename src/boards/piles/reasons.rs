//! The last hint: the same pieces, laid out so that the reason can be seen.

use super::heap::Slots;
use super::layout::PilesBoard;
use super::pieces;
use super::pieces::Cell;
use super::piled::{Insight, Piled};
use super::token::Bundle;
use crate::boards::{Piece, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, at};
use crate::english::{ending_of, grouped};

/// More groups than this, or more in a group, are written as a number.
const MOST_DRAWN: u64 = 12;

fn paint_bunch(painter: &mut Painter, frame: Area, slots: Option<Slots>, count: u64, (piece, pile): (Piece, usize)) {
    match slots {
        Some(slots) => {
            slots.tokens(count, Bundle::One, 1).for_each(|token| pieces::paint(painter, piece, &token, pile))
        }
        None => painter.large(frame.inset(2.0, 2.0), &count.to_string(), painter.theme.text),
    }
}

fn paint_frame(painter: &mut Painter, frame: Area, is_lit: bool) {
    painter.round_rect(frame, 2.0, if is_lit { painter.theme.hint.alpha(0.25) } else { painter.theme.text.alpha(0.1) });
    if is_lit {
        painter.outline(frame, 2.0, painter.theme.hint);
    }
}

fn paint_groups(painter: &mut Painter, room: Area, count: u64, size: u64, kind: (Piece, usize)) {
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
    let slots = |frame: Area| {
        Slots::centred(frame.inset(0.5, 0.5), size, pieces::cells(kind.0, true)).filter(|_| size <= 2 * MOST_DRAWN)
    };
    let worth = |&across: &usize| slots(frame(across, 0)).map_or(0, |slots| slots.piece_height() as u32);
    let across = (1..=bunches.len()).max_by_key(worth).unwrap_or(1);
    for (place, (count, caption)) in bunches.iter().enumerate() {
        let (frame, is_over) = (frame(across, place), place + 1 == bunches.len());
        paint_frame(painter, frame, is_over);
        paint_bunch(painter, frame, slots(frame), *count, kind);
        let colour = if is_over { painter.theme.hint } else { painter.theme.text };
        painter.label(frame.point(0.5, 1.0) + at(0.0, LINE / 2.0), caption, Ink::bold(colour));
    }
}

/// A row for each pile and a column for each power of two, with the odd columns lit.
fn paint_powers(painter: &mut Painter, mut room: Area, counts: &[u64], piece: Piece) {
    let (theme, largest) = (painter.theme, counts.iter().copied().max().unwrap_or(0).max(1));
    let powers: Vec<u64> = (0..=largest.ilog2()).rev().map(|power| 1 << power).collect();
    let margin = room.cut_left(ending_of(largest, 8).chars().count() as f32 + 3.0);
    let (head, foot) = (room.cut_lines(1), room.cut_bottom(LINE));
    let tall = (room.h / counts.len() as f32).floor().max(1.0);
    let need =
        |cell: &Cell, power: u64| (power.div_ceil(cell.down(tall - 1.0).max(1)) as f32 * cell.pitch.x).max(3.0) + 2.0;
    let fits =
        |cell: &Cell| cell.down(tall - 1.0) > 0 && powers.iter().map(|&power| need(cell, power)).sum::<f32>() <= room.w;
    let cell = pieces::cells(piece, true).find(fits).filter(|_| largest < 64);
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
    for pile in (1..counts.len()).filter(|_| tall >= 6.0) {
        painter.fill(Area { h: 1.0, ..band(room, pile) }.shifted(at(0.0, -0.5)), theme.text.alpha(0.15));
    }
    for (power, need) in powers.into_iter().zip(needs) {
        let column = room.cut_left(need + spare);
        let column = Area { w: (column.w - 1.0).max(1.0), ..column };
        let holders: Vec<usize> = (0..counts.len()).filter(|&pile| counts[pile] & power != 0).collect();
        let is_odd = holders.len() % 2 == 1;
        let ink = if is_odd { Ink::bold(theme.hint) } else { theme.dim.into() };
        if column.w >= 4.0 {
            paint_frame(painter, column, is_odd);
        }
        for (row, words) in [(head, format!("{power}s")), (foot, ["even", "odd"][usize::from(is_odd)].into())] {
            painter.label(at(column.centre().x, row.y), if words.len() <= column.letters() { &words } else { "" }, ink);
        }
        for pile in holders {
            let place = band(column, pile);
            match cell {
                Some(cell) => paint_bunch(
                    painter,
                    place,
                    Slots::centred(place.inset(0.0, 0.5), power, [cell]),
                    power,
                    (piece, pile),
                ),
                None => painter.fill(place.centred((place.w - 2.0).max(1.0), (tall - 1.0).clamp(1.0, 6.0)), ink.colour),
            }
        }
    }
}

impl PilesBoard {
    pub(super) fn paint_insight<G: Piled>(&self, scene: &Scene<G>, insight: Insight, painter: &mut Painter, t: f32) {
        let (counts, hint, mut room) = (scene.game.counts(scene.now()), painter.theme.hint, scene.area.inset(2.0, 0.0));
        room.cut_lines(usize::from(room.h > 44.0));
        match insight {
            Insight::Plain => self.paint_table(scene, painter),
            Insight::PowersOfTwo => painter.faded(t, |painter| {
                paint_powers(
                    painter,
                    room.inset(if room.w > 90.0 { 0.0 } else { -2.0 }, 0.0),
                    &counts,
                    scene.game.piece(0),
                )
            }),
            Insight::Groups { size } => painter.faded(t, |painter| {
                let width = ((room.w + 4.0) / counts.len() as f32).floor();
                for (pile, &count) in counts.iter().enumerate() {
                    paint_groups(
                        painter,
                        Area { w: width - 4.0, ..room.cut_left(width) },
                        count,
                        size,
                        (scene.game.piece(pile), pile),
                    );
                }
            }),
            Insight::Stops(safe) => {
                self.paint_table(scene, painter);
                for left in safe {
                    if let Some(token) =
                        self.pens[0].last_taken(counts[0], counts[0] - left).filter(|token| token.worth == 1)
                    {
                        art::note(painter, token.area.centre(), &ending_of(left, 4));
                    }
                }
            }
            Insight::Difference => {
                let (larger, extra) = (usize::from(counts[1] > counts[0]), counts[0].abs_diff(counts[1]));
                for pile in 0..2 {
                    self.paint_pen(scene, painter, pile, 0);
                    self.paint_pieces(scene, painter, pile, if pile == larger { extra } else { 0 }, hint);
                }
                art::note(
                    painter,
                    at(scene.area.centre().x, scene.area.y),
                    &format!("a difference of {}", grouped(extra)),
                );
            }
        }
    }
}
