//! What the class as a whole found hard, and got wrong.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::fmt;

use super::gradebook::Gradebook;
use crate::english::{Noun, joined, list, plain, quoted};
use crate::play::rule_tester::{RuleMeaning, RuleTest};

const CHILDREN: Noun = Noun("child", "children");

/// In one sentence. The rest are counted.
const MOST_LEVELS_NAMED: usize = 4;

/// The stars of those who played a level. It displays as `1.5`.
#[derive(Clone, Copy, Debug)]
pub struct StarAverage {
    stars: u64,
    pub children: u64,
}

impl StarAverage {
    fn compare(&self, other: &StarAverage) -> Ordering {
        (self.stars * other.children).cmp(&(other.stars * self.children))
    }
}

impl fmt::Display for StarAverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1}", self.stars as f64 / self.children as f64)
    }
}

/// It displays as one line.
pub struct Conclusion {
    pub heading: &'static str,
    /// Whole sentences, safe to print.
    pub words: String,
    /// The places of those that it points to.
    pub levels: Vec<usize>,
}

impl fmt::Display for Conclusion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.heading, self.words)
    }
}

impl Gradebook {
    /// None if nobody played it.
    pub fn average_at(&self, place: usize) -> Option<StarAverage> {
        let played = || self.pupils.iter().map(|pupil| &pupil.levels[place]).filter(|work| work.has_played());
        let stars = played().map(|work| u64::from(work.stars().count())).sum();
        Some(StarAverage { stars, children: played().count() as u64 }).filter(|average| average.children > 0)
    }

    /// Its title, and its id too where that says something else.
    fn level_name(&self, place: usize) -> String {
        let (title, id) = (&self.course.levels[place].title, self.course.called(place));
        plain(&if title.eq_ignore_ascii_case(&id) { title.clone() } else { format!("{title} ({id})") })
    }

    fn level_names(&self, places: &[usize], last: &str) -> String {
        let named = if places.len() > MOST_LEVELS_NAMED { MOST_LEVELS_NAMED - 1 } else { places.len() };
        let rest = (named < places.len()).then(|| format!("{} other levels", places.len() - named));
        list(places[..named].iter().map(|&place| self.level_name(place)).chain(rest), last)
    }

    /// By the fewest stars on average, among the children who played it.
    pub fn hardest_level(&self) -> Conclusion {
        let places = 0..self.course.levels.len();
        let played = Vec::from_iter(places.clone().filter_map(|place| Some((place, self.average_at(place)?))));
        let conclusion = |words, levels| Conclusion { heading: "Hardest level", words, levels };
        let Some(least) = played.iter().map(|&(_, average)| average).min_by(StarAverage::compare) else {
            return conclusion("none yet. There are no games to go by.".into(), Vec::new());
        };
        let lowest = played.iter().filter(|(_, average)| average.compare(&least).is_eq());
        let mut hardest = Vec::from_iter(lowest.map(|&(place, _)| place));
        let (names, who) = (self.level_names(&hardest, "and"), CHILDREN.count(least.children));
        let mut words = match (hardest.len(), played.len()) {
            (1, 1) => format!("{names}, the only one played. Its {who} averaged {least} stars."),
            (1, _) => format!("{names}, with the fewest stars: {least} on average, for the {who} who played it."),
            (tied, all) if tied == all => {
                hardest.clear();
                format!("none stands out. All {all} that were played tie, at {least} stars on average.")
            }
            _ => format!("{names} tie for the fewest stars: {least} on average, among those who played them."),
        };
        let unplayed = Vec::from_iter(places.filter(|&place| played.iter().all(|&(other, _)| other != place)));
        if !unplayed.is_empty() {
            words += &format!(" Nobody played {}.", self.level_names(&unplayed, "or"));
        }
        conclusion(words, hardest)
    }

    /// Rules that pick out the same positions are one rule, and it is quoted as most children worded it.
    pub fn commonest_wrong_rule(&self) -> Conclusion {
        let mut groups: BTreeMap<(usize, RuleMeaning), Vec<(String, &str)>> = BTreeMap::new();
        for (place, work) in self.pupils.iter().flat_map(|pupil| pupil.levels.iter().enumerate()) {
            if let Some(RuleTest::Fails { counterexample, meaning, .. }) = work.note().map(|kept| &kept.test) {
                let wording = joined(work.rule().split_whitespace(), " ");
                groups.entry((place, *meaning)).or_default().push((wording, counterexample));
            }
        }
        let most = groups.values().map(Vec::len).max().unwrap_or(0);
        groups.retain(|_, wordings| wordings.len() == most);
        let usual = groups.iter_mut().filter_map(|(&(place, _), wordings)| {
            wordings.sort();
            let alike = wordings.chunk_by(|a, b| a.0 == b.0).min_by_key(|alike| Reverse(alike.len()))?;
            Some((place, alike[0].clone(), alike.len()))
        });
        let conclusion = |words, levels| Conclusion { heading: "Commonest wrong rule", words, levels };
        let Some((place, (rule, counterexample), alike)) = usual.min() else {
            return conclusion(self.why_no_rule_is_wrong().into(), Vec::new());
        };
        let however = if alike < most { ", in these words or others" } else { "" };
        let tie = match groups.len() - 1 {
            0 => String::new(),
            1 => " One other wrong rule is as common.".into(),
            others => format!(" {others} other wrong rules are as common."),
        };
        let (level, who, counterexample) = (self.level_name(place), CHILDREN.count(most as u64), plain(counterexample));
        conclusion(format!("{} in {level}, from {who}{however}. {counterexample}{tie}", quoted(&rule)), vec![place])
    }

    fn why_no_rule_is_wrong(&self) -> &'static str {
        let work = || self.pupils.iter().flat_map(|pupil| &pupil.levels);
        match work().any(|work| work.rule_holds().is_some()) {
            true => "none. Every rule that could be tested holds.",
            false if work().any(|work| !work.rule().trim().is_empty()) => "none. No rule could be tested.",
            false => "none. Nobody has written a rule.",
        }
    }
}
