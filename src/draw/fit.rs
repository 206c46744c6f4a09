//! Chooses the block character and the two colours that best stand for a cell's pixels.

use ratatui::layout::Position;
use ratatui::symbols::pixel::{OCTANTS, QUADRANTS};

use super::colour::{Pixel, rgb_of};
use super::patch::Patch;
use super::{Graphics, Rgb};

/// A cell of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub symbol: char,
    pub ink: Rgb,
    pub paper: Rgb,
}

impl Block {
    pub const fn flat(colour: Rgb) -> Block {
        Block { symbol: ' ', ink: colour, paper: colour }
    }

    /// Colours that the eye could not tell apart are made one, which takes half the bytes to send.
    fn new(symbol: char, ink: Rgb, paper: Rgb, mean: Rgb) -> Block {
        const SAME: u8 = 3;
        let apart = ink.0.abs_diff(paper.0).max(ink.1.abs_diff(paper.1)).max(ink.2.abs_diff(paper.2));
        if apart <= SAME { Block::flat(mean) } else { Block { symbol, ink, paper } }
    }
}

/// Whether a character is one that pictures are made of.
pub fn is_block(symbol: char) -> bool {
    matches!(symbol, '▀'..='▐' | '▔'..='▟') || (symbol > '\u{ffff}' && OCTANTS.contains(&symbol))
}

/// Some pixels added up: red, green, blue, and how many.
#[derive(Clone, Copy, Default)]
struct Sum([f32; 4]);

impl Sum {
    fn of([r, g, b, _]: Pixel) -> Sum {
        Sum([r, g, b, 1].map(f32::from))
    }

    fn plus(self, other: Sum) -> Sum {
        Sum(std::array::from_fn(|channel| self.0[channel] + other.0[channel]))
    }

    fn less(self, other: Sum) -> Sum {
        Sum(std::array::from_fn(|channel| self.0[channel] - other.0[channel]))
    }

    fn mean(self) -> Rgb {
        let [r, g, b, _] = self.0.map(|channel| (channel / self.0[3] + 0.5) as u8);
        Rgb(r, g, b)
    }

    /// In proportion to the squared error that is saved by giving this part and the rest a colour each.
    fn gain(self, whole: Sum) -> f32 {
        /// The eye's weights for red, green and blue.
        const WEIGHTS: [f32; 3] = [3.0, 4.0, 2.0];
        let (count, all) = (self.0[3], whole.0[3]);
        let excess: [f32; 4] = std::array::from_fn(|channel| self.0[channel] * all - whole.0[channel] * count);
        (0..3).map(|channel| WEIGHTS[channel] * excess[channel] * excess[channel]).sum::<f32>()
            / (count * (all - count))
    }
}

pub fn mean<'a>(rows: impl Iterator<Item = &'a [Pixel]>) -> Rgb {
    rows.flatten().fold(Sum::default(), |sum, &pixel| sum.plus(Sum::of(pixel))).mean()
}

#[inline]
pub fn fit(patch: &Patch, cell: Position, graphics: Graphics) -> Block {
    match patch.grain.height {
        1 => Block::flat(rgb_of(patch.array_at::<1, 1>(cell)[0][0])),
        2 => {
            let [top, bottom] = patch.array_at::<1, 2>(cell).map(|[pixel]| rgb_of(pixel));
            Block::new('▄', bottom, top, top.mix(bottom, 0.5))
        }
        _ => best_split(&patch.array_at(cell), graphics == Graphics::Octants),
    }
}

fn best_split(pixels: &[[Pixel; 4]; 8], has_octants: bool) -> Block {
    /// A shape must do this much better than a simpler one, so that gentle shading does not break into noise.
    const MARGIN: f32 = 1.03;
    if pixels.iter().all(|row| *row == [pixels[0][0]; 4]) {
        return Block::flat(rgb_of(pixels[0][0]));
    }
    let (mut rows, mut cols, mut octants) = ([Sum::default(); 8], [Sum::default(); 4], [Sum::default(); 8]);
    for (y, row) in pixels.iter().enumerate() {
        let row = row.map(Sum::of);
        let halves = [row[0].plus(row[1]), row[2].plus(row[3])];
        rows[y] = halves[0].plus(halves[1]);
        (0..4).for_each(|x| cols[x] = cols[x].plus(row[x]));
        (0..2).for_each(|x| octants[y / 2 * 2 + x] = octants[y / 2 * 2 + x].plus(halves[x]));
    }
    let whole = cols.into_iter().fold(Sum::default(), Sum::plus);
    let mut best = (-1.0, ' ', whole);
    let mut offer = |symbol: char, inked: Sum, margin: f32| {
        let gain = inked.gain(whole);
        if gain > best.0 * margin {
            best = (gain, symbol, inked);
        }
    };
    let mut inked = Sum::default();
    for (row, symbol) in rows.into_iter().rev().zip('▁'..='▇') {
        inked = inked.plus(row);
        offer(symbol, inked, 1.0);
    }
    inked = Sum::default();
    for (col, symbol) in cols.into_iter().zip(['▎', '▌', '▊']) {
        inked = inked.plus(col);
        offer(symbol, inked, 1.0);
    }
    let quadrants = [0, 1, 4, 5].map(|first| octants[first].plus(octants[first + 2]));
    (0..4).for_each(|corner| offer(QUADRANTS[1 << corner], quadrants[corner], MARGIN));
    offer('▞', quadrants[1].plus(quadrants[2]), MARGIN);
    if has_octants {
        // The best split parts the octants by the channel in which they differ most, or very nearly.
        let spread = |channel: &usize| {
            octants.iter().map(|sum| (8.0 * sum.0[*channel] - whole.0[*channel]).abs() as u32).sum::<u32>()
        };
        let (channel, mut order) = ((0..3).max_by_key(spread).unwrap_or(0), [0, 1, 2, 3, 4, 5, 6, 7]);
        order.sort_by(|&a, &b| octants[a].0[channel].total_cmp(&octants[b].0[channel]));
        let (mut inked, mut pattern) = (Sum::default(), 0);
        for octant in order.into_iter().take(7) {
            (inked, pattern) = (inked.plus(octants[octant]), pattern | 1 << octant);
            offer(OCTANTS[pattern], inked, MARGIN);
        }
    }
    Block::new(best.1, best.2.mean(), whole.less(best.2).mean(), whole.mean())
}

/// Whether a block inks this pixel of its 4 by 8.
#[cfg(test)]
pub fn is_inked(symbol: char, x: usize, y: usize) -> bool {
    match symbol {
        '▁'..='█' => 7 - y <= symbol as usize - '▁' as usize,
        '▎' => x < 1,
        '▊' => x < 3,
        _ => {
            OCTANTS.iter().position(|&own| own == symbol).is_some_and(|pattern| pattern >> (y / 2 * 2 + x / 2) & 1 == 1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COLOURS: [Pixel; 2] = [[20, 58, 60, 255], [220, 131, 64, 255]];

    fn pixels_of(is_second: impl Fn(usize, usize) -> bool) -> [[Pixel; 4]; 8] {
        std::array::from_fn(|y| std::array::from_fn(|x| COLOURS[usize::from(is_second(x, y))]))
    }

    #[test]
    fn every_shape_that_a_character_has_is_fitted_exactly_and_by_no_richer_set() {
        let blocks = QUADRANTS.into_iter().chain('▁'..='▇').chain(['▎', '▊']).map(|symbol| (symbol, Graphics::Blocks));
        for (symbol, graphics) in blocks.chain(OCTANTS.map(|symbol| (symbol, Graphics::Octants))) {
            let pixels = pixels_of(|x, y| is_inked(symbol, x, y));
            let block = best_split(&pixels, graphics == Graphics::Octants);
            for (x, y) in (0..32).map(|place| (place % 4, place / 4)) {
                let shown = if is_inked(block.symbol, x, y) { block.ink } else { block.paper };
                assert_eq!(shown, rgb_of(pixels[y][x]), "{symbol} as {block:?}");
            }
            assert!(block.symbol == ' ' || is_block(block.symbol));
        }
    }

    #[test]
    fn blocks_keep_to_the_block_elements() {
        let mut rng = fastrand::Rng::with_seed(1);
        for bits in (0..2000).map(|_| rng.u32(..)) {
            let pixels = pixels_of(|x, y| bits >> (4 * y + x) & 1 == 1);
            let symbol = best_split(&pixels, false).symbol;
            assert!(matches!(symbol, ' ' | '▀'..='▟'), "{symbol}");
        }
    }
}
