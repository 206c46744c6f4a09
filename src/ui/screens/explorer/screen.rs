use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::camera::Camera;
use super::heat::{Heat, Scale};
use super::keys::{self, Action};
use super::layers::{Layer, Layers};
use super::viewport::{self, Viewport};
use super::widget::{Plot, PlotAreas};
use super::{ground, lit, moves, panel, plot};
use crate::draw::{Dir, Ink, Painter, Point};
use crate::english::grouped;
use crate::maths::golden;
use crate::params::HUGE;
use crate::play::Playthrough;
use crate::play::pairs::{self, Pair, Trail};
use crate::term::{Input, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::Keys;
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::{Breadcrumb, Edit, Label, Panel, Prose, TextField, Zones, bold, fill, span};

const LONGEST_POSITION: usize = 60;

fn areas(cx: &Context) -> PlotAreas {
    PlotAreas::of(cx.area, PlotAreas::NARROW_PANEL)
}

fn corner(cx: &Context) -> Viewport {
    Viewport::opening(areas(cx).plane(), cx.look().output)
}

/// The view that the explorer opens with. A small game fills it.
fn opening(cursor: Pair, trail: Option<&Trail>, cx: &Context) -> Viewport {
    const LEAST_EDGE: u64 = 12;
    let corner = corner(cx);
    let Some((a, b)) = trail.map(Trail::start) else { return corner.jumping_to(cursor) };
    let edge = (a.max(b) + a.max(b) / 4).max(LEAST_EDGE);
    let game = Viewport::showing(corner.area, corner.output, (edge, edge));
    if game.zoom.is_nearer_than(corner.zoom) { game } else { corner.jumping_to((a, b)) }.following(cursor)
}

/// A drag: the view when it began and where, and whether the pointer has left that cell.
struct Grip {
    view: Viewport,
    from: Point,
    has_moved: bool,
}

pub struct Explorer {
    cursor: Pair,
    camera: Camera,
    /// Until then, the view opens afresh whenever the window or the output changes.
    has_zoomed: bool,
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
        Explorer::open(cursor.unwrap_or((3, 5)), None, cx)
    }

    pub fn of_game(trail: Trail, cx: &Context) -> Explorer {
        Explorer::open(trail.end, Some(trail), cx)
    }

    fn open(cursor: Pair, trail: Option<Trail>, cx: &Context) -> Explorer {
        Explorer {
            cursor,
            camera: Camera::at(opening(cursor, trail.as_ref(), cx)),
            has_zoomed: false,
            layers: Layers::default(),
            heat: Heat::default(),
            trail,
            typed: None,
            notice: None,
            grip: None,
            legend: Zones::default(),
        }
    }

    pub(super) fn shown(&self, cx: &Context) -> Viewport {
        self.camera.shown(cx.now)
    }

    fn go(&mut self, place: Pair) {
        (self.cursor, self.camera) = (place, Camera::at(self.camera.view().following(place)));
    }

    fn go_to_typed(&mut self, cx: &Context) {
        match self.typed.take().map(|line| pairs::parse(line.text())) {
            Some(Ok(place)) => {
                self.cursor = place;
                self.camera.fly_to(self.camera.view().jumping_to(place), cx);
            }
            refused => self.notice = refused.and_then(Result::err),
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

    fn zoom_to(&mut self, view: Viewport, cx: &Context) {
        self.has_zoomed = view.zoom != corner(cx).zoom;
        self.camera.fly_to(view, cx);
    }

    fn zoom(&mut self, nearer: bool, cx: &Context) {
        let view = self.camera.view();
        let view = if view.shows(self.cursor) { view } else { view.following(self.cursor) };
        self.zoom_to(view.zoomed_about(self.cursor, nearer), cx);
    }

    fn paint(&self, painter: &mut Painter, view: &Viewport, scale: Option<Scale>) {
        let over = |painter: &mut Painter| {
            self.layers.paint(painter, view, self.cursor);
            for &(from, to, by) in self.trail.iter().flat_map(|trail| &trail.moves) {
                moves::paint_move(painter, view, from, to, painter.theme.player(by));
            }
            plot::paint_cursor(painter, view, self.cursor);
            plot::paint_pairs(painter, view);
        };
        match scale.filter(|_| self.heat.covers(view)) {
            // The heat map is dark in every theme, so the marks on it must be light, and the plane beyond it dark too.
            Some(scale) => painter.on_dark(|painter| {
                painter.clipped(view.area, |painter| ground::paint(painter, view));
                self.heat.paint(painter, view, scale, over);
            }),
            None => over(painter),
        }
    }

    fn render_heading(&self, frame: &mut Frame, row: Rect, view: &Viewport, look: Look) {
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
            let squares = view.zoom.span;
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
            keys::typing()
        } else {
            keys::browsing(if self.trail.is_some() { "game" } else { "menu" })
        }
    }

    fn before(&mut self, input: &Input, _: &mut Context) {
        if !matches!(input, Input::Mouse(Mouse::Hover, _)) {
            self.notice = None;
            self.camera.land();
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let view = self.camera.view();
        match action {
            Action::Move(dir) => self.go(viewport::moved(self.cursor, dir, view.zoom.span)),
            Action::ZoomIn => self.zoom(true, cx),
            Action::ZoomOut => self.zoom(false, cx),
            Action::NextPair => self.step_to_pair(true),
            Action::PairBefore => self.step_to_pair(false),
            Action::Corner => {
                self.cursor = (0, 0);
                self.zoom_to(corner(cx), cx);
            }
            Action::Whole => self.zoom_to(Viewport::whole(view.area, view.output), cx),
            Action::Toggle(layer) => {
                self.layers.toggle(layer);
                self.tick(cx);
            }
            Action::Type(first) => {
                self.typed.get_or_insert_with(|| TextField::new(&String::from_iter(first), LONGEST_POSITION));
            }
            Action::GoToTyped => self.go_to_typed(cx),
            Action::StopTyping => self.typed = None,
            Action::Sweep => return Nav::Push(Route::Sweep),
            Action::Learn => return Nav::Push(Route::Lessons),
            Action::Play => return self.play_from_here(cx),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let view = self.camera.view();
        if mouse == Mouse::Click && self.typed.as_mut().is_some_and(|line| line.click(point)) {
            return Nav::Stay;
        }
        match (mouse, &mut self.grip) {
            (Mouse::Click, grip) if view.area.contains(point) => {
                *grip = Some(Grip { view, from: point, has_moved: false })
            }
            (Mouse::Click, _) => {
                return self.legend.at(point).map_or(Nav::Stay, |layer| self.act(Action::Toggle(layer), cx));
            }
            (Mouse::Drag, Some(grip)) => {
                grip.has_moved |= point != grip.from;
                self.camera = Camera::at(grip.view.dragged(point - grip.from));
            }
            (Mouse::Release, grip) => {
                if let Some(grip) = grip.take().filter(|grip| !grip.has_moved) {
                    self.cursor = lit::pointed_at(&view, grip.from);
                }
            }
            (Mouse::Wheel(dir), _) if view.area.contains(point) => {
                self.zoom_to(view.zoomed_about(lit::pointed_at(&view, point), dir == Dir::Up), cx);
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
        let view = self.camera.view();
        Some(view.block(self.cursor).centre()).filter(|&centre| view.area.contains(centre))
    }

    fn about(&self) -> Vec<String> {
        vec![
            "Each square is two piles, a and b. From a gold one, a P-position, the player to move loses. No move leads \
             from one P-position to another, and from every other square some move reaches one."
                .into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        let (view, area, output) = (self.camera.view(), areas(cx).plane(), cx.look().output);
        if (area, output) != (view.area, view.output) {
            self.grip = None;
            self.camera = Camera::at(match self.has_zoomed {
                true => view.refitted(area, output).following(self.cursor),
                false => opening(self.cursor, self.trail.as_ref(), cx),
            });
        }
        self.heat.tick(self.layers.shows(Layer::Values), &mut cx.worker);
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        if cx.is_veiled {
            self.camera.land();
        }
        let (look, areas, view) = (cx.look(), areas(cx), &self.shown(cx));
        let scale = self.layers.shows(Layer::Values).then(|| self.heat.scale(&self.camera.view()));
        frame.render_widget(Plot { look, view, over: |painter| self.paint(painter, view, scale) }, areas.plot);
        frame.render_widget(Panel(look), areas.panel);
        let parts = Layout::vertical([Fill(1), Length(self.layers.legend_height())]);
        let [facts, legend] = areas.panel.inner(Margin::new(1, 0)).layout(&parts);
        let value = self.heat.value(self.cursor).filter(|_| self.layers.shows(Layer::Values));
        panel::render(frame, facts, self.cursor, value, look);
        let scale = scale.filter(|_| self.heat.covers(view) || self.heat.progress().is_some());
        self.legend = self.layers.render_legend(frame, legend, &self.heat, scale, look);
        self.render_heading(frame, areas.heading, view, look);
    }

    fn wake(&self, now: Time) -> Wake {
        self.heat.wake(now).min(self.camera.wake(now))
    }

    fn is_typing(&self) -> bool {
        self.typed.is_some()
    }
}
