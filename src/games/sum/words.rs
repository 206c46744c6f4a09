use super::reason;
use super::rules::{Illegal, Part, PartMove, Sum, SumTheory};
use crate::engine::Solvable;
use crate::english::joined;
use crate::games::Words;
use crate::games::coach::Coach;
use crate::games::reason::ReasonIn;

impl<G: Words + ?Sized> Part<G> {
    /// How to move, without who wins, which is no longer this game's to say.
    pub fn how_to_move(&self) -> String {
        let rule = self.game.whole_rule();
        rule.rsplit_once(". ").map_or(rule.clone(), |(moves, _)| format!("{moves}."))
    }
}

impl<G: Words + ?Sized> Words for Sum<G> {
    fn rule(&self) -> String {
        "Make one move, on any one board. Whoever makes the very last move of all wins.".into()
    }

    fn small_print(&self) -> String {
        joined(self.parts.iter().zip(1..).map(|(part, number)| format!("Board {number}: {}", part.how_to_move())), "\n")
    }

    fn rule_on_paper(&self) -> String {
        format!("{}\n{}", self.rule(), self.small_print())
    }

    fn notation(&self) -> &'static str {
        "the board and its move"
    }

    fn offer(&self, at: &Self::Position, mv: &Self::Move) -> String {
        self.offered(at, mv)
    }

    fn recap(&self, at: &Self::Position, PartMove { part, mv }: &Self::Move) -> String {
        format!("{} (board {})", self.parts[*part].game.recap(&at[*part], mv), part + 1)
    }

    fn refusal(&self, at: &Self::Position, why: Self::Illegal) -> String {
        match why {
            Illegal::Unreadable => "Write the board's number, a colon and its move, like 2:c3.".into(),
            Illegal::NoSuchPart => format!("The boards go from 1 to {}.", at.len()),
            Illegal::Finished(part) => format!("Board {} is finished.", part + 1),
            Illegal::InPart(part, why) => self.parts[part].game.refusal(&at[part], why),
        }
    }
}

impl<G: Words + Solvable + ?Sized> Coach for Sum<G> {
    fn nudge(&self, _: &Self::Position) -> String {
        "Winning one board is not enough. Two equal piles in Nim cancel out. Could each board be worth the same as some pile? Start near its end.".into()
    }

    fn reason<'a>(&'a self, theory: &'a SumTheory<G>, at: &'a Self::Position) -> ReasonIn<'a, Self> {
        reason::of(theory, at)
    }
}

#[cfg(test)]
pub fn samples() -> crate::games::Samples {
    use crate::games::samples::{Samples, these};
    Samples {
        small: these(&[
            "parts='rook size=4 start=d3 + chocolate rows=3 cols=4 + pile count=7 take=1,2,4'",
            "parts='nim piles=3,2 + wythoff piles=3,5 + chase rows=3 cols=2 + counting goal=4'",
            "parts='heaps piles=6 + minuses count=4 ring=true + slide squares=5 pennies=1,2 + two-piles piles=1,2'",
        ]),
        extreme: these(&[
            "parts='nim piles=10^18,5 + counting goal=10^18 most=1000 + wythoff piles=300,299 look=queen + rook size=26'",
            "parts='slide squares=100 pennies=1-20 + minuses count=200'",
            "parts='chocolate rows=30 cols=30 + pile count=10^18 + chase rows=26 cols=26'",
        ]),
        contest: Some("parts='rook size=6 start=f3 + chocolate rows=3 cols=5 + pile count=8 take=1,2,4'"),
        told: &[
            "parts='heaps rule=0.77 piles=5 + wythoff piles=2,4 look=pets + slide squares=5 pennies=1,3'",
            "parts='pile count=9 take=1-3 + rook size=6 start=f4'",
            "parts='rook size=6 start=f3 + chocolate rows=3 cols=5 + pile count=8 take=1,2,4'",
            "parts='nim piles=3 + pile count=7 take=1-3'",
            "parts='nim piles=1 + pile count=2 take=1-3'",
            "parts='nim piles=1 + pile count=2 take=1-3' | 1:0",
            "parts='nim piles=10^18,5 + nim piles=1000000'",
        ],
        ..Samples::default()
    }
}
