//! What can be drawn over the plane, and its legend.

use super::heat::{self, Heat};
use super::plot;
use super::viewport::{Place, Viewport};
use crate::games::golden;
use crate::games::wythoff::winning_targets;
use crate::gfx::{Area, Canvas, Ink, Rgb};
use crate::tui::screen::Command;
use crate::tui::widgets::{self, Zones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Rays,
    Moves,
    Fibonacci,
    Values,
}

impl Layer {
    pub const ALL: [Layer; 4] = [Layer::Rays, Layer::Moves, Layer::Fibonacci, Layer::Values];

    pub fn command(self) -> Command {
        match self {
            Layer::Rays => Command::letter('g', "golden rays", "Show the rays of slope φ and 1/φ"),
            Layer::Moves => Command::letter('m', "moves from here", "Show the cursor's row, column and diagonal"),
            Layer::Fibonacci => Command::letter('f', "Fibonacci pairs", "Frame the pairs of Fibonacci numbers"),
            Layer::Values => Command::letter('v', "nim-values to 4096", "Show nim-values as a heat map"),
        }
    }

    fn colour(self, canvas: &Canvas) -> Rgb {
        let theme = canvas.theme;
        [theme.gold, theme.player(crate::Player::One), theme.player(crate::Player::Two), theme.warn][self as usize]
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

    /// The P-positions, and all the layers but the heat map.
    pub fn paint(&self, canvas: &mut Canvas, view: &Viewport, cursor: Place) {
        if self.shows(Layer::Moves) {
            plot::paint_reach(canvas, view, cursor, Layer::Moves.colour(canvas).alpha(0.3));
        }
        if self.shows(Layer::Rays) {
            plot::paint_rays(canvas, view);
        }
        plot::paint_pairs(canvas, view);
        for (a, b) in golden::fibonacci_pairs().filter(|_| self.shows(Layer::Fibonacci)) {
            for place in [(a, b), (b, a)] {
                canvas.outline(view.block(place).inset(-1.0, -1.0), 0.0, Layer::Fibonacci.colour(canvas));
            }
        }
        for target in winning_targets(cursor.0, cursor.1).filter(|_| self.shows(Layer::Moves)) {
            canvas.ring(view.block(target).inset(-1.6, -1.6), 1.2, canvas.theme.hint);
        }
    }

    /// At the bottom of `room`, which shrinks.
    pub fn render_legend(&self, canvas: &mut Canvas, room: &mut Area, heat: &Heat) -> Zones<Layer> {
        let (theme, mut zones) = (canvas.theme, Zones::default());
        if self.shows(Layer::Values) {
            let row = room.cut_bottom(2.0);
            match heat.progress() {
                Some(fraction) => widgets::progress_bar(canvas, row, "Working", fraction),
                None => heat::render_scale(canvas, row),
            }
        }
        for layer in Layer::ALL.into_iter().rev() {
            let (mut row, command, is_on) = (room.cut_bottom(2.0), layer.command(), self.shows(layer));
            zones.add(row, layer);
            canvas.write_in(row.cut_left(2.0), &command.keys, Ink::bold(theme.gold));
            canvas.write_in(row.cut_left(4.0), if is_on { "[x]" } else { "[ ]" }, Ink::bold(layer.colour(canvas)));
            canvas.write_in(row, command.short, if is_on { layer.colour(canvas) } else { theme.dim });
        }
        zones
    }
}
