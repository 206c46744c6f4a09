//! The workshop's keys. Whatever is not here goes to the editor.

use crate::draw::Dir;
use crate::term::Key;
use crate::ui::keys::{Keys, arrows, back, ctrl, group, key, left_right, tabs, up_down};
use crate::ui::widgets::EditorCommand;

/// What has a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Play,
    Save,
    Examples,
    Crib,
}

impl Deed {
    pub fn offered(is_roomy: bool) -> &'static [Deed] {
        &[Deed::Play, Deed::Save, Deed::Examples, Deed::Crib][..if is_roomy { 3 } else { 4 }]
    }

    pub fn label(self) -> &'static str {
        ["Play", "Save", "Examples", "Crib"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Text,
    Button(Deed),
    /// The list of drafts and examples.
    Sheets,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Do(Deed),
    Tab(Dir),
    NextButton(Dir),
    ToText,
    Turn(Dir),
    ThrowAway,
    Page(Dir),
    Edit(EditorCommand),
    Back,
}

pub struct Situation {
    pub focus: Focus,
    pub is_roomy: bool,
    pub is_on_a_draft: bool,
    pub has_selection: bool,
}

fn deeds(is_roomy: bool) -> Keys<Action> {
    vec![
        ctrl('p', Action::Do(Deed::Play)).says("play", "Play it, against the computer or a friend"),
        ctrl('s', Action::Do(Deed::Save)).says("save", "Save it as a level, in the menu").once(),
        ctrl('e', Action::Do(Deed::Examples))
            .says(if is_roomy { "examples" } else { "" }, "Turn to an example, or to another draft"),
        ctrl('k', Action::Do(Deed::Crib)).says("crib", "Show or hide the crib: what you can write").shown_if(!is_roomy),
    ]
}

pub fn table(Situation { focus, is_roomy, is_on_a_draft, has_selection }: Situation) -> Keys<Action> {
    let mut keys = match focus {
        Focus::Text => vec![
            key(Key::Help, Action::ToText).named("F1").says("help", ""),
            tabs(Action::Tab).says("buttons", "Go to the buttons, and back"),
        ],
        Focus::Button(deed) => vec![
            left_right(Action::NextButton).says("choose", "Choose a button"),
            arrows(|_| Action::ToText),
            key(Key::Enter, Action::Do(deed)).says("do it", "Press it").once(),
            tabs(Action::Tab),
        ],
        Focus::Sheets => vec![
            up_down(Action::Turn).says("choose", "Choose a draft or an example"),
            arrows(Action::Turn),
            key(Key::Enter, Action::ToText).says("write", "Write on this one").once(),
            key(Key::Delete, Action::ThrowAway)
                .says("throw away", "Throw this draft away")
                .shown_if(is_on_a_draft)
                .once(),
            tabs(Action::Tab),
        ],
    };
    keys.extend(deeds(is_roomy));
    if focus == Focus::Text {
        keys.extend(EditorCommand::keys(has_selection).into_iter().map(|row| row.map(Action::Edit)));
    }
    let pages = [(Key::PageUp, Action::Page(Dir::Up)), (Key::PageDown, Action::Page(Dir::Down))];
    keys.push(group("PgUp PgDn", pages).says("", "Scroll the crib or the report, as the wheel does"));
    keys.push(back(Action::Back).says("back", "Go back. What you have written is kept"));
    keys
}
