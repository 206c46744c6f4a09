//! The board on paper, with its holes and all that has been placed.

use super::pieces::carving;
use super::stage::{Piece, Stage, shrunk};
use crate::boards::grid::{Paving, PrintedGrid, SquareNames};
use crate::boards::paper::{Icon, print_caption, whose_turn};
use crate::boards::{self, PaperUse, Scene};
use crate::draw::{Area, Lettering, Nib, Painter, Point, Rgb};
use crate::engine::Player;
use crate::english::{joined, list};
use crate::games::marks::look::Look;
use crate::games::marks::rule_words::a_piece;
use crate::games::marks::rules::{Marks, Whose};

const STEP: Lettering = Lettering::regular(16.0);

fn grid(game: &Marks) -> PrintedGrid {
    let has_chessmen = matches!(game.look(), Look::Chessmen(_) | Look::Trail(Some(_)));
    let paving = if has_chessmen { Paving::Chequered } else { Paving::Plain };
    PrintedGrid { size: (game.grid.cols.into(), game.grid.rows.into()), names: SquareNames::Chess, paving }
}

/// Pennies will do where the marks are all alike, and their order does not matter.
fn is_for_pennies(game: &Marks) -> bool {
    matches!(game.look(), Look::Chessmen(_) | Look::Counters) && game.step.is_none()
}

fn holes(game: &Marks) -> Option<String> {
    let words = if game.holes.count() == 1 { "The striped square is a hole." } else { "Striped squares are holes." };
    (!game.holes.is_empty()).then(|| words.into())
}

fn caption(scene: &Scene<Marks>) -> String {
    let (game, now) = (scene.game, scene.now());
    let pieces = match game.look() {
        Look::Signs(Whose::Own) => Some(format!("They draw a {}.", game.look().noun(Some(now.mover())).0)),
        _ if game.is_partisan() => {
            let shapes = game.pieces_of(now.mover()).shapes.iter().map(|&shape| a_piece(shape));
            Some(format!("They place {}.", list(shapes, "or")))
        }
        _ => None,
    };
    let turn = pieces.map(|pieces| format!("{}\n{pieces}", whose_turn(now.mover())));
    let head = now.state.head.map(|head| format!("The next step is from {head}."));
    joined([turn, head, holes(game)].into_iter().flatten(), "\n")
}

pub fn room(scene: &Scene<Marks>) -> Point {
    match scene.usage() {
        PaperUse::Decide => grid(scene.game).picture_room(&caption(scene)),
        PaperUse::Play if is_for_pennies(scene.game) => grid(scene.game).penny_room(),
        PaperUse::Play => grid(scene.game).pencilled(scene.is_alone()).room(),
    }
}

pub fn advice(scene: &Scene<Marks>) -> String {
    let (game, look) = (scene.game, scene.game.look());
    let marking = match look {
        Look::Tiles => "To place a tile, draw a loop round the squares that it covers.".into(),
        Look::Signs(Whose::Own) => "The first player draws noughts, and the second draws crosses.".into(),
        Look::Signs(Whose::Any) => "Both players draw crosses.".into(),
        _ if game.step.is_some() => "Number the squares in order, as you mark them.".into(),
        _ => format!("Use a penny for each {}, or draw a dot.", look.noun(None).0),
    };
    let is_unnumbered = game.step.is_some() && matches!(look, Look::Signs(_));
    let joining = is_unnumbered.then(|| "Join each mark to the one before.".into());
    joined([Some(marking), joining, holes(game)].into_iter().flatten(), " ")
}

fn print_piece(stage: &Stage, painter: &mut Painter, piece: Piece) {
    let (area, side) = (stage.area(piece.on), stage.side().y);
    let is_head = stage.scene.now().state.head == Some(piece.on.from);
    let (sign, nib) = (shrunk(area, 0.56), Nib((side * 0.06).clamp(Nib::PLAIN.0, Nib::BOLD.0)));
    match (stage.look, piece.owner) {
        (Look::Tiles, _) => {
            let tile = area.inset(side * 0.1, side * 0.1);
            painter.ink_rect(tile, side * 0.18, nib, Rgb::PALE);
            for square in piece.on.squares() {
                painter.disc(stage.square(square).centre(), side * 0.08, Rgb::BLACK);
            }
        }
        (Look::Signs(Whose::Own), Some(Player::One)) => painter.ink_ellipse(shrunk(area, 0.62), nib, Rgb::WHITE),
        (Look::Signs(Whose::Own), Some(Player::Two)) | (Look::Signs(Whose::Any), _) => {
            painter.ink_lines(&[sign.point(0.0, 0.0), sign.point(1.0, 1.0)], nib);
            painter.ink_lines(&[sign.point(1.0, 0.0), sign.point(0.0, 1.0)], nib);
        }
        // Nobody's, so it must not look like a nought.
        (Look::Signs(Whose::Own), None) => painter.disc(area.centre(), side * 0.18, Rgb::BLACK),
        (Look::Chessmen(chessman), _) => carving(chessman).print(painter, area),
        (Look::Trail(Some(chessman)), _) if is_head => carving(chessman).print(painter, area),
        (Look::Trail(_), _) => {
            painter.ink_ellipse(shrunk(area, 0.8), Nib::FINE, Rgb::WHITE);
            painter.inscribe_in(shrunk(area, 0.6).inset(0.0, side * 0.08), &piece.number.to_string(), STEP);
        }
        (Look::Counters, _) => Icon::of(boards::Piece::Counter).print(painter, shrunk(area, 0.76), 0),
    }
    if is_head && !matches!(stage.look, Look::Trail(Some(_))) {
        painter.frame(area, 0.0, Nib::BOLD.0, Rgb::BLACK);
    }
}

fn print_board(scene: &Scene<Marks>, painter: &mut Painter, area: Area) {
    let grid = grid(scene.game).print(painter, area);
    let stage = Stage::new(&grid, scene);
    for hole in scene.game.grid.squares(scene.game.holes).map(|hole| stage.square(hole)) {
        painter.ink_rect(hole, 0.0, Nib::PLAIN, Rgb::WHITE);
        painter.hatch(hole);
    }
    stage.pieces().into_iter().for_each(|piece| print_piece(&stage, painter, piece));
}

pub fn print(scene: &Scene<Marks>, painter: &mut Painter) {
    let print = |painter: &mut Painter, area: Area| print_board(scene, painter, area);
    match scene.usage() {
        PaperUse::Decide => {
            let area = print_caption(painter, scene.area, &caption(scene));
            print(painter, grid(scene.game).pictured_in(area));
        }
        PaperUse::Play if is_for_pennies(scene.game) => print(painter, scene.area),
        PaperUse::Play => grid(scene.game).pencilled(scene.is_alone()).print(painter, scene.area, &print),
    }
}
