use super::rules::{Chomp, ChompTheory, Illegal, squares};
use crate::engine::{Rules, Square, Theory};
use crate::english::{Noun, joined};
use crate::games::coach::{Coach, Reason};
use crate::games::words::NOT_A_SQUARE;
use crate::games::{FromParams, Words};
use crate::params::{BadValue, Changes, Param, Values};

const MOST_ROWS_AND_COLS: u64 = 30;

impl FromParams for Chomp {
    const NAME: &str = "chomp";
    const TITLE: &str = "Chomp";
    const PARAMS: &[Param] = &[Param::number("rows", "Rows", 1, 26, "4"), Param::number("cols", "Columns", 1, 26, "7")];

    fn from_params(values: &Values) -> Result<Chomp, BadValue> {
        let (rows, cols) = (values.number("rows"), values.number("cols"));
        if rows + cols > MOST_ROWS_AND_COLS {
            let why = format!(
                "rows and cols add up to {}. Lower one, so that they make at most {MOST_ROWS_AND_COLS}.",
                rows + cols
            );
            return Err(BadValue::new(if rows > cols { "rows" } else { "cols" }, why));
        }
        Ok(Chomp { rows: rows as u8, cols: cols as u8 })
    }

    #[cfg(test)]
    fn samples() -> crate::games::Samples {
        use crate::games::samples::{Samples, these};
        Samples {
            small: these(&["rows=1 cols=1", "rows=1 cols=5", "rows=6 cols=1", "rows=4 cols=7", "rows=7 cols=6"]),
            extreme: these(&["rows=1 cols=1", "rows=26 cols=4", "rows=4 cols=26", "rows=11 cols=11"]),
            contest: Some("rows=5 cols=8"),
            first_always_wins: true,
            ..Samples::default()
        }
    }
}

impl Chomp {
    fn eaten(&self, heights: &Vec<u8>, bite: &Square) -> String {
        Noun("square", "squares").count(squares(heights) - squares(&self.after(heights, bite)))
    }
}

impl Words for Chomp {
    fn rule(&self) -> String {
        "Bite a square, and eat it with everything above it and to its right. Whoever eats the poisoned corner loses."
            .into()
    }

    fn notation(&self) -> &'static str {
        "the square"
    }

    fn offer(&self, heights: &Vec<u8>, bite: &Square) -> String {
        if *bite == Square::HOME {
            "Eat the poison".into()
        } else {
            format!("Bite at {bite}, eating {}", self.eaten(heights, bite))
        }
    }

    fn recap(&self, _: &Vec<u8>, bite: &Square) -> String {
        if *bite == Square::HOME { "ate the poison".into() } else { format!("bit at {bite}") }
    }

    fn refusal(&self, _: &Vec<u8>, why: Illegal) -> String {
        match why {
            Illegal::Unreadable => NOT_A_SQUARE.into(),
            Illegal::OffTheBar(bite) => format!("{bite} is not on the bar."),
            Illegal::Eaten(bite) => format!("{bite} has been eaten."),
        }
    }
}

impl Coach for Chomp {
    fn nudge(&self) -> String {
        "Try small shapes first. What about an L with arms of one length? Or just two rows, one a square longer?".into()
    }

    fn old_reason(&self, theory: &ChompTheory, heights: &Vec<u8>) -> Option<Reason> {
        Some((|| {
            let wider_than = |row: u8| heights.iter().filter(|&&height| height > row).count() as u8;
            let (tall, wide, second) = (heights[0], wider_than(0), heights.get(1).copied().unwrap_or(0));
            if tall == 1 && wide == 1 {
                return Reason::new(true, "Only the poison is left, and you must eat it.".into());
            }
            if second <= 1 {
                let words = format!(
                    "The poison has two arms, of {} and {}. Leave them equal, and copy each bite on the other arm.",
                    tall - 1,
                    wide - 1
                );
                return Reason::new(tall == wide, words);
            }
            if tall == 2 || wide == 2 {
                let (long, short, lines) =
                    if tall == 2 { (wide, wider_than(1), "rows") } else { (tall, second, "columns") };
                let idea = format!(
                    "With two {lines}, leave the poisoned one just one square longer: any bite spoils that, and one bite mends it."
                );
                return Reason::new(long == short + 1, format!("{idea} They are {long} and {short} now."));
            }
            if tall == wide {
                return Reason::new(
                    false,
                    "Bite at b2. That leaves an L with equal arms, and you can then copy each bite on the other arm."
                        .into(),
                );
            }
            if wider_than(tall - 1) == wide {
                let stealing =
                    "If nibbling the far corner loses, the reply is a bite that you could have made yourself.";
                return Reason::new(
                    false,
                    format!(
                        "A whole rectangle is always a win. {stealing} No neat rule says which: the lit shape is safe to leave."
                    ),
                );
            }
            let safe: Vec<Square> = theory.best_moves(heights).take(6).collect();
            let here = match safe[..] {
                [] => "This shape is safe to leave: no bite reaches another.".into(),
                _ => format!("A safe one is a bite away, at {}.", joined(&safe, ", ")),
            };
            Reason::new(
                safe.is_empty(),
                format!(
                    "Nobody knows a neat rule for Chomp. The safe shapes are found by working back from the poison. {here}"
                ),
            )
        })())
    }

    fn fresh(&self, rng: &mut fastrand::Rng) -> Option<Changes> {
        Some(Changes::of("rows", u64::from(rng.u8(3..=5))).and("cols", u64::from(rng.u8(5..=9))))
    }
}
