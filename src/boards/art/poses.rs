//! Motion in a few steps, for a piece so large that sending it in every frame would cost too much.

/// `t`, from 0 to 1, moved to the middle of its share of that many equal steps.
pub fn posed(t: f32, poses: u64) -> f32 {
    let poses = poses as f32;
    ((t * poses).floor().min(poses - 1.0) + 0.5) / poses
}
