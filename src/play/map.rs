//! The map: the player circles what seems safe to leave, checks it, or tries a rule.

use super::circles::{Circles, Maps};
use super::denied::Denied;
use super::finding::Finding;
use super::guess::{Guess, Verdict};
use super::help::Help;
use super::r#match::{Match, Purpose};
use super::playthrough::Playthrough;
use super::proof::{Marks, Mistake, first_mistake, played_from};
use super::region::Region;
use super::robot::Robot;
use super::subject::{Subject, brief_reading, question_about};
use super::which_n::{Homework, Reach, WhichN};
use crate::catalog::Solved;
use crate::engine::{Outcome, Player, Progress, Skill};
use crate::games::coach::Coords;
use crate::maths::formula::{FormulaError, Rule};

const INVITATION: &str = "Circle the positions that you think are safe to leave: those from which the next player to \
                          move loses. Start at the end of the game, and work back.";

pub struct Map {
    playthrough: Playthrough,
    solved: Solved,
    /// None on a map of positions.
    pub which_n: Option<WhichN>,
    pub region: Region,
    pub circles: Circles,
    /// The last rule that was tried, and the places of which it is true.
    rule: Option<(String, Marks)>,
}

impl Map {
    pub fn of(game: &Match, subject: Subject, maps: &Maps) -> Result<Map, Denied> {
        let (solved, playthrough) = (game.solved()?.clone(), game.playthrough.clone());
        let which_n = if let Subject::Key(key) = subject { Some(WhichN::of(&playthrough.spec, *key)) } else { None };
        let (region, name) = match &which_n {
            Some(which_n) => (which_n.region(), which_n.stored_name()),
            None => (Region::of_map(playthrough.game.axes().ok_or(Denied::NoMap)?), playthrough.level.spec.to_string()),
        };
        let circles = Circles::open(name, game, maps);
        Ok(Map { playthrough, solved, which_n, region, circles, rule: None })
    }

    /// The place nearest the end of the game.
    pub fn end(&self) -> Coords {
        self.region.backwards().next().unwrap_or_default()
    }

    /// The place of a game, which may be off the map.
    pub fn place_of(&self, played: &Playthrough) -> Option<Coords> {
        let own_value = self.which_n.as_ref().map(|which_n| Coords::of(&[which_n.vary.now]));
        own_value.or_else(|| self.solved.chart()?.coords(played.now()))
    }

    pub fn name(&self, at: Coords) -> String {
        let on_chart = || self.solved.chart().map(|chart| chart.name(at));
        self.which_n.as_ref().map(|which_n| which_n.name(at)).or_else(on_chart).unwrap_or_default()
    }

    pub fn is_an_ending(&self, at: Coords) -> bool {
        let chart = self.solved.chart().filter(|_| self.which_n.is_none() && self.region.contains(at));
        chart.is_some_and(|chart| self.solved.ending(&chart.position(at)).is_some())
    }

    /// What to do, and anything that the player should know first.
    pub fn invitation(&self, game: &Match) -> String {
        if self.circles.are_put_away() {
            return "Your earlier map was checked, so it is put away while you try for the no-hint star. Press o to \
                    bring it back: that counts as a hint. Until then, new circles are not saved."
                .into();
        }
        let note = match game.allows(Help::Correction) {
            _ if self.circles.has_copies() => " Circles copied from the solver are not saved.",
            Err(_) => " Here nothing is checked for you.",
            Ok(()) if game.would_cost_a_star(Help::Correction) => " A check that finds a mistake counts as a hint.",
            Ok(()) => "",
        };
        self.which_n.as_ref().map_or(INVITATION.into(), WhichN::question) + note
    }

    /// What must be solved, and given to [`WhichN::learn`], before an answer. None if none would be given anyway.
    pub fn homework(&self, help: Help, reach: Reach, game: &Match) -> Option<Homework> {
        self.which_n.as_ref().filter(|_| game.allows(help).is_ok())?.homework(reach)
    }

    /// Every verdict leaves by this door.
    fn deliver(&mut self, finding: Finding, game: &mut Match) -> Result<Finding, Denied> {
        game.take_help(if finding.blamed.is_empty() { Help::Confirmation } else { Help::Correction })?;
        finding.blamed.first().into_iter().for_each(|&at| self.circles.note_correction(at));
        Ok(finding)
    }

    pub fn check(&mut self, game: &mut Match) -> Result<Finding, Denied> {
        game.allows(Help::Confirmation)?;
        let marks = self.circles.all();
        let mistake = match &self.which_n {
            Some(which_n) => which_n.first_mistake(&marks)?,
            None => first_mistake(&self.solved, &self.region, &marks).map(|Mistake { at, reaches, words }| Finding {
                words,
                blamed: [at].into_iter().chain(reaches).collect(),
                claimed_safe: marks.contains(&at),
            }),
        };
        self.deliver(mistake.unwrap_or_else(|| Finding::saying(self.praise())), game)
    }

    fn praise(&self) -> String {
        let (range, rules) =
            (self.region.in_words(), "no move joins two circles, and from everywhere else a move reaches one");
        match &self.which_n {
            _ if self.circles.has_copies() => {
                "That is the solver's answer, so it is right, but it is not yours yet. Can you say why each circle \
                 is there?"
                    .into()
            }
            Some(_) => format!("Your map is right for {range}, by the solver. Can you say why, for every n?"),
            None if self.region.axes.is_closed => format!("Your map is right, and it is a proof for {range}: {rules}."),
            None => format!("Your map is right for {range}, by the solver."),
        }
    }

    /// The solver's own stars, from the end back, and words for them.
    pub fn reveal(&mut self, game: &mut Match) -> Result<(Vec<Coords>, &'static str), Denied> {
        game.allows(Help::SolversMap)?;
        let stars: Vec<Coords> = match &self.which_n {
            Some(which_n) => which_n.won_by_player_2()?,
            None => self.region.backwards().filter(|&at| self.outcome(at) == Some(Outcome::Loss)).collect(),
        };
        // An end that loses has no move to a star, and yet gets none.
        let loses =
            |at| self.solved.chart().is_some_and(|chart| self.solved.ending(&chart.position(at)) == Some(Outcome::Win));
        let is_by_stars = || self.region.axes.is_closed && !self.region.backwards().any(loses);
        let words = match (self.which_n.is_some(), self.which_n.is_none() && is_by_stars()) {
            (true, _) if stars.is_empty() => "The solver tried each n here. Player 2 wins none, so there is no star.",
            (true, _) => "The solver tried each n here, and starred those that player 2 wins. Is there a pattern?",
            (_, true) => {
                "The solver works back from the end. A position gets a star when no move from it reaches a star."
            }
            (_, false) => "The solver works back from the end. A position gets a star when every move from it loses.",
        };
        game.take_help(Help::SolversMap)?;
        self.circles.note_revealed(&stars);
        Ok((stars, words))
    }

    fn outcome(&self, at: Coords) -> Option<Outcome> {
        Some(self.solved.outcome(&self.solved.chart()?.position(at)))
    }

    pub fn read_rule(&self, text: &str) -> Result<Rule, FormulaError> {
        Rule::parse(text, self.region.axes.names())
    }

    /// While a rule is typed: the question, what its letters mean, and how it reads so far.
    pub fn rule_prompt(&self, text: &str) -> String {
        let question = question_about(self.region.axes, self.which_n.as_ref());
        match self.read_rule(text) {
            Ok(rule) => format!("{question}\nI read that as: {}", brief_reading(&rule)),
            Err(_) => format!("{question} Answer in words, with a list, or with a formula."),
        }
    }

    /// The places of which a rule is true, which anyone may see; and whether it is right, where that may be told.
    pub fn try_rule(&mut self, text: &str, game: &mut Match) -> Result<(Finding, Vec<Coords>), FormulaError> {
        let (rule, mut places) = (self.read_rule(text)?, Vec::new());
        let verdict = if game.allows(Help::Confirmation).is_ok() { self.verdict_on(&rule)? } else { None };
        for at in self.region.backwards() {
            let located = |error: FormulaError| FormulaError {
                message: format!("{} at {}", error.message, self.name(at)),
                ..error
            };
            places.extend(rule.holds(&at.0).map_err(located)?.then_some(at));
        }
        let told = verdict.and_then(|(verdict, words)| {
            let finding = match verdict {
                _ if verdict.is_of_a_short_list(&rule, &self.region) => {
                    Finding::saying("Your list is right for this map. There are more beyond it: can you find a rule?")
                }
                Verdict::Fails(at, is_safe) => Finding { words, blamed: vec![at], claimed_safe: !is_safe },
                Verdict::Holds => Finding::saying(words + " That is only a check: can you say why?"),
                Verdict::Untested { .. } => Finding::saying(words),
            };
            self.deliver(finding, game).ok()
        });
        let is_confirmed = told.as_ref().is_some_and(|finding| finding.blamed.is_empty());
        let finding = told.unwrap_or_else(|| Finding::saying("Here nothing is checked for you: do they look right?"));
        // A list such as "4, 8, 12" goes without saying 0, or the winning last move.
        let is_implied = |&at: &Coords| {
            let goes_unsaid = at == Coords::default() || self.is_an_ending(at);
            rule.is_a_list() && goes_unsaid && self.outcome(at) == Some(Outcome::Loss) && !places.contains(&at)
        };
        let implied: Vec<Coords> = self.region.backwards().filter(is_implied).collect();
        let playable = implied.iter().chain(&places).copied().collect();
        places.extend(implied.into_iter().filter(|_| is_confirmed));
        self.rule = Some((text.trim().into(), playable));
        Ok((Finding { words: format!("Starred: {}.\n{}", brief_reading(&rule), finding.words), ..finding }, places))
    }

    /// None while there is homework to do.
    fn verdict_on(&self, rule: &Rule) -> Result<Option<(Verdict, String)>, FormulaError> {
        if let Some(which_n) = &self.which_n {
            let Ok(winners) = which_n.winners(Reach::OfARule) else { return Ok(None) };
            return winners.test(rule).map(|verdict| Some((verdict, winners.explain(rule, verdict))));
        }
        let guess = Guess::as_far_as_known(&self.playthrough.game, self.region.axes, &Progress::default());
        let Ok(guess) = guess else { return Ok(None) };
        guess.test(rule).map(|verdict| Some((verdict, guess.explain(rule, verdict))))
    }

    /// The person takes the side that they believe in, so the seat tells them nothing.
    pub fn play_out(&self, at: Coords, is_thought_safe: bool, game: &mut Match) -> Result<Match, Denied> {
        game.allows(Help::PlayOut)?;
        let played = match &self.which_n {
            Some(which_n) => which_n.game_at(at, game.hint_cap()),
            None => played_from(&self.playthrough, at),
        };
        let (played, mut seats) = (played.ok_or(Denied::CannotPlayOut)?, game.seats.clone());
        game.take_help(Help::PlayOut)?;
        seats.face_the_computer(Skill::Perfect);
        seats.swapped = (played.to_move() == Player::One) == is_thought_safe;
        Ok(Match { purpose: Purpose::FromMap, ..Match::new(played, seats) })
    }

    /// A rule can choose moves only if it speaks of the positions that they lead to.
    pub fn suits_a_robot(&self) -> bool {
        self.which_n.is_none() && self.region.axes.is_closed
    }

    pub fn has_rule(&self) -> bool {
        self.rule.is_some()
    }

    /// For the last rule that was tried.
    pub fn robot(&self, game: &mut Match) -> Result<Robot, Denied> {
        game.allows(Help::Robot)?;
        if !self.suits_a_robot() {
            return Err(Denied::NoRobot);
        }
        let (rule, places) = self.rule.clone().ok_or(Denied::NoRule)?;
        game.take_help(Help::Robot)?;
        let (like, solved, region) = (self.playthrough.clone(), self.solved.clone(), self.region.clone());
        Ok(Robot { like, solved, region, rule, places })
    }
}
