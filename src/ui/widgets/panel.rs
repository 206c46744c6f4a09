//! Coloured ground, and the small furniture that stands on it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::widgets::{Gauge, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use super::picture::Picture;
use super::words::{Label, Prose, bold, span};
use crate::draw::{Painter, Rgb};
use crate::levels::Level;
use crate::ui::look::Look;

/// Wipes an area to one colour.
pub fn fill(buffer: &mut Buffer, area: Rect, colour: Rgb) {
    let (area, mut blank) = (area.intersection(buffer.area), Cell::EMPTY);
    blank.bg = colour.into();
    for row in area.rows().filter(|row| !row.is_empty()) {
        let first = buffer.index_of(row.x, row.y);
        buffer.content[first..][..row.width.into()].fill(blank.clone());
    }
}

/// Fades what has been drawn there towards the page.
pub fn veil(buffer: &mut Buffer, area: Rect, look: Look) {
    let (veil, area) = (look.theme.page.alpha(0.7), area.intersection(buffer.area));
    look.canvas.borrow_mut().fill(area, veil);
    for place in area.positions() {
        let cell = &mut buffer[place];
        for colour in [&mut cell.fg, &mut cell.bg].into_iter().filter(|colour| matches!(colour, Color::Rgb(..))) {
            *colour = Rgb::of(*colour).mix(veil.rgb, veil.alpha).into();
        }
    }
}

/// Ground of the panel's colour, with its corners softened.
pub struct Panel<'a>(pub Look<'a>);

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Look { theme, output, .. }, area) = (self.0, area.intersection(buffer.area));
        fill(buffer, area, theme.panel);
        if area.height > 1 && area.width > 3 && !output.has_few_colours() && !output.is_sketch() {
            for (x, y) in [area.x, area.right() - 1].into_iter().flat_map(|x| [(x, area.y), (x, area.bottom() - 1)]) {
                let paint = |painter: &mut Painter| {
                    painter.fill(painter.area(), theme.page);
                    painter.round_rect(area.into(), 1.0, theme.panel);
                };
                Picture(self.0, paint).render(Rect::new(x, y, 1, 1), buffer);
            }
        }
    }
}

/// A few lines from the coach, beside a tag with a second line of its own.
pub struct Speech<'a> {
    pub look: Look<'a>,
    pub tag: [&'a str; 2],
    pub words: &'a str,
    pub colour: Rgb,
}

impl<'a> Speech<'a> {
    const TAG: u16 = 6;
    const MARGINS: [u16; 2] = [Speech::TAG + 2, 1];

    /// The level's question, if it has one.
    pub fn asking(look: Look<'a>, level: &'a Level) -> Option<Speech<'a>> {
        Some(Speech { look, tag: ["?", ""], words: level.question.as_ref()?, colour: look.theme.hint })
    }

    pub fn height(&self, width: u16) -> u16 {
        Prose::new(self.look, self.words, self.colour).height(width.saturating_sub(Speech::MARGINS.iter().sum()))
    }
}

impl Widget for Speech<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, [left, right]) = (self.look.theme, Speech::MARGINS.map(Constraint::Length));
        let [margin, words, _] = area.layout(&Layout::horizontal([left, Constraint::Fill(1), right]));
        fill(buffer, area, theme.panel);
        let tag = [bold(format!(" {} ", self.tag[0]), theme.page).bg(self.colour), span(self.tag[1], theme.dim)];
        for (line, row) in tag.into_iter().zip(Rect { width: Speech::TAG, ..margin }.rows()) {
            Label::new([line]).centred().render(row, buffer);
        }
        Prose::new(self.look, self.words, self.colour).render(words, buffer);
    }
}

/// What is being done, and how much of it, from 0 to 1.
pub struct ProgressBar<'a>(pub Look<'a>, pub &'static str, pub f32);

impl Widget for ProgressBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const LONGEST: u16 = 40;
        // A gauge panics if it overhangs the buffer, or if its ratio is above 1 or is no number.
        let (ProgressBar(Look { theme, .. }, doing, done), area) = (self, area.intersection(buffer.area));
        let percent = ((done * 100.0).round() as u16).min(100);
        let label = Label::new([span(format!("{doing} {percent:3}% "), theme.text)]);
        let [words, bar] =
            area.layout(&Layout::horizontal([Constraint::Length(label.width()), Constraint::Max(LONGEST)]));
        label.render(words, buffer);
        let style = Style::from(theme.gold).bg(theme.raised.into());
        Gauge::default().percent(percent).label("").gauge_style(style).render(bar, buffer);
    }
}

/// Down the right edge of a list that shows `area.height` of its rows from `first`. Nothing if all of them show.
pub fn scrollbar(look: Look, area: Rect, first: usize, rows: usize, buffer: &mut Buffer) {
    let (area, shown) = (area.intersection(buffer.area), usize::from(area.height));
    if rows > shown && !area.is_empty() {
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).thumb_style(look.theme.faint);
        let mut state = ScrollbarState::new(rows - shown + 1).viewport_content_length(shown).position(first);
        bar.begin_symbol(None).end_symbol(None).track_symbol(None).render(area, buffer, &mut state);
    }
}
