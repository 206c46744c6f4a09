//! Where things are: for the mouse, and in a picture that scrolls.

use std::ops::Range;

use crate::draw::{Area, Point, at};

/// Where things were last drawn.
pub struct Zones<T>(Vec<(Area, T)>);

impl<T> Default for Zones<T> {
    fn default() -> Self {
        Zones(Vec::new())
    }
}

impl<T: Copy> Zones<T> {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, area: impl Into<Area>, target: T) {
        self.0.push((area.into(), target));
    }

    /// The start of the middle line of the last zone that passes the test.
    pub fn find(&self, is_wanted: impl Fn(T) -> bool) -> Option<Point> {
        self.0.iter().rfind(|&&(_, target)| is_wanted(target)).map(|(area, _)| area.point(0.0, 0.5) - at(0.0, 0.5))
    }

    pub fn at(&self, point: Point) -> Option<T> {
        self.0.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, target)| target)
    }
}

/// The stretch to show: it moves from `first` only as far as keeps the chosen item and a neighbour in view.
pub fn scrolled(first: usize, chosen: usize, count: usize, room: usize) -> Range<usize> {
    let first =
        first.min(chosen.saturating_sub(1)).max((chosen + 2).saturating_sub(room)).min(count.saturating_sub(room));
    first..count.min(first + room)
}
