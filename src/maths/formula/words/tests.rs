use fastrand::Rng;

use super::super::Rule;
use super::tokens::known_words;
use crate::maths::pattern::{self, Domain};

const NAMES: [&[&str]; 3] = [&["n"], &["a", "b"], &["a", "b", "c"]];

fn truths(rule: &Rule, arity: usize) -> Vec<bool> {
    let side: u64 = [130, 13, 7][arity - 1];
    (0..side.pow(arity as u32))
        .map(|at| rule.holds(&[at % side, at / side % side, at / side / side]).unwrap())
        .collect()
}

/// Each way to say it means the formula, and so do both parts of how it was read.
fn all_mean(arity: usize, cases: &[(&str, &str)]) {
    let meaning = |text: &str| Rule::parse(text, NAMES[arity - 1]).map(|rule| (truths(&rule, arity), rule));
    let mut faults = Vec::new();
    for (formula, ways) in cases {
        let wanted = meaning(formula).unwrap().0;
        for way in ways.split('|') {
            let widened = |c: char| char::from_u32(u32::from(c) + 0xfee0).filter(|_| c.is_ascii_graphic()).unwrap_or(c);
            let mut texts = vec![way.to_string(), way.to_uppercase(), way.chars().map(widened).collect()];
            if let Ok((_, rule)) = meaning(way) {
                texts.extend(rule.read_as().words.iter().cloned().chain([rule.read_as().formula.clone()]));
            }
            faults.extend(texts.into_iter().find_map(|text| match meaning(&text) {
                Ok((truths, _)) if truths == wanted => None,
                Ok((_, rule)) => Some(format!("{way}: {text}: read as {}", rule.read_as())),
                Err(error) => Some(format!("{way}: {text}: {}", error.message)),
            }));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn words_about_one_number_mean_what_they_say() {
    all_mean(
        1,
        &[
            (
                "n % 4 == 0",
                "multiples of 4|every 4th number|every fourth|count in fours|counting in 4s|multiples of 4: 4, 8, 12, ...|multiples of 4, including 0|the multiples of four.|a multiple of 4|n is a multiple of 4|all multiples of 4|any multiple of 4|divisible by 4|numbers that are divisible by 4|4 times table|in the 4x table|4n|4k|4 * k|4x|n = 4k|no remainder when divided by 4|0 mod 4|4, 8, 12, ...|4,8,12...|4 8 12 …|20, 16, 12, ...|..., 12, 16|8, 12 and so on|4, 8, 12 etc.|every multiple of 4|the safe numbers are multiples of 4|104,108,112,...",
            ),
            (
                "n % 4 == 1",
                "4k + 1|4k + 1 for some k|1 more than 4n|{1, 5, 9, ...}|the number of pennies is 4k + 1|4n+1|1 + 4n|4n + 5|4n - 3|n = 4k + 1|one more than a multiple of four|3 less than a multiple of 4|multiples of 4 plus 1|remainder 1 when divided by 4|a remainder of one when you divide by four|leaves 1 when divided by 4|n divided by 4 leaves remainder 1|when divided by 4, the remainder is 1|the remainder when divided by 4 is 1|1 mod 4|n mod 4 is 1|n = 1 (mod 4)|5, 9, 13, ...|1 left over when divided by 4",
            ),
            ("n % 4 == 3", "4n - 1|4n−1|one less than a multiple of 4|multiples of 4 minus 1"),
            ("n % 2 == 0", "even|evens|n is even|even numbers|an even number|not odd|2n|it's even"),
            ("n % 2 == 1", "odd|n is odd|the odd numbers|n isn't even|2n + 1|1, 3, 5, ..."),
            (
                "n % 3 != 0",
                "not a multiple of 3|not divisible by 3|numbers that are not multiples of 3|everything except multiples of 3|1, 2, 4, 5, 7, ...|3n + 1 or 3n + 2|3n+1, 3n+2|3n+1 and 3n+2|1 or 2 more than a multiple of 3|non-multiples of 3",
            ),
            (
                "n % 7 == 0 or n % 7 == 2",
                "0, 2, 7, 9, ...|remainder 0 or 2 when divided by 7|multiples of 7 or 2 more than a multiple of 7|n % 7 = 0 or 2",
            ),
            ("n % 3 == 0 or n % 5 == 0", "multiples of 3 or 5|multiples of 3 and 5|multiples of 3 and multiples of 5"),
            ("n % 15 == 0", "divisible by 3 and 5|n is a multiple of 3 and a multiple of 5|multiples of fifteen"),
            ("n % 21 == 0", "multiples of twenty-one|multiples of twenty one"),
            ("n % 101 == 0", "multiples of a hundred and one"),
            ("n % 6 == 3", "odd multiples of 3|multiples of 3 but not even|odd and divisible by 3"),
            (
                "n % 2 == 1 and n > 3",
                "odd numbers except 1 and 3|odd and more than 3|odd numbers over 3|odd and n > 3|odd, from 5 on|odd apart from 1, 3|odd, except for 1 or 3",
            ),
            ("n % 2 == 1 or n == 0", "0 and the odd numbers|odd or 0|odd numbers and 0|odd, and also 0|0, odd"),
            ("n % 2 == 0 and n != 2 or n == 3", "the even numbers, except 2, and also 3"),
            (
                "n == 4 or n == 8 or n == 12",
                "4, 8, 12|4,8,12|4 8 12|4, 8 and 12|four, eight or twelve|n is 4, 8 or 12|n = 4, 8, 12|4, 8, ..., 12|only 12, 4, 8",
            ),
            ("n == 0", "0|only 0|zero|n is 0"),
            (
                "4 <= n <= 6 or 56 <= n <= 111",
                "4 to 6 and 56 to 111|4-6, 56-111|between 4 and 6 or between 56 and 111|4...6 or 56...111|from 4 to 6, or from 56 to 111",
            ),
            ("n >= 5", "5 or more|at least 5|more than 4|from 5 on|not less than 5|every number from 5 on"),
            ("n < 0", "never|none"),
            ("n % 5 == 0", "ends in 0 or 5|numbers ending in 5 or 0"),
            ("n % 6 == 1 or n % 6 == 5", "neither even nor a multiple of 3"),
            ("n % 5 == 0 and n != 10 or n == 4 or n == 6", "n % 5 == 0 or 4 <= n <= 6 except 10"),
            ("n >= 0", "always|all numbers|every n"),
        ],
    );
}

#[test]
fn words_about_several_numbers_mean_what_they_say() {
    all_mean(
        2,
        &[
            (
                "a == b",
                "equal|the same|equal piles|both the same|a and b are equal|the two piles are the same size|a equals b|a is equal to b|a is the same as b|(0,0), (1,1), (2,2), ...|the difference is 0|the numbers are equal",
            ),
            ("a != b", "different|not equal|a and b are not the same"),
            (
                "a % 2 == 0 and b % 2 == 0",
                "both even|both are even|even|a and b are even|a and b are both even|a is even and b is even|neither is odd|both numbers are even|both multiples of 2",
            ),
            ("a % 2 == 1 or b % 2 == 1", "not both even|at least one is odd|a or b is odd|either is odd"),
            (
                "(a + b) % 2 == 0",
                "both even or both odd|the sum is even|a + b is even|same parity|the difference is even|they add up to an even number",
            ),
            ("(a + b) % 2 == 1", "one even and one odd|one is odd, the other is even"),
            (
                "a % 2 == 1 and b % 3 == 0",
                "a is odd and b is a multiple of 3|the first is odd and the second is divisible by 3",
            ),
            ("a == b + 1", "a is one more than b|b is 1 less than a"),
            ("abs(a - b) == 2", "they differ by 2|(0,2), (1,3), ..."),
            ("b == 2 * a", "b is twice a"),
            ("a * b == 2 or a * b == 15 and a + b == 8", "(1,2), (3,5)|(2, 1) and (5, 3)|1,2 3,5"),
            (
                "a == b and a > 1 or a + b == 1",
                "equal except (0,0) and (1,1), and also (0,1)|equal and more than 1, or (1,0)",
            ),
        ],
    );
    all_mean(
        3,
        &[
            ("a == b == c", "equal|all the same|all three are equal|a, b and c are equal"),
            ("a != b and b != c and a != c", "all different"),
            ("a == c", "a and c are equal"),
            ("(a + b + c) % 3 == 0", "the total is a multiple of 3"),
            ("a * b * c == 6 and a + b + c == 6", "(1,2,3)|(3, 1, 2)"),
            ("a xor b xor c == 0", "a xor b xor c is zero|the nim sum is 0|nim-sum zero"),
        ],
    );
}

#[test]
fn only_a_list_with_an_end_is_a_list() {
    let is_a_list = |text| Rule::parse(text, &["n"]).unwrap().is_a_list();
    assert!(["4, 8, 12", "n is 4 or 8", "4, 8, ..., 20", "4 to 6"].into_iter().all(is_a_list));
    assert!(!["4, 8, 12, ...", "n == 4", "even", "4 or odd", "not 4", "even except 0"].into_iter().any(is_a_list));
}

#[test]
fn words_that_cannot_be_read_are_pointed_at() {
    let slips = [
        ("mutliples of 4", 0, "Did you mean \"multiples\"?"),
        ("odd primes", 4, "cannot use the word \"primes\""),
        ("multiples of", 12, "too soon"),
        ("multiples of 0", 13, "divided by 0"),
        ("0n + 1", 0, "divided by 0"),
        ("remainder 5 when divided by 4", 0, "never leaves 5"),
        ("1, 2, 4, 8, ...", 0, "steps that repeat"),
        ("4, ...", 0, "One number"),
        ("4, 8, ..., 21", 0, "never land on 21"),
        ("equal", 0, "one number"),
        ("(1,2), (3,5)", 0, "one number"),
        ("multiples of 1,000", 14, "no commas"),
        ("1,500, 2,250", 1, "no commas"),
        ("x is even", 0, "no name \"x\""),
        ("a % 5 == 0", 0, "no name \"a\""),
        ("starts with 0 or 5", 0, "\"starts\""),
        ("even or 1 / (n - 7) == 0", 0, "by zero"),
    ];
    for (text, start, words) in slips {
        let slip = Rule::parse(text, &["n"]).and_then(|rule| rule.holds(&[7])).expect_err(text);
        assert!(slip.span.start == start && slip.message.contains(words), "{text}: {slip:?}");
    }
}

#[test]
fn the_examples_and_the_words_of_a_pattern_in_one_number_can_be_read() {
    for names in NAMES {
        Rule::examples(names).iter().for_each(|text| assert!(Rule::parse(text, names).is_ok(), "{text}"));
    }
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let (modulus, first, second, early) = (rng.u64(2..9), rng.u64(..9), rng.u64(..9), rng.u64(..6));
        let is_safe = |n: u64| [first, second].contains(&(n % modulus)) != (n == early);
        let words = pattern::find(&Domain::new(&[0..=129]), |[n, ..]| is_safe(n)).unwrap().in_words();
        let rule = Rule::parse(&words, &["n"]).unwrap_or_else(|error| panic!("{words}: {error:?}"));
        assert_eq!(truths(&rule, 1), (0..130).map(is_safe).collect::<Vec<_>>(), "{words}");
    }
}

#[test]
fn any_words_give_a_rule_or_a_slip_within_them() {
    let common = "0 1 4 4 8 18446744073709551615 , , ( ) ... n a b k or and not multiples even more \x1b é";
    let (common, rare) = (common.split(' ').collect::<Vec<_>>(), known_words().collect::<Vec<_>>());
    let (mut rng, mut read) = (Rng::with_seed(8), 0);
    for _ in 0..5000 {
        let words = (0..rng.usize(1..7))
            .map(|_| *(if rng.u8(..4) == 0 { rng.choice(&rare) } else { rng.choice(&common) }).unwrap());
        let text = words.collect::<Vec<_>>().join(" ");
        match Rule::parse(&text, NAMES[rng.usize(..3)]) {
            Ok(rule) => {
                read += usize::from(rule.holds(&[1, 2, 3]).is_ok() && !rule.read_as().to_string().contains('\x1b'))
            }
            Err(slip) => assert!(slip.span.start <= text.chars().count() && !slip.message.contains('\x1b'), "{text}"),
        }
    }
    assert!(read > 500);
    for piece in ["not ", "4, ", "4n or ", "multiples of 2, ", "4 x table, ", "(1,2),", "a and ", "1 or "] {
        let long = piece.repeat(Rule::LONGEST / piece.len() - 1) + "1";
        assert!(
            NAMES.iter().all(|names| Rule::parse(&long, names).err().is_none_or(|slip| slip.span.start <= long.len()))
        );
    }
}

#[test]
fn equal_piles_are_also_the_diagonal() {
    all_mean(2, &[("a == b", "the diagonal|on the diagonal|same number in both piles|the same in each pile")]);
}

#[test]
fn a_rule_may_speak_of_a_bar_or_of_who_wins() {
    all_mean(2, &[("a == b", "squares|square bars|it is square|both sides are the same")]);
    let always = ("n >= 0", "player 2 always wins|the second player always wins");
    all_mean(1, &[always, ("n < 0", "player 1 always wins|the first player always wins")]);
}
