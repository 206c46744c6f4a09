//! The positions to decide, each on a card with a box to tick.

use super::sheet_copy::SheetCopy;
use super::strip::{Strip, Strips, draw_all, heading, height_of, prose};
use super::style::{CORNER, SMALL, SMALL_GAP, SMALL_STRONG, TINY};
use crate::boards::PaperUse;
use crate::catalog::Game;
use crate::draw::pdf::PdfPage;
use crate::draw::{Align, Area, Nib, at};
use crate::engine::{History, Outcome};
use crate::paper::content::SeatAnswer;

const CARD_GAP: f32 = 3.0;
const PADDING: f32 = 2.0;
/// The line with a card's letter, and the one with its boxes.
const TOP_LINE: f32 = 4.0;
const BOX_LINE: f32 = 5.0;
const BOX: f32 = 3.2;
/// The share of its wish that a board may lose, to stand beside the others.
const MOST_SHRINKING: f32 = 0.7;
/// Where each card has a row to itself: the column for its answers.
const ANSWER_WIDTH: f32 = 42.0;

fn answers(has_draws: bool) -> &'static [(Outcome, &'static str)] {
    &[(Outcome::Win, "first"), (Outcome::Loss, "second"), (Outcome::Draw, "a draw")][..2 + usize::from(has_draws)]
}

/// Boxes to tick, in a row from the left of an area.
pub fn tick_boxes(page: &mut PdfPage, area: Area, has_draws: bool, ticked: Option<Outcome>) {
    let widths = || answers(has_draws).iter().map(|(_, name)| BOX + SMALL_GAP + SMALL.width(name));
    let space = ((area.w - widths().sum::<f32>()) / (widths().count() - 1) as f32).min(2.0 * BOX);
    let mut start = area.point(0.0, 0.5);
    for (&(outcome, name), width) in answers(has_draws).iter().zip(widths()) {
        let square = Area::around(start + at(BOX / 2.0, 0.0), BOX, BOX);
        page.rect(square, 0.0, Nib::PLAIN);
        if ticked == Some(outcome) {
            let tick = [square.point(0.15, 0.5), square.point(0.42, 0.85), square.point(1.1, -0.15)];
            page.draw(|painter| painter.ink_lines(&tick, Nib::BOLD));
        }
        page.text(start + at(BOX + SMALL_GAP, 0.0), Align::Left, name, SMALL);
        start.x += width + space;
    }
}

/// "First. To win: take 3."
fn in_words(verdict: &SeatAnswer) -> String {
    format!("{}. {}", ["Second", "A draw", "First"][verdict.outcome as usize], verdict.words)
}

struct Card<'a> {
    letter: char,
    caption: String,
    picture: &'a (Game, History),
    /// Its boxes, and the key's words.
    answer: Strips<'a>,
}

impl Card<'_> {
    fn draw_name(&self, page: &mut PdfPage, line: Area) {
        page.text(line.point(0.0, 0.4), Align::Left, &self.letter.to_string(), SMALL_STRONG);
        let lettering = SMALL.shrunk_to(&self.caption, line.w - TOP_LINE, line.h);
        page.text(line.point(1.0, 0.4), Align::Right, &self.caption, lettering);
    }

    fn draw(&self, page: &mut PdfPage, place: Area, board_height: f32, is_wide: bool) {
        page.rect(place, CORNER, Nib::PLAIN);
        let mut inner = place.inset(PADDING, PADDING);
        let board = if is_wide { inner.cut_left(inner.w - ANSWER_WIDTH - CARD_GAP) } else { inner };
        inner.cut_left(if is_wide { CARD_GAP } else { 0.0 });
        self.draw_name(page, inner.cut_top(TOP_LINE));
        let board = if is_wide { board } else { inner.cut_top(board_height) };
        self.picture.0.print(page, board, &self.picture.1, PaperUse::Decide);
        draw_all(page, inner, &self.answer);
    }
}

/// `squeeze` is the share of their height that the boards keep. None of it if there are no positions.
pub fn strips<'a>(number: usize, copy: &SheetCopy<'a>, width: f32, squeeze: f32) -> Strips<'a> {
    let (has_draws, pictures) =
        (copy.sheet.has_draws(), Vec::from_iter(copy.dilemmas.iter().map(|dilemma| dilemma.picture())));
    let wishes = pictures.iter().map(|(game, history)| game.paper_room(history, PaperUse::Decide));
    let Some(wish) = wishes.reduce(|one, other| at(one.x.max(other.x), one.y.max(other.y))) else { return Vec::new() };
    let narrow = (width + CARD_GAP) / pictures.len().max(3) as f32 - CARD_GAP;
    let is_wide = narrow - 2.0 * PADDING < wish.x * MOST_SHRINKING;
    let (across, card_width) = if is_wide { (1, width) } else { (pictures.len(), narrow) };
    let answer_width = if is_wide { ANSWER_WIDTH } else { narrow - 2.0 * PADDING };
    let board_width = if is_wide { width - ANSWER_WIDTH - CARD_GAP - 2.0 * PADDING } else { answer_width };
    let board_height = wish.y * (board_width / wish.x).min(squeeze);
    let cards = copy.dilemmas.iter().zip(pictures).zip('A'..).map(|((dilemma, picture), letter)| {
        let verdict = copy.key.map(|_| dilemma.answer());
        let ticked = verdict.map(|verdict| verdict.outcome);
        let boxes = Strip::new(BOX_LINE, move |page, area| tick_boxes(page, area, has_draws, ticked));
        let mut answer = vec![Strip::gap(SMALL_GAP / 2.0), boxes];
        answer.extend(verdict.into_iter().flat_map(|verdict| prose(&in_words(verdict), TINY, answer_width)));
        Card { letter, caption: dilemma.caption().unwrap_or_default(), picture, answer }
    });
    let (mut cards, mut strips) = (cards.peekable(), vec![heading(number, "Would you go first or second?")]);
    while cards.peek().is_some() {
        let row: Vec<Card> = cards.by_ref().take(across).collect();
        let words = TOP_LINE + row.iter().map(|card| height_of(&card.answer)).fold(0.0, f32::max);
        let height = 2.0 * PADDING + if is_wide { words.max(board_height) } else { words + board_height };
        strips.push(Strip::new(height, move |page, mut area| {
            for card in &row {
                card.draw(page, Area { w: card_width, ..area }, board_height, is_wide);
                area.x += card_width + CARD_GAP;
            }
        }));
        strips.extend(cards.peek().map(|_| Strip::gap(CARD_GAP)));
    }
    strips
}
