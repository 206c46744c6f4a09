//! Joins a match to the parts that show it, and says what each action does.

use ratatui::Frame;

use super::aim::{Aim, Pointed, Steer, Tabletop};
use super::areas::{MapState, PlayAreas};
use super::ending::Ending;
use super::follow::{self, Lead};
use super::keeper::{self, Keeper};
use super::keys::{self, Action, Situation};
use super::map::{MapAction, MapPane};
use super::opponent::Booth;
use super::pacing::{self, Pacing};
use super::reason::{Stepped, Stepper};
use super::solving::Solving;
use super::status::{self, Status};
use super::{celebration, hint, scoreboard};
use crate::boards::{Switch, View};
use crate::draw::{Painter, Point};
use crate::engine::AnyMove;
use crate::play::pairs::Trail;
use crate::play::{Denied, Help, Hint, Lately, Match, NotebookPage, Rung, Sequel};
use crate::term::{Input, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::Keys;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::{BoardPicture, Edit, Label, Prose, bold};

pub struct PlayScreen {
    game: Match,
    keeper: Keeper,
    solving: Solving,
    pacing: Pacing,
    aim: Aim,
    hint: Option<Hint>,
    /// The last hint, which takes over the board.
    reason: Option<Stepper>,
    map: MapPane,
    ending: Option<Ending>,
    /// Why what was just tried cannot be done.
    notice: Option<String>,
    lately: Lately,
}

/// A function of the parts, so that the aim can be changed beside it.
fn tabletop<'a>(game: &'a Match, pacing: &'a Pacing, map: &MapPane, cx: &Context) -> Tabletop<'a> {
    let mut areas = PlayAreas::for_game(cx.area, map.state, game);
    Booth::cut_from(&mut areas, game);
    let at_rest = scoreboard::view_of(game, areas.board, cx.look().output);
    Tabletop {
        playthrough: &game.playthrough,
        view: View { t: pacing.motion.t(cx.now), focus: pacing.computers_move(), ..at_rest },
        can_move: game.is_persons_turn() && game.obstacle().is_none(),
    }
}

impl PlayScreen {
    pub fn new(mut game: Match, cx: &mut Context) -> PlayScreen {
        let mut screen = PlayScreen {
            keeper: Keeper::of(&game, cx),
            solving: Solving::start(&mut game.playthrough, &mut cx.worker),
            game,
            pacing: Pacing::default(),
            aim: Aim::default(),
            hint: None,
            reason: None,
            map: MapPane::default(),
            ending: None,
            notice: None,
            lately: Lately::Nothing,
        };
        screen.begin_turn(Time::ZERO, cx);
        screen
    }

    fn tabletop(&self, cx: &Context) -> Tabletop<'_> {
        tabletop(&self.game, &self.pacing, &self.map, cx)
    }

    fn aiming(&mut self, cx: &Context) -> (&mut Aim, Tabletop<'_>) {
        (&mut self.aim, tabletop(&self.game, &self.pacing, &self.map, cx))
    }

    /// After the position has changed in any way.
    fn begin_turn(&mut self, motion: Time, cx: &mut Context) {
        (self.pacing, self.lately) = (Pacing::begin(&self.game, motion, cx), Lately::Nothing);
        (self.hint, self.reason, self.notice, self.ending) = (None, None, None, Ending::of(&self.game, None, cx));
        let (aim, top) = self.aiming(cx);
        aim.begin_turn(top);
        self.keeper.keep(&self.game, cx);
    }

    /// After the game itself has changed. The map's circles are kept, and come back when it is opened.
    fn begin_again(&mut self, cx: &mut Context) {
        (self.map, self.solving) = (MapPane::default(), Solving::start(&mut self.game.playthrough, &mut cx.worker));
        self.begin_turn(Time::ZERO, cx);
    }

    fn make(&mut self, mv: AnyMove, cx: &mut Context) -> Result<(), Denied> {
        self.game.playthrough.make(mv).map_err(Denied::Illegal)?;
        self.begin_turn(pacing::MOVE, cx);
        if self.game.is_over() {
            self.keeper.log(&self.game, cx);
            self.ending = Ending::of(&self.game, keeper::award_stars(&self.game, cx), cx);
        }
        Ok(())
    }

    /// Makes the computer's move now, if it has one waiting.
    fn hurry(&mut self, cx: &mut Context) -> bool {
        self.pacing.computers_move().cloned().is_some_and(|mv| self.make(mv, cx).is_ok())
    }

    fn play_picked(&mut self, cx: &mut Context) -> Result<(), Denied> {
        self.aim.picked().cloned().filter(|_| self.tabletop(cx).can_move).map_or(Ok(()), |mv| self.make(mv, cx))
    }

    fn play_typed(&mut self, cx: &mut Context) -> Result<(), Denied> {
        self.hurry(cx);
        let Some(mv) = self.aim.take_typed(&self.game.playthrough).transpose().map_err(Denied::Illegal)? else {
            return Ok(());
        };
        if self.tabletop(cx).can_move { self.make(mv, cx) } else { Err(Denied::NotYourTurn) }
    }

    fn steer(&mut self, steer: Steer, cx: &mut Context) {
        self.hurry(cx);
        let (aim, top) = self.aiming(cx);
        aim.steer(steer, top, cx.now);
    }

    fn aim_at_next(&mut self, cx: &mut Context) {
        let marked = self.hint.as_ref().map(|hint| hint.next_marked(self.aim.picked()));
        let (aim, top) = self.aiming(cx);
        match marked {
            Some(Some(mv)) => aim.show(mv, top),
            None if top.can_move && aim.switch_board(Switch::Next, top) => {}
            _ => self.steer(Steer::Next, cx),
        }
    }

    fn ask_hint(&mut self, cx: &mut Context) -> Result<(), Denied> {
        self.hurry(cx);
        self.pacing.finish_motion(cx.now);
        if !self.game.is_over() {
            match self.game.ask_hint(self.hint.as_ref().map(|hint| hint.rung))? {
                hint if hint.rung == Rung::Reason => (self.hint, self.reason) = (None, Some(Stepper::new(hint, cx))),
                hint => self.hint = Some(hint),
            }
            self.lately = Lately::Hint;
            self.keeper.keep(&self.game, cx);
        }
        Ok(())
    }

    /// A reason that has been followed to its end leaves the aim on the move that it recommends.
    fn follow_reason(&mut self, stepped: Stepped, cx: &mut Context) -> Nav {
        let Stepped::Over(recommended, onward) = stepped else { return Nav::Stay };
        self.reason = None;
        let (aim, top) = self.aiming(cx);
        recommended.into_iter().for_each(|mv| aim.show(mv, top));
        onward
    }

    fn follow(&mut self, sequel: Sequel, cx: &mut Context) -> Nav {
        match follow::lead(sequel, &self.game, cx) {
            Lead::To(nav) => return nav,
            Lead::Notebook => return self.act(Action::Notebook, cx),
            Lead::Game(next) => {
                let shows_map = self.map.state != MapState::Closed;
                *self = PlayScreen::new(next, cx);
                if shows_map && self.map.open(&self.game, cx).is_ok() {
                    self.map.state = MapState::InView;
                }
            }
        }
        Nav::Stay
    }

    fn act_on_map(&mut self, action: MapAction, cx: &mut Context) -> Result<Nav, Denied> {
        let nav = self.map.act(action, &mut self.game, cx);
        self.keeper.keep(&self.game, cx);
        nav
    }

    fn attempt(&mut self, action: Action, cx: &mut Context) -> Result<Nav, Denied> {
        match action {
            Action::Steer(steer) => self.steer(steer, cx),
            Action::Next => self.aim_at_next(cx),
            // Enter cuts the computer's beat short, but must not also play a move that nobody has seen.
            Action::Play if self.hurry(cx) => {}
            Action::Play => self.play_picked(cx)?,
            Action::Type(first) => {
                let (aim, top) = self.aiming(cx);
                aim.edit(Edit::Insert(first.into_iter().collect()), top);
            }
            Action::PlayTyped => self.play_typed(cx)?,
            Action::StopTyping => self.aim.typed = None,
            Action::Hint => self.ask_hint(cx)?,
            Action::InReason(action) => {
                let stepped = self.reason.as_mut().map_or(Stepped::On, |reason| reason.act(action, cx));
                return Ok(self.follow_reason(stepped, cx));
            }
            Action::Undo => {
                self.game.undo()?;
                self.begin_turn(Time::ZERO, cx);
                self.lately = Lately::Undo;
            }
            Action::Redo => self.game.redo().map(|()| self.begin_turn(pacing::MOVE, cx))?,
            Action::Restart => self.game.restart().map(|()| self.begin_again(cx))?,
            Action::Shortcut => {
                self.game.playthrough.take_shortcut();
                self.begin_again(cx);
                self.notice = Some("Jumped near the end. Whoever could win before still can.".into());
            }
            Action::ChangeRules => {
                self.game.allows_other_rules()?;
                return Ok(Nav::Push(Route::ChangeRules(self.game.level().clone(), self.game.seats.clone())));
            }
            Action::Print => return Ok(Nav::Push(Route::Print(self.game.level().clone(), None))),
            Action::Explore => {
                self.game.take_help(Help::Explorer)?;
                self.keeper.keep(&self.game, cx);
                return Ok(
                    Trail::of(&self.game.playthrough).map_or(Nav::Stay, |trail| Nav::Push(Route::ExploreGame(trail)))
                );
            }
            Action::Notebook => {
                let page = NotebookPage::over(&self.game, self.map.last_rule(), &cx.library)?;
                self.keeper.lend(&self.game, cx);
                return Ok(Nav::Push(Route::Notebook(page)));
            }
            Action::UseMap => self.map.open(&self.game, cx).map(|()| self.hint = None)?,
            Action::OnMap(action) => return self.act_on_map(action, cx),
            Action::ChooseSequel(dir) => self.ending.iter_mut().for_each(|ending| ending.choose(dir)),
            Action::Follow(sequel) => {
                let sequel = sequel.or(self.ending.as_ref().map(Ending::chosen));
                return Ok(sequel.map_or(Nav::Stay, |sequel| self.follow(sequel, cx)));
            }
            Action::Back if self.hint.is_some() => self.hint = None,
            Action::Back if self.map.state != MapState::Closed => self.map.state = MapState::Closed,
            Action::Back => return Ok(Nav::Back),
        }
        Ok(Nav::Stay)
    }

    /// Returns the move that is about to be made.
    fn render_board(&self, frame: &mut Frame, areas: &PlayAreas, cx: &Context) -> Option<AnyMove> {
        let (look, game, top) = (cx.look(), &self.game, self.tabletop(cx));
        let (preview, view) = (self.aim.preview(top).filter(|_| self.map.in_use().is_none()), self.aim.view(top));
        let refused = view.refused.filter(|_| self.notice.is_some());
        let view = View { preview: preview.as_ref().filter(|_| view.t >= 1.0), refused, ..view };
        let overlay = &|painter: &mut Painter, view: &View| match &self.hint {
            _ if game.is_over() => celebration::paint(painter, game, self.pacing.celebration.t(cx.now)),
            hint => hint.iter().for_each(|hint| hint::paint_marks(hint, painter, game, view)),
        };
        frame.render_widget(
            BoardPicture { look, playthrough: top.playthrough, view, reason: None, overlay },
            areas.board,
        );
        self.hint.iter().for_each(|hint| hint::render_words(hint, frame, areas.speech, game, view.preview, look));
        preview
    }
}

impl Screen for PlayScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keys<Action> {
        if let Some(panel) = self.map.in_use() {
            let passed_on = if panel.is_typing() { Vec::new() } else { keys::from_the_map() };
            return panel.keys(&self.game).into_iter().map(|row| row.map(Action::OnMap)).chain(passed_on).collect();
        }
        if let Some(line) = &self.aim.typed {
            return keys::while_typing(line);
        }
        if let Some(reason) = &self.reason {
            let own = reason.keys().into_iter().map(|row| row.map(Action::InReason));
            return own.chain(keys::from_a_reason()).collect();
        }
        let arrows = || self.game.playthrough.game.board.arrows(&self.aim.view(self.tabletop(cx)));
        keys::table(Situation {
            game: &self.game,
            arrows: (!self.game.is_over()).then(arrows),
            hint: self.hint.as_ref(),
            shows_map: self.map.state != MapState::Closed,
            has_a_page: self.game.notebook_level(&cx.library).is_ok(),
        })
    }

    fn before(&mut self, input: &Input, cx: &mut Context) {
        if let Input::Key(_) | Input::Paste(_) = input {
            self.notice = None;
            self.aim.drop_pointer();
            self.pacing.finish_motion(cx.now);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if self.map.state == MapState::InUse && !matches!(action, Action::OnMap(_)) {
            self.map.state = MapState::InView;
        }
        self.reason.take_if(|_| !matches!(action, Action::InReason(_)));
        self.attempt(action, cx).unwrap_or_else(|why| {
            self.notice = Some(why.to_string());
            Nav::Stay
        })
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        if let Some(stepped) = self.reason.as_mut().map(|reason| reason.on_mouse(mouse, point, cx)) {
            return self.follow_reason(stepped, cx);
        } else if self.map.on_mouse(mouse, point, cx) {
            self.notice.take_if(|_| mouse != Mouse::Hover);
        } else if mouse == Mouse::Click && self.aim.typed.as_mut().is_some_and(|line| line.click(point)) {
            self.notice = None;
        } else if let Some(ending) = &mut self.ending {
            return ending.on_mouse(mouse, point).map_or(Nav::Stay, |sequel| self.follow(sequel, cx));
        } else {
            let (aim, top) = self.aiming(cx);
            match aim.on_mouse(mouse, point, top) {
                Pointed::Idle => {}
                Pointed::Aimed => self.notice = None,
                Pointed::Refused(why) => self.notice = Some(why.to_string()),
                Pointed::Chosen => self.notice = self.play_picked(cx).err().map(|why| why.to_string()),
            }
        }
        Nav::Stay
    }

    fn is_typing(&self) -> bool {
        self.map.in_use().map_or(self.aim.typed.is_some(), |panel| panel.is_typing())
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context) {
        if self.map.state == MapState::InUse {
            self.map.edit(edit);
        } else if self.is_typing() {
            let (aim, top) = self.aiming(cx);
            aim.edit(edit, top);
        }
    }

    fn choice(&self, cx: &Context) -> Option<Point> {
        // The status line says the chosen move, or the place on the map, in words.
        let sequel = self.ending.as_ref().filter(|_| self.map.in_use().is_none()).and_then(Ending::choice);
        sequel.or(Some(PlayAreas::of(cx.area, self.map.state).status.as_position().into()))
    }

    fn about(&self) -> Vec<String> {
        let rules = &self.game.playthrough.game.rules;
        let example = self.aim.picked().map(|mv| format!("A typed move is {}, like {mv}.", rules.notation()));
        vec![
            self.game.level().story.clone(),
            self.game.playthrough.whole_rule(),
            self.game.level().asked(),
            rules.small_print(),
            example.unwrap_or_default(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.keeper.take_back(&mut self.game, cx) {
            self.ending = self.ending.take().and_then(|ending| ending.renewed(&self.game, cx));
        }
        if self.solving.poll(&mut self.game.playthrough, &mut cx.worker) {
            self.pacing.let_computer_think(&self.game, cx);
            self.ending = self.ending.take().and_then(|ending| ending.renewed(&self.game, cx));
            self.keeper.keep(&self.game, cx);
        }
        if let Some(action) = self.map.poll() {
            self.act(Action::OnMap(action), cx);
        }
        if self.pacing.is_computer_due(cx.now) {
            self.hurry(cx);
        }
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, game) = (cx.look(), &self.game);
        let mut areas = PlayAreas::for_game(cx.area, self.map.state, game);
        if let Some(reason) = &mut self.reason {
            let areas = reason.render(frame, areas, game, game.score(), cx);
            return self.map.render(frame, &areas, game, cx);
        }
        scoreboard::render_header(frame, areas.header, game, look);
        let reaction = game.reaction(self.lately, self.pacing.motion.t(cx.now) < 1.0);
        if let Some((booth, reaction)) = Booth::cut_from(&mut areas, game).zip(reaction) {
            booth.render(frame, game, reaction, look);
        }
        areas.side.into_iter().for_each(|side| scoreboard::render_side(frame, side, game, game.score(), look));
        match (&self.ending, game.obstacle()) {
            (Some(ending), _) => ending.render_result(frame, areas.words, game, cx),
            (_, Some(why)) => frame.render_widget(Prose::new(look, &why, look.theme.warn), areas.words),
            _ => frame.render_widget(Prose::new(look, &game.playthrough.rule(), look.theme.text), areas.words),
        }
        let preview = self.render_board(frame, &areas, cx);
        self.map.render(frame, &areas, game, cx);
        match (&self.notice, self.map.in_use(), &mut self.ending) {
            (Some(why), ..) => {
                frame.render_widget(Label::new([bold(format!("! {why}"), look.theme.warn)]), areas.status)
            }
            (_, Some(panel), _) => panel.render_status(frame, areas.status, look),
            (.., Some(ending)) => {
                let rest = ending.render_sequels(frame, areas.status, look);
                status::render_last_move(frame, rest, game, look);
            }
            _ => Status { look, game, aim: &self.aim, preview: preview.as_ref(), progress: self.solving.progress() }
                .render(frame, areas.status),
        }
    }

    fn wake(&self, now: Time) -> Wake {
        let reason = self.reason.as_ref().map_or(Wake::Never, |reason| reason.wake(now));
        self.pacing.wake(now).min(self.solving.wake(now)).min(reason).min(self.map.wake(now))
    }
}
