//! Lines and paragraphs. Unlike ratatui's bare ones, they show where they are cut short.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthChar;

use crate::draw::{Ink, Rgb, text};
use crate::ui::look::Look;

pub fn span<'a>(words: impl Into<Cow<'a, str>>, colour: Rgb) -> Span<'a> {
    Span::styled(words, colour)
}

pub fn bold<'a>(words: impl Into<Cow<'a, str>>, colour: Rgb) -> Span<'a> {
    Span::styled(words, Ink::bold(colour))
}

/// One line.
pub struct Label<'a>(pub Line<'a>);

impl<'a> Label<'a> {
    pub fn new(spans: impl IntoIterator<Item = Span<'a>>) -> Label<'a> {
        Label(spans.into_iter().collect())
    }

    pub fn width(&self) -> u16 {
        self.0.width().try_into().unwrap_or(u16::MAX)
    }

    pub fn centred(self) -> Label<'a> {
        Label(self.0.centered())
    }

    pub fn on_the_right(self) -> Label<'a> {
        Label(self.0.right_aligned())
    }

    /// Cut short with an ellipsis, if it is wider than this.
    pub fn fitted(mut self, width: u16) -> Line<'a> {
        if self.width() > width {
            let mut room = usize::from(width);
            for span in &mut self.0.spans {
                if span.width() >= room {
                    span.content = text::fitted(&format!("{}  ", span.content), room).into();
                    room = 0;
                }
                room = room.saturating_sub(span.width());
            }
        }
        self.0
    }
}

impl Widget for Label<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.fitted(area.width).render(area, buffer);
    }
}

/// Wrapped words in one ink.
pub struct Prose<'a> {
    words: Cow<'a, str>,
    style: Style,
    alignment: Alignment,
}

impl<'a> Prose<'a> {
    pub fn new(look: Look, words: &'a str, ink: impl Into<Ink>) -> Prose<'a> {
        Prose { words: look.output.spelt(words), style: ink.into().into(), alignment: Alignment::Left }
    }

    pub fn centred(self) -> Prose<'a> {
        Prose { alignment: Alignment::Center, ..self }
    }

    /// The paragraph, and the width to wrap it at. ratatui lets a wide character spill by a column, and panics where
    /// there is room for only one.
    fn wrapped(&self, width: u16) -> Option<(Paragraph<'_>, u16)> {
        let has_wide = self.words.chars().any(|c| c.width() == Some(2) || c == '\u{fe0f}');
        let lines: Vec<Line> = self.words.lines().map(|line| Span::styled(line, self.style).into()).collect();
        let paragraph = Paragraph::new(lines).alignment(self.alignment).wrap(Wrap { trim: true });
        (!has_wide || width > 3).then(|| (paragraph, width - u16::from(has_wide)))
    }

    pub fn height(&self, width: u16) -> u16 {
        let lines = self.wrapped(width).filter(|_| !self.words.is_empty()).map(|(text, width)| text.line_count(width));
        lines.unwrap_or(0).try_into().unwrap_or(u16::MAX)
    }
}

impl Widget for Prose<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        let Some((paragraph, width)) = self.wrapped(area.width).filter(|_| !area.is_empty()) else { return };
        paragraph.render(Rect { width, ..area }, buffer);
        if self.height(area.width) > area.height {
            let y = area.bottom() - 1;
            let last = (area.x..area.right()).rfind(|&x| buffer[(x, y)].symbol() != " ");
            let x = last.map_or(area.x, |x| x + text::width(buffer[(x, y)].symbol()) as u16);
            let x = if x < area.right() { x } else { last.unwrap_or(area.x) };
            buffer[Position { x, y }].set_char('…').set_style(self.style);
        }
    }
}

/// `nimcade › Pennies › Sixteen pennies`. The first steps go if there is no room.
pub struct Breadcrumb<'a>(pub Look<'a>, pub &'a [&'a str]);

impl Widget for Breadcrumb<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Breadcrumb(Look { theme, .. }, steps) = self;
        let mut steps: Vec<&str> = ["nimcade"].iter().chain(steps).copied().filter(|step| !step.is_empty()).collect();
        steps.dedup();
        while steps.len() > 1 && text::width(&steps.join(" › ")) > area.width.into() {
            steps.remove(0);
        }
        let here = steps.pop().map(|here| bold(here, theme.gold));
        Label::new(steps.iter().map(|step| span(format!("{step} › "), theme.faint)).chain(here)).render(area, buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Preferences;

    #[test]
    fn words_in_any_script_stay_in_their_area_and_show_where_they_are_cut() {
        let canvas = Default::default();
        let (look, mut rng) =
            (Look::new(&Preferences::default(), Default::default(), &canvas), fastrand::Rng::with_seed(1));
        let pieces = ["a", "word", " ", " ", "明", "明日は", "e\u{301}", "👩‍👩‍👧", "\n"];
        for _ in 0..3000 {
            let words: String = (0..rng.u8(1..14)).map(|_| rng.choice(pieces).unwrap()).collect();
            let area = Rect::new(0, 0, rng.u16(4..12), rng.u16(1..4));
            let (prose, label) =
                (Prose::new(look, &words, Rgb::WHITE), Label::new([Span::raw(words.replace('\n', ""))]));
            let are_cut = [prose.height(area.width) > area.height, label.width() > area.width];
            let mut buffers = [0; 2].map(|_| Buffer::empty(Rect::new(0, 0, 16, 5)));
            prose.render(area, &mut buffers[0]);
            label.render(area, &mut buffers[1]);
            for (buffer, is_cut) in buffers.iter().zip(are_cut) {
                let used = buffer.area.positions().filter(|&place| buffer[place].symbol() != " ");
                let end =
                    |place: Position| Position { x: place.x + text::width(buffer[place].symbol()) as u16 - 1, ..place };
                assert!(used.map(end).all(|place| area.contains(place)), "{words:?} in {area}: {buffer:?}");
                assert_eq!(buffer.content.iter().any(|cell| cell.symbol() == "…"), is_cut, "{words:?} in {area}");
            }
        }
    }
}
