//! A fair match for two: rounds on fresh settings, with turns at choosing who starts.

use fastrand::Rng;

use super::r#match::Match;
use super::playthrough::Playthrough;
use super::seats::Side;
use super::series_record::{Aid, Round, Series, Terms};
use super::trial::fresh_level;
use crate::levels::{Level, Library};

/// The levels whose games make up a mix: short, quick to solve, and decided by the moves.
pub(super) const MIX: [&str; 6] = ["pennies-16", "rook-8", "nim-3-4-5", "corner-queen", "slide-3", "poison-6x8"];

impl Series {
    /// The level of the mix whose game has been played least.
    fn least_played<'a>(&self, library: &'a Library, rng: &mut Rng) -> Option<&'a Level> {
        let mut levels: Vec<_> = MIX.iter().filter_map(|id| Some(&library.levels[library.place_of(id)?])).collect();
        rng.shuffle(&mut levels);
        let times = |level: &&Level| self.earlier.iter().filter(|round| round.game == level.spec.entry.name).count();
        levels.into_iter().min_by_key(times)
    }
}

impl Match {
    /// The first round of a series between these players. A coin says who chooses first.
    pub fn begin_series(&self, terms: Terms, library: &Library, rng: &mut Rng) -> Match {
        let first_chooser = Side::BOTH[usize::from(rng.bool())];
        let series = Series { terms, first_chooser, earlier: Vec::new(), aids: Vec::new(), is_seated: false };
        self.deal(series, library, rng)
    }

    /// None until this round is over, and once the series is.
    pub fn next_in_series(&self, library: &Library, rng: &mut Rng) -> Option<Match> {
        let series = self.series.clone().filter(|_| self.is_over() && !self.is_series_over())?;
        let next = Series { earlier: self.rounds(), aids: Vec::new(), is_seated: false, ..series };
        Some(Match { earlier_wins: self.score(), ..self.deal(next, library, rng) })
    }

    fn deal(&self, series: Series, library: &Library, rng: &mut Rng) -> Match {
        let mixed_in = series.terms.is_mixed.then(|| series.least_played(library, rng)).flatten();
        let like = mixed_in.map_or_else(|| self.playthrough.clone(), |level| Playthrough::begin(level, rng));
        let seen: Vec<String> = series.earlier.iter().map(|round| round.setting.clone()).collect();
        let family = format!("Round {}, first to {}", series.round_number(), series.terms.wins_needed);
        let level = Level { family, hints: self.level().hints, ..fresh_level(&like, &seen, rng) };
        Match { series: Some(series), ..Match::new(Playthrough::begin(&level, rng), self.seats.clone()) }
    }

    /// The finished rounds of the series, this one included.
    pub fn rounds(&self) -> Vec<Round> {
        let Some(series) = &self.series else { return Vec::new() };
        let this = self.is_over().then(|| Round {
            game: self.playthrough.spec.entry.name.into(),
            title: self.level().title.clone(),
            setting: self.playthrough.spec.to_string(),
            winner: self.winner().map(|winner| self.seats.side(winner)),
            aids: series.aids.clone(),
        });
        series.earlier.iter().cloned().chain(this).collect()
    }

    /// Enough draws end it too, since good players of a drawn game would never finish.
    pub fn is_series_over(&self) -> bool {
        let draws = self.rounds().iter().filter(|round| round.winner.is_none()).count() as u32;
        let most = self.score().into_iter().fold(draws, u32::max);
        self.is_over() && self.series.as_ref().is_some_and(|series| most >= series.terms.wins_needed)
    }

    /// None while the series goes on, and if it ends level.
    pub fn champion(&self) -> Option<Side> {
        let [host, guest] = self.score();
        (self.is_series_over() && host != guest).then_some(if host > guest { Side::Host } else { Side::Guest })
    }

    /// Puts help down to the player whose turn it is. After the end it costs nothing.
    pub(super) fn note_aid(&mut self, aid: Aid) {
        let (taken, is_over) = ((self.seats.side(self.to_move()), aid), self.is_over());
        if let Some(series) = self.series.as_mut().filter(|series| !is_over && !series.aids.contains(&taken)) {
            series.aids.push(taken);
        }
    }
}
