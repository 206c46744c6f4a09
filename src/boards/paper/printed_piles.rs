//! Piles on paper: a small picture, trays to play in, or a table for piles that are too large to draw.

use super::games::{HEADING, games_abreast, games_room, print_games, print_games_abreast};
use super::icon::Icon;
use super::logbook::Logbook;
use super::plaques::{plaques_room, print_plaques};
use super::usage::{PENNY_PLACE, PaperUse};
use crate::boards::Piece;
use crate::draw::{Area, Lettering, Nib, Painter, Point, Rgb, at};
use crate::english::{Noun, capitalised, grouped};

/// The most pieces that are drawn: as large as pennies, to cross out, and in a small picture.
const MOST_PENNIES: u64 = 48;
const MOST_TO_CROSS: u64 = 200;
const MOST_PICTURED: u64 = 100;
/// The most piles that are drawn in a small picture.
const MOST_ROWS: usize = 6;
/// The height of a piece's place: to cross out, and at most and at least in a small picture.
const CROSSING_PLACE: f32 = 12.0;
const MATCH_PLACE: f32 = 22.0;
const PICTURED_PLACE: f32 = 9.5;
const LEAST_PLACE: f32 = 3.0;
/// Of the room for a pile's number, this much is kept clear round its tray.
const TAG_GAP: f32 = 1.6;
/// Of its place.
const PIECE_SHARE: f32 = 0.92;
/// A match's place is this much of its height across.
const MATCH_SHARE: f32 = 0.3;

pub struct PrintedPile {
    pub piece: Piece,
    pub count: u64,
}

pub struct PrintedPiles {
    piles: Vec<PrintedPile>,
    /// How many trays stand side by side.
    abreast: usize,
}

/// How the trays are laid out, for pieces whose places are this high.
#[derive(Clone, Copy)]
struct Trays {
    place: Point,
    per_line: u64,
    /// For the pile's number.
    tag: f32,
    padding: f32,
}

impl Trays {
    fn tray_width(self) -> f32 {
        self.tag + 2.0 * self.padding + self.per_line as f32 * self.place.x
    }

    fn row_height(self, row: &[PrintedPile]) -> f32 {
        let count = row.iter().map(|pile| pile.count).max().unwrap_or(0);
        count.div_ceil(self.per_line).max(1) as f32 * self.place.y + 2.0 * self.padding
    }

    /// The second tray of a row has its number at the right, so that no number stands between two trays.
    fn print_one(self, painter: &mut Painter, mut tray: Area, pile: &PrintedPile, is_second: bool, seed: u64) {
        let Trays { place, per_line, tag, padding } = self;
        let width = tag - TAG_GAP;
        let number = if is_second { tray.cut_right(width) } else { tray.cut_left(width) }.inset(0.0, 0.5);
        tray = tray.inset(TAG_GAP / 2.0, 0.0);
        painter.inscribe_in(number, &grouped(pile.count), Lettering::bold(tag * 1.7));
        painter.ink_rect(tray, 2.0 * padding, Nib::FINE, Rgb::WHITE);
        for nth in 0..pile.count {
            let (col, line) = ((nth % per_line) as f32 + 0.5, (nth / per_line) as f32 + 0.5);
            let middle = tray.corner() + at(padding + col * place.x, padding + line * place.y);
            let spot = Area::around(middle, place.x * PIECE_SHARE, place.y * PIECE_SHARE);
            Icon::of(pile.piece).print(painter, spot, seed + nth);
        }
    }
}

impl PrintedPiles {
    pub fn stacked(piles: impl IntoIterator<Item = PrintedPile>) -> PrintedPiles {
        PrintedPiles { piles: piles.into_iter().collect(), abreast: 1 }
    }

    /// For a game whose words speak of the left pile and the right.
    pub fn left_and_right(piles: impl IntoIterator<Item = PrintedPile>) -> PrintedPiles {
        PrintedPiles { abreast: 2, ..PrintedPiles::stacked(piles) }
    }

    fn total(&self) -> u64 {
        self.piles.iter().fold(0, |total, pile| total.saturating_add(pile.count))
    }

    fn are_matches(&self) -> bool {
        self.piles.iter().all(|pile| pile.piece == Piece::Matchstick)
    }

    fn plaques(&self) -> Vec<(Icon, u64)> {
        self.piles.iter().map(|pile| (Icon::of(pile.piece), pile.count)).collect()
    }

    fn trays(&self, width: f32, height: f32) -> Trays {
        let place = at(if self.are_matches() { height * MATCH_SHARE } else { height }, height);
        let (tag, padding) = ((height * 0.9).clamp(6.0, 8.5), (height * 0.12).clamp(0.6, 1.5));
        let largest = self.piles.iter().map(|pile| pile.count).max().unwrap_or(0).max(1);
        let most = (((width / self.abreast as f32 - tag - 2.0 * padding) / place.x) as u64).max(1);
        Trays { place, per_line: most.min(largest), tag, padding }
    }

    fn width_of(&self, trays: Trays) -> f32 {
        trays.tray_width() * self.abreast as f32
    }

    fn height_of(&self, trays: Trays) -> f32 {
        let rows = self.piles.chunks(self.abreast);
        rows.map(|row| trays.row_height(row) + 2.0 * trays.padding).sum::<f32>() - 2.0 * trays.padding
    }

    /// With the largest places that fit, up to these. None if the pieces would be too small to count.
    fn fitting(&self, size: Point, largest: f32) -> Option<Trays> {
        let heights = std::iter::successors(Some(largest), |height| Some(height * 0.97));
        let trays = heights.take_while(|&height| height >= LEAST_PLACE).map(|height| self.trays(size.x, height));
        trays.into_iter().find(|&trays| self.height_of(trays) <= size.y + 0.01)
    }

    fn print_trays(&self, painter: &mut Painter, area: Area, trays: Trays) {
        let mut rest = Area::around(area.centre(), self.width_of(trays), self.height_of(trays));
        let mut seeds = (0..).step_by(MOST_TO_CROSS as usize);
        for row in self.piles.chunks(self.abreast) {
            let mut shelf = rest.cut_top(trays.row_height(row));
            rest.cut_top(2.0 * trays.padding);
            for ((place, pile), seed) in row.iter().enumerate().zip(&mut seeds) {
                trays.print_one(painter, shelf.cut_left(trays.tray_width()), pile, place == 1, seed);
            }
        }
    }

    /// The piles as they are, with their numbers.
    pub fn print_picture(&self, painter: &mut Painter, area: Area) {
        let is_drawn = self.total() <= MOST_PICTURED && self.piles.len() <= MOST_ROWS;
        let largest = if self.are_matches() { 1.6 * PICTURED_PLACE } else { PICTURED_PLACE };
        match is_drawn.then(|| self.fitting(at(area.w, area.h), largest)).flatten() {
            _ if self.piles.is_empty() => painter.inscribe_in(area, "Nothing is left.", Lettering::regular(10.0)),
            Some(trays) => self.print_trays(painter, area, trays),
            None => print_plaques(painter, area, &self.plaques()),
        }
    }

    /// The height of the places to play on, if the piles are drawn.
    fn playing_place(&self) -> Option<f32> {
        let most = PaperUse::Play.most_room();
        let fits = |place: &f32| self.height_of(self.trays(most.x, *place)) <= most.y;
        let places: &[f32] = match self.total() {
            total if total > MOST_TO_CROSS => &[],
            _ if self.are_matches() => &[MATCH_PLACE, CROSSING_PLACE, CROSSING_PLACE / 2.0],
            ..=MOST_PENNIES => &[PENNY_PLACE, CROSSING_PLACE, CROSSING_PLACE / 2.0],
            _ => &[CROSSING_PLACE, CROSSING_PLACE / 2.0],
        };
        places.iter().copied().find(fits)
    }

    fn logbook(&self) -> Logbook {
        let heading = |nth: usize, pile: &PrintedPile| match pile.piece {
            piece if self.piles.len() == 1 || self.piles.iter().any(|other| other.piece != piece) => {
                capitalised(&format!("{} left", piece.noun().1))
            }
            _ => format!("Pile {}", nth + 1),
        };
        let fields: Vec<_> =
            self.piles.iter().enumerate().map(|(nth, pile)| (heading(nth, pile), grouped(pile.count))).collect();
        Logbook { letters: fields.iter().map(|(_, start)| start.len()).max().unwrap_or(0), fields }
    }

    pub fn room(&self, usage: PaperUse, is_alone: bool) -> Point {
        let usual = usage.usual_room();
        match (usage, self.playing_place()) {
            (PaperUse::Decide, _) => plaques_room(&self.plaques()),
            (PaperUse::Play, None) => at(usual.x, self.logbook().height(usual.x, usual.y)),
            (PaperUse::Play, Some(place)) if place == PENNY_PLACE || !is_alone => {
                at(usual.x, self.height_of(self.trays(usual.x, place)))
            }
            (PaperUse::Play, Some(place)) => match self.trays(usual.x, place) {
                trays if games_abreast(usual.x, self.width_of(trays)) > 1.0 => {
                    at(usual.x, self.height_of(trays) + HEADING)
                }
                trays => games_room(self.height_of(trays)),
            },
        }
    }

    /// For a game in which pieces are only ever taken away.
    pub fn advice(&self) -> String {
        let noun = match &self.piles[..] {
            [first, rest @ ..] if rest.iter().all(|pile| pile.piece == first.piece) => first.piece.noun(),
            _ => Noun("pet", "pets"),
        };
        match self.playing_place() {
            None => "After each move, write down how many are left.".into(),
            Some(PENNY_PLACE) if noun.0 == Piece::Penny.noun().0 => {
                "Cover each penny with a real one, or cross out those that you take.".into()
            }
            Some(PENNY_PLACE) => format!("Put a penny on each {}, or cross out those that you take.", noun.0),
            Some(_) => format!("Cross out the {} that you take.", noun.1),
        }
    }

    pub fn print(&self, painter: &mut Painter, area: Area, usage: PaperUse, is_alone: bool) {
        let Some(place) = self.playing_place().filter(|_| usage == PaperUse::Play) else {
            return match usage {
                PaperUse::Decide => self.print_picture(painter, area),
                PaperUse::Play => self.logbook().print(painter, area),
            };
        };
        let print = |painter: &mut Painter, area: Area| match self.fitting(at(area.w, area.h), place) {
            Some(trays) => self.print_trays(painter, area, trays),
            None => print_plaques(painter, area, &self.plaques()),
        };
        match self.trays(area.w, place) {
            _ if !is_alone || place == PENNY_PLACE => print(painter, area),
            trays if games_abreast(area.w, self.width_of(trays)) > 1.0 => {
                print_games_abreast(painter, area, self.width_of(trays), &print)
            }
            trays => print_games(painter, area, self.height_of(trays), &print),
        }
    }
}
