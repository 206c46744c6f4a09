//! What can be drawn over the plane, and its legend.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Row, Table};

use super::heat::{Heat, Scale};
use super::moves;
use super::plot::{self, Halo};
use super::viewport::Viewport;
use crate::draw::{Painter, Rgb, Theme};
use crate::engine::Player;
use crate::maths::golden;
use crate::play::pairs::Pair;
use crate::ui::keys::{Binding, letter};
use crate::ui::look::Look;
use crate::ui::widgets::{Picture, ProgressBar, Zones, bold, span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Rays,
    Moves,
    Fibonacci,
    Values,
}

impl Layer {
    pub const ALL: [Layer; 4] = [Layer::Rays, Layer::Moves, Layer::Fibonacci, Layer::Values];

    fn name(self) -> &'static str {
        ["golden rays", "moves from here", "Fibonacci pairs", "nim-values to 4096"][self as usize]
    }

    /// The legend shows these keys, so the footer does not.
    pub fn binding(self) -> Binding<Layer> {
        match self {
            Layer::Rays => letter('g', self).says("", "Show the rays of slope φ and 1/φ"),
            Layer::Moves => letter('m', self).says("", "Show the cursor's row, column and diagonal"),
            Layer::Fibonacci => letter('f', self).says("", "Frame the pairs of Fibonacci numbers"),
            Layer::Values => letter('v', self).says("", "Show nim-values as a heat map"),
        }
    }

    fn colour(self, theme: Theme) -> Rgb {
        [theme.gold, theme.player(Player::One), theme.player(Player::Two), theme.warn][self as usize]
    }
}

pub struct Layers([bool; 4]);

impl Default for Layers {
    fn default() -> Layers {
        Layers([true, true, false, false])
    }
}

impl Layers {
    pub fn shows(&self, layer: Layer) -> bool {
        self.0[layer as usize]
    }

    pub fn toggle(&mut self, layer: Layer) {
        self.0[layer as usize] ^= true;
    }

    /// All but the heat map.
    pub fn paint(&self, painter: &mut Painter, view: &Viewport, cursor: Pair) {
        if self.shows(Layer::Rays) {
            plot::paint_rays(painter, view);
        }
        if self.shows(Layer::Moves) {
            moves::paint_reach(painter, view, cursor, Layer::Moves.colour(painter.theme));
        }
        for (a, b) in golden::fibonacci_pairs().filter(|_| self.shows(Layer::Fibonacci)) {
            for place in [(a, b), (b, a)] {
                Halo::Diamond.paint(painter, view.block(place), Layer::Fibonacci.colour(painter.theme));
            }
        }
        if self.shows(Layer::Moves) {
            moves::paint_winning_moves(painter, view, cursor);
        }
    }

    pub fn legend_height(&self) -> u16 {
        Layer::ALL.len() as u16 + if self.shows(Layer::Values) { Scale::LEGEND_ROWS } else { 0 }
    }

    pub fn render_legend(
        &self,
        frame: &mut Frame,
        area: Rect,
        heat: &Heat,
        scale: Option<Scale>,
        look: Look,
    ) -> Zones<Layer> {
        let (theme, mut zones) = (look.theme, Zones::default());
        let [list, under] = area.layout(&Layout::vertical([Length(Layer::ALL.len() as u16), Fill(1)]));
        let rows = Layer::ALL.map(|layer| {
            let (colour, is_on) = (layer.colour(theme), self.shows(layer));
            Row::new([
                bold(layer.binding().caption().keys.clone(), theme.gold),
                bold(if is_on { "[x]" } else { "[ ]" }, colour),
                span(layer.name(), if is_on { colour } else { theme.dim }),
            ])
        });
        frame.render_widget(Table::new(rows, [Length(1), Length(3), Fill(1)]), list);
        list.rows().zip(Layer::ALL).for_each(|(row, layer)| zones.add(row, layer));
        match (heat.progress(), scale) {
            (Some(done), Some(_)) => {
                frame.render_widget(ProgressBar(look, "Working", done), Rect { height: 1, ..under })
            }
            (None, Some(scale)) => frame.render_widget(Picture(look, |painter| scale.paint_legend(painter)), under),
            (_, None) => {}
        }
        zones
    }
}
