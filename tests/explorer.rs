//! The Wythoff explorer.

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
fn a_pair_is_found_by_its_number_with_its_working() {
    let mut arcade = explorer();
    for words in ["a 161", "b 261", "⌊nφ⌋  = ⌊161.80…⌋ = 161", "⌊nφ²⌋ = ⌊261.80…⌋ = 261", "b 100001001010"]
    {
        shows(arcade.press(":n=100\n"), words);
    }
    shows(arcade.press("e"), "261 = 233 + 21 + 5 + 2");
    shows(arcade.press(":n=102334155\n"), "⌊165,580,140.999…⌋");
    shows(arcade.press(":n=381966011250105153\n"), "too large");
    assert!(!arcade.press("⎋").text().contains("golden ratio"));
    shows(&mut arcade, "The Wythoff explorer");
}

/// Squares of every length, as typed: pairs, their neighbours, and others.
fn squares_of_every_size() -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut squares = ["0 0", "0 7", "2 2", "10^18 10^18", "n=381966011250105152"].map(String::from).to_vec();
    for most in (1..=18).flat_map(|power| [10u64.pow(power); 3]) {
        let (a, b) = (rng.u64(most / 2..=most), rng.u64(most / 2..=most));
        squares.extend([format!("{a} {b}"), format!("n={}", a / 3)]);
    }
    squares
}

#[test]
fn every_winning_move_says_where_it_lands() {
    for square in squares_of_every_size().into_iter().filter(|square| !square.starts_with('n') && square != "0 0") {
        // A tally of guesses takes some of the panel's room.
        for keys in ["", "d\nd"] {
            let text = explorer().press(keys).press(&format!(":{square}\n")).text();
            let panel: String =
                text.lines().flat_map(|line| line.chars().skip(52)).filter(|c| !" ,".contains(*c)).collect();
            let piles = format!("piles={}", square.replace(' ', ", "));
            for landing in Puzzle::open("wythoff", &[&piles]).unwrap().solve().best_moves {
                let (x, y) = landing.split_once(',').unwrap();
                let forms = [format!("leaving{x}{y}"), format!("leavinga{x}b{y}")];
                assert!(forms.iter().any(|form| panel.contains(form)), "{landing}\n{text}");
            }
        }
    }
}

#[test]
fn the_working_fits_at_every_size_and_both_tests_agree_with_the_panel() {
    let mut arcade = explorer();
    for square in squares_of_every_size() {
        let text = arcade.press(&format!("e:{square}\n")).text();
        let is_p_position = text.contains(" P-position\n");
        let by_digits = ["Both are true", "is 0,0", "Here "].map(|verdict| text.contains(verdict));
        assert_eq!((by_digits[0] || by_digits[1], by_digits[2]), (is_p_position, !is_p_position), "{text}");
        assert_eq!(text.contains("Those are the two piles"), is_p_position, "{text}");
        let cut = text.replace("…⌋", "").replace("1.618…", "");
        assert!(!cut.contains('…'), "{text}");
        arcade.press("e");
    }
}

#[test]
fn one_nim_value_is_picked_out_by_keys_mouse_or_typing() {
    let mut arcade = Headless::explorer((4, 4), SMALL);
    // The numbers on the plot, without those of its axes.
    let numbers = |arcade: &mut Headless| -> Vec<String> {
        let text = arcade.text();
        let rows = text.lines().skip(1).take(21).map(|line| line.chars().take(50).skip(8).collect::<String>() + " ");
        rows.collect::<String>().split_whitespace().map(String::from).collect()
    };
    shows(arcade.press("+++i").settle(), "<  nim-value 7  >");
    let sevens = numbers(&mut arcade);
    assert!(sevens.len() >= 8 && sevens.iter().all(|number| number == "7"), "{sevens:?}");
    shows(arcade.press(">"), "<  nim-value 8  >");
    shows(arcade.click_on("<").click_on("<"), "<  nim-value 6  >");
    shows(arcade.press(":v=8192\n>"), "has no square up to 4096");
    shows(arcade.press(":v=0\n<"), "<  nim-value 0  >");
    shows(arcade.press("v"), "i [ ]");
}

#[test]
fn a_class_marks_guesses_by_keys_and_mouse_and_then_sees_them_judged() {
    let mut arcade = explorer();
    shows(arcade.press("d\n→↑↑\n→\n→\n\n"), "3 guesses");
    // A square is two columns wide and one row high, and 0,0 is at column 8 of row 21.
    shows(arcade.click(8 + 2 * 3, 21 - 5).click(8 + 2 * 9, 21 - 9), "5 guesses");
    let text = arcade.click_on("Reveal the dots").text();
    let mark =
        |a: usize, b: usize| text.lines().nth(21 - b).unwrap().chars().skip(8 + 2 * a).take(2).collect::<String>();
    assert_eq!([mark(1, 2), mark(3, 5), mark(2, 2), mark(9, 9), mark(5, 3)], ["ok", "ok", "><", "><", "()"]);
    ["3 right", "2 wrong", "14 missed"].into_iter().for_each(|words| shows(&mut arcade, words));
    assert!(!arcade.press("c").text().contains("3 right"));
    shows(arcade.press("cd"), "5 guesses");
}

#[test]
fn with_the_dots_hidden_a_part_of_the_plane_that_has_them_looks_like_one_that_has_none() {
    for keys in ["", "→", "-", "----", "++", "n", "b", "s", "e", "v", "i", ">", "g", "f", "\t", ":n=3\n", ":v=0\n"] {
        let [with, without] = ["1000 1618\n", "1000 9618\n"].map(|square| {
            let mut arcade = explorer();
            arcade.press("fed").press(square).press(keys);
            let plot = |arcade: &mut Headless| {
                let frame = arcade.draw();
                let cells = (1..22).flat_map(|row| (8..80).map(move |col| (col, row)));
                cells.filter(|&(col, row)| col < 50 || row > 2).map(|cell| frame[cell].clone()).collect::<Vec<_>>()
            };
            let before = plot(&mut arcade);
            (before, plot(arcade.click(29, 11)))
        });
        assert!(with == without, "after {keys:?}");
    }
}

#[test]
fn hiding_the_dots_also_hides_their_names_the_cursor_on_one_and_the_moves_of_a_game() {
    let mut arcade = explorer();
    shows(arcade.press("d"), "a 0");
    for keys in ["", ":", "⎋?"] {
        let text = arcade.press(keys).text();
        assert!(["φ", "golden", "Fibonacci", "8,13"].iter().all(|word| !text.contains(word)), "{text}");
    }
    let [one, other] = ["4,7\n", "9,1\n"].map(|typed| {
        let mut arcade = Headless::play("wythoff piles=9,12", false, SMALL);
        arcade.press(":").press(typed).settle().press("xd⇤").draw().clone()
    });
    assert!(one == other && one.content.iter().map(|cell| cell.symbol()).collect::<String>().contains("are hidden"));
}
