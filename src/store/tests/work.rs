use super::*;
use crate::play::work::{Edition, Note, Starter};
use crate::store::hand_in::{NotAHandIn, NotHandedIn};

const WORK_1: &str = include_str!("../../../tests/fixtures/work-1.json");
const HAND_IN_1: &str = include_str!("../../../tests/fixtures/hand-in-1.json");

fn sample() -> HandIn {
    hand_in::read(&holding(&[("sample.json", HAND_IN_1)]).path().join("sample.json")).unwrap()
}

fn by(name: &str, origin: u32) -> HandIn {
    HandIn { player: PlayerName::new(name).unwrap(), origin: Origin(origin), ..sample() }
}

#[test]
fn the_samples_open_whole_and_are_written_back_as_they_were() {
    let folder = holding(&[("work.json", WORK_1)]);
    let mut store = open(&folder);
    let work = store.work_at("six").unwrap();
    assert_eq!((work.games, work.wins, work.hints, work.note.starter), (2, 1, 1, Some(Starter::Me)));
    assert!(
        work.starred[0]
            .replay(&Library::built_in().find("pile", &["count=6", "take=1-3"]).unwrap())
            .unwrap()
            .has_person_won()
    );
    store.save_work(None);
    assert_eq!(text_of(&folder, "work.json"), WORK_1);
    assert_eq!(hand_in::text_of(&sample()), HAND_IN_1);
}

#[test]
fn the_digests_of_a_former_name_and_of_a_note_s_rules_keep_their_meaning() {
    let text = include_str!("../../../tests/fixtures/hand-in-1-renamed.json");
    let tag = include_str!("../../../tests/fixtures/player-1-renamed.json");
    let (folder, library) = (holding(&[("sample.json", text), ("player.json", tag)]), &mut Library::built_in());
    let work = hand_in::read(&folder.path().join("sample.json")).unwrap();
    assert_eq!(hand_in::text_of(&work), text);
    assert_eq!(work.formerly, [PlayerName::new("Zoe").unwrap().as_former()]);
    assert_eq!(open(&folder).hand_in(&library.open_course("mirrors").unwrap()).formerly, work.formerly);
    let level = library.find("count-20", &[""; 0]).unwrap();
    assert_eq!(work.levels[0].work.note.rules, Some(Edition::of_rules(&level)));
}

#[test]
fn two_copies_keep_each_others_work() {
    let folder = holding(&[]);
    let [mut one, mut other] = [open(&folder), open(&folder)];
    one.add_work("rook-8", WorkChange::Hints(2));
    other.add_work("rook-8", WorkChange::Note(Note { why: "Copy.".into(), ..Note::default() }));
    one.add_work("rook-8", WorkChange::Hints(1));
    let store = open(&folder);
    let work = store.work_at("rook-8").unwrap();
    assert_eq!((work.hints, work.note.why.as_str(), work.revision), (3, "Copy.", 3));
    assert!(store.work.origin.is_some() && store.work.origin == other.work.origin);
}

#[test]
fn damaged_work_is_set_aside_and_the_stars_stay() {
    let folder = holding(&[("work.json", &WORK_1[..90]), ("progress.json", PROGRESS_1)]);
    assert!(open(&folder).take_troubles()[0].contains("work.json was damaged"));
    assert_eq!(text_of(&folder, "work.json.damaged-1"), WORK_1[..90]);
    assert_eq!(text_of(&folder, "progress.json"), PROGRESS_1);
}

#[test]
fn a_hand_in_that_is_cut_anywhere_is_never_taken_for_whole() {
    let folder = holding(&[]);
    let path = folder.path().join("cut.json");
    for length in (30..HAND_IN_1.len() - 1).step_by(37) {
        fs::write(&path, &HAND_IN_1.as_bytes()[..length]).unwrap();
        assert_eq!(hand_in::read(&path), Err(NotAHandIn::Damaged), "{length}");
    }
    assert_eq!(hand_in::write(&path, &sample()), Ok(path));
}

#[test]
fn only_the_childs_own_hand_in_is_replaced() {
    let (newer, quoting) = (HAND_IN_1.replace("\"format\":1", "\"format\":2"), format!("My notes: {HAND_IN_1}"));
    for text in ["game = \"nim\"", "%PDF-1.7", "{}", PROGRESS_1, WORK_1, &newer, &quoting] {
        let folder = holding(&[("file", text)]);
        let path = folder.path().join("file");
        assert_eq!(hand_in::write(&path, &sample()), Err(NotHandedIn::OtherKind(path)));
        assert_eq!(text_of(&folder, "file"), text);
    }
    let folder = holding(&[]);
    let write = |work| hand_in::write(&folder.path().join("file"), &work).is_ok();
    assert_eq!([by("Ada", 1), by("Ben", 2), by("ADA", 3), by("Renamed", 3)].map(write), [true, false, true, true]);
}

#[test]
fn any_name_gets_a_plain_file_of_its_own_in_the_folder() {
    let folder = holding(&[]);
    let names = ["Zoë", "Zoe", "李明", "a/b", "../../x", "CON", "...", "-rf", "Player 1", "Player 1"];
    for _ in 0..2 {
        for (name, origin) in names.into_iter().zip(1..) {
            let path = hand_in::write(folder.path(), &by(name, origin)).unwrap();
            let stem = path.strip_prefix(folder.path()).unwrap().to_str().unwrap().strip_suffix(".json").unwrap();
            assert!(
                stem.starts_with("week-3") && stem.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-'),
                "{stem}"
            );
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), names.len());
    }
    for (words, stem) in [("CON", "nimcade-con"), ("/", "nimcade"), ("Week 3: Zoë", "week-3-zoe")] {
        assert_eq!(export::safe_stem(&[words]), stem);
    }
}
