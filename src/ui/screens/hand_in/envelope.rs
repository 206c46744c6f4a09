//! A letter that slides into its envelope, which is then sealed.

use crate::draw::{Area, Brush, Painter, Point, Rgb, at};
use crate::play::Stars;

const SIZE: Point = at(64.0, 64.0);
const POCKET: Area = Area { x: 2.0, y: 26.0, w: 58.0, h: 35.0 };
const LETTER: Area = Area { x: 7.0, y: 28.0, w: 48.0, h: 31.0 };
/// How far the letter stands out, and how far the flap reaches from its fold.
const LETTER_RISE: f32 = 22.0;
const FLAP: f32 = 22.0;

const MANILA: Rgb = Rgb::hex(0xe8b96a);
const PAPER: Rgb = Rgb::hex(0xfbf7ec);
const PENCIL: Rgb = Rgb::hex(0x7f93c4);
const WAX: Rgb = Rgb::hex(0xd0413a);
const STAR: Rgb = Rgb::hex(0xf0a818);

const OPEN: [&str; 7] = [
    r"   .-----------.   ",
    r"   |   * * *   |   ",
    r".--| --------- |--.",
    r"|\ | ------    | /|",
    r"| '-._       _.-' |",
    r"|     '-._.-'     |",
    r"'-----------------'",
];
const SEALED: [&str; 5] = [
    r".-----------------.",
    r"|'-._         _.-'|",
    r"|    '-.(*).-'    |",
    r"|                 |",
    r"'-----------------'",
];

/// `t` goes from 0, open, to 1, sealed.
pub fn paint(painter: &mut Painter, t: f32) {
    if painter.is_sketch() {
        let (rows, ink) = (if t < 1.0 { &OPEN[..] } else { &SEALED }, painter.theme.gold);
        return painter.sketch(painter.area().centre(), rows, ink);
    }
    let (area, stretch) = (painter.area(), painter.stretch());
    let side = (area.w / stretch).min(area.h);
    let (slid, folded) = ((t * 2.0).min(1.0), (t * 2.0 - 1.0).max(0.0));
    // Sealed, it is less tall, and rises to stay in the middle.
    let lift = at(0.0, -folded * side * LETTER_RISE / SIZE.y / 2.0);
    painter.placed(area.centred(side * stretch, side).shifted(lift), SIZE, |painter| {
        let (left, right) = (POCKET.corner(), POCKET.point(1.0, 0.0));
        let tip = POCKET.point(0.5, 0.0) + at(0.0, FLAP * (2.0 * folded - 1.0));
        painter.round_rect(POCKET.shifted(at(1.5, 2.0)), 2.0, Rgb::BLACK.alpha(0.3));
        painter.round_rect(POCKET, 1.5, MANILA.darker(0.35));
        if folded < 0.5 {
            painter.polygon(&[left, tip, right], MANILA.darker(0.22));
        }
        letter(painter, LETTER.shifted(at(0.0, -LETTER_RISE * (1.0 - slid))));
        let (middle, foot) = (POCKET.point(0.5, 0.58), [POCKET.point(0.0, 1.0), POCKET.point(1.0, 1.0)]);
        painter.polygon(&[left, middle, foot[1], foot[0]], MANILA);
        painter.polygon(&[right, middle, foot[0], foot[1]], MANILA.darker(0.14));
        painter.polygon(&[foot[0], POCKET.point(0.5, 0.48), foot[1]], MANILA.darker(0.05));
        if folded >= 0.5 {
            painter.polygon(&[left, tip + at(0.6, 1.6), right], Rgb::BLACK.alpha(0.22));
            painter.polygon(&[left, tip, right], Brush::down(POCKET, MANILA.lighter(0.35), MANILA));
        }
        if t >= 1.0 {
            let seal = tip - at(0.0, 2.0);
            painter.disc(seal + at(0.5, 0.8), 7.0, WAX.darker(0.4));
            painter.disc(seal, 7.0, WAX);
            painter.star(seal, 4.8, PAPER);
        }
    });
}

fn letter(painter: &mut Painter, sheet: Area) {
    painter.round_rect(sheet.inset(-0.4, -0.4), 1.2, PAPER.darker(0.3));
    painter.round_rect(sheet, 1.0, PAPER);
    for star in 0..Stars::Three.count() {
        painter.star(sheet.point(0.28 + 0.22 * f32::from(star), 0.24), 4.6, STAR);
    }
    for (down, length) in [(0.52, 0.76), (0.68, 0.76), (0.84, 0.5)] {
        painter.line(sheet.point(0.12, down), sheet.point(0.12 + length, down), 1.3, PENCIL);
    }
}
