//! The buttons between two piles, for taking from both.

use super::layout::PilesBoard;
use super::pieces::Kind;
use super::piled::Piled;
use super::sizes::Kit;
use super::token::{Bundle, Token};
use crate::boards::Scene;
use crate::boards::art::crisp::patch;
use crate::draw::{Area, Ink, LINE, Painter, Point, Rgb, at};

const TALLEST_RUNG: f32 = 2.0 * LINE;

/// A raised key. A sketch has only its words, or a frame if there is room.
fn paint_key(painter: &mut Painter, area: Area, colour: Rgb) {
    if painter.is_sketch() {
        if area.lines() >= 3 {
            painter.outline(area, 0.0, painter.theme.dim);
        }
    } else if painter.has_pixels() {
        let radius = (area.h / 2.0).min(1.4);
        painter.round_rect(area.shifted(at(0.0, (area.h * 0.08).min(0.4))), radius, colour.darker(0.4));
        painter.round_rect(area, radius, colour);
    } else {
        patch(painter, area, colour);
    }
}

impl PilesBoard {
    /// The n-th from the bottom takes n from each pile.
    pub(super) fn rungs<G: Piled>(&self, scene: &Scene<G>) -> Vec<Area> {
        let (Some(mut ladder), Some(most)) = (self.ladder, scene.game.most_from_both()) else { return Vec::new() };
        let possible = |at: &G::Position| scene.game.counts(at).into_iter().min().unwrap_or(0).min(most);
        if most == 1 {
            let button = ladder.centred(ladder.w, (ladder.w * 2.0).min(ladder.h));
            return vec![Area { h: button.lines() as f32 * LINE, ..button.on_lines() }; possible(scene.now()) as usize];
        }
        ladder.cut_bottom(LINE);
        let at_start = possible(&scene.game.start()).max(1) as usize;
        let tall = ((ladder.lines() / at_start).max(1) as f32 * LINE).min(TALLEST_RUNG);
        let count = possible(scene.now()).min((ladder.h / tall) as u64);
        (0..count).map(|_| ladder.cut_bottom(tall)).collect()
    }

    pub(super) fn paint_ladder<G: Piled>(&self, scene: &Scene<G>, painter: &mut Painter, chosen: u64) {
        let (Some(ladder), rungs @ [first, ..]) = (self.ladder, &self.rungs(scene)[..]) else { return };
        if scene.game.most_from_both() == Some(1) {
            return paint_button(scene, painter, *first, chosen > 0);
        }
        let (theme, accent) = (painter.theme, painter.theme.player(scene.to_move()));
        for (rung, amount) in rungs.iter().zip(1..) {
            let (line, words) = (Area { h: LINE, ..*rung }, format!("‹{amount}›"));
            let is_tight = rung.h <= LINE;
            let plain = theme.on_table(if is_tight && amount % 2 == 0 && !painter.has_pixels() { 0.07 } else { 0.13 });
            let face = if painter.has_pixels() { line.inset(0.2, if is_tight { 0.14 } else { -0.4 }) } else { line };
            paint_key(
                painter,
                face,
                if amount == chosen {
                    accent
                } else if amount < chosen {
                    plain.mix(accent, 0.3)
                } else {
                    plain
                },
            );
            if amount != chosen {
                painter.label(line.centre(), &words, theme.text);
            } else if painter.is_sketch() {
                painter.chip(line.point(0.5, 0.0), &words, Ink::bold(theme.page), accent);
            } else {
                painter.label(line.centre(), &words, Ink::bold(theme.page));
            }
        }
        let ink = Ink::bold(if chosen > 0 { accent } else { theme.text });
        painter.label(at(ladder.centre().x, ladder.bottom() - LINE / 2.0), "both", ink);
    }
}

/// Where only one may be taken from each: a picture of the two.
fn paint_button<G: Piled>(scene: &Scene<G>, painter: &mut Painter, button: Area, is_chosen: bool) {
    let (theme, accent) = (painter.theme, painter.theme.player(scene.to_move()));
    paint_key(painter, button, if is_chosen { theme.table.mix(accent, 0.8) } else { theme.on_table(0.16) });
    let mut inside = button.inset(1.0, 0.0);
    inside.cut_top(if painter.is_sketch() { LINE } else { 1.0 });
    inside.cut_bottom(if painter.is_sketch() || button.h >= 14.0 { LINE } else { 0.0 });
    let words = inside.cut_bottom(LINE);
    let ink = Ink::bold(if !is_chosen {
        theme.text
    } else if painter.is_sketch() {
        accent
    } else {
        theme.page
    });
    painter.label(words.centre(), if words.letters() >= 8 { "‹both›" } else { "both" }, ink);
    for (pile, side) in [-1.0, 1.0].into_iter().enumerate() {
        let piece = scene.game.piece(pile);
        let cells = Kit { piece, output: scene.output }.cells(true);
        let widest = if painter.is_sketch() { 1.0 } else { inside.w / 2.0 };
        let fits = |size: &Point| size.x <= widest && size.y <= inside.h;
        let Some(size) = cells.into_iter().map(|cell| cell.size).find(fits) else { continue };
        let area = Area::around(inside.point(0.5 + side * 0.26, 0.5), size.x, size.y);
        let area =
            if painter.has_pixels() { area } else { Area { x: area.x.round(), y: inside.bottom() - size.y, ..area } };
        let token = Token { area, bundle: Bundle::One, worth: 1, seed: 0 };
        let lean = if painter.has_pixels() { side * 0.2 } else { 0.0 };
        painter.turned(area.centre(), lean, |painter| Kind { piece, pile }.paint(painter, &token));
    }
    if is_chosen {
        if painter.is_sketch() {
            painter.fill(button.inset(1.0, LINE), accent.alpha(0.3));
        }
        painter.invert(button.inset(1.0, LINE));
    }
}
