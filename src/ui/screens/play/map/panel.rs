//! Marking one map: its cursor, and what it says back.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::keys::{self, MapAction, Situation};
use super::rule_line::RuleLine;
use super::sheet::{Sheet, Sight};
use crate::draw::{Dir, Point};
use crate::games::coach::Coords;
use crate::play::vary::{Unvaried, Winners};
use crate::play::{Denied, Finding, Help, Map, Marks, Match, Reach};
use crate::ui::context::Context;
use crate::ui::keys::Keys;
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::time::{Animation, Time, Wake};
use crate::ui::widgets::{Edit, Label, ProgressBar, Speech, bold, span};
use crate::ui::worker::Task;

/// How long the solver takes to sweep back from the end.
const SWEEP: Time = Time::from_millis(2000);

/// Places starred by a rule or by the solver, from the end back. They never replace the player's circles.
struct Starred {
    places: Vec<Coords>,
    is_by_rule: bool,
    /// A rule's stars appear at once.
    sweep: Animation,
}

pub struct MapPanel {
    map: Map,
    /// A word for the game's next map.
    next_map: &'static str,
    sheet: Sheet,
    cursor: Coords,
    starred: Option<Starred>,
    /// With none, the map says what to do.
    said: Option<Finding>,
    is_warning: bool,
    pub rule: RuleLine,
    /// What was asked for, and the solving that it waits for.
    waiting: Option<(MapAction, Task<Result<Winners, Unvaried>>)>,
    /// While the mouse is dragged: whether it circles or clears.
    painting: Option<bool>,
}

impl MapPanel {
    pub fn new(map: Map, next_map: &'static str) -> MapPanel {
        MapPanel {
            cursor: map.end(),
            map,
            next_map,
            sheet: Sheet::default(),
            starred: None,
            said: None,
            is_warning: false,
            rule: RuleLine::default(),
            waiting: None,
            painting: None,
        }
    }

    fn tell(&mut self, finding: Finding) {
        self.cursor = finding.blamed.first().copied().filter(|&at| self.map.region.contains(at)).unwrap_or(self.cursor);
        (self.is_warning, self.said) = (!finding.blamed.is_empty(), Some(finding));
    }

    fn warn(&mut self, words: String) {
        (self.is_warning, self.said) = (true, Some(Finding::saying(words)));
    }

    fn hush(&mut self) {
        (self.is_warning, self.said) = (false, None);
    }

    fn blamed(&self) -> &[Coords] {
        self.said.as_ref().map_or(&[], |said| &said.blamed)
    }

    fn keep(&mut self, cx: &mut Context) {
        self.map.circles.save(|name, before, after| cx.store.redraw_map(name, before, after));
    }

    fn shift(&mut self, axis: usize, by: i64) {
        let span = &self.map.region.spans[axis];
        self.cursor.0[axis] = self.cursor.0[axis].saturating_add_signed(by).clamp(*span.start(), *span.end());
    }

    pub fn move_cursor(&mut self, dir: Dir) {
        let (right, down) = (dir.unit().x as i64, dir.unit().y as i64);
        if self.map.region.is_line() {
            self.shift(0, right + down * self.sheet.across() as i64);
        } else {
            self.shift(
                usize::from(!dir.is_horizontal()),
                if self.map.region.axes.is_turned { down - right } else { right - down },
            );
        }
        self.said.iter_mut().for_each(|said| said.blamed.clear());
    }

    fn test_rule(&mut self, game: &mut Match) {
        match self.map.try_rule(self.rule.field.text(), game) {
            Ok((finding, places)) => {
                self.starred = Some(Starred { places, is_by_rule: true, sweep: Animation::default() });
                self.tell(finding);
                self.rule.close();
            }
            Err(error) => {
                self.warn(format!("{}.", error.message));
                self.rule.error = Some(error);
            }
        }
    }

    pub fn last_rule(&self) -> Option<&str> {
        self.map.last_rule()
    }

    pub fn is_typing(&self) -> bool {
        self.rule.is_open
    }

    pub fn edit(&mut self, edit: Edit) {
        if self.rule.edit(edit) {
            self.waiting = None;
            self.hush();
        }
    }

    pub fn is_painting(&self) -> bool {
        self.painting.is_some()
    }

    /// A drag does to every position what its click did to the first.
    pub fn paint_at(&mut self, point: Point) {
        if let Some(at) = self.sheet.at(point) {
            let is_circled = *self.painting.get_or_insert(!self.map.circles.contains(at));
            self.map.circles.set(at, is_circled);
            (self.cursor, self.waiting) = (at, None);
        }
    }

    pub fn stop_painting(&mut self, cx: &mut Context) {
        self.painting = None;
        self.hush();
        self.keep(cx);
    }

    /// So that nothing is answered, or counted as help, once the player has gone.
    pub fn put_down(&mut self) {
        self.rule.close();
        self.waiting = None;
    }

    pub fn keys(&self, game: &Match) -> Keys<MapAction> {
        if self.rule.is_open {
            return keys::while_typing(self.rule.field.is_blank());
        }
        keys::table(Situation {
            map: &self.map,
            game,
            has_stars: self.starred.is_some(),
            urges_play: self.blamed().first().is_some_and(|&at| !self.map.is_an_ending(at)),
            urges_robot: self.starred.as_ref().is_some_and(|starred| starred.is_by_rule),
            next_map: self.next_map,
        })
    }

    /// Whether the action has to wait for solving, which has then begun.
    fn defers(&mut self, action: MapAction, game: &Match, cx: &mut Context) -> bool {
        let work = match action {
            MapAction::Move(_) | MapAction::Adjust(_) => return false,
            MapAction::Check => self.map.homework(Help::Confirmation, Reach::OfTheMap, game),
            MapAction::Reveal => self.map.homework(Help::SolversMap, Reach::OfTheMap, game),
            MapAction::TestRule if self.map.read_rule(self.rule.field.text()).is_ok() => {
                self.map.homework(Help::Confirmation, Reach::OfARule, game)
            }
            _ => None,
        };
        self.waiting = work.map(|work| (action, cx.worker.start(move |progress| Ok(work.solve(progress)))));
        self.waiting.is_some()
    }

    /// An action that has waited, and can now be done.
    pub fn poll(&mut self) -> Option<MapAction> {
        let answer = self.waiting.as_ref()?.1.poll()?;
        let (action, _) = self.waiting.take()?;
        match answer.map_err(|why| why.to_string()).and_then(|solved| solved.map_err(|why| why.to_string())) {
            Ok(winners) => self.map.which_n.as_mut()?.learn(winners),
            Err(why) => {
                self.warn(why);
                return None;
            }
        }
        Some(action)
    }

    /// The mistake that is being shown, or else the place under the cursor; and whether the player thinks it safe.
    fn belief(&self) -> (Coords, bool) {
        let claim = self.said.as_ref().and_then(|said| Some((*said.blamed.first()?, said.claimed_safe)));
        let is_starred = self.starred.as_ref().is_some_and(|starred| starred.places.contains(&self.cursor));
        claim.unwrap_or((self.cursor, is_starred || self.map.circles.contains(self.cursor)))
    }

    pub fn act(&mut self, action: MapAction, game: &mut Match, cx: &mut Context) -> Result<Nav, Denied> {
        if self.defers(action, game, cx) {
            return Ok(Nav::Stay);
        }
        match action {
            MapAction::Move(dir) => self.move_cursor(dir),
            MapAction::Adjust(by) if self.map.region.is_line() => self.sheet.widen(by),
            MapAction::Adjust(by) => self.shift(2, by),
            MapAction::Circle => self.map.circles.set(self.cursor, !self.map.circles.contains(self.cursor)),
            MapAction::Adopt => {
                let stars = self.starred.take().into_iter().flat_map(|starred| starred.places);
                stars.for_each(|at| self.map.circles.set(at, true));
            }
            MapAction::Clear if self.starred.is_some() => self.starred = None,
            MapAction::Clear => self.map.circles.clear(),
            MapAction::BringBack => self.map.circles.bring_back(game, &cx.store.record().maps)?,
            MapAction::Check => self.map.check(game).map(|finding| self.tell(finding))?,
            MapAction::Reveal => {
                let (places, words) = self.map.reveal(game)?;
                self.starred = Some(Starred { places, is_by_rule: false, sweep: cx.animate(SWEEP) });
                self.tell(Finding::saying(words));
            }
            MapAction::Plot => {
                game.take_help(Help::Plot)?;
                return Ok(Nav::Push(Route::ValuePlot(game.playthrough.clone(), self.cursor.0[0])));
            }
            MapAction::PlayOut => {
                let (at, is_thought_safe) = self.belief();
                return Ok(Nav::Push(Route::Play(self.map.play_out(at, is_thought_safe, game)?)));
            }
            MapAction::Robot => return Ok(Nav::Push(Route::Robot(self.map.robot(game)?))),
            MapAction::TypeRule => self.rule.open(),
            MapAction::TestRule => self.test_rule(game),
            MapAction::StopTyping | MapAction::Switch | MapAction::Leave | MapAction::Close => self.put_down(),
        }
        use MapAction::{Adopt, BringBack, Circle, Clear, StopTyping, TypeRule};
        if matches!(action, Circle | Adopt | Clear | BringBack | TypeRule | StopTyping) {
            self.hush();
        }
        self.keep(cx);
        Ok(Nav::Stay)
    }

    pub fn wake(&self, now: Time) -> Wake {
        let solving = self.waiting.as_ref().map_or(Wake::Never, |(_, task)| task.wake(now));
        self.starred.as_ref().map_or(Wake::Never, |starred| starred.sweep.wake(now)).min(solving)
    }

    fn stars_so_far(&self, now: Time) -> Marks {
        let Some(Starred { places, sweep, .. }) = &self.starred else { return Marks::new() };
        places.iter().copied().take((places.len() as f32 * sweep.t(now)).ceil() as usize).collect()
    }

    pub fn render(&mut self, frame: &mut Frame, area: Rect, game: &Match, is_in_use: bool, cx: &Context) {
        let (look, map) = (cx.look(), &self.map);
        let (theme, here) = (look.theme, map.place_of(&game.playthrough));
        let on_map = here.filter(|&here| map.region.contains(here)).map(|here| (here, theme.player(game.to_move())));
        let subject = match (&map.which_n, here, on_map) {
            (Some(_), _, Some((here, colour))) if is_in_use => {
                span(format!("of where player 2 wins  @ this game: {}", map.name(here)), colour)
            }
            (Some(_), ..) => span("of where player 2 wins", theme.dim),
            (.., Some((here, colour))) => span(format!("@ the game is at {}", map.name(here)), colour),
            (_, Some(_), None) => span("of the end of the game", theme.dim),
            _ if map.region.is_line() => span(format!("of {}", map.region.axes.meanings[0]), theme.dim),
            _ => span("", theme.dim),
        };
        let sight = Sight {
            here: on_map,
            cursor: is_in_use.then_some(self.cursor),
            focus: on_map.filter(|_| !is_in_use).map_or(self.cursor, |(here, _)| here),
            starred: self.stars_so_far(cx.now),
            blamed: self.said.as_ref().map_or(&[], |said| &said.blamed),
            ..Sight::of(&map.region, map.circles.all())
        };
        self.sheet.render(frame, area, subject, &sight, look);
    }

    /// Returns the rows that it took, which are more than `area` has if the words need them.
    pub fn render_words(&self, frame: &mut Frame, area: Rect, game: &Match, look: Look) -> Rect {
        let words = &match &self.said {
            Some(said) => said.words.clone(),
            None if self.rule.is_open => self.map.rule_prompt(self.rule.field.text()),
            None => self.map.invitation(game),
        };
        let colour = if self.is_warning { look.theme.warn } else { look.theme.gold };
        let speech = Speech { look, tag: ["Map", ""], words, colour };
        let area = Rect { height: speech.height(area.width).clamp(area.height, 2 * area.height), ..area };
        frame.render_widget(speech, area);
        area
    }

    /// The solver's progress, the rule being typed, or the place under the cursor.
    pub fn render_status(&self, frame: &mut Frame, row: Rect, look: Look) {
        if let Some((_, task)) = &self.waiting {
            return frame.render_widget(ProgressBar(look, "Solving", task.fraction()), row);
        }
        if self.rule.is_open {
            return self.rule.render(frame, row, self.map.region.axes.names(), look);
        }
        let state = if self.map.circles.contains(self.cursor) { "is circled" } else { "is not circled" };
        let words = span(format!(" · {} {state}", self.map.name(self.cursor)), look.theme.text);
        frame.render_widget(Label::new([bold("On the map", look.theme.gold), words]), row);
    }
}
