//! Children against levels.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::attainment::{Attainment, KeptGame};
use super::fit::Template;
use super::merge::{self, Folder};
use super::parallel::in_parallel;
use super::referee::{Referee, Replayed};
use super::submission::{Complaint, Submission};
use crate::engine::Progress;
use crate::levels::Course;
use crate::play::r#match::Match;
use crate::play::rule_tester::{RuleTest, RuleTester};
use crate::play::seats::Side;
use crate::play::stars::Tally;

pub struct Pupil {
    /// Safe to print, and no other's.
    pub name: String,
    /// For each level of the course.
    pub levels: Vec<Attainment>,
}

impl Pupil {
    pub fn tally(&self) -> Tally {
        Tally::of(self.levels.iter().map(Attainment::stars))
    }
}

pub struct Gradebook {
    pub course: Course,
    /// In alphabetical order.
    pub pupils: Vec<Pupil>,
    /// By the name of the file.
    pub complaints: Vec<Complaint>,
    /// A sentence for each merger of files that the teacher should know of. They are safe to print.
    pub mergers: Vec<String>,
    referees: Vec<Referee>,
}

impl Gradebook {
    /// `complaints` are about the files that could not be read. A level is solved only if some claim needs it.
    pub fn of(
        course: Course,
        submissions: &[Submission],
        mut complaints: Vec<Complaint>,
        progress: &Progress,
    ) -> Gradebook {
        let template = Template::of(&course);
        let folders =
            merge::by_child(submissions.iter().filter_map(|file| template.fit(file, &mut complaints)).collect());
        let referees: Vec<Referee> = course.levels.iter().map(Referee::of).collect();
        let testers: Vec<OnceLock<RuleTester>> = course.levels.iter().map(|_| OnceLock::new()).collect();
        let (solving, done) = (&Progress::default(), AtomicU64::new(0));
        let attainment = |folder: &Folder, place: usize| {
            let test = |rule: &str| match rule.trim() {
                "" => RuleTest::Blank,
                _ => testers[place].get_or_init(|| RuleTester::new(&course.levels[place], solving)).test(rule),
            };
            Attainment::of(&folder.latest_at(place), &referees[place], test, solving)
        };
        let pupils = in_parallel(&folders, |folder| {
            let levels = (0..course.levels.len()).map(|place| attainment(folder, place)).collect();
            progress.raise(done.fetch_add(1, Relaxed) + 1, folders.len() as u64);
            Pupil { name: folder.name.clone(), levels }
        });
        for (place, attainment) in pupils.iter().flat_map(|pupil| pupil.levels.iter().enumerate()) {
            complaints.extend(fouls(attainment, &course.called(place)));
        }
        complaints.sort();
        complaints.dedup();
        let mergers = folders.iter().flat_map(Folder::doubts).collect();
        Gradebook { course, pupils, complaints, mergers, referees }
    }

    /// To be watched, with the child in their seat. None if it cannot be played through.
    pub fn replay(&self, pupil: &Pupil, place: usize, kept: &KeptGame) -> Option<Match> {
        let Replayed { stage, mut game } = self.referees[place].replay(&kept.log, &Progress::default()).ok()?;
        game.playthrough.solved = stage.solved_at_once();
        game.seats.rename(Side::Host, &pupil.name);
        if !game.seats.vs_computer {
            game.seats.rename(Side::Guest, "Friend");
        }
        Some(game)
    }
}

/// The first in each file, since one foul in a run breaks all the rounds after it.
fn fouls(attainment: &Attainment, id: &str) -> Vec<Complaint> {
    let mut fouls = Vec::from_iter(attainment.kept.iter().filter_map(|game| game.file.as_ref().zip(game.foul)));
    fouls.dedup_by_key(|(file, _)| *file);
    let complaint = |(file, foul): (&String, _)| {
        Complaint::new(file, format!("has a game of {id} that {foul}. That game earns nothing."))
    };
    fouls.into_iter().map(complaint).collect()
}
