//! A course's levels, numbered like stepping stones, each with what has been done there.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use crate::draw::{Area, Brush, Ink, LINE, Painter, Rgb, at};
use crate::levels::Course;
use crate::play::{Errand, Headway, Milestone, Stars, Tally};
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Picture, bold, scrollbar, scrolled, span, stars_span};

/// The most rows that a level takes: its title, what has been done, and a gap.
const TALLEST: u16 = 3;
const STONE_WIDTH: u16 = 6;
const NEXT: &str = " next";
/// Where a level has one row, this says that its page of the notebook has been written on.
const WRITTEN: &str = " notes";

pub struct Trail<'a> {
    pub look: Look<'a>,
    pub course: &'a Course,
    pub headway: &'a Headway,
    pub chosen: Option<usize>,
}

fn in_words(done: Milestone) -> String {
    let games = match (done.games, done.stars) {
        (0, Stars::None) => "no result yet".into(),
        (0, _) => "won".into(),
        (games, _) => format!("won {} of {games}", done.wins),
    };
    games + if done.is_written { ", has notes" } else { "" }
}

impl Trail<'_> {
    /// `first` is the first level in view, and is kept between frames. Returns where each level was drawn.
    pub fn render(&self, frame: &mut Frame, area: Rect, first: &mut usize) -> Vec<(Rect, usize)> {
        let (count, next) = (self.course.levels.len(), self.headway.next().map(Errand::place));
        let pitch =
            (1..=TALLEST).rfind(|&pitch| count * usize::from(pitch) <= usize::from(area.height + pitch / TALLEST));
        let shown = match pitch {
            Some(_) => 0..count,
            None => scrolled(*first, self.chosen.unwrap_or(0), count, area.height.into()),
        };
        *first = shown.start;
        scrollbar(self.look, area, shown.start, count, frame.buffer_mut());
        let (pitch, mut places) = (pitch.unwrap_or(1), Vec::new());
        for (place, y) in shown.zip((area.y..).step_by(pitch.into())) {
            let entry = Rect { y, height: pitch.min(2), width: area.width - 1, ..area };
            self.render_entry(frame, entry, place, Some(place) == next);
            if pitch == TALLEST && place + 1 < count {
                self.render_link(frame, Rect::new(area.x, entry.bottom(), STONE_WIDTH, 1), place);
            }
            places.push((Rect { height: pitch, ..entry }.intersection(area), place));
        }
        places
    }

    fn render_entry(&self, frame: &mut Frame, area: Rect, place: usize, is_next: bool) {
        let (theme, done, is_chosen) = (self.look.theme, self.headway.0[place], self.chosen == Some(place));
        let has_stone = area.height > 1 && self.look.output.protocol().is_some();
        let digits = self.course.levels.len().to_string().len();
        let number = format!(" {} {:>digits$} ", if is_chosen { "›" } else { " " }, place + 1);
        let number_width = (number.chars().count() as u16).max(if area.height > 1 { STONE_WIDTH } else { 0 });
        let [stone, words] = area.layout(&Layout::horizontal([Length(number_width), Fill(1)]));
        let indent = u16::from(has_stone);
        let lines = Rect { x: words.x + indent, width: words.width - indent, ..words };
        let [top, under] = lines.layout(&Layout::vertical([Length(1), Fill(1)]));
        let marks = [
            bold(if is_next { NEXT } else { "" }, theme.hint),
            span(if done.is_written && under.is_empty() { WRITTEN } else { "" }, theme.dim),
            stars_span(format!(" {} ", done.stars), Tally::of([done.stars]), theme),
        ];
        let marks = Label::new(marks);
        let [title, right] = top.layout(&Layout::horizontal([Fill(1), Length(marks.width())]));
        let mut parts = vec![
            (Label::new([bold(&self.course.levels[place].title, theme.text)]), title),
            (marks, right),
            (
                Label::new([span(in_words(done), if done == Milestone::default() { theme.faint } else { theme.dim })]),
                under,
            ),
        ];
        parts.extend((!has_stone).then(|| (Label::new([bold(number, self.colour_at(place))]), stone)));
        parts.into_iter().for_each(|(label, area)| frame.render_widget(label, area));
        if is_chosen {
            let lit = Style::from(Ink::bold(theme.page)).bg(theme.gold.into());
            frame.buffer_mut().set_style(if has_stone { words } else { area }, lit);
        }
        if has_stone {
            frame.render_widget(Picture(self.look, |painter| self.paint_stone(painter, place)), stone);
        }
    }

    fn colour_at(&self, place: usize) -> Rgb {
        if self.headway.0[place].stars > Stars::None { self.look.theme.gold } else { self.look.theme.dim }
    }

    /// A gold medal once the level has a star.
    fn paint_stone(&self, painter: &mut Painter, place: usize) {
        let (theme, area) = (painter.theme, painter.area());
        let (centre, radius, is_won) = (area.centre(), area.h * 0.47, self.headway.0[place].stars > Stars::None);
        let (face, ink) = if is_won { (theme.gold, theme.page) } else { (theme.raised, theme.text) };
        painter.disc(centre, radius, Brush::down(area, face.lighter(if is_won { 0.35 } else { 0.08 }), face));
        if self.chosen == Some(place) {
            painter.ring(painter.circle(centre, radius), painter.pen(), theme.text);
        }
        let (number, font) = ((place + 1).to_string(), painter.typeface(radius * 0.85));
        font.draw(painter, centre, &number, ink);
    }

    /// From this level's number down to the next.
    fn render_link(&self, frame: &mut Frame, area: Rect, place: usize) {
        let colour =
            if self.headway.0[place].stars > Stars::None { self.look.theme.gold } else { self.look.theme.faint };
        let paint = |painter: &mut Painter| match painter.has_pixels() {
            true => painter.round_rect(Area::around(painter.area().centre(), 0.4, LINE * 0.8), 0.2, colour),
            false => painter.label(painter.area().centre() + at(0.5, 0.0), "│", colour),
        };
        frame.render_widget(Picture(self.look, paint), area);
    }
}
