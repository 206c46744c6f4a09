//! What the screen can be doing, and the keys that work then.

use super::card::PlayerCard;
use crate::draw::Dir;
use crate::term::Key;
use crate::ui::keys::{Keys, arrows, back, group, key, left_right, letter, quit};
use crate::ui::widgets::TextField;

/// With more players than this, the footer offers to find one.
const FEW: usize = 8;

/// Why a card is being chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    Play,
    Rename,
    Remove,
}

pub enum Phase {
    Choosing(Intent),
    Finding(TextField),
    /// With no card, for a new player.
    Naming(Option<PlayerCard>, TextField),
    Warning {
        of: PlayerCard,
        is_sure: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Step(Dir),
    Jump(usize),
    GoOn,
    Add,
    Ask(Intent),
    Find,
    Remove,
    Cancel,
    Leave,
}

pub const BUTTONS: [(&str, Action); 3] =
    [("New player", Action::Add), ("Rename", Action::Ask(Intent::Rename)), ("Remove", Action::Ask(Intent::Remove))];

impl Phase {
    pub fn keys(&self, players: usize, is_on_a_button: bool, can_leave: bool) -> Keys<Action> {
        let enter = |short, long| key(Key::Enter, Action::GoOn).once().says(short, long);
        let cancel = || key(Key::Esc, Action::Cancel).once().says("cancel", "Change nothing");
        let moves = || {
            let ends = group("", [(Key::Home, Action::Jump(0)), (Key::End, Action::Jump(players.saturating_sub(1)))]);
            let tabs = group("", [(Key::Tab, Action::Step(Dir::Right)), (Key::BackTab, Action::Step(Dir::Left))]);
            vec![arrows(Action::Step).says("choose", "Choose a player"), ends, tabs]
        };
        let own = match self {
            Phase::Choosing(Intent::Play) => vec![
                enter(if is_on_a_button { "go" } else { "play" }, "Play as the chosen one. So does a click"),
                letter('/', Action::Find).says(if players > FEW { "find" } else { "" }, "Find a name by typing it"),
                letter('n', Action::Add).once().says("new", "Add a player"),
                letter('r', Action::Ask(Intent::Rename)).once().says("rename", "Change a player's name"),
                letter('x', Action::Ask(Intent::Remove))
                    .or([Key::Delete])
                    .says("remove", "Remove a player, after a warning"),
                if can_leave { back(Action::Leave).once() } else { quit() },
            ],
            Phase::Choosing(_) => vec![enter("this one", "Go on with the chosen one"), cancel()],
            Phase::Finding(_) => {
                return vec![group("a-z", []).says("type a name", ""), enter("go to it", ""), cancel()];
            }
            Phase::Naming(..) => return vec![group("a-z", []).says("type a name", ""), enter("done", ""), cancel()],
            Phase::Warning { .. } => {
                let choose = left_right(Action::Step).says("choose", "Choose a button");
                let others =
                    [key(Key::Tab, Action::Step(Dir::Right)), enter("go", "Press the chosen button"), cancel()];
                return [choose].into_iter().chain(others).collect();
            }
        };
        moves().into_iter().chain(own).collect()
    }
}
