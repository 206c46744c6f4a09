use crate::english::grouped;

/// Why a game cannot be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error(
        "With these amounts no period is proved within {most} positions, so a larger pile cannot be solved exactly. Use a \
         count of at most {most}, or change take.",
        most = grouped(*.limit)
    )]
    NoPeriod { limit: u64 },
    #[error("--to {to} is too large to check. For heaps the most is {}.", grouped(*.limit))]
    HeapTooLarge { to: u64, limit: u64 },
    #[error("This game is too large to search: the most is {} positions. Make its numbers smaller.", grouped(*.limit))]
    TooManyPositions { limit: u64 },
    /// `cycle` is the moves, in notation, that lead from a position back to itself.
    #[error("This game need not end: the moves {} can be played again and again.", abridged(.cycle))]
    Endless { cycle: Vec<String> },
    #[error("The work was stopped.")]
    Cancelled,
}

fn abridged(moves: &[String]) -> String {
    const MOST_SHOWN: usize = 12;
    if moves.len() > MOST_SHOWN { format!("{} …", moves[..MOST_SHOWN].join(" ")) } else { moves.join(" ") }
}
