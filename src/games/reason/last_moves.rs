//! Games in parts that are so nearly over that the end can simply be seen.

use super::argument::Argument;
use super::lemma::ReasonIn;
use super::parted::Parted;

/// More moves than this cannot be tried by eye.
const MOST_TRIED: usize = 8;
/// A move that ends the game is sought among this many.
const MOST_SOUGHT: usize = 60;

fn last_move<T: Parted + ?Sized>(theory: &T, at: &T::Position) -> Option<T::Move> {
    let mut open = (0..theory.worths(at).len()).filter(|&part| theory.moves_in(at, part).next().is_some());
    let only = open.next().filter(|_| open.next().is_none())?;
    let moves = theory.move_to(at, only, Default::default()).into_iter().chain(theory.moves_in(at, only));
    moves.take(MOST_SOUGHT).find(|mv| theory.ending(&theory.after(at, mv)).is_some())
}

fn few_moves<T: Parted + ?Sized>(theory: &T, at: &T::Position) -> Option<Vec<T::Move>> {
    Some(theory.moves(at).take(MOST_TRIED + 1).collect::<Vec<_>>()).filter(|moves| moves.len() <= MOST_TRIED)
}

/// Whether every move, of a few, lets the other player make the last.
fn is_trap<T: Parted + ?Sized>(theory: &T, at: &T::Position) -> bool {
    few_moves(theory, at).is_some_and(|moves| moves.iter().all(|mv| last_move(theory, &theory.after(at, mv)).is_some()))
}

/// Where one move ends the game.
pub fn by_the_last_move<'a, T: Parted + ?Sized>(theory: &'a T, at: &'a T::Position) -> Option<ReasonIn<'a, T>> {
    let said = theory.said(at, &last_move(theory, at)?);
    let argument = Argument::from_strategy(theory, at, |at| theory.ending(at).is_some(), |at| last_move(theory, at));
    Some(argument.now(|_| format!("You can make the last move: {said}. Then they have no move, so you win.")).done())
}

/// Where the game ends in two moves, or in three.
pub fn by_looking_ahead<'a, T: Parted + ?Sized>(theory: &'a T, at: &'a T::Position) -> Option<ReasonIn<'a, T>> {
    let restore = |at: &T::Position| {
        let trapping = || few_moves(theory, at)?.into_iter().find(|mv| is_trap(theory, &theory.after(at, mv)));
        last_move(theory, at).or_else(trapping)
    };
    if !is_trap(theory, at) && restore(at).is_none() {
        return None;
    }
    let argument = Argument::from_strategy(theory, at, |at| is_trap(theory, at), restore);
    let ([_, winner], suppose) = (argument.roles(), argument.supposition());
    let argument = argument
        .spoils(|tried| format!("The end is near, so try every move. {}.", suppose(tried)))
        .mends(|_, last| {
            let said = theory.said(&last.before, &last.mv);
            format!("Then {winner} {said}. That is the last move, so {winner} win. Any other try ends like this too.")
        })
        .now(|best| match best {
            Some(best) => {
                format!("So {}. Whatever they do next, you can make the last move.", theory.said(at, &best.mv))
            }
            None => "Whatever you do now, they can make the last move.".into(),
        });
    Some(argument.done())
}
