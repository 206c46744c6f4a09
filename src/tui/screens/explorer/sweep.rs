//! The backward sweep. It uses no formula: each P-position is the nearest square that is not yet struck out.

use super::viewport::{Place, Viewport, Zoom};
use super::{Layout, PANEL, plot};
use crate::games::golden;
use crate::gfx::{Area, Canvas, Dir, Ink, at, ease};
use crate::tui::Time;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen, Wake};
use crate::tui::widgets;

const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

/// The sweep ends after this many pairs, or when they leave the window.
const MOST_PAIRS: usize = 60;

pub struct Sweep {
    /// Each pair takes two stages: it is found, and then its lines are struck out.
    stages: f32,
    /// Where the sweep will rest, if it is paused.
    pause_at: Option<f32>,
    speed: usize,
    last_tick: Time,
    pairs: Vec<Place>,
}

impl Sweep {
    pub fn new(cx: &Context) -> Sweep {
        let plot = Layout::of(cx.area, PANEL).plot;
        let in_view =
            |&(_, larger): &Place| (larger as f32) < plot.w.max(plot.h) / if plot.h > 50.0 { 2.0 } else { 1.0 };
        let pairs = golden::greedy_pairs().take(MOST_PAIRS).take_while(in_view).collect();
        Sweep {
            stages: 0.0,
            pause_at: cx.style.paced(Time::from_secs(1)).is_zero().then_some(1.0),
            speed: 2,
            last_tick: cx.now,
            pairs,
        }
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

    fn paint(&self, canvas: &mut Canvas, area: Area) {
        let ((stage, t), theme) = (self.stage(), canvas.theme);
        let (found, newest) = (&self.pairs[..self.pairs.len().min(stage / 2 + 1)], stage / 2);
        let furthest = found[found.len() - 1].1 as f32 + 1.0;
        let sides = [8, 6, 4, 2].into_iter().filter(|&side| side as f32 <= area.h / 7.0);
        let side = sides
            .into_iter()
            .find(|&side| (furthest + 2.0) * side as f32 <= area.h)
            .unwrap_or(if area.h > 50.0 { 2 } else { 1 });
        let view = Viewport::new(area, Zoom::with_side(side));
        plot::paint_with(canvas, &view, |canvas| {
            let both_ways = || found.iter().enumerate().flat_map(|(n, &(a, b))| [(n, (a, b)), (n, (b, a))]);
            for (n, place) in both_ways().filter(|&(n, _)| n < newest || stage % 2 == 1) {
                let (reach, strength) = if n < newest { (1.0, 0.13) } else { (t * t, 0.7) };
                let colour = theme.player(crate::Player::One).alpha(strength);
                let (block, length) = (view.block(place), area.w.max(area.h) * reach);
                canvas.fill(Area { w: length, ..block }, colour);
                canvas.fill(Area { y: block.bottom() - length, h: length, ..block }, colour);
                for step in 1..(length.min(area.h) / block.w) as u16 {
                    canvas.fill(block.shifted(at(block.w, -block.h) * f32::from(step)), colour);
                }
            }
            canvas.faded(if newest == self.pairs.len() { t } else { 0.0 }, |canvas| plot::paint_rays(canvas, &view));
            for (n, place) in both_ways() {
                let block = view.block(place);
                plot::paint_gem(canvas, block, theme.gold);
                if n == newest && stage % 2 == 0 {
                    let spread = -2.0 - 7.0 * (1.0 - ease::out(t));
                    canvas.ring(block.inset(spread, spread), 1.0, theme.text.alpha(t));
                }
            }
        });
    }
}

impl Screen for Sweep {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let action = match self.pause_at {
            _ if self.stages >= self.end() => "again",
            Some(_) => "go on",
            None => "pause",
        };
        vec![
            Command::new(Key::Enter, action, "Pause, or go on. So does Space"),
            Command { keys: "→".into(), ..Command::new(Key::Arrow(Dir::Right), "step", "One step on") },
            Command { keys: "←".into(), ..Command::new(Key::Arrow(Dir::Left), "step back", "One step back") },
            Command::letter('+', "faster", "Faster"),
            Command::letter('-', "slower", "Slower"),
            Command::new(Key::Esc, "back", "Go back to the explorer"),
        ]
    }

    fn about(&self) -> Vec<String> {
        vec!["Any game like this can be solved by working back from its end.".into()]
    }

    fn tick(&mut self, cx: &mut Context) {
        // Time spent on the help page does not count, and the sweep quickens once the idea is clear.
        let seconds = (cx.now - std::mem::replace(&mut self.last_tick, cx.now)).as_secs_f32().min(0.25);
        let step = cx.style.paced(Time::from_millis(400)).as_secs_f32();
        if step == 0.0 && self.pause_at.is_some() {
            self.stages = self.rests_at();
            return;
        }
        let pace = if self.pause_at.is_some() { 1.0 / step } else { 0.55 + (self.stages * 0.12).powi(2).min(7.0) };
        self.stages = (self.stages + seconds * pace * SPEEDS[self.speed]).min(self.rests_at());
    }

    fn update(&mut self, input: Input, _: &mut Context) -> Nav {
        match input {
            Input::Key(Key::Enter) | Input::Click(_) if self.stages >= self.end() => {
                (self.stages, self.pause_at) = (0.0, None)
            }
            Input::Key(Key::Enter) | Input::Click(_) => {
                self.pause_at = self.pause_at.is_none().then(|| self.stages.ceil().max(1.0))
            }
            Input::Key(Key::Arrow(Dir::Right)) => {
                self.stages = self.pause_at.unwrap_or(self.stages.ceil()).min(self.end());
                self.pause_at = Some(self.stages + 1.0);
            }
            Input::Key(Key::Arrow(Dir::Left)) => {
                self.stages = (self.stages.ceil() - 1.0).max(1.0);
                self.pause_at = Some(self.stages);
            }
            Input::Key(Key::Char('+' | '=') | Key::Arrow(Dir::Up)) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Input::Key(Key::Char('-') | Key::Arrow(Dir::Down)) => self.speed = self.speed.saturating_sub(1),
            Input::Key(Key::Esc) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, layout, [heading, words]) = (canvas.theme, Layout::of(cx.area, PANEL), self.words());
        widgets::breadcrumb(canvas, layout.heading, &["The Wythoff explorer", "The backward sweep"]);
        self.paint(canvas, layout.plot);
        canvas.panel(layout.panel, theme.panel);
        let mut room = layout.panel.inset(1.0, 2.0);
        let state = if self.pause_at.is_some() { "Paused" } else { "Speed" };
        canvas.write_in(room.cut_bottom(2.0), &format!("{state} ×{}", SPEEDS[self.speed]), theme.dim);
        canvas.write_in(room.cut_rows(1), &heading, Ink::bold(theme.gold));
        canvas.paragraph(&mut room.cut_rows(7), &words, theme.text);
        let found = self.pairs.iter().take(self.stage().0 / 2 + 1).map(|(a, b)| format!("{a},{b}"));
        canvas.paragraph(&mut room, &crate::words::joined(found, " "), theme.gold);
    }

    fn wake(&self, _: Time) -> Wake {
        if self.stages < self.rests_at() { Wake::NextFrame } else { Wake::Never }
    }
}
