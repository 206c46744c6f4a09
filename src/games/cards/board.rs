//! Nine playing cards, dealt into two hands.

use super::rules::{Cards, Deal, MAGIC};
use crate::boards::art::tile::{self, BONE};
use crate::boards::tiles::{Tiles, whole_lines};
use crate::boards::{Board, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, Rgb, Sprite, at, ease, text};
use crate::engine::{Player, Searched};

const RED: Rgb = Rgb::hex(0xd42a3c);

const HEARTS: [Sprite; 2] = [
    Sprite::new(&["rr.rr", "rrrrr", ".rrr.", "..r.."]),
    Sprite::new(&[".rr.rr.", "rlrrrrr", "rrrrrrr", ".rrrrr.", "..rrr..", "...r..."]),
];

pub struct CardTable {
    row: Tiles,
    mats: [Area; 2],
    hands: [Tiles; 2],
}

fn paint_card(painter: &mut Painter, area: Area, card: u64) {
    let area = Area { x: area.x.round(), y: area.y.round(), ..area };
    let mut face = tile::block(painter, area, &BONE).inset(1.0, 1.0);
    if face.h >= 9.0 && face.w >= 5.0 {
        let heart = Sprite::fitting(&HEARTS, face.w - 2.0, face.h * 0.4);
        heart.stand(painter, face.cut_bottom(heart.height() + 1.0), false, |letter| match letter {
            b'r' => Some(RED),
            b'l' => Some(RED.lighter(0.6)),
            _ => None,
        });
    }
    painter.large_as(face, "8", &card.to_string(), RED.darker(0.15));
}

impl CardTable {
    /// A hand is kept in order.
    fn place(&self, deal: &Deal, card: u64) -> Area {
        match deal.holder(card) {
            None => self.row.tile(card as usize - 1),
            Some(by) => self.hands[by.index()].tile(deal.cards_of(Some(by)).filter(|&held| held < card).count()),
        }
    }
}

impl Board<Cards> for CardTable {
    fn lay_out(scene: &Scene<Cards>) -> CardTable {
        let mut room = scene.area;
        let has_hands = !scene.name(Player::One).is_empty() || scene.last().is_some();
        let mut below = room.cut_bottom(if has_hands { whole_lines(room.h * 0.46) } else { 0.0 }).inset(1.0, 0.0);
        let row = Tiles::fitting(room.inset(if room.w > 90.0 { 2.0 } else { 1.0 }, 1.0), 9, at(18.0, 34.0), 7.0, 0.0);
        let mats = [below.cut_left((below.w / 2.0).floor() - 1.0), below.cut_right(below.w - 2.0)];
        let hands = mats
            .map(|mat| Tiles::fitting(Area { h: mat.h - LINE, ..mat }.inset(1.0, 1.0), 5, at(16.0, 27.0), 2.0, 0.0));
        CardTable { row, mats, hands }
    }

    fn paint(&self, scene: &Scene<Cards>, painter: &mut Painter) {
        let (theme, deal) = (painter.theme, scene.now());
        for (player, mat) in Player::BOTH.into_iter().zip(self.mats).filter(|(_, mat)| !mat.is_empty()) {
            art::mat(painter, mat, theme.player(player).alpha(0.16));
            let name = text::fitted(scene.name(player), mat.letters());
            painter.label(mat.point(0.5, 1.0) - at(0.0, LINE / 2.0), &name, Ink::bold(theme.player(player)));
        }
        for card in (1..=9).filter(|&card| deal.holder(card).is_some()) {
            let taker = scene.last().filter(|last| *last.mv == card).map(|last| theme.player(last.by));
            painter.outline(self.row.tile(card as usize - 1), 1.5, taker.unwrap_or(theme.on_table(0.1)));
        }
        let three = deal.winning_three().filter(|_| scene.moving().is_none());
        let mut cards: Vec<u64> = (1..=9).collect();
        cards.sort_by_key(|card| scene.last().is_some_and(|last| last.mv == card));
        for card in cards {
            let mut area = self.place(deal, card);
            if let Some((last, t)) = scene.moving() {
                area = self.place(last.before, card).towards(area, ease::smooth(t));
            }
            let is_winning = three.is_some_and(|three| three.contains(&card));
            if is_winning || scene.preview() == Some(&card) {
                area = area.shifted(at(0.0, -2.0));
                painter.round_rect(
                    area.inset(-1.0, -1.0),
                    2.0,
                    if is_winning { theme.gold } else { theme.player(scene.to_move()) },
                );
            }
            painter.faded(if three.is_some() && !is_winning { 0.35 } else { 1.0 }, |painter| {
                paint_card(painter, area, card)
            });
        }
    }

    fn paint_reason(&self, scene: &Scene<Cards>, _: &Searched<Cards>, painter: &mut Painter, t: f32) {
        let (theme, side) = (painter.theme, ((scene.area.h - 2.0) / 3.0).floor());
        let square = scene.area.centred((side * 1.5).round() * 3.0, side * 3.0);
        let cell = |place: usize| {
            Area::around(
                square.point(((place % 3) as f32 + 0.5) / 3.0, ((place / 3) as f32 + 0.5) / 3.0),
                square.w / 3.0,
                side,
            )
        };
        painter.faded(t, |painter| {
            for third in [1.0 / 3.0, 2.0 / 3.0] {
                painter.fill(Area::around(square.point(third, 0.5), 1.0, square.h), theme.text);
                painter.fill(Area::around(square.point(0.5, third), square.w, 1.0), theme.text);
            }
            (0..3).for_each(|row| art::note(painter, cell(row * 3 + 2).point(1.0, 0.5) + at(4.0, 0.0), "= 15"));
        });
        for (place, card) in MAGIC.into_iter().enumerate() {
            let (cell, holder) = (cell(place), scene.now().holder(card));
            let slot = cell
                .centred((side * 0.72).round(), side - 2.0)
                .shifted(at(if holder.is_some() { -(side * 0.3).round() } else { 0.0 }, 0.0));
            if scene.preview() == Some(&card) && t >= 1.0 {
                painter.round_rect(slot.inset(-2.0, -1.0), 2.0, theme.player(scene.to_move()));
            }
            paint_card(painter, self.place(scene.now(), card).towards(slot, ease::smooth(t)), card);
            let sign = Area::around(cell.point(0.76, 0.5), side * 0.55, side * 0.55);
            match holder.map(|by| (by, theme.player(by).alpha(t))) {
                Some((Player::One, paint)) => painter.ring(sign, side / 8.0, paint),
                Some((_, paint)) => [0.0, 1.0].into_iter().for_each(|top| {
                    painter.line(
                        sign.point(0.15, top * 0.7 + 0.15),
                        sign.point(0.85, 0.85 - top * 0.7),
                        side / 8.0,
                        paint,
                    )
                }),
                None => {}
            }
        }
    }

    fn spot(&self, _: &Scene<Cards>, card: &u64) -> Option<Area> {
        Some(self.row.tile(*card as usize - 1))
    }

    fn hit(&self, _: &Scene<Cards>, pointer: Point) -> Option<u64> {
        self.row.place_at(pointer, 9).map(|place| place as u64 + 1)
    }
}
