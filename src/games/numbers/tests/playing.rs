//! Moves, notation, endings and words.

use super::super::samples::FIBONACCI;
use super::{game, spec};
use crate::conformance::{open, solution};
use crate::engine::{Outcome, Player, Rules};
use crate::games::Words;
use crate::games::coach::Chart;
use crate::games::invented::in_the_past;

/// The move as it is written in full, or the refusal.
fn typed(pairs: &str, text: &str) -> String {
    let game = game(pairs);
    let made = game.parse(&game.start(), text).and_then(|mv| game.play(&game.start(), &mv));
    made.map_or_else(|why| game.refusal(&game.start(), why), |at| at.to_string())
}

#[test]
fn the_first_numbers_are_enough_where_one_move_fits() {
    let both = "start=a=3,top=9,b=2 moves='a, b -> a - 1, b - k for k from 0 to 1'";
    let cases = [
        (FIBONACCI, "18", "18,4"),
        (FIBONACCI, "(18, 4)", "18,4"),
        (FIBONACCI, "18,5", "No move leaves (18,5). Try (19,2), (18,4), (17,6) or (16,8)."),
        (FIBONACCI, "x", "Write what n and most become, like 19,2."),
        (both, "2,1", "2,1"),
        (both, "2", "More than one move could start like that. Write a and b, like (2,2) or (2,1)."),
        (both, "1", "No move leaves a = 1. You can leave (2,2) or (2,1)."),
        ("n=2000", "1,999", "1999"),
        ("", "9", "No move leaves 9. Write the new number: to take 9, write 11."),
        ("n=3", "3", "A move must change something. You can leave 2."),
    ];
    for (pairs, text, read) in cases {
        assert_eq!(typed(pairs, text), read);
    }
}

#[test]
fn a_huge_position_lists_some_moves_and_takes_any() {
    let pairs = "n=10^18 moves='n -> n - 2k for k from 1 to n'";
    assert_eq!(game(pairs).lanes(&game(pairs).start()), [10_000]);
    assert_eq!(typed(pairs, "4"), "4");
    assert!(typed(pairs, "5").starts_with("No move leaves 5."));
}

#[test]
fn a_solved_game_knows_the_moves_that_it_does_not_list() {
    let moves = "moves='n -> n - k for k from 1 to n if n == 30000' wins='n == 7' loses='n < 30000'";
    let mut played = open(&format!("numbers n=30000 {moves}"));
    assert_eq!(solution(&played).best_moves, ["7"]);
    played.play("7").unwrap();
    assert_eq!(played.ending(), Some(Outcome::Loss));
}

#[test]
fn choices_that_lead_to_one_position_are_one_move_in_the_first_lane() {
    let game = game(r#"n=6 moves='["n -> floor(n / k) for k from 1 to 6", "n -> n / 2", "n -> n / 4", "n -> 5"]'"#);
    assert_eq!(game.lanes(&game.start()), [3, 0, 0, 1]);
}

#[test]
fn wins_comes_before_loses_and_at_the_start_player_2_has_made_it_true() {
    let cases = [
        ("wins='n == 20' loses='n == 20'", Player::Two),
        ("loses='n == 20'", Player::One),
        ("wins='turn == 2'", Player::Two),
        ("wins='1 / (n - 20) > 0' loses='n > 0'", Player::One),
        ("n=0 last=loses", Player::One),
    ];
    for (pairs, winner) in cases {
        let solution = solution(&open(&format!("numbers {pairs}")));
        assert_eq!((solution.over, solution.winner, solution.nim_value), (true, Some(winner), None), "{pairs}");
    }
    assert_eq!(game("start='n=0, most=n - 1' moves='n, most -> 1, 1'").start().to_string(), "0,0");
}

#[test]
fn turn_is_the_mover_in_a_move_and_the_last_mover_in_a_condition() {
    let mut played = open("numbers n=9 moves='n -> n - turn' wins='n <= 5 and turn == 2'");
    played.play("8 6 5").unwrap();
    assert_eq!(played.ending(), None);
    played.play("3").unwrap();
    assert_eq!(solution(&played).winner, Some(Player::Two));
}

#[test]
fn only_a_game_with_nim_values_joins_a_sum() {
    let sum = |pairs: &str| {
        let parts = format!("parts=nim piles=2 + numbers {pairs}");
        crate::catalog::GameSpec::new(crate::catalog::Entry::named("sum").unwrap()).with_pairs([parts])
    };
    for (pairs, cause) in [("wins=n==3", "wins"), ("loses=n==3", "loses"), ("moves='n -> n - turn'", "turn")] {
        assert!(spec(pairs).is_ok() && sum(pairs).err().unwrap().contains(&format!("uses {cause} cannot")), "{pairs}");
    }
    // 9 is worth 2, as the pile is.
    assert_eq!(solution(&open("sum 'parts=nim piles=2 + numbers n=9'")).winner, Some(Player::Two));
}

#[test]
fn a_move_is_said_in_the_authors_words_or_by_what_changes() {
    let cases = [
        (FIBONACCI, "Take 1", "took 1"),
        ("moves='Pass the parcel: n -> 3'", "Pass the parcel", "chose \"Pass the parcel\""),
        ("moves='n -> n / 2'", "Change 20 to 10", "changed 20 to 10"),
        ("moves='n -> n - 1' look=stones", "Take 1, leaving 19", "took 1, leaving 19"),
        (
            "start=a=3,b=0 moves='a, b -> 1, 2' look=pennies",
            "Take 2 from a and add 2 to b",
            "took 2 from a and added 2 to b",
        ),
        ("start=a=3,b=4 moves='a, b -> 1, b' look=grid", "Move to (1,4)", "moved to (1,4)"),
        ("start=n=3,m=n moves='n, m -> 1, 2'", "Change 3 to 1 (now m = 2)", "changed 3 to 1 (now m = 2)"),
    ];
    for (pairs, offer, recap) in cases {
        let (game, at) = (game(pairs), game(pairs).start());
        let mv = game.moves(&at).next().unwrap();
        assert_eq!((game.offer(&at, &mv).as_str(), game.recap(&at, &mv).as_str()), (offer, recap));
    }
    assert_eq!(in_the_past("Take 2 and add 1"), "chose \"Take 2 and add 1\"");
}

#[test]
fn what_the_rule_has_no_room_for_is_in_the_whole_rule() {
    let moves = (1..=9).map(|k| format!("\"n -> n - {k}{k}\"")).collect::<Vec<_>>().join(", ");
    let game = game(&format!("moves='[{moves}]' wins='n == 777' loses='n == 888'"));
    let all = game.whole_rule();
    assert!(["11", "99", "777", "888", "cannot move"].iter().all(|part| all.contains(part)), "{all}");
    assert!(game.rule().len() <= 2 * 76 + 1, "{}", game.rule());
}

/// Every start of the program reads each level's `safe` with them.
#[test]
fn the_names_for_a_rule_are_known_without_a_survey() {
    let game = game("n=6 'moves=n -> n - k for k from 1 to 3'");
    assert_eq!((game.names(), game.findings.surveys().count()), (&["n"][..], 0));
    assert_eq!((game.axes().names, game.findings.surveys().count()), (&["n"][..], 1));
}
