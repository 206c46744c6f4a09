//! Joins a page to the store and the worker, and says what each action does.

use fastrand::Rng;
use ratatui::Frame;

use super::form::{NoteForm, Part};
use super::keeping::{self, Autosave};
use super::keys::{self, Action};
use super::paper::Leaves;
use super::remarks::{Circumstances, Offer, Remarks};
use super::render::{Drawing, Zone};
use crate::draw::Point;
use crate::play::work::Note;
use crate::play::{NotebookPage, Playthrough, RuleMark, Tested};
use crate::term::{Input, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::Keys;
use crate::ui::route::Nav;
use crate::ui::screen::Screen;
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::{Edit, Zones};
use crate::ui::worker::Task;

pub struct Notebook {
    page: NotebookPage,
    start: Playthrough,
    form: NoteForm,
    autosave: Autosave,
    /// The rule that is being tested.
    testing: Option<(String, Task<Tested>)>,
    is_a_star_at_stake: bool,
    zones: Zones<Zone>,
}

impl Notebook {
    pub fn new(page: NotebookPage, cx: &mut Context) -> Notebook {
        let form = NoteForm::of(cx.note_on(&page.level).unwrap_or(&Note::default()));
        let mut notebook = Notebook {
            start: Playthrough::begin(&page.level, &mut Rng::with_seed(0)),
            autosave: Autosave::of(form.note()),
            testing: None,
            is_a_star_at_stake: keeping::is_a_star_at_stake(&page.level, cx),
            zones: Zones::default(),
            page,
            form,
        };
        notebook.test_rule(cx);
        notebook
    }

    fn offer(&self) -> Option<Offer> {
        Offer::of(&self.page, self.form.rule.text())
    }

    fn test_under_way(&self) -> Option<&Task<Tested>> {
        self.testing.as_ref().filter(|(rule, _)| rule == self.form.rule.text()).map(|(_, task)| task)
    }

    fn test_rule(&mut self, cx: &mut Context) {
        let rule = self.form.rule.text();
        if let Some(job) = self.page.job(rule).filter(|_| self.test_under_way().is_none()) {
            self.testing = Some((rule.into(), cx.worker.start(|progress| job.run(progress))));
        }
    }

    fn save(&mut self, cx: &mut Context) {
        self.autosave.save(self.form.note(), &self.page.level, cx);
    }

    /// Leaving a part saves the page, and tests its rule.
    fn go_to(&mut self, part: Part, cx: &mut Context) {
        if std::mem::replace(&mut self.form.focus, part) != part {
            self.save(cx);
            self.test_rule(cx);
        }
    }

    fn take_offer(&mut self, cx: &mut Context) {
        match (self.offer(), self.page.rule_from_the_map.clone()) {
            (Some(Offer::CopyFromTheMap), Some(rule)) => _ = self.form.rule.edit(Edit::Insert(rule)),
            _ if self.page.ask_for_a_counterexample(self.form.rule.text()) => {
                keeping::count_a_counterexample(&self.page.level, cx);
                self.is_a_star_at_stake = keeping::is_a_star_at_stake(&self.page.level, cx);
            }
            _ => {}
        }
        self.form.focus = Part::Rule;
        self.save(cx);
        self.test_rule(cx);
    }
}

impl Screen for Notebook {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        let is_untested = self.page.mark(self.form.rule.text()) == RuleMark::Untested;
        keys::table(&self.form, self.offer(), is_untested && self.test_under_way().is_none())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match action {
            Action::Step(dir) => self.go_to(self.form.focus.beside(dir, self.offer().is_some()), cx),
            Action::GoTo(part) => self.go_to(part, cx),
            Action::TestRule => {
                self.save(cx);
                self.test_rule(cx);
            }
            Action::TakeOffer => self.take_offer(cx),
            Action::ChooseStarter(dir) => self.form.step_starter(dir),
            Action::RubOutStarter => self.form.starter = None,
            Action::Edit(command) => self.form.why.obey(command),
            Action::Back => {
                self.save(cx);
                return Nav::Back;
            }
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        match (mouse, self.zones.at(point)) {
            (Mouse::Click, Some(Zone::Part(Part::Offer))) => self.take_offer(cx),
            (Mouse::Click, Some(Zone::Part(part))) => {
                self.go_to(part, cx);
                self.form.rule.click(point);
            }
            (Mouse::Click, Some(Zone::Starter(starter))) => {
                self.form.starter = Some(starter).filter(|_| self.form.starter != Some(starter));
                self.go_to(Part::Starter, cx);
            }
            (Mouse::Click, Some(Zone::Writing)) => {
                self.go_to(Part::Why, cx);
                self.form.why.on_mouse(mouse, point);
            }
            (Mouse::Wheel(_), Some(Zone::Writing)) | (Mouse::Drag | Mouse::Release, _) => {
                self.form.why.on_mouse(mouse, point)
            }
            _ => {}
        }
        Nav::Stay
    }

    fn is_typing(&self) -> bool {
        matches!(self.form.focus, Part::Rule | Part::Why)
    }

    fn edit(&mut self, edit: Edit, _: &mut Context) {
        if self.form.focus == Part::Rule {
            self.form.rule.edit(edit);
        }
    }

    fn has_editor(&self) -> bool {
        self.form.focus == Part::Why
    }

    fn write(&mut self, input: Input, _: &mut Context) {
        self.form.why.write(input);
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.zones.find(|zone| match (self.form.focus, self.form.starter) {
            (Part::Starter, Some(starter)) => zone == Zone::Starter(starter),
            (part, _) => zone == Zone::Part(part),
        })
    }

    fn about(&self) -> Vec<String> {
        vec![
            self.page.level.question.clone().unwrap_or_default(),
            self.start.rule(),
            self.page.question.as_ref().map_or("", |question| question.gloss()).into(),
            "Only the rule is tested, and that is free. Being shown where it goes wrong counts as a hint. The page \
             saves itself."
                .into(),
        ]
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(answer) = self.testing.as_ref().and_then(|(_, task)| task.poll()) {
            self.testing = None;
            answer.into_iter().for_each(|tested| self.page.learn(tested));
        }
        self.autosave.tick(self.form.note(), &self.page.level, cx);
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, progress) = (cx.look(), self.test_under_way().map(Task::fraction));
        let now = Circumstances { progress, is_a_star_at_stake: self.is_a_star_at_stake };
        let remarks = Remarks::on(&self.page, &self.form.rule, now, look.theme);
        let Notebook { page, start, form, zones, .. } = self;
        Drawing { frame, look, page, start, form, zones, leaves: Leaves::of(cx.area) }
            .render(&remarks, &cx.store.player());
    }

    fn wake(&self, now: Time) -> Wake {
        self.testing.as_ref().map_or(Wake::Never, |(_, task)| task.wake(now)).min(self.autosave.wake())
    }

    fn put_away(&mut self, cx: &mut Context) {
        self.save(cx);
    }
}
