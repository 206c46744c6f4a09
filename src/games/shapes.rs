//! Squares and circles that merge, until one is left.

use super::coach::{Coach, Reason};
use super::keys::{BadValue, Key, Kind, Values};
use super::{FromKeys, Game, notation};
use crate::engine::{Illegal, Outcome, Pick, Player, Rules, Theory};
use crate::words::quoted;

pub struct Shapes {
    pub row: Vec<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Square,
    Circle,
}

impl Shape {
    pub fn merged(self, other: Shape) -> Shape {
        if self == other { Shape::Square } else { Shape::Circle }
    }

    pub fn wanted_by(player: Player) -> Shape {
        if player == Player::One { Shape::Square } else { Shape::Circle }
    }

    pub fn name(self) -> &'static str {
        if self == Shape::Square { "square" } else { "circle" }
    }
}

/// What a row comes to, in whatever order it is merged: no merge changes whether the circles are odd or even.
pub fn last_shape(row: &[Shape]) -> Shape {
    row.iter().copied().fold(Shape::Square, Shape::merged)
}

impl FromKeys for Shapes {
    const NAME: &str = "shapes";
    const TITLE: &str = "Squares and circles";
    const KEYS: &[Key] = &[Key::new("row", "Row of S and C", Kind::Text, "SCCSCSSCC")];

    fn from_keys(values: &Values) -> Result<Shapes, BadValue> {
        let bad = |cause: String| BadValue::new("row", format!("row {cause}. Use 2 to 40 of S and C, like SCCS."));
        let letters = values.word("row").chars().filter(|c| !" ,[]".contains(*c));
        let row = letters.map(|letter| match letter {
            's' => Ok(Shape::Square),
            'c' => Ok(Shape::Circle),
            other => Err(bad(format!("cannot hold {}", quoted(&other.to_string())))),
        });
        let row: Vec<Shape> = row.collect::<Result<_, _>>()?;
        if (2..=40).contains(&row.len()) {
            Ok(Shapes { row })
        } else {
            Err(bad(format!("has a length of {}", row.len())))
        }
    }
}

impl Shapes {
    fn for_mover(&self, row: &[Shape], last: Shape) -> Outcome {
        Outcome::win_if(last == Shape::wanted_by(Player::after(self.row.len() - row.len())))
    }
}

impl Rules for Shapes {
    type Position = Vec<Shape>;
    /// The place of the left one of the pair, from 1.
    type Move = usize;

    fn start(&self) -> Vec<Shape> {
        self.row.clone()
    }

    fn lanes(&self, row: &Vec<Shape>) -> Vec<u64> {
        vec![self.left(row)]
    }

    fn move_at(&self, _: &Vec<Shape>, pick: Pick) -> usize {
        pick.step as usize + 1
    }

    fn parse(&self, _: &Vec<Shape>, text: &str) -> Result<usize, Illegal> {
        let place = notation::number(text, "the place of the left shape of the two, like 1")?;
        Ok(usize::try_from(place).unwrap_or(usize::MAX))
    }

    fn play(&self, row: &Vec<Shape>, &place: &usize) -> Result<Vec<Shape>, Illegal> {
        if !(1..row.len()).contains(&place) {
            return Err(Illegal::new(format!("The left shape of a pair is in a place from 1 to {}.", row.len() - 1)));
        }
        Ok([&row[..place - 1], &[row[place - 1].merged(row[place])], &row[place + 1..]].concat())
    }

    fn ending(&self, row: &Vec<Shape>) -> Option<Outcome> {
        (row.len() == 1).then(|| self.for_mover(row, row[0]))
    }
}

impl Theory for Shapes {
    fn outcome(&self, row: &Vec<Shape>) -> Outcome {
        self.for_mover(row, last_shape(row))
    }

    fn left(&self, row: &Vec<Shape>) -> u64 {
        row.len() as u64 - 1
    }

    fn endgame(&self) -> u64 {
        1
    }
}

impl Game for Shapes {
    fn rule(&self) -> String {
        "Merge two neighbours: alike ones make a square, unlike ones a circle. A last square wins for the first \
         player, and a last circle for the second."
            .into()
    }

    fn notation(&self) -> &'static str {
        "the place of the left shape"
    }

    fn offer(&self, row: &Vec<Shape>, &place: &usize) -> String {
        format!("Merge {place} and {} into a {}", place + 1, row[place - 1].merged(row[place]).name())
    }

    fn recap(&self, row: &Vec<Shape>, &place: &usize) -> String {
        format!("made a {} at {place}", row[place - 1].merged(row[place]).name())
    }

    fn epilogue(&self, row: &Vec<Shape>) -> String {
        format!("The last shape is a {}.", row[0].name())
    }
}

impl Coach for Shapes {
    fn nudge(&self) -> String {
        "Count the circles before and after each kind of merge. What never changes?".into()
    }

    fn reason(&self, row: &Vec<Shape>) -> Reason {
        let circles = row.iter().filter(|&&shape| shape == Shape::Circle).count();
        let (kind, last) = if circles % 2 == 1 { ("odd", Shape::Circle) } else { ("even", Shape::Square) };
        let words = format!(
            "Circles only ever vanish two at a time. Their number is {circles}, which is {kind}, and it stays {kind}. So the last shape is a {}, whatever anyone does.",
            last.name()
        );
        Reason::new(self.for_mover(row, last) == Outcome::Loss, words)
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("row={}", (0..rng.u8(6..=11)).map(|_| if rng.bool() { 's' } else { 'c' }).collect::<String>())
    }

    fn moves_matter(&self) -> bool {
        false
    }
}
