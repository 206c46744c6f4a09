//! A board that a pencil uses up, printed several times: side by side if it is narrow, and else one under another.

use super::games::{games_room, print_games};
use super::usage::PaperUse;
use crate::draw::{Area, Lettering, Painter, Point, at};

const MOST_ABREAST: f32 = 3.0;
const GAP: f32 = 6.0;
const HEADING: f32 = 6.0;
const TITLE: Lettering = Lettering::regular(9.0);

pub struct Pencilled {
    /// Of one board.
    pub size: Point,
    /// A board of a sum is printed once.
    pub is_alone: bool,
}

impl Pencilled {
    /// The width of each, if this many stand side by side.
    pub const fn width_of(abreast: f32) -> f32 {
        (PaperUse::Play.usual_room().x + GAP) / abreast - GAP
    }

    fn abreast(&self, width: f32) -> f32 {
        ((width + GAP + 0.01) / (self.size.x + GAP)).floor().min(MOST_ABREAST)
    }

    pub fn room(&self) -> Point {
        let width = PaperUse::Play.usual_room().x;
        match self.abreast(width) {
            _ if !self.is_alone => at(width, self.size.y),
            2.0.. => at(width, self.size.y + HEADING),
            _ => games_room(self.size.y),
        }
    }

    pub fn print(&self, painter: &mut Painter, mut area: Area, print: &dyn Fn(&mut Painter, Area)) {
        let games = self.abreast(area.w);
        if !self.is_alone {
            return print(painter, area);
        }
        if games < 2.0 {
            return print_games(painter, area, self.size.y, print);
        }
        let width = (area.w + GAP) / games - GAP;
        for game in 1..=games as u8 {
            let mut place = area.cut_left(width);
            area.cut_left(GAP);
            painter.inscribe_in(place.cut_top(HEADING.min(place.h / 4.0)), &format!("Game {game}"), TITLE);
            print(painter, place);
        }
    }
}
