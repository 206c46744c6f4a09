use super::*;
use crate::play::riddles::{Daily, Day, Sitting, five_of};

const PROGRESS: &str = include_str!("../../../tests/fixtures/progress-1-puzzles.json");

#[test]
fn the_sample_opens_whole_and_is_written_back_as_it_was() {
    let (folder, today) = (holding(&[("progress.json", PROGRESS)]), "2026-12-25".parse().unwrap());
    let mut store = open(&folder);
    let logbook = &store.record().puzzles;
    assert_eq!((logbook.streak(today), logbook.answers_on(today)), (2, &[false, true][..]));
    assert_eq!((logbook.grade_in("nim").number(), logbook.high_scores()[0].points), (4, 180));
    store.update(|_| {});
    assert_eq!(text_of(&folder, "progress.json").trim(), PROGRESS.trim());
}

#[test]
fn two_copies_keep_each_others_answers_and_misses() {
    let (folder, today): (_, Day) = (holding(&[]), "2026-12-25".parse().unwrap());
    let (riddle, copies) = (five_of(today).remove(0), [open(&folder), open(&folder)]);
    for (mut store, answers) in copies.into_iter().zip([&[false, true][..], &[true, true, true]]) {
        let mut sitting = Sitting::Daily(Daily::of(today, today, &store.record().puzzles));
        answers
            .iter()
            .for_each(|&is_right| store.update(|record| sitting.count(&riddle, is_right, &mut record.puzzles)));
    }
    assert_eq!(open(&folder).record().puzzles.answers_on(today), [false, true, true]);
}
