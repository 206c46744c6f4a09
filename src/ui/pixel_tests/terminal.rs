//! A terminal that shows only pictures, and is strict about what it is sent.

use std::collections::BTreeMap;
use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::{Position, Rect, Size};

use crate::draw::{Pixel, text};

/// Its pixels, and how many are in a row.
type Image = (Vec<Pixel>, usize);

pub struct Terminal {
    window: Rect,
    cell: Size,
    cursor: Position,
    /// Sixel and iTerm2 pictures are cut up into their cells, and text erases them there.
    in_cells: BTreeMap<Position, Vec<Pixel>>,
    /// A kitty picture stays until its number is used again, or it is deleted.
    by_number: BTreeMap<String, BTreeMap<Position, Vec<Pixel>>>,
    /// The keys and the data so far of a kitty picture that is coming in pieces.
    unfinished: Option<(String, String)>,
}

fn value<'a>(keys: &'a str, name: &str) -> &'a str {
    keys.split([',', ';']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).unwrap_or("")
}

fn from_png(base64: &str) -> Image {
    let mut reader = png::Decoder::new(Cursor::new(STANDARD.decode(base64).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let pixel = |samples: &[u8]| [0, 1, 2, 3].map(|channel| samples.get(channel).copied().unwrap_or(u8::MAX));
    (bytes.chunks(frame.color_type.samples()).map(pixel).collect(), frame.width as usize)
}

impl Terminal {
    pub fn new(size: Size, cell: Size) -> Terminal {
        let (in_cells, by_number) = Default::default();
        Terminal { window: size.into(), cell, cursor: Position::ORIGIN, in_cells, by_number, unfinished: None }
    }

    /// The pixels in a cell, row after row.
    pub fn picture_at(&self, cell: Position) -> Option<&Vec<Pixel>> {
        let mut pictures = self.by_number.values().chain([&self.in_cells]).filter_map(|picture| picture.get(&cell));
        let first = pictures.next();
        assert!(pictures.next().is_none(), "two pictures at {cell}");
        first
    }

    pub fn read(&mut self, bytes: &[u8]) {
        let mut rest = str::from_utf8(bytes).unwrap();
        while let Some(first) = rest.chars().next() {
            let string = |start: &str, end: &str| rest.strip_prefix(start)?.split_once(end);
            rest = if let Some((command, rest)) = string("\x1b_G", "\x1b\\") {
                self.kitty(command);
                rest
            } else if let Some((sixel, rest)) = string("\x1bP", "\x1b\\") {
                self.sixel(sixel);
                rest
            } else if let Some((file, rest)) = string("\x1b]1337;File=", "\x07") {
                let (keys, data) = file.split_once(':').unwrap();
                let cells = self.cut_up(from_png(data), Some([value(keys, "width"), value(keys, "height")]));
                self.in_cells.extend(cells);
                rest
            } else if let Some(sequence) = rest.strip_prefix("\x1b[") {
                let (sequence, rest) = sequence.split_at(sequence.find(char::is_alphabetic).unwrap() + 1);
                self.control(sequence);
                rest
            } else {
                for _ in 0..text::width(&first.to_string()) {
                    self.in_cells.remove(&self.cursor);
                    self.cursor.x += 1;
                }
                &rest[first.len_utf8()..]
            };
        }
    }

    fn control(&mut self, sequence: &str) {
        if let Some((row, col)) = sequence.strip_suffix('H').and_then(|place| place.split_once(';')) {
            self.cursor = Position::new(col.parse::<u16>().unwrap() - 1, row.parse::<u16>().unwrap() - 1);
        } else if let Some(cols) = sequence.strip_suffix('C') {
            self.cursor.x += cols.parse::<u16>().unwrap();
        } else if sequence == "2J" {
            self.in_cells.clear();
        }
    }

    fn kitty(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        assert!(data.len() <= 4096 && value(keys, "q") == "2", "{keys}");
        match (value(keys, "a"), value(keys, "d")) {
            ("d", "A") => self.by_number.clear(),
            ("d", _) => _ = self.by_number.remove(value(keys, "i")),
            _ => self.unfinished.get_or_insert((keys.into(), String::new())).1.push_str(data),
        }
        if let Some((keys, data)) = self.unfinished.take_if(|_| value(keys, "m") == "0") {
            assert_eq!(["a", "f", "C"].map(|key| value(&keys, key)), ["T", "100", "1"]);
            let cells = self.cut_up(from_png(&data), Some([value(&keys, "c"), value(&keys, "r")]));
            self.by_number.insert(value(&keys, "i").into(), cells);
        }
    }

    fn sixel(&mut self, sixel: &str) {
        let image = icy_sixel::SixelImage::decode(format!("\x1bP{sixel}\x1b\\").as_bytes()).unwrap();
        let mut pixels: Vec<Pixel> = image.pixels.as_chunks().0.to_vec();
        // The last band's spare rows.
        pixels.truncate(pixels.iter().rposition(|pixel| pixel[3] > 0).unwrap() + 1);
        let cells = self.cut_up((pixels, image.width), None);
        assert!(cells.keys().all(|cell| cell.y + 1 < self.window.height), "the screen would scroll");
        self.in_cells.extend(cells);
    }

    /// Into the cells from the cursor on, less those in which it is clear.
    fn cut_up(&self, (pixels, width): Image, claimed: Option<[&str; 2]>) -> BTreeMap<Position, Vec<Pixel>> {
        let [across, down] = [self.cell.width, self.cell.height].map(usize::from);
        let (cols, rows) = (width / across, pixels.len() / width / down);
        assert_eq!(pixels.len(), cols * across * rows * down, "a picture fills whole cells");
        assert!(claimed.is_none_or(|size| size.map(|side| side.parse()) == [Ok(cols), Ok(rows)]));
        let piece = |(col, row): (usize, usize)| {
            let lines = pixels.chunks(width).skip(row * down).take(down);
            let cell = Position::new(self.cursor.x + col as u16, self.cursor.y + row as u16);
            assert!(self.window.contains(cell));
            (cell, lines.flat_map(|line| &line[col * across..][..across]).copied().collect::<Vec<Pixel>>())
        };
        let pieces = (0..rows).flat_map(|row| (0..cols).map(move |col| (col, row))).map(piece);
        pieces.filter(|(_, pixels)| pixels.iter().any(|pixel| pixel[3] > 0)).collect()
    }
}
