//! A wheel of a counter, seen through its window.

use crate::boards::art::material::{ENAMEL, PRINT};
use crate::boards::art::{players, tile};
use crate::draw::{Area, Brush, Depth, Ink, Painter, Ramp, Rgb, at};
use crate::engine::Player;

/// The angle from one digit to the next. It is more than a tenth of a turn, so that neighbours only peep in.
const STEP: f32 = 1.05;

/// On a lower wheel, real text is larger than a drawn digit.
const LEAST_ROUNDED: f32 = 4.0;

const GREY: Rgb = Rgb::hex(0x3a3a3a);

#[derive(Clone, Copy)]
pub enum Shown {
    Blank,
    Offered(u64),
    /// How far it has turned, in digits.
    Written(f32),
}

fn digit(turn: f32) -> String {
    (turn.round() as i32).rem_euclid(10).to_string()
}

pub fn paint(painter: &mut Painter, window: Area, owner: Player, shown: Shown) {
    let accent = painter.theme.player(owner);
    let (drum, ink, turn) = match shown {
        // A palette has no dark tints, only garish ones.
        Shown::Blank if painter.output.depth != Depth::True => (GREY, accent, None),
        Shown::Blank => (ENAMEL.mix(accent, 0.16), accent.mix(ENAMEL, 0.35), None),
        Shown::Offered(digit) => (ENAMEL.mix(accent, 0.36), Rgb::WHITE, Some(digit as f32)),
        Shown::Written(turn) => (accent.lighter(if painter.has_few_colours() { 0.0 } else { 0.45 }), PRINT, Some(turn)),
    };
    if painter.is_sketch() {
        return sketch(painter, window, owner, turn, matches!(shown, Shown::Offered(_)));
    }
    match shown {
        Shown::Offered(_) if painter.has_pixels() => tile::halo(painter, window, accent),
        // The lines above and below it may hold the frame.
        Shown::Offered(_) => painter.fill(window.inset(-painter.output.dot().x, 0.0), accent),
        _ => {}
    }
    if painter.has_pixels() && window.h >= LEAST_ROUNDED {
        rounded(painter, window, &Ramp::of(drum), ink, turn);
    } else {
        flat(painter, window, &Ramp::of(drum), ink, turn);
    }
    if turn.is_none() {
        let (size, whole) = (window.w * 0.3, 2.0 * (window.w * 0.25).round());
        match painter.has_pixels() {
            true => players::mark(painter, painter.circle(window.centre(), size / 2.0), owner, ink),
            false if whole >= 4.0 => players::mark(painter, window.centred(whole, whole), owner, ink.mix(drum, 0.55)),
            false => painter.label(window.centre(), players::symbol(owner), ink),
        }
    }
}

fn rounded(painter: &mut Painter, window: Area, drum: &Ramp, ink: Rgb, turn: Option<f32>) {
    let (radius, ends) = (window.w * 0.1, [window.corner(), window.point(0.0, 1.0)]);
    painter.round_rect(window.inset(-0.15, -0.15), radius, Rgb::BLACK);
    let lights =
        [(0.0, drum.shade), (0.3, drum.base.lighter(0.5 * drum.base.luma())), (0.6, drum.base), (1.0, drum.shade)];
    painter.round_rect(window, radius, Brush::linear(ends[0], ends[1], lights));
    if let Some(turn) = turn {
        let font = painter.typeface((window.h * 0.5).min(window.w / painter.stretch() * 0.9));
        for place in [-1.0, 0.0, 1.0].map(|next| turn.round() + next) {
            let angle = (place - turn) * STEP;
            let centre = window.centre() + at(0.0, angle.sin() * window.h * 0.56);
            painter.clipped(window, |painter| {
                painter.scaled(centre, at(1.0, angle.cos().max(0.05)), |painter| {
                    font.draw(painter, centre, &digit(place), ink.alpha(angle.cos().max(0.0)));
                });
            });
        }
    }
    let dusk = [(0.0, 0.7), (0.2, 0.0), (0.78, 0.0), (1.0, 0.7)].map(|(place, alpha)| (place, ENAMEL.alpha(alpha)));
    painter.round_rect(window, radius, Brush::linear(ends[0], ends[1], dusk));
}

fn flat(painter: &mut Painter, window: Area, drum: &Ramp, ink: Rgb, turn: Option<f32>) {
    // A band as high as a line of text shares no cell with the digit.
    let band = if window.h >= 14.0 {
        2.0
    } else if window.h >= 10.0 {
        1.0
    } else {
        0.0
    };
    painter.fill(window, drum.shade);
    painter.fill(window.inset(0.0, band), drum.base);
    let Some(turn) = turn else { return };
    let face = window.inset(if window.w > 2.0 { 1.0 } else { 0.0 }, (2.0 * band).clamp(1.0, 3.0));
    let slip = at(0.0, (turn.round() - turn) * face.h);
    painter.clipped(window, |painter| tile::lettered(painter, face.shifted(slip), "8", &digit(turn), ink));
}

/// The first player's digits are in round brackets, and the second's in square ones.
fn sketch(painter: &mut Painter, window: Area, owner: Player, turn: Option<f32>, is_offered: bool) {
    let accent = painter.theme.player(owner);
    let digit = turn.map_or("_".into(), digit);
    let words = if window.w >= 3.0 { players::bracketed(owner, &digit) } else { digit };
    if is_offered {
        let lit = Area::around(window.centre() + at(0.75, 1.0), words.len() as f32, 2.0).on_lines();
        painter.fill(lit, accent);
        painter.invert(lit);
        painter.write(lit.corner(), &words, Ink::bold(PRINT));
    } else {
        painter.label(window.centre(), &words, Ink { colour: accent, bold: turn.is_some() });
    }
}
