//! A table in which the players write the position after each move, where it is too large to draw.

use crate::draw::{Area, Lettering, Nib, Painter, Rgb};

const ROW: f32 = 9.0;
/// What a child needs for a digit, and for the shortest number.
const DIGIT: f32 = 3.0;
const LEAST_CELL: f32 = 15.0;
const GAP: f32 = 5.0;
const HEADING: Lettering = Lettering::regular(9.0);
const ENTRY: Lettering = Lettering::bold(12.0);

pub struct Logbook {
    /// Each thing that is written down: its heading, and what it is at the start.
    pub fields: Vec<(String, String)>,
    /// The length of the longest entry that may come.
    pub letters: usize,
}

impl Logbook {
    /// With one thing to write down.
    pub fn of(heading: &str, start: String, letters: usize) -> Logbook {
        Logbook { letters: letters.max(start.chars().count()), fields: vec![(heading.into(), start)] }
    }

    fn cell_width(&self) -> f32 {
        let headings = self.fields.iter().map(|(heading, _)| HEADING.width(heading) + DIGIT);
        headings.fold((self.letters + 1) as f32 * DIGIT, f32::max).max(LEAST_CELL)
    }

    /// The height that it needs in this width, if that is more than `usual`.
    pub fn height(&self, width: f32, usual: f32) -> f32 {
        if self.has_a_column_each(width) { usual } else { usual.max((self.fields.len() + 1) as f32 * ROW) }
    }

    fn has_a_column_each(&self, width: f32) -> bool {
        self.fields.len() == 1 || LEAST_CELL + self.fields.len() as f32 * self.cell_width() <= width
    }

    pub fn print(&self, painter: &mut Painter, area: Area) {
        if self.has_a_column_each(area.w) {
            self.print_downwards(painter, area)
        } else {
            self.print_across(painter, area)
        }
    }

    /// A row for each move, in as many blocks side by side as fit.
    fn print_downwards(&self, painter: &mut Painter, mut area: Area) {
        let least = LEAST_CELL + self.fields.len() as f32 * self.cell_width();
        let (blocks, rows) = (((area.w + GAP) / (least + GAP)).floor().max(1.0), (area.h / ROW).floor().max(2.0));
        let (width, height) = ((area.w + GAP) / blocks - GAP, area.h / rows);
        let first = LEAST_CELL.min(width / 3.0);
        for block in 0..blocks as usize {
            let mut rest = area.cut_left(width);
            area.cut_left(GAP);
            for row in 0..rows as usize {
                let mut line = rest.cut_top(height);
                let turn = row.checked_sub(1).map(|row| block * (rows as usize - 1) + row);
                turn_cell(painter, line.cut_left(first), turn);
                for field in &self.fields {
                    field_cell(painter, line.cut_left((width - first) / self.fields.len() as f32), field, turn);
                }
            }
        }
    }

    /// A column for each move.
    fn print_across(&self, painter: &mut Painter, mut area: Area) {
        let headings = self.fields.iter().map(|(heading, _)| HEADING.width(heading) + DIGIT);
        let first = headings.fold(LEAST_CELL, f32::max).min(area.w / 3.0);
        let columns = ((area.w - first) / ((self.letters + 1) as f32 * DIGIT).max(ROW)).floor().max(2.0);
        let (width, height) = ((area.w - first) / columns, area.h / (self.fields.len() + 1) as f32);
        for turn in [None].into_iter().chain((0..columns as usize).map(Some)) {
            let mut column = area.cut_left(if turn.is_some() { width } else { first });
            turn_cell(painter, column.cut_top(height), turn);
            self.fields.iter().for_each(|field| field_cell(painter, column.cut_top(height), field, turn));
        }
    }
}

/// A heading has no turn, and the start is turn 0.
fn turn_cell(painter: &mut Painter, area: Area, turn: Option<usize>) {
    match turn {
        None => cell(painter, area, "Move", HEADING, Rgb::PALE),
        Some(0) => cell(painter, area, "Start", HEADING, Rgb::WHITE),
        Some(turn) => cell(painter, area, &turn.to_string(), HEADING, Rgb::WHITE),
    }
}

fn field_cell(painter: &mut Painter, area: Area, (heading, start): &(String, String), turn: Option<usize>) {
    match turn {
        None => cell(painter, area, heading, HEADING, Rgb::PALE),
        Some(0) => cell(painter, area, start, ENTRY, Rgb::WHITE),
        Some(_) => painter.ink_rect(area, 0.0, Nib::FINE, Rgb::WHITE),
    }
}

fn cell(painter: &mut Painter, area: Area, text: &str, lettering: Lettering, ground: Rgb) {
    painter.ink_rect(area, 0.0, Nib::FINE, ground);
    painter.inscribe_in(area.inset(0.8, area.h * 0.2), text, lettering);
}
