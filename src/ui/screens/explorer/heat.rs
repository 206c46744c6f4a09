//! Nim-values as a heat map. They are worked out in the background, the first time that they are wanted.

use super::viewport::Viewport;
use crate::draw::{Area, Painter, Rgb};
use crate::engine::Nimber;
use crate::maths::wythoff_values::WythoffValues;
use crate::play::pairs::Pair;
use crate::ui::time::{Time, Wake};
use crate::ui::worker::{Task, Worker};

const LARGEST: u64 = 4096;

const SCALE: [Rgb; 6] = [
    Rgb::hex(0x140b34),
    Rgb::hex(0x3b1a7e),
    Rgb::hex(0x8c2981),
    Rgb::hex(0xde4968),
    Rgb::hex(0xfe9f6d),
    Rgb::hex(0xfcf0c8),
];

#[derive(Default)]
pub enum Heat {
    #[default]
    Unasked,
    Working(Task<WythoffValues>),
    Ready(WythoffValues),
}

pub fn paint_scale(painter: &mut Painter) {
    let mut row = painter.write_in(painter.area(), "  low ", painter.theme.dim);
    row = painter.write_right(row, " high", painter.theme.dim);
    painter.shade(row, |point| Rgb::along(&SCALE, (point.x - row.x) / row.w).into());
}

impl Heat {
    pub fn tick(&mut self, is_wanted: bool, worker: &mut Worker) {
        if let Heat::Working(task) = self
            && let Some(answer) = task.poll()
        {
            *self = answer.map_or(Heat::Unasked, Heat::Ready);
        }
        if is_wanted && matches!(self, Heat::Unasked) {
            *self = Heat::Working(worker.start(|progress| WythoffValues::compute(LARGEST, progress)));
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

    /// Each block takes the value of its first square. The scale runs up to the largest value that could be in view.
    pub fn paint(&self, painter: &mut Painter, view: &Viewport) {
        let starts = |blocks: &mut dyn Iterator<Item = std::ops::Range<u64>>| -> Vec<u64> {
            blocks.map(|block| block.start).take_while(|&start| start <= LARGEST).collect()
        };
        let (columns, rows) = (starts(&mut view.columns()), starts(&mut view.rows()));
        let (Some(right), Some(top), Heat::Ready(values)) = (columns.last(), rows.last(), self) else { return };
        let shades: [Rgb; 256] = std::array::from_fn(|shade| Rgb::along(&SCALE, shade as f32 / 255.0));
        let (per_value, side) = (255.0 / (right + top).max(1) as f32, view.zoom.side() as f32);
        let (per_pixel, corner) = (1.0 / side, view.area.point(0.0, 1.0));
        let known = Area::new(
            corner.x,
            corner.y - rows.len() as f32 * side,
            columns.len() as f32 * side,
            rows.len() as f32 * side,
        );
        painter.shade(known, |point| {
            let (across, up) =
                (((point.x - corner.x) * per_pixel) as usize, ((corner.y - point.y) * per_pixel) as usize);
            let value = values.get(columns[across], rows[up]).unwrap_or_default();
            shades[usize::from((value.0 as f32 * per_value) as u8)].into()
        });
        for (&a, &b) in columns.iter().flat_map(|a| rows.iter().map(move |b| (a, b))).take_while(|_| side >= 4.0) {
            let value = values.get(a, b).unwrap_or_default().0;
            // A number that the edge of the plot cut short would be a wrong one.
            let is_whole = view.block((a, b)).right() <= view.area.right();
            if value > 0 && value.ilog10() + 1 < side as u32 && is_whole {
                let ink = if value as f32 * per_value > 170.0 { SCALE[0] } else { SCALE[5] };
                painter.label(view.block((a, b)).centre(), &value.to_string(), ink);
            }
        }
    }
}
