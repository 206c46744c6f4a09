//! The plane of Wythoff's game, to be browsed at any place and zoom.

mod heat;
mod layers;
mod panel;
pub mod plot;
mod sweep;
pub mod viewport;

use super::SetUp;
use super::lessons::Lessons;
use crate::Puzzle;
use crate::engine::Player;
use crate::games::golden;
use crate::games::keys::{HUGE, Key as LevelKey};
use crate::gfx::{Area, Canvas, Dir, Ink, Point};
use crate::tui::Time;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen, Wake};
use crate::tui::widgets::{self, TextField, Zones};
use crate::words::grouped;
use heat::Heat;
use layers::{Layer, Layers};
pub use panel::move_in_words;
use sweep::Sweep;
use viewport::{Place, Viewport, Zoom};

/// Reads `a,b` or `a b`.
pub fn parse_position(text: &str) -> Result<Place, String> {
    let text = text.trim().trim_start_matches('(').trim_end_matches(')');
    let mut parts: Vec<&str> =
        text.split_whitespace().map(|part| part.trim_matches(',')).filter(|part| !part.is_empty()).collect();
    if let [joined] = parts[..] {
        parts = joined.split(',').collect();
    }
    let [a, b] = parts[..] else { return Err("A position is two numbers, like 8,13.".into()) };
    let read = |name, text| LevelKey::number(name, "", 0, HUGE, "0").whole(text, 0, HUGE).map_err(|bad| bad.message);
    Ok((read("a", a)?, read("b", b)?))
}

/// The plot as a picture for the menu.
pub fn render_poster(canvas: &mut Canvas, area: Area) {
    let view = Viewport::new(area, Zoom::with_side(area.h as u64 / 11));
    canvas.clipped(area, |canvas| {
        plot::paint_ground(canvas, &view);
        plot::paint_rays(canvas, &view);
        plot::paint_pairs(canvas, &view);
    });
}

/// The window's parts: a heading, the plot less its axes, and a panel.
pub struct Layout {
    pub heading: Area,
    pub plot: Area,
    pub panel: Area,
}

impl Layout {
    pub fn of(mut area: Area, least_panel: f32) -> Layout {
        let heading = area.cut_rows(1).inset(1.0, 0.0);
        let panel = area.cut_right((area.w * 0.27).floor().clamp(least_panel, least_panel + 16.0));
        area.cut_bottom(2.0);
        area.cut_left(plot::MARGIN);
        area.cut_right(1.0);
        Layout { heading, plot: area, panel }
    }
}

/// Wide enough for 10^18 in full.
const PANEL: f32 = 29.0;

/// A drag: the view when it began and where, and whether the pointer has left that cell.
struct Grip {
    view: Viewport,
    from: Point,
    has_moved: bool,
}

pub struct Explorer {
    cursor: Place,
    view: Viewport,
    layers: Layers,
    heat: Heat,
    /// The moves of the game that this was opened from.
    path: Vec<(Place, Place, Player)>,
    is_from_game: bool,
    typed: Option<TextField>,
    notice: Option<String>,
    grip: Option<Grip>,
    legend: Zones<Layer>,
}

impl Explorer {
    pub fn new(cursor: Option<Place>, cx: &Context) -> Explorer {
        let (area, cursor) = (Layout::of(cx.area, PANEL).plot, cursor.unwrap_or((3, 5)));
        let mut explorer = Explorer {
            cursor,
            view: Viewport::new(area, Zoom::with_side(area.h as u64 / 10)),
            layers: Layers::default(),
            heat: Heat::default(),
            path: Vec::new(),
            is_from_game: false,
            typed: None,
            notice: None,
            grip: None,
            legend: Zones::default(),
        };
        explorer.jump(cursor);
        explorer
    }

    pub fn of_game(now: Place, path: Vec<(Place, Place, Player)>, cx: &Context) -> Explorer {
        let mut explorer = Explorer::new(Some(path.first().map_or(now, |&(start, ..)| start)), cx);
        explorer.go(now);
        Explorer { path, is_from_game: true, ..explorer }
    }

    fn go(&mut self, place: Place) {
        self.cursor = place;
        self.view.follow(place);
    }

    /// Near the corner, the view widens to keep the corner in sight.
    fn jump(&mut self, place: Place) {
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
        let keys = [format!("piles={},{}", self.cursor.0, self.cursor.1), "look=queen".into()];
        match cx.library.find("wythoff", &keys) {
            Ok(level) if self.cursor != (0, 0) => {
                Nav::push(SetUp::new(Puzzle::begin(&level, &mut cx.rng), cx.seats.clone()))
            }
            _ => {
                self.notice = Some("In the corner the game is over. Move away first.".into());
                Nav::Stay
            }
        }
    }

    fn toggle(&mut self, layer: Layer, cx: &mut Context) {
        self.layers.toggle(layer);
        self.tick(cx);
    }

    fn on_typing(&mut self, mut line: TextField, input: &Input) {
        match input {
            Input::Key(Key::Esc) => return,
            Input::Key(Key::Enter) => {
                self.notice = parse_position(&line.text).map(|place| self.jump(place)).err();
                return;
            }
            Input::Key(Key::Char(':')) => {}
            other => _ = line.edit(other),
        }
        self.typed = Some(line);
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> Nav {
        match key {
            Key::Arrow(dir) => self.go(viewport::moved(self.cursor, dir, self.view.zoom.span())),
            Key::Char('+' | '=') | Key::PageUp => self.zoom(true),
            Key::Char('-' | '_') | Key::PageDown => self.zoom(false),
            Key::Char('n') | Key::Tab => self.step_to_pair(true),
            Key::Char('b') | Key::BackTab => self.step_to_pair(false),
            Key::Home => {
                self.view = Viewport::new(self.view.area, Zoom::with_side(self.view.area.h as u64 / 10));
                self.cursor = (0, 0);
            }
            Key::End => self.view = Viewport::showing(self.view.area, (HUGE, HUGE)),
            Key::Char(c @ (':' | '0'..='9')) => self.on_typing(TextField::new("", 60), &Input::Key(Key::Char(c))),
            Key::Char('s') => return Nav::push(Sweep::new(cx)),
            Key::Char('w') => return Nav::push(Lessons::default()),
            Key::Char('p') | Key::Enter => return self.play_from_here(cx),
            Key::Esc => return Nav::Back,
            other => Layer::ALL
                .into_iter()
                .filter(|layer| layer.command().key == Some(other))
                .for_each(|layer| self.toggle(layer, cx)),
        }
        Nav::Stay
    }

    fn zoom(&mut self, nearer: bool) {
        if !self.view.area.contains(self.view.block(self.cursor).centre()) {
            self.view.follow(self.cursor);
        }
        self.view.zoom_about(self.cursor, nearer);
    }

    fn on_mouse(&mut self, input: Input, cx: &mut Context) {
        match (input, &mut self.grip) {
            (Input::Click(from), grip) if self.view.area.contains(from) => {
                *grip = Some(Grip { view: self.view, from, has_moved: false })
            }
            (Input::Click(point), _) => self.legend.at(point).into_iter().for_each(|layer| self.toggle(layer, cx)),
            (Input::Drag(point), Some(grip)) => {
                grip.has_moved |= point != grip.from;
                self.view = grip.view.dragged(point - grip.from);
            }
            (Input::Release(_), grip) => {
                if let Some(grip) = grip.take().filter(|grip| !grip.has_moved) {
                    self.cursor = plot::pair_in_block(&self.view, self.view.place_at(grip.from));
                }
            }
            (Input::Wheel(dir, point), _) if self.view.area.contains(point) => {
                self.view.zoom_about(plot::pair_in_block(&self.view, self.view.place_at(point)), dir == Dir::Up);
            }
            _ => {}
        }
    }
}

impl Screen for Explorer {
    fn commands(&self, _: &Context) -> Vec<Command> {
        if self.typed.is_some() {
            return vec![Command::new(Key::Enter, "go there", ""), Command::new(Key::Esc, "stop typing", "")];
        }
        let mut commands = vec![
            Command::letter('+', "in", "Zoom in. So does the wheel"),
            Command::letter('-', "out", "Zoom out"),
            Command::letter('n', "next pair", "Step to the next pair"),
            Command::letter('s', "sweep", "Watch the P-positions appear, from the corner out"),
            Command::letter('w', "learn", "Learn to find the pairs yourself"),
            Command::letter('p', "play", "Play from here"),
            Command::letter(':', "go to", "Type a position, like 8,13"),
            Command::letter('b', "back a pair", "Step to the pair before"),
            Command::group("←↑↓→", "move", "Move the cursor. Or click, and drag the plot"),
            Command::new(Key::Home, "", "Go to the corner"),
            Command::new(Key::End, "", "Show the whole range, to 10^18"),
        ];
        commands.extend(Layer::ALL.map(|layer| Command { short: "", ..layer.command() }));
        commands.push(Command::new(Key::Esc, if self.is_from_game { "game" } else { "menu" }, "Go back"));
        commands
    }

    fn about(&self) -> Vec<String> {
        vec![
            "Each square is two piles, a and b. From a gold one, a P-position, the player to move loses. No move leads \
             from one P-position to another, and from every other square some move reaches one."
                .into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        let area = Layout::of(cx.area, PANEL).plot;
        if area != self.view.area {
            self.view.area = area;
            self.view.follow(self.cursor);
        }
        self.heat.tick(self.layers.shows(Layer::Values), &mut cx.worker);
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        if !matches!(input, Input::Hover(_)) {
            self.notice = None;
        }
        match (input, self.typed.take()) {
            (input @ (Input::Key(_) | Input::Paste(_)), Some(line)) => self.on_typing(line, &input),
            (Input::Key(key), None) => return self.on_key(key, cx),
            (input, line) => {
                self.typed = line;
                self.on_mouse(input, cx);
            }
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, layout, view) = (canvas.theme, Layout::of(cx.area, PANEL), &self.view);
        plot::paint_with(canvas, view, |canvas| {
            if self.layers.shows(Layer::Values) {
                self.heat.paint(canvas, view);
            }
            self.layers.paint(canvas, view, self.cursor);
            for &(from, to, by) in &self.path {
                plot::paint_move(canvas, view, from, to, theme.player(by));
            }
            plot::paint_cursor(canvas, view.block(self.cursor), theme.text);
        });
        canvas.panel(layout.panel, theme.panel);
        let mut room = layout.panel.inset(1.0, 0.0);
        self.legend = self.layers.render_legend(canvas, &mut room, &self.heat);
        panel::render(
            canvas,
            room,
            self.cursor,
            self.heat.value(self.cursor).filter(|_| self.layers.shows(Layer::Values)),
        );
        let row = layout.heading;
        match (&self.notice, &self.typed) {
            (Some(why), _) => {
                let mut rows = Area { h: 4.0, ..row };
                canvas.panel(rows, theme.page);
                canvas.paragraph(&mut rows, &format!("! {why}"), Ink::bold(theme.warn));
            }
            (_, Some(line)) => {
                let field = canvas.write_in(row, "Go to a,b: ", Ink::bold(theme.gold));
                line.render(canvas, field, "8,13", true);
            }
            _ => {
                let span = view.zoom.span();
                let scale = if span > 1 { format!(" A dot is {} squares wide", grouped(span)) } else { String::new() };
                let rest = canvas.write_right(row, &scale, theme.dim);
                widgets::breadcrumb(canvas, rest, &["The Wythoff explorer"]);
            }
        }
    }

    fn wake(&self, now: Time) -> Wake {
        self.heat.wake(now)
    }

    fn is_typing(&self) -> bool {
        self.typed.is_some()
    }
}
