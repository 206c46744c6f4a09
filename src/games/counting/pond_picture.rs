//! The pond in colour, in real pixels or in cells.

use super::lily::{self, LEAF, Lily};
use super::pond::{Hop, Pad, Pond};
use super::rules::Counting;
use super::track::is_offered;
use super::{frog, frog_sprites, water};
use crate::boards::Scene;
use crate::boards::art::material::{GOLD, PRINT};
use crate::boards::art::tile;
use crate::draw::{Area, Ink, LINE, Painter, Ramp, Rgb, Theme, at};
use crate::engine::Player;
use crate::english::ending_of;

/// The light theme's own hint is a dark green, which would be lost among the pads.
const ON_LEAVES: Theme = Theme::DARK;

/// `is_starred` tells the numbers that a hint lights, and `t` how far it has unfolded.
pub fn paint(pond: &Pond, scene: &Scene<Counting>, painter: &mut Painter, is_starred: impl Fn(u64) -> bool, t: f32) {
    let (hop, theme) = (pond.hop(scene), painter.theme);
    let pads = pond.numbers().map(|number| pond.pad(number)).reduce(Area::union).unwrap_or_default();
    water::paint(painter, scene.area, pond.numbers().map(|number| pond.pad(number)));
    water::fish(painter, pond.clearing());
    paint_current(pond, painter, pads);
    for number in pond.numbers() {
        if is_offered(scene, number) {
            lily::halo(painter, pond.pad(number), theme.player(scene.to_move()));
        } else if is_starred(number) {
            painter.faded(t, |painter| lily::halo(painter, pond.pad(number), ON_LEAVES.hint));
        }
    }
    pond.numbers().for_each(|number| paint_pad(pond, scene, painter, number, &hop));
    paint_frog(pond, scene, painter, &hop);
    // The frog's own pad has only its ring, since a star there would sit on its face.
    for pad in
        pond.numbers().filter(|&number| is_starred(number) && number != *scene.now()).map(|number| pond.pad(number))
    {
        painter.faded(t, |painter| paint_star(painter, pad));
    }
}

/// A stream of lighter water that shows the way from pad to pad.
fn paint_current(pond: &Pond, painter: &mut Painter, pads: Area) {
    let (water, pad) = (water::shades(painter), pond.pad(*pond.numbers().start()));
    painter.clipped(pads.inset(-1.0, -pad.h * 0.3), |painter| {
        if painter.has_pixels() {
            let course: Vec<_> = pond.links().flat_map(|(here, next)| [here, next]).collect();
            painter.lines(&course, pad.h * 0.44, water.shine.alpha(0.24));
        }
        for (here, next) in pond.links() {
            let (middle, is_turn) = (here.towards(next, 0.5), here.x == next.x);
            if !painter.has_pixels() {
                let width = if is_turn { 3.0 } else { 0.0 };
                let band = Area::around(here, width, LINE).union(Area::around(next, width, LINE));
                painter.fill(band.on_lines(), water.lit(if painter.has_few_colours() { 0.9 } else { 0.7 }));
                if is_turn && pond.pitch.y - pad.h > LINE {
                    painter.write(at(band.on_lines().x + 1.0, middle.y), "↓", Ink::bold(painter.theme.text));
                }
            } else if is_turn && pond.pitch.y > pad.h * 1.3 {
                let wing = at(pad.w * 0.08, pad.h * 0.05);
                let arrow = [middle - wing, middle + at(0.0, wing.y), middle + at(wing.x, -wing.y)];
                painter.lines(&arrow.map(|point| point + at(0.0, wing.y)), pad.w * 0.035, water.shine);
            }
        }
    });
}

fn paint_pad(pond: &Pond, scene: &Scene<Counting>, painter: &mut Painter, number: u64, hop: &Hop) {
    let (pad, theme, is_under_frog) = (pond.pad(number), painter.theme, number == hop.from && hop.flight == 0.0);
    let state = match pond.state(scene, number, hop) {
        _ if is_under_frog && number == scene.game.goal => Pad::Goal,
        _ if is_under_frog => Pad::Free,
        state => state,
    };
    let (ramp, ink) = match state {
        Pad::Free => (LEAF, Rgb::WHITE),
        Pad::Goal => (GOLD, PRINT),
        Pad::Said(by, is_total) => {
            let colour = theme.player(by);
            let (paler, ink) = if colour.luma() < 0.52 { (0.12, Rgb::WHITE) } else { (0.3, PRINT) };
            (Ramp::of(colour.lighter(if is_total { 0.0 } else { paler })), ink)
        }
    };
    Lily { ramp, is_square: matches!(state, Pad::Said(Player::Two, _)), seed: number }.paint(painter, pad);
    if number == scene.game.goal && (painter.has_pixels() || pond.pitch.y - pad.h > LINE) {
        let bottom = if painter.has_pixels() { pad.point(0.84, 0.22) } else { pad.point(0.5, 0.0) + at(0.0, 1.0) };
        lily::blossom(painter, Area::new(bottom.x - pad.w * 0.28, bottom.y - pad.h, pad.w * 0.56, pad.h));
    }
    if is_under_frog {
        return;
    }
    let room = pad.letters().saturating_sub(1).clamp(2, 6);
    let widest = "8".repeat(ending_of(*pond.numbers().end(), room).chars().count());
    let label = ending_of(number, room);
    if !painter.has_pixels() {
        // Two dotted digits may take the whole width of a small pad.
        const TWO_DIGITS: f32 = 7.0;
        let width = (pad.w * 0.72).max(TWO_DIGITS).min(pad.w);
        let face = Area::around(pad.centre() - at(0.0, 0.55), width, pad.h * 0.64);
        return match painter.font(&widest, face.w, face.h) {
            Some(_) => tile::lettered(painter, face, &widest, &label, ink),
            None => painter.label(pad.centre(), &label, Ink::bold(ink)),
        };
    }
    let Some(font) = painter.font(&widest, pad.w * 0.74, pad.h * 0.4) else {
        return painter.label(pad.centre(), &label, Ink::bold(ink));
    };
    if state == Pad::Free {
        font.draw_swollen(painter, pad.point(0.508, 0.525), &label, pad.h * 0.018, ramp.deep.alpha(0.7));
    }
    font.draw(painter, pad.centre(), &label, ink);
}

fn paint_frog(pond: &Pond, scene: &Scene<Counting>, painter: &mut Painter, hop: &Hop) {
    let (seat, now) = (hop.seat, *scene.now());
    if !pond.numbers().contains(&now) {
        return;
    }
    // Sitting, it must spare its neighbours' numbers.
    painter.erase_text(if hop.flight > 0.0 {
        hop.body.inset(1.0, 1.0)
    } else {
        hop.body.inset(hop.body.w * 0.35, 2.0)
    });
    if painter.has_pixels() {
        painter.shadow(Area::around(seat.point(0.53, 0.7), seat.w * (1.05 - 0.3 * hop.pose.leap), seat.h * 0.55));
        frog::frog(painter, hop.body, hop.pose);
    } else {
        frog_sprites::frog(painter, hop.body, hop.pose);
    }
    if scene.moving().is_some() || now == 0 || (!painter.has_pixels() && pond.pitch.y - seat.h < LINE) {
        return;
    }
    // The frog hides its own number, so a tag says it.
    let colour = scene.last().map_or(Rgb::WHITE, |last| painter.theme.wash(painter.theme.player(last.by)));
    let label = ending_of(now, 8);
    if painter.has_pixels() {
        let font = painter.typeface((seat.h * 0.2).max(1.2));
        let tag = font.area(seat.point(0.5, 1.06), &label).inset(-font.height() * 0.6, -font.height() * 0.28);
        let radius = if scene.last().is_some_and(|last| last.by == Player::Two) { 0.3 } else { tag.h };
        painter.round_rect(tag.inset(-0.15, -0.15), radius + 0.15, PRINT);
        painter.round_rect(tag, radius, colour);
        font.draw(painter, tag.centre(), &label, PRINT);
    } else {
        painter.chip(at(seat.centre().x, frog_sprites::ground(hop.body)), &label, Ink::bold(PRINT), colour);
    }
}

fn paint_star(painter: &mut Painter, pad: Area) {
    let (centre, theme) = (pad.point(0.5, -0.02), ON_LEAVES);
    if painter.has_pixels() {
        painter.star(centre, pad.h * 0.29, theme.page);
        painter.star(centre, pad.h * 0.22, theme.hint);
    } else {
        painter.chip(pad.point(0.5, 0.0) - at(0.0, 0.5), "★", Ink::bold(theme.page), theme.hint);
    }
}
