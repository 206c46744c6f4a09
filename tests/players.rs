//! Several children on one computer.

mod common;

use common::{Home, LARGE, SMALL, shows};
use nimcade::Headless;

const WHO: &str = "Who is playing?";

fn names(home: &Home) -> Vec<String> {
    let players = home.json("players");
    players.as_array().unwrap().iter().map(|player| player["name"].as_str().unwrap().into()).collect()
}

fn class(names: &[&str]) -> Home {
    let home = Home::new();
    names.iter().for_each(|name| assert_eq!(home.run(&format!("players --player '{name}'")).status, 0));
    home
}

/// The first has five stars.
fn ada_and_ben() -> Home {
    let home = class(&["Ada", "Ben"]);
    home.write("progress.json", r#"{"format":1,"stars":{"pennies-16":3,"rook-8":2}}"#);
    home
}

#[track_caller]
fn hides(arcade: &mut Headless, words: &str) {
    let text = arcade.text();
    assert!(!text.contains(words), "{words:?} is on the screen:\n{text}");
}

#[test]
fn any_command_makes_a_player_of_any_name_once() {
    let home = Home::new();
    assert!(names(&home).is_empty() && home.run("solve nim").status == 0);
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "reading makes no file");
    let all = ["Zoë", "李明", "a/b", "CON", "../x"];
    for name in all.into_iter().chain([" zoe\u{308} ", "A/B", "con"]) {
        for line in [format!("--player '{name}' solve nim"), format!("levels --player '{name}'")] {
            assert_eq!(home.run(&line).err, "", "{line}");
        }
    }
    assert_eq!(names(&home), all);
    home.refuses("solve nim --player ' '", &["at least one letter"]);
    home.refuses("hand-in first-steps", &["Zoë", "CON", "--player"]);
}

#[test]
fn a_command_renames_and_removes() {
    let home = ada_and_ben();
    home.refuses("players --rename Ada BEN", &["already", "Ben"]);
    home.refuses("players --rename Eve Eva", &["no player", "Ada", "Ben"]);
    assert_eq!(home.run("players --rename ada ADA").out, "Ada is now called ADA.\n");
    home.refuses("players --remove Ada", &["5 stars", "--yes"]);
    assert_eq!(home.json("players")[0]["stars"], 5);
    assert!(home.run("players --remove Ada --yes").out.contains("removed-players"));
    assert_eq!(names(&home), ["Ben"]);
    hides(&mut Headless::at_home(home.path(), SMALL), WHO);
}

#[test]
fn nothing_of_one_player_s_is_left_for_the_next() {
    let home = ada_and_ben();
    let mut arcade = Headless::at_home(home.path(), SMALL);
    shows(arcade.press("⎋"), WHO);
    shows(arcade.press("\n"), "Ada's stars");
    shows(arcade.press("⇤\n\n\n").settle(), "Ada's turn");
    arcade.press("\n").settle();
    assert!(arcade.reopen_line().unwrap().contains("--names Ada"));
    shows(arcade.press("⎋⇤"), "Continue");
    shows(arcade.press("a").click_on("Ben"), "Ben's stars");
    hides(arcade.press("⇤"), "Continue");
    hides(&mut arcade, " 5/");
    assert_eq!(arcade.reopen_line(), None);
    shows(arcade.press("\n\n\n").settle(), "Ben's turn");
    shows(arcade.press("⎋a←\n⇤"), "Continue");
    shows(&mut arcade, " 5/");
}

#[test]
fn a_course_waits_for_its_player_and_stays_open_for_the_next() {
    let home = ada_and_ben();
    let mut arcade = Headless::course(home.path(), "first-steps", SMALL);
    shows(&mut arcade, WHO);
    shows(arcade.press("\n\n\n\n").settle().press("\n").settle().press("⎋"), "Your game is waiting");
    shows(arcade.press("a→\n"), "Ben");
    shows(arcade.press("⎋"), "Level 1");
    hides(&mut arcade, "Your game is waiting");
}

#[test]
fn a_newcomer_names_themselves_and_adds_a_friend() {
    let home = Home::new();
    let mut arcade = Headless::at_home(home.path(), SMALL);
    shows(arcade.press("a"), "What is your name?");
    shows(arcade.press("\n"), "at least one letter");
    shows(arcade.press("Quinn\nn quinn \n"), "There is already a player");
    shows(arcade.press("⎋↓\nHal\n⎋"), "Quinn's stars");
    shows(arcade.press("ar\nQueenie\n⎋"), "Queenie's stars");
    assert_eq!(names(&home), ["Queenie", "Hal"]);
}

#[test]
fn removing_warns_first_and_the_removed_player_plays_no_more() {
    let home = ada_and_ben();
    let mut arcade = Headless::at_home(home.path(), SMALL);
    shows(arcade.press("\nax\n"), "5 stars");
    arcade.press("\n");
    assert_eq!(names(&home), ["Ada", "Ben"], "Enter alone keeps the player");
    shows(arcade.click_on("Remove").click_on("Ada").click_on("Yes, remove"), "set aside");
    shows(arcade.press("⎋"), WHO);
    shows(arcade.press("x→\n"), "What is your name?");
    shows(arcade.press("⎋"), "All your stars");
    assert!(names(&home).is_empty());
}

#[test]
fn a_whole_class_shows_at_once_and_a_name_can_be_found() {
    let home = class(&["Émile"]);
    for number in 2..=35 {
        home.write(&format!("players/{number}/player.json"), format!(r#"{{"format":1,"name":"Child {number}."}}"#));
    }
    for size in [SMALL, LARGE] {
        let mut arcade = Headless::at_home(home.path(), size);
        let text = arcade.text();
        assert!((2..=35).all(|number| text.contains(&format!("Child {number}."))), "{text}");
        shows(arcade.press("/emi\n\n"), "Émile's stars");
    }
}

#[test]
fn any_input_at_any_size_is_safe() {
    let keys: Vec<char> = "←→↑↓\n\n\n\t⌫⌦⎋⇤⇥nrxa/?李e".chars().collect();
    let (home, mut rng) = (class(&["Ada", "李明", &"W".repeat(60)]), fastrand::Rng::with_seed(1));
    let mut arcade = Headless::at_home(home.path(), SMALL);
    for _ in 0..400 {
        match rng.u8(..12) {
            0 => arcade.resize(rng.u16(78..150), rng.u16(23..44)),
            1 => arcade.click(rng.u16(..80), rng.u16(..23)),
            _ => arcade.press(&rng.choice(&keys).unwrap().to_string()),
        };
        if !arcade.text().contains(WHO) {
            arcade.press("⎋a");
        }
    }
    let mut folded: Vec<String> = names(&home).iter().map(|name| name.to_lowercase()).collect();
    folded.sort();
    assert!(folded.windows(2).all(|pair| pair[0] != pair[1]), "{folded:?}");
}

#[cfg(unix)]
#[test]
fn every_way_in_asks_and_then_goes_on() {
    use common::pty::Pty;

    let home = ada_and_ben();
    for (line, then) in [("play pennies-16 --vs computer", "Ben's turn"), ("puzzle", "Today"), ("wythoff", "xplorer")] {
        Pty::spawn(home.command(line)).expect(WHO).send("l\r").expect(then);
    }
    Pty::spawn(home.command("--player BEN")).expect("Ben's stars");
    for (answer, left) in [("\r", 2), ("y\r", 1)] {
        Pty::spawn(home.command("players --remove Ada")).expect("5 stars").send(answer).exit_status();
        assert_eq!(names(&home).len(), left);
    }
}
