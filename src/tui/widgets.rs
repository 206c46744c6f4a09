//! The small parts that screens are made of.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::input::{Input, Key};
use super::screen::Command;
use crate::Puzzle;
use crate::boards::{self, View};
use crate::gfx::{Area, Canvas, Ink, Point, Rgb, at, text};
use crate::words::plain;

/// Where things were last drawn, for the mouse.
pub struct Zones<T>(Vec<(Area, T)>);

impl<T> Default for Zones<T> {
    fn default() -> Self {
        Zones(Vec::new())
    }
}

impl<T: Copy> Zones<T> {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, area: Area, target: T) {
        self.0.push((area, target));
    }

    pub fn at(&self, point: Point) -> Option<T> {
        self.0.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, target)| target)
    }
}

/// The row of keys. Help and the way back keep their places on the right, whatever else has to give way.
pub fn footer(canvas: &mut Canvas, row: Area, mut commands: Vec<Command>, has_help: bool) -> Zones<Key> {
    let theme = canvas.theme;
    commands.retain(|command| !command.short.is_empty());
    let way_out = commands.iter().position(|command| matches!(command.key, Some(Key::Esc | Key::Char('q'))));
    let help = has_help.then(|| Command::new(Key::Help, "help", ""));
    let fixed: Vec<Command> = help.into_iter().chain(way_out.map(|place| commands.remove(place))).collect();
    let width = |command: &Command| (text::width(&command.keys) + command.short.len() + 3) as f32;
    canvas.erase_text(row);
    canvas.fill(row, theme.panel);
    let mut left = Area::new(row.x + 1.0, row.y, row.w, row.h);
    let mut right = left.cut_right(fixed.iter().map(width).sum());
    let mut zones = Zones::default();
    for (commands, room) in [(&commands, &mut left), (&fixed, &mut right)] {
        for command in commands {
            if width(command) > room.w {
                break;
            }
            let place = room.cut_left(width(command));
            let end = canvas.write(place.corner(), &command.keys, Ink::bold(theme.gold));
            canvas.write(end + at(1.0, 0.0), command.short, theme.dim);
            command.key.into_iter().for_each(|key| zones.add(place, key));
        }
    }
    zones
}

/// `nimcade › Pennies › Sixteen pennies`. The first steps go if there is no room.
pub fn breadcrumb(canvas: &mut Canvas, mut row: Area, steps: &[&str]) {
    let theme = canvas.theme;
    let mut steps: Vec<&str> = ["nimcade"].iter().chain(steps).copied().filter(|step| !step.is_empty()).collect();
    steps.dedup();
    while steps.len() > 1 && text::width(&steps.join(" › ")) > row.cols() {
        steps.remove(0);
    }
    let here = steps.pop().unwrap_or_default();
    for step in steps {
        row = canvas.write_in(row, &format!("{step} › "), theme.faint);
    }
    canvas.write_in(row, here, Ink::bold(theme.gold));
}

/// One button. The chosen one is marked with pointers as well as colour.
pub fn button(canvas: &mut Canvas, area: Area, label: &str, chosen: Option<Rgb>) {
    let theme = canvas.theme;
    canvas.erase_text(area);
    if area.h > 2.0 {
        canvas.round_rect(area.inset(0.0, 1.0), 1.2, chosen.unwrap_or(theme.raised));
    } else {
        canvas.fill(area, chosen.unwrap_or(theme.raised));
    }
    let label = text::fitted(label, area.cols().saturating_sub(2));
    if canvas.is_mono() && chosen.is_some() {
        canvas.fill(area.centred(area.w, 2.0), Rgb::WHITE);
    }
    canvas.label(area.centre(), &label, if chosen.is_some() { Ink::bold(theme.page) } else { theme.text.into() });
    if chosen.is_some() {
        canvas.write(area.point(0.0, 0.5), "›", Ink::bold(theme.page));
        canvas.write(area.point(1.0, 0.5) - at(1.0, 0.0), "‹", Ink::bold(theme.page));
    }
}

/// Buttons side by side from the left, scrolled so that the chosen one shows. Returns those that were drawn.
pub fn buttons(canvas: &mut Canvas, mut row: Area, labels: &[&str], chosen: usize, colour: Rgb) -> Vec<(Area, usize)> {
    let span = |labels: &[&str], pad: usize| labels.iter().map(|label| text::width(label) + pad + 1).sum::<usize>();
    let pad = if span(labels, 4) <= row.cols() + 1 { 4 } else { 2 };
    let first = (0..chosen).find(|&first| span(&labels[first..=chosen], pad) <= row.cols() + 1).unwrap_or(chosen);
    let mut drawn = Vec::new();
    for (place, label) in labels.iter().enumerate().skip(first) {
        if place > chosen && text::width(label) + pad > row.cols() {
            canvas.write_in(row.shifted(at(0.0, row.h / 2.0)), "…", canvas.theme.dim);
            break;
        }
        let area = row.cut_left((text::width(label) + pad) as f32);
        button(canvas, area, label, (place == chosen).then_some(colour));
        drawn.push((area, place));
        row.cut_left(1.0);
    }
    drawn
}

/// A few lines from the coach, under a tag with a second line of its own.
pub fn speech(canvas: &mut Canvas, area: Area, [tag, under_tag]: [&str; 2], words: &str, colour: Rgb) {
    canvas.erase_text(area);
    canvas.fill(area, canvas.theme.panel);
    let mut room = area;
    let margin = room.cut_left(8.0);
    canvas.chip(margin.corner() + at(3.0, 0.0), tag, Ink::bold(canvas.theme.page), colour);
    canvas.label(margin.corner() + at(3.0, 2.0), under_tag, canvas.theme.dim);
    room.cut_right(1.0);
    canvas.paragraph(&mut room, words, colour);
}

pub fn progress_bar(canvas: &mut Canvas, row: Area, label: &str, fraction: f32) {
    let bar = canvas.write_in(row, &format!("{label} {:3.0}% ", fraction * 100.0), canvas.theme.text);
    let bar = Area { w: bar.w.min(40.0), ..bar };
    canvas.fill(bar, canvas.theme.raised);
    canvas.fill(Area { w: bar.w * fraction, ..bar }, canvas.theme.gold);
}

/// A game's board on its table, with nobody playing.
pub fn still_life(canvas: &mut Canvas, area: Area, puzzle: &Puzzle) {
    boards::table(canvas, area);
    puzzle.kit.board.paint(&View::at_rest(area, &puzzle.history), canvas);
}

/// The stretch of a list to show: it moves from `first` only as far as keeps the chosen item and a neighbour in view.
pub fn scrolled(first: usize, chosen: usize, count: usize, rows: usize) -> Range<usize> {
    let first =
        first.min(chosen.saturating_sub(1)).max((chosen + 2).saturating_sub(rows)).min(count.saturating_sub(rows));
    first..count.min(first + rows)
}

/// A line of text that is being typed.
#[derive(Clone, Debug)]
pub struct TextField {
    pub text: String,
    longest: usize,
    /// Whether typing replaces the text.
    is_selected: bool,
}

impl TextField {
    pub fn new(text: &str, longest: usize) -> TextField {
        TextField { text: text.to_string(), longest, is_selected: false }
    }

    pub fn selected(text: &str, longest: usize) -> TextField {
        TextField { is_selected: true, ..TextField::new(text, longest) }
    }

    pub fn deselect(&mut self) {
        self.is_selected = false;
    }

    /// Whether the input was one that edits text.
    pub fn edit(&mut self, input: &Input) -> bool {
        let added = match input {
            Input::Key(Key::Backspace) => {
                self.deselect();
                self.text.truncate(self.text.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
                return true;
            }
            Input::Key(Key::Char(c)) => c.to_string(),
            Input::Paste(text) => text.trim().to_string(),
            _ => return false,
        };
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
        let room = self.longest.saturating_sub(self.text.chars().count());
        self.text += &plain(&added.chars().take(room).collect::<String>());
        true
    }

    /// Long text shows its end, where the typing is.
    pub fn render(&self, canvas: &mut Canvas, area: Area, placeholder: &str, has_focus: bool) {
        let (theme, inside) = (canvas.theme, area.inset(1.0, 0.0));
        canvas.erase_text(area);
        canvas.fill(area, if has_focus { theme.raised.mix(theme.gold, 0.16) } else { theme.raised });
        let tails = self.text.grapheme_indices(true).map(|(start, _)| &self.text[start..]);
        let shown = tails.rev().take_while(|tail| text::width(tail) < inside.cols()).last().unwrap_or_default();
        let shown = if self.is_selected { &self.text } else { shown };
        let mut rest = canvas.write_in(inside, shown, Ink::bold(theme.text));
        if has_focus && self.is_selected {
            canvas.fill(Area { w: inside.w - rest.w, ..inside }, theme.gold.alpha(0.3));
        } else if has_focus {
            rest = canvas.write_in(rest, "_", Ink::bold(theme.gold));
        }
        if self.text.is_empty() {
            canvas.write_in(rest, placeholder, theme.dim);
        }
    }
}
