//! What a shape is filled with: one paint, or several that blend.

use super::{Area, Paint, Point, Rgb};

/// Paints, each at its place from 0 to 1.
pub type Stops = Vec<(f32, Paint)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    Solid(Paint),
    Linear {
        from: Point,
        to: Point,
        stops: Stops,
    },
    /// From the middle of an ellipse to its edge.
    Radial {
        ellipse: Area,
        stops: Stops,
    },
}

fn stops_of<P: Into<Paint>>(stops: impl IntoIterator<Item = (f32, P)>) -> Stops {
    stops.into_iter().map(|(place, paint)| (place, paint.into())).collect()
}

impl Brush {
    pub fn linear<P: Into<Paint>>(from: Point, to: Point, stops: impl IntoIterator<Item = (f32, P)>) -> Brush {
        Brush::Linear { from, to, stops: stops_of(stops) }
    }

    pub fn radial<P: Into<Paint>>(ellipse: Area, stops: impl IntoIterator<Item = (f32, P)>) -> Brush {
        Brush::Radial { ellipse, stops: stops_of(stops) }
    }

    /// From the top of an area to its bottom.
    pub fn down(area: Area, top: impl Into<Paint>, bottom: impl Into<Paint>) -> Brush {
        Brush::linear(area.corner(), area.point(0.0, 1.0), [(0.0, top.into()), (1.0, bottom.into())])
    }

    pub(super) fn is_opaque(&self) -> bool {
        match self {
            Brush::Solid(paint) => paint.alpha >= 1.0,
            Brush::Linear { stops, .. } | Brush::Radial { stops, .. } => stops.iter().all(|stop| stop.1.alpha >= 1.0),
        }
    }

    /// The same blend in other coordinates, which must be upright.
    pub(super) fn moved(&self, to_other: impl Fn(Point) -> Point) -> Brush {
        match self.clone() {
            Brush::Linear { from, to, stops } => Brush::Linear { from: to_other(from), to: to_other(to), stops },
            Brush::Radial { ellipse, stops } => {
                let [near, far] = [ellipse.corner(), ellipse.point(1.0, 1.0)].map(to_other);
                Brush::Radial { ellipse: Area::new(near.x, near.y, far.x - near.x, far.y - near.y), stops }
            }
            solid => solid,
        }
    }

    /// The one paint that stands for it where blends cannot be shown.
    pub(super) fn middle(&self) -> Paint {
        let stops = match self {
            Brush::Solid(paint) => return *paint,
            Brush::Linear { stops, .. } | Brush::Radial { stops, .. } => stops,
        };
        let (before, after) = (stops.iter().rfind(|stop| stop.0 <= 0.5), stops.iter().find(|stop| stop.0 > 0.5));
        match (before, after) {
            (Some(&(start, from)), Some(&(end, to))) => {
                let t = (0.5 - start) / (end - start);
                from.rgb.mix(to.rgb, t).alpha(super::ease::lerp(from.alpha, to.alpha, t))
            }
            _ => before.or(after).map_or(Paint::NONE, |stop| stop.1),
        }
    }
}

impl From<Paint> for Brush {
    fn from(paint: Paint) -> Brush {
        Brush::Solid(paint)
    }
}

impl From<Rgb> for Brush {
    fn from(rgb: Rgb) -> Brush {
        Brush::Solid(rgb.into())
    }
}

impl From<&Brush> for Brush {
    fn from(brush: &Brush) -> Brush {
        brush.clone()
    }
}
