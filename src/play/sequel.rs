//! What may come after a game.

use fastrand::Rng;

use super::r#match::{Match, Purpose};
use super::path::Path;
use super::playthrough::Playthrough;
use super::reward::Reward;
use super::seats::{Seats, Side};
use super::stars::Stars;
use super::trial::{self, Trial};
use crate::engine::{History, Skill};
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
    SideTrip(usize),
    /// These three are the same level, with the seat chosen afresh. None says which seat can win.
    PlayAgain,
    Harder(Skill),
    Easier(Skill),
    ThirdStar,
    NextRound,
    /// The pair of games that this game's stars have just earned.
    Disguise(Reward),
    Menu,
    BackToMap,
    /// In place of the menu, after a game that came from there.
    Workshop,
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
            Sequel::SideTrip(_) => "Side trip",
            Sequel::PlayAgain => "Play again",
            Sequel::Harder(_) => "Harder opponent",
            Sequel::Easier(_) => "Easier opponent",
            Sequel::ThirdStar => "Third star",
            Sequel::NextRound => "Next round",
            Sequel::Disguise(_) => "In disguise",
            Sequel::Menu => "Menu",
            Sequel::Workshop => "Workshop",
            Sequel::BackToMap => "Back to the map",
        }
    }

    /// Where it leads, if its label does not say.
    pub fn caption(self, game: &Match, library: &Library) -> Option<String> {
        Some(match self {
            Sequel::NextLevel(place) => format!("Next up: {}.", library.levels[place].title),
            Sequel::SideTrip(place) => format!("More of the same idea: {}.", library.levels[place].title),
            Sequel::PlayAgain if game.has_person_won() && game.is_aided && game.seats.skill == Skill::Perfect => {
                "Now can you do it with no hint or undo?".into()
            }
            Sequel::PlayAgain => "Have another go, in whichever seat you like.".into(),
            Sequel::Harder(skill) | Sequel::Easier(skill) => {
                let seats = game.seats_against(skill);
                format!("Next up: this level, against {} ({}).", seats.side_name(Side::Guest), skill.name())
            }
            Sequel::ThirdStar => format!("Win {} in a row, at new sizes.", trial::rounds(&game.playthrough)),
            _ => return None,
        })
    }

    /// What the key for a restart does once the game is over.
    pub fn again(game: &Match) -> Sequel {
        if game.purpose == Purpose::Ordinary && game.has_computer_won() { Sequel::PlayAgain } else { Sequel::Rematch }
    }

    /// Before the review and the menu. They go by the result alone, and never by who could have won.
    fn against_the_computer(game: &Match, held: Stars, onward: [Option<Sequel>; 2]) -> Vec<Option<Sequel>> {
        let (skill, again, [next, side_trip]) = (game.seats.skill, Some(Sequel::PlayAgain), onward);
        // Where no move matters, all skills play alike, and only the last is worth a star.
        let moves_matter = game.playthrough.game.rules.moves_matter();
        let harder = Skill::ALL.into_iter().find(|&other| other > skill && (moves_matter || other == Skill::Perfect));
        let easier = Skill::ALL.into_iter().rfind(|&other| other < skill && moves_matter);
        let (harder, easier) = (harder.map(Sequel::Harder), easier.map(Sequel::Easier));
        let third = (held == Stars::Two).then_some(Sequel::ThirdStar);
        match game.stars() {
            _ if game.has_computer_won() => vec![again, easier, next, third],
            Stars::None => vec![again, harder, next, third],
            // The second star is the one that shows that the idea has been understood.
            Stars::One if held < Stars::Two => vec![harder.or(again), next, side_trip, harder.and(again)],
            _ => vec![next, third.or(harder), side_trip, again],
        }
    }

    /// Those on offer after this game, the likeliest first.
    pub fn after(game: &Match, library: &Library, stars: impl Fn(&Level) -> Stars) -> Vec<Sequel> {
        let place = game.starred_level(library).and_then(|id| library.place_of(&id));
        let held = place.map_or(Stars::None, |place| stars(&library.levels[place]));
        let (onward, side_trip) = place.map_or((None, None), |place| ways_on(place, library, stars));
        let (next, side_trip) = (onward.map(Sequel::NextLevel), side_trip.map(Sequel::SideTrip));
        let review = (game.has_begun() && game.solved().is_ok()).then_some(Sequel::Review);
        let third = (held == Stars::Two).then_some(Sequel::ThirdStar);
        let [rematch, swap, menu] = [Sequel::Rematch, Sequel::SwapSeats, Sequel::Menu].map(Some);
        let offers = match game.purpose {
            _ if game.is_series_over() => vec![Some(Sequel::SeriesResult), review],
            _ if game.series.is_some() => vec![Some(Sequel::SeriesRound), review, menu],
            Purpose::Ordinary if !game.seats.vs_computer => {
                vec![rematch, Some(Sequel::SameSeats), review, next, third, menu]
            }
            Purpose::Ordinary => {
                [Sequel::against_the_computer(game, held, [next, side_trip]), vec![review, menu]].concat()
            }
            Purpose::Practice => vec![menu, rematch, review],
            // The map is where the seat is chosen.
            Purpose::FromMap if game.has_computer_won() => vec![Some(Sequel::BackToMap), review],
            Purpose::FromMap => vec![Some(Sequel::BackToMap), rematch, swap, review],
            Purpose::Trial(_) if game.stars() == Stars::Three => vec![next, side_trip, review, menu],
            Purpose::Trial(_) if game.is_flawless() => vec![Some(Sequel::NextRound), review, menu],
            Purpose::Trial(_) => vec![Some(Sequel::ThirdStar), next, review, menu],
        };
        offers.into_iter().flatten().collect()
    }
}

/// The next level, and a side trip. A course is taken in its order, and is never left.
fn ways_on(place: usize, library: &Library, stars: impl Fn(&Level) -> Stars) -> (Option<usize>, Option<usize>) {
    match library.levels[place].id.as_ref().and_then(|id| library.course_of(id)) {
        Some((course, at)) => (course.levels.get(at + 1).and_then(|next| library.place_of(next.id.as_ref()?)), None),
        None if place >= library.in_menu().len() => (None, None),
        None => {
            let path = Path::new(library, stars);
            let onward = path.after(place);
            (onward, path.side_trip_after(place).filter(|&trip| Some(trip) != onward))
        }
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
        let purpose = if self.trial().is_some() { Purpose::Ordinary } else { self.purpose.clone() };
        let mut next = Match { purpose, ..self.followed_by(fresh) };
        next.seats.swapped ^= !next.seats.vs_computer && next.purpose == Purpose::Ordinary;
        next
    }

    pub fn on_to(&self, level: &Level, rng: &mut Rng) -> Match {
        let seats = self.seats.usual();
        let earlier_wins = if seats.skill == self.seats.skill { self.score() } else { [0; 2] };
        Match { earlier_wins, ..Match::new(Playthrough::begin(level, rng), seats) }
    }

    fn seats_against(&self, skill: Skill) -> Seats {
        let mut seats = self.seats.clone();
        seats.challenge(skill);
        seats
    }

    /// The same level, against another opponent. The score starts afresh.
    pub fn against(&self, skill: Skill, rng: &mut Rng) -> Match {
        Match { seats: self.seats_against(skill), earlier_wins: [0; 2], ..self.rematch(rng) }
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
