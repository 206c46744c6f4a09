//! `nimcade print`, and the key `p`.

mod common;

use common::Home;
use nimcade::Headless;

const PACK: &str = "title = 'Week 3'\nnote = 'Ζωή и 李'\n[[level]]\nid = 'a'\nlike = 'count-20'\nstory = 'A 🐸'\n\
                    [[level]]\nid = 'b'\ngame = 'nim'\n";

#[test]
fn it_says_what_it_wrote_and_which_characters_the_font_lacks() {
    let home = Home::new();
    home.write("week3.toml", PACK);
    let ran = home.run("print week3.toml -o out.pdf --copies 2 --paper letter --seed 7");
    assert_eq!(ran.status, 0, "{}", ran.err);
    assert!(ran.out.starts_with("Wrote out.pdf: 2 copies of \"Week 3\", on "), "{}", ran.out);
    assert!(ran.out.ends_with(" pages of letter, with seed 7.\n"), "{}", ran.out);
    assert!(ran.err.contains("lacks 李 (U+674E), in the pack's note."), "{}", ran.err);
    assert!(ran.err.contains("(U+1F438), in the story of \"Count to 20\"."), "{}", ran.err);
    assert_eq!(ran.err.lines().count(), 2);
    for name in ["week3.toml#b piles=2,3", "nim", "COUNT-20 goal=12"] {
        let ran = home.run(&format!("print {name} -o out.pdf --key"));
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{name}");
    }
}

#[test]
fn bad_input_is_refused_and_no_other_file_is_overwritten() {
    let home = Home::new();
    home.write("week3.toml", PACK);
    home.write("theirs.pdf", "%PDF-1.7\nsomebody else's");
    for (line, why) in [
        ("nim -o week3.toml", "is left alone"),
        ("nim -o theirs.pdf", "is left alone"),
        ("nim -o .", "cannot be written"),
        ("nim -o nowhere/x.pdf", "the folder is not there"),
        ("nim -o x.pdf --copies 0", "from 1 to 200"),
        ("nim -o x.pdf --copies 10000000", "from 1 to 200"),
        ("nim -o x.pdf --paper a3", "a4 or letter"),
        ("nym -o x.pdf", "Did you mean"),
        ("week3.toml last=loses -o x.pdf", "week3.toml#a"),
        ("numbers start=n=3 'moves=n -> 5 - n' -o x.pdf", "need not end"),
    ] {
        let ran = home.run(&format!("print {line}"));
        assert!(ran.status == 2 && ran.err.contains(why), "{line}: {}", ran.err);
    }
    assert_eq!(std::fs::read_to_string(home.path().join("week3.toml")).unwrap(), PACK);
    assert_eq!(std::fs::read_to_string(home.path().join("theirs.pdf")).unwrap(), "%PDF-1.7\nsomebody else's");
}

#[test]
fn the_arcade_writes_a_new_file_that_the_command_it_shows_matches() {
    let (home, folder) = (Home::new(), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("count-20.pdf"), "mine").unwrap();
    let mut arcade = Headless::menu((80, 24));
    arcade.printing_into(&[&folder.path().join("gone"), folder.path()]).press("p→↓→");
    let text = arcade.click_on("Make the PDF").settle().text();
    assert!(text.contains("count-20-2.pdf"), "{text}");
    assert!(text.contains("nimcade print count-20 --paper letter --copies 2 --key -o key.pdf"), "{text}");
    let same = folder.path().join("same.pdf");
    home.run(&format!("print count-20 --paper letter --copies 2 -o '{}'", same.display()));
    assert!(std::fs::read(same).unwrap() == std::fs::read(folder.path().join("count-20-2.pdf")).unwrap());
    assert_eq!(std::fs::read(folder.path().join("count-20.pdf")).unwrap(), b"mine");
    assert!(!arcade.press("\n").text().contains("Copies"));
}

#[test]
fn changed_rules_print_from_the_game_and_a_failure_is_told() {
    let mut arcade = Headless::play("pennies-16 count=9", false, (80, 24));
    assert!(arcade.press("p\n").settle().text().contains("The PDF cannot be saved"));
    let folder = tempfile::tempdir().unwrap();
    let text = arcade.printing_into(&[folder.path()]).press("\n").settle().text();
    assert!(text.contains("nimcade print pile count=9 "), "{text}");
    assert!(folder.path().join("nimcade-pile.pdf").is_file());
}

#[test]
fn a_pack_without_its_ending_and_a_folder_that_is_not_there_are_told_for_what_they_are() {
    let home = Home::new();
    home.write("week3.toml", "game = 'nim'");
    for line in ["week3", "play week3", "print week3 -o a.pdf", "hand-in week3", "report week3 ."] {
        home.refuses(line, &["Did you mean \"week3.toml\"?"]);
    }
    for command in ["print", "hand-in"] {
        home.refuses(&format!("{command} week3.toml -o out/"), &["the folder is not there"]);
    }
}
