//! A report as a row for each child and level: in a table, in CSV and in JSON.

use std::fmt::Write;
use std::io;

use serde::Serialize;

use crate::draw::text;
use crate::english::{Noun, is_control, joined, plain};
use crate::play::RuleTest;
use crate::play::class::{Attainment, Gradebook};
use crate::play::work::Starter;

const COLUMNS: [&str; 9] = ["player", "level", "stars", "games", "wins", "hints", "rule", "rule_holds", "why"];

/// Without it, Excel does not take a file for UTF-8.
const BOM: &str = "\u{feff}";

const NO_GAMES_ARE_KEPT: &str = "None is kept from the first release, or from before a level's rules were changed.";

/// The table cuts a longer rule short.
const WIDEST_RULE: usize = 120;

fn rows(book: &Gradebook) -> impl Iterator<Item = (&str, &str, &Attainment)> {
    book.pupils.iter().flat_map(move |pupil| {
        pupil.levels.iter().enumerate().map(move |(place, work)| (&*pupil.name, book.course.written_id(place), work))
    })
}

fn why(work: &Attainment) -> &str {
    work.note().map_or("", |kept| &kept.note.why)
}

/// A sentence for each row whose stars are unchecked, since the CSV has no column for that.
pub fn unchecked(book: &Gradebook) -> impl Iterator<Item = String> {
    rows(book).filter(|(.., work)| work.is_unchecked()).map(|(player, level, work)| {
        let stars = Noun("star", "stars").count(work.stars().count().into());
        let (level, shown) = (plain(level), work.checked_stars.count());
        format!("Unchecked: {player} has {stars} in {level}, and games that show {shown}. {NO_GAMES_ARE_KEPT}")
    })
}

/// With its lines kept, and with an apostrophe before whatever a spreadsheet would work out.
fn as_text_cell(words: &str) -> String {
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let cell = joined(words.lines().map(plain), "\n");
    let is_unseen = |c: char| c.is_whitespace() || unicode_width::UnicodeWidthChar::width(c) == Some(0);
    let is_a_formula = words.starts_with(['\t', '\r']) || cell.trim_start_matches(is_unseen).starts_with(SIGNS);
    if is_a_formula { format!("'{cell}") } else { cell }
}

pub fn as_csv(book: &Gradebook) -> io::Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BOM));
    csv.write_record(COLUMNS.map(String::from))?;
    for (player, level, work) in rows(book) {
        let [player, level, rule, why] = [player, level, work.rule(), why(work)].map(as_text_cell);
        let [stars, games, wins, hints] = counts(work);
        let holds = work.rule_holds().map(|holds| holds.to_string()).unwrap_or_default();
        csv.write_record([player, level, stars, games, wins, hints, rule, holds, why])?;
    }
    csv.into_inner().map_err(|failure| failure.into_error())
}

fn counts(work: &Attainment) -> [String; 4] {
    [work.stars().count().into(), work.games, work.wins, work.hints].map(|count| count.to_string())
}

#[derive(Serialize)]
struct JsonRow<'a> {
    player: &'a str,
    level: &'a str,
    stars: u8,
    games: u64,
    wins: u64,
    hints: u64,
    rule: &'a str,
    rule_holds: Option<bool>,
    why: &'a str,
    unchecked: bool,
    checked_stars: u8,
    starter: Option<Starter>,
    counterexample: Option<&'a str>,
}

pub fn as_json(book: &Gradebook) -> io::Result<String> {
    let rows = rows(book).map(|(player, level, work)| JsonRow {
        player,
        level,
        stars: work.stars().count(),
        games: work.games,
        wins: work.wins,
        hints: work.hints,
        rule: work.rule(),
        rule_holds: work.rule_holds(),
        why: why(work),
        unchecked: work.is_unchecked(),
        checked_stars: work.checked_stars.count(),
        starter: work.note().and_then(|kept| kept.note.starter),
        counterexample: match work.note().map(|kept| &kept.test) {
            Some(RuleTest::Fails { counterexample, .. }) => Some(counterexample),
            _ => None,
        },
    });
    // serde_json escapes only the control characters below the space.
    let mut json = String::new();
    for c in serde_json::to_string(&Vec::from_iter(rows))?.chars() {
        let _ = if is_control(c) { write!(json, "\\u{:04x}", u32::from(c)) } else { json.write_char(c) };
    }
    Ok(json + "\n")
}

pub fn as_table(book: &Gradebook) -> String {
    const HEADINGS: [&str; 8] = ["player", "level", "stars", "games", "wins", "hints", "holds", "rule"];
    let cells = rows(book).map(|(player, level, work)| {
        let [stars, games, wins, hints] = counts(work);
        let stars = if work.is_unchecked() { format!("{stars} unchecked") } else { stars };
        let holds = match work.rule_holds() {
            Some(true) => "yes",
            Some(false) => "no",
            None if work.rule().trim().is_empty() => "",
            None => "untested",
        };
        let rule = text::fitted(plain(work.rule()).trim(), WIDEST_RULE);
        [player.into(), plain(level), stars, games, wins, hints, holds.into(), rule]
    });
    let lines = Vec::from_iter([HEADINGS.map(String::from)].into_iter().chain(cells));
    let widths: [usize; HEADINGS.len()] =
        std::array::from_fn(|column| lines.iter().map(|line| text::width(&line[column])).max().unwrap_or(0));
    let padded = |(cell, width): (&String, usize)| format!("{cell}{}", " ".repeat(width - text::width(cell)));
    let lines = lines.iter().map(|line| joined(line.iter().zip(widths).map(padded), "  ").trim_end().to_string());
    format!("{}\n\n{}\n{}\n", joined(lines, "\n"), book.hardest_level(), book.commonest_wrong_rule())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_a_formula_and_ordinary_words_are_left_alone() {
        for lead in ["", " ", "\t", "\r", "\n", " \u{a0}", "\u{200b}", "\u{feff} "] {
            for formula in ["=1+1", "+1", "-1", "@SUM(A1)", "＝1"] {
                assert!(as_text_cell(&format!("{lead}{formula}")).starts_with('\''), "{lead:?}{formula}");
            }
        }
        for words in ["", "Zoë", "n = 4", "one, \"two\"\nthree"] {
            assert_eq!(as_text_cell(words), words);
        }
    }
}
