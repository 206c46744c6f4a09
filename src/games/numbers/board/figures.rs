//! What every look shows of a position: its free numbers, the labels of the others, and a move in a few letters.

use super::super::definition::Role;
use super::super::position::{Counts, Position};
use super::super::rules::{Look, Numbers};
use super::super::theory::NumbersTheory;
use crate::boards::{Piece, Scene};
use crate::draw::{Area, Ink, LINE, Painter, text};
use crate::engine::{Outcome, Pick, Player, Rules};
use crate::english::{grouped, joined};
use crate::games::invented::Invented;

/// Between labels.
const SPACE: usize = 3;

/// The free numbers at the three moments that a board shows.
pub struct Figures {
    pub now: Counts,
    pub next: Option<Counts>,
    pub last: Option<(Counts, Player)>,
}

impl Figures {
    pub fn of(scene: &Scene<Numbers>) -> Figures {
        let free = |counts: &Counts| scene.game.definition.free_numbers(counts);
        let last = scene.last().map(|last| (free(&last.before.counts), last.by));
        Figures { now: free(&scene.now().counts), next: scene.preview().map(free), last }
    }

    /// What the move in view makes of a number, if it changes it.
    pub fn becomes(&self, place: usize) -> Option<u64> {
        self.next.map(|next| next[place]).filter(|&next| next != self.now[place])
    }
}

/// The most that each free number has been, or is known to become.
pub fn peaks(scene: &Scene<Numbers>) -> Counts {
    let (game, now) = (scene.game, scene.now());
    let mut peaks = game.findings.reach(&game.definition).peaks;
    let lanes = game.lanes(now).into_iter().enumerate().filter(|&(_, steps)| steps > 0);
    let ends = lanes.flat_map(|(lane, steps)| [0, steps - 1].map(|step| game.move_at(now, Pick { lane, step })));
    for counts in scene.played().map(|step| step.before.counts).chain([now.counts]).chain(ends) {
        let free = game.definition.free_numbers(&counts);
        peaks.iter_mut().zip(free.iter()).for_each(|(peak, &number)| *peak = number.max(*peak));
    }
    peaks
}

/// "-4" or "+4".
pub fn difference(old: u64, new: u64) -> String {
    format!("{}{}", if new < old { '-' } else { '+' }, old.abs_diff(new))
}

impl Look {
    /// What its piles are made of, if it has any.
    pub(super) fn piece(self) -> Option<Piece> {
        match self {
            Look::Pennies => Some(Piece::Penny),
            Look::Matches => Some(Piece::Matchstick),
            Look::Stones => Some(Piece::Stone),
            Look::Counters => Some(Piece::Counter),
            Look::Chalk | Look::Grid => None,
        }
    }
}

impl Numbers {
    /// The author's words for a move, or else what it changes: "-4", "×2", "a +1".
    pub(super) fn key_words(&self, at: &Position, mv: &Counts) -> String {
        let (old, new) = (self.definition.free_numbers(&at.counts), self.definition.free_numbers(mv));
        let changed: Vec<usize> = (0..old.len()).filter(|&place| old[place] != new[place]).collect();
        let name = |place: usize| self.definition.free().nth(place).map_or("", |named| named.name);
        self.authors_words(at, mv).unwrap_or_else(|| match changed[..] {
            [] => format!("Make {mv}"),
            _ if self.look == Look::Grid => format!("Go to {new}"),
            [only] if old.len() == 1 => self.change(at, mv, old[only], new[only]),
            [only] => format!("{} {}", name(only), self.change(at, mv, old[only], new[only])),
            _ => joined(
                changed.iter().map(|&place| format!("{} {}", name(place), difference(old[place], new[place]))),
                ", ",
            ),
        })
    }

    /// As a factor, if that is how the move was written.
    fn change(&self, at: &Position, mv: &Counts, old: u64, new: u64) -> String {
        let scales = self.pick_of(at, mv).is_some_and(|pick| self.rulebook().moves[pick.lane].is_a_scaling());
        match scales && old > 0 && new > 0 {
            true if new.is_multiple_of(old) => format!("×{}", new / old),
            true if old.is_multiple_of(new) => format!("÷{}", old / new),
            _ => difference(old, new),
        }
    }

    pub(super) fn has_labels(&self) -> bool {
        self.definition.names.iter().any(|named| named.role != Role::Free)
    }

    /// Whether the free numbers are all that there is to a position.
    pub(super) fn is_just_its_pieces(&self) -> bool {
        self.definition.free().count() == self.definition.changing().count() && !self.rulebook().uses_turn
    }
}

/// Whether a position with just these free numbers is known to be safe to leave.
pub fn is_safe(theory: &NumbersTheory, free: &[u64]) -> bool {
    let at = theory.definition.start_from(free).ok().filter(|_| theory.is_just_its_pieces());
    at.and_then(|at| theory.known(&at)).is_some_and(|known| known.outcome == Outcome::Loss)
}

/// The remembered numbers, with what the move in view makes of them, and the constants.
pub fn paint_labels(scene: &Scene<Numbers>, painter: &mut Painter, line: Area) {
    let (game, theme) = (&scene.game.definition, painter.theme);
    let [now, next] = [&scene.now().counts, scene.preview().unwrap_or(&scene.now().counts)]
        .map(|counts| game.scope(counts, Player::One));
    let mut labels: Vec<(Role, String, String)> = Vec::new();
    for (place, named) in game.names.iter().enumerate().filter(|(_, named)| named.role != Role::Free) {
        let then = if next[place] == now[place] { String::new() } else { format!(" → {}", grouped(next[place])) };
        labels.push((named.role, format!("{} = {}", named.name, grouped(now[place])), then));
    }
    labels.sort_by_key(|(role, ..)| *role == Role::Constant);
    // The preview has its room kept, so that nothing shifts as it changes.
    let width = |(role, label, then): &(Role, String, String)| {
        let kept = if *role == Role::Constant { 0 } else { text::width(then).max(text::width(" → 000")) };
        (text::width(label) + kept + SPACE) as f32
    };
    if labels.iter().map(width).sum::<f32>() - SPACE as f32 > line.w {
        let all = joined(labels.iter().map(|(_, label, _)| label.replace(' ', "")), " ");
        return painter.label(line.centre(), &text::fitted(&all, line.letters()), theme.gold);
    }
    let mut room = line.centred(labels.iter().map(width).sum::<f32>() - SPACE as f32, LINE);
    for label @ (role, words, then) in &labels {
        let ink = if *role == Role::Constant { theme.dim.into() } else { Ink::bold(theme.gold) };
        let end = painter.write(room.cut_left(width(label)).corner(), words, ink);
        painter.write(end, then, Ink::bold(theme.player(scene.to_move())));
    }
}
