//! The last hint, as a teacher reads it on paper.

use crate::catalog::Solved;
use crate::english::joined;
use crate::games::reason::Aside;
use crate::play::{Playthrough, ReasonStep};

/// Words that point at what the screen draws on the board, and what is said without it.
const UNPICTURED: [(&str, &str); 10] = [
    ("the marked point", "the middle of its free squares"),
    ("the marked line", "a line of symmetry of its free squares"),
    ("Squares with the same number are twins", "Squares that match are twins"),
    ("Those with the same letter are twins", "The two of a pair are twins"),
    ("this magic square", "a magic square, with rows 2 7 6, 9 5 1 and 4 3 8"),
    (" The marked shape is safe.", ""),
    (" Each star is a move that wins.", ""),
    (", and is marked L", ""),
    (" Each move marked = keeps the draw, and any other loses.", ""),
    (", as the table does", ""),
];

/// The squares that the screen stars are those that the key's map circles.
const CIRCLED: [(&str, &str); 3] = [("star", "circle"), ("stars", "circles"), ("starred", "circled")];

/// The titles of an author's own steps, whose words are kept as they were written.
const AUTHORS: [&str; 2] = ["Why", "More"];

pub struct PrintedStep {
    /// Empty if it goes on from the step before.
    pub title: &'static str,
    pub words: String,
    /// Its table, on one line.
    pub table: Option<String>,
}

fn with_circles(words: &str) -> String {
    let swapped = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        CIRCLED
            .iter()
            .find(|(star, _)| *star == word)
            .map_or(piece.into(), |(star, circle)| piece.replace(star, circle))
    };
    words.replace("green star", "star").split_inclusive(' ').map(swapped).collect()
}

fn for_paper(words: &str, start: &Playthrough) -> String {
    let words = UNPICTURED.iter().fold(words.to_string(), |words, (shown, said)| words.replace(shown, said));
    // An author's moves may speak of stars of their own.
    if start.spec.is_invented() { words } else { with_circles(&words) }
}

fn on_one_line(aside: &Aside) -> String {
    let rows = aside.rows.iter().map(|row| match row.right.as_str() {
        "" => row.left.clone(),
        right => format!("{} → {right}", row.left),
    });
    format!("{} {}. {}", aside.heading, joined(rows, "; "), aside.conclusion)
}

/// A game that is not solved has only its author's reason.
pub fn steps(start: &Playthrough, solved: Option<&Solved>) -> Vec<PrintedStep> {
    let why = start.level.words.why.as_deref();
    let Some(solved) = solved.filter(|_| start.ending().is_none()) else {
        return why
            .map(|words| PrintedStep { title: AUTHORS[0], words: words.into(), table: None })
            .into_iter()
            .collect();
    };
    let mut tables = Vec::new();
    let print = |step: ReasonStep| {
        // A table about moves that are only supposed means little without the board that they lead to.
        let table = step.aside.as_ref().filter(|_| step.supposed == 0).map(on_one_line);
        let table = table.filter(|table| !tables.contains(table));
        tables.extend(table.clone());
        let words = if AUTHORS.contains(&step.title) { step.words } else { for_paper(&step.words, start) };
        PrintedStep { title: if step.title == AUTHORS[1] { "" } else { step.title }, words, table }
    };
    ReasonStep::all(solved, &start.history, why).into_iter().map(print).collect()
}
