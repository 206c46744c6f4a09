//! A class that plays as children might, by the arcade's own rules. It is for tests and benchmarks.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::catalog::Solved;
use crate::engine::{Skill, choose_move};
use crate::levels::{Course, Level};
use crate::play::r#match::Match;
use crate::play::player_name::PlayerName;
use crate::play::playthrough::Playthrough;
use crate::play::riddles::Day;
use crate::play::seats::Seats;
use crate::play::stars::Stars;
use crate::play::trial::Trial;
use crate::play::work::{GameLog, HandIn, LevelWork, Note, Origin, Starter};

const FIRST_NAMES: [&str; 20] = [
    "Ada", "Ben", "Chloé", "Dev", "Emeka", "Freya", "Gus", "Hana", "Иван", "José", "Kofi", "李明", "Maya", "Noor",
    "Olu", "Priya", "Rafa", "Sam", "Tomás", "Zoë",
];

const REASONS: [&str; 3] = [
    "Whatever the other player does, I can answer so that it is safe again. In the end they have nothing left to do.",
    "I tried it lots of times and it kept working.",
    "I worked backwards from the end and circled the ones that lose.\nThen I saw that they go up in equal steps.",
];

pub(super) struct Playground {
    pub rng: Rng,
    solved: FxHashMap<String, Solved>,
}

impl Playground {
    pub fn new(seed: u64) -> Playground {
        Playground { rng: Rng::with_seed(seed), solved: FxHashMap::default() }
    }

    /// To the end. A child who plays perfectly takes the better seat, and any child takes a jump that is offered.
    pub fn play(&mut self, mut game: Match, child: Skill) -> Match {
        let name = game.playthrough.spec.to_string();
        game.playthrough.solved = self.solved.get(&name).cloned();
        let solved = game.playthrough.solve().expect("a made-up class plays levels that can be solved");
        let is_lost = solved.outcome(game.playthrough.now()) == crate::engine::Outcome::Loss;
        game.seats.swapped = if child == Skill::Perfect { is_lost } else { self.rng.bool() };
        self.solved.insert(name, solved);
        while !game.is_over() {
            if game.offers_shortcut() {
                game.playthrough.take_shortcut();
            }
            let skill = if game.is_computers_turn() { game.seats.skill } else { child };
            let solved = game.playthrough.solve().expect("it has been solved");
            let mv = choose_move(&*solved, game.playthrough.now(), skill, &mut self.rng).expect("the game goes on");
            game.playthrough.make(mv).expect("the computer's moves are legal");
        }
        game
    }

    pub fn game_of(&mut self, level: &Level, computer: Skill, child: Skill) -> Match {
        let mut seats = Seats::default();
        seats.face_the_computer(computer);
        let game = Match::new(Playthrough::begin(level, &mut self.rng), seats);
        self.play(game, child)
    }

    pub fn log(&mut self, game: &Match, level: &Level) -> GameLog {
        GameLog::of(game, level, self.rng.u32(..), Day::default()).expect("the game is over")
    }

    /// The games of a child who stops at about this many stars.
    pub fn work_at(&mut self, level: &Level, goal: Stars) -> LevelWork {
        let mut games = Vec::new();
        for _ in 0..self.rng.u8(1..5) {
            games.push(self.game_of(level, Skill::Hard, Skill::Easy));
        }
        for (stars, computer) in [(Stars::One, Skill::Easy), (Stars::Two, Skill::Perfect)] {
            games.extend((goal >= stars).then(|| self.game_of(level, computer, Skill::Perfect)));
        }
        let mut trial = Trial::of(String::new());
        while let Some(last) = games.last().filter(|last| goal == Stars::Three && last.stars() < Stars::Three) {
            trial.won.extend(last.trial().map(|_| last.playthrough.spec.to_string()));
            let round = Match::round_of(trial.clone(), &last.playthrough, last.seats.clone(), &mut self.rng);
            games.push(self.play(round, Skill::Perfect));
        }
        let mut work = LevelWork::default();
        games.iter().for_each(|game| work.add_game(self.log(game, level)));
        work.revision = games.len() as u64;
        work
    }

    fn note_on(&mut self, level: &Level) -> Note {
        let (rng, step) = (&mut Rng::with_seed(self.rng.u64(..)), self.rng.u8(2..7));
        let names = level.spec.trial_game().ok().and_then(|game| game.axis_names());
        let rule = match (names.unwrap_or_default(), rng.u8(..5)) {
            ([_], 0) => format!("multiples of {step}"),
            ([_], 1) => format!("{} more than a multiple of {step}", rng.u8(1..step)),
            ([n], 2) => format!("{n} % {} == 0", rng.u8(4..6)),
            ([_], _) => format!("multiples of {}", rng.u8(4..6)),
            ([a, b], 0 | 1) => format!("{a} + {b} is a multiple of {step}"),
            ([a, b], _) => format!("{a} = {b}"),
            ([a, b, c], 0 | 1) => format!("({a} + {b} + {c}) % {step} == 0"),
            ([a, b, c], _) => format!("{a} xor {b} xor {c} == 0"),
            _ => "Copy what the other player does".into(),
        };
        let (starter, why) = (rng.choice([Starter::Me, Starter::Other]), REASONS[rng.usize(..REASONS.len())].into());
        Note { rule, starter, why, day: Some(Day::default()), rules: None }
    }
}

/// No two children have the same games.
pub fn made_up_class(course: &Course, children: u32) -> Vec<HandIn> {
    let playground = std::cell::RefCell::new(Playground::new(1));
    let hand_in = |child: u32| {
        let (first, surname) = (FIRST_NAMES[child as usize % FIRST_NAMES.len()], child as usize / FIRST_NAMES.len());
        let name = if surname == 0 { first.into() } else { format!("{first} {}", surname + 1) };
        HandIn::of(course, PlayerName::new(&name).expect("it is a name"), Origin(child + 1), |level| {
            let playground = &mut *playground.borrow_mut();
            let Some(goal) = playground.rng.u8(..6).checked_sub(1).map(Stars::from_count) else {
                return Default::default();
            };
            let mut work = playground.work_at(level, goal);
            work.hints = playground.rng.u32(..8).saturating_sub(3);
            if playground.rng.u8(..5) > 0 {
                work.note = playground.note_on(level);
            }
            (Stars::None, work)
        })
    };
    (0..children).map(hand_in).collect()
}
