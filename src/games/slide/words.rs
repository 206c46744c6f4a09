use super::reason;
use super::rules::{Illegal, Shift, Slide};
use crate::english::joined;
use crate::games::coach::Coach;
use crate::games::reason::ReasonIn;
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Changes, Effect, Kind, Param, Repeats, Values};

impl FromParams for Slide {
    const NAME: &str = "slide";
    const TITLE: &str = "Sliding pennies";
    const PARAMS: &[Param] = &[
        Param::number("squares", "Squares", 1, 100, "8"),
        Param::new("pennies", "Pennies on", Kind::Set { most: 20, max: 100, repeats: Repeats::Refused }, "1,2,3")
            .of(Effect::Start),
    ];

    fn from_params(values: &Values) -> Result<Slide, BadValue> {
        let (squares, pennies) = (values.number("squares"), values.numbers("pennies").to_vec());
        if let Some(off) = pennies.iter().find(|&&square| square > squares) {
            let why = format!("pennies has one on square {off}, but the strip ends at {squares}.");
            return Err(BadValue::new("pennies", format!("{why} Move it, or raise squares.")));
        }
        Ok(Slide { squares, pennies })
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::{Samples, these};
        Samples {
            small: (1..=7).map(|pennies| format!("squares=12 pennies=1-{pennies}")).collect(),
            extreme: these(&["squares=100 pennies=1-20", "squares=1 pennies=1", "squares=30 pennies=2,29"]),
            contest: Some("squares=20 pennies=1-4"),
            told: &["pennies=1,4", "pennies=1,2", "pennies=1,2,3", "squares=12 pennies=1,3,4,8,10", "pennies=3"],
            ..Samples::default()
        }
    }
}

impl Words for Slide {
    fn rule(&self) -> String {
        "Slide one penny any distance to the right, never onto or over another. The last player to move wins.".into()
    }

    fn notation(&self) -> &'static str {
        "from and to"
    }

    fn offer(&self, _: &Vec<u64>, mv: &Shift) -> String {
        format!("Slide from {} to {}", mv.from, mv.to)
    }

    fn recap(&self, _: &Vec<u64>, mv: &Shift) -> String {
        format!("slid {} to {}", mv.from, mv.to)
    }

    fn standing(&self, at: &Vec<u64>) -> String {
        format!("on {}", joined(at, ", "))
    }

    fn refusal(&self, _: &Vec<u64>, why: Illegal) -> String {
        match why {
            Illegal::Unreadable => "Write where the penny is and where it goes, like 3-8.".into(),
            Illegal::NoPenny(square) => format!("There is no penny on square {square}."),
            Illegal::Backwards => "Pennies slide only to the right.".into(),
            Illegal::OffTheStrip => format!("The strip ends at square {}.", self.squares),
            Illegal::Occupied(square) => format!("Square {square} already has a penny."),
            Illegal::Jumps(square) => format!("It cannot jump over the penny on square {square}."),
        }
    }
}

impl Coach for Slide {
    fn nudge(&self, _: &Self::Position) -> String {
        "Watch the gaps, not the pennies. If one penny runs away from its neighbour, what can the neighbour do?".into()
    }

    fn reason<'a>(&'a self, _: &'a Self, at: &'a Vec<u64>) -> ReasonIn<'a, Self> {
        reason::of(self, at)
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        let squares = self.pennies.len() as u64 + rng.u64(8..=10);
        let pennies = rng.choose_multiple(1..squares - 2, self.pennies.len().max(3));
        Some(Changes::of("squares", squares).and("pennies", pennies))
    }
}
