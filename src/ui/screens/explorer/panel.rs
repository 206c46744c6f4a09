//! What is true of the square under the cursor.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::draw::LINE;
use crate::engine::Nimber;
use crate::english::grouped;
use crate::games::wythoff::winning_targets;
use crate::maths::golden;
use crate::play::pairs::{Pair, move_in_words};
use crate::ui::look::Look;
use crate::ui::widgets::{Column, Label, Prose, bold, large, span};

/// The rows from which the parts are spaced out, and from which the pair is also drawn large.
const SPACED_FROM: u16 = 17;
const LARGE_FROM: u16 = 26;

const PHI_DIGITS: &str = "1.618033988749894848";

/// By long division, to as many places as are known of φ.
fn ratio(larger: u64, smaller: u64) -> String {
    let places = 10u128.pow(PHI_DIGITS.len() as u32 - 2);
    let scaled = u128::from(larger) * places / u128::from(smaller);
    format!("{}.{:018}", scaled / places, scaled % places)
}

pub fn render(frame: &mut Frame, area: Rect, (a, b): Pair, value: Option<Nimber>, look: Look) {
    let (theme, is_p, gap) = (look.theme, golden::is_p_position(a, b), u16::from(area.height >= SPACED_FROM));
    let (colour, mut column) = (if is_p { theme.gold } else { theme.hint }, Column(area));
    if area.height >= LARGE_FROM {
        // A drawn comma hangs below the line.
        let margin = if look.output.has_pixels() { 2.0 * LINE } else { LINE };
        let pair = Some(format!("{a},{b}")).filter(|pair| pair.len() <= 9);
        frame.render_widget(
            large(look, pair.as_deref().unwrap_or(["N", "P"][usize::from(is_p)]), colour, margin),
            column.rows(7),
        );
    }
    for (name, size) in [("a ", a), ("b ", b)] {
        column.label(frame, Label::new([span(name, theme.dim), bold(grouped(size), theme.text)]));
    }
    column.rows(gap);
    let kind = bold(if is_p { " P-position " } else { " N-position " }, theme.page).bg(colour);
    let [left, right] = column.rows(1).layout(&Layout::horizontal([Length(kind.width() as u16), Fill(1)]));
    frame.render_widget(kind, left);
    if let Some(Nimber(value)) = value {
        frame.render_widget(Label::new([span(format!("nim-value {value}"), theme.text)]).on_the_right(), right);
    }
    let verdict = if is_p { "The player to move loses." } else { "The player to move wins:" };
    column.prose(frame, Prose::new(look, verdict, theme.text));
    for (x, y) in winning_targets(a, b) {
        let words = move_in_words((a, b), (x, y));
        column.prose(frame, Prose::new(look, &words, theme.hint));
        if words.len() < 20 && a.max(b) < 1_000_000 {
            column.label(frame, Label::new([span(format!("  leaving {x},{y}"), theme.dim)]));
        }
    }
    if is_p {
        column.rows(gap);
        column.prose(frame, Prose::new(look, &format!("It is pair n = {}", grouped(a.abs_diff(b))), theme.text));
        column.rows(gap);
        if a > 0 {
            frame.render_widget(ratio_beside_phi((a, b), look), column.0);
        }
    }
}

/// With the digits that agree lit.
fn ratio_beside_phi((a, b): Pair, look: Look) -> Table<'static> {
    let (theme, digits) = (look.theme, ratio(a.max(b), a.min(b)));
    let agreed = digits.bytes().zip(PHI_DIGITS.bytes()).take_while(|(own, phi)| own == phi).count();
    let rows = [(if a < b { "b/a" } else { "a/b" }, digits.as_str()), ("φ", PHI_DIGITS)].map(|(name, digits)| {
        let (same, rest) = digits.split_at(agreed);
        let digits = Line::from(vec![bold(same.to_string(), theme.gold), span(rest.to_string(), theme.dim)]);
        Row::new([span(look.output.spelt(name), theme.dim).into(), digits])
    });
    Table::new(rows, [Length(3), Fill(1)])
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
