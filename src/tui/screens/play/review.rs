//! A finished game, move by move: who could win, and where that changed.

use super::hint::{Hint, Rung};
use super::layout::{Layout, MapState};
use super::{MOTION, Play};
use crate::boards::{self, View};
use crate::coach::Story;
use crate::engine::Player;
use crate::gfx::{Area, Canvas, Dir, Ink};
use crate::tui::Time;
use crate::tui::bout::Bout;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen, Wake};
use crate::tui::seats::Seats;
use crate::tui::style::Span;
use crate::tui::widgets::{self, Zones, scrolled};

/// A replayed move stays on the board this long, before the position goes back.
const LINGER: Time = Time::from_millis(900);

/// A cell for the start and for each move, with the initial of whoever could then win. A slip has a "!". Each cell's
/// zone is the move that led to it.
pub fn render_strip(
    canvas: &mut Canvas,
    row: Area,
    story: &Story,
    seats: &Seats,
    chosen: Option<usize>,
) -> Zones<usize> {
    let (theme, mut zones) = (canvas.theme, Zones::default());
    canvas.panel(row, theme.panel);
    let mut row = canvas.write_in(row, " Who could win: ", theme.dim);
    let initials = Player::BOTH.map(|player| seats.name(player).chars().next().unwrap_or(' '));
    let initials = if initials[0] == initials[1] {
        Player::BOTH.map(|player| char::from(b'1' + seats.side(player) as u8))
    } else {
        initials
    };
    let wide = (row.cols() / story.0.len()).clamp(3, 5);
    let focus = chosen.or(story.turning_point()).map_or(0, |turn| turn + 1);
    for made in scrolled(0, focus, story.0.len(), row.cols() / wide) {
        let (cell, winner, turn) = (row.cut_left(wide as f32), story.0[made], made.checked_sub(1));
        let colour = winner.map_or(theme.dim, |winner| theme.player(winner));
        let is_chosen = turn.is_some() && turn == chosen;
        canvas.fill(cell, if is_chosen { theme.text } else { colour.darker(0.18 * (made % 2) as f32) });
        let slip = if turn.is_some_and(|turn| story.is_slip(turn)) { "!" } else { "" };
        let initial = winner.map_or('=', |winner| initials[winner.index()]);
        canvas.label(
            cell.centre(),
            &format!("{}{initial}{slip}", if is_chosen { "›" } else { "" }),
            Ink::bold(theme.page),
        );
        zones.add(cell, turn.unwrap_or(0));
    }
    zones
}

pub struct Review {
    /// Wound back to just before the move under review, with the rest still to redo.
    bout: Bout,
    story: Story,
    replay: Option<Span>,
    hint: Option<Hint>,
    notice: Option<String>,
    strip: Zones<usize>,
}

impl Review {
    pub fn new(bout: Bout, story: Story) -> Review {
        let turn = story.turning_point().unwrap_or(0);
        let mut review = Review { bout, story, replay: None, hint: None, notice: None, strip: Zones::default() };
        review.go_to(turn);
        review
    }

    fn turn(&self) -> usize {
        self.bout.puzzle.history.steps().len()
    }

    fn go_to(&mut self, turn: usize) {
        let turn = turn.min(self.story.0.len() - 2);
        while self.turn() > turn && self.bout.puzzle.history.undo() {}
        while self.turn() < turn && self.bout.puzzle.history.redo() {}
        (self.hint, self.replay) = (None, None);
    }

    fn words(&self, recap: &str) -> String {
        let (turn, seats) = (self.turn(), &self.bout.seats);
        let prospect = |winner: Option<Player>| {
            winner.map_or("it was a draw".into(), |winner| format!("{} could win", seats.name_in_sentence(winner)))
        };
        let (before, after) = (prospect(self.story.0[turn]), prospect(self.story.0[turn + 1]));
        let verdict = match self.story.turning_point() {
            Some(point) if point == turn => {
                format!("This slip gave the game away: before, {before}; after, {after}.")
            }
            _ if self.story.is_slip(turn) => format!("That was a slip: before, {before}; after, {after}."),
            None if turn == 0 => format!("Nobody slipped in this game: from the very start, {before}."),
            _ => format!("It changed nothing: {before}."),
        };
        format!("{} {recap}. {verdict}", seats.name(self.bout.to_move()))
    }

    fn ask_hint(&mut self, cx: &Context) {
        let shown = self.hint.as_ref().map_or(Rung::Nudge, |hint| hint.rung);
        let rung = Rung::above(Some(shown), self.bout.puzzle.level.hints);
        self.notice = rung.map(|rung| self.hint = Some(Hint::new(rung, &self.bout, cx))).err();
        self.replay = None;
    }
}

impl Screen for Review {
    fn commands(&self, _: &Context) -> Vec<Command> {
        vec![
            Command::group("←→", "move", "Go to an earlier or a later move. So does a click on the strip"),
            Command::new(Key::Enter, "try again", "Play on from just before this move"),
            Command::letter(
                't',
                if self.hint.is_some() { "why" } else { "what would win" },
                "Show what would have won, and then why",
            ),
            Command::letter('r', "replay", "Watch this move again"),
            Command::new(Key::Esc, if self.hint.is_some() { "hide" } else { "back" }, "Go back"),
        ]
    }

    fn about(&self) -> Vec<String> {
        vec![
            "The strip shows who could win, with best play, at the start and after each move. A ! marks a slip.".into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        self.replay = self.replay.filter(|replay| cx.now < replay.end + LINGER);
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        self.notice = self.notice.take().filter(|_| matches!(input, Input::Hover(_)));
        match input {
            Input::Key(Key::Arrow(Dir::Left | Dir::Up)) | Input::Wheel(Dir::Up, _) => {
                self.go_to(self.turn().saturating_sub(1))
            }
            Input::Key(Key::Arrow(_)) | Input::Wheel(..) => self.go_to(self.turn() + 1),
            Input::Key(Key::Home) => self.go_to(0),
            Input::Key(Key::End) => self.go_to(usize::MAX),
            Input::Click(point) if self.strip.at(point).is_some() => self.go_to(self.strip.at(point).unwrap_or(0)),
            Input::Key(Key::Char('r')) | Input::Click(_) => (self.replay, self.hint) = (Some(cx.span(MOTION)), None),
            Input::Key(Key::Char('t')) => self.ask_hint(cx),
            Input::Key(Key::Enter) => {
                return Nav::Afresh(Box::new(Play::new(Bout { is_aided: true, ..self.bout.clone() }, cx)));
            }
            Input::Key(Key::Esc) if self.hint.is_some() => self.hint = None,
            Input::Key(Key::Esc) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (layout, mut later) = (Layout::of(cx.area, MapState::Closed), self.bout.clone());
        later.puzzle.history.redo();
        let (step, kit) = (&later.puzzle.history.steps()[self.turn()], &self.bout.puzzle.kit);
        let view = match self.replay {
            Some(replay) => View { t: replay.t(cx.now), ..later.view(layout.board) },
            None => View {
                preview: Some(&step.mv),
                focus: Some(&step.mv),
                reason: self.hint.as_ref().and_then(|hint| hint.unfolded(cx.now)),
                ..self.bout.view(layout.board)
            },
        };
        boards::table(canvas, layout.board);
        kit.board.paint(&view, canvas);
        layout.side.into_iter().for_each(|side| super::render::draw_side(canvas, side, &later));
        match &self.hint {
            Some(hint) => hint.render(canvas, &self.bout, &view, layout.speech),
            None => {
                let words = self.notice.clone().unwrap_or_else(|| self.words(&kit.game.recap(&step.before, &step.mv)));
                let colour = if self.story.is_slip(self.turn()) { canvas.theme.warn } else { canvas.theme.gold };
                widgets::speech(canvas, layout.speech, ["Move", &(self.turn() + 1).to_string()], &words, colour);
            }
        }
        self.strip = render_strip(canvas, layout.status, &self.story, &self.bout.seats, Some(self.turn()));
    }

    fn wake(&self, now: Time) -> Wake {
        let replay = self.replay.map_or(Wake::Never, |replay| replay.wake(now).min(Wake::At(replay.end + LINGER)));
        replay.min(self.hint.as_ref().map_or(Wake::Never, |hint| hint.wake(now)))
    }
}
