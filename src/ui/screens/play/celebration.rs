//! The banner and the confetti at the end of a game.

use crate::draw::{Area, Ink, Painter, Rgb, Theme, at, ease, scatter};
use crate::play::Match;

pub fn headline(game: &Match) -> String {
    game.winner().map_or("Draw".to_string(), |winner| game.seats.does(winner, "win"))
}

pub fn colour(game: &Match, theme: Theme) -> Rgb {
    game.winner().map_or(theme.gold, |winner| theme.player(winner))
}

/// `t` goes from 0, when the last move comes to rest, to 1.
pub fn paint(painter: &mut Painter, game: &Match, t: f32) {
    let leaving = if game.playthrough.game.board.ending_shows() { ease::phase(t, 0.45, 0.6) } else { 0.0 };
    let (board, colour, arrival) = (painter.area(), colour(game, painter.theme), ease::out(ease::phase(t, 0.0, 0.14)));
    painter.faded(arrival - leaving, |painter| paint_banner(painter, board, &headline(game), colour, arrival));
    if game.has_person_won() && t < 1.0 {
        paint_confetti(painter, board, colour, t);
    }
}

fn paint_banner(painter: &mut Painter, board: Area, headline: &str, colour: Rgb, arrival: f32) {
    let fit = |text: &str, share: f32| painter.font(text, board.w - 4.0, (board.h * share).max(7.0));
    let (name, verb) = headline.rsplit_once(' ').unwrap_or((headline, ""));
    let (lines, font) = match fit(headline, 0.3) {
        Some(font) => (vec![headline], Some(font)),
        None => (vec![name, verb], fit(name, 0.22)),
    };
    let pitch = font.map_or(2.0, |font| (font.height() * 1.3).round());
    let height = ((pitch * lines.len() as f32 + pitch.max(8.0) * 0.6) / 2.0).ceil() * 2.0;
    let band = board.centred(board.w, (height * arrival).round()).on_lines();
    painter.erase_text(band);
    painter.fill(band, painter.theme.page.alpha(0.86));
    for edge in [band.y, band.bottom() - 1.0] {
        painter.fill(Area::new(band.x, edge, band.w, 1.0), colour);
    }
    painter.clipped(band, |painter| {
        for (line, place) in lines.iter().zip(0u8..) {
            let centre = band.centre() + at(0.0, (f32::from(place) - (lines.len() - 1) as f32 / 2.0) * pitch - 0.5);
            match font {
                Some(font) => font.emboss(painter, centre, line, colour.lighter(0.75), colour),
                None => painter.label(centre, line, Ink::bold(colour)),
            }
        }
    });
}

fn paint_confetti(painter: &mut Painter, board: Area, colour: Rgb, t: f32) {
    let colours = [colour, painter.theme.gold, painter.theme.text, painter.theme.hint, colour.lighter(0.4)];
    let size = (board.h / 36.0).round().max(1.0);
    for scrap in 0..110 {
        let luck = |which: u64| scatter(scrap * 8 + which);
        let (age, side) = (ease::phase(t, 0.15 * luck(0), 0.75 + 0.25 * luck(1)), (scrap % 2) as f32);
        let thrown = ease::out((age * 2.2).min(1.0));
        let across = side + (0.5 - side) * 1.7 * luck(2) * thrown + 0.015 * (age * 14.0 + 6.0 * luck(3)).sin();
        let down = 1.02 - (0.5 + 0.7 * luck(4)) * thrown + 1.25 * age * age;
        let flat = (age * 22.0 + 6.0 * luck(5)).sin() > 0.0;
        let scrap_area = Area::around(board.point(across, down), size + f32::from(flat), size + f32::from(!flat));
        painter.fill(scrap_area, colours[scrap as usize % colours.len()]);
    }
}
