use ratatui::Frame;

use super::camera::Camera;
use super::framing::Framing;
use super::heading::Heading;
use super::keys::{self, Action};
use super::layers::{Layer, Layers};
use super::one_value::OneValue;
use super::side::Side;
use super::viewport::{self, Viewport};
use super::widget::Plot;
use super::{lit, working};
use crate::draw::{Dir, Painter, Point};
use crate::maths::golden;
use crate::params::HUGE;
use crate::play::Playthrough;
use crate::play::pairs::{self, Pair, Request, Trail};
use crate::term::{Input, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::Keys;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::{Edit, TextField, Zones};

const LONGEST_POSITION: usize = 60;
const WOULD_TELL: &str = "That would give the dots away. Press d to reveal them first.";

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
    heading: Heading,
    grip: Option<Grip>,
    switches: Zones<Action>,
}

impl Explorer {
    pub fn new(cursor: Option<Pair>, cx: &Context) -> Explorer {
        Explorer::open(cursor.unwrap_or((3, 5)), Layers::default(), cx)
    }

    pub fn with_dots_hidden(cursor: Option<Pair>, cx: &Context) -> Explorer {
        let mut layers = Layers::default();
        layers.guesses.hide_or_reveal();
        Explorer::open(cursor.unwrap_or_default(), layers, cx)
    }

    pub fn of_game(trail: Trail, cx: &Context) -> Explorer {
        let (cursor, mut layers) = (trail.end, Layers::default());
        layers.trail = Some(trail);
        Explorer::open(cursor, layers, cx)
    }

    fn open(cursor: Pair, layers: Layers, cx: &Context) -> Explorer {
        let camera = Camera::at(Framing { layers: &layers, cx }.opening(cursor));
        let (heading, switches) = Default::default();
        Explorer { cursor, camera, has_zoomed: false, layers, heading, grip: None, switches }
    }

    fn framing<'a>(&'a self, cx: &'a Context) -> Framing<'a> {
        Framing { layers: &self.layers, cx }
    }

    fn are_dots_hidden(&self) -> bool {
        self.layers.guesses.are_dots_hidden()
    }

    pub(super) fn shown(&self, cx: &Context) -> Viewport {
        self.camera.shown(cx.now)
    }

    fn go(&mut self, place: Pair) {
        (self.cursor, self.camera) = (place, Camera::at(self.camera.view().following(place)));
    }

    fn go_to_typed(&mut self, cx: &Context) {
        let Some(line) = self.heading.typed.take() else { return };
        self.cursor = match Request::parse(line.text()) {
            Err(why) => return self.heading.notice = Some(why),
            Ok(Request::Square(square)) => square,
            Ok(_) if self.are_dots_hidden() => return self.heading.notice = Some(WOULD_TELL.into()),
            Ok(Request::NthPair(n)) => golden::pair(n),
            Ok(Request::Value(value)) => return self.layers.pick(OneValue::of(value)),
        };
        let view = self.camera.view();
        self.camera.fly_to(
            if self.are_dots_hidden() { view.following(self.cursor) } else { view.jumping_to(self.cursor) },
            cx,
        );
    }

    fn toggle(&mut self, layer: Layer, cx: &Context) {
        self.layers.toggle(layer, self.cursor);
        if layer == Layer::HideDots && self.are_dots_hidden() && self.layers.guesses.count() == 0 {
            if !self.camera.view().can_point_at_every_square() {
                self.zoom_to(self.framing(cx).corner(), cx);
            }
            // It has most likely been left on a dot.
            self.cursor = self.camera.view().origin;
        }
    }

    /// The pull towards a dot would betray a hidden one.
    fn pointed_at(&self, point: Point) -> Pair {
        let view = self.camera.view();
        if self.are_dots_hidden() { view.place_at(point) } else { lit::pointed_at(&view, point) }
    }

    fn click(&mut self, point: Point) {
        self.cursor = self.pointed_at(point);
        if self.camera.view().can_point_at_every_square() {
            self.layers.guesses.toggle(self.cursor);
        } else if self.are_dots_hidden() {
            self.heading.notice = Some("These squares are too small to click. Zoom in, or press Enter.".into());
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
                self.heading.notice = Some("In the corner the game is over. Move away first.".into());
                Nav::Stay
            }
        }
    }

    fn zoom_to(&mut self, view: Viewport, cx: &Context) {
        self.has_zoomed = view.zoom != self.framing(cx).corner().zoom;
        self.camera.fly_to(view, cx);
    }

    fn zoom(&mut self, nearer: bool, cx: &Context) {
        let view = self.camera.view();
        let view = if view.shows(self.cursor) { view } else { view.following(self.cursor) };
        self.zoom_to(view.zoomed_about(self.cursor, nearer), cx);
    }
}

impl Screen for Explorer {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keys<Action> {
        match self.heading.typed {
            Some(_) => keys::typing(),
            None => keys::browsing(&self.layers, self.framing(cx).is_plot_covered()),
        }
    }

    fn before(&mut self, input: &Input, _: &mut Context) {
        if !matches!(input, Input::Mouse(Mouse::Hover, _)) {
            self.heading.notice = None;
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
                self.zoom_to(self.framing(cx).corner(), cx);
            }
            Action::Whole => self.zoom_to(Viewport::whole(view.area, view.output), cx),
            Action::Toggle(layer) => self.toggle(layer, cx),
            Action::StepValue(by) => match &mut self.layers.one_value {
                Some(picked) => picked.step(by),
                None => self.toggle(Layer::OneValue, cx),
            },
            Action::Guess => self.layers.guesses.toggle(self.cursor),
            Action::ClearGuesses => self.layers.guesses.clear_or_restore(),
            Action::Refuse => self.heading.notice = Some(WOULD_TELL.into()),
            Action::Type(first) => {
                self.heading.typed.get_or_insert_with(|| TextField::new(&String::from_iter(first), LONGEST_POSITION));
            }
            Action::GoToTyped => self.go_to_typed(cx),
            Action::StopTyping => self.heading.typed = None,
            Action::Sweep => return Nav::Push(Route::Sweep),
            Action::Learn => return Nav::Push(Route::Lessons),
            Action::Play => return self.play_from_here(cx),
            Action::Back if self.framing(cx).is_plot_covered() => self.toggle(Layer::Working, cx),
            Action::Back => return Nav::Back,
        }
        self.tick(cx);
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let view = self.camera.view();
        if mouse == Mouse::Click && self.heading.typed.as_mut().is_some_and(|line| line.click(point)) {
            return Nav::Stay;
        }
        let is_on_plot = view.area.contains(point) && !self.framing(cx).is_plot_covered();
        match (mouse, &mut self.grip) {
            (Mouse::Click, grip) if is_on_plot => *grip = Some(Grip { view, from: point, has_moved: false }),
            (Mouse::Click, _) => {
                return self.switches.at(point).map_or(Nav::Stay, |action| self.act(action, cx));
            }
            (Mouse::Drag, Some(grip)) => {
                grip.has_moved |= point != grip.from;
                self.camera = Camera::at(grip.view.dragged(point - grip.from));
            }
            (Mouse::Release, grip) => {
                if let Some(grip) = grip.take().filter(|grip| !grip.has_moved) {
                    self.click(grip.from);
                }
            }
            (Mouse::Wheel(dir), _) if is_on_plot => {
                self.zoom_to(view.zoomed_about(self.pointed_at(point), dir == Dir::Up), cx);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn edit(&mut self, edit: Edit, _: &mut Context) {
        if let Some(line) = &mut self.heading.typed {
            line.edit(edit);
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        let view = self.camera.view();
        Some(view.block(self.cursor).centre()).filter(|&centre| view.area.contains(centre))
    }

    fn about(&self) -> Vec<String> {
        let squares = "Each square is two piles, a and b. From a P-position, shown as a dot, the player to move loses. No \
                       move leads from one P-position to another, and from every other square some move reaches one.";
        let values = "A square's nim-value is the least of 0, 1, 2… that no square one move away has. The dots have 0.";
        [squares].into_iter().chain(self.layers.shows_values().then_some(values)).map(String::from).collect()
    }

    fn tick(&mut self, cx: &mut Context) {
        let (view, area, output) = (self.camera.view(), self.framing(cx).areas().0.plane(), cx.look().output);
        if (area, output) != (view.area, view.output) {
            self.grip = None;
            self.camera = Camera::at(match self.has_zoomed {
                true => view.refitted(area, output).following(self.cursor),
                false => self.framing(cx).opening(self.cursor),
            });
        }
        self.layers.tick(&mut cx.worker);
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        if cx.is_veiled {
            self.camera.land();
        }
        let (look, framing, view) = (cx.look(), self.framing(cx), &self.shown(cx));
        let ((areas, sheet), layers, cursor) = (framing.areas(), &self.layers, self.cursor);
        let scale = layers.shows(Layer::Values).then(|| layers.heat.scale(&self.camera.view()));
        if !framing.is_plot_covered() {
            let over = |painter: &mut Painter| layers.paint(painter, view, cursor, scale);
            frame.render_widget(Plot { look, view, over }, areas.plot);
        }
        sheet.into_iter().for_each(|sheet| working::render(frame, sheet, cursor, look));
        let scale = scale.filter(|_| layers.heat.covers(view));
        self.switches = Side { look, layers, view, cursor, scale }.render(frame, areas.panel);
        self.heading.render(frame, areas.heading, view, self.are_dots_hidden(), look);
    }

    fn wake(&self, now: Time) -> Wake {
        self.layers.heat.wake(now).min(self.camera.wake(now))
    }

    fn is_typing(&self) -> bool {
        self.heading.typed.is_some()
    }
}
