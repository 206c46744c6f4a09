//! What the terminal is asked about itself, and what follows from its answers. Nobody waits for them.

use ratatui::layout::Size;

use super::detect::{Abilities, Surroundings};
use super::event::Answer;
use crate::draw::{Graphics, Protocol};

/// A star on the first row and a half block on the second, each followed by "where is the cursor?". Some East Asian
/// terminals draw them two cells wide.
const WIDTHS: &str = "\x1b[1;1H★\x1b[6n\x1b[2;1H▄\x1b[6n";
/// Offers a picture of one pixel, which is not to be shown.
const KITTY: &str = "\x1b_Ga=q,i=31,s=1,v=1,f=24;AAAA\x1b\\";
const NAME: &str = "\x1b[>0q";
const CELL: &str = "\x1b[16t";

/// A picture is sent in small pieces, in which more colours than this would hardly show, and would cost many bytes.
pub const MOST_REGISTERS: usize = 128;

/// VTE, which GNOME Terminal is made of, draws octants itself in this version and later ones.
const VTE_WITH_OCTANTS: u32 = 8000;

/// No font is outside these, and a picture for cells of whatever was claimed could fill the memory.
const CELL_SIDES: std::ops::RangeInclusive<u16> = 3..=160;

pub struct Survey {
    pub abilities: Abilities,
    /// How many colours a sixel may have.
    pub registers: usize,
    around: Surroundings,
    /// In lower case.
    name: String,
    has_kitty: bool,
    knows_cell: bool,
    /// What the window's size last made a cell out to be.
    measured: Option<Size>,
}

impl Survey {
    pub fn new(around: Surroundings) -> Survey {
        let (abilities, name) = (around.abilities, around.program.to_lowercase());
        Survey {
            abilities,
            registers: MOST_REGISTERS,
            around,
            name,
            has_kitty: false,
            knows_cell: false,
            measured: None,
        }
    }

    /// A terminal may print those that it does not know, so the next frame must be a whole one.
    pub fn questions(&self, wants_blocks: bool) -> String {
        let about_pictures = if self.around.is_for_cells_only { ["", ""] } else { [KITTY, NAME] };
        [if wants_blocks { WIDTHS } else { "" }, about_pictures[0], about_pictures[1], self.about_the_font()].concat()
    }

    pub fn about_the_font(&self) -> &'static str {
        if self.around.is_for_cells_only { "" } else { CELL }
    }

    /// A window's size in pixels may take in its border, so an answer outranks this until the font seems to change.
    pub fn measure(&mut self, cell: Option<Size>) {
        if std::mem::replace(&mut self.measured, cell) != cell {
            cell.into_iter().for_each(|cell| self.hear(Answer::Cell(cell)));
        }
    }

    pub fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::Limited(charset) => self.abilities.output.charset = self.abilities.output.charset.max(charset),
            Answer::Kitty => self.has_kitty = true,
            Answer::Name(name) => self.name = name.to_lowercase(),
            Answer::Cell(cell) if CELL_SIDES.contains(&cell.width) && CELL_SIDES.contains(&cell.height) => {
                (self.abilities.output.cell, self.knows_cell) = (cell, true)
            }
            Answer::Cell(_) => {}
            Answer::Registers(count) => self.registers = usize::from(count).clamp(2, MOST_REGISTERS),
            // It comes last, so the picture changes once, and not with each answer.
            Answer::Attributes { has_sixel } if !self.around.is_for_cells_only => self.conclude(has_sixel),
            Answer::Attributes { .. } => {}
        }
    }

    fn conclude(&mut self, has_sixel: bool) {
        let is = |names: &[&str]| names.iter().any(|name| self.name.starts_with(name));
        if is(&["tmux", "zellij"]) {
            return;
        }
        // There is no question for this one. VS Code owns to sixel when its pictures are turned on.
        let prefers_iterm = is(&["iterm", "wezterm"]) || (has_sixel && is(&["xterm.js", "vscode"]));
        let has_iterm = prefers_iterm || is(&["konsole", "mintty", "rio"]);
        let vte = self.name.strip_prefix("vte(").and_then(|rest| rest.trim_end_matches(')').parse::<u32>().ok());
        self.abilities.knows = [self.has_kitty, has_sixel, has_iterm];
        self.abilities.output.graphics = match () {
            _ if prefers_iterm => Graphics::Pixels(Protocol::Iterm),
            _ if self.has_kitty => Graphics::Pixels(Protocol::Kitty),
            // The other two stretch a picture to its cells, but a sixel must be made to measure.
            _ if has_sixel && self.knows_cell => Graphics::Pixels(Protocol::Sixel),
            _ if vte.is_some_and(|version| version >= VTE_WITH_OCTANTS) => Graphics::Octants,
            _ => Graphics::Blocks,
        };
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::super::decoder::Decoder;
    use super::super::detect::tests::environment;
    use super::super::event::Event;
    use super::*;

    const OK: &str = "\x1b_Gi=31;OK\x1b\\";
    const FONT: &str = "\x1b[6;17;8t";
    const PLAIN: &str = "\x1b[?62;22c";
    const SIXEL: &str = "\x1b[?63;1;4;6c";

    fn named(name: &str) -> String {
        format!("\x1bP>|{name}\x1b\\")
    }

    fn surveyed(variables: &str, answers: &[&str]) -> Survey {
        let mut survey = Survey::new(Surroundings::from(environment(variables)));
        for event in Decoder::default().feed(answers.concat().as_bytes(), Instant::now()) {
            let Event::Answer(answer) = event else { panic!("{event:?} would reach the keys") };
            survey.hear(answer);
        }
        survey
    }

    #[test]
    fn each_terminal_gets_the_best_that_it_owns_to() {
        let [kitty, sixel, iterm] = [Protocol::Kitty, Protocol::Sixel, Protocol::Iterm].map(Graphics::Pixels);
        let terminals: [(&str, &[&str], Graphics); 17] = [
            ("TERM=xterm-kitty", &[], Graphics::Blocks),
            ("TERM=xterm-kitty", &[OK, &named("kitty(0.26.5)"), FONT, PLAIN], kitty),
            ("", &[OK, &named("Konsole 24.12"), FONT, SIXEL], kitty),
            ("", &["\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\", FONT, PLAIN], Graphics::Blocks),
            ("TERM=xterm", &[&named("XTerm(379)"), FONT, SIXEL], sixel),
            ("TERM=xterm", &[&named("XTerm(379)"), SIXEL], Graphics::Blocks),
            ("TERM=xterm", &[&named("XTerm(379)"), FONT, PLAIN], Graphics::Blocks),
            ("TERM=vt100", &[FONT, "\x1b[?4;6c"], Graphics::Blocks),
            ("", &[OK, &named("WezTerm 20240203"), FONT, SIXEL], iterm),
            ("TERM_PROGRAM=iTerm.app", &[SIXEL], iterm),
            ("TERM_PROGRAM=vscode", &[FONT, SIXEL], iterm),
            ("TERM_PROGRAM=vscode", &[FONT, PLAIN], Graphics::Blocks),
            ("", &[&named("VTE(8001)"), FONT, PLAIN], Graphics::Octants),
            ("", &[&named("VTE(7600)"), FONT, PLAIN], Graphics::Blocks),
            ("TERM=xterm", &[&named("tmux 3.4"), FONT, SIXEL], Graphics::Blocks),
            ("TERM=xterm TMUX=1", &[FONT, SIXEL], Graphics::Blocks),
            ("TERM=linux", &[PLAIN], Graphics::Half),
        ];
        for (variables, answers, expected) in terminals {
            assert_eq!(surveyed(variables, answers).abilities.output.graphics, expected, "{variables} {answers:?}");
        }
    }

    #[test]
    fn a_terminal_that_would_show_the_questions_is_not_asked_them() {
        for variables in ["TERM=screen-256color", "TERM=tmux", "STY=1", "TERM=linux", "TERM_PROGRAM=Apple_Terminal"] {
            assert_eq!(surveyed(variables, &[]).questions(true), WIDTHS, "{variables}");
        }
        assert!(surveyed("TERM=xterm", &[]).questions(false).starts_with(KITTY));
    }

    #[test]
    fn a_cell_is_as_answered_until_the_font_changes_and_never_absurd() {
        let mut survey = surveyed("", &[]);
        survey.measure(Some(Size::new(9, 18)));
        survey.hear(Answer::Cell(Size::new(8, 17)));
        survey.measure(Some(Size::new(9, 18)));
        survey.hear(Answer::Cell(Size::new(0, 60_000)));
        assert_eq!(survey.abilities.output.cell, Size::new(8, 17));
        survey.measure(Some(Size::new(12, 25)));
        assert_eq!(survey.abilities.output.cell, Size::new(12, 25));
    }
}
