//! Whether the map is closed, in view or in use, and so whether input is for it or for the game.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::keys::MapAction;
use super::panel::MapPanel;
use crate::draw::{Area, Point};
use crate::play::{Denied, Map, Match, Subject};
use crate::term::Mouse;
use crate::ui::context::Context;
use crate::ui::route::Nav;
use crate::ui::screens::play::areas::{MapState, PlayAreas};
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::Edit;

/// A map this narrow would grow when it came into use, and so jump from under the pointer.
const GROWS_UP_TO: u16 = 40;

#[derive(Default)]
pub struct MapPane {
    pub state: MapState,
    /// Each of the game's maps that has been opened, by its place among them.
    panels: BTreeMap<usize, MapPanel>,
    chosen: usize,
}

impl MapPane {
    pub fn open(&mut self, game: &Match, cx: &Context) -> Result<(), Denied> {
        let mut subjects: Vec<Subject> = Subject::all_of(&game.playthrough).collect();
        self.chosen = self.chosen.checked_rem(subjects.len()).ok_or(Denied::NoMap)?;
        if let Entry::Vacant(place) = self.panels.entry(self.chosen) {
            let next_map = match (&subjects[self.chosen], &subjects[(self.chosen + 1) % subjects.len()]) {
                _ if subjects.len() == 1 => "",
                (_, Subject::Positions) => "positions",
                (Subject::Positions, _) => "which n?",
                _ => "other key",
            };
            place.insert(MapPanel::new(
                Map::of(game, subjects.swap_remove(self.chosen), &cx.store.record().maps)?,
                next_map,
            ));
        }
        self.state = MapState::InUse;
        Ok(())
    }

    fn panel(&mut self) -> Option<&mut MapPanel> {
        self.panels.get_mut(&self.chosen)
    }

    /// On the first map, whose question is the notebook's too.
    pub fn last_rule(&self) -> Option<&str> {
        self.panels.get(&0)?.last_rule()
    }

    pub fn in_use(&self) -> Option<&MapPanel> {
        self.panels.get(&self.chosen).filter(|_| self.state == MapState::InUse)
    }

    pub fn act(&mut self, action: MapAction, game: &mut Match, cx: &mut Context) -> Result<Nav, Denied> {
        let nav = self.panel().map_or(Ok(Nav::Stay), |panel| panel.act(action, game, cx))?;
        match action {
            MapAction::Leave => self.state = MapState::InView,
            MapAction::Close => self.state = MapState::Closed,
            MapAction::Switch => {
                self.chosen += 1;
                self.open(game, cx)?;
            }
            _ => {}
        }
        Ok(nav)
    }

    /// An action that has waited for the solver, and can now be done.
    pub fn poll(&mut self) -> Option<MapAction> {
        if self.state != MapState::InUse {
            self.panel()?.put_down();
        }
        self.panel()?.poll()
    }

    pub fn edit(&mut self, edit: Edit) {
        if let Some(panel) = self.panel() {
            panel.edit(edit);
        }
    }

    /// Whether it was for the map.
    pub fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> bool {
        let panel = self.panels.get_mut(&self.chosen);
        let (Some(area), Some(panel)) = (PlayAreas::of(cx.area, self.state).map, panel) else { return false };
        let (is_inside, is_in_use) = (Area::from(area).contains(point), self.state == MapState::InUse);
        match mouse {
            Mouse::Click if panel.rule.click(point) => {}
            Mouse::Click if !is_inside => {
                panel.put_down();
                self.state = MapState::InView;
                return false;
            }
            Mouse::Click => {
                self.state = if area.width > GROWS_UP_TO { MapState::InUse } else { self.state };
                panel.paint_at(point);
            }
            Mouse::Drag if panel.is_painting() => panel.paint_at(point),
            Mouse::Release if panel.is_painting() => panel.stop_painting(cx),
            Mouse::Wheel(dir) if is_inside || is_in_use => panel.move_cursor(dir),
            _ => return is_in_use,
        }
        true
    }

    pub fn render(&mut self, frame: &mut Frame, areas: &PlayAreas, game: &Match, cx: &Context) {
        let is_in_use = self.state == MapState::InUse;
        let (Some(mut area), Some(panel)) = (areas.map, self.panel()) else { return };
        if is_in_use {
            let words = panel.render_words(frame, areas.speech, game, cx.look());
            area = Rect { y: words.bottom(), ..area }.intersection(area);
        }
        panel.render(frame, area, game, is_in_use, cx);
    }

    pub fn wake(&self, now: Time) -> Wake {
        self.panels.get(&self.chosen).map_or(Wake::Never, |panel| panel.wake(now))
    }
}
