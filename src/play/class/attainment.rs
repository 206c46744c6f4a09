//! What one child did at one level, once it has been checked.

use std::cmp::Reverse;

use super::fit::Counterpart;
use super::merge::Latest;
use super::referee::{Foul, Referee};
use crate::engine::Progress;
use crate::english::{Noun, grouped};
use crate::play::rule_tester::RuleTest;
use crate::play::stars::Stars;
use crate::play::work::{GameLog, GameResult, LevelWork, Note};

/// One for each of the first two stars, and the longest run for the third. A file with more was not written by us.
const MOST_STARRED: usize = 9;

const WRITTEN_FOR_OTHER_RULES: &str = "It was written before the level's rules were changed, so it is not tested.";

pub struct KeptGame {
    pub log: GameLog,
    pub earned: Stars,
    pub foul: Option<Foul>,
    /// The name of the file that it came in.
    pub(super) file: Option<String>,
}

pub struct KeptNote {
    pub note: Note,
    pub test: RuleTest,
}

#[derive(Default)]
pub struct Attainment {
    /// Those that its games earned when they were played through again.
    pub checked_stars: Stars,
    /// Those that its files claim with no game to show.
    unchecked_stars: Stars,
    pub games: u64,
    pub wins: u64,
    pub hints: u64,
    /// One from each computer, the latest first.
    pub notes: Vec<KeptNote>,
    /// Those that earned stars, and then the others, the latest first.
    pub kept: Vec<KeptGame>,
}

impl Attainment {
    pub(super) fn of(
        sources: &[Latest],
        referee: &Referee,
        test: impl Fn(&str) -> RuleTest,
        progress: &Progress,
    ) -> Attainment {
        let mut attainment = Attainment::default();
        sources.iter().filter_map(|source| source.games).for_each(|pair| attainment.add(pair, referee, progress));

        let mut written = Vec::from_iter(sources.iter().map(|source| source.words));
        written.retain(|pair| !pair.level.work.note.is_blank());
        written.sort_by_key(|pair| Reverse((pair.level.work.note.day, pair.has_same_rules)));
        for Counterpart { level, has_same_rules, .. } in written {
            let note = &level.work.note;
            let says_the_same =
                |Note { rule, starter, why, .. }: &Note| (rule, starter, why) == (&note.rule, &note.starter, &note.why);
            if !attainment.notes.iter().any(|kept| says_the_same(&kept.note)) {
                let is_for_these_rules = has_same_rules && note.rules.as_ref().is_none_or(|own| *own == level.rules);
                let test = match is_for_these_rules || note.rule.trim().is_empty() {
                    true => test(&note.rule),
                    false => RuleTest::Untestable { why: WRITTEN_FOR_OTHER_RULES.into() },
                };
                attainment.notes.push(KeptNote { note: note.clone(), test });
            }
        }
        attainment
    }

    /// The work of one computer.
    fn add(&mut self, Counterpart { from, level, .. }: Counterpart, referee: &Referee, progress: &Progress) {
        let LevelWork { starred, recent, games, wins, hints, .. } = &level.work;
        let kept = |log: &GameLog, verdict: Result<Stars, Foul>| KeptGame {
            log: log.clone(),
            earned: verdict.unwrap_or_default(),
            foul: verdict.err(),
            file: verdict.is_err().then(|| from.file.clone()),
        };
        let starred = &starred[starred.len().saturating_sub(MOST_STARRED)..];
        let verdicts = referee.judge(starred, progress);
        let others = recent.iter().rev().take(LevelWork::RECENT_GAMES).filter(|log| !starred.contains(log));
        let mut found = Vec::from_iter(starred.iter().zip(verdicts).map(|(log, verdict)| kept(log, verdict)));
        found.extend(others.map(|log| kept(log, referee.replay(log, progress).map(|_| Stars::None))));

        let is_a_false_win = |game: &&KeptGame| {
            game.log.result == GameResult::Won && game.foul.is_some_and(|foul| !foul.is_only_of_stars())
        };
        let mut false_wins = Vec::from_iter(found.iter().filter(is_a_false_win).map(|game| game.log.id));
        false_wins.sort_unstable();
        false_wins.dedup();
        self.games += u64::from(*games);
        self.wins += u64::from(*wins.min(games)).saturating_sub(false_wins.len() as u64);
        self.hints += u64::from(*hints);
        self.checked_stars = found.iter().map(|game| game.earned).fold(self.checked_stars, Stars::max);
        self.unchecked_stars = self.unchecked_stars.max(Stars::from_count(level.unchecked_stars));
        self.kept.extend(found);
    }

    pub fn stars(&self) -> Stars {
        self.checked_stars.max(self.unchecked_stars)
    }

    /// Whether some of its stars have no game to show for them.
    pub fn is_unchecked(&self) -> bool {
        self.unchecked_stars > self.checked_stars
    }

    /// Words alone do not show how hard a level is.
    pub fn has_played(&self) -> bool {
        self.games > 0 || self.hints > 0 || self.stars() > Stars::None
    }

    /// The latest.
    pub fn note(&self) -> Option<&KeptNote> {
        self.notes.first()
    }

    pub fn rule(&self) -> &str {
        self.note().map_or("", |kept| &kept.note.rule)
    }

    /// None if there is no rule, or it could not be tested.
    pub fn rule_holds(&self) -> Option<bool> {
        self.note()?.test.holds()
    }

    /// "5 games, 3 won, 1 hint".
    pub fn effort(&self) -> String {
        let (games, hints) = (Noun("game", "games").count(self.games), Noun("hint", "hints").count(self.hints));
        format!("{games}, {} won, {hints}", grouped(self.wins))
    }
}
