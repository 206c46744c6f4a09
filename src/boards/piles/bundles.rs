//! Tens, hundreds and hoards. Each says what it is worth, if it is large enough.

use super::token::{Bundle, Token};
use crate::boards::Piece;
use crate::boards::art::coin::{self, ink_of, over};
use crate::boards::art::crisp::{patch, stencil_round};
use crate::boards::art::matchstick::{self, HEAD};
use crate::boards::art::material::WOOD;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Ramp, Rgb, at};

const PAPER: Ramp = Ramp::hex([0x6b5b48, 0xb8a582, 0xefe3c2, 0xfffaea]);
const CLOTH: Ramp = Ramp::hex([0x4a3320, 0x866239, 0xbf9660, 0xead09c]);
pub const WICKER: Ramp = Ramp::hex([0x4a2f16, 0x86592a, 0xbf8c48, 0xecc888]);
const RIBBON: Rgb = Rgb::hex(0xc2353d);
const PRINT: Rgb = Rgb::hex(0x3a2214);

/// `one` paints a single piece, for those that peep out of a basket.
pub fn paint(painter: &mut Painter, piece: Piece, token: &Token, metal: &Ramp, one: impl Fn(&mut Painter, Area, u64)) {
    let area = token.area;
    match (token.bundle, piece) {
        _ if painter.is_sketch() => sketch(painter, token, metal),
        (Bundle::Ten, Piece::Penny | Piece::Counter) => stack(painter, area, metal),
        (Bundle::Hundred, Piece::Penny | Piece::Counter) => roll(painter, area, metal),
        (Bundle::Ten, Piece::Matchstick) => sheaf(painter, area),
        (Bundle::Hundred, Piece::Matchstick) => matchbox(painter, area),
        (Bundle::Ten, _) => basket(painter, area, token.seed, one),
        (Bundle::Hundred, _) => crate_of(painter, area, "100"),
        (_, Piece::Kitten | Piece::Puppy) => crate_of(painter, area, "lots"),
        _ => sack(painter, area),
    }
}

fn sketch(painter: &mut Painter, token: &Token, metal: &Ramp) {
    let rows: &[&str] = match (token.bundle, token.area.lines()) {
        (Bundle::Ten, _) if token.area.w < 4.0 => &["X"],
        (Bundle::Hundred, _) if token.area.w < 7.0 => &["C"],
        (Bundle::Ten, 3..) => &[" ____", "(====)", "(=10=)"],
        (Bundle::Ten, 2) => &[" __", "(10)"],
        (Bundle::Ten, _) => &["(10)"],
        (Bundle::Hundred, 3..) => &[".-------.", "|  100  |", "'-------'"],
        (Bundle::Hundred, 2) => &[" _____", "[_100_]"],
        (Bundle::Hundred, _) => &["[ 100 ]"],
        _ if token.area.w >= 10.0 => &[r"  \~~~~/", r"   )==(", r" /      \", r"(  lots  )", r" \______/"],
        _ => &["(lots)"],
    };
    painter.sketch(token.area.centre(), rows, ink_of(painter, metal));
}

/// Dark print in the middle of an area.
fn print(painter: &mut Painter, area: Area, words: &str) {
    if painter.has_pixels() {
        let tall = area.h * (area.w / painter.typeface(area.h).width(words).unwrap_or(area.w)).min(1.0);
        painter.typeface(tall).draw(painter, area.centre(), words, PRINT);
    } else if area.letters() >= words.len() {
        painter.large(area, words, PRINT);
    }
}

/// A paper tag across a bundle, this far down it.
fn tag(painter: &mut Painter, area: Area, down: f32, words: &str) {
    let centre = area.point(0.5, down);
    if painter.has_pixels() {
        let tall = (area.h * 0.3).min(area.w / (words.len() as f32 * 0.6 + 0.9));
        let tag = Area::around(centre, tall * (words.len() as f32 * 0.55 + 0.5), tall);
        painter.round_rect(tag.shifted(at(0.06, 0.1) * tall), tall * 0.25, Rgb::BLACK.alpha(0.35));
        painter.round_rect(tag, tall * 0.25, Brush::down(tag, PAPER.shine, PAPER.base));
        print(painter, tag.inset(tall * 0.16, tall * 0.18), words);
    } else if area.letters() >= words.len() && area.h > LINE {
        let wide = words.len() as f32;
        let tag = Area::new((centre.x - wide / 2.0 + 0.25).round(), centre.y, wide, LINE).on_lines();
        painter.fill(tag.inset(-1.0, 0.0).overlap(area), PAPER.base);
        painter.write(tag.corner(), words, Ink::bold(PRINT));
    }
}

fn stack(painter: &mut Painter, area: Area, metal: &Ramp) {
    if painter.has_pixels() || area.h >= 13.0 {
        coin::tower(painter, area, 10, ((area.h - coin::lid_of(area.w)) / 10.0).max(0.05), metal);
    } else {
        let stripe = |_, row: usize| metal.lit(if row == 0 { 0.88 } else { [0.66, 0.36][row % 2] }).into();
        painter.mosaic(area, (1, area.h as usize), stripe);
    }
    tag(painter, area, 0.62, "10");
}

/// Wrapped in paper, and lying down.
fn roll(painter: &mut Painter, area: Area, metal: &Ramp) {
    if !painter.has_pixels() {
        let (end, is_thick) = ((area.w / 12.0).ceil(), area.h >= 5.0);
        painter.fill(area.inset(0.0, f32::from(is_thick)), metal.base);
        let mut paper = area.inset(end, 0.0);
        painter.fill(paper, RIBBON);
        paper = paper.inset(if area.w >= 7.0 { end } else { 0.0 }, 0.0);
        painter.fill(paper, PAPER.base);
        painter.fill(paper.cut_bottom(f32::from(is_thick)), PAPER.shade);
        return print(painter, paper, "100");
    }
    over(painter, area, |painter| {
        let round = |ramp: &Ramp| {
            let lights = [(0.0, 0.55), (0.25, 0.95), (0.65, 0.6), (1.0, 0.15)];
            Brush::linear(at(0.0, 0.0), at(0.0, 100.0), lights.map(|(place, light)| (place, ramp.lit(light))))
        };
        painter.figure("M7 0H92V100H7A7 50 0 0 1 7 0Z", round(&PAPER));
        painter.figure(
            "M14 0h7a7 50 0 0 0 0 100h-7a7 50 0 0 1 0-100M79 0h7a7 50 0 0 0 0 100h-7a7 50 0 0 1 0-100",
            round(&HEAD),
        );
        painter.ellipse(Area::new(84.0, 0.0, 16.0, 100.0), PAPER.lit(0.45));
        let face = Area::new(86.5, 12.0, 11.5, 76.0);
        painter.ellipse(face, Brush::down(face, metal.lit(0.85), metal.shade));
    });
    print(painter, Area::around(area.point(0.43, 0.48), area.w * 0.46, area.h * 0.52), "100");
}

/// Matches, tied together.
fn sheaf(painter: &mut Painter, area: Area) {
    if painter.has_pixels() {
        for (place, spread) in [-1.0, 1.0, -0.5, 0.5, 0.0].into_iter().enumerate() {
            let one = Area::around(area.point(0.5 + 0.2 * spread, 0.5), area.w * 0.24, area.h);
            painter.turned(area.point(0.5, 0.62), 0.16 * spread, |painter| {
                matchstick::upright(painter, one, place as u64)
            });
        }
    } else {
        let (cols, rows) = (area.w as usize * 2, area.h as usize);
        painter.mosaic(area, (cols, rows), |col, row| {
            if row <= rows / 8 * 2 { &HEAD } else { &WOOD }.lit([0.68, 0.35][col % 2]).into()
        });
    }
    tag(painter, area, 0.62, "10");
}

fn matchbox(painter: &mut Painter, area: Area) {
    const LID: Ramp = Ramp::hex([0x8a6410, 0xd9a520, 0xf7cb45, 0xffe98c]);
    if !painter.has_pixels() {
        let mut lid = area;
        painter.fill(lid.cut_bottom(if area.h >= 5.0 { LINE } else { 0.0 }), WOOD.deep);
        painter.fill(lid, LID.base);
        painter.fill(Area { w: (area.w / 8.0).floor(), ..lid }, RIBBON);
        return print(painter, lid, "100");
    }
    over(painter, area, |painter| {
        painter.round_rect(Area::new(60.0, 6.0, 40.0, 84.0), 3.0, PAPER.shade);
        painter.trace("M70 18H88M70 34H88M70 50H88M70 66H88", 7.0, WOOD.base);
        painter.trace("M88 18h4M88 34h4M88 50h4M88 66h4", 11.0, HEAD.base);
        painter.round_rect(Area::new(0.0, 40.0, 78.0, 60.0), 3.0, WOOD.deep);
        let lid = Area::new(0.0, 0.0, 78.0, 80.0);
        painter.round_rect(lid, 3.0, Brush::down(lid, LID.shine, LID.shade));
        painter.frame(lid.inset(4.0, 7.0), 3.0, 2.5, RIBBON);
    });
    print(painter, Area::around(area.point(0.39, 0.4), area.w * 0.55, area.h * 0.4), "100");
}

fn basket(painter: &mut Painter, area: Area, seed: u64, one: impl Fn(&mut Painter, Area, u64)) {
    if !painter.has_pixels() {
        let woven =
            |col: usize, row: usize| WICKER.lit(if row == 0 { 0.9 } else { [0.45, 0.68][(col + row) % 2] }).into();
        painter.mosaic(area, (area.w as usize, area.h as usize), woven);
        return tag(painter, area, 0.62, "10");
    }
    for (place, (across, down)) in [(0.5, 0.2), (0.27, 0.32), (0.73, 0.32)].into_iter().enumerate() {
        one(painter, Area::around(area.point(across, down), area.w * 0.48, area.h * 0.42), seed + place as u64);
    }
    over(painter, area, |painter| {
        let wicker = Brush::linear(at(0.0, 50.0), at(80.0, 110.0), [(0.0, WICKER.lit(0.75)), (1.0, WICKER.shade)]);
        painter.figure("M4 50H96L88 92Q86 100 78 100H22Q14 100 12 92Z", wicker);
        painter.trace(
            "M8 66H92M11 82H89M22 54L27 98M41 54L42 98M59 54L58 98M78 54L73 98",
            2.0,
            WICKER.deep.alpha(0.45),
        );
        painter.trace("M5 51H95", 9.0, WICKER.lit(0.85));
    });
    tag(painter, area, 0.77, "10");
}

fn crate_of(painter: &mut Painter, area: Area, words: &str) {
    if painter.has_pixels() {
        over(painter, area, |painter| {
            let whole = Area::new(0.0, 0.0, 100.0, 100.0);
            painter.round_rect(whole, 4.0, Brush::down(whole, WICKER.base, WICKER.shade));
            painter.trace("M3 33H97M3 67H97", 3.5, WICKER.deep);
            painter.figure("M0 0h12v100h-12zM88 0h12v100h-12z", Brush::down(whole, WICKER.shine, WICKER.lit(0.5)));
        });
        return tag(painter, area.inset(0.0, -area.h * 0.3), 0.5, words);
    }
    patch(painter, area, WICKER.shade);
    painter.fill(area.inset(1.0, 1.0), WICKER.base);
    tag(painter, area, 0.5, words);
}

/// More than can be counted by eye.
fn sack(painter: &mut Painter, area: Area) {
    if !painter.has_pixels() {
        stencil_round(painter, area, |point| match point.y {
            ..-0.6 => (point.x.abs() < -0.5 * point.y).then_some(CLOTH.base),
            ..-0.42 => (point.x.abs() < 0.3).then_some(RIBBON),
            _ => (at(point.x / 0.95, (point.y - 0.38) / 0.84).length() < 1.0 && point.y < 1.0)
                .then(|| CLOTH.lit(if (point + at(0.25, -0.15)).length() < 0.9 { 0.68 } else { 0.42 })),
        });
        return tag(painter, area, 0.66, "lots");
    }
    painter.placed(area, at(100.0, 100.0), |painter| {
        let lights = [(0.0, CLOTH.shine), (0.45, CLOTH.base), (1.0, CLOTH.lit(0.15))];
        let cloth = Brush::radial(Area::around(at(38.0, 52.0), 130.0, 130.0), lights);
        painter.figure("M40 26L27 6Q35 0 42 5Q50-2 58 5Q66 0 73 6L60 26C80 36 95 60 93 82C92 98 72 100 50 100C28 100 8 98 7 82C5 60 20 36 40 26Z", cloth);
        painter.trace("M44 31Q34 40 30 50M57 31Q66 40 69 48M45 21L41 9M55 21L59 9", 1.4, CLOTH.deep.alpha(0.4));
        painter.trace("M38 25Q50 30 62 25M58 27Q70 28 73 38M58 27Q63 34 61 42", 3.6, RIBBON);
    });
    tag(painter, area.inset(area.w * 0.1, area.h * 0.15), 0.78, "lots");
}
