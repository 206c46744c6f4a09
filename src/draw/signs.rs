//! The characters that nimcade's own words use, and the typeface lacks.

/// Drawn in thousandths of an em, from the start of the baseline, with y downwards.
pub struct Sign {
    /// In ems.
    pub advance: f32,
    pub outline: &'static str,
    pub is_filled: bool,
}

/// The width of a sign's lines, in the same thousandths.
pub const SIGN_PEN: f32 = 62.0;

const fn lined(advance: f32, outline: &'static str) -> Sign {
    Sign { advance, outline, is_filled: false }
}

/// What stands for a character that cannot be printed.
pub static BOX: Sign = lined(0.7, "M110 -30 V-690 H590 V-30 Z");

const STAR: &str = "M460 -720 L558 -475 L821 -457 L619 -288 L683 -33 L460 -173 L237 -33 L301 -288 L99 -457 L362 -475 Z";

static DRAWN: [(char, Sign); 9] = [
    ('★', Sign { is_filled: true, ..lined(0.92, STAR) }),
    ('☆', lined(0.92, STAR)),
    ('⊕', lined(0.8, "M110 -340 a290 290 0 0 1 580 0 a290 290 0 0 1 -580 0 h580 M400 -630 v580")),
    ('⇒', lined(0.95, "M90 -430 H720 M90 -250 H720 M590 -580 L850 -340 L590 -100")),
    ('⌊', lined(0.38, "M130 -720 V130 H330")),
    ('⌋', lined(0.38, "M250 -720 V130 H50")),
    ('✓', lined(0.8, "M110 -330 L290 -50 L700 -680")),
    ('✗', lined(0.75, "M120 -620 L630 -50 M630 -620 L120 -50")),
    ('◆', Sign { is_filled: true, ..lined(0.75, "M375 -650 L660 -345 L375 -40 L90 -345 Z") }),
];

pub fn drawn(c: char) -> Option<&'static Sign> {
    DRAWN.iter().find(|(sign, _)| *sign == c).map(|(_, sign)| sign)
}

/// The character itself, or one that means the same and that the typeface has.
pub fn stand_in(c: char) -> char {
    match c {
        '‐' | '‑' => '-',
        '↦' | '➔' | '⟶' => '→',
        '∗' => '*',
        '⋅' => '·',
        '⩽' => '≤',
        '⩾' => '≥',
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '✔' => '✓',
        '✘' | '✕' => '✗',
        other => other,
    }
}

/// Soft hyphens, joiners and variation selectors.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
