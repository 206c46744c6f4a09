//! Which of a hand-in's levels is which of the teacher's, and whether they are of one pack at all.

use std::collections::{HashMap, VecDeque};

use super::submission::{Complaint, Submission};
use crate::english::{list, quoted};
use crate::levels::{Course, are_numbered_apart};
use crate::play::work::{Edition, HandedLevel};

/// What a level is known by.
#[derive(Clone, Copy)]
struct Marque<'a> {
    id: Option<&'a str>,
    title: &'a str,
    rules: &'a Edition,
}

type Likeness<'a> = (Option<&'a str>, Option<&'a Edition>);

impl<'a> Marque<'a> {
    fn of(level: &'a HandedLevel) -> Marque<'a> {
        Marque { id: level.id.as_deref(), title: &level.title, rules: &level.rules }
    }

    /// What two levels may have in common, the surest first.
    fn likenesses(self) -> [Option<Likeness<'a>>; 4] {
        let (title, rules) = (Some(self.title), Some(self.rules));
        [self.id.map(|id| (Some(id), None)), Some((title, rules)), Some((None, rules)), Some((title, None))]
    }

    fn is_named_as(self, other: Marque) -> bool {
        self.id.zip(other.id).map_or(self.title == other.title, |(own, theirs)| own == theirs)
    }
}

/// One child's work at one of the teacher's levels, from one file.
#[derive(Clone, Copy)]
pub struct Counterpart<'a> {
    pub from: &'a Submission,
    pub level: &'a HandedLevel,
    /// If not, only its words are of use.
    pub has_same_rules: bool,
}

pub struct Fit<'a> {
    pub submission: &'a Submission,
    /// For each of the teacher's levels.
    pub levels: Vec<Option<Counterpart<'a>>>,
}

/// The teacher's pack, as hand-ins are held against it.
pub struct Template<'a> {
    course: &'a Course,
    edition: Edition,
    rules: Vec<Edition>,
}

impl Template<'_> {
    pub fn of(course: &Course) -> Template<'_> {
        let rules = course.levels.iter().map(Edition::of_rules).collect();
        Template { course, edition: Edition::of_course(course), rules }
    }

    fn marque(&self, place: usize) -> Marque<'_> {
        let level = &self.course.levels[place];
        let id = level.numbered_in.is_none().then(|| self.course.written_id(place));
        Marque { id, title: &level.title, rules: &self.rules[place] }
    }

    fn pair_off<'a>(&self, from: &'a Submission) -> Vec<Option<Counterpart<'a>>> {
        let (handed, mut paired) = (&from.work.levels, vec![None; self.rules.len()]);
        let mut is_taken = vec![false; handed.len()];
        for pass in 0..self.marque(0).likenesses().len() {
            let mut waiting: HashMap<Likeness, VecDeque<usize>> = HashMap::new();
            for (place, level) in handed.iter().enumerate().filter(|&(place, _)| !is_taken[place]) {
                if let Some(likeness) = Marque::of(level).likenesses()[pass] {
                    waiting.entry(likeness).or_default().push_back(place);
                }
            }
            for (place, pair) in paired.iter_mut().enumerate().filter(|(_, pair)| pair.is_none()) {
                let own = self.marque(place);
                let found = own.likenesses()[pass].and_then(|likeness| waiting.get_mut(&likeness)?.pop_front());
                let Some(found) = found else { continue };
                let (level, has_same_rules) = (&handed[found], handed[found].rules == *own.rules);
                if has_same_rules || own.is_named_as(Marque::of(level)) {
                    (*pair, is_taken[found]) = (Some(Counterpart { from, level, has_same_rules }), true);
                }
            }
        }
        paired
    }

    /// A pack with no title is called after its file, so under another title the levels decide. Two packs may share a
    /// few.
    fn is_of_this_pack(&self, fit: &Fit) -> bool {
        let work = &fit.submission.work;
        if work.pack == self.course.title {
            return fit.levels.iter().any(Option::is_some);
        }
        if are_numbered_apart(&work.pack, &self.course.title) {
            return work.edition == self.edition;
        }
        let pairs = fit.levels.iter().enumerate().filter_map(|(place, pair)| Some((self.marque(place), (*pair)?)));
        let named_alike = Vec::from_iter(pairs.filter(|(own, pair)| own.is_named_as(Marque::of(pair.level))));
        let unchanged = named_alike.iter().filter(|(_, pair)| pair.has_same_rules).count();
        let most = work.levels.len().max(self.rules.len());
        let is_all_there = unchanged == work.levels.len() && 2 * unchanged >= most;
        is_all_there || (2 * named_alike.len() > most && 2 * unchanged >= most)
    }

    /// None for a file from another pack.
    pub fn fit<'a>(&self, submission: &'a Submission, complaints: &mut Vec<Complaint>) -> Option<Fit<'a>> {
        let fit = Fit { submission, levels: self.pair_off(submission) };
        let mut complain = |words: String| complaints.push(Complaint::new(&submission.file, words));
        if !self.is_of_this_pack(&fit) {
            complain(format!("is from another pack, {}, and is left out.", quoted(&submission.work.pack)));
            return None;
        }
        let has_changed = |place: &usize| fit.levels[*place].is_some_and(|pair| !pair.has_same_rules);
        let changed = Vec::from_iter((0..self.rules.len()).filter(has_changed));
        let gone = submission.work.levels.len() - fit.levels.iter().flatten().count();
        if submission.work.edition != self.edition || !changed.is_empty() || gone > 0 {
            complain(format!(
                "is from before the pack was edited, or from an edited copy.{}",
                self.what_is_lost(&changed, gone)
            ));
        }
        Some(fit)
    }

    fn what_is_lost(&self, changed: &[usize], gone: usize) -> String {
        let ids = list(changed.iter().map(|&place| self.course.called(place)), "and");
        let changed = match changed {
            [] if gone == 0 => " All its work still counts.".into(),
            [] => String::new(),
            _ => format!(" The rules of {ids} have changed, so there only the notebook is kept."),
        };
        match gone {
            0 => changed,
            1 => format!("{changed} One of its levels is no longer in the pack."),
            _ => format!("{changed} {gone} of its levels are no longer in the pack."),
        }
    }
}
