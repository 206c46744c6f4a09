//! Marking the map: its cursor, its keys, and what it says back.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use rustc_hash::FxHashSet;

use super::sheet::{Sheet, Sight};
use crate::draw::{Dir, Point};
use crate::english::list;
use crate::games::coach::Coords;
use crate::maths::formula::{FormulaError, Rule};
use crate::play::{Denied, Finding, Map, Marks, Match};
use crate::term::Key;
use crate::ui::context::Context;
use crate::ui::keys::{Keys, arrows, key, letter};
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::screens::value_plot::ValuePlot;
use crate::ui::time::{Animation, Time, Wake};
use crate::ui::widgets::{Edit, Label, Panel, Picture, Speech, TextField, bold, fill, span};

/// How long the solver takes to sweep back from the end.
const SWEEP: Time = Time::from_millis(2000);

const INVITATION: &str = "Circle the positions that you think are safe to leave: those from which the next player to \
                          move loses. Start at the end of the game, and work back.";

#[derive(Clone, Copy)]
pub enum MapAction {
    Move(Dir),
    /// More or fewer: numbers in a row, or in the third pile.
    Adjust(i64),
    Circle,
    Adopt,
    Clear,
    Check,
    Reveal,
    Plot,
    PlayOut,
    TypeRule,
    TestRule,
    StopTyping,
    Leave,
    Close,
}

impl MapAction {
    /// If it shows the whole pattern: what it is called.
    pub fn gives_away(self) -> Option<&'static str> {
        match self {
            MapAction::Reveal => Some("The solver's map"),
            MapAction::Plot => Some("The plot"),
            _ => None,
        }
    }
}

/// Positions starred by a rule or by the solver, from the end back. They never replace the player's circles.
struct Starred {
    places: Vec<Coords>,
    /// A rule's stars appear at once.
    sweep: Animation,
}

struct RuleLine {
    field: TextField,
    is_open: bool,
    error: Option<FormulaError>,
}

pub struct MapPanel {
    map: Map,
    /// The circles as they were last stored.
    stored: Marks,
    sheet: Sheet,
    cursor: Coords,
    starred: Option<Starred>,
    said: Finding,
    is_warning: bool,
    rule: RuleLine,
    /// While the mouse is dragged: whether it circles or clears.
    painting: Option<bool>,
}

impl MapPanel {
    pub fn of(game: &Match, cx: &Context) -> Result<MapPanel, Denied> {
        let stored: Marks = cx.store.record().maps.get(&Map::name_for(&game.playthrough)).cloned().unwrap_or_default();
        let map = Map::of(game, stored.clone())?;
        Ok(MapPanel {
            cursor: map.end(),
            map,
            stored,
            sheet: Sheet::default(),
            starred: None,
            said: Finding { words: INVITATION.into(), blamed: Vec::new() },
            is_warning: false,
            rule: RuleLine { field: TextField::new("", Rule::LONGEST), is_open: false, error: None },
            painting: None,
        })
    }

    fn tell(&mut self, finding: Finding) {
        self.cursor = finding.blamed.first().copied().filter(|&at| self.map.region.contains(at)).unwrap_or(self.cursor);
        (self.is_warning, self.said) = (!finding.blamed.is_empty(), finding);
    }

    fn say(&mut self, words: impl Into<String>) {
        self.tell(Finding { words: words.into(), blamed: Vec::new() });
    }

    fn keep(&mut self, cx: &mut Context) {
        self.say(INVITATION);
        let name = Map::name_for(&self.map.playthrough);
        self.stored = cx.store.redraw_map(&name, &self.stored, &self.map.marks);
        self.map.marks.clone_from(&self.stored);
    }

    fn shift(&mut self, axis: usize, by: i64) {
        let span = &self.map.region.spans[axis];
        self.cursor.0[axis] = self.cursor.0[axis].saturating_add_signed(by).clamp(*span.start(), *span.end());
    }

    pub fn move_cursor(&mut self, dir: Dir) {
        let (right, down) = (dir.unit().x as i64, dir.unit().y as i64);
        if self.map.is_line() {
            self.shift(0, right + down * self.sheet.across() as i64);
        } else {
            self.shift(
                usize::from(!dir.is_horizontal()),
                if self.map.region.axes.is_turned { down - right } else { right - down },
            );
        }
        self.said.blamed.clear();
    }

    fn ask_for_rule(&mut self) {
        let axes = self.map.region.axes;
        let names =
            list(axes.names().iter().zip(axes.meanings).map(|(name, meaning)| format!("{name} is {meaning}")), "and");
        let example = if self.map.is_line() { "n % 7 == 2 or n < 3" } else { "a + b == 5 or max(a, b) < 2" };
        self.say(format!("Type what is true of the safe positions, and of no others. {names}. Like this: {example}"));
        self.rule.is_open = true;
    }

    fn test_rule(&mut self) {
        match self.map.test_rule(self.rule.field.text()) {
            Ok((finding, places)) => {
                self.starred = Some(Starred { places, sweep: Animation::default() });
                self.tell(Finding { words: format!("{} Its positions are starred.", finding.words), ..finding });
                self.stop_typing();
            }
            Err(error) => {
                self.say(format!("{}.", error.message));
                (self.is_warning, self.rule.error) = (true, Some(error));
            }
        }
    }

    pub fn is_typing(&self) -> bool {
        self.rule.is_open
    }

    pub fn stop_typing(&mut self) {
        (self.rule.is_open, self.rule.error) = (false, None);
    }

    pub fn edit(&mut self, edit: Edit) {
        if self.rule.is_open && self.rule.field.edit(edit) {
            self.rule.error = None;
        }
    }

    /// Whether the point is on the rule that is being typed, whose cursor then goes there.
    pub fn click_rule(&mut self, point: Point) -> bool {
        self.rule.is_open && self.rule.field.click(point)
    }

    pub fn is_painting(&self) -> bool {
        self.painting.is_some()
    }

    /// A drag does to every position what its click did to the first.
    pub fn paint_at(&mut self, point: Point) {
        if let Some(at) = self.sheet.at(point) {
            let is_circled = *self.painting.get_or_insert(!self.map.marks.contains(&at));
            self.map.circle(at, is_circled);
            self.cursor = at;
        }
    }

    pub fn stop_painting(&mut self, cx: &mut Context) {
        self.painting = None;
        self.keep(cx);
    }

    pub fn keys(&self) -> Keys<MapAction> {
        if self.rule.is_open {
            let enter = if self.rule.field.is_blank() { MapAction::StopTyping } else { MapAction::TestRule };
            let stop = key(Key::Esc, MapAction::StopTyping).says("stop typing", "");
            return vec![key(Key::Enter, enter).says("test this rule", ""), stop];
        }
        let adopt = if self.starred.is_some() { "adopt" } else { "" };
        let mut keys = vec![
            key(Key::Enter, MapAction::Circle)
                .says("circle", "Circle this position, or clear it. So does a click, or a drag"),
            letter('c', MapAction::Check).says("check", "Find the mistake that is nearest the end of the game"),
            letter('m', MapAction::Leave).or([Key::Tab]).says("to the game", "Play on, with the map in view"),
            letter(':', MapAction::TypeRule).says("rule", "Type a rule, and have it tested"),
            letter('s', MapAction::Reveal).says("solver", "Let the solver fill the map. This counts as a hint"),
            letter('x', MapAction::Clear).says("clear", "Clear the stars, or if there are none, the circles"),
            letter('a', MapAction::Adopt).says(adopt, "Circle every starred position"),
            key(Key::Esc, MapAction::Close).says("close", "Close the map"),
            arrows(MapAction::Move),
        ];
        if ValuePlot::suits(&self.map.playthrough) {
            keys.insert(3, letter('v', MapAction::Plot).says("values", "Plot the nim-values. This counts as a hint"));
        }
        let play = letter('p', MapAction::PlayOut)
            .says("play it out", "Play from this position, against the perfect computer");
        let is_urged = self.said.blamed.first().is_some_and(|&at| !self.map.is_an_ending(at));
        keys.insert(if is_urged { 0 } else { 5 }, play);
        let [more, fewer] = match self.map.region.axes.meanings.len() {
            1 => ["More numbers in each row: does a pattern line up?", "Fewer numbers in each row"],
            3 => ["The layer with one more in pile 3", "The layer with one fewer in pile 3"],
            _ => return keys,
        };
        keys.extend([
            letter('+', MapAction::Adjust(1)).or([Key::Char('='), Key::PageUp]).says("more", more),
            letter('-', MapAction::Adjust(-1)).or([Key::PageDown]).says("fewer", fewer),
        ]);
        keys
    }

    pub fn act(&mut self, action: MapAction, game: &Match, cx: &mut Context) -> Result<Nav, Denied> {
        match action {
            MapAction::Move(dir) => self.move_cursor(dir),
            MapAction::Adjust(by) if self.map.is_line() => self.sheet.widen(by),
            MapAction::Adjust(by) => self.shift(2, by),
            MapAction::Circle => {
                self.map.circle(self.cursor, !self.map.marks.contains(&self.cursor));
                self.keep(cx);
            }
            MapAction::Adopt => {
                self.map.marks.extend(self.starred.take().into_iter().flat_map(|starred| starred.places));
                self.keep(cx);
            }
            MapAction::Clear if self.starred.is_some() => self.starred = None,
            MapAction::Clear => {
                self.map.marks.clear();
                self.keep(cx);
            }
            MapAction::Check => self.tell(self.map.check()),
            MapAction::Reveal => {
                self.starred = Some(Starred { places: self.map.safe_places(), sweep: cx.animate(SWEEP) });
                self.say(
                    "The solver works back from the end. A position gets a star when no move from it reaches a star.",
                );
            }
            MapAction::Plot => return Ok(Nav::Push(Route::ValuePlot(game.playthrough.clone(), self.cursor.0[0]))),
            MapAction::PlayOut => {
                let at = self.said.blamed.first().copied().unwrap_or(self.cursor);
                return Ok(Nav::Push(Route::Play(self.map.play_out(at, game.seats.clone())?)));
            }
            MapAction::TypeRule => self.ask_for_rule(),
            MapAction::TestRule => self.test_rule(),
            MapAction::StopTyping | MapAction::Leave | MapAction::Close => self.stop_typing(),
        }
        Ok(Nav::Stay)
    }

    pub fn wake(&self, now: Time) -> Wake {
        self.starred.as_ref().map_or(Wake::Never, |starred| starred.sweep.wake(now))
    }

    fn stars_so_far(&self, now: Time) -> FxHashSet<Coords> {
        let Some(Starred { places, sweep }) = &self.starred else { return FxHashSet::default() };
        places.iter().copied().take((places.len() as f32 * sweep.t(now)).ceil() as usize).collect()
    }

    pub fn render(&mut self, frame: &mut Frame, area: Rect, game: &Match, is_in_use: bool, cx: &Context) {
        let (look, map) = (cx.look(), &self.map);
        let (theme, here) = (look.theme, map.coords(game.playthrough.now()));
        let on_map = here.filter(|&here| map.region.contains(here)).map(|here| (here, theme.player(game.to_move())));
        let subject = match (here, on_map) {
            (_, Some((here, colour))) => Some(span(format!("@ the game is at {}", map.name(here)), colour)),
            (Some(_), None) => Some(span("of the end of the game", theme.dim)),
            _ => map.is_line().then(|| span(format!("of {}", map.region.axes.meanings[0]), theme.dim)),
        };
        let [heading, sheet] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let sight = Sight {
            map,
            here: on_map,
            cursor: is_in_use.then_some(self.cursor),
            focus: on_map.filter(|_| !is_in_use).map_or(self.cursor, |(here, _)| here),
            starred: self.stars_so_far(cx.now),
            blamed: &self.said.blamed,
        };
        frame.render_widget(Panel(look), area);
        frame.render_widget(
            Label::new([bold("Map ", theme.gold)].into_iter().chain(subject)),
            heading.inner(Margin::new(1, 0)),
        );
        frame.render_widget(Picture(look, |painter| self.sheet.paint(painter, &sight)), sheet);
    }

    pub fn render_words(&self, frame: &mut Frame, area: Rect, look: Look) {
        let colour = if self.is_warning { look.theme.warn } else { look.theme.gold };
        frame.render_widget(Speech { look, tag: ["Map", ""], words: &self.said.words, colour }, area);
    }

    /// The rule being typed, with any error in it lit; or the position under the cursor.
    pub fn render_status(&self, frame: &mut Frame, row: Rect, look: Look) {
        let (theme, RuleLine { field, is_open, error }) = (look.theme, &self.rule);
        if !is_open {
            let state = if self.map.marks.contains(&self.cursor) { "is circled" } else { "is not circled" };
            let words = span(format!(" · {} {state}", self.map.name(self.cursor)), theme.text);
            return frame.render_widget(Label::new([bold("On the map", theme.gold), words]), row);
        }
        let prompt = Label::new([bold("Rule: ", theme.gold)]);
        let [left, line] = row.layout(&Layout::horizontal([Length(prompt.width()), Fill(1)]));
        frame.render_widget(prompt, left);
        field.render(frame, line, look, "", true);
        if let Some(error) = error.as_ref().filter(|_| field.text().chars().count() + 3 < line.width.into()) {
            let lit = Rect { x: line.x + 1 + error.span.start as u16, width: error.span.len() as u16, ..line };
            let above = Rect { y: lit.y - 1, ..lit };
            frame.buffer_mut().set_style(lit, Style::new().bg(theme.warn.darker(0.4).into()));
            fill(frame.buffer_mut(), above, theme.panel);
            frame.render_widget(bold("v".repeat(error.span.len()), theme.warn), above);
        }
    }
}
