//! The card beside the board: a portrait of the piece that the game is about, and where play has got to.

use super::Grid;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Rgb, at, text};

const VELVET: Rgb = Rgb::hex(0x1d2142);
const GILT: Rgb = Rgb::hex(0xf0d9a8);

impl Grid {
    /// `next` is the square in the preview, with the colour of the player to move.
    pub fn paint_card(
        &self,
        painter: &mut Painter,
        here: &str,
        next: Option<(String, Rgb)>,
        portrait: impl FnOnce(&mut Painter, Area),
    ) {
        let Some(card) = self.card else { return };
        let ink = if painter.is_sketch() { painter.theme.text } else { GILT };
        paint_backing(painter, card);
        let top = ((card.y + card.h * 0.05) / LINE).ceil() * LINE;
        let mut room = Area::new(card.x + 2.0, top, card.w - 4.0, ((card.bottom() - 1.0) / LINE).floor() * LINE - top);
        let caption = room.cut_bottom(LINE);
        let fitted = |words: &str| text::fitted(words, caption.letters()).to_string();
        if painter.has_pixels() {
            // Room for a letter's tail.
            room.cut_bottom(card.h * 0.02);
            let heading = room.cut_bottom(card.h * 0.13);
            painter.large(heading.inset(0.0, heading.h * 0.16), &fitted(here), ink);
        } else {
            painter.label(room.cut_bottom(LINE).centre(), &fitted(here), Ink::bold(ink));
        }
        if let Some((next, accent)) = next {
            painter.label(caption.centre(), &fitted(&format!("→ {next}")), Ink::bold(accent));
        }
        if painter.has_pixels() {
            painter.glow(room.inset(-1.0, 0.0), Rgb::hex(0x6a6fc0).alpha(0.3));
        } else {
            room.cut_bottom(1.0);
        }
        painter.clipped(card, |painter| portrait(painter, room));
    }
}

fn paint_backing(painter: &mut Painter, card: Area) {
    if painter.is_sketch() {
        painter.outline(card, 1.0, painter.theme.dim);
    } else if painter.has_pixels() {
        painter.round_rect(card.inset(-0.2, -0.2).shifted(at(0.3, 0.3)), 1.3, Rgb::BLACK.alpha(0.3));
        painter.round_rect(card, 1.0, Brush::down(card, VELVET.lighter(0.04), VELVET.darker(0.25)));
        painter.frame(card.inset(0.5, 0.5), 0.6, 0.1, GILT.alpha(0.55));
    } else {
        painter.fill(card, VELVET);
    }
}
