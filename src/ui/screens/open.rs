use super::change_rules::ChangeRules;
use super::course::CourseScreen;
use super::explorer::{Explorer, Sweep};
use super::hand_in::HandInScreen;
use super::lessons::{LessonList, QuizScreen, Walkthrough};
use super::notebook::Notebook;
use super::play::{PlayScreen, ReplayScreen, ReviewScreen, RobotScreen};
use super::players::PlayersScreen;
use super::print::PrintScreen;
use super::puzzles::{Lobby, PuzzleScreen};
use super::report::ReportScreen;
use super::series_result::SeriesResult;
use super::set_up::SetUp;
use super::settings::Settings;
use super::twins::TwinsScreen;
use super::value_plot::ValuePlot;
use super::workshop::Workshop;
use crate::play::lessons::Lesson;
use crate::play::riddles::{Daily, Mode, Sitting};
use crate::store::SavedGame;
use crate::ui::context::Context;
use crate::ui::route::Route;
use crate::ui::screen::{AnyScreen, erase};

pub fn open(route: Route, cx: &mut Context) -> Box<dyn AnyScreen> {
    match route {
        Route::SetUp(playthrough, seats) => erase(SetUp::new(playthrough, seats)),
        Route::ChooseSeat(game) | Route::Play(game) if game.series.as_ref().is_some_and(|series| !series.is_seated) => {
            cx.store.save_game(SavedGame::of(&game));
            (cx.latest, cx.has_played) = (Some(game.clone()), true);
            erase(SetUp::following(game))
        }
        Route::Course { course, is_alone } => erase(CourseScreen::new(course, is_alone, cx)),
        Route::SeriesResult(game) => erase(SeriesResult::new(game, cx)),
        Route::ChooseSeat(game) => erase(SetUp::following(game)),
        Route::Play(game) => erase(PlayScreen::new(game, cx)),
        Route::Notebook(page) => erase(Notebook::new(page, cx)),
        Route::Review(review) => erase(ReviewScreen::new(review)),
        Route::Twins(pairs) => erase(TwinsScreen::new(pairs, cx)),
        Route::Robot(robot) => erase(RobotScreen::new(robot, cx)),
        Route::ChangeRules(level, seats) => erase(ChangeRules::new(level, seats)),
        Route::Print(level, course) => erase(PrintScreen::new(&level, course, cx)),
        Route::Workshop(text) => erase(Workshop::new(text.as_deref(), cx)),
        Route::ValuePlot(playthrough, cursor) => erase(ValuePlot::new(&playthrough, cursor, cx)),
        Route::Explorer(cursor) => erase(Explorer::new(cursor, cx)),
        Route::GuessPairs(cursor) => erase(Explorer::with_dots_hidden(cursor, cx)),
        Route::ExploreGame(trail) => erase(Explorer::of_game(trail, cx)),
        Route::Sweep => erase(Sweep::new(cx)),
        Route::Lessons => erase(LessonList::default()),
        Route::Lesson(Lesson::Walkthrough) => erase(Walkthrough::default()),
        Route::Lesson(lesson) => erase(QuizScreen::new(lesson, cx)),
        Route::Puzzles(Mode::Daily) => open(Route::FiveOf(None), cx),
        Route::Puzzles(Mode::Rush) => erase(Lobby::before_rush()),
        Route::Puzzles(Mode::Practice) => erase(PuzzleScreen::new(Sitting::Practice { in_a_row: 0 }, cx)),
        Route::FiveOf(day) => {
            let daily = Daily::of(day.unwrap_or(cx.today), cx.today, &cx.store.record().puzzles);
            open(Route::Sitting(Sitting::Daily(daily)), cx)
        }
        Route::Sitting(sitting) if !sitting.is_over() => erase(PuzzleScreen::new(sitting, cx)),
        Route::Sitting(sitting) | Route::Results(sitting) => erase(Lobby::after(sitting, cx)),
        Route::Players => erase(PlayersScreen::new(cx)),
        Route::HandIn(course) => erase(HandInScreen::new(course, cx)),
        Route::Report(book) => erase(ReportScreen::new(book)),
        Route::Replay(review) => erase(ReplayScreen::new(review, cx)),
        Route::Settings => erase(Settings::new(cx)),
    }
}
