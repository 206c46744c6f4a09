//! Who is playing, and how it has gone: the header, and the panel beside the board.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::List;

use crate::boards::View;
use crate::draw::{Area, LINE, Output, Painter, text};
use crate::engine::{Player, Step};
use crate::play::Match;
use crate::ui::look::Look;
use crate::ui::widgets::{Breadcrumb, Button, Column, Label, Panel, Picture, Prose, bold, fill, span};

const LONGEST_NAME: usize = 14;
const SCORE_WIDTH: u16 = 5;
const LEAST_MOVE_ROWS: u16 = 4;

/// The board at rest, with the players' names.
pub fn view_of(game: &Match, area: Rect, output: Output) -> View<'_> {
    let names = Player::BOTH.map(|player| game.seats.name(player));
    View { names, ..View::at_rest(area.into(), &game.playthrough.history, output) }
}

fn is_moving(game: &Match, player: Player) -> bool {
    player == game.to_move() && !game.is_over()
}

pub fn render_header(frame: &mut Frame, row: Rect, game: &Match, look: Look) {
    let names = Player::BOTH.map(|player| text::fitted(game.seats.name(player), LONGEST_NAME));
    let [one, two] = names.each_ref().map(|name| Length(text::width(name) as u16 + 4));
    let [left, right] = Player::BOTH.map(|player| game.wins(game.seats.side(player)));
    let has_score = game.series.is_some() || game.earlier_wins != [0; 2];
    let between =
        if has_score { bold(format!("{left} - {right}"), look.theme.gold) } else { span("vs", look.theme.faint) };
    let parts = Layout::horizontal([Fill(1), one, Length(between.width() as u16), two]).spacing(1).horizontal_margin(1);
    let [path, first, versus, second] = row.layout(&parts);
    fill(frame.buffer_mut(), row, look.theme.panel);
    frame.render_widget(Breadcrumb(look, &[&game.level().family, &game.level().title]), path);
    frame.render_widget(between, versus);
    for ((player, label), place) in Player::BOTH.into_iter().zip(&names).zip([first, second]) {
        let colour = look.theme.player(player);
        if is_moving(game, player) {
            frame.render_widget(Button { look, label, chosen: Some(colour) }, place);
        } else {
            frame.render_widget(Label::new([span(label, colour)]).centred(), place);
        }
    }
}

/// Three rows of words, with half a row of the card above and below them.
fn render_card(frame: &mut Frame, card: Rect, game: &Match, player: Player, wins: [u32; 2], look: Look) {
    let (theme, seats, is_moving) = (look.theme, &game.seats, is_moving(game, player));
    let (colour, inside) = (theme.player(player), card.inner(Margin::new(1, 1)));
    let [words, score] = inside.layout(&Layout::horizontal([Fill(1), Length(SCORE_WIDTH)]));
    let paint = |painter: &mut Painter| {
        let ground = theme.panel.mix(colour, if is_moving { 0.22 } else { 0.06 });
        painter.round_rect(Area::from(card).inset(0.0, LINE / 2.0), f32::from(painter.has_pixels()), ground);
        let margin = if painter.has_pixels() { 1.0 } else { 0.0 };
        painter.large(Area::from(score).inset(0.0, margin), &wins[seats.side(player).index()].to_string(), colour);
    };
    frame.render_widget(Picture(look, paint), card);
    let skill = if seats.is_computer(player) { format!(", {}", seats.skill.name()) } else { String::new() };
    let lines = [
        bold(seats.name(player), colour),
        span(format!("{}{skill}", ["first", "second"][player.index()]), theme.dim),
        span(if is_moving { "› to move" } else { "" }, theme.text),
    ];
    lines.into_iter().zip(words.rows()).for_each(|(line, row)| frame.render_widget(Label::new([line]), row));
}

/// At the foot of the area, if it fits and leaves room for any moves. Returns what is left.
fn render_question(frame: &mut Frame, area: Rect, game: &Match, look: Look) -> Rect {
    let question = Prose::new(look, game.level().question.as_deref().unwrap_or_default(), look.theme.hint);
    let rows = question.height(area.width);
    let others = if game.has_begun() { LEAST_MOVE_ROWS + 2 } else { 1 };
    if rows == 0 || rows.saturating_add(others) > area.height {
        return area;
    }
    // Too few rows for anything else are left under it.
    let has_rest = area.height - rows >= LEAST_MOVE_ROWS + 2;
    let (rest, gap) = if has_rest { (area.height - rows - 2, 1) } else { (0, 0) };
    let [rest, _, heading, words] = area.layout(&Layout::vertical([rest, gap, 1, rows].map(Length)));
    frame.render_widget(bold("To think about", look.theme.gold), heading);
    frame.render_widget(question, words);
    rest
}

/// The players with their wins by side, and the moves so far.
pub fn render_side(frame: &mut Frame, area: Rect, game: &Match, wins: [u32; 2], look: Look) {
    let (theme, steps) = (look.theme, game.playthrough.history.steps());
    frame.render_widget(Panel(look), area);
    // The cards share a row, half each.
    let [first, second] = area.inner(Margin::new(1, 0)).layout(&Layout::vertical([Length(5); 2]).spacing(-1));
    render_card(frame, first, game, Player::One, wins, look);
    render_card(frame, second, game, Player::Two, wins, look);
    let mut column = Column(Rect { y: second.bottom(), ..area }.intersection(area.inner(Margin::new(2, 2))));
    column.0 = render_question(frame, column.0, game, look);
    let fits = |story: &str| Prose::new(look, story, theme.dim).height(column.0.width) < column.0.height;
    let story = Some(&*game.level().story).filter(|story| steps.is_empty() && !story.is_empty() && fits(story));
    column.label(frame, Label::new([bold(story.map_or("Moves", |_| "The story"), theme.gold)]));
    if steps.is_empty() {
        return column.prose(frame, Prose::new(look, story.unwrap_or("None yet."), theme.dim));
    }
    let Column(list) = column;
    let lines_of = |(turn, step): (usize, &Step)| {
        let recap = game.playthrough.game.rules.recap(&step.before, &step.mv);
        let number = format!("{:>2} ", turn + 1);
        let lines = text::wrapped(&recap, usize::from(list.width).saturating_sub(number.len()).max(1));
        let colour = theme.player(step.by);
        lines.into_iter().enumerate().rev().map(move |(place, words)| {
            let margin = if place == 0 { number.clone() } else { " ".repeat(number.len()) };
            Label::new([span(margin, theme.faint), span(words, colour)]).fitted(list.width)
        })
    };
    let mut moves: Vec<_> = steps.iter().enumerate().rev().flat_map(lines_of).take(list.height.into()).collect();
    moves.reverse();
    frame.render_widget(List::new(moves), list);
}
