//! The lessons on Wythoff's pairs.

mod common;

use common::{SMALL, shows};
use nimcade::{Headless, Puzzle};
use ratatui::style::Color;

const PAIRS: &str = "1,2\n3,5\n4,7\n6,10\n8,13\n9,15\n11,18\n";

fn lessons(route: &str) -> Headless {
    let mut arcade = Headless::explorer((8, 13), SMALL);
    arcade.press("w").press(route);
    arcade
}

/// The panel's words, as one line.
fn said(arcade: &mut Headless, first_column: usize) -> String {
    let text = arcade.text();
    let lines: Vec<String> =
        text.lines().skip(1).take(22).map(|line| line.chars().skip(first_column).collect()).collect();
    lines.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn walkthrough_says(arcade: &mut Headless, words: &str) {
    let said = said(arcade, 48);
    assert!(said.contains(words), "{words:?} is not in {said:?}");
}

/// Whether any of these columns shows gold, of a dot or of a ray.
fn has_gold(arcade: &mut Headless, columns: std::ops::Range<u16>) -> bool {
    let (frame, is_gold) =
        (arcade.draw(), |colour| matches!(colour, Color::Rgb(r, g, b) if r > g && g > b && r - b > 60));
    let mut cells = (1..19).flat_map(|row| columns.clone().map(move |col| (col, row)));
    cells.any(|cell| is_gold(frame[cell].fg) || is_gold(frame[cell].bg))
}

#[test]
fn the_walkthrough_answers_a_wrong_pair_with_a_move_and_leads_to_practice() {
    let mut arcade = lessons("↓\n");
    walkthrough_says(arcade.press("\n"), "Pick a square");
    walkthrough_says(arcade.press("2,2\n"), "I take 2 from both, leaving 0,0");
    walkthrough_says(arcade.press("3,5\n"), "a nearer square");
    walkthrough_says(arcade.press(PAIRS), "18 - 11 = 7");
    walkthrough_says(arcade.press("\n"), "11.32…");
    walkthrough_says(arcade.press("\n\n"), "Take 3 from both, leaving 4,7");
    assert!(!arcade.text().contains("dark"));
    shows(arcade.press("\ny"), "The difference is n");
    assert!(has_gold(arcade.press("⎋"), 38..79), "the list now shows the dots");
}

#[test]
fn the_walkthrough_steps_back_through_every_page_and_pair() {
    let mut arcade = lessons("↓\n");
    arcade.press(PAIRS).press("\n\n\n");
    for heading in ["Rule 1", "The golden ratio", "The pattern", "Pair 7", "Pair 6"] {
        walkthrough_says(arcade.click_on("Step back"), heading);
    }
    assert!(!arcade.text().contains("9,15"));
    walkthrough_says(arcade.press("bbbbbbb"), "Pair 1");
}

#[test]
fn the_walkthrough_gives_clues_only_when_asked_and_takes_arrows_and_clicks() {
    let mut arcade = lessons("↓\n");
    walkthrough_says(arcade.press("lkk\n"), "Pair 2");
    walkthrough_says(arcade.press("i"), "struck out");
    assert!(!arcade.press("i").text().contains("3,5"));
    walkthrough_says(arcade.click_on("I don't know"), "try 3,5");
    walkthrough_says(arcade.click(8 + 2 * 5, 21 - 3).click(8 + 2 * 5, 21 - 3), "Yes: 5,3");
}

/// The position in a quiz, as its first arrow press writes it out.
fn asked(arcade: &mut Headless) -> (u64, u64) {
    let text = said(arcade.press("↑↓"), 43);
    let mut pair = text
        .split_whitespace()
        .filter_map(|word| word.split_once(','))
        .filter_map(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)));
    pair.next_back().unwrap()
}

/// Answers the hardest lesson's question, and checks the move.
fn win(arcade: &mut Headless, round: usize) {
    let (a, b) = asked(arcade);
    let best = Puzzle::open("wythoff", &[&format!("piles={a}, {b}")]).unwrap().solve().best_moves;
    let chosen = &best[round % best.len()];
    let (x, y) = chosen.split_once(',').map(|(x, y)| (x.parse::<u64>().unwrap(), y.parse::<u64>().unwrap())).unwrap();
    assert!(!arcade.press(&format!("{chosen}\n{}\n{}\n", x.abs_diff(y), x.min(y))).text().contains("Right!"));
    shows(arcade.press("y"), "Right!");
}

#[test]
fn the_hardest_lesson_has_every_move_checked_and_its_longest_words_fit() {
    let mut arcade = lessons("↑\n");
    for round in 0..30 {
        win(&mut arcade, round);
        arcade.press("\n");
    }
    let (a, _) = asked(&mut arcade);
    shows(arcade.press(&format!("{a},0\n{a}\n1\n")), "whole number.");
    let product = said(&mut arcade, 43).rsplit_once("× φ = ").unwrap().1.split('.').next().unwrap().to_string();
    arcade.press(&format!("{product}\ny"));
    assert!(said(&mut arcade, 43).contains(&format!("I take {a} from a, leaving 0,0")));
    for keys in ["", "\n←\ni", "\ni"] {
        shows(arcade.press(keys), "Next");
    }
}

#[test]
fn the_placement_test_shows_no_dot_ray_or_formula_and_ends_one_key_from_a_lesson() {
    let mut arcade = lessons("");
    assert!(!has_gold(&mut arcade, 38..79));
    assert!(!arcade.press("\n?").text().contains('φ'));
    arcade.press("⎋");
    for question in 0..10 {
        match question {
            0..6 => arcade.press(["y", "n", "←\n"][question % 3]),
            6..8 => arcade.click_on("I don't know"),
            _ => {
                let (a, _) = asked(&mut arcade);
                arcade.press(&format!("{a},0\n"))
            }
        };
        shows(&mut arcade, "Next");
        assert!(!has_gold(&mut arcade, 0..42) && !arcade.text().contains('φ'), "{}", arcade.text());
        assert!(!has_gold(arcade.press("\n"), 0..42));
    }
    shows(&mut arcade, "out of 10");
    shows(arcade.press("\n"), "Walkthrough");
}

#[test]
fn not_knowing_shows_the_working_and_is_not_called_wrong() {
    let mut arcade = lessons("↓↓\n");
    for words in ["Here is the answer", "The difference is n", "0 right out of 1"] {
        shows(arcade.press("i"), words);
    }
    assert!(has_gold(&mut arcade, 0..42));
}
