use super::rules::{Illegal, Noughts, Place, Signs};
use crate::games::coach::Coach;
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Param, Values};

impl FromParams for Noughts {
    const NAME: &str = "noughts";
    const TITLE: &str = "Noughts and crosses";
    const PARAMS: &[Param] = &[];

    fn from_params(_: &Values) -> Result<Noughts, BadValue> {
        Ok(Noughts)
    }
}

/// "a nought at the top left".
fn sign_at(signs: &Signs, Place(place): Place) -> String {
    const PLACES: [[&str; 3]; 3] = [
        ["at the top left", "at the top", "at the top right"],
        ["on the left", "in the middle", "on the right"],
        ["at the bottom left", "at the bottom", "at the bottom right"],
    ];
    format!("a {} {}", ["nought", "cross"][signs.mover().index()], PLACES[place / 3][place % 3])
}

impl Words for Noughts {
    fn rule(&self) -> String {
        "Put your sign on an empty square. The first with three in a line wins.".into()
    }

    fn notation(&self) -> &'static str {
        "a square from a1 to c3"
    }

    fn offer(&self, signs: &Signs, place: &Place) -> String {
        format!("Put {}", sign_at(signs, *place))
    }

    fn recap(&self, signs: &Signs, place: &Place) -> String {
        format!("put {}", sign_at(signs, *place))
    }

    fn refusal(&self, _: &Signs, why: Illegal) -> String {
        match why {
            Illegal::Unreadable => "Write a square from a1, at the bottom left, to c3.".into(),
            Illegal::Taken => "That square has been taken.".into(),
        }
    }
}

impl Coach for Noughts {}
