//! How large the plane is drawn. A block is the smallest thing drawn: one square, or far out, many.

use crate::draw::{LINE, Output, Point, at};

/// The sides of a block at which the view may rest, in grains.
const SIDES: [u16; 16] = [256, 192, 128, 96, 64, 48, 32, 24, 16, 12, 8, 6, 4, 3, 2, 1];

/// Of a block, in units.
const LARGEST: f32 = 12.0;
const SMALLEST: f32 = 0.18;

/// The least square that an output can show in any colour, in units. Blocks are whole grains, so all are alike and sharp.
///
/// An octant is smaller, but a cell has only two colours, so a dot could lose its own to a mark beside it.
pub fn grain(output: Output) -> Point {
    let dot = output.dot();
    if output.has_pixels() { dot } else { at(1.0, 1.0) * dot.y.max(1.0) }
}

/// 1, 2, 5, 10, 20 and so on, past 10^18.
pub fn round_numbers() -> impl Iterator<Item = u64> {
    (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)))
}

/// Up, to two significant digits.
fn rounded_up(number: u64) -> u64 {
    number.max(1).next_multiple_of(10u64.pow(number.max(10).ilog10() - 1))
}

/// From the largest.
fn sides(output: Output) -> impl Iterator<Item = f32> {
    let suits = move |side: &f32| (SMALLEST..=LARGEST).contains(&(side * grain(output).y));
    SIDES.into_iter().map(f32::from).filter(suits)
}

fn least_side(output: Output) -> f32 {
    sides(output).last().unwrap_or(1.0)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    /// Grains to a block's side. It is a whole number while the view is at rest.
    pub side: f32,
    /// Squares to a block's side.
    pub span: u64,
}

impl Zoom {
    /// The steps that zooming takes, from the nearest.
    pub fn steps(output: Output) -> impl Iterator<Item = Zoom> {
        let side = least_side(output);
        let far = round_numbers().skip(1).map(move |span| Zoom { side, span });
        sides(output).map(|side| Zoom { side, span: 1 }).chain(far)
    }

    /// The nearest at which this many squares fit in this many grains.
    pub fn fitting(squares: u64, grains: f32, output: Output) -> Zoom {
        let (least, most) = (least_side(output), sides(output).next().unwrap_or(1.0));
        let side = (grains / squares as f32).floor().clamp(least, most);
        // In cells, large blocks are whole lines high, so that their numbers are evenly spaced.
        let line = LINE / grain(output).y;
        let side = if output.has_pixels() || side < 2.0 * line { side } else { side - side % line };
        Zoom { side, span: rounded_up(squares.div_ceil(((grains / side) as u64).max(1))) }
    }

    /// The step that is most like this scale.
    pub fn step_near(scale: f64, output: Output) -> Zoom {
        let miss = |zoom: &Zoom| (zoom.scale() / scale).ln().abs();
        Zoom::steps(output).min_by(|x, y| miss(x).total_cmp(&miss(y))).expect("there are steps")
    }

    /// At just this scale, for a view in motion.
    pub fn of_scale(scale: f64, output: Output) -> Zoom {
        let span = rounded_up((scale * f64::from(least_side(output))).ceil() as u64);
        Zoom { side: (span as f64 / scale) as f32, span }
    }

    /// Squares to a grain.
    pub fn scale(self) -> f64 {
        self.span as f64 / f64::from(self.side)
    }

    pub fn is_nearer_than(self, other: Zoom) -> bool {
        self.scale() < other.scale()
    }

    pub fn or_further(self, other: Zoom) -> Zoom {
        if self.is_nearer_than(other) { other } else { self }
    }

    pub fn or_nearer(self, other: Zoom) -> Zoom {
        if self.is_nearer_than(other) { self } else { other }
    }

    /// One step in or out, if there is one.
    pub fn stepped(self, nearer: bool, output: Output) -> Zoom {
        let mut steps = Zoom::steps(output);
        let step = match nearer {
            true => steps.take_while(|step| step.is_nearer_than(self)).last(),
            false => steps.find(|&step| self.is_nearer_than(step)),
        };
        step.unwrap_or(self)
    }
}
