//! The sizes at which the conformance suite tests a game, each as `KEY=VALUE` words.

use crate::params::{Kind, Param};

#[derive(Default)]
pub struct Samples {
    /// Small enough for exhaustive search.
    pub small: Vec<String>,
    /// At the limits of the params, and odd ones.
    pub extreme: Vec<String>,
    /// Long enough that each skill of the computer beats the one below it.
    pub contest: Option<&'static str>,
    /// Long enough to have a shortcut.
    pub long: &'static [&'static str],
    /// Lost for the first player, who has several ways to play on.
    pub lost: Option<&'static str>,
    /// Whether the first player wins the game at every size.
    pub first_always_wins: bool,
    /// Settings whose hints are written out in full in a snapshot, to be read. Moves may follow ` | `.
    pub told: &'static [&'static str],
}

impl Samples {
    /// The defaults, and each param changed alone: to every choice, and to its least and its largest number.
    pub fn from_params(params: &[Param]) -> Samples {
        let mut samples = Samples { small: vec![String::new()], extreme: vec![String::new()], ..Samples::default() };
        for param @ Param { name, kind, .. } in params {
            samples.small.extend(param.options().iter().map(|option| format!("{name}={option}")));
            if let Kind::Number { min, max } = kind {
                samples.small.push(format!("{name}={min}"));
                samples.extreme.extend([min, max].map(|number| format!("{name}={number}")));
            }
        }
        samples
    }
}

pub const EITHER_LAST: &[&str] = &["last=wins", "last=loses"];

/// Every way to pick one from each list.
pub fn product(lists: &[&[&str]]) -> Vec<String> {
    lists.iter().fold(vec![String::new()], |heads, list| {
        heads.iter().flat_map(|head| list.iter().map(move |item| format!("{head} {item}"))).collect()
    })
}

pub fn these(samples: &[&str]) -> Vec<String> {
    product(&[samples])
}

pub fn twenty_piles(size: &str) -> String {
    format!("piles={}", [size; 20].join(","))
}
