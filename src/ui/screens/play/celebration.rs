//! The winner's plaque and the confetti at the end of a game.

use crate::draw::{Area, Brush, Font, Ink, LINE, Painter, Rgb, Theme, at, ease, scatter, text};
use crate::play::Match;

/// The most of the board's height that the letters take: in one line, and in each of two.
const LETTERS: [f32; 2] = [0.16, 0.14];
/// Dotted letters need this many units, however small the board.
const LEAST_LETTERS: f32 = 7.0;

pub fn headline(game: &Match) -> String {
    game.winner().map_or("Draw".to_string(), |winner| game.seats.does(winner, "win"))
}

pub fn colour(game: &Match, theme: Theme) -> Rgb {
    game.winner().map_or(theme.gold, |winner| theme.player(winner))
}

/// `t` goes from 0, when the last move comes to rest, to 1. Nothing is ever on top of the name.
pub fn paint(painter: &mut Painter, game: &Match, t: f32) {
    let leaving = if game.playthrough.game.board.ending_shows() { ease::phase(t, 0.45, 0.55) } else { 0.0 };
    let (board, colour, arrival) = (painter.area(), colour(game, painter.theme), ease::out(ease::phase(t, 0.0, 0.12)));
    // In a sketch it would be characters, and would spoil the words.
    if game.has_person_won() && t < 1.0 && !painter.is_sketch() {
        paint_confetti(painter, board, colour, t);
    }
    if arrival > leaving {
        Plaque::lay_out(painter, board, &headline(game)).paint(painter, colour, arrival - leaving);
    }
}

struct Plaque<'a> {
    area: Area,
    lines: Vec<&'a str>,
    /// None for plain text.
    font: Option<Font>,
    pitch: f32,
}

impl<'a> Plaque<'a> {
    fn lay_out(painter: &Painter, board: Area, headline: &'a str) -> Plaque<'a> {
        let margin = if painter.has_pixels() { board.w * 0.12 } else { 3.0 };
        let fit =
            |text: &str, share: f32| painter.font(text, board.w - 2.0 * margin, (board.h * share).max(LEAST_LETTERS));
        let (name, verb) = headline.rsplit_once(' ').unwrap_or((headline, ""));
        let (lines, font) = match (fit(headline, LETTERS[0]), fit(name, LETTERS[1])) {
            (None, Some(font)) => (vec![name, verb], Some(font)),
            (font, _) => (vec![headline], font),
        };
        let width_of = |line: &&str| font.and_then(|font| font.width(line)).unwrap_or(text::width(line) as f32);
        let (width, letters) = (lines.iter().map(width_of).fold(0.0, f32::max), font.map_or(LINE, Font::height));
        let (pitch, padding) = ((letters * 1.3).round(), (letters * 0.6).max(2.0 * LINE));
        let height = pitch * (lines.len() - 1) as f32 + letters + 2.0 * padding;
        let area =
            board.centred((width + 3.0 * padding).round().min(board.w), (height / LINE).round() * LINE).on_lines();
        Plaque { area, lines, font, pitch }
    }

    /// It opens from its middle, as `shown` goes from 0 to 1.
    fn paint(&self, painter: &mut Painter, colour: Rgb, shown: f32) {
        let (area, page) = (self.area.centred((self.area.w * shown).round(), self.area.h), painter.theme.page);
        painter.erase_text(area);
        if painter.has_pixels() {
            let (radius, rim) = (area.h * 0.22, area.h * 0.035);
            painter.round_rect(area.shifted(at(rim, 2.0 * rim)), radius, Rgb::BLACK.alpha(0.35));
            painter.round_rect(area, radius, Brush::down(area, colour.lighter(0.5), colour.darker(0.3)));
            painter.round_rect(area.inset(rim, rim), radius - rim, Brush::down(area, page.mix(colour, 0.16), page));
        } else {
            painter.fill(area, page);
            painter.outline(area, 0.0, colour);
        }
        painter.clipped(area.inset(1.0, 1.0), |painter| {
            let top = if page.luma() < 0.5 { colour.lighter(0.75) } else { colour.lighter(0.2) };
            for (line, place) in self.lines.iter().zip(0u8..) {
                let down = (f32::from(place) - (self.lines.len() - 1) as f32 / 2.0) * self.pitch;
                let centre = self.area.centre() + at(0.0, down - 0.5);
                match self.font {
                    Some(font) => font.emboss(painter, centre, line, top, colour),
                    None => painter.label(centre, line, Ink::bold(colour)),
                }
            }
        });
    }
}

pub fn paint_confetti(painter: &mut Painter, board: Area, colour: Rgb, t: f32) {
    let colours = [colour, painter.theme.gold, painter.theme.text, painter.theme.hint, colour.lighter(0.4)];
    let size = (board.h / 36.0).round().max(1.0);
    for scrap in 0..70 {
        let (luck, colour) = (|which: u64| scatter(scrap * 8 + which), colours[scrap as usize % colours.len()]);
        let (age, side) = (ease::phase(t, 0.15 * luck(0), 0.75 + 0.25 * luck(1)), (scrap % 2) as f32);
        let thrown = ease::out((age * 2.2).min(1.0));
        let across = side + (0.5 - side) * 1.7 * luck(2) * thrown + 0.015 * (age * 14.0 + 6.0 * luck(3)).sin();
        let down = 1.05 - (0.5 + 0.7 * luck(4)) * thrown + 1.25 * age * age;
        let (place, spin) = (board.point(across, down), age * 22.0 + 6.0 * luck(5));
        if painter.has_pixels() {
            let paper = Area::around(place, 1.3 * size, 0.8 * size * (0.2 + 0.8 * spin.sin().abs()));
            painter.turned(place, spin * 0.4, |painter| painter.fill(paper, colour.darker(0.25 * spin.cos().max(0.0))));
        } else {
            let corner = place.round();
            painter.fill(Area::new(corner.x, corner.y, size * (1.0 + f32::from(spin.sin() > 0.0)), size), colour);
        }
    }
}
