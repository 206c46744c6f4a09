use super::reason;
use super::rules::{Counting, Illegal};
use crate::engine::{Last, Progress, Unsolved};
use crate::english::{grouped, joined};
use crate::games::chart::{Axes, Chart, Coords, Safety, by_closed_form};
use crate::games::coach::{Coach, LONG_GAME};
use crate::games::reason::ReasonIn;
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Changes, Effect, HUGE, Kind, LAST, Param, Values};

impl FromParams for Counting {
    const NAME: &str = "counting";
    const TITLE: &str = "Counting";
    const PARAMS: &[Param] = &[
        Param::number("goal", "Count to", 1, HUGE, "20"),
        Param::number("most", "Most at a time", 1, 1000, "3").of(Effect::Rule),
        LAST,
        Param::new("look", "Board", Kind::Choice(&["counting", "adding"]), "counting"),
        Param::number("from", "Start from", 0, HUGE, "0"),
    ];

    fn from_params(values: &Values) -> Result<Counting, BadValue> {
        let [goal, most, from] = ["goal", "most", "from"].map(|name| values.number(name));
        if from >= goal {
            return Err(BadValue::new(
                "from",
                format!("from is {from}, which is not below the goal of {goal}. Lower it."),
            ));
        }
        Ok(Counting { goal, most, from, last: values.last(), is_adding: values.word("look") == "adding" })
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::{EITHER_LAST, Samples, product};
        Samples {
            small: product(&[&["goal=60", "goal=1", "goal=50 from=7"], &["most=1", "most=3", "most=10"], EITHER_LAST]),
            extreme: product(&[
                &["goal=1", "goal=45", "goal=10^18"],
                &["most=1", "most=1000"],
                &["look=counting", "look=adding"],
            ]),
            contest: Some("goal=41"),
            long: &["goal=8133", "goal=400 last=loses"],
            told: &[
                "goal=21",
                "goal=20",
                "goal=20 last=loses | 3",
                "goal=20 from=17",
                "goal=20 from=17 last=loses",
                "goal=10^18 most=1000 look=adding",
                "goal=5 most=1",
            ],
            ..Samples::default()
        }
    }
}

impl Counting {
    fn said(&self, total: u64, reached: u64) -> String {
        match reached - total {
            _ if self.is_adding => (reached - total).to_string(),
            ..=4 if reached < 1000 => joined(total + 1..=reached, ", "),
            1 => grouped(reached),
            _ => format!("up to {}", grouped(reached)),
        }
    }
}

impl Words for Counting {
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

    fn standing(&self, at: &u64) -> String {
        format!("at {}", grouped(*at))
    }

    fn refusal(&self, &total: &u64, why: Illegal) -> String {
        let furthest = self.goal.min(total + self.most);
        match why {
            Illegal::Unreadable => format!("Write the total that you reach, like {}.", total + 1),
            Illegal::NoFurther => format!("The total is {total} already. Reach {} to {furthest}.", total + 1),
            Illegal::AmountForTotal(amount) => {
                format!("The total is {total} already. To add {amount}, type +{amount}.")
            }
            Illegal::Miscounted => format!("Count on from {} and skip no number, or type only the last.", total + 1),
            Illegal::PastTheGoal => format!("You cannot go past {}.", self.goal),
            Illegal::TooFar => format!("You may go on by at most {}, to {furthest}.", self.most),
        }
    }
}

impl Coach for Counting {
    fn nudge(&self, _: &Self::Position) -> String {
        let (goal, verb) = (grouped(self.goal), if self.last == Last::Wins { "stop you reaching" } else { "avoid" });
        format!(
            "Think back from {goal}. Where could you stop so that the other player cannot {verb} it? And before that?"
        )
    }

    fn reason<'a>(&'a self, _: &'a Self, at: &'a u64) -> ReasonIn<'a, Self> {
        reason::of(self, at)
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        Some(Changes::of("from", 0).and("goal", rng.u64(5 * self.round()..10 * self.round())))
    }

    fn chart(&self) -> Option<&dyn Chart<u64>> {
        Some(self)
    }

    fn shortcut(&self, _: &Counting, total: &u64) -> Option<Changes> {
        let left = self.goal - total;
        let skipped = || (left / self.round() - 3) * self.round();
        (left / self.most > LONG_GAME).then(|| Changes::of("from", self.from + skipped()))
    }
}

impl Chart<u64> for Counting {
    fn axes(&self) -> Axes {
        Axes { counts_up: true, ..Axes::new(&["the number reached"], &[self.goal]) }
    }

    fn coords(&self, &number: &u64) -> Option<Coords> {
        Some(Coords::of(&[number]))
    }

    fn position(&self, coords: Coords) -> u64 {
        coords.0[0]
    }

    fn start_at(&self, coords: Coords) -> Changes {
        Changes::of("from", coords.0[0])
    }

    fn safety(&self, _: u64, _: &Progress) -> Result<Safety<'_>, Unsolved> {
        Ok(by_closed_form(self))
    }
}
