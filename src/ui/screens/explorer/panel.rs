//! What is true of the square under the cursor.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::draw::{Rgb, text};
use crate::engine::Nimber;
use crate::english::grouped;
use crate::games::wythoff::winning_targets;
use crate::maths::golden;
use crate::maths::zeckendorf::Zeckendorf;
use crate::play::pairs::{Pair, taken, times_phi, times_phi_squared};
use crate::ui::look::Look;
use crate::ui::widgets::{bold, span};

const PHI_DIGITS: &str = "1.618033988749894848";
/// Of nφ and nφ².
const PLACES: u32 = 2;
/// From here, piles are hard to read with only a comma between them.
const LONG_PILE: u64 = 100_000;

type Lines = Vec<Line<'static>>;

/// By long division, to as many places as are known of φ.
fn ratio(larger: u64, smaller: u64) -> String {
    let places = 10u128.pow(PHI_DIGITS.len() as u32 - 2);
    let scaled = u128::from(larger) * places / u128::from(smaller);
    format!("{}.{:018}", scaled / places, scaled % places)
}

pub fn piles((a, b): Pair, look: Look) -> Lines {
    let line = |(name, size)| Line::from(vec![span(name, look.theme.dim), bold(grouped(size), look.theme.text)]);
    [("a ", a), ("b ", b)].map(line).into()
}

pub struct Facts<'a> {
    pub look: Look<'a>,
    pub at: Pair,
    pub value: Option<Nimber>,
    pub width: usize,
}

impl Facts<'_> {
    /// As much as fits in so many rows. What must be said is given even if it does not fit.
    pub fn lines(&self, rows: usize) -> Lines {
        let (a, b) = self.at;
        let (mut parts, mut extras) = (vec![piles(self.at, self.look), self.verdict()], Vec::new());
        if golden::is_p_position(a, b) {
            parts.push(self.working());
            extras.extend([self.zeckendorf(), self.ratio_beside_phi()].into_iter().flatten());
        }
        let height = |parts: &[Lines]| parts.iter().map(Vec::len).sum::<usize>();
        for extra in extras {
            if height(&parts) + extra.len() <= rows {
                parts.push(extra);
            }
        }
        let gaps = rows.saturating_sub(height(&parts)).min(parts.len() - 1);
        parts.iter_mut().skip(1).rev().take(gaps).for_each(|part| part.insert(0, Line::default()));
        parts.concat()
    }

    fn fits(&self, words: &str) -> bool {
        text::width(&self.look.output.spelt(words)) <= self.width
    }

    /// Broken only between the pieces.
    fn wrapped(&self, pieces: &[&str], colour: Rgb) -> Lines {
        let mut lines: Vec<String> = Vec::new();
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if self.fits(&format!("{line} {piece}")) => *line += &format!(" {piece}"),
                _ => lines.push(piece.to_string()),
            }
        }
        lines.iter().map(|line| span(self.look.output.spelt(line).into_owned(), colour).into()).collect()
    }

    fn verdict(&self) -> Lines {
        let (theme, (a, b)) = (self.look.theme, self.at);
        let (kind, colour, words): (_, _, &[&str]) = match golden::is_p_position(a, b) {
            true => (" P-position ", theme.gold, &["The player to move loses,", "so it is safe to leave."]),
            false => (" N-position ", theme.hint, &["The player to move wins:"]),
        };
        let value = self.value.map(|Nimber(value)| format!("nim-value {value}")).unwrap_or_default();
        let value = span(format!("{value:>0$}", self.width.saturating_sub(kind.len())), theme.text);
        let mut lines = vec![Line::from(vec![bold(kind, theme.page).bg(colour), value])];
        lines.extend(self.wrapped(words, theme.text));
        lines.extend(winning_targets(a, b).flat_map(|to| self.winning_move(to)));
        lines
    }

    fn winning_move(&self, to @ (x, y): Pair) -> Lines {
        let (theme, (amount, source)) = (self.look.theme, taken(self.at, to));
        let take = Some(format!("Take {}", grouped(amount))).filter(|words| self.fits(words));
        let (take, from) = (take.unwrap_or(format!("Take {amount}")), format!("from {source},"));
        if x.max(y) < LONG_PILE {
            let landing = span(format!("  leaving {x},{y}"), theme.dim).into();
            return [self.wrapped(&[&take, &from], theme.hint), vec![landing]].concat();
        }
        let landing =
            [("a", x), ("b", y)].map(|(name, size)| span(format!("{name} {}", grouped(size)), theme.dim).into());
        [self.wrapped(&[&take, &from, "leaving"], theme.hint), landing.into()].concat()
    }

    fn working(&self) -> Lines {
        let (theme, (a, b)) = (self.look.theme, self.at);
        let (n, names) = (a.abs_diff(b), if a <= b { ["a", "b"] } else { ["b", "a"] });
        let products = [("⌊nφ⌋ ", times_phi(n, PLACES), a.min(b)), ("⌊nφ²⌋", times_phi_squared(n, PLACES), a.max(b))];
        let short =
            products.clone().map(|(formula, product, pile)| format!("{formula} = ⌊{product}⌋ = {}", grouped(pile)));
        let mut lines = self.wrapped(&["It is pair n =", &grouped(n)], theme.text);
        for ((name, (formula, product, _)), whole) in names.into_iter().zip(products).zip(&short) {
            let pieces = [format!("{name} = {formula} ="), format!("⌊{}⌋", product.replace(',', ""))];
            lines.extend(match short.iter().all(|line| self.fits(line)) {
                true => self.wrapped(&[whole], theme.text),
                false => self.wrapped(&[&pieces[0], &pieces[1]], theme.text),
            });
        }
        lines
    }

    /// Lined up on the left, which shows that one is the other with a 0 added.
    fn zeckendorf(&self) -> Option<Lines> {
        let (theme, (a, b)) = (self.look.theme, self.at);
        let rows = [("a ", a), ("b ", b)].map(|(name, size)| {
            Line::from(vec![span(name, theme.dim), span(Zeckendorf::of(size).digits(), theme.text)])
        });
        let heading = Line::from(span("In Zeckendorf digits:", theme.dim));
        rows.iter().all(|row| row.width() <= self.width).then(|| [heading].into_iter().chain(rows).collect())
    }

    /// With the digits that agree lit.
    fn ratio_beside_phi(&self) -> Option<Lines> {
        let (theme, (a, b)) = (self.look.theme, self.at);
        let digits = (a > 0).then(|| ratio(a.max(b), a.min(b)))?;
        let agreed = digits.bytes().zip(PHI_DIGITS.bytes()).take_while(|(own, phi)| own == phi).count();
        let rows = [(if a < b { "b/a" } else { "a/b" }, digits.as_str()), ("φ", PHI_DIGITS)].map(|(name, digits)| {
            let (name, (same, rest)) = (format!("{:4}", self.look.output.spelt(name)), digits.split_at(agreed));
            Line::from(vec![
                span(name, theme.dim),
                bold(same.to_string(), theme.gold),
                span(rest.to_string(), theme.dim),
            ])
        });
        Some(rows.into())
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
