use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use crate::play::Twins;
use crate::ui::widgets::TwinAreas;

/// From this many rows, the words have an empty one on each side.
const TALL: u16 = 33;
/// A longer line is hard to read.
const WIDEST_SENTENCE: u16 = 110;

pub struct ScreenAreas {
    pub header: Rect,
    pub sentence: Rect,
    /// Both boards, and their captions.
    pub picture: Rect,
    pub twins: TwinAreas,
    /// By role: the move in words, under each board.
    pub offers: [Rect; 2],
    pub status: Rect,
}

impl ScreenAreas {
    pub fn of(area: Rect, twins: &Twins) -> ScreenAreas {
        let gap = Length((area.height >= TALL).into());
        let rows = Layout::vertical([Length(1), gap, Length(3), Fill(1), Length(2), Length(1), gap]);
        let [header, _, sentence, picture, offers, status, _] = area.layout(&rows);
        let margin = Margin::new(1, 0);
        let [sentence] = sentence.inner(margin).layout(&Layout::horizontal([Max(WIDEST_SENTENCE)]).flex(Flex::Center));
        let twins = TwinAreas::of(picture, twins);
        let offers = twins.boards.map(|board| Rect { x: board.x, width: board.width, ..offers }.inner(margin));
        ScreenAreas { header, sentence, picture, twins, offers, status: status.inner(margin) }
    }
}
