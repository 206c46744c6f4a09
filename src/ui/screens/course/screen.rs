use fastrand::Rng;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::banner::Banner;
use super::trail::Trail;
use crate::draw::{Dir, Point};
use crate::levels::{Course, Level};
use crate::play::{Errand, Headway, Match, NotebookPage, Playthrough, Stars};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, back, key, letter, notebook, players, print, quit, settings, third_star, up_down};
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::widgets::{Button, Label, Panel, Prose, Showcase, Speech, Zones, bold, fill, span};

/// From this size, the title is in large letters and the margins are wider.
const ROOMY: Size = Size::new(110, 34);
/// In a small window, and in a large one.
const LIST_WIDTHS: [u16; 2] = [33, 42];
/// The help page has the rest of a longer question.
const QUESTION_ROWS: u16 = 4;
const BUTTON_WIDTH: u16 = 10;
/// The levels that a page key moves.
const PAGE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Level(usize),
    Note,
    Picture,
    Notebook,
}

pub enum Action {
    Step(Dir),
    /// To the level nearest this place.
    Jump(usize),
    Play,
    Continue,
    ThirdStar,
    Notebook,
    HandIn,
    Print,
    ToggleNote,
    Players,
    Settings,
    Back,
}

pub struct CourseScreen {
    course: Course,
    is_alone: bool,
    headway: Headway,
    chosen: usize,
    /// The id of the level that had last been played, when this screen was last in view.
    last_played: Option<String>,
    first_shown: usize,
    is_note_long: bool,
    is_note_open: bool,
    zones: Zones<Zone>,
}

impl CourseScreen {
    pub fn new(course: Course, is_alone: bool, cx: &Context) -> CourseScreen {
        let mut screen = CourseScreen {
            headway: cx.store.headway(&course),
            course,
            is_alone,
            chosen: 0,
            last_played: cx.latest.as_ref().and_then(|game| game.starred_level(&cx.library)),
            first_shown: 0,
            is_note_long: false,
            is_note_open: false,
            zones: Zones::default(),
        };
        screen.chosen = screen.likeliest(cx).unwrap_or(0);
        screen
    }

    fn level(&self) -> &Level {
        &self.course.levels[self.chosen]
    }

    /// The game that waits to be finished, if it is one of this course's, and its level's place.
    fn unfinished<'a>(&self, cx: &'a Context) -> Option<(&'a Match, usize)> {
        let game = cx.latest.as_ref().filter(|_| cx.can_continue())?;
        Some((game, self.course.place_of(&game.starred_level(&cx.library)?)?))
    }

    fn unfinished_here<'a>(&self, cx: &'a Context) -> Option<&'a Match> {
        self.unfinished(cx).filter(|(game, place)| *place == self.chosen && is_under_way(game)).map(|(game, _)| game)
    }

    fn likeliest(&self, cx: &Context) -> Option<usize> {
        self.unfinished(cx).map(|(_, place)| place).or(self.headway.next().map(Errand::place))
    }

    fn advice(&self) -> String {
        match self.headway.next() {
            Some(Errand::Win(place)) => format!("Next: win level {}.", place + 1),
            Some(Errand::Write(place)) => {
                format!("Every level is won! Next: write about level {} in your notebook.", place + 1)
            }
            Some(Errand::MoreStars(_)) => {
                "All won, and all with notes! Hand it in with d, or hunt for more stars.".into()
            }
            None => "Every star, and every page! Hand it in with d.".into(),
        }
    }

    fn render_list(&mut self, frame: &mut Frame, area: Rect, is_roomy: bool, cx: &Context) {
        let (look, advice) = (cx.look(), self.advice());
        let advice = Prose::new(look, &advice, look.theme.hint);
        let margin = Margin::new(1 + u16::from(is_roomy), 0);
        let rows = [Length(is_roomy.into()), Fill(1), Length(advice.height(area.width - 2 * margin.horizontal))];
        let [_, list, foot] = area.layout(&Layout::vertical(rows));
        frame.render_widget(Panel(look), area);
        fill(frame.buffer_mut(), foot, look.theme.raised);
        frame.render_widget(advice, foot.inner(margin));
        let trail = Trail { look, course: &self.course, headway: &self.headway, chosen: Some(self.chosen) };
        for (area, place) in trail.render(frame, list, &mut self.first_shown) {
            self.zones.add(area, Zone::Level(place));
        }
    }

    fn render_level(&mut self, frame: &mut Frame, area: Rect, cx: &Context) {
        let (look, theme, level, done) = (cx.look(), cx.look().theme, self.level(), self.headway.0[self.chosen]);
        // In a small window the story is told only where no question takes its rows.
        let is_told = area.height > Showcase::ROOMY + 1;
        let story = Prose::new(look, if is_told || level.question.is_some() { "" } else { &level.story }, theme.dim);
        let question = Speech::asking(look, level);
        let question_rows = question.as_ref().map_or(story.height(area.width), |question| question.height(area.width));
        let gap = Length((area.height > Showcase::ROOMY && question.is_some()).into());
        let parts = Layout::vertical([Length(1), Fill(1), gap, Length(question_rows.min(QUESTION_ROWS)), Length(1)]);
        let [heading, show, _, asked, foot] = area.layout(&parts);
        let title = [span(format!("Level {}  ", self.chosen + 1), theme.dim), bold(&level.title, theme.gold)];
        // The pointer can reach this without crossing another level, as it must on its way to the footer.
        let [heading, button] = heading.layout(&Layout::horizontal([Fill(1), Length(BUTTON_WIDTH)]).spacing(1));
        frame.render_widget(Label::new(title), heading);
        frame.render_widget(Button { look, label: "Notebook", chosen: None }, button);
        frame.render_widget(story, asked);
        question.into_iter().for_each(|question| frame.render_widget(question, asked));
        let unfinished = self.unfinished_here(cx);
        let goal = match done.stars {
            _ if unfinished.is_some() => "Your game is waiting. Press Enter.",
            stars if stars > Stars::None && !done.is_written => "Now press w, and write how you win.",
            stars => stars.next_goal(),
        };
        frame.render_widget(Label::new([span(format!("{} ", done.stars), theme.gold), span(goal, theme.dim)]), foot);
        let fresh = Playthrough::begin(level, &mut Rng::with_seed(self.chosen as u64));
        let playthrough = unfinished.map_or(&fresh, |game| &game.playthrough);
        let board = Showcase { look, playthrough, story: &playthrough.level.story }.render(frame, show);
        self.zones.add(board, Zone::Picture);
        self.zones.add(button, Zone::Notebook);
    }

    fn enter(&self, cx: &Context) -> Action {
        if self.unfinished_here(cx).is_some() { Action::Continue } else { Action::Play }
    }
}

/// A game that has only been opened is begun afresh, with a choice of seat. A run at the third star is not.
fn is_under_way(game: &Match) -> bool {
    game.has_begun() || game.is_aided || game.trial().is_some_and(|trial| !trial.won.is_empty())
}

impl Screen for CourseScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keys<Action> {
        let mut keys = vec![up_down(Action::Step).says("level", "Choose a level")];
        match self.enter(cx) {
            Action::Continue => keys.extend([
                key(Key::Enter, Action::Continue).says("go on", "Go on with your unfinished game"),
                letter('r', Action::Play).says("restart", "Start this level again"),
            ]),
            play => keys.push(key(Key::Enter, play).says("play", "Play the chosen level. So does Space, or a click")),
        }
        if self.is_note_long {
            let short = if self.is_note_open { "less" } else { "more" };
            keys.push(letter('m', Action::ToggleNote).says(short, "Show the whole note, or only its start"));
        }
        keys.extend([
            notebook(Action::Notebook),
            letter('d', Action::HandIn).says("hand in", "Make a file of your work on this course, for your teacher"),
            players(Action::Players),
            print(Action::Print),
            third_star(Action::ThirdStar),
            settings(Action::Settings),
            key(Key::PageUp, Action::Jump(self.chosen.saturating_sub(PAGE))),
            key(Key::PageDown, Action::Jump(self.chosen + PAGE)),
            key(Key::Home, Action::Jump(0)),
            key(Key::End, Action::Jump(usize::MAX)),
            if self.is_alone { quit() } else { back(Action::Back) },
        ]);
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let (level, count) = (self.level(), self.course.levels.len());
        match action {
            Action::Step(dir) => (self.chosen, self.is_note_open) = (dir.cycle(self.chosen, count), false),
            Action::Jump(place) => (self.chosen, self.is_note_open) = (place.min(count - 1), false),
            Action::Play => return Nav::Push(Route::SetUp(Playthrough::begin(level, &mut cx.rng), cx.seats.at(level))),
            Action::Continue => return cx.latest.clone().map_or(Nav::Stay, |game| Nav::Push(Route::Play(game))),
            Action::ThirdStar => {
                return Nav::Push(Route::ChooseSeat(Match::first_round(level, cx.seats.clone(), &mut cx.rng)));
            }
            Action::Notebook => return Nav::Push(Route::Notebook(NotebookPage::of(level))),
            Action::HandIn => return Nav::Push(Route::HandIn(self.course.clone())),
            Action::Print => return Nav::Push(Route::Print(level.clone(), Some(self.course.clone()))),
            Action::ToggleNote => self.is_note_open ^= self.is_note_long,
            Action::Players => return Nav::Push(Route::Players),
            Action::Settings => return Nav::Push(Route::Settings),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let zone = self.zones.at(point);
        if let (Mouse::Hover | Mouse::Click, Some(Zone::Level(place))) = (mouse, zone) {
            self.chosen = place;
        }
        match (mouse, zone) {
            (Mouse::Wheel(Dir::Up), _) => self.act(Action::Jump(self.chosen.saturating_sub(1)), cx),
            (Mouse::Wheel(_), _) => self.act(Action::Jump(self.chosen + 1), cx),
            (Mouse::Click, Some(Zone::Note)) => self.act(Action::ToggleNote, cx),
            (Mouse::Click, Some(Zone::Notebook)) => self.act(Action::Notebook, cx),
            (Mouse::Click, Some(_)) => self.act(self.enter(cx), cx),
            _ => Nav::Stay,
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.zones.find(|zone| zone == Zone::Level(self.chosen))
    }

    fn about(&self) -> Vec<String> {
        vec![
            self.level().asked(),
            self.level().story.clone(),
            "Take the levels in order, or skip about. Each has three stars: beat the computer; beat perfect with no \
             hint or undo; and do that on fresh settings, several in a row."
                .into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        self.headway = cx.store.headway(&self.course);
        // "Next level" may have led on from the one that was chosen.
        let latest = cx.latest.as_ref().and_then(|game| game.starred_level(&cx.library));
        if latest != self.last_played {
            self.chosen = latest.as_ref().and_then(|id| self.course.place_of(id)).unwrap_or(self.chosen);
            self.last_played = latest;
        }
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let is_roomy = cx.area.width >= ROOMY.width && cx.area.height >= ROOMY.height;
        let (margin, player) = (1 + u16::from(is_roomy), cx.store.player());
        let whole = cx.area.inner(Margin::new(margin, is_roomy.into()));
        let banner =
            Banner { look: cx.look(), course: &self.course, headway: &self.headway, player: player.as_str(), is_roomy };
        self.is_note_long = banner.is_note_long(whole.width);
        self.is_note_open &= self.is_note_long;
        let height = if self.is_note_open { whole.height } else { banner.height(whole.width) };
        let [top, body] = whole.layout(&Layout::vertical([Length(height), Fill(1)]).spacing(1));
        banner.render(frame, if self.is_note_open { whole } else { top });
        self.zones.clear();
        self.zones.add(top, Zone::Note);
        if !self.is_note_open {
            let columns = Layout::horizontal([Length(LIST_WIDTHS[usize::from(is_roomy)]), Fill(1)]);
            let [list, level] = body.layout(&columns.spacing(margin));
            self.render_list(frame, list, is_roomy, cx);
            self.render_level(frame, level, cx);
        }
    }
}
