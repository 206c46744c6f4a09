//! Builds a sum from its parts, which are other games in the catalog.

use std::sync::Arc;

use fastrand::Rng;

use super::{Entry, Kit, Setting};
use crate::boards::sum::SumBoard;
use crate::engine::Last;
use crate::games::erase;
use crate::games::keys::{BadValue, Key, Kind, LAST, Value, Values};
use crate::games::sum::{PLUS, Part, Sum};
use crate::games::wythoff::VALUES_UP_TO;
use crate::words::{joined, list};

const PARTS: &str = "parts";

/// The games whose every position has a nim-value.
const ALLOWED: [&str; 11] =
    ["counting", "pile", "slide", "chocolate", "rook", "chase", "two-piles", "nim", "wythoff", "minuses", "heaps"];

pub const ENTRY: Entry = Entry {
    name: "sum",
    title: "A sum of games",
    keys: &[Key::new(PARTS, "Games, + between", Kind::Text, "")],
    draw_start,
    build,
};

fn part(text: &str) -> Result<Setting, String> {
    let (name, keys) = text.trim().split_once(' ').unwrap_or((text, ""));
    if name.contains('=') || name.trim().is_empty() {
        return Err("It has no game. Add one, such as game = \"nim\".".into());
    }
    let entry = Entry::named(name)?;
    if !ALLOWED.contains(&entry.name) {
        return Err(format!("{} cannot be in a sum. Use {}.", entry.name, list(ALLOWED, "or")));
    }
    let setting = Setting::new(entry).with(keys)?;
    if setting.values.iter().any(|(key, _)| key == LAST.name) && setting.values.last() == Last::Loses {
        return Err("In a sum the last move of all wins. Leave out last = \"loses\".".into());
    }
    if entry.name == "wythoff" && setting.values.numbers("piles").iter().any(|&size| size > VALUES_UP_TO) {
        return Err(format!("In a sum, Wythoff's piles are at most {VALUES_UP_TO}."));
    }
    Ok(setting)
}

fn parts(values: &Values) -> Result<Vec<Setting>, BadValue> {
    let texts: Vec<&str> = values.word(PARTS).split(PLUS).filter(|text| !["", "[]"].contains(&text.trim())).collect();
    if !(2..=4).contains(&texts.len()) {
        let example = r#"[{game = "nim", piles = [3]}, {game = "rook"}], or as "nim piles=3 + rook""#;
        return Err(BadValue::new(
            PARTS,
            format!("parts needs 2 to 4 games, and has {}. Write it as {example}.", texts.len()),
        ));
    }
    texts
        .iter()
        .zip(1..)
        .map(|(text, number)| part(text).map_err(|why| BadValue::new(PARTS, format!("part {number}: {why}"))))
        .collect()
}

/// The text is rewritten only if some part had a random start.
fn draw_start(values: &mut Values, rng: &mut Rng) {
    let drawn =
        parts(values).and_then(|parts| parts.iter().map(|part| Ok(part.draw(rng)?.0)).collect::<Result<Vec<_>, _>>());
    if let Some(drawn) = drawn.ok().filter(|drawn| parts(values).is_ok_and(|parts| parts != *drawn)) {
        values.set(PARTS, Value::Word(joined(drawn, PLUS)));
    }
}

fn build(values: &Values) -> Result<Kit, BadValue> {
    let (mut games, mut boards) = (Vec::new(), Vec::new());
    for setting in parts(values)? {
        let kit = (setting.entry.build)(&setting.values)?;
        games.push(Part { game: kit.game, title: setting.entry.title, setting: setting.to_string() });
        boards.push(kit.board);
    }
    let game = Arc::new(Sum { parts: games });
    Ok(Kit { game: erase(game.clone()), board: Arc::new(SumBoard { game, boards }) })
}
