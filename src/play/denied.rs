use crate::catalog::Refusal;

/// Why a player may not do what they asked.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Denied {
    #[error("{0}")]
    Illegal(Refusal),
    #[error("It is not your turn yet.")]
    NotYourTurn,
    #[error("The solver is not ready yet.")]
    Unsolved,
    #[error("This game is too large for the solver, so there are no hints.")]
    Unsolvable,
    #[error("This level has no hints.")]
    NoHints,
    #[error("This level's hints stop at {0}.")]
    HintsStopAt(u8),
    #[error("{0} is a hint, and this level does not allow it.")]
    Withheld(&'static str),
    #[error("Not while you play for the third star.")]
    InTrial,
    #[error("This round has been counted, so it cannot be changed.")]
    RoundCounted,
    #[error("The rules cannot be changed during a series.")]
    InSeries,
    #[error("There is no move to undo.")]
    NothingToUndo,
    #[error("There is no move to redo.")]
    NothingToRedo,
    #[error("This game has no map: it has no number to make one of.")]
    NoMap,
    #[error("That position cannot be played out. Choose another.")]
    CannotPlayOut,
    #[error("The robot needs a rule. Press : and type one.")]
    NoRule,
    #[error("No robot here: it needs a map on which moves lead from place to place.")]
    NoRobot,
    #[error("The robot cannot play: no position on this map can start a game.")]
    NoStart,
    #[error("This game is not a level, so it has no notebook page yet. Press c to save it.")]
    NoPage,
    #[error("This game has no notebook page of its own. Go back to your level for that.")]
    NoPageHere,
}
