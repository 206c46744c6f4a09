//! Moves, notation, undo and words, along random games.

use fastrand::Rng;

use super::{extreme, levels, open, place, playout, sampled, small, solved};
use crate::draw::text;
use crate::english::is_control;
use crate::play::Playthrough;

fn turns() -> impl Iterator<Item = Playthrough> {
    small().chain(levels()).chain(extreme()).zip(0..).flat_map(|(start, seed)| playout(start, 25, seed))
}

#[test]
fn a_game_is_over_exactly_when_it_has_no_move() {
    for played in turns() {
        let is_stuck = played.game.rules.moves(played.now()).next().is_none();
        assert_eq!(played.ending().is_some(), is_stuck, "{}", place(&played));
    }
}

#[test]
fn notation_and_addresses_round_trip() {
    for played in turns() {
        let (game, now) = (&*solved(&played), played.now());
        for mv in game.moves(now).take(12) {
            let read = game.parse(now, &format!(" {} ", mv.to_string().to_uppercase())).unwrap();
            assert_eq!(read.to_string(), mv.to_string(), "{}", place(&played));
            assert_eq!(game.outcome(&game.after(now, &read)), game.outcome(&game.after(now, &mv)));
            assert_eq!(game.pick_of(now, &mv).map(|pick| game.move_at(now, pick)), Some(mv), "{}", place(&played));
        }
    }
}

/// Whatever is typed is either one of the listed moves, or refused with a sentence.
#[test]
fn mistyped_moves_are_refused_with_a_reason() {
    let mut rng = Rng::with_seed(3);
    let scraps = ["0", "1", "2", "3", "9", "12", "255", "256", "18446744073709551615", "-", ",", "x", "=", "+", ":"];
    let scraps = [&scraps[..], &["a", "z", "é", " ", "\x1b"]].concat();
    for played in small().flat_map(|start| playout(start, 6, 4)) {
        let (game, now) = (&*solved(&played), played.now());
        let legal: Vec<String> = game.moves(now).map(|mv| mv.to_string()).collect();
        for _ in 0..150 {
            let mut typed = rng.choice(&legal).filter(|_| rng.bool()).cloned().unwrap_or_default();
            for _ in 0..rng.usize(1..4) {
                let place = rng.choice(typed.char_indices().map(|(at, _)| at).collect::<Vec<_>>()).unwrap_or(0);
                let end = if rng.bool() { typed[place..].chars().next().map_or(0, char::len_utf8) } else { 0 };
                typed.replace_range(place..place + end, rng.choice(&scraps).unwrap());
            }
            match game.parse(now, &typed).and_then(|mv| game.play(now, &mv).map(|_| mv)) {
                Ok(mv) => assert!(legal.contains(&mv.to_string()), "{typed:?} in {}", place(&played)),
                Err(why) => {
                    let why = why.to_string();
                    assert!(why.ends_with('.') && !why.chars().any(is_control), "{why:?} in {}", place(&played));
                }
            }
        }
    }
}

#[test]
fn undo_and_redo_retrace_a_game() {
    for start in levels() {
        let game: Vec<Playthrough> = playout(start, 20, 5).collect();
        let mut history = game[game.len() - 1].history.clone();
        for earlier in game.iter().rev().skip(1) {
            assert!(history.undo());
            assert_eq!((history.now(), history.to_move()), (earlier.now(), earlier.history.to_move()));
        }
        assert!(!history.undo());
        while history.redo() {}
        assert_eq!(history.now(), game[game.len() - 1].now());
    }
}

#[test]
fn an_address_and_its_moves_reopen_the_game() {
    for end in levels().chain(extreme()).filter_map(|start| playout(start, 9, 6).last()) {
        let mut reopened = open(&shlex::try_join(end.address().iter().map(String::as_str)).unwrap());
        reopened.play(&end.history.notation()).unwrap();
        let [reopened, ended] = [&reopened, &end].map(|played| {
            let mut solution = super::solution(played);
            // Equal rows may stand in another order, which a list that is cut short would show.
            solution.best_moves.retain(|_| !solution.more);
            solution.best_moves.sort();
            solution
        });
        assert_eq!(reopened, ended, "{}", place(&end));
    }
}

#[test]
fn a_shortcut_keeps_the_mover_and_the_winner() {
    for played in sampled(|samples| samples.long).flat_map(|start| playout(start, 20, 1)) {
        let mut short = played.clone();
        short.take_shortcut();
        let mut reopened = open(&short.address().join(" "));
        reopened.play(&short.history.notation()).unwrap();
        let [before, after] =
            [&played, &reopened].map(|played| (super::solution(played).to_move, super::solution(played).winner));
        assert_eq!(before, after, "{}", place(&played));
        let game = solved(&reopened);
        assert!((1..=20 * game.endgame()).contains(&game.left(reopened.now())), "{}", place(&reopened));
    }
}

#[test]
fn the_words_fit_an_80_column_window() {
    for played in levels().chain(extreme()) {
        assert!(text::wrapped(&played.game.rules.rule(), 78).len() <= 2, "{}", place(&played));
    }
    for played in levels().flat_map(|start| playout(start, 30, 7)) {
        let (game, now) = (&*solved(&played), played.now());
        let story = text::wrapped(&played.level.story, 66);
        assert!(played.level.id.is_none() || (1..=3).contains(&story.len()), "{}", place(&played));
        assert!(game.moves(now).take(40).all(|mv| game.offer(now, &mv).len() <= 60), "{}", place(&played));
    }
}
