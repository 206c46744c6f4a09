use super::rules::{Flip, Illegal, MOST, Minuses, run_value, unmatched};
use crate::engine::Nimber;
use crate::english::{joined, list};
use crate::games::coach::{Coach, Reason};
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Changes, Kind, Param, Values};

impl FromParams for Minuses {
    const NAME: &str = "minuses";
    const TITLE: &str = "Minuses";
    const PARAMS: &[Param] = &[
        Param::number("count", "Minuses", 1, MOST as u64, "11"),
        Param::new("ring", "In a ring", Kind::Flag, "false"),
    ];

    fn from_params(values: &Values) -> Result<Minuses, BadValue> {
        let (count, is_ring) = (values.number("count") as usize, values.flag("ring"));
        if is_ring && count < 3 {
            return Err(BadValue::new("count", format!("count is {count}, but a ring needs at least 3.")));
        }
        Ok(Minuses { count, is_ring })
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::{Samples, product, these};
        Samples {
            small: these(&["count=1", "count=13", "count=3 ring=true", "count=4 ring=true", "count=12 ring=true"]),
            extreme: product(&[&["count=3", "count=30", "count=200"], &["ring=false", "ring=true"]]),
            contest: Some("count=17"),
            ..Samples::default()
        }
    }
}

impl Words for Minuses {
    fn rule(&self) -> String {
        "Turn one minus, or two that are neighbours, into pluses. Whoever turns the last minus wins.".into()
    }

    fn notation(&self) -> &'static str {
        "one tile or two"
    }

    fn offer(&self, _: &Vec<bool>, flip: &Flip) -> String {
        format!("Turn {}", list(flip.tiles().map(|tile| tile + 1), "and"))
    }

    fn recap(&self, _: &Vec<bool>, flip: &Flip) -> String {
        format!("turned {flip}")
    }

    fn standing(&self, at: &Vec<bool>) -> String {
        let tiles: Vec<usize> = (1..=at.len()).filter(|tile| at[tile - 1]).collect();
        let runs = tiles.chunk_by(|tile, next| tile + 1 == *next).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        if tiles.is_empty() { "none left".into() } else { format!("on {}", joined(runs, ", ")) }
    }

    fn refusal(&self, _: &Vec<bool>, why: Illegal) -> String {
        match why {
            Illegal::Unreadable => "Write one tile, like 3, or two neighbours, like 3-4.".into(),
            Illegal::NoSuchTile => format!("The tiles go from 1 to {}.", self.count),
            Illegal::NotNeighbours => "Two minuses must be next to each other.".into(),
            Illegal::AlreadyPlus(tile) => format!("Tile {} is a plus already.", tile + 1),
        }
    }
}

impl Coach for Minuses {
    fn nudge(&self) -> String {
        "Imagine two separate runs of the same length. If the other player moves in one, what could you do?".into()
    }

    fn old_reason(&self, _: &Minuses, is_minus: &Vec<bool>) -> Option<Reason> {
        Some((|| {
            let lengths: Vec<usize> = self.runs(is_minus).into_iter().map(|(_, length)| length).collect();
            let idea = "Two runs of one length mirror each other: a move in one is copied in the other.";
            let (is_safe, here) = match unmatched(&lengths)[..] {
                _ if lengths.is_empty() => (
                    true,
                    "Your move opens the ring into a row, and the other player splits that in the middle.".into(),
                ),
                [] => (true, "Every run has its mirror now, so all your moves can be copied.".into()),
                [0..=2] if lengths.len() == 1 => return Reason::new(false, "One move turns all that is left.".into()),
                [length @ 0..=2] => {
                    (false, format!("Turn the whole run of {length}, and everything else has its mirror."))
                }
                [length] => (false, format!("Turn the middle of the run of {length}, and everything has its mirror.")),
                ref odd => {
                    let Nimber(sum) = odd.iter().copied().map(run_value).sum();
                    let values = joined(odd.iter().take(8).map(|&length| run_value(length).0), ",");
                    (
                        sum == 0,
                        format!(
                            "The rest have no neat rule. They play like Nim with piles {values}, which {}.",
                            if sum == 0 { "the mover loses" } else { "you can win" }
                        ),
                    )
                }
            };
            Reason::new(is_safe, format!("{idea} {here}"))
        })())
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        Some(Changes::of("count", u64::from(rng.u8(10..=18))).and("ring", rng.bool()))
    }
}
