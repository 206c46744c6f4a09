//! Eyes, mouths and the signs of a mood, in real pixels. A face is in a box 100 wide.

use super::colours::{BEAK, DARK, GOLD, MOUTH, PINK};
use super::mood::Mood;
use crate::draw::{Area, Brush, Painter, Point, Rgb, at};

pub const MIDDLE: f32 = 50.0;

/// Draws the left of something, and its mirror image.
pub fn both(painter: &mut Painter, draw: impl Fn(&mut Painter)) {
    draw(painter);
    painter.scaled(at(MIDDLE, 0.0), at(-1.0, 1.0), draw);
}

pub fn oval(x: f32, y: f32, w: f32, h: f32) -> Area {
    Area::around(at(x, y), w, h)
}

fn about(painter: &mut Painter, centre: Point, scale: f32, draw: impl FnOnce(&mut Painter)) {
    painter.on_axes(centre, at(scale, 0.0), at(0.0, scale), draw);
}

fn open_eye(painter: &mut Painter, iris: Rgb, gaze: Point, size: f32) {
    painter.ellipse(oval(0.0, 0.0, 20.0, 22.5), DARK);
    painter.ellipse(oval(0.0, 0.5, 18.0, 20.0), Rgb::WHITE);
    about(painter, gaze, size, |painter| {
        let ball = oval(0.0, 0.0, 18.4, 20.8);
        painter.ellipse(ball, Brush::linear(at(0.0, -6.0), at(0.0, 10.0), [(0.0, DARK), (1.0, iris.lighter(0.15))]));
        painter.ellipse(oval(0.0, -0.8, 11.5, 13.0), DARK);
        painter.ellipse(oval(-3.2, -4.4, 6.8, 6.8), Rgb::WHITE);
        painter.ellipse(oval(3.8, 3.8, 3.0, 3.0), Rgb::WHITE.alpha(0.85));
    });
}

/// Both, given the middle of the left one.
pub fn eyes(painter: &mut Painter, left: Point, radius: f32, iris: Rgb, brow: Rgb, mood: Mood) {
    for (centre, is_left) in [(left, true), (at(2.0 * MIDDLE - left.x, left.y), false)] {
        about(painter, centre, radius / 10.0, |painter| {
            match (mood, is_left) {
                (Mood::Won, _) | (Mood::Moving, false) => painter.trace("M-9 4Q0-11 9 4", 4.0, DARK),
                (Mood::Drawn, _) => painter.trace("M-9 0Q0 10 9 0", 3.6, DARK),
                (Mood::Thinking, _) => open_eye(painter, iris, at(2.0, -2.6), 0.74),
                (Mood::Lost, _) => open_eye(painter, iris, at(0.0, 0.5), 0.66),
                (Mood::Waiting | Mood::Moving, _) => open_eye(painter, iris, at(0.0, 0.0), 1.0),
            }
            match (mood, is_left) {
                (Mood::Thinking, true) => painter.trace("M-7-14L7-13", 2.6, brow),
                (Mood::Thinking | Mood::Lost, false) => painter.trace("M-6-18Q2-21 8-15", 2.6, brow),
                (Mood::Lost, true) => painter.trace("M6-18Q-2-21-8-15", 2.6, brow),
                _ => {}
            }
        });
    }
}

pub fn cheeks(painter: &mut Painter, left: Point) {
    let cheek = Area::around(left, 16.0, 11.0);
    both(painter, |painter| {
        painter.ellipse(cheek, Brush::radial(cheek, [(0.3, PINK.alpha(0.7)), (1.0, PINK.alpha(0.0))]));
    });
}

/// Hanging from a point under the nose.
pub fn mouth(painter: &mut Painter, top: f32, scale: f32, mood: Mood) {
    const GRIN: &str = "M-9 0Q0 3 9 0C8 13-8 13-9 0Z";
    about(painter, at(MIDDLE, top), scale, |painter| match mood {
        Mood::Waiting | Mood::Drawn => painter.trace("M-9 1Q-4.5 6 0 1Q4.5 6 9 1", 1.6, DARK),
        Mood::Thinking => painter.trace("M-3 4Q2 4 6 2", 1.6, DARK),
        Mood::Lost => painter.ellipse(oval(0.0, 5.0, 6.0, 7.0), MOUTH),
        Mood::Moving | Mood::Won => {
            painter.figure(GRIN, MOUTH);
            painter.inside(GRIN, |painter| painter.ellipse(oval(0.0, 10.0, 11.0, 9.0), PINK));
        }
    });
}

pub fn beak(painter: &mut Painter, top: f32, size: Point, mood: Mood) {
    painter.on_axes(at(MIDDLE, top), at(size.x, 0.0), at(0.0, size.y), |painter| {
        if matches!(mood, Mood::Moving | Mood::Won | Mood::Lost) {
            painter.figure("M-7 4C-6 17 6 17 7 4Z", BEAK.shade);
            painter.figure("M-5 5C-4 13.5 4 13.5 5 5Z", MOUTH);
            painter.ellipse(oval(0.0, 10.2, 4.6, 2.6), PINK);
        } else {
            painter.figure("M-6 5Q0 16 6 5Z", BEAK.deep);
        }
        let upper = oval(0.0, 4.0, 16.0, 8.0);
        painter.figure("M-8 4Q0-4 8 4Q3 7 0 8.5Q-3 7-8 4Z", Brush::down(upper, BEAK.shine, BEAK.shade));
    });
}

/// What floats round the head.
pub fn signs(painter: &mut Painter, mood: Mood) {
    const SPARKLE: &str = "M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10Z";
    match mood {
        Mood::Won => {
            for (x, y, scale) in [(8.0, 12.0, 0.7), (93.0, 9.0, 0.55), (95.0, 36.0, 0.4), (5.0, 38.0, 0.35)] {
                about(painter, at(x, y), scale, |painter| painter.figure(SPARKLE, GOLD.base));
            }
        }
        Mood::Thinking => {
            for (x, y, size) in [(87.0, 27.0, 3.0), (91.0, 20.0, 5.0), (94.0, 10.0, 8.0)] {
                painter.ellipse(oval(x, y, size, size), painter.theme.text.alpha(0.8));
            }
        }
        Mood::Waiting | Mood::Moving | Mood::Lost | Mood::Drawn => {}
    }
}
