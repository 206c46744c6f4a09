//! Several copies of the program, and one folder.

use super::*;
use crate::play::lessons::Lesson;

#[test]
fn running_copies_lose_none_of_each_others_stars() {
    let folder = holding(&[]);
    std::thread::scope(|scope| {
        for copy in 0..3 {
            let mut store = open(&folder);
            scope.spawn(move || {
                (0..15).for_each(|level| {
                    store.update(|record| record.award(&format!("{copy}/{level}"), Stars::from_count(2)))
                });
                while store.saver.with(|backlog| !backlog.is_empty()) {
                    std::thread::yield_now();
                }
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

fn marks(numbers: &[u64]) -> Marks {
    numbers.iter().map(|&number| Coords::of(&[number])).collect()
}

#[test]
fn circles_drawn_and_cleared_in_two_copies_all_count() {
    let folder = holding(&[]);
    open(&folder).redraw_map("map", &marks(&[]), &marks(&[1, 2]));
    let (mut ours, mut theirs) = (open(&folder), open(&folder));
    assert_eq!(ours.redraw_map("map", &marks(&[1, 2]), &marks(&[2, 3])), marks(&[2, 3]));
    assert_eq!(theirs.redraw_map("map", &marks(&[1, 2]), &marks(&[1, 2, 4])), marks(&[2, 3, 4]));
    assert_eq!(ours.redraw_map("map", &marks(&[2, 3]), &marks(&[])), marks(&[4]));
    award(&mut theirs, "nim-one", 1);
    assert_eq!(open(&folder).record().maps["map"], marks(&[4]));
}

#[test]
fn the_best_lesson_and_the_last_chosen_players_are_kept() {
    let folder = holding(&[("progress.json", PROGRESS_1)]);
    let (mut ours, mut theirs) = (open(&folder), open(&folder));
    let (players, best) = (Some(saved_game().players), Score { right: 9, asked: 10 });
    theirs.update(|record| record.players.clone_from(&players));
    theirs.update(|record| record.score(Lesson::Placement, best));
    ours.update(|record| record.score(Lesson::Placement, Score { right: 8, asked: 10 }));
    let store = open(&folder);
    assert_eq!((&store.record().players, store.record().lessons["placement"]), (&players, best));
}

#[test]
fn what_waits_for_the_lock_is_merged_on_the_way_out() {
    let folder = holding(&[("game.json", GAME_1)]);
    let (mut store, held) = (open(&folder), Lock::take(folder.path()).unwrap());
    award(&mut store, "nim-one", 2);
    store.redraw_map("rook size=8 start=h6", &marks(&[]), &marks(&[5]));
    store.save_game(SavedGame { is_aided: true, ..saved_game() });
    store.forget_game();
    store.save_preference(&Preferences::default(), Preference::Theme);
    store.save_preference(&Preferences::default(), Preference::Mouse);
    assert!(matches!(&store.take_troubles()[..], [told] if told.contains("has to wait")));
    assert!(!folder.path().join("progress.json").exists());
    fs::write(folder.path().join("progress.json"), PROGRESS_1).unwrap();
    drop(held);
    drop(store);
    let store = open(&folder);
    assert_eq!(["nim-one", "pennies-16"].map(|id| store.record().stars_of(Some(id)).count()), [2, 3]);
    assert_eq!((store.record().maps["rook size=8 start=h6"].len(), store.game()), (3, None));
    assert_eq!(text_of(&folder, "config.toml"), "format = 1\ntheme = \"dark\"\nmouse = true\n");
}

#[test]
fn a_lock_that_is_never_freed_harms_nothing() {
    let folder = holding(&[("progress.json", PROGRESS_1), ("game.json", "damaged")]);
    let _held = Lock::take(folder.path()).unwrap();
    let mut store = open(&folder);
    assert_eq!(store.record().stars_of(Some("pennies-16")).count(), 3);
    award(&mut store, "nim-one", 2);
    assert!(store.close().is_some_and(|words| words.contains("not saved")));
    assert_eq!([text_of(&folder, "progress.json"), text_of(&folder, "game.json")], [PROGRESS_1, "damaged"]);
}
