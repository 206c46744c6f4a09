//! Real text on paper: which glyphs a text is set in, and how wide it is. Lengths are in millimetres.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::signs::{self, Sign};
use crate::english::is_control;

/// A printer's point, in millimetres.
pub const POINT: f32 = 25.4 / 72.0;
/// The height of a capital or a digit, in ems.
pub const CAPITAL: f32 = 0.714;
/// From one line to the next, in ems.
const LEADING: f32 = 1.36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FontWeight {
    Regular,
    Bold,
}

/// What one character is set as.
#[derive(Clone, Copy)]
pub(super) enum Sort {
    Glyph(GlyphId, char),
    /// One that the typeface lacks, and that we draw ourselves.
    Sign(&'static Sign),
    Missing(char),
}

impl FontWeight {
    pub(super) fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|file| Face::parse(file, 0).expect("it is built in"))
        });
        &FACES[self as usize]
    }

    pub(super) fn sorts(self, text: &str) -> impl Iterator<Item = Sort> {
        let spaced = text.nfc().map(|c| if c.is_whitespace() && c != '\u{a0}' { ' ' } else { c });
        spaced.filter(|&c| !is_control(c) && !signs::is_invisible(c)).map(move |c| {
            let c = signs::stand_in(c);
            let glyph = self.face().glyph_index(c).map(|glyph| Sort::Glyph(glyph, c));
            glyph.or_else(|| signs::drawn(c).map(Sort::Sign)).unwrap_or(Sort::Missing(c))
        })
    }

    /// In ems.
    pub(super) fn advance(self, sort: Sort) -> f32 {
        match sort {
            Sort::Glyph(glyph, _) => self.ems(self.face().glyph_hor_advance(glyph).unwrap_or(0).into()),
            Sort::Sign(sign) => sign.advance,
            Sort::Missing(_) => signs::BOX.advance,
        }
    }

    pub(super) fn ems(self, font_units: f32) -> f32 {
        font_units / f32::from(self.face().units_per_em())
    }
}

/// A size and weight of Noto Sans.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    /// The size of the type.
    pub em: f32,
    pub weight: FontWeight,
}

impl Lettering {
    pub const fn regular(points: f32) -> Lettering {
        Lettering { em: points * POINT, weight: FontWeight::Regular }
    }

    pub const fn bold(points: f32) -> Lettering {
        Lettering { em: points * POINT, weight: FontWeight::Bold }
    }

    /// The height of a capital or a digit.
    pub fn capital(self) -> f32 {
        self.em * CAPITAL
    }

    /// From one line to the next.
    pub fn line_height(self) -> f32 {
        self.em * LEADING
    }

    pub fn width(self, text: &str) -> f32 {
        self.weight.sorts(text).map(|sort| self.weight.advance(sort)).sum::<f32>() * self.em
    }

    /// Made smaller, if need be, for the text to fit in a box of this size.
    pub fn shrunk_to(self, text: &str, w: f32, h: f32) -> Lettering {
        Lettering { em: self.em * (w / self.width(text)).min(h / self.capital()).clamp(0.0, 1.0), ..self }
    }

    /// Breaks text into lines at line ends and spaces, and inside a word only if the word is longer than a line.
    pub fn wrapped(self, text: &str, width: f32) -> Vec<String> {
        let (mut lines, space) = (Vec::new(), self.width(" "));
        for paragraph in text.lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in paragraph.split([' ', '\t']).filter(|word| !word.is_empty()) {
                if !line.is_empty() && used + space + self.width(word) > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                for letter in (!line.is_empty()).then_some(" ").into_iter().chain(word.graphemes(true)) {
                    let advance = self.width(letter);
                    if !line.is_empty() && used + advance > width + 0.001 {
                        lines.push(std::mem::take(&mut line));
                        used = 0.0;
                    }
                    line.push_str(letter);
                    used += advance;
                }
            }
            lines.push(line);
        }
        lines
    }

    /// One line, cut short with an ellipsis if it is wider than this.
    pub fn fitted(self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            return text.into();
        }
        let mut left = width - self.width("…");
        let kept = text.graphemes(true).take_while(|letter| {
            left -= self.width(letter);
            left >= 0.0
        });
        kept.chain(["…"]).collect()
    }
}
