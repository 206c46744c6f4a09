use super::rules::{Cards, Deal, Illegal};
use crate::engine::{Outcome, Player, Searched};
use crate::english::joined;
use crate::games::coach::{Coach, Reason};
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Param, Values};

impl FromParams for Cards {
    const NAME: &str = "cards";
    const TITLE: &str = "Fifteen";
    const PARAMS: &[Param] = &[];

    fn from_params(_: &Values) -> Result<Cards, BadValue> {
        Ok(Cards)
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::Samples;
        Samples { contest: Some(""), ..Samples::from_params(Self::PARAMS) }
    }
}

impl Words for Cards {
    fn rule(&self) -> String {
        "Take one card each turn. The first to hold three cards that total 15 wins.".into()
    }

    fn notation(&self) -> &'static str {
        "the card"
    }

    fn offer(&self, _: &Deal, card: &u64) -> String {
        format!("Take the {card}")
    }

    fn recap(&self, _: &Deal, card: &u64) -> String {
        format!("took the {card}")
    }

    fn epilogue(&self, deal: &Deal) -> String {
        deal.winning_three().map_or("Neither hand has three cards that total 15.".into(), |mut three| {
            three.sort_unstable();
            format!("{} = 15", joined(three, " + "))
        })
    }

    fn refusal(&self, _: &Deal, why: Illegal) -> String {
        match why {
            Illegal::Unreadable => "Write the card that you take, like 5.".into(),
            Illegal::NoSuchCard => "The cards go from 1 to 9.".into(),
            Illegal::Taken(card) => format!("The {card} has been taken."),
        }
    }
}

impl Coach for Cards {
    fn nudge(&self) -> String {
        "List all the threes that total 15. Which card is in the most? Could you lay the cards out so that each three is a line?".into()
    }

    fn old_reason(&self, _: &Searched<Cards>, deal: &Deal) -> Option<Reason> {
        Some((|| {
            let completing = |player: Player| -> Vec<u64> {
                let completes = |&card: &u64| {
                    Deal::threes().any(|three| {
                        three.contains(&card)
                            && three.iter().all(|&other| other == card || deal.holder(other) == Some(player))
                    })
                };
                deal.cards_of(None).filter(completes).collect()
            };
            let (claim, here) = match (&completing(deal.mover())[..], &completing(deal.mover().other())[..]) {
                ([card, ..], _) => (Some(Outcome::Win), format!("The {card} completes your line.")),
                (_, [one, other, ..]) => {
                    (Some(Outcome::Loss), format!("You cannot block both the {one} and the {other}."))
                }
                (_, [card]) => (None, format!("You must block with the {card}.")),
                _ => (None, "Try to threaten two lines at once.".into()),
            };
            Reason {
                claim,
                words: format!(
                    "In a magic square, the threes that total 15 are exactly the lines. So this is noughts and crosses! {here}"
                ),
            }
        })())
    }
}
