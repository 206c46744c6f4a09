//! Draws the map, as rows of numbers or as a grid.

use rustc_hash::FxHashSet;

use crate::draw::{Area, Ink, LINE, Painter, Point, Rgb, at};
use crate::english::ending_of;
use crate::games::coach::Coords;
use crate::play::Map;
use crate::ui::widgets::{Zones, scrolled};

/// What is to be shown.
pub struct Sight<'a> {
    pub map: &'a Map,
    /// The game's position, and the colour of the player to move.
    pub here: Option<(Coords, Rgb)>,
    pub cursor: Option<Coords>,
    /// What is kept in view.
    pub focus: Coords,
    pub starred: FxHashSet<Coords>,
    pub blamed: &'a [Coords],
}

impl Sight<'_> {
    fn length(&self, axis: usize) -> usize {
        let span = &self.map.region.spans[axis];
        (span.end() - span.start() + 1) as usize
    }
}

/// How the map was last laid out.
pub struct Sheet {
    /// How many numbers are in a row, on a map of one number, and how many the player has asked for.
    across: usize,
    chosen_across: Option<usize>,
    /// The first column and row in view.
    scroll: (usize, usize),
    zones: Zones<Coords>,
}

impl Default for Sheet {
    fn default() -> Sheet {
        Sheet { across: 10, chosen_across: None, scroll: (0, 0), zones: Zones::default() }
    }
}

impl Sheet {
    pub fn across(&self) -> usize {
        self.across
    }

    pub fn widen(&mut self, by: i64) {
        self.chosen_across = Some(self.across.saturating_add_signed(by as isize).max(2));
    }

    pub fn at(&self, point: Point) -> Option<Coords> {
        self.zones.at(point)
    }

    /// Each position in view, and its cell.
    fn lay_out_line(&mut self, room: Area, sight: &Sight) -> Vec<(Coords, Area)> {
        let focus = sight.focus;
        let (first, count) = (*sight.map.region.spans[0].start(), sight.length(0));
        let least = ending_of(*sight.map.region.spans[0].end(), 4).chars().count() as f32 + 3.0;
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
        let corner = room.centred(wide * across as f32, tall * shown.len() as f32).on_lines().corner();
        let cell = |place: usize| {
            let offset = at((place % across) as f32 * wide, (place / across - shown.start) as f32 * tall);
            (Coords::of(&[first + place as u64]), Area::new(corner.x + offset.x, corner.y + offset.y, wide, tall))
        };
        (shown.start * across..count.min(shown.end * across)).map(cell).collect()
    }

    /// The same, and draws the axes.
    fn lay_out_grid(&mut self, painter: &mut Painter, mut room: Area, sight: &Sight) -> Vec<(Coords, Area)> {
        let focus = sight.focus;
        let (theme, axes, counts) = (painter.theme, sight.map.region.axes, (sight.length(0), sight.length(1)));
        let layer = axes.meanings.get(2).map(|meaning| format!(" c: {meaning} = {}", focus.0[2])).unwrap_or_default();
        let caption = format!("a: {}  b: {} {layer}", axes.meanings[0], axes.meanings[1]);
        let caption = if caption.len() <= room.letters() || layer.is_empty() { caption } else { layer };
        painter.write_in(room.cut_bottom(LINE), &caption, theme.dim);
        room.cut_bottom(LINE);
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
        let whole = room.centred(size.x * cols.len() as f32, size.y * rows.len() as f32).on_lines();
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
            painter.label(at(cell(col, rows.start).centre().x, whole.bottom()), &number(col).to_string(), theme.dim);
        }
        for row in rows.clone() {
            painter.write_right(
                Area::new(whole.x - 3.0, cell(cols.start, row).centre().y, 2.0, 2.0),
                &number(row).to_string(),
                theme.dim,
            );
        }
        let places = cols.clone().flat_map(|col| rows.clone().map(move |row| (col, row)));
        places.map(|(col, row)| (Coords([number(col), number(row), focus.0[2]]), cell(col, row))).collect()
    }

    fn paint_cell(painter: &mut Painter, place: Coords, cell: Area, sight: &Sight) {
        let is_starred = sight.starred.contains(&place);
        let (theme, is_circled, is_large) = (painter.theme, sight.map.marks.contains(&place), cell.h >= 4.0);
        let (is_cursor, is_blamed) = (sight.cursor == Some(place), sight.blamed.contains(&place));
        let here = sight.here.filter(|(here, _)| *here == place).map(|(_, colour)| colour);
        let circle = is_circled.then_some(if is_blamed { theme.warn } else { theme.gold });
        let strong = match (is_blamed, is_cursor) {
            (true, _) if !is_large || !is_circled => Some(theme.warn),
            (_, true) => Some(theme.text),
            _ => here.or(circle.filter(|_| !is_large)),
        };
        let is_dark = (cell.x / cell.w) as u32 % 2 == (cell.y / cell.h) as u32 % 2;
        let plain = theme.raised.mix(theme.panel, if is_dark { 0.45 } else { 0.0 });
        painter.fill(cell, strong.unwrap_or(plain.mix(theme.hint, if is_starred { 0.3 } else { 0.0 })));
        if let Some(colour) = circle.filter(|_| is_large) {
            painter.ellipse(cell.centred(cell.w.min(cell.h + 2.0), cell.h), colour);
        }
        let is_lit = strong.or(circle).is_some();
        let ink = if is_lit {
            Ink::bold(theme.page)
        } else if is_starred {
            Ink::bold(theme.hint)
        } else {
            theme.text.into()
        };
        let number = if sight.map.is_line() { ending_of(place.0[0], 4) } else { String::new() };
        let sign = if is_starred {
            "★"
        } else if here.is_some() {
            "@"
        } else {
            ""
        };
        let widest = "8".repeat(ending_of(*sight.map.region.spans[0].end(), 4).chars().count());
        if let Some(font) = painter
            .font(&widest, cell.w - 2.0, cell.h - 3.0)
            .filter(|font| sight.map.is_line() && font.width(&number).is_some())
        {
            font.draw(painter, cell.centre(), &number, ink.colour);
            painter.write(cell.corner(), sign, ink);
            painter.write(cell.point(0.0, 1.0) - at(0.0, 2.0), if is_cursor { "›" } else { "" }, ink);
            return;
        }
        let inside = format!("{number}{sign}");
        let inside = if inside.is_empty() { " " } else { &inside };
        let label = match (is_circled, is_cursor) {
            (true, _) => format!("({inside})"),
            (_, true) => format!("[{inside}]"),
            _ => inside.into(),
        };
        painter.label(cell.centre(), &label, ink);
    }

    pub fn paint(&mut self, painter: &mut Painter, sight: &Sight) {
        let room = painter.area();
        let cells = if sight.map.is_line() {
            self.lay_out_line(room.inset(if room.w > 40.0 { 1.0 } else { 0.0 }, 0.0), sight)
        } else {
            self.lay_out_grid(painter, room.inset(1.0, 0.0), sight)
        };
        self.zones.clear();
        for (place, cell) in cells {
            self.zones.add(cell, place);
            Sheet::paint_cell(painter, place, cell, sight);
        }
    }
}
