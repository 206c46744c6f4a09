use crate::gfx::Area;

/// From this many columns, there is a panel beside the board.
const SIDE_PANEL_FROM: f32 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapState {
    Closed,
    InView,
    InUse,
}

pub struct Layout {
    pub header: Area,
    /// Two rows for the rule or the result.
    pub words: Area,
    /// Those and the header's: for a hint, or the map's answers.
    pub speech: Area,
    pub board: Area,
    pub side: Option<Area>,
    /// In a small window, a map that is in use covers the board.
    pub map: Option<Area>,
    pub status: Area,
}

impl Layout {
    pub fn of(mut area: Area, map: MapState) -> Layout {
        let (header, is_wide) = (area.cut_rows(1), area.w >= SIDE_PANEL_FROM);
        let words = area.cut_rows(2);
        let status = area.cut_bottom(if area.rows() >= 30 { 6.0 } else { 2.0 });
        let side = (is_wide && map == MapState::Closed)
            .then(|| area.cut_right((area.w * 0.2).floor().clamp(26.0, 34.0)).inset(1.0, 0.0));
        let map = match map {
            MapState::Closed => None,
            _ if is_wide => Some(area.cut_right((area.w * 0.42).floor()).inset(1.0, 0.0)),
            MapState::InView => Some(area.cut_right(31.0)),
            MapState::InUse => Some(area),
        };
        let status = status.centred(status.w - 2.0, 2.0);
        Layout { header, words: words.inset(1.0, 0.0), speech: header.union(words), board: area, side, map, status }
    }
}
