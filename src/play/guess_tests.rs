use fastrand::Rng;

use super::guess::{Guess, Verdict};
use super::region::Region;
use crate::catalog::{GAMES, GameSpec};
use crate::engine::{Outcome, Progress};
use crate::maths::formula::Rule;

#[test]
fn every_pattern_found_in_a_sample_holds_as_a_rule_and_agrees_with_the_solver() {
    let mut found = 0;
    for (entry, keys) in
        GAMES.iter().flat_map(|entry| (entry.samples)().small.into_iter().map(move |keys| (entry, keys)))
    {
        let (spec, game) = GameSpec::new(entry).with(&keys).unwrap().draw(&mut Rng::with_seed(3)).unwrap();
        let Some(axes) = game.axes() else { continue };
        let guess = Guess::new(&game, axes, None).unwrap();
        let Some(pattern) = guess.pattern() else { continue };
        let rule = Rule::parse(&pattern.formula(axes.names()), axes.names()).unwrap();
        assert_eq!(guess.test(&rule), Ok(Verdict::Holds), "{spec}: {pattern:?}");
        let solved = game.solve(&Progress::default()).unwrap();
        for at in Region::of_map(axes).backwards() {
            let outcome = solved.outcome(&solved.chart().unwrap().position(at));
            assert_eq!(pattern.holds(at.0), outcome == Outcome::Loss, "{spec} at {at:?}");
        }
        found += 1;
    }
    assert!(found > 80, "{found}");
}
