//! The explorer's keys.

use super::layers::Layer;
use crate::draw::Dir;
use crate::term::Key;
use crate::ui::keys::{Keys, arrows, digits, key, letter};

#[derive(Clone)]
pub enum Action {
    Move(Dir),
    ZoomIn,
    ZoomOut,
    NextPair,
    PairBefore,
    Corner,
    Whole,
    Toggle(Layer),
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

pub fn browsing(back_to: &'static str) -> Keys<Action> {
    let mut keys = vec![
        letter('+', Action::ZoomIn).or([Key::Char('='), Key::PageUp]).says("in", "Zoom in. So does the wheel"),
        letter('-', Action::ZoomOut).or([Key::Char('_'), Key::PageDown]).says("out", "Zoom out"),
        letter('n', Action::NextPair).or([Key::Tab]).says("next pair", "Step to the next pair"),
        letter('s', Action::Sweep).says("sweep", "Watch the P-positions appear, from the corner out"),
        letter('w', Action::Learn).says("learn", "Learn to find the pairs yourself"),
        letter('p', Action::Play).or([Key::Enter]).says("play", "Play from here"),
        letter(':', Action::Type(None)).says("go to", "Type a position, like 8,13"),
        digits(|digit| Action::Type(Some(digit))),
        letter('b', Action::PairBefore).or([Key::BackTab]).says("back a pair", "Step to the pair before"),
        arrows(Action::Move).says("move", "Move the cursor. Or click, and drag the plot"),
        key(Key::Home, Action::Corner).says("", "Go to the corner"),
        key(Key::End, Action::Whole).says("", "Show the whole range, to 10^18"),
    ];
    keys.extend(Layer::ALL.map(|layer| layer.binding().map(Action::Toggle)));
    keys.push(key(Key::Esc, Action::Back).says(back_to, "Go back"));
    keys
}
