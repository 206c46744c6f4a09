//! Asks what to print, makes the PDF on the worker thread, and says where it is.

use std::path::PathBuf;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::form::{FormLine, PrintForm};
use crate::draw::{Dir, Point, Rgb};
use crate::engine::Unsolved;
use crate::english::{Noun, plain};
use crate::levels::{Course, Level};
use crate::play::Playthrough;
use crate::store::export;
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, back, key, left_right, up_down};
use crate::ui::route::Nav;
use crate::ui::screen::Screen;
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::{
    BoardPicture, Breadcrumb, Button, Choices, Column, Panel, ProgressBar, Prose, Zones, form_label,
};
use crate::ui::worker::Task;

const FORM_WIDTH: u16 = 76;
const LABEL_WIDTH: u16 = 10;
const BUTTON_WIDTH: u16 = 22;
/// From this many rows, the form's lines are spaced out.
const ROOMY: u16 = 32;
/// With fewer rows than this left for it, the board is left out.
const LOWEST_BOARD: u16 = 6;
/// The rows that the words under the form usually take, so that the board keeps its size.
const NEWS_ROWS: u16 = 5;

const WHAT_IT_IS: &str = "A sheet has the rules, a board to play on, a map to circle, positions to decide, and lines \
                          for your strategy. Each copy has its own positions.";

pub enum Action {
    Step(Dir),
    Change(Dir),
    Print,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Choice(FormLine, usize),
    Button,
}

struct SavedPdf {
    path: PathBuf,
    pages: usize,
    warnings: Vec<String>,
}

enum Stage {
    Choosing,
    Printing(Task<Result<SavedPdf, String>>),
    Done(Result<SavedPdf, String>),
}

pub struct PrintScreen {
    form: PrintForm,
    /// Its place among the form's lines.
    line: usize,
    stage: Stage,
    zones: Zones<Zone>,
}

impl PrintScreen {
    pub fn new(level: &Level, course: Option<Course>, cx: &mut Context) -> PrintScreen {
        let in_menu =
            cx.library.listed(level).is_some_and(|own| cx.library.in_menu().iter().any(|listed| listed.id == own.id));
        let holds_it = |course: &&Course| !in_menu && level.id.as_ref().is_some_and(|id| course.place_of(id).is_some());
        let course = course.or_else(|| cx.library.courses.iter().find(holds_it).cloned());
        let form = PrintForm::new(Playthrough::begin(level, &mut cx.rng), course, in_menu);
        PrintScreen { form, line: 0, stage: Stage::Choosing, zones: Zones::default() }
    }

    fn is_saved(&self) -> bool {
        matches!(self.stage, Stage::Done(Ok(_)))
    }

    /// The button's deed: to print, and after that to leave.
    fn press(&mut self, cx: &mut Context) -> Nav {
        match self.stage {
            Stage::Done(Ok(_)) => return Nav::Back,
            Stage::Printing(_) => return Nav::Stay,
            _ => {}
        }
        let (job, name, folders) =
            (self.form.job(), export::safe_stem(&[&self.form.name()]), cx.export_folders.clone());
        self.stage = Stage::Printing(cx.worker.start(move |progress| {
            let printed = job.print(progress);
            if progress.is_cancelled() {
                return Err(Unsolved::Cancelled);
            }
            Ok(printed.map_err(|why| why.to_string()).and_then(|printed| {
                let path = export::write_new(&folders, &name, "pdf", &printed.bytes);
                let path = path.map_err(|trouble| format!("The PDF cannot be saved: {trouble}."))?;
                Ok(SavedPdf { path, pages: printed.pages, warnings: printed.warnings })
            }))
        }));
        Nav::Stay
    }

    /// The paragraphs under the form.
    fn news(&self, cx: &Context) -> Vec<(String, Rgb)> {
        let theme = cx.look().theme;
        match &self.stage {
            Stage::Choosing | Stage::Printing(_) => vec![(WHAT_IT_IS.into(), theme.dim)],
            Stage::Done(Err(why)) => vec![(format!("! {why}"), theme.warn)],
            Stage::Done(Ok(SavedPdf { path, pages, warnings })) => {
                let saved = format!(
                    "Saved {} as {}",
                    Noun("page", "pages").count(*pages as u64),
                    plain(&path.to_string_lossy())
                );
                let more = if warnings.len() > 1 { " Press ? for more." } else { "" };
                let warning = warnings.first().map(|warning| (format!("! {warning}{more}"), theme.warn));
                let key = [
                    ("A teacher can make its key in a terminal:".into(), theme.dim),
                    (self.form.key_command(), theme.text),
                ];
                [(saved, theme.gold)].into_iter().chain(warning).chain(key).collect()
            }
        }
    }

    fn render_form(&mut self, frame: &mut Frame, column: &mut Column, pitch: u16, cx: &Context) {
        let look = cx.look();
        for (place, &line) in self.form.lines().iter().enumerate() {
            let row = Rect { height: 1, ..column.rows(pitch) };
            let [name, options] = row.layout(&Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]));
            let colour = if place == self.line { look.theme.gold } else { look.theme.dim };
            let choices = Choices { look, labels: line.options(), chosen: self.form.option(line), colour };
            choices
                .places(options)
                .into_iter()
                .for_each(|(area, option)| self.zones.add(area, Zone::Choice(line, option)));
            frame.render_widget(form_label(look, line.name(), place == self.line), name);
            frame.render_widget(choices, options);
        }
    }
}

impl Screen for PrintScreen {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        if let Stage::Printing(_) = self.stage {
            return vec![key(Key::Esc, Action::Back).says("stop", "Stop, and save nothing")];
        }
        let (short, long) =
            if self.is_saved() { ("done", "Go back") } else { ("make the PDF", "Make the PDF, and save it") };
        vec![
            up_down(Action::Step).says("choose", "Choose a line"),
            left_right(Action::Change).says("change", "Change it"),
            key(Key::Enter, Action::Print).once().says(short, long),
            back(Action::Back),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Step(dir) => self.line = dir.cycle(self.line, self.form.lines().len()),
            Action::Change(dir) => {
                self.form.change(self.form.lines()[self.line], dir);
                self.stage = Stage::Choosing;
            }
            Action::Print => return self.press(cx),
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        match self.zones.at(point).filter(|_| mouse == Mouse::Click && !matches!(self.stage, Stage::Printing(_))) {
            Some(Zone::Button) => return self.press(cx),
            Some(Zone::Choice(line, option)) => {
                self.form.choose(line, option);
                self.line = self.form.lines().iter().position(|&own| own == line).unwrap_or(0);
                self.stage = Stage::Choosing;
            }
            None => {}
        }
        Nav::Stay
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        let line = self.form.lines()[self.line];
        self.zones.find(|zone| zone == Zone::Choice(line, self.form.option(line)))
    }

    fn about(&self) -> Vec<String> {
        let warnings = if let Stage::Done(Ok(saved)) = &self.stage { &saved.warnings[..] } else { &[] };
        let place = "The PDF is a new file in the folder that nimcade was started from, or else in your home folder. \
                     Open it there to print it.";
        let key = format!("The teacher's key has the answers, so only a command makes it: {}", self.form.key_command());
        warnings.iter().cloned().chain([WHAT_IT_IS.into(), place.into(), key]).collect()
    }

    fn tick(&mut self, _: &mut Context) {
        if let Stage::Printing(task) = &self.stage
            && let Some(answer) = task.poll()
        {
            self.stage = answer.map_or(Stage::Choosing, Stage::Done);
        }
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, news, is_roomy) = (cx.look(), self.news(cx), cx.area.height > ROOMY);
        let (pitch, button_rows) = if is_roomy { (2, 3) } else { (1, 1) };
        let padding = Margin::new(2, 1);
        let news: Vec<Prose> = news.iter().map(|(words, colour)| Prose::new(look, words, *colour)).collect();
        let news_rows =
            news.iter().map(|prose| prose.height(FORM_WIDTH - 2 * padding.horizontal)).sum::<u16>().max(NEWS_ROWS);
        let form_rows = pitch * self.form.lines().len() as u16 + u16::from(!is_roomy);
        let panel_rows = Length(form_rows + button_rows + 1 + news_rows + padding.vertical);
        let [heading, board, panel] =
            cx.area.layout(&Layout::vertical([Length(1), Fill(1), panel_rows]).horizontal_margin(1));
        frame.render_widget(Breadcrumb(look, &[self.form.title(), "Print"]), heading);
        if board.height >= LOWEST_BOARD {
            frame.render_widget(
                BoardPicture::still(look, &self.form.sample),
                Rect { height: board.height - 1, ..board },
            );
        }
        let panel = panel.centered_horizontally(Length(FORM_WIDTH));
        frame.render_widget(Panel(look), panel);
        let inner = panel.inner(padding);
        let mut column = Column(Rect { height: inner.height + padding.vertical, ..inner });
        self.zones.clear();
        self.render_form(frame, &mut column, pitch, cx);
        column.rows((!is_roomy).into());
        let row = column.rows(button_rows);
        if let Stage::Printing(task) = &self.stage {
            frame.render_widget(
                ProgressBar(look, "Making the PDF", task.fraction()),
                row.centered_vertically(Length(1)),
            );
        } else {
            let (area, label) = (
                row.centered_horizontally(Length(BUTTON_WIDTH)),
                if self.is_saved() { "Done" } else { "Make the PDF" },
            );
            frame.render_widget(Button { look, label, chosen: Some(look.theme.gold) }, area);
            self.zones.add(area, Zone::Button);
        }
        column.rows(1);
        news.into_iter().for_each(|prose| column.prose(frame, prose));
    }

    fn wake(&self, now: Time) -> Wake {
        if let Stage::Printing(task) = &self.stage { task.wake(now) } else { Wake::Never }
    }
}
