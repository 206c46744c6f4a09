//! Where the cards go: as large as lets them all show, or else a row each, which scrolls.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use crate::ui::widgets::scrolled;

/// A card's size, and the gap round it.
type CardForm = (Size, Size);

const WIDE_GAP: Size = Size::new(2, 1);
const NARROW_GAP: Size = Size::new(1, 1);
const ONLY_BESIDE: Size = Size::new(1, 0);

/// From large to small.
const FORMS: [CardForm; 9] = [
    (Size::new(28, 15), WIDE_GAP),
    (Size::new(24, 12), WIDE_GAP),
    (Size::new(18, 11), WIDE_GAP),
    (Size::new(32, 5), WIDE_GAP),
    (Size::new(25, 3), NARROW_GAP),
    (Size::new(22, 3), NARROW_GAP),
    (Size::new(25, 1), NARROW_GAP),
    (Size::new(25, 1), ONLY_BESIDE),
    (Size::new(18, 1), ONLY_BESIDE),
];

#[derive(Clone, Debug, Default)]
pub struct CardGrid {
    area: Rect,
    card: Size,
    gap: Size,
    count: usize,
    pub columns: usize,
    /// The rows in view.
    pub shown: Range<usize>,
}

impl CardGrid {
    /// How many columns and rows of this card fit.
    fn room(area: Rect, (card, gap): CardForm) -> (usize, usize) {
        let fitting = |room: u16, each: u16, gap: u16| usize::from((room + gap) / (each + gap));
        (fitting(area.width, card.width, gap.width), fitting(area.height, card.height, gap.height))
    }

    /// It scrolls from where it was only as far as keeps the chosen card in view.
    pub fn lay_out(&mut self, area: Rect, count: usize, chosen: usize) {
        let holds_all =
            |&form: &CardForm| matches!(CardGrid::room(area, form), (across, down) if across * down >= count);
        let (card, gap) = FORMS.into_iter().find(holds_all).unwrap_or(FORMS[FORMS.len() - 1]);
        let (across, down) = CardGrid::room(area, (card, gap));
        let rows = count.div_ceil(across.max(1)).max(1);
        let columns = count.div_ceil(rows).max(1);
        *self = CardGrid {
            area,
            card,
            gap,
            count,
            columns,
            shown: scrolled(self.shown.start, chosen / columns, rows, down),
        };
    }

    pub fn rows(&self) -> usize {
        self.count.div_ceil(self.columns.max(1))
    }

    /// Each card in view, by its place among them all.
    pub fn places(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let CardGrid { area, card, gap, count, columns, shown } = self.clone();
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
        for area in [Rect::new(1, 6, 78, 14), Rect::new(1, 9, 138, 24)] {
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
