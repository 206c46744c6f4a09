//! The plot of Wythoff's P-positions.

mod plot;
mod viewport;

use crate::games::golden;
use crate::games::keys::{HUGE, Key as LevelKey};
use crate::gfx::{Area, Canvas, Dir, Ink};
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen};
use crate::tui::widgets;
use crate::words::grouped;
use viewport::{Place, Viewport, Zoom};

/// Reads `a,b` or `a b`.
pub fn parse_position(text: &str) -> Result<Place, String> {
    let text = text.trim().trim_start_matches('(').trim_end_matches(')');
    let mut parts: Vec<&str> =
        text.split_whitespace().map(|part| part.trim_matches(',')).filter(|part| !part.is_empty()).collect();
    if let [joined] = parts[..] {
        parts = joined.split(',').collect();
    }
    let [a, b] = parts[..] else { return Err("A position is two numbers, like 8,13.".into()) };
    let read = |name, text| LevelKey::number(name, "", 0, HUGE, "0").whole(text, 0, HUGE).map_err(|bad| bad.message);
    Ok((read("a", a)?, read("b", b)?))
}

/// The plot as a picture for the menu.
pub fn render_poster(canvas: &mut Canvas, area: Area) {
    let view = Viewport::new(area, Zoom::with_side(area.h as u64 / 11));
    canvas.clipped(area, |canvas| {
        plot::paint_ground(canvas, &view);
        plot::paint_rays(canvas, &view);
        plot::paint_pairs(canvas, &view);
    });
}

pub struct Explorer {
    cursor: Place,
    view: Viewport,
}

fn plot_area(mut area: Area) -> Area {
    area.cut_rows(1);
    area.cut_bottom(4.0);
    area.cut_left(plot::MARGIN);
    area.cut_right(1.0);
    area
}

impl Explorer {
    pub fn new(cursor: Option<Place>, cx: &Context) -> Explorer {
        let area = plot_area(cx.area);
        Explorer { cursor: cursor.unwrap_or((3, 5)), view: Viewport::new(area, Zoom::with_side(area.h as u64 / 16)) }
    }
}

impl Screen for Explorer {
    fn commands(&self, _: &Context) -> Vec<Command> {
        vec![
            Command::group("←↑↓→", "move", "Move the cursor. So does a click"),
            Command::letter('+', "nearer", "Zoom in"),
            Command::letter('-', "further", "Zoom out"),
            Command::new(Key::Esc, "menu", "Go back to the menu"),
        ]
    }

    fn about(&self) -> Vec<String> {
        vec![
            "Each square is a position of Wythoff's game. From a gold one, a P-position, the player to move loses."
                .into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        self.view.area = plot_area(cx.area);
        self.view.follow(self.cursor);
    }

    fn update(&mut self, input: Input, _: &mut Context) -> Nav {
        let (span, (a, b)) = (self.view.zoom.span(), self.cursor);
        match input {
            Input::Key(Key::Arrow(Dir::Left)) => self.cursor.0 = a.saturating_sub(span),
            Input::Key(Key::Arrow(Dir::Right)) => self.cursor.0 = (a + span).min(HUGE),
            Input::Key(Key::Arrow(Dir::Down)) => self.cursor.1 = b.saturating_sub(span),
            Input::Key(Key::Arrow(Dir::Up)) => self.cursor.1 = (b + span).min(HUGE),
            Input::Key(Key::Char(c @ ('+' | '=' | '-'))) => self.view.zoom_about(self.cursor, c != '-'),
            Input::Click(point) if self.view.area.contains(point) => self.cursor = self.view.place_at(point),
            Input::Key(Key::Esc) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, (a, b), mut area) = (canvas.theme, self.cursor, cx.area.inset(1.0, 0.0));
        widgets::breadcrumb(canvas, area.cut_rows(1), &["The Wythoff plot"]);
        canvas.clipped(self.view.area, |canvas| {
            plot::paint_ground(canvas, &self.view);
            plot::paint_rays(canvas, &self.view);
            plot::paint_pairs(canvas, &self.view);
            plot::paint_cursor(canvas, self.view.block(self.cursor), theme.text);
        });
        plot::paint_axes(canvas, &self.view);
        let kind =
            if golden::is_p_position(a, b) { "P-position: the mover loses" } else { "N-position: the mover wins" };
        canvas.write_in(
            area.cut_bottom(2.0),
            &format!("({}, {}) {kind}", grouped(a), grouped(b)),
            Ink::bold(theme.text),
        );
    }
}
