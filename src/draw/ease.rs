//! Easing curves. Each maps 0 to 0 and 1 to 1.

pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// How far `t` is through the stretch from `start` to `end`, held within 0 to 1.
pub fn phase(t: f32, start: f32, end: f32) -> f32 {
    ((t - start) / (end - start)).clamp(0.0, 1.0)
}

pub fn smooth(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

pub fn out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

/// Not a curve from 0 to 1 but a hop: up to 1 halfway, and down again.
pub fn arc(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}
