//! The last hint, as a teacher reads it on paper.

use crate::catalog::Solved;
use crate::english::joined;
use crate::games::reason::Aside;
use crate::play::{Playthrough, ReasonStep};

/// Words that point at something which the screen draws on the board.
const POINTERS: [&str; 8] =
    ["star", "stars", "starred", "marked point", "marked line", "marked shape", "is marked", "move marked"];
const TWINS_AND_SQUARES: [&str; 3] = ["the same letter", "the same number are", "this magic square"];

pub struct PrintedStep {
    pub title: &'static str,
    pub words: String,
    /// Its table, on one line.
    pub table: Option<String>,
    /// Where its words, or a later step's, point at its picture.
    pub figure: Option<ReasonStep>,
}

fn points_at_the_board(words: &str) -> bool {
    let spaced = format!(" {} ", joined(words.split(|c: char| !c.is_alphabetic()), " "));
    POINTERS.iter().chain(&TWINS_AND_SQUARES).any(|pointer| spaced.contains(&format!(" {pointer} ")))
}

fn on_one_line(aside: &Aside) -> String {
    let rows = aside.rows.iter().map(|row| match row.right.as_str() {
        "" => row.left.clone(),
        right => format!("{} → {right}", row.left),
    });
    format!("{} {}. {}", aside.heading, joined(rows, ";  "), aside.conclusion)
}

/// A game that is not solved has only its author's reason.
pub fn steps(start: &Playthrough, solved: Option<&Solved>) -> Vec<PrintedStep> {
    let why = start.level.words.why.as_deref();
    let Some(solved) = solved.filter(|_| start.ending().is_none()) else {
        let told = |words: &str| PrintedStep { title: "Why", words: words.into(), table: None, figure: None };
        return why.map(told).into_iter().collect();
    };
    let all = ReasonStep::all(solved, &start.history, why);
    let mut needs_figure = all.iter().any(|step| points_at_the_board(&step.words));
    let mut tables = Vec::new();
    let print = |step: ReasonStep| {
        // A table about moves that are only supposed means little without the board that they lead to.
        let table = step.aside.as_ref().filter(|_| step.supposed == 0).map(on_one_line);
        let table = table.filter(|table| !tables.contains(table));
        tables.extend(table.clone());
        let (title, words) = (step.title, step.words.replace("a green star", "a star"));
        let shows = needs_figure && step.has_figure(solved) && !matches!(title, "Why" | "More");
        needs_figure &= !shows;
        PrintedStep { title, words, table, figure: shows.then_some(step) }
    };
    all.into_iter().map(print).collect()
}
