//! The numbers on paper. A move may do anything to them, so but for a grid or a pile they are played in a table.

use super::super::definition::Role;
use super::super::rules::{Look, Numbers};
use super::chessman;
use super::figures::peaks;
use super::squares::square;
use crate::boards::paper::{
    Logbook, PrintedPile, PrintedPiles, captioned_room, print_caption, print_chalked, whose_turn,
};
use crate::boards::printed_glide::{PrintedGlide, numbered_grid};
use crate::boards::{PaperUse, Scene};
use crate::draw::{Painter, Point, at};
use crate::engine::{Last, Player};
use crate::english::{grouped, joined, list};
use crate::games::invented::Invented;

/// Enough for seven moves in each block of the table.
const TABLE_HEIGHT: f32 = 81.5;
/// A slate of the usual width has room for this many digits.
const MOST_ON_A_SLATE: usize = 50;

/// Each name that has one of these roles, with its value.
fn values(scene: &Scene<Numbers>, roles: &[Role]) -> Vec<(&'static str, u64)> {
    let game = &scene.game.definition;
    let named = game.names.iter().zip(game.scope(&scene.now().counts, Player::One));
    named.filter(|(named, _)| roles.contains(&named.role)).map(|(named, value)| (named.name, value)).collect()
}

fn changing(scene: &Scene<Numbers>) -> Vec<(&'static str, u64)> {
    values(scene, &[Role::Free, Role::Remembered])
}

/// The values of the names with these roles, and whose turn it is if that matters.
fn caption(scene: &Scene<Numbers>, roles: &[Role]) -> String {
    let equation = |(name, value)| format!("{name}\u{a0}=\u{a0}{}", grouped(value));
    let turn = if scene.game.rulebook().uses_turn { whose_turn(scene.now().mover) } else { String::new() };
    let lines = [joined(values(scene, roles).into_iter().map(equation), ", "), turn];
    joined(lines.into_iter().filter(|line| !line.is_empty()), "\n")
}

fn whole_caption(scene: &Scene<Numbers>) -> String {
    caption(scene, &[Role::Free, Role::Remembered, Role::Constant])
}

/// To play on, the grid must be all of a position, and hold every square that the piece can reach.
fn glide(scene: &Scene<Numbers>) -> Option<PrintedGlide> {
    let game = Some(scene.game).filter(|game| game.look == Look::Grid)?;
    let (reach, peaks) = (game.findings.reach(&game.definition), peaks(scene));
    let may_leave = reach.most_choices == usize::MAX && reach.strides.iter().flatten().any(|&stride| stride > 0);
    if scene.usage() == PaperUse::Play && (may_leave || scene.now().counts.len() > peaks.len()) {
        return None;
    }
    Some(PrintedGlide {
        grid: numbered_grid((peaks[0], peaks[1]))?,
        piece: chessman::with_strides(&reach.strides),
        goals: reach.goals.iter().map(|goal| (goal[0], goal[1])).collect(),
        last: Last::Wins,
        now: square(game, &scene.now().counts),
        caption: whole_caption(scene),
        usage: scene.usage(),
    })
}

fn piles(scene: &Scene<Numbers>) -> Option<PrintedPiles> {
    let (piece, counts) = (scene.game.look.piece()?, values(scene, &[Role::Free]));
    (!counts.is_empty()).then(|| PrintedPiles::stacked(counts.iter().map(|&(_, count)| PrintedPile { piece, count })))
}

/// To play on: a pile that is all of a position, and never grows.
fn dwindling_pile(scene: &Scene<Numbers>) -> Option<PrintedPiles> {
    let reach = scene.game.findings.reach(&scene.game.definition);
    let only_shrinks = !reach.has_risen && reach.most_choices < usize::MAX;
    piles(scene).filter(|_| scene.usage() == PaperUse::Play && changing(scene).len() == 1 && only_shrinks)
}

fn logbook(scene: &Scene<Numbers>) -> Logbook {
    let numbers = changing(scene);
    let largest = numbers.iter().map(|&(_, value)| value).chain(peaks(scene).iter().copied()).max().unwrap_or(0);
    let fields = numbers.into_iter().map(|(name, value)| (name.into(), grouped(value))).collect();
    Logbook { fields, letters: grouped(largest).len() }
}

pub fn room(scene: &Scene<Numbers>) -> Point {
    if let Some(pile) = dwindling_pile(scene) {
        return pile.room(PaperUse::Play, scene.is_alone());
    }
    let usual = scene.usage().usual_room();
    let digits: usize = changing(scene).iter().map(|&(_, value)| grouped(value).len()).sum();
    match (glide(scene), piles(scene)) {
        (Some(glide), _) => glide.room(),
        _ if scene.usage() == PaperUse::Play => at(usual.x, logbook(scene).height(usual.x, TABLE_HEIGHT)),
        (_, Some(piles)) => captioned_room(piles.room(PaperUse::Decide, true), &whole_caption(scene)),
        _ if digits > MOST_ON_A_SLATE => captioned_room(at(2.0 * usual.x, usual.y), &caption(scene, &[Role::Constant])),
        _ => captioned_room(usual, &caption(scene, &[Role::Constant])),
    }
}

pub fn advice(scene: &Scene<Numbers>) -> String {
    if let Some(pile) = dwindling_pile(scene) {
        return pile.advice();
    }
    match (glide(scene), &values(scene, &[Role::Free])[..]) {
        (Some(glide), [(across, _), (up, _)]) => {
            format!("{across} is the column, and {up} is the row. {}", glide.advice())
        }
        _ => {
            let names: Vec<&str> = changing(scene).into_iter().map(|(name, _)| name).collect();
            format!(
                "After each move, write down what {} {} now.",
                list(&names, "and"),
                if names.len() == 1 { "is" } else { "are" }
            )
        }
    }
}

pub fn print(scene: &Scene<Numbers>, painter: &mut Painter) {
    if let Some(pile) = dwindling_pile(scene) {
        return pile.print(painter, scene.area, PaperUse::Play, scene.is_alone());
    }
    match (glide(scene), piles(scene)) {
        (Some(glide), _) => glide.print(painter, scene.area),
        _ if scene.usage() == PaperUse::Play => logbook(scene).print(painter, scene.area),
        (_, Some(piles)) => {
            let area = print_caption(painter, scene.area, &whole_caption(scene));
            piles.print_picture(painter, area);
        }
        _ => {
            let area = print_caption(painter, scene.area, &caption(scene, &[Role::Constant]));
            print_chalked(painter, area, &changing(scene));
        }
    }
}
