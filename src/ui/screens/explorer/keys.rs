//! The explorer's keys.

use super::layers::{Layer, Layers};
use crate::draw::Dir;
use crate::term::Key;
use crate::ui::keys::{Binding, Keys, arrows, digits, group, key, letter};

#[derive(Clone, Copy)]
pub enum Action {
    Move(Dir),
    ZoomIn,
    ZoomOut,
    NextPair,
    PairBefore,
    Corner,
    Whole,
    Toggle(Layer),
    /// To the next nim-value that is picked out, or the one before.
    StepValue(i64),
    Guess,
    ClearGuesses,
    /// For a key that would show where the hidden dots are.
    Refuse,
    /// Opens the typing line if need be, and types this.
    Type(Option<char>),
    GoToTyped,
    StopTyping,
    Sweep,
    Learn,
    Play,
    Back,
}

pub fn typing() -> Keys<Action> {
    vec![
        key(Key::Enter, Action::GoToTyped).says("go there", ""),
        key(Key::Esc, Action::StopTyping).says("stop typing", ""),
        letter(':', Action::Type(None)),
    ]
}

fn zooming() -> [Binding<Action>; 2] {
    [
        letter('+', Action::ZoomIn).or([Key::Char('='), Key::PageUp]).says("in", "Zoom in. So does the wheel"),
        letter('-', Action::ZoomOut).or([Key::Char('_'), Key::PageDown]).says("out", "Zoom out"),
    ]
}

fn clearing(layers: &Layers) -> Binding<Action> {
    let clear = letter('c', Action::ClearGuesses).once();
    match layers.guesses.can_restore() {
        true => clear.says("guesses back", "Bring back the guesses that were cleared"),
        false => clear.says("clear guesses", "Clear the guesses").shown_if(layers.guesses.count() > 0),
    }
}

fn with_dots(layers: &Layers) -> Keys<Action> {
    let mut keys = Vec::from(zooming());
    keys.extend([
        letter('n', Action::NextPair).or([Key::Tab]).says("next pair", "Step to the next pair"),
        letter('s', Action::Sweep).says("sweep", "Watch the P-positions appear, from the corner out"),
        letter('w', Action::Learn).says("learn", "Learn to find the pairs yourself"),
        letter('p', Action::Play).or([Key::Enter]).says("play", "Play from here"),
        letter(':', Action::Type(None)).says("go to", "Type a square, like 8,13; a pair, n=100; or a nim-value, v=5"),
        letter('b', Action::PairBefore).or([Key::BackTab]).says("back a pair", "Step to the pair before"),
        letter('>', Action::StepValue(1)).or([Key::Char('.')]).says("", "Pick out the next nim-value"),
        letter('<', Action::StepValue(-1)).or([Key::Char(',')]).says("", "Pick out the nim-value before"),
    ]);
    keys.insert(if layers.guesses.are_judged() { 0 } else { keys.len() }, clearing(layers));
    keys
}

fn without_dots(layers: &Layers) -> Keys<Action> {
    let mut keys = vec![
        key(Key::Enter, Action::Guess).once().says("mark", "Mark a guess, or take it back. So does a click"),
        letter('d', Action::Toggle(Layer::HideDots)).once().says("reveal", ""),
        clearing(layers),
    ];
    keys.extend(zooming());
    let telling = "nbs<>".chars().map(Key::Char).chain([Key::Tab, Key::BackTab]);
    keys.extend([
        letter(':', Action::Type(None)).says("go to", "Type a square, like 10,12"),
        letter('p', Action::Play).says("play", "Play from here, to test a guess"),
        letter('w', Action::Learn).says("learn", "Learn to find the pairs yourself"),
        group("", telling.map(|key| (key, Action::Refuse))),
    ]);
    keys
}

pub fn browsing(layers: &Layers, is_plot_covered: bool) -> Keys<Action> {
    let mut keys = if layers.guesses.are_dots_hidden() { without_dots(layers) } else { with_dots(layers) };
    keys.extend([
        digits(|digit| Action::Type(Some(digit))),
        arrows(Action::Move).says("move", "Move the cursor. Or click, and drag the plot"),
        key(Key::Home, Action::Corner).says("", "Go to the corner"),
        key(Key::End, Action::Whole).says("", "Show the whole range, to 10^18"),
    ]);
    keys.extend(Layer::ALL.map(|layer| match layers.offers(layer) {
        true => layer.binding().map(Action::Toggle),
        false => layer.binding().map(|_| Action::Refuse).shown_if(false),
    }));
    let back_to = match layers.trail {
        _ if is_plot_covered => "plot",
        Some(_) => "game",
        None => "menu",
    };
    keys.push(key(Key::Esc, Action::Back).says(back_to, "Go back"));
    keys
}
