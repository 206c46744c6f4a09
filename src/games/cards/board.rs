//! Nine playing cards, dealt into two hands.

use super::card::{self, Look, Pose};
use super::magic::MagicSquare;
use super::paper;
use super::reason::threats;
use super::rules::{Cards, Deal};
use crate::boards::art::material::PRINT;
use crate::boards::art::{players, tile};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Board, Scene};
use crate::draw::{Area, Ink, LINE, Output, Painter, Point, at, ease, text};
use crate::engine::{Player, Searched};

/// Of the board's height.
const HANDS_SHARE: f32 = 0.42;
const LARGEST_HAND: usize = 5;

/// With real pixels, cards fan out: each is this much wider than its place, and turned this much from the last.
const OVERLAP: f32 = 1.1;
const FAN_ANGLE: f32 = 0.04;

/// How much of a player's colour lies under a line that they threaten to complete.
const THREAT_TINT: f32 = 0.3;

pub struct CardTable {
    row: Spread,
    mats: [Area; 2],
    hands: [Spread; 2],
}

/// Places for cards: a fan with real pixels, and straight rows in cells.
enum Spread {
    Fan { middle: Area, pitch: f32 },
    Rows(Tiles),
}

impl Spread {
    fn fitting(room: Area, count: usize, output: Output) -> Spread {
        if !output.has_pixels() {
            let largest = if output.is_sketch() { at(7.0, 12.0) } else { at(16.0, 32.0) };
            return Spread::Rows(Tiles::fitting(room, count, largest, 6.0, 0.0));
        }
        let tallness = card::SIZE.y / card::SIZE.x / output.stretch();
        let reach = (count - 1) as f32 / 2.0;
        // The outer cards lean out and hang down.
        let (lean, sag) = (reach * FAN_ANGLE * tallness, reach * reach * FAN_ANGLE / 2.0 + reach * FAN_ANGLE / 2.0);
        let w = (room.w / (2.0 * reach / OVERLAP + 1.0 + lean)).min(room.h / (tallness + sag));
        Spread::Fan {
            middle: Area::around(room.centre() - at(0.0, w * sag / 2.0), w, w * tallness),
            pitch: w / OVERLAP,
        }
    }

    fn pose(&self, place: usize, count: usize) -> Pose {
        match *self {
            Spread::Rows(tiles) => Pose { area: tiles.tile(place), angle: 0.0 },
            Spread::Fan { middle, pitch } => {
                let out = place as f32 - (count - 1) as f32 / 2.0;
                let angle = out * FAN_ANGLE;
                Pose { area: middle.shifted(at(1.0, angle / 2.0) * (out * pitch)), angle }
            }
        }
    }
}

impl CardTable {
    fn on_table(&self, card: u64) -> Pose {
        self.row.pose(card as usize - 1, 9)
    }

    /// A hand is kept in order.
    fn pose(&self, deal: &Deal, card: u64) -> Pose {
        let Some(by) = deal.holder(card) else { return self.on_table(card) };
        self.hands[by.index()].pose(deal.cards_of(Some(by)).filter(|&held| held < card).count(), LARGEST_HAND)
    }

    fn paint_mats(&self, scene: &Scene<Cards>, painter: &mut Painter) {
        for (player, mat) in Player::BOTH.into_iter().zip(self.mats).filter(|(_, mat)| !mat.is_empty()) {
            let (colour, name) =
                (painter.theme.player(player), text::fitted(scene.name(player), mat.letters().saturating_sub(4)));
            let well = Area { h: mat.h - LINE / 2.0, ..mat };
            if painter.is_sketch() {
                painter.line(well.point(0.0, 1.0) + at(0.5, 0.0), well.point(1.0, 1.0) - at(0.5, 0.0), 1.0, colour);
            } else {
                tile::socket(painter, well);
            }
            if painter.has_pixels() {
                painter.frame(well, tile::radius(well), 0.2, colour.alpha(0.7));
            }
            if !name.is_empty() {
                painter.chip(mat.point(0.5, 1.0) - at(0.0, LINE), &name, Ink::bold(PRINT), painter.theme.wash(colour));
            }
        }
    }

    /// Where a card was. The last one to go leaves its number, in its taker's colour.
    fn paint_gap(&self, scene: &Scene<Cards>, painter: &mut Painter, card: u64) {
        let Pose { area, angle } = self.on_table(card);
        let taker = scene.last().filter(|last| *last.mv == card).map(|last| last.by);
        let area = if painter.has_pixels() { area.inset(area.w * 0.1, area.h * 0.06) } else { area };
        painter.turned(area.centre(), angle, |painter| {
            tile::socket(painter, area);
            if let Some(taker) = taker {
                let (colour, number) = (painter.theme.player(taker), card.to_string());
                let number = if painter.is_sketch() { players::bracketed(taker, &number) } else { number };
                if painter.has_pixels() {
                    painter.frame(area, tile::radius(area), 0.2, colour);
                }
                let middle = area.inset(1.0, area.h * 0.3);
                tile::lettered(painter, middle, "8", &number, colour);
            }
        });
    }
}

impl Board<Cards> for CardTable {
    fn lay_out(scene: &Scene<Cards>) -> CardTable {
        let mut room = scene.area.inset(1.0, 0.0);
        let has_hands = !scene.name(Player::One).is_empty() || scene.last().is_some();
        let mut below = room.cut_bottom(if has_hands { whole_lines(room.h * HANDS_SHARE) } else { 0.0 });
        // A chosen card rises into this line.
        room.cut_lines(1);
        room.cut_bottom(if scene.output.has_pixels() { 0.5 } else { LINE });
        let half = (below.w / 2.0).floor() - 1.0;
        let mats = [below.cut_left(half), below.cut_right(half)];
        let hand = |mat: Area| {
            let room = Area::new(mat.x + 1.0, mat.y + 1.0, mat.w - 2.0, mat.h - 1.0 - LINE);
            Spread::fitting(room, LARGEST_HAND, scene.output)
        };
        CardTable { row: Spread::fitting(room, 9, scene.output), mats, hands: mats.map(hand) }
    }

    fn paint(&self, scene: &Scene<Cards>, painter: &mut Painter) {
        let (theme, deal) = (painter.theme, scene.now());
        self.paint_mats(scene, painter);
        (1..=9).filter(|&card| deal.holder(card).is_some()).for_each(|card| self.paint_gap(scene, painter, card));
        let three = deal.winning_three().filter(|_| scene.moving().is_none());
        let mut cards: Vec<u64> = (1..=9).collect();
        cards.sort_by_key(|card| {
            (scene.moving().is_some_and(|(last, _)| last.mv == card), scene.preview() == Some(card))
        });
        for card in cards {
            let mut pose = self.pose(deal, card);
            if let Some((last, t)) = scene.moving() {
                pose = self.pose(last.before, card).towards(pose, ease::smooth(t));
            }
            let look = match three {
                Some(three) if three.contains(&card) => Look::Picked(theme.gold),
                Some(_) => Look::Dull,
                None if scene.preview() == Some(&card) => Look::Picked(theme.player(scene.to_move())),
                None => Look::Plain,
            };
            if matches!(look, Look::Picked(_)) {
                pose = pose.raised(if painter.has_pixels() { pose.area.h * 0.08 } else { LINE });
            }
            card::paint(painter, pose, card, look);
        }
    }

    fn paint_reason(&self, scene: &Scene<Cards>, _: &Searched<Cards>, painter: &mut Painter, t: f32) {
        let (square, deal) = (MagicSquare::fitting(scene.area, scene.output.stretch()), scene.now());
        let (dealt, signed) = (ease::smooth(ease::phase(t, 0.0, 0.7)), ease::phase(t, 0.7, 1.0));
        painter.faded(t, |painter| {
            square.paint_grid(painter);
            Player::BOTH.into_iter().for_each(|player| {
                square.paint_legend(painter, scene.area.inset(-1.0, 0.0), player, scene.name(player))
            });
        });
        let threats = Player::BOTH.map(|player| (player, threats(deal, player)));
        painter.faded(signed, |painter| {
            for (player, threats) in &threats {
                let colour = painter.theme.player(*player);
                let cells = threats.iter().flat_map(|threat| threat.three).map(|card| square.cell(card));
                if !painter.is_sketch() {
                    cells.for_each(|cell| painter.fill(cell, painter.theme.table.mix(colour, THREAT_TINT)));
                }
                // Under the player's name.
                let row = square.cell([2, 4][player.index()]);
                let mut side = Area { x: scene.area.x, w: row.x - scene.area.x, ..row }.inset(2.0, 0.0);
                side.cut_top(side.h / 2.0 + LINE);
                for threat in threats {
                    painter.write_right(side, &format!("needs {}", threat.needs), colour);
                    side = side.shifted(at(0.0, LINE));
                }
            }
        });
        for card in 1..=9 {
            let cell = square.cell(card);
            let area =
                if painter.has_pixels() { cell.inset(0.0, 0.4) } else { cell.inset((cell.w / 6.0).round(), 1.0) };
            let pose = self.pose(deal, card).towards(Pose { area, angle: 0.0 }, dealt);
            let is_chosen = scene.preview() == Some(&card) && t >= 1.0;
            let look = if is_chosen { Look::Picked(painter.theme.player(scene.to_move())) } else { Look::Plain };
            if let Look::Picked(colour) = look
                && !painter.has_pixels()
            {
                painter.fill(cell, colour);
            }
            let holder = deal.holder(card);
            let signed = scene.moving().filter(|(last, _)| *last.mv == card).map_or(signed, |(_, t)| signed.min(t));
            painter.faded(holder.map_or(1.0, |_| 1.0 - signed), |painter| card::paint(painter, pose, card, look));
            if let Some(holder) = holder {
                painter.faded(signed, |painter| square.paint_sign(painter, card, holder));
            }
        }
    }

    fn print(scene: &Scene<Cards>, painter: &mut Painter) {
        paper::print(painter, scene.area, scene.now(), scene.usage());
    }

    fn paper_room(scene: &Scene<Cards>) -> Point {
        paper::room(scene.usage())
    }

    fn paper_advice(_: &Scene<Cards>) -> String {
        paper::ADVICE.into()
    }

    fn spot(&self, _: &Scene<Cards>, &card: &u64) -> Option<Area> {
        Some(self.on_table(card).area)
    }

    fn hit(&self, _: &Scene<Cards>, pointer: Point) -> Option<u64> {
        let areas = (1..=9).map(|card| (card, self.on_table(card).area));
        let distance = |area: &Area| (area.centre() - pointer).length();
        let near = areas.filter(|(_, area)| area.distance_to(pointer) <= 2.0);
        near.min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b))).map(|(card, _)| card)
    }
}
