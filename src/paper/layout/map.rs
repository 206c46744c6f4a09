//! The map: rows of numbers, a grid, or a grid for each value of a third number.

use super::strip::{Strip, Strips, all_tied, heading, prose};
use super::style::{BODY, SMALL, SMALL_GAP, SMALL_STRONG, TINY};
use crate::draw::pdf::PdfPage;
use crate::draw::{Align, Area, Nib, Point, Rgb, at};
use crate::english::{ending_of, joined};
use crate::games::coach::Coords;
use crate::paper::content::PaperMap;
use crate::play::{Marks, Region};

/// A map of one number has one row, or rows of this many. That never depends on the pattern.
const ROW_LENGTH: usize = 20;
const LONGEST_ROW: usize = 23;
const LARGEST_TILE: f32 = 11.0;
const TALLEST_OF_MANY_ROWS: f32 = 7.5;
/// The largest square of one grid, and the height that the grid keeps within; then the same for one of several.
const GRID: (f32, f32) = (8.5, 64.0);
const LAYER: (f32, f32) = (6.0, 30.0);
const SMALLEST_LAYER_SQUARE: f32 = 4.0;
/// Left of a grid and under it, for its numbers.
const RIM: f32 = 4.5;
const LAYER_GAP: f32 = 2.0;
/// A circle's radius, as a share of its square's side.
const RING: f32 = 0.41;

fn length(region: &Region, axis: usize) -> usize {
    (region.spans[axis].end() - region.spans[axis].start() + 1) as usize
}

fn square(page: &mut PdfPage, area: Area, is_circled: bool) {
    page.rect(area, 0.0, Nib::FINE);
    if is_circled {
        page.draw(|painter| painter.ink_disc(area.centre(), area.w.min(area.h) * RING, Nib(0.55), Rgb::PALE));
    }
}

fn line<'a>(region: &'a Region, circles: Option<&'a Marks>, width: f32) -> Strips<'a> {
    let (first, count) = (*region.spans[0].start(), length(region, 0));
    let across = if count <= LONGEST_ROW { count } else { ROW_LENGTH };
    let (rows, wide) = (count.div_ceil(across), (width / across as f32).min(LARGEST_TILE));
    let tall = if rows > 2 { wide.min(TALLEST_OF_MANY_ROWS) } else { wide };
    let label = move |place: usize| ending_of(first + place as u64, PaperMap::LONGEST_NUMBER);
    let lettering = BODY.shrunk_to(&label(count - 1), tall * RING * 1.6, tall);
    let draw = move |page: &mut PdfPage, area: Area| {
        for place in 0..count {
            let corner = area.corner() + at((place % across) as f32 * wide, (place / across) as f32 * tall);
            let tile = Area::new(corner.x, corner.y, wide, tall);
            square(page, tile, circles.is_some_and(|circles| circles.contains(&Coords::of(&[first + place as u64]))));
            page.text(tile.centre(), Align::Centre, &label(place), lettering);
        }
    };
    vec![Strip::new(rows as f32 * tall, draw)]
}

/// With its numbers. The end of the game is where the screen's map has it.
fn grid(page: &mut PdfPage, corner: Point, side: f32, region: &Region, layer: u64, circles: Option<&Marks>) {
    let (cols, rows, is_turned) = (length(region, 0), length(region, 1), region.axes.is_turned);
    let whole = Area::new(corner.x + RIM, corner.y, cols as f32 * side, rows as f32 * side);
    let cell = |col: usize, row: usize| {
        let (across, down) = if is_turned { (cols - 1 - col, row) } else { (col, rows - 1 - row) };
        Area::new(whole.x + across as f32 * side, whole.y + down as f32 * side, side, side)
    };
    let number = |axis: usize, place: usize| region.spans[axis].start() + place as u64;
    let mut write = |area: Area, number: u64| {
        page.draw(|painter| painter.inscribe_in(area, &ending_of(number, PaperMap::LONGEST_NUMBER), TINY));
    };
    (0..cols).for_each(|col| write(Area { y: whole.bottom(), h: RIM, ..cell(col, 0) }.inset(0.3, 0.0), number(0, col)));
    (0..rows).for_each(|row| write(Area { x: corner.x, w: RIM - 0.5, ..cell(0, row) }, number(1, row)));
    for (col, row) in (0..cols).flat_map(|col| (0..rows).map(move |row| (col, row))) {
        let place = Coords([number(0, col), number(1, row), layer]);
        square(page, cell(col, row), circles.is_some_and(|circles| circles.contains(&place)));
    }
    page.rect(whole, 0.0, Nib::PLAIN);
}

fn grids<'a>(region: &'a Region, circles: Option<&'a Marks>, width: f32) -> Strips<'a> {
    let (cols, rows, is_layered) = (length(region, 0) as f32, length(region, 1) as f32, region.axes.names.len() > 2);
    let layers: Vec<u64> = region.spans[2].clone().collect();
    let (largest, tallest) = if is_layered { LAYER } else { GRID };
    let side_for = |across: usize| ((width + LAYER_GAP) / across as f32 - RIM - LAYER_GAP) / cols;
    let mut choices = (1..=layers.len()).map(|lines| layers.len().div_ceil(lines));
    let across = choices.find(|&across| side_for(across) >= SMALLEST_LAYER_SQUARE).unwrap_or(1);
    let side = side_for(across).min(largest).min(tallest / rows);
    let top = if is_layered { SMALL.line_height() } else { 0.0 };
    let row = |layers: &[u64]| {
        let layers = layers.to_vec();
        Strip::new(top + rows * side + RIM, move |page, area| {
            for (place, &layer) in layers.iter().enumerate() {
                let corner = area.corner() + at(place as f32 * (cols * side + RIM + LAYER_GAP), top);
                if is_layered {
                    let (name, room) = (format!("{} = {layer}", region.axes.names[2]), cols * side + RIM);
                    let middle = corner + at(RIM + cols * side / 2.0, -top * 0.6);
                    page.text(middle, Align::Centre, &name, SMALL_STRONG.shrunk_to(&name, room, top));
                }
                grid(page, corner, side, region, layer, circles);
            }
        })
    };
    let ways = if region.axes.is_turned { ["Leftwards", "Down", "Each grid"] } else { ["Across", "Up", "Each grid"] };
    let named = region.axes.names.iter().zip(region.axes.meanings).zip(ways).map(|((name, meaning), way)| {
        if name == meaning { format!("{way}: {name}.") } else { format!("{way}: {name}, {meaning}.") }
    });
    all_tied(layers.chunks(across).map(row).collect())
        .into_iter()
        .chain(prose(&joined(named, " "), SMALL, width))
        .collect()
}

/// `circles` are the key's.
pub fn strips<'a>(number: usize, map: &'a PaperMap, circles: Option<&'a Marks>, width: f32) -> Strips<'a> {
    let name = if map.vary.is_some() { "For which n?" } else { "Circle what is safe to leave" };
    let mut strips = vec![heading(number, name)];
    strips.extend(all_tied(prose(&map.invitation(), SMALL, width)));
    strips.push(Strip::gap(SMALL_GAP).tied());
    strips.extend(if map.region.is_line() {
        line(&map.region, circles, width)
    } else {
        grids(&map.region, circles, width)
    });
    strips
}
