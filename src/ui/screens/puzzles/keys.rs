//! The puzzle screen's buttons, and its table of keys.

use crate::boards::Arrows;
use crate::draw::Dir;
use crate::engine::Player;
use crate::play::riddles::{Ask, Attempt, Mode, Sitting};
use crate::term::Key;
use crate::ui::keys::{Keys, digits, key, left_right, letter, up_down};
use crate::ui::screens::play::{ReasonAction, Steer, steering};

#[derive(Clone, Copy)]
pub enum Action {
    Steer(Steer),
    /// To the next board of a sum, or else the next move.
    NextMove,
    Play,
    /// Opens the typing line if need be, and types this.
    Type(Option<char>),
    PlayTyped,
    StopTyping,
    Choose(Dir),
    Sit(Player),
    Next,
    SameGame,
    TryAgain,
    Why,
    InProof(ReasonAction),
    Leave,
}

/// In Rush, a right answer goes on by itself.
pub fn goes_on_unasked(sitting: &Sitting, attempt: &Attempt) -> bool {
    sitting.mode() == Mode::Rush && attempt.ruling.as_ref().is_some_and(|ruling| ruling.is_right)
}

/// None while a move is being chosen.
pub fn buttons(sitting: &Sitting, attempt: &Attempt) -> Vec<(&'static str, Action)> {
    if attempt.wants(Ask::Seat) {
        return vec![("Go first", Action::Sit(Player::One)), ("Go second", Action::Sit(Player::Two))];
    } else if attempt.wants(Ask::Move) || goes_on_unasked(sitting, attempt) {
        return Vec::new();
    }
    let offered = [
        (true, if sitting.is_over() { "See the score" } else { "Next puzzle" }, Action::Next),
        (attempt.offers_proof(), "Why?", Action::Why),
        (attempt.offers_another_try(), "Try a move", Action::TryAgain),
        (sitting.mode() == Mode::Practice, "More of this game", Action::SameGame),
    ];
    offered.into_iter().filter(|(is_offered, ..)| *is_offered).map(|(_, label, action)| (label, action)).collect()
}

pub fn while_typing(is_blank: bool) -> Keys<Action> {
    let enter = key(Key::Enter, if is_blank { Action::StopTyping } else { Action::PlayTyped }).once();
    let keys = [enter.says("play this move", ""), key(Key::Esc, Action::StopTyping).says("stop typing", "")];
    keys.into_iter().chain(is_blank.then(|| key(Key::Backspace, Action::StopTyping))).collect()
}

/// `chosen` is the place of the chosen button.
pub fn table(sitting: &Sitting, attempt: &Attempt, arrows: impl FnOnce() -> Arrows, chosen: usize) -> Keys<Action> {
    let mut keys = Vec::new();
    if attempt.wants(Ask::Move) {
        keys = steering(arrows(), Action::Steer);
        keys.extend([
            key(Key::Enter, Action::Play).once().says("answer", "Answer with the move that is shown. So does a click"),
            key(Key::Tab, Action::NextMove).says("", "Go to the next move, or board"),
            key(Key::BackTab, Action::Steer(Steer::Cycle(Dir::Left))),
            key(Key::End, Action::Steer(Steer::End { more: true })),
            key(Key::Home, Action::Steer(Steer::End { more: false })),
            letter(':', Action::Type(None)).says("type a move", "Type a move"),
            digits(|digit| Action::Type(Some(digit))),
            letter('+', Action::Type(Some('+'))),
        ]);
        keys.extend((!attempt.counts()).then(|| letter('n', Action::Next).says("next", "Go on to the next puzzle")));
    }
    let buttons = buttons(sitting, attempt);
    if let Some(&(_, action)) = buttons.get(chosen) {
        keys.extend([
            left_right(Action::Choose).says("choose", "Choose a button").shown_if(buttons.len() > 1),
            up_down(Action::Choose),
            key(Key::Tab, Action::Choose(Dir::Right)),
            key(Key::Enter, action)
                .once()
                .says(if attempt.ruling.is_some() { "go" } else { "answer" }, "Press the chosen button"),
        ]);
    }
    if attempt.wants(Ask::Seat) {
        keys.push(letter('1', Action::Sit(Player::One)).once().says("first", "Answer that you would go first"));
        keys.push(letter('2', Action::Sit(Player::Two)).once().says("second", "Answer that you would go second"));
    }
    keys.push(letter('t', Action::Why).says("why", "See the proof, step by step").shown_if(attempt.offers_proof()));
    let (short, long) = if sitting.mode() == Mode::Rush { ("stop", "End the run here") } else { ("menu", "Go back") };
    keys.push(key(Key::Esc, Action::Leave).once().says(short, long));
    keys
}
