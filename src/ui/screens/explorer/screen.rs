use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::heat::Heat;
use super::layers::{Layer, Layers};
use super::viewport::{self, Viewport, Zoom};
use super::widget::{Plot, PlotAreas};
use super::{panel, plot};
use crate::draw::{Area, Dir, Ink, Painter, Point};
use crate::english::grouped;
use crate::maths::golden;
use crate::params::HUGE;
use crate::play::Playthrough;
use crate::play::pairs::{self, Pair, Trail};
use crate::term::{Input, Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, arrows, digits, key, letter};
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::{Breadcrumb, Edit, Label, Panel, Prose, TextField, Zones, bold, fill, span};

const LONGEST_POSITION: usize = 60;

#[derive(Clone)]
pub enum Action {
    Move(Dir),
    ZoomIn,
    ZoomOut,
    NextPair,
    PairBefore,
    Corner,
    Whole,
    Toggle(Layer),
    /// Opens the typing line if need be, and types this.
    Type(Option<char>),
    GoToTyped,
    StopTyping,
    Sweep,
    Learn,
    Play,
    Back,
}

fn areas(cx: &Context) -> PlotAreas {
    PlotAreas::of(cx.area, PlotAreas::NARROW_PANEL)
}

/// The view that the explorer opens with.
fn corner(plane: Area) -> Viewport {
    const SQUARES_HIGH: u64 = 10;
    Viewport::new(plane, Zoom::with_side(plane.h as u64 / SQUARES_HIGH))
}

/// A drag: the view when it began and where, and whether the pointer has left that cell.
struct Grip {
    view: Viewport,
    from: Point,
    has_moved: bool,
}

pub struct Explorer {
    cursor: Pair,
    view: Viewport,
    layers: Layers,
    heat: Heat,
    /// Of the game that this was opened from.
    trail: Option<Trail>,
    typed: Option<TextField>,
    notice: Option<String>,
    grip: Option<Grip>,
    legend: Zones<Layer>,
}

impl Explorer {
    pub fn new(cursor: Option<Pair>, cx: &Context) -> Explorer {
        let cursor = cursor.unwrap_or((3, 5));
        let mut explorer = Explorer {
            cursor,
            view: corner(areas(cx).plane()),
            layers: Layers::default(),
            heat: Heat::default(),
            trail: None,
            typed: None,
            notice: None,
            grip: None,
            legend: Zones::default(),
        };
        explorer.jump(cursor);
        explorer
    }

    pub fn of_game(trail: Trail, cx: &Context) -> Explorer {
        let mut explorer = Explorer::new(Some(trail.start()), cx);
        explorer.go(trail.end);
        Explorer { trail: Some(trail), ..explorer }
    }

    fn go(&mut self, place: Pair) {
        self.cursor = place;
        self.view.follow(place);
    }

    /// Near the corner, the view widens to keep the corner in sight.
    fn jump(&mut self, place: Pair) {
        let whole = Viewport::showing(self.view.area, place);
        if whole.zoom.side() >= 2 && self.view.zoom.span() == 1 {
            self.view = Viewport { zoom: whole.zoom.max(self.view.zoom), ..whole };
            self.cursor = place;
        } else {
            self.go(place);
        }
    }

    /// To the next pair outwards or inwards, on the cursor's side of the diagonal.
    fn step_to_pair(&mut self, outwards: bool) {
        let (a, b) = self.cursor;
        let within = golden::lowers_up_to(a.min(b));
        let n = if outwards { within + 1 } else { within.saturating_sub(u64::from(golden::is_p_position(a, b))) };
        let (smaller, larger) = golden::pair(n.min(golden::uppers_up_to(HUGE)));
        self.go(if a <= b { (smaller, larger) } else { (larger, smaller) });
    }

    fn play_from_here(&mut self, cx: &mut Context) -> Nav {
        match pairs::queen_at(self.cursor) {
            Some(level) => Nav::Push(Route::SetUp(Playthrough::begin(&level, &mut cx.rng), cx.seats.clone())),
            None => {
                self.notice = Some("In the corner the game is over. Move away first.".into());
                Nav::Stay
            }
        }
    }

    fn zoom(&mut self, nearer: bool) {
        if !self.view.area.contains(self.view.block(self.cursor).centre()) {
            self.view.follow(self.cursor);
        }
        self.view.zoom_about(self.cursor, nearer);
    }

    fn paint(&self, painter: &mut Painter) {
        let (theme, view) = (painter.theme, &self.view);
        if self.layers.shows(Layer::Values) {
            self.heat.paint(painter, view);
        }
        self.layers.paint(painter, view, self.cursor);
        for &(from, to, by) in self.trail.iter().flat_map(|trail| &trail.moves) {
            plot::paint_move(painter, view, from, to, theme.player(by));
        }
        plot::paint_cursor(painter, view.block(self.cursor), theme.text);
    }

    fn render_heading(&self, frame: &mut Frame, row: Rect, look: Look) {
        let theme = look.theme;
        if let Some(why) = &self.notice {
            let words = format!("! {why}");
            let words = Prose::new(look, &words, Ink::bold(theme.warn));
            let rows = Rect { height: words.height(row.width).min(2), ..row };
            fill(frame.buffer_mut(), rows, theme.page);
            frame.render_widget(words, rows);
        } else if let Some(line) = &self.typed {
            let prompt = Label::new([bold("Go to a,b: ", theme.gold)]);
            let [left, field] = row.layout(&Layout::horizontal([Length(prompt.width()), Fill(1)]));
            frame.render_widget(prompt, left);
            line.render(frame, field, look, "8,13", true);
        } else {
            let squares = self.view.zoom.span();
            let scale = (squares > 1).then(|| span(format!(" A dot is {} squares wide", grouped(squares)), theme.dim));
            let scale = Label::new(scale);
            let [left, right] = row.layout(&Layout::horizontal([Fill(1), Length(scale.width())]));
            frame.render_widget(Breadcrumb(look, &["The Wythoff explorer"]), left);
            frame.render_widget(scale, right);
        }
    }
}

impl Screen for Explorer {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        if self.typed.is_some() {
            return vec![
                key(Key::Enter, Action::GoToTyped).says("go there", ""),
                key(Key::Esc, Action::StopTyping).says("stop typing", ""),
                letter(':', Action::Type(None)),
            ];
        }
        let mut keys = vec![
            letter('+', Action::ZoomIn).or([Key::Char('='), Key::PageUp]).says("in", "Zoom in. So does the wheel"),
            letter('-', Action::ZoomOut).or([Key::Char('_'), Key::PageDown]).says("out", "Zoom out"),
            letter('n', Action::NextPair).or([Key::Tab]).says("next pair", "Step to the next pair"),
            letter('s', Action::Sweep).says("sweep", "Watch the P-positions appear, from the corner out"),
            letter('w', Action::Learn).says("learn", "Learn to find the pairs yourself"),
            letter('p', Action::Play).or([Key::Enter]).says("play", "Play from here"),
            letter(':', Action::Type(None)).says("go to", "Type a position, like 8,13"),
            digits(|digit| Action::Type(Some(digit))),
            letter('b', Action::PairBefore).or([Key::BackTab]).says("back a pair", "Step to the pair before"),
            arrows(Action::Move).says("move", "Move the cursor. Or click, and drag the plot"),
            key(Key::Home, Action::Corner).says("", "Go to the corner"),
            key(Key::End, Action::Whole).says("", "Show the whole range, to 10^18"),
        ];
        keys.extend(Layer::ALL.map(|layer| layer.binding().map(Action::Toggle)));
        keys.push(key(Key::Esc, Action::Back).says(if self.trail.is_some() { "game" } else { "menu" }, "Go back"));
        keys
    }

    fn before(&mut self, input: &Input, _: &mut Context) {
        if !matches!(input, Input::Mouse(Mouse::Hover, _)) {
            self.notice = None;
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Move(dir) => self.go(viewport::moved(self.cursor, dir, self.view.zoom.span())),
            Action::ZoomIn => self.zoom(true),
            Action::ZoomOut => self.zoom(false),
            Action::NextPair => self.step_to_pair(true),
            Action::PairBefore => self.step_to_pair(false),
            Action::Corner => (self.view, self.cursor) = (corner(self.view.area), (0, 0)),
            Action::Whole => self.view = Viewport::showing(self.view.area, (HUGE, HUGE)),
            Action::Toggle(layer) => {
                self.layers.toggle(layer);
                self.tick(cx);
            }
            Action::Type(first) => {
                self.typed.get_or_insert_with(|| TextField::new(&String::from_iter(first), LONGEST_POSITION));
            }
            Action::GoToTyped => {
                self.notice = self.typed.take().and_then(|line| pairs::parse(line.text()).map(|to| self.jump(to)).err())
            }
            Action::StopTyping => self.typed = None,
            Action::Sweep => return Nav::Push(Route::Sweep),
            Action::Learn => return Nav::Push(Route::Lessons),
            Action::Play => return self.play_from_here(cx),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        match (mouse, &mut self.grip) {
            (Mouse::Click, grip) if self.view.area.contains(point) => {
                *grip = Some(Grip { view: self.view, from: point, has_moved: false })
            }
            (Mouse::Click, _) => {
                return self.legend.at(point).map_or(Nav::Stay, |layer| self.act(Action::Toggle(layer), cx));
            }
            (Mouse::Drag, Some(grip)) => {
                grip.has_moved |= point != grip.from;
                self.view = grip.view.dragged(point - grip.from);
            }
            (Mouse::Release, grip) => {
                if let Some(grip) = grip.take().filter(|grip| !grip.has_moved) {
                    self.cursor = plot::pair_in_block(&self.view, self.view.place_at(grip.from));
                }
            }
            (Mouse::Wheel(dir), _) if self.view.area.contains(point) => {
                self.view.zoom_about(plot::pair_in_block(&self.view, self.view.place_at(point)), dir == Dir::Up);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn edit(&mut self, edit: Edit, _: &mut Context) {
        if let Some(line) = &mut self.typed {
            line.edit(edit);
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        Some(self.view.block(self.cursor).centre()).filter(|&centre| self.view.area.contains(centre))
    }

    fn about(&self) -> Vec<String> {
        vec![
            "Each square is two piles, a and b. From a gold one, a P-position, the player to move loses. No move leads \
             from one P-position to another, and from every other square some move reaches one."
                .into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        let area = areas(cx).plane();
        if area != self.view.area {
            self.view.area = area;
            self.view.follow(self.cursor);
        }
        self.heat.tick(self.layers.shows(Layer::Values), &mut cx.worker);
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, areas) = (cx.look(), areas(cx));
        frame.render_widget(Plot { look, view: &self.view, over: |painter| self.paint(painter) }, areas.plot);
        frame.render_widget(Panel(look), areas.panel);
        let parts = Layout::vertical([Fill(1), Length(self.layers.legend_height())]);
        let [facts, legend] = areas.panel.inner(Margin::new(1, 0)).layout(&parts);
        let value = self.heat.value(self.cursor).filter(|_| self.layers.shows(Layer::Values));
        panel::render(frame, facts, self.cursor, value, look);
        self.legend = self.layers.render_legend(frame, legend, &self.heat, look);
        self.render_heading(frame, areas.heading, look);
    }

    fn wake(&self, now: Time) -> Wake {
        self.heat.wake(now)
    }

    fn is_typing(&self) -> bool {
        self.typed.is_some()
    }
}
