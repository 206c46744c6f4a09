//! What each reason claims, held against the exhaustive search. `GAME=nim` tests that game alone.

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{extreme, is_wanted, levels, place, playout, searched, small, solved};
use crate::catalog::Solved;
use crate::engine::{AnyMove, AnyPosition, Nimber, Outcome};
use crate::games::coach::Coords;
use crate::games::reason::{Claim, Reason, Strategy};

const POSITIONS_A_GAME: usize = 150;
const PERIODS_CHECKED: u64 = 3;

/// A result and a nim-value.
type Truth<'a> = dyn FnMut(&AnyPosition) -> (Outcome, Option<Nimber>) + 'a;

/// From the rules alone, since a claim may be of a position that this game never reaches.
fn search(game: &Solved, at: &AnyPosition, known: &mut FxHashMap<AnyPosition, (Outcome, Nimber)>) -> (Outcome, Nimber) {
    if let Some(&truth) = known.get(at) {
        return truth;
    }
    let truth = game.ending(at).map(|outcome| (outcome, Nimber::ZERO)).unwrap_or_else(|| {
        let options: Vec<_> = game.successors(at).map(|next| search(game, &next, known)).collect();
        let best = options.iter().map(|(outcome, _)| outcome.reversed()).max().unwrap();
        (best, Nimber::mex(options.iter().map(|&(_, value)| value)))
    });
    known.insert(at.clone(), truth);
    truth
}

fn holds(claim: &Claim<AnyPosition, AnyMove>, game: &Solved, truth: &mut Truth) -> bool {
    match claim {
        Claim::Outcome(at, outcome) => truth(at).0 == *outcome,
        Claim::Best(at, mv, outcome) => {
            truth(at).0 == *outcome && game.play(at, mv).is_ok_and(|next| truth(&next).0 == outcome.reversed())
        }
        Claim::Worth(at, value) => truth(at).1 == Some(*value),
        Claim::Period(period) => {
            let end = period.start + (PERIODS_CHECKED + 1) * period.length + 100;
            let is_safe = game.chart().unwrap().safety(end, &Default::default()).unwrap();
            (period.start..=end - period.length)
                .all(|n| is_safe(Coords::of(&[n])) == is_safe(Coords::of(&[n + period.length])))
        }
    }
}

fn check_claims(
    reason: &Reason<AnyPosition, AnyMove>,
    game: &Solved,
    at: &AnyPosition,
    truth: &mut Truth,
    place: &str,
) {
    for lemma in &reason.lemmas {
        let end = lemma.line.iter().try_fold(at.clone(), |at, mv| game.play(&at, mv));
        assert!(end.is_ok(), "{place}: {lemma:?}");
        for claim in &lemma.claims {
            assert!(holds(claim, game, truth), "{place}: {claim:?} in {:?}", lemma.words);
        }
    }
    let is_verdict = |claim: &Claim<_, _>| matches!(claim, Claim::Outcome(of, _) | Claim::Best(of, ..) if of == at);
    assert!(reason.lemmas.iter().flat_map(|lemma| &lemma.claims).any(is_verdict), "{place}: no verdict");
}

/// Whether the rule is right about this position, and for a partial rule, has an answer to every move from it.
fn is_sound(strategy: &Strategy<AnyPosition, AnyMove>, game: &Solved, at: &AnyPosition, truth: &mut Truth) -> bool {
    let (Strategy { is_safe, restore }, is_lost) = (strategy, truth(at).0 == Outcome::Loss);
    let Some(restore) = restore else { return is_safe(at) == is_lost };
    let is_answered = |next: AnyPosition| {
        game.ending(&next).is_some()
            || restore(&next).is_some_and(|mv| game.play(&next, &mv).is_ok_and(|at| is_safe(&at)))
    };
    !is_safe(at) || (is_lost && game.successors(at).take(2000).all(is_answered))
}

#[test]
fn every_claim_and_every_rule_agrees_with_exhaustive_search() {
    let mut rng = Rng::with_seed(5);
    for played in small().filter(is_wanted) {
        let (game, evaluations) = (solved(&played), searched(&played));
        let mut known =
            evaluations.iter().map(|(at, truth)| (at.clone(), (truth.outcome, truth.nim_value()))).collect();
        let truth = &mut |at: &AnyPosition| {
            let (outcome, value) = search(&game, at, &mut known);
            (outcome, Some(value))
        };
        let open = evaluations.iter().map(|(at, _)| at).filter(|at| game.ending(at).is_none());
        // The words of a first step stand for its rule, so that no position is checked twice under one rule.
        let mut checked: FxHashMap<String, FxHashSet<AnyPosition>> = FxHashMap::default();
        for at in rng.choose_multiple(open, POSITIONS_A_GAME).into_iter().chain([played.now()]) {
            let Some(reason) = game.ending(at).is_none().then(|| game.reason(at)) else { continue };
            let place = format!("{} at {at:?}", played.spec);
            check_claims(&reason, &game, at, truth, &place);
            let Some(strategy) = &reason.strategy else { continue };
            let (seen, mut waiting) = (checked.entry(reason.lemmas[0].words.clone()).or_default(), vec![at.clone()]);
            while let Some(later) = waiting.pop() {
                if seen.insert(later.clone()) {
                    assert!(is_sound(strategy, &game, &later, truth), "{place}: its rule fails at {later:?}");
                    waiting.extend(game.successors(&later));
                }
            }
        }
    }
}

#[test]
fn every_claim_and_every_rule_agrees_with_the_theory_at_the_limits() {
    for played in levels().chain(extreme()).filter(is_wanted).flat_map(|start| playout(start, 15, 2)) {
        let (game, at) = (solved(&played), played.now());
        let Some(reason) = game.ending(at).is_none().then(|| game.reason(at)) else { continue };
        let truth = &mut |at: &AnyPosition| (game.outcome(at), game.nim_value(at));
        check_claims(&reason, &game, at, truth, &place(&played));
        assert!(reason.strategy.iter().all(|rule| is_sound(rule, &game, at, truth)), "{}", place(&played));
    }
}
