//! What may come after a game.

use fastrand::Rng;

use super::r#match::{Match, Purpose};
use super::playthrough::Playthrough;
use super::reward::Reward;
use super::stars::Stars;
use super::trial::Trial;
use crate::engine::History;
use crate::levels::{Level, Library};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Rematch,
    SwapSeats,
    /// A rematch between friends swaps seats, and this one does not.
    SameSeats,
    /// The next round of a series.
    SeriesRound,
    SeriesResult,
    Review,
    /// By place in the library.
    NextLevel(usize),
    ThirdStar,
    NextRound,
    /// The pair of games that this game's stars have just earned.
    Disguise(Reward),
    Menu,
    BackToMap,
}

impl Sequel {
    pub fn label(self) -> &'static str {
        match self {
            Sequel::Rematch => "Rematch",
            Sequel::SwapSeats => "Swap seats",
            Sequel::SameSeats => "Same seats",
            Sequel::SeriesRound => "Next round",
            Sequel::SeriesResult => "Final result",
            Sequel::Review => "Review",
            Sequel::NextLevel(_) => "Next level",
            Sequel::ThirdStar => "Third star",
            Sequel::NextRound => "Next round",
            Sequel::Disguise(_) => "In disguise",
            Sequel::Menu => "Menu",
            Sequel::BackToMap => "Back to the map",
        }
    }

    /// Those on offer after this game, the likeliest first. `held` are the stars of its level.
    pub fn after(game: &Match, library: &Library, held: Stars) -> Vec<Sequel> {
        let place = game.starred_level(library).and_then(|id| library.place_of(&id));
        let next = place.map(|place| place + 1).filter(|&next| next < library.levels.len()).map(Sequel::NextLevel);
        let review = (game.has_begun() && game.solved().is_ok()).then_some(Sequel::Review);
        let third = (held == Stars::Two).then_some(Sequel::ThirdStar);
        let [rematch, swap, menu] = [Sequel::Rematch, Sequel::SwapSeats, Sequel::Menu].map(Some);
        let offers = match game.purpose {
            _ if game.is_series_over() => vec![Some(Sequel::SeriesResult), review],
            _ if game.series.is_some() => vec![Some(Sequel::SeriesRound), review, menu],
            Purpose::Ordinary if !game.seats.vs_computer => {
                vec![rematch, Some(Sequel::SameSeats), review, next, third, menu]
            }
            Purpose::Ordinary => vec![rematch, swap, review, next, third, menu],
            Purpose::FromMap => vec![Some(Sequel::BackToMap), rematch, swap, review],
            Purpose::Trial(_) if game.stars() == Stars::Three => vec![next, review, menu],
            Purpose::Trial(_) if game.is_flawless() => vec![Some(Sequel::NextRound), review, menu],
            Purpose::Trial(_) => vec![Some(Sequel::ThirdStar), review, menu],
        };
        offers.into_iter().flatten().collect()
    }
}

impl Match {
    /// The same players and their score, at another game.
    fn followed_by(&self, playthrough: Playthrough) -> Match {
        Match { earlier_wins: self.score(), ..Match::new(playthrough, self.seats.clone()) }
    }

    /// The same level again, with a fresh draw of any random start. Two people swap seats.
    pub fn rematch(&self, rng: &mut Rng) -> Match {
        let mut fresh = Playthrough::begin(self.level(), rng);
        if fresh.spec == self.playthrough.spec {
            // What has been solved is kept.
            let history = History::new(self.playthrough.game.rules.start());
            fresh = Playthrough { history, ..self.playthrough.clone() };
        }
        let purpose = if self.purpose == Purpose::FromMap { Purpose::FromMap } else { Purpose::Ordinary };
        let mut next = Match { purpose, ..self.followed_by(fresh) };
        next.seats.swapped ^= !next.seats.vs_computer && next.purpose == Purpose::Ordinary;
        next
    }

    pub fn on_to(&self, level: &Level, rng: &mut Rng) -> Match {
        self.followed_by(Playthrough::begin(level, rng))
    }

    /// The run at the third star goes on if this round was won, and otherwise a new one begins.
    pub fn next_round(&self, library: &Library, rng: &mut Rng) -> Match {
        let mut trial = Trial::of(self.starred_level(library).unwrap_or_default());
        if let Some(so_far) = self.trial().filter(|_| self.is_flawless()) {
            trial.won = so_far.won.iter().cloned().chain([self.playthrough.spec.to_string()]).collect();
        }
        Match::round_of(trial, &self.playthrough, self.seats.clone(), rng)
    }
}
