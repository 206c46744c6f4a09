//! What is true of the square under the cursor.

use super::viewport::Place;
use crate::engine::Nimber;
use crate::games::golden;
use crate::games::wythoff::winning_targets;
use crate::gfx::{Area, Canvas, Ink, at};
use crate::words::grouped;

const PHI_DIGITS: &str = "1.618033988749894848";

/// By long division, to as many places as are known of φ.
fn ratio(larger: u64, smaller: u64) -> String {
    let places = 10u128.pow(PHI_DIGITS.len() as u32 - 2);
    let scaled = u128::from(larger) * places / u128::from(smaller);
    format!("{}.{:018}", scaled / places, scaled % places)
}

/// "Take 3 from both".
pub fn move_in_words((a, b): Place, (x, y): Place) -> String {
    let from = match (x < a, y < b) {
        (true, true) => "both",
        (true, false) => "a",
        _ => "b",
    };
    format!("Take {} from {from}", grouped((a - x).max(b - y)))
}

pub fn render(canvas: &mut Canvas, mut room: Area, (a, b): Place, value: Option<Nimber>) {
    let (theme, is_p, gap) = (canvas.theme, golden::is_p_position(a, b), usize::from(room.rows() >= 17));
    let colour = if is_p { theme.gold } else { theme.hint };
    if room.rows() >= 26 {
        canvas.large(
            room.cut_rows(7).inset(0.0, 2.0),
            &Some(format!("{a},{b}")).filter(|pair| pair.len() <= 9).unwrap_or(["N", "P"][usize::from(is_p)].into()),
            colour,
        );
    }
    for (name, size) in [("a ", a), ("b ", b)] {
        let row = canvas.write_in(room.cut_rows(1), name, theme.dim);
        canvas.write_in(row, &grouped(size), Ink::bold(theme.text));
    }
    room.cut_rows(gap);
    let row = room.cut_rows(1);
    let chip = canvas.chip(
        row.corner() + at(6.0, 0.0),
        if is_p { "P-position" } else { "N-position" },
        Ink::bold(theme.page),
        colour,
    );
    if let Some(Nimber(value)) = value {
        canvas.write_right(
            Area { x: chip.right(), w: row.w - chip.w, ..row },
            &format!("nim-value {value}"),
            theme.text,
        );
    }
    canvas.paragraph(
        &mut room,
        if is_p { "The player to move loses." } else { "The player to move wins:" },
        theme.text,
    );
    if !is_p {
        for (x, y) in winning_targets(a, b) {
            let words = move_in_words((a, b), (x, y));
            canvas.paragraph(&mut room, &words, theme.hint);
            if words.len() < 20 && a.max(b) < 1_000_000 {
                canvas.paragraph(&mut room.cut_rows(1).inset(2.0, 0.0), &format!("leaving {x},{y}"), theme.dim);
            }
        }
        return;
    }
    room.cut_rows(gap);
    canvas.paragraph(&mut room, &format!("It is pair n = {}", grouped(a.abs_diff(b))), theme.text);
    if a > 0 {
        room.cut_rows(gap);
        let digits = ratio(a.max(b), a.min(b));
        let agreed = digits.bytes().zip(PHI_DIGITS.bytes()).take_while(|(own, phi)| own == phi).count();
        for (name, digits) in [(if a < b { "b/a " } else { "a/b " }, digits.as_str()), ("φ", PHI_DIGITS)] {
            let mut row = room.cut_rows(1);
            canvas.write_in(row.cut_left(4.0), name, theme.dim);
            let rest = canvas.write_in(row, &digits[..agreed], Ink::bold(theme.gold));
            canvas.write_in(rest, &digits[agreed..], theme.dim);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ratio_closes_in_on_phi() {
        assert_eq!(ratio(13, 8), "1.625000000000000000");
        let (smaller, larger) = golden::fibonacci_pairs().last().unwrap();
        assert_eq!(ratio(larger, smaller), PHI_DIGITS);
    }
}
