//! The frog, in real pixels. It faces the player, so each limb is drawn once and mirrored.

use crate::boards::art::material::GOLD;
use crate::draw::{Area, Brush, Painter, Point, Ramp, Rgb, at};

pub const SKIN: Ramp = Ramp::hex([0x17451f, 0x4fae2e, 0x8fdc3c, 0xd8fa7c]);
pub const BELLY: Rgb = Rgb::hex(0xfdf7c4);
pub const CHEEK: Rgb = Rgb::hex(0xff8f9e);
pub const PUPIL: Rgb = Rgb::hex(0x1a1426);

#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// From 0, sitting, to 1 at the top of a hop.
    pub leap: f32,
    /// The way that it looks and leans, from -1 to 1.
    pub heading: Point,
    pub is_crowned: bool,
}

pub const HEAD: &str = "M50 19 C47 19 45 19.3 43.5 19.6 A15.5 15.5 0 1 0 16.5 31 C11 35.5 8 41 8 47 C8 61 27 67 50 67 \
    C73 67 92 61 92 47 C92 41 89 35.5 83.5 31 A15.5 15.5 0 1 0 56.5 19.6 C55 19.3 53 19 50 19 Z";
pub const BODY: &str = "M31 56 C22 68 21 82 28 89 C36 96 64 96 72 89 C79 82 78 68 69 56 Z";
pub const THIGH: &str = "M30 74 C24 64 11 61 6 68 C1 76 8 89 22 93 L34 92 Z";
const TOES: [Point; 3] = [at(-8.0, 1.0), at(-1.5, 5.0), at(6.0, 3.5)];
const EDGE: f32 = 1.7;

/// Sits on the bottom edge of the area.
pub fn frog(painter: &mut Painter, area: Area, pose: Pose) {
    painter.placed(area, at(100.0, 100.0), |painter| {
        painter.turned(at(50.0, 60.0), 0.3 * pose.leap * pose.heading.x, |painter| {
            both_sides(painter, |painter| hind_leg(painter, pose.leap));
            body(painter);
            both_sides(painter, |painter| arm(painter, pose.leap));
            painter.turned(at(50.0, 60.0), 0.05 * pose.heading.x, |painter| head(painter, pose));
        });
    });
}

fn both_sides(painter: &mut Painter, draw_left: impl Fn(&mut Painter)) {
    draw_left(painter);
    painter.scaled(at(50.0, 0.0), at(-1.0, 1.0), draw_left);
}

fn edged(painter: &mut Painter, figure: &'static str, brush: Brush) {
    painter.trace(figure, 2.0 * EDGE, SKIN.deep);
    painter.figure(figure, brush);
}

/// Ends in three round toes, which are turned by `splay`.
fn limb(painter: &mut Painter, joints: [Point; 3], width: f32, splay: f32, colour: Rgb) {
    let wrist = joints[2];
    for (swell, skin, tips) in [(EDGE, SKIN.deep, SKIN.deep), (0.0, colour, SKIN.lit(0.85))] {
        painter.lines(&joints, width + 2.0 * swell, skin);
        painter.turned(wrist, splay, |painter| {
            for toe in TOES {
                painter.line(wrist, wrist + toe, 3.6 + 2.0 * swell, skin);
                painter.disc(wrist + toe, 2.7 + swell, tips);
            }
        });
    }
}

fn hind_leg(painter: &mut Painter, leap: f32) {
    if leap > 0.25 {
        let (knee, ankle) =
            (at(14.0, 82.0).towards(at(21.0, 96.0), leap), at(20.0, 96.0).towards(at(24.0, 112.0), leap));
        return limb(painter, [at(34.0, 82.0), knee, ankle], 10.0, 0.2, SKIN.lit(0.45));
    }
    limb(painter, [at(26.0, 90.0), at(20.0, 91.0), at(12.0, 91.0)], 6.0, 0.6, SKIN.lit(0.45));
    edged(painter, THIGH, Brush::down(Area::new(0.0, 62.0, 1.0, 30.0), SKIN.lit(0.72), SKIN.lit(0.3)));
    painter.disc(at(12.0, 71.5), 2.6, SKIN.shade.alpha(0.8));
    painter.disc(at(17.5, 77.0), 1.7, SKIN.shade.alpha(0.8));
}

fn body(painter: &mut Painter) {
    edged(painter, BODY, Brush::down(Area::new(0.0, 60.0, 1.0, 34.0), SKIN.lit(0.42), SKIN.lit(0.55)));
    let belly = Area::new(34.0, 60.0, 32.0, 33.0);
    painter.ellipse(belly, Brush::down(belly, Rgb::hex(0xc9cf78), BELLY.lighter(0.3)));
}

fn arm(painter: &mut Painter, leap: f32) {
    let (elbow, wrist) = (at(30.0, 79.0).towards(at(17.0, 73.0), leap), at(35.0, 91.0).towards(at(6.0, 67.0), leap));
    limb(painter, [at(30.0, 64.0), elbow, wrist], 7.0, 2.0 * leap, SKIN.lit(0.62));
}

fn head(painter: &mut Painter, pose: Pose) {
    let lit = [(0.0, SKIN.shine), (0.45, SKIN.base), (1.0, SKIN.lit(0.38))];
    edged(painter, HEAD, Brush::radial(Area::around(at(36.0, 24.0), 140.0, 104.0), lit));
    painter.figure("M17 55 C30 62 70 62 83 55 C77 63 63 66.5 50 66.5 C37 66.5 23 63 17 55 Z", BELLY.alpha(0.55));
    both_sides(painter, |painter| {
        painter.glow(Area::around(at(19.0, 47.0), 19.0, 14.0), CHEEK.alpha(0.9));
        painter.ellipse(Area::around(at(46.0, 36.5), 2.2, 2.8), SKIN.deep.alpha(0.8));
    });
    for x in [28.0, 72.0] {
        eye(painter, at(x, 20.5), pose.heading);
    }
    if pose.is_crowned || pose.leap > 0.25 {
        const GRIN: &str = "M31 44 Q50 49 69 44 C67 55 59 60 50 60 C41 60 33 55 31 44 Z";
        edged(painter, GRIN, Rgb::hex(0x7a1f35).into());
        painter.inside(GRIN, |painter| painter.ellipse(Area::new(38.0, 52.0, 24.0, 14.0), CHEEK));
    } else {
        painter.trace("M29 45 C38 56 62 56 71 45 M26.5 46 Q28 43.6 31 43 M73.5 46 Q72 43.6 69 43", 2.3, SKIN.deep);
    }
    if pose.is_crowned {
        const POINTS: &str = "M40 20 L36 1 L44 9 L50 -3 L56 9 L64 1 L60 20 Q50 23 40 20 Z";
        painter.trace(POINTS, 2.0 * EDGE, GOLD.deep);
        painter.figure(POINTS, Brush::down(Area::new(0.0, 0.0, 1.0, 22.0), GOLD.shine, GOLD.lit(0.45)));
        painter.disc(at(50.0, 15.0), 2.6, Rgb::hex(0xe0304e));
    }
}

fn eye(painter: &mut Painter, centre: Point, heading: Point) {
    let (white, pupil) = (painter.circle(centre, 11.3), centre + at(2.6 * heading.x, 0.8 + 2.0 * heading.y));
    painter.disc(centre + at(0.0, 0.5), 12.3, SKIN.lit(0.2));
    painter.ellipse(white, Brush::down(white, Rgb::hex(0xdfeaf0), Rgb::WHITE));
    painter.disc(pupil, 7.6, Brush::down(painter.circle(pupil, 7.6), PUPIL, Rgb::hex(0x4a3050)));
    painter.disc(pupil + at(-2.6, -3.0), 2.9, Rgb::WHITE);
    painter.disc(pupil + at(3.0, 3.2), 1.3, Rgb::WHITE.alpha(0.85));
}
