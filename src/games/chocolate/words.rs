use super::reason;
use super::rules::{Bar, Bite, Chocolate, Illegal};
use crate::engine::{Last, Progress, Unsolved};
use crate::english::Noun;
use crate::games::chart::{Axes, Chart, Coords, Safety, by_closed_form};
use crate::games::coach::Coach;
use crate::games::reason::ReasonIn;
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Changes, LAST, Param, Values};

fn eaten_in_words(bar: &Bar, leaves: &Bar) -> String {
    if leaves.rows < bar.rows {
        Noun("row", "rows").count(bar.rows - leaves.rows)
    } else {
        Noun("column", "columns").count(bar.cols - leaves.cols)
    }
}

impl FromParams for Chocolate {
    const NAME: &str = "chocolate";
    const TITLE: &str = "Chocolate";
    const PARAMS: &[Param] =
        &[Param::number("rows", "Rows", 1, 30, "6"), Param::number("cols", "Columns", 1, 30, "8"), LAST];

    fn from_params(values: &Values) -> Result<Chocolate, BadValue> {
        Ok(Chocolate { whole: Bar { rows: values.number("rows"), cols: values.number("cols") }, last: values.last() })
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::{EITHER_LAST, Samples, product};
        Samples {
            small: product(&[&["rows=12 cols=13", "rows=1 cols=1"], EITHER_LAST]),
            extreme: product(&[&["rows=1", "rows=30"], &["cols=1", "cols=30"], EITHER_LAST]),
            contest: Some("rows=12 cols=15 last=loses"),
            told: &[
                "rows=6 cols=8",
                "rows=3 cols=3",
                "rows=1 cols=3",
                "rows=5 cols=5 last=loses",
                "rows=1 cols=4 last=loses",
            ],
            ..Samples::default()
        }
    }
}

impl Words for Chocolate {
    fn rule(&self) -> String {
        match self.last {
            Last::Wins => "Snap the bar along a line and eat either piece. Whoever eats the last square wins.",
            Last::Loses => "Snap the bar along a line and eat the safe piece. Whoever must eat the poison loses.",
        }
        .into()
    }

    fn notation(&self) -> &'static str {
        "the bar you leave, rows first"
    }

    fn offer(&self, bar: &Bar, bite: &Bite) -> String {
        match (bite, self.last) {
            (Bite::Snap { leaves, .. }, _) => format!("Eat {}, leaving {bite}", eaten_in_words(bar, leaves)),
            (Bite::LastSquare, Last::Wins) => "Eat the last square".into(),
            (Bite::LastSquare, Last::Loses) => "Eat the poisoned square".into(),
        }
    }

    fn recap(&self, bar: &Bar, bite: &Bite) -> String {
        match (bite, self.last) {
            (Bite::Snap { leaves, .. }, _) => format!("ate {}", eaten_in_words(bar, leaves)),
            (Bite::LastSquare, Last::Wins) => "ate the last square".into(),
            (Bite::LastSquare, Last::Loses) => "ate the poison".into(),
        }
    }

    fn standing(&self, at: &Bar) -> String {
        format!("{} by {}", at.rows, at.cols)
    }

    fn refusal(&self, bar: &Bar, why: Illegal) -> String {
        let now = format!("The bar is {}x{}", bar.rows, bar.cols);
        match why {
            Illegal::Unreadable => "Write the bar you leave, rows first, like 6x5, or eat for the last square.".into(),
            Illegal::NotLone => format!("{now}. Only a lone square is eaten whole."),
            Illegal::SnapsLone => "A lone square cannot be snapped. The move is: eat.".into(),
            Illegal::EatsPoison => "That piece has the poison.".into(),
            Illegal::LeavesNothing => "You must leave some of the bar.".into(),
            Illegal::Grows => format!("{now}, rows first, and it cannot grow."),
            Illegal::Unchanged => format!("{now} already. Snap something off."),
            Illegal::BothWays => format!("{now}. One snap takes rows or columns, not both."),
        }
    }
}

impl Coach for Chocolate {
    fn nudge(&self, at: &Self::Position) -> String {
        match (self.last, at.rows.min(at.cols)) {
            (Last::Wins, ..=2) => {
                "Think about the very end. Which small bar makes the other player hand you the last square?"
            }
            _ => "Is there a shape of bar on which you could answer every snap across with a snap down?",
        }
        .into()
    }

    fn reason<'a>(&'a self, _: &'a Self, at: &'a Bar) -> ReasonIn<'a, Self> {
        reason::of(self, at)
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        Some(Changes::of("rows", rng.u64(5..=9)).and("cols", rng.u64(5..=12)))
    }

    fn chart(&self) -> Option<&dyn Chart<Bar>> {
        Some(self)
    }
}

impl Chart<Bar> for Chocolate {
    fn axes(&self) -> Axes {
        Axes { least: 1, ..Axes::new(&["columns", "rows"], &[self.whole.cols, self.whole.rows]) }
    }

    fn coords(&self, bar: &Bar) -> Option<Coords> {
        (*bar != Bar::GONE).then(|| Coords::of(&[bar.cols, bar.rows]))
    }

    fn position(&self, Coords([cols, rows, _]): Coords) -> Bar {
        Bar { rows, cols }
    }

    fn start_at(&self, Coords([cols, rows, _]): Coords) -> Changes {
        Changes::of("rows", rows).and("cols", cols)
    }

    fn name(&self, Coords([cols, rows, _]): Coords) -> String {
        format!("{rows}x{cols}")
    }

    fn safety(&self, _: u64, _: &Progress) -> Result<Safety<'_>, Unsolved> {
        Ok(by_closed_form(self))
    }
}
