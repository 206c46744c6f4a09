//! What a screen is.

use ratatui::Frame;

use super::context::Context;
use super::keys::{Caption, Keys, action_of, ignores_holding};
use super::route::Nav;
use super::time::{Time, Wake};
use super::widgets::Edit;
use crate::draw::Point;
use crate::term::{Input, Key, Mouse};

pub trait Screen {
    type Action;

    /// The keys that work just now. Help and quitting are added to these.
    fn keys(&self, cx: &Context) -> Keys<Self::Action>;

    fn act(&mut self, action: Self::Action, cx: &mut Context) -> Nav;

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav;

    /// What the help page says above the keys.
    fn about(&self) -> Vec<String>;

    /// Draws into `cx.area`.
    fn render(&mut self, frame: &mut Frame, cx: &Context);

    /// Where the current choice was last drawn. The terminal's cursor rests there, hidden.
    fn choice(&self, cx: &Context) -> Option<Point>;

    /// Whether letters are text just now, and not commands.
    fn is_typing(&self) -> bool {
        false
    }

    /// Given a paste, or a key that is not in the table and that could edit text.
    fn edit(&mut self, _edit: Edit, _cx: &mut Context) {}

    /// Before each input is acted on, whether or not it means anything here.
    fn before(&mut self, _input: &Input, _cx: &mut Context) {}

    /// Lets time pass, before each input and each frame.
    fn tick(&mut self, _cx: &mut Context) {}

    fn wake(&self, _now: Time) -> Wake {
        Wake::Never
    }
}

/// Any [`Screen`], whatever its actions.
pub trait AnyScreen {
    fn captions(&self, cx: &Context) -> Vec<Caption>;
    fn ignores_holding(&self, key: Key, cx: &Context) -> bool;
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav;
    fn choice(&self, cx: &Context) -> Option<Point>;
    fn about(&self) -> Vec<String>;
    fn render(&mut self, frame: &mut Frame, cx: &Context);
    fn is_typing(&self) -> bool;
    fn tick(&mut self, cx: &mut Context);
    fn wake(&self, now: Time) -> Wake;
}

struct Erased<S>(S);

pub fn erase(screen: impl Screen + 'static) -> Box<dyn AnyScreen> {
    Box::new(Erased(screen))
}

impl<S: Screen> AnyScreen for Erased<S> {
    fn captions(&self, cx: &Context) -> Vec<Caption> {
        self.0.keys(cx).iter().map(|row| row.caption().clone()).collect()
    }

    fn ignores_holding(&self, key: Key, cx: &Context) -> bool {
        ignores_holding(&self.0.keys(cx), key)
    }

    fn choice(&self, cx: &Context) -> Option<Point> {
        self.0.choice(cx)
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        self.0.before(&input, cx);
        let edit = match input {
            Input::Mouse(mouse, point) => return self.0.on_mouse(mouse, point, cx),
            Input::Key(key) => match action_of(self.0.keys(cx), key) {
                Some(action) => return self.0.act(action, cx),
                None => Edit::of(key),
            },
            Input::Paste(text) => Some(Edit::Insert(text.trim().into())),
            Input::Repeat(_) | Input::Interrupt => None,
        };
        edit.into_iter().for_each(|edit| self.0.edit(edit, cx));
        Nav::Stay
    }

    fn about(&self) -> Vec<String> {
        self.0.about()
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        self.0.render(frame, cx);
    }

    fn is_typing(&self) -> bool {
        self.0.is_typing()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(cx);
    }

    fn wake(&self, now: Time) -> Wake {
        self.0.wake(now)
    }
}
