use crate::gfx::Area;

/// From this many columns, the moves so far are listed beside the board.
const SIDE_PANEL_FROM: f32 = 110.0;

pub struct Layout {
    pub header: Area,
    /// Two rows for the rule, a hint or the result.
    pub words: Area,
    pub board: Area,
    pub side: Option<Area>,
    pub status: Area,
}

impl Layout {
    pub fn of(mut area: Area) -> Layout {
        let header = area.cut_rows(1);
        let words = area.cut_rows(2).inset(1.0, 0.0);
        let status = area.cut_bottom(if area.rows() >= 30 { 6.0 } else { 2.0 });
        let side = (area.w >= SIDE_PANEL_FROM)
            .then(|| area.cut_right((area.w * 0.2).floor().clamp(26.0, 34.0)).inset(1.0, 0.0));
        Layout { header, words, board: area, side, status: status.centred(status.w - 2.0, 2.0) }
    }
}
