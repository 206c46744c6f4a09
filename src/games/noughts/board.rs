//! Noughts and crosses on the magic square, so that each square shows the card that it stands for.

use super::rules::{Noughts, Place};
use crate::boards::art::tile;
use crate::boards::{Board, Scene};
use crate::draw::{Area, Ink, Painter, Point, at, ease};
use crate::engine::{Player, Searched};
use crate::games::cards::{MAGIC, MagicSquare};

/// Between the grid and the edge of the table.
const MARGIN: Point = at(2.0, 1.0);
/// Of a square's height, above and below its number.
const ROUND_A_NUMBER: f32 = 0.3;
/// How strongly a sign shows before it is made, and the light under a square that matters.
const GHOST: f32 = 0.6;
const GLOW: f32 = 0.25;
/// The width of a square that holds a sign and, in its corner, a number.
const ROOM_FOR_BOTH: f32 = 10.0;
/// Of its length: how far the winning line goes past the middles of its end squares.
const OVERSHOOT: f32 = 0.15;
const STROKE: f32 = 0.7;
/// How far from the colour of the table its squares are, in cells.
const LIT: f32 = 0.35;

pub struct NoughtsBoard(MagicSquare);

impl NoughtsBoard {
    fn cell(&self, Place(place): Place) -> Area {
        self.0.cell(MAGIC[place])
    }

    fn light(&self, painter: &mut Painter, place: Place, player: Player) {
        let (cell, colour) = (self.cell(place), painter.theme.player(player));
        if painter.has_pixels() {
            painter.round_rect(cell.inset(0.3, 0.3), 1.0, colour.alpha(GLOW));
        } else if !painter.is_sketch() {
            painter.fill(cell, colour.alpha(GLOW));
        }
    }

    fn paint_number(&self, painter: &mut Painter, place: Place) {
        let (cell, number) = (self.cell(place), MAGIC[place.0].to_string());
        if painter.is_sketch() {
            return painter.label(cell.centre(), &number, painter.theme.text);
        }
        tile::lettered(painter, cell.inset(1.0, cell.h * ROUND_A_NUMBER), "8", &number, painter.theme.on_table(0.6));
    }

    fn paint_preview(&self, painter: &mut Painter, place: Place, player: Player) {
        if painter.is_sketch() {
            let words = format!("{}?", ["O", "X"][player.index()]);
            painter.chip(
                self.cell(place).centre(),
                &words,
                Ink::bold(painter.theme.page),
                painter.theme.player(player),
            );
        } else {
            self.light(painter, place, player);
            painter.faded(GHOST, |painter| self.paint_sign(painter, place, player));
        }
    }

    /// In cells, a small square has no room for its number beside the sign.
    fn paint_sign(&self, painter: &mut Painter, place: Place, player: Player) {
        self.0.paint_sign(painter, MAGIC[place.0], player);
        if !painter.has_pixels() && !painter.is_sketch() && self.cell(place).w < ROOM_FOR_BOTH {
            painter.erase_text(self.cell(place));
        }
    }

    /// A stroke would smudge signs that are made of cells, so those are lit instead, and drawn again.
    fn show_line(&self, painter: &mut Painter, line: [Place; 3], winner: Player) {
        if painter.has_pixels() {
            let [from, _, to] = line.map(|place| self.cell(place).centre());
            let (from, to) = (from.towards(to, -OVERSHOOT), from.towards(to, 1.0 + OVERSHOOT));
            return painter.line(from, to, STROKE, painter.theme.text);
        }
        for place in line {
            if painter.is_sketch() {
                painter.invert(self.cell(place));
            } else {
                painter.fill(self.cell(place), painter.theme.on_table(LIT));
                self.paint_sign(painter, place, winner);
            }
        }
    }
}

impl Board<Noughts> for NoughtsBoard {
    fn lay_out(scene: &Scene<Noughts>) -> NoughtsBoard {
        NoughtsBoard(MagicSquare::filling(scene.area.inset(MARGIN.x, MARGIN.y), scene.output.stretch()))
    }

    fn paint(&self, scene: &Scene<Noughts>, painter: &mut Painter) {
        self.0.paint_bars(painter);
        for (place, holder) in (0..).map(Place).zip(scene.now().0) {
            match holder {
                Some(holder) => {
                    let arriving = scene.moving().filter(|(last, _)| *last.mv == place);
                    let arrived = arriving.map_or(1.0, |(_, t)| ease::out(t));
                    let size = if painter.has_pixels() { ease::lerp(1.5, 1.0, arrived) } else { 1.0 };
                    painter.faded(ease::lerp(GHOST, 1.0, arrived), |painter| {
                        painter.scaled(self.cell(place).centre(), at(size, size), |painter| {
                            self.paint_sign(painter, place, holder)
                        });
                    });
                }
                None if scene.preview() == Some(&place) => self.paint_preview(painter, place, scene.to_move()),
                None => self.paint_number(painter, place),
            }
        }
        if let Some(line) = scene.now().line().filter(|_| scene.moving().is_none()) {
            self.show_line(painter, line, scene.to_move().other());
        }
    }

    fn paint_reason(&self, scene: &Scene<Noughts>, _: &Searched<Noughts>, painter: &mut Painter, _: f32) {
        self.paint(scene, painter);
    }

    fn spot(&self, _: &Scene<Noughts>, &place: &Place) -> Option<Area> {
        Some(self.cell(place))
    }

    fn hit(&self, _: &Scene<Noughts>, pointer: Point) -> Option<Place> {
        (0..9).map(Place).find(|&place| self.cell(place).contains(pointer))
    }
}
