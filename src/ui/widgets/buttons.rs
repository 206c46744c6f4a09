//! Things to choose. The chosen one is marked with pointers as well as colour.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Tabs, Widget};

use super::picture::Picture;
use super::words::{Label, bold, span};
use crate::draw::{Painter, Rgb, text};
use crate::ui::look::Look;

/// A button's middle row, this many columns wide.
fn face(look: Look, label: &str, width: usize, chosen: Option<Rgb>) -> Span<'static> {
    let (theme, room) = (look.theme, width.saturating_sub(2));
    let label = text::fitted(label, room);
    let spare = room - text::width(&label);
    let inside = format!("{}{label}{}", " ".repeat(spare.div_ceil(2)), " ".repeat(spare / 2));
    match chosen {
        Some(colour) => {
            bold(format!("›{inside}‹"), theme.page).bg(if look.output.is_mono() { Rgb::WHITE } else { colour })
        }
        None => span(format!(" {inside} "), theme.text).bg(theme.raised),
    }
}

/// One row high, or three.
pub struct Button<'a> {
    pub look: Look<'a>,
    pub label: &'a str,
    /// Its colour, if it is the chosen one.
    pub chosen: Option<Rgb>,
}

impl Widget for Button<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let colour = self.chosen.unwrap_or(self.look.theme.raised);
        if area.height > 1 {
            let paint = |painter: &mut Painter| match painter.is_sketch() {
                true => painter.outline(painter.area(), 0.0, self.chosen.unwrap_or(painter.theme.dim)),
                false => painter.round_rect(painter.area().inset(0.0, 1.0), f32::from(painter.has_pixels()), colour),
            };
            Picture(self.look, paint).render(area, buffer);
        }
        let border = u16::from(area.height > 1 && self.look.output.is_sketch());
        let row = area.inner(Margin::new(border, area.height.saturating_sub(1) / 2));
        face(self.look, self.label, row.width.into(), self.chosen).render(row, buffer);
    }
}

/// Buttons side by side from the left of a row, scrolled so that the chosen one shows.
pub struct Choices<'a> {
    pub look: Look<'a>,
    pub labels: &'a [&'a str],
    pub chosen: usize,
    pub colour: Rgb,
}

impl Choices<'_> {
    /// The columns round a label: where there is room, and where there is not.
    pub const PADS: [usize; 2] = [4, 2];

    pub fn width_of(labels: &[&str], pad: usize) -> usize {
        labels.iter().map(|label| text::width(label) + pad + 1).sum::<usize>().saturating_sub(1)
    }

    /// Those that show, and where.
    pub fn places(&self, row: Rect) -> Vec<(Rect, usize)> {
        let fits = |labels: &[&str], pad| Choices::width_of(labels, pad) <= row.width.into();
        let pad = Choices::PADS[usize::from(!fits(self.labels, Choices::PADS[0]))];
        let first = (0..self.chosen).find(|&first| fits(&self.labels[first..=self.chosen], pad)).unwrap_or(self.chosen);
        let shows = |&last: &usize| last <= self.chosen || fits(&self.labels[first..=last], pad);
        let place = |choice: usize| {
            let [end, width] = [first, choice].map(|from| Choices::width_of(&self.labels[from..=choice], pad));
            let [offset, width] = [end - width, width].map(|columns| columns.min(row.width.into()) as u16);
            (Rect { x: row.x + offset, width, ..row }.intersection(row), choice)
        };
        (first..self.labels.len()).take_while(shows).map(place).collect()
    }
}

impl Widget for Choices<'_> {
    fn render(self, row: Rect, buffer: &mut Buffer) {
        let places = self.places(row);
        let faces = places.iter().map(|&(area, choice)| {
            face(self.look, self.labels[choice], area.width.into(), (choice == self.chosen).then_some(self.colour))
        });
        let has_more = places.last().is_some_and(|&(_, last)| last + 1 < self.labels.len());
        let titles = faces.chain(has_more.then(|| span("…", self.look.theme.dim))).map(Line::from);
        Tabs::new(titles).padding("", "").divider(" ").highlight_style(Style::new()).render(row, buffer);
    }
}

/// What a line of a form is called.
pub fn form_label(look: Look, name: &str, has_focus: bool) -> Label<'static> {
    let theme = look.theme;
    Label::new([if has_focus { bold(format!("› {name}"), theme.gold) } else { span(format!("  {name}"), theme.dim) }])
}
