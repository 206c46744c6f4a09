//! The table of keys for two boards.

use crate::term::Key;
use crate::ui::keys::{Keys, arrows, back, digits, key, letter};
use crate::ui::screens::play::Steer;
use crate::ui::widgets::TextField;

#[derive(Clone)]
pub enum Action {
    Steer(Steer),
    OtherBoard,
    Play,
    /// Opens the typing line if need be, and types this.
    Type(Option<char>),
    PlayTyped,
    StopTyping,
    Undo,
    Redo,
    Restart,
    OtherDisguise,
    Back,
}

pub fn while_typing(line: &TextField) -> Keys<Action> {
    let enter = if line.is_blank() { Action::StopTyping } else { Action::PlayTyped };
    let mut keys = vec![
        key(Key::Enter, enter).says("play this move", ""),
        key(Key::Esc, Action::StopTyping).says("stop typing", ""),
    ];
    keys.extend(line.is_blank().then(|| key(Key::Backspace, Action::StopTyping)));
    keys
}

pub fn table(is_over: bool, has_other_disguises: bool) -> Keys<Action> {
    let undo = letter('u', Action::Undo).says("undo", "Take back a move, on both boards");
    let other = letter('d', Action::OtherDisguise).says("disguise", "Show another game that is the same as this one");
    let other = has_other_disguises.then_some(other);
    let redo = letter('r', Action::Redo).says("redo", "Redo a move that you took back");
    let restart = letter('n', Action::Restart).says("start again", "Go back to the position that you came with");
    if is_over {
        return [restart, undo].into_iter().chain(other).chain([redo, back(Action::Back)]).collect();
    }
    let mut keys = vec![
        arrows(|dir| Action::Steer(Steer::Arrow(dir)))
            .says("choose", "Choose a move. So does the mouse, on either board"),
        key(Key::Enter, Action::Play).once().says("play", "Play the move on both boards. So does Space, or a click"),
        key(Key::Tab, Action::OtherBoard)
            .or([Key::BackTab])
            .says(if has_other_disguises { "board" } else { "other board" }, "Choose moves on the other board"),
    ];
    keys.extend(other);
    keys.extend([
        undo,
        restart,
        redo,
        letter(':', Action::Type(None)).says("type a move", "Type a move for the chosen board"),
        digits(|digit| Action::Type(Some(digit))),
        key(Key::PageUp, Action::Steer(Steer::Page { more: true })),
        key(Key::PageDown, Action::Steer(Steer::Page { more: false })),
        key(Key::End, Action::Steer(Steer::End { more: true })),
        key(Key::Home, Action::Steer(Steer::End { more: false })),
        back(Action::Back),
    ]);
    keys
}
