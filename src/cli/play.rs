use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::arcade;
use super::failure::Exit;
use super::meter::watch;
use super::shell::{LevelArgs, Shell};
use crate::engine::{Progress, Skill, Unsolved};
use crate::error::Error;
use crate::levels::{First, Level};
use crate::play::{Match, Playthrough, Seats, Side};
use crate::ui::Route;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  nimcade play rook-8 --vs computer --skill perfect --first computer\n  nimcade play week3.toml#dishes --vs human --names Ada,Ben"
)]
pub struct PlayArgs {
    #[command(flatten)]
    level: LevelArgs,
    /// Whom to play. With this, the game starts at once
    #[arg(long, ignore_case = true)]
    vs: Option<Versus>,
    /// How well the computer plays [default: the level's own, or medium]
    #[arg(long, ignore_case = true)]
    skill: Option<Skill>,
    /// Who moves first against the computer [default: the level's own, or me]
    #[arg(long, ignore_case = true)]
    first: Option<First>,
    /// The players' names: yours first, or those of players 1 and 2
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    names: Option<String>,
    /// Moves to play first, separated by spaces
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Versus {
    Computer,
    Human,
}

impl ValueEnum for First {
    fn value_variants<'a>() -> &'a [First] {
        &First::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Skill {
    fn value_variants<'a>() -> &'a [Skill] {
        &Skill::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl PlayArgs {
    fn seats(&self, level: &Level) -> Result<Seats, Error> {
        let mut seats = Seats::default();
        seats.vs_computer = self.vs != Some(Versus::Human);
        seats = seats.at(level);
        seats.skill = self.skill.unwrap_or(seats.skill);
        seats.swapped = self.first.map_or(seats.swapped, |first| first == First::Computer);
        if seats.swapped && !seats.vs_computer {
            return Err(Error::new(
                "--first computer needs a computer to play. Use --vs computer, or leave --first out.",
            ));
        }
        let names: Vec<&str> = self.names.iter().flat_map(|names| names.split(',')).collect();
        if names.len() > 2 {
            return Err(Error::new("--names takes two names with a comma between them, like --names Ada,Ben."));
        }
        Side::BOTH.into_iter().zip(names).for_each(|(side, name)| seats.rename(side, name));
        Ok(seats)
    }

    /// Refused here, a game that cannot be solved gets its exit status. People need not wait for a long search.
    fn refuse_if_unplayable(&self, playthrough: &mut Playthrough) -> Result<(), Error> {
        let (game, needs_solver) = (&playthrough.game, self.vs == Some(Versus::Computer));
        let result = match needs_solver || !playthrough.spec.is_invented() {
            true => watch("Solving", |progress| game.solve(progress)),
            false => {
                game.solve(&Progress::brief()).map_err(|why| if why.is_in_doubt() { Unsolved::Cancelled } else { why })
            }
        };
        match playthrough.keep(result) {
            Err(why) if why.is_too_large() && needs_solver => {
                Err(Error::new(format!("{why} Two people can still play it, with --vs human.")))
            }
            Err(why) if !why.is_too_large() && why != Unsolved::Cancelled => Err(Error::new(why)),
            _ => Ok(()),
        }
    }

    pub fn run(self, mut shell: Shell) -> Exit {
        let mut library = shell.library();
        let mut playthrough = shell.playthrough(&mut library, &self.level, &self.moves)?;
        library.put_in_its_course(&mut playthrough.level, &self.level.level);
        let seats = self.seats(&playthrough.level)?;
        if playthrough.game.may_be_refused() {
            self.refuse_if_unplayable(&mut playthrough)?;
        }
        let route = match self.vs {
            Some(_) => Route::Play(Match::new(playthrough, seats)),
            None => Route::SetUp(playthrough, seats),
        };
        arcade::open(library, shell, Some(route))
    }
}
