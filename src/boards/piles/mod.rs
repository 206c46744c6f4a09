//! Piles on a table, for every game in which pieces are taken away.

mod games;
mod heap;
mod layout;
mod pieces;
mod reasons;

use super::{Arrows, Board, Scene, art};
use crate::engine::Player;
use crate::games::{Game, Piece};
use crate::gfx::{Area, Canvas, Dir, Ink, Point, Rgb, at, ease, text};
use crate::words::grouped;
use heap::Token;
pub use layout::PilesBoard;
use layout::{Arrangement, Pen};
use reasons::Insight;

/// What a move takes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grab {
    Pile(usize),
    /// The same number from each of two piles.
    Both,
}

/// A game that can be shown as piles.
pub trait Piled: Game {
    fn piece(&self, pile: usize) -> Piece;

    fn counts(&self, at: &Self::Position) -> Vec<u64>;

    /// The move, legal or not, that takes this many. The piles hold at least as many.
    fn take(&self, at: &Self::Position, grab: Grab, amount: u64) -> Self::Move;

    /// How to show why the position is won or lost.
    fn insight(&self, at: &Self::Position) -> Insight;

    /// The most that one move takes from both piles, in games that allow it.
    fn most_from_both(&self) -> Option<u64> {
        None
    }
}

/// How many a legal move takes from each pile.
fn amounts<G: Piled>(game: &G, at: &G::Position, mv: &G::Move) -> Vec<u64> {
    let left = game.counts(&game.after(at, mv));
    game.counts(at).into_iter().zip(left).map(|(now, left)| now - left).collect()
}

fn grab_of(amounts: &[u64]) -> (Grab, u64) {
    let mut taken = amounts.iter().copied().enumerate().filter(|&(_, amount)| amount > 0);
    let (pile, amount) = taken.next().unwrap_or_default();
    (if taken.next().is_some() { Grab::Both } else { Grab::Pile(pile) }, amount)
}

impl PilesBoard {
    fn paint_pen<G: Piled>(&self, scene: &Scene<G>, canvas: &mut Canvas, pile: usize, chosen: u64) {
        let (pen, theme, piece) = (&self.pens[pile], canvas.theme, scene.game.piece(pile));
        let (count, accent) = (scene.game.counts(scene.now())[pile], theme.player(scene.to_move()));
        let lit = chosen > 0 && self.pens.len() > 1;
        if self.pens.len() > 1 {
            art::mat(canvas, pen.mat, if lit { accent.alpha(0.17) } else { theme.text.alpha(0.055) });
        }
        let ink = Ink::bold(if lit { accent } else { theme.text });
        let names = [piece.noun().count(count), grouped(count), count.to_string()];
        let name = names.iter().find(|name| text::width(name) <= pen.label.cols()).unwrap_or(&names[2]);
        canvas.label(pen.label.centre(), name, ink);
        pen.heap.paint_captions(canvas, count, piece);
    }

    /// The pieces at rest, with marks where the last move's were, and those about to go lifted.
    fn paint_pieces<G: Piled>(&self, scene: &Scene<G>, canvas: &mut Canvas, pile: usize, chosen: u64, accent: Rgb) {
        let (heap, piece) = (&self.pens[pile].heap, scene.game.piece(pile));
        let count = scene.game.counts(scene.now())[pile];
        let mut tokens = heap.tokens(count);
        if let Some(last) = scene.last() {
            let before = scene.game.counts(last.before)[pile];
            let mut gone = heap.tokens(before);
            let stayed = gone.split_off(heap::covering(&gone, before - count));
            for token in &gone {
                pieces::paint_trace(canvas, piece, token, canvas.theme.player(last.by));
            }
            if scene.moving().is_some() && !heap.is_gauge() {
                tokens = stayed;
            }
        }
        if heap.is_gauge() {
            return heap.paint_gauge(canvas, count, chosen, piece, accent);
        }
        let lifted = heap::covering(&tokens, chosen);
        for token in &tokens[lifted..] {
            pieces::paint(canvas, piece, token, pile);
        }
        for token in &tokens[..lifted] {
            pieces::paint_lifted(canvas, piece, token, pile, accent);
        }
    }

    fn paint_leaving<G: Piled>(&self, scene: &Scene<G>, canvas: &mut Canvas) {
        let Some((last, t)) = scene.moving() else { return };
        let counts = scene.game.counts(last.before).into_iter().zip(scene.game.counts(last.after));
        let held = taken_by(scene, last.by);
        for (pile, (before, after)) in counts.enumerate() {
            let tokens = self.pens[pile].heap.tokens(before);
            let leaving = &tokens[..heap::covering(&tokens, before - after)];
            for (place, token) in leaving.iter().enumerate() {
                let delay = 0.25 * place as f32 / leaving.len() as f32;
                let goal = match self.trays {
                    Some(trays) => pieces::place_in_tray(trays[last.by.index()], held + place as u64),
                    None if last.by == Player::One => Area { x: scene.area.x - token.area.w - 2.0, ..token.area },
                    None => Area { x: scene.area.right() + 2.0, ..token.area },
                };
                let piece = scene.game.piece(pile);
                pieces::paint_leaving(canvas, piece, token, pile, goal, ease::phase(t, delay, 0.75 + delay));
            }
        }
    }

    /// The rungs between two piles: the n-th from the bottom takes n from each.
    fn rungs<G: Piled>(&self, scene: &Scene<G>) -> Vec<Area> {
        let (Some(mut ladder), Some(most)) = (self.ladder, scene.game.most_from_both()) else { return Vec::new() };
        let possible = |at: &G::Position| scene.game.counts(at).into_iter().min().unwrap_or(0).min(most);
        ladder.cut_bottom(2.0);
        let at_start = possible(&scene.game.start()).max(1) as usize;
        let tall = (ladder.rows() / at_start).max(1) as f32 * 2.0;
        let count = possible(scene.now()).min((ladder.h / tall) as u64);
        (0..count).map(|_| ladder.cut_bottom(tall)).collect()
    }

    fn paint_ladder<G: Piled>(&self, scene: &Scene<G>, canvas: &mut Canvas, chosen: u64) {
        let Some(ladder) = self.ladder else { return };
        let (theme, accent) = (canvas.theme, canvas.theme.player(scene.to_move()));
        let rungs = self.rungs(scene);
        for (rung, amount) in rungs.iter().zip(1..) {
            let face = if rung.h > 2.0 { Area { y: rung.y + 1.0, h: rung.h - 1.0, ..*rung } } else { *rung };
            let plain = theme.on_table(if amount % 2 == 0 { 0.06 } else { 0.1 });
            canvas.round_rect(face, 1.0, if amount <= chosen { plain.mix(accent, 0.35) } else { plain });
            if amount == chosen {
                canvas.round_rect(face, 1.0, accent);
            }
            let ink = if amount == chosen { Ink::bold(theme.page) } else { theme.dim.into() };
            canvas.label(face.centre(), &format!("‹{amount}›"), ink);
        }
        if !rungs.is_empty() {
            let ink = Ink::bold(if chosen > 0 { accent } else { theme.dim });
            canvas.label(at(ladder.centre().x, ladder.bottom() - 1.0), "both", ink);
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
    fn last_taken(&self, count: u64, amount: u64) -> Option<Token> {
        let tokens = self.heap.tokens(count);
        tokens.get(heap::covering(&tokens, amount).checked_sub(1)?).copied()
    }
}

impl<G: Piled> Board<G> for PilesBoard {
    const ENDING_SHOWS: bool = false;

    fn lay_out(scene: &Scene<G>) -> PilesBoard {
        let (game, with_players) = (scene.game, !scene.name(Player::One).is_empty());
        PilesBoard::new(scene.area, &game.counts(&game.start()), game.piece(0), game.most_from_both(), with_players)
    }

    fn paint(&self, scene: &Scene<G>, canvas: &mut Canvas) {
        let chosen = scene.preview().map_or(vec![0; self.pens.len()], |mv| amounts(scene.game, scene.now(), mv));
        for (tray, player) in self.trays.into_iter().flatten().zip(Player::BOTH) {
            pieces::paint_tray(canvas, tray, scene.name(player), taken_by(scene, player), player);
        }
        let (grab, amount) = grab_of(&chosen);
        self.paint_ladder(scene, canvas, if grab == Grab::Both { amount } else { 0 });
        for (pile, &chosen) in chosen.iter().enumerate() {
            self.paint_pen(scene, canvas, pile, chosen);
        }
        for (pile, &chosen) in chosen.iter().enumerate() {
            self.paint_pieces(scene, canvas, pile, chosen, canvas.theme.player(scene.to_move()));
        }
        self.paint_leaving(scene, canvas);
    }

    fn paint_reason(&self, scene: &Scene<G>, canvas: &mut Canvas, t: f32) {
        self.paint_insight(scene, canvas, t);
    }

    fn arrows(&self, scene: &Scene<G>) -> Arrows {
        let amount = "how many";
        match self.arrangement {
            _ if self.pens.len() == 1 => Arrows::Lanes { more: Dir::Right, lane: "", amount },
            Arrangement::Rows => Arrows::Lanes { more: Dir::Right, lane: "row", amount },
            Arrangement::Columns if scene.game.most_from_both().is_some() => {
                Arrows::Lanes { more: Dir::Up, lane: "pile or both", amount }
            }
            Arrangement::Columns => Arrows::Lanes { more: Dir::Up, lane: "pile", amount },
        }
    }

    fn spot(&self, scene: &Scene<G>, mv: &G::Move) -> Option<Area> {
        match grab_of(&amounts(scene.game, scene.now(), mv)) {
            (Grab::Both, amount) => self.rungs(scene).into_iter().take(amount as usize).next_back(),
            (Grab::Pile(pile), amount) => {
                let (pen, count) = (&self.pens[pile], scene.game.counts(scene.now())[pile]);
                pen.heap.gauge_part(count, amount).or_else(|| Some(pen.last_taken(count, amount)?.area))
            }
        }
    }

    fn hit(&self, scene: &Scene<G>, pointer: Point) -> Option<G::Move> {
        if let Some(rung) = self.rungs(scene).iter().position(|rung| rung.contains(pointer)) {
            return Some(scene.game.take(scene.now(), Grab::Both, rung as u64 + 1));
        }
        let pile = self.pens.iter().position(|pen| pen.mat.contains(pointer))?;
        let amount = self.pens[pile].heap.amount_at(scene.game.counts(scene.now())[pile], pointer)?;
        Some(scene.game.take(scene.now(), Grab::Pile(pile), amount))
    }

    fn tag(&self, scene: &Scene<G>, mv: &G::Move) -> String {
        grouped(grab_of(&amounts(scene.game, scene.now(), mv)).1)
    }
}
