//! Screens name one another by these values, and so need not import one another.

use crate::levels::{Course, Level};
use crate::play::class::Gradebook;
use crate::play::lessons::Lesson;
use crate::play::pairs::{Pair, Trail};
use crate::play::riddles::{Day, Mode, Sitting};
use crate::play::{Match, Playthrough, Review, Robot, Seats, Twins};
use crate::term::Key;

/// A screen, and what it opens with.
pub enum Route {
    /// Who plays, and then who starts.
    SetUp(Playthrough, Seats),
    /// Only who starts.
    ChooseSeat(Match),
    Play(Match),
    Review(Review),
    /// After the last round of a series.
    SeriesResult(Match),
    /// One game on two boards. There is at least one pair, and the first is shown first.
    Twins(Vec<Twins>),
    Robot(Robot),
    ChangeRules(Level, Seats),
    /// With a level's text, or else where the author left off.
    Workshop(Option<String>),
    /// With the cursor at this size.
    ValuePlot(Playthrough, u64),
    Explorer(Option<Pair>),
    /// The explorer, with its dots hidden.
    GuessPairs(Option<Pair>),
    ExploreGame(Trail),
    Sweep,
    Lessons,
    Lesson(Lesson),
    /// Today's five, the way in to Rush, or practice.
    Puzzles(Mode),
    /// With no date, today's.
    FiveOf(Option<Day>),
    Sitting(Sitting),
    Results(Sitting),
    HandIn(Course),
    /// It has at least one child.
    Report(Gradebook),
    /// Somebody else's game, to watch.
    Replay(Review),
    Settings,
}

/// Where to go after an input.
pub enum Nav {
    Stay,
    Push(Route),
    Replace(Route),
    /// Replaces everything but the menu, and the workshop if the game came from there.
    Afresh(Route),
    Home,
    BackToWorkshop,
    Back,
    /// Back, and then as if this key were pressed there.
    BackWith(Key),
    /// To a screen, and then as if this key were pressed there.
    PushWith(Route, Key),
    Quit,
}
