//! Piles as a [`Board`]: where each move is, and what the arrows do.

use super::layout::{Arrangement, PilesBoard};
use super::piled::{Grab, Piled, amounts, grab_of};
use super::sizes::Kit;
use crate::boards::paper::{PrintedPile, PrintedPiles};
use crate::boards::{Arrows, Board, Scene};
use crate::draw::{Area, Dir, Painter, Point};
use crate::engine::Player;
use crate::english::grouped;

fn printed<G: Piled>(scene: &Scene<G>) -> PrintedPiles {
    let counts = scene.game.counts(scene.now()).into_iter().enumerate();
    let piles = counts.map(|(pile, count)| PrintedPile { piece: scene.game.piece(pile), count });
    let are_known_by_side = scene.game.most_from_both().is_some() && scene.game.piece(0) == scene.game.piece(1);
    if are_known_by_side { PrintedPiles::left_and_right(piles) } else { PrintedPiles::stacked(piles) }
}

impl<G: Piled> Board<G> for PilesBoard {
    const ENDING_SHOWS: bool = false;

    fn lay_out(scene: &Scene<G>) -> PilesBoard {
        let (game, with_players) = (scene.game, !scene.name(Player::One).is_empty());
        let kit = Kit { piece: game.piece(0), output: scene.output };
        PilesBoard::new(scene.area, &game.counts(&game.start()), kit, game.most_from_both(), with_players)
    }

    fn paint(&self, scene: &Scene<G>, painter: &mut Painter) {
        self.paint_table(scene, painter);
    }

    fn paint_reason(&self, scene: &Scene<G>, _: &G::Theory, painter: &mut Painter, t: f32) {
        self.paint_figure(scene, painter, t);
    }

    fn print(scene: &Scene<G>, painter: &mut Painter) {
        printed(scene).print(painter, scene.area, scene.usage(), scene.is_alone());
    }

    fn paper_room(scene: &Scene<G>) -> Point {
        printed(scene).room(scene.usage(), scene.is_alone())
    }

    fn paper_advice(scene: &Scene<G>) -> String {
        printed(scene).advice()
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
