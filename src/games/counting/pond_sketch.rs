//! The pond as a line drawing.

use super::pond::{Pad, Pond};
use super::rules::Counting;
use super::track::is_offered;
use super::{frog, lily, water};
use crate::boards::Scene;
use crate::draw::{Area, Ink, LINE, Painter, at};
use crate::engine::Player;
use crate::english::ending_of;

/// The columns between two pads.
const FOR_ARROW: f32 = 3.0;

/// A pad's top, middle and bottom rows, each as its left end, what fills it, and its right end.
type Border = [[&'static str; 3]; 3];

const FREE: Border = [[" .", "-", ". "], ["(", " ", ")"], [" '", "-", "' "]];
const GOAL: Border = [[" \\", "|", "/ "], ["{", " ", "}"], [" '", "-", "' "]];
const OFFERED: Border = [[" .", "=", ". "], ["(", " ", ")"], [" '", "=", "' "]];
const SAID: [Border; 2] =
    [[[" o", "o", "o "], ["o", " ", "o"], [" o", "o", "o "]], [["#", "#", "#"], ["#", " ", "#"], ["#", "#", "#"]]];

pub fn paint(pond: &Pond, scene: &Scene<Counting>, painter: &mut Painter, is_starred: impl Fn(u64) -> bool) {
    let (hop, theme) = (pond.hop(scene), painter.theme);
    let width = ((pond.pitch.x - FOR_ARROW) as usize).clamp(4, 12);
    let is_tall = pond.pitch.y >= 3.0 * LINE && width >= 6;
    painter.fill(scene.area, water::shades(painter).shade);
    for (here, next) in pond.links() {
        let arrow = [(next.x > here.x, "→"), (next.x < here.x, "←")].into_iter().find(|way| way.0);
        painter.label(here.towards(next, 0.5), arrow.map_or("↓", |way| way.1), theme.dim);
    }
    for number in pond.numbers() {
        let (pad, state) = (pond.pad(number), pond.state(scene, number, &hop));
        let label = ending_of(number, width - 2);
        let (border, colour) = match state {
            _ if is_offered(scene, number) => (OFFERED, theme.player(scene.to_move())),
            Pad::Said(by, _) => (SAID[usize::from(by == Player::Two)], theme.player(by)),
            Pad::Goal => (GOAL, theme.gold),
            Pad::Free => (FREE, theme.text.mix(lily::LEAF.shine, 0.6)),
        };
        if number != hop.from || hop.flight > 0.0 {
            let rows = border
                .map(|[left, fill, right]| format!("{left}{}{right}", fill.repeat(width - left.len() - right.len())));
            painter.sketch(
                pad.centre(),
                &rows.each_ref().map(String::as_str)[if is_tall { 0..3 } else { 1..2 }],
                colour,
            );
            painter.label(pad.centre(), &label, Ink::bold(theme.text));
        }
        if is_offered(scene, number) {
            painter.invert(Area::around(pad.centre() + at(0.25, 0.0), width as f32 - 2.0, LINE).on_lines());
        }
    }
    if pond.numbers().contains(scene.now()) {
        let seat = hop.seat.centre() - at(0.0, LINE * hop.pose.leap.round());
        let belly = format!("_/({:^3})\\_", if hop.flight > 0.0 { String::new() } else { ending_of(hop.from, 5) });
        let [eyes, smile] = ["(o)_(o)", "( \\_/ )"].map(|row| format!("{row:^0$}", belly.chars().count()));
        let rows = if is_tall { vec![&*eyes, &smile, &belly] } else { vec!["(o)(o)", " \\__/"] };
        painter.sketch(seat, &rows, Ink::bold(theme.text.mix(frog::SKIN.base, 0.7)));
    }
    for pad in pond.numbers().filter(|&number| is_starred(number)).map(|number| pond.pad(number)) {
        painter.chip(pad.centre() - at(0.0, LINE + 0.5), "★", Ink::bold(theme.page), theme.hint);
    }
}
