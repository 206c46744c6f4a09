//! The preferences, each of which takes effect and is saved as soon as it is changed.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin};

use crate::draw::{Dir, Graphics, Point};
use crate::play::Playthrough;
use crate::store::{Preference, Preferences};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, back, key, left_right, up_down};
use crate::ui::route::Nav;
use crate::ui::screen::Screen;
use crate::ui::widgets::{BoardPicture, Breadcrumb, Choices, Label, Zones, form_label, span};

const FORM_WIDTH: u16 = 74;
const LABEL_WIDTH: u16 = 15;
/// From this many rows, the form's lines are spaced out.
const ROOMY: u16 = 32;

fn advice(preference: Preference, cx: &Context) -> String {
    let words = match preference {
        Preference::Theme => "Light suits a projector. Colour-blind keeps to blue, orange and white.",
        Preference::Colours => "Auto asks the terminal. If the boards look wrong, try fewer.",
        Preference::Graphics => return graphics_advice(cx),
        Preference::Ascii => "Line drawings, for a font that has no blocks or draws signs too wide.",
        Preference::Motion => "How long the pieces take to move.",
        Preference::Mouse if cx.abilities.loses_esc_to_mouse => {
            "GNU screen delays Esc with a mouse, so it takes --mouse on."
        }
        Preference::Mouse => "With the mouse off, the terminal can select text as usual.",
    };
    words.into()
}

fn graphics_advice(cx: &Context) -> String {
    let output = cx.look().output;
    let name_of = |graphics| {
        let option = Preferences { graphics: Some(graphics), ..cx.preferences }.option(Preference::Graphics);
        Preference::Graphics.param().options()[option]
    };
    let in_use = name_of(output.graphics);
    let words = match cx.preferences.graphics {
        _ if output.is_sketch() => "This makes no difference with ASCII only, or with no colours.",
        None => return format!("Auto takes the best that the terminal offers. Here that is {in_use}."),
        Some(wanted) if wanted != output.graphics => {
            return format!("This terminal does not offer {}, so you are seeing {in_use}.", name_of(wanted));
        }
        Some(Graphics::Pixels(_)) if !output.has_pixels() => "Real pixels need more than 16 colours.",
        Some(Graphics::Pixels(_)) => "Real pixels. If you see no pets above, choose auto.",
        Some(Graphics::Octants) => "The finest blocks. If you see odd signs, this terminal lacks them.",
        Some(Graphics::Blocks) => "Block characters, which nearly every terminal has.",
        Some(Graphics::Half) => "The plainest blocks, for a font that has no others.",
    };
    words.into()
}

pub enum Action {
    Step(Dir),
    Change(Dir),
    Back,
}

pub struct Settings {
    chosen: Preference,
    sample: Playthrough,
    zones: Zones<(Preference, usize)>,
}

impl Settings {
    pub fn new(cx: &mut Context) -> Settings {
        let level = &cx.library.levels[cx.library.place_of("puppies-kittens").unwrap_or(0)];
        Settings { chosen: Preference::Theme, sample: Playthrough::begin(level, &mut cx.rng), zones: Zones::default() }
    }

    fn choose(&mut self, preference: Preference, option: usize, cx: &mut Context) {
        self.chosen = preference;
        cx.preferences.choose(preference, option);
        cx.store.save_preference(&cx.preferences, preference);
    }
}

impl Screen for Settings {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        vec![
            up_down(Action::Step).says("choose", "Choose a line"),
            left_right(Action::Change).says("change", "Change it"),
            key(Key::Enter, Action::Change(Dir::Right)),
            back(Action::Back),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Step(dir) => self.chosen = Preference::ALL[dir.cycle(self.chosen as usize, Preference::ALL.len())],
            Action::Change(dir) => {
                let option = dir.cycle(cx.preferences.option(self.chosen), self.chosen.param().options().len());
                self.choose(self.chosen, option, cx);
            }
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        if let (Mouse::Click, Some((preference, option))) = (mouse, self.zones.at(point)) {
            self.choose(preference, option, cx);
        }
        Nav::Stay
    }

    fn choice(&self, cx: &Context) -> Option<Point> {
        self.zones.find(|zone| zone == (self.chosen, cx.preferences.option(self.chosen)))
    }

    fn about(&self) -> Vec<String> {
        vec!["These are kept in config.toml. Flags such as --theme light override them for one run.".into()]
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, pitch) = (cx.look(), if cx.area.height > ROOMY { 2 } else { 1 });
        let form_height = Length(pitch * Preference::ALL.len() as u16);
        let parts = Layout::vertical([Length(1), Fill(1), Length(1), form_height, Length(1)]).horizontal_margin(1);
        let [heading, board, _, form, tip] = cx.area.layout(&parts);
        let [form, tip] = [form, tip].map(|area| area.centered_horizontally(Length(FORM_WIDTH)));
        frame.render_widget(Breadcrumb(look, &["Settings"]), heading);
        frame.render_widget(BoardPicture::still(look, &self.sample), board);
        self.zones.clear();
        for (preference, row) in Preference::ALL.into_iter().zip(form.rows().step_by(pitch.into())) {
            let (param, has_focus) = (preference.param(), preference == self.chosen);
            let [name, options] = row.layout(&Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]));
            let colour = if has_focus { look.theme.gold } else { look.theme.dim };
            let choices = Choices { look, labels: param.options(), chosen: cx.preferences.option(preference), colour };
            choices.places(options).into_iter().for_each(|(area, option)| self.zones.add(area, (preference, option)));
            frame.render_widget(form_label(look, param.label, has_focus), name);
            frame.render_widget(choices, options);
        }
        frame.render_widget(Label::new([span(advice(self.chosen, cx), look.theme.text)]), tip.inner(Margin::new(2, 0)));
    }
}
