//! The end of a game: the result in words, its moment, and what may come next.

use crate::gfx::{Area, Canvas, Font, Ink, Rgb, at, ease, scatter};
use crate::tui::Time;
use crate::tui::bout::Bout;
use crate::tui::keeping::star_row;

/// How long the confetti falls.
pub const PARTY: Time = Time::from_millis(2200);

fn headline(bout: &Bout) -> String {
    bout.winner().map_or("Draw".to_string(), |winner| bout.seats.does(winner, "win"))
}

fn colour(canvas: &Canvas, bout: &Bout) -> Rgb {
    bout.winner().map_or(canvas.theme.gold, |winner| canvas.theme.player(winner))
}

/// Plain text, whatever else celebrates it.
pub fn render_result(canvas: &mut Canvas, mut area: Area, bout: &Bout, new_stars: Option<u8>) {
    let (theme, wins, row) = (canvas.theme, bout.wins(), area.cut_rows(1));
    let [first, second] = [0, 1].map(|side| format!("{}: {}", bout.seats.side_name(side), wins[side]));
    let rest = canvas.write_in(row, &format!("{}!", headline(bout)), Ink::bold(colour(canvas, bout)));
    canvas.write_in(rest, &format!("   Games won · {first} · {second}"), theme.text);
    let standing = match (&bout.trial, new_stars) {
        (_, Some(stars)) => format!("{} A new star! ", star_row(stars)),
        (Some(trial), _) if bout.is_flawless() => format!("That is {} in a row. ", trial.won.len() + 1),
        (Some(_), _) if bout.is_aided => "With help, the round does not count. ".into(),
        (Some(_), _) => "The run is over. ".into(),
        _ => String::new(),
    };
    let area = canvas.write_in(area, &standing, Ink::bold(theme.gold));
    canvas.write_in(area, &bout.puzzle.kit.game.epilogue(bout.puzzle.now()), theme.dim);
}

/// `t` goes from 0, when the last move comes to rest, to 1.
pub fn render_party(canvas: &mut Canvas, board: Area, bout: &Bout, t: f32) {
    let leaving = if bout.puzzle.kit.board.ending_shows() { ease::phase(t, 0.45, 0.6) } else { 0.0 };
    let (colour, arrival) = (colour(canvas, bout), ease::out(ease::phase(t, 0.0, 0.14)));
    canvas.clipped(board, |canvas| {
        canvas.faded(arrival - leaving, |canvas| render_banner(canvas, board, &headline(bout), colour, arrival));
        if bout.winner().is_some_and(|winner| !bout.seats.is_computer(winner)) && t < 1.0 {
            render_confetti(canvas, board, colour, t);
        }
    });
}

fn render_banner(canvas: &mut Canvas, board: Area, headline: &str, colour: Rgb, arrival: f32) {
    let fit = |text: &str, share: f32| Font::fitting(text, board.w - 4.0, (board.h * share).max(7.0));
    let (name, verb) = headline.rsplit_once(' ').unwrap_or((headline, ""));
    let (lines, font) = match fit(headline, 0.3) {
        Some(font) => (vec![headline], Some(font)),
        None => (vec![name, verb], fit(name, 0.22)),
    };
    let pitch = font.map_or(2.0, |font| (font.height() * 1.3).round());
    let height = ((pitch * lines.len() as f32 + pitch.max(8.0) * 0.6) / 2.0).ceil() * 2.0;
    let band = board.centred(board.w, (height * arrival).round()).on_cells();
    canvas.erase_text(band);
    canvas.fill(band, canvas.theme.page.alpha(0.86));
    for edge in [band.y, band.bottom() - 1.0] {
        canvas.fill(Area::new(band.x, edge, band.w, 1.0), colour);
    }
    canvas.clipped(band, |canvas| {
        for (line, place) in lines.iter().zip(0u8..) {
            let centre = band.centre() + at(0.0, (f32::from(place) - (lines.len() - 1) as f32 / 2.0) * pitch - 0.5);
            match font {
                Some(font) => font.emboss(canvas, centre, line, colour.lighter(0.75), colour),
                None => canvas.label(centre, line, Ink::bold(colour)),
            }
        }
    });
}

fn render_confetti(canvas: &mut Canvas, board: Area, colour: Rgb, t: f32) {
    let colours = [colour, canvas.theme.gold, canvas.theme.text, canvas.theme.hint, colour.lighter(0.4)];
    let size = (board.h / 36.0).round().max(1.0);
    for scrap in 0..110 {
        let luck = |which: u64| scatter(scrap * 8 + which);
        let (age, side) = (ease::phase(t, 0.15 * luck(0), 0.75 + 0.25 * luck(1)), (scrap % 2) as f32);
        let thrown = ease::out((age * 2.2).min(1.0));
        let across = side + (0.5 - side) * 1.7 * luck(2) * thrown + 0.015 * (age * 14.0 + 6.0 * luck(3)).sin();
        let down = 1.02 - (0.5 + 0.7 * luck(4)) * thrown + 1.25 * age * age;
        let flat = (age * 22.0 + 6.0 * luck(5)).sin() > 0.0;
        let scrap_area = Area::around(board.point(across, down), size + f32::from(flat), size + f32::from(!flat));
        canvas.fill(scrap_area, colours[scrap as usize % colours.len()]);
    }
}
