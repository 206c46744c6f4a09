//! `nimcade table`, and the games that go past the classics.

mod common;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use common::{Home, SMALL, moves, shows};
use nimcade::Headless;
use serde_json::json;

#[test]
fn rows_are_csv_with_a_header() {
    let home = Home::new();
    let tables = [
        ("minuses --to 4", "n,nim_value 0,0 1,1 2,2 3,3 4,1"),
        ("matches-25 --to 3", "n,nim_value 0,0 1,1 2,2 3,0"),
        ("last-penny --to 12 --losing", "n 1 6 11"),
        ("count-21 --to 9 --losing", "n 1 5 9"),
        ("wythoff --to 1", "a,b,nim_value 0,0,0 0,1,1 1,0,1 1,1,2"),
        ("wythoff --to 5 --losing", "a,b 0,0 1,2 2,1 3,5 5,3"),
        ("poison-6x8 --to 2 --losing", "a,b 1,1 2,2"),
    ];
    for (arguments, rows) in tables {
        assert_eq!(home.run(&format!("table {arguments}")).out, rows.replace(' ', "\n") + "\n");
    }
    assert_eq!(home.json("table heaps rule=.137 --to 1"), json!([{"n": 0, "nim_value": 0}, {"n": 1, "nim_value": 1}]));
}

#[test]
fn a_summary_gives_only_a_proved_period() {
    let home = Home::new();
    assert_eq!(
        home.json("table heaps rule=0.77 --to 10^7 --summary"),
        json!({"largest": 8, "preperiod": 71, "period": 12})
    );
    assert_eq!(
        home.json("table grundy-13 --to 35 --summary"),
        json!({"largest": 4, "preperiod": null, "period": null})
    );
    assert!(home.run("table pile take=2,4,7 --to 100 --summary").out.contains("From 8 on, the values repeat every 3."));
}

#[test]
fn a_request_past_the_limits_is_refused() {
    let home = Home::new();
    home.refuses("table heaps --to 10000001", &["too large", "10^7"]);
    home.refuses("table wythoff --to 4097", &["too large", "4,096"]);
    home.refuses("table last-penny --to 5", &["--losing"]);
    home.refuses("table cards --to 5", &["no table"]);
    home.refuses("table heaps rule=0.8 --to 5", &["digits 0 to 7"]);
    home.refuses("solve chomp rows=16 cols=15", &["at most 30"]);
}

#[test]
fn rows_stream_out_and_a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    let mut child =
        home.command("table heaps rule=0.007 --to 10^7").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().nth(4).unwrap().unwrap(), "3,1");
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
#[cfg(unix)]
fn long_work_shows_the_time_left_until_ctrl_c_or_the_terminal_closes() {
    let home = Home::new();
    let mut pty = common::pty::Pty::spawn(home.command("table heaps rule=0.007 --to 10^7 --summary"));
    assert!(!pty.expect(" left").send("\x03").exit_status().success());
    assert!(pty.is_restored());
    let mut pty = common::pty::Pty::spawn(home.command("table heaps rule=0.007 --to 10^7 --summary"));
    assert!(pty.expect(" left").close().exit_status().success());
}

#[test]
fn the_parts_of_a_sum_are_read_in_every_form() {
    let home = Home::new();
    let inline = r#"[{game = "heaps", rule = 0.137, piles = [5]}, {Game = "nim", piles = "1, 4"}]"#;
    home.write("inline.toml", format!("game = 'sum'\nparts = {inline}"));
    home.write("tables.toml", "[[level]]\ngame = 'sum'\n[[level.parts]]\ngame = 'heaps'\nrule = '.137'\npiles = 5\n[[level.parts]]\npiles = [1, 4]\ngame = 'nim'");
    for level in [
        "inline.toml",
        "tables.toml",
        &format!("sum 'parts={inline}'"),
        "sum parts='heaps rule=0.137 piles=5 + nim piles=1,4'",
    ] {
        let answer = home.json(&format!("solve {level}"));
        assert_eq!((&answer["nim_value"], &answer["best_moves"]), (&json!(6), &json!(["2:1,2"])), "{level}");
    }
    home.refuses("solve sum", &["2 to 4 games"]);
    home.refuses("solve sum parts='nim + cards'", &["part 2", "cannot be in a sum"]);
    home.refuses("solve sum parts='nim last=loses + nim'", &["part 1", "last move"]);
    home.refuses("solve sum parts='nim + wythoff piles=1,1001'", &["at most 1000"]);
    home.refuses("solve sum parts='nim + rook sise=3'", &["Did you mean \"size\""]);
}

#[test]
fn a_code_is_said_in_plain_words() {
    shows(&mut Headless::play("kayles-11", false, SMALL), "Knock down 1 or 2 neighbours.");
    shows(
        &mut Headless::play("heaps rule=4.13", false, SMALL),
        "Part a row in two, or knock down 2 neighbours off the end",
    );
}

#[test]
fn the_row_that_was_clicked_is_the_one_that_parts() {
    let mut arcade = Headless::play("heaps rule=grundy piles=5,5", false, SMALL);
    assert_eq!(moves(arcade.click(45, 13)), "5=1+4");
    let text = arcade.settle().text();
    assert!(text.lines().any(|line| line.split_whitespace().eq(["5", "1", "4"])), "{text}");
}

#[test]
fn tab_and_thumbnails_turn_to_another_board() {
    let mut arcade = Headless::play("three-boards", false, SMALL);
    shows(arcade.press("\t"), "(board 2)");
    shows(arcade.click(70, 18), "(board 3)");
    shows(arcade.press("tttt").settle(), "worth 7");
}

#[test]
fn the_map_plots_nim_values_with_their_period() {
    shows(Headless::play("kayles-11", false, SMALL).press("mv").settle(), "From 71 on, the values repeat every 12");
}
