//! The last part of a sheet: lines for the child's strategy, or the key's own.

use super::decide::tick_boxes;
use super::sheet_copy::SheetCopy;
use super::strip::{Strip, Strips, all_tied, heading, labelled};
use super::style::{BODY, SMALL, SMALL_GAP, TINY};
use crate::draw::pdf::PdfPage;
use crate::draw::{Align, Area, Nib, at};
use crate::paper::content::{AnswerKey, PrintedStep, SeatAnswer};

const ROLES: &str = "It is in the steps below, in which \"you\" make the first move and \"they\" the second.";

/// From one ruled line to the next: a child's handwriting.
const PITCH: f32 = 8.0;
/// The most lines that are added to fill a page: for the rule, and for the reason.
const MORE_LINES: [f32; 2] = [2.0, 12.0];
/// In the key, left of each step.
const LABEL_ROOM: f32 = 22.0;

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
    vec![seat.tied(), ruled(prompt, rule_lines, MORE_LINES[0]).tied(), ruled("That is so, because", 2.0, MORE_LINES[1])]
}

fn told<'a>(step: &'a PrintedStep, width: f32) -> Strips<'a> {
    let table = step.table.iter().flat_map(|table| labelled("", LABEL_ROOM, table, TINY, width));
    let words = labelled(step.title, LABEL_ROOM, &step.words, SMALL, width);
    words.into_iter().chain(table).chain([Strip::gap(SMALL_GAP / 2.0)]).collect()
}

fn from_the_start(answer: &SeatAnswer) -> String {
    let result = ["The second player can always win", "With best play it is a draw", "The first player can always win"];
    format!("{}. {}", result[answer.outcome as usize], answer.words)
}

fn answered<'a>(key: &'a AnswerKey, width: f32) -> Strips<'a> {
    let seat = key.from_the_start.as_ref().map(from_the_start);
    let facts = [("Who wins", &seat), ("The pattern", &key.rule), ("Left out", &key.left_out)];
    let facts =
        facts.into_iter().filter_map(|(label, words)| Some(labelled(label, LABEL_ROOM, words.as_ref()?, SMALL, width)));
    let mut strips: Strips = facts.flat_map(|lines| lines.into_iter().chain([Strip::gap(SMALL_GAP / 2.0)])).collect();
    if !key.reason.is_empty() {
        strips.extend(all_tied(labelled("The reason", LABEL_ROOM, ROLES, SMALL, width)));
        strips.push(Strip::gap(SMALL_GAP / 2.0).tied());
        strips.extend(key.reason.iter().flat_map(|step| told(step, width)));
    }
    strips
}

pub fn strips<'a>(number: usize, copy: &SheetCopy<'a>, width: f32) -> Strips<'a> {
    let (name, body) = match copy.key {
        Some(key) => ("The strategy", answered(key, width)),
        None => ("Write your strategy", blank(copy, width)),
    };
    [heading(number, name)].into_iter().chain(body).collect()
}
