use std::path::{Path, PathBuf};

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Flex, Layout, Rect};

use super::envelope;
use crate::draw::{Ink, Painter, Point};
use crate::english::{Noun, plain};
use crate::levels::Course;
use crate::play::PlayerName;
use crate::play::work::HandIn;
use crate::store::{export, hand_in};
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, back, key};
use crate::ui::look::Look;
use crate::ui::route::Nav;
use crate::ui::screen::Screen;
use crate::ui::time::{Animation, Time, Wake};
use crate::ui::widgets::{Breadcrumb, Button, Column, Edit, Label, Picture, Prose, TextField, Zones, bold, span};

const WIDEST: u16 = 124;
const PICTURE_PERCENT: u16 = 40;
const BUTTON_WIDTH: u16 = 22;
const BUTTON_ROWS: u16 = 3;
const NAME_WIDTH: u16 = 34;
const SEALING: Time = Time::from_millis(400);

const WHAT_IS_IN_IT: &str = "The file holds your name, stars and notebook for this course, your latest games, and how \
                             many hints you took. You can hand in again later.";

#[derive(Clone, Copy)]
pub enum Action {
    Write,
    Back,
}

pub struct HandInScreen {
    course: Course,
    work: HandIn,
    /// While the player has no name.
    name: Option<TextField>,
    written: Option<(PathBuf, Animation)>,
    refusal: Option<String>,
    button: Zones<()>,
}

/// One part of the column of words.
enum Line {
    Words(String, Ink),
    Count(String, String),
    Name,
    Gap,
}

impl HandInScreen {
    pub fn new(course: Course, cx: &mut Context) -> HandInScreen {
        let work = cx.store.hand_in(&course);
        let name = work.player.is_unnamed().then(|| TextField::new("", PlayerName::LONGEST));
        HandInScreen { course, work, name, written: None, refusal: None, button: Zones::default() }
    }

    fn write(&mut self, cx: &mut Context) -> Result<PathBuf, String> {
        if let Some(typed) = &self.name {
            if typed.is_blank() {
                return Err("Type your name first, so that your teacher knows whose work it is.".into());
            }
            cx.rename_player(PlayerName::new(typed.text())?)?;
            (self.name, self.work) = (None, cx.store.hand_in(&self.course));
        }
        let mut refusal = "There is no folder to write the file in.".to_string();
        let beside = export::beside(Path::new(&self.course.name));
        let mut tries = beside.iter().chain(&cx.export_folders).map(|folder| hand_in::write(folder, &self.work));
        tries.find_map(|tried| tried.map_err(|why| refusal = why.to_string()).ok()).ok_or(refusal)
    }

    fn chosen(&self) -> (&'static str, Action) {
        if self.written.is_some() { ("Back to the levels", Action::Back) } else { ("Make the file", Action::Write) }
    }

    fn lines(&self, look: Look) -> Vec<Line> {
        let (theme, work) = (look.theme, &self.work);
        if let Some((path, _)) = &self.written {
            let shown = |path: Option<&Path>| plain(&path.unwrap_or(Path::new("")).to_string_lossy());
            return vec![
                Line::Words(format!("Your file is ready, {}.", work.player), Ink::bold(theme.gold)),
                Line::Gap,
                Line::Words("Nothing has been sent. Give your teacher this file:".into(), theme.text.into()),
                Line::Words(shown(path.file_name().map(Path::new)), Ink::bold(theme.hint)),
                Line::Gap,
                Line::Words("It is in the folder".into(), theme.dim.into()),
                Line::Words(shown(path.parent()), theme.text.into()),
            ];
        }
        let heading =
            self.name.as_ref().map_or(format!("Hand in your work, {}", work.player), |_| "Hand in your work".into());
        let (stars, games, pages) = (work.stars(), work.games(), work.pages_written());
        let mut lines = vec![
            Line::Words(heading, Ink::bold(theme.gold)),
            Line::Gap,
            Line::Count(stars.won.to_string(), format!("of {} stars won", stars.most)),
            Line::Count(games.to_string(), format!("{} finished", if games == 1 { "game" } else { "games" })),
            Line::Count(
                pages.to_string(),
                format!("of {} written", Noun("notebook page", "notebook pages").count(work.levels.len() as u64)),
            ),
            Line::Gap,
            Line::Words(WHAT_IS_IN_IT.into(), theme.dim.into()),
        ];
        if self.name.is_some() {
            lines.extend([Line::Gap, Line::Words("What is your name?".into(), Ink::bold(theme.text)), Line::Name]);
        }
        lines.extend(self.refusal.clone().map(|why| Line::Words(format!("! {why}"), Ink::bold(theme.warn))));
        lines
    }

    fn render_words(&mut self, frame: &mut Frame, area: Rect, look: Look) {
        let lines = self.lines(look);
        let rows_of = |line: &Line| match line {
            Line::Words(words, ink) => Prose::new(look, words, *ink).height(area.width),
            _ => 1,
        };
        let rows = lines.iter().map(rows_of).sum::<u16>().min(area.height.saturating_sub(BUTTON_ROWS + 1));
        let [words, button] =
            area.layout(&Layout::vertical([rows, BUTTON_ROWS].map(Length)).spacing(1).flex(Flex::Center));
        let mut column = Column(words);
        for line in &lines {
            let row = column.rows(rows_of(line));
            match (line, &self.name) {
                (Line::Words(words, ink), _) => frame.render_widget(Prose::new(look, words, *ink), row),
                (Line::Count(number, words), _) => frame.render_widget(
                    Label::new([bold(format!("{number:>4} "), look.theme.gold), span(words, look.theme.text)]),
                    row,
                ),
                (Line::Name, Some(name)) => {
                    name.render(frame, Rect { width: row.width.min(NAME_WIDTH), ..row }, look, "", true)
                }
                _ => {}
            }
        }
        let button = Rect { width: button.width.min(BUTTON_WIDTH), ..button };
        frame.render_widget(Button { look, label: self.chosen().0, chosen: Some(look.theme.gold) }, button);
        self.button.clear();
        self.button.add(button, ());
    }
}

impl Screen for HandInScreen {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        let enter = key(Key::Enter, self.chosen().1).once();
        match self.written {
            Some(_) => vec![enter.says("done", "Go back to the levels"), back(Action::Back)],
            None => vec![enter.says("make the file", "Write the file for your teacher"), back(Action::Back)],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Action::Write = action else { return Nav::Back };
        match self.write(cx) {
            Ok(path) => self.written = Some((path, cx.animate(SEALING))),
            Err(why) => self.refusal = Some(why),
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let is_done_with = mouse != Mouse::Click || self.name.as_mut().is_some_and(|name| name.click(point));
        if is_done_with || self.button.at(point).is_none() { Nav::Stay } else { self.act(self.chosen().1, cx) }
    }

    fn is_typing(&self) -> bool {
        self.name.is_some()
    }

    fn edit(&mut self, edit: Edit, _: &mut Context) {
        if self.name.as_mut().is_some_and(|name| name.edit(edit)) {
            self.refusal = None;
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.button.find(|()| true)
    }

    fn about(&self) -> Vec<String> {
        vec![WHAT_IS_IN_IT.into(), "nimcade sends nothing anywhere. Pass the file on as your teacher asks.".into()]
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let look = cx.look();
        let [top, body] = cx.area.layout(&Layout::vertical([Length(1), Fill(1)]).horizontal_margin(1));
        frame.render_widget(Breadcrumb(look, &[&self.course.title, "Hand in"]), top);
        let halves = Layout::horizontal([Percentage(PICTURE_PERCENT), Fill(1)]).spacing(3).margin(1);
        let [picture, words] = body.centered_horizontally(Length(WIDEST)).layout(&halves);
        let t = self.written.as_ref().map_or(0.0, |(_, sealing)| sealing.t(cx.now));
        frame.render_widget(Picture(look, |painter: &mut Painter| envelope::paint(painter, t)), picture);
        self.render_words(frame, words, look);
    }

    fn wake(&self, now: Time) -> Wake {
        self.written.as_ref().map_or(Wake::Never, |(_, sealing)| sealing.wake(now))
    }
}
