//! The heaps, with the move in view on them, and what a reason says of each.

use super::super::position::{Stock, Trade};
use super::super::rules::InventedHeaps;
use super::super::theory::HeapsTheory;
use super::key_words::key_words;
use super::paper;
use super::table::Table;
use crate::boards::keypad::Keypad;
use crate::boards::piles::{Needs, Spread};
use crate::boards::{Arrows, Board, Figure, Piece, Scene, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, Rgb, at, text};
use crate::engine::{Rules, Theory};
use crate::english::{grouped, joined};
use crate::games::invented::Invented;
use crate::games::reason::{Parted, Tag, Twinned, twin_tags};

/// Where heaps can be split, the stones are sized as if there were these as well, so that they need not shrink at once.
const FORESEEN: [u64; 2] = [1, 1];
/// Of the room's height.
const WIDEST_STONE: f32 = 0.42;

pub struct HeapsBoard {
    room: Area,
    widest_stone: f32,
    table: Table,
    /// Before the last move.
    earlier: Option<Table>,
    spread: Spread,
    keypad: Area,
}

/// The table before the last move, and after it.
fn replayed(scene: &Scene<InventedHeaps>) -> (Option<Table>, Table) {
    let first = scene.played().next().map_or_else(|| Table::of(&scene.game.start()), |step| Table::of(step.before));
    scene.played().fold((None, first), |(_, table), step| {
        let after = table.after(&table.results(step.before, Some(step.mv)));
        (Some(table), if after.shows(step.after) { after } else { Table::of(step.after) })
    })
}

fn spread_out(scene: &Scene<InventedHeaps>, room: Area, capacities: &[u64], widest_piece: f32) -> Spread {
    let plate = grouped(capacities.iter().copied().max().unwrap_or(0)).len() + 2;
    Spread::new(room, Needs { piece: Piece::Stone, capacities, plate, has_heads: true, widest_piece }, scene.output)
}

impl HeapsBoard {
    fn keys(&self, scene: &Scene<InventedHeaps>) -> Keypad {
        Keypad::lay_out(self.keypad, scene, |trade| key_words(scene.game, scene.now(), trade), |trade| trade.taken[0])
    }

    /// Wording the keys takes longer than all the rest, so a pointer elsewhere is spared it.
    fn keys_at(&self, scene: &Scene<InventedHeaps>, pointer: Point) -> Option<Keypad> {
        self.keypad.contains(pointer).then(|| self.keys(scene))
    }

    fn spread_of(&self, scene: &Scene<InventedHeaps>, table: &Table) -> Spread {
        spread_out(scene, self.room, &table.capacities, self.widest_stone)
    }

    fn paint_heaps(&self, scene: &Scene<InventedHeaps>, painter: &mut Painter, results: &[Vec<u64>]) {
        let (accent, lots) = (painter.theme.player(scene.to_move()), &self.table.lots);
        for (place, lot) in lots.iter().enumerate() {
            let plate =
                Some(Piece::Stone.noun().count(lot.count)).filter(|words| words.len() <= self.spread.plate_room(place));
            let lit = self.is_changed(results, place).then_some(accent);
            self.spread.paint_place(painter, place, lot.count, &plate.unwrap_or(grouped(lot.count)), lit);
        }
        let last = self.earlier.as_ref().zip(scene.last());
        if let (Some((earlier, last)), Some((_, t))) = (&last, scene.moving()) {
            return self.spread.paint_motion(
                painter,
                lots,
                (&self.spread_of(scene, earlier), &earlier.lots),
                last.by,
                t,
            );
        }
        for (place, (&lot, fate)) in lots.iter().zip(self.table.fates(results)).enumerate() {
            let was = |earlier: &Table| earlier.lots.iter().find(|old| old.id == lot.id).map_or(0, |old| old.count);
            let last = last.as_ref().map(|(earlier, last)| (was(earlier), last.by));
            self.spread.paint_pile(painter, place, lot, (&fate, accent), last);
        }
    }

    fn is_changed(&self, results: &[Vec<u64>], place: usize) -> bool {
        let count = self.table.lots[place].count;
        count > 0 && results[place] != [count]
    }

    /// The first of these that fits over a heap, or else the last.
    fn paint_head(&self, painter: &mut Painter, place: usize, forms: [String; 2], colour: Rgb) {
        let head = self.spread.head(place);
        let words = if text::width(&forms[0]) + 2 <= head.letters() { &forms[0] } else { &forms[1] };
        painter.chip(head.point(0.5, 0.0), words, Ink::bold(painter.theme.page), colour);
    }

    /// Over each heap: the worth, or the twin, of what the move in view would leave of it.
    fn paint_tags(
        &self,
        scene: &Scene<InventedHeaps>,
        theory: &HeapsTheory,
        painter: &mut Painter,
        results: &[Vec<u64>],
    ) {
        let left = Stock::new(results.concat(), scene.now().mover);
        let mut tags = match scene.figure() {
            Figure::Values => theory.worths(&left).into_iter().map(Tag::of_worth).collect(),
            _ => twin_tags(&theory.lengths(&left)),
        }
        .into_iter();
        for place in self.table.heaps() {
            let own: Vec<Tag> = tags.by_ref().take(results[place].len()).collect();
            let colour = if own.iter().any(|tag| tag.is_odd) { painter.theme.warn } else { painter.theme.hint };
            let forms = match own.is_empty() {
                true => ["gone".into(), "-".into()],
                false => {
                    [joined(own.iter().map(|tag| &tag.words), ", "), joined(own.iter().map(|tag| &tag.brief), ",")]
                }
            };
            self.paint_head(painter, place, forms, colour);
        }
    }

    /// The heap at the pointer: its place, its size, and how many like it stand before it.
    fn heap_at(&self, pointer: Point) -> Option<(usize, u64, usize)> {
        let (place, lots) = (self.spread.place_at(pointer)?, &self.table.lots);
        let size = Some(lots[place].count).filter(|&size| size > 0)?;
        Some((place, size, lots[..place].iter().filter(|lot| lot.count == size).count()))
    }
}

/// With the heap of this size, if the move takes it first, being the one after so many like it.
fn aimed(trade: Trade, size: u64, equals_before: usize) -> Trade {
    Trade { equals_before: if trade.taken[0] == size { equals_before } else { 0 }, ..trade }
}

impl Board<InventedHeaps> for HeapsBoard {
    fn lay_out(scene: &Scene<InventedHeaps>) -> HeapsBoard {
        let (game, now, mut room) = (scene.game, scene.now(), scene.area);
        let keypad = Keypad::room(&mut room, game.rulebook().moves.len() > 1);
        let room = room.inset(1.0, 0.0);
        let splits = game.rulebook().moves.iter().any(|rule| rule.value_count() > rule.changed().len());
        let planned = [game.start().sizes(), if splits { &FORESEEN } else { &[] }].concat();
        let widest = room.h * WIDEST_STONE * scene.output.stretch();
        let widest_stone = spread_out(scene, room, &planned, widest).piece_width().min(widest);
        let (earlier, table) =
            Some(replayed(scene)).filter(|(_, table)| table.shows(now)).unwrap_or((None, Table::of(now)));
        HeapsBoard {
            spread: spread_out(scene, room, &table.capacities, widest_stone),
            room,
            widest_stone,
            table,
            earlier,
            keypad,
        }
    }

    fn paint(&self, scene: &Scene<InventedHeaps>, painter: &mut Painter) {
        let results = self.table.results(scene.now(), scene.preview());
        self.paint_heaps(scene, painter, &results);
        for place in self.table.heaps().filter(|&place| self.is_changed(&results, place)) {
            let parts = || results[place].iter().copied().chain(results[place].is_empty().then_some(0)).map(grouped);
            let forms = [format!("→ {}", joined(parts(), " + ")), format!("→{}", joined(parts(), "+"))];
            self.paint_head(painter, place, forms, painter.theme.player(scene.to_move()));
        }
        self.keys(scene).paint(scene, painter);
    }

    fn paint_reason(&self, scene: &Scene<InventedHeaps>, theory: &HeapsTheory, painter: &mut Painter, t: f32) {
        let results = self.table.results(scene.now(), scene.preview());
        self.paint_heaps(scene, painter, &results);
        if matches!(scene.figure(), Figure::Values | Figure::Mirror) {
            self.keys(scene).paint(scene, painter);
            return painter.faded(t, |painter| self.paint_tags(scene, theory, painter, &results));
        }
        self.keys(scene).paint_verdicts(scene, theory, painter, t);
        let corner = scene.area.point(1.0, 0.0) + at(0.0, LINE / 2.0);
        painter.faded(t, |painter| art::verdict(painter, corner, theory.outcome(scene.now())));
    }

    fn print(scene: &Scene<InventedHeaps>, painter: &mut Painter) {
        paper::print(painter, scene.area, scene.now().sizes(), scene.usage());
    }

    fn paper_room(scene: &Scene<InventedHeaps>) -> Point {
        paper::room(scene.now().sizes(), scene.usage())
    }

    fn paper_advice(_: &Scene<InventedHeaps>) -> String {
        paper::ADVICE.into()
    }

    fn arrows(&self, scene: &Scene<InventedHeaps>) -> Arrows {
        self.keys(scene).arrows()
    }

    /// A reply is marked on the table as it still stands, on the heap that it takes or on the one that will make that.
    fn spot(&self, scene: &Scene<InventedHeaps>, trade: &Trade) -> Option<Area> {
        self.keys(scene).spot(scene, trade).or_else(|| {
            let (table, size) = (replayed(scene).1, trade.taken[0]);
            let holding = |lots: &[u64], size: u64| lots.iter().filter(|&&other| other == size).count();
            let shown: Vec<u64> = table.lots.iter().map(|lot| lot.count).collect();
            let is_changed =
                |&place: &usize| holding(&shown, shown[place]) > holding(scene.now().sizes(), shown[place]);
            let changed = || table.heaps().filter(is_changed).min_by_key(|&place| (shown[place] < size, shown[place]));
            let place = table.heaps().find(|&place| shown[place] == size).or_else(changed)?;
            Some(Area::around(self.spread_of(scene, &table).mat(place).centre(), LINE, LINE))
        })
    }

    /// On a stone: the move on that heap which comes nearest to taking it and those above it. Where no move takes
    /// that heap alone, one that takes it with the heap in focus.
    fn hit(&self, scene: &Scene<InventedHeaps>, pointer: Point) -> Option<Trade> {
        let focus = scene.focus();
        if let Some(trade) = self.keys_at(scene, pointer).and_then(|keys| keys.hit(scene, pointer)) {
            return Some(focus.map_or(trade, |focus| aimed(trade, focus.taken[0], focus.equals_before)));
        }
        let (place, size, equals_before) = self.heap_at(pointer)?;
        let wanted = self.spread.count_at(place, size, pointer).filter(|&wanted| wanted < size)?;
        let miss = |trade: &Trade| {
            let is_apart = trade.taken.len() > 1 && focus.is_some_and(|focus| !trade.taken.contains(&focus.taken[0]));
            (trade.taken.len(), is_apart, trade.made.last().unwrap_or(&0).abs_diff(wanted), trade.made.len())
        };
        let trade = scene.game.moves(scene.now()).filter(|trade| trade.taken.contains(&size)).min_by_key(miss)?;
        Some(aimed(trade, size, equals_before))
    }

    /// A click on a heap's plate brings up its keys.
    fn turn_to(&self, scene: &Scene<InventedHeaps>, pointer: Point) -> Option<Trade> {
        self.keys_at(scene, pointer).and_then(|keys| keys.turn_to(scene, pointer)).or_else(|| {
            let (_, size, equals_before) = self.heap_at(pointer)?;
            let own = scene.game.moves(scene.now()).filter(|trade| trade.taken.contains(&size));
            own.min_by_key(|trade| trade.taken[0] != size).map(|trade| aimed(trade, size, equals_before))
        })
    }

    fn tag(&self, scene: &Scene<InventedHeaps>, trade: &Trade) -> String {
        self.keys(scene)
            .label(scene, trade, &key_words(scene.game, scene.now(), trade))
            .unwrap_or_else(|| trade.to_string())
    }
}
