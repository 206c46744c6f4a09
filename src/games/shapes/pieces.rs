//! A square cut like a gem, and a glossy ball. Each has the colour of the player who wants it.

use super::rules::Figure;
use crate::boards::art;
use crate::boards::art::ball;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Ramp, Rgb, at};
use crate::engine::Player;

/// As large as fits in the middle of an area.
pub fn paint(painter: &mut Painter, area: Area, shape: Figure) {
    let owner = if shape == Figure::wanted_by(Player::One) { Player::One } else { Player::Two };
    let ramp = Ramp::of(painter.theme.player(owner));
    if painter.is_sketch() {
        return sketch(painter, area, shape, ramp.base);
    }
    let round = painter.circle(area.centre(), (area.w / painter.stretch()).min(area.h) / 2.0);
    match (shape, painter.has_pixels()) {
        (Figure::Circle, true) => {
            painter.shadow(round.shifted(at(0.08 * round.w, 0.14 * round.h)));
            ball::paint(painter, round, &ramp);
        }
        (Figure::Square, true) => painter.placed(round, at(100.0, 100.0), |painter| gem(painter, &ramp)),
        (Figure::Circle, false) => ball::paint(painter, Area { y: round.y.floor(), ..round }, &ramp),
        (Figure::Square, false) => {
            let square = Area::new(round.x.round(), round.y.floor(), round.w.round(), round.h.round());
            painter.fill(square, ramp.base);
            if square.w >= 5.0 && !painter.has_few_colours() {
                // A glint like the ball's.
                let glint = (square.w / 6.0).round();
                painter.fill(Area::new(square.x + glint, square.y + glint, 2.0 * glint, glint), ramp.shine);
                painter.fill(Area::new(square.x + glint, square.y + glint, glint, 2.0 * glint), ramp.shine);
            }
        }
    }
}

fn gem(painter: &mut Painter, ramp: &Ramp) {
    let whole = Area::new(4.0, 4.0, 92.0, 92.0);
    art::cast_shadow(painter, whole, 4.0, 7.0);
    painter.round_rect(whole, 4.0, ramp.lit(0.25));
    painter.figure("M8 4H92Q94 4 95 5L80 20H20L5 5Q6 4 8 4Z", ramp.shine.lighter(0.25));
    painter.figure("M5 5L20 20V80L5 95Q4 94 4 92V8Q4 6 5 5Z", ramp.lit(0.84));
    painter.figure("M95 5Q96 6 96 8V92Q96 94 95 95L80 80V20Z", ramp.lit(0.42));
    let lights = [(0.0, ramp.lit(0.78)), (1.0, ramp.lit(0.56))];
    painter.figure("M19.5 19.5H80.5V80.5H19.5Z", Brush::linear(at(20.0, 20.0), at(80.0, 80.0), lights));
    painter.figure("M20 52L52 20H68L20 68ZM20 74L74 20H79L20 79Z", Rgb::WHITE.alpha(0.2));
}

fn sketch(painter: &mut Painter, area: Area, shape: Figure, colour: Rgb) {
    let rows: &[&str] = match (shape, area.w >= 7.0 && area.h >= 3.0 * LINE, area.w >= 2.0) {
        (Figure::Square, true, _) => &["╭─────╮", "│#####│", "╰─────╯"],
        (Figure::Circle, true, _) => &[" .---. ", "(     )", " '---' "],
        (Figure::Square, _, true) => &["[]"],
        (Figure::Circle, _, true) => &["()"],
        (Figure::Square, ..) => &["#"],
        (Figure::Circle, ..) => &["O"],
    };
    painter.sketch(area.centre(), rows, Ink::bold(colour));
}
