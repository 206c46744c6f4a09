//! A date, as a value.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// Displays as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub Date);

impl Day {
    pub fn before(self) -> Option<Day> {
        self.0.yesterday().ok().map(Day)
    }

    /// This day, and then each earlier one.
    pub fn and_earlier(self) -> impl Iterator<Item = Day> {
        std::iter::successors(Some(self), |day| day.before())
    }

    /// "Friday 25 December 2026".
    pub fn in_full(self) -> String {
        self.0.strftime("%A %-d %B %Y").to_string()
    }

    /// "25 Dec 2026".
    pub fn in_brief(self) -> String {
        self.0.strftime("%-d %b %Y").to_string()
    }

    /// "Fri".
    pub fn weekday(self) -> String {
        self.0.strftime("%a").to_string()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Day, String> {
        let number = |part: &str, digits| {
            part.parse::<i16>().ok().filter(|_| part.len() == digits && part.bytes().all(|byte| byte.is_ascii_digit()))
        };
        let numbers = match text.trim().split('-').collect::<Vec<_>>()[..] {
            [year, month, day] => number(year, 4).zip(number(month, 2)).zip(number(day, 2)),
            _ => None,
        };
        let ((year, month), day) = numbers.ok_or("write a date as YYYY-MM-DD, like 2027-03-14")?;
        let first = Date::new(year, month as i8, 1).map_err(|_| "the month comes second, and is from 01 to 12")?;
        let no_such_day = |_| format!("the days of {} are 01 to {}", first.strftime("%B %Y"), first.days_in_month());
        Date::new(year, month as i8, day as i8).map(Day).map_err(no_such_day)
    }
}
