//! A brush, made ready to colour runs of pixels.

use tiny_skia_path::Transform;

use super::colour::{Pixel, pixel_of};
use super::mark::mapped;
use super::{Brush, Point, at};

/// Each channel, this many 256ths of the way. Two channels share each product.
#[inline]
fn between(from: Pixel, to: Pixel, weight: u32) -> Pixel {
    const ALTERNATE: u32 = 0x00ff_00ff;
    let [from, to] = [from, to].map(u32::from_le_bytes);
    let mixed =
        |shift: u32| (from >> shift & ALTERNATE) * (256 - weight) + (to >> shift & ALTERNATE) * weight + 0x0080_0080;
    ((mixed(0) >> 8 & ALTERNATE) | (mixed(8) & !ALTERNATE)).to_le_bytes()
}

/// Lays a colour on an opaque pixel, as strongly as its alpha and a coverage of up to 256 allow.
#[inline]
pub fn blend(pixel: &mut Pixel, [r, g, b, alpha]: Pixel, coverage: u32) {
    *pixel = between(*pixel, [r, g, b, u8::MAX], ((u32::from(alpha) + u32::from(alpha >> 7)) * coverage) >> 8);
}

pub enum Shader {
    Solid(Pixel),
    /// The transform takes a pixel to where its x, or its distance from the origin, is its place among the colours.
    Linear(Transform, Vec<Pixel>),
    Radial(Transform, Vec<Pixel>),
}

impl Shader {
    /// `to_pixels` is from the brush's coordinates.
    pub fn new(brush: &Brush, to_pixels: Transform) -> Shader {
        let (origin, right, down, stops) = match brush {
            Brush::Solid(paint) => return Shader::Solid(pixel_of(*paint)),
            Brush::Linear { from, to, stops } => (*from, *to - *from, at(from.y - to.y, to.x - from.x), stops),
            Brush::Radial { ellipse, stops } => {
                (ellipse.centre(), at(ellipse.w / 2.0, 0.0), at(0.0, ellipse.h / 2.0), stops)
            }
        };
        let placed = to_pixels.pre_concat(Transform::from_row(right.x, right.y, down.x, down.y, origin.x, origin.y));
        let (Some(back), Some(first)) = (placed.invert(), stops.first()) else {
            return Shader::Solid(pixel_of(brush.middle()));
        };
        // About one colour for each pixel that the blend runs over.
        let count = (at(placed.sx, placed.ky).length() as usize).clamp(8, 256);
        let (mut colours, mut last) = (Vec::with_capacity(count + 1), pixel_of(first.1));
        for &(place, paint) in stops {
            let (next, steps) =
                (pixel_of(paint), ((place * count as f32) as usize).min(count).saturating_sub(colours.len()));
            let stride = (256 << 8) / steps.max(1) as u32;
            colours.extend((0..steps as u32).map(|step| between(last, next, (step * stride) >> 8)));
            last = next;
        }
        colours.push(last);
        let back = back.pre_translate(0.5, 0.5).post_scale(count as f32, count as f32);
        if matches!(brush, Brush::Linear { .. }) {
            Shader::Linear(back, colours)
        } else {
            Shader::Radial(back, colours)
        }
    }

    /// A run that starts at this pixel, with a coverage of up to 256.
    #[inline]
    pub fn paint(&self, run: &mut [Pixel], start: Point, coverage: u32) {
        match self {
            Shader::Solid(colour @ [.., u8::MAX]) if coverage == 256 => run.fill(*colour),
            Shader::Solid(colour) => run.iter_mut().for_each(|pixel| blend(pixel, *colour, coverage)),
            Shader::Linear(back, colours) => graded(run, start, *back, colours, coverage, |point| point.x),
            Shader::Radial(back, colours) => graded(run, start, *back, colours, coverage, Point::length),
        }
    }
}

#[inline]
fn graded(
    run: &mut [Pixel],
    start: Point,
    back: Transform,
    colours: &[Pixel],
    coverage: u32,
    place: impl Fn(Point) -> f32,
) {
    /// Places are found this many at a time, which the processor can do at once.
    const LANES: usize = 8;
    let (mut start, step, last) = (mapped(back, start), at(back.sx, back.ky), (colours.len() - 1) as f32);
    for pixels in run.chunks_mut(LANES) {
        // Adding 2^23 leaves the whole part in the low bits, without the checks of a cast.
        let index =
            |lane: usize| (place(start + step * lane as f32).max(0.0).min(last) + 8_388_608.0).to_bits() & 0x1ff;
        for (pixel, index) in pixels.iter_mut().zip(std::array::from_fn::<u32, LANES, _>(index)) {
            match colours[index as usize] {
                colour @ [.., u8::MAX] if coverage == 256 => *pixel = colour,
                [.., 0] => {}
                colour => blend(pixel, colour, coverage),
            }
        }
        start = start + step * LANES as f32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Area, Paint, Rgb};

    #[test]
    fn a_blend_passes_through_its_stops_and_keeps_its_ends_beyond_them() {
        let stops = [(0.2, Rgb(0, 0, 200).into()), (0.5, Rgb(100, 0, 0).into()), (1.0, Rgb(100, 0, 0).alpha(0.0))];
        let linear = Brush::linear::<Paint>(at(0.0, 0.0), at(50.0, 0.0), stops);
        let radial = Brush::radial::<Paint>(Area::new(-50.0, -500.0, 100.0, 1000.0), stops);
        for brush in [linear, radial] {
            let mut run = [[0, 80, 0, 255]; 120];
            Shader::new(&brush, Transform::from_scale(2.0, 2.0)).paint(&mut run, at(0.0, 0.0), 256);
            for (x, expected) in
                [(3, [0, 0, 200]), (35, [50, 0, 100]), (50, [100, 0, 0]), (75, [50, 40, 0]), (119, [0, 80, 0])]
            {
                assert!(
                    run[x].iter().zip(expected).all(|(own, expected)| own.abs_diff(expected) <= 8),
                    "{x}: {:?}",
                    run[x]
                );
            }
            assert!(run.iter().all(|pixel| pixel[3] == 255));
        }
    }
}
