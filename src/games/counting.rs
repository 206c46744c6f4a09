//! Counting up to a goal, a few numbers at a time.

use super::coach::{Axes, Chart, ChartOf, Coach, Coords, Reason};
use super::keys::{BadValue, HUGE, Key, Kind, LAST, Values};
use super::subtraction::Period;
use super::table::Table;
use super::{FromKeys, Game, LONG_GAME, Shortcut, notation};
use crate::engine::{Illegal, Last, Nimber, Outcome, Pick, Rules, Theory};
use crate::words::{grouped, joined};

pub struct Counting {
    pub goal: u64,
    pub most: u64,
    pub from: u64,
    pub last: Last,
    pub is_adding: bool,
}

impl FromKeys for Counting {
    const NAME: &str = "counting";
    const TITLE: &str = "Counting";
    const KEYS: &[Key] = &[
        Key::number("goal", "Count to", 1, HUGE, "20"),
        Key::number("most", "Most at a time", 1, 1000, "3"),
        LAST,
        Key::new("look", "Board", Kind::Choice(&["counting", "adding"]), "counting"),
        Key::number("from", "Start from", 0, HUGE, "0"),
    ];

    fn from_keys(values: &Values) -> Result<Counting, BadValue> {
        let [goal, most, from] = ["goal", "most", "from"].map(|key| values.number(key));
        if from >= goal {
            return Err(BadValue::new(
                "from",
                format!("from is {from}, which is not below the goal of {goal}. Lower it."),
            ));
        }
        Ok(Counting { goal, most, from, last: values.last(), is_adding: values.word("look") == "adding" })
    }
}

impl Counting {
    /// What two moves can always be made to add up to.
    pub fn round(&self) -> u64 {
        self.most + 1
    }

    /// The last number that is safe to leave.
    pub fn target(&self) -> u64 {
        self.goal - u64::from(self.last == Last::Loses)
    }

    fn said(&self, total: u64, reached: u64) -> String {
        match reached - total {
            _ if self.is_adding => (reached - total).to_string(),
            ..=4 if reached < 1000 => joined(total + 1..=reached, ", "),
            1 => grouped(reached),
            _ => format!("up to {}", grouped(reached)),
        }
    }
}

impl Rules for Counting {
    /// The number reached.
    type Position = u64;
    type Move = u64;

    fn start(&self) -> u64 {
        self.from
    }

    fn lanes(&self, total: &u64) -> Vec<u64> {
        vec![self.most.min(self.goal - total)]
    }

    fn move_at(&self, total: &u64, pick: Pick) -> u64 {
        total + pick.step + 1
    }

    fn parse(&self, total: &u64, text: &str) -> Result<u64, Illegal> {
        notation::number(text, &format!("the total that you reach, like {}", total + 1))
    }

    fn play(&self, total: &u64, &reached: &u64) -> Result<u64, Illegal> {
        let furthest = self.goal.min(total + self.most);
        Err(Illegal::new(match reached {
            _ if reached <= *total => format!("The total is {total} already. Reach {} to {furthest}.", total + 1),
            _ if reached > self.goal => format!("You cannot go past {}.", self.goal),
            _ if reached > furthest => format!("You may go on by at most {}, to {furthest}.", self.most),
            _ => return Ok(reached),
        }))
    }

    fn ending(&self, total: &u64) -> Option<Outcome> {
        (*total == self.goal).then(|| self.last.when_stuck())
    }
}

impl Theory for Counting {
    fn outcome(&self, total: &u64) -> Outcome {
        Outcome::win_if((self.goal - total) % self.round() != u64::from(self.last == Last::Loses))
    }

    fn left(&self, total: &u64) -> u64 {
        self.goal - total
    }

    fn endgame(&self) -> u64 {
        self.most + u64::from(self.last == Last::Loses)
    }

    fn nim_value(&self, total: &u64) -> Option<Nimber> {
        (self.last == Last::Wins).then(|| Nimber((self.goal - total) % self.round()))
    }
}

impl Game for Counting {
    fn rule(&self) -> String {
        let amounts = match self.most {
            1 => "1".to_string(),
            2 => "1 or 2".to_string(),
            most => format!("1 to {most}"),
        };
        let (goal, result) = (grouped(self.goal), self.last.verb());
        if self.is_adding {
            format!("Add {amounts} to the total. Whoever makes it {goal} {result}.")
        } else {
            format!("Count on by {amounts}. Whoever says {goal} {result}.")
        }
    }

    fn table(&self, _: u64) -> Option<Table> {
        let (goal, round, is_misere) = (self.goal, self.round(), self.last == Last::Loses);
        let value =
            move |total: u64| if is_misere { u64::from((goal - total) % round != 1) } else { (goal - total) % round };
        Some(Table { most: goal, is_misere, ..Table::formula(value, Some(Period { start: 0, length: round })) })
    }

    fn notation(&self) -> &'static str {
        "the total you reach"
    }

    fn offer(&self, &total: &u64, &reached: &u64) -> String {
        let said = self.said(total, reached);
        if self.is_adding { format!("Add {said}, making {}", grouped(reached)) } else { format!("Say {said}") }
    }

    fn recap(&self, &total: &u64, &reached: &u64) -> String {
        format!("{} {}", if self.is_adding { "added" } else { "said" }, self.said(total, reached))
    }

    fn shortcut(&self, total: &u64) -> Option<Shortcut> {
        let left = self.goal - total;
        let skipped = || (left / self.round() - 3) * self.round();
        (left / self.most > LONG_GAME).then(|| Shortcut { key: "from", value: self.from + skipped() })
    }
}

impl Coach for Counting {
    fn nudge(&self) -> String {
        let (goal, verb) = (grouped(self.goal), if self.last == Last::Wins { "stop you reaching" } else { "avoid" });
        format!(
            "Think back from {goal}. Where could you stop so that the other player cannot {verb} it? And before that?"
        )
    }

    fn reason(&self, &total: &u64) -> Reason {
        let (round, target) = (self.round(), self.target());
        let over = (target - total) % round;
        let idea = format!(
            "Whatever one player adds, the other can make it up to {round}. So count back from {} in {round}s.",
            grouped(target)
        );
        let here = match over {
            0 => format!("{} is one of those numbers, and any move takes you off them.", grouped(total)),
            _ => format!("The next of those numbers is {}: stop there.", grouped(total + over)),
        };
        Reason::new(over == 0, format!("{idea} {here}"))
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> String {
        format!("from=0 goal={}", rng.u64(5 * self.round()..10 * self.round()))
    }

    fn chart(&self) -> ChartOf<'_, Self::Position, Self::Move> {
        Some(self)
    }
}

impl Chart for Counting {
    fn axes(&self) -> Axes {
        Axes { counts_up: true, ..Axes::new(&["the number reached"], &[self.goal]) }
    }

    fn coords(&self, &number: &u64) -> Option<Coords> {
        Some(Coords::of(&[number]))
    }

    fn position(&self, coords: Coords) -> u64 {
        coords.0[0]
    }

    fn keys(&self, coords: Coords) -> String {
        format!("from={}", coords.0[0])
    }
}
