use super::evidence::Evidence;
use super::paper::PaperUse;
use crate::draw::{Area, Output, Point};
use crate::engine::{AnyMove, AnyPosition, History, Player, Step};

/// A [`Scene`](super::Scene) with its types erased.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub area: Area,
    /// What it is drawn on, for a layout that depends on how fine that is.
    pub output: Output,
    pub now: &'a AnyPosition,
    pub to_move: Player,
    pub steps: &'a [Step],
    /// How far along the last move's animation is. At rest it is 1.
    pub t: f32,
    pub preview: Option<&'a AnyMove>,
    pub focus: Option<&'a AnyMove>,
    pub refused: Option<&'a AnyMove>,
    pub anchor: Option<Point>,
    /// While a step of a reason is shown.
    pub evidence: Option<&'a Evidence>,
    /// Empty where nobody is playing yet.
    pub names: [&'a str; 2],
    /// Whether it is a picture of what the game is like, as in the menu.
    pub is_on_show: bool,
    /// What it is for, if it is printed.
    pub usage: PaperUse,
    /// False for one of the boards of a sum.
    pub is_alone: bool,
}

impl<'a> View<'a> {
    pub fn at_rest(area: Area, history: &'a History, output: Output) -> View<'a> {
        let (now, to_move, steps) = (history.now(), history.to_move(), history.steps());
        View {
            area,
            output,
            now,
            to_move,
            steps,
            t: 1.0,
            preview: None,
            focus: None,
            refused: None,
            anchor: None,
            evidence: None,
            names: ["", ""],
            is_on_show: false,
            usage: PaperUse::Decide,
            is_alone: true,
        }
    }
}
