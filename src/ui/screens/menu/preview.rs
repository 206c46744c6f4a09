//! Draws what the menu's chosen entry would open.

use fastrand::Rng;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::rows::Target;
use super::standing::Standing;
use crate::catalog::{Entry, GameSpec};
use crate::diagnostic::Diagnostic;
use crate::levels::Level;
use crate::play::{Playthrough, Side};
use crate::ui::context::Context;
use crate::ui::look::Look;
use crate::ui::screens::{course, players, puzzles, workshop};
use crate::ui::widgets::{BoardPicture, Column, Label, Panel, Prose, Showcase, TwinsPicture, bold, span};

const QUEEN: &str = "look=queen piles=9,7";

const PANEL_MARGIN: Margin = Margin::new(2, 1);

/// Returns where the picture is, if there is one.
pub fn render(frame: &mut Frame, area: Rect, target: Target, standing: &Standing, cx: &Context) -> Option<Rect> {
    let (look, theme) = (cx.look(), cx.look().theme);
    match target {
        Target::Level(place) => {
            let level = &cx.library.levels[place];
            let stars = standing.stars[place];
            let trunk = standing.side_trip_from[place].map(|trunk| &cx.library.levels[trunk].title);
            let page = cx.note_on(level).map(|_| span("In your notebook: press w to read it.", theme.dim));
            let rows = [Fill(1), Length(trunk.is_some().into()), Length(page.is_some().into()), Length(1)];
            let [above, aside, written, row] = area.layout(&Layout::vertical(rows));
            frame.render_widget(Label::new(page), written);
            let trip = trunk.map(|title| span(format!("A side trip from {title}."), theme.hint));
            frame.render_widget(Label::new(trip), aside);
            frame.render_widget(
                Label::new([span(format!("{stars} "), theme.gold), span(stars.next_goal(), theme.dim)]),
                row,
            );
            let playthrough = Playthrough::begin(level, &mut Rng::with_seed(place as u64));
            Some(Showcase { look, playthrough: &playthrough, story: &level.story }.render(frame, above))
        }
        Target::Resume | Target::GameCommands => cx.latest.as_ref().map(|game| {
            let [host, guest] = Side::BOTH.map(|side| game.seats.side_name(side));
            let story = &format!("{host} against {guest}, not yet finished.");
            Showcase { look, playthrough: &game.playthrough, story }.render(frame, area)
        }),
        Target::Puzzles(mode) => {
            puzzles::render_preview(frame, area, mode, cx);
            Some(area)
        }
        Target::Course(place) => {
            course::render_preview(frame, area, &cx.library.courses[place], cx);
            Some(area)
        }
        Target::Series => cx.saved_series().and_then(|saved| saved.resume(&cx.library)).map(|game| {
            let [host, guest] = Side::BOTH.map(|side| format!("{}: {}", game.seats.side_name(side), game.wins(side)));
            let story = &format!("{}. {host} · {guest}", game.level().family);
            Showcase { look, playthrough: &game.playthrough, story }.render(frame, area)
        }),
        Target::Explorer => {
            let words = "Each square is a position of Wythoff's game. Which are safe to leave? Browse them all, as far out as you like.";
            Some(render_question(frame, area, words, cx))
        }
        Target::Lessons => {
            let words = "A placement test and three lessons, on finding the safe pairs for yourself.";
            Some(render_question(frame, area, words, cx))
        }
        Target::Disguise(reward) => {
            let [boards, under] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
            frame.render_widget(TwinsPicture::still(look, &reward.twins(&cx.library)), boards);
            frame.render_widget(Label::new([span("One game, played on two boards at once.", theme.text)]), under);
            Some(boards)
        }
        Target::Workshop => {
            workshop::render_preview(frame, area, look);
            Some(area)
        }
        Target::Players => {
            players::render_preview(frame, area, cx);
            Some(area)
        }
        Target::Settings => {
            let words = "A light theme for a projector, a colour-blind one, other graphics, fewer colours, plain \
                         ASCII, less motion, or no mouse.";
            frame.render_widget(Panel(look), area);
            frame.render_widget(Prose::new(look, words, theme.text), area.inner(PANEL_MARGIN));
            None
        }
        Target::Broken(place) => {
            render_diagnostic(frame, area, cx.library.broken.iter().chain(cx.library.warnings()).nth(place)?, look);
            None
        }
    }
}

/// Only the queen and her board: the safe squares are for the player to find.
fn render_question(frame: &mut Frame, area: Rect, words: &str, cx: &Context) -> Rect {
    let words = Prose::new(cx.look(), words, cx.look().theme.text);
    let [board, under] = area.layout(&Layout::vertical([Fill(1), Length(words.height(area.width))]));
    let queen = Entry::named("wythoff").and_then(|entry| GameSpec::new(entry).with(QUEEN));
    let queen =
        Playthrough::begin(&Level::bare(queen.expect("the queen is a look of this game")), &mut Rng::with_seed(0));
    frame.render_widget(BoardPicture::still(cx.look(), &queen), board);
    frame.render_widget(words, under);
    board
}

fn render_diagnostic(frame: &mut Frame, area: Rect, diagnostic: &Diagnostic, look: Look) {
    let (theme, mut column) = (look.theme, Column(area.inner(PANEL_MARGIN)));
    frame.render_widget(Panel(look), area);
    for (words, colour) in [(&diagnostic.whereabouts(), theme.dim), (&diagnostic.message, theme.text)] {
        column.prose(frame, Prose::new(look, words, colour));
        column.rows(1);
    }
    if let Some(excerpt) = &diagnostic.excerpt {
        column.label(frame, Label::new([span(&excerpt.text, theme.text)]));
        column.label(frame, Label::new([bold(excerpt.marks(), theme.warn)]));
    }
}
