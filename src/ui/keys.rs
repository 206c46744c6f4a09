//! A screen's table of keys. The footer, the help page and the dispatch all come from it.

use crate::draw::Dir;
use crate::term::Key;

/// A row of the table as the footer and the help page show it.
#[derive(Clone, Debug)]
pub struct Caption {
    pub keys: String,
    /// What a click on it presses. None for keys such as the arrows, which are explained together.
    pub key: Option<Key>,
    /// A word or two for the footer. Where that is narrow, the later rows give way.
    pub short: &'static str,
    /// A line for the help page.
    pub long: &'static str,
}

/// One row: some keys, and what each does. Until it [says](Binding::says) something, it works unseen.
pub struct Binding<A> {
    actions: Vec<(Key, A)>,
    caption: Caption,
    ignores_holding: bool,
}

pub fn key<A>(key: Key, action: A) -> Binding<A> {
    let mut binding = group(&key.name(), [(key, action)]);
    binding.caption.key = Some(key);
    binding
}

pub fn letter<A>(letter: char, action: A) -> Binding<A> {
    key(Key::Char(letter), action)
}

pub fn ctrl<A>(letter: char, action: A) -> Binding<A> {
    key(Key::Ctrl(letter), action)
}

/// Several keys under one name.
pub fn group<A>(name: &str, actions: impl IntoIterator<Item = (Key, A)>) -> Binding<A> {
    let caption = Caption { keys: name.into(), key: None, short: "", long: "" };
    Binding { actions: actions.into_iter().collect(), caption, ignores_holding: false }
}

fn arrows_of<A>(dirs: &[Dir], action: impl Fn(Dir) -> A) -> Binding<A> {
    let name: String = dirs.iter().map(|&dir| Key::Arrow(dir).name()).collect();
    group(&name, dirs.iter().map(|&dir| (Key::Arrow(dir), action(dir))))
}

pub fn left_right<A>(action: impl Fn(Dir) -> A) -> Binding<A> {
    arrows_of(&[Dir::Left, Dir::Right], action)
}

pub fn up_down<A>(action: impl Fn(Dir) -> A) -> Binding<A> {
    arrows_of(&[Dir::Up, Dir::Down], action)
}

pub fn arrows<A>(action: impl Fn(Dir) -> A) -> Binding<A> {
    arrows_of(&[Dir::Left, Dir::Up, Dir::Down, Dir::Right], action)
}

/// Tab goes down, and Shift+Tab up.
pub fn tabs<A>(action: impl Fn(Dir) -> A) -> Binding<A> {
    group("Tab", [(Key::Tab, action(Dir::Down)), (Key::BackTab, action(Dir::Up))])
}

pub fn digits<A>(action: impl Fn(char) -> A) -> Binding<A> {
    group("0-9", ('0'..='9').map(|digit| (Key::Char(digit), action(digit))))
}

pub fn back<A>(action: A) -> Binding<A> {
    key(Key::Esc, action).says("back", "Go back")
}

/// It has no action, since the key quits from every screen before any table is asked.
pub fn quit<A>() -> Binding<A> {
    Binding {
        actions: Vec::new(),
        caption: letter('q', ()).says("quit", "Quit. So does Ctrl+C").caption,
        ignores_holding: false,
    }
}

pub fn change_rules<A>(action: A) -> Binding<A> {
    letter('c', action).says("change rules", "Change this level's rules, to play or to keep")
}

pub fn third_star<A>(action: A) -> Binding<A> {
    letter('s', action).says("third star", "Try for this level's third star")
}

pub fn players<A>(action: A) -> Binding<A> {
    letter('a', action).says("players", "Say who is playing, or add a player")
}

pub fn settings<A>(action: A) -> Binding<A> {
    letter('o', action).says("settings", "Theme, colours, graphics, motion and the mouse")
}

pub fn notebook<A>(action: A) -> Binding<A> {
    letter('w', action).says("notebook", "Write down this level's rule, and why it works")
}

pub fn print<A>(action: A) -> Binding<A> {
    letter('p', action).says("print", "Make a worksheet of this level, as a PDF")
}

impl<A> Binding<A> {
    /// Either may be empty, to stay out of the footer or the help page.
    pub fn says(mut self, short: &'static str, long: &'static str) -> Binding<A> {
        (self.caption.short, self.caption.long) = (short, long);
        self
    }

    /// For a key whose usual name would mislead here.
    pub fn named(mut self, name: &str) -> Binding<A> {
        self.caption.keys = name.into();
        self
    }

    /// A key that is not on offer still acts, so that it can be told why not.
    pub fn shown_if(self, is_shown: bool) -> Binding<A> {
        if is_shown { self } else { self.says("", "") }
    }

    /// For what must be meant each time, such as a move: holding the key does not repeat it.
    pub fn once(self) -> Binding<A> {
        Binding { ignores_holding: true, ..self }
    }

    /// Further keys for the same action, which are not named.
    pub fn or<const N: usize>(mut self, keys: [Key; N]) -> Binding<A>
    where
        A: Clone,
    {
        let action = self.actions[0].1.clone();
        self.actions.extend(keys.map(|key| (key, action.clone())));
        self
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Binding<B> {
        let actions = self.actions.into_iter().map(|(key, action)| (key, wrap(action))).collect();
        Binding { actions, caption: self.caption, ignores_holding: self.ignores_holding }
    }

    pub fn caption(&self) -> &Caption {
        &self.caption
    }
}

pub type Keys<A> = Vec<Binding<A>>;

/// The first row that has the key wins.
pub fn action_of<A>(table: Keys<A>, pressed: Key) -> Option<A> {
    table.into_iter().flat_map(|row| row.actions).find(|(key, _)| *key == pressed).map(|(_, action)| action)
}

pub fn ignores_holding<A>(table: &Keys<A>, held: Key) -> bool {
    table.iter().find(|row| row.actions.iter().any(|(key, _)| *key == held)).is_some_and(|row| row.ignores_holding)
}
