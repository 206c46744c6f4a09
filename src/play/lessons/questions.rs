//! Fresh questions about Wythoff's pairs, and the working for their answers.

use fastrand::Rng;

use crate::games::wythoff::{Source, winning_targets};
use crate::maths::golden;
use crate::play::pairs::{Pair, times_phi};

pub const RULES: &str = "In Wythoff's game you take any number from one pile, or the same number from both, and the \
                         last counter wins. From a P-position the player to move loses, so it is safe to leave.";

/// A pair, either way round, further out as the difficulty rises.
fn some_pair(difficulty: u32, rng: &mut Rng) -> Pair {
    let reach = (2.0 * 1.45f64.powi(difficulty.min(24) as i32)).round() as u64;
    let (smaller, larger) = golden::pair(rng.u64(reach / 2 + 1..=reach));
    if rng.bool() { (smaller, larger) } else { (larger, smaller) }
}

/// A P-position half of the time, and otherwise one step from one.
pub fn to_classify(difficulty: u32, rng: &mut Rng) -> Pair {
    let (a, b) = some_pair(difficulty, rng);
    let near = [(a + 1, b + 1), (a - 1, b - 1), (a + 1, b), (a, b + 1), (a - 1, b), (a, b - 1)];
    let misses: Vec<Pair> = near.into_iter().filter(|&(a, b)| !golden::is_p_position(a, b)).collect();
    if rng.bool() { (a, b) } else { misses[rng.usize(..misses.len())] }
}

/// A position that is won by this kind of move and, if such a one turns up, by no other.
pub fn to_win(difficulty: u32, source: Source, rng: &mut Rng) -> Pair {
    let tries = (0..30).map(|_| {
        let (a, b) = some_pair(difficulty, rng);
        let more = |spared: Source, amount: u64| if source == spared { 0 } else { amount };
        let amount = rng.u64(1..=2 + a.abs_diff(b));
        (a + more(Source::Second, amount), b + more(Source::First, amount))
    });
    tries.min_by_key(|&(a, b)| winning_targets(a, b).count()).expect("there are thirty")
}

/// A legal move that has not been tried, to show how one is typed. It never wins, so it does not answer the question.
/// It starts from a pile that is emptied, which never wins unless the other is empty, so what it skips tells nothing.
pub fn example_move((a, b): Pair, tried: &[Pair]) -> Option<Pair> {
    let mut moves = [(0, b), (a, 0)].into_iter().chain((1..a).map(|x| (x, b))).chain((1..b).map(|y| (a, y)));
    moves.find(|&to| to != (a, b) && !golden::is_p_position(to.0, to.1) && !tried.contains(&to))
}

pub fn working((a, b): Pair) -> String {
    let (smaller, larger, n) = (a.min(b), a.max(b), a.abs_diff(b));
    let (link, kind) = if golden::is_p_position(a, b) { ("too", "a P") } else { ("instead", "an N") };
    format!(
        "The difference is n = {larger} - {smaller} = {n}.\n{n} × φ = {}, which rounds down to {}.\nThe smaller pile is {smaller} {link}, so {a},{b} is {kind}-position.",
        times_phi(n, 2),
        golden::lower(n)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn about_half_are_p_positions_and_they_grow() {
        let mut rng = Rng::with_seed(1);
        let mut largest = 0;
        for difficulty in [0, 5, 10, 20] {
            let asked: Vec<Pair> = (0..400).map(|_| to_classify(difficulty, &mut rng)).collect();
            assert!((160..240).contains(&asked.iter().filter(|&&(a, b)| golden::is_p_position(a, b)).count()));
            let reach = asked.iter().map(|&(a, _)| a).max().unwrap();
            assert!(reach > std::mem::replace(&mut largest, reach));
        }
    }

    #[test]
    fn two_steps_on_is_always_a_harder_question() {
        let mut rng = Rng::with_seed(3);
        for difficulty in (0..10).cycle().take(500) {
            let [easier, harder] = [difficulty, difficulty + 2]
                .map(|difficulty| some_pair(difficulty, &mut rng))
                .map(|(a, b)| a.abs_diff(b));
            assert!(easier < harder, "difficulty {difficulty}");
        }
    }

    #[test]
    fn each_kind_of_move_wins_its_questions() {
        let mut rng = Rng::with_seed(2);
        for difficulty in 0..30 {
            for (source, changes) in
                [(Source::First, (true, false)), (Source::Both, (true, true)), (Source::Second, (false, true))]
            {
                let (a, b) = to_win(difficulty, source, &mut rng);
                assert!(winning_targets(a, b).any(|(x, y)| (x < a, y < b) == changes), "{a},{b}");
            }
        }
    }
}
