//! One position on the map, with all that is marked on it.

use crate::draw::{Area, Brush, Font, Ink, LINE, Painter, Ramp, Rgb, Theme, at, text};
use crate::ui::screens::explorer::plot::paint_round;

/// From this height, in units, a tile has room for a circle in cells, and for a bevel with real pixels.
const LARGE: f32 = 4.0;

pub struct Tile<'a> {
    pub area: Area,
    /// Empty on a grid, where the axes have the numbers.
    pub number: &'a str,
    /// As wide as any number on the map, so that all are lettered alike.
    pub widest: &'a str,
    pub is_dark: bool,
    pub is_circled: bool,
    pub is_starred: bool,
    pub is_blamed: bool,
    pub is_cursor: bool,
    /// If the game is here: the colour of the player to move.
    pub here: Option<Rgb>,
}

impl Tile<'_> {
    pub fn paint(&self, painter: &mut Painter) {
        if painter.has_pixels() {
            self.paint_finely(painter)
        } else if painter.is_sketch() {
            self.sketch(painter)
        } else {
            self.paint_in_cells(painter)
        }
    }

    fn ground(&self, painter: &Painter) -> Rgb {
        painter.theme.raised.mix(painter.theme.panel, if self.is_dark { 0.45 } else { 0.0 })
    }

    fn circle_colour(&self, painter: &Painter) -> Rgb {
        if self.is_blamed { painter.theme.warn } else { painter.theme.gold }
    }

    fn sign(&self) -> &'static str {
        match (self.is_starred, self.here) {
            (true, _) => "★",
            (_, Some(_)) => "@",
            _ => "",
        }
    }

    /// All of it in characters.
    fn spelt(&self, blank: &str) -> String {
        let inside = format!("{}{}", self.number, self.sign());
        let inside = if inside.is_empty() { blank } else { &inside };
        match (self.is_circled, self.is_cursor) {
            (true, _) => format!("({inside})"),
            (_, true) => format!("[{inside}]"),
            _ => inside.into(),
        }
    }

    fn paint_finely(&self, painter: &mut Painter) {
        let (theme, stretch) = (painter.theme, painter.stretch());
        let gap = (self.area.h * 0.045).max(0.1);
        let face = self.area.inset(gap * stretch, gap);
        let (corner, pen) = (face.h * 0.16, (face.h * 0.06).clamp(0.18, 0.45));
        let accent = self.here.or(self.is_blamed.then_some(theme.warn));
        let plain = self.ground(painter).mix(theme.hint, if self.is_starred { 0.2 } else { 0.0 });
        let ground = accent.map_or(plain, |accent| theme.raised.mix(accent, 0.4));
        if self.area.h >= LARGE {
            painter.round_rect(face.shifted(at(0.0, gap)), corner, ground.darker(0.3));
            painter.round_rect(face, corner, Brush::down(face, ground.mix(theme.faint.lighter(0.5), 0.1), ground));
        } else {
            painter.round_rect(face, corner, ground);
        }
        if self.is_circled {
            self.paint_counter(painter, face);
        }
        if self.is_cursor || self.is_blamed {
            let colour = if self.is_cursor { theme.text } else { theme.warn };
            painter.frame(self.area.inset(gap * stretch / 2.0, gap / 2.0), corner + gap / 2.0, pen, colour);
        }
        self.paint_signs(painter, face);
    }

    /// Round, unless a long number needs it wider.
    fn paint_counter(&self, painter: &mut Painter, face: Area) {
        let (height, lettering) = (face.h * 0.82, self.font(painter, face).width(self.widest).unwrap_or(0.0));
        let width = if self.number.is_empty() { 0.0 } else { lettering + height * 0.2 };
        let counter = Area::around(face.centre(), width.max(height * painter.stretch()), height);
        painter.round_rect(counter.shifted(at(0.03, 0.04) * height), height, Rgb::BLACK.alpha(0.3));
        painter.on_dark(|painter| {
            let Ramp { shade, base, shine, .. } = Ramp::of(self.circle_colour(painter));
            let light =
                Brush::linear(counter.corner(), counter.point(1.0, 1.0), [(0.0, shine), (0.5, base), (1.0, shade)]);
            painter.round_rect(counter, height, light);
            if self.area.h >= LARGE {
                painter.frame(counter.inset(height * 0.07, height * 0.07), height, height * 0.02, shade.alpha(0.7));
            }
        });
    }

    fn font(&self, painter: &Painter, face: Area) -> Font {
        let tallest = (face.h * 0.36).max(1.15);
        let width = painter.typeface(tallest).width(self.widest).unwrap_or(0.0);
        painter.typeface(tallest * (face.w * 0.66 / width).min(1.0))
    }

    /// The number has the middle, or else the star, or else the game's sign. The others are badges in the corners.
    fn paint_signs(&self, painter: &mut Painter, face: Area) {
        let (theme, badge) = (painter.theme, (face.h * 0.14).max(0.62));
        let corners = face.inset(badge * painter.stretch() * 0.9, badge * 0.9);
        let print = Theme::LIGHT.text;
        let ink = if self.is_circled { print } else { theme.text };
        let has_number = !self.number.is_empty();
        if has_number {
            self.font(painter, face).draw(painter, face.centre(), self.number, ink);
        }
        if self.is_starred {
            let (centre, radius) = match has_number {
                true => (corners.point(1.0, 0.0), badge * 1.15),
                false => (face.point(0.5, 0.53), face.h * if self.is_circled { 0.32 } else { 0.42 }),
            };
            if has_number {
                painter.star(centre, radius * 1.35, theme.panel);
            }
            let colour = if self.is_circled && !has_number { print } else { theme.hint };
            painter.star(centre, radius, Brush::down(painter.circle(centre, radius), colour.lighter(0.25), colour));
        }
        match self.here {
            Some(colour) if has_number || self.is_starred => {
                painter.disc(corners.corner(), badge * 1.1, theme.wash(colour));
                painter.typeface(badge * 1.25).draw(painter, corners.corner() - at(0.0, badge * 0.08), "@", print);
            }
            Some(_) => painter.typeface(face.h * 0.5).draw(painter, face.point(0.5, 0.47), "@", ink),
            None => {}
        }
    }

    fn paint_in_cells(&self, painter: &mut Painter) {
        let (theme, area, is_large) = (painter.theme, self.area, self.area.h >= LARGE);
        let circle = self.is_circled.then(|| self.circle_colour(painter));
        let strong = match (self.is_blamed, self.is_cursor) {
            (true, _) if !is_large || !self.is_circled => Some(theme.warn),
            (_, true) => Some(theme.text),
            _ => self.here.or(circle.filter(|_| !is_large)),
        };
        let plain = self.ground(painter).mix(theme.hint, if self.is_starred { 0.3 } else { 0.0 });
        painter.fill(area, strong.unwrap_or(plain));
        if let Some(colour) = circle.filter(|_| is_large) {
            let side = area.w.min(area.h);
            paint_round(painter, area.centred(side, side), colour);
        }
        let ink = match (strong.or(circle), self.is_starred) {
            (Some(_), _) => Ink::bold(theme.page),
            (_, true) => Ink::bold(theme.hint),
            _ => theme.text.into(),
        };
        let font = painter.font(self.widest, area.w - 2.0, area.h - 3.0);
        match font.filter(|font| !self.number.is_empty() && font.width(self.number).is_some()) {
            Some(font) => {
                font.draw(painter, area.centre(), self.number, ink.colour);
                let ink = if strong.is_none() && self.is_starred { Ink::bold(theme.hint) } else { ink };
                painter.write(area.corner(), self.sign(), ink);
                painter.write(area.point(0.0, 1.0) - at(0.0, LINE), if self.is_cursor { "›" } else { "" }, ink);
            }
            None => painter.label(area.centre(), &self.spelt(" "), ink),
        }
    }

    fn sketch(&self, painter: &mut Painter) {
        let (theme, area) = (painter.theme, self.area);
        let circle = self.is_circled.then(|| self.circle_colour(painter));
        let colour = circle.or(self.here).or(self.is_starred.then_some(theme.hint));
        let ink = match colour.or(self.is_blamed.then_some(theme.warn)) {
            _ if self.is_cursor && !painter.is_mono() => Ink::bold(theme.page),
            Some(colour) => Ink::bold(colour),
            None if self.number.is_empty() => theme.dim.into(),
            None => theme.text.into(),
        };
        let blank = match (self.is_blamed, self.is_circled) {
            (true, _) => "!",
            (_, true) => "o",
            _ => ".",
        };
        let words = self.spelt(blank);
        let is_flagged = self.is_blamed && !words.contains('!') && words.len() < area.letters();
        let (words, mut line) =
            (words + if is_flagged { "!" } else { "" }, Area { y: area.centre().y, h: LINE, ..area }.on_lines());
        if area.lines() >= 3 && area.letters() >= self.widest.len() + 6 {
            painter.outline(area, 1.0, colour.unwrap_or(theme.faint));
            line = line.inset(1.0, 0.0);
        }
        if let Some(colour) = circle.filter(|_| area.lines() >= 5) {
            let (start, dashes) = (line.centre().x, "-".repeat(text::width(&words).saturating_sub(2)));
            painter.label(at(start, line.y - LINE), &format!(".{dashes}."), colour);
            painter.label(at(start, line.y + LINE), &format!("'{dashes}'"), colour);
        }
        painter.label(line.centre(), &words, ink);
        if self.is_cursor {
            painter.fill(line, theme.text);
            painter.invert(line);
        }
    }
}
