use std::ops::RangeInclusive;

use crate::english::grouped;
use crate::games::coach::{Axes, Coords};

/// A box of positions on a chart.
#[derive(Clone, Debug)]
pub struct Region {
    pub axes: Axes,
    /// Those of axes not in use hold only 0.
    pub spans: [RangeInclusive<u64>; 3],
}

impl Region {
    fn new(axes: Axes, span: impl Fn(usize) -> RangeInclusive<u64>) -> Region {
        Region { axes, spans: std::array::from_fn(|axis| if axis < axes.meanings.len() { span(axis) } else { 0..=0 }) }
    }

    /// The game's own positions, or in a large game up to this many a side, nearest the end.
    pub fn near_the_end(axes: Axes, side: u64) -> Region {
        Region::new(axes, |axis| match axes.most.0[axis] {
            most if axes.counts_up => most.saturating_sub(side).max(axes.least)..=most,
            most => axes.least..=most.min(side),
        })
    }

    pub fn of_map(axes: Axes) -> Region {
        Region::near_the_end(axes, [axes.longest, 40, 20][axes.meanings.len() - 1])
    }

    /// With every number up to `to`, as far as the game has such positions.
    pub fn up_to(axes: Axes, to: u64) -> Region {
        Region::new(axes, |axis| axes.least..=if axes.counts_up { to.min(axes.most.0[axis]) } else { to })
    }

    /// On a chart of one number, those this near to `middle`.
    pub fn round(axes: Axes, middle: u64, reach: u64) -> Region {
        Region::new(axes, |axis| middle.saturating_sub(reach).max(axes.least)..=(middle + reach).min(axes.most.0[axis]))
    }

    pub fn is_line(&self) -> bool {
        self.axes.meanings.len() == 1
    }

    /// How many positions it has.
    pub fn size(&self) -> u64 {
        self.spans.iter().map(|span| (span.end() + 1).saturating_sub(*span.start())).product()
    }

    pub fn contains(&self, coords: Coords) -> bool {
        self.spans.iter().zip(coords.0).all(|(span, number)| span.contains(&number))
    }

    /// From the end of the game back: by the sum of the numbers, and then in order.
    pub fn backwards(&self) -> impl Iterator<Item = Coords> + use<> {
        let ([a, b, c], counts_up) = (self.spans.clone().map(RangeInclusive::into_inner), self.axes.counts_up);
        let (least, most) = (a.0 + b.0 + c.0, a.1 + b.1 + c.1);
        (least..=most).map(move |sum| if counts_up { most - (sum - least) } else { sum }).flat_map(move |sum| {
            (sum.saturating_sub(b.1 + c.1).max(a.0)..=a.1.min(sum - b.0 - c.0)).flat_map(move |x| {
                ((sum - x).saturating_sub(c.1).max(b.0)..=b.1.min(sum - x - c.0))
                    .map(move |y| Coords([x, y, sum - x - y]))
            })
        })
    }

    /// "n from 0 to 16", or "a and b from 0 to 200".
    pub fn in_words(&self) -> String {
        let spans = &self.spans[..self.axes.names().len()];
        let range = |span: &RangeInclusive<u64>| format!("from {} to {}", grouped(*span.start()), grouped(*span.end()));
        if spans.iter().all(|span| *span == spans[0]) {
            return format!("{} {}", crate::english::list(self.axes.names(), "and"), range(&spans[0]));
        }
        crate::english::list(
            self.axes.names().iter().zip(spans).map(|(name, span)| format!("{name} {}", range(span))),
            "and",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backwards_visits_each_position_once_and_in_order() {
        let region = Region::near_the_end(Axes { least: 1, ..Axes::new(&["", "", ""], &[4, 2, 3]) }, 9);
        let mut all: Vec<Coords> =
            (0..125).map(|n| Coords([n / 25, n / 5 % 5, n % 5])).filter(|&at| region.contains(at)).collect();
        all.sort_by_key(|at| at.0.iter().sum::<u64>());
        assert_eq!(region.backwards().collect::<Vec<_>>(), all);
    }
}
