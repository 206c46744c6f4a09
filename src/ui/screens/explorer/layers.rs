//! What can be drawn over the plane.

use super::heat::{Heat, Scale};
use super::one_value::OneValue;
use super::plot::{self, Halo};
use super::viewport::Viewport;
use super::{ground, guessing, moves};
use crate::draw::{Painter, Rgb, Theme};
use crate::engine::{Nimber, Player};
use crate::maths::golden;
use crate::play::pair_guesses::PairGuesses;
use crate::play::pairs::{Pair, Trail};
use crate::ui::keys::{Binding, letter};
use crate::ui::worker::Worker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Rays,
    Moves,
    Fibonacci,
    Values,
    OneValue,
    Working,
    HideDots,
}

impl Layer {
    pub const ALL: [Layer; 7] =
        [Layer::Rays, Layer::Moves, Layer::Fibonacci, Layer::Values, Layer::OneValue, Layer::Working, Layer::HideDots];

    pub fn name(self) -> &'static str {
        match self {
            Layer::Rays => "golden rays",
            Layer::Moves => "moves from here",
            Layer::Fibonacci => "Fibonacci pairs",
            Layer::Values => "nim-values to 4096",
            Layer::OneValue => "one nim-value",
            Layer::Working => "explain this square",
            Layer::HideDots => "hide dots, and guess",
        }
    }

    /// The legend shows these keys, so the footer does not.
    pub fn binding(self) -> Binding<Layer> {
        match self {
            Layer::Rays => letter('g', self).says("", "Show the rays of slope φ and 1/φ"),
            Layer::Moves => letter('m', self).says("", "Show the cursor's row, column and diagonal"),
            Layer::Fibonacci => letter('f', self).says("", "Frame the pairs of Fibonacci numbers"),
            Layer::Values => letter('v', self).says("", "Show nim-values as a heat map"),
            Layer::OneValue => letter('i', self).says("", "Pick out the squares with the cursor's nim-value"),
            Layer::Working => letter('e', self).says("", "Show the working, and the Zeckendorf digits"),
            Layer::HideDots => letter('d', self).says("", "Hide the dots, mark your own guesses, and reveal them"),
        }
    }

    pub fn colour(self, theme: Theme) -> Rgb {
        match self {
            Layer::Rays => theme.gold,
            Layer::Moves => theme.player(Player::One),
            Layer::Fibonacci => theme.player(Player::Two),
            Layer::Values => theme.warn,
            Layer::OneValue => OneValue::colour(theme),
            Layer::Working | Layer::HideDots => theme.text,
        }
    }

    /// Whether it, or even its name, tells where the dots are.
    pub fn gives_dots_away(self) -> bool {
        !matches!(self, Layer::Moves | Layer::HideDots)
    }
}

pub struct Layers {
    /// Those that are only on or off.
    chosen: Vec<Layer>,
    pub heat: Heat,
    pub one_value: Option<OneValue>,
    pub guesses: PairGuesses,
    /// Of the game that the explorer was opened from.
    pub trail: Option<Trail>,
}

impl Default for Layers {
    fn default() -> Layers {
        let chosen = vec![Layer::Rays, Layer::Moves];
        Layers { chosen, heat: Heat::default(), one_value: None, guesses: PairGuesses::default(), trail: None }
    }
}

impl Layers {
    pub fn offers(&self, layer: Layer) -> bool {
        !(self.guesses.are_dots_hidden() && layer.gives_dots_away())
    }

    pub fn shows(&self, layer: Layer) -> bool {
        match layer {
            _ if !self.offers(layer) => false,
            Layer::OneValue => self.one_value.is_some(),
            Layer::HideDots => self.guesses.are_dots_hidden(),
            _ => self.chosen.contains(&layer),
        }
    }

    pub fn shows_values(&self) -> bool {
        self.shows(Layer::Values) || self.shows(Layer::OneValue)
    }

    /// One value would be lost among all of them, so each of those two layers puts the other out.
    pub fn pick(&mut self, value: OneValue) {
        self.chosen.retain(|&layer| layer != Layer::Values);
        self.one_value = Some(value);
    }

    pub fn toggle(&mut self, layer: Layer, cursor: Pair) {
        match (layer, self.shows(layer)) {
            (Layer::HideDots, _) => self.guesses.hide_or_reveal(),
            (Layer::OneValue, true) => self.one_value = None,
            (Layer::OneValue, false) => self.pick(OneValue::like(cursor)),
            (_, true) => self.chosen.retain(|&other| other != layer),
            (_, false) => {
                self.one_value.take_if(|_| layer == Layer::Values);
                self.chosen.push(layer);
            }
        }
    }

    pub fn value(&self, square: Pair) -> Option<Nimber> {
        self.heat.value(square).filter(|_| self.shows_values())
    }

    pub fn tick(&mut self, worker: &mut Worker) {
        self.heat.tick(self.shows_values(), worker);
        if let Some(one_value) = &mut self.one_value {
            one_value.tick(&self.heat);
        }
    }

    /// With the heat map, if a scale is given for it.
    pub fn paint(&self, painter: &mut Painter, view: &Viewport, cursor: Pair, scale: Option<Scale>) {
        match scale.filter(|_| self.heat.covers(view)) {
            // The heat map is dark in every theme, so the marks on it must be light, and the plane beyond it dark too.
            Some(scale) => painter.on_dark(|painter| {
                painter.clipped(view.area, |painter| ground::paint(painter, view));
                self.heat.paint(painter, view, scale, |painter| self.paint_marks(painter, view, cursor));
            }),
            None => self.paint_marks(painter, view, cursor),
        }
    }

    fn paint_marks(&self, painter: &mut Painter, view: &Viewport, cursor: Pair) {
        let shows_dots = !self.guesses.are_dots_hidden();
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
        // In cells, their green would pass for right guesses.
        if self.shows(Layer::Moves) && shows_dots && (painter.has_pixels() || !self.guesses.are_judged()) {
            moves::paint_winning_moves(painter, view, cursor);
        }
        // The computer's moves land on the dots.
        for &(from, to, by) in self.trail.iter().filter(|_| shows_dots).flat_map(|trail| &trail.moves) {
            moves::paint_move(painter, view, from, to, painter.theme.player(by));
        }
        plot::paint_cursor(painter, view, cursor);
        if let Some(one_value) = self.one_value.as_ref().filter(|_| shows_dots) {
            one_value.paint(painter, view);
        }
        match shows_dots && !self.guesses.are_judged() {
            true => plot::paint_pairs(painter, view),
            false => guessing::paint(painter, view, &self.guesses),
        }
    }
}
