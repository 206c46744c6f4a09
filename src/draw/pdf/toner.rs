//! Which grey a paint is printed in. What is drawn for paper is grey already, and stays as it is. What is drawn for a
//! screen becomes line art: its shadows and glows go, its shapes are outlined, and its lines are black.

use crate::draw::{Brush, Paint, Rgb};

/// Paint that is more see-through than this is a shadow or a gleam.
pub const LEAST_OPACITY: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toner {
    /// From black, which is 0.
    Grey(u8),
    Coloured,
}

impl Toner {
    /// None if it is left out.
    pub fn of(brush: &Brush) -> Option<Toner> {
        match brush.middle() {
            _ if matches!(brush, Brush::Radial { .. }) && !brush.is_opaque() => None,
            Paint { alpha, .. } if alpha < LEAST_OPACITY => None,
            Paint { rgb: Rgb(r, g, b), alpha: 1.0.. } if r == g && g == b => Some(Toner::Grey(r)),
            _ => Some(Toner::Coloured),
        }
    }

    pub fn grey_or(self, otherwise: Rgb) -> u8 {
        if let Toner::Grey(grey) = self { grey } else { otherwise.0 }
    }
}
