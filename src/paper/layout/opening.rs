//! The top of a sheet: whose it is, and the level's own words.

use super::sheet_copy::{Masthead, SheetCopy};
use super::strip::{Strip, Strips, labelled, prose};
use super::style::{BODY, CORNER, GUTTER, SMALL, SMALL_GAP, SMALL_STRONG, STRONG, TITLE};
use crate::draw::pdf::PdfPage;
use crate::draw::{Align, Area, Lettering, Nib, Rgb, at};

/// The line for a name, or the teacher's label in its place.
const NAME_WIDTH: f32 = 68.0;
const NAME_HEIGHT: f32 = 10.0;
const SMALLEST_TITLE: Lettering = Lettering::bold(15.0);
/// Left of the rules and the question: their bar, and their names.
const BAR: f32 = 1.0;
const BAR_ROOM: f32 = 3.5;
const LABEL_ROOM: f32 = 19.0;

fn name_line(page: &mut PdfPage, mut area: Area, is_key: bool) {
    let place = Area { h: NAME_HEIGHT, ..area.cut_right(NAME_WIDTH) }.inset(0.0, 1.0);
    if is_key {
        page.draw(|painter| painter.ink_rect(place, CORNER, Nib::BOLD, Rgb::PALE));
        return page.text(place.centre(), Align::Centre, "TEACHER'S KEY", STRONG);
    }
    page.text(place.point(0.0, 1.0) - at(0.0, BODY.capital() / 2.0), Align::Left, "Name", BODY);
    page.line(place.point(0.0, 1.0) + at(BODY.width("Name "), 0.0), place.point(1.0, 1.0), Nib::FINE);
}

fn barred(strips: Strips) -> impl Iterator<Item = Strip> {
    let bar = |page: &mut PdfPage, area: Area| page.draw(|painter| painter.fill(Area { w: BAR, ..area }, Rgb::BLACK));
    strips.into_iter().map(move |strip| strip.indented(BAR_ROOM).and(bar))
}

fn pack_lines<'a>(Masthead { title, note, number, levels }: Masthead, width: f32) -> Strips<'a> {
    let place = if levels > 1 { format!("  ·  {number} of {levels}") } else { String::new() };
    let mut strips = prose(&format!("{title}{place}"), SMALL_STRONG, width);
    strips.extend(prose(note, SMALL, width));
    if !note.is_empty() {
        strips.push(Strip::gap(SMALL_GAP));
    }
    strips
}

pub fn strips<'a>(copy: &SheetCopy<'a>, width: f32) -> Strips<'a> {
    let (level, is_key) = (&copy.sheet.start.level, copy.key.is_some());
    let mut strips = copy.masthead.map(|masthead| pack_lines(masthead, width)).unwrap_or_default();
    let room = width - NAME_WIDTH - GUTTER;
    // A title shrinks a little before it takes a second line.
    let lettering = TITLE.shrunk_to(&level.title, room - SMALL_GAP, TITLE.em);
    let lettering = Lettering { em: lettering.em.max(SMALLEST_TITLE.em), ..TITLE };
    let mut title = prose(&level.title, lettering, room).into_iter();
    let mut first = title.next().unwrap_or(Strip::gap(0.0));
    first.height = NAME_HEIGHT;
    strips.push(first.and(move |page, area| name_line(page, area, is_key)));
    strips.extend(title.chain([Strip::gap(SMALL_GAP / 2.0)]));
    strips.extend(prose(&level.story, BODY, width));
    for (label, text) in [("Rules", Some(&copy.sheet.rules)), ("Question", level.question.as_ref())] {
        if let Some(text) = text {
            strips.push(Strip::gap(SMALL_GAP));
            strips.extend(barred(labelled(label, LABEL_ROOM, text, BODY, width - BAR_ROOM)));
        }
    }
    strips
}
