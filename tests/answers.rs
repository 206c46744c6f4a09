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
    ("corner-queen", "wythoff piles=14,11 look=queen", FIRST, "7,4"),
    ("puppies-kittens", "wythoff piles=7,10 look=pets", FIRST, "4,7 6,10 7,4"),
    ("count-20", "counting goal=20 most=3", SECOND, ""),
    ("count-21", "counting goal=21 most=3", FIRST, "1"),
    ("count-22", "counting goal=22 most=3", FIRST, "2"),
    ("count-23", "counting goal=23 most=3", FIRST, "3"),
    ("count-24", "counting goal=24 most=3", SECOND, ""),
    ("count-25", "counting goal=25 most=3", FIRST, "1"),
    ("count-26", "counting goal=26 most=3", FIRST, "2"),
    ("count-27", "counting goal=27 most=3", FIRST, "3"),
    ("count-28", "counting goal=28 most=3", SECOND, ""),
    ("count-400", "counting goal=400 most=3", SECOND, ""),
    ("count-8132", "counting goal=8132 most=3", SECOND, ""),
    ("count-8133", "counting goal=8133 most=3", FIRST, "1"),
    ("one-two-18", "counting goal=18 most=2", SECOND, ""),
    ("one-two-19", "counting goal=19 most=2", FIRST, "1"),
    ("one-two-20", "counting goal=20 most=2", FIRST, "2"),
    ("one-two-3027", "counting goal=3027 most=2", SECOND, ""),
    ("add-100", "counting goal=100 most=10 look=adding", FIRST, "1"),
    ("stacks-10", "stacks count=10", FIRST, "10=1+9 10=2+8 10=3+7 10=4+6 10=5+5"),
    ("chase-7x9", "chase rows=7 cols=9", FIRST, "a1"),
    ("digits-3", "digits length=20 divisor=3", SECOND, ""),
    ("digits-15", "digits length=20 divisor=15", FIRST, "1 2 3 4 5 6 7 8 9"),
    ("divisors-60", "divisors start=60", FIRST, "1 3 5 15"),
    ("multiply-1000", "multiply limit=1000 most=9", FIRST, "4 5 6"),
    ("cards-15", "cards", None, "1 2 3 4 5 6 7 8 9"),
    (
        "diagonals-8",
        "diagonals sides=8",
        FIRST,
        "1-3 1-4 1-5 1-6 1-7 2-4 2-5 2-6 2-7 2-8 3-5 3-6 3-7 3-8 4-6 4-7 4-8 5-7 5-8 6-8",
    ),
    ("shapes-9", "shapes row=SCCSCSSCC", SECOND, ""),
    ("minus-row", "minuses count=11", FIRST, "2-3 3-4 4-5 6 7-8 8-9 9-10"),
    ("minus-ring", "minuses count=12 ring=true", SECOND, ""),
    ("chomp-4x7", "chomp rows=4 cols=7", FIRST, "d3"),
    ("grundy-13", "heaps rule=grundy piles=13", FIRST, "13=5+8"),
    ("dawson-14", "heaps rule=0.07 piles=14", FIRST, "14=6+6"),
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

#[test]
fn the_die_has_the_known_answer_for_each_roll() {
    for (roll, best) in (1..).zip(["3 4", "3", "1 5", "", "4", "2 3 4"]) {
        let solution = Puzzle::open("die-31", &[&format!("start={roll}")]).unwrap().solve();
        assert_eq!(solution.best_moves.join(" "), best, "roll {roll}");
        assert_eq!(solution.winner, if roll == 4 { SECOND } else { FIRST });
    }
}
