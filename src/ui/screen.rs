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

    /// Whether several lines are being typed just now. If so, `write` is called in place of `edit`.
    fn has_editor(&self) -> bool {
        false
    }

    /// Given a paste just as it came, or a key that is not in the table, with any modifiers.
    fn write(&mut self, _input: Input, _cx: &mut Context) {}

    /// Before each input is acted on, whether or not it means anything here.
    fn before(&mut self, _input: &Input, _cx: &mut Context) {}

    /// Lets time pass, before each input and each frame.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Asked after each tick: where to go, though nothing was pressed.
    fn onward(&mut self) -> Nav {
        Nav::Stay
    }

    fn wake(&self, _now: Time) -> Wake {
        Wake::Never
    }

    /// When the program ends, in any way, with this screen open.
    fn put_away(&mut self, _cx: &mut Context) {}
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
    fn has_editor(&self) -> bool;
    fn tick(&mut self, cx: &mut Context) -> Nav;
    fn wake(&self, now: Time) -> Wake;
    fn put_away(&mut self, cx: &mut Context);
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
        if let Input::Key(key) = input
            && let Some(action) = action_of(self.0.keys(cx), key)
        {
            return self.0.act(action, cx);
        }
        match input {
            Input::Mouse(mouse, point) => return self.0.on_mouse(mouse, point, cx),
            input if self.0.has_editor() => self.0.write(input, cx),
            Input::Key(key) => Edit::of(key).into_iter().for_each(|edit| self.0.edit(edit, cx)),
            Input::Paste(text) => self.0.edit(Edit::Insert(text.trim().into()), cx),
            Input::Repeat(_) | Input::Modified(..) | Input::Interrupt => {}
        }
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

    fn has_editor(&self) -> bool {
        self.0.has_editor()
    }

    fn tick(&mut self, cx: &mut Context) -> Nav {
        self.0.tick(cx);
        self.0.onward()
    }

    fn wake(&self, now: Time) -> Wake {
        self.0.wake(now)
    }

    fn put_away(&mut self, cx: &mut Context) {
        self.0.put_away(cx);
    }
}
