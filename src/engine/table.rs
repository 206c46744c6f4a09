//! A game's nim-values for every size, as `nimcade table` and the map's plot show them.

use super::{Progress, Unsolved};
use crate::maths::octal::HeapValues;
use crate::maths::subtraction::Period;

/// Values by one number, which may take long to work out.
pub trait Series: Send {
    /// Works out all the values up to this one.
    fn extend_to(&mut self, _n: u64) {}

    fn value(&self, n: u64) -> u64;

    /// Only once it is proved.
    fn period(&self) -> Option<Period>;
}

pub enum Entries {
    Line(Box<dyn Series>),
    Plane(Box<dyn Fn(u64, u64) -> u64>),
    Sought(Sought),
}

/// The value at some numbers, one for each name.
pub type Found = Box<dyn Fn(&[u64]) -> u64 + Send + Sync>;

/// Finds the values with every number up to this one.
pub type Seek = Box<dyn Fn(u64, &Progress) -> Result<Found, Unsolved> + Send>;

/// Values that only a search gives, so that they may be refused. No period is ever proved of them.
pub struct Sought {
    pub names: &'static [&'static str],
    pub seek: Seek,
    /// If there are no nim-values: a sentence that says why.
    pub why_no_values: Option<String>,
}

/// Making one does no work.
pub struct ValueTable {
    pub entries: Entries,
    /// The smallest and the largest number that the game has.
    pub least: u64,
    pub most: u64,
    /// The furthest that it can be worked out, if that is less than for other tables.
    pub longest: Option<u64>,
    /// Where the last move loses there are no nim-values, and an entry is just 0 for a P-position or 1.
    pub is_misere: bool,
    /// The one b that makes a P-position with each a, where a formula gives it.
    pub partner: Option<fn(u64) -> u64>,
}

impl ValueTable {
    pub fn line(series: impl Series + 'static) -> ValueTable {
        ValueTable {
            entries: Entries::Line(Box::new(series)),
            least: 0,
            most: u64::MAX,
            longest: None,
            is_misere: false,
            partner: None,
        }
    }

    pub fn sought(sought: Sought) -> ValueTable {
        let is_misere = sought.why_no_values.is_some();
        ValueTable {
            entries: Entries::Sought(sought),
            least: 0,
            most: u64::MAX,
            longest: None,
            is_misere,
            partner: None,
        }
    }

    pub fn formula(value: impl Fn(u64) -> u64 + Send + 'static, period: Option<Period>) -> ValueTable {
        ValueTable::line(Formula(value, period))
    }

    /// For a game of one number whose last move loses.
    pub fn misere_line(is_safe: impl Fn(u64) -> bool + Send + 'static, period: Option<Period>) -> ValueTable {
        ValueTable { is_misere: true, ..ValueTable::formula(move |n| u64::from(!is_safe(n)), period) }
    }

    /// The same for two numbers.
    pub fn misere_plane(is_safe: impl Fn(u64, u64) -> bool + 'static) -> ValueTable {
        ValueTable { is_misere: true, ..ValueTable::plane(move |a, b| u64::from(!is_safe(a, b))) }
    }

    pub fn plane(value: impl Fn(u64, u64) -> u64 + 'static) -> ValueTable {
        ValueTable {
            entries: Entries::Plane(Box::new(value)),
            least: 0,
            most: u64::MAX,
            longest: None,
            is_misere: false,
            partner: None,
        }
    }
}

struct Formula<F>(F, Option<Period>);

impl<F: Fn(u64) -> u64 + Send> Series for Formula<F> {
    fn value(&self, n: u64) -> u64 {
        self.0(n)
    }

    fn period(&self) -> Option<Period> {
        self.1
    }
}

impl Series for HeapValues {
    fn extend_to(&mut self, n: u64) {
        HeapValues::extend_to(self, n);
    }

    fn value(&self, n: u64) -> u64 {
        self.get(n)
    }

    fn period(&self) -> Option<Period> {
        HeapValues::period(self)
    }
}
