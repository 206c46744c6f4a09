//! Every game, a line each. Past this point, games and boards have no types of their own.

mod sum;

use std::fmt;
use std::sync::Arc;

use fastrand::Rng;

use crate::boards::{self, AnyBoard, Board};
use crate::games::keys::{BadValue, Key, Values};
use crate::games::{self, AnyGame, FromKeys};
use crate::words::{did_you_mean, joined, list, quoted};

pub static GAMES: &[Entry] = &[
    entry::<games::counting::Counting, boards::counting::CountingBoard>(),
    entry::<games::pile::Pile, boards::piles::PilesBoard>(),
    entry::<games::slide::Slide, boards::slide::Strip>(),
    entry::<games::chocolate::Chocolate, boards::chocolate::ChocolateBoard>(),
    entry::<games::rook::Rook, boards::rook::RookBoard>(),
    entry::<games::two_piles::TwoPiles, boards::piles::PilesBoard>(),
    entry::<games::nim::Nim, boards::piles::PilesBoard>(),
    entry::<games::wythoff::Wythoff, boards::queen::WythoffBoard>(),
    entry::<games::stacks::Stacks, boards::stacks::Towers>(),
    entry::<games::chase::Chase, boards::chase::Lawn>(),
    entry::<games::digits::Digits, boards::digits::DigitsBoard>(),
    entry::<games::divisors::Divisors, boards::divisors::Chalkboard>(),
    entry::<games::multiply::Multiply, boards::multiply::Gauge>(),
    entry::<games::cards::Cards, boards::cards::CardTable>(),
    entry::<games::die::Die, boards::die::DieBoard>(),
    entry::<games::diagonals::Diagonals, boards::diagonals::Polygon>(),
    entry::<games::shapes::Shapes, boards::shapes::ShapeRow>(),
    entry::<games::minuses::Minuses, boards::minuses::MinusBoard>(),
    entry::<games::chomp::Chomp, boards::chomp::ChompBoard>(),
    entry::<games::heaps::Heaps, boards::heaps::Alley>(),
    sum::ENTRY,
];

pub struct Entry {
    pub name: &'static str,
    pub title: &'static str,
    pub keys: &'static [Key],
    draw_start: fn(&mut Values, &mut Rng),
    build: fn(&Values) -> Result<Kit, BadValue>,
}

/// A game with its board.
#[derive(Clone)]
pub struct Kit {
    pub game: Arc<AnyGame>,
    pub board: Arc<dyn AnyBoard>,
}

const fn entry<G: FromKeys, B: Board<G> + 'static>() -> Entry {
    Entry {
        name: G::NAME,
        title: G::TITLE,
        keys: G::KEYS,
        draw_start: G::draw_start,
        build: |values| {
            let game = Arc::new(G::from_keys(values)?);
            Ok(Kit { game: games::erase(game.clone()), board: boards::erase::<G, B>(game) })
        },
    }
}

impl Entry {
    pub fn named(name: &str) -> Result<&'static Entry, String> {
        let names = || GAMES.iter().map(|entry| entry.name);
        GAMES.iter().find(|entry| entry.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let guess = did_you_mean(name, names());
            let mend = if guess.is_empty() { format!(" The games are {}.", list(names(), "and")) } else { guess };
            format!("There is no game called {}.{mend}", quoted(name))
        })
    }

    /// `others` are further names that the user may have meant.
    pub fn key(&self, name: &str, others: &[&'static str]) -> Result<&'static Key, String> {
        let names = || self.keys.iter().map(|key| key.name);
        self.keys.iter().find(|key| key.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let guess = did_you_mean(name, names().chain(others.iter().copied()));
            let known = if self.keys.is_empty() {
                "It has none.".into()
            } else {
                format!("Its keys: {}.", joined(names(), ", "))
            };
            format!("The game {} has no key {}.{guess} {known}", self.name, quoted(name))
        })
    }
}

/// A game and a value for each of its keys.
#[derive(Clone)]
pub struct Setting {
    pub entry: &'static Entry,
    pub values: Values,
}

impl Setting {
    pub fn new(entry: &'static Entry) -> Setting {
        Setting { entry, values: Values::defaults(entry.keys) }
    }

    pub fn set(&mut self, key: &Key, text: &str) -> Result<(), BadValue> {
        self.values.set(key.name, key.parse(text)?);
        Ok(())
    }

    /// With some keys changed by `KEY=VALUE` words, split as a shell would.
    pub fn with(&self, words: &str) -> Result<Setting, String> {
        self.with_pairs(shlex::split(words).ok_or("A quote is never closed.")?)
    }

    pub fn with_pairs(&self, pairs: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Setting, String> {
        let mut setting = self.clone();
        for pair in pairs {
            let (key, text) = pair.as_ref().split_once('=').unwrap_or((pair.as_ref(), ""));
            setting.set(self.entry.key(key, &[])?, text).map_err(|bad| bad.message)?;
        }
        setting.check().map(|()| setting).map_err(|bad| bad.message)
    }

    /// Whether the values suit each other.
    pub fn check(&self) -> Result<(), BadValue> {
        self.draw(&mut Rng::with_seed(0)).map(drop)
    }

    /// The setting with any random start drawn, and the game that it makes.
    pub fn draw(&self, rng: &mut Rng) -> Result<(Setting, Kit), BadValue> {
        let mut drawn = self.clone();
        (self.entry.draw_start)(&mut drawn.values, rng);
        let kit = (self.entry.build)(&drawn.values)?;
        Ok((drawn, kit))
    }

    /// `KEY=VALUE` for each value that is not as in `base`, or for all if there is none.
    pub fn pairs(&self, base: Option<&Setting>) -> Vec<String> {
        let differing =
            self.values.iter().filter(|(name, value)| base.is_none_or(|base| base.values.get(name) != *value));
        differing.map(|(name, value)| format!("{name}={value}")).collect()
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Setting) -> bool {
        self.entry.name == other.entry.name && self.values == other.values
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.entry.name)?;
        self.pairs(None).iter().try_for_each(|pair| write!(f, " {pair}"))
    }
}
