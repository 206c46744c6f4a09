mod copies;
mod drafts;
#[cfg(unix)]
mod odd_files;
mod puzzles;
mod stars;
mod work;

use std::fs;

use tempfile::TempDir;

use super::saved_game::SavedPlaythrough;
use super::*;
use crate::conformance::{extreme, levels, playout};
use crate::engine::Skill;
use crate::games::coach::Coords;
use crate::levels::Pack;
use crate::play::Stars;
use crate::play::lessons::Score;

const PROGRESS_1: &str = include_str!("../../../tests/fixtures/progress-1.json");
const GAME_1: &str = include_str!("../../../tests/fixtures/game-1.json");

fn open(folder: &TempDir) -> Store {
    Store::open(Some(Home::at(folder.path().into())))
}

fn holding(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn saved_game() -> SavedGame {
    serde_json::from_str(GAME_1).unwrap()
}

fn award(store: &mut Store, id: &str, count: u8) {
    store.update(|record| record.award(id, Stars::from_count(count)));
}

#[test]
fn format_1_opens_whole() {
    let mut store = open(&holding(&[("progress.json", PROGRESS_1), ("game.json", GAME_1)]));
    assert_eq!(store.take_troubles(), [""; 0]);
    let record = store.record();
    assert_eq!(record.stars_of(Some("pennies-16")).count(), 3);
    assert!(record.maps["rook size=8 start=h6"].contains(&Coords([2, 2, 0])));
    assert_eq!(record.lessons["placement"], Score { right: 7, asked: 10 });
    assert_eq!(record.players.as_ref().map(|players| (players.skill, &*players.names[0])), Some((Skill::Hard, "Ada")));
    let game = store.game().unwrap();
    assert_eq!(game.position.open().unwrap().address().join(" "), "rook size=8 start=g8");
    assert_eq!((game.position.open().unwrap().history.notation(), game.earlier_wins), ("g7 c7".into(), [2, 1]));
    assert_eq!(game.trial.as_ref().map(|trial| trial.won.len()), Some(1));
}

#[test]
fn an_invented_game_opens_with_its_authors_words_and_no_file() {
    let store = open(&holding(&[("game.json", include_str!("../../../tests/fixtures/game-1-invented.json"))]));
    let played = store.game().unwrap().position.open().unwrap();
    assert_eq!(
        (played.history.notation(), played.rule()),
        ("18,4 15,6 14,2".into(), "Take up to twice the last.".into())
    );
    assert_eq!(played.level.words.why.as_deref(), Some("Fibonacci."));
}

#[test]
fn every_game_is_saved_at_its_very_position() {
    for playthrough in levels().chain(extreme()).filter_map(|start| playout(start, 6, 1).last()) {
        let json = serde_json::to_string(&SavedPlaythrough::of(&playthrough)).unwrap();
        let opened = serde_json::from_str::<SavedPlaythrough>(&json).unwrap().open().unwrap();
        assert!(opened.spec == playthrough.spec && opened.level.spec == playthrough.level.spec, "{json}");
        assert_eq!(opened.now(), playthrough.now(), "{json}");
    }
}

#[test]
fn a_damaged_file_is_set_aside() {
    let illegal = GAME_1.replace("c7", "h8");
    let cases = [
        ("progress.json", ""),
        ("progress.json", &PROGRESS_1[..40]),
        ("progress.json", "[1]"),
        ("game.json", &illegal),
    ];
    for (name, damaged) in cases {
        let folder = holding(&[(name, damaged), (&format!("{name}.damaged-1"), "earlier")]);
        let mut store = open(&folder);
        store.update(|record| record.award("nim-one", Stars::from_count(1)));
        assert!(matches!(&store.take_troubles()[..], [told] if told.contains("set aside")), "{damaged}");
        let kept = [1, 2].map(|copy| fs::read_to_string(folder.path().join(format!("{name}.damaged-{copy}"))).unwrap());
        assert_eq!(kept, ["earlier", damaged]);
        assert_eq!(open(&folder).record().stars_of(Some("nim-one")).count(), 1);
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = r#"{"format": 2, "stars": "kept in some new way"}"#;
    let folder = holding(&[("progress.json", newer), ("game.json", newer)]);
    let mut store = open(&folder);
    store.update(|record| record.award("nim-one", Stars::from_count(1)));
    store.save_game(serde_json::from_str(GAME_1).unwrap());
    store.forget_game();
    assert!(matches!(&store.take_troubles()[..], [one, other] if one.contains("newer") && other.contains("newer")));
    for name in ["progress.json", "game.json"] {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), newer);
    }
}

/// Permissions do not bind root, so the folder is made impossible instead.
#[test]
fn a_disk_that_cannot_be_written_is_mentioned_once() {
    let folder = holding(&[("file", "")]);
    let mut store = Store::open(Some(Home::at(folder.path().join("file/home"))));
    (1..=3).for_each(|stars| store.update(|record| record.award("nim-one", Stars::from_count(stars))));
    assert!(matches!(&store.take_troubles()[..], [told] if told.contains("cannot save")));
    assert_eq!(store.record().stars_of(Some("nim-one")).count(), 3);
}

#[test]
fn a_file_from_notepad_opens_whole() {
    let text = PROGRESS_1.replace("Ada", "Zoë").replace(',', ",\r\n");
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let ansi = encoding_rs::WINDOWS_1252.encode(&text).0.into();
    for bytes in [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), ansi] {
        let folder = holding(&[]);
        fs::write(folder.path().join("progress.json"), bytes).unwrap();
        assert_eq!(open(&folder).record(), open(&holding(&[("progress.json", &text)])).record());
        assert_eq!(open(&folder).record().players.as_ref().unwrap().names[0], "Zoë");
    }
}

#[test]
fn a_field_from_a_later_version_is_kept() {
    let folder = holding(&[("progress.json", r#"{"format": 1, "badges": ["early bird"]}"#)]);
    award(&mut open(&folder), "nim-one", 1);
    assert!(text_of(&folder, "progress.json").contains(r#""badges":["early bird"]"#));
}

#[test]
fn a_newer_or_faulty_config_is_left_alone() {
    for (text, why) in [("format = 2\ntheme = 'dusk'\n", "newer"), ("theme = 'dark\n", "mistake")] {
        let folder = holding(&[("config.toml", text)]);
        let mut store = open(&folder);
        store.save_preference(&Preferences::default(), Preference::Theme);
        assert!(matches!(&store.take_troubles()[..], [told] if told.contains(why)));
        assert_eq!(text_of(&folder, "config.toml"), text);
    }
}

#[test]
fn only_our_own_leftovers_are_cleared() {
    let ours = [(".nimcade-AbC123.tmp", ""), (".tmpAbC123", &GAME_1[..40]), (".tmpXyZ789", PROGRESS_1)];
    let others = [(".tmpOther1", "another program's"), (".tmp", PROGRESS_1), ("notes.tmp", "")];
    let folder = holding(&[ours, others].concat());
    let in_levels = folder.path().join("levels/.nimcade-AbC123.tmp");
    fs::create_dir(folder.path().join("levels")).unwrap();
    fs::write(&in_levels, "title").unwrap();
    let are_there = |files: [(&str, &str); 3]| files.map(|(name, _)| folder.path().join(name).exists());
    let writing_copy = Lock::take(folder.path()).unwrap();
    open(&folder);
    assert_eq!(are_there(ours), [true; 3]);
    drop(writing_copy);
    open(&folder);
    assert_eq!((are_there(ours), are_there(others), in_levels.exists()), ([false; 3], [true; 3], false));
}

#[test]
fn every_level_is_saved_whole_and_overwrites_nothing() {
    let (folder, library) = (holding(&[]), Library::built_in());
    let store = open(&folder);
    fs::create_dir(folder.path().join("levels")).unwrap();
    fs::write(folder.path().join("levels/my-ève-s.toml"), "precious").unwrap();
    let levels = library.levels.iter().cloned().chain(extreme().map(|playthrough| playthrough.level));
    let titles = ["\"Ève's\" ../\\".to_string(), "𠀀".repeat(300), "?".into()];
    for (level, title) in levels.zip(titles.into_iter().cycle()) {
        let story = format!("{}\n''' \"\"\" \\ [level] # True", level.story).trim().to_string();
        let level = Level { title, story, hints: 2, ..level };
        let path = store.save_level(&level, &library).unwrap();
        let read = &Pack::read(&path).levels[0];
        assert!(read.spec == level.spec, "{}", level.spec);
        assert_eq!((&read.title, &read.story, read.hints), (&level.title, &level.story, 2));
        assert_eq!(path, folder.path().join(format!("levels/{}.toml", read.id.as_ref().unwrap())));
        fs::remove_file(path).unwrap();
    }
    assert_eq!(text_of(&folder, "levels/my-ève-s.toml"), "precious");
}

#[test]
fn a_series_that_waits_behind_another_game_opens_whole() {
    let store = open(&holding(&[("game.json", include_str!("../../../tests/fixtures/game-1-series.json"))]));
    let saved = store.game().unwrap().series_round().unwrap();
    let round = saved.resume(&crate::levels::Library::built_in()).unwrap();
    assert_eq!((round.score(), &SavedGame::of(&round).series), ([0, 1], &saved.series));
    assert_eq!(round.rounds()[0].help_taken(&round.seats).unwrap(), "Ben used hints");
}
