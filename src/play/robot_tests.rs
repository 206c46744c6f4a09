//! The robot, with right rules and wrong ones.

use fastrand::Rng;

use super::map_tests::positions;
use super::tests::against_perfect;
use super::*;
use crate::draw::text;
use crate::engine::Outcome;
use crate::games::coach::Coords;

const GAMES: [&str; 14] = [
    "pennies-16",
    "pile count=20 take=1,3,4 last=loses",
    "pile count=10^18 take=2,5",
    "count-20",
    "counting last=loses",
    "multiply limit=60 most=3",
    "divisors start=20",
    "two-piles piles=5,4",
    "wythoff piles=6,8",
    "rook size=5 start=e3",
    "chase rows=4 cols=5",
    "chocolate rows=4 cols=5",
    "chocolate rows=3 cols=4 last=loses",
    "nim piles=2,3,4 last=loses",
];

fn robot(words: &str, rule: &str) -> Robot {
    let game = &mut against_perfect(words);
    let mut map = positions(game, &Maps::new());
    map.try_rule(rule, game).unwrap();
    map.robot(game).unwrap()
}

fn outing(robot: &Robot) -> Outing {
    robot.play(&Default::default()).unwrap().unwrap()
}

fn truth(words: &str) -> Marks {
    let game = &mut against_perfect(words);
    positions(game, &Maps::new()).reveal(game).unwrap().0.into_iter().collect()
}

/// Holds each move, and the way it ends, against the rule and the solver.
fn assert_sound(outing: &Outing, places: &Marks) {
    let (game, solved) = (&outing.game, outing.game.solved().unwrap());
    let (played, is_starred) = (&game.playthrough, |at: &_| outing.coords(at).is_some_and(|at| places.contains(&at)));
    for step in &played.history.steps()[outing.opening..] {
        let after = solved.after(&step.before, &step.mv);
        assert_eq!(game.seats.is_computer(step.by), is_starred(&step.before));
        if game.seats.is_computer(step.by) {
            assert_eq!(solved.outcome(&after).reversed(), solved.outcome(&step.before));
        } else {
            assert!(is_starred(&after) || solved.ending(&after) == Some(Outcome::Loss));
        }
    }
    let (now, robot_is_next) = (played.now(), !game.seats.is_computer(game.to_move()));
    assert!(match outing.fate {
        Fate::Wins => game.has_person_won(),
        Fate::Stuck =>
            robot_is_next && !game.is_over() && !solved.moves(now).any(|mv| is_starred(&solved.after(now, &mv))),
        Fate::Matched => robot_is_next && is_starred(now),
        Fate::LeftALoser => !robot_is_next && is_starred(now) && game.is_over() && !game.has_person_won(),
        Fate::Overlooked => robot_is_next && game.is_over() && !game.has_person_won(),
    });
    for words in (0..=outing.last_step()).map(|step| outing.moment(step).words) {
        assert!(text::wrapped(&words, 70).len() <= 3, "{words}");
    }
    assert!(game.level().id.is_none() && game.purpose == Purpose::FromMap, "so it is neither starred nor saved");
}

#[test]
fn the_true_rule_wins_and_any_one_mistake_is_shown_up() {
    let mut rng = Rng::with_seed(1);
    for words in GAMES {
        let right = Robot { places: truth(words), ..robot(words, "1 == 1") };
        assert_eq!(outing(&right).fate, Fate::Wins, "{words}");
        assert_sound(&outing(&right), &right.places);
        let near_the_end = right.region.backwards().take(3);
        for wrong in near_the_end.chain(rng.choose_multiple(right.region.backwards(), 8)) {
            let mistaken = Robot { places: &right.places ^ &Marks::from([wrong]), ..right.clone() };
            let outing = outing(&mistaken);
            assert_sound(&outing, &mistaken.places);
            let can_start_there = played_from(&right.like, wrong).is_some();
            assert!(outing.fate != Fate::Wins || !can_start_there, "{words} {wrong:?}");
        }
    }
}

#[test]
fn it_says_how_the_rule_let_it_down() {
    for (words, rule, fate, verdict) in [
        ("pennies-16", "n % 4 == 0", Fate::Matched, "both safe to leave, but one move joins them"),
        ("pennies-16", "n % 6 == 0", Fate::Stuck, "none has a star. Your rule misses 5, which is safe"),
        ("pile count=3 last=loses", "n == 0", Fate::LeftALoser, "0 is safe to leave, but whoever leaves it has lost"),
        ("pile count=1", "n == 1", Fate::Overlooked, "from there the computer won"),
        ("pennies-16", "n % 5 == 0", Fate::Wins, "The robot wins"),
    ] {
        let outing = outing(&robot(words, rule));
        let said = outing.moment(outing.last_step()).words;
        assert!(outing.fate == fate && said.contains(verdict), "{rule}: {said}");
    }
}

#[test]
fn it_leaves_a_start_that_would_hide_the_mistake() {
    // From 16 the game goes by 11, 6 and 1, and never meets the mistake.
    let outing = outing(&robot("pile count=16 take=5", "n % 10 < 5 and n != 12"));
    assert_eq!((outing.fate, outing.is_own_start), (Fate::Stuck, false));
    assert_eq!(outing.moment(outing.last_step()).blamed, [Coords::of(&[12])]);
}

#[test]
fn it_needs_a_rule_that_speaks_of_every_position() {
    for (words, has_rule, why) in [("pennies-16", false, Denied::NoRule), ("stacks", true, Denied::NoRobot)] {
        let game = &mut against_perfect(words);
        let mut map = positions(game, &Maps::new());
        if has_rule {
            map.try_rule("n % 2 == 1", game).unwrap();
        }
        assert_eq!(map.robot(game).err().unwrap().to_string(), why.to_string());
    }
}
