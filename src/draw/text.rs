//! Measures and fits the words of labels.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Rgb;
use crate::english::is_control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub colour: Rgb,
    pub bold: bool,
}

impl Ink {
    pub fn bold(colour: Rgb) -> Ink {
        Ink { colour, bold: true }
    }
}

impl From<Rgb> for Ink {
    fn from(colour: Rgb) -> Ink {
        Ink { colour, bold: false }
    }
}

/// Whether one character, as a reader counts them, could command the terminal or flood its cell.
pub(super) fn is_unsafe(grapheme: &str) -> bool {
    grapheme.len() > 32 || grapheme.chars().any(is_control)
}

/// What is shown for each character as a reader counts them, with its width in cells.
pub fn cells(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.graphemes(true).filter_map(|grapheme| match grapheme.width() {
        _ if is_unsafe(grapheme) => Some(("\u{fffd}", 1)),
        0 => None,
        width @ (1 | 2) => Some((grapheme, width)),
        _ => Some(("\u{fffd}", 1)),
    })
}

pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { cells(text).map(|(_, width)| width).sum() }
}

/// The text, cut short with an ellipsis if it is wider than this.
pub fn fitted(text: &str, cols: usize) -> String {
    if width(text) <= cols {
        return text.to_string();
    }
    let mut used = 0;
    let kept = cells(text).take_while(|(_, width)| {
        used += width;
        used < cols
    });
    kept.map(|(symbol, _)| symbol).chain((cols > 0).then_some("…")).collect()
}

/// Breaks text into lines at spaces, and inside a word only if that is longer than a line: at a hyphen if it can.
pub fn wrapped(text: &str, cols: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0);
        let pieces = paragraph.split(' ').flat_map(|word| {
            let is_long = width(word) > cols;
            word.split_inclusive(move |c| is_long && c == '-').enumerate()
        });
        for (place, piece) in pieces {
            if used > 0 && used + usize::from(place == 0) + width(piece) > cols {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            for (symbol, width) in (used > 0 && place == 0).then_some((" ", 1)).into_iter().chain(cells(piece)) {
                if used > 0 && used + width > cols {
                    lines.push(std::mem::take(&mut line));
                    used = 0;
                }
                line.push_str(symbol);
                used += width;
            }
        }
        lines.push(line);
    }
    lines
}

/// As [`wrapped`], but the last line that is allowed takes all that is left, however wide.
pub fn wrapped_into(text: &str, cols: usize, most_lines: usize) -> Vec<String> {
    let mut lines = wrapped(text, cols);
    let rest = lines.split_off(lines.len().min(most_lines.saturating_sub(1)));
    lines.extend((!rest.is_empty()).then(|| rest.join(" ")));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_and_fitting_never_overrun() {
        for text in ["a few short words", "一二三四五六七八九十", "e\u{301}e\u{301} supercalifragilistic", "a\x1b[2Jb"]
        {
            for cols in 2..12 {
                assert!(wrapped(text, cols).iter().all(|line| width(line) <= cols), "{text} in {cols}");
                assert!(width(&fitted(text, cols)) <= cols, "{text} in {cols}");
            }
        }
        assert_eq!(wrapped("one two three\nfour", 7), ["one two", "three", "four"]);
        assert_eq!(wrapped("Twenty-five a-b-c", 9), ["Twenty-", "five", "a-b-c"]);
        assert_eq!(wrapped_into("one two three four", 5, 2), ["one", "two three four"]);
        assert_eq!(fitted("abcdef", 4), "abc…");
    }
}
