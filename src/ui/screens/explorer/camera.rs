//! Flies from one view to another. Every view on the way is as exact as one at rest.

use super::viewport::Viewport;
use super::zoom::Zoom;
use crate::draw::{at, ease};
use crate::ui::context::Context;
use crate::ui::time::{Animation, Time, Wake};

/// A flight takes this long, and longer for each time that the scale doubles or halves, up to a limit.
const LEAST_TIME: Time = Time::from_millis(190);
const TIME_TO_DOUBLE: Time = Time::from_millis(40);
const MOST_TIME: Time = Time::from_millis(1800);

/// A flight of fewer doublings starts at full speed, so that a key that is held down zooms evenly.
const SHORT_FLIGHT: f64 = 1.5;

/// How much room is left round the two ends of a flight, at its highest.
const HEADROOM: f64 = 1.5;

fn doublings(from: &Viewport, to: &Viewport) -> f64 {
    (to.zoom.scale() / from.zoom.scale()).log2().abs()
}

/// The scale changes by equal factors in equal times, and the point that both views have in one place stays there.
fn between(from: &Viewport, to: &Viewport, t: f64) -> Viewport {
    // Floats are exact enough only for distances from the nearer view.
    if to.zoom.is_nearer_than(from.zoom) {
        return between(to, from, 1.0 - t);
    }
    let (near, far) = (from.zoom.scale(), to.zoom.scale());
    let scale = near * (far / near).powf(t);
    let (share, zoom) = (if far > near { (scale - near) / (far - near) } else { t }, Zoom::of_scale(scale, to.output));
    let along = |start: u64, end: u64| {
        let shift = (i128::from(end) - i128::from(start)) as f64 * share;
        let edge = start.saturating_add_signed(shift.floor() as i64);
        let past = edge % zoom.span;
        (edge - past, ((past as f64 + (shift - shift.floor())) / zoom.span as f64) as f32)
    };
    let ((a, across), (b, up)) = (along(from.origin.0, to.origin.0), along(from.origin.1, to.origin.1));
    Viewport { zoom, origin: (a, b), hidden: at(across, up), ..*to }
}

/// A view that holds both, if they are too far apart to slide from one to the other.
fn overview(from: &Viewport, to: &Viewport) -> Option<Viewport> {
    let (grains, further) = (to.grains(), from.zoom.or_further(to.zoom).scale());
    let apart = |start: u64, end: u64, grains: f32| start.abs_diff(end) as f64 / f64::from(grains);
    let apart = apart(from.origin.0, to.origin.0, grains.x).max(apart(from.origin.1, to.origin.1, grains.y));
    let scale = (apart + further) * HEADROOM;
    let edge = |start: u64, end: u64, grains: f32| {
        start.midpoint(end).saturating_sub(((scale - further) * f64::from(grains) / 2.0) as u64)
    };
    let origin = (edge(from.origin.0, to.origin.0, grains.x), edge(from.origin.1, to.origin.1, grains.y));
    (apart > further).then(|| Viewport { zoom: Zoom::of_scale(scale, to.output), origin, ..*to })
}

struct Flight {
    from: Viewport,
    over: Option<Viewport>,
    time: Animation,
}

pub struct Camera {
    /// Where it is, or will come to rest.
    view: Viewport,
    flight: Option<Flight>,
}

impl Camera {
    pub fn at(view: Viewport) -> Camera {
        Camera { view, flight: None }
    }

    pub fn view(&self) -> Viewport {
        self.view
    }

    /// Cells are too coarse for sizes in between, so there it arrives at once.
    pub fn fly_to(&mut self, view: Viewport, cx: &Context) {
        let from = std::mem::replace(self, Camera::at(view)).view;
        if view.output.has_pixels() && from != view {
            let over = overview(&from, &view);
            let top = over.unwrap_or(view);
            let time = LEAST_TIME + TIME_TO_DOUBLE.mul_f64(doublings(&from, &top) + doublings(&top, &view));
            self.flight = Some(Flight { from, over, time: cx.animate(time.min(MOST_TIME)) });
        }
    }

    pub fn land(&mut self) {
        self.flight = None;
    }

    pub fn shown(&self, now: Time) -> Viewport {
        let Some(Flight { from, over, time }) = self.flight.as_ref().filter(|flight| flight.time.t(now) < 1.0) else {
            return self.view;
        };
        let t = time.t(now);
        let (from, to, t) = match over {
            Some(over) if t < 0.5 => (from, over, ease::smooth(2.0 * t)),
            Some(over) => (over, &self.view, ease::smooth(2.0 * t - 1.0)),
            None if doublings(from, &self.view) < SHORT_FLIGHT => (from, &self.view, ease::out(t)),
            None => (from, &self.view, ease::smooth(t)),
        };
        between(from, to, t.into())
    }

    pub fn wake(&self, now: Time) -> Wake {
        self.flight.as_ref().map_or(Wake::Never, |flight| flight.time.wake(now))
    }
}
