//! The notebook's keys. Whatever is not here is written on the page.

use super::form::{NoteForm, Part};
use super::remarks::Offer;
use crate::draw::Dir;
use crate::term::Key;
use crate::ui::keys::{Keys, back, group, key, left_right, tabs, up_down};
use crate::ui::widgets::EditorCommand;

#[derive(Clone, Copy)]
pub enum Action {
    Step(Dir),
    GoTo(Part),
    TestRule,
    TakeOffer,
    ChooseStarter(Dir),
    RubOutStarter,
    Edit(EditorCommand),
    Back,
}

pub fn table(form: &NoteForm, offer: Option<Offer>, is_rule_untested: bool) -> Keys<Action> {
    let on_to = |part| key(Key::Enter, Action::GoTo(part)).once().says("go on", "Go on to the next part");
    let mut keys = match form.focus {
        Part::Rule if is_rule_untested => {
            vec![key(Key::Enter, Action::TestRule).once().says("test it", "Test the rule")]
        }
        Part::Rule => vec![on_to(Part::Starter)],
        Part::Offer => {
            let short = if offer == Some(Offer::Counterexample) { "take the hint" } else { "copy it" };
            vec![key(Key::Enter, Action::TakeOffer).once().says(short, offer.map_or("", Offer::label))]
        }
        Part::Starter => vec![
            left_right(Action::ChooseStarter).says("choose", "Choose who should start"),
            on_to(Part::Why),
            key(Key::Backspace, Action::RubOutStarter).or([Key::Delete]).says("", "Rub out your choice"),
        ],
        Part::Why => Vec::new(),
    };
    keys.push(tabs(Action::Step).says("next part", "Go to the next part. Shift+Tab goes back"));
    if form.focus == Part::Why {
        keys.extend(form.why.is_on_its_first_row().then(|| group("↑", [(Key::Arrow(Dir::Up), Action::Step(Dir::Up))])));
        keys.extend(EditorCommand::keys(form.why.has_selection()).into_iter().map(|row| row.map(Action::Edit)));
    } else {
        keys.push(up_down(Action::Step));
    }
    if matches!(form.focus, Part::Rule | Part::Why) {
        // `?` is a letter here. The arcade opens the help page before this table is asked.
        keys.push(key(Key::Help, Action::GoTo(form.focus)).named("F1").says("help", ""));
    }
    keys.push(back(Action::Back).says("back", "Go back. What you have written is kept"));
    keys
}
