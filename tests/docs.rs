//! Runs the commands that the docs show, and loads their levels.

mod common;

use std::path::{Path, PathBuf};

use common::Home;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths =
        root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path()).chain([root.join("README.md")]);
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"))).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn the_files_shown_are_sound_and_the_commands_print_what_is_shown() {
    let (mut files, mut commands) = (0, 0);
    for (path, page) in pages() {
        let home = Home::new();
        for (place, block) in blocks(&page, "toml").enumerate() {
            let name = if block.contains("theme") { "config.toml".into() } else { format!("week{}.toml", place + 3) };
            home.write(&name, block);
            let ran = home.run(&format!("check {name}"));
            assert_eq!(ran.status, 0, "{}: {}", path.display(), ran.err);
            files += 1;
        }
        for example in blocks(&page, "console").flat_map(|block| block.split("$ nimcade ").skip(1)) {
            let (line, output) = example.split_once('\n').unwrap();
            assert_eq!(home.run(line).out, output, "{}: {line}", path.display());
            commands += 1;
        }
    }
    assert!(files >= 4 && commands >= 9);
}

#[test]
fn every_game_is_listed_with_its_keys_and_their_defaults() {
    let (home, page) = (Home::new(), include_str!("../docs/games.md"));
    let listing = home.run("levels").out;
    let games = listing.lines().find_map(|line| line.strip_prefix("Games: ")).unwrap().split(", ");
    for game in games.filter(|game| !["sum", "numbers", "marks"].contains(game)) {
        let row = page.lines().rfind(|line| line.starts_with(&format!("| `{game}` |"))).unwrap();
        let keys: Vec<&str> = row.split('`').skip(3).step_by(2).collect();
        let setting =
            |keys: &[&str]| home.json(&format!("solve {game} {} --seed 1", keys.join(" ")))["setting"].clone();
        assert_eq!(setting(&keys), setting(&[]));
        // In most games, `last` is written only when it loses.
        let reversed: Vec<&str> = keys.contains(&"last=wins").then_some("last=loses").into_iter().collect();
        assert_eq!(setting(&reversed).as_str().unwrap().matches('=').count(), keys.len(), "{game}");
    }
}

#[test]
fn the_examples_in_the_help_run() {
    let home = Home::new();
    home.write("week3.toml", "id = 'dishes'\ngame = 'nim'");
    std::fs::create_dir(home.path().join("handed-in")).unwrap();
    for (child, file) in [("Ada", "handed-in"), ("Ada", "ada.json"), ("Ben", "ben.json")] {
        assert_eq!(home.run(&format!("hand-in week3.toml --player {child} -o {file}")).status, 0);
    }
    for command in ["", "play", "solve", "guess", "table", "players", "print", "check", "hand-in", "report"] {
        let help = home.run(&format!("{command} --help")).out;
        let examples =
            help.split_once("\nExample").unwrap().1.lines().filter_map(|line| line.strip_prefix("  nimcade"));
        for line in examples.filter_map(|line| line.split("  ").next()?.split(" > ").next()) {
            let ran = home.run(line);
            assert!(ran.status == 0 || ran.err.contains("needs a terminal"), "{line}: {}", ran.err);
        }
    }
}
