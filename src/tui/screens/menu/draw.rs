//! Draws the menu: the title, the list, and the chosen level.

use fastrand::Rng;

use super::rows::{Row, Target, suggestion};
use super::{Menu, Zone};
use crate::Puzzle;
use crate::gfx::{Area, Canvas, Font, Ink, Rgb, at, text};
use crate::levels::Fault;
use crate::tui::keeping::{next_star, star_row};
use crate::tui::screen::Context;
use crate::tui::screens::explorer;
use crate::tui::widgets::{self, scrolled};
use crate::words::Noun;

impl Menu {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.zones.clear();
        let is_roomy = cx.area.rows() >= 34 && cx.area.w >= 132.0;
        let mut area = cx.area.inset(if is_roomy { 2.0 } else { 1.0 }, 0.0);
        render_title(canvas, area.cut_rows(if is_roomy { 9 } else { 5 }));
        area.cut_bottom(if cx.area.rows() >= 28 { 2.0 } else { 0.0 });
        let mut list = area.cut_left((area.w * 0.27).floor().clamp(28.0, 36.0));
        area.cut_left(if is_roomy { 2.0 } else { 1.0 });
        if let Some(count) = Some(cx.library.broken.len() as u64).filter(|&count| count > 0) {
            let words = format!("! {} broken: press End", Noun("file", "files").count(count));
            canvas.write_in(list.cut_bottom(2.0), &words, Ink::bold(canvas.theme.warn));
        }
        self.render_list(canvas, list, cx);
        self.render_choice(canvas, area, cx);
    }

    fn render_list(&mut self, canvas: &mut Canvas, area: Area, cx: &Context) {
        let theme = canvas.theme;
        canvas.panel(area, theme.panel);
        let mut room = area.inset(0.0, if area.rows() > 24 { 2.0 } else { 0.0 });
        let shown = scrolled(self.first, self.row, self.rows.len(), room.rows());
        self.first = shown.start;
        if shown.len() < self.rows.len() {
            let along = |row: usize| room.h * row as f32 / self.rows.len() as f32;
            let thumb = Area::new(room.right() - 1.0, room.y + along(shown.start), 1.0, along(shown.len()).max(2.0));
            canvas.fill(thumb.kept_in(room), theme.faint);
        }
        room.cut_right(1.0);
        let suggested = suggestion(cx).map(Target::Level);
        for place in shown {
            let (row, mut line) = (&self.rows[place], room.cut_rows(1));
            if row.is_heading() {
                let rest = canvas.write_in(
                    line.inset(1.0, 0.0),
                    &format!("{} ", row.title),
                    Ink::bold(family_colour(cx, &row.title).darker(theme.page.luma() * 0.45)),
                );
                canvas.write_in(rest, &"─".repeat(rest.cols()), theme.raised);
                continue;
            }
            self.zones.add(line, Zone::Row(place));
            let is_broken = matches!(row.choices[0].1, Target::Broken(_));
            let mut ink = Ink::from(if is_broken { theme.warn } else { theme.text });
            if place == self.row {
                canvas.fill(line, theme.gold);
                ink = Ink::bold(theme.page);
                canvas.write(line.corner() + at(1.0, 0.0), "›", ink);
            }
            line.cut_left(3.0);
            let is_suggested = row.choices.iter().any(|&(_, target)| Some(target) == suggested);
            let (badge, colour) =
                if is_suggested { ("next".into(), theme.hint) } else { (stars_of_row(row, cx), theme.gold) };
            line = canvas.write_right(line, &badge, if place == self.row { theme.page } else { colour });
            canvas.write_in(line, &row.title, ink);
        }
    }

    fn render_level(&mut self, canvas: &mut Canvas, mut area: Area, puzzle: &Puzzle, story: &str) {
        let (theme, rule) = (canvas.theme, puzzle.kit.game.rule());
        let lines = |words: &str| text::wrapped(words, area.cols()).len();
        let story_rows = if area.rows() >= 22 { lines(story).clamp(2, 4) } else { 0 };
        let mut words = area.cut_bottom(2.0 * (story_rows + lines(&rule)) as f32);
        area.cut_bottom(if story_rows > 0 { 2.0 } else { 0.0 });
        widgets::still_life(canvas, area, puzzle);
        self.zones.add(area, Zone::Picture);
        canvas.paragraph(&mut words.cut_rows(story_rows), story, theme.dim);
        canvas.paragraph(&mut words, &rule, theme.text);
    }

    fn render_choice(&mut self, canvas: &mut Canvas, mut area: Area, cx: &Context) {
        let (theme, row) = (canvas.theme, &self.rows[self.row]);
        let title = match (self.target(), &cx.latest) {
            (Target::Level(place), _) => &cx.library.levels[place].title,
            (Target::Resume | Target::GameCommands, Some(bout)) => &bout.puzzle.level.title,
            _ => &row.title,
        };
        let mut head = area.cut_rows(1);
        if row.choices.len() > 1 {
            let labels: Vec<&str> = row.choices.iter().map(|(label, _)| label.as_str()).collect();
            let tight: usize = labels.iter().map(|label| text::width(label) + 3).sum();
            let place = head.cut_right(
                if tight + 2 * labels.len() + 28 < head.cols() { tight + 2 * labels.len() } else { tight } as f32 - 1.0,
            );
            let drawn = widgets::buttons(canvas, place, &labels, self.choice, theme.gold);
            drawn.into_iter().for_each(|(area, choice)| self.zones.add(area, Zone::Choice(choice)));
            head.cut_right(1.0);
        }
        if text::width(title) <= head.cols() || row.choices.len() == 1 {
            canvas.write_in(head, title, Ink::bold(theme.gold));
        }
        area.cut_rows(usize::from(area.rows() >= 22));
        match (self.target(), &cx.latest) {
            (Target::Level(place), _) => {
                let level = &cx.library.levels[place];
                let stars = cx.store.record().stars_of(level.id.as_deref());
                let rest = canvas.write_in(area.cut_bottom(2.0), &format!("{} ", star_row(stars)), theme.gold);
                canvas.write_in(rest, next_star(stars), theme.dim);
                self.render_level(canvas, area, &Puzzle::begin(level, &mut Rng::with_seed(place as u64)), &level.story);
            }
            (Target::Resume | Target::GameCommands, Some(bout)) => {
                let [first, second] = [0, 1].map(|side| bout.seats.side_name(side));
                self.render_level(canvas, area, &bout.puzzle, &format!("{first} against {second}, not yet finished."));
            }
            (Target::Broken(place), _) => render_fault(canvas, area, &cx.library.broken[place]),
            (Target::Settings, _) => {
                canvas.panel(area, theme.panel);
                let words = "A light theme for a projector, a colour-blind one, fewer colours, plain ASCII, less motion, or no mouse.";
                canvas.paragraph(&mut area.inset(2.0, 2.0), words, theme.text);
            }
            _ => {
                let mut words = area.cut_bottom(4.0);
                explorer::render_poster(canvas, area);
                self.zones.add(area, Zone::Picture);
                canvas.paragraph(
                    &mut words,
                    if self.target() == Target::Lessons {
                        "A placement test and three lessons, on finding the safe pairs for yourself."
                    } else {
                        "The positions that are safe to leave in Wythoff's game lie along two golden rays."
                    },
                    theme.text,
                );
            }
        }
    }
}

/// Three stars for one level, and a count for several. Nothing until one has been won.
fn stars_of_row(row: &Row, cx: &Context) -> String {
    let levels = row.choices.iter().filter_map(|&(_, target)| {
        if let Target::Level(place) = target { cx.library.levels[place].id.as_deref() } else { None }
    });
    match levels.map(|id| usize::from(cx.store.record().stars_of(Some(id)))).sum() {
        0 => String::new(),
        stars if row.choices.len() == 1 => star_row(stars as u8),
        stars => format!("{stars}★"),
    }
}

const SPECTRUM: [Rgb; 6] = [
    Rgb::hex(0xffc857),
    Rgb::hex(0xff9a5c),
    Rgb::hex(0xff7a9e),
    Rgb::hex(0xc78cff),
    Rgb::hex(0x6fb7ff),
    Rgb::hex(0x5fe0cf),
];

fn spectrum(along: f32) -> Rgb {
    Rgb::along(&SPECTRUM, along)
}

/// The headings climb through the title's colours.
fn family_colour(cx: &Context, family: &str) -> Rgb {
    let built_in = cx.library.levels.partition_point(|level| level.is_built_in);
    let place = cx.library.levels[..built_in].iter().position(|level| level.family == family);
    spectrum(place.map_or(1.0, |place| place as f32 / built_in as f32))
}

fn render_title(canvas: &mut Canvas, area: Area) {
    const TITLE: &str = "NIMCADE";
    const MOTTO: [&str; 3] = ["Every game here", "has a secret.", "Can you find it?"];
    let Some(font) = Font::fitting(TITLE, area.w - 22.0, area.h - 3.0) else { return };
    let width = font.width(TITLE).unwrap_or(0.0);
    let left = area.centred(width + 21.0, area.h).x;
    let (centre, drop) = (at(left + width / 2.0, area.centre().y - 0.5), font.height() / 7.0);
    let (page, dimmed) = (canvas.theme.page, canvas.theme.page.luma() * 0.25);
    if !canvas.is_coarse() {
        font.paint(canvas, centre + at(drop, drop), TITLE, |across, _| spectrum(across).mix(page, 0.8).into());
    }
    font.paint(canvas, centre, TITLE, |across, down| {
        spectrum(across).lighter(0.5 - down - dimmed).darker((down - 0.55) * 0.5 + dimmed).into()
    });
    for (line, row) in MOTTO.iter().zip([-2.0, 0.0, 2.0]) {
        canvas.write(at(left + width + 5.0, centre.y + row), line, canvas.theme.dim);
    }
}

fn render_fault(canvas: &mut Canvas, area: Area, fault: &Fault) {
    let (theme, mut room) = (canvas.theme, area.inset(2.0, 2.0));
    canvas.panel(area, theme.panel);
    canvas.paragraph(&mut room, &fault.whereabouts(), theme.dim);
    room.cut_rows(1);
    canvas.paragraph(&mut room, &fault.message, theme.text);
    room.cut_rows(1);
    if let Some(place) = &fault.place {
        canvas.write_in(room.cut_rows(1), &place.excerpt, theme.text);
        canvas.write_in(room.cut_rows(1), &place.marks, Ink::bold(theme.warn));
    }
}
