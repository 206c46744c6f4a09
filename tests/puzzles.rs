//! The `puzzle` command, and the screens of Today's five, Rush and practice.

mod common;

use common::{Home, LARGE, SMALL, shows};
use nimcade::Headless;
use serde_json::Value;

const DATE: &str = "2027-03-14";

/// Each puzzle's question, and what `solve` says of its `args`.
fn five(date: &str) -> Vec<(String, Value)> {
    let home = Home::new();
    let solve = |puzzle: &Value| {
        let args = puzzle["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        (puzzle["ask"].as_str().unwrap().into(), home.json(&format!("solve {}", shlex::try_join(args).unwrap())))
    };
    home.json(&format!("puzzle --date {date}")).as_array().unwrap().iter().map(solve).collect()
}

fn answer(arcade: &mut Headless, (ask, solution): &(String, Value)) {
    match ask.as_str() {
        "move" => arcade.press(&format!(":{}\n", solution["best_moves"][0].as_str().unwrap())),
        _ => arcade.click_on(if solution["winner"] == 1 { "Go first" } else { "Go second" }),
    };
    shows(arcade.settle(), "Yes!");
}

fn open(entry: &str, size: (u16, u16)) -> Headless {
    let mut arcade = Headless::menu(LARGE);
    arcade.on(DATE).click_on(entry).resize(size.0, size.1);
    arcade
}

/// If this fails, everybody's puzzles have changed.
#[test]
fn a_date_gives_the_same_five_everywhere() {
    let home = Home::new();
    home.write("levels/mine.toml", "game = 'nim'\npiles = [2, 9]");
    let dates = ["0000-01-01", "2026-12-25", "2028-02-29", "9999-12-31"];
    insta::assert_snapshot!(dates.map(|date| home.run(&format!("puzzle --date {date} --json")).out).concat());
    assert_eq!(
        home.json(&format!("puzzle --date {DATE} --seed 5")),
        Home::new().json(&format!("puzzle --date {DATE}"))
    );
    assert_eq!(home.json("puzzle").as_array().unwrap().len(), 5);
}

#[test]
fn a_bad_date_gets_a_message() {
    let home = Home::new();
    for date in [
        "''",
        "tomorrow",
        "14/03/2027",
        "2027-3-14",
        "-2027-03-14",
        "2027-03-14T10:00",
        "12027-03-14",
        "２０２７-03-14",
    ] {
        home.refuses(&format!("puzzle --json --date {date}"), &["like 2027-03-14"]);
    }
    home.refuses("puzzle --json --date 2027-02-29", &["February 2027 are 01 to 28"]);
    home.refuses("puzzle --date 2027-14-03", &["month"]);
}

#[test]
fn the_screen_asks_the_five_that_are_printed_and_midnight_does_not_spoil_them() {
    let mut arcade = open("Today's five", SMALL);
    for puzzle in five(DATE) {
        answer(&mut arcade, &puzzle);
        shows(arcade.press("t"), "Hint");
        arcade.press("⎋\n").on("2027-03-15");
    }
    shows(&mut arcade, "All five right");
    shows(&mut arcade, "Streak: 1 day ");
    assert_eq!(arcade.reopen_line(), None);
    shows(arcade.on("2030-01-01"), "Streak: 0 days");
    shows(arcade.on(DATE), "Streak: 1 day ");
}

#[test]
fn leaving_does_not_wash_off_a_miss() {
    let (mut arcade, five) = (open("Today's five", LARGE), five(DATE));
    shows(arcade.press("t"), "Answer first");
    answer(&mut arcade, &five[0]);
    shows(arcade.press("\n").press(if five[1].1["winner"] == 1 { "2" } else { "1" }).settle(), "Miss");
    shows(arcade.click_on("Try a move").press("\n").settle(), "2 of 5  ★ × · · ·");
    shows(arcade.press("⎋\n"), "3 of 5  ★ × · · ·");
}

#[test]
fn the_clock_of_rush_ticks_by_seconds_and_nothing_stops_it() {
    let mut arcade = open("Rush", SMALL);
    shows(arcade.press("\n"), "3:00");
    shows(arcade.wait(999), "3:00");
    shows(arcade.wait(1), "2:59");
    shows(arcade.press("t"), "no hints in Rush");
    shows(arcade.press("?").wait(60_000).press("⎋"), "1:59");
    // Time runs out in the middle of a move, and the next key is too late to start a new run by mistake.
    shows(arcade.wait(118_900).press("\n").wait(100).press("\n"), "Time is up");
    assert!(arcade.settle().is_at_rest());
    shows(arcade.wait(1000).click_on("Run again"), "3:00");
}

#[test]
fn three_misses_end_a_run() {
    let mut arcade = open("Rush", SMALL);
    for _ in 0..100 {
        if arcade.press("\n").wait(1000).text().contains("Three misses.") {
            return;
        }
    }
    panic!("{}", arcade.text());
}

#[test]
fn random_keys_and_clicks_break_nothing() {
    let (mut rng, keys) = (fastrand::Rng::with_seed(1), Vec::from_iter("\n\n\n←→↑↓\tt12n:⌫?".chars()));
    for entry in ["Today's five", "Rush", "Practice"] {
        let mut arcade = open(entry, SMALL);
        for _ in 0..400 {
            match rng.u8(..4) {
                0 => arcade.click(rng.u16(..80), rng.u16(..23)),
                _ => arcade.press(&rng.choice(&keys).unwrap().to_string()),
            };
            assert!(!arcade.wait(rng.u64(..1200)).text().trim().is_empty());
        }
    }
}

#[test]
fn enter_alone_does_not_solve_a_puzzle_of_divisors() {
    let mut arcade = Headless::menu(LARGE);
    shows(arcade.on("2026-12-25").click_on("Today's five"), "1 of 5");
    for puzzle in &five("2026-12-25")[..2] {
        answer(&mut arcade, puzzle);
        arcade.press("\n");
    }
    shows(arcade.settle(), "Divisors");
    assert!(!arcade.press("\n").settle().text().contains("Yes!"));
}
