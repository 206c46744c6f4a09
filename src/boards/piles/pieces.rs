//! Each kind of piece: its sizes, and how it looks at rest, lifted, leaving and gone.

use super::token::{Bundle, Token};
use crate::boards::art::{coin, matchstick, pets, stone};
use crate::boards::{Piece, art};
use crate::draw::{Area, Ink, LINE, Painter, Point, Ramp, Rgb, at, ease, text};
use crate::engine::Player;
use crate::english::grouped;

const COUNTERS: [Ramp; 2] =
    [Ramp::hex([0x5c1420, 0xa82636, 0xe8484f, 0xffb3a3]), Ramp::hex([0x6b4a08, 0xc08a14, 0xf5c235, 0xfff4b8])];
const WICKER: Ramp = Ramp::hex([0x4a2f16, 0x86592a, 0xbf8c48, 0xecc888]);
const SLATE: Ramp = Ramp::hex([0x3c4560, 0x74819f, 0xb3bfd4, 0xffffff]);

/// The size of a piece, and the distance from one to the next.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub size: Point,
    pub pitch: Point,
}

impl Cell {
    fn new(w: f32, h: f32, gap: Point) -> Cell {
        Cell { size: at(w, h), pitch: at(w, h) + gap }
    }

    pub fn across(self, w: f32) -> u64 {
        (w / self.pitch.x) as u64
    }

    pub fn down(self, h: f32) -> u64 {
        (h / self.pitch.y) as u64
    }

    /// With some more air between neighbours, if each may have this much width.
    pub fn spread(self, room: f32) -> Cell {
        let most = self.pitch.x + if self.size.y > 2.0 * self.size.x { self.size.x + 2.0 } else { self.size.x / 6.0 };
        Cell { pitch: at(room.min(most).floor().max(self.pitch.x), self.pitch.y), ..self }
    }
}

/// The sizes in which a piece can be drawn, largest first. `cramped` adds some that are hard to recognise.
pub fn cells(piece: Piece, cramped: bool) -> impl Iterator<Item = Cell> {
    let round =
        |smallest: u8| (smallest..=26).rev().map(f32::from).map(|w| Cell::new(w, w, at(1.0, 1.0) * (w / 9.0).ceil()));
    let cells: Vec<Cell> = match piece {
        Piece::Matchstick => (if cramped { 3u8 } else { 5 }..=56)
            .rev()
            .map(f32::from)
            .map(|h| {
                Cell::new((h / 7.0 + 1.6).floor().min(h - 4.0).max(1.0), h, at((h / 14.0).ceil(), (h / 10.0).ceil()))
            })
            .collect(),
        Piece::Kitten | Piece::Puppy => {
            let sprites =
                pets::KITTENS.iter().rev().map(|sprite| Cell::new(sprite.width(), sprite.height(), at(1.0, 1.0)));
            // Before giving up on sprites, they huddle, as for a photograph.
            let huddled = [at(0.0, -2.0), at(-1.0, -4.0)]
                .map(|gap| Cell::new(pets::KITTENS[0].width(), pets::KITTENS[0].height(), gap));
            sprites.chain(huddled).chain(round(2).filter(|cell| cramped && cell.size.x < 8.0)).collect()
        }
        _ => round(if cramped { 2 } else { 3 }).collect(),
    };
    cells.into_iter()
}

pub fn bundle_cells(piece: Piece, bundle: Bundle) -> impl Iterator<Item = Cell> {
    let shape = match (piece, bundle) {
        (Piece::Penny | Piece::Counter, Bundle::Hundred) => at(3.2, 1.0),
        (Piece::Penny | Piece::Counter | Piece::Matchstick, Bundle::Ten) => at(0.62, 1.0),
        _ => at(1.4, 1.0),
    };
    (2..=24u8).rev().map(f32::from).map(move |h| Cell::new((h * shape.x).round().max(2.0), h, at(1.0, 1.0)))
}

pub fn material(piece: Piece) -> &'static Ramp {
    match piece {
        Piece::Penny => &coin::COPPER,
        Piece::Counter => &COUNTERS[0],
        Piece::Stone => &SLATE,
        Piece::Matchstick | Piece::Kitten | Piece::Puppy => &WICKER,
    }
}

fn paint_body(painter: &mut Painter, piece: Piece, token: &Token, pile: usize, mirrored: bool) {
    let (area, seed) = (token.area, token.seed + 7 * pile as u64);
    match (token.bundle, piece) {
        (Bundle::One, Piece::Penny) => coin::penny(painter, area),
        (Bundle::One, Piece::Counter) => coin::disc(painter, area, &COUNTERS[pile % 2]),
        (Bundle::One, Piece::Stone) => stone::stone(painter, area, seed),
        (Bundle::One, Piece::Matchstick) => matchstick::upright(painter, area),
        (Bundle::One, _) if area.w < 8.0 => pets::face(painter, area, piece == Piece::Kitten),
        (Bundle::One, Piece::Kitten) => pets::kitten(painter, area, seed, mirrored),
        (Bundle::One, Piece::Puppy) => pets::puppy(painter, area, seed, mirrored),
        (Bundle::Ten, Piece::Penny) => coin::stack(painter, area, &coin::COPPER),
        (Bundle::Ten, Piece::Counter) => coin::stack(painter, area, &COUNTERS[pile % 2]),
        (Bundle::Ten, Piece::Matchstick) => matchstick::bundle(painter, area),
        (Bundle::Hundred, Piece::Penny | Piece::Counter) => coin::roll(painter, area),
        (Bundle::Hundred, Piece::Matchstick) => matchstick::matchbox(painter, area),
        (Bundle::Ten | Bundle::Hundred, _) => paint_basket(painter, area, token.worth),
        (Bundle::Hoard, Piece::Kitten | Piece::Puppy) => paint_basket(painter, area, 0),
        (Bundle::Hoard, _) => coin::sack(painter, area),
    }
}

fn paint_basket(painter: &mut Painter, area: Area, worth: u64) {
    painter.shade(area, |point| {
        let woven = ((point.x - area.x) as u32 / 2 + (point.y - area.y) as u32) % 2;
        WICKER.lit(if point.y < area.y + 1.0 { 0.95 } else { 0.5 + 0.2 * woven as f32 }).into()
    });
    let label = worth.to_string();
    if worth > 0 && area.letters() >= label.len() && area.h >= 3.0 {
        painter.label(area.centre(), &label, Ink::bold(WICKER.deep.darker(0.5)));
    }
}

fn paint_shadow(painter: &mut Painter, piece: Piece, token: &Token) {
    let area = token.area;
    match (token.bundle, piece) {
        (Bundle::One, Piece::Matchstick) => matchstick::shadow(painter, area),
        (Bundle::One, Piece::Penny | Piece::Counter | Piece::Stone) => {
            painter.shadow(area.shifted(at(0.1, 0.14) * area.w).inset(-0.6, -0.4));
        }
        _ => painter.shadow(Area::around(area.point(0.55, 1.0), area.w + 2.0, (area.w * 0.3).clamp(2.0, 5.0))),
    }
}

pub fn paint(painter: &mut Painter, piece: Piece, token: &Token, pile: usize) {
    paint_shadow(painter, piece, token);
    paint_body(painter, piece, token, pile, false);
}

fn is_round(piece: Piece, token: &Token) -> bool {
    token.bundle == Bundle::One && matches!(piece, Piece::Penny | Piece::Counter | Piece::Stone)
}

fn lift(token: &Token) -> Point {
    at(0.0, -(token.area.h / 12.0).ceil().min(3.0))
}

/// Raised off the table, on a patch of the mover's colour.
pub fn paint_lifted(painter: &mut Painter, piece: Piece, token: &Token, pile: usize, accent: Rgb) {
    let raised = Token { area: token.area.shifted(lift(token)), ..*token };
    let halo = raised.area.inset(-1.0, -1.0);
    paint_shadow(painter, piece, token);
    if painter.is_mono() {
        paint_body(painter, piece, &raised, pile, false);
        art::ghost(painter, raised.area, accent.into());
        return painter.outline(halo, if is_round(piece, token) { halo.w } else { 1.0 }, Rgb::WHITE);
    }
    if is_round(piece, token) {
        painter.ellipse(halo.inset(-0.2, -0.2), accent);
    } else {
        painter.round_rect(halo, 2.0, accent.alpha(0.62));
    }
    paint_body(painter, piece, &raised, pile, false);
}

/// The mark left where a piece was until the last move.
pub fn paint_trace(painter: &mut Painter, piece: Piece, token: &Token, taker: Rgb) {
    match (token.bundle, piece) {
        (Bundle::One, Piece::Matchstick) => matchstick::spent(painter, token.area, taker),
        (Bundle::One, Piece::Kitten | Piece::Puppy) => pets::paw_print(painter, token.area, taker.alpha(0.5)),
        (Bundle::One, _) => painter.ring(token.area.inset(0.5, 0.5), 1.0, taker.alpha(0.45)),
        _ => painter.outline(token.area, 1.0, taker.alpha(0.45)),
    }
}

/// On its way to `goal`, as `t` goes from 0 to 1. Matches go nowhere: they burn.
pub fn paint_leaving(painter: &mut Painter, piece: Piece, token: &Token, pile: usize, goal: Area, t: f32) {
    let from = token.area.shifted(lift(token));
    let area = match piece {
        Piece::Matchstick => from.shifted(at(0.0, -from.h * 0.25 * ease::out(t))),
        Piece::Stone => from.towards(goal, t * t).shifted(at(0.0, -from.h * 0.8 * ease::arc((t * 2.0).fract()))),
        Piece::Kitten | Piece::Puppy => from.towards(goal, t * t).shifted(at(0.0, -2.0 * ease::arc((t * 4.0).fract()))),
        Piece::Penny | Piece::Counter => from.towards(goal, ease::smooth(t)),
    };
    let moved = Token { area, ..*token };
    if piece == Piece::Matchstick {
        painter.faded(1.0 - ease::phase(t, 0.6, 1.0), |painter| {
            paint_body(painter, piece, &moved, pile, false);
            matchstick::flare(painter, area, ease::out(ease::phase(t, 0.05, 0.45)));
        });
    } else {
        paint_shadow(painter, piece, &moved);
        paint_body(painter, piece, &moved, pile, goal.x > from.x);
    }
}

/// The tower in a tray: its floor, how many coins it can show, and the thickness of each.
fn tower_in(tray: Area) -> (Area, u64, f32) {
    let floor = Area::new(tray.x + 1.0, tray.y + 4.0, tray.w - 2.0, tray.h - 8.0);
    let thickness = if floor.h >= 44.0 { 3.0 } else { 2.0 };
    (floor, ((floor.h - floor.w * 0.42) / thickness).max(1.0) as u64, thickness)
}

/// Where a penny lands that joins this many in a tray.
pub fn place_in_tray(tray: Area, held: u64) -> Area {
    let (floor, most, thickness) = tower_in(tray);
    let lid = floor.w * 0.42;
    Area::new(floor.x, floor.bottom() - lid - held.min(most) as f32 * thickness - thickness, floor.w, lid + 1.0)
}

pub fn paint_tray(painter: &mut Painter, tray: Area, name: &str, held: u64, player: Player) {
    let (colour, (floor, most, thickness)) = (painter.theme.player(player), tower_in(tray));
    let dish = Area::around(floor.point(0.5, 1.0) - at(0.0, 1.0), tray.w, (tray.w * 0.5).round());
    painter.ellipse(dish, colour.darker(0.45));
    painter.ellipse(dish.inset(1.0, 0.8), colour.darker(0.68));
    coin::tower(painter, floor, held.min(most) as usize, thickness, &coin::COPPER);
    if held > 0 {
        painter.label(
            place_in_tray(tray, held).point(0.5, 0.0) - at(0.0, LINE / 2.0),
            &grouped(held),
            Ink::bold(colour),
        );
    }
    painter.label(tray.point(0.5, 1.0) - at(0.0, LINE / 2.0), &text::fitted(name, tray.letters()), Ink::bold(colour));
}
