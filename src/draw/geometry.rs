use std::ops::{Add, Mul, Sub};

use super::ease::lerp;

/// The height of a line of words. A letter is one unit wide.
pub const LINE: f32 = 2.0;

/// A place, in units from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn towards(self, other: Point, t: f32) -> Point {
        at(lerp(self.x, other.x, t), lerp(self.y, other.y, t))
    }

    pub fn round(self) -> Point {
        at(self.x.round(), self.y.round())
    }

    /// The point this far from the origin, at an angle clockwise from the right.
    pub fn polar(radius: f32, angle: f32) -> Point {
        at(angle.cos(), angle.sin()) * radius
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        at(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    Left,
    Right,
    Up,
    Down,
}

impl Dir {
    pub fn is_horizontal(self) -> bool {
        matches!(self, Dir::Left | Dir::Right)
    }

    /// One unit this way.
    pub fn unit(self) -> Point {
        match self {
            Dir::Left => at(-1.0, 0.0),
            Dir::Right => at(1.0, 0.0),
            Dir::Up => at(0.0, -1.0),
            Dir::Down => at(0.0, 1.0),
        }
    }

    /// The next place in a ring of `count`: right and down go forward.
    pub fn cycle(self, place: usize, count: usize) -> usize {
        (place + if matches!(self, Dir::Right | Dir::Down) { 1 } else { count - 1 }) % count
    }
}

/// A rectangle, in units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Area {
    pub fn new(x: f32, y: f32, w: f32, h: f32) -> Area {
        Area { x, y, w: w.max(0.0), h: h.max(0.0) }
    }

    pub fn around(centre: Point, w: f32, h: f32) -> Area {
        Area::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn corner(self) -> Point {
        at(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        self.point(0.5, 0.5)
    }

    /// The point at these fractions of the width and the height.
    pub fn point(self, across: f32, down: f32) -> Point {
        at(self.x + self.w * across, self.y + self.h * down)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn holds(self, other: Area) -> bool {
        self.x <= other.x && self.y <= other.y && other.right() <= self.right() && other.bottom() <= self.bottom()
    }

    /// 0 for a point inside.
    pub fn distance_to(self, point: Point) -> f32 {
        (point - at(point.x.clamp(self.x, self.right()), point.y.clamp(self.y, self.bottom()))).length()
    }

    /// Smaller by this much on each side; larger if negative.
    pub fn inset(self, x: f32, y: f32) -> Area {
        Area::new(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    pub fn shifted(self, by: Point) -> Area {
        Area { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub fn towards(self, other: Area, t: f32) -> Area {
        let corner = self.corner().towards(other.corner(), t);
        Area::new(corner.x, corner.y, lerp(self.w, other.w, t), lerp(self.h, other.h, t))
    }

    /// An area of this size in the middle, on whole units.
    pub fn centred(self, w: f32, h: f32) -> Area {
        Area::new((self.x + (self.w - w) / 2.0).floor(), (self.y + (self.h - h) / 2.0).floor(), w, h)
    }

    /// Moved up and left, if need be, to start where a letter does.
    pub fn on_lines(self) -> Area {
        Area { x: self.x.floor(), y: (self.y / LINE).floor() * LINE, ..self }
    }

    /// Moved as little as will bring it inside `bounds`.
    pub fn kept_in(self, bounds: Area) -> Area {
        Area {
            x: self.x.min(bounds.right() - self.w).max(bounds.x),
            y: self.y.min(bounds.bottom() - self.h).max(bounds.y),
            ..self
        }
    }

    pub fn overlap(self, other: Area) -> Area {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Area::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    /// The smallest area that holds both.
    pub fn union(self, other: Area) -> Area {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Area::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Cuts a strip off the top and returns it.
    pub fn cut_top(&mut self, h: f32) -> Area {
        let strip = Area::new(self.x, self.y, self.w, h.min(self.h));
        (self.y, self.h) = (self.y + strip.h, self.h - strip.h);
        strip
    }

    pub fn cut_bottom(&mut self, h: f32) -> Area {
        let h = h.clamp(0.0, self.h);
        self.h -= h;
        Area::new(self.x, self.bottom(), self.w, h)
    }

    pub fn cut_left(&mut self, w: f32) -> Area {
        let strip = Area::new(self.x, self.y, w.min(self.w), self.h);
        (self.x, self.w) = (self.x + strip.w, self.w - strip.w);
        strip
    }

    pub fn cut_right(&mut self, w: f32) -> Area {
        let w = w.clamp(0.0, self.w);
        self.w -= w;
        Area::new(self.right(), self.y, w, self.h)
    }

    /// Cuts whole lines of words off the top.
    pub fn cut_lines(&mut self, lines: usize) -> Area {
        self.cut_top(LINE * lines as f32)
    }

    /// How many lines of words fit.
    pub fn lines(self) -> usize {
        (self.h / LINE) as usize
    }

    /// How many letters fit in a line.
    pub fn letters(self) -> usize {
        self.w as usize
    }
}
