//! The sheet that tests the cursor's square in two ways: by the golden ratio, and by Zeckendorf digits.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};

use crate::draw::{Ink, text};
use crate::english::{Noun, grouped, joined};
use crate::maths::golden;
use crate::maths::zeckendorf::{self, Zeckendorf};
use crate::play::pairs::{Pair, times_phi, times_phi_squared};
use crate::ui::look::Look;
use crate::ui::widgets::{Column, Label, Panel, Prose, span};

/// Two lines of it hold the 86 digits of 10^18.
pub const WIDTH: u16 = 51;
/// Of nφ and nφ².
const PLACES: u32 = 3;
/// Before the digits, for a pile's name.
const NAME_WIDTH: usize = 3;
const ZEROS: Noun = Noun("zero", "zeros");

enum Part {
    Heading(&'static str),
    Words(String),
    /// Lines that keep their spaces.
    Sums(Vec<String>),
    Verdict(String),
}

fn by_formula((a, b): Pair, fits: impl Fn(&String) -> bool) -> Vec<Part> {
    let n = a.abs_diff(b);
    let (lower, upper) = golden::pair(n);
    let difference = Some(format!("n = {} - {} = {}", grouped(a.max(b)), grouped(a.min(b)), grouped(n))).filter(&fits);
    let products = [("⌊nφ⌋ ", times_phi(n, PLACES), lower), ("⌊nφ²⌋", times_phi_squared(n, PLACES), upper)];
    let halves =
        products.map(|(formula, product, pile)| [format!("{formula} = ⌊{product}⌋"), format!(" = {}", grouped(pile))]);
    let mut sums = vec![difference.unwrap_or(format!("n = {}", grouped(n)))];
    match halves.iter().all(|line| fits(&line.concat())) {
        true => sums.extend(halves.map(|line| line.concat())),
        false => sums.extend(halves.into_iter().flat_map(|[product, pile]| [product, format!("      {pile}")])),
    }
    let verdict = match golden::is_p_position(a, b) {
        true => "Those are the two piles: a P-position.",
        false => "Those are not the two piles: an N-position.",
    };
    vec![
        Part::Heading("By the golden ratio, φ = 1.618…"),
        Part::Words("n is the difference between the piles, and ⌊ ⌋ means round down.".into()),
        Part::Sums(sums),
        Part::Verdict(verdict.into()),
    ]
}

/// Under their place values if there is room, and over two lines if there must be.
fn digit_lines((a, b): Pair, width: usize) -> Vec<String> {
    let piles = [("a", a), ("b", b)].map(|(name, size)| (name, size, Zeckendorf::of(size)));
    let (places, room) = (Zeckendorf::of(a.max(b)).digits().len(), width.saturating_sub(NAME_WIDTH).max(1));
    let mut values: Vec<String> = zeckendorf::place_values().take(places).map(|value| value.to_string()).collect();
    values.reverse();
    let header = Some(joined(&values, " ")).filter(|header| header.len() <= room);
    let mut lines = Vec::from_iter(header.as_ref().map(|header| format!("{:NAME_WIDTH$}{header}", "")));
    for (name, _, sum) in piles {
        let digits: Vec<char> = format!("{:>places$}", sum.digits()).chars().collect();
        if header.is_some() {
            let cells = digits.iter().zip(&values).map(|(digit, value)| format!("{digit:>0$}", value.len()));
            lines.push(format!("{name:NAME_WIDTH$}{}", joined(cells, " ")));
        } else {
            let rows = digits
                .chunks(places.div_ceil(places.div_ceil(room)))
                .zip([name].into_iter().chain(std::iter::repeat("")));
            lines.extend(rows.map(|(row, name)| format!("{name:NAME_WIDTH$}{}", String::from_iter(row))));
        }
    }
    let sums = piles.iter().filter(|(.., sum)| sum.terms().len() > 1);
    let sums: Vec<String> = sums.map(|(_, size, sum)| format!("{size} = {}", joined(sum.terms(), " + "))).collect();
    if header.is_some() && sums.iter().all(|sum| sum.len() <= width) {
        lines.extend(sums);
    }
    lines
}

fn by_digits(at @ (a, b): Pair, width: usize) -> Vec<Part> {
    let (smaller, larger) = (Zeckendorf::of(a.min(b)), Zeckendorf::of(a.max(b)));
    let verdict = match smaller.final_zeros().map(u64::from) {
        None if a == b => "The one exception is 0,0, a P-position too.".into(),
        None => "Here one pile is empty: take all of the other.".into(),
        Some(zeros) if zeros % 2 == 1 => format!("Here the smaller ends in {}: that is odd.", ZEROS.count(zeros)),
        Some(_) if smaller.shifted() != larger => "Here adding a zero does not give the larger.".into(),
        Some(zeros) => format!("Both are true here: {}, and {zeros} is even.", ZEROS.count(zeros)),
    };
    vec![
        Part::Heading("By Zeckendorf digits"),
        Part::Words("Make each pile from 1, 2, 3, 5, 8, 13..., always using the biggest that fits. A 1 means used.".into()),
        Part::Sums(digit_lines(at, width)),
        Part::Words(
            "In a P-position the smaller pile ends in an even number of zeros, and adding one more zero gives the larger."
                .into(),
        ),
        Part::Verdict(verdict),
    ]
}

pub fn render(frame: &mut Frame, area: Rect, at: Pair, look: Look) {
    frame.render_widget(Panel(look), area);
    let (theme, mut column) = (look.theme, Column(area.inner(Margin::new(1, 0))));
    let width = column.0.width;
    let fits = |line: &String| text::width(&look.output.spelt(line)) <= width.into();
    let [formula, digits] = [by_formula(at, fits), by_digits(at, width.into())];
    let height = |part: &Part| match part {
        Part::Heading(_) => 1,
        Part::Words(words) | Part::Verdict(words) => Prose::new(look, words, theme.text).height(width),
        Part::Sums(lines) => lines.len() as u16,
    };
    let spare = area.height.saturating_sub(formula.iter().chain(&digits).map(height).sum());
    let gap = u16::from(usize::from(spare) > formula.len() + digits.len());
    let verdict_ink = Ink::bold(if golden::is_p_position(at.0, at.1) { theme.gold } else { theme.hint });
    for section in [formula, digits] {
        for part in section {
            match part {
                Part::Heading(words) => column.prose(frame, Prose::new(look, words, Ink::bold(theme.text))),
                Part::Words(words) => column.prose(frame, Prose::new(look, &words, theme.dim)),
                Part::Verdict(words) => column.prose(frame, Prose::new(look, &words, verdict_ink)),
                Part::Sums(lines) => lines
                    .iter()
                    .for_each(|line| column.label(frame, Label::new([span(look.output.spelt(line), theme.text)]))),
            }
            column.rows(gap);
        }
        column.rows(spare.min(1));
    }
}
