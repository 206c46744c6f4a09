//! The two boards of one game, side by side under their captions.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use super::picture::BoardPicture;
use super::words::{Label, bold, span};
use crate::boards::View;
use crate::catalog::disguises::{Caption, Role};
use crate::draw::{Area, Ink, LINE, Output, Painter, at, text};
use crate::engine::AnyMove;
use crate::play::Twins;
use crate::ui::look::Look;

/// The columns between the boards, where the sign that they are equal stands.
const BETWEEN: u16 = 3;
/// With more columns, half is enough for any board. With fewer, the other board has none to spare.
const UNEQUAL: Range<u16> = 70..120;
/// Between those, the shares of the width of the two boards, if one needs more.
const SHARES: [u16; 2] = [3, 5];

/// Where the parts are. The arrays are by role, and the game that the player came from is on the left.
pub struct TwinAreas {
    pub captions: [Rect; 2],
    pub boards: [Rect; 2],
    between: Rect,
}

impl TwinAreas {
    pub fn of(area: Rect, twins: &Twins) -> TwinAreas {
        let wider = twins.wider().filter(|_| UNEQUAL.contains(&area.width));
        let [own, other] = [twins.own, twins.own.other()].map(|role| Fill(SHARES[usize::from(wider == Some(role))]));
        let [left, between, right] = area.layout(&Layout::horizontal([own, Length(BETWEEN), other]));
        let sides = if twins.own == Role::Costume { [left, right] } else { [right, left] };
        let parts: [[Rect; 2]; 2] = sides.map(|side| side.layout(&Layout::vertical([Length(1), Fill(1)])));
        TwinAreas { captions: parts.map(|[caption, _]| caption), boards: parts.map(|[_, board]| board), between }
    }

    /// One of the boards, at rest.
    pub fn view<'a>(&self, twins: &'a Twins, role: Role, output: Output) -> View<'a> {
        let names = if twins.has_hands(role) { Twins::PLAYERS } else { ["", ""] };
        View { names, ..View::at_rest(self.boards[role.index()].into(), &twins.board(role).history, output) }
    }
}

pub struct TwinsPicture<'a> {
    pub look: Look<'a>,
    pub twins: &'a Twins,
    /// By role. With none, both are at rest.
    pub views: Option<[View<'a>; 2]>,
    /// The board that the keys work on.
    pub chosen: Option<Role>,
    /// What is painted on top of each board.
    pub overlay: &'a dyn Fn(&mut Painter, Role, &View),
}

impl<'a> TwinsPicture<'a> {
    /// With nobody playing.
    pub fn still(look: Look<'a>, twins: &'a Twins) -> TwinsPicture<'a> {
        TwinsPicture { look, twins, views: None, chosen: None, overlay: &|_, _, _| {} }
    }

    /// The reading is left out where it would be cut short.
    fn caption(&self, role: Role, width: u16) -> Label<'static> {
        let (theme, Caption { name, reading }) = (self.look.theme, self.twins.caption(role));
        let name = match self.chosen == Some(role) {
            true => bold(format!("›{name}‹"), theme.page).bg(theme.gold),
            false => bold(format!(" {name} "), theme.gold),
        };
        let reading = Some(span(format!(" {reading}"), theme.text))
            .filter(|words| !reading.is_empty() && name.width() + words.width() <= width.into());
        Label::new([name].into_iter().chain(reading)).centred()
    }
}

/// A frame round each stretch of squares, and the name above the first.
fn paint_landmark(painter: &mut Painter, name: &str, spots: &[Area], bounds: Area) {
    let stretches = spots.chunk_by(|a, b| a.y == b.y).map(|row| row[0].union(row[row.len() - 1]));
    for (place, stretch) in stretches.enumerate() {
        if !painter.is_sketch() && stretch.h >= 2.0 * LINE {
            painter.outline(stretch, 0.0, painter.theme.hint);
        }
        if place == 0 {
            let is_roomy = text::width(name) + 2 <= stretch.letters() + spots[0].letters();
            let name = if is_roomy { name } else { name.rsplit(' ').next().unwrap_or(name) };
            let chip = Area::around(stretch.point(0.5, 0.0) - at(0.0, LINE), text::width(name) as f32 + 2.0, LINE);
            painter.chip(chip.kept_in(bounds).centre(), name, Ink::bold(painter.theme.page), painter.theme.hint);
        }
    }
}

impl Widget for TwinsPicture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, twins, areas) = (self.look, self.twins, TwinAreas::of(area, self.twins));
        for role in Role::BOTH {
            let (playthrough, caption) = (twins.board(role), areas.captions[role.index()]);
            let at_rest = View::at_rest(Area::default(), &playthrough.history, look.output);
            let view = self.views.map_or(at_rest, |views| views[role.index()]);
            let overlay = &|painter: &mut Painter, view: &View| {
                let spots = |moves: &[AnyMove]| playthrough.game.board.spots(view, moves).into_iter().flatten();
                for (name, moves) in twins.landmarks(role).into_iter().filter(|_| view.t >= 1.0) {
                    paint_landmark(painter, &name, &spots(&moves).collect::<Vec<_>>(), view.area);
                }
                (self.overlay)(painter, role, view);
            };
            self.caption(role, caption.width).render(caption, buffer);
            BoardPicture { view, overlay, ..BoardPicture::still(look, playthrough) }
                .render(areas.boards[role.index()], buffer);
        }
        Label::new([bold("=", look.theme.gold)]).centred().render(areas.between.centered_vertically(Length(1)), buffer);
    }
}
