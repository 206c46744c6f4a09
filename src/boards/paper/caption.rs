//! A few words under a picture, for what it cannot show by itself.

use super::usage::PaperUse;
use crate::draw::{Area, Lettering, Painter, Point, at};
use crate::engine::Player;

const WORDS: Lettering = Lettering::regular(8.5);
/// The most of a picture's height that they may take.
const LARGEST_SHARE: f32 = 0.4;

fn height(words: &str, width: f32) -> f32 {
    WORDS.wrapped(words, width).len() as f32 * WORDS.line_height()
}

/// The room for a picture of this size over its caption, and no less than the usual.
pub fn captioned_room(picture: Point, words: &str) -> Point {
    let usual = PaperUse::Decide.usual_room();
    let width = picture.x.max(usual.x);
    at(width, (picture.y + height(words, width)).max(usual.y))
}

/// Writes at the foot of an area, and returns what is left for the picture.
pub fn print_caption(painter: &mut Painter, mut area: Area, words: &str) -> Area {
    let foot = area.cut_bottom(height(words, area.w).min(area.h * LARGEST_SHARE));
    painter.inscribe_wrapped(Area { h: foot.h + 0.01, ..foot }, words, WORDS);
    area
}

/// For a game in which the players have different moves or aims.
pub fn whose_turn(player: Player) -> String {
    format!("It is the {} player's turn.", ["first", "second"][player.index()])
}
