//! The piles as they lie, with the move that is coming and the one that has been.

use super::layout::{Pen, PilesBoard};
use super::pieces;
use super::piled::{Grab, Piled, amounts, grab_of};
use super::token::{Token, covering};
use crate::boards::{Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Rgb, at, ease, text};
use crate::engine::Player;
use crate::english::grouped;

impl PilesBoard {
    pub(super) fn paint_table<G: Piled>(&self, scene: &Scene<G>, painter: &mut Painter) {
        let chosen = scene.preview().map_or(vec![0; self.pens.len()], |mv| amounts(scene.game, scene.now(), mv));
        for (tray, player) in self.trays.into_iter().flatten().zip(Player::BOTH) {
            pieces::paint_tray(painter, tray, scene.name(player), taken_by(scene, player), player);
        }
        let (grab, amount) = grab_of(&chosen);
        self.paint_ladder(scene, painter, if grab == Grab::Both { amount } else { 0 });
        for (pile, &chosen) in chosen.iter().enumerate() {
            self.paint_pen(scene, painter, pile, chosen);
        }
        for (pile, &chosen) in chosen.iter().enumerate() {
            self.paint_pieces(scene, painter, pile, chosen, painter.theme.player(scene.to_move()));
        }
        self.paint_leaving(scene, painter);
    }

    pub(super) fn paint_pen<G: Piled>(&self, scene: &Scene<G>, painter: &mut Painter, pile: usize, chosen: u64) {
        let (pen, theme, piece) = (&self.pens[pile], painter.theme, scene.game.piece(pile));
        let (count, accent) = (scene.game.counts(scene.now())[pile], theme.player(scene.to_move()));
        let lit = chosen > 0 && self.pens.len() > 1;
        if self.pens.len() > 1 {
            art::mat(painter, pen.mat, if lit { accent.alpha(0.17) } else { theme.text.alpha(0.055) });
        }
        let ink = Ink::bold(if lit { accent } else { theme.text });
        let names = [piece.noun().count(count), grouped(count), count.to_string()];
        let name = names.iter().find(|name| text::width(name) <= pen.label.letters()).unwrap_or(&names[2]);
        painter.label(pen.label.centre(), name, ink);
        pen.heap.paint_captions(painter, count, piece);
    }

    /// The pieces at rest, with marks where the last move's were, and those about to go lifted.
    pub(super) fn paint_pieces<G: Piled>(
        &self,
        scene: &Scene<G>,
        painter: &mut Painter,
        pile: usize,
        chosen: u64,
        accent: Rgb,
    ) {
        let (heap, piece) = (&self.pens[pile].heap, scene.game.piece(pile));
        let count = scene.game.counts(scene.now())[pile];
        let mut tokens = heap.tokens(count);
        if let Some(last) = scene.last() {
            let before = scene.game.counts(last.before)[pile];
            let mut gone = heap.tokens(before);
            let stayed = gone.split_off(covering(&gone, before - count));
            for token in &gone {
                pieces::paint_trace(painter, piece, token, painter.theme.player(last.by));
            }
            if scene.moving().is_some() && !heap.is_gauge() {
                tokens = stayed;
            }
        }
        if heap.is_gauge() {
            return heap.paint_gauge(painter, count, chosen, piece, accent);
        }
        let lifted = covering(&tokens, chosen);
        for token in &tokens[lifted..] {
            pieces::paint(painter, piece, token, pile);
        }
        for token in &tokens[..lifted] {
            pieces::paint_lifted(painter, piece, token, pile, accent);
        }
    }

    fn paint_leaving<G: Piled>(&self, scene: &Scene<G>, painter: &mut Painter) {
        let Some((last, t)) = scene.moving() else { return };
        let counts = scene.game.counts(last.before).into_iter().zip(scene.game.counts(last.after));
        let held = taken_by(scene, last.by);
        for (pile, (before, after)) in counts.enumerate() {
            let tokens = self.pens[pile].heap.tokens(before);
            let leaving = &tokens[..covering(&tokens, before - after)];
            for (place, token) in leaving.iter().enumerate() {
                let delay = 0.25 * place as f32 / leaving.len() as f32;
                let goal = match self.trays {
                    Some(trays) => pieces::place_in_tray(trays[last.by.index()], held + place as u64),
                    None if last.by == Player::One => Area { x: scene.area.x - token.area.w - 2.0, ..token.area },
                    None => Area { x: scene.area.right() + 2.0, ..token.area },
                };
                let piece = scene.game.piece(pile);
                pieces::paint_leaving(painter, piece, token, pile, goal, ease::phase(t, delay, 0.75 + delay));
            }
        }
    }

    /// The rungs between two piles: the n-th from the bottom takes n from each.
    pub(super) fn rungs<G: Piled>(&self, scene: &Scene<G>) -> Vec<Area> {
        let (Some(mut ladder), Some(most)) = (self.ladder, scene.game.most_from_both()) else { return Vec::new() };
        let possible = |at: &G::Position| scene.game.counts(at).into_iter().min().unwrap_or(0).min(most);
        ladder.cut_bottom(LINE);
        let at_start = possible(&scene.game.start()).max(1) as usize;
        let tall = (ladder.lines() / at_start).max(1) as f32 * LINE;
        let count = possible(scene.now()).min((ladder.h / tall) as u64);
        (0..count).map(|_| ladder.cut_bottom(tall)).collect()
    }

    fn paint_ladder<G: Piled>(&self, scene: &Scene<G>, painter: &mut Painter, chosen: u64) {
        let Some(ladder) = self.ladder else { return };
        let (theme, accent) = (painter.theme, painter.theme.player(scene.to_move()));
        let rungs = self.rungs(scene);
        for (rung, amount) in rungs.iter().zip(1..) {
            let face = if rung.h > LINE { Area { y: rung.y + 1.0, h: rung.h - 1.0, ..*rung } } else { *rung };
            let plain = theme.on_table(if amount % 2 == 0 { 0.06 } else { 0.1 });
            painter.round_rect(face, 1.0, if amount <= chosen { plain.mix(accent, 0.35) } else { plain });
            if amount == chosen {
                painter.round_rect(face, 1.0, accent);
            }
            let ink = if amount == chosen { Ink::bold(theme.page) } else { theme.dim.into() };
            painter.label(face.centre(), &format!("‹{amount}›"), ink);
        }
        if !rungs.is_empty() {
            let ink = Ink::bold(if chosen > 0 { accent } else { theme.dim });
            painter.label(at(ladder.centre().x, ladder.bottom() - LINE / 2.0), "both", ink);
        }
    }
}

/// How many pieces a player holds, not counting those still on their way.
fn taken_by<G: Piled>(scene: &Scene<G>, player: Player) -> u64 {
    let arrived = scene.played().len() - usize::from(scene.moving().is_some());
    let own = scene.played().take(arrived).filter(|step| step.by == player);
    own.map(|step| scene.game.counts(step.before)[0] - scene.game.counts(step.after)[0]).sum()
}

impl Pen {
    /// The last piece that goes when this many are taken.
    pub(super) fn last_taken(&self, count: u64, amount: u64) -> Option<Token> {
        let tokens = self.heap.tokens(count);
        tokens.get(covering(&tokens, amount).checked_sub(1)?).copied()
    }
}
