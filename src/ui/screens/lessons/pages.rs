//! What the walkthrough says once the pairs are found.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::english::{capitalised, joined};
use crate::games::wythoff::winning_targets;
use crate::maths::golden;
use crate::play::lessons::PairBuilder;
use crate::play::pairs::{Pair, move_and_landing, times_phi};
use crate::ui::look::Look;
use crate::ui::widgets::{Column, Label, Prose, bold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Pattern,
    Formula,
    FirstRule,
    SecondRule,
}

impl Page {
    const ALL: [Page; 4] = [Page::Pattern, Page::Formula, Page::FirstRule, Page::SecondRule];

    pub fn next(self) -> Option<Page> {
        Page::ALL.get(self as usize + 1).copied()
    }

    pub fn before(self) -> Option<Page> {
        (self as usize).checked_sub(1).map(|place| Page::ALL[place])
    }

    /// Where the cursor starts, on a page that has one.
    pub fn cursor(self) -> Option<Pair> {
        match self {
            Page::Pattern | Page::Formula => None,
            Page::FirstRule => Some(golden::pair(3)),
            Page::SecondRule => Some((7, 10)),
        }
    }

    fn heading(self) -> &'static str {
        ["The pattern", "The golden ratio", "Rule 1: no move from P to P", "Rule 2: all others reach a P"]
            [self as usize]
    }

    fn words(self, cursor @ (a, b): Pair) -> String {
        match self {
            Page::Pattern => {
                "Each pair starts with the smallest number not yet used, and pair n differs by n. A number \
                              or a difference used twice would allow a move from one dot to another."
                    .into()
            }
            Page::Formula => {
                "Multiply n by φ = 1.618… and round down. There is your smaller pile, every time! The larger \
                              is n more. That is n × φ², rounded down, since φ² = φ + 1."
                    .into()
            }
            Page::FirstRule => format!(
                "Each row, column and diagonal holds exactly one P-position. So there is no other dot on the lines \
                 through {a},{b}.\n\nThe arrows check the other pairs."
            ),
            Page::SecondRule => {
                let wins = winning_targets(a, b).map(|to| capitalised(&move_and_landing(cursor, to)));
                let here = match &*joined(wins, "\n") {
                    "" => format!("{a},{b} is a P-position itself."),
                    wins => format!("From {a},{b} one move reaches a dot.\n{wins}"),
                };
                let dare = "Can you find an empty square with no dot left of it, below it or down its diagonal?";
                format!("{here}\n\nMove the cursor. {dare}")
            }
        }
    }

    pub fn render(self, frame: &mut Frame, column: &mut Column, cursor: Pair, look: Look) {
        column.label(frame, Label::new([bold(self.heading(), look.theme.gold)]));
        column.prose(frame, Prose::new(look, &self.words(cursor), look.theme.text));
        column.rows(1);
        let table = match self {
            Page::Pattern => pairs_beside("difference", |n, (a, b)| format!("{b} - {a} = {n}"), look),
            Page::Formula => pairs_beside("n × φ", |n, _| times_phi(n, 2), look),
            Page::FirstRule | Page::SecondRule => return,
        };
        frame.render_widget(table, column.rows(PairBuilder::PAIRS as u16 + 1));
    }
}

fn pairs_beside(name: &str, entry: impl Fn(u64, Pair) -> String, look: Look) -> Table<'static> {
    let row =
        |[n, pair, entry]: [String; 3]| Row::new([Line::from(n), Line::from(pair), Line::from(entry).right_aligned()]);
    let header = row(["n", "your pair", name].map(|words| look.output.spelt(words).into())).style(look.theme.dim);
    let rows = (1..=PairBuilder::PAIRS).map(|n| {
        let (a, b) = golden::pair(n);
        row([n.to_string(), format!("{a:>4},{b}"), entry(n, (a, b))]).style(look.theme.gold)
    });
    Table::new(rows, [Length(2), Length(9), Length(12), Fill(1)]).header(header)
}
