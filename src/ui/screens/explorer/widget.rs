//! The plot's place in a window.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::plot;
use super::viewport::{Viewport, Zoom};
use crate::draw::{Area, LINE, Painter};
use crate::ui::look::Look;
use crate::ui::widgets::Picture;

/// The ground, whatever `over` paints on it, and the axes.
pub struct Plot<'a, F: FnOnce(&mut Painter)> {
    pub look: Look<'a>,
    pub view: &'a Viewport,
    pub over: F,
}

impl<F: FnOnce(&mut Painter)> Widget for Plot<'_, F> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let paint = |painter: &mut Painter| {
            painter.clipped(self.view.area, |painter| {
                plot::paint_ground(painter, self.view);
                (self.over)(painter);
            });
            plot::paint_axes(painter, self.view);
        };
        Picture(self.look, paint).render(area, buffer);
    }
}

/// The plot as a picture for a menu.
pub fn poster(look: Look) -> impl Widget {
    const SQUARES_HIGH: u64 = 11;
    Picture(look, |painter| {
        let view = Viewport::new(painter.area(), Zoom::with_side(painter.area().h as u64 / SQUARES_HIGH));
        plot::paint_ground(painter, &view);
        plot::paint_rays(painter, &view);
        plot::paint_pairs(painter, &view);
    })
}

pub struct PlotAreas {
    pub heading: Rect,
    pub plot: Rect,
    pub panel: Rect,
}

impl PlotAreas {
    /// A panel that is wide enough for 10^18 in full.
    pub const NARROW_PANEL: u16 = 29;

    pub fn of(area: Rect, least_panel: u16) -> PlotAreas {
        let panel = ((f32::from(area.width) * 0.27) as u16).clamp(least_panel, least_panel + 16);
        let [heading, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let [plot, panel] = body.layout(&Layout::horizontal([Fill(1), Length(panel)]));
        PlotAreas { heading: heading.inner(Margin::new(1, 0)), plot, panel }
    }

    /// The plot less its axes.
    pub fn plane(&self) -> Area {
        let mut area = Area::from(self.plot);
        area.cut_bottom(LINE);
        area.cut_left(plot::MARGIN);
        area.cut_right(1.0);
        area
    }
}
