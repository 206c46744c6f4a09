//! A strip is as wide as its column, and is never split between pages. Text is a strip to a line.

use super::frame::{PaperSize, body_of};
use super::style::{GUTTER, HEADING, SMALL_GAP, SMALL_STRONG};
use crate::draw::pdf::PdfPage;
use crate::draw::{Align, Area, Lettering, Nib, Rgb, at};

/// The radius of the disc round a part's number, and the room that it takes.
const BADGE: f32 = 2.7;
const BADGE_ROOM: f32 = 7.5;
const HEADING_HEIGHT: f32 = 7.0;
/// For rounding errors.
const SLACK: f32 = 0.01;

type Drawing<'a> = Box<dyn Fn(&mut PdfPage, Area) + 'a>;

pub struct Strip<'a> {
    pub height: f32,
    /// Whether it must be on the same page as the next.
    is_tied: bool,
    /// How much it may grow by, to use up what is left of its page.
    stretch: f32,
    /// None for a gap, which no page begins with.
    draw: Option<Drawing<'a>>,
}

pub type Strips<'a> = Vec<Strip<'a>>;

impl<'a> Strip<'a> {
    pub fn new(height: f32, draw: impl Fn(&mut PdfPage, Area) + 'a) -> Strip<'a> {
        Strip { height, is_tied: false, stretch: 0.0, draw: Some(Box::new(draw)) }
    }

    pub fn gap(height: f32) -> Strip<'a> {
        Strip { height, is_tied: false, stretch: 0.0, draw: None }
    }

    pub fn tied(self) -> Strip<'a> {
        Strip { is_tied: true, ..self }
    }

    pub fn stretching(self, stretch: f32) -> Strip<'a> {
        Strip { stretch, ..self }
    }

    /// With more drawn on it.
    pub fn and(self, more: impl Fn(&mut PdfPage, Area) + 'a) -> Strip<'a> {
        let first = self.draw;
        let both = move |page: &mut PdfPage, area| {
            first.iter().for_each(|draw| draw(page, area));
            more(page, area);
        };
        Strip { draw: Some(Box::new(both)), ..self }
    }

    /// Moved this far to the right.
    pub fn indented(self, by: f32) -> Strip<'a> {
        let moved = |draw: Drawing<'a>| -> Drawing<'a> {
            Box::new(move |page, area| draw(page, Area { x: area.x + by, w: area.w - by, ..area }))
        };
        Strip { draw: self.draw.map(moved), ..self }
    }
}

pub fn height_of(strips: &[Strip]) -> f32 {
    strips.iter().map(|strip| strip.height).sum()
}

pub fn all_tied(strips: Strips) -> Strips {
    strips.into_iter().map(Strip::tied).collect()
}

pub fn prose<'a>(text: &str, lettering: Lettering, width: f32) -> Strips<'a> {
    let line = |line: String| {
        Strip::new(lettering.line_height(), move |page, area| {
            page.text(area.point(0.0, 0.5), Align::Left, &line, lettering)
        })
    };
    lettering.wrapped(text.trim(), width).into_iter().map(line).collect()
}

/// Prose with a bold word or two in a margin of its own.
pub fn labelled<'a>(label: &'a str, margin: f32, text: &str, lettering: Lettering, width: f32) -> Strips<'a> {
    let mut lines: Strips =
        prose(text, lettering, width - margin).into_iter().map(|line| line.indented(margin)).collect();
    let bold = Lettering { em: lettering.em, ..SMALL_STRONG }.shrunk_to(label, margin - SMALL_GAP, lettering.em);
    if !lines.is_empty() {
        let first = lines.remove(0).and(move |page, area| page.text(area.point(0.0, 0.5), Align::Left, label, bold));
        lines.insert(0, first);
    }
    lines
}

/// A part's number and name, and a rule to the end of its column.
pub fn heading<'a>(number: usize, name: &'a str) -> Strip<'a> {
    let draw = move |page: &mut PdfPage, area: Area| {
        let start = area.corner() + at(0.0, BADGE + Nib::BOLD.0);
        page.draw(|painter| painter.ink_disc(start + at(BADGE, 0.0), BADGE, Nib::BOLD, Rgb::WHITE));
        page.text(start + at(BADGE, 0.0), Align::Centre, &number.to_string(), SMALL_STRONG);
        page.text(start + at(BADGE_ROOM, 0.0), Align::Left, name, HEADING);
        let used = BADGE_ROOM + HEADING.width(name) + BADGE;
        if used < area.w {
            page.line(start + at(used, 0.0), start + at(area.w, 0.0), Nib::FINE);
        }
    };
    Strip::new(HEADING_HEIGHT, draw).tied()
}

/// Down an area, with what is left of it shared among those that stretch.
pub fn draw_all(page: &mut PdfPage, mut area: Area, strips: &[Strip]) {
    let (spare, wanted) = (area.h - height_of(strips), strips.iter().map(|strip| strip.stretch).sum::<f32>());
    let share = (spare / wanted.max(SLACK)).clamp(0.0, 1.0);
    for strip in strips {
        let place = Area { h: strip.height + share * strip.stretch, ..area };
        strip.draw.iter().for_each(|draw| draw(page, place));
        area.y += place.h;
    }
}

/// Two columns as one strip. The left is this wide.
pub fn beside<'a>(left: Strips<'a>, width: f32, right: Strips<'a>) -> Strip<'a> {
    Strip::new(height_of(&left).max(height_of(&right)), move |page, mut area| {
        draw_all(page, area.cut_left(width), &left);
        area.cut_left(GUTTER);
        draw_all(page, area, &right);
    })
}

/// As many pages as it takes.
pub fn paginate(mut strips: &[Strip], paper: PaperSize) -> Vec<PdfPage> {
    let mut pages = Vec::new();
    while let Some(first) = strips.iter().position(|strip| strip.draw.is_some()) {
        strips = &strips[first..];
        let mut page = PdfPage::new(paper.size());
        let (body, mut used) = (body_of(page.area()), 0.0);
        let fitting = strips.iter().take_while(|strip| {
            used += strip.height;
            used <= body.h + SLACK
        });
        let fitting = fitting.count().max(1);
        let loose = strips[..fitting].iter().rposition(|strip| !strip.is_tied).map(|last| last + 1);
        let (own, rest) = strips.split_at(loose.filter(|_| fitting < strips.len()).unwrap_or(fitting));
        draw_all(&mut page, body, own);
        pages.push(page);
        strips = rest;
    }
    pages
}
