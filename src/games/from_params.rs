use super::coach::Coach;
use crate::params::{BadValue, Param, Values};

/// Gives a number in the range, from whatever generator the caller has.
pub type Draw<'a> = &'a mut dyn FnMut(std::ops::Range<u8>) -> u8;

/// How a level's params become a game.
pub trait FromParams: Coach + Sized {
    /// The value of a level's `game` key.
    const NAME: &'static str;
    const TITLE: &'static str;
    const PARAMS: &'static [Param];

    /// Checks the params against each other. It runs whenever a level is loaded, so it solves nothing.
    fn from_params(values: &Values) -> Result<Self, BadValue>;

    /// Replaces any value that is `"random"` by a definite one.
    fn draw_start(_values: &mut Values, _draw: Draw) {}

    /// In a game that has nim-values: why this one cannot be part of a sum, if it cannot.
    fn unfit_for_a_sum(&self) -> Option<String> {
        None
    }

    #[cfg(test)]
    fn samples() -> super::Samples {
        super::Samples::from_params(Self::PARAMS)
    }
}
