//! The notebook itself: its leaves, the wire that binds them, the red margin and the ruled lines.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::draw::{Painter, at};
use crate::ui::look::Look;
use crate::ui::widgets::{Panel, Picture, span};

/// From this size the notebook lies open, with the level on a leaf of its own.
const OPEN_FROM: Size = Size::new(116, 23);
const LARGEST: Size = Size::new(176, 52);
/// From this many rows, the leaves have a border above and below.
const TALL: u16 = 28;
/// The columns of a leaf that the wire's holes take, and then the margin, whose last but one is the red line.
const HOLES: u16 = 2;
const MARGIN: u16 = 5;
const ROWS_A_COIL: usize = 2;

pub struct Leaves {
    pub header: Rect,
    left: Option<Rect>,
    right: Rect,
    border: u16,
}

impl Leaves {
    pub fn of(area: Rect) -> Leaves {
        let border = u16::from(area.height >= TALL);
        let rows = Layout::vertical([Length(1 + border), Fill(1), Length(border)]).horizontal_margin(1);
        let [header, desk, _] = area.layout(&rows);
        let [book] = desk.layout(&Layout::horizontal([Max(LARGEST.width)]).flex(Flex::Center));
        let book = book.centered_vertically(Max(LARGEST.height));
        let is_open = area.width >= OPEN_FROM.width && area.height >= OPEN_FROM.height;
        let left_width = if is_open { book.width * 2 / 5 } else { 0 };
        let [left, right] = book.layout(&Layout::horizontal([Length(left_width), Fill(1)]).spacing(1));
        Leaves { header: Rect { height: 1, ..header }, left: is_open.then_some(left), right, border }
    }

    /// Where the level is shown, if it has a leaf of its own.
    pub fn facing(&self) -> Option<Rect> {
        self.left.map(|leaf| Rect { width: leaf.width - HOLES, ..leaf }.inner(Margin::new(2, self.border)))
    }

    /// To the right of the red line.
    pub fn writing(&self) -> Rect {
        let columns = Layout::horizontal([Length(HOLES + MARGIN), Fill(1), Length(1 + self.border)]);
        self.right.layout::<3>(&columns.vertical_margin(self.border))[1]
    }

    /// To the left of it, beside a row of the writing.
    pub fn margin_of(&self, row: Rect) -> Rect {
        Rect { x: self.right.x + HOLES + 1, width: MARGIN - 3, ..row }
    }

    pub fn render(&self, frame: &mut Frame, look: Look) {
        self.left.into_iter().chain([self.right]).for_each(|leaf| frame.render_widget(Panel(look), leaf));
        let red_line = Rect { x: self.right.x + HOLES + MARGIN - 2, width: 1, ..self.right };
        let red = look.theme.panel.mix(look.theme.warn, 0.6);
        red_line.rows().for_each(|cell| frame.render_widget(span("│", red), cell));
        let start = self.left.map_or(self.right.x - 1, |leaf| leaf.right() - HOLES);
        let wire = Rect { x: start, width: self.right.x + HOLES - start, ..self.right };
        for coil in wire.inner(Margin::new(0, 1)).rows().step_by(ROWS_A_COIL) {
            match (look.output.has_pixels(), self.left.is_some()) {
                (true, is_open) => frame.render_widget(Picture(look, |painter| paint_coil(painter, is_open)), coil),
                (false, true) => frame.render_widget(span("o═══o", look.theme.dim), coil),
                (false, false) => frame.render_widget(span("══o", look.theme.dim), coil),
            }
        }
    }
}

/// One turn of the wire, out of a hole in the right leaf, and into one in the left if that is there.
fn paint_coil(painter: &mut Painter, is_open: bool) {
    const HOLE: f32 = 0.5;
    const WIRE: f32 = 0.42;
    let (area, theme) = (painter.area(), painter.theme);
    let (from, to) = (area.point(0.0, 0.6) + at(0.6, 0.0), area.point(1.0, 0.6) - at(0.7, 0.0));
    [to].into_iter()
        .chain(is_open.then_some(from))
        .for_each(|hole| painter.disc(hole, HOLE, theme.faint.mix(theme.page, 0.6)));
    let arch = |step: u8| {
        let t = f32::from(step) / 8.0;
        from.towards(to, t) - at(0.0, 2.4 * t * (1.0 - t))
    };
    let points: Vec<_> = (0..=8).map(arch).collect();
    painter.lines(&points, WIRE, theme.faint);
    painter.lines(&points.iter().map(|&point| point - at(0.0, WIRE / 4.0)).collect::<Vec<_>>(), WIRE / 2.5, theme.dim);
}

/// Lines to write on, under what has been written.
pub fn rule_lines(frame: &mut Frame, area: Rect, written_rows: usize, look: Look) {
    let ink = look.theme.panel.mix(look.theme.faint, 0.6);
    for row in area.rows().skip(written_rows) {
        frame.render_widget(span("_".repeat(row.width.into()), ink), row);
    }
}
