//! The boards of a sum, side by side. In a small window, the one in focus is large and all have thumbnails.

use std::sync::Arc;

use super::paper::{self, PartWish};
use super::rules::{PartMove, Sum, SumTheory};
use crate::boards::{AnyBoard, Arrows, Claim, Explains, Figure, PaperUse, Switch, View, art};
use crate::draw::{Area, Brush, Dir, Ink, LINE, Painter, Point, at, text};
use crate::engine::{AnyMove, AnyPosition, Nimber, Solvable, Step};
use crate::english::{capitalised, grouped};
use crate::games::Words;
use crate::games::reason::{Parted, Tag};

/// A board any narrower than this is drawn as a thumbnail. So is one that a reason squeezes lower than this.
const LEAST_WIDTH: f32 = 22.0;
const LEAST_HEIGHT: f32 = 18.0;
/// A thumbnail is a board of about this width, shrunk.
const THUMBNAIL_OF: f32 = 40.0;

pub struct SumBoard<G: ?Sized> {
    pub game: Arc<Sum<G>>,
    pub boards: Vec<Arc<dyn AnyBoard>>,
}

/// Where one part is drawn, each with a row for its caption on top.
#[derive(Clone, Copy)]
struct PartFrame {
    large: Option<Area>,
    thumbnail: Option<Area>,
    /// A line under it, while a reason gives its worth.
    worth: Option<Area>,
}

fn positions(at: &AnyPosition) -> &Vec<AnyPosition> {
    at.get()
}

fn part_of(mv: &AnyMove) -> usize {
    mv.get::<PartMove<AnyMove>>().part
}

/// The board whose worth a reason is working out: the one that differs in the positions that it gives worths to.
fn worked_part(view: &View) -> Option<usize> {
    let claims = &view.evidence.filter(|_| view.preview.is_none())?.claims;
    claims.iter().find_map(|claim| match claim {
        Claim::Worth(at, _) => positions(at).iter().zip(positions(view.now)).position(|(one, other)| one != other),
        _ => None,
    })
}

/// A large board has room for its whole rule.
fn caption(area: &mut Area) -> Area {
    area.cut_lines(if area.w >= 34.0 { 2 } else { 1 })
}

fn below_caption(mut area: Area) -> Area {
    caption(&mut area);
    area
}

impl<G: Words<Position = AnyPosition, Move = AnyMove> + ?Sized> SumBoard<G> {
    fn focused(&self, view: &View) -> usize {
        let last = view.steps.last().map(|step| &step.mv);
        worked_part(view).unwrap_or_else(|| view.focus.filter(|_| view.t >= 1.0).or(last).map_or(0, part_of))
    }

    /// A picture shows every part at once, however small the window. So does a reason about their worths.
    fn frames(&self, view: &View) -> Vec<PartFrame> {
        let (count, area) = (self.boards.len(), view.area);
        let has_worths = view.evidence.is_some_and(|evidence| evidence.figure == Figure::Values);
        let is_a_picture = view.names[0].is_empty() || has_worths;
        let is_squeezed = has_worths && area.w < (LEAST_WIDTH + 1.0) * count as f32;
        let across = if (count == 4 && area.h >= 56.0) || is_squeezed { 2 } else { count };
        let size = at(((area.w + 1.0) / across as f32).floor(), (area.lines() / count.div_ceil(across)) as f32 * LINE);
        let frame = |part: usize| {
            if size.x >= 36.0 || is_a_picture {
                let corner = area.corner() + at((part % across) as f32 * size.x, (part / across) as f32 * size.y);
                let is_alone = part + 1 == count && part.is_multiple_of(across);
                let mut large = Area::new(corner.x, corner.y, if is_alone { area.w } else { size.x - 1.0 }, size.y);
                let worth = has_worths.then(|| large.cut_bottom(LINE));
                return PartFrame { large: Some(large), thumbnail: None, worth };
            }
            let (mut large, top_of) = (area, |part: usize| (area.lines() * part / count) as f32 * LINE);
            let strip = large.cut_right((area.w * 0.26).floor());
            large.cut_right(1.0);
            PartFrame {
                large: (part == self.focused(view)).then_some(large),
                thumbnail: Some(Area { y: strip.y + top_of(part), h: top_of(part + 1) - top_of(part), ..strip }),
                worth: None,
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
                mv: step.mv.get::<PartMove<AnyMove>>().mv.clone(),
                after: positions(&step.after)[part].clone(),
                by: step.by,
            })
            .collect();
        let [preview, focus, refused] = [view.preview, view.focus, view.refused]
            .map(|mv| mv.map(AnyMove::get::<PartMove<AnyMove>>).filter(|mv| mv.part == part).map(|mv| &mv.mv));
        let t = if view.steps.last().is_some_and(|step| part_of(&step.mv) == part) { view.t } else { 1.0 };
        let now = &positions(view.now)[part];
        ask(
            &*self.boards[part],
            &View {
                area,
                now,
                steps: &steps,
                t,
                preview,
                focus,
                refused,
                names: ["", ""],
                evidence: None,
                is_alone: false,
                ..*view
            },
        )
    }

    fn wishes(&self, view: &View) -> Vec<PartWish> {
        let wish = |board: &dyn AnyBoard, view: &View| PartWish {
            room: board.paper_room(view),
            advice: if view.usage == PaperUse::Play { board.paper_advice(view) } else { String::new() },
        };
        (0..self.boards.len()).map(|part| self.within(view, part, Area::default(), wish)).collect()
    }

    fn first_move(&self, view: &View, part: usize) -> Option<AnyMove> {
        let mv = self.game.parts[part].game.moves(&positions(view.now)[part]).next()?;
        Some(AnyMove::new(PartMove { part, mv }))
    }

    fn paint_caption(&self, view: &View, painter: &mut Painter, part: usize, area: Area) {
        let is_lit = part == view.preview.map_or(self.focused(view), part_of) && !view.names[0].is_empty();
        let (row, own, theme) = (caption(&mut { area }), &self.game.parts[part], painter.theme);
        let words = match own.how_to_move() {
            _ if self.first_move(view, part).is_none() => "finished".into(),
            rule if text::wrapped(&rule, row.letters().saturating_sub(3)).len() <= row.lines() => rule,
            _ if text::width(own.title) + 3 <= row.letters() => own.title.into(),
            _ => capitalised(own.title.split(' ').rfind(|&word| word != "game").unwrap_or_default()),
        };
        let back = if is_lit { theme.player(view.to_move) } else { theme.raised };
        if painter.has_pixels() {
            painter.round_rect(row, 0.8, Brush::down(row, back.lighter(0.1), back));
        } else {
            painter.fill(row, back);
        }
        if is_lit {
            painter.invert(row);
        }
        let ink = if is_lit { Ink::bold(theme.page) } else { theme.text.into() };
        let mut rest = painter.write_in(row, &format!("{}{} ", if is_lit { "›" } else { " " }, part + 1), ink);
        // A rule that takes one line leaves the other for the position.
        let has_spare_line = text::wrapped(&words, rest.letters()).len() < rest.lines();
        painter.paragraph(&mut rest, &words, ink);
        if has_spare_line {
            painter.write_in(rest, &own.game.standing(&positions(view.now)[part]), Ink { bold: false, ..ink });
        }
    }

    fn paint_part(&self, view: &View, painter: &mut Painter, part: usize, area: Area) {
        let is_squeezed = view.evidence.is_some() && area.h < LEAST_HEIGHT && area.w < THUMBNAIL_OF;
        if is_squeezed || (area.w < LEAST_WIDTH && !painter.is_sketch()) {
            return self.paint_thumbnail(view, painter, part, area);
        }
        self.paint_caption(view, painter, part, area);
        self.within(view, part, below_caption(area), |board, view| board.paint(view, painter));
    }

    /// It is too small to count by eye, so words under it say the position. A sketch has only those.
    fn paint_thumbnail(&self, view: &View, painter: &mut Painter, part: usize, area: Area) {
        self.paint_caption(view, painter, part, area);
        let (mut picture, theme) = (below_caption(area), painter.theme);
        let words = self.game.parts[part].game.standing(&positions(view.now)[part]);
        let needed = text::wrapped(&words, picture.letters().saturating_sub(1)).len();
        let lines = if painter.is_sketch() { picture.lines() } else { needed.min(picture.lines().div_ceil(2)) };
        let mut under = picture.cut_bottom(LINE * lines as f32);
        if !painter.is_sketch() {
            let (card, radius) = (picture.union(under), if painter.has_pixels() { 0.8 } else { 0.0 });
            painter.round_rect(Area { h: card.h - radius / 4.0, ..card }, radius, theme.panel);
            painter.fill(picture, theme.table);
            // Cells can show a board at half its size, but real pixels at any.
            let times = (THUMBNAIL_OF / picture.w).ceil() + f32::from(painter.has_pixels());
            painter.miniature(picture, times, |full| {
                let view = View { preview: view.preview.filter(|_| view.evidence.is_some()), t: 1.0, ..*view };
                self.within(&view, part, full.area(), |board, view| board.paint(view, full));
            });
        }
        under.cut_left(1.0);
        painter.paragraph(&mut under, &words, Ink::bold(theme.text));
    }
}

impl<G: Words<Position = AnyPosition, Move = AnyMove> + ?Sized> AnyBoard for SumBoard<G> {
    fn paint(&self, view: &View, painter: &mut Painter) {
        for (part, frame) in self.frames(view).into_iter().enumerate() {
            if let Some(area) = frame.large {
                self.paint_part(view, painter, part, area);
            }
            if let Some(area) = frame.thumbnail {
                self.paint_thumbnail(view, painter, part, area);
            }
        }
    }

    fn print(&self, view: &View, painter: &mut Painter) {
        for (part, area) in
            paper::print_frames(painter, view.area, &self.wishes(view), view.usage).into_iter().enumerate()
        {
            self.within(view, part, area, |board, view| board.print(view, painter));
        }
    }

    fn paper_room(&self, view: &View) -> Point {
        paper::room(&self.wishes(view), view.usage)
    }

    fn paper_advice(&self, _: &View) -> String {
        "Each turn, move on just one of these boards.".into()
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
        let spot = |PartMove { part, mv }: &PartMove<AnyMove>| match frames[*part].large {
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
                let (frames, is_hit) = (self.frames(view), |area: &Area| area.contains(pointer));
                let large =
                    frames.iter().enumerate().find_map(|(part, frame)| Some((part, frame.large.filter(is_hit)?)));
                if let Some((part, area)) = large {
                    let mv = self.within(view, part, below_caption(area), |board, view| board.switch(view, to))?;
                    return Some(AnyMove::new(PartMove { part, mv }));
                }
                frames.iter().position(|frame| frame.thumbnail.as_ref().is_some_and(is_hit))?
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

impl<G: Words<Position = AnyPosition, Move = AnyMove> + Solvable + ?Sized> Explains<SumTheory<G>> for SumBoard<G> {
    fn paint_reason(&self, view: &View, theory: &SumTheory<G>, painter: &mut Painter, t: f32) {
        self.paint(view, painter);
        let worths = theory.values(positions(view.now)).into_iter().enumerate();
        painter.faded(t, |painter| {
            for ((part, worth), frame) in worths.zip(self.frames(view)) {
                let (Some(mut area), mut tag) = (frame.worth, Tag::of_worth(worth)) else { continue };
                if let Some(mv) = view.preview.filter(|mv| part_of(mv) == part) {
                    let Nimber(left) = theory.worth_left(positions(view.now), mv.get());
                    (tag.words, tag.brief) = (format!("{}, then {}", tag.words, grouped(left)), format!("then {left}"));
                }
                area.cut_bottom(LINE);
                art::note(painter, area.point(0.5, 1.0), &text::fitted(tag.within(area.w - 2.0), area.letters() - 2));
            }
        });
    }
}
