//! Whoever writes the last digit wins, unless ten numbers in a row can miss the divisor's multiples.

use super::rules::{Digits, DigitsTheory, Written};
use crate::engine::{Outcome, Player, Rules, Theory};
use crate::english::{capitalised, joined, list};
use crate::games::reason::{Argument, Aside, AsideRow, Claim, Figure, ReasonIn, Turn};

type Case<'a> = Argument<'a, DigitsTheory>;

const ELEVEN: u64 = 11;
const TYPICAL_DIGIT: u64 = 4;
const MOST_LISTED: usize = 7;

/// The multiple among the ten numbers that a remainder and one more digit make.
fn multiple_after(remainder: u64, divisor: u64) -> Option<u64> {
    (10 * remainder..10 * remainder + 10).find(|number| number.is_multiple_of(divisor))
}

fn ten_after(remainder: u64) -> String {
    format!("{} to {}", 10 * remainder, 10 * remainder + 9)
}

/// The rule that the arguments below state between them.
fn ends_as_a_multiple(game: &Digits, at: &Written) -> bool {
    match (game.length - at.digits, game.divisor) {
        (0, _) => at.remainder == 0,
        _ if game.length % 2 == 1 => false,
        (_, ..ELEVEN) => true,
        (left, ELEVEN) if left % 2 == 0 => at.remainder == 0,
        (_, ELEVEN) => at.remainder != 10,
        (left, divisor) => left == 1 && multiple_after(at.remainder, divisor).is_some(),
    }
}

pub fn reason<'a>(game: &'a Digits, theory: &'a DigitsTheory, at: &'a Written) -> ReasonIn<'a, Digits> {
    let is_safe = |at: &Written| ends_as_a_multiple(game, at) == (Player::after(at.digits) == Player::One);
    let argument = Argument::from_rule(theory, at, is_safe).drawn_as(Figure::Values);
    match game.divisor {
        _ if at.digits + 1 == game.length => last_digit(game, argument, at),
        divisor if game.length % 2 == 1 || divisor < ELEVEN => last_word(theory, argument, at),
        ELEVEN => copying(game, only_remainders(game, argument, at), at),
        _ => a_gap(theory, only_remainders(game, argument, at), at),
    }
    .done()
}

/// What a digit does to the remainder, as in short division.
fn carried(turn: &Turn<DigitsTheory>) -> u64 {
    10 * turn.before.remainder + turn.mv
}

/// Some digits that lead on to where only so many are left to write.
fn skipping_to(theory: &DigitsTheory, at: &Written, left: usize) -> (Vec<u64>, Written) {
    let line: Vec<u64> = (at.digits..theory.length - left).map(|place| place as u64 % 9 + 1).collect();
    let reached = line.iter().fold(*at, |at, digit| theory.after(&at, digit));
    (line, reached)
}

fn last_digit<'a>(game: &Digits, argument: Case<'a>, at: &Written) -> Case<'a> {
    let (divisor, remainder) = (game.divisor, at.remainder);
    let so_far = format!("Dividing the number so far by {divisor} leaves remainder {remainder}.");
    argument.now(|best| match best {
        Some(best) if at.digits == 0 => format!("Write {}. It is not a multiple of {divisor}, so you win.", best.mv),
        Some(best) => format!(
            "{so_far} Write {}. As in short division, the whole number then divides like {}, which is {}a multiple of \
             {divisor}. So you win.",
            best.mv,
            carried(best),
            if best.after.remainder == 0 { "" } else { "not " }
        ),
        None => format!(
            "{so_far} As in short division, with your digit it divides like one of {}. None is a multiple of \
             {divisor}, so every digit loses.",
            ten_after(remainder)
        ),
    })
}

/// Whoever writes the last digit can always get their way.
fn last_word<'a>(theory: &DigitsTheory, argument: Case<'a>, at: &Written) -> Case<'a> {
    let ([loser, winner], divisor, length) = (argument.roles(), theory.divisor, theory.length);
    let (line, late) = skipping_to(theory, at, 1);
    let digit = theory.best_moves(&late).next().expect("the last digit wins");
    let (parity, example) = match length % 2 {
        1 => (
            "odd",
            format!(
                "Two numbers in a row are never both multiples of {divisor}. So if one choice for the last digit makes a \
                 multiple, the next does not. Here {digit} does not, and wins."
            ),
        ),
        _ => (
            "even",
            format!(
                "The last digit, from 0 to 9, chooses among ten numbers in a row. Multiples of {divisor} are only \
                 {divisor} apart, so those ten cannot miss them all. Here {digit} makes one, and wins."
            ),
        ),
    };
    let rule = format!(
        "There are {length} digits, and {length} is {parity}, so {winner} write the last one. That digit settles the \
         game, whatever has been written before it."
    );
    argument
        .drawn_as(Figure::Pattern)
        .rule(rule)
        .drawn_as(Figure::Values)
        .step("Last digit", example)
        .supposing(line)
        .claiming([Claim::Best(late, digit, Outcome::Win)])
        .drawn_as(Figure::Pattern)
        .now(|best| match best {
            Some(_) => "Write any digit that you like for now. Only your last one needs care.".into(),
            None => format!("No digit helps {loser}. They can win with the last one, unless they get it wrong."),
        })
}

fn only_remainders<'a>(game: &Digits, argument: Case<'a>, at: &Written) -> Case<'a> {
    const DIGIT: u64 = 8;
    let (divisor, made) = (game.divisor, 10 * at.remainder + DIGIT);
    let example = match at.digits {
        0 => format!("after remainder 2, writing {DIGIT} makes 2{DIGIT}, which leaves {}", (20 + DIGIT) % divisor),
        _ => format!("now it is {}, so writing {DIGIT} makes {made}, which leaves {}", at.remainder, made % divisor),
    };
    let words = format!(
        "Divide by {divisor} as you go, as in short division. Only the remainder matters: {example}. Under each key is \
         the remainder that it leaves."
    );
    argument.step("Remainders", words)
}

fn copying<'a>(game: &Digits, argument: Case<'a>, at: &Written) -> Case<'a> {
    let [loser, winner] = argument.roles();
    let wants_a_multiple = Player::after(argument.safe().digits) == Player::One;
    argument
        .trying(|_| [TYPICAL_DIGIT])
        .rule(
            "The second player wants remainder 0, and can make it from any remainder but 10, by writing that same digit. \
             So the first player is safe only by leaving 10, and the second only by leaving 0.",
        )
        .spoils(|tried| match wants_a_multiple {
            true => format!(
                "After remainder 0, the new remainder is just the digit written. No digit is 10, so {loser} can never \
                 leave 10. Suppose {loser} write {}.",
                tried.mv
            ),
            false => format!(
                "After remainder 10, a digit counts as one of 100 to 109. Those all lie between 99 and 110, so {loser} can \
                 never leave remainder 0. Suppose {loser} write {}, leaving {}.",
                tried.mv, tried.after.remainder
            ),
        })
        .mends(|_, answer| match (answer.before.remainder, answer.mv, carried(answer)) {
            (over, _, made) if wants_a_multiple => format!(
                "Then {winner} copy it. A doubled digit is always a multiple of 11: {made} is {over} × 11. So the \
                 remainder is 0 again, and copying keeps it so to the very end."
            ),
            (over, digit, made) => format!(
                "Then {winner} write one less than the remainder: {digit}. That makes {made}, one short of {over} × \
                 11. So the remainder is 10 again, and this works every turn."
            ),
        })
        .now(|best| match (best, at.remainder) {
            (Some(best), over) if at.digits + 2 == game.length => format!(
                "The remainder is {over}, so write {}, which counts as {}: remainder 10. Their last digit then counts as one of 100 \
                 to 109, and none is a multiple of 11.",
                best.mv,
                carried(best)
            ),
            (Some(best), over) if wants_a_multiple => format!(
                "The remainder is {over}, so write {}, which counts as {}: remainder 0. From then on, copy each digit of theirs.",
                best.mv,
                carried(best)
            ),
            (Some(best), over) => format!(
                "The remainder is {over}, so write {}, which counts as {}: remainder 10. Keep writing one less than the \
                 remainder.",
                best.mv,
                carried(best)
            ),
            (None, 0) => "The remainder is 0, so no digit helps you: they can win by copying. If they ever leave \
                          another remainder, write one less than it."
                .into(),
            (None, _) => "The remainder is 10, so no digit gives you a multiple of 11. If they ever leave another \
                          remainder, write that same digit."
                .into(),
        })
}

/// With a divisor above 11, some choice of the last digit but one has no multiple after it.
fn a_gap<'a>(theory: &DigitsTheory, argument: Case<'a>, at: &Written) -> Case<'a> {
    let ([loser, winner], divisor) = (argument.roles(), theory.divisor);
    let good: Vec<u64> = (0..divisor).filter(|&over| multiple_after(over, divisor).is_none()).collect();
    let named = match good.len() {
        1 => format!("only {}", good[0]),
        ..=MOST_LISTED => list(&good, "or"),
        all => format!("{}, or any of {} others", joined(&good[..3], ", "), all - 3),
    };
    let rule = format!(
        "After remainder {}, the last digit counts as one of {}, and none is a multiple of {divisor}. So just before it, \
         {winner} want to leave a remainder like that: {named}.",
        good[0],
        ten_after(good[0])
    );
    let (line, late) = skipping_to(theory, at, 2);
    let turns: Vec<_> = theory.moves(&late).map(|digit| Turn::of(theory, &late, digit)).collect();
    let (tens, numbers) = (turns.len(), 10 * turns.len() as u64);
    let most = numbers.div_ceil(divisor);
    let digit = theory.best_moves(&late).next().expect("some ten has no multiple");
    let why = format!(
        "The last two digits give {numbers} whole numbers in a row: {tens} lots of ten. At most {most} of them can be a \
         multiple of {divisor}, so some lot has none. {} choose the lot: here, by writing {digit}.",
        capitalised(winner)
    );
    let row = |turn: &Turn<DigitsTheory>| {
        let (over, multiple) = (turn.after.remainder, multiple_after(turn.after.remainder, divisor));
        let found = multiple.map_or("none".into(), |multiple| multiple.to_string());
        AsideRow::new(format!("{}: r{over}, {}", turn.mv, ten_after(over)), found, multiple.is_none())
    };
    let aside = Aside {
        heading: format!("A digit, its remainder, its lot of ten, and any multiple of {divisor} among them:"),
        rows: turns.iter().map(row).collect(),
        conclusion: format!("After a ★, {loser} cannot win."),
    };
    let is_lost = |turn: &Turn<DigitsTheory>| multiple_after(turn.after.remainder, divisor).is_none();
    argument
        .drawn_as(Figure::Pattern)
        .rule(rule)
        .naming_safe(good.iter().map(|&remainder| Written { digits: theory.length - 1, remainder }))
        .drawn_as(Figure::Values)
        .step("Always one", why)
        .supposing(line.clone())
        .beside(aside)
        .claiming([Claim::Best(late, digit, Outcome::Win)])
        .claiming(turns.iter().map(|turn| Claim::Outcome(turn.after, Outcome::win_if(!is_lost(turn)))))
        .drawn_as(if line.is_empty() { Figure::Values } else { Figure::Pattern })
        .now(|best| match best {
            Some(best) if line.is_empty() => format!(
                "Write {}, leaving remainder {}. Their last digit then counts as one of {}, and none is a multiple of \
                 {divisor}.",
                best.mv,
                best.after.remainder,
                ten_after(best.after.remainder)
            ),
            Some(_) => {
                format!(
                    "Write any digit that you like for now. Only digit {}, your last, needs care.",
                    theory.length - 1
                )
            }
            None => format!(
                "No digit helps you. If they choose digit {} well, your last digit cannot make a multiple of \
                 {divisor}.",
                theory.length - 1
            ),
        })
}
