//! What must be said of two games to show that they are one.

use crate::engine::Rules;
use crate::games::FromParams;
use crate::params::Changes;

pub type PositionOf<G> = <G as Rules>::Position;
pub type MoveOf<G> = <G as Rules>::Move;

/// One of the two games of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Costume,
    Core,
}

impl Role {
    pub const BOTH: [Role; 2] = [Role::Costume, Role::Core];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Role {
        Role::BOTH[1 - self.index()]
    }
}

/// The other game of a pair, at the position that matches.
pub struct Twin<P, G: Rules> {
    pub pairing: P,
    /// From that game's defaults. A size that it cannot have is refused, and then there is no pair.
    pub params: Changes,
    pub start: G::Position,
    /// A move from `start` that comes before the games match.
    pub lead_in: Option<G::Move>,
}

impl<P, G: Rules> Twin<P, G> {
    pub fn new(pairing: P, params: Changes, start: G::Position) -> Twin<P, G> {
        Twin { pairing, params, start, lead_in: None }
    }
}

/// What a move does on the other board.
pub enum Echo<M> {
    Move(M),
    Extra(Extra<M>),
}

/// A move of the costume that the core does not have.
pub struct Extra<M> {
    /// What it would do on the core's board, in two lines of 36 columns.
    pub words: String,
    /// If it puts pieces back: the move that takes them off again, and a few characters that say how many.
    pub undone_by: Option<(M, String)>,
}

/// Above a board.
pub struct Caption {
    pub name: &'static str,
    /// The position, in the numbers that the two boards share.
    pub reading: String,
}

impl Caption {
    pub fn new(name: &'static str, reading: impl Into<String>) -> Caption {
        Caption { name, reading: reading.into() }
    }
}

/// Two games whose moves match one for one, but for any [`Extra`]. Once they match, they do so to the end.
pub trait Pairing: Sized + Send + Sync + 'static {
    /// The game in disguise. Its position decides the other's, and its end is the end.
    type Costume: FromParams;
    /// The game under the disguise.
    type Core: FromParams;

    const TITLE: &'static str;
    /// The params that make a level of either game one with other rules, and not just of another size.
    const RULE_PARAMS: &'static [&'static str] = &[];
    /// Whether the costume's board shows what each player holds, under their names.
    const HAS_HANDS: bool = false;

    /// None where the games do not match.
    fn unmask(game: &Self::Costume, at: &PositionOf<Self::Costume>) -> Option<Twin<Self, Self::Core>>;

    /// The same from the other side.
    fn dress(game: &Self::Core, at: &PositionOf<Self::Core>) -> Option<Twin<Self, Self::Costume>>;

    fn core_position(&self, at: &PositionOf<Self::Costume>) -> PositionOf<Self::Core>;

    fn core_move(&self, at: &PositionOf<Self::Costume>, mv: &MoveOf<Self::Costume>) -> Echo<MoveOf<Self::Core>>;

    fn costume_move(&self, at: &PositionOf<Self::Costume>, mv: &MoveOf<Self::Core>) -> MoveOf<Self::Costume>;

    /// Where extra moves put pieces back: the core's params at which its board has room for them all.
    fn room(&self) -> Option<Changes> {
        None
    }

    /// The board that needs more than half of a narrow window.
    fn wider(&self) -> Option<Role> {
        None
    }

    /// What stands for what, in at most three lines of 70 columns.
    fn sentence(&self) -> String;

    /// The costume's, and then the core's.
    fn captions(&self, at: &PositionOf<Self::Costume>) -> [Caption; 2];

    /// The parts of the costume's board that need a name, each as the moves that land on it.
    fn landmarks(&self, _at: &PositionOf<Self::Costume>) -> Vec<(String, Vec<MoveOf<Self::Costume>>)> {
        Vec::new()
    }
}
