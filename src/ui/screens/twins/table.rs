//! Draws both boards, with one move previewed or in motion on each.

use ratatui::Frame;

use super::areas::ScreenAreas;
use crate::boards::View;
use crate::catalog::disguises::{Echo, Extra, Role};
use crate::draw::{Ink, Painter};
use crate::engine::AnyMove;
use crate::play::Twins;
use crate::ui::look::Look;
use crate::ui::widgets::TwinsPicture;

pub struct Table<'a> {
    pub look: Look<'a>,
    pub twins: &'a Twins,
    pub chosen: Role,
    /// Of the chosen board, with the aim on it.
    pub view: View<'a>,
}

impl Table<'_> {
    /// Marks where an extra move of the costume's would put pieces back.
    fn paint_growth(&self, painter: &mut Painter, core: &View, mv: &AnyMove) {
        let Echo::Extra(Extra { undone_by: Some((undoing, tag)), .. }) = self.twins.echo(self.chosen, mv) else {
            return;
        };
        let (grown, colour) = (self.twins.core_after(mv), painter.theme.player(self.twins.to_move()));
        let spots = self.twins.board(Role::Core).game.board.spots(&View { now: &grown, ..*core }, &[undoing]);
        for spot in spots.into_iter().flatten() {
            painter.chip(spot.centre(), &tag, Ink::bold(painter.theme.page), colour);
        }
    }

    pub fn render(&self, frame: &mut Frame, areas: &ScreenAreas) {
        let (twins, chosen, t) = (self.twins, self.chosen, self.view.t);
        let [preview, focus] = [self.view.preview, self.view.focus].map(|mv| match twins.echo(chosen, mv?) {
            Echo::Move(echo) => Some(echo),
            Echo::Extra(_) => None,
        });
        let at_rest = areas.twins.view(twins, chosen.other(), self.look.output);
        let other = View { t, preview: preview.as_ref(), focus: focus.as_ref(), ..at_rest };
        let mut views = if chosen == Role::Costume { [self.view, other] } else { [other, self.view] };
        // Pieces come back as they would leave, in reverse.
        if let Some(step) = twins.undoing_step().filter(|_| t < 1.0) {
            let (core, steps) = (&mut views[Role::Core.index()], std::slice::from_ref(step));
            *core = View { now: &step.after, steps, t: (1.0 - t).min(1f32.next_down()), focus: None, ..*core };
        }
        let overlay = &|painter: &mut Painter, role: Role, view: &View| {
            self.view
                .preview
                .filter(|_| role != chosen)
                .into_iter()
                .for_each(|mv| self.paint_growth(painter, view, mv));
        };
        let chosen = twins.ending().is_none().then_some(chosen);
        frame
            .render_widget(TwinsPicture { look: self.look, twins, views: Some(views), chosen, overlay }, areas.picture);
    }
}
