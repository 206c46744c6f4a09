//! What a bar of chocolate lies on: crinkled foil, opened out of a paper sleeve.

use std::f32::consts::FRAC_PI_2;

use super::material::GOLD;
use crate::boards::art;
use crate::draw::{Area, Brush, Ink, LINE, Painter, Point, Ramp, Rgb, at, scatter};

const FOIL: Ramp = Ramp::hex([0x59607c, 0x8790ab, 0xb3bbd0, 0xeef2fa]);
const PAPER: Ramp = Ramp::hex([0x2a1050, 0x461c80, 0x6431ad, 0x9a6be0]);
const BRAND: &str = "COCOA";
/// A flap narrower than this is left plain.
const NARROWEST_PRINTED: f32 = 4.0;

pub fn paint(painter: &mut Painter, bar: Area, table: Area) {
    if painter.is_sketch() {
        return;
    }
    let edge = ((table.h - bar.h) / 2.0 - 0.6).clamp(1.0, 3.0);
    let foil = match painter.has_pixels() {
        true => bar.inset(-edge - 1.6, -edge),
        false => Area { h: (bar.h / LINE).ceil() * LINE, ..bar }.on_lines().inset(-edge.floor() - 2.0, -LINE),
    };
    let flap = (foil.x - table.x - 2.0).min(foil.h * 0.3).floor().max(0.0);
    let paper = foil.inset(-flap, if painter.has_pixels() { edge * 0.5 } else { LINE });
    paint_paper(painter, paper, flap);
    if painter.has_pixels() { paint_foil(painter, foil) } else { paint_flat_foil(painter, foil) }
}

fn paint_paper(painter: &mut Painter, mut paper: Area, flap: f32) {
    if painter.has_pixels() {
        art::cast_shadow(painter, paper, 0.6, 0.7);
    }
    // The left flap rises into the light, and the right one falls away from it.
    for (flap, lights, angle) in
        [(paper.cut_left(flap), [0.78, 0.4], -FRAC_PI_2), (paper.cut_right(flap), [0.22, 0.66], FRAC_PI_2)]
    {
        if painter.has_pixels() {
            let stops = [(0.0, PAPER.lit(lights[0])), (1.0, PAPER.lit(lights[1]))];
            painter.fill(
                flap.inset(-0.6, 0.0).kept_in(flap.union(paper)),
                Brush::linear(flap.corner(), flap.point(1.0, 0.0), stops),
            );
        } else {
            painter.fill(flap.inset(-1.0, 0.0).kept_in(flap.union(paper)), PAPER.lit(0.55));
        }
        if flap.w >= NARROWEST_PRINTED {
            print(painter, flap, angle);
        }
    }
}

/// The maker's name in gold, along a flap.
fn print(painter: &mut Painter, flap: Area, angle: f32) {
    if !painter.has_pixels() {
        painter.fill(Area { y: flap.y + LINE, h: 0.5, ..flap }, GOLD.base);
        painter.fill(Area { y: flap.bottom() - LINE - 0.5, h: 0.5, ..flap }, GOLD.base);
        if flap.lines() >= BRAND.len() + 4 {
            for (line, letter) in BRAND.chars().enumerate() {
                let down = (line as f32 - (BRAND.len() / 2) as f32) * LINE;
                painter.label(flap.centre() + at(0.0, down), &letter.to_string(), Ink::bold(GOLD.base));
            }
        }
        return;
    }
    let gilt =
        Brush::linear(flap.corner(), flap.point(1.0, 1.0), [(0.0, GOLD.shine), (0.5, GOLD.base), (1.0, GOLD.shade)]);
    let label = flap.inset(flap.w * 0.13, flap.w * 0.13);
    painter.frame(label, 0.9, flap.w * 0.022, &gilt);
    painter.frame(label.inset(flap.w * 0.05, flap.w * 0.05), 0.5, 0.08, &gilt);
    if let Some(font) = painter.font(BRAND, label.h * 0.56, (label.w * 0.42).max(1.8)) {
        painter.turned(label.centre(), angle, |painter| {
            font.emboss(painter, label.centre(), BRAND, GOLD.shine, GOLD.shade)
        });
    }
    for down in [0.125, 0.875] {
        painter.star(label.point(0.5, down), label.w * 0.17, GOLD.base);
    }
}

/// Creased into facets, with pinked ends.
fn paint_foil(painter: &mut Painter, foil: Area) {
    const TOOTH: f32 = 1.3;
    const FACETS: f32 = 110.0;
    let teeth = 2 * (foil.h / TOOTH).round() as u16;
    let zigzag = |step: u16| at(f32::from(step % 2) * TOOTH * 0.45, foil.h * f32::from(step) / f32::from(teeth));
    let (left, right) = (foil.corner(), foil.point(1.0, 1.0));
    let outline: Vec<Point> =
        (0..=teeth).map(|step| left + zigzag(step)).chain((0..=teeth).map(|step| right - zigzag(step))).collect();
    let fallen: Vec<Point> = outline.iter().map(|&point| point + at(0.3, 0.35)).collect();
    painter.polygon(&fallen, Rgb::BLACK.alpha(0.35));
    let pitch = (foil.w * foil.h / FACETS).sqrt();
    let (cols, rows) = ((foil.w / pitch).ceil() as u64, (foil.h / pitch).ceil() as u64);
    let knot = |col: u64, row: u64| {
        let strayed = |place: u64, last: u64, seed: u64| {
            (place as f32 + if place.is_multiple_of(last) { 0.0 } else { 0.8 * (scatter(seed) - 0.5) }) / last as f32
        };
        foil.point(strayed(col, cols, col * 64 + row), strayed(row, rows, col * 64 + row + 5000))
    };
    painter.inside_polygon(&outline, |painter| {
        painter.fill(foil, FOIL.lit(0.62));
        for (col, row) in (0..cols).flat_map(|col| (0..rows).map(move |row| (col, row))) {
            let mut quad = [knot(col, row), knot(col + 1, row), knot(col + 1, row + 1), knot(col, row + 1)];
            quad.rotate_left(usize::from(scatter(col * 31 + row) < 0.5));
            for (half, facet) in [[quad[0], quad[1], quad[2]], [quad[2], quad[3], quad[0]]].iter().enumerate() {
                let sheen = 0.14 * ((col as f32 + row as f32 * 0.8) * 0.9).cos();
                painter.polygon(facet, FOIL.lit(0.44 + sheen + 0.32 * scatter(col * 128 + row * 2 + half as u64)));
            }
        }
    });
}

fn paint_flat_foil(painter: &mut Painter, foil: Area) {
    let colour = FOIL.lit(0.6);
    painter.fill(foil.inset(1.0, 0.0), colour);
    for line in 0..foil.lines() {
        painter.fill(Area { y: foil.y + LINE * line as f32, h: 1.0, ..foil }, colour);
    }
}
