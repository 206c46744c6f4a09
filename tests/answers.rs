//! The answer to every classic level, as exhaustive search gives it.

use nimcade::{Player, Puzzle};

const FIRST: Option<Player> = Some(Player::One);
const SECOND: Option<Player> = Some(Player::Two);

/// The id, the setting that it stands for, who wins, and every best first move.
const ANSWERS: &[(&str, &str, Option<Player>, &str)] = &[
    ("pennies-16", "pile count=16 take=1,2,3,4", FIRST, "1"),
    ("pennies-1062", "pile count=1062 take=1,2,3", FIRST, "2"),
    ("last-penny", "pile count=16 take=1,2,3,4 last=loses", SECOND, ""),
    ("slide-2", "slide squares=4 pennies=1,2", SECOND, ""),
    ("slide-3", "slide squares=8 pennies=1,2,3", FIRST, "3-8"),
    ("chocolate-6x8", "chocolate rows=6 cols=8", FIRST, "6x6"),
    ("poison-6x8", "chocolate rows=6 cols=8 last=loses", FIRST, "6x6"),
    ("rook-8", "rook size=8 start=h6", FIRST, "f6"),
    ("matches-25", "pile count=25 take=1,2,4 look=matches", FIRST, "1 4"),
    ("matches-10-7", "two-piles piles=10,7", FIRST, "10,6"),
    ("nim-one", "nim piles=9", FIRST, "0"),
    ("nim-two", "nim piles=9,6", FIRST, "6,6"),
    ("nim-17-11-8", "nim piles=17,11,8", FIRST, "3,11,8"),
    ("marienbad", "nim piles=1,3,5,7 last=loses look=matches", SECOND, ""),
    ("puppies-kittens", "wythoff piles=7,10 look=pets", FIRST, "4,7 6,10 7,4"),
];

fn sorted(mut moves: Vec<String>) -> Vec<String> {
    moves.sort();
    moves
}

#[test]
fn levels_and_their_settings_have_the_known_answers() {
    for &(id, setting, winner, best) in ANSWERS {
        let words: Vec<&str> = setting.split(' ').collect();
        let solution = Puzzle::open(id, &[]).unwrap().solve();
        assert_eq!(solution, Puzzle::open(words[0], &words[1..]).unwrap().solve(), "{id}");
        assert_eq!(solution.winner, winner, "{id}");
        assert_eq!(sorted(solution.best_moves), sorted(best.split_whitespace().map(String::from).collect()), "{id}");
    }
}
