//! The map to circle, cut to the size of a page.

use crate::catalog::Solved;
use crate::engine::{Outcome, Progress};
use crate::english::{grouped, joined, list, uncapitalised};
use crate::games::coach::{Axes, Coords};
use crate::play::vary::{Vary, Winners};
use crate::play::{Marks, Playthrough, Region, Subject};

/// By how many numbers a position has: the most positions on a whole map, and the side of a larger game's.
const MOST_PLACES: [u64; 3] = [101, 240, 384];
const LONGEST_SIDE: [u64; 3] = [100, 17, 7];
const CUT_SIDE: [u64; 3] = [39, 12, 5];
/// Where safe numbers come in long runs, the last few show nothing. The map has those up to this instead.
const RUNS_TO: u64 = 119;
/// On a map of a key.
const MOST_VALUES: u64 = 20;

pub struct PaperMap {
    pub region: Region,
    /// The key whose values it shows. None on a map of positions.
    pub vary: Option<Box<Vary>>,
    /// Whether the game has more positions than these.
    is_cut: bool,
}

impl PaperMap {
    /// The most characters of a number that a square shows.
    pub const LONGEST_NUMBER: usize = 4;

    /// The map that the screen opens with. None if there is none.
    pub fn of(start: &Playthrough) -> Option<PaperMap> {
        Subject::all_of(start).find_map(|subject| match subject {
            Subject::Positions => PaperMap::of_positions(start),
            Subject::Key(vary) => {
                let least = *vary.valid.start();
                let last = vary.map_bound().min(least + MOST_VALUES - 1);
                let region = Region::up_to(Axes { least, ..Axes::new(&["n"], &[last]) }, last);
                (region.size() > 1).then_some(PaperMap { region, vary: Some(vary), is_cut: false })
            }
        })
    }

    fn of_positions(start: &Playthrough) -> Option<PaperMap> {
        let chart = start.game.rules.chart()?;
        let (axes, arity) = (chart.axes(), chart.axes().meanings.len() - 1);
        let whole = Region::near_the_end(axes, LONGEST_SIDE[arity]);
        let fits = |region: &Region| region.spans.iter().zip(axes.most.0).all(|(span, most)| *span.end() == most);
        let is_cut = !fits(&whole) || *whole.spans[0].start() > axes.least || whole.size() > MOST_PLACES[arity];
        let region = match is_cut {
            false => whole,
            true if !chart.turning_points().is_empty() => Region::up_to(axes, RUNS_TO),
            true => Region::near_the_end(axes, CUT_SIDE[arity]),
        };
        Some(PaperMap { region, vary: None, is_cut })
    }

    /// What to do, and what the numbers mean.
    pub fn invitation(&self) -> String {
        let Some(vary) = &self.vary else {
            let task = "A position is safe to leave if the player who must move next from it loses, against best \
                        play. Circle each one. Start at the end of the game, and work back.";
            return joined([task.to_string()].into_iter().chain(self.legend()), " ");
        };
        format!(
            "This game has \"{}\" set to {}. Change that to n, and leave all else the same. For which n can the second \
             player be sure to win? Circle them.",
            uncapitalised(vary.param.label),
            grouped(vary.now),
        )
    }

    fn legend(&self) -> Vec<String> {
        let (axes, span) = (self.region.axes, &self.region.spans[0]);
        let meaning = match axes.meanings {
            [name] if axes.names == axes.meanings => Some(format!("Each number is a value of {name}.")),
            [meaning] => Some(format!("Each number, n, is {meaning}.")),
            _ => None,
        };
        let is_shortened = span.end().to_string().len() > PaperMap::LONGEST_NUMBER;
        let reach = match is_shortened {
            true => Some(format!("They go from {} to {}.", grouped(*span.start()), grouped(*span.end()))),
            false => self.is_cut.then(|| "The map has room for only part of this game.".into()),
        };
        meaning.into_iter().chain(reach).collect()
    }

    /// What the child's rule is to be about, as the start of its sentence.
    pub fn rule_prompt(&self) -> &'static str {
        if self.vary.is_some() { "The second player wins when" } else { "A position is safe to leave when" }
    }

    /// What the key's rule is about: "safe to leave, as (a, b)".
    pub fn claim(&self) -> String {
        match (&self.vary, self.region.axes.names) {
            (Some(_), _) => "The second player wins for".into(),
            (_, [_]) => "Safe to leave:".into(),
            (_, names) => format!("Safe to leave, for {}:", list(names, "and")),
        }
    }

    /// The places that should be circled. None if the solver cannot tell in time.
    pub fn circles(&self, start: &Playthrough, solved: Option<&Solved>, progress: &Progress) -> Option<Marks> {
        let last = self.region.spans.iter().map(|span| *span.end()).max()?;
        let those = |is_safe: &dyn Fn(Coords) -> bool| self.region.backwards().filter(|&at| is_safe(at)).collect();
        if let Some(vary) = &self.vary {
            let winners = Winners::solve(vary, last, progress).ok()?;
            return Some(those(&|at| winners.is_safe(at.0[0])));
        }
        let chart = start.game.rules.chart()?;
        Some(match solved {
            Some(game) => those(&|at| game.outcome(&chart.position(at)) == Outcome::Loss),
            None => those(&*chart.safety(last, progress).ok()?),
        })
    }
}
