//! The cards on paper: those on the table, over the two hands.

use super::card::{PIPS, SIZE};
use super::rules::Deal;
use crate::boards::PaperUse;
use crate::boards::art::heart::OUTLINE;
use crate::boards::paper::{games_room, print_games};
use crate::draw::{Align, Area, Lettering, Nib, Painter, Point, Rgb, at};
use crate::engine::Player;

pub const ADVICE: &str = "Cross out the card that you take, and write its number in your hand.";

/// The height of one game to play, and of the hands in it.
const GAME: f32 = 48.0;
const HANDS: f32 = 19.0;
const CAPTION: Lettering = Lettering::regular(8.0);
const LARGEST_HAND: usize = 5;
/// A card narrower than this has no hearts.
const LEAST_WITH_HEARTS: f32 = 10.0;
/// Of its place.
const CARD_SHARE: f32 = 0.9;

pub fn room(usage: PaperUse) -> Point {
    if usage == PaperUse::Play { games_room(GAME) } else { usage.usual_room() }
}

pub fn print(painter: &mut Painter, area: Area, deal: &Deal, usage: PaperUse) {
    match usage {
        PaperUse::Play => print_games(painter, area, GAME, &|painter, area| print_game(painter, area, deal)),
        PaperUse::Decide => print_position(painter, area, deal),
    }
}

fn name(player: Player) -> String {
    format!("Player {}", player.index() + 1)
}

fn print_game(painter: &mut Painter, mut area: Area, deal: &Deal) {
    let mut hands = area.cut_bottom(area.h * HANDS / GAME);
    print_row(painter, area, &Vec::from_iter(deal.cards_of(None)), 9);
    let width = hands.w / 2.0;
    for player in [Player::One, Player::Two] {
        let mut hand = hands.cut_left(width).inset(width * 0.05, hands.h * 0.08);
        painter.inscribe_in(hand.cut_left(hand.w / 4.0), &name(player), Lettering::regular(10.0));
        let held: Vec<u64> = deal.cards_of(Some(player)).collect();
        for (nth, place) in places(hand, LARGEST_HAND).enumerate() {
            match held.get(nth) {
                Some(&card) => print_card(painter, place, card),
                None => painter.dashed_rect(place, place.w * 0.1, Nib::FINE),
            }
        }
    }
}

fn print_position(painter: &mut Painter, mut area: Area, deal: &Deal) {
    let height = area.h / 3.0;
    for holder in [None, Some(Player::One), Some(Player::Two)] {
        let (mut row, cards) = (area.cut_top(height), Vec::from_iter(deal.cards_of(holder)));
        let caption = match holder {
            None => "On the table".into(),
            Some(player) if player == deal.mover() => format!("{}, to move", name(player)),
            Some(player) => name(player),
        };
        let caption = if cards.is_empty() { format!("{caption}: no cards") } else { caption };
        let heading = row.cut_top(height * 0.32);
        painter.inscribe(
            heading.point(0.0, 0.5),
            Align::Left,
            &caption,
            CAPTION.shrunk_to(&caption, row.w, heading.h * 0.6),
        );
        row.w = row.w.min(9.0 * row.h * SIZE.x / SIZE.y);
        print_row(painter, row, &cards, 9);
    }
}

/// So many places for cards, side by side.
fn places(area: Area, count: usize) -> impl Iterator<Item = Area> {
    let width = (area.w / count as f32).min(area.h * SIZE.x / SIZE.y) * CARD_SHARE;
    let middle = move |nth: usize| area.point((nth as f32 + 0.5) / count as f32, 0.5);
    (0..count).map(move |nth| Area::around(middle(nth), width, width * SIZE.y / SIZE.x))
}

fn print_row(painter: &mut Painter, area: Area, cards: &[u64], count: usize) {
    places(area, count).zip(cards).for_each(|(place, &card)| print_card(painter, place, card));
}

fn print_card(painter: &mut Painter, area: Area, card: u64) {
    let (number, mut face) = (card.to_string(), area.inset(area.w * 0.12, area.w * 0.14));
    painter.ink_rect(area, area.w * 0.1, Nib::PLAIN, Rgb::WHITE);
    if area.w < LEAST_WITH_HEARTS {
        return painter.inscribe_in(face, &number, Lettering::bold(12.0));
    }
    let hearts = face.cut_bottom(face.w);
    painter.inscribe_in(face.inset(0.0, face.h * 0.1), &number, Lettering::bold(24.0));
    for pip in (0..9u8).filter(|pip| PIPS[card as usize - 1] >> (8 - pip) & 1 == 1) {
        let (middle, step) =
            (hearts.point(f32::from(pip % 3 * 2 + 1) / 6.0, f32::from(pip / 3 * 2 + 1) / 6.0), hearts.w / 78.0);
        painter
            .on_axes(middle, at(step, 0.0), at(0.0, step), |painter| painter.ink_figure(OUTLINE, Nib::FINE, Rgb::PALE));
    }
}
