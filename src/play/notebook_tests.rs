//! The notebook's tests of a rule, held against the map's, and what they cost.

use fastrand::Rng;

use super::rule_tester::RuleTester;
use super::tests::{against_perfect, played_well};
use super::*;
use crate::engine::Progress;
use crate::levels::{Level, Library};

fn level(line: &str) -> Level {
    let words: Vec<&str> = line.split(' ').collect();
    Library::built_in().find(words[0], &words[1..]).unwrap()
}

fn tester(line: &str) -> RuleTester {
    RuleTester::new(&level(line), &Progress::default())
}

fn having_tested(mut page: NotebookPage, rule: &str) -> NotebookPage {
    page.job(rule).into_iter().for_each(|job| page.learn(job.run(&Progress::default()).unwrap()));
    page
}

#[test]
fn the_tester_says_what_the_map_says() {
    let cases = [
        ("pennies-16", ["multiples of 5", "n % 4 == 0", "5, 10", "n % 5 == 0 and n < 9000"]),
        ("count-20", ["2, 5, 8, ...", "odd", "n > 3", "n % 3 == 2"]),
        ("nim-3-4-5", ["a xor b xor c == 0", "all odd", "a == b", "a + b == c"]),
        ("diagonals", ["odd", "even", "n < 9", "5, 7"]),
    ];
    for (line, rules) in cases {
        let (tester, mut game) = (tester(line), against_perfect(line));
        let mut map = Map::of(&game, Subject::all_of(&game.playthrough).next().unwrap(), &Maps::new()).unwrap();
        if let Some(work) = map.homework(Help::Confirmation, Reach::OfARule, &game) {
            map.which_n.as_mut().unwrap().learn(work.solve(&Progress::default()).unwrap());
        }
        assert!(map.rule_prompt("").starts_with(&RuleQuestion::of(&game.playthrough.level).unwrap().words()), "{line}");
        for rule in rules {
            let (finding, test) = (map.try_rule(rule, &mut game).unwrap().0, tester.test(rule));
            assert_eq!(test.holds(), Some(finding.blamed.is_empty()), "{line}: {rule}");
            let (RuleTest::Holds { extent: words } | RuleTest::Fails { counterexample: words, .. }) = &test else {
                panic!("{line}: {rule}: {test:?}");
            };
            assert!(finding.words.contains(words), "{line}: {rule}: {words}");
            assert_eq!(tester.test(rule), test, "a second test is the same");
        }
    }
}

#[test]
fn wrong_rules_have_one_meaning_only_if_they_pick_out_the_same_positions() {
    let tester = tester("pennies-16");
    let meaning = |rule| match tester.test(rule) {
        RuleTest::Fails { meaning, .. } => meaning,
        other => panic!("{rule}: {other:?}"),
    };
    assert_eq!(["n % 3 == 0", "divisible by 3"].map(meaning), [meaning("multiples of 3"); 2]);
    // The first two share their counterexample, and the last two differ only far from the end.
    let mut meanings =
        ["n == 3 or n == 0", "n % 3 == 0", "n % 5 == 0 and n < 8000", "n % 5 == 0 and n < 9000"].map(meaning);
    meanings.sort();
    assert!(meanings.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn what_cannot_be_tested_neither_holds_nor_fails() {
    assert_eq!(tester("pennies-16").test(" \t"), RuleTest::Blank);
    for rule in ["bananas", "n / 0 == 1", "\x1b[2J"] {
        let RuleTest::Unreadable { why } = tester("pennies-16").test(rule) else { panic!("{rule}") };
        assert!(why.ends_with('.') && !why.contains('\x1b'), "{why:?}");
    }
    // In the second, who wins at each goal depends on the roll.
    for line in ["cards", "die-31"] {
        assert!(matches!(tester(line).test("odd"), RuleTest::Untestable { .. }), "{line}");
    }
}

#[test]
fn a_stopped_test_leaves_no_verdict() {
    let (page, stopped) = (NotebookPage::of(&level("diagonals")), Progress::default());
    stopped.cancel();
    assert!(page.job("odd").unwrap().run(&stopped).is_err());
}

#[test]
fn the_mark_is_free_and_the_counterexample_obeys_hints() {
    for hints in 0..=Level::ALL_HINTS {
        let page = || NotebookPage::of(&Level { hints, ..level("pennies-16") });
        assert!(matches!(having_tested(page(), "multiples of 5").mark("multiples of 5"), RuleMark::Holds(_)));
        let (mut page, is_allowed) = (having_tested(page(), "even"), hints == Level::ALL_HINTS);
        assert_eq!(page.mark("even"), if is_allowed { RuleMark::Fails } else { RuleMark::FailsUntold });
        assert_eq!([0; 2].map(|_| page.ask_for_a_counterexample("even")), [is_allowed, false]);
        assert_eq!(matches!(page.mark("even"), RuleMark::Counterexample(words) if words.contains("n = 2")), is_allowed);
        assert_eq!(page.mark("odd"), RuleMark::Untested);
        let page = having_tested(page, "5, 10, 15");
        assert_eq!(page.mark("5, 10, 15"), if is_allowed { RuleMark::ShortList } else { RuleMark::FailsUntold });
    }
}

#[test]
fn a_counterexample_helps_only_unfinished_games_of_its_level() {
    let (library, pennies) = (Library::built_in(), level("pennies-16"));
    let ordinary = against_perfect("pennies-16");
    let round = ordinary.next_round(&library, &mut Rng::with_seed(1));
    let games = [
        (ordinary.clone(), true),
        (round, true),
        (played_well(ordinary), false),
        (against_perfect("count-20"), false),
        (against_perfect("pennies-16 count=17"), false),
    ];
    for (place, (mut game, is_helped)) in games.into_iter().enumerate() {
        assert_eq!(game.would_pay_for_a_counterexample(&pennies, &library), is_helped, "{place}");
        game.count_a_counterexample(&pennies, &library);
        assert_eq!((game.is_aided, game.hints_taken), (is_helped, is_helped.into()), "{place}");
    }
}

#[test]
fn a_round_for_the_third_star_opens_its_levels_page_and_tests_nothing() {
    let library = Library::built_in();
    let round = against_perfect("pennies-16").next_round(&library, &mut Rng::with_seed(1));
    let page = NotebookPage::over(&round, None, &library).unwrap();
    assert_eq!(page.level.id.as_deref(), Some("pennies-16"));
    assert!(page.job("even").is_none() && matches!(page.mark("even"), RuleMark::Untestable(_)));
}
