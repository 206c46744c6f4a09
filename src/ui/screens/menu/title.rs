//! The arcade's name in lights.

use crate::draw::{Brush, Font, Ink, LINE, Painter, Point, Ramp, Rgb, at};

const SPECTRUM: [Rgb; 6] = [
    Rgb::hex(0xffc857),
    Rgb::hex(0xff9a5c),
    Rgb::hex(0xff7a9e),
    Rgb::hex(0xc78cff),
    Rgb::hex(0x6fb7ff),
    Rgb::hex(0x5fe0cf),
];

const SKETCH: [&str; 3] = [
    r"|\  |  -+-  |\  /|  .---   /\   |--.   |--- ",
    r"| \ |   |   | \/ |  |     /--\  |   |  |--  ",
    r"|  \|  -+-  |    |  '---  |  |  |__'   |___ ",
];

pub fn spectrum(along: f32) -> Rgb {
    Rgb::along(&SPECTRUM, along)
}

pub fn paint(painter: &mut Painter) {
    const TITLE: &str = "NIMCADE";
    const MOTTO: [&str; 3] = ["Every game here", "has a secret.", "Can you find it?"];
    const MOTTO_ROOM: f32 = 21.0;
    let area = painter.area();
    let tallest = if painter.has_pixels() { area.h * 0.6 } else { area.h - 3.0 };
    let font = painter.font(TITLE, area.w - MOTTO_ROOM - 1.0, tallest);
    let width = font.and_then(|font| font.width(TITLE)).unwrap_or(SKETCH[0].len() as f32);
    let left = area.centred(width + MOTTO_ROOM, area.h).x;
    let centre = at(left + width / 2.0, area.centre().y - 0.5);
    match font {
        Some(font) => paint_letters(painter, font, centre, TITLE),
        None => painter.sketch(centre, &SKETCH, Ink::bold(painter.theme.gold)),
    }
    for (line, row) in MOTTO.iter().zip([-LINE, 0.0, LINE]) {
        painter.write(at(left + width + 5.0, centre.y + row), line, painter.theme.dim);
    }
}

fn paint_letters(painter: &mut Painter, font: Font, centre: Point, title: &str) {
    let (page, letters, height) = (painter.theme.page, font.area(centre, title), font.height());
    let across = |tint: &dyn Fn(Rgb) -> Rgb| {
        let stops = SPECTRUM.iter().zip(0u8..).map(|(&colour, place)| (f32::from(place) / 5.0, tint(colour)));
        Brush::linear(letters.corner(), letters.point(1.0, 0.0), stops)
    };
    let face = across(&|colour| colour.darker(page.luma() * 0.15));
    if !painter.has_pixels() {
        font.draw(painter, centre + at(1.0, 1.0) * (height / 7.0), title, across(&|colour| colour.mix(page, 0.8)));
        return font.draw(painter, centre, title, face);
    }
    // Letters like sweets: a thick side, a bright upper edge, and a gloss.
    let (side, weight) = (across(&|colour| Ramp::of(colour).deep), height * 0.035);
    for depth in [0.12, 0.06] {
        font.draw_swollen(painter, centre + at(0.4, 1.0) * (height * depth), title, weight, &side);
    }
    font.draw_swollen(
        painter,
        centre - at(0.5, 1.0) * (height * 0.02),
        title,
        weight,
        across(&|colour| colour.lighter(0.6)),
    );
    font.draw_swollen(painter, centre, title, weight, face);
    font.draw(painter, centre, title, Brush::down(letters, Rgb::WHITE.alpha(0.3), Rgb::WHITE.alpha(0.0)));
}
