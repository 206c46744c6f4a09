//! The commands that print.

mod common;

use common::Home;
use serde_json::json;

#[test]
fn solve_prints_the_promised_fields() {
    let answer = Home::new().json("solve nim piles=17,11,8");
    let promised = json!({"over": false, "to_move": 1, "winner": 1, "best_moves": ["3,11,8"], "nim_value": 18});
    for (field, value) in promised.as_object().unwrap() {
        assert_eq!(&answer[field], value, "{field}");
    }
    assert_eq!(answer.get("more"), None);
}

#[test]
fn solve_follows_the_moves_to_the_end() {
    let home = Home::new();
    let answer = home.json("solve poison-6x8 --moves '1x8 1x1 eat'");
    assert_eq!([&answer["over"], &answer["to_move"], &answer["winner"]], [&json!(true), &json!(2), &json!(2)]);
    assert!(home.run("solve pennies-16 --moves 1").out.contains("Player 2 is to move, but player 1 wins"));
}

#[test]
fn solve_is_exact_at_the_limits() {
    let home = Home::new();
    assert_eq!(home.json("solve pile count=10^18 take=1,2,4")["best_moves"], json!(["1", "4"]));
    assert_eq!(home.json("solve wythoff piles=618033988749894848,10^18")["winner"], 2);
    assert_eq!(home.json("solve wythoff piles=165580140,267914295")["winner"], 2);
}

#[test]
fn a_seed_repeats_a_random_start_and_solve_says_which() {
    let home = Home::new();
    let start = |seed| home.json(&format!("solve rook size=26 --seed {seed}"))["start"].as_str().unwrap().to_string();
    assert_eq!(start(5), start(5));
    assert!((0..5).any(|seed| start(seed) != start(5)));
    assert!(home.run("solve rook size=26 --seed 5").out.contains(&format!("start={}", start(5))));
}

#[test]
fn bad_input_is_told_its_cause_and_mend() {
    let home = Home::new();
    home.refuses("solve nimm", &["nimm", "Did you mean \"nim\""]);
    home.refuses("solve nim pile=3", &["no key \"pile\"", "piles"]);
    home.refuses("solve nim 3,4", &["KEY=VALUE"]);
    home.refuses("solve chocolate rows=31", &["rows", "1 to 30"]);
    home.refuses("solve rook size=4 start=h6", &["h6", "a1 to d4"]);
    home.refuses("solve pennies-16 --moves '1 5'", &["Move 2", "1 to 4"]);
    home.refuses("solve nim-one --moves '0 0'", &["already over"]);
    home.refuses("play nim --skill godlike", &["godlike", "perfect"]);
    home.refuses("wythoff 3 -4", &["negative"]);
    home.refuses("solve missing.toml", &["missing.toml", "cannot be read"]);
    home.refuses("solve '\x1b[2J'", &["no level"]);
    home.refuses("'--\x1b[2J'", &["unexpected"]);
}

#[test]
fn the_arcade_refuses_to_draw_into_a_pipe() {
    for line in ["", "play nim --vs human", "wythoff"] {
        Home::new().refuses(line, &["terminal", "solve"]);
    }
}

#[test]
fn levels_come_from_files_and_the_users_folder() {
    let home = Home::new();
    let pack = "title = 'Week 3'\n[[level]]\ngame = 'nim'\n[[level]]\nid = 'dishes'\ngame = 'pile'\ncount = 21\n\
                take = '1-3'\nlast = 'loses'\n";
    home.write("levels/week3.toml", pack);
    home.write("one.toml", "game = 'rook'\nstart = 'c3'");
    assert_eq!(home.json("solve levels/week3.toml")["nim_value"], 18);
    assert_eq!(home.json("solve 'levels/week3.toml#dishes'")["winner"], 2);
    assert_eq!(home.json("solve dishes count=22")["best_moves"], json!(["1"]));
    assert_eq!(home.json("solve one.toml")["winner"], 2);
    let listed = home.json("levels");
    for id in ["pennies-16", "dishes"] {
        assert!(listed.as_array().unwrap().iter().any(|level| level["id"] == id), "{id}");
    }
}

#[test]
fn guess_confirms_the_known_rules() {
    let home = Home::new();
    let rules = [
        ("count-21", "n % 4 == 1"),
        ("counting goal=10^18", "n mod 4 = 0"),
        ("last-penny --to 10^6", "n % 5 == 1"),
        ("divisors", "n % 2 == 1"),
        ("multiply", "4 <= n <= 6 or n >= 56 and n <= 111"),
        ("stacks", "n % 2 == 1 and n > 3"),
        ("two-piles", "a % 2 == 0 and b % 2 == 0"),
        ("poison-6x8", "a == b"),
        ("rook --to 300", "a == b"),
        ("chase", "a % 2 + b % 2 == 0"),
        ("wythoff --to 300", "min(a, b) == floor(phi * abs(a - b))"),
        ("nim", "a xor b xor c == 0"),
    ];
    for (level, rule) in rules {
        let ran = home.run(&format!("guess {level} --rule '{rule}'"));
        assert!(ran.status == 0 && ran.out.contains("holds for every"), "{level}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn guess_gives_the_counterexample_nearest_the_end() {
    let home = Home::new();
    let refuted = [
        ("pennies-16", "n % 4 == 0", json!([4])),
        ("count-20", "n % 5 == 0", json!([16])),
        ("chocolate-6x8", "a == b", json!([1, 1])),
        ("wythoff", "a == b", json!([1, 1])),
    ];
    for (level, rule, counterexample) in refuted {
        let line = format!("guess {level} --rule '{rule}'");
        let answer = home.json(&line);
        assert_eq!(
            (home.run(&line).status, &answer["holds"], &answer["counterexample"]),
            (1, &json!(false), &counterexample)
        );
    }
}

#[test]
fn guess_points_at_what_it_cannot_check() {
    let home = Home::new();
    home.refuses("guess pile --rule 'n % x == 0'", &["no name \"x\"", "  | n % x == 0", "  |     ^"]);
    home.refuses("guess pile --rule '5 % n == 0'", &["by zero when n = 0"]);
    home.refuses("guess nim --rule 'a == b' --to 10^30", &["too large", "200"]);
    home.refuses("guess marienbad --rule 'a == b'", &["three piles"]);
}

#[test]
fn completions_and_the_man_page_know_the_commands() {
    for line in ["completions bash", "completions zsh", "completions fish", "completions powershell", "man"] {
        let ran = Home::new().run(line);
        assert!(ran.status == 0 && ["guess", "losing", "theme"].iter().all(|word| ran.out.contains(word)), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_unexpected_failure_says_what_was_being_done_and_what_to_try() {
    for (words, doing) in
        [("levels", "listing the levels"), ("table pile --to 9", "printing a table"), ("man", "manual page")]
    {
        let output = Home::new().command(words).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        let report = String::from_utf8(output.stderr).unwrap();
        let parts = [doing, "could not be written", "No space left", "check that the disk has room"];
        assert!(parts.iter().all(|part| report.contains(part)) && !report.contains('\x1b'), "{report}");
        assert_eq!(output.status.code(), Some(2));
    }
}
