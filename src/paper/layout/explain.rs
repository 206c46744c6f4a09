//! The last part of a sheet: lines for the child's strategy, or the key's own.

use super::decide::{in_words, tick_boxes};
use super::sheet_copy::SheetCopy;
use super::strip::{Strip, Strips, all_tied, beside, heading, height_of, labelled, prose};
use super::style::{BODY, GUTTER, SMALL, SMALL_GAP, TINY};
use crate::boards::View;
use crate::catalog::Solved;
use crate::draw::pdf::PdfPage;
use crate::draw::{Align, Area, Nib, Output, at};
use crate::paper::content::{AnswerKey, PrintedStep};
use crate::play::{Playthrough, ReasonStep};

/// From one ruled line to the next: a child's handwriting.
const PITCH: f32 = 8.0;
/// The most lines that are added to fill a page: for the rule, and for the reason.
const MORE_LINES: [f32; 2] = [2.0, 12.0];
/// In the key, left of each step.
const LABEL_ROOM: f32 = 24.0;
/// A reason's picture: its size, the width of its letters, and the most words that stand beside it.
const FIGURE: (f32, f32) = (62.0, 44.0);
const FIGURE_UNIT: f32 = 1.0;
const TALLEST_BESIDE: f32 = 100.0;

/// The start of a sentence on its line, and as many more lines as there is room for.
fn ruled<'a>(prompt: &'a str, lines: f32, more: f32) -> Strip<'a> {
    let draw = move |page: &mut PdfPage, area: Area| {
        page.text(area.corner() + at(0.0, PITCH - 1.0 - BODY.capital() / 2.0), Align::Left, prompt, BODY);
        for line in 1..=((area.h + 0.01) / PITCH) as u16 {
            let (y, indent) =
                (area.y + f32::from(line) * PITCH - 1.0, if line == 1 { BODY.width(prompt) + SMALL_GAP } else { 0.0 });
            page.line(at(area.x + indent, y), at(area.right(), y), Nib::FINE);
        }
    };
    Strip::new(lines * PITCH, draw).stretching(more * PITCH)
}

fn blank<'a>(copy: &SheetCopy<'a>, width: f32) -> Strips<'a> {
    const SEAT: &str = "From the start, I would go";
    let (has_draws, prompt) = (copy.sheet.has_draws(), copy.sheet.rule_prompt());
    let seat = Strip::new(PITCH, move |page, mut area| {
        area.cut_top(PITCH / 4.0);
        page.text(area.point(0.0, 0.5), Align::Left, SEAT, BODY);
        area.cut_left(BODY.width(SEAT) + 2.0 * SMALL_GAP);
        tick_boxes(page, area, has_draws, None);
    });
    let rule_lines = if BODY.width(prompt) > width / 3.0 { 2.0 } else { 1.0 };
    vec![
        seat.tied(),
        ruled(prompt, rule_lines, MORE_LINES[0]).tied(),
        ruled("It always works, because", 2.0, MORE_LINES[1]),
    ]
}

fn figure<'a>(step: &'a ReasonStep, start: &'a Playthrough, solved: &'a Solved) -> Strip<'a> {
    Strip::new(FIGURE.1, move |page, area| {
        page.picture(area, at(area.w, area.h) * FIGURE_UNIT.recip(), |painter| {
            let view = step.view(View::at_rest(painter.area(), &start.history, Output::paper()));
            solved.paint_reason(&view, painter, 1.0);
        });
    })
}

fn reason<'a>(steps: &'a [PrintedStep], width: f32) -> Strips<'a> {
    let told = |step: &'a PrintedStep| {
        let label = if step.title == "More" { "" } else { step.title };
        let table = step.table.iter().flat_map(move |table| labelled("", LABEL_ROOM, table, TINY, width));
        labelled(label, LABEL_ROOM, &step.words, SMALL, width)
            .into_iter()
            .chain(table)
            .chain([Strip::gap(SMALL_GAP / 2.0)])
    };
    steps.iter().flat_map(told).collect()
}

fn answered<'a>(key: &'a AnswerKey, start: &'a Playthrough, width: f32) -> Strips<'a> {
    let seat = key.from_the_start.as_ref().map(in_words);
    let facts = [("From the start", &seat), ("The pattern", &key.rule), ("Left out", &key.left_out)];
    let facts =
        facts.into_iter().filter_map(|(label, words)| Some(labelled(label, LABEL_ROOM, words.as_ref()?, SMALL, width)));
    let mut strips: Strips = facts.flat_map(|lines| lines.into_iter().chain([Strip::gap(SMALL_GAP / 2.0)])).collect();
    if key.reason.is_empty() {
        return strips;
    }
    strips.extend(all_tied(prose("In the reason below, \"you\" go first, and \"they\" go second.", SMALL, width)));
    strips.push(Strip::gap(SMALL_GAP / 2.0).tied());
    let pictured = key.reason.iter().find_map(|step| step.figure.as_ref()).zip(key.solved.as_ref());
    let Some(picture) = pictured.map(|(step, solved)| figure(step, start, solved)) else {
        return strips.into_iter().chain(reason(&key.reason, width)).collect();
    };
    let narrow = width - FIGURE.0 - GUTTER;
    match reason(&key.reason, narrow) {
        words if height_of(&words) <= TALLEST_BESIDE => strips.push(beside(words, narrow, vec![picture])),
        _ => strips.extend(reason(&key.reason, width).into_iter().chain([picture])),
    }
    strips
}

pub fn strips<'a>(number: usize, copy: &SheetCopy<'a>, width: f32) -> Strips<'a> {
    let (name, body) = match copy.key {
        Some(key) => ("The strategy", answered(key, &copy.sheet.start, width)),
        None => ("Write your strategy", blank(copy, width)),
    };
    [heading(number, name)].into_iter().chain(body).collect()
}
