//! Develops a frame's marks into cells or pixels. It remembers the last frame, and paints only what has changed.

use std::hash::Hasher;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;
use rustc_hash::FxHasher;

use super::canvas::{Canvas, SEE_THROUGH};
use super::cells::cells_under;
use super::colour::rgb_of;
use super::fit::{Block, fit, mean};
use super::mark::{Act, Mark};
use super::patch::Patch;
use super::raster::Raster;
use super::{Output, Protocol, Rgb};

/// The window is painted in tiles of this size, always the same ones, so that a cell never depends on what else changed.
pub const TILE: Size = Size::new(16, 4);

/// The ink of a blank cell that lies under real pixels. No other cell has it, so whatever replaces the picture is sure
/// to be written, which is what erases a sixel.
pub(super) const UNDER_PIXELS: Color = Color::Indexed(0);

/// What stands in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Role {
    #[default]
    NoPicture,
    Picture,
    /// A character, with the picture behind it.
    Words,
}

#[derive(Clone, Copy)]
struct Spot {
    role: Role,
    /// Of the marks that touch it.
    stamp: u64,
    /// With real pixels, a hash of those that the terminal has here. 0 if it has none.
    sent: u64,
    /// Under words and real pixels, it is flat.
    block: Block,
}

/// A tile of real pixels, some of which the terminal must be sent.
pub struct Change<'a> {
    pub protocol: Protocol,
    pub patch: &'a Patch,
    /// Whether each of the patch's cells shows a picture, row after row.
    pub is_shown: &'a [bool],
    /// Whether it has changed.
    pub is_new: &'a [bool],
}

#[derive(Default)]
pub struct Developer {
    window: Rect,
    output: Output,
    spots: Vec<Spot>,
}

fn mixed(stamp: u64, more: u64) -> u64 {
    (stamp.rotate_left(23) ^ more).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// `outer` is the stamp of the groups round the marks.
fn stamp(marks: &[Mark], outer: u64, within: Rect, stamps: &mut [u64], cols: usize) {
    for mark in marks {
        let (cells, own) = (cells_under(mark.bounds, within), mixed(outer, mark.stamp));
        match &mark.act {
            _ if cells.is_empty() => {}
            Act::Group(_, _, marks) => stamp(marks, own, cells, stamps, cols),
            _ => {
                for y in cells.top()..cells.bottom() {
                    let row = &mut stamps[usize::from(y) * cols + usize::from(cells.x)..][..cells.width.into()];
                    row.iter_mut().for_each(|stamp| *stamp = mixed(*stamp, own));
                }
            }
        }
    }
}

fn roles(buffer: &Buffer) -> impl Iterator<Item = Role> {
    let mut covered_by = None;
    buffer.content.iter().map(move |cell| {
        if let Some(role) = covered_by.take() {
            return role;
        }
        let role = match cell.bg {
            SEE_THROUGH if cell.fg == Color::Reset => return Role::Picture,
            SEE_THROUGH => Role::Words,
            _ => Role::NoPicture,
        };
        // Every character has an ink, and this is quicker to look at than its symbol.
        covered_by = (cell.fg != Color::Reset && cell.cell_width() > 1).then_some(role);
        role
    })
}

impl Developer {
    /// Finishes a frame: fills the holes that the canvas has left in it, and brings it down to what can be shown.
    pub fn develop(&mut self, canvas: &Canvas, buffer: &mut Buffer, output: Output, send: &mut dyn FnMut(Change)) {
        if (self.window, self.output) != (buffer.area, output) {
            (self.window, self.output) = (buffer.area, output);
            self.spots.clear();
        }
        let blank = Spot { role: Role::NoPicture, stamp: 0, sent: 0, block: Block::flat(Rgb::BLACK) };
        self.spots.resize(buffer.content.len(), blank);
        let is_stale = self.restamp(&canvas.marks, buffer);
        let mut raster = Raster::new(output);
        let tops = (0..self.window.height).step_by(TILE.height.into());
        for (x, y) in tops.flat_map(|y| (0..buffer.area.width).step_by(TILE.width.into()).map(move |x| (x, y))) {
            let tile = Rect::new(x, y, TILE.width, TILE.height).intersection(self.window);
            if tile.rows().any(|row| is_stale[self.index(row.as_position())..][..row.width.into()].contains(&true)) {
                self.renew(&raster.paint(&canvas.marks, tile), &is_stale, send);
            }
        }
        self.spots.iter().zip(&mut buffer.content).for_each(|(spot, cell)| spot.show(cell, output));
        output.reduce(buffer);
    }

    fn index(&self, cell: Position) -> usize {
        usize::from(cell.y) * usize::from(self.window.width) + usize::from(cell.x)
    }

    /// Whether each cell must be looked at again.
    fn restamp(&mut self, marks: &[Mark], buffer: &Buffer) -> Vec<bool> {
        let (mut stamps, is_kitty) = (vec![0; self.spots.len()], self.output.protocol() == Some(Protocol::Kitty));
        stamp(marks, 1, self.window, &mut stamps, self.window.width.into());
        let restamp = |((spot, stamp), role): ((&mut Spot, u64), Role)| {
            // A kitty picture stays until it is replaced, and any other goes when its cell is written.
            let is_stale = match role {
                Role::NoPicture => is_kitty && spot.sent != 0,
                _ => (spot.role, spot.stamp) != (role, stamp),
            };
            if !is_kitty && role != Role::Picture {
                spot.sent = 0;
            }
            (spot.role, spot.stamp) = (role, stamp);
            is_stale
        };
        self.spots.iter_mut().zip(stamps).zip(roles(buffer)).map(restamp).collect()
    }

    fn renew(&mut self, patch: &Patch, is_stale: &[bool], send: &mut dyn FnMut(Change)) {
        let (output, mut is_shown, mut is_new) = (self.output, Vec::new(), Vec::new());
        for cell in patch.cells.positions() {
            let index = self.index(cell);
            let spot = &mut self.spots[index];
            match spot.role {
                Role::Words if is_stale[index] => spot.block = Block::flat(mean(patch.rows_at(cell))),
                Role::Picture if is_stale[index] && !output.has_pixels() => {
                    spot.block = fit(patch, cell, output.graphics)
                }
                // This shows only until the pixels come. It must not change under them, which would erase a sixel.
                Role::Picture if is_stale[index] && spot.sent == 0 => spot.block = Block::flat(rgb_of(patch.pixels[0])),
                _ => {}
            }
            if output.has_pixels() {
                let (shows, was) = (spot.role == Role::Picture, spot.sent);
                if is_stale[index] {
                    let mut hash = FxHasher::default();
                    patch.rows_at(cell).for_each(|row| hash.write(row.as_flattened()));
                    spot.sent = if shows { hash.finish() | 1 } else { 0 };
                }
                is_shown.push(shows);
                is_new.push(spot.sent != was);
            }
        }
        if let Some(protocol) = output.protocol().filter(|_| is_new.contains(&true)) {
            send(Change { protocol, patch, is_shown: &is_shown, is_new: &is_new });
        }
    }
}

impl Spot {
    #[inline]
    fn show(&self, cell: &mut Cell, output: Output) {
        match self.role {
            Role::NoPicture => {}
            Role::Picture if output.has_pixels() => (cell.fg, cell.bg) = (UNDER_PIXELS, self.block.paper.into()),
            Role::Picture if self.block.symbol != ' ' => {
                cell.set_char(self.block.symbol);
                (cell.fg, cell.bg) = (self.block.ink.into(), self.block.paper.into());
            }
            Role::Picture | Role::Words => cell.bg = self.block.paper.into(),
        }
    }
}
