//! The plot's place in a window.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::viewport::Viewport;
use super::{axes, ground, lit, moves, plot};
use crate::draw::{Area, LINE, Painter};
use crate::engine::Player;
use crate::play::pairs::Pair;
use crate::ui::look::Look;
use crate::ui::widgets::Picture;

/// The ground, the axes, and whatever `over` paints on them.
pub struct Plot<'a, F: FnOnce(&mut Painter)> {
    pub look: Look<'a>,
    pub view: &'a Viewport,
    pub over: F,
}

/// The view, and room past the plane's own edges for the marks round a square that is on one.
fn with_overhang(view: &Viewport) -> Area {
    const OVERHANG: f32 = 1.0;
    let (area, first) = (view.area, view.block((0, 0)));
    let left = if first.x >= area.x { OVERHANG } else { 0.0 };
    let under = if first.bottom() <= area.bottom() + 0.01 && view.output.has_pixels() { OVERHANG } else { 0.0 };
    Area::new(area.x - left, area.y, area.w + left, area.h + under)
}

impl<F: FnOnce(&mut Painter)> Widget for Plot<'_, F> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let paint = |painter: &mut Painter| {
            painter.clipped(self.view.area, |painter| ground::paint(painter, self.view));
            axes::paint(painter, self.view);
            painter.clipped(with_overhang(self.view), self.over);
        };
        Picture(self.look, paint).render(area, buffer);
    }
}

/// So many squares of the corner, as a picture for a menu.
fn mounted(look: Look, squares_high: u64, over: impl Fn(&mut Painter, &Viewport)) -> impl Widget {
    /// With real pixels, in units.
    const MOUNT: f32 = 1.0;
    Picture(look, move |painter| {
        let (mut area, mut squares) = (painter.area(), (painter.area().lines() as u64).clamp(1, squares_high));
        if painter.has_pixels() {
            painter.round_rect(area, MOUNT, painter.theme.panel);
            (area, squares) = (area.inset(MOUNT, MOUNT), squares_high);
        }
        let view = Viewport::showing(area, painter.output, (0, squares - 1));
        painter.clipped(area, |painter| ground::paint(painter, &view));
        over(painter, &view);
    })
}

/// The dots, on their rays.
pub fn poster(look: Look) -> impl Widget {
    const SQUARES_HIGH: u64 = 28;
    mounted(look, SQUARES_HIGH, |painter, view| {
        plot::paint_rays(painter, view);
        for place in lit::blocks(view).into_iter().filter(|&place| view.shows(place)) {
            plot::paint_gem(painter, view.block(place));
        }
    })
}

/// Only the rules: the moves from one square, and the dot in the corner.
pub fn unsolved_poster(look: Look) -> impl Widget {
    const SQUARES_HIGH: u64 = 10;
    const SQUARE: Pair = (6, 7);
    mounted(look, SQUARES_HIGH, |painter, view| {
        moves::paint_reach(painter, view, SQUARE, painter.theme.player(Player::One));
        plot::paint_cursor(painter, view, SQUARE);
        painter.large(view.block(SQUARE).inset(0.8, 0.8), "?", painter.theme.text);
        plot::paint_gem(painter, view.block((0, 0)));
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
        area.cut_left(axes::MARGIN);
        area.cut_right(1.0);
        area
    }
}
