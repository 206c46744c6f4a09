//! A bar of chocolate is Nim with two piles: its lines each way. The last square is one bite more, which turns the
//! rule for the last move round.

use super::pairing::{Caption, Echo, Extra, Pairing, Twin};
use super::two_of::{TwoOf, both};
use crate::engine::{Last, Piles};
use crate::english::Noun;
use crate::games::chocolate::{Bar, Bite, Chocolate, Eaten};
use crate::games::nim::Nim;
use crate::params::Changes;

pub struct ChocolateIsNim {
    two: TwoOf,
    is_poisoned: bool,
}

/// Those that run down the bar, and those that run across.
fn lines(bar: &Bar) -> [u64; 2] {
    [bar.cols.saturating_sub(1), bar.rows.saturating_sub(1)]
}

fn bar_with([down, across]: [u64; 2]) -> Bar {
    Bar { rows: across + 1, cols: down + 1 }
}

fn opposite(last: Last) -> String {
    if last == Last::Wins { Last::Loses } else { Last::Wins }.verb().into()
}

impl Pairing for ChocolateIsNim {
    type Costume = Chocolate;
    type Core = Nim;
    const TITLE: &str = "Chocolate is Nim";
    const RULE_PARAMS: &[&str] = &["last"];

    fn unmask(game: &Chocolate, bar: &Bar) -> Option<Twin<Self, Nim>> {
        let pairing = ChocolateIsNim { two: TwoOf::ONLY, is_poisoned: game.last == Last::Loses };
        let piles = Piles(lines(bar).to_vec());
        let params = Changes::of("piles", piles.0.clone()).and("last", opposite(game.last));
        (piles.total() > 0).then(|| Twin::new(pairing, params, piles))
    }

    fn dress(game: &Nim, at: &Piles) -> Option<Twin<Self, Chocolate>> {
        let two = TwoOf::find(game, at)?;
        let bar = bar_with(two.sizes(at));
        let params = Changes::of("rows", bar.rows).and("cols", bar.cols).and("last", opposite(game.last));
        Some(Twin::new(ChocolateIsNim { two, is_poisoned: game.last == Last::Wins }, params, bar))
    }

    fn core_position(&self, bar: &Bar) -> Piles {
        self.two.piles(lines(bar))
    }

    fn core_move(&self, _: &Bar, bite: &Bite) -> Echo<Piles> {
        match bite {
            Bite::Snap { leaves, .. } => Echo::Move(self.core_position(leaves)),
            Bite::LastSquare => {
                let result = if self.is_poisoned { "won" } else { "lost" };
                let words = format!("Nim is already over: whoever took the last {} {result}", self.two.piece());
                Echo::Extra(Extra { words, undone_by: None })
            }
        }
    }

    fn costume_move(&self, _: &Bar, left: &Piles) -> Bite {
        Bite::Snap { leaves: bar_with(self.two.sizes(left)), eaten: Eaten::Far }
    }

    fn sentence(&self) -> String {
        let ([first, second], piece) = (self.two.names(), self.two.piece());
        let end = match self.is_poisoned {
            true => "wins, because the other player is left with only the poison to eat",
            false => "loses, because the other player then gets to eat the last square",
        };
        format!(
            "Each snapping line down the bar is a {piece} in {first}, and each line across it is one in {second}. \
             Whoever takes the last {piece} {end}."
        )
    }

    fn captions(&self, bar: &Bar) -> [Caption; 2] {
        let [down, across] = lines(bar);
        let reading = format!("{} down, {across} across", Noun("line", "lines").count(down));
        let nim = if self.is_poisoned { "Nim" } else { "Nim, last one loses" };
        [Caption::new("Chocolate", reading), Caption::new(nim, both([down, across]))]
    }
}
