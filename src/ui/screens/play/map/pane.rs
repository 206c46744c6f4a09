//! Whether the map is closed, in view or in use, and so whether input is for it or for the game.

use ratatui::Frame;

use super::panel::{MapAction, MapPanel};
use crate::draw::{Area, Point};
use crate::play::{Denied, Match};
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
    /// None until it is first opened.
    panel: Option<MapPanel>,
}

impl MapPane {
    pub fn open(&mut self, game: &Match, cx: &Context) -> Result<(), Denied> {
        self.panel = Some(self.panel.take().map_or_else(|| MapPanel::of(game, cx), Ok)?);
        self.state = MapState::InUse;
        Ok(())
    }

    pub fn in_use(&self) -> Option<&MapPanel> {
        self.panel.as_ref().filter(|_| self.state == MapState::InUse)
    }

    pub fn act(&mut self, action: MapAction, game: &Match, cx: &mut Context) -> Result<Nav, Denied> {
        match (action, &mut self.panel) {
            (MapAction::Leave, _) => self.state = MapState::InView,
            (MapAction::Close, _) | (_, None) => self.state = MapState::Closed,
            (action, Some(panel)) => return panel.act(action, game, cx),
        }
        Ok(Nav::Stay)
    }

    pub fn edit(&mut self, edit: Edit) {
        if let Some(panel) = &mut self.panel {
            panel.edit(edit);
        }
    }

    /// Whether it was for the map.
    pub fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> bool {
        let (Some(area), Some(panel)) = (PlayAreas::of(cx.area, self.state).map, &mut self.panel) else { return false };
        let (is_inside, is_in_use) = (Area::from(area).contains(point), self.state == MapState::InUse);
        match mouse {
            Mouse::Click if panel.click_rule(point) => {}
            Mouse::Click if !is_inside => {
                panel.stop_typing();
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
        let (Some(area), Some(panel)) = (areas.map, &mut self.panel) else { return };
        panel.render(frame, area, game, self.state == MapState::InUse, cx);
        if self.state == MapState::InUse {
            panel.render_words(frame, areas.speech, cx.look());
        }
    }

    pub fn wake(&self, now: Time) -> Wake {
        self.panel.as_ref().map_or(Wake::Never, |panel| panel.wake(now))
    }
}
