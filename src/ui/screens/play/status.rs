//! The line under the board.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::aim::Aim;
use crate::draw::text;
use crate::engine::AnyMove;
use crate::play::Match;
use crate::ui::look::Look;
use crate::ui::widgets::{Label, ProgressBar, bold, span};

const NARROWEST_FIELD: u16 = 14;
const PROGRESS_WIDTH: u16 = 24;

pub struct Status<'a> {
    pub look: Look<'a>,
    pub game: &'a Match,
    pub aim: &'a Aim,
    pub preview: Option<&'a AnyMove>,
    /// How far the solver has got, while it works.
    pub progress: Option<f32>,
}

impl Status<'_> {
    pub fn render(&self, frame: &mut Frame, row: Rect) {
        let (look, game, theme) = (self.look, self.game, self.look.theme);
        let (rules, colour) = (&game.playthrough.game.rules, theme.player(game.to_move()));
        let offer = self.preview.map(|mv| rules.offer(game.playthrough.now(), mv));
        if let Some(line) = &self.aim.typed {
            let prompt = Label::new([bold("Move: ", colour)]);
            let width = (text::width(line.text()) as u16 + 4).min(row.width / 10 * 7).max(NARROWEST_FIELD);
            let [left, field, rest] = row.layout(&Layout::horizontal([Length(prompt.width()), Length(width), Fill(1)]));
            let example = self.aim.picked().map(|mv| format!(", like {mv}")).unwrap_or_default();
            let advice = match offer.filter(|_| game.is_persons_turn()) {
                Some(offer) => span(format!(" {offer}"), theme.text),
                None => span(format!(" Type {}{example}", rules.notation()), theme.dim),
            };
            frame.render_widget(prompt, left);
            line.render(frame, field, look, "", true);
            return frame.render_widget(Label::new([advice]), rest);
        }
        let bar_width = self.progress.map_or(0, |_| if game.is_persons_turn() { PROGRESS_WIDTH } else { row.width });
        let doing = if game.is_computers_turn() { Some("thinking…".to_string()) } else { offer };
        let doing = doing.map(|doing| span(format!(" · {doing}"), theme.text));
        let turn = Label::new([bold(game.seats.turn_of(game.to_move()), colour)].into_iter().chain(doing));
        let [words, bar] = row.layout(&Layout::horizontal([Fill(1), Length(bar_width)]));
        let [left, rest] = words.layout(&Layout::horizontal([Length(turn.width()), Fill(1)]));
        frame.render_widget(turn, left);
        render_last_move(frame, rest, game, look);
        self.progress.into_iter().for_each(|done| frame.render_widget(ProgressBar(look, "Solving", done), bar));
    }
}

/// On the right, if there is room.
pub fn render_last_move(frame: &mut Frame, row: Rect, game: &Match, look: Look) {
    let Some(step) = game.playthrough.history.steps().last() else { return };
    let (name, recap) = (game.seats.name(step.by), game.playthrough.game.rules.recap(&step.before, &step.mv));
    let ways = [format!("  {name} {recap}"), format!("  last: {recap}")];
    if let Some(words) = ways.into_iter().find(|words| text::width(words) <= row.width.into()) {
        frame.render_widget(Label::new([span(words, look.theme.player(step.by))]).on_the_right(), row);
    }
}
