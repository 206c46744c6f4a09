//! A chequered board seen from the player's chair, which scrolls if it cannot all be shown.

use super::art::chessmen;
use crate::draw::{Area, LINE, Painter, Point, Ramp, Rgb, Sprite, at};
use crate::engine::Square;

/// The light squares' colour and the dark ones'.
pub type Chequer = [Rgb; 2];

pub const WOOD: Chequer = [Rgb::hex(0xc9a572), Rgb::hex(0x8d6240)];
pub const LAWN: Chequer = [Rgb::hex(0x3f8a43), Rgb::hex(0x2e6f38)];
const MONO: Chequer = [Rgb::hex(0x585858), Rgb::BLACK];
const FRAME: Ramp = Ramp::hex([0x2b1a12, 0x432919, 0x5a3a22, 0xe6cfa4]);

/// Columns and rows from the bottom left, from 0. Wider than a `Square`, for boards of any size.
pub type GridSquare = (u64, u64);

pub fn place(square: &Square) -> GridSquare {
    (square.col.into(), square.row.into())
}

pub struct Grid {
    /// The squares in view.
    pub area: Area,
    square: Point,
    first: GridSquare,
    shown: GridSquare,
    size: GridSquare,
    /// The room left of the squares for the rows' names.
    margin: f32,
}

impl Grid {
    /// Keeps `piece` in view, or `focus` if it cannot keep both.
    pub fn lay_out(
        area: Area,
        size: GridSquare,
        sprites: &[Sprite],
        piece: GridSquare,
        focus: Option<GridSquare>,
    ) -> Grid {
        let margin = (size.1.ilog10() + 3).min(6) as f32;
        let room = at(area.w - margin - 3.0, area.h - LINE);
        let width_for = |h: f32| (room.x / size.0 as f32).floor().clamp(h, (h * 1.5).max(8.0));
        let rise = |h: f32| (chessmen::overhang(sprites, width_for(h), h) - 1.0).max(1.0);
        let fits = |&h: &f32| size.1 as f32 * h + rise(h) <= room.y && size.0 as f32 * h <= room.x;
        let smallest = if size.1 <= 14 && size.0 <= 18 { 2 } else { 4 };
        let h = (smallest..=20).rev().map(|h| h as f32).filter(|&h| h > 6.0 || h % LINE == 0.0).find(fits);
        let h = h.unwrap_or(smallest as f32);
        let square = at(if h < 4.0 { width_for(h).min(6.0) } else { width_for(h) }, h);
        let count = |room: f32, each: f32, all: u64| ((room / each) as u64).clamp(1, all);
        let shown = (count(room.x, square.x, size.0), count(room.y - rise(h).min(2.0 * h - 4.0).min(4.0), h, size.1));
        let focus = focus.unwrap_or(piece);
        let scroll = |piece: u64, focus: u64, shown: u64, all: u64| {
            (piece + 1).saturating_sub(shown).min(focus.saturating_sub(1)).min(all - shown)
        };
        let first = (scroll(piece.0, focus.0, shown.0, size.0), scroll(piece.1, focus.1, shown.1, size.1));
        let (w, tall) = (shown.0 as f32 * square.x, shown.1 as f32 * h);
        let spare = ((room.y - tall - rise(h)) / (2.0 * LINE)).floor().max(0.0) * LINE;
        let x = (area.x + (area.w - w + margin - 2.0) / 2.0).floor();
        Grid { area: Area::new(x, area.y + room.y - spare - tall, w, tall), square, first, shown, size, margin }
    }

    /// Where a square is, in view or not. Far ones are brought nearer, to where floats are still exact.
    pub fn square(&self, (col, row): GridSquare) -> Area {
        let offset = |place: u64, first: u64| (i128::from(place) - i128::from(first)).clamp(-400, 400) as f32;
        let x = self.area.x + offset(col, self.first.0) * self.square.x;
        Area::new(
            x,
            self.area.bottom() - (offset(row, self.first.1) + 1.0) * self.square.y,
            self.square.x,
            self.square.y,
        )
    }

    pub fn visible(&self, place: GridSquare) -> Option<Area> {
        Some(self.square(place)).filter(|square| self.area.contains(square.centre()))
    }

    pub fn place_at(&self, point: Point) -> Option<GridSquare> {
        let (across, up) =
            ((point.x - self.area.x) / self.square.x, (self.area.bottom() - point.y - 0.01) / self.square.y);
        self.area.contains(point).then(|| (self.first.0 + across as u64, self.first.1 + up as u64))
    }

    pub fn places(&self) -> impl Iterator<Item = GridSquare> + use<> {
        let (first, shown) = (self.first, self.shown);
        (0..shown.1).flat_map(move |row| (0..shown.0).map(move |col| (first.0 + col, first.1 + row)))
    }

    pub fn square_at(&self, point: Point) -> Option<Square> {
        self.place_at(point).map(|(col, row)| Square { col: col as u8, row: row as u8 })
    }

    /// With letters along the bottom, and rows from 1.
    pub fn paint_as_chessboard(&self, painter: &mut Painter, colours: &Chequer) {
        self.paint(
            painter,
            colours,
            |col| Square { col: col as u8, row: 0 }.letter().to_string(),
            |row| (row + 1).to_string(),
        );
    }

    pub fn paint(
        &self,
        painter: &mut Painter,
        colours: &Chequer,
        col_name: impl Fn(u64) -> String,
        row_name: impl Fn(u64) -> String,
    ) {
        let (Area { x, y, w, h }, [light, dark]) = (self.area, if painter.is_mono() { &MONO } else { colours });
        let frame = Area::new(x - self.margin, y - 1.0, w + self.margin + 2.0, h + 1.0 + LINE);
        painter.round_rect(frame.shifted(at(1.0, 1.0)), 2.0, Rgb::BLACK.alpha(0.3));
        painter.round_rect(frame, 1.5, FRAME.base);
        painter.fill(Area::new(frame.x, self.area.bottom(), frame.w, LINE), FRAME.shade);
        for place in self.places() {
            let (square, wood) = (self.square(place), if (place.0 + place.1) % 2 == 1 { *light } else { *dark });
            painter.fill(square, wood);
            if square.h >= 6.0 {
                painter.fill(Area { h: 1.0, ..square }, wood.lighter(0.07));
                painter.fill(Area { x: square.right() - 1.0, w: 1.0, ..square }, wood.darker(0.07));
            }
        }
        for col in self.first.0..self.first.0 + self.shown.0 {
            let name = col_name(col);
            if col.is_multiple_of(
                (col_name(self.first.0 + self.shown.0 - 1).chars().count() as u64 + 1).div_ceil(self.square.x as u64),
            ) {
                painter.label(at(self.square((col, 0)).centre().x, self.area.bottom()), &name, FRAME.shine);
            }
        }
        for row in self.first.1..self.first.1 + self.shown.1 {
            let beside = Area::new(frame.x, self.square((0, row)).centre().y, self.margin - 1.0, LINE);
            painter.write_right(beside, &row_name(row), FRAME.shine);
        }
        if self.first.0 > 0 {
            painter.write(at(frame.x, self.area.bottom()), "←", painter.theme.gold);
        }
        if self.first.1 > 0 {
            painter.write(at(frame.x + 1.0, self.area.bottom()), "↓", painter.theme.gold);
        }
        if self.first.1 + self.shown.1 < self.size.1 {
            painter.fill(Area::new(x, y - 1.0, w, 1.0), painter.theme.table.alpha(0.7));
        }
    }

    /// Lights the squares that are safe to leave. The one with the piece on it gets no star, which would hide it.
    pub fn star_squares(&self, painter: &mut Painter, piece: GridSquare, is_safe: impl Fn(GridSquare) -> bool) {
        for place in self.places().filter(|&place| is_safe(place)) {
            let square = self.square(place);
            painter.fill(square, painter.theme.hint.alpha(if place == piece { 0.35 } else { 0.9 }));
            if place != piece {
                painter.label(square.centre(), "★", painter.theme.page);
            }
        }
    }

    /// The square to be reached, with a star on it.
    pub fn paint_goal(&self, painter: &mut Painter, goal: GridSquare) {
        if let Some(square) = self.visible(goal) {
            painter.fill(square, Rgb::hex(0x1f7a4d));
            if square.h < 2.0 * LINE {
                return painter.label(square.centre(), "★", Rgb::hex(0xffd75e));
            }
            painter.star(square.centre() + at(0.0, 0.25), square.h.min(square.w) * 0.5 + 0.5, Rgb::hex(0xffd75e));
        }
    }
}
