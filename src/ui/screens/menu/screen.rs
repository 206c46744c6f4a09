use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::ListState;

use super::rows::{MenuRow, Target, rows};
use super::standing::Standing;
use super::tabs::LevelTabs;
use super::{list, preview, title};
use crate::draw::{Dir, Point};
use crate::english::Noun;
use crate::play::{Match, NotebookPage, Playthrough, Tally};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{
    Keys, change_rules, key, left_right, letter, notebook, players, print, quit, settings, third_star, up_down,
};
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::{Label, Picture, Showcase, Zones, bold};

/// From this size, the title is larger and the margins wider.
const ROOMY: Size = Size::new(132, 34);
/// From this many rows, one is left empty above the footer.
const TALL: u16 = 28;
/// The rows that a page key moves.
const PAGE: usize = 12;
/// The list's least and greatest width.
const LIST_WIDTHS: (u16, u16) = (32, 38);

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Row(usize),
    Choice(usize),
    Picture,
}

pub enum Action {
    Step(Dir),
    Choose(Dir),
    /// To the entry nearest this row.
    Jump(usize),
    Open,
    /// These three by place in the library.
    ChangeRules(usize),
    ThirdStar(usize),
    Notebook(usize),
    Print(usize),
    Settings,
    Players,
    Workshop,
}

pub struct Menu {
    rows: Vec<MenuRow>,
    standing: Standing,
    row: usize,
    choice: usize,
    list: ListState,
    /// What was last chosen in a frame. A picture takes longer than the list, so it follows one frame behind.
    drawn: Option<Target>,
    is_behind: bool,
    made_from: Sources,
    zones: Zones<Zone>,
}

/// What the rows are made from.
#[derive(PartialEq)]
struct Sources {
    can_continue: bool,
    has_series: bool,
    levels: usize,
    stars: Tally,
}

fn sources(cx: &Context) -> Sources {
    let stars = cx.library.levels.iter().map(|level| cx.store.record().stars_of(level.id.as_deref()));
    Sources {
        can_continue: cx.can_continue(),
        has_series: cx.saved_series().is_some(),
        levels: cx.library.levels.len(),
        stars: Tally::of(stars),
    }
}

impl Menu {
    pub fn new(cx: &Context) -> Menu {
        let rows = rows(cx);
        let (row, list) = (rows.iter().position(|row| !row.is_heading()).unwrap_or(0), ListState::default());
        let mut menu = Menu {
            rows,
            standing: Standing::of(cx),
            row,
            choice: 0,
            list,
            drawn: None,
            is_behind: false,
            made_from: sources(cx),
            zones: Zones::default(),
        };
        if !matches!(menu.target(), Target::Resume | Target::Series) {
            menu.standing.next.into_iter().for_each(|place| menu.show(Target::Level(place)));
        }
        menu
    }

    fn show(&mut self, wanted: Target) {
        let place_in = |row: &MenuRow| row.choices.iter().position(|&(_, target)| target == wanted);
        if let Some(found) = self.rows.iter().enumerate().find_map(|(place, row)| Some((place, place_in(row)?))) {
            (self.row, self.choice) = found;
        }
    }

    fn target(&self) -> Target {
        self.rows[self.row].choices[self.choice].1
    }

    fn select(&mut self, row: usize) {
        if row != self.row {
            let next = self.rows[row].levels().position(|place| Some(place) == self.standing.next);
            (self.row, self.choice) = (row, next.unwrap_or(0));
        }
    }

    fn step(&mut self, dir: Dir) {
        let mut rows = std::iter::successors(Some(self.row), |&row| Some(dir.cycle(row, self.rows.len()))).skip(1);
        self.select(rows.find(|&row| !self.rows[row].is_heading()).unwrap_or(self.row));
    }

    /// Without going round the ends.
    fn jump(&mut self, to: usize) {
        let entries = (0..self.rows.len()).filter(|&row| !self.rows[row].is_heading());
        let nearest = entries.min_by_key(|&row| (row.abs_diff(to), std::cmp::Reverse(row.abs_diff(self.row))));
        self.select(nearest.unwrap_or(self.row));
    }

    fn open(&self, cx: &mut Context) -> Nav {
        match (self.target(), cx.latest.clone()) {
            (Target::Resume, Some(game)) => Nav::Push(Route::Play(game)),
            (Target::GameCommands, Some(game)) => Nav::PushWith(Route::Play(game), Key::Help),
            (Target::Level(place), _) => {
                let level = &cx.library.levels[place];
                Nav::Push(Route::SetUp(Playthrough::begin(level, &mut cx.rng), cx.seats.at(level)))
            }
            (Target::Course(place), _) => {
                Nav::Push(Route::Course { course: cx.library.courses[place].clone(), is_alone: false })
            }
            (Target::Disguise(reward), _) => Nav::Push(Route::Twins(vec![reward.twins(&cx.library)])),
            (Target::Puzzles(mode), _) => Nav::Push(Route::Puzzles(mode)),
            (Target::Series, _) => cx
                .saved_series()
                .and_then(|saved| saved.resume(&cx.library))
                .map_or(Nav::Stay, |game| Nav::Push(Route::Play(game))),
            (Target::Explorer, _) => Nav::Push(Route::Explorer(None)),
            (Target::Workshop, _) => Nav::Push(Route::Workshop(None)),
            (Target::Players, _) => Nav::Push(Route::Players),
            (Target::Settings, _) => Nav::Push(Route::Settings),
            (Target::Lessons, _) => Nav::Push(Route::Lessons),
            _ => Nav::Stay,
        }
    }

    /// The chosen entry's title, and the levels that share its row.
    fn render_heading(&mut self, frame: &mut Frame, area: Rect, cx: &Context) {
        let (look, row) = (cx.look(), &self.rows[self.row]);
        let title = match (self.target(), &cx.latest) {
            (Target::Level(place), _) => &cx.library.levels[place].title,
            (Target::Resume | Target::GameCommands, Some(game)) => &game.level().title,
            _ => &row.title,
        };
        if row.choices.len() == 1 {
            return frame.render_widget(Label::new([bold(title, look.theme.gold)]), area);
        }
        let tabs = LevelTabs { look, row, chosen: self.choice, standing: &self.standing };
        tabs.render(frame, area, title).into_iter().for_each(|(area, tab)| self.zones.add(area, Zone::Choice(tab)));
    }
}

impl Screen for Menu {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keys<Action> {
        let has_choices = self.rows[self.row].choices.len() > 1;
        let mut keys = vec![
            up_down(Action::Step).says("game", "Choose a game. h, j, k and l are arrows too"),
            left_right(Action::Choose)
                .says(if has_choices { "level" } else { "" }, "Choose among the levels that share a row"),
            key(Key::Enter, Action::Open).says("play", "Open the chosen one. So does Space, or a click"),
            key(Key::PageUp, Action::Jump(self.row.saturating_sub(PAGE))),
            key(Key::PageDown, Action::Jump(self.row + PAGE)),
            key(Key::Home, Action::Jump(0)),
            key(Key::End, Action::Jump(self.rows.len())),
            quit(),
        ];
        let first_letter = keys.len();
        if let Target::Level(place) = self.target() {
            keys.extend([
                change_rules(Action::ChangeRules(place)),
                third_star(Action::ThirdStar(place)),
                notebook(Action::Notebook(place)),
            ]);
        }
        keys.push(settings(Action::Settings));
        keys.push(letter('i', Action::Workshop).says("invent", "Invent a game of your own"));
        // Where players have names, handing over matters enough to show in a narrow footer.
        let place = if cx.store.player().is_unnamed() { keys.len() } else { first_letter };
        keys.insert(place, players(Action::Players));
        if let Target::Level(place) = self.target() {
            keys.push(print(Action::Print(place)));
        }
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Step(dir) => self.step(dir),
            Action::Choose(dir) => self.choice = dir.cycle(self.choice, self.rows[self.row].choices.len()),
            Action::Jump(row) => self.jump(row),
            Action::Open => return self.open(cx),
            Action::ChangeRules(place) => {
                let level = &cx.library.levels[place];
                return Nav::Push(Route::ChangeRules(level.clone(), cx.seats.at(level)));
            }
            Action::ThirdStar(place) => {
                let round = Match::first_round(&cx.library.levels[place], cx.seats.clone(), &mut cx.rng);
                return Nav::Push(Route::ChooseSeat(round));
            }
            Action::Notebook(place) => return Nav::Push(Route::Notebook(NotebookPage::of(&cx.library.levels[place]))),
            Action::Print(place) => return Nav::Push(Route::Print(cx.library.levels[place].clone(), None)),
            Action::Workshop => return Nav::Push(Route::Workshop(None)),
            Action::Players => return Nav::Push(Route::Players),
            Action::Settings => return Nav::Push(Route::Settings),
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let zone = self.zones.at(point);
        match (mouse, zone) {
            (Mouse::Wheel(dir), _) => self.jump(if dir == Dir::Up { self.row.saturating_sub(1) } else { self.row + 1 }),
            (Mouse::Hover | Mouse::Click, Some(Zone::Row(row))) => self.select(row),
            (Mouse::Hover | Mouse::Click, Some(Zone::Choice(choice))) => {
                self.choice = choice.min(self.rows[self.row].choices.len() - 1)
            }
            _ => {}
        }
        if mouse == Mouse::Click && zone.is_some() { self.open(cx) } else { Nav::Stay }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.zones.find(|zone| zone == Zone::Row(self.row) || (self.choice > 0 && zone == Zone::Choice(self.choice)))
    }

    fn about(&self) -> Vec<String> {
        vec![
            "These are games for two, with no dice and nothing hidden. In each, there is a best way to play, and you \
             can find it. They get harder down the list."
                .into(),
            "Each level has three stars: beat the computer; beat perfect with no hint or undo; and do that on fresh \
             settings, several in a row."
                .into(),
            "\"next\" marks the next new idea. A level in (brackets) is a side trip: more practice at an earlier idea. \
             Nothing is locked, so play them in any order."
                .into(),
            "To add your own levels, put .toml files in the folder that `nimcade levels` names.".into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        if sources(cx) != self.made_from {
            let played = cx.latest.as_ref().and_then(|game| cx.library.place_of(game.level().id.as_ref()?));
            let has_new_stars = sources(cx).stars.won > self.made_from.stars.won;
            let wanted = match self.target() {
                level @ Target::Level(_) if !has_new_stars => level,
                course @ Target::Course(_) => course,
                other => played.map_or(other, Target::Level),
            };
            *self = Menu { list: self.list, ..Menu::new(cx) };
            self.show(wanted);
        }
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, is_roomy) = (cx.look(), cx.area.width >= ROOMY.width && cx.area.height >= ROOMY.height);
        let (margin, title_rows) = if is_roomy { (2, 9) } else { (1, 5) };
        let parts = Layout::vertical([Length(title_rows), Fill(1), Length((cx.area.height >= TALL).into())]);
        let [title, body, _] = cx.area.layout(&parts.horizontal_margin(margin));
        let list_width = Length(((f32::from(body.width) * 0.27) as u16).clamp(LIST_WIDTHS.0, LIST_WIDTHS.1));
        let [left, right] = body.layout(&Layout::horizontal([list_width, Fill(1)]).spacing(margin));
        let (broken, doubtful) = (cx.library.broken.len() as u64, cx.library.warnings().count() as u64);
        let [list, warning] = left.layout(&Layout::vertical([Fill(1), Length((broken + doubtful > 0).into())]));
        let gap = u16::from(right.height > Showcase::ROOMY);
        let has_starred_tabs = self.rows[self.row].levels().nth(1).is_some();
        let heading_rows = 1 + gap.max(has_starred_tabs.into());
        let [heading, preview] = right.layout(&Layout::vertical([Length(heading_rows), Fill(1)]));

        frame.render_widget(Picture(look, title::paint), title);
        let words = match broken {
            0 => format!("! {}: press End", Noun("warning", "warnings").count(doubtful)),
            _ => format!("! {} broken: press End", Noun("file", "files").count(broken)),
        };
        frame.render_widget(Label::new([bold(words, look.theme.warn)]), warning);
        self.zones.clear();
        self.list.select(Some(self.row));
        for (area, row) in list::render(frame, list, &self.rows, &self.standing, &mut self.list, cx) {
            self.zones.add(area, Zone::Row(row));
        }
        self.render_heading(frame, heading, cx);
        let previewed = self.drawn.replace(self.target()).unwrap_or(self.target());
        self.is_behind = previewed != self.target();
        preview::render(frame, preview, previewed, &self.standing, cx)
            .into_iter()
            .for_each(|area| self.zones.add(area, Zone::Picture));
    }

    fn wake(&self, _: Time) -> Wake {
        if self.is_behind { Wake::AtOnce } else { Wake::Never }
    }
}
