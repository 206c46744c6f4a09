//! How each kind of puzzle stands: shown in the menu, and before and after a go.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::badges;
use crate::draw::{Painter, Rgb, text};
use crate::engine::Player;
use crate::english::{Noun, grouped};
use crate::play::riddles::{DAILY, Daily, Grade, Mode, Rush, Setter};
use crate::ui::context::Context;
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Panel, Picture, Prose, bold, span};

const WEEK: usize = 7;
const WEEKDAY_WIDTH: u16 = 4;
/// From this many rows, a card's art is larger, and has gaps between.
const ROOMY: u16 = 26;
/// From this many columns, a run's score stands beside the table.
const SIDE_BY_SIDE: u16 = 70;
const TABLE_WIDTH: u16 = 40;
/// A game's name and its level.
const GRADE_WIDTH: u16 = 19;

const DAYS: Noun = Noun("day", "days");

/// Draws the card's ground and its sign, and returns what is left.
fn render_top(frame: &mut Frame, area: Rect, words: &str, under: &str, colour: Rgb, look: Look) -> Rect {
    let (inside, is_roomy) = (area.inner(Margin::new(2, (area.height >= ROOMY).into())), area.height >= ROOMY);
    let under = Prose::new(look, under, look.theme.text).centred();
    let sign_rows = if is_roomy { 6 } else { 5 };
    let parts = Layout::vertical([Length(sign_rows), Length(under.height(inside.width)), Fill(1)]);
    let [sign, line, rest] = inside.layout(&parts.spacing(u16::from(is_roomy)));
    frame.render_widget(Panel(look), area);
    let margin = if look.output.protocol().is_some() { 1.5 } else { 0.5 };
    let paint = |painter: &mut Painter| badges::sign(painter, painter.area().inset(0.0, margin), words, colour);
    frame.render_widget(Picture(look, paint), sign);
    frame.render_widget(under, line);
    rest
}

pub fn render_preview(frame: &mut Frame, area: Rect, mode: Mode, cx: &Context) {
    match mode {
        Mode::Daily => render_daily(frame, area, &Daily::of(cx.today, cx.today, &cx.store.record().puzzles), cx),
        Mode::Rush => render_rush(frame, area, None, cx),
        Mode::Practice => render_grades(frame, area, cx),
    }
}

pub fn render_daily(frame: &mut Frame, area: Rect, daily: &Daily, cx: &Context) {
    let (look, theme, logbook) = (cx.look(), cx.look().theme, &cx.store.record().puzzles);
    let right = daily.answers.iter().filter(|&&is_right| is_right).count();
    let (sign, news) = match daily.answers.len() {
        _ if right == DAILY => ("PERFECT!".into(), "All five right.".into()),
        DAILY => (format!("{right} OF {DAILY}"), format!("You got {right} right.")),
        0 => ("TODAY".into(), "The same for all.".into()),
        done => ("TODAY".to_string(), format!("{} to go.", DAILY - done)),
    };
    let rest = render_top(
        frame,
        area,
        &sign,
        &format!("{}. {news}", if area.width < SIDE_BY_SIDE { daily.day.in_brief() } else { daily.day.in_full() }),
        theme.gold,
        look,
    );
    let art = if area.height >= ROOMY { 7 } else { 4 };
    let [medals, streak, words] =
        rest.layout(&Layout::vertical([Max(art), Max(art), Length(2)]).flex(Flex::SpaceEvenly));
    frame.render_widget(Picture(look, |painter| badges::medals(painter, painter.area(), &daily.answers)), medals);

    let days = logbook.streak(cx.today);
    let parts = Layout::horizontal([Max(4 * art + 4), Length(WEEK as u16 * WEEKDAY_WIDTH)]).flex(Flex::Center);
    let [flame, week] = streak.layout(&parts);
    frame.render_widget(Picture(look, |painter| badges::streak(painter, painter.area(), days)), flame);
    render_week(frame, week.centered_vertically(Length(2)), cx);
    let advice = match logbook.is_done(cx.today) {
        _ if !daily.counts => "This go does not count for the streak.",
        true => "Come back tomorrow for five more!",
        false if days > 0 => "Answer today's five to keep it going.",
        false => "Answer all five to start a streak.",
    };
    let longest = format!("   Longest: {}", DAYS.count(logbook.longest_streak()));
    let lines = [
        Label::new([bold(format!("Streak: {}", DAYS.count(days)), theme.gold), span(longest, theme.dim)]),
        Label::new([span(advice, theme.text)]),
    ];
    lines.into_iter().zip(words.rows()).for_each(|(line, row)| frame.render_widget(line.centred(), row));
}

/// The last seven days, with the stars of each that was done.
fn render_week(frame: &mut Frame, area: Rect, cx: &Context) {
    let (theme, logbook) = (cx.look().theme, &cx.store.record().puzzles);
    let columns: [Rect; WEEK] = area.layout(&Layout::horizontal([Length(WEEKDAY_WIDTH); WEEK]));
    for (day, column) in cx.today.and_earlier().zip(columns.into_iter().rev()) {
        let name = if day == cx.today { bold(day.weekday(), theme.text) } else { span(day.weekday(), theme.dim) };
        let right = logbook.answers_on(day).iter().filter(|&&is_right| is_right).count();
        let stars =
            if logbook.is_done(day) { bold(format!("{right}★"), theme.gold) } else { span("·", theme.faint) };
        [name, stars]
            .into_iter()
            .zip(column.rows())
            .for_each(|(line, row)| frame.render_widget(Label::new([line]).centred(), row));
    }
}

/// With a run that has just ended, or before the first.
pub fn render_rush(frame: &mut Frame, area: Rect, run: Option<&Rush>, cx: &Context) {
    let (look, theme, logbook) = (cx.look(), cx.look().theme, &cx.store.record().puzzles);
    let place = run.and_then(|run| run.place(logbook));
    let (sign, under) = match run {
        None => ("RUSH", "Three minutes, or three misses. Harder puzzles score more.".into()),
        Some(run) => {
            let why = match run.lives {
                0 => "Three misses.",
                _ if run.is_out_of_time => "Time is up.",
                _ => "You stopped early.",
            };
            let solved = format!("You solved {}.", Noun("puzzle", "puzzles").count(run.score.solved.into()));
            let rank = place.map(|place| format!(" That is number {} in the table!", place + 1)).unwrap_or_default();
            (if place == Some(0) { "NEW BEST!" } else { "GAME OVER" }, format!("{why} {solved}{rank}"))
        }
    };
    let colour = if place == Some(0) { theme.gold } else { theme.player(Player::Two) };
    let rest = render_top(frame, area, sign, &under, colour, look).inner(Margin::new(0, 1));
    let beside = if rest.width >= SIDE_BY_SIDE { TABLE_WIDTH } else { 0 };
    let [left, table] = rest.layout(&Layout::horizontal([Max(beside), Length(TABLE_WIDTH)]).flex(Flex::Center));
    let art = if area.height >= ROOMY { 7 } else { 4 };
    let [caption, number, hearts] =
        left.layout(&Layout::vertical([Length(1), Max(art), Max(art - 1)]).flex(Flex::SpaceEvenly));
    let best = logbook.high_scores().first().map_or(0, |best| best.points);
    let (name, points) = run.map_or(("SCORE TO BEAT", best), |run| ("YOUR SCORE", run.score.points));
    if !left.is_empty() {
        frame.render_widget(Label::new([bold(name, theme.dim)]).centred(), caption);
        let paint = |painter: &mut Painter| badges::sign(painter, painter.area(), &points.to_string(), theme.gold);
        frame.render_widget(Picture(look, paint), number);
        let lives = run.map_or(Rush::LIVES, |run| run.lives);
        frame.render_widget(Picture(look, |painter| badges::lives(painter, painter.area(), lives)), hearts);
    }
    render_table(frame, table, place, cx);
}

fn render_table(frame: &mut Frame, area: Rect, ours: Option<usize>, cx: &Context) {
    const SHOWN: usize = 10;
    let (theme, scores) = (cx.look().theme, cx.store.record().puzzles.high_scores());
    let line =
        |[mark, rank, points, solved, day]: [&str; 5]| format!("{mark:1}{rank:>3} {points:>11} {solved:>7}  {day:>12}");
    let entries = (0..SHOWN).map(|place| {
        let rank = format!("{}.", place + 1);
        let Some(score) = scores.get(place) else { return span(line(["", &rank, "-", "", ""]), theme.faint) };
        let (points, solved, day) = (grouped(score.points.into()), score.solved.to_string(), score.day.in_brief());
        match ours == Some(place) {
            true => bold(line(["›", &rank, &points, &solved, &day]), theme.hint),
            false => span(line(["", &rank, &points, &solved, &day]), if place == 0 { theme.gold } else { theme.text }),
        }
    });
    let heading = bold(line(["", "", "HIGH SCORES", "SOLVED", "DATE"]), theme.dim);
    let rows = area.centered_vertically(Length(SHOWN as u16 + 1));
    [heading].into_iter().chain(entries).zip(rows.rows()).for_each(|(line, row)| frame.render_widget(line, row));
}

/// The player's level in each game.
fn render_grades(frame: &mut Frame, area: Rect, cx: &Context) {
    let (look, theme, logbook) = (cx.look(), cx.look().theme, &cx.store.record().puzzles);
    let under = format!("Your level in each game, from 1 to {}:", Grade::HARDEST);
    let rest = render_top(frame, area, "PRACTICE", &under, theme.hint, look);
    let across = (rest.width / GRADE_WIDTH).clamp(1, 3);
    let down = Setter::all().len().div_ceil(across.into()) as u16;
    let grid = rest.centered_vertically(Length(down));
    let columns = Layout::horizontal(vec![Fill(1); across.into()]).spacing(2).split(grid);
    for (setter, cell) in Setter::all().iter().zip(columns.iter().flat_map(|column| column.rows())) {
        let [name, level] = cell.layout(&Layout::horizontal([Fill(1), Length(2)]));
        let grade = logbook.grade_in(setter.entry.name);
        let fits = text::width(setter.entry.title) <= name.width.into();
        frame.render_widget(
            Label::new([span(if fits { setter.entry.title } else { setter.entry.name }, theme.text)]),
            name,
        );
        let colour = if grade > Grade::EASIEST { theme.gold } else { theme.dim };
        frame.render_widget(Label::new([bold(grade.to_string(), colour)]).on_the_right(), level);
    }
}
