//! Builds a reason step by step. It finds the examples and makes the claims, and a game supplies the words.

use super::lemma::{Aside, Lemma, Reason, Strategy};
use crate::boards::{Claim, Figure};
use crate::engine::{Outcome, Pick, Rules, Theory};

/// How many moves are tried for an example that does not end the game.
const EXAMPLES_TRIED: usize = 12;

/// A move, with the positions on either side of it.
pub struct Turn<G: Rules + ?Sized> {
    pub before: G::Position,
    pub mv: G::Move,
    pub after: G::Position,
    pub ends_the_game: bool,
}

impl<G: Rules + ?Sized> Turn<G> {
    pub fn of(game: &G, before: &G::Position, mv: G::Move) -> Turn<G> {
        let after = game.after(before, &mv);
        Turn { before: before.clone(), mv, ends_the_game: game.ending(&after).is_some(), after }
    }
}

/// A move from a safe position, and the answer to it.
struct Example<T: Rules + ?Sized> {
    spoil: Turn<T>,
    mend: Turn<T>,
}

pub struct Argument<'a, T: Theory + ?Sized> {
    pub(super) theory: &'a T,
    pub(super) at: &'a T::Position,
    reason: Reason<'a, T::Position, T::Move>,
    figure: Figure,
    /// What each step stars.
    starred: Vec<T::Position>,
    best: Option<Turn<T>>,
    example: Option<Example<T>>,
}

impl<'a, T: Theory + ?Sized> Argument<'a, T> {
    fn by(theory: &'a T, at: &'a T::Position, strategy: Option<Strategy<'a, T::Position, T::Move>>) -> Self {
        let reason = Reason { lemmas: Vec::new(), strategy };
        let mut argument =
            Argument { theory, at, reason, figure: Figure::Plain, starred: Vec::new(), best: None, example: None };
        argument.best = argument.answer(at);
        argument.trying(|safe| typical_moves(theory, safe))
    }

    /// With no rule: the solver names the moves.
    pub fn new(theory: &'a T, at: &'a T::Position) -> Self {
        Argument::by(theory, at, None)
    }

    /// From a rule that is true of the safe positions from here on, and of no others.
    pub fn from_rule(theory: &'a T, at: &'a T::Position, is_safe: impl Fn(&T::Position) -> bool + 'a) -> Self {
        Argument::by(theory, at, Some(Strategy { is_safe: Box::new(is_safe), restore: None }))
    }

    /// From some safe positions that can always be restored, as a mirror can. This is one, or a move away from one.
    pub fn from_strategy(
        theory: &'a T,
        at: &'a T::Position,
        is_safe: impl Fn(&T::Position) -> bool + 'a,
        restore: impl Fn(&T::Position) -> Option<T::Move> + 'a,
    ) -> Self {
        Argument::by(theory, at, Some(Strategy { is_safe: Box::new(is_safe), restore: Some(Box::new(restore)) }))
    }

    /// The move that this argument recommends, if the mover is not lost: by choice, one that ends the game.
    pub(super) fn answer(&self, at: &T::Position) -> Option<Turn<T>> {
        let mv = match &self.reason.strategy {
            _ if self.theory.ending(at).is_some() => None,
            Some(strategy) if (strategy.is_safe)(at) => None,
            Some(Strategy { restore: Some(restore), .. }) => restore(at),
            _ => {
                let plays_on = |mv: &T::Move| self.theory.ending(&self.theory.after(at, mv)).is_none();
                self.theory.best_moves(at).take(EXAMPLES_TRIED).min_by_key(plays_on)
            }
        };
        mv.map(|mv| Turn::of(self.theory, at, mv))
    }

    /// The recommended move from the real position. None if that is safe to leave.
    pub fn best(&self) -> Option<&Turn<T>> {
        self.best.as_ref()
    }

    /// The nearest safe position: this one, or the one after the best move.
    pub fn safe(&self) -> &T::Position {
        self.best.as_ref().map_or(self.at, |best| &best.after)
    }

    /// Who moves from the nearest safe position, and who answers: "you" or "they".
    pub fn roles(&self) -> [&'static str; 2] {
        if self.best.is_some() { ["they", "you"] } else { ["you", "they"] }
    }

    /// Chooses the example from these moves of the nearest safe position: the first that leaves the game going.
    pub fn trying<I: IntoIterator<Item = T::Move>>(mut self, moves: impl FnOnce(&T::Position) -> I) -> Self {
        let safe = self.safe();
        if self.theory.ending(safe).is_some() || self.theory.outcome(safe) != Outcome::Loss {
            return self;
        }
        let examples = moves(safe).into_iter().take(EXAMPLES_TRIED).filter_map(|mv| {
            let spoil = Turn::of(self.theory, safe, mv);
            Some(Example { mend: self.answer(&spoil.after)?, spoil })
        });
        let mut chosen = None;
        for example in examples {
            if !example.mend.ends_the_game {
                chosen = Some(example);
                break;
            }
            chosen = chosen.or(Some(example));
        }
        self.example = chosen;
        self
    }

    /// The picture for the steps that follow.
    pub fn drawn_as(mut self, figure: Figure) -> Self {
        (self.figure, self.starred) = (figure, Vec::new());
        self
    }

    /// Each step that follows claims that these are safe, and stars them.
    pub fn drawn_with(mut self, safe: impl IntoIterator<Item = T::Position>) -> Self {
        (self.figure, self.starred) = (Figure::Safe, safe.into_iter().collect());
        self
    }

    /// A step of any kind, shown on the real position.
    pub fn step(mut self, title: &'static str, words: impl Into<String>) -> Self {
        let (words, figure) = (words.into(), self.figure);
        self.reason.lemmas.push(Lemma { title, words, line: Vec::new(), figure, claims: Vec::new(), aside: None });
        let starred = self.starred.clone();
        self.naming_safe(starred)
    }

    /// Which positions are safe to leave.
    pub fn rule(self, words: impl Into<String>) -> Self {
        self.step("The rule", words)
    }

    /// Why no move from a safe position is safe, with an example. Left out where the game is too nearly over for one.
    pub fn spoils(self, words: impl FnOnce(&Turn<T>) -> String) -> Self {
        let Some(Example { spoil, .. }) = &self.example else { return self };
        let (words, line) = (words(spoil), self.line_to([spoil]));
        let claims =
            [Claim::Outcome(spoil.before.clone(), Outcome::Loss), Claim::Outcome(spoil.after.clone(), Outcome::Win)];
        self.step("Any move", words).supposing(line).claiming(claims)
    }

    /// How to get back to a safe position, after that example. It is given the move tried, and the answer.
    pub fn mends(self, words: impl FnOnce(&Turn<T>, &Turn<T>) -> String) -> Self {
        let Some(Example { spoil, mend }) = &self.example else { return self };
        let (words, line, claims) = (words(spoil, mend), self.line_to([spoil, mend]), claims_of(mend, Outcome::Win));
        self.step("The answer", words).supposing(line).claiming(claims)
    }

    /// What it means for the player to move. It is given the best move, or none if that player is lost.
    pub fn now(self, words: impl FnOnce(Option<&Turn<T>>) -> String) -> Self {
        let claims = match &self.best {
            Some(best) if self.reason.strategy.is_some() => claims_of(best, Outcome::Win).into(),
            Some(best) => claims_of(best, self.theory.outcome(self.at)).into(),
            None => vec![Claim::Outcome(self.at.clone(), Outcome::Loss)],
        };
        let words = words(self.best.as_ref());
        self.step("Right now", words).claiming(claims)
    }

    pub(super) fn has_example(&self) -> bool {
        self.example.is_some()
    }

    fn line_to<const N: usize>(&self, turns: [&Turn<T>; N]) -> Vec<T::Move> {
        self.best.iter().chain(turns).map(|turn| turn.mv.clone()).collect()
    }

    fn last_step(&mut self) -> &mut Lemma<T::Position, T::Move> {
        self.reason.lemmas.last_mut().expect("a step comes before what is added to it")
    }

    /// Shows the last step after these moves from the real position.
    pub fn supposing(mut self, line: Vec<T::Move>) -> Self {
        self.last_step().line = line;
        self
    }

    /// Adds to what the last step claims.
    pub fn claiming(mut self, claims: impl IntoIterator<Item = Claim<T::Position, T::Move>>) -> Self {
        self.last_step().claims.extend(claims);
        self
    }

    /// The last step says that these are safe to leave.
    pub fn naming_safe(self, safe: impl IntoIterator<Item = T::Position>) -> Self {
        self.claiming(safe.into_iter().map(|at| Claim::Outcome(at, Outcome::Loss)))
    }

    /// Puts a table beside the last step.
    pub fn beside(mut self, aside: Aside) -> Self {
        self.last_step().aside = Some(aside);
        self
    }

    /// Puts a table beside every step so far, made from the position that it shows.
    pub fn each_beside(mut self, aside: impl Fn(&T::Position) -> Aside) -> Self {
        for lemma in &mut self.reason.lemmas {
            lemma.aside = Some(aside(&lemma.line.iter().fold(self.at.clone(), |at, mv| self.theory.after(&at, mv))));
        }
        self
    }

    pub fn done(self) -> Reason<'a, T::Position, T::Move> {
        self.reason
    }
}

pub(super) fn claims_of<T: Rules + ?Sized>(best: &Turn<T>, outcome: Outcome) -> [Claim<T::Position, T::Move>; 2] {
    [Claim::Best(best.before.clone(), best.mv.clone(), outcome), Claim::Outcome(best.after.clone(), outcome.reversed())]
}

/// The second smallest of each lane first, since a move of 1 can look like a special case.
fn typical_moves<T: Rules + ?Sized>(game: &T, at: &T::Position) -> Vec<T::Move> {
    let lanes = game.lanes(at);
    let picks = [1, 0].into_iter().flat_map(|step| (0..lanes.len()).map(move |lane| Pick { lane, step }));
    picks.filter(|pick| pick.step < lanes[pick.lane]).take(EXAMPLES_TRIED).map(|pick| game.move_at(at, pick)).collect()
}
