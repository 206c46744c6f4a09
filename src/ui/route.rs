//! Screens name one another by these values, and so need not import one another.

use crate::levels::{Course, Level};
use crate::play::class::Gradebook;
use crate::play::lessons::Lesson;
use crate::play::pairs::{Pair, Trail};
use crate::play::riddles::{Day, Mode, Sitting};
use crate::play::{Match, NotebookPage, PlayerName, Playthrough, Review, Robot, Seats, Side, Twins};
use crate::term::Key;

/// A screen, and what it opens with.
pub enum Route {
    /// Who plays, and then who starts.
    SetUp(Playthrough, Seats),
    /// One that is alone has no way back to the menu.
    Course {
        course: Course,
        is_alone: bool,
    },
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
    /// Worksheets for a level, or for the whole of the course that it was chosen in.
    Print(Level, Option<Course>),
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
    Notebook(NotebookPage),
    HandIn(Course),
    /// It has at least one child.
    Report(Gradebook),
    /// Somebody else's game, to watch.
    Replay(Review),
    Settings,
    /// Who is playing?
    Players,
}

impl Route {
    /// A game from the command line was seated before it was known who is playing.
    pub(super) fn hosted_by(mut self, player: &PlayerName) -> Route {
        if let Route::SetUp(_, seats) | Route::Play(Match { seats, .. }) = &mut self
            && seats.given_name(Side::Host).is_empty()
        {
            seats.seat_host(player);
        }
        self
    }
}

/// Where to go after an input.
pub enum Nav {
    Stay,
    Push(Route),
    Replace(Route),
    /// Replaces everything but the menu or the course, and the workshop if the game came from there.
    Afresh(Route),
    Home,
    /// Every screen is made afresh, for another player. With a note, if the last one's changes were not saved.
    Restart(Option<String>),
    BackToWorkshop,
    Back,
    /// Back, and then as if this key were pressed there.
    BackWith(Key),
    /// To a screen, and then as if this key were pressed there.
    PushWith(Route, Key),
    Quit,
}
