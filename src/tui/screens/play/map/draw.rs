//! Draws the map, as rows of numbers or as a grid.

use rustc_hash::FxHashSet;

use super::Map;
use crate::games::coach::Coords;
use crate::gfx::{Area, Canvas, Font, Ink, Point, Rgb, at};
use crate::tui::Time;
use crate::tui::widgets::scrolled;
use crate::words::ending_of;

/// What the map is drawn with, besides its own state.
pub struct Sight {
    /// The game's position, and the colour of the player to move.
    pub here: Option<(Coords, Rgb)>,
    pub is_in_use: bool,
    pub now: Time,
}

impl Map {
    fn length(&self, axis: usize) -> usize {
        (self.region.spans[axis].end() - self.region.spans[axis].start() + 1) as usize
    }

    /// Each position in view, and its cell.
    fn lay_out_line(&mut self, room: Area, focus: Coords) -> Vec<(Coords, Area)> {
        let (first, count) = (*self.region.spans[0].start(), self.length(0));
        let least = ending_of(*self.region.spans[0].end(), 4).chars().count() as f32 + 3.0;
        let most = ((room.w / least) as usize).max(1);
        let size = |across: usize| {
            let wide = (room.w / across as f32).floor().min(14.0);
            let tall = ((room.h / count.div_ceil(across) as f32).min(wide + 1.0) / 2.0).floor() * 2.0;
            at(wide, if tall < 6.0 { 2.0 } else { tall })
        };
        let roomiest =
            [6, 7, 8, 10].map(|across: usize| across.min(most)).into_iter().max_by_key(|&across| size(across).y as u8);
        let across = self.chosen_across.or(roomiest).unwrap_or(1).min(most);
        let (Point { x: wide, y: tall }, rows) = (size(across), count.div_ceil(across));
        self.across = across;
        let shown = scrolled(self.scroll.1, (focus.0[0] - first) as usize / across, rows, (room.h / tall) as usize);
        self.scroll.1 = shown.start;
        let corner = room.centred(wide * across as f32, tall * shown.len() as f32).on_cells().corner();
        let cell = |place: usize| {
            let offset = at((place % across) as f32 * wide, (place / across - shown.start) as f32 * tall);
            (Coords::of(&[first + place as u64]), Area::new(corner.x + offset.x, corner.y + offset.y, wide, tall))
        };
        (shown.start * across..count.min(shown.end * across)).map(cell).collect()
    }

    /// The same, and draws the axes.
    fn lay_out_grid(&mut self, canvas: &mut Canvas, mut room: Area, focus: Coords) -> Vec<(Coords, Area)> {
        let (theme, axes, counts) = (canvas.theme, self.region.axes, (self.length(0), self.length(1)));
        let layer = axes.meanings.get(2).map(|meaning| format!(" c: {meaning} = {}", focus.0[2])).unwrap_or_default();
        let caption = format!("a: {}  b: {} {layer}", axes.meanings[0], axes.meanings[1]);
        let caption = if caption.len() <= room.cols() || layer.is_empty() { caption } else { layer };
        canvas.write_in(room.cut_bottom(2.0), &caption, theme.dim);
        room.cut_bottom(2.0);
        room.cut_left(3.0);
        let fits = |size: &Point| size.x * counts.0 as f32 <= room.w && size.y * counts.1 as f32 <= room.h;
        let size = [at(9.0, 8.0), at(7.0, 6.0), at(7.0, 4.0), at(6.0, 4.0), at(5.0, 4.0), at(7.0, 2.0), at(5.0, 2.0)]
            .into_iter()
            .find(fits)
            .unwrap_or(at(3.0, 2.0));
        let offset = |axis: usize| (focus.0[axis] - axes.least) as usize;
        let cols = scrolled(self.scroll.0, offset(0), counts.0, (room.w / size.x) as usize);
        let rows = scrolled(self.scroll.1, offset(1), counts.1, (room.h / size.y) as usize);
        self.scroll = (cols.start, rows.start);
        let whole = room.centred(size.x * cols.len() as f32, size.y * rows.len() as f32).on_cells();
        let cell = |col: usize, row: usize| {
            let (across, up) = ((col - cols.start) as f32 * size.x, (row - rows.start) as f32 * size.y);
            let (x, y) = if axes.is_turned {
                (whole.right() - size.x - across, whole.y + up)
            } else {
                (whole.x + across, whole.bottom() - size.y - up)
            };
            Area::new(x, y, size.x, size.y)
        };
        let number = |place: usize| place as u64 + axes.least;
        for col in cols.clone() {
            canvas.label(at(cell(col, rows.start).centre().x, whole.bottom()), &number(col).to_string(), theme.dim);
        }
        for row in rows.clone() {
            canvas.write_right(
                Area::new(whole.x - 3.0, cell(cols.start, row).centre().y, 2.0, 2.0),
                &number(row).to_string(),
                theme.dim,
            );
        }
        let places = cols.clone().flat_map(|col| rows.clone().map(move |row| (col, row)));
        places.map(|(col, row)| (Coords([number(col), number(row), focus.0[2]]), cell(col, row))).collect()
    }

    fn starred(&self, now: Time) -> FxHashSet<Coords> {
        let Some(stars) = &self.stars else { return FxHashSet::default() };
        let swept = stars.sweep.t(now);
        stars.places.iter().copied().take((stars.places.len() as f32 * swept).ceil() as usize).collect()
    }

    fn paint_cell(&self, canvas: &mut Canvas, place: Coords, cell: Area, is_starred: bool, sight: &Sight) {
        let (theme, is_circled, is_large) = (canvas.theme, self.marks.contains(&place), cell.h >= 4.0);
        let (is_cursor, is_blamed) = (sight.is_in_use && place == self.cursor, self.blamed.contains(&Some(place)));
        let here = sight.here.filter(|(here, _)| *here == place).map(|(_, colour)| colour);
        let circle = is_circled.then_some(if is_blamed { theme.warn } else { theme.gold });
        let strong = match (is_blamed, is_cursor) {
            (true, _) if !is_large || !is_circled => Some(theme.warn),
            (_, true) => Some(theme.text),
            _ => here.or(circle.filter(|_| !is_large)),
        };
        let is_dark = (cell.x / cell.w) as u32 % 2 == (cell.y / cell.h) as u32 % 2;
        let plain = theme.raised.mix(theme.panel, if is_dark { 0.45 } else { 0.0 });
        canvas.fill(cell, strong.unwrap_or(plain.mix(theme.hint, if is_starred { 0.3 } else { 0.0 })));
        if let Some(colour) = circle.filter(|_| is_large) {
            canvas.ellipse(cell.centred(cell.w.min(cell.h + 2.0), cell.h), colour);
        }
        let is_lit = strong.or(circle).is_some();
        let ink = if is_lit {
            Ink::bold(theme.page)
        } else if is_starred {
            Ink::bold(theme.hint)
        } else {
            theme.text.into()
        };
        let number = if self.is_line() { ending_of(place.0[0], 4) } else { String::new() };
        let sign = if is_starred {
            "★"
        } else if here.is_some() {
            "@"
        } else {
            ""
        };
        let widest = "8".repeat(ending_of(*self.region.spans[0].end(), 4).chars().count());
        if let Some(font) = Font::fitting(&widest, cell.w - 2.0, cell.h - 3.0)
            .filter(|font| self.is_line() && font.width(&number).is_some())
        {
            font.draw(canvas, cell.centre(), &number, ink.colour);
            canvas.write(cell.corner(), sign, ink);
            canvas.write(cell.point(0.0, 1.0) - at(0.0, 2.0), if is_cursor { "›" } else { "" }, ink);
            return;
        }
        let inside = format!("{number}{sign}");
        let inside = if inside.is_empty() { " " } else { &inside };
        let label = match (is_circled, is_cursor) {
            (true, _) => format!("({inside})"),
            (_, true) => format!("[{inside}]"),
            _ => inside.into(),
        };
        canvas.label(cell.centre(), &label, ink);
    }

    pub fn render(&mut self, canvas: &mut Canvas, area: Area, sight: &Sight) {
        let (theme, mut room) = (canvas.theme, area);
        canvas.panel(area, theme.panel);
        let heading = canvas.write_in(room.cut_rows(1).inset(1.0, 0.0), "Map ", Ink::bold(theme.gold));
        let on_map = sight.here.filter(|(here, _)| self.region.contains(*here));
        match (sight.here, on_map) {
            (Some((here, colour)), Some(_)) => {
                canvas.write_in(heading, &format!("@ the game is at {}", self.chart().name(here)), colour)
            }
            (Some(_), None) => canvas.write_in(heading, "of the end of the game", theme.dim),
            _ if self.is_line() => canvas.write_in(heading, &format!("of {}", self.region.axes.meanings[0]), theme.dim),
            _ => heading,
        };
        let focus = on_map.filter(|_| !sight.is_in_use).map_or(self.cursor, |(here, _)| here);
        let cells = if self.is_line() {
            self.lay_out_line(room.inset(if room.w > 40.0 { 1.0 } else { 0.0 }, 0.0), focus)
        } else {
            self.lay_out_grid(canvas, room.inset(1.0, 0.0), focus)
        };
        let starred = self.starred(sight.now);
        self.zones.clear();
        for (place, cell) in cells {
            self.zones.add(cell, place);
            self.paint_cell(canvas, place, cell, starred.contains(&place), sight);
        }
    }

    /// The rule being typed, with any slip in it lit; or the position under the cursor.
    pub fn render_status(&self, canvas: &mut Canvas, row: Area) {
        let theme = canvas.theme;
        if !self.is_typing {
            let state = if self.marks.contains(&self.cursor) { "is circled" } else { "is not circled" };
            let rest = canvas.write_in(row, "On the map", Ink::bold(theme.gold));
            canvas.write_in(rest, &format!(" · {} {state}", self.chart().name(self.cursor)), theme.text);
            return;
        }
        let field = canvas.write_in(row, "Rule: ", Ink::bold(theme.gold));
        self.rule.render(canvas, field, "", true);
        if let Some(slip) = self.slip.as_ref().filter(|_| self.rule.text.chars().count() + 3 < field.cols()) {
            let under = field.corner() + at(1.0 + slip.span.start as f32, -2.0);
            canvas.fill(Area::new(under.x, field.y, slip.span.len() as f32, 2.0), theme.warn.darker(0.4));
            canvas.write(under, &"v".repeat(slip.span.len()), Ink::bold(theme.warn));
        }
    }
}
