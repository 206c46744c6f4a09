//! The editor's rows in a screen's table of keys, and what it does with any other input.

use super::input::Editor;
use crate::term::{Input, Key, Modifiers};
use crate::ui::keys::{Keys, ctrl, group};

#[derive(Clone, Copy, PartialEq)]
pub enum EditorCommand {
    Undo,
    Redo,
    SelectAll,
    Cut,
    Copy,
    Paste,
    EraseWord,
}

impl EditorCommand {
    pub fn keys(has_selection: bool) -> Keys<EditorCommand> {
        let mut keys = vec![
            ctrl('z', EditorCommand::Undo).says("undo", "Undo. Ctrl+Y does it again"),
            ctrl('y', EditorCommand::Redo),
            group("Ctrl+←→", []).says("", "Move by a word. Ctrl+W erases one"),
            ctrl('w', EditorCommand::EraseWord),
            group("Shift+←→", []).says("", "Select, as dragging does. Ctrl+A selects everything"),
            ctrl('a', EditorCommand::SelectAll),
            ctrl('x', EditorCommand::Cut).says("", "Cut the selection or the line. Ctrl+C copies a selection"),
            ctrl('v', EditorCommand::Paste).says("", "Paste what was cut or copied here"),
        ];
        keys.extend(has_selection.then(|| ctrl('c', EditorCommand::Copy)));
        keys
    }
}

impl Editor {
    pub fn obey(&mut self, command: EditorCommand) {
        match command {
            EditorCommand::Undo => self.undo(),
            EditorCommand::Redo => self.redo(),
            EditorCommand::SelectAll => self.select_all(),
            EditorCommand::Cut => self.cut(),
            EditorCommand::Copy => self.copy(),
            EditorCommand::Paste => self.paste_copied(),
            EditorCommand::EraseWord => self.press(Key::Backspace, Modifiers::WORD),
        }
    }

    pub fn write(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.press(key, Modifiers::default()),
            Input::Modified(modifiers, key) => self.press(key, modifiers),
            Input::Paste(text) => self.paste(&text),
            Input::Repeat(_) | Input::Mouse(..) | Input::Interrupt => {}
        }
    }
}
