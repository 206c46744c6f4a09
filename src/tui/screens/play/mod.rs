//! The one play screen, for every game: turns, the computer's beat, and what each input does.

mod ending;
mod hint;
mod layout;
pub mod picker;
mod render;

use super::SetUp;
use crate::Puzzle;
use crate::boards::{Arrows, View};
use crate::engine::{AnyMove, Illegal, Progress, Unsolved, choose_move};
use crate::gfx::{Canvas, Dir, Point};
use crate::tui::Time;
use crate::tui::bout::Bout;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen, Wake};
use crate::tui::widgets::{TextField, Zones};
use crate::tui::worker::Task;
use ending::Sequel;
use hint::Hint;
use layout::Layout;
use picker::Picker;

const MOTION: Time = Time::from_millis(400);
/// After the last move has come to rest, the computer's own is shown lifted for this long.
const BEAT: Time = Time::from_millis(380);

enum Solving {
    Ready,
    Working(Task<()>),
    Refused(String),
}

pub struct Play {
    bout: Bout,
    solving: Solving,
    picker: Picker,
    /// When the last move's animation ends.
    rests_at: Time,
    /// The computer's move, and when it is made.
    pending: Option<(AnyMove, Time)>,
    hint: Option<Hint>,
    typed: Option<TextField>,
    /// Why what was just tried cannot be done.
    notice: Option<String>,
    /// Where the pointer is, while it is the pointer that aims.
    pointer: Option<Point>,
    /// Where the wheel was last turned. A click there plays the move that it chose.
    wheeled_at: Option<Point>,
    sequel: usize,
    zones: Zones<usize>,
}

impl Play {
    pub fn new(bout: Bout, cx: &mut Context) -> Play {
        let mut play = Play {
            bout,
            solving: Solving::Ready,
            picker: Picker::default(),
            rests_at: cx.now,
            pending: None,
            hint: None,
            typed: None,
            notice: None,
            pointer: None,
            wheeled_at: None,
            sequel: 0,
            zones: Zones::default(),
        };
        play.prepare(cx);
        play.begin_turn(cx, Time::ZERO);
        play
    }

    fn puzzle(&self) -> &Puzzle {
        &self.bout.puzzle
    }

    fn prepare(&mut self, cx: &mut Context) {
        let game = self.puzzle().kit.game.clone();
        self.solving = match game.is_quick().then(|| game.prepare(&Progress::default())) {
            Some(Ok(())) => Solving::Ready,
            Some(Err(why)) => Solving::Refused(why.to_string()),
            None => Solving::Working(cx.worker.start(move |progress| game.prepare(progress))),
        };
    }

    /// After the position has changed in any way.
    fn begin_turn(&mut self, cx: &mut Context, motion: Time) {
        self.picker = Picker::new(self.puzzle());
        (self.rests_at, self.sequel) = (cx.now + motion, 0);
        (self.pending, self.hint, self.notice, self.wheeled_at) = (None, None, None, None);
        self.think(cx);
        if let Some(pointer) = self.pointer {
            let _ = self.point(pointer, cx);
        }
        cx.latest = Some(self.bout.clone());
    }

    fn think(&mut self, cx: &mut Context) {
        if self.bout.is_computers_turn() && matches!(self.solving, Solving::Ready) {
            let mv = choose_move(&*self.puzzle().kit.game, self.puzzle().now(), self.bout.seats.skill, &mut cx.rng);
            self.pending = mv.map(|mv| (mv, self.rests_at.max(cx.now) + BEAT));
        }
    }

    fn make(&mut self, mv: AnyMove, cx: &mut Context) -> Result<(), Illegal> {
        self.bout.puzzle.make(mv)?;
        self.begin_turn(cx, MOTION);
        Ok(())
    }

    /// Makes the computer's move now, if it has one waiting.
    fn hurry(&mut self, cx: &mut Context) -> bool {
        self.pending.take().is_some_and(|(mv, _)| self.make(mv, cx).is_ok())
    }

    fn can_move(&self) -> bool {
        self.bout.is_persons_turn() && !matches!(self.solving, Solving::Refused(_))
    }

    fn view(&self, cx: &Context) -> View<'_> {
        let t = 1.0 - self.rests_at.saturating_sub(cx.now).div_duration_f32(MOTION);
        let focus = self.pending.as_ref().map(|(mv, _)| mv).or(self.picker.focus());
        View { t, focus, ..self.bout.view(Layout::of(cx.area).board) }
    }

    /// The move in the typed line, if it is legal.
    fn typed_move(&self, line: &TextField) -> Result<AnyMove, Illegal> {
        let (game, now) = (&self.puzzle().kit.game, self.puzzle().now());
        game.parse(now, &line.text).and_then(|mv| game.play(now, &mv).map(|_| mv))
    }

    /// Aims at the move under the pointer. None if there is none.
    fn point(&mut self, pointer: Point, cx: &Context) -> Option<Result<(), Illegal>> {
        let mv = self.puzzle().kit.board.hit(&self.view(cx), pointer).filter(|_| self.can_move())?;
        let legal = self.puzzle().kit.game.play(self.puzzle().now(), &mv);
        Some(legal.map(|_| self.picker.point_at(&self.bout.puzzle, mv)))
    }

    fn play_aim(&mut self, cx: &mut Context) {
        if let Some(mv) = self.picker.aim().cloned().filter(|_| self.can_move()) {
            self.notice = self.make(mv, cx).err().map(|why| why.to_string());
        }
    }

    fn on_mouse(&mut self, input: &Input, cx: &mut Context) -> Nav {
        match *input {
            Input::Hover(pointer) | Input::Click(pointer) if self.bout.is_over() => {
                if let Some(sequel) = self.zones.at(pointer) {
                    self.sequel = sequel;
                    if matches!(input, Input::Click(_)) {
                        return self.go_on(cx);
                    }
                }
            }
            Input::Hover(pointer) | Input::Click(pointer) if self.wheeled_at != Some(pointer) => {
                (self.pointer, self.wheeled_at) = (Some(pointer), None);
                let aimed = self.point(pointer, cx);
                self.notice = aimed.clone().and_then(Result::err).map(|why| why.to_string());
                if matches!((input, aimed), (Input::Click(_), Some(Ok(())))) {
                    self.typed = None;
                    self.play_aim(cx);
                }
            }
            Input::Click(_) => self.play_aim(cx),
            Input::Wheel(dir, pointer) if self.can_move() => {
                (self.pointer, self.wheeled_at, self.notice) = (None, Some(pointer), None);
                self.picker.cycle(&self.bout.puzzle, if dir == Dir::Up { Dir::Right } else { Dir::Left });
            }
            _ => {}
        }
        Nav::Stay
    }

    fn on_typing(&mut self, mut line: TextField, input: &Input, cx: &mut Context) {
        self.notice = None;
        match input {
            Input::Key(Key::Esc) => return,
            Input::Key(Key::Enter | Key::Backspace) if line.text.trim().is_empty() => return,
            Input::Key(Key::Enter) => {
                self.hurry(cx);
                let waiting = Illegal::new("It is not your turn yet.");
                let mv = self.typed_move(&line).and_then(|mv| if self.can_move() { Ok(mv) } else { Err(waiting) });
                // A refused line closes too, so that the next move is not typed onto the end of it.
                self.notice = mv.and_then(|mv| self.make(mv, cx)).err().map(|why| why.to_string());
                return;
            }
            Input::Key(Key::Char(':')) if line.text.is_empty() => {}
            other => drop(line.edit(other)),
        }
        if let Ok(mv) = self.typed_move(&line) {
            self.picker.show(&self.bout.puzzle, mv);
        }
        self.typed = Some(line);
    }

    /// The keys that choose a move.
    fn on_aiming_key(&mut self, key: Key, cx: &Context) {
        let (puzzle, mut picker) = (self.puzzle(), self.picker.clone());
        match key {
            Key::Arrow(dir) => picker.steer(puzzle, &self.view(cx), dir, cx.now),
            Key::Tab => match self.hint.as_ref().and_then(|hint| hint.next_marked(picker.aim())) {
                Some(mv) => picker.show(puzzle, mv),
                None => picker.cycle(puzzle, Dir::Right),
            },
            Key::BackTab => picker.cycle(puzzle, Dir::Left),
            Key::PageUp | Key::PageDown => picker.page(puzzle, key == Key::PageUp),
            Key::Home | Key::End => picker.shift(puzzle, key == Key::End, u64::MAX),
            _ => {}
        }
        self.picker = picker;
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> Nav {
        let is_over = self.bout.is_over();
        (self.notice, self.pointer, self.wheeled_at) = (None, None, None);
        self.rests_at = self.rests_at.min(cx.now);
        match key {
            Key::Esc if self.hint.is_some() => self.hint = None,
            Key::Esc => return Nav::Back,
            Key::Char('u') if self.bout.undo() => self.begin_turn(cx, Time::ZERO),
            Key::Char('u') => self.notice = Some("There is no move to undo.".into()),
            Key::Char('r') if self.bout.redo() => self.begin_turn(cx, MOTION),
            Key::Char('r') => self.notice = Some("There is no move to redo.".into()),
            Key::Char('n') if is_over => return self.follow(Sequel::Rematch, cx),
            Key::Char('n') => {
                self.bout.restart();
                self.begin_turn(cx, Time::ZERO);
            }
            Key::Arrow(dir) if is_over => self.sequel = dir.cycle(self.sequel, self.sequels(cx).len()),
            Key::Enter if is_over => return self.go_on(cx),
            _ if is_over => {}
            Key::Char(c @ (':' | '0'..='9')) => self.on_typing(TextField::new("", 500), &Input::Key(Key::Char(c)), cx),
            // Enter cuts the computer's beat short, but must not also play a move that nobody has seen.
            Key::Enter if self.hurry(cx) => {}
            Key::Enter => self.play_aim(cx),
            Key::Char('t') => self.ask_hint(cx),
            Key::Char(_) => {}
            _ => {
                self.hurry(cx);
                self.on_aiming_key(key, cx);
            }
        }
        Nav::Stay
    }

    fn ask_hint(&mut self, cx: &mut Context) {
        self.hurry(cx);
        self.rests_at = cx.now;
        match &self.solving {
            _ if self.bout.is_over() => {}
            _ if self.puzzle().level.hints == 0 => self.notice = Some("This level has no hints.".into()),
            Solving::Ready => self.hint = if self.hint.is_some() { None } else { Some(Hint::of(&self.bout)) },
            _ => self.notice = Some("The solver is not ready yet.".into()),
        }
    }

    fn sequels(&self, cx: &Context) -> Vec<Sequel> {
        let place = self.puzzle().level.id.as_ref().and_then(|id| cx.library.place_of(id));
        let next = place.map(|place| place + 1).filter(|&next| next < cx.library.levels.len());
        [Sequel::Rematch, Sequel::SwapSeats]
            .into_iter()
            .chain(next.map(Sequel::NextLevel))
            .chain([Sequel::Menu])
            .collect()
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        self.sequels(cx).get(self.sequel).map_or(Nav::Stay, |&sequel| self.follow(sequel, cx))
    }

    fn follow(&mut self, sequel: Sequel, cx: &mut Context) -> Nav {
        match sequel {
            Sequel::Menu => Nav::Back,
            Sequel::NextLevel(place) => {
                Nav::replace(SetUp::following(Puzzle::begin(&cx.library.levels[place], &mut cx.rng), &self.bout))
            }
            Sequel::Rematch | Sequel::SwapSeats => {
                let mut bout = self.bout.clone();
                bout.rematch(&mut cx.rng);
                bout.seats.swapped ^= sequel == Sequel::SwapSeats;
                Nav::replace(Play::new(bout, cx))
            }
        }
    }
}

impl Screen for Play {
    fn commands(&self, cx: &Context) -> Vec<Command> {
        if self.typed.is_some() {
            return vec![Command::new(Key::Enter, "play this move", ""), Command::new(Key::Esc, "stop typing", "")];
        }
        let undo = Command::letter('u', "undo", "Take back your last move");
        let leave = Command::new(Key::Esc, if self.hint.is_some() { "hide" } else { "menu" }, "Go back to the menu");
        if self.bout.is_over() {
            let choose = Command::group("←→", "choose", "Choose what comes next");
            return vec![choose, Command::new(Key::Enter, "go", "Go on"), undo, leave];
        }
        let mut commands = match self.puzzle().kit.board.arrows(&self.view(cx)) {
            Arrows::Lanes { more, lane, amount } => {
                let [along, across] = if more.is_horizontal() { ["←→", "↑↓"] } else { ["↑↓", "←→"] };
                let amount =
                    Command::group(along, amount, "Choose how many. Hold the key to go faster, or turn the wheel");
                let lane = (!lane.is_empty()).then(|| Command::group(across, lane, "Choose where to move"));
                lane.into_iter().chain([amount]).collect()
            }
            _ => vec![Command::group("←↑↓→", "choose", "Choose a move. So do the mouse and its wheel")],
        };
        commands.extend([
            Command::new(Key::Enter, "play", "Play the move that is shown. So does Space, or a click"),
            Command::letter('t', "hint", "Ask the solver who wins from here, and how"),
            undo,
            Command::letter(':', "type a move", "Type a move"),
            Command::letter('r', "redo", "Redo a move that you took back"),
            Command::letter('n', "restart", "Start this game again"),
            Command::new(Key::Tab, "", "Go to the next move, or the next that a hint has marked"),
            leave,
        ]);
        commands
    }

    fn about(&self) -> Vec<String> {
        let game = &self.puzzle().kit.game;
        let example = self.picker.aim().map(|mv| format!("A typed move is {}, like {mv}.", game.notation()));
        vec![self.puzzle().level.story.clone(), game.rule(), example.unwrap_or_default()]
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Solving::Working(task) = &self.solving
            && let Some(answer) = task.poll()
        {
            match answer {
                Ok(()) => self.solving = Solving::Ready,
                Err(Unsolved::TooLarge(why)) => self.solving = Solving::Refused(why),
                Err(Unsolved::Cancelled) => self.prepare(cx),
            }
            self.think(cx);
        }
        if self.pending.as_ref().is_some_and(|&(_, due)| due <= cx.now) {
            self.hurry(cx);
        }
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        match input {
            Input::Key(_) | Input::Paste(_) if self.typed.is_some() => {
                if let Some(line) = self.typed.take() {
                    self.on_typing(line, &input, cx);
                }
                Nav::Stay
            }
            Input::Key(key) => self.on_key(key, cx),
            _ => self.on_mouse(&input, cx),
        }
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        self.draw(canvas, cx);
    }

    fn wake(&self, now: Time) -> Wake {
        let party = if self.bout.is_over() { ending::PARTY } else { Time::ZERO };
        let work = if let Solving::Working(task) = &self.solving { task.wake(now) } else { Wake::Never };
        let beat = self.pending.as_ref().map_or(Wake::Never, |&(_, due)| Wake::At(due));
        Wake::until(self.rests_at + party, now).min(work).min(beat)
    }

    fn is_typing(&self) -> bool {
        self.typed.is_some()
    }
}
