//! The play screen's table of keys.

use super::aim::Steer;
use super::map::MapAction;
use super::reason::ReasonAction;
use crate::boards::Arrows;
use crate::draw::Dir;
use crate::play::{Help, Hint, Match, Purpose, Sequel, Subject};
use crate::term::Key;
use crate::ui::keys::{Keys, arrows, change_rules, digits, key, left_right, letter, notebook, print, up_down};
use crate::ui::widgets::TextField;

const GO_TO_NEXT: &str = "Go to the next move, board, or move marked by a hint";

#[derive(Clone)]
pub enum Action {
    Steer(Steer),
    /// To the next move, board, or move marked by a hint.
    Next,
    Play,
    /// Opens the typing line if need be, and types this.
    Type(Option<char>),
    PlayTyped,
    StopTyping,
    Hint,
    InReason(ReasonAction),
    Undo,
    Redo,
    Restart,
    Shortcut,
    ChangeRules,
    Explore,
    Notebook,
    Print,
    UseMap,
    OnMap(MapAction),
    ChooseSequel(Dir),
    /// With none, the chosen one.
    Follow(Option<Sequel>),
    /// Hides the hint, or else the map, or else leaves.
    Back,
}

/// What the keys depend on.
pub struct Situation<'a> {
    pub game: &'a Match,
    /// None once the game is over.
    pub arrows: Option<Arrows>,
    pub hint: Option<&'a Hint>,
    pub shows_map: bool,
    pub has_a_page: bool,
}

pub fn while_typing(line: &TextField) -> Keys<Action> {
    let mut keys = vec![
        key(Key::Enter, if line.is_blank() { Action::StopTyping } else { Action::PlayTyped })
            .says("play this move", ""),
        key(Key::Esc, Action::StopTyping).says("stop typing", ""),
    ];
    keys.extend(line.is_blank().then(|| key(Key::Backspace, Action::StopTyping)));
    keys.extend(line.text().is_empty().then(|| letter(':', Action::Type(None))));
    keys
}

/// The game's own keys that also work from the map.
pub fn from_the_map() -> Keys<Action> {
    vec![letter('t', Action::Hint), letter('u', Action::Undo), letter('r', Action::Redo), letter('w', Action::Notebook)]
}

/// The game's own keys that also work during a reason, and put it away.
pub fn from_a_reason() -> Keys<Action> {
    vec![
        letter(':', Action::Type(None)),
        digits(|digit| Action::Type(Some(digit))),
        letter('u', Action::Undo),
        letter('r', Action::Redo),
        letter('n', Action::Restart),
        letter('m', Action::UseMap),
        letter('w', Action::Notebook),
    ]
}

pub fn steering<A>(layout: Arrows, action: fn(Steer) -> A) -> Keys<A> {
    let steer = |dir| action(Steer::Arrow(dir));
    let Arrows::Lanes { more, lane, amount } = layout else {
        return vec![arrows(steer).says("choose", "Choose a move. So do the mouse and its wheel")];
    };
    let (along, across) =
        if more.is_horizontal() { (left_right(steer), up_down(steer)) } else { (up_down(steer), left_right(steer)) };
    vec![
        across.says(lane, "Choose where to move").shown_if(!lane.is_empty()),
        along.says(amount, "Choose how many. Hold the key to go faster"),
    ]
}

pub fn table(situation: Situation) -> Keys<Action> {
    let Situation { game, hint, shows_map, has_a_page, .. } = situation;
    let is_free = game.allows_second_thoughts().is_ok();
    let way_out = match game.purpose {
        _ if hint.is_some() || shows_map => "hide",
        Purpose::FromMap => "back",
        Purpose::Ordinary | Purpose::Trial(_) | Purpose::Practice => "menu",
    };
    let undo = letter('u', Action::Undo).says("undo", "Take back your last move").shown_if(is_free);
    let rules = change_rules(Action::ChangeRules).shown_if(game.allows_other_rules().is_ok());
    let back = key(Key::Esc, Action::Back).says(way_out, "Go back");
    let map = letter('m', Action::UseMap).says("map", "Mark the positions that you think are safe");
    let map = map.shown_if(Subject::all_of(&game.playthrough).next().is_some());
    let write = notebook(Action::Notebook).shown_if(has_a_page);
    let explore = game.playthrough.spec.is_on_the_plot().then(|| letter('x', Action::Explore));
    let Some(layout) = situation.arrows else {
        let again =
            if is_free && game.series.is_none() { Action::Follow(Some(Sequel::again(game))) } else { Action::Restart };
        let choose = left_right(Action::ChooseSequel).says("choose", "Choose what comes next");
        let go = key(Key::Enter, Action::Follow(None)).once().says("go", "Go on");
        let unseen =
            [up_down(Action::ChooseSequel), letter('r', Action::Redo), letter('n', again), print(Action::Print)];
        return [choose, go, undo, rules, back, map, write].into_iter().chain(unseen).chain(explore).collect();
    };
    let mut keys = steering(layout, Action::Steer);
    keys.push(
        key(Key::Enter, Action::Play).once().says("play", "Play the move that is shown. So does Space, or a click"),
    );
    if game.offers_shortcut() {
        let long = "Skip most of a long game. The same side can win";
        keys.push(letter('e', Action::Shortcut).says("jump near the end", long));
    }
    let ask = letter('t', Action::Hint)
        .says(if hint.is_some() { "more" } else { "hint" }, "Ask for a hint. Each press tells you more");
    let (next, about_next) = match layout {
        _ if hint.is_some_and(|hint| !hint.marked.is_empty()) => ("to a star", GO_TO_NEXT),
        Arrows::Shapes { change } => (change, "Turn or change the piece. Or drag from corner to corner"),
        _ => ("", GO_TO_NEXT),
    };
    keys.extend([
        ask.shown_if(game.hint_cap() > hint.map_or(0, |hint| hint.rung as u8)),
        key(Key::Tab, Action::Next).says(next, about_next),
        undo,
        map,
        write,
        letter(':', Action::Type(None)).says("type a move", "Type a move"),
        digits(|digit| Action::Type(Some(digit))),
        letter('+', Action::Type(Some('+'))),
        letter('r', Action::Redo).says("redo", "Redo a move that you took back").shown_if(is_free),
        letter('n', Action::Restart).says("restart", "Start this game again").shown_if(is_free),
        rules,
        key(Key::BackTab, Action::Steer(Steer::Cycle(Dir::Left))),
        key(Key::PageUp, Action::Steer(Steer::Page { more: true })),
        key(Key::PageDown, Action::Steer(Steer::Page { more: false })),
        key(Key::End, Action::Steer(Steer::End { more: true })),
        key(Key::Home, Action::Steer(Steer::End { more: false })),
        back,
        print(Action::Print),
    ]);
    keys.extend(explore.map(|explore| {
        explore.says("explorer", "See this game on the Wythoff plot").shown_if(game.allows(Help::Explorer).is_ok())
    }));
    keys
}
