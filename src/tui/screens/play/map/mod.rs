//! The map: the player circles the positions that seem safe to leave, checks them, or types a rule.

mod draw;

pub use draw::Sight;

use crate::Puzzle;
use crate::coach::{self, Guess, Marks, Mistake, Region, Verdict};
use crate::engine::Outcome;
use crate::formula::{Rule, Slip};
use crate::games::AnyChart;
use crate::games::coach::Coords;
use crate::gfx::Point;
use crate::tui::Time;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Wake};
use crate::tui::screens::value_plot::ValuePlot;
use crate::tui::style::Span;
use crate::tui::widgets::{TextField, Zones};

/// How long the solver takes to sweep back from the end.
const SWEEP: Time = Time::from_millis(2000);

const INVITATION: &str = "Circle the positions that you think are safe to leave: those from which the next player to \
                          move loses. Start at the end of the game, and work back.";

/// Positions starred by a rule or by the solver, from the end back. They never replace the player's circles.
struct Stars {
    places: Vec<Coords>,
    /// A rule's stars appear at once.
    sweep: Span,
}

/// What the play screen must do for the map.
pub enum Request {
    Nothing,
    Leave,
    Close,
    Reveal,
    PlayOut(Coords),
    Plot(Coords),
    /// A key for the game: a hint, undo or redo.
    Pass,
}

pub struct Map {
    puzzle: Puzzle,
    region: Region,
    marks: Marks,
    cursor: Coords,
    stars: Option<Stars>,
    /// The positions that the last answer was about.
    blamed: [Option<Coords>; 2],
    pub words: String,
    pub is_warning: bool,
    pub rule: TextField,
    pub is_typing: bool,
    /// What is wrong with the rule being typed.
    pub slip: Option<Slip>,
    /// How many numbers are in a row, on a map of one number, and how many the player has asked for.
    across: usize,
    chosen_across: Option<usize>,
    /// The first column and row in view.
    scroll: (usize, usize),
    zones: Zones<Coords>,
    /// While the mouse is dragged: whether it circles or clears.
    painting: Option<bool>,
}

impl Map {
    pub fn of(puzzle: &Puzzle, cx: &Context) -> Option<Map> {
        let chart = puzzle.kit.game.chart()?;
        let region = Region::of_map(chart.axes());
        let marks = cx.store.record().maps.get(&puzzle.level.setting.to_string()).cloned().unwrap_or_default();
        let cursor = region.backwards().next()?;
        Some(Map {
            puzzle: puzzle.clone(),
            region,
            marks,
            cursor,
            stars: None,
            blamed: [None; 2],
            words: INVITATION.into(),
            is_warning: false,
            rule: TextField::new("", Rule::LONGEST),
            is_typing: false,
            slip: None,
            across: 10,
            chosen_across: None,
            scroll: (0, 0),
            zones: Zones::default(),
            painting: None,
        })
    }

    fn chart(&self) -> &AnyChart {
        self.puzzle.kit.game.chart().expect("only a game with a chart has a map")
    }

    fn is_line(&self) -> bool {
        self.region.axes.meanings.len() == 1
    }

    fn say(&mut self, words: String, is_warning: bool, blamed: [Option<Coords>; 2]) {
        (self.words, self.is_warning, self.blamed) = (words, is_warning, blamed);
        self.cursor = blamed[0].filter(|&at| self.region.contains(at)).unwrap_or(self.cursor);
    }

    fn keep(&mut self, cx: &mut Context) {
        self.say(INVITATION.into(), false, [None; 2]);
        let name = self.puzzle.level.setting.to_string();
        cx.store.update(|record| _ = record.maps.insert(name.clone(), self.marks.clone()));
    }

    fn circle(&mut self, at: Coords, is_circled: bool) {
        self.cursor = at;
        _ = if is_circled { self.marks.insert(at) } else { self.marks.remove(&at) };
    }

    fn check(&mut self) {
        match coach::first_mistake(&*self.puzzle.kit.game, &self.region, &self.marks) {
            Some(Mistake { at, reaches, words }) => self.say(words, true, [Some(at), reaches]),
            None if self.region.axes.is_closed => {
                let rules = "no move joins two circles, and from everywhere else a move reaches one";
                self.say(
                    format!("Your map is right, and it is a proof for {}: {rules}.", self.region.in_words()),
                    false,
                    [None; 2],
                );
            }
            None => {
                self.say(format!("Your map is right for {}, by the solver.", self.region.in_words()), false, [None; 2])
            }
        }
    }

    pub fn reveal(&mut self, cx: &Context) {
        let is_safe = |at: &Coords| self.puzzle.kit.game.outcome(&self.chart().position(*at)) == Outcome::Loss;
        self.stars = Some(Stars { places: self.region.backwards().filter(is_safe).collect(), sweep: cx.span(SWEEP) });
        let words = "The solver works back from the end. A position gets a star when no move from it reaches a star.";
        self.say(words.into(), false, [None; 2]);
    }

    fn test_rule(&mut self) -> Result<(), Slip> {
        let rule = Rule::parse(&self.rule.text, self.region.axes.names())?;
        let guess = Guess::new(self.chart(), None).expect("the usual bound is in reach");
        let verdict = guess.test(&rule)?;
        let words = guess.in_words(verdict);
        drop(guess);
        let places = self.region.backwards().filter(|at| rule.holds(&at.0) == Ok(true)).collect();
        self.stars = Some(Stars { places, sweep: Span::default() });
        let counterexample = if let Verdict::Fails(at, _) = verdict { Some(at) } else { None };
        self.say(format!("{words} Its positions are starred."), counterexample.is_some(), [counterexample, None]);
        Ok(())
    }

    fn on_typing(&mut self, input: &Input) {
        self.slip = None;
        match input {
            Input::Key(Key::Enter) if !self.rule.text.trim().is_empty() => {
                self.slip = self.test_rule().err();
                self.is_typing = self.slip.is_some();
                self.slip.clone().into_iter().for_each(|slip| self.say(slip.message + ".", true, [None; 2]));
            }
            Input::Key(Key::Esc | Key::Enter) => self.is_typing = false,
            other => _ = self.rule.edit(other),
        }
    }

    fn shift(&mut self, axis: usize, by: i64) {
        let span = &self.region.spans[axis];
        self.cursor.0[axis] = self.cursor.0[axis].saturating_add_signed(by).clamp(*span.start(), *span.end());
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> Request {
        match key {
            Key::Arrow(dir) if self.is_line() => {
                self.shift(0, dir.unit().x as i64 + dir.unit().y as i64 * self.across as i64)
            }
            Key::Arrow(dir) => {
                let way = (dir.unit().x - dir.unit().y) as i64;
                self.shift(usize::from(!dir.is_horizontal()), if self.region.axes.is_turned { -way } else { way });
            }
            Key::Char('+' | '=') | Key::PageUp if self.is_line() => self.chosen_across = Some(self.across + 1),
            Key::Char('-') | Key::PageDown if self.is_line() => self.chosen_across = Some(self.across.max(3) - 1),
            Key::Char('+' | '=') | Key::PageUp => self.shift(2, 1),
            Key::Char('-') | Key::PageDown => self.shift(2, -1),
            Key::Enter => {
                self.circle(self.cursor, !self.marks.contains(&self.cursor));
                self.keep(cx);
            }
            Key::Char('a') => {
                self.marks.extend(self.stars.take().into_iter().flat_map(|stars| stars.places));
                self.keep(cx);
            }
            Key::Char('x') if self.stars.is_some() => self.stars = None,
            Key::Char('x') => {
                self.marks.clear();
                self.keep(cx);
            }
            Key::Char('v') if ValuePlot::suits(&self.puzzle) => return Request::Plot(self.cursor),
            Key::Char('c') => self.check(),
            Key::Char('s') => return Request::Reveal,
            Key::Char('p') => return Request::PlayOut(self.blamed[0].unwrap_or(self.cursor)),
            Key::Char(':') => {
                let names = self
                    .region
                    .axes
                    .names()
                    .iter()
                    .zip(self.region.axes.meanings)
                    .map(|(name, meaning)| format!("{name} is {meaning}"));
                let example = if self.is_line() { "n % 7 == 2 or n < 3" } else { "a + b == 5 or max(a, b) < 2" };
                let words = format!(
                    "Type what is true of the safe positions, and of no others. {}. Like this: {example}",
                    crate::words::list(names, "and")
                );
                self.say(words, false, [None; 2]);
                self.is_typing = true;
            }
            Key::Char('m') | Key::Tab => return Request::Leave,
            Key::Esc => return Request::Close,
            Key::Char('t' | 'u' | 'r') => return Request::Pass,
            _ => {}
        }
        if let Key::Arrow(_) = key {
            self.blamed = [None; 2];
        }
        Request::Nothing
    }

    pub fn update(&mut self, input: &Input, cx: &mut Context) -> Request {
        let under = |point: &Point| self.zones.at(*point);
        match (input, self.painting) {
            (Input::Key(_) | Input::Paste(_), _) if self.is_typing => self.on_typing(input),
            (Input::Key(key), _) => return self.on_key(*key, cx),
            (Input::Click(point), _) | (Input::Drag(point), Some(_)) => {
                if let Some(at) = under(point) {
                    let is_circled = *self.painting.get_or_insert(!self.marks.contains(&at));
                    self.circle(at, is_circled);
                }
            }
            (Input::Release(_), Some(_)) => {
                self.painting = None;
                self.keep(cx);
            }
            (Input::Wheel(dir, _), _) => return self.on_key(Key::Arrow(*dir), cx),
            _ => {}
        }
        Request::Nothing
    }

    pub fn is_painting(&self) -> bool {
        self.painting.is_some()
    }

    pub fn commands(&self) -> Vec<Command> {
        if self.is_typing {
            return vec![Command::new(Key::Enter, "test this rule", ""), Command::new(Key::Esc, "stop typing", "")];
        }
        let play = Command::letter('p', "play it out", "Play from this position, against the perfect computer");
        let mut commands = vec![
            Command::new(Key::Enter, "circle", "Circle this position, or clear it. So does a click, or a drag"),
            Command::letter('c', "check", "Find the mistake that is nearest the end of the game"),
            Command::letter('m', "to the game", "Play on, with the map in view"),
            Command::letter(':', "rule", "Type a rule, and have it tested"),
            Command::letter('s', "solver", "Let the solver fill the map. This counts as a hint"),
            Command::letter('x', "clear", "Clear the stars, or if there are none, the circles"),
            Command::letter('a', if self.stars.is_some() { "adopt" } else { "" }, "Circle every starred position"),
            Command::new(Key::Esc, "close", "Close the map"),
        ];
        if ValuePlot::suits(&self.puzzle) {
            commands.insert(3, Command::letter('v', "values", "Plot the nim-values. This counts as a hint"));
        }
        commands.insert(
            if self.blamed[0].is_some_and(|at| {
                !self.region.contains(at) || self.puzzle.kit.game.ending(&self.chart().position(at)).is_none()
            }) {
                0
            } else {
                5
            },
            play,
        );
        let [more, fewer] = match self.region.axes.meanings.len() {
            1 => ["More numbers in each row: does a pattern line up?", "Fewer numbers in each row"],
            3 => ["The layer with one more in pile 3", "The layer with one fewer in pile 3"],
            _ => return commands,
        };
        commands.extend([Command::letter('+', "more", more), Command::letter('-', "fewer", fewer)]);
        commands
    }

    pub fn wake(&self, now: Time) -> Wake {
        self.stars.as_ref().map_or(Wake::Never, |stars| stars.sweep.wake(now))
    }
}
