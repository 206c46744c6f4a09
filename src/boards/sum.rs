//! The boards of a sum, side by side. In a small window, the one in focus is large and all have thumbnails.

use std::sync::Arc;

use super::art::{self, stone};
use super::tiles::Tiles;
use super::{AnyBoard, Arrows, Switch, View};
use crate::engine::{AnyMove, AnyPosition, Nimber, Step};
use crate::games::sum::{PartMove, Sum};
use crate::gfx::{Area, Canvas, Dir, Ink, Point, at, text};
use crate::words::grouped;

pub struct SumBoard {
    pub game: Arc<Sum>,
    pub boards: Vec<Arc<dyn AnyBoard>>,
}

/// Where one part is drawn, each with a row for its caption on top.
#[derive(Clone, Copy)]
struct Frame {
    large: Option<Area>,
    thumbnail: Option<Area>,
}

fn positions(at: &AnyPosition) -> &Vec<AnyPosition> {
    at.get()
}

fn part_of(mv: &AnyMove) -> usize {
    mv.get::<PartMove>().part
}

/// A large board has room for its whole rule.
fn caption(area: &mut Area) -> Area {
    area.cut_rows(if area.w >= 34.0 { 2 } else { 1 })
}

fn below_caption(mut area: Area) -> Area {
    caption(&mut area);
    area
}

impl SumBoard {
    fn focused(&self, view: &View) -> usize {
        let last = view.steps.last().map(|step| &step.mv);
        view.focus.filter(|_| view.t >= 1.0).or(last).map_or(0, part_of)
    }

    fn frames(&self, view: &View) -> Vec<Frame> {
        let (count, area) = (self.boards.len(), view.area);
        let across = if count == 4 && area.h >= 56.0 { 2 } else { count };
        let size = at(((area.w + 1.0) / across as f32).floor(), (area.rows() / count.div_ceil(across)) as f32 * 2.0);
        let is_a_picture = view.names[0].is_empty() || view.reason.is_some();
        let frame = |part: usize| {
            if size.x >= 36.0 || is_a_picture {
                let corner = area.corner() + at((part % across) as f32 * size.x, (part / across) as f32 * size.y);
                return Frame { large: Some(Area::new(corner.x, corner.y, size.x - 1.0, size.y)), thumbnail: None };
            }
            let (mut large, tall) = (area, (area.rows() / count) as f32 * 2.0);
            let strip = large.cut_right((area.w * 0.24).floor());
            large.cut_right(1.0);
            Frame {
                large: (part == self.focused(view)).then_some(large),
                thumbnail: Some(Area { y: strip.y + part as f32 * tall, h: tall, ..strip }),
            }
        };
        (0..count).map(frame).collect()
    }

    /// Asks a part's own board, as if its game were the only one.
    fn within<R>(&self, view: &View, part: usize, area: Area, ask: impl FnOnce(&dyn AnyBoard, &View) -> R) -> R {
        let own_steps = view.steps.iter().filter(|step| part_of(&step.mv) == part);
        let steps: Vec<Step> = own_steps
            .map(|step| Step {
                before: positions(&step.before)[part].clone(),
                mv: step.mv.get::<PartMove>().mv.clone(),
                after: positions(&step.after)[part].clone(),
                by: step.by,
            })
            .collect();
        let [preview, focus, refused] = [view.preview, view.focus, view.refused]
            .map(|mv| mv.map(AnyMove::get::<PartMove>).filter(|mv| mv.part == part).map(|mv| &mv.mv));
        let t = if view.steps.last().is_some_and(|step| part_of(&step.mv) == part) { view.t } else { 1.0 };
        let now = &positions(view.now)[part];
        ask(
            &*self.boards[part],
            &View { area, now, steps: &steps, t, preview, focus, refused, reason: None, names: ["", ""], ..*view },
        )
    }

    fn first_move(&self, view: &View, part: usize) -> Option<AnyMove> {
        let mv = self.game.parts[part].game.moves(&positions(view.now)[part]).next()?;
        Some(AnyMove::new(PartMove { part, mv }))
    }

    fn paint_caption(&self, view: &View, canvas: &mut Canvas, part: usize, area: Area) {
        let is_lit = part == view.preview.map_or(self.focused(view), part_of) && !view.names[0].is_empty();
        let (row, own, theme) = (caption(&mut { area }), &self.game.parts[part], canvas.theme);
        let words = match own.how_to_move() {
            _ if self.first_move(view, part).is_none() => "finished".into(),
            rule if text::wrapped(&rule, row.cols().saturating_sub(3)).len() <= row.rows() => rule,
            _ => own.title.into(),
        };
        canvas.fill(row, if is_lit { theme.player(view.to_move) } else { theme.raised });
        let ink = if is_lit { Ink::bold(theme.page) } else { theme.text.into() };
        let mut rest = canvas.write_in(row, &format!("{}{} ", if is_lit { "›" } else { " " }, part + 1), ink);
        canvas.paragraph(&mut rest, &words, ink);
    }

    fn paint_thumbnail(&self, view: &View, canvas: &mut Canvas, part: usize, area: Area) {
        let mut full = Canvas::new(area.w as u16 * 3, area.h as u16 * 3 / 2, canvas.theme);
        full.fill(full.area(), canvas.theme.table);
        self.within(view, part, full.area(), |board, view| board.paint(view, &mut full));
        canvas.shrunk(area, &full, 3);
    }
}

/// A board's nim-value, as that many stones.
fn paint_pile(canvas: &mut Canvas, mut area: Area, Nimber(value): Nimber) {
    canvas.erase_text(area);
    canvas.fill(area, canvas.theme.table.alpha(0.86));
    art::note(canvas, area.cut_bottom(4.0).centre(), &format!("= Nim {}", grouped(value)));
    if value == 0 || value > 40 {
        return canvas.large(area.inset(2.0, area.h * 0.3), &value.to_string(), canvas.theme.text);
    }
    let stones = Tiles::fitting(area.inset(2.0, 2.0), value as usize, at(12.0, 12.0), 99.0, 0.0);
    (0..value).for_each(|seed| stone::stone(canvas, stones.tile(seed as usize), seed));
}

impl AnyBoard for SumBoard {
    fn paint(&self, view: &View, canvas: &mut Canvas) {
        for (part, frame) in self.frames(view).into_iter().enumerate() {
            if let Some(area) = frame.large {
                self.paint_caption(view, canvas, part, area);
                self.within(view, part, below_caption(area), |board, view| board.paint(view, canvas));
                if let Some(t) = view.reason {
                    canvas.faded(t, |canvas| {
                        paint_pile(canvas, below_caption(area), self.game.values(positions(view.now))[part])
                    });
                }
            }
            if let Some(area) = frame.thumbnail {
                self.paint_caption(view, canvas, part, area);
                self.paint_thumbnail(view, canvas, part, below_caption(area));
            }
        }
    }

    fn arrows(&self, view: &View) -> Arrows {
        let own = self.within(view, self.focused(view), view.area, |board, view| board.arrows(view));
        Arrows::Lanes {
            more: if own == Arrows::Crossed { Dir::Left } else { Dir::Right },
            lane: "board, piece",
            amount: "how far",
        }
    }

    fn spots(&self, view: &View, moves: &[AnyMove]) -> Vec<Option<Area>> {
        let frames = self.frames(view);
        let spot = |PartMove { part, mv }: &PartMove| match frames[*part].large {
            Some(area) => self
                .within(view, *part, below_caption(area), |board, view| board.spots(view, std::slice::from_ref(mv))[0]),
            None => frames[*part].thumbnail.map(|area| Area::around(area.centre(), 2.0, 2.0)),
        };
        moves.iter().map(|mv| spot(mv.get())).collect()
    }

    fn hit(&self, view: &View, pointer: Point) -> Option<AnyMove> {
        self.frames(view).into_iter().enumerate().find_map(|(part, frame)| {
            let mv = self.within(view, part, below_caption(frame.large?), |board, view| board.hit(view, pointer))?;
            Some(AnyMove::new(PartMove { part, mv }))
        })
    }

    fn switch(&self, view: &View, to: Switch) -> Option<AnyMove> {
        let from = match to {
            Switch::Last => part_of(&view.steps.last()?.mv),
            Switch::Next => self.focused(view) + 1,
            Switch::At(pointer) => {
                self.frames(view).iter().position(|frame| frame.thumbnail.is_some_and(|area| area.contains(pointer)))?
            }
        };
        (from..from + self.boards.len()).find_map(|part| self.first_move(view, part % self.boards.len()))
    }

    fn is_handle(&self, _: &View, _: Point) -> bool {
        false
    }

    fn tag(&self, _: &View, mv: &AnyMove) -> String {
        mv.to_string()
    }

    fn ending_shows(&self) -> bool {
        false
    }
}
