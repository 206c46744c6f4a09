//! The settings, each of which takes effect and is saved as soon as it is changed.

use crate::Puzzle;
use crate::gfx::{Canvas, Dir, Ink};
use crate::store::settings::KEYS;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen};
use crate::tui::widgets::{self, Zones};

const ADVICE: [&str; KEYS.len()] = [
    "Light suits a projector. Colour-blind keeps to blue, orange and white.",
    "Auto asks the terminal. If the boards look wrong, try fewer.",
    "For a font that has no blocks, or draws stars and arrows too wide.",
    "How long the pieces take to move.",
    "With the mouse off, the terminal can select text as usual.",
];

pub struct SettingsScreen {
    chosen: usize,
    sample: Puzzle,
    zones: Zones<(usize, usize)>,
}

impl SettingsScreen {
    pub fn new(cx: &mut Context) -> SettingsScreen {
        let level = &cx.library.levels[cx.library.place_of("puppies-kittens").unwrap_or(0)];
        SettingsScreen { chosen: 0, sample: Puzzle::begin(level, &mut cx.rng), zones: Zones::default() }
    }

    fn option(place: usize, cx: &Context) -> usize {
        KEYS[place].option_of(&cx.style.settings.0.get(KEYS[place].name).to_string())
    }

    fn choose(&mut self, place: usize, option: usize, cx: &mut Context) {
        self.chosen = place;
        if cx.style.settings.set(KEYS[place].name, KEYS[place].options()[option]).is_ok() {
            cx.store.save_setting(&cx.style.settings, KEYS[place].name);
        }
    }
}

impl Screen for SettingsScreen {
    fn commands(&self, _: &Context) -> Vec<Command> {
        vec![
            Command::group("↑↓", "choose", "Choose a line"),
            Command::group("←→", "change", "Change it"),
            Command::new(Key::Esc, "back", "Go back"),
        ]
    }

    fn about(&self) -> Vec<String> {
        vec!["These are kept in config.toml. Flags such as --theme light override them for one run.".into()]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        let turned = |dir: Dir| dir.cycle(SettingsScreen::option(self.chosen, cx), KEYS[self.chosen].options().len());
        match input {
            Input::Key(Key::Arrow(dir)) if dir.is_horizontal() => self.choose(self.chosen, turned(dir), cx),
            Input::Key(Key::Enter) => self.choose(self.chosen, turned(Dir::Right), cx),
            Input::Key(Key::Arrow(dir)) => self.chosen = dir.cycle(self.chosen, KEYS.len()),
            Input::Click(point) => {
                self.zones.at(point).into_iter().for_each(|(place, option)| self.choose(place, option, cx))
            }
            Input::Key(Key::Esc) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, mut area) = (canvas.theme, cx.area.inset(1.0, 0.0));
        widgets::breadcrumb(canvas, area.cut_rows(1), &["Settings"]);
        let pitch = if area.rows() >= 32 { 2 } else { 1 };
        let form = area.cut_bottom(2.0 * (pitch * KEYS.len() + 2) as f32);
        widgets::still_life(canvas, area, &self.sample);
        let mut form = form.centred(74.0, form.h);
        form.cut_rows(1);
        self.zones.clear();
        for (place, key) in KEYS.iter().enumerate() {
            let mut row = form.cut_rows(pitch).cut_rows(1);
            let (pointer, colour) = if place == self.chosen { ("›", theme.gold) } else { (" ", theme.dim) };
            canvas.write_in(row.cut_left(15.0), &format!("{pointer} {}", key.label), Ink::bold(colour));
            let drawn = widgets::buttons(canvas, row, key.options(), SettingsScreen::option(place, cx), colour);
            drawn.into_iter().for_each(|(area, option)| self.zones.add(area, (place, option)));
        }
        canvas.write_in(form.inset(2.0, 0.0), ADVICE[self.chosen], theme.text);
    }
}
