//! The four characters, to choose among on the set-up screen.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use crate::boards::art::faces::{LARGE, Mood, SMALL};
use crate::engine::Skill;
use crate::play::{Character, Seats, Side};
use crate::ui::look::Look;
use crate::ui::widgets::{Button, Portrait, Prose};

/// Under the portraits: their names, and two rows about the chosen one.
const CAPTION_ROWS: u16 = 3;
/// With a row above the portraits, and one on each side of the words.
const ROOMY_ROWS: u16 = LARGE / 2 + CAPTION_ROWS + 3;
const LEAST_ROWS: u16 = SMALL / 2 + CAPTION_ROWS;
/// A lower board would be no use.
const LEAST_BOARD: u16 = 10;
const WIDEST_CARD: u16 = LARGE + 4;
const WIDEST_WORDS: u16 = 96;

/// The room above the form, as the board's and the gallery's. In a small window the board waits for the next step.
pub fn share(room: Rect) -> (Option<Rect>, Rect) {
    if room.height <= ROOMY_ROWS + LEAST_BOARD {
        return (None, room);
    }
    let [board, gallery] = room.layout(&Layout::vertical([Fill(1), Length(ROOMY_ROWS)]).spacing(1));
    (Some(board), gallery)
}

/// Returns where each skill's card is.
pub fn render(frame: &mut Frame, area: Rect, seats: &Seats, has_focus: bool, look: Look) -> [Rect; 4] {
    let (theme, gap) = (look.theme, u16::from(area.height >= ROOMY_ROWS));
    let face_rows = if area.height < LEAST_ROWS { 0 } else { (area.height - CAPTION_ROWS).min(LARGE / 2 + gap) };
    let rows = Layout::vertical([Length(face_rows + 1), Length(CAPTION_ROWS - 1)]).spacing(gap);
    let [cards, words] = area.layout(&rows.flex(Flex::Start));
    let spacing = if area.width >= 4 * (WIDEST_CARD + 2) { 2 } else { 0 };
    let width = Length((area.width / 4).min(WIDEST_CARD));
    let cards: [Rect; 4] = cards.layout(&Layout::horizontal([width; 4]).spacing(spacing).flex(Flex::Center));
    let chosen_name = seats.side_name(Side::Guest);
    for (skill, card) in Skill::ALL.into_iter().zip(cards) {
        let [face, caption] = card.layout(&Layout::vertical([Fill(1), Length(1)]));
        let is_lit = skill == seats.skill;
        let (name, mood) =
            if is_lit { (chosen_name, Mood::Moving) } else { (Character::of(skill).name, Mood::Waiting) };
        let chosen = is_lit.then_some(if has_focus { theme.gold } else { theme.dim });
        let label = format!("{name}, {}", skill.name());
        frame.render_widget(Portrait { look, skill, mood, is_lit }, face);
        frame.render_widget(
            Button { look, label: &label, chosen },
            caption.inner(Margin::new(u16::from(spacing == 0), 0)),
        );
    }
    let who = Character::of(seats.skill);
    let about = format!("{} the {} {}", who.name, who.creature, who.style);
    frame.render_widget(
        Prose::new(look, &about, theme.text).centred(),
        words.inner(Margin::new(1, 0)).centered_horizontally(Length(WIDEST_WORDS)),
    );
    cards
}
