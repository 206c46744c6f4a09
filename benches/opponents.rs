//! `cargo bench --bench opponents`: how hard each skill is to beat, and how long its slowest move takes.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use fastrand::Rng;
use nimcade::{Headless, Puzzle, Sparring};

type Strategy<'a> = &'a dyn Fn(&Sparring, &mut Rng) -> Sparring;

const SKILLS: [&str; 4] = ["easy", "medium", "hard", "perfect"];

/// For each level. One that takes thousands of moves gets fewer.
const GAMES: u64 = 2000;
const LONG_GAMES: u64 = 50;
const LONG: u64 = 1000;

/// A trap is slow to find, so in each lost position this many are found and then reused.
const TRAPS_KEPT: u8 = 8;

fn at_random(at: &Sparring, rng: &mut Rng) -> Sparring {
    rng.choice(at.options()).unwrap()
}

/// The mover's score if the game ends within this many moves, and otherwise 0.
fn looking_ahead(at: &Sparring, moves: u32) -> i8 {
    let further = || at.options().iter().map(|next| -looking_ahead(next, moves - 1)).max().unwrap();
    at.final_score().unwrap_or_else(|| if moves == 0 { 0 } else { further() })
}

fn best_by(at: &Sparring, rng: &mut Rng, score: impl Fn(&Sparring) -> i8) -> Sparring {
    let mut options = at.options();
    rng.shuffle(&mut options);
    options.into_iter().min_by_key(score).unwrap()
}

fn two_ahead(at: &Sparring, rng: &mut Rng) -> Sparring {
    best_by(at, rng, |next| looking_ahead(next, 1))
}

/// It plays at random one time in five, and otherwise perfectly.
fn erring(at: &Sparring, rng: &mut Rng) -> Sparring {
    if rng.u8(..5) == 0 { at_random(at, rng) } else { best_by(at, rng, Sparring::score) }
}

/// What traps are measured against: when it is lost, it picks among the safer half of the moves that leave the most.
fn staller(at: &Sparring, rng: &mut Rng) -> Sparring {
    if at.score() >= 0 {
        return best_by(at, rng, Sparring::score);
    }
    let danger = |next: &Sparring| (next.final_score().is_some(), looking_ahead(next, 1));
    let mut options = at.options();
    rng.shuffle(&mut options);
    options.sort_by_cached_key(|next| (danger(next), Reverse(next.left())));
    let least = danger(&options[0]);
    options.retain(|next| danger(next) == least);
    options.truncate(options.len().div_ceil(2).max(2));
    rng.choice(options).unwrap()
}

/// The share of games that the person wins from the winning seat, with each level counting alike.
fn wins(levels: &[Sparring], person: Strategy, computer: Strategy) -> f64 {
    let mut rng = Rng::with_seed(1);
    let share = |start: &Sparring| {
        let games = if start.left() > LONG { LONG_GAMES } else { GAMES };
        let mut traps = HashMap::new();
        let mut computer = |at: &Sparring, rng: &mut Rng| match at.score() {
            1 => computer(at, rng),
            _ => traps.entry((at.key(), rng.u8(..TRAPS_KEPT))).or_insert_with(|| computer(at, rng)).clone(),
        };
        let is_won = |_: &u64| {
            let (mut at, mut is_persons) = (start.clone(), start.score() > 0);
            while at.final_score().is_none() {
                at = if is_persons { person(&at, &mut rng) } else { computer(&at, &mut rng) };
                is_persons = !is_persons;
            }
            at.final_score() == Some(if is_persons { 1 } else { -1 })
        };
        (0..games).filter(is_won).count() as f64 / games as f64
    };
    levels.iter().map(share).sum::<f64>() / levels.len() as f64
}

fn open(setting: &str) -> Sparring {
    let words = shlex::split(setting).unwrap();
    let keys: Vec<&str> = words[1..].iter().map(String::as_str).collect();
    Sparring::at(&Puzzle::open(&words[0], &keys).unwrap())
}

/// Over the first moves of a game between each two skills.
fn slowest_move(start: &Sparring) -> Duration {
    let mut slowest = Duration::ZERO;
    for skills in [[0, 3], [3, 1], [2, 3], [3, 3]] {
        let mut at = Some(start.clone());
        for (skill, seed) in skills.into_iter().cycle().zip(0..12) {
            let began = Instant::now();
            at = at.and_then(|at| at.after_computer(skill, seed));
            slowest = slowest.max(began.elapsed());
        }
    }
    slowest
}

fn main() {
    let all: Vec<Sparring> = Headless::level_ids().iter().map(|id| open(id)).collect();
    let levels: Vec<Sparring> =
        all.iter().filter(|level| level.score() != 0 && level.moves_matter()).cloned().collect();
    println!("The person's wins, over {} levels\nperson, {}, the staller", levels.len(), SKILLS.join(", "));
    let people: [(&str, Strategy); 3] = [("random", &at_random), ("two ahead", &two_ahead), ("errs 1 in 5", &erring)];
    for (name, person) in people {
        let skills = (0..SKILLS.len())
            .map(|skill| wins(&levels, person, &|at, rng| at.after_computer(skill, rng.u64(..)).unwrap()));
        let shares = skills.chain([wins(&levels, person, &staller)]).map(|share| format!("{:.1}%", 100.0 * share));
        println!("{name}, {}", shares.collect::<Vec<_>>().join(", "));
    }
    println!("The slowest move\nany level, {:?}", all.iter().map(slowest_move).max().unwrap());
    let twenty = |size| format!("piles={}", [size; 20].join(","));
    let limits = [
        "counting goal=10^18 most=1000".into(),
        "pile count=10^18 take=901-1000".into(),
        "slide squares=100 pennies=1-20".into(),
        "stacks count=200".into(),
        "chocolate rows=30 cols=30".into(),
        "rook size=26 start=z26".into(),
        format!("nim {}", twenty("10^18")),
        format!("nim {}", twenty("12")),
        "wythoff piles=10^18,10^17".into(),
        "digits length=100 divisor=997".into(),
        "divisors start=720720".into(),
        "multiply limit=10^12 most=20".into(),
        "die goal=10^6".into(),
        "diagonals sides=26".into(),
        format!("shapes row={}", "SCCS".repeat(10)),
        "minuses count=200".into(),
        "minuses count=200 ring=true".into(),
        "minuses count=24".into(),
        "chomp rows=15 cols=15".into(),
        "heaps rule=grundy piles=100000".into(),
        format!("heaps rule=0.777 {}", twenty("100000")),
        format!("heaps rule=0.07 {}", twenty("12")),
        "sum 'parts=heaps rule=grundy piles=100000 + wythoff piles=1000,999 + minuses count=200 + nim piles=10^18'"
            .into(),
    ];
    for setting in limits {
        let setting: String = setting;
        println!("{setting:.40}, {:?}", slowest_move(&open(&setting)));
    }
}
