//! The arcade's front page: the games by family, and beside them the chosen one's board and rules.

use fastrand::Rng;

use super::explorer::{self, Explorer};
use super::lessons::Lessons;
use super::menu_rows::{Row, Target, rows};
use super::{ChangeRules, Play, SetUp};
use crate::Puzzle;
use crate::gfx::{Area, Canvas, Dir, Font, Ink, Rgb, at, text};
use crate::levels::Fault;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen};
use crate::tui::widgets::{self, Zones, scrolled};

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Row(usize),
    Choice(usize),
    Picture,
}

pub struct Menu {
    rows: Vec<Row>,
    row: usize,
    choice: usize,
    first: usize,
    /// What the rows were made from: whether a game can be continued, and how many levels there are.
    made_from: (bool, usize),
    zones: Zones<Zone>,
}

fn sources(cx: &Context) -> (bool, usize) {
    (cx.latest.as_ref().is_some_and(|bout| !bout.is_over()), cx.library.levels.len())
}

impl Menu {
    pub fn new(cx: &Context) -> Menu {
        let rows = rows(cx);
        let row = rows.iter().position(|row| !row.is_heading()).unwrap_or(0);
        Menu { rows, row, choice: 0, first: 0, made_from: sources(cx), zones: Zones::default() }
    }

    fn target(&self) -> Target {
        self.rows[self.row].choices[self.choice].1
    }

    fn select(&mut self, row: usize) {
        if row != self.row {
            (self.row, self.choice) = (row, 0);
        }
    }

    fn step(&mut self, dir: Dir) {
        let mut rows = std::iter::successors(Some(self.row), |&row| Some(dir.cycle(row, self.rows.len()))).skip(1);
        self.select(rows.find(|&row| !self.rows[row].is_heading()).unwrap_or(self.row));
    }

    /// To the entry nearest this row, without going round the ends.
    fn jump(&mut self, to: usize) {
        let entries = (0..self.rows.len()).filter(|&row| !self.rows[row].is_heading());
        let nearest = entries.min_by_key(|&row| (row.abs_diff(to), std::cmp::Reverse(row.abs_diff(self.row))));
        self.select(nearest.unwrap_or(self.row));
    }

    fn open(&self, cx: &mut Context) -> Nav {
        match (self.target(), cx.latest.clone()) {
            (Target::Resume, Some(bout)) => Nav::push(Play::new(bout, cx)),
            (Target::GameCommands, Some(bout)) => Nav::PushWith(Box::new(Play::new(bout, cx)), Key::Help),
            (Target::Level(place), _) => {
                Nav::push(SetUp::new(Puzzle::begin(&cx.library.levels[place], &mut cx.rng), cx.seats.clone()))
            }
            (Target::Explorer, _) => Nav::push(Explorer::new(None, cx)),
            (Target::Lessons, _) => Nav::push(Lessons::default()),
            _ => Nav::Stay,
        }
    }

    fn render_list(&mut self, canvas: &mut Canvas, area: Area, cx: &Context) {
        let theme = canvas.theme;
        canvas.panel(area, theme.panel);
        let mut room = area.inset(0.0, if area.rows() > 24 { 2.0 } else { 0.0 });
        let shown = scrolled(self.first, self.row, self.rows.len(), room.rows());
        self.first = shown.start;
        if shown.len() < self.rows.len() {
            let along = |row: usize| room.h * row as f32 / self.rows.len() as f32;
            let thumb = Area::new(room.right() - 1.0, room.y + along(shown.start), 1.0, along(shown.len()).max(2.0));
            canvas.fill(thumb.kept_in(room), theme.faint);
        }
        room.cut_right(1.0);
        for place in shown {
            let (row, mut line) = (&self.rows[place], room.cut_rows(1));
            if row.is_heading() {
                let rest = canvas.write_in(
                    line.inset(1.0, 0.0),
                    &format!("{} ", row.title),
                    Ink::bold(family_colour(cx, &row.title)),
                );
                canvas.write_in(rest, &"─".repeat(rest.cols()), theme.raised);
                continue;
            }
            self.zones.add(line, Zone::Row(place));
            let is_broken = matches!(row.choices[0].1, Target::Broken(_));
            let mut ink = Ink::from(if is_broken { theme.warn } else { theme.text });
            if place == self.row {
                canvas.fill(line, theme.gold);
                ink = Ink::bold(theme.page);
                canvas.write(line.corner() + at(1.0, 0.0), "›", ink);
            }
            line.cut_left(3.0);
            canvas.write_in(line, &row.title, ink);
        }
    }

    fn render_level(&mut self, canvas: &mut Canvas, mut area: Area, puzzle: &Puzzle, story: &str) {
        let (theme, rule) = (canvas.theme, puzzle.kit.game.rule());
        let lines = |words: &str| text::wrapped(words, area.cols()).len();
        let story_rows = if area.rows() >= 22 { lines(story).clamp(2, 4) } else { 0 };
        let mut words = area.cut_bottom(2.0 * (story_rows + lines(&rule).max(2)) as f32);
        area.cut_bottom(if story_rows > 0 { 2.0 } else { 0.0 });
        widgets::still_life(canvas, area, puzzle);
        self.zones.add(area, Zone::Picture);
        canvas.paragraph(&mut words.cut_rows(story_rows), story, theme.dim);
        canvas.paragraph(&mut words, &rule, theme.text);
    }

    fn render_choice(&mut self, canvas: &mut Canvas, mut area: Area, cx: &Context) {
        let (theme, row) = (canvas.theme, &self.rows[self.row]);
        let title = match (self.target(), &cx.latest) {
            (Target::Level(place), _) => &cx.library.levels[place].title,
            (Target::Resume | Target::GameCommands, Some(bout)) => &bout.puzzle.level.title,
            _ => &row.title,
        };
        let mut head = area.cut_rows(1);
        if row.choices.len() > 1 {
            let labels: Vec<&str> = row.choices.iter().map(|(label, _)| label.as_str()).collect();
            let tight: usize = labels.iter().map(|label| text::width(label) + 3).sum();
            let place = head.cut_right(
                if tight + 2 * labels.len() + 28 < head.cols() { tight + 2 * labels.len() } else { tight } as f32 - 1.0,
            );
            let drawn = widgets::buttons(canvas, place, &labels, self.choice, theme.gold);
            drawn.into_iter().for_each(|(area, choice)| self.zones.add(area, Zone::Choice(choice)));
            head.cut_right(1.0);
        }
        if text::width(title) <= head.cols() || row.choices.len() == 1 {
            canvas.write_in(head, title, Ink::bold(theme.gold));
        }
        area.cut_rows(usize::from(area.rows() >= 22));
        match (self.target(), &cx.latest) {
            (Target::Level(place), _) => {
                let level = &cx.library.levels[place];
                self.render_level(canvas, area, &Puzzle::begin(level, &mut Rng::with_seed(place as u64)), &level.story);
            }
            (Target::Resume | Target::GameCommands, Some(bout)) => {
                let [first, second] = [0, 1].map(|side| bout.seats.side_name(side));
                self.render_level(canvas, area, &bout.puzzle, &format!("{first} against {second}, not yet finished."));
            }
            (Target::Broken(place), _) => render_fault(canvas, area, &cx.library.broken[place]),
            _ => {
                let mut words = area.cut_bottom(4.0);
                explorer::render_poster(canvas, area);
                self.zones.add(area, Zone::Picture);
                canvas.paragraph(
                    &mut words,
                    "The positions that are safe to leave in Wythoff's game lie along two golden rays.",
                    theme.text,
                );
            }
        }
    }
}

const SPECTRUM: [Rgb; 6] = [
    Rgb::hex(0xffc857),
    Rgb::hex(0xff9a5c),
    Rgb::hex(0xff7a9e),
    Rgb::hex(0xc78cff),
    Rgb::hex(0x6fb7ff),
    Rgb::hex(0x5fe0cf),
];

fn spectrum(along: f32) -> Rgb {
    Rgb::along(&SPECTRUM, along)
}

/// The headings climb through the title's colours.
fn family_colour(cx: &Context, family: &str) -> Rgb {
    let built_in = cx.library.levels.partition_point(|level| level.is_built_in);
    let place = cx.library.levels[..built_in].iter().position(|level| level.family == family);
    spectrum(place.map_or(1.0, |place| place as f32 / built_in as f32))
}

fn render_title(canvas: &mut Canvas, area: Area) {
    const TITLE: &str = "NIMCADE";
    const MOTTO: [&str; 3] = ["Every game here", "has a secret.", "Can you find it?"];
    let Some(font) = Font::fitting(TITLE, area.w - 22.0, area.h - 3.0) else { return };
    let width = font.width(TITLE).unwrap_or(0.0);
    let left = area.centred(width + 21.0, area.h).x;
    let (centre, drop) = (at(left + width / 2.0, area.centre().y - 0.5), font.height() / 7.0);
    let page = canvas.theme.page;
    font.paint(canvas, centre + at(drop, drop), TITLE, |across, _| spectrum(across).mix(page, 0.72).into());
    font.paint(canvas, centre, TITLE, |across, down| {
        spectrum(across).lighter(0.5 - down).darker((down - 0.55) * 0.5).into()
    });
    for (line, row) in MOTTO.iter().zip([-2.0, 0.0, 2.0]) {
        canvas.write(at(left + width + 5.0, centre.y + row), line, canvas.theme.dim);
    }
}

fn render_fault(canvas: &mut Canvas, area: Area, fault: &Fault) {
    let (theme, mut room) = (canvas.theme, area.inset(2.0, 2.0));
    canvas.panel(area, theme.panel);
    canvas.paragraph(&mut room, &fault.whereabouts(), theme.dim);
    room.cut_rows(1);
    canvas.paragraph(&mut room, &fault.message, theme.text);
    room.cut_rows(1);
    if let Some(place) = &fault.place {
        canvas.write_in(room.cut_rows(1), &place.excerpt, theme.text);
        canvas.write_in(room.cut_rows(1), &place.marks, Ink::bold(theme.warn));
    }
}

impl Screen for Menu {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let has_choices = self.rows[self.row].choices.len() > 1;
        let mut commands = vec![
            Command::group("↑↓", "game", "Choose a game. h, j, k and l are arrows too"),
            Command::group("←→", if has_choices { "level" } else { "" }, "Choose among the levels that share a row"),
            Command::new(Key::Enter, "play", "Open the chosen one. So does Space, or a click"),
            Command::letter('q', "quit", ""),
        ];
        commands.extend(matches!(self.target(), Target::Level(_)).then(ChangeRules::command));
        commands
    }

    fn about(&self) -> Vec<String> {
        vec![
            "These are games for two, with no dice and nothing hidden. In each, there is a best way to play, and you \
             can find it. They get harder down the list."
                .into(),
            "To add your own levels, put .toml files in the folder that `nimcade levels` names.".into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        if sources(cx) != self.made_from {
            let (target, first) = (self.target(), self.first);
            let played = cx.latest.as_ref().and_then(|bout| cx.library.place_of(bout.puzzle.level.id.as_ref()?));
            let wanted = if let (Target::Level(_), _) | (_, None) = (target, played) {
                target
            } else {
                played.map_or(target, Target::Level)
            };
            *self = Menu { first, ..Menu::new(cx) };
            let place_in = |row: &Row| row.choices.iter().position(|&(_, target)| target == wanted);
            if let Some(found) = self.rows.iter().enumerate().find_map(|(place, row)| Some((place, place_in(row)?))) {
                (self.row, self.choice) = found;
            }
        }
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        match input {
            Input::Key(Key::Arrow(dir)) if dir.is_horizontal() => {
                self.choice = dir.cycle(self.choice, self.rows[self.row].choices.len())
            }
            Input::Key(Key::Arrow(dir)) => self.step(dir),
            Input::Wheel(dir, _) => self.jump(if dir == Dir::Up { self.row.saturating_sub(1) } else { self.row + 1 }),
            Input::Key(Key::PageUp) => self.jump(self.row.saturating_sub(12)),
            Input::Key(Key::PageDown) => self.jump(self.row + 12),
            Input::Key(Key::Home) => self.jump(0),
            Input::Key(Key::End) => self.jump(self.rows.len()),
            Input::Key(Key::Enter) => return self.open(cx),
            Input::Key(Key::Char('c')) => {
                if let Target::Level(place) = self.target() {
                    return Nav::push(ChangeRules::new(&cx.library.levels[place], cx.seats.clone()));
                }
            }
            Input::Hover(point) | Input::Click(point) => {
                let zone = self.zones.at(point);
                match zone {
                    Some(Zone::Row(row)) => self.select(row),
                    Some(Zone::Choice(choice)) => self.choice = choice.min(self.rows[self.row].choices.len() - 1),
                    _ => {}
                }
                if zone.is_some() && matches!(input, Input::Click(_)) {
                    return self.open(cx);
                }
            }
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.zones.clear();
        let is_roomy = cx.area.rows() >= 34 && cx.area.w >= 132.0;
        let mut area = cx.area.inset(if is_roomy { 2.0 } else { 1.0 }, 0.0);
        render_title(canvas, area.cut_rows(if is_roomy { 9 } else { 5 }));
        area.cut_bottom(if cx.area.rows() >= 28 { 2.0 } else { 0.0 });
        let list = area.cut_left((area.w * 0.27).floor().clamp(28.0, 36.0));
        area.cut_left(if is_roomy { 2.0 } else { 1.0 });
        self.render_list(canvas, list, cx);
        self.render_choice(canvas, area, cx);
    }
}
