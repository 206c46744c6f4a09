//! The backward sweep. It uses no formula: each P-position is the nearest square that is not yet struck out.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin};

use super::camera::Camera;
use super::moves;
use super::plot;
use super::struck::{paint_finding, paint_struck};
use super::viewport::Viewport;
use super::widget::{Plot, PlotAreas};
use crate::draw::{Dir, Painter, Point, ease};
use crate::engine::Player;
use crate::english::joined;
use crate::maths::golden;
use crate::play::pairs::Pair;
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, key, letter};
use crate::ui::route::Nav;
use crate::ui::screen::Screen;
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::{Breadcrumb, Panel, Prose, bold, span};

const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

/// The sweep ends after this many pairs, or when they leave the window.
const MOST_PAIRS: usize = 60;

/// The view draws back to each of these squares in turn, and then to where the explorer opens.
const EDGES: [u64; 3] = [9, 20, 41];

fn widest_view(cx: &Context) -> Viewport {
    Viewport::opening(PlotAreas::of(cx.area, PlotAreas::NARROW_PANEL).plane(), cx.look().output)
}

fn pairs_in(view: &Viewport) -> Vec<Pair> {
    let in_view = |&(a, b): &Pair| view.shows((a, b)) || view.shows((b, a));
    golden::greedy_pairs().take(MOST_PAIRS).take_while(in_view).collect()
}

#[derive(Clone)]
pub enum Action {
    PauseOrGo,
    StepOn,
    StepBack,
    Faster,
    Slower,
    Back,
}

pub struct Sweep {
    /// Each pair takes two stages: it is found, and then its lines are struck out.
    stages: f32,
    /// Where the sweep will rest, if it is paused.
    pause_at: Option<f32>,
    speed: usize,
    last_tick: Time,
    pairs: Vec<Pair>,
    camera: Camera,
}

impl Sweep {
    pub fn new(cx: &Context) -> Sweep {
        let widest = widest_view(cx);
        let mut sweep = Sweep {
            stages: 0.0,
            pause_at: cx.paced(Time::from_secs(1)).is_zero().then_some(1.0),
            speed: 2,
            last_tick: cx.now,
            pairs: pairs_in(&widest),
            camera: Camera::at(widest),
        };
        sweep.camera = Camera::at(sweep.wanted_view(widest));
        sweep
    }

    fn end(&self) -> f32 {
        2.0 * self.pairs.len() as f32 + 1.0
    }

    fn rests_at(&self) -> f32 {
        self.pause_at.unwrap_or(f32::MAX).min(self.end())
    }

    /// The stage in view, from 0, and how far along it is.
    fn stage(&self) -> (usize, f32) {
        let stage = (self.stages.ceil() - 1.0).max(0.0);
        (stage as usize, ease::phase(self.stages - stage, 0.0, 0.7))
    }

    fn words(&self) -> [String; 2] {
        let stage = self.stage().0;
        let (heading, words) = match (self.pairs.get(stage / 2), stage % 2) {
            (None, _) => (
                "Two rays".into(),
                "Nobody drew them, and no formula was used. They are all that the two rules leave. Their slopes are φ and 1/φ.",
            ),
            (Some((0, _)), 0) => {
                ("The corner".into(), "Both piles are empty, so the player to move has lost. It is a P-position.")
            }
            (Some((a, b)), 0) => (
                format!("{a},{b} and {b},{a}"),
                "These are the nearest squares left. Every move from them lands on a struck square, so they are P-positions.",
            ),
            _ => (
                "Strike out".into(),
                "From its row, its column and its diagonal, one move reaches a P-position. Those squares are all wins.",
            ),
        };
        [heading, words.into()]
    }

    fn found(&self) -> &[Pair] {
        &self.pairs[..self.pairs.len().min(self.stage().0 / 2 + 1)]
    }

    /// It draws back as the pairs spread.
    fn wanted_view(&self, widest: Viewport) -> Viewport {
        let furthest = self.found().last().map_or(0, |&(_, larger)| larger);
        let edge = EDGES.into_iter().find(|&edge| furthest < edge && self.stage().0 / 2 < self.pairs.len());
        let view = edge.map(|edge| Viewport::showing(widest.area, widest.output, (edge, edge)));
        view.filter(|view| view.zoom.is_nearer_than(widest.zoom)).unwrap_or(widest)
    }

    fn keep_in_view(&mut self, cx: &Context) {
        let (view, widest) = (self.camera.view(), widest_view(cx));
        if (view.area, view.output) != (widest.area, widest.output) {
            self.pairs = pairs_in(&widest);
            self.stages = self.stages.min(self.end());
            self.camera = Camera::at(self.wanted_view(widest));
        } else if view != self.wanted_view(widest) {
            self.camera.fly_to(self.wanted_view(widest), cx);
        }
    }

    fn advance(&mut self, cx: &Context) {
        // Time spent on the help page does not count, and the sweep quickens once the idea is clear.
        let seconds = (cx.now - std::mem::replace(&mut self.last_tick, cx.now)).as_secs_f32().min(0.25);
        let step = cx.paced(Time::from_millis(400)).as_secs_f32();
        if step == 0.0 && self.pause_at.is_some() {
            self.stages = self.rests_at();
            return;
        }
        let pace = if self.pause_at.is_some() { 1.0 / step } else { 0.55 + (self.stages * 0.12).powi(2).min(7.0) };
        self.stages = (self.stages + seconds * pace * SPEEDS[self.speed]).min(self.rests_at());
    }

    fn paint(&self, painter: &mut Painter, view: &Viewport) {
        let ((stage, t), theme, found) = (self.stage(), painter.theme, self.found());
        let (done, newest) = found.split_at((stage / 2).min(found.len()));
        let both_ways = |&(a, b): &Pair| [(a, b), (b, a)].into_iter().take(if a == b { 1 } else { 2 });
        // In a sketch, the rays would be lost among the struck squares.
        if !newest.is_empty() || !painter.is_sketch() {
            painter.clipped(view.area, |painter| paint_struck(painter, view, done));
        }
        if newest.is_empty() {
            painter.faded(t, |painter| plot::paint_rays(painter, view));
        }
        for place in newest.iter().flat_map(both_ways) {
            let block = view.block(place);
            if stage % 2 == 1 {
                let reach = (view.blocks().0.max(view.blocks().1) + 1) as f32 * t * t;
                moves::paint_lines(painter, view, place, 1..=reach as i64, theme.player(Player::One).alpha(0.66));
            } else {
                paint_finding(painter, block, t);
            }
        }
        found.iter().flat_map(both_ways).for_each(|place| plot::paint_gem(painter, view.block(place)));
    }
}

impl Screen for Sweep {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        let deed = match self.pause_at {
            _ if self.stages >= self.end() => "again",
            Some(_) => "go on",
            None => "pause",
        };
        vec![
            key(Key::Enter, Action::PauseOrGo).says(deed, "Pause, or go on. So does Space"),
            key(Key::Arrow(Dir::Right), Action::StepOn).says("step", "One step on"),
            key(Key::Arrow(Dir::Left), Action::StepBack).says("step back", "One step back"),
            letter('+', Action::Faster).or([Key::Char('='), Key::Arrow(Dir::Up)]).says("faster", "Faster"),
            letter('-', Action::Slower).or([Key::Arrow(Dir::Down)]).says("slower", "Slower"),
            key(Key::Esc, Action::Back).says("back", "Go back to the explorer"),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        match action {
            Action::PauseOrGo if self.stages >= self.end() => (self.stages, self.pause_at) = (0.0, None),
            Action::PauseOrGo => self.pause_at = self.pause_at.is_none().then(|| self.stages.ceil().max(1.0)),
            Action::StepOn => {
                self.stages = self.pause_at.unwrap_or(self.stages.ceil()).min(self.end());
                self.pause_at = Some(self.stages + 1.0);
            }
            Action::StepBack => {
                self.stages = (self.stages.ceil() - 1.0).max(1.0);
                self.pause_at = Some(self.stages);
            }
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, _: Point, cx: &mut Context) -> Nav {
        if mouse == Mouse::Click { self.act(Action::PauseOrGo, cx) } else { Nav::Stay }
    }

    fn choice(&self, cx: &Context) -> Option<Point> {
        Some(PlotAreas::of(cx.area, PlotAreas::NARROW_PANEL).panel.inner(Margin::new(1, 1)).as_position().into())
    }

    fn about(&self) -> Vec<String> {
        vec!["Any game like this can be solved by working back from its end.".into()]
    }

    fn tick(&mut self, cx: &mut Context) {
        self.advance(cx);
        self.keep_in_view(cx);
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, areas) = (cx.look(), PlotAreas::of(cx.area, PlotAreas::NARROW_PANEL));
        let (theme, view, [title, words]) = (look.theme, &self.camera.shown(cx.now), self.words());
        frame.render_widget(Breadcrumb(look, &["The Wythoff explorer", "The backward sweep"]), areas.heading);
        frame.render_widget(Plot { look, view, over: |painter| self.paint(painter, view) }, areas.plot);
        frame.render_widget(Panel(look), areas.panel);
        let parts = Layout::vertical([Length(1), Length(7), Fill(1), Length(1)]);
        let [top, said, list, bottom] = areas.panel.inner(Margin::new(1, 1)).layout(&parts);
        let found = joined(self.found().iter().map(|(a, b)| format!("{a},{b}")), " ");
        let state = if self.pause_at.is_some() { "Paused" } else { "Speed" };
        frame.render_widget(bold(title, theme.gold), top);
        frame.render_widget(Prose::new(look, &words, theme.text), said);
        frame.render_widget(Prose::new(look, &found, theme.gold), list);
        frame.render_widget(span(format!("{state} ×{}", SPEEDS[self.speed]), theme.dim), bottom);
    }

    fn wake(&self, now: Time) -> Wake {
        if self.stages < self.rests_at() { Wake::NextFrame } else { self.camera.wake(now) }
    }
}
