//! A class's hand-ins: merged by child, checked against the teacher's pack, and summed up.

mod attainment;
mod conclusions;
mod fit;
mod gradebook;
mod made_up;
mod merge;
mod parallel;
mod referee;
mod stage;
mod submission;
#[cfg(test)]
mod tests;

pub use attainment::{Attainment, KeptGame, KeptNote};
pub use conclusions::Conclusion;
pub use gradebook::{Gradebook, Pupil};
pub use made_up::made_up_class;
pub use parallel::in_parallel;
pub use submission::{Complaint, Submission};
