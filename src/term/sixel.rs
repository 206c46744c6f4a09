//! Writes pixels as sixels.
//!
//! A general encoder is not used for this. A board is sent in pieces, and a palette chosen for the least error would
//! give the felt another shade in each. Here a piece's commonest colours stay exact, so the joins do not show.

use std::io::Write;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::draw::Pixel;

/// The rows that one character holds.
const BAND: usize = 6;

/// Red, green and blue from 0 to 100, which is all that a sixel knows.
type Percent = [u8; 3];

/// Quicker to hash than an array.
fn key([r, g, b]: Percent) -> u32 {
    u32::from_le_bytes([r, g, b, 0])
}

/// Each colour once, with how many pixels have it; and for each pixel, its colour's place in that list.
fn census(rows: &[&[Pixel]]) -> (Vec<(Percent, u32)>, Vec<u32>) {
    let (mut places, mut colours) = (FxHashMap::with_capacity_and_hasher(1024, FxBuildHasher), Vec::new());
    let mut pixels = Vec::with_capacity(rows.len() * rows[0].len());
    for run in rows.iter().flat_map(|row| row.chunk_by(|a, b| a == b)) {
        let colour = [0, 1, 2].map(|channel| ((u16::from(run[0][channel]) * 100 + 127) / 255) as u8);
        let place = *places.entry(key(colour)).or_insert_with(|| {
            colours.push((colour, 0));
            colours.len() - 1
        });
        colours[place].1 += run.len() as u32;
        pixels.extend(std::iter::repeat_n(place as u32, run.len()));
    }
    (colours, pixels)
}

/// At most this many colours, and the register of each one in the census. The rarer colours are lumped together, ever
/// more coarsely. Each lump takes its mean.
fn palette(colours: &[(Percent, u32)], registers: usize) -> (Vec<Percent>, Vec<u8>) {
    let mut by_count: Vec<usize> = (0..colours.len()).collect();
    by_count.sort_by_key(|&place| std::cmp::Reverse(colours[place].1));
    let (exact, mut register_of) = (registers / 4, vec![0; colours.len()]);
    'coarser: for step in [1, 2, 3, 4, 6, 8, 10, 13, 17, 21, 26, 34, 51, 101] {
        let (mut palette, mut lumps) = (Vec::new(), FxHashMap::with_capacity_and_hasher(registers, FxBuildHasher));
        for (rank, &place) in by_count.iter().enumerate() {
            let (colour, fresh) = (colours[place].0, palette.len());
            let lump = key(colour.map(|channel| channel / step));
            let register = if rank < exact { fresh } else { *lumps.entry(lump).or_insert(fresh) };
            if register == registers {
                continue 'coarser;
            } else if register == fresh {
                palette.push(colour);
            }
            register_of[place] = register as u8;
        }
        let mut sums = vec![[0; 4]; palette.len()];
        for (&([r, g, b], count), &register) in colours.iter().zip(&register_of) {
            let sum = sums[usize::from(register)].iter_mut().zip([r, g, b, 1]);
            sum.for_each(|(sum, channel)| *sum += u32::from(channel) * count);
        }
        for (colour, [r, g, b, count]) in palette.iter_mut().zip(sums) {
            *colour = [r, g, b].map(|sum| ((sum + count / 2) / count) as u8);
        }
        return (palette, register_of);
    }
    unreachable!("the coarsest step makes one lump of all the rare colours")
}

fn push_number(out: &mut Vec<u8>, mark: u8, number: usize) {
    out.push(mark);
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

fn push_run(out: &mut Vec<u8>, bits: u8, count: usize) {
    if count > 3 {
        push_number(out, b'!', count);
    }
    out.extend(std::iter::repeat_n(b'?' + bits, if count > 3 { 1 } else { count }));
}

/// One colour's part of a band, whose bits then move to the finished ones. To make longer runs it may spill on to pixels
/// that a later, rarer colour will paint over.
fn push_colour(out: &mut Vec<u8>, bits: &mut [u8], finished: &mut [u8]) {
    let (mut needed, mut barred, mut count) = (0, 0, 0);
    for (bits, finished) in bits.iter_mut().zip(finished) {
        if (needed | *bits) & (barred | *finished) != 0 {
            push_run(out, needed, count);
            (needed, barred, count) = (0, 0, 0);
        }
        (needed, barred, count) = (needed | *bits, barred | *finished, count + 1);
        *finished |= std::mem::take(bits);
    }
    push_run(out, needed, count);
}

/// At the cursor. There must be from 2 to 256 registers.
pub fn push(out: &mut Vec<u8>, rows: &[&[Pixel]], registers: usize) {
    let (width, (colours, pixels)) = (rows[0].len(), census(rows));
    let (palette, register_of) = palette(&colours, registers);
    // The second 1 leaves alone whatever is under the unused rows of the last band.
    let _ = write!(out, "\x1bP9;1q\"1;1;{width};{}", rows.len());
    for (register, colour) in palette.iter().enumerate() {
        push_number(out, b'#', register);
        [2].iter().chain(colour).for_each(|&number| push_number(out, b';', number.into()));
    }
    // For each register: the bits of each column, and the columns between which it has any.
    let (mut bits, mut spans) = (vec![0u8; palette.len() * width], vec![(width, 0); palette.len()]);
    for (place, band) in pixels.chunks(BAND * width).enumerate() {
        if place > 0 {
            out.push(b'-');
        }
        for (y, row) in band.chunks(width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let (register, end) = (usize::from(register_of[run[0] as usize]), x + run.len());
                bits[register * width..][x..end].iter_mut().for_each(|bits| *bits |= 1 << y);
                spans[register] = (spans[register].0.min(x), spans[register].1.max(end));
                x = end;
            }
        }
        // Rows past the picture's last must stay as they are, just as finished pixels must.
        let mut finished = vec![u8::MAX << (band.len() / width); width];
        for (register, span) in spans.iter_mut().enumerate().filter(|(_, span)| span.1 > 0) {
            let (start, end) = std::mem::replace(span, (width, 0));
            push_number(out, b'#', register);
            push_run(out, 0, start);
            push_colour(out, &mut bits[register * width..][start..end], &mut finished[start..end]);
            out.push(b'$');
        }
    }
    out.extend_from_slice(b"\x1b\\");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_with_few_enough_colours_comes_back_as_it_was_and_any_other_keeps_to_the_registers() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let (width, height, registers) = (rng.usize(1..40), rng.usize(1..20), rng.usize(2..=32));
            let colours: Vec<Pixel> = (0..rng.u8(1..40)).map(|_| [rng.u8(..), rng.u8(..), rng.u8(..), 255]).collect();
            let runs = std::iter::repeat_with(|| vec![*rng.choice(&colours).unwrap(); rng.usize(1..30)]);
            let (pixels, mut sent) = (Vec::from_iter(runs.flatten().take(width * height)), Vec::new());
            push(&mut sent, &Vec::from_iter(pixels.chunks(width)), registers);
            let image = icy_sixel::SixelImage::decode(&sent).unwrap();
            let (shown, spare) = image.pixels.as_chunks::<4>().0.split_at(width * height);
            assert!(image.width == width && spare.iter().all(|pixel| pixel[3] == 0));
            assert!(rustc_hash::FxHashSet::from_iter(shown).len() <= registers);
            let mut channels = shown.as_flattened().iter().zip(pixels.as_flattened());
            assert!(colours.len() > registers || channels.all(|(shown, painted)| shown.abs_diff(*painted) <= 2));
        }
    }
}
