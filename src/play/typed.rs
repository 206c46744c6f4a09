//! Moves as they are typed during play, which is more freely than notation allows.

use super::playthrough::Playthrough;
use crate::catalog::Refusal;
use crate::engine::AnyMove;
use crate::english::joined;
use crate::params::{COMMA_STARTS_A_PILE, padded_group, whole_number};

/// With each run of digits and this sign written in digits alone, where the run is one number.
fn spelt_out(text: &str, sign: char) -> String {
    let pieces = text.split_inclusive(|c: char| !c.is_ascii_digit() && c != sign);
    let spelt = pieces.map(|piece| {
        let (run, rest) = piece.split_at(piece.trim_end_matches(|c: char| !c.is_ascii_digit()).len());
        whole_number(run).filter(|_| run.contains(sign)).map_or(piece.into(), |number| format!("{number}{rest}"))
    });
    spelt.collect()
}

fn has_padded_group(text: &str) -> bool {
    let mut runs = text.split(|c: char| !c.is_ascii_digit() && c != ',');
    runs.any(|run| padded_group(&run.split(',').collect::<Vec<_>>()).is_some())
}

impl Playthrough {
    /// One move from the typing box. It may still be illegal.
    pub fn read_typed(&self, text: &str) -> Result<AnyMove, Refusal> {
        let read = |text: &str| self.game.rules.parse_typed(self.now(), text);
        let dashed = joined(text.split(['-', '–', '−']).map(str::trim), "-");
        let as_typed = spelt_out(&dashed, '^');
        let in_thousands = spelt_out(&as_typed, ',');
        if !has_padded_group(&as_typed) {
            // A comma parts two numbers wherever the game takes two, so 8,132 is a pair of piles.
            return read(&as_typed)
                .or_else(|_| read(&in_thousands))
                .or_else(|why| read(&as_typed.replace(',', " ")).map_err(|_| why));
        }
        match read(&in_thousands) {
            Ok(mv) if !has_padded_group(&in_thousands) => Ok(mv),
            Err(why) if read(&as_typed).is_err() => Err(why),
            _ => Err(Refusal::new(COMMA_STARTS_A_PILE)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::Library;

    fn begin(level: &str) -> Playthrough {
        let words = shlex::split(level).unwrap();
        Playthrough::begin(&Library::built_in().find(&words[0], &words[1..]).unwrap(), &mut fastrand::Rng::new())
    }

    #[test]
    fn moves_are_read_as_people_type_them() {
        let cases = [
            ("counting goal=2000 from=1000", "1,002", "1002"),
            ("counting goal=2000 from=1000", "1,001, 1,002", "1002"),
            ("counting goal=2000 from=1100", "1,101 1,102", "1102"),
            ("counting goal=200 from=99", "100,101", "101"),
            ("count-20", "1, 2", "2"),
            ("count-20", "1 2 3", "3"),
            ("add-100 from=12", "+5", "17"),
            ("add-100 from=3", "5", "5"),
            ("nim piles=10^18", "10^17", "100000000000000000"),
            ("nim piles=2000", "1,500", "1500"),
            ("nim piles=2000,5", "1,002, 5", "1002,5"),
            ("nim piles=2000,5", "1,500 5", "1500,5"),
            ("nim piles=2000,5", "10^3,5", "1000,5"),
            ("wythoff piles=9,133", "8,132", "8,132"),
            ("pile count=5000 take=1,1000", "1,000", "1000"),
            ("divisors start=3000", "1,500", "1500"),
            ("heaps rule=0.77 piles=2001", "2,001=1,000+1,000", "2001=1000+1000"),
            ("diagonals", "2, 5", "2-5"),
            ("slide", "3–8", "3-8"),
            ("slide", "3 - 8", "3-8"),
            ("diagonals", "2 - 5", "2-5"),
            ("sum 'parts=nim + counting from=4'", "2: +2", "2:6"),
        ];
        for (level, typed, notation) in cases {
            let game = begin(level);
            let mv = game.read_typed(typed).unwrap_or_else(|why| panic!("{level}: {typed}: {why}"));
            assert_eq!((mv.to_string().as_str(), game.check(&mv)), (notation, Ok(())), "{level}: {typed}");
        }
    }

    #[test]
    fn a_move_that_could_be_misread_is_told_its_mend() {
        let cases = [
            ("add-100 from=12", "5", "To add 5, type +5."),
            ("add-100 from=12", "+11", "at most 10"),
            ("add-100 from=12", "+18446744073709551615", "past 100"),
            ("count-20", "1 3", "Count on from 1"),
            ("count-20", "1 2 3 4", "at most 3"),
            ("wythoff piles=1,100", "1,062", "write 1000, not 1,000"),
            ("nim piles=1,100,5", "1,062,5", "write 1000, not 1,000"),
        ];
        for (level, typed, mend) in cases {
            let game = begin(level);
            let why = game.read_typed(typed).and_then(|mv| game.check(&mv)).unwrap_err().to_string();
            assert!(why.contains(mend), "{level}: {typed}: {why}");
        }
    }

    #[test]
    fn notation_keeps_its_meaning() {
        assert_eq!(begin("add-100 from=3").read("+5").unwrap().to_string(), "5");
        assert!(begin("nim piles=2000").read("1,002").is_err());
    }
}
