//! A counter with a wheel for each digit, a keypad, and at the end the division.

use super::paper;
use super::rules::{Digits, DigitsTheory};
use super::wheel::{self, Shown};
use crate::boards::art::{panel, players, tile};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Board, Figure, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, at, ease, text};
use crate::engine::{Outcome, Player, Rules, Theory};

/// Of the board's height, with the line under the keys for a hint.
const KEYS_SHARE: f32 = 0.26;

/// From the wheels to the outside of their frame.
const CASE: Point = at(2.0, LINE);

/// From the foot of a wheel or a key to a hint's note.
const UNDER: Point = at(0.0, LINE / 4.0);

/// How many digits go by before a wheel stops.
const SPIN: f32 = 4.0;

pub struct DigitsBoard {
    goals: Area,
    wheels: Tiles,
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
    fn paint_goals(&self, scene: &Scene<Digits>, painter: &mut Painter) {
        let mut goals = self.goals;
        let multiple = match goals.w {
            ..50.0 if !scene.name(Player::Two).is_empty() => "multiple".into(),
            width => format!("{}multiple of {}", if width > 60.0 { "a " } else { "" }, scene.game.divisor),
        };
        let (left, wishes) = (
            goals.cut_left((goals.w / 2.0).floor()),
            [if goals.w > 34.0 { format!("not {multiple}") } else { "no multiple".into() }, multiple],
        );
        for (player, row) in Player::BOTH.into_iter().zip([left, goals]) {
            players::goal(painter, row, player, scene.name(player), &wishes[player.index()]);
        }
    }

    fn paint_wheels(&self, scene: &Scene<Digits>, painter: &mut Painter) {
        panel::panel(painter, self.wheels.area.inset(-CASE.x, -CASE.y));
        let (written, mut digits) = (scene.now().digits, scene.played().map(|step| *step.mv as f32));
        for place in 0..scene.game.length {
            let to_go = scene.moving().filter(|_| place + 1 == written).map_or(0.0, |(_, t)| 1.0 - ease::out(t));
            let shown = match (digits.next(), scene.preview()) {
                (Some(digit), _) => Shown::Written(digit - SPIN * to_go),
                (None, Some(&digit)) if place == written => Shown::Offered(digit),
                (None, _) => Shown::Blank,
            };
            wheel::paint(painter, self.wheels.tile(place), Player::after(place), shown);
        }
    }

    fn paint_keys(&self, scene: &Scene<Digits>, painter: &mut Painter) {
        for digit in 0..10 {
            let key = self.keys.tile(digit as usize);
            let chosen = (scene.preview() == Some(&digit)).then(|| painter.theme.player(scene.to_move()));
            if digit == 0 && scene.now().digits == 0 {
                tile::socket(painter, key);
            } else {
                tile::key(painter, key, &digit.to_string(), "8", chosen);
            }
        }
    }

    fn paint_last(&self, scene: &Scene<Digits>, painter: &mut Painter) {
        let last = self.wheels.tile(scene.game.length - 1);
        if painter.has_pixels() {
            painter.outline(last.inset(-0.3, -0.3), tile::radius(last), painter.theme.hint);
        }
        art::note(painter, last.point(0.5, 1.0) + UNDER, "last");
    }

    /// On the frame, the remainder so far. Under each key, the one that it leaves: lit if that is safe.
    fn paint_remainders(&self, scene: &Scene<Digits>, theory: &DigitsTheory, painter: &mut Painter) {
        let now = scene.now();
        if now.digits > 0 {
            let so_far = format!("remainder so far: {}", now.remainder);
            art::note(painter, self.wheels.area.point(0.5, 1.0) + UNDER, &so_far);
        }
        let has_room =
            |letters: usize| (letters + (scene.game.divisor - 1).to_string().len()) as f32 <= self.keys.pitch.x;
        for digit in scene.game.moves(now) {
            let (after, under) =
                (scene.game.after(now, &digit), self.keys.tile(digit as usize).point(0.5, 1.0) + UNDER);
            let words = format!("{}{}", if has_room("[r]".len()) { "r" } else { "" }, after.remainder);
            let line = Area::around(under + at(0.0, LINE / 2.0), 0.0, LINE).on_lines().centre();
            match theory.outcome(&after) {
                Outcome::Loss if has_room("[]".len()) => art::note(painter, under, &words),
                Outcome::Loss => painter.label(at(under.x, line.y), &words, Ink::bold(painter.theme.hint)),
                _ => painter.label(at(under.x, line.y), &words, painter.theme.text),
            }
        }
    }

    fn paint_division(&self, scene: &Scene<Digits>, painter: &mut Painter) {
        let (theme, divisor) = (painter.theme, scene.game.divisor);
        let (quotient, over) = divide(scene.played().map(|step| *step.mv), divisor);
        let lines = text::wrapped(&format!("÷ {divisor} = {quotient}"), self.bottom.letters());
        let mut room = self.bottom;
        lines.iter().for_each(|line| painter.label(room.cut_lines(1).centre(), line, Ink::bold(theme.text)));
        room.cut_bottom(1.0);
        painter.large(
            room.inset(0.0, if painter.has_pixels() { 0.7 } else { 0.0 }),
            &format!("{over} over"),
            theme.gold,
        );
    }
}

impl Board<Digits> for DigitsBoard {
    fn lay_out(scene: &Scene<Digits>) -> DigitsBoard {
        let mut room = scene.area.inset(1.0, 0.0);
        room.cut_lines(usize::from(room.h > 44.0));
        let goals = room.cut_lines(1).inset(1.0, 0.0);
        let bottom = room.cut_bottom(whole_lines(room.h * KEYS_SHARE));
        let mut pad = Area { h: bottom.h - LINE, ..bottom.inset(bottom.w * 0.04, 0.0) };
        let (mut key, mut wheel) = (at(12.0, 15.0), at(14.0, 20.0));
        if scene.output.is_sketch() {
            // Three lines put a digit in the middle of its box.
            (key, wheel) = (at(7.0, 7.0), at(6.0, 6.0));
            pad = bottom;
        }
        room.cut_bottom(if room.h >= 24.0 && scene.game.length <= 20 { 1.0 } else { 0.0 });
        let wheels = Tiles::fitting(room.inset(CASE.x, CASE.y), scene.game.length, wheel, 7.0, 0.0);
        DigitsBoard { goals, wheels, keys: Tiles::fitting(pad, 10, key, 2.0, 0.0), bottom }
    }

    fn paint(&self, scene: &Scene<Digits>, painter: &mut Painter) {
        self.paint_goals(scene, painter);
        painter.on_dark(|painter| self.paint_wheels(scene, painter));
        if scene.moving().is_some() || scene.now().digits < scene.game.length {
            self.paint_keys(scene, painter);
        } else {
            self.paint_division(scene, painter);
        }
    }

    fn paint_reason(&self, scene: &Scene<Digits>, theory: &DigitsTheory, painter: &mut Painter, t: f32) {
        self.paint(scene, painter);
        painter.faded(t, |painter| match scene.figure() {
            Figure::Values => self.paint_remainders(scene, theory, painter),
            _ => self.paint_last(scene, painter),
        });
    }

    fn print(scene: &Scene<Digits>, painter: &mut Painter) {
        paper::print(scene, painter);
    }

    fn paper_room(scene: &Scene<Digits>) -> Point {
        paper::room(scene)
    }

    fn paper_advice(_: &Scene<Digits>) -> String {
        "Write one digit each turn, from left to right. The first may not be 0.".into()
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
