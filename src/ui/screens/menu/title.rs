//! The arcade's name in lights.

use crate::draw::{Brush, LINE, Painter, Rgb, at};

const SPECTRUM: [Rgb; 6] = [
    Rgb::hex(0xffc857),
    Rgb::hex(0xff9a5c),
    Rgb::hex(0xff7a9e),
    Rgb::hex(0xc78cff),
    Rgb::hex(0x6fb7ff),
    Rgb::hex(0x5fe0cf),
];

pub fn spectrum(along: f32) -> Rgb {
    Rgb::along(&SPECTRUM, along)
}

pub fn paint(painter: &mut Painter) {
    const TITLE: &str = "NIMCADE";
    const MOTTO: [&str; 3] = ["Every game here", "has a secret.", "Can you find it?"];
    let area = painter.area();
    let Some(font) = painter.font(TITLE, area.w - 22.0, area.h - 3.0) else { return };
    let width = font.width(TITLE).unwrap_or(0.0);
    let left = area.centred(width + 21.0, area.h).x;
    let (centre, drop) = (at(left + width / 2.0, area.centre().y - 0.5), font.height() / 7.0);
    let (page, dimmed) = (painter.theme.page, painter.theme.page.luma() * 0.25);
    let letters = font.area(centre, TITLE);
    let across = |tint: &dyn Fn(Rgb) -> Rgb| {
        let stops = SPECTRUM.iter().zip(0u8..).map(|(&colour, place)| (f32::from(place) / 5.0, tint(colour)));
        Brush::linear(letters.corner(), letters.point(1.0, 0.0), stops)
    };
    font.draw(painter, centre + at(drop, drop), TITLE, across(&|colour| colour.mix(page, 0.8)));
    font.draw(painter, centre, TITLE, across(&|colour| colour.darker(dimmed)));
    for (line, row) in MOTTO.iter().zip([-LINE, 0.0, LINE]) {
        painter.write(at(left + width + 5.0, centre.y + row), line, painter.theme.dim);
    }
}
