//! The Wythoff explorer and its lessons.

mod common;

use common::{SMALL, shows};
use nimcade::{Headless, Puzzle};

fn explorer() -> Headless {
    Headless::explorer((8, 13), SMALL)
}

#[test]
fn the_panel_is_exact_where_floating_point_fails() {
    shows(explorer().press("165580140,267914295\n"), "102,334,155");
    shows(explorer().press("165580141,267914296\n"), "Take 1 from both");
    shows(explorer().press("10^18,10^18\n"), "b 1,000,000,000,000,000,000");
}

#[test]
fn bad_coordinates_are_refused_with_the_reason() {
    for (typed, reason) in [("3", "two numbers"), ("3,x", "cannot be"), ("3,-1", "negative"), ("10^19,1", "too large")]
    {
        let mut arcade = explorer();
        shows(arcade.press(typed).press("\n"), reason);
        shows(arcade.press("m"), "b 13");
    }
}

#[test]
fn one_key_steps_from_pair_to_pair_and_stops_at_the_edges() {
    shows(explorer().press("n"), "b 15");
    shows(explorer().press("→bb"), "b 13");
    shows(explorer().press("bbbbbbb"), "n = 0");
    shows(explorer().press("10^18,10^18\nnn"), "a 618,033,988,749,894,848");
}

#[test]
fn dragging_pans_and_a_click_moves_the_cursor() {
    let mut arcade = explorer();
    shows(arcade.click(8, 21), "n = 0");
    shows(arcade.drag((40, 10), (20, 10)), "n = 0");
    shows(arcade.click(8, 21), "a 20");
}

#[test]
fn a_click_on_a_cell_with_a_dot_in_it_finds_that_pair() {
    // With real pixels, this cell is over 12 squares, and 30,49 is one of them.
    shows(explorer().with_graphics("kitty", (10, 20)).click(20, 12), "n = 19");
}

#[test]
fn a_zoom_is_animated_with_real_pixels_and_then_rests() {
    let mut arcade = explorer();
    assert!(arcade.press("⇥").is_at_rest(), "cells arrive at once");
    arcade.with_graphics("kitty", (10, 20)).press("⇤").settle().transmit();
    assert!(!arcade.press("⇥").wait(900).is_at_rest());
    shows(arcade.press("n"), "A dot is 5,400,000,000,000,000 squares wide");
    shows(&mut arcade, "pair n = 1");
    assert!(arcade.is_at_rest());
}

#[test]
fn a_cursor_key_sends_far_less_than_a_whole_plot() {
    for kind in ["blocks", "sixel"] {
        let mut arcade = Headless::explorer((24, 30), SMALL);
        let whole = arcade.with_graphics(kind, (10, 20)).transmit().len();
        let step = arcade.press("→").transmit().len();
        assert!(step * 2 < whole, "{step} bytes of {kind}, and {whole} at first");
    }
}

#[test]
fn any_frame_of_any_flight_can_be_drawn() {
    let routes =
        ["+", "++++", "-", "--------", "⇤", "⇥", "→↑", "n", "f", "0,10^18\n", "10^18,10^18\n", "10^9,10^9\n", "3,5\n"];
    let (mut arcade, mut rng) = (explorer(), fastrand::Rng::with_seed(1));
    for step in 0..400 {
        if step % 40 == 0 {
            let kind = ["kitty", "blocks", "kitty"][step / 40 % 3];
            arcade.with_graphics(kind, (rng.u16(2..7), rng.u16(4..13))).resize(rng.u16(80..100), rng.u16(24..30));
        }
        let (col, row) = (rng.u16(..50), rng.u16(1..22));
        match rng.u8(..6) {
            0 => arcade.wheel(rng.bool(), col, row),
            1 => arcade.drag((col, row), (rng.u16(..80), rng.u16(..24))),
            _ => arcade.press(routes[rng.usize(..routes.len())]),
        };
        shows(arcade.wait(rng.u64(..400) * rng.u64(1..5)), "-position");
    }
}

#[test]
fn a_click_on_a_line_of_text_puts_the_cursor_there() {
    let map = Headless::play("wythoff", false, SMALL);
    for (mut arcade, route) in [(explorer(), ":"), (explorer(), "w↑\n"), (map, "m:")] {
        shows(arcade.press(route).press("7779").click_on("779").press("5"), "75779");
    }
}

#[test]
fn the_heat_map_has_a_legend_with_numbers() {
    let text = explorer().press("⇤+++v").settle().text();
    let legend: Vec<&str> = text.lines().nth(22).unwrap().split_whitespace().collect();
    assert!(legend.ends_with(&["0", "10", "20"]), "{text}");
}

#[test]
fn nim_values_arrive_in_the_background() {
    shows(explorer().press("v2,2\n").settle(), "nim-value 1");
}

#[test]
fn no_number_on_the_heat_map_is_cut_short() {
    let mut arcade = explorer();
    arcade.press("⇤+++v").settle();
    for cols in 80..100 {
        let text = arcade.resize(cols, 24).text();
        let bottom_row = text.lines().find(|line| line.starts_with("      0 ")).unwrap();
        let values: Vec<u64> = bottom_row.split_whitespace().map_while(|word| word.parse().ok()).collect();
        assert!(values.len() >= 10 && values.iter().copied().eq(0..values.len() as u64), "{bottom_row}");
    }
}

#[test]
fn the_sweep_pauses_steps_and_ends_on_the_rays() {
    let mut arcade = explorer();
    shows(arcade.press("s\n").settle(), "The corner");
    shows(arcade.press("→→").settle(), "1,2 and 2,1");
    shows(arcade.press("\n").settle(), "Two rays");
}

#[test]
fn a_game_starts_from_the_plot_and_opens_it_again() {
    let mut arcade = explorer();
    assert!(arcade.press("→p\n\n").reopen_line().unwrap().contains("wythoff piles=9,13 look=queen"));
    shows(arcade.press("x"), "a 9");
}

#[test]
fn the_walkthrough_corrects_slips_and_leads_to_practice() {
    let mut arcade = explorer();
    shows(arcade.press("w↓\n2\n"), "smaller number");
    shows(arcade.press("1\n3\n"), "1 + 1 is not 3");
    shows(arcade.press("2\n3\n5\n4\n7\n6\n10\n8\n13\n9\n15\n11\n18\n"), "11.32");
    shows(arcade.press("\n\n"), "From 7,10 one move");
    shows(arcade.press("\ny"), "The difference is n");
}

/// The position in a quiz, as its first arrow press writes it out.
fn asked(arcade: &mut Headless) -> (u64, u64) {
    let text = arcade.press("↑↓").text();
    let mut pair = text
        .split_whitespace()
        .filter_map(|word| word.split_once(','))
        .filter_map(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)));
    pair.next_back().unwrap()
}

#[test]
fn the_hardest_lesson_accepts_every_right_move_and_punishes_a_wrong_one() {
    let mut arcade = explorer();
    arcade.press("w↑\n");
    for round in 0..9 {
        let (a, b) = asked(&mut arcade);
        let best = Puzzle::open("wythoff", &[&format!("piles={a},{b}")]).unwrap().solve().best_moves;
        let chosen = &best[round % best.len()];
        let (x, y) =
            chosen.split_once(',').map(|(x, y)| (x.parse::<u64>().unwrap(), y.parse::<u64>().unwrap())).unwrap();
        shows(arcade.press(&format!("{chosen}\n{}\n{}\n", x.abs_diff(y), x.min(y))), "Right!");
        arcade.press("\n");
    }
    let (a, _) = asked(&mut arcade);
    shows(arcade.press(&format!("{a},0\n")), &format!("I take {a} from a"));
}

#[test]
fn the_placement_test_ends_one_key_from_a_lesson() {
    let mut arcade = explorer();
    arcade.press("w\n").press(&"y\n".repeat(6));
    for _ in 0..4 {
        let (a, _) = asked(&mut arcade);
        arcade.press(&format!("{a},0\n\n"));
    }
    shows(&mut arcade, "out of 10");
    shows(arcade.press("\n"), "Walkthrough");
}
