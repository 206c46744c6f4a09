//! A playing card: its number, and that many hearts.

use crate::boards::art;
use crate::boards::art::heart::{self, RED};
use crate::boards::art::tile;
use crate::draw::{Area, Ink, Painter, Point, Ramp, Rgb, Sprite, at};

/// The box that it is drawn in.
pub const SIZE: Point = at(100.0, 150.0);

const PAPER: Rgb = Rgb::hex(0xfdfaf0);

const HEARTS: [Sprite; 3] = [
    Sprite::quadrants(&[".##..##.", "########", ".######.", "...##..."]),
    Sprite::quadrants(&[".###..###.", "##########", ".########.", "...####...", "....##...."]),
    Sprite::quadrants(&[
        "..#####....#####..",
        "########..########",
        "##################",
        "##################",
        "..##############..",
        "....##########....",
        "......######......",
        "........##........",
    ]),
];

/// For each card, the places of its hearts in a square of nine: one octal digit a row.
pub const PIPS: [u16; 9] = [0o020, 0o050, 0o421, 0o505, 0o525, 0o555, 0o575, 0o757, 0o777];

/// Where a card lies.
#[derive(Clone, Copy)]
pub struct Pose {
    pub area: Area,
    /// Only real pixels can show a card that is turned.
    pub angle: f32,
}

impl Pose {
    pub fn towards(self, other: Pose, t: f32) -> Pose {
        Pose { area: self.area.towards(other.area, t), angle: self.angle + (other.angle - self.angle) * t }
    }

    pub fn raised(self, by: f32) -> Pose {
        Pose { area: self.area.shifted(at(self.angle.sin(), -self.angle.cos()) * by), ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Picked(Rgb),
    Dull,
}

pub fn paint(painter: &mut Painter, Pose { area, angle }: Pose, card: u64, look: Look) {
    let dulled = if look == Look::Dull { 0.55 } else { 0.0 };
    let (paper, red) = (PAPER.mix(painter.theme.table, dulled), RED.base.mix(painter.theme.table, dulled));
    if painter.has_pixels() {
        return painter.turned(area.centre(), angle, |painter| painter.placed(area, SIZE, |p| printed(p, card, look)));
    }
    let area = Area { x: area.x.round(), y: area.y.round(), w: area.w.round(), h: area.h.round() };
    let paper = if let Look::Picked(colour) = look { paper.mix(colour, 0.3) } else { paper };
    if painter.is_sketch() {
        let face = tile::block(painter, area, &Ramp::of(paper));
        painter.label(face.centre(), &card.to_string(), Ink::bold(red));
        if matches!(look, Look::Picked(_)) {
            painter.invert(face);
        }
        return;
    }
    if let Look::Picked(colour) = look {
        tile::halo(painter, area, colour);
    }
    let notch = if area.h >= 9.0 { at(painter.output.dot().x, 1.0) } else { at(0.0, 0.0) };
    painter.fill(area.inset(notch.x, 0.0), paper);
    painter.fill(area.inset(0.0, notch.y), paper);
    let mut face = area.inset(1.0, 1.0);
    if face.h >= 10.0 && face.w >= 4.0 {
        face = face.inset(0.0, ((face.h - 12.0) / 6.0).round().max(0.0));
        let heart = Sprite::fitting(&HEARTS, face.w, face.h * 0.41);
        let foot = face.cut_bottom(heart.size().y + 1.0).point(0.5, 1.0);
        heart.stand(painter, foot, red);
    }
    tile::lettered(painter, face, "8", &card.to_string(), red.darker(0.12));
}

fn printed(painter: &mut Painter, card: u64, look: Look) {
    let (whole, radius) = (Area::new(0.0, 0.0, SIZE.x, SIZE.y), 9.0);
    art::cast_shadow(painter, whole, radius, if matches!(look, Look::Picked(_)) { 8.0 } else { 4.0 });
    if let Look::Picked(colour) = look {
        for (by, alpha) in [(12.0, 0.08), (9.5, 0.12), (7.0, 0.22), (4.5, 1.0)] {
            painter.round_rect(whole.inset(-by, -by), radius + by, colour.alpha(alpha));
        }
    }
    painter.round_rect(whole.inset(-0.8, -0.8), radius, Rgb::BLACK.alpha(0.25));
    painter.round_rect(whole, radius, PAPER);
    painter.frame(whole.inset(5.0, 5.0), 5.0, 1.2, Rgb::hex(0xdcc284));
    let number = Area::around(at(50.0, 37.0), 40.0, 44.0);
    painter.typeface(number.h).draw(painter, number.centre(), &card.to_string(), RED.shade);
    let (size, step) = match card {
        1 => (2.7, at(0.0, 0.0)),
        2 => (1.5, at(18.0, 0.0)),
        3 | 5 => (1.15, at(21.0, 22.0)),
        4 => (1.35, at(17.0, 17.0)),
        6 => (1.05, at(16.0, 23.0)),
        _ => (1.0, at(24.0, 23.0)),
    };
    for place in (0..9u8).filter(|place| PIPS[card as usize - 1] >> place & 1 == 1) {
        let centre = at(50.0 + step.x * (f32::from(place % 3) - 1.0), 104.0 + step.y * (f32::from(place / 3) - 1.0));
        heart::paint(painter, centre, 20.0 * size, None);
    }
    if look == Look::Dull {
        painter.round_rect(whole, radius, painter.theme.table.alpha(0.55));
    }
}
