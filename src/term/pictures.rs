//! Sends real pixels, by the kitty, sixel and iTerm2 protocols.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;

use super::backend::push_move;
use super::sixel;
use crate::draw::{Change, Pixel, Protocol, TILE};

/// Deletes every picture on the screen, and frees its memory. `q=2` asks for no answer.
pub const KITTY_CLEAR: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// The protocol allows no longer piece.
const KITTY_CHUNK: usize = 4096;

/// `registers` is how many colours a sixel may have.
pub fn push(out: &mut Vec<u8>, change: &Change, registers: usize) {
    let Change { protocol, patch, .. } = *change;
    if protocol == Protocol::Kitty {
        return push_tile(out, change);
    }
    for cells in new_blocks(change) {
        let rows: Vec<&[Pixel]> = patch.rows_of(cells).collect();
        push_move(out, cells.as_position());
        if protocol == Protocol::Sixel {
            sixel::push(out, &rows, registers);
        } else {
            let (file, Rect { width, height, .. }) = (png_of(&rows), cells);
            let _ = write!(out, "\x1b]1337;File=inline=1;size={};width={width};height={height};", file.len());
            let _ = write!(out, "preserveAspectRatio=0;doNotMoveCursor=1:{}\x07", STANDARD.encode(file));
        }
    }
}

/// Each tile is a picture with a number of its own, so a new one replaces it. It is clear where a cell has words or
/// no picture. It could lie under the text instead, but kitty 0.26 then garbles the window when it has no GPU.
fn push_tile(out: &mut Vec<u8>, Change { patch, is_shown, .. }: &Change) {
    let Rect { x, y, width, height } = patch.cells;
    let id = 1 + u32::from(y / TILE.height) * 1000 + u32::from(x / TILE.width);
    if !is_shown.contains(&true) {
        let _ = write!(out, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\");
        return;
    }
    let mut pixels = patch.pixels.clone();
    for (row, y) in pixels.chunks_mut(patch.width()).zip(0..) {
        let is_shown = &is_shown[y / usize::from(patch.grain.height) * usize::from(width)..];
        let hidden = row.chunks_mut(patch.grain.width.into()).zip(is_shown).filter(|(_, is_shown)| !**is_shown);
        hidden.for_each(|(cell, _)| cell.fill([0; 4]));
    }
    push_move(out, patch.cells.as_position());
    let data = STANDARD.encode(png_of(&Vec::from_iter(pixels.chunks(patch.width()))));
    let mut keys = format!("a=T,f=100,i={id},p=1,c={width},r={height},C=1,");
    let mut chunks = data.as_bytes().chunks(KITTY_CHUNK);
    while let Some(chunk) = chunks.next() {
        let _ = write!(out, "\x1b_G{}q=2,m={};", std::mem::take(&mut keys), u8::from(chunks.len() > 0));
        out.extend_from_slice(chunk);
        out.extend_from_slice(b"\x1b\\");
    }
}

/// A few blocks that cover every new cell, and only cells that show a picture: these pixels would hide a word.
fn new_blocks(Change { patch, is_shown, is_new, .. }: &Change) -> Vec<Rect> {
    let all = patch.cells;
    let (cols, mut blocks) = (usize::from(all.width), Vec::<Rect>::new());
    for (row, (is_shown, is_new)) in all.rows().zip(is_shown.chunks(cols).zip(is_new.chunks(cols))) {
        let mut start = 0;
        for run in is_shown.chunk_by(|a, b| a == b) {
            let (is_new, x) = (&is_new[start..][..run.len()], all.x + start as u16);
            start += run.len();
            let ends = [is_new.iter().position(|&is_new| is_new), is_new.iter().rposition(|&is_new| is_new)];
            if let (true, [Some(first), Some(last)]) = (run[0], ends) {
                let strip = Rect { x: x + first as u16, width: (last - first + 1) as u16, ..row };
                let is_above =
                    |block: &&mut Rect| (block.x, block.bottom(), block.width) == (strip.x, strip.y, strip.width);
                match blocks.iter_mut().find(is_above) {
                    Some(block) => block.height += 1,
                    None => blocks.push(strip),
                }
            }
        }
    }
    blocks
}

/// Art repeats whole pixels, so it packs best with no filter. It is packed here in one go, which is several times quicker
/// than the encoder's own way, a row at a time.
fn png_of(rows: &[&[Pixel]]) -> Vec<u8> {
    let is_opaque = rows.iter().all(|row| row.iter().fold(u8::MAX, |least, pixel| least & pixel[3]) == u8::MAX);
    let mut unfiltered = Vec::with_capacity(rows.len() * (1 + 4 * rows[0].len()));
    for row in rows {
        unfiltered.push(0);
        match is_opaque {
            true => unfiltered.extend(row.iter().flat_map(|&[r, g, b, _]| [r, g, b])),
            false => unfiltered.extend_from_slice(row.as_flattened()),
        }
    }
    let (mut file, packed) = (Vec::new(), miniz_oxide::deflate::compress_to_vec_zlib(&unfiltered, 1));
    let mut encoder = png::Encoder::new(&mut file, rows[0].len() as u32, rows.len() as u32);
    encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    let written = encoder.write_header().and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &packed));
    written.expect("the picture is not empty, and is written to memory");
    file
}
