//! The computer's portrait beside the board, and what it says.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::areas::PlayAreas;
use crate::boards::art::faces::{LARGE, SMALL};
use crate::draw::{Area, Painter, at};
use crate::engine::Player;
use crate::play::{Match, Reaction};
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Panel, Picture, Portrait, Prose, bold, span};

/// A narrower board has no columns to spare.
const LEAST_BOARD: u16 = 80;
/// A portrait with half a row above it.
const SMALL_ROWS: u16 = SMALL / 2 + 1;
const LARGE_ROWS: u16 = LARGE / 2 + 1;
/// Two lines, with half a row above and below.
const WIDE_BUBBLE: u16 = 4;
const NARROW_BUBBLE: u16 = 6;
/// What the cards and the moves keep of the panel.
const LEAST_PANEL: u16 = 17;

#[derive(Clone, Copy)]
pub enum Booth {
    /// At the right of the board, where no panel has room.
    Column(Rect),
    /// Above the panel, with the words under the portrait.
    Tall(Rect),
    /// Above the panel, with the words beside it.
    Low(Rect),
}

impl Booth {
    /// Takes its room from the panel, or else from the board. An open map has the room first.
    pub fn cut_from(areas: &mut PlayAreas, game: &Match) -> Option<Booth> {
        if !game.seats.vs_computer || areas.map.is_some() {
            return None;
        }
        if let Some(side) = areas.side.as_mut().filter(|side| side.height >= SMALL_ROWS + LEAST_PANEL) {
            let is_tall = side.height >= LARGE_ROWS + WIDE_BUBBLE + LEAST_PANEL;
            let rows = if is_tall { LARGE_ROWS + WIDE_BUBBLE } else { SMALL_ROWS };
            let [top, rest] = side.layout(&Layout::vertical([Length(rows), Fill(1)]));
            *side = rest;
            return Some(if is_tall { Booth::Tall(top) } else { Booth::Low(top) });
        }
        (areas.board.width >= LEAST_BOARD).then(|| {
            let [board, column] = areas.board.layout(&Layout::horizontal([Fill(1), Length(SMALL)]));
            areas.board = board;
            Booth::Column(column)
        })
    }

    pub fn render(self, frame: &mut Frame, game: &Match, reaction: Reaction, look: Look) {
        let (seats, theme) = (&game.seats, look.theme);
        let (face, words) = match self {
            Booth::Column(area) => {
                let rows = [SMALL_ROWS, NARROW_BUBBLE, 1, 1].map(Length);
                let [face, words, name, skill] = area.layout(&Layout::vertical(rows).flex(Flex::Center));
                let player = if seats.is_computer(Player::One) { Player::One } else { Player::Two };
                frame.render_widget(Panel(look), area);
                frame.render_widget(Label::new([bold(seats.name(player), theme.player(player))]).centred(), name);
                frame.render_widget(Label::new([span(seats.skill.name(), theme.dim)]).centred(), skill);
                (face, words)
            }
            Booth::Tall(area) => area.layout(&Layout::vertical([Fill(1), Length(WIDE_BUBBLE)])).into(),
            Booth::Low(area) => area.layout(&Layout::horizontal([Length(SMALL), Fill(1)])).into(),
        };
        frame.render_widget(Portrait { look, skill: seats.skill, mood: reaction.mood, is_lit: true }, face);
        render_bubble(frame, words, reaction.line, !matches!(self, Booth::Low(_)), look);
    }
}

/// Only as high as its words. Its tail points up at the portrait, if that is above it.
fn render_bubble(frame: &mut Frame, room: Rect, line: &str, has_tail: bool, look: Look) {
    let words = Prose::new(look, line, look.theme.text).centred();
    let bubble = Rect { height: (words.height(room.width.saturating_sub(2)) + 2).min(room.height), ..room };
    let paint = |painter: &mut Painter| {
        let (area, paper) = (Area::from(bubble), look.theme.raised);
        if painter.is_sketch() {
            return painter.outline(area, 0.0, look.theme.dim);
        }
        let (tip, margin) = (area.point(0.5, 0.0), if painter.has_pixels() { 0.3 } else { 0.0 });
        painter.round_rect(area.inset(margin, 1.0), if painter.has_pixels() { 1.2 } else { 0.0 }, paper);
        if has_tail && painter.has_pixels() {
            painter.polygon(&[tip + at(0.0, 0.1), tip + at(0.9, 1.1), tip + at(-0.9, 1.1)], paper);
        } else if has_tail {
            painter.fill(Area::new(tip.x.floor() - 1.0, tip.y, 2.0, 1.0), paper);
        }
    };
    frame.render_widget(Picture(look, paint), bubble);
    frame.render_widget(words, bubble.inner(Margin::new(1, 1)));
}
