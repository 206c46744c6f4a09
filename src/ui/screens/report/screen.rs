//! The report's three pages, and their keys.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};

use super::marks::{RuleMark, UNCHECKED};
use super::matrix::{Matrix, Spot, Target};
use super::reader::Reader;
use super::summary::Summary;
use super::tile::Counts;
use super::work_page::WorkPage;
use crate::draw::{Dir, Point};
use crate::play::Review;
use crate::play::class::{Attainment, Gradebook};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Binding, Keys, arrows, back, group, key, left_right, letter, tabs, up_down};
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::widgets::{Breadcrumb, Label, Zones, bold, fill, span};

const WIDEST_FINDINGS: u16 = 104;
const LINES_A_NOTCH: usize = 3;

#[derive(Clone, Copy)]
pub enum Action {
    Step(Dir),
    TurnPage(Dir),
    GoToRow(usize),
    Open,
    Sort,
    Findings,
    ChooseGame(usize),
    Replay,
    Scroll(Dir),
    ReadOn,
    Back,
    Quit,
}

enum Page {
    Class,
    Work(Box<WorkPage>),
    Findings(Reader),
}

pub struct ReportScreen {
    book: Gradebook,
    summary: Summary,
    /// The place of each row's child.
    order: Vec<usize>,
    is_by_stars: bool,
    matrix: Matrix,
    page: Page,
    /// What a click on the summary does.
    zones: Zones<Action>,
}

fn page_keys() -> Binding<Action> {
    group("PgUp PgDn", [(Key::PageUp, Action::TurnPage(Dir::Up)), (Key::PageDown, Action::TurnPage(Dir::Down))])
}

impl ReportScreen {
    pub fn new(book: Gradebook) -> ReportScreen {
        ReportScreen {
            summary: Summary::of(&book),
            order: (0..book.pupils.len()).collect(),
            is_by_stars: false,
            matrix: Matrix::default(),
            page: Page::Class,
            zones: Zones::default(),
            book,
        }
    }

    fn chosen_pupil(&self) -> usize {
        self.order[self.matrix.chosen.row]
    }

    fn open_work(&mut self) {
        let page = WorkPage::of(&self.book, &self.book.pupils[self.chosen_pupil()], self.matrix.chosen.level);
        self.page = Page::Work(Box::new(page));
    }

    fn step(&mut self, dir: Dir, by: usize) {
        let Spot { row, level } = &mut self.matrix.chosen;
        let (place, count) =
            if dir.is_horizontal() { (level, self.book.course.levels.len()) } else { (row, self.order.len()) };
        *place =
            if matches!(dir, Dir::Up | Dir::Left) { place.saturating_sub(by) } else { (*place + by).min(count - 1) };
    }

    /// The fewest stars come first, since those children may need help.
    fn sort(&mut self) {
        self.is_by_stars = !self.is_by_stars;
        let stars = |pupil: usize| if self.is_by_stars { self.book.pupils[pupil].tally().won } else { 0 };
        self.order.sort_by_cached_key(|&pupil| (stars(pupil), pupil));
        self.matrix.chosen.row = 0;
    }

    fn reader(&mut self) -> Option<&mut Reader> {
        match &mut self.page {
            Page::Class => None,
            Page::Work(page) => Some(&mut page.words),
            Page::Findings(reader) => Some(reader),
        }
    }

    fn class_keys(&self) -> Keys<Action> {
        let (order, other) = match self.is_by_stars {
            true => ("by name", "List the children by name"),
            false => ("by stars", "List the children with the fewest stars first"),
        };
        vec![
            arrows(Action::Step).says("choose", "Choose a child and a level"),
            key(Key::Enter, Action::Open).once().says("open", "Read the child's words, and replay their games"),
            letter('f', Action::Findings).says("findings", "Read all the conclusions, and what is wrong with any file"),
            letter('s', Action::Sort).says(order, other),
            page_keys().says("", "Go up or down a page. Home and End go all the way"),
            key(Key::Home, Action::GoToRow(0)),
            key(Key::End, Action::GoToRow(usize::MAX)),
            key(Key::Esc, Action::Quit).once().says("quit", "Quit"),
        ]
    }

    fn work_keys(page: &WorkPage) -> Keys<Action> {
        let to_child = |dir| Action::Step(if dir == Dir::Left { Dir::Up } else { Dir::Down });
        let to_level = |dir| Action::Step(if dir == Dir::Up { Dir::Left } else { Dir::Right });
        let has_games = page.zones.find(|_| true).is_some();
        let vertical = match has_games {
            true => up_down(|dir| Action::ChooseGame(page.neighbour(dir))).says("game", "Choose a game"),
            false => up_down(Action::Scroll),
        };
        vec![
            vertical,
            key(Key::Enter, Action::Replay).once().says("replay", "Watch the game").shown_if(page.game.is_some()),
            letter('m', Action::ReadOn)
                .says("more words", "Read on. So do PgDn and the wheel")
                .shown_if(page.words.overflows()),
            left_right(to_child).says("", "Go to the child before or after, at this level"),
            letter('n', to_child(Dir::Right)).says("next child", ""),
            key(Key::Tab, to_level(Dir::Down)).says("next level", ""),
            tabs(to_level).says("", "Go to this child's next level, or with Shift the one before"),
            page_keys(),
            back(Action::Back).once(),
        ]
    }

    /// Only the signs that are in use.
    fn legend(&self, counts: Counts, look: Look) -> Label<'static> {
        let (theme, work) = (look.theme, || self.book.pupils.iter().flat_map(|pupil| &pupil.levels));
        let marks = RuleMark::ALL.into_iter().filter(|&mark| work().any(|work| RuleMark::of(work) == Some(mark)));
        let rules = marks.enumerate().map(|(place, mark)| {
            (mark.span(theme), format!("{}{}", if place == 0 { "rule " } else { "" }, mark.meaning()))
        });
        let unchecked = work().any(Attainment::is_unchecked).then(|| (bold(UNCHECKED, theme.warn), "unchecked".into()));
        let initials = [("g", "games"), ("h", "hints")].into_iter().filter(|_| counts == Counts::Initials);
        let entries = rules.chain(unchecked).chain(initials.map(|(sign, word)| (bold(sign, theme.text), word.into())));
        Label::new(
            entries.flat_map(|(sign, meaning)| [span("  ", theme.dim), sign, span(format!(" {meaning}"), theme.dim)]),
        )
    }

    fn render_class(&mut self, frame: &mut Frame, area: Rect, cx: &Context) -> Label<'static> {
        let (look, book) = (cx.look(), &self.book);
        let [matrix, foot] =
            area.layout(&Layout::vertical([Fill(1), Length(self.summary.height(book, cx.area, look))]));
        let counts = self.matrix.render(frame, matrix, book, (&self.order, &self.summary.hardest.levels), look);
        let chosen = (&book.pupils[self.chosen_pupil()], self.matrix.chosen.level);
        let told = self.summary.render(frame, [foot, cx.area], book, chosen, look);
        self.zones.clear();
        self.zones.add(foot, Action::Findings);
        self.zones.add(told, Action::Open);
        self.legend(counts, look)
    }
}

impl Screen for ReportScreen {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        match &self.page {
            Page::Class => self.class_keys(),
            Page::Work(page) => ReportScreen::work_keys(page),
            Page::Findings(reader) => vec![
                up_down(Action::Scroll).says("scroll", "Scroll. So does the wheel").shown_if(reader.overflows()),
                letter('m', Action::ReadOn).says("more", "Read on").shown_if(reader.overflows()),
                page_keys(),
                back(Action::Back).once().or([Key::Enter, Key::Char('f')]),
            ],
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        let (pupil, level) = (self.chosen_pupil(), self.matrix.chosen.level);
        match (action, &mut self.page) {
            (Action::Step(dir), Page::Class) => self.step(dir, 1),
            (Action::Step(dir), _) => {
                self.step(dir, 1);
                self.open_work();
            }
            (Action::TurnPage(dir), Page::Class) => self.step(dir, self.matrix.rows.len()),
            (Action::TurnPage(dir), _) => self.reader().into_iter().for_each(|reader| reader.turn_page(dir)),
            (Action::Scroll(dir), _) => self.reader().into_iter().for_each(|reader| reader.scroll(dir, LINES_A_NOTCH)),
            (Action::ReadOn, _) => self.reader().into_iter().for_each(Reader::read_on),
            (Action::GoToRow(row), _) => self.matrix.chosen.row = row.min(self.order.len() - 1),
            (Action::Open, _) => self.open_work(),
            (Action::Sort, _) => self.sort(),
            (Action::Findings, _) => self.page = Page::Findings(self.summary.in_full(&self.book)),
            (Action::ChooseGame(place), Page::Work(page)) => {
                page.choose(place, &self.book, &self.book.pupils[pupil], level)
            }
            (Action::Replay, Page::Work(page)) => {
                let review = page.game.as_ref().and_then(Review::for_an_onlooker);
                return review.map_or(Nav::Stay, |review| Nav::Push(Route::Replay(review)));
            }
            (Action::ChooseGame(_) | Action::Replay, _) => {}
            (Action::Back, _) => self.page = Page::Class,
            (Action::Quit, _) => return Nav::Quit,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let action = match (mouse, &self.page) {
            (Mouse::Wheel(dir), Page::Class) => Some(Action::Step(dir)),
            (Mouse::Wheel(dir), _) if dir.is_horizontal() => None,
            (Mouse::Wheel(dir), Page::Work(page)) if !page.is_on_the_words(point) => {
                Some(Action::ChooseGame(page.neighbour(dir)))
            }
            (Mouse::Wheel(dir), _) => Some(Action::Scroll(dir)),
            (Mouse::Click, Page::Work(page)) => page.zones.at(point).map(|place| {
                self.act(Action::ChooseGame(place), cx);
                Action::Replay
            }),
            (Mouse::Click, Page::Class) => match self.matrix.zones.at(point) {
                Some(Target::Tile(spot)) => {
                    self.matrix.chosen = spot;
                    Some(Action::Open)
                }
                Some(Target::Name(row)) => Some(Action::GoToRow(row)),
                Some(Target::Heading(level)) => {
                    self.matrix.chosen.level = level;
                    None
                }
                Some(Target::More(dir)) => {
                    self.step(dir, self.matrix.levels.len());
                    None
                }
                None => self.zones.at(point),
            },
            _ => None,
        };
        action.map_or(Nav::Stay, |action| self.act(action, cx))
    }

    fn about(&self) -> Vec<String> {
        vec![
            "Stars are worked out by playing each child's games through again, and each rule is tested again. A ? \
             marks stars that have no game to show. Games and hints are as the file counts them."
                .into(),
            "The average is of the children who played that level.".into(),
        ]
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, pupil, level) = (cx.look(), self.chosen_pupil(), self.matrix.chosen.level);
        let [header, body] = cx.area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let (here, right) = match &mut self.page {
            Page::Class => (String::new(), self.render_class(frame, body, cx)),
            Page::Work(page) => {
                page.render(frame, body, &self.book.pupils[pupil], level, look);
                let place = format!("child {} of {}", self.matrix.chosen.row + 1, self.order.len());
                (self.book.course.levels[level].title.clone(), Label::new([span(place, look.theme.dim)]))
            }
            Page::Findings(reader) => {
                let column = body.inner(Margin::new(1, 0)).centered_horizontally(Max(WIDEST_FINDINGS));
                let height = reader.height(column.width);
                reader.render(frame, column.centered_vertically(Max(height)), look);
                ("Findings".into(), Label::new([]))
            }
        };
        fill(frame.buffer_mut(), header, look.theme.panel);
        let [path, legend] =
            header.layout(&Layout::horizontal([Fill(1), Length(right.width())]).spacing(1).horizontal_margin(1));
        frame.render_widget(Breadcrumb(look, &["Report", &self.book.course.title, &here]), path);
        frame.render_widget(right, legend);
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        match &self.page {
            Page::Class => {
                self.matrix.zones.find(|target| matches!(target, Target::Tile(spot) if spot == self.matrix.chosen))
            }
            Page::Work(page) => page.zones.find(|place| place == page.chosen),
            Page::Findings(_) => None,
        }
    }
}
