//! The keys that the play screen declares.

use super::Play;
use super::layout::MapState;
use crate::boards::Arrows;
use crate::tui::input::Key;
use crate::tui::screen::{Command, Context};
use crate::tui::screens::ChangeRules;

impl Play {
    pub(super) fn all_commands(&self, cx: &Context) -> Vec<Command> {
        if self.typed.is_some() {
            return vec![Command::new(Key::Enter, "play this move", ""), Command::new(Key::Esc, "stop typing", "")];
        }
        let undo = Command::letter('u', "undo", "Take back your last move");
        let is_covered = self.hint.is_some() || self.map_state != MapState::Closed;
        let leave = Command::new(
            Key::Esc,
            if is_covered {
                "hide"
            } else if self.is_aside {
                "back"
            } else {
                "menu"
            },
            "Go back",
        );
        let map = self
            .puzzle()
            .kit
            .game
            .chart()
            .map(|_| Command::letter('m', "map", "Mark the positions that you think are safe"));
        if self.bout.is_over() {
            let choose = Command::group("←→", "choose", "Choose what comes next");
            return [choose, Command::new(Key::Enter, "go", "Go on"), undo, ChangeRules::command(), leave]
                .into_iter()
                .chain(map)
                .collect();
        }
        let mut commands = match self.puzzle().kit.board.arrows(&self.view(cx)) {
            Arrows::Lanes { more, lane, amount } => {
                let [along, across] = if more.is_horizontal() { ["←→", "↑↓"] } else { ["↑↓", "←→"] };
                let amount = Command::group(along, amount, "Choose how many. Hold the key to go faster");
                let lane = (!lane.is_empty()).then(|| Command::group(across, lane, "Choose where to move"));
                lane.into_iter().chain([amount]).collect()
            }
            _ => vec![Command::group("←↑↓→", "choose", "Choose a move. So do the mouse and its wheel")],
        };
        commands.push(Command::new(Key::Enter, "play", "Play the move that is shown. So does Space, or a click"));
        if self.offers_shortcut() {
            commands.push(Command::letter('e', "jump near the end", "Skip most of a long game. The same side can win"));
        }
        commands.extend([
            Command::letter(
                't',
                if self.hint.is_some() { "more" } else { "hint" },
                "Ask for a hint. Each press tells you more",
            ),
            undo,
        ]);
        commands.extend(map);
        commands.extend([
            Command::letter(':', "type a move", "Type a move"),
            Command::letter('r', "redo", "Redo a move that you took back"),
            Command::letter('n', "restart", "Start this game again"),
            ChangeRules::command(),
            Command::new(Key::Tab, "", "Go to the next move, board, or move marked by a hint"),
            leave,
        ]);
        commands
            .extend(self.is_wythoff().then(|| Command::letter('x', "explorer", "See this game on the Wythoff plot")));
        commands
    }
}
