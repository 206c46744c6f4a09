//! Words of any length, which scroll.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};

use super::marks::RuleMark;
use crate::draw::{Dir, Ink, text};
use crate::english::plain;
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Panel, scrollbar};

#[derive(Clone, Copy)]
pub enum Tone {
    Heading,
    Plain,
    Quiet,
    Verdict(RuleMark),
}

#[derive(Default)]
pub struct Reader {
    passages: Vec<(Tone, String)>,
    /// As wrapped for that width.
    lines: (u16, Vec<(Tone, String)>),
    first: usize,
    /// As last drawn.
    shown: usize,
}

impl Reader {
    pub fn add(&mut self, tone: Tone, words: &str) {
        self.passages.extend(words.lines().map(|line| (tone, plain(line))));
    }

    /// After an empty line, unless it is the first.
    pub fn heading(&mut self, words: &str) {
        self.passages.extend((!self.passages.is_empty()).then(|| (Tone::Plain, String::new())));
        self.add(Tone::Heading, words);
    }

    pub fn overflows(&self) -> bool {
        self.lines.1.len() > self.shown
    }

    pub fn scroll(&mut self, dir: Dir, lines: usize) {
        let last = self.lines.1.len().saturating_sub(self.shown);
        self.first = if dir == Dir::Up { self.first.saturating_sub(lines) } else { last.min(self.first + lines) };
    }

    pub fn turn_page(&mut self, dir: Dir) {
        self.scroll(dir, self.shown.saturating_sub(1).max(1));
    }

    /// A page on, and from the last back to the first.
    pub fn read_on(&mut self) {
        if self.first + self.shown >= self.lines.1.len() { self.first = 0 } else { self.turn_page(Dir::Down) }
    }

    /// Of the panel, if all were shown at this width.
    pub fn height(&mut self, width: u16) -> u16 {
        let width = width.saturating_sub(4);
        if self.lines.0 != width {
            let wrapped = |(tone, words): &(Tone, String)| {
                let lines = text::wrapped(words, width.into());
                Vec::from_iter(
                    (0..lines.len().max(1)).map(|line| (*tone, lines.get(line).cloned().unwrap_or_default())),
                )
            };
            self.lines = (width, self.passages.iter().flat_map(wrapped).collect());
        }
        (self.lines.1.len() + 2).try_into().unwrap_or(u16::MAX)
    }

    pub fn render(&mut self, frame: &mut Frame, area: Rect, look: Look) {
        let (theme, inside) = (look.theme, area.inner(Margin::new(2, 1)));
        self.height(area.width);
        self.shown = inside.height.into();
        self.scroll(Dir::Down, 0);
        frame.render_widget(Panel(look), area);
        for ((tone, line), row) in self.lines.1[self.first..].iter().zip(inside.rows()) {
            let ink = match tone {
                Tone::Heading => Ink::bold(theme.gold),
                Tone::Plain => theme.text.into(),
                Tone::Quiet => theme.dim.into(),
                Tone::Verdict(mark) => mark.colour(theme).into(),
            };
            frame.render_widget(Label::new([ratatui::text::Span::styled(line, ink)]), row);
        }
        scrollbar(look, area.inner(Margin::new(0, 1)), self.first, self.lines.1.len(), frame.buffer_mut());
    }
}
