//! Stars, work and the saved game, in packs that are moved, renamed, edited, or only look alike.

use fastrand::Rng;

use super::*;
use crate::levels::Course;
use crate::play::{Match, Playthrough, Seats};

const COURSE_PROGRESS: &str = include_str!("../../../tests/fixtures/progress-1-course.json");
const COURSE_GAME: &str = include_str!("../../../tests/fixtures/game-1-course.json");

/// Each level is an id, which may be empty, and a count.
fn pack(title: &str, levels: &[(&str, u64)]) -> String {
    let table = |(id, count): &(&str, u64)| format!("[[level]]\nid = '{id}'\ngame = 'pile'\ncount = {count}\n");
    format!("title = '{title}'\n{}", levels.iter().map(table).collect::<String>())
}

fn start(folder: &TempDir, path: Option<&str>) -> (Store, Library, Option<Course>) {
    let (mut store, mut library) = (open(folder), Library::with_folder(&folder.path().join("levels")));
    let course = path.map(|path| library.open_course(folder.path().join(path).to_str().unwrap()).unwrap());
    library.open_shipped_courses();
    store.recognise_for_play(&mut library);
    (store, library, course)
}

fn take(folder: &TempDir, path: &str, text: &str) -> (Store, Course) {
    fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
    fs::write(folder.path().join(path), text).unwrap();
    let (store, _, course) = start(folder, Some(path));
    (store, course.unwrap())
}

/// Two stars and a hint, at the first level.
fn work(folder: &TempDir, path: &str, text: &str) {
    let (mut store, course) = take(folder, path, text);
    store.add_work(course.levels[0].id.as_ref().unwrap(), WorkChange::Hints(1));
    award(&mut store, course.levels[0].id.as_ref().unwrap(), 2);
}

/// The places of the levels that have that work.
fn worked(folder: &TempDir, path: &str, text: &str) -> Vec<usize> {
    let (store, course) = take(folder, path, text);
    let has_work = |&place: &usize| {
        let id = course.levels[place].id.as_deref();
        assert_eq!(store.record().stars_of(id).count() == 2, store.work_at(id.unwrap()).is_some(), "{path}");
        store.work_at(id.unwrap()).is_some()
    };
    (0..course.levels.len()).filter(has_work).collect()
}

#[test]
fn work_follows_a_pack_that_is_moved_renamed_or_edited() {
    for (title, [a, b, c]) in [("Week 3", ["warm-up", "b", "c"]), ("", ["count-20", "b", "c"]), ("", [""; 3])] {
        let (text, longer) = (pack(title, &[(a, 5), (b, 6)]), pack(title, &[(c, 7), (a, 5), (b, 6)]));
        for first in ["in/week3.toml", "levels/week3.toml"] {
            for (path, text, place) in [
                ("out/homework.toml", &text, 0),
                ("in/week3 (1).toml", &longer, 1),
                ("in/week3-v2.toml", &longer, 1),
                (first, &longer, 1),
                ("levels/week3.toml", &longer, 1),
            ] {
                let folder = holding(&[]);
                work(&folder, first, &pack(title, &[(a, 5), (b, 6)]));
                assert_eq!(worked(&folder, path, text), [place], "{first} to {path}: {text}");
                assert_eq!(start(&folder, None).0.record().stars_of(Some("count-20")).count(), 0);
            }
        }
    }
}

#[test]
fn work_follows_the_stars_to_a_level_that_is_given_an_id() {
    for path in ["in/week3.toml", "levels/week3.toml"] {
        let (folder, text) =
            (holding(&[]), |id| pack("Week 3", &[(id, 5), ("b", 6)]).replacen("game", "title = 'A'\ngame", 1));
        work(&folder, path, &text(""));
        for _ in 0..2 {
            assert_eq!(worked(&folder, path, &text("five")), [0], "{path}");
        }
    }
}

#[test]
fn packs_that_only_share_a_level_keep_their_work_apart() {
    for (titles, id) in [(["Week 3", "Week 4"], "warm-up"), (["Club"; 2], "warm-up"), ([""; 2], "")] {
        for [one, other] in [["in", "in"], ["in", "levels"], ["levels", "in"], ["levels", "levels"]] {
            let folder = holding(&[]);
            let texts = [(titles[0], ("a", 6)), (titles[1], ("b", 7))]
                .map(|(title, last)| pack(title, &[(id, 5), ("review", 9), last]));
            // The later file sorts first, and so takes the id in the menu.
            work(&folder, &format!("{one}/week4.toml"), &texts[1]);
            assert_eq!(worked(&folder, &format!("{other}/week3.toml"), &texts[0]), [0; 0], "{one} {other} {id}");
            assert_eq!(worked(&folder, &format!("{one}/week4.toml"), &texts[1]), [0]);
        }
    }
}

#[test]
fn a_file_that_is_replaced_each_week_starts_afresh_and_loses_nothing() {
    let (folder, third) = (holding(&[]), pack("Week 3", &[("warm-up", 5), ("a", 6)]));
    work(&folder, "homework.toml", &third);
    let fourth = pack("Week 4", &[("warm-up", 5), ("b", 7)]);
    assert_eq!(worked(&folder, "homework.toml", &fourth), [0; 0]);
    work(&folder, "homework.toml", &fourth);
    assert_eq!(worked(&folder, "old.toml", &third), [0]);
}

#[test]
fn a_course_has_the_stars_that_the_first_release_stored_for_its_copy_in_the_folder() {
    let folder = holding(&[("progress.json", r#"{"format": 1, "stars": {"dishes": 3, "week3-2": 1}}"#)]);
    let text = pack("Week 3", &[("dishes", 5), ("", 6)]);
    fs::create_dir(folder.path().join("levels")).unwrap();
    fs::write(folder.path().join("levels/week3.toml"), &text).unwrap();
    let (store, course) = take(&folder, "mail/copy.toml", &text);
    assert_eq!(Vec::from_iter(store.headway(&course).0.iter().map(|level| level.stars.count())), [3, 1]);
}

#[test]
fn a_saved_game_resumes_for_its_courses_stars_whatever_is_open() {
    for (id, is_trial) in [("dishes", false), ("", false), ("dishes", true)] {
        let (folder, text, rng) = (holding(&[]), pack("Week 3", &[(id, 5)]), &mut Rng::with_seed(1));
        let (mut store, course) = take(&folder, "week3.toml", &text);
        store.save_game(SavedGame::of(&match is_trial {
            true => Match::first_round(&course.levels[0], Seats::default(), rng),
            false => Match::new(Playthrough::begin(&course.levels[0], rng), Seats::default()),
        }));
        drop(store);
        let saved = text_of(&folder, "game.json");
        fs::remove_file(folder.path().join("week3.toml")).unwrap();
        take(&folder, "week4.toml", &pack("Week 4", &[(id, 5)]));
        assert_eq!(text_of(&folder, "game.json"), saved);
        // It is saved again by each run, and must keep its level each time.
        for hints_taken in 1..3 {
            let (mut store, library, _) = start(&folder, None);
            let game = Match { hints_taken, ..store.game().unwrap().resume(&library).unwrap() };
            let id = game.starred_level(&library).unwrap();
            store.save_game(SavedGame::of(&game));
            store.add_work(&id, WorkChange::Hints(1));
            award(&mut store, &id, 2);
        }
        assert_eq!(worked(&folder, "again.toml", &text), [0]);
    }
}

#[test]
fn a_stored_imprint_and_a_stored_game_of_a_course_open_whole() {
    let folder = holding(&[("progress.json", COURSE_PROGRESS), ("game.json", COURSE_GAME)]);
    let (mut store, course) = take(&folder, "any.toml", include_str!("../../../tests/fixtures/course.toml"));
    assert_eq!(store.headway(&course).tally().won, 1);
    assert_eq!(store.take_troubles(), [""; 0]);
    let (store, library, _) = start(&folder, None);
    let game = store.game().unwrap().resume(&library).unwrap();
    assert_eq!(game.level().question.as_deref(), Some("Who should start?"));
    assert!(game.starred_level(&library).is_some());
    assert_ne!(game.seats.usual().skill, game.seats.skill);
}
