//! A chessman that glides across a grid, with its trail behind it.

use super::art;
use super::art::chessmen::{self, IVORY};
use super::grid::{Grid, GridSquare};
use crate::draw::{Painter, Ramp, Rgb, Sprite, ease};
use crate::engine::Player;

/// One piece on a grid, heading for the bottom left corner.
pub struct Glide<'a> {
    pub sprites: &'a [Sprite],
    pub now: GridSquare,
    pub to_move: Player,
    /// Each move so far: from, to, and by whom.
    pub path: Vec<(GridSquare, GridSquare, Player)>,
    /// How far along the last move is.
    pub t: f32,
    pub preview: Option<GridSquare>,
}

impl Glide<'_> {
    pub fn paint(&self, grid: &Grid, painter: &mut Painter, can_reach: impl Fn(GridSquare) -> bool) {
        let (accent, t) = (painter.theme.player(self.to_move), ease::smooth(self.t));
        let here = grid.square(self.now);
        let piece = self.path.last().map_or(here, |&(from, ..)| grid.square(from).towards(here, t));
        grid.paint_goal(painter, (0, 0));
        painter.clipped(grid.area, |painter| {
            let width = (here.h / 4.0).max(1.0);
            for (age, &(from, to, by)) in self.path.iter().rev().enumerate() {
                let (colour, from) = (painter.theme.player(by), grid.square(from));
                let end = if age == 0 { piece } else { grid.square(to) };
                if age == 0 {
                    painter.fill(from, colour.alpha(0.4));
                }
                painter.line(from.centre(), end.centre(), width, colour.alpha(if age == 0 { 0.95 } else { 0.55 }));
                painter.disc(from.centre(), width * 0.5 + 0.7, colour);
            }
            if let Some(target) = self.preview {
                for square in grid.places().filter(|&place| can_reach(place)).map(|place| grid.square(place)) {
                    let dot = if painter.is_mono() { Rgb::WHITE.into() } else { accent.darker(0.55).alpha(0.75) };
                    painter.fill(square, accent.alpha(if painter.has_few_colours() { 0.0 } else { 0.2 }));
                    painter.disc(square.centre(), (square.h * 0.16).max(1.0), dot);
                }
                painter.fill(grid.square(target), accent.alpha(0.7));
                painter.line(here.centre(), grid.square(target).centre(), width, accent);
            }
        });
        if let Some(target) = self.preview.and_then(|target| grid.visible(target)) {
            // The ghost is in front of the piece or beside it, but the piece matters more.
            painter.faded(0.8, |painter| chessmen::stand(painter, self.sprites, target, &Ramp::of(accent)));
        }
        if grid.area.contains(piece.centre()) {
            chessmen::stand(painter, self.sprites, piece, &IVORY);
            art::spell(painter, piece, "@", Rgb::BLACK);
        }
    }
}
