//! The learner builds the pairs greedily, meets the formula, and checks both rules on the picture.

use super::{Lesson, questions};
use crate::games::golden;
use crate::games::wythoff::winning_targets;
use crate::gfx::{Area, Canvas, Dir, Ink, at};
use crate::store::Score;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen};
use crate::tui::screens::explorer::viewport::{self, Place, Viewport};
use crate::tui::screens::explorer::{Layout, plot};
use crate::tui::widgets::{self, Zones};

const PAIRS: u64 = 7;
const NUMBERS: u64 = 18;
const ACROSS: u64 = 6;
const PANEL: f32 = 33.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Build,
    Formula,
    FirstRule,
    SecondRule,
}

#[derive(Default)]
pub struct Walkthrough {
    page: Page,
    /// The numbers crossed off, in order: each smaller pile, and then its partner.
    used: Vec<u64>,
    /// The number that is pointed at, less 1.
    pointer: u64,
    /// Whether the last key was a digit, which another may follow.
    is_mid_number: bool,
    cursor: Place,
    notice: Option<String>,
    numbers: Zones<u64>,
}

impl Walkthrough {
    fn n(&self) -> u64 {
        self.used.len() as u64 / 2 + 1
    }

    /// The smaller pile that still waits for its partner.
    fn waiting(&self) -> Option<u64> {
        self.used.last().copied().filter(|_| self.used.len() % 2 == 1)
    }

    fn cross_off(&mut self) {
        let (number, n) = (self.pointer + 1, self.n());
        let least = (1..).find(|number| !self.used.contains(number)).unwrap_or_default();
        self.notice = match self.waiting() {
            None if self.used.contains(&number) => Some(format!("{number} has been used.")),
            None if number != least => Some(format!("A smaller number than {number} is still free.")),
            Some(smaller) if number != smaller + n => Some(format!("{smaller} + {n} is not {number}.")),
            _ => None,
        };
        self.used.extend(self.notice.is_none().then_some(number));
        if self.n() > PAIRS {
            self.page = Page::Formula;
        }
    }

    fn on_building(&mut self, input: &Input) {
        let was_mid_number = std::mem::take(&mut self.is_mid_number);
        match *input {
            Input::Key(Key::Arrow(dir)) => {
                let steps = if dir.is_horizontal() { 1 } else { ACROSS };
                self.pointer =
                    (0..steps).fold(self.pointer as usize, |place, _| dir.cycle(place, NUMBERS as usize)) as u64;
            }
            Input::Key(Key::Char(digit @ '0'..='9')) => {
                let digit = u64::from(digit as u8 - b'0');
                let longer =
                    Some((self.pointer + 1) * 10 + digit).filter(|&number| was_mid_number && number <= NUMBERS);
                (self.pointer, self.is_mid_number) = (longer.unwrap_or(digit).max(1) - 1, true);
            }
            Input::Hover(point) | Input::Click(point) => {
                let Some(number) = self.numbers.at(point) else { return };
                self.pointer = number - 1;
                if matches!(input, Input::Click(_)) {
                    self.cross_off();
                }
            }
            Input::Key(Key::Enter) => self.cross_off(),
            _ => {}
        }
    }

    fn view(cx: &Context) -> Viewport {
        Viewport::showing(Layout::of(cx.area, PANEL).plot, (NUMBERS, NUMBERS))
    }

    fn words(&self) -> [String; 2] {
        let (n, (a, b)) = (self.n(), self.cursor);
        let lines = "Each row, column and diagonal holds exactly one P-position.";
        match (self.page, self.waiting()) {
            (Page::Build, None) if n == 1 => [
                "Pair 1".into(),
                "0,0 is a P-position: the mover has lost. To find the next, pick the smallest number not yet used."
                    .into(),
            ],
            (Page::Build, None) => [
                format!("Pair {n}"),
                "Pick the smallest number not yet used. A used one would put two P-positions in one row.".into(),
            ],
            (Page::Build, Some(smaller)) => [
                format!("Pair {n}"),
                format!(
                    "Now add {n} to {smaller}. Every smaller difference already has its pair, on its own diagonal."
                ),
            ],
            (Page::Formula, _) => [
                "The golden ratio".into(),
                "Multiply n by φ = 1.618… and round down. There is your smaller pile, every time!".into(),
            ],
            (Page::FirstRule, _) => [
                "Rule 1: no move from P to P".into(),
                format!(
                    "{lines} So nothing else on the lines through {a},{b} is gold.\n\nThe arrows check the other pairs."
                ),
            ],
            (Page::SecondRule, _) => {
                let reached = crate::words::list(winning_targets(a, b).map(|(x, y)| format!("{x},{y}")), "or");
                let here = if reached.is_empty() {
                    format!("{a},{b} is a P-position itself.")
                } else {
                    format!("From {a},{b} one move reaches {reached}.")
                };
                [
                    "Rule 2: all others reach a P".into(),
                    format!(
                        "{here}\n\nMove the cursor. Can you find a dark square with no gold one left of it, below it or down its diagonal?"
                    ),
                ]
            }
        }
    }

    fn render_numbers(&mut self, canvas: &mut Canvas, room: Area) {
        let theme = canvas.theme;
        let size = at((room.w / ACROSS as f32).floor(), if room.h >= 30.0 { 8.0 } else { 4.0 });
        for number in 1..=NUMBERS {
            let corner =
                room.corner() + at(((number - 1) % ACROSS) as f32 * size.x, ((number - 1) / ACROSS) as f32 * size.y);
            let area = Area::new(corner.x, corner.y, size.x - 1.0, size.y - 2.0);
            self.numbers.add(Area { h: size.y, ..area }, number);
            if self.used.contains(&number) && number != self.pointer + 1 {
                canvas.label(area.centre(), &format!("-{number}-"), theme.faint);
            } else {
                widgets::button(canvas, area, &number.to_string(), (number == self.pointer + 1).then_some(theme.gold));
            }
        }
    }

    fn render_table(&self, canvas: &mut Canvas, mut room: Area) {
        canvas.write_in(room.cut_rows(1), " n   n × φ   your pair", canvas.theme.dim);
        for (pair, n) in self.used.chunks_exact(2).zip(1..) {
            let line = format!("{n:>2}  {:>6}   {:>2},{}", questions::times_phi(n), pair[0], pair[1]);
            canvas.write_in(room.cut_rows(1), &line, canvas.theme.gold);
        }
        canvas.paragraph(&mut room, "The larger is n × φ², rounded down, since φ² = φ + 1.", canvas.theme.text);
    }
}

impl Screen for Walkthrough {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let action = ["cross it off", "go on", "go on", "practise"][self.page as usize];
        vec![
            Command::group(
                "←↑↓→",
                if self.page == Page::Formula { "" } else { "choose" },
                "Choose. So do the digits and the mouse",
            ),
            Command::new(Key::Enter, action, "Answer, or go on"),
            Command::new(Key::Esc, "back", "Go back"),
        ]
    }

    fn about(&self) -> Vec<String> {
        vec![questions::RULES.into()]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        let view = Walkthrough::view(cx);
        match (input, self.page) {
            (Input::Key(Key::Esc), _) => return Nav::Back,
            (input, Page::Build) => self.on_building(&input),
            (Input::Key(Key::Enter), Page::Formula) => (self.page, self.cursor) = (Page::FirstRule, golden::pair(3)),
            (Input::Key(Key::Enter), Page::FirstRule) => (self.page, self.cursor) = (Page::SecondRule, (7, 10)),
            (Input::Key(Key::Enter), Page::SecondRule) => {
                Lesson::Walkthrough.record(Score { right: 1, asked: 1 }, cx);
                return Nav::Replace(Lesson::Practice.open(cx));
            }
            (Input::Key(Key::Arrow(dir)), Page::FirstRule) => {
                let way = if matches!(dir, Dir::Right | Dir::Up) { Dir::Right } else { Dir::Left };
                self.cursor =
                    golden::pair(way.cycle((self.cursor.1 - self.cursor.0) as usize, PAIRS as usize + 1) as u64);
            }
            (Input::Key(Key::Arrow(dir)), Page::SecondRule) => {
                let (a, b) = viewport::moved(self.cursor, dir, 1);
                self.cursor = (a.min(NUMBERS), b.min(NUMBERS));
            }
            (Input::Click(point), Page::FirstRule) if view.area.contains(point) => {
                let (a, b) = view.place_at(point);
                self.cursor = golden::pair(a.abs_diff(b).min(PAIRS));
            }
            (Input::Click(point) | Input::Hover(point), Page::SecondRule) if view.area.contains(point) => {
                self.cursor = view.place_at(point)
            }
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, layout, view) = (canvas.theme, Layout::of(cx.area, PANEL), Walkthrough::view(cx));
        let lines = theme.player(crate::Player::One).alpha(0.3);
        widgets::breadcrumb(canvas, layout.heading, &["Learn the pairs", "Walkthrough"]);
        plot::paint_with(canvas, &view, |canvas| {
            match (self.page, self.waiting()) {
                (Page::Build, Some(smaller)) => {
                    canvas.fill(Area { y: view.area.y, h: view.area.h, ..view.block((smaller, 0)) }, lines)
                }
                (Page::Build, None) => {}
                (Page::Formula, _) => plot::paint_rays(canvas, &view),
                (Page::FirstRule, _) => plot::paint_lines(canvas, &view, self.cursor, lines),
                (Page::SecondRule, _) => plot::paint_reach(canvas, &view, self.cursor, lines),
            }
            let built = self.used.chunks_exact(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]);
            built.chain([(0, 0)]).for_each(|place| plot::paint_gem(canvas, view.block(place), theme.gold));
            match (self.page, &self.used[..]) {
                (Page::Build, [.., a, b]) if self.waiting().is_none() => {
                    plot::paint_cursor(canvas, view.block((*a, *b)), theme.text)
                }
                (Page::Build, _) => {}
                (Page::Formula, _) => plot::paint_pairs(canvas, &view),
                _ => {
                    plot::paint_pairs(canvas, &view);
                    winning_targets(self.cursor.0, self.cursor.1)
                        .for_each(|to| plot::paint_move(canvas, &view, self.cursor, to, theme.hint));
                    plot::paint_cursor(canvas, view.block(self.cursor), theme.text);
                }
            }
        });
        canvas.panel(layout.panel, theme.panel);
        let (mut room, [heading, words]) = (layout.panel.inset(1.0, 2.0), self.words());
        canvas.write_in(room.cut_rows(1), &heading, Ink::bold(theme.gold));
        canvas.paragraph(
            &mut room.cut_rows(if matches!(self.page, Page::Build | Page::Formula) { 5 } else { 12 }),
            &words,
            theme.text,
        );
        self.numbers.clear();
        match self.page {
            Page::Build => {
                let pairs = self.used.chunks_exact(2).map(|pair| format!("{},{}", pair[0], pair[1]));
                canvas.paragraph(
                    &mut room.cut_rows(3),
                    self.notice.as_deref().unwrap_or_default(),
                    Ink::bold(theme.warn),
                );
                canvas.paragraph(
                    &mut room.cut_bottom(4.0),
                    &crate::words::joined(["0,0".into()].into_iter().chain(pairs), " "),
                    theme.gold,
                );
                self.render_numbers(canvas, room);
            }
            Page::Formula => self.render_table(canvas, room),
            _ => {}
        }
    }
}
