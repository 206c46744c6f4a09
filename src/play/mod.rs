//! A match, and all that is learnt from one, with no terminal, clock or disk.

mod appraisal;
mod character;
mod circles;
pub mod class;
mod commentary;
mod denied;
mod finding;
mod guess;
#[cfg(test)]
mod guess_tests;
mod headway;
mod help;
#[cfg(test)]
mod help_tests;
mod hint;
pub mod lessons;
mod map;
#[cfg(test)]
mod map_tests;
mod r#match;
mod notebook;
#[cfg(test)]
mod notebook_tests;
#[cfg(test)]
mod numbers_map_tests;
pub mod pair_guesses;
pub mod pairs;
mod path;
#[cfg(test)]
mod path_tests;
mod player_name;
mod playthrough;
mod proof;
mod prospects;
mod reaction;
#[cfg(test)]
mod reaction_tests;
mod reason_step;
mod region;
mod review;
mod reward;
pub mod riddles;
mod robot;
#[cfg(test)]
mod robot_tests;
mod rule_question;
mod rule_tester;
mod seats;
mod sequel;
#[cfg(test)]
mod sequel_tests;
mod series;
mod series_record;
#[cfg(test)]
mod series_tests;
mod solution;
mod stars;
mod subject;
#[cfg(test)]
mod tests;
mod trial;
mod twins;
mod typed;
pub mod vary;
mod which_n;
pub mod work;
#[cfg(test)]
mod work_tests;
pub mod workshop;

pub use appraisal::Appraisal;
pub use character::Character;
pub use circles::Maps;
pub use commentary::Moment;
pub use denied::Denied;
pub use finding::Finding;
pub use guess::{Guess, Verdict};
pub use headway::{Errand, Headway, Milestone};
pub use help::Help;
pub use hint::{Hint, Rung};
pub use map::Map;
pub use r#match::{Match, Purpose};
pub use notebook::{NotebookPage, RuleMark, Tested};
pub use path::Path;
pub use player_name::{FormerName, PlayerName};
pub use playthrough::Playthrough;
pub use proof::Marks;
pub use prospects::Prospects;
pub use reaction::{Lately, Reaction};
pub use reason_step::ReasonStep;
pub use region::Region;
pub use review::{Retry, Review};
pub use reward::Reward;
pub use robot::{Fate, Outing, Robot};
pub use rule_question::RuleQuestion;
pub use rule_tester::RuleTest;
pub use seats::{Seats, Side};
pub use sequel::Sequel;
pub use series_record::{Series, Terms};
pub use solution::Solution;
pub use stars::{Stars, Tally};
pub use subject::{Subject, brief_words, rule_examples};
pub use trial::Trial;
pub use twins::Twins;
pub use which_n::Reach;
#[cfg(test)]
pub use {
    proof::{first_mistake, played_from},
    trial::fresh_level,
};
