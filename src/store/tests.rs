use std::fs;

use tempfile::TempDir;

use super::*;
use crate::conformance::{extreme, levels, playout};
use crate::engine::Skill;
use crate::games::coach::Coords;

const PROGRESS_1: &str = include_str!("../../tests/fixtures/progress-1.json");
const GAME_1: &str = include_str!("../../tests/fixtures/game-1.json");

fn open(folder: &TempDir) -> Store {
    Store::open(Some(Home::at(folder.path().into())))
}

fn holding(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn format_1_opens_whole() {
    let mut store = open(&holding(&[("progress.json", PROGRESS_1), ("game.json", GAME_1)]));
    assert_eq!(store.take_troubles(), [""; 0]);
    let record = store.record();
    assert_eq!(record.stars_of(Some("pennies-16")), 3);
    assert!(record.maps["rook size=8 start=h6"].contains(&Coords([2, 2, 0])));
    assert_eq!(record.lessons["placement"], Score { right: 7, asked: 10 });
    assert_eq!(record.players.as_ref().map(|players| (players.skill, &*players.names[0])), Some((Skill::Hard, "Ada")));
    let game = store.game().unwrap();
    assert_eq!(game.position.open().unwrap().address().join(" "), "rook size=8 start=g8");
    assert_eq!((game.position.open().unwrap().history.notation(), game.earlier_wins), ("g7 c7".into(), [2, 1]));
    assert_eq!(game.trial.as_ref().map(|trial| trial.won.len()), Some(1));
}

#[test]
fn every_game_is_saved_at_its_very_position() {
    for puzzle in levels().chain(extreme()).filter_map(|start| playout(start, 6, 1).last()) {
        let json = serde_json::to_string(&SavedPuzzle::of(&puzzle)).unwrap();
        let opened = serde_json::from_str::<SavedPuzzle>(&json).unwrap().open().unwrap();
        assert!(opened.setting == puzzle.setting && opened.level.setting == puzzle.level.setting, "{json}");
        assert_eq!(opened.now(), puzzle.now(), "{json}");
    }
}

#[test]
fn running_copies_lose_none_of_each_others_stars() {
    let folder = holding(&[]);
    std::thread::scope(|scope| {
        for copy in 0..3 {
            let mut store = open(&folder);
            scope.spawn(move || {
                (0..15).for_each(|level| store.update(|record| record.award(&format!("{copy}/{level}"), 2)))
            });
        }
    });
    assert_eq!(open(&folder).record().stars.len(), 45);
}

#[test]
fn finishing_a_game_leaves_another_copys_saved() {
    let folder = holding(&[("game.json", GAME_1)]);
    let (mut ours, mut theirs) = (open(&folder), open(&folder));
    theirs.save_game(SavedGame { is_aided: true, ..ours.game().unwrap().clone() });
    ours.forget_game();
    assert!(open(&folder).game().is_some());
    theirs.forget_game();
    assert!(open(&folder).game().is_none());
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
        store.update(|record| record.award("nim-one", 1));
        assert!(matches!(&store.take_troubles()[..], [told] if told.contains("set aside")), "{damaged}");
        let kept = [1, 2].map(|copy| fs::read_to_string(folder.path().join(format!("{name}.damaged-{copy}"))).unwrap());
        assert_eq!(kept, ["earlier", damaged]);
        assert_eq!(open(&folder).record().stars_of(Some("nim-one")), 1);
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = r#"{"format": 2, "stars": "kept in some new way"}"#;
    let folder = holding(&[("progress.json", newer), ("game.json", newer)]);
    let mut store = open(&folder);
    store.update(|record| record.award("nim-one", 1));
    store.save_game(serde_json::from_str(GAME_1).unwrap());
    store.forget_game();
    assert!(matches!(&store.take_troubles()[..], [told] if told.contains("newer")));
    for name in ["progress.json", "game.json"] {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), newer);
    }
}

/// Permissions do not bind root, so the folder is made impossible instead.
#[test]
fn a_disk_that_cannot_be_written_is_mentioned_once() {
    let folder = holding(&[("file", "")]);
    let mut store = Store::open(Some(Home::at(folder.path().join("file/home"))));
    (1..=3).for_each(|stars| store.update(|record| record.award("nim-one", stars)));
    assert!(matches!(&store.take_troubles()[..], [told] if told.contains("cannot save")));
    assert_eq!(store.record().stars_of(Some("nim-one")), 3);
}
