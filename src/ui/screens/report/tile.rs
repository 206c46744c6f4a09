//! One child at one level. It says as much as it has room for.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::marks::{self, RuleMark, UNCHECKED};
use crate::draw::{Area, Brush, Painter, Rgb, Theme, at, text};
use crate::english::{Noun, plain};
use crate::play::Stars;
use crate::play::class::Attainment;
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Picture, bold, fill, span};

/// `★★☆? ✓`.
const SIGNS_WIDTH: u16 = 6;
/// Of `12g 3h`, and of `12 games, 3 hints`.
const COUNTS_WIDTHS: [u16; 2] = [6, 17];
/// Of stars that are drawn, and not written: in real pixels, and in cells.
const LEAST_STAR_ROWS: [u16; 2] = [2, 4];
/// How far the ground goes towards the colour of success, by stars.
const GLOW: [f32; 3] = [0.07, 0.15, 0.26];

/// How games and hints are counted on a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counts {
    LeftOut,
    Initials,
    Words,
}

impl Counts {
    pub fn on(width: u16, height: u16) -> Counts {
        let room = width.saturating_sub(if height == 1 { SIGNS_WIDTH + 3 } else { 0 });
        let fitting = COUNTS_WIDTHS.iter().filter(|&&least| room >= least).count();
        [Counts::LeftOut, Counts::Initials, Counts::Words][fitting]
    }

    fn of(self, work: &Attainment) -> String {
        let (games, hints) = match self {
            Counts::LeftOut => return String::new(),
            Counts::Initials => (format!("{}g", work.games), format!(" {}h", work.hints)),
            Counts::Words => {
                (Noun("game", "games").count(work.games), format!(", {}", Noun("hint", "hints").count(work.hints)))
            }
        };
        if work.hints > 0 { games + &hints } else { games }
    }
}

fn ground(work: &Attainment, theme: Theme) -> Rgb {
    match work.checked_stars {
        Stars::None if work.games > 0 && !work.is_unchecked() => theme.panel.mix(theme.warn, 0.14),
        Stars::None => theme.panel,
        stars => theme.panel.mix(theme.hint, GLOW[usize::from(stars.count()) - 1]),
    }
}

/// Always as wide, so that they line up down a column.
fn signs(work: &Attainment, theme: Theme) -> Vec<Span<'static>> {
    let stars = if work.has_played() { marks::stars(work, theme) } else { vec![span(" · ", theme.faint)] };
    let unchecked = bold(if work.is_unchecked() { UNCHECKED } else { " " }, theme.warn);
    let rule = RuleMark::of(work).map_or(Span::raw(" "), |mark| mark.span(theme));
    stars.into_iter().chain([unchecked, Span::raw(" "), rule]).collect()
}

fn render_line(frame: &mut Frame, row: Rect, work: &Attainment, is_chosen: bool, look: Look) {
    let (theme, inside) = (look.theme, row.inner(Margin::new(1, 0)));
    let counts = Some(Counts::on(row.width, 1)).filter(|&counts| counts != Counts::LeftOut);
    let mut spans = signs(work, theme);
    spans.extend(counts.filter(|_| work.has_played()).map(|counts| span(format!(" {}", counts.of(work)), theme.dim)));
    let highlight = if look.output.is_mono() { Rgb::WHITE } else { theme.gold };
    fill(frame.buffer_mut(), row, if is_chosen { highlight } else { ground(work, theme) });
    if is_chosen {
        spans = spans.into_iter().map(|part| part.fg(theme.page)).collect();
        render_pointers(frame, row, theme.page);
    }
    let label = Label::new(spans);
    frame.render_widget(if counts.is_some() { label } else { label.centred() }, inside);
}

fn render_pointers(frame: &mut Frame, row: Rect, colour: Rgb) {
    for (sign, x) in [("›", row.x), ("‹", row.right() - 1)] {
        frame.render_widget(bold(sign, colour), Rect { x, width: 1, ..row });
    }
}

/// Three in a row, as large as fit.
pub fn paint_stars(painter: &mut Painter, area: Area, work: &Attainment, ground: Rgb) {
    let theme = painter.theme;
    let radius = (area.h * 0.46).min(area.w / 7.5);
    for star in 1..=Stars::Three.count() {
        let centre = area.centre() + at((f32::from(star) - 2.0) * radius * 2.2, radius * 0.15);
        match marks::star_colour(work, star, theme) {
            Some(colour) if painter.has_pixels() => {
                painter.star(centre, radius, Brush::down(area, colour.lighter(0.5), colour))
            }
            Some(colour) => painter.star(centre, radius, colour),
            None => painter.star(centre, radius, ground.mix(theme.text, 0.12)),
        }
    }
}

pub fn draws_stars(area: Rect, look: Look) -> bool {
    let least = LEAST_STAR_ROWS[usize::from(look.output.protocol().is_none())];
    area.height >= least && area.width >= 6 * least && !look.output.is_sketch() && !look.output.has_few_colours()
}

pub fn render(frame: &mut Frame, area: Rect, work: &Attainment, is_chosen: bool, look: Look) {
    if area.height == 1 {
        return render_line(frame, area, work, is_chosen, look);
    }
    let (theme, ground) = (look.theme, ground(work, look.theme));
    let margin = u16::from(area.height > 6 || (area.height > 4 && look.output.is_sketch()));
    // Words hide the picture behind them, so a frame needs a margin.
    let is_framed = margin > 0 && (look.output.is_sketch() || (is_chosen && look.output.protocol().is_some()));
    let ground = if is_chosen { ground.mix(theme.gold, if is_framed { 0.14 } else { 0.22 }) } else { ground };
    let counts = match work.is_unchecked() {
        true if work.games == 0 => span("unchecked", theme.warn),
        _ if work.has_played() => span(Counts::on(area.width, area.height).of(work), theme.dim),
        _ => span(if area.width > 11 { "not played" } else { "" }, theme.faint),
    };
    let rows = [Fill(1), Length(1), Length((area.height > 2).into()), Length(margin)];
    let [top, middle, bottom, _] = area.layout(&Layout::vertical(rows));
    let has_picture = draws_stars(top, look) && work.has_played();
    let paint = |painter: &mut Painter| {
        let (whole, radius) = (painter.area(), f32::from(painter.has_pixels()));
        painter.round_rect(whole, radius, ground);
        if has_picture {
            paint_stars(painter, top.into(), work, ground);
        }
        if is_framed {
            painter.outline(whole, radius, if is_chosen { theme.gold } else { theme.faint });
        }
    };
    frame.render_widget(Picture(look, paint), area);

    let last_of_top = Rect { y: top.bottom() - 1, height: 1, ..top };
    let unchecked = work.is_unchecked().then(|| bold(UNCHECKED, theme.warn));
    let (heading, counts) = match bottom.is_empty() {
        true => (signs(work, theme), vec![counts]),
        false if has_picture => (Vec::new(), unchecked.into_iter().chain([Span::raw(" "), counts]).collect()),
        false if work.has_played() => (marks::stars(work, theme).into_iter().chain(unchecked).collect(), vec![counts]),
        false => (Vec::new(), vec![counts]),
    };
    let rule = RuleMark::of(work).into_iter().flat_map(|mark| {
        let words = text::fitted(plain(work.rule()).trim(), area.width.saturating_sub(4).into());
        [mark.span(theme), span(format!(" {words}"), theme.text)]
    });
    for (spans, row) in [(heading, last_of_top), (counts, middle), (rule.collect(), bottom)] {
        frame.render_widget(Label::new(spans).centred(), row);
    }
    if is_chosen && (!is_framed || look.output.is_sketch()) {
        render_pointers(frame, last_of_top, theme.gold);
    }
}
