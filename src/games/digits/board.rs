//! A row of large tiles, a keypad, and at the end the division.

use super::rules::{Digits, DigitsTheory};
use crate::boards::art::tile::{self, PRINT};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Board, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease, text};
use crate::engine::Player;

pub struct DigitsBoard {
    goals: Area,
    number: Tiles,
    keys: Tiles,
    bottom: Area,
}

/// Short division: the quotient's digits, and the remainder.
fn divide(digits: impl Iterator<Item = u64>, divisor: u64) -> (String, u64) {
    let (mut quotient, mut carried) = (String::new(), 0);
    for digit in digits {
        quotient += &((carried * 10 + digit) / divisor).to_string();
        carried = (carried * 10 + digit) % divisor;
    }
    (Some(quotient.trim_start_matches('0')).filter(|rest| !rest.is_empty()).unwrap_or("0").into(), carried)
}

impl DigitsBoard {
    fn paint_digit(&self, painter: &mut Painter, area: Area, digit: u64, by: Player) {
        let face = tile::block(
            painter,
            area,
            &Ramp::of(painter.theme.wash(painter.theme.player(by)).lighter(if painter.is_mono() { 0.8 } else { 0.25 })),
        );
        painter.large_as(face.inset((face.w / 9.0).ceil(), (face.h / 9.0).ceil()), "8", &digit.to_string(), PRINT);
    }

    fn paint_division(&self, scene: &Scene<Digits>, painter: &mut Painter) {
        let (theme, divisor) = (painter.theme, scene.game.divisor);
        let (quotient, over) = divide(scene.played().map(|step| *step.mv), divisor);
        let lines = text::wrapped(&format!("÷ {divisor} = {quotient}"), self.bottom.letters());
        let mut room = self.bottom;
        lines.iter().for_each(|line| painter.label(room.cut_lines(1).centre(), line, Ink::bold(theme.text)));
        painter.large(room, &format!("{over} over"), theme.gold);
    }
}

impl Board<Digits> for DigitsBoard {
    fn lay_out(scene: &Scene<Digits>) -> DigitsBoard {
        let mut room = scene.area.inset(1.0, 0.0);
        room.cut_lines(usize::from(room.h > 44.0));
        let goals = room.cut_lines(1).inset(1.0, 0.0);
        let bottom = room.cut_bottom(whole_lines(room.h * 0.3));
        let keys = Tiles::fitting(bottom.inset(bottom.w * 0.04, 0.0), 10, at(12.0, 14.0), 2.0, 0.0);
        DigitsBoard { goals, number: Tiles::fitting(room, scene.game.length, at(16.0, 22.0), 7.0, 0.0), keys, bottom }
    }

    fn paint(&self, scene: &Scene<Digits>, painter: &mut Painter) {
        let (theme, written, mut goals) = (painter.theme, scene.now().digits, self.goals);
        let multiple = format!("{}multiple of {}", if goals.w > 60.0 { "a " } else { "" }, scene.game.divisor);
        let (left, wishes) = (
            goals.cut_left((goals.w / 2.0).floor()),
            [if goals.w > 34.0 { format!("not {multiple}") } else { "no multiple".into() }, multiple],
        );
        for (player, row) in Player::BOTH.into_iter().zip([left, goals]) {
            tile::goal(painter, row, player, scene.name(player), &wishes[player.index()]);
        }
        for place in written.saturating_sub(1)..scene.game.length {
            let (slot, owner) = (self.number.tile(place), Player::after(place));
            art::mat(painter, slot, Rgb::BLACK.alpha(0.32));
            let size = (slot.w * 0.35).round().max(1.0);
            tile::mark(painter, slot.centred(size, size), owner, theme.player(owner).alpha(0.45));
        }
        if scene.moving().is_some() || written < scene.game.length {
            for digit in 0..10 {
                let chosen = (scene.preview() == Some(&digit)).then(|| theme.player(scene.to_move()));
                painter.faded(if digit == 0 && written == 0 { 0.3 } else { 1.0 }, |painter| {
                    tile::key(painter, self.keys.tile(digit as usize), &digit.to_string(), "8", chosen);
                });
            }
        } else {
            self.paint_division(scene, painter);
        }
        for (place, step) in scene.played().enumerate() {
            let t = scene.moving().filter(|_| place + 1 == written).map_or(1.0, |(_, t)| ease::out(t));
            self.paint_digit(
                painter,
                self.keys.tile(*step.mv as usize).towards(self.number.tile(place), t),
                *step.mv,
                step.by,
            );
        }
        if let Some(digit) = scene.preview() {
            let (slot, accent) = (self.number.tile(written), theme.player(scene.to_move()));
            painter.round_rect(slot, 1.0, accent.darker(0.65));
            if slot.h >= 6.0 {
                painter.outline(slot.inset(-1.0, -1.0), 1.5, accent);
            }
            painter.large_as(
                slot.inset((slot.w / 9.0).ceil(), (slot.h / 9.0).ceil()),
                "8",
                &digit.to_string(),
                accent.lighter(0.6),
            );
        }
    }

    fn paint_reason(&self, scene: &Scene<Digits>, _: &DigitsTheory, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| {
            let last = self.number.tile(scene.game.length - 1);
            art::spotlight(painter, last);
            art::note(painter, last.centre(), "last");
            for digit in u64::from(scene.now().digits == 0)..10 {
                let remainder = (scene.now().remainder * 10 + digit) % scene.game.divisor;
                art::note(
                    painter,
                    self.keys.tile(digit as usize).point(0.5, 1.0) - at(0.0, LINE / 2.0),
                    &format!("r{remainder}"),
                );
            }
        });
    }

    fn spot(&self, _: &Scene<Digits>, digit: &u64) -> Option<Area> {
        Some(self.keys.tile(*digit as usize))
    }

    fn hit(&self, _: &Scene<Digits>, pointer: Point) -> Option<u64> {
        self.keys.place_at(pointer, 10).map(|digit| digit as u64)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn short_division_agrees_with_arithmetic() {
        for (number, divisor) in [(7u64, 15), (1005, 15), (987_654_321_987, 997), (100, 2)] {
            let digits = number.to_string().into_bytes().into_iter().map(|digit| u64::from(digit - b'0'));
            assert_eq!(super::divide(digits, divisor), ((number / divisor).to_string(), number % divisor));
        }
    }
}
