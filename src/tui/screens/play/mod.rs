//! The one play screen, for every game: turns, the computer's beat, and what each input does.

mod coaching;
mod commands;
mod controls;
mod ending;
mod hint;
mod layout;
mod map;
mod picker;
mod render;
mod review;
mod sequel;

use crate::Puzzle;
use crate::boards::{Switch, View};
use crate::coach::Story;
use crate::engine::{AnyMove, Illegal, Progress, Unsolved, choose_move};
use crate::gfx::{Canvas, Point};
use crate::tui::Time;
use crate::tui::bout::Bout;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen, Wake};
use crate::tui::style::Span;
use crate::tui::widgets::{TextField, Zones};
use crate::tui::worker::Task;
use hint::Hint;
use layout::{Layout, MapState};
use map::Map;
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
    /// The last move's animation, and the celebration if it ended the game.
    motion: Span,
    party: Span,
    /// The computer's move, and when it is made.
    pending: Option<(AnyMove, Time)>,
    hint: Option<Hint>,
    typed: Option<TextField>,
    /// Why what was just tried cannot be done.
    notice: Option<String>,
    /// The illegal move that the notice is about.
    refused: Option<AnyMove>,
    /// The handle that was clicked, while its move is not yet finished.
    anchor: Option<Point>,
    /// Where the pointer is, while it is the pointer that aims.
    pointer: Option<Point>,
    /// Where the wheel was last turned. A click there plays the move that it chose.
    wheeled_at: Option<Point>,
    map: Option<Map>,
    map_state: MapState,
    /// A position that is played out from the map. It is not saved, and the game that it came from waits.
    is_aside: bool,
    /// Whether the saved game is this one.
    is_saved: bool,
    /// Once the game is over: who could win along the way, and any stars that it has just earned.
    story: Option<Story>,
    new_stars: Option<u8>,
    strip: Zones<usize>,
    sequel: usize,
    zones: Zones<usize>,
}

impl Play {
    pub fn new(bout: Bout, cx: &mut Context) -> Play {
        Play::open(bout, false, cx)
    }

    fn open(bout: Bout, is_aside: bool, cx: &mut Context) -> Play {
        let mut play = Play {
            is_saved: cx.store.game() == Some(&bout.saved()),
            is_aside,
            map: None,
            map_state: MapState::Closed,
            story: None,
            new_stars: None,
            strip: Zones::default(),
            bout,
            solving: Solving::Ready,
            picker: Picker::default(),
            motion: Span::default(),
            party: Span::default(),
            pending: None,
            hint: None,
            typed: None,
            notice: None,
            refused: None,
            anchor: None,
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
        (self.motion, self.sequel) = (cx.span(motion), 0);
        self.party = self.motion.then(cx.style.paced(if self.bout.is_over() { ending::PARTY } else { Time::ZERO }));
        (self.pending, self.hint, self.notice, self.wheeled_at) = (None, None, None, None);
        (self.refused, self.anchor, self.new_stars) = (None, None, None);
        self.switch_board(Switch::Last, cx);
        self.think(cx);
        if let Some(pointer) = self.pointer {
            let _ = self.point(pointer, cx);
        }
        self.keep(cx);
    }

    /// A game that has only been opened does not replace the saved one.
    fn keep(&mut self, cx: &mut Context) {
        if self.is_aside {
            return;
        }
        (cx.latest, cx.has_played) = (Some(self.bout.clone()), true);
        if self.bout.is_over() {
            if std::mem::take(&mut self.is_saved) {
                cx.store.forget_game();
            }
        } else if self.is_saved || !self.puzzle().history.steps().is_empty() {
            self.is_saved = true;
            cx.store.save_game(self.bout.saved());
        }
    }

    fn award_stars(&mut self, cx: &mut Context) {
        let (Some(id), stars) = (self.bout.starred_level(&cx.library), self.bout.stars()) else { return };
        if stars > cx.store.record().stars_of(Some(&id)) {
            cx.store.update(|record| record.award(&id, stars));
            self.new_stars = Some(stars);
        }
    }

    fn think(&mut self, cx: &mut Context) {
        let can_tell = self.bout.is_over() && matches!(self.solving, Solving::Ready);
        self.story = can_tell.then(|| Story::of(self.puzzle()));
        if self.bout.is_computers_turn() && matches!(self.solving, Solving::Ready) {
            let mv = choose_move(&*self.puzzle().kit.game, self.puzzle().now(), self.bout.seats.skill, &mut cx.rng);
            self.pending = mv.map(|mv| (mv, self.motion.end.max(cx.now) + BEAT));
        }
    }

    fn make(&mut self, mv: AnyMove, cx: &mut Context) -> Result<(), Illegal> {
        self.bout.puzzle.make(mv)?;
        self.begin_turn(cx, MOTION);
        self.award_stars(cx);
        Ok(())
    }

    /// Makes the computer's move now, if it has one waiting.
    fn hurry(&mut self, cx: &mut Context) -> bool {
        self.pending.take().is_some_and(|(mv, _)| self.make(mv, cx).is_ok())
    }

    /// Only after a few rounds, in which the player has met the long game.
    fn offers_shortcut(&self) -> bool {
        self.puzzle().history.steps().len() >= 6 && self.puzzle().kit.game.shortcut(self.puzzle().now()).is_some()
    }

    /// A key finishes the animation, and still counts.
    fn finish_motion(&mut self, now: Time) {
        if now < self.motion.end {
            self.motion.end = now;
            self.party = self.motion.then(self.party.end - self.party.start);
        }
    }

    fn can_move(&self) -> bool {
        self.bout.is_persons_turn() && !matches!(self.solving, Solving::Refused(_))
    }

    fn view(&self, cx: &Context) -> View<'_> {
        let t = self.motion.t(cx.now);
        let focus = self.pending.as_ref().map(|(mv, _)| mv).or(self.picker.focus());
        let refused = self.refused.as_ref().filter(|_| self.notice.is_some());
        let reason = self.hint.as_ref().and_then(|hint| hint.unfolded(cx.now));
        View { t, focus, refused, reason, anchor: self.anchor, ..self.bout.view(self.layout(cx).board) }
    }

    /// Whether there was another board to turn to.
    fn switch_board(&mut self, to: Switch, cx: &Context) -> bool {
        let aim = self.puzzle().kit.board.switch(&self.view(cx), to);
        aim.map(|mv| self.picker.show(&self.bout.puzzle, mv)).is_some()
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::of(cx.area, self.map_state)
    }

    fn map_in_use(&self) -> Option<&Map> {
        self.map.as_ref().filter(|_| self.map_state == MapState::InUse)
    }
}

impl Screen for Play {
    fn commands(&self, cx: &Context) -> Vec<Command> {
        if let Some(map) = self.map_in_use() {
            return map.commands();
        }
        let is_barred = |command: &Command| match command.key {
            Some(Key::Char('t')) => self.puzzle().level.hints == 0,
            Some(Key::Char('u' | 'r' | 'n' | 'c')) => self.bout.trial.is_some(),
            _ => false,
        };
        self.all_commands(cx).into_iter().filter(|command| !is_barred(command)).collect()
    }

    fn about(&self) -> Vec<String> {
        let game = &self.puzzle().kit.game;
        let example = self.picker.aim().map(|mv| format!("A typed move is {}, like {mv}.", game.notation()));
        vec![self.puzzle().level.story.clone(), game.rule(), game.small_print(), example.unwrap_or_default()]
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
        if let Some(nav) = self.on_map(&input, cx) {
            return nav;
        }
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
        let work = if let Solving::Working(task) = &self.solving { task.wake(now) } else { Wake::Never };
        let beat = self.pending.as_ref().map_or(Wake::Never, |&(_, due)| Wake::At(due));
        let coach = self.hint.iter().map(|hint| hint.wake(now)).chain(self.map.iter().map(|map| map.wake(now)));
        coach.fold(self.party.wake(now).min(work).min(beat), Wake::min)
    }

    fn is_typing(&self) -> bool {
        self.typed.is_some() || self.map_in_use().is_some_and(|map| map.is_typing)
    }
}
