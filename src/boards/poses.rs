//! Motion in fewer steps, for a piece so large that sending its pixels in every frame would cost too much.

use crate::draw::{Output, Protocol};

/// How many pictures of one motion may be sent, which at 80x24 keeps it under about 850 KB. None is one for every
/// frame, as cells always have.
#[derive(Clone, Copy)]
pub struct Poses {
    pub png: Option<u64>,
    pub sixel: Option<u64>,
}

impl Poses {
    /// `t`, from 0 to 1, moved to the middle of its pose. Each of the motion's equal `parts` gets as many.
    pub fn hold(self, output: Output, t: f32, parts: u64) -> f32 {
        let most =
            output.protocol().and_then(|protocol| if protocol == Protocol::Sixel { self.sixel } else { self.png });
        most.map_or(t, |most| {
            let poses = ((most / parts).max(1) * parts) as f32;
            ((t * poses).floor().min(poses - 1.0) + 0.5) / poses
        })
    }
}
