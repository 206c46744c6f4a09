//! Joins the editor to the desk and the game, and says what each action does.

use ratatui::Frame;

use super::areas::Areas;
use super::inquirer::Inquirer;
use super::keys::{self, Action, Deed, Focus, Situation};
use super::render::{Panes, Scene, Zone};
use super::saving;
use super::status::{Status, with_its_line};
use crate::diagnostic::Diagnostic;
use crate::draw::{Dir, Point};
use crate::english::grouped;
use crate::play::Playthrough;
use crate::play::workshop::{Desk, Origin};
use crate::term::{Input, Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::Keys;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::Editor;

/// A change waits this long to be written, so that the disk is not asked at every key.
const DRAFT_DELAY: Time = Time::from_secs(2);

pub struct Workshop {
    desk: Desk,
    editor: Editor,
    inquirer: Inquirer,
    focus: Focus,
    panes: Panes,
    notice: Option<Status>,
    /// Whether Delete has been pressed once.
    is_throwing_away: bool,
    drafts_due: Option<Time>,
}

impl Workshop {
    /// With no level's text, it opens at the latest draft or the first example.
    pub fn new(level: Option<&str>, cx: &mut Context) -> Workshop {
        let desk = Desk::new(level, cx.store.drafts().texts());
        let editor = Editor::new(&desk.sheet().text);
        Workshop {
            inquirer: Inquirer::new(editor.text()),
            editor,
            desk,
            focus: Focus::Text,
            panes: Panes::default(),
            notice: None,
            is_throwing_away: false,
            drafts_due: None,
        }
    }

    fn turn_to(&mut self, place: usize) {
        self.desk.turn_to(place);
        self.editor.open(&self.desk.sheet().text);
        self.inquirer.open(self.editor.text());
        (self.panes.report, self.panes.crib) = Default::default();
    }

    fn change(&mut self, cx: &mut Context, edit: impl FnOnce(&mut Editor)) {
        let before = self.editor.text().to_string();
        edit(&mut self.editor);
        let text = self.editor.text();
        if self.editor.is_full() {
            let most = grouped(Editor::LONGEST as u64);
            self.notice = Some(Status::Fault(format!("That does not fit. A level here has up to {most} letters.")));
        } else if text != before {
            let drafts = cx.store.drafts();
            let id = self.desk.write(text, || drafts.free_id());
            drafts.set(id, if self.desk.sheet().is_worth_keeping() { text } else { "" });
            self.drafts_due.get_or_insert(cx.now + DRAFT_DELAY);
            self.inquirer.rewrite(text);
        }
    }

    /// Takes the author to what must be mended first.
    fn refuse(&mut self, deed: &str, fault: &Diagnostic) {
        fault.bytes_in(self.editor.text()).into_iter().for_each(|bytes| self.editor.go_to(bytes.start, false));
        self.notice = Some(Status::Fault(format!("It cannot be {deed} yet. {}", with_its_line(fault))));
    }

    fn play(&mut self, cx: &mut Context) -> Nav {
        let piece = &self.inquirer.piece;
        if let Some(obstacle) = piece.obstacle() {
            self.refuse("played", &obstacle);
            return Nav::Stay;
        }
        let Some((level, shown)) = piece.level().zip(piece.last_sound()) else { return Nav::Stay };
        let level = saving::listed(&self.desk, level, cx).unwrap_or_else(|| shown.level.clone());
        let (mut seats, playthrough) = (cx.seats.at(&level), Playthrough { level, ..shown.clone() });
        seats.vs_computer &= playthrough.unsolved.is_none();
        self.inquirer.stop();
        cx.store.save_drafts();
        Nav::Push(Route::SetUp(playthrough, seats))
    }

    fn save(&mut self, cx: &mut Context) {
        match (self.inquirer.piece.fault(), self.inquirer.piece.level()) {
            (Some(fault), _) => self.refuse("saved", &fault),
            (_, level) => {
                let saved = level.map(|level| saving::save(&mut self.desk, level, cx));
                self.notice = saved.map(|saved| saved.map_or_else(Status::Fault, Status::Good));
            }
        }
    }

    fn carry_out(&mut self, deed: Deed, cx: &mut Context) -> Nav {
        let was_choosing = std::mem::replace(&mut self.focus, Focus::Text) == Focus::Sheets;
        match deed {
            Deed::Play => return self.play(cx),
            Deed::Save => self.save(cx),
            Deed::Examples if was_choosing => {}
            Deed::Examples => self.focus = Focus::Sheets,
            Deed::Crib => self.panes.is_crib_open = !self.panes.is_crib_open && !Areas::is_roomy(cx.area),
        }
        Nav::Stay
    }

    fn throw_away(&mut self, is_sure: bool, cx: &mut Context) {
        if !matches!(self.desk.sheet().origin, Origin::Draft(_)) {
            self.notice = Some(Status::Doubt("Only your own drafts can be thrown away.".into()));
        } else if is_sure {
            self.desk.throw_away().into_iter().for_each(|id| cx.store.drafts().set(id, ""));
            cx.store.save_drafts();
            self.turn_to(self.desk.place());
        } else {
            self.notice = Some(Status::Doubt("Press Delete again to throw this draft away for good.".into()));
            self.is_throwing_away = true;
        }
    }

    /// The next of the buttons, and of the text too if that is among them.
    fn step_focus(&mut self, dir: Dir, text: Option<Focus>, cx: &Context) {
        let buttons = Deed::offered(Areas::is_roomy(cx.area)).iter().copied().map(Focus::Button);
        let all: Vec<Focus> = text.into_iter().chain(buttons).collect();
        self.focus = all[dir.cycle(all.iter().position(|&focus| focus == self.focus).unwrap_or(0), all.len())];
    }

    fn page(&mut self, dir: Dir, cx: &Context) {
        let Panes { report, crib, is_crib_open, .. } = &mut self.panes;
        _ = match Areas::is_roomy(cx.area) {
            true if dir == Dir::Down => report.page(dir) || crib.page(dir),
            true => crib.page(dir) || report.page(dir),
            false if *is_crib_open => crib.page(dir),
            false => report.page(dir),
        };
    }
}

impl Screen for Workshop {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keys<Action> {
        keys::table(Situation {
            focus: self.focus,
            is_roomy: Areas::is_roomy(cx.area),
            is_on_a_draft: matches!(self.desk.sheet().origin, Origin::Draft(_)),
            has_selection: self.editor.has_selection(),
        })
    }

    fn before(&mut self, input: &Input, _: &mut Context) {
        if !matches!(input, Input::Mouse(Mouse::Hover | Mouse::Release | Mouse::Drag, _)) {
            self.notice = None;
            self.is_throwing_away &= *input == Input::Key(Key::Delete);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let is_sure = std::mem::take(&mut self.is_throwing_away);
        match action {
            Action::Do(deed) => return self.carry_out(deed, cx),
            Action::Tab(dir) => self.step_focus(dir, Some(Focus::Text), cx),
            Action::NextButton(dir) => self.step_focus(dir, None, cx),
            Action::ToText => self.focus = Focus::Text,
            Action::Turn(dir) => self.turn_to(dir.cycle(self.desk.place(), self.desk.sheets().len())),
            Action::ThrowAway => self.throw_away(is_sure, cx),
            Action::Page(dir) => self.page(dir, cx),
            Action::Edit(command) => self.change(cx, |editor| editor.obey(command)),
            Action::Back if self.focus != Focus::Text => self.focus = Focus::Text,
            Action::Back if self.panes.is_crib_open && !Areas::is_roomy(cx.area) => self.panes.is_crib_open = false,
            Action::Back => {
                cx.store.save_drafts();
                return Nav::Back;
            }
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        match (mouse, self.panes.zones.at(point)) {
            (Mouse::Click, Some(Zone::Button(deed))) => return self.carry_out(deed, cx),
            (Mouse::Click, Some(Zone::Sheet(place))) if place == self.desk.place() => self.focus = Focus::Text,
            (Mouse::Click, Some(Zone::Sheet(place))) => self.turn_to(place),
            (Mouse::Wheel(dir), Some(Zone::Sheet(_))) => return self.act(Action::Turn(dir), cx),
            (Mouse::Wheel(dir), Some(Zone::Report)) => self.panes.report.step(dir),
            (Mouse::Wheel(dir), Some(Zone::Crib)) => self.panes.crib.step(dir),
            (Mouse::Click, Some(Zone::Text)) => {
                self.focus = Focus::Text;
                self.editor.on_mouse(mouse, point);
            }
            (Mouse::Wheel(_), Some(Zone::Text)) | (Mouse::Drag | Mouse::Release, _) => {
                self.editor.on_mouse(mouse, point)
            }
            _ => {}
        }
        Nav::Stay
    }

    fn is_typing(&self) -> bool {
        self.focus == Focus::Text
    }

    fn has_editor(&self) -> bool {
        self.is_typing()
    }

    fn write(&mut self, input: Input, cx: &mut Context) {
        self.change(cx, |editor| editor.write(input));
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.panes.zones.find(|zone| match self.focus {
            Focus::Text => zone == Zone::Text,
            Focus::Button(deed) => zone == Zone::Button(deed),
            Focus::Sheets => zone == Zone::Sheet(self.desk.place()),
        })
    }

    fn about(&self) -> Vec<String> {
        vec![
            "The text is a whole game. Change it, and watch the board and who wins. The crib shows what you can \
             write. Your changes are kept as a draft, even if you quit."
                .into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        self.inquirer.tick(cx);
        if self.drafts_due.take_if(|due| cx.now >= *due).is_some() {
            cx.store.save_drafts();
        }
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let scene =
            Scene { desk: &self.desk, inquirer: &self.inquirer, focus: self.focus, notice: self.notice.as_ref() };
        self.panes.render(frame, &mut self.editor, scene, cx);
    }

    fn wake(&self, now: Time) -> Wake {
        self.inquirer.wake(now).min(self.drafts_due.map_or(Wake::Never, Wake::At))
    }
}
