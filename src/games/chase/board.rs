//! A lawn, the trail across it, and a flag in the far corner.

use super::rules::Chase;
use crate::boards::art::tile;
use crate::boards::grid::{Grid, LAWN, place};
use crate::boards::{Board, Played, Scene};
use crate::draw::{Area, Painter, Point, Rgb, Sprite, ease};
use crate::engine::{Rules, Square};

const FLAG: Sprite =
    Sprite::new(&["..plll..", "..pRRll.", "..pRRRRl", "..pRRrr.", "..prr...", "..p.....", "..p.....", ".bbb...."]);

const TALL_FLAG: Sprite = Sprite::new(&[
    "..g........",
    "..plll.....",
    "..pRRllll..",
    "..pRRRRRlll",
    "..pRRRRRrrr",
    "..pRRrrrr..",
    "..prrr.....",
    "..p........",
    "..p........",
    "..p........",
    ".bbb.......",
    "bbbbb......",
]);

const FLAGS: [Sprite; 4] = [FLAG, TALL_FLAG, FLAG.times(2), TALL_FLAG.times(2)];

pub struct Lawn(Grid);

impl Lawn {
    /// `stars` is how strongly the safe squares show, under the pieces.
    fn paint_with(&self, scene: &Scene<Chase>, painter: &mut Painter, stars: f32) {
        self.0.paint_as_chessboard(painter, &LAWN);
        painter.faded(stars, |painter| {
            let flag = place(&scene.game.flag);
            self.0.star_squares(painter, flag, |(col, row)| {
                (flag.0 - col).is_multiple_of(2) && (flag.1 - row).is_multiple_of(2)
            });
        });
        let (accent, t) = (painter.theme.player(scene.to_move()), scene.moving().map_or(1.0, |(_, t)| ease::out(t)));
        let flag = self.0.visible(place(&scene.game.flag));
        flag.into_iter().for_each(|square| painter.fill(square, painter.theme.gold.darker(0.15)));
        painter.clipped(self.0.area, |painter| {
            let width = (self.marker(&Square::HOME).h / 3.5).max(1.2);
            let arrived = |step: &Played<Chase>| {
                let (from, to) = (self.marker(&step.before.unwrap_or(*step.mv)), self.marker(step.mv));
                let t = if step.after == scene.now() { t } else { 1.0 };
                (from, Area::around(from.towards(to, t).centre(), to.w * t, to.h * t))
            };
            if let Some(to) = scene.preview() {
                for step in scene.game.moves(scene.now()) {
                    painter.fill(self.0.square(place(&step)), Rgb::WHITE.alpha(if step == *to { 0.85 } else { 0.28 }));
                }
                painter.line(
                    self.marker(&scene.now().unwrap_or(*to)).centre(),
                    self.marker(to).centre(),
                    width,
                    accent,
                );
                tile::mark(painter, self.marker(to).inset(0.5, 0.5), scene.to_move(), accent.darker(0.25));
            }
            for (from, to) in scene.played().map(|step| arrived(&step)) {
                painter.line(from.centre(), to.centre(), width, Rgb::hex(0xf6e7bd));
            }
            for step in scene.played() {
                let marker = arrived(&step).1;
                tile::mark(painter, marker.inset(-0.7, -0.7), step.by, Rgb::hex(0x0d2416).alpha(0.7));
                tile::counter(painter, marker, step.by);
            }
        });
        flag.into_iter().for_each(|square| self.paint_flag(painter, square));
    }

    fn marker(&self, square: &Square) -> Area {
        let square = self.0.square(place(square));
        let size = square.h.min(square.w) - (square.h / 7.0).floor() * 2.0;
        Area::around(square.centre(), size + f32::from(size <= 4.0 && square.w > 5.0), size)
    }

    fn paint_flag(&self, painter: &mut Painter, square: Area) {
        Sprite::fitting(&FLAGS, square.w + 2.0, square.h * 2.0).stand(
            painter,
            square.inset(0.0, 1.0),
            false,
            |letter| {
                Some(Rgb::hex(match letter {
                    b'p' => 0xf4efe2,
                    b'l' => 0xff8d7a,
                    b'R' => 0xf03a3a,
                    b'r' => 0xb01f2c,
                    b'g' => 0xffd75e,
                    b'b' => 0x5a3a22,
                    _ => return None,
                }))
            },
        );
    }
}

impl Board<Chase> for Lawn {
    fn lay_out(scene: &Scene<Chase>) -> Lawn {
        let (flag, head) = (place(&scene.game.flag), place(&scene.now().unwrap_or(Square::HOME)));
        let ahead = ((head.0 + 4).min(flag.0), (head.1 + 4).min(flag.1));
        Lawn(Grid::lay_out(scene.area, (flag.0 + 1, flag.1 + 1), &FLAGS, ahead, Some(head)))
    }

    fn paint(&self, scene: &Scene<Chase>, painter: &mut Painter) {
        self.paint_with(scene, painter, 0.0);
    }

    fn paint_reason(&self, scene: &Scene<Chase>, _: &Chase, painter: &mut Painter, t: f32) {
        self.paint_with(scene, painter, t);
    }

    fn spot(&self, _: &Scene<Chase>, to: &Square) -> Option<Area> {
        self.0.visible(place(to))
    }

    fn hit(&self, _: &Scene<Chase>, pointer: Point) -> Option<Square> {
        self.0.square_at(pointer)
    }
}
