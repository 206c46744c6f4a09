//! Between a painter's units and colours, and a terminal's cells.

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::fit::{Block, is_block};
use super::{Area, Ink, LINE, Point, Rgb, at};

impl From<Rect> for Area {
    fn from(rect: Rect) -> Area {
        Area::new(rect.x.into(), f32::from(rect.y) * LINE, rect.width.into(), f32::from(rect.height) * LINE)
    }
}

/// The cells, of those given, that an area touches.
pub(super) fn cells_under(area: Area, within: Rect) -> Rect {
    if area.is_empty() {
        return Rect::ZERO;
    }
    let Position { x, y } = area.corner().into();
    let [right, bottom] = [area.right(), area.bottom() / LINE].map(|edge| edge.ceil() as u16);
    Rect { x, y, width: right.saturating_sub(x), height: bottom.saturating_sub(y) }.intersection(within)
}

/// The middle of the cell.
impl From<Position> for Point {
    fn from(cell: Position) -> Point {
        at(f32::from(cell.x) + 0.5, (f32::from(cell.y) + 0.5) * LINE)
    }
}

impl From<Point> for Position {
    fn from(point: Point) -> Position {
        Position::new(point.x as u16, (point.y / LINE) as u16)
    }
}

impl From<Rgb> for Color {
    fn from(Rgb(r, g, b): Rgb) -> Color {
        Color::Rgb(r, g, b)
    }
}

impl From<Ink> for Style {
    fn from(ink: Ink) -> Style {
        Style::new().fg(ink.colour.into()).add_modifier(if ink.bold { Modifier::BOLD } else { Modifier::empty() })
    }
}

impl From<Rgb> for Style {
    fn from(colour: Rgb) -> Style {
        Ink::from(colour).into()
    }
}

impl Rgb {
    /// Until the last pass, every colour in a frame is RGB.
    pub fn of(colour: Color) -> Rgb {
        if let Color::Rgb(r, g, b) = colour { Rgb(r, g, b) } else { Rgb::BLACK }
    }
}

/// What a cell shows, unless that is text. A space is text if it was given an ink.
#[inline]
pub(super) fn block_in(cell: &Cell) -> Option<Block> {
    let (ink, paper) = (Rgb::of(cell.fg), Rgb::of(cell.bg));
    match cell.symbol().chars().next()? {
        ' ' if cell.fg == Color::Reset => Some(Block::flat(paper)),
        '█' => Some(Block { symbol: '█', ink, paper: ink }),
        symbol => is_block(symbol).then_some(Block { symbol, ink, paper }),
    }
}
