//! Where the cards go: as large as lets them all show, or else a row each, which scrolls.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use crate::ui::widgets::scrolled;

/// From large to small. The last two are rows.
const CARDS: [Size; 8] = [
    Size::new(28, 15),
    Size::new(24, 12),
    Size::new(18, 11),
    Size::new(32, 5),
    Size::new(24, 3),
    Size::new(21, 3),
    Size::new(24, 1),
    Size::new(18, 1),
];

#[derive(Clone, Debug, Default)]
pub struct CardGrid {
    area: Rect,
    card: Size,
    count: usize,
    pub columns: usize,
    /// The rows in view.
    pub shown: Range<usize>,
}

impl CardGrid {
    fn gap(card: Size) -> Size {
        Size::new(if card.height > 3 { 2 } else { 1 }, (card.height > 1).into())
    }

    /// How many columns and rows of this card fit.
    fn room(area: Rect, card: Size) -> (usize, usize) {
        let gap = CardGrid::gap(card);
        let fitting = |room: u16, each: u16, gap: u16| usize::from((room + gap) / (each + gap));
        (fitting(area.width, card.width, gap.width), fitting(area.height, card.height, gap.height))
    }

    /// It scrolls from where it was only as far as keeps the chosen card in view.
    pub fn lay_out(&mut self, area: Rect, count: usize, chosen: usize) {
        let holds_all = |&card: &Size| matches!(CardGrid::room(area, card), (across, down) if across * down >= count);
        let card = CARDS.into_iter().find(holds_all).unwrap_or(CARDS[CARDS.len() - 1]);
        let (across, down) = CardGrid::room(area, card);
        let rows = count.div_ceil(across.max(1)).max(1);
        let columns = count.div_ceil(rows).max(1);
        *self =
            CardGrid { area, card, count, columns, shown: scrolled(self.shown.start, chosen / columns, rows, down) };
    }

    pub fn rows(&self) -> usize {
        self.count.div_ceil(self.columns.max(1))
    }

    pub fn has_small_cards(&self) -> bool {
        self.card.height == 1
    }

    /// Each card in view, by its place among them all.
    pub fn places(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let CardGrid { area, card, count, columns, shown } = self.clone();
        let gap = CardGrid::gap(card);
        let pitch = Size::new(card.width + gap.width, card.height + gap.height);
        let left = area.x + (area.width + gap.width).saturating_sub(pitch.width * columns as u16) / 2;
        let top = area.y + (area.height + gap.height).saturating_sub(pitch.height * shown.len() as u16) / 2;
        (shown.start * columns..count.min(shown.end * columns)).map(move |place| {
            let (column, row) = ((place % columns) as u16, (place / columns - shown.start) as u16);
            (place, Rect::new(left + column * pitch.width, top + row * pitch.height, card.width, card.height))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_stay_apart_and_in_their_area_and_the_chosen_one_shows() {
        for area in [Rect::new(1, 7, 77, 13), Rect::new(1, 9, 137, 24)] {
            let mut grid = CardGrid::default();
            for (count, chosen) in (1..70).chain([300]).flat_map(|count| [(count, count - 1), (count, count / 2)]) {
                grid.lay_out(area, count, chosen);
                let places: Vec<_> = grid.places().collect();
                assert!(places.iter().any(|&(place, _)| place == chosen), "{chosen} of {count}");
                assert!(count > 35 || places.len() == count, "a whole class shows at once");
                for (place, card) in &places {
                    assert_eq!(area.intersection(*card), *card);
                    assert!(places.iter().all(|(other, theirs)| other == place || !theirs.intersects(*card)));
                }
            }
        }
    }
}
