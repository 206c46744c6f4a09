//! The pictures of one frame: marks for the whole window, and holes in the cells for them to show through.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use tiny_skia_path::Transform;

use super::letters::Letters;
use super::mark::{Act, Mark, Shape};
use super::{Output, Paint, Painter, Rgb, Theme};

/// The background of a cell that a picture shows through. A widget that gives the cell another hides the picture.
pub(super) const SEE_THROUGH: Color = Color::Reset;

#[derive(Default)]
pub struct Canvas {
    /// From the bottom up.
    pub(super) marks: Vec<Mark>,
}

impl Canvas {
    /// Paints over these cells, whose colours show through and whose words are lost.
    pub fn paint(
        &mut self,
        buffer: &mut Buffer,
        area: Rect,
        theme: Theme,
        output: Output,
        paint: impl FnOnce(&mut Painter),
    ) {
        let area = area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        self.open(buffer, area);
        let mut letters = Letters::new(area);
        let mut painter = Painter::new(area.into(), &mut letters, theme, output);
        painter.clipped(area.into(), paint);
        self.marks.append(&mut painter.marks);
        letters.show(buffer);
    }

    /// All of it at once, with nothing remembered.
    #[cfg(test)]
    pub fn painting(&self, window: Rect, output: Output) -> super::patch::Patch {
        super::raster::Raster::new(output).paint(&self.marks, window)
    }

    /// Lays a paint over whatever has been painted in these cells.
    pub fn fill(&mut self, cells: Rect, paint: Paint) {
        self.marks.push(Mark::new(Act::Fill(Shape::Rect(cells.into()), paint.into()), Transform::identity()));
    }

    /// Moves the cells' backgrounds into the picture.
    fn open(&mut self, buffer: &mut Buffer, area: Rect) {
        let mut grounds: Vec<(Rect, Color)> = Vec::new();
        for row in area.rows() {
            let (first, mut x) = (buffer.index_of(row.x, row.y), row.x);
            let cells = &mut buffer.content[first..][..row.width.into()];
            for run in cells.chunk_by(|a, b| a.bg == b.bg) {
                let (place, colour) = (Rect { x, width: run.len() as u16, ..row }, run[0].bg);
                x = place.right();
                match grounds.last_mut() {
                    _ if colour == SEE_THROUGH => {}
                    Some((above, same))
                        if *same == colour
                            && (above.x, above.bottom(), above.width) == (place.x, place.y, place.width) =>
                    {
                        above.height += 1
                    }
                    _ => grounds.push((place, colour)),
                }
            }
            cells.fill(Cell::EMPTY);
        }
        grounds.into_iter().for_each(|(place, colour)| self.fill(place, Rgb::of(colour).into()));
    }
}
