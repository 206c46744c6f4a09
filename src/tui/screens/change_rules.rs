//! A form for a game's keys, built from their declarations, with the board beside it.

use fastrand::Rng;

use super::SetUp;
use crate::Puzzle;
use crate::catalog::Setting;
use crate::games::keys::{self, BadValue, Kind, Value};
use crate::gfx::{Area, Canvas, Dir, Ink, text};
use crate::levels::{Level, Library};
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen};
use crate::tui::seats::Seats;
use crate::tui::widgets::{self, TextField, Zones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    /// By place among the game's keys.
    Key(usize),
    Play,
    Title,
    Save,
}

pub struct ChangeRules {
    original: Level,
    seats: Seats,
    texts: Vec<TextField>,
    title: TextField,
    focus: Focus,
    /// The last sound setting, which stays in view while a value is being mended.
    preview: Puzzle,
    fault: Option<BadValue>,
    /// The level as it was saved and where, or why it was not.
    saved: Option<Result<(Level, String), String>>,
    /// With the option clicked, if the key has options.
    zones: Zones<(Focus, Option<usize>)>,
}

impl ChangeRules {
    pub fn new(level: &Level, seats: Seats) -> ChangeRules {
        let texts: Vec<_> =
            level.setting.values.iter().map(|(_, value)| TextField::selected(&value.to_string(), 500)).collect();
        ChangeRules {
            original: level.clone(),
            seats,
            focus: if texts.is_empty() { Focus::Play } else { Focus::Key(0) },
            texts,
            title: TextField::new("", 40),
            preview: Puzzle::begin(level, &mut Rng::with_seed(0)),
            fault: None,
            saved: None,
            zones: Zones::default(),
        }
    }

    pub fn command() -> Command {
        Command::letter('c', "change rules", "Change this level's rules, to play or to keep")
    }

    fn keys(&self) -> &'static [keys::Key] {
        self.original.setting.entry.keys
    }

    fn option(&self, place: usize) -> usize {
        self.keys()[place].option_of(&self.texts[place].text)
    }

    fn setting(&self) -> Result<Setting, BadValue> {
        let mut setting = self.original.setting.clone();
        self.keys().iter().zip(&self.texts).try_for_each(|(key, field)| setting.set(key, &field.text))?;
        setting.check().map(|()| setting)
    }

    fn refresh(&mut self) {
        self.saved = None;
        let begin = |setting| Puzzle::begin(&self.original.with(setting), &mut Rng::with_seed(0));
        self.fault = self.setting().map(begin).map(|preview| self.preview = preview).err();
    }

    fn set(&mut self, place: usize, text: &str) {
        self.texts[place] = TextField::selected(text, 500);
        self.refresh();
    }

    fn nudge(&mut self, place: usize, dir: Dir) {
        let key = &self.keys()[place];
        match (key.kind, key.parse(&self.texts[place].text), key.options()) {
            (Kind::Number { min, max }, Ok(Value::Number(number)), _) => {
                let next = number.saturating_add_signed(if dir == Dir::Right { 1 } else { -1 });
                self.set(place, &next.clamp(min, max).to_string());
            }
            (.., []) => self.texts[place].deselect(),
            (.., all) => self.set(place, all[dir.cycle(self.option(place), all.len())]),
        }
    }

    fn level(&self) -> Level {
        let level = self.preview.level.clone();
        match (&self.saved, self.title.text.trim()) {
            (Some(Ok((saved, _))), _) => saved.clone(),
            (_, "") => level,
            (_, title) => Level { title: title.into(), ..level },
        }
    }

    fn save(&self, cx: &mut Context) -> Result<(Level, String), String> {
        let folder = cx.store.home.as_ref().ok_or("There is no folder to save in. Set NIMCADE_HOME to one.")?.levels();
        let (id, path) =
            cx.library.save(&self.level(), &folder).map_err(|why| format!("It cannot be saved: {why}."))?;
        cx.library = Library::load(cx.store.home.as_ref());
        let level = cx.library.place_of(&id).map_or_else(|| self.level(), |place| cx.library.levels[place].clone());
        Ok((level, format!("Saved, and in the menu under My levels: {}", path.display())))
    }

    fn act(&mut self, cx: &mut Context) -> Nav {
        match (&self.fault, self.focus) {
            (Some(fault), _) => {
                self.focus = Focus::Key(self.keys().iter().position(|key| key.name == fault.key).unwrap_or(0))
            }
            (_, Focus::Title | Focus::Save) if matches!(self.saved, Some(Ok(_))) => {}
            (_, Focus::Title | Focus::Save) => self.saved = Some(self.save(cx)),
            _ => {
                return Nav::Afresh(Box::new(SetUp::new(
                    Puzzle::begin(&self.level(), &mut cx.rng),
                    self.seats.clone(),
                )));
            }
        }
        Nav::Stay
    }

    fn step(&mut self, dir: Dir) {
        let all: Vec<Focus> =
            (0..self.texts.len()).map(Focus::Key).chain([Focus::Play, Focus::Title, Focus::Save]).collect();
        self.focus = all[dir.cycle(all.iter().position(|&focus| focus == self.focus).unwrap_or(0), all.len())];
    }

    fn render_label(&mut self, canvas: &mut Canvas, row: Area, label: &str, focus: Focus) {
        let (pointer, ink) =
            if focus == self.focus { ("›", Ink::bold(canvas.theme.gold)) } else { (" ", canvas.theme.dim.into()) };
        canvas.write_in(row, &format!("{pointer} {label}"), ink);
        self.zones.add(Area { h: 4.0, ..row }, (focus, None));
    }

    fn render_button(&mut self, canvas: &mut Canvas, row: Area, label: &str, focus: Focus) {
        widgets::button(canvas, row, label, (self.focus == focus).then_some(canvas.theme.gold));
        self.zones.add(row, (focus, None));
    }

    fn render_form(&mut self, canvas: &mut Canvas, mut room: Area) {
        let theme = canvas.theme;
        let gap = usize::from(room.rows() >= 3 * self.texts.len() + 12);
        for (place, key) in self.keys().iter().enumerate() {
            let focus = Focus::Key(place);
            self.render_label(canvas, room.cut_rows(1), &format!("{} ({})", key.label, key.name), focus);
            let row = room.cut_rows(1).inset(2.0, 0.0);
            if key.options().is_empty() {
                self.texts[place].render(canvas, row, "", focus == self.focus);
            } else {
                let colour = if focus == self.focus { theme.gold } else { theme.dim };
                let drawn = widgets::buttons(canvas, row, key.options(), self.option(place), colour);
                drawn.into_iter().for_each(|(area, option)| self.zones.add(area, (focus, Some(option))));
            }
            if let Some(fault) = self.fault.as_ref().filter(|fault| fault.key == key.name) {
                let mut under = room.inset(2.0, 0.0);
                canvas.paragraph(&mut under, &format!("! {}", fault.message), theme.warn);
                room.cut_top(under.y - room.y);
            }
            room.cut_rows(gap);
        }
        if self.texts.is_empty() {
            canvas.paragraph(&mut room.cut_rows(2).inset(2.0, 0.0), "This game has no rules to change.", theme.dim);
        }
        if self.fault.is_none() {
            room.cut_rows(1 - gap);
            self.render_button(canvas, room.cut_rows(1).inset(2.0, 0.0), "Play it", Focus::Play);
            room.cut_rows(1);
            self.render_label(canvas, room.cut_rows(1), "Or give it a title", Focus::Title);
            self.title.render(
                canvas,
                room.cut_rows(1).inset(2.0, 0.0),
                &self.preview.level.title,
                self.focus == Focus::Title,
            );
            room.cut_rows(1);
            self.render_button(canvas, room.cut_rows(1).inset(2.0, 0.0), "Save it as a level", Focus::Save);
        }
    }
}

impl Screen for ChangeRules {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let is_saving = matches!(self.focus, Focus::Title | Focus::Save);
        vec![
            Command::group("↑↓", "choose", "Choose a line"),
            Command::group(
                "←→",
                if self.is_typing() { "change, or type" } else { "change" },
                "Change it, or type over it",
            ),
            Command::new(Key::Enter, if is_saving { "save" } else { "play" }, "Play by these rules, or save them"),
            Command::new(Key::Esc, "back", "Go back"),
        ]
    }

    fn about(&self) -> Vec<String> {
        vec!["Write a list with commas, like 1,2,4. A saved level joins the menu, and never replaces another.".into()]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        let field = match self.focus {
            _ if !self.is_typing() => None,
            Focus::Key(place) => Some(&mut self.texts[place]),
            _ => Some(&mut self.title),
        };
        if field.is_some_and(|field| field.edit(&input)) {
            self.refresh();
            return Nav::Stay;
        }
        match (input, self.focus) {
            (Input::Key(Key::Arrow(dir)), Focus::Key(place)) if dir.is_horizontal() => self.nudge(place, dir),
            (Input::Key(Key::Arrow(dir)), _) => self.step(dir),
            (Input::Key(Key::Tab), _) => self.step(Dir::Down),
            (Input::Key(Key::BackTab), _) => self.step(Dir::Up),
            (Input::Wheel(dir, _), Focus::Key(place)) => {
                self.nudge(place, if dir == Dir::Up { Dir::Right } else { Dir::Left })
            }
            (Input::Key(Key::Enter), _) => return self.act(cx),
            (Input::Key(Key::Esc), _) => return Nav::Back,
            (Input::Click(point), _) => {
                let Some((focus, option)) = self.zones.at(point) else { return Nav::Stay };
                self.focus = focus;
                match (focus, option) {
                    (Focus::Key(place), Some(option)) => self.set(place, self.keys()[place].options()[option]),
                    (Focus::Play | Focus::Save, _) => return self.act(cx),
                    _ => {}
                }
            }
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, mut area) = (canvas.theme, cx.area.inset(1.0, 0.0));
        self.zones.clear();
        widgets::breadcrumb(canvas, area.cut_rows(1), &[&self.original.title, "Change the rules"]);
        area.cut_rows(1);
        let form = area.cut_left((area.w * 0.3).floor().clamp(32.0, 46.0));
        canvas.panel(form, theme.panel);
        self.render_form(canvas, form.inset(0.0, 2.0));
        area.cut_left(1.0);
        let (words, colour) = match &self.saved {
            Some(Ok((_, place))) => (place.clone(), theme.hint),
            Some(Err(why)) => (format!("! {why}"), theme.warn),
            None => (self.preview.kit.game.rule(), theme.text),
        };
        let mut under = area.cut_bottom(2.0 * text::wrapped(&words, area.cols()).len().clamp(3, 6) as f32);
        canvas.paragraph(&mut under, &words, colour);
        widgets::still_life(canvas, area, &self.preview);
    }

    fn is_typing(&self) -> bool {
        match self.focus {
            Focus::Key(place) => self.keys()[place].options().is_empty(),
            other => other == Focus::Title,
        }
    }
}
