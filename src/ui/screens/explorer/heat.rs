//! Nim-values as a heat map. They are worked out in the background, the first time that they are wanted.

use super::numeral::Numeral;
use super::viewport::Viewport;
use crate::draw::{Area, LINE, Painter, Rgb, at};
use crate::engine::Nimber;
use crate::english::grouped;
use crate::maths::wythoff_values::WythoffValues;
use crate::play::pairs::{LARGEST_VALUE, Pair, VALUES_TO};
use crate::ui::time::{Time, Wake};
use crate::ui::worker::{Task, Worker};

/// It has no gold and no blue, which the P-positions and the moves keep for themselves.
const SCALE: [Rgb; 6] = [
    Rgb::hex(0x120d33),
    Rgb::hex(0x33208a),
    Rgb::hex(0x7a2fb0),
    Rgb::hex(0xc8449f),
    Rgb::hex(0xf58bb8),
    Rgb::hex(0xfde3f0),
];

/// The same, with no colour.
const SHADING: [&str; 8] = [" ", ".", ":", "-", "=", "+", "%", "#"];

/// From this side, in units, a square has its value written on it: in cells, and with real pixels.
const NUMBERED_FROM: [f32; 2] = [4.0, 2.0];
/// More than these would take too long to draw.
const MOST_DRAWN_NUMBERS: usize = 800;

#[derive(Default)]
pub enum Heat {
    #[default]
    Unasked,
    Working(Task<WythoffValues>),
    Ready(WythoffValues),
}

/// The first squares of the columns and of the rows in view whose values are known.
fn known(view: &Viewport) -> [Vec<u64>; 2] {
    let is_known = |&start: &u64| start <= VALUES_TO;
    [
        view.columns().map(|column| column.start).take_while(is_known).collect(),
        view.rows().map(|row| row.start).take_while(is_known).collect(),
    ]
}

/// Colours for the values from 0 to a round number.
#[derive(Clone, Copy)]
pub struct Scale {
    top: u64,
}

impl Scale {
    pub const LEGEND_ROWS: u16 = 2;

    fn up_to(largest: u64) -> Scale {
        let mut tops =
            (0..).flat_map(|power| [10, 12, 16, 20, 24, 30, 40, 50, 60, 80].map(|top| top * 10u64.pow(power)));
        Scale { top: tops.find(|&top| top >= largest).unwrap_or(largest) }
    }

    fn share(self, value: u64) -> f32 {
        value as f32 / self.top as f32
    }

    /// A bar, over the numbers at its ends and its middle.
    pub fn paint_legend(self, painter: &mut Painter) {
        let (mut numbers, theme) = (painter.area(), painter.theme);
        let bar = numbers.cut_top(LINE);
        let bar = if painter.has_pixels() { bar.inset(0.0, 0.4).shifted(at(0.0, 0.3)) } else { bar };
        let steps = (bar.w / painter.output.dot().x) as usize;
        let share = |step: usize| (step as f32 + 0.5) / steps as f32;
        painter.mosaic(bar, (steps, 1), |step, _| Rgb::along(&SCALE, share(step)).into());
        for step in 0..if painter.is_mono() { steps } else { 0 } {
            painter.write(bar.corner() + at(step as f32, 0.0), shading(share(step)), theme.text);
        }
        for (value, along) in [(0, 0.0), (self.top / 2, 0.5), (self.top, 1.0)] {
            let number = Numeral::of(grouped(value));
            let place = Area::around(numbers.point(along, 0.5), number.width(painter), LINE).kept_in(numbers);
            number.paint(painter, place.centre(), theme.dim);
        }
    }
}

fn shading(share: f32) -> &'static str {
    SHADING[((share * SHADING.len() as f32) as usize).min(SHADING.len() - 1)]
}

/// A number that the edge of the plot cut short would be a wrong one, so it is left out.
fn write_value(painter: &mut Painter, view: &Viewport, block: Area, value: u64, ink: Rgb) {
    let digits = value.to_string();
    if value == 0 || !view.area.inset(-0.01, -0.01).holds(block) {
        return;
    }
    if painter.has_pixels() {
        let font = painter.typeface((block.h * 0.36).min(block.h * 1.1 / digits.len() as f32));
        font.draw(painter, block.centre(), &digits, ink);
    } else if (digits.len() as f32) < block.w {
        // In a sketch, a line's dash would pass for a minus sign.
        painter.erase_text(Area::around(block.centre() + at(0.0, 0.5), digits.len() as f32 + 1.0, 0.5).overlap(block));
        painter.label(block.centre(), &digits, ink);
    }
}

impl Heat {
    pub fn tick(&mut self, is_wanted: bool, worker: &mut Worker) {
        if let Heat::Working(task) = self
            && let Some(answer) = task.poll()
        {
            *self = answer.map_or(Heat::Unasked, Heat::Ready);
        }
        if is_wanted && matches!(self, Heat::Unasked) {
            *self = Heat::Working(worker.start(|progress| WythoffValues::compute(VALUES_TO, progress)));
        }
    }

    pub fn progress(&self) -> Option<f32> {
        if let Heat::Working(task) = self { Some(task.fraction()) } else { None }
    }

    pub fn wake(&self, now: Time) -> Wake {
        if let Heat::Working(task) = self { task.wake(now) } else { Wake::Never }
    }

    pub fn value(&self, (a, b): Pair) -> Option<Nimber> {
        if let Heat::Ready(values) = self { values.get(a, b) } else { None }
    }

    /// For the values that are in view; or if none is, for all of them, which are at most a + b.
    pub fn scale(&self, view: &Viewport) -> Scale {
        let [columns, rows] = known(view);
        let values = columns.iter().flat_map(|&a| rows.iter().filter_map(move |&b| self.value((a, b))));
        Scale::up_to(values.map(|value| value.0).max().unwrap_or(LARGEST_VALUE))
    }

    /// Whether the map covers enough of this view to be seen.
    pub fn covers(&self, view: &Viewport) -> bool {
        matches!(self, Heat::Ready(_)) && known(view).iter().all(|starts| starts.len() > 1)
    }

    /// Each block takes the value of its first square. What `over` paints lies on the colours, and under the numbers.
    pub fn paint(&self, painter: &mut Painter, view: &Viewport, scale: Scale, over: impl FnOnce(&mut Painter)) {
        let [columns, rows] = known(view);
        let (count, value) = ((columns.len(), rows.len()), |place: Pair| self.value(place).unwrap_or_default().0);
        let places = || columns.iter().flat_map(|&a| rows.iter().map(move |&b| (a, b)));
        let shades: [Rgb; 256] = std::array::from_fn(|shade| Rgb::along(&SCALE, shade as f32 / 255.0));
        let paint_of = |place: Pair| shades[usize::from((scale.share(value(place)) * 255.0) as u8)].into();
        let is_numbered = view.size().y >= NUMBERED_FROM[usize::from(painter.has_pixels())]
            && (!painter.has_pixels() || count.0 * count.1 <= MOST_DRAWN_NUMBERS);
        painter.clipped(view.area, |painter| {
            let area = view.first_blocks(count);
            painter.erase_text(area);
            painter.mosaic(area, count, |col, row| paint_of((columns[col], rows[count.1 - 1 - row])));
            if painter.is_mono() && !is_numbered {
                for (block, value) in places().map(|place| (view.block(place), value(place))) {
                    let letters = shading(scale.share(value)).repeat(block.letters());
                    painter.write(block.corner(), &letters, painter.theme.dim);
                }
            }
        });
        over(painter);
        for (place, value) in places().take_while(|_| is_numbered).map(|place| (place, value(place))) {
            write_value(painter, view, view.block(place), value, SCALE[if scale.share(value) > 0.62 { 0 } else { 5 }]);
        }
    }
}
