//! Where the explorer's parts lie, and the views that it starts from.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::layers::{Layer, Layers};
use super::viewport::Viewport;
use super::widget::PlotAreas;
use super::working;
use crate::draw::LINE;
use crate::play::pairs::{Pair, Trail};
use crate::ui::context::Context;

/// The sheet of working covers the plot, unless it can leave it this many columns.
const LEAST_PLOT: u16 = 36;
/// How far the view reaches when there are guesses to be made.
const GUESSING_EDGE: u64 = 20;

pub struct Framing<'a> {
    pub layers: &'a Layers,
    pub cx: &'a Context,
}

impl Framing<'_> {
    /// And the place of the working, if it shows.
    pub fn areas(&self) -> (PlotAreas, Option<Rect>) {
        let areas = PlotAreas::of(self.cx.area, PlotAreas::NARROW_PANEL);
        let [plot, sheet, _] = areas.plot.layout(&Layout::horizontal([Fill(1), Length(working::WIDTH), Length(1)]));
        match self.layers.shows(Layer::Working) {
            false => (areas, None),
            true if plot.width < LEAST_PLOT => {
                let over = Some(areas.plot);
                (areas, over)
            }
            true => (PlotAreas { plot, ..areas }, Some(sheet)),
        }
    }

    pub fn is_plot_covered(&self) -> bool {
        let (areas, sheet) = self.areas();
        sheet == Some(areas.plot)
    }

    /// For guesses, it is near enough for the mouse to reach every square.
    pub fn corner(&self) -> Viewport {
        let (plane, output) = (self.areas().0.plane(), self.cx.look().output);
        if !self.layers.guesses.are_dots_hidden() && !self.layers.guesses.are_judged() {
            return Viewport::opening(plane, output);
        }
        // In cells the marks are letters, so a square is best a whole number of lines high.
        let is_clear =
            |view: &Viewport| view.can_point_at_every_square() && (output.has_pixels() || view.size().y % LINE == 0.0);
        let mut views = (1..=GUESSING_EDGE).rev().map(|edge| Viewport::showing(plane, output, (edge, edge)));
        views.find(is_clear).unwrap_or(Viewport::showing(plane, output, (0, 0)))
    }

    /// The view that the explorer opens with. A small game fills it.
    pub fn opening(&self, cursor: Pair) -> Viewport {
        const LEAST_EDGE: u64 = 12;
        let corner = self.corner();
        if self.layers.guesses.are_dots_hidden() {
            return if corner.shows(cursor) { corner } else { corner.following(cursor) };
        }
        let Some((a, b)) = self.layers.trail.as_ref().map(Trail::start) else { return corner.jumping_to(cursor) };
        let edge = (a.max(b) + a.max(b) / 4).max(LEAST_EDGE);
        let game = Viewport::showing(corner.area, corner.output, (edge, edge));
        if game.zoom.is_nearer_than(corner.zoom) { game } else { corner.jumping_to((a, b)) }.following(cursor)
    }
}
