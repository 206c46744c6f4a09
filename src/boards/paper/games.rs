//! A pencil uses a board up, so a small one is printed several times.

use super::usage::PaperUse;
use crate::draw::{Align, Area, Lettering, Nib, Painter, Point, at};

const MOST_GAMES: f32 = 3.0;
const MOST_ABREAST: f32 = 4.0;
/// Between boards that stand side by side.
const GAP: f32 = 6.0;
pub const HEADING: f32 = 7.0;
const TITLE: Lettering = Lettering::regular(9.0);

fn games_in(room: f32, height: f32) -> f32 {
    ((room + 0.01) / (height + HEADING)).floor().clamp(1.0, MOST_GAMES)
}

/// For as many boards of this height as the usual room holds.
pub fn games_room(height: f32) -> Point {
    let usual = PaperUse::Play.usual_room();
    let games = games_in(usual.y, height);
    at(usual.x, if games > 1.0 { games * (height + HEADING) } else { height })
}

/// As many boards of this height as fit, and at least one.
pub fn print_games(painter: &mut Painter, mut area: Area, height: f32, print: &dyn Fn(&mut Painter, Area)) {
    let games = games_in(area.h, height);
    if games < 2.0 {
        return print(painter, area);
    }
    let each = area.h / games;
    for game in 1..=games as u8 {
        print_game(painter, area.cut_top(each), game, print);
    }
}

/// How many boards of this width stand side by side in that room.
pub fn games_abreast(room: f32, width: f32) -> f32 {
    ((room + GAP) / (width + GAP)).floor().clamp(1.0, MOST_ABREAST)
}

/// As many boards of this width as fit side by side, and at least one.
pub fn print_games_abreast(painter: &mut Painter, mut area: Area, width: f32, print: &dyn Fn(&mut Painter, Area)) {
    let games = games_abreast(area.w, width);
    if games < 2.0 {
        return print(painter, area);
    }
    let each = (area.w + GAP) / games - GAP;
    for game in 1..=games as u8 {
        print_game(painter, area.cut_left(each), game, print);
        area.cut_left(GAP);
    }
}

fn print_game(painter: &mut Painter, mut place: Area, game: u8, print: &dyn Fn(&mut Painter, Area)) {
    let (heading, title) = (place.cut_top(HEADING), format!("Game {game}"));
    let start = heading.point(0.0, 0.55);
    painter.inscribe(start, Align::Left, &title, TITLE);
    painter.dashed_lines(&[start + at(TITLE.width(&title) + 2.0, 0.0), heading.point(1.0, 0.55)], Nib::FINE);
    print(painter, place);
}
