//! A part's position in a few words, for a board that is too small to be counted.

use super::rules::Part;
use crate::engine::{AnyPosition, Piles, Rules};
use crate::english::{grouped, joined};
use crate::games::FromParams;
use crate::games::chase::Chase;
use crate::games::chocolate::Chocolate;
use crate::games::counting::Counting;
use crate::games::heaps::Heaps;
use crate::games::minuses::Minuses;
use crate::games::nim::Nim;
use crate::games::pile::Pile;
use crate::games::rook::Rook;
use crate::games::slide::Slide;
use crate::games::two_piles::TwoPiles;
use crate::games::words::piles_in_words;
use crate::games::wythoff::Wythoff;

/// No thumbnail has room for more numbers than this.
const MOST_NUMBERS: usize = 40;

/// Empty for a game that cannot be a part.
pub fn standing<G: ?Sized>(part: &Part<G>, at: &AnyPosition) -> String {
    match part.title {
        Counting::TITLE => format!("at {}", grouped(*of::<Counting>(at))),
        Pile::TITLE => format!("{} left", grouped(*of::<Pile>(at))),
        Slide::TITLE => format!("on {}", joined(of::<Slide>(at), ", ")),
        Chocolate::TITLE => format!("{} by {}", of::<Chocolate>(at).rows, of::<Chocolate>(at).cols),
        Rook::TITLE => format!("on {}", of::<Rook>(at)),
        Chase::TITLE => of::<Chase>(at).map_or("not begun".into(), |square| format!("on {square}")),
        TwoPiles::TITLE | Nim::TITLE | Wythoff::TITLE => piles_in_words(at.get::<Piles>()),
        Minuses::TITLE => minuses(of::<Minuses>(at)),
        Heaps::TITLE => {
            let rows: Vec<&u64> = of::<Heaps>(at).iter().filter(|&&size| size > 0).take(MOST_NUMBERS).collect();
            match rows.len() {
                0 => "none left".into(),
                1 => format!("a row of {}", rows[0]),
                _ => format!("rows of {}", joined(rows, ", ")),
            }
        }
        _ => String::new(),
    }
}

/// By their tiles' numbers: "on 1-3, 6".
fn minuses(is_minus: &[bool]) -> String {
    let tiles: Vec<usize> = (1..=is_minus.len()).filter(|tile| is_minus[tile - 1]).collect();
    let runs = tiles.chunk_by(|tile, next| tile + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    if tiles.is_empty() { "none left".into() } else { format!("on {}", joined(runs, ", ")) }
}

fn of<G: Rules>(at: &AnyPosition) -> &G::Position {
    at.get()
}
