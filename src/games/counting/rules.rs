use crate::engine::table::ValueTable;
use crate::engine::{Last, Nimber, Outcome, Pick, Rules, Solvable, Theory, notation};
use crate::maths::subtraction::Period;

pub struct Counting {
    pub goal: u64,
    pub most: u64,
    pub from: u64,
    pub last: Last,
    pub is_adding: bool,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    NoFurther,
    /// No further, but it could be added.
    AmountForTotal(u64),
    Miscounted,
    PastTheGoal,
    TooFar,
}

impl Rules for Counting {
    /// The number reached.
    type Position = u64;
    type Move = u64;
    type Illegal = Illegal;

    fn start(&self) -> u64 {
        self.from
    }

    fn lanes(&self, total: &u64) -> Vec<u64> {
        vec![self.most.min(self.goal - total)]
    }

    fn move_at(&self, total: &u64, pick: Pick) -> u64 {
        total + pick.step + 1
    }

    fn parse(&self, _: &u64, text: &str) -> Result<u64, Illegal> {
        notation::number(text).ok_or(Illegal::Unreadable)
    }

    /// Also `+5` to go on by 5, and the numbers as they are said: `1, 2, 3`.
    fn parse_typed(&self, &total: &u64, text: &str) -> Result<u64, Illegal> {
        if let Some(amount) = text.strip_prefix('+') {
            return self.parse(&total, amount).map(|amount| total.saturating_add(amount));
        }
        let said = text.split([',', ' ']).filter(|word| !word.is_empty()).map(|word| self.parse(&total, word));
        match said.collect::<Result<Vec<u64>, Illegal>>()?[..] {
            [] => Err(Illegal::Unreadable),
            [only] if self.is_adding && (1..=self.most.min(total)).contains(&only) => {
                Err(Illegal::AmountForTotal(only))
            }
            [only] => Ok(only),
            ref all @ [.., last] if all.iter().copied().eq(total + 1..=last) => Ok(last),
            _ => Err(Illegal::Miscounted),
        }
    }

    fn play(&self, total: &u64, &reached: &u64) -> Result<u64, Illegal> {
        match reached {
            _ if reached <= *total => Err(Illegal::NoFurther),
            _ if reached > self.goal => Err(Illegal::PastTheGoal),
            _ if reached > total + self.most => Err(Illegal::TooFar),
            _ => Ok(reached),
        }
    }

    fn ending(&self, total: &u64) -> Option<Outcome> {
        (*total == self.goal).then(|| Outcome::when_stuck(self.last))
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

impl Solvable for Counting {
    type Theory = Counting;
    const HAS_NIM_VALUES: bool = true;

    fn table(&self, _: u64) -> Option<ValueTable> {
        let (goal, round, is_misere) = (self.goal, self.round(), self.last == Last::Loses);
        let value =
            move |total: u64| if is_misere { u64::from((goal - total) % round != 1) } else { (goal - total) % round };
        Some(ValueTable {
            most: goal,
            is_misere,
            ..ValueTable::formula(value, Some(Period { start: 0, length: round }))
        })
    }
}
