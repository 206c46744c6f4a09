//! The learner builds the pairs greedily, meets the formula, and checks both rules on the picture.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::draw::{Dir, Ink, Painter, Point};
use crate::engine::Player;
use crate::english::joined;
use crate::maths::golden;
use crate::play::lessons::{Lesson, PairBuilder, RULES, Score, times_phi};
use crate::play::pairs::{self, Pair};
use crate::term::{Input, Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, arrows, back, digits, key};
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::screens::explorer::viewport::{self, Viewport};
use crate::ui::screens::explorer::{Plot, PlotAreas, moves, plot};
use crate::ui::widgets::{Breadcrumb, Button, Label, Panel, Prose, Zones, bold, span};

const PAIRS: u64 = PairBuilder::PAIRS;
const NUMBERS: u64 = PairBuilder::NUMBERS;
const ACROSS: u64 = 6;
const PANEL: u16 = 33;
/// From this many rows for the numbers, their buttons are large.
const ROOMY: u16 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Build,
    Formula,
    FirstRule,
    SecondRule,
}

pub enum Action {
    Move(Dir),
    Digit(char),
    GoOn,
    Back,
}

#[derive(Default)]
pub struct Walkthrough {
    page: Page,
    builder: PairBuilder,
    /// The number that is pointed at, less 1.
    pointer: u64,
    /// Whether the last input was a digit, which another may follow.
    is_mid_number: bool,
    cursor: Pair,
    notice: Option<String>,
    numbers: Zones<u64>,
}

impl Walkthrough {
    fn view(cx: &Context) -> Viewport {
        Viewport::showing(PlotAreas::of(cx.area, PANEL).plane(), cx.look().output, (NUMBERS, NUMBERS))
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        match self.page {
            Page::Build => {
                self.notice = self.builder.cross_off(self.pointer + 1).err();
                self.page = if self.builder.is_done() { Page::Formula } else { Page::Build };
            }
            Page::Formula => (self.page, self.cursor) = (Page::FirstRule, golden::pair(3)),
            Page::FirstRule => (self.page, self.cursor) = (Page::SecondRule, (7, 10)),
            Page::SecondRule => {
                cx.store.update(|record| record.score(Lesson::Walkthrough, Score { right: 1, asked: 1 }));
                return Nav::Replace(Route::Lesson(Lesson::Practice));
            }
        }
        Nav::Stay
    }

    fn shift(&mut self, dir: Dir) {
        match self.page {
            Page::Build => {
                let steps = if dir.is_horizontal() { 1 } else { ACROSS };
                self.pointer =
                    (0..steps).fold(self.pointer as usize, |place, _| dir.cycle(place, NUMBERS as usize)) as u64;
            }
            Page::Formula => {}
            Page::FirstRule => {
                let way = if matches!(dir, Dir::Right | Dir::Up) { Dir::Right } else { Dir::Left };
                self.cursor =
                    golden::pair(way.cycle((self.cursor.1 - self.cursor.0) as usize, PAIRS as usize + 1) as u64);
            }
            Page::SecondRule => {
                let (a, b) = viewport::moved(self.cursor, dir, 1);
                self.cursor = (a.min(NUMBERS), b.min(NUMBERS));
            }
        }
    }

    /// A heading, and what is said under it.
    fn words(&self) -> [String; 2] {
        let (a, b) = self.cursor;
        match self.page {
            Page::Build => [format!("Pair {}", self.builder.n()), self.builder.instruction()],
            Page::Formula => [
                "The golden ratio".into(),
                "Multiply n by φ = 1.618… and round down. There is your smaller pile, every time!".into(),
            ],
            Page::FirstRule => [
                "Rule 1: no move from P to P".into(),
                format!(
                    "Each row, column and diagonal holds exactly one P-position. So nothing else on the lines through \
                     {a},{b} is gold.\n\nThe arrows check the other pairs."
                ),
            ],
            Page::SecondRule => {
                let here = match &*pairs::wins_in_words(self.cursor) {
                    "" => format!("{a},{b} is a P-position itself."),
                    reached => format!("From {a},{b} one move reaches {reached}."),
                };
                let dare = "Can you find a dark square with no gold one left of it, below it or down its diagonal?";
                ["Rule 2: all others reach a P".into(), format!("{here}\n\nMove the cursor. {dare}")]
            }
        }
    }

    fn paint(&self, painter: &mut Painter, view: &Viewport) {
        let (colour, built) = (painter.theme.player(Player::One), self.builder.pairs());
        match (self.page, self.builder.waiting()) {
            (Page::Build, Some(smaller)) => moves::paint_column(painter, view, smaller, colour.alpha(0.3)),
            (Page::Build, None) => {
                self.builder.pairs().last().into_iter().for_each(|newest| plot::paint_cursor(painter, view, newest))
            }
            (Page::Formula, _) => plot::paint_rays(painter, view),
            (Page::FirstRule, _) => moves::paint_lines(painter, view, self.cursor, .., colour.alpha(0.3)),
            (Page::SecondRule, _) => moves::paint_reach(painter, view, self.cursor, colour),
        }
        if matches!(self.page, Page::FirstRule | Page::SecondRule) {
            moves::paint_winning_moves(painter, view, self.cursor);
            plot::paint_cursor(painter, view, self.cursor);
        }
        if self.page == Page::Build {
            let places = built.flat_map(|(a, b)| [(a, b), (b, a)]).chain([(0, 0)]);
            places.for_each(|place| plot::paint_gem(painter, view.block(place)));
        } else {
            plot::paint_pairs(painter, view);
        }
    }

    fn render_building(&mut self, frame: &mut Frame, area: Rect, look: Look) {
        let (theme, [notice, grid, list]) =
            (look.theme, area.layout(&Layout::vertical([Length(3), Fill(1), Length(2)])));
        let built = joined([(0, 0)].into_iter().chain(self.builder.pairs()).map(|(a, b)| format!("{a},{b}")), " ");
        frame
            .render_widget(Prose::new(look, self.notice.as_deref().unwrap_or_default(), Ink::bold(theme.warn)), notice);
        frame.render_widget(Prose::new(look, &built, theme.gold), list);
        let rows = Layout::vertical([Length(if grid.height >= ROOMY { 4 } else { 2 }); (NUMBERS / ACROSS) as usize]);
        let columns = Layout::horizontal([Length(grid.width / ACROSS as u16); ACROSS as usize]);
        for (cell, number) in grid.layout_vec(&rows).into_iter().flat_map(|row| row.layout_vec(&columns)).zip(1..) {
            let (is_chosen, zone) = (number == self.pointer + 1, Rect { width: cell.width - 1, ..cell });
            let face = Rect { height: cell.height.saturating_sub(1), ..zone };
            self.numbers.add(zone, number);
            if self.builder.has_used(number) && !is_chosen {
                let struck = Label::new([span(format!("-{number}-"), theme.faint)]).centred();
                frame.render_widget(struck, face.centered_vertically(Length(1)));
            } else {
                let chosen = is_chosen.then_some(theme.gold);
                frame.render_widget(Button { look, label: &number.to_string(), chosen }, face);
            }
        }
    }

    fn render_formula(&self, frame: &mut Frame, area: Rect, look: Look) {
        let (theme, [table, under]) = (look.theme, area.layout(&Layout::vertical([Length(PAIRS as u16 + 1), Fill(1)])));
        let row = |[n, product, pair]: [String; 3]| {
            Row::new([Line::from(n).right_aligned(), Line::from(product).right_aligned(), Line::from(pair)])
        };
        let header = row(["n", "n × φ", " your pair"].map(|words| look.output.spelt(words).into())).style(theme.dim);
        let pairs =
            self.builder.pairs().zip(1..).map(|((a, b), n)| [n.to_string(), times_phi(n), format!(" {a:>2},{b}")]);
        let rows = pairs.map(|cells| row(cells).style(theme.gold));
        frame.render_widget(Table::new(rows, [Length(2), Length(7), Fill(1)]).header(header), table);
        frame.render_widget(
            Prose::new(look, "The larger is n × φ², rounded down, since φ² = φ + 1.", theme.text),
            under,
        );
    }
}

impl Screen for Walkthrough {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        let deed = ["cross it off", "go on", "go on", "practise"][self.page as usize];
        let choose = if self.page == Page::Formula { "" } else { "choose" };
        vec![
            arrows(Action::Move).says(choose, "Choose. So do the digits and the mouse"),
            digits(Action::Digit),
            key(Key::Enter, Action::GoOn).says(deed, "Answer, or go on"),
            back(Action::Back),
        ]
    }

    fn before(&mut self, input: &Input, _: &mut Context) {
        self.is_mid_number &= matches!(input, Input::Key(Key::Char('0'..='9')));
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Move(dir) => self.shift(dir),
            Action::Digit(digit) => {
                let digit = u64::from(digit as u8 - b'0');
                let longer = Some((self.pointer + 1) * 10 + digit).filter(|&n| self.is_mid_number && n <= NUMBERS);
                (self.pointer, self.is_mid_number) = (longer.unwrap_or(digit).max(1) - 1, true);
            }
            Action::GoOn => return self.go_on(cx),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let view = Walkthrough::view(cx);
        match (mouse, self.page, self.numbers.at(point), view.area.contains(point).then(|| view.place_at(point))) {
            (Mouse::Hover | Mouse::Click, Page::Build, Some(number), _) => {
                self.pointer = number - 1;
                if mouse == Mouse::Click {
                    return self.go_on(cx);
                }
            }
            (Mouse::Click, Page::FirstRule, _, Some((a, b))) => self.cursor = golden::pair(a.abs_diff(b).min(PAIRS)),
            (Mouse::Hover | Mouse::Click, Page::SecondRule, _, Some(pair)) => self.cursor = pair,
            _ => {}
        }
        Nav::Stay
    }

    fn choice(&self, cx: &Context) -> Option<Point> {
        self.numbers
            .find(|number| number == self.pointer + 1)
            .or(Some(Walkthrough::view(cx).block(self.cursor).centre()))
    }

    fn about(&self) -> Vec<String> {
        vec![RULES.into()]
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, areas, view) = (cx.look(), PlotAreas::of(cx.area, PANEL), &Walkthrough::view(cx));
        frame.render_widget(Breadcrumb(look, &["Learn the pairs", "Walkthrough"]), areas.heading);
        frame.render_widget(Plot { look, view, over: |painter| self.paint(painter, view) }, areas.plot);
        frame.render_widget(Panel(look), areas.panel);
        let words_rows = if matches!(self.page, Page::Build | Page::Formula) { 5 } else { 12 };
        let parts = Layout::vertical([Length(1), Length(words_rows), Fill(1)]);
        let ([top, said, rest], [heading, words]) = (areas.panel.inner(Margin::new(1, 1)).layout(&parts), self.words());
        frame.render_widget(bold(heading, look.theme.gold), top);
        frame.render_widget(Prose::new(look, &words, look.theme.text), said);
        self.numbers.clear();
        match self.page {
            Page::Build => self.render_building(frame, rest, look),
            Page::Formula => self.render_formula(frame, rest, look),
            Page::FirstRule | Page::SecondRule => {}
        }
    }
}
