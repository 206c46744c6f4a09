use super::Scene;
use crate::draw::{Area, Dir, Painter, Point};
use crate::engine::Solvable;

/// How the arrow keys walk through a position's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrows {
    /// One axis chooses the lane. Along the other, `more` raises the amount. The words name the two in the footer.
    Lanes { more: Dir, lane: &'static str, amount: &'static str },
    /// Lane 0 runs left and lane 1 runs down, as a rook's moves do.
    Crossed,
    /// To the nearest move's spot in that direction. Only for positions with few moves.
    Nearest,
    /// Left and right go through the moves in order, and up and down to the nearest, as in rows of keys.
    Rows,
    /// Left and right go along a lane and then on to the next, and up and down change lane, as in pages of keys.
    Pages,
    /// As `Nearest`, but keeping to one lane, which is one shape of piece. Tab changes that, as the word tells the footer.
    Shapes { change: &'static str },
}

/// A board, laid out for one scene. The table under it is already painted.
pub trait Board<G: Solvable>: Sized {
    /// Whether the last position shows how the game was won, so that the ending must not stay on top of it.
    const ENDING_SHOWS: bool = true;

    /// Sizes come from the starting position, so that pieces keep theirs all game.
    fn lay_out(scene: &Scene<G>) -> Self;

    fn paint(&self, scene: &Scene<G>, painter: &mut Painter);

    /// The board with [`Scene::figure`] drawn on it, in a game that is not over, as `t` goes from 0 to 1.
    fn paint_reason(&self, scene: &Scene<G>, theory: &G::Theory, painter: &mut Painter, t: f32);

    /// The board on paper, for [`Scene::usage`]. The scene's area is in millimetres, and may be less than it asked for.
    /// Until a board has a way of its own, its screen's picture is printed in outline.
    fn print(scene: &Scene<G>, painter: &mut Painter) {
        painter.in_units(scene.area, scene.usage().unit(), |painter| {
            let scene = scene.moved_to(painter.area());
            Self::lay_out(&scene).paint(&scene, painter);
        });
    }

    /// The width and height, in millimetres, that it would like to be printed in. The scene has no area yet.
    fn paper_room(scene: &Scene<G>) -> Point {
        scene.usage().usual_room()
    }

    /// How to play on the printed board, in a short sentence or two. It must hold at any size.
    fn paper_advice(_scene: &Scene<G>) -> String {
        "Mark each move with a pencil.".into()
    }

    fn arrows(&self, _scene: &Scene<G>) -> Arrows {
        Arrows::Nearest
    }

    /// Where a legal move is on the screen, for arrows, the mouse and hints. None if it has scrolled out of view.
    fn spot(&self, scene: &Scene<G>, mv: &G::Move) -> Option<Area>;

    /// The move under the pointer. It may be illegal, so that the player can be told why.
    fn hit(&self, scene: &Scene<G>, pointer: Point) -> Option<G::Move> {
        let near = |mv: G::Move| Some((self.spot(scene, &mv).filter(|spot| spot.distance_to(pointer) <= 2.0)?, mv));
        let distance = |spot: &Area| (spot.centre() - pointer).length();
        let spots = scene.game.moves(scene.now()).filter_map(near);
        spots.min_by(|(a, _), (b, _)| distance(a).total_cmp(&distance(b))).map(|(_, mv)| mv)
    }

    /// The move to aim at after a click that plays none, such as one on a key that turns a page.
    fn turn_to(&self, _scene: &Scene<G>, _pointer: Point) -> Option<G::Move> {
        None
    }

    /// Whether a click here starts a move that a drag, or a second click, finishes. It is then the scene's anchor.
    fn is_handle(&self, _scene: &Scene<G>, _pointer: Point) -> bool {
        false
    }

    /// Whether a click on a legal move waits for its release, so that a drag from that anchor can make another.
    fn waits_for_release(&self, _scene: &Scene<G>) -> bool {
        false
    }

    /// A few characters for a hint's tag on the spot.
    fn tag(&self, _scene: &Scene<G>, mv: &G::Move) -> String {
        mv.to_string()
    }
}
