//! Puts the parts of a sheet in order, and gives the board what room there is.

use super::frame::{PaperSize, body_of, small_name_line};
use super::sheet_copy::SheetCopy;
use super::strip::{Strip, Strips, all_tied, beside, heading, height_of, paginate, prose};
use super::style::{GAP, GUTTER, SMALL, SMALL_GAP};
use super::{decide, explain, map, opening};
use crate::boards::PaperUse;
use crate::draw::pdf::PdfPage;
use crate::draw::{Area, Point};

/// The column of a grid's map, where another part stands beside it.
const MAP_WIDTH: f32 = 72.0;
/// A board that is at most this many times as wide as high can stand beside that.
const SQUARISH: f32 = 1.35;
/// The least share of its wish that a board gets, so that the sheet has one page. Nobody plays on the key's.
const LEAST_SHARE: f32 = 0.7;
const LEAST_SHARE_IN_A_KEY: f32 = 0.35;
/// The same for the small boards, in the order in which they are tried.
const SQUEEZES: [f32; 2] = [1.0, 0.8];
/// How far the gaps between parts may grow.
const GAP_STRETCH: f32 = 3.0;

/// The order of the parts. It is the same on any paper, and in the key.
#[derive(Clone, Copy, PartialEq)]
enum Plan {
    /// The board, the map, the positions and the strategy, each under the last.
    Stacked,
    MapBesideBoard,
    /// The positions then come before the map.
    MapBesideLines,
}

struct Arrangement<'a, 'b> {
    copy: &'b SheetCopy<'a>,
    plan: Plan,
    body: Area,
    wish: Point,
}

impl<'a> Arrangement<'a, '_> {
    fn play(&self, width: f32, height: f32) -> Strips<'a> {
        let start = &self.copy.sheet.start;
        let mut strips = vec![heading(1, "Play it with a friend")];
        strips.extend(all_tied(prose(&start.game.paper_advice(&start.history), SMALL, width)));
        strips.push(Strip::gap(SMALL_GAP).tied());
        strips.push(Strip::new(height, |page, area| start.game.print(page, area, &start.history, PaperUse::Play)));
        strips
    }

    fn board_width(&self, is_roomy: bool) -> f32 {
        if self.plan == Plan::MapBesideBoard && !is_roomy { self.body.w - MAP_WIDTH - GUTTER } else { self.body.w }
    }

    /// `is_roomy` if it takes more than a page anyway, so that the board can have the whole width.
    fn strips(&self, board_height: f32, squeeze: f32, is_roomy: bool) -> Strips<'a> {
        let (copy, width, narrow) = (self.copy, self.body.w, self.body.w - MAP_WIDTH - GUTTER);
        let (has_map, has_cards) = (usize::from(copy.sheet.map.is_some()), usize::from(!copy.dilemmas.is_empty()));
        let map = |number, width| {
            let circles = copy.key.and_then(|key| key.circles.as_ref());
            copy.sheet.map.as_ref().map(|map| map::strips(number, map, circles, width)).unwrap_or_default()
        };
        let cards = |number| decide::strips(number, copy, width, squeeze);
        let lines = |width| explain::strips(2 + has_map + has_cards, copy, width);
        let play = self.play(self.board_width(is_roomy), board_height);
        let parts = match self.plan {
            Plan::MapBesideBoard if !is_roomy => {
                vec![vec![beside(play, narrow, map(2, MAP_WIDTH))], cards(3), lines(width)]
            }
            Plan::Stacked | Plan::MapBesideBoard => vec![play, map(2, width), cards(2 + has_map), lines(width)],
            Plan::MapBesideLines => match lines(narrow) {
                lines if height_of(&lines) <= self.body.h / 2.0 => {
                    vec![play, cards(2), vec![beside(map(2 + has_cards, MAP_WIDTH), MAP_WIDTH, lines)]]
                }
                _ => vec![play, cards(2), map(2 + has_cards, width), lines(width)],
            },
        };
        let spaced = |part: Strips<'a>| [Strip::gap(GAP).stretching(GAP_STRETCH)].into_iter().chain(part);
        opening::strips(copy, width)
            .into_iter()
            .chain(parts.into_iter().filter(|part| !part.is_empty()).flat_map(spaced))
            .collect()
    }

    /// With the tallest board that leaves room for the rest, unless that is too small.
    fn on_one_page(&self, squeeze: f32, least_share: f32) -> Option<Strips<'a>> {
        let tallest = self.wish.y * (self.board_width(false) / self.wish.x).min(1.0);
        let excess = (height_of(&self.strips(tallest, squeeze, false)) - self.body.h).max(0.0);
        let strips = self.strips(tallest - excess, squeeze, false);
        (tallest - excess >= tallest * least_share && height_of(&strips) <= self.body.h + 0.005).then_some(strips)
    }

    /// The board has all that it wishes for, or the rest of the first page if that is nearly as much.
    fn on_more_pages(&self) -> Strips<'a> {
        let above = height_of(&opening::strips(self.copy, self.body.w)) + GAP + height_of(&self.play(self.body.w, 0.0));
        let left = Some(self.body.h - above).filter(|&left| left >= self.wish.y * LEAST_SHARE);
        self.strips(left.unwrap_or(self.wish.y).min(self.wish.y), 1.0, true)
    }
}

pub fn pages(copy: &SheetCopy, paper: PaperSize) -> Vec<PdfPage> {
    let start = &copy.sheet.start;
    let wish = start.game.paper_room(&start.history, PaperUse::Play);
    let plan = match &copy.sheet.map {
        Some(map) if map.region.axes.names.len() != 2 => Plan::Stacked,
        Some(_) if wish.x <= wish.y * SQUARISH => Plan::MapBesideBoard,
        Some(_) => Plan::MapBesideLines,
        None => Plan::Stacked,
    };
    let arrangement = Arrangement { copy, plan, body: body_of(PdfPage::new(paper.size()).area()), wish };
    let least = if copy.key.is_some() { LEAST_SHARE_IN_A_KEY } else { LEAST_SHARE };
    let mut tries = [1.0, least].into_iter().flat_map(|share| SQUEEZES.map(|squeeze| (squeeze, share)));
    let strips = tries.find_map(|(squeeze, share)| arrangement.on_one_page(squeeze, share));
    let mut pages = paginate(&strips.unwrap_or_else(|| arrangement.on_more_pages()), paper);
    if copy.key.is_none() {
        pages.iter_mut().skip(1).for_each(small_name_line);
    }
    pages
}
