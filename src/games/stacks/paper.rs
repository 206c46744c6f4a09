//! Stacks on paper: towers of pennies seen from the side, which a pencil line splits.

use crate::boards::paper::{Icon, Logbook, plaques_room, print_games_abreast, print_plaques};
use crate::boards::{PaperUse, Piece};
use crate::draw::{Area, Lettering, Nib, Painter, Point, Rgb, at};
use crate::english::joined;

/// The most pennies in a tower that is drawn, and the most towers.
const TALLEST: u64 = 40;
const TALLEST_PICTURED: u64 = 24;
const MOST_TOWERS: usize = 10;
/// From one tower to the next, and a penny's thickness, at their largest.
const PITCH: f32 = 36.0;
const THICKNESS: f32 = 7.0;
const LEAST_THICKNESS: f32 = 4.5;
/// Of the pitch: a tower's width, and the depth of its top.
const WIDTH_SHARE: f32 = 0.7;
const LID_SHARE: f32 = 0.2;
const CAPTION: f32 = 6.0;

fn tallest(heights: &[u64]) -> u64 {
    heights.iter().copied().max().unwrap_or(1)
}

fn are_drawn(heights: &[u64], usage: PaperUse) -> bool {
    heights.len() <= MOST_TOWERS && tallest(heights) <= if usage == PaperUse::Play { TALLEST } else { TALLEST_PICTURED }
}

fn plaques(heights: &[u64]) -> Vec<(Icon, u64)> {
    heights.iter().map(|&height| (Icon::of(Piece::Penny), height)).collect()
}

pub fn room(heights: &[u64], usage: PaperUse) -> Point {
    let (usual, pennies) = (usage.usual_room(), tallest(heights) as f32);
    let height = |thickness: f32| pennies * thickness + PITCH * LID_SHARE + 2.0 * CAPTION;
    match usage {
        PaperUse::Decide => plaques_room(&plaques(heights)),
        PaperUse::Play if are_drawn(heights, usage) => {
            at(usual.x, height(THICKNESS).min(usual.y.max(height(LEAST_THICKNESS))))
        }
        PaperUse::Play => usual,
    }
}

pub fn advice(heights: &[u64]) -> &'static str {
    match are_drawn(heights, PaperUse::Play) {
        true => "Use real pennies, or split a stack by drawing a line across it.",
        false => "After each move, write down the heights of the stacks.",
    }
}

pub fn print(painter: &mut Painter, area: Area, heights: &[u64], usage: PaperUse) {
    match (usage, are_drawn(heights, usage)) {
        (PaperUse::Decide, true) => print_towers(painter, area, heights, PITCH / 2.0),
        (PaperUse::Decide, false) => print_plaques(painter, area, &plaques(heights)),
        (PaperUse::Play, false) => Logbook::of("Stacks", joined(heights, ", "), area.letters()).print(painter, area),
        (PaperUse::Play, true) => print_games_abreast(painter, area, PITCH * heights.len() as f32, &|painter, area| {
            print_towers(painter, area, heights, PITCH)
        }),
    }
}

fn print_towers(painter: &mut Painter, mut area: Area, heights: &[u64], widest: f32) {
    let (numbers, pitch) = (area.cut_bottom(CAPTION), (area.w / heights.len() as f32).min(widest));
    let (width, lid) = (pitch * WIDTH_SHARE, (pitch * LID_SHARE).min(area.h / 4.0));
    let thickness = ((area.h - lid - 0.5) / tallest(heights) as f32).min(width * THICKNESS / (PITCH * WIDTH_SHARE));
    let nib = if thickness < LEAST_THICKNESS { Nib::FINE } else { Nib::PLAIN };
    for (nth, &height) in heights.iter().enumerate() {
        let x = area.centre().x + (nth as f32 - (heights.len() - 1) as f32 / 2.0) * pitch;
        let level = |pennies: u64| at(x, area.bottom() - lid / 2.0 - pennies as f32 * thickness);
        for penny in 0..height {
            let (foot, top) = (level(penny), level(penny + 1));
            painter.ink_ellipse(Area::around(foot, width, lid), nib, Rgb::WHITE);
            painter.fill(Area::around(foot.towards(top, 0.5), width, thickness), Rgb::WHITE);
            for side in [-0.5, 0.5].map(|share| at(share * width, 0.0)) {
                painter.ink_lines(&[foot + side, top + side], nib);
            }
        }
        painter.ink_ellipse(Area::around(level(height), width, lid), nib, Rgb::PALE);
        painter.ink_ellipse(Area::around(level(height), width * 0.74, lid * 0.6), Nib::FINE, Rgb::WHITE);
        let number = Area::around(at(x, numbers.centre().y), pitch * 0.9, numbers.h);
        painter.inscribe_in(number, &height.to_string(), Lettering::bold(11.0));
    }
}
