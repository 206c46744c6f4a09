use super::made_up::Playground;
use super::referee::{Foul, Referee};
use super::*;
use crate::engine::{Progress, Skill};
use crate::levels::{Course, Level, Library};
use crate::params::Kind;
use crate::play::work::{Edition, GameLog, GameResult, HandIn, LevelWork, Note, Origin};
use crate::play::{PlayerName, Stars};

const PACK: &str = "title = 'Week 3'
[[level]]\nid = 'pennies'\nlike = 'pennies-16'
[[level]]\nid = 'count'\nlike = 'count-20'
[[level]]\ntitle = 'Piles'\ngame = 'nim'\npiles = [3, 4]";

fn course_in(file: &str, text: &str) -> Course {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file), text).unwrap();
    Library::built_in().open_course(folder.path().join(file).to_str().unwrap()).unwrap()
}

fn course(text: &str) -> Course {
    course_in("week3.toml", text)
}

fn level(words: &str) -> Level {
    let words = shlex::split(words).unwrap();
    Library::built_in().find(&words[0], &words[1..]).unwrap()
}

fn judged(level: &Level, games: &[GameLog]) -> Vec<Result<Stars, Foul>> {
    Referee::of(level).judge(games, &Progress::default())
}

/// The rounds of a run that earned three stars.
fn run_at(level: &Level) -> Vec<GameLog> {
    Playground::new(1).work_at(level, Stars::Three).starred.into_iter().filter(|game| game.round.is_some()).collect()
}

/// With these stars at the first levels, and this rule at each of them.
fn hand_in(course: &Course, name: &str, origin: u32, stars: &[u8], rule: &str) -> HandIn {
    let mut file = HandIn::of(course, PlayerName::new(name).unwrap(), Origin(origin), |_| Default::default());
    for ((handed, level), &stars) in file.levels.iter_mut().zip(&course.levels).zip(stars) {
        handed.work = Playground::new(origin.into()).work_at(level, Stars::from_count(stars));
        handed.work.starred.retain(|game| stars > 0 && game.result == GameResult::Won);
        handed.work.note = Note { rule: rule.into(), ..Note::default() };
    }
    file
}

fn book(course: &Course, files: &[(&str, &HandIn)]) -> Gradebook {
    let files = Vec::from_iter(files.iter().map(|&(file, work)| Submission { file: file.into(), work: work.clone() }));
    Gradebook::of(course.clone(), &files, Vec::new(), &Progress::default())
}

fn stars(book: &Gradebook, pupil: usize) -> Vec<u8> {
    book.pupils[pupil].levels.iter().map(|work| work.stars().count()).collect()
}

fn said(book: &Gradebook) -> String {
    crate::english::joined(&book.complaints, "\n")
}

#[test]
fn honest_play_keeps_its_three_stars_in_every_game() {
    let (mut levels, mut seen) = (Library::built_in().levels, Vec::new());
    levels.retain(|level| !seen.contains(&level.spec.idea()) && (seen.push(level.spec.idea()), true).1);
    levels
        .extend(["counting goal=10^18", "nim piles=5", "slide pennies=3", "sum 'parts=rook + rook size=6'"].map(level));
    in_parallel(&levels, |level| {
        let work = Playground::new(7).work_at(level, Stars::Three);
        let verdicts = judged(level, &work.starred);
        assert!(verdicts.iter().all(Result::is_ok), "{}: {verdicts:?} for {:#?}", level.spec, work.starred);
        assert_eq!(verdicts.last(), Some(&Ok(Stars::Three)), "{}", level.spec);
    });
}

#[test]
fn a_game_that_was_tampered_with_earns_nothing() {
    let (level, mut playground) = (level("pennies-16"), Playground::new(1));
    let game = playground.game_of(&level, Skill::Perfect, Skill::Perfect);
    let honest = playground.log(&game, &level);
    let with = |keys: &str, moves: &str| GameLog {
        keys: keys.split_whitespace().map(String::from).collect(),
        moves: moves.into(),
        moved_first: true,
        ..honest.clone()
    };
    let cases = [
        (honest.clone(), Ok(Stars::Two)),
        (with("", "1 4 1 4 1 4 1"), Ok(Stars::Two)),
        (with("", "1 4 1 4 1 5"), Err(Foul::IllegalMove)),
        (with("", "1 4 1 4 1 4 1 1"), Err(Foul::IllegalMove)),
        (with("", "1 4 1"), Err(Foul::Unfinished)),
        (with("", "4 4 4 4"), Err(Foul::OtherResult)),
        (with("", "4 4 3 4 1"), Err(Foul::ImperfectComputer)),
        (GameLog { is_aided: true, stars: 1, ..with("", "4 4 3 4 1") }, Ok(Stars::One)),
        (with("count=1", "1"), Err(Foul::OtherRules)),
        (with("take=16", "16"), Err(Foul::OtherRules)),
        (with("colour=\x1b[2J", "1"), Err(Foul::OtherRules)),
        (with("", &"1 ".repeat(1_000_000)), Err(Foul::TooLarge)),
        (GameLog { hints: 1, ..honest.clone() }, Err(Foul::Overclaimed)),
        (GameLog { opponent: None, ..honest.clone() }, Err(Foul::Overclaimed)),
        (GameLog { opponent: Some(Skill::Hard), ..honest.clone() }, Err(Foul::Overclaimed)),
        (GameLog { stars: 3, ..honest.clone() }, Err(Foul::Overclaimed)),
    ];
    for (place, (log, verdict)) in cases.into_iter().enumerate() {
        assert_eq!(judged(&level, &[log]), [verdict], "case {place}");
    }
}

#[test]
fn a_start_must_be_one_that_the_level_could_draw_or_jump_to() {
    let won = |keys: &str, moves: &str| GameLog {
        keys: vec![keys.into()],
        moves: moves.into(),
        moved_first: true,
        round: None,
        stars: 2,
        ..run_at(&level("nim")).remove(0)
    };
    assert_eq!(judged(&level("rook-8"), &[won("start=a2", "a1")]), [Err(Foul::OtherRules)]);
    assert_eq!(judged(&level("pennies-1062"), &[won("count=2", "2")]), [Err(Foul::OtherRules)]);
    let (random, drawn) = (level("rook size=8").spec, |start| level(&format!("rook size=8 start={start}")).spec);
    assert_eq!(
        ["e5", "h8", "e8", "d8", "h4"].map(|start| random.could_draw(&drawn(start))),
        [true, true, true, false, false]
    );
}

#[test]
fn three_stars_need_a_whole_run_in_order_at_distinct_fresh_sizes() {
    let level = level("marienbad");
    let run = run_at(&level);
    let round = |place: usize, round: u8| GameLog {
        round: Some(round),
        stars: if round == 2 { 3 } else { 0 },
        ..run[place].clone()
    };
    let resized = |keys: &[&str]| GameLog { keys: keys.iter().map(|key| key.to_string()).collect(), ..run[1].clone() };
    let broken = [
        vec![round(2, 2)],
        vec![round(0, 0), round(2, 2)],
        vec![round(1, 1), round(0, 0), round(2, 2)],
        vec![round(0, 0), round(0, 1), round(0, 2)],
        vec![round(0, 0), round(1, 1), round(0, 2)],
        vec![round(0, 0), GameLog { is_aided: true, ..round(1, 1) }, round(2, 2)],
        vec![round(0, 0), round(1, 255), round(2, 2)],
    ];
    for games in broken {
        assert_eq!(judged(&level, &games).last(), Some(&Err(Foul::BrokenRun)), "{games:?}");
    }
    for keys in [&["piles=1,0,0,0"][..], &["piles=9"], &["piles=10^18,5,5,5"], &[&run[1].keys[0], "last=wins"]] {
        assert_eq!(judged(&level, &[run[0].clone(), resized(keys)])[1], Err(Foul::OtherRules), "{keys:?}");
    }
}

#[test]
fn a_size_that_would_take_long_to_solve_is_never_solved() {
    for (name, keys) in [("chomp-4x7", ["rows=15", "cols=15"]), ("queens", ["rows=11", "cols=11"])] {
        let level = level(name);
        let log = GameLog { keys: keys.map(String::from).into(), ..run_at(&level).remove(0) };
        assert!(judged(&level, &[log])[0].is_err(), "{name}");
    }
}

#[test]
fn files_merge_by_child_in_any_order() {
    let course = course(PACK);
    let (mut early, mut late) = (hand_in(&course, "zoë", 1, &[1], "odd"), hand_in(&course, "Zoë", 1, &[2], "even"));
    (early.levels[0].work.revision, late.levels[0].work.revision) = (1, 2);
    let mut home = hand_in(&course, " ZOË ", 2, &[1, 3], "multiples of 5");
    home.levels[0].work.note.day = Some("2027-01-02".parse().unwrap());
    let (one, two) = (hand_in(&course, "Player 1", 3, &[1], ""), hand_in(&course, "Player 1", 4, &[2], ""));
    let mut files =
        [("a", &early), ("b", &late), ("copy", &late), ("c", &home), ("x/w", &one), ("y/w", &two), ("z/w", &two)];
    for seed in 0..4 {
        fastrand::Rng::with_seed(seed).shuffle(&mut files);
        let book = book(&course, &files);
        let names = Vec::from_iter(book.pupils.iter().map(|pupil| pupil.name.replace('\\', "/")));
        assert_eq!(names, ["x/w (Player 1)", "y/w (Player 1)", "Zoë"]);
        let (merged, sum) = (&book.pupils[2].levels[0], late.levels[0].work.games + home.levels[0].work.games);
        assert_eq!((stars(&book, 2), merged.games, said(&book)), (vec![2, 3, 0], sum.into(), String::new()));
        assert_eq!(Vec::from_iter(merged.notes.iter().map(|kept| &kept.note.rule)), ["multiples of 5", "even"]);
        assert_eq!(merged.rule_holds(), Some(true));
        assert!(matches!(&book.mergers[..], [only] if only.starts_with("Zoë has work from 2 computers")));
    }
}

#[test]
fn a_renamed_child_is_one_child_and_a_copied_folder_is_not() {
    let course = course(PACK);
    let names = ["Player 1", "Zoe", "Zed", "Zoe", "Zoë"].map(|name| PlayerName::new(name).unwrap());
    let file = |step: usize| HandIn {
        formerly: names[..step].iter().map(PlayerName::as_former).collect(),
        ..hand_in(&course, names[step].as_str(), 1, &[1], "")
    };
    let (own, twin, namesake) = ([0, 1, 2, 3, 4].map(file), hand_in(&course, "Ben", 1, &[1], ""), file(2));
    let namesake = HandIn { origin: Origin(2), ..namesake };
    for last in 1..names.len() {
        let files = Vec::from_iter(own[..=last].iter().chain([&twin]).map(|file| ("file", file)));
        let book = book(&course, &files);
        assert_eq!(Vec::from_iter(book.pupils.iter().map(|pupil| &*pupil.name)), ["Ben", names[last].as_str()]);
        assert_eq!(book.pupils[1].levels[0].games, book.pupils[0].levels[0].games);
        assert_eq!(book.mergers.len(), usize::from(last > 1), "{:?}", book.mergers);
    }
    assert_eq!(book(&course, &[("a", &own[4]), ("b", &namesake)]).pupils.len(), 2);
}

#[test]
fn a_rule_that_was_written_before_an_edit_is_not_called_wrong() {
    let (before, after) = (course(PACK), course(&PACK.replace("'pennies-16'", "'pennies-16'\ntake = '1-3'")));
    let mut file = hand_in(&after, "Ada", 1, &[1], "multiples of 5");
    for (course, holds) in [(&before, None), (&after, Some(false))] {
        file.levels[0].work.note.rules = Some(Edition::of_rules(&course.levels[0]));
        assert_eq!(book(&after, &[("ada.json", &file)]).pupils[0].levels[0].rule_holds(), holds);
    }
}

#[test]
fn another_look_keeps_the_work() {
    let mut tried = 0;
    for level in Library::built_in().levels {
        let Some(Kind::Choice(looks)) = level.spec.params().iter().find(|key| key.name == "look").map(|key| key.kind)
        else {
            continue;
        };
        let work = Playground::new(1).work_at(&level, Stars::Two);
        for spec in looks.iter().filter_map(|look| level.spec.with_pairs(&[format!("look={look}")]).ok()) {
            let other = level.with(spec);
            assert_eq!(Edition::of_rules(&other), Edition::of_rules(&level));
            assert_eq!(judged(&other, &work.starred).last(), Some(&Ok(Stars::Two)), "{}", other.spec);
            tried += 1;
        }
    }
    assert!(tried > 60);
}

#[test]
fn claims_with_no_games_are_unchecked_and_a_false_game_names_its_file() {
    let course = course(PACK);
    let mut file = hand_in(&course, "Ada", 1, &[1, 1], "");
    file.levels[0].unchecked_stars = 200;
    file.levels[1].work.starred.iter_mut().for_each(|game| game.moves = "20".into());
    file.levels[2].work = LevelWork::default();
    (file.levels[2].work.games, file.levels[2].work.wins) = (1, u32::MAX);
    let book = book(&course, &[("ada.json", &file)]);
    let levels = &book.pupils[0].levels;
    assert_eq!((stars(&book, 0), levels[0].checked_stars, levels[2].wins), (vec![3, 0, 0], Stars::One, 1));
    assert_eq!(Vec::from_iter(levels.iter().map(Attainment::is_unchecked)), [true, false, false]);
    assert!(said(&book).starts_with("ada.json has a game of count that has a move that"), "{}", said(&book));
}

#[test]
fn an_edited_pack_keeps_what_it_can_and_another_pack_is_left_out() {
    let file = hand_in(&course(PACK), "Ada", 1, &[1, 2, 1], "multiples of 5");
    let against = |name: &str, text: &str| book(&course_in(name, text), &[("ada.json", &file)]);
    let untitled = PACK.replace("title = 'Week 3'", "");
    let renamed = against("mine.toml", &untitled);
    assert_eq!((stars(&renamed, 0), said(&renamed)), (vec![1, 2, 1], String::new()));

    for text in [PACK, &untitled] {
        let edited = against("mine.toml", &text.replace("'pennies-16'", "'pennies-16'\ncount = 21"));
        let changed = &edited.pupils[0].levels[0];
        assert_eq!((stars(&edited, 0), changed.games), (vec![0, 2, 1], 0));
        assert_eq!((changed.rule(), changed.rule_holds()), ("multiples of 5", None));
        assert!(said(&edited).contains("edited copy. The rules of pennies have changed"));
    }
    let added = against("week3.toml", &PACK.replacen("[[level]]", "[[level]]\ngame = 'nim'\n[[level]]", 1));
    assert_eq!(stars(&added, 0), [0, 1, 2, 1]);
    assert!(said(&added).ends_with("All its work still counts."));

    let sharing_one = "[[level]]\nid = 'count'\nlike = 'count-20'\n[[level]]\ngame = 'rook'\n[[level]]\ngame = 'die'";
    let next_week = PACK.replace("Week 3", "Week 4").replace("[3, 4]", "[3, 5]");
    for text in [sharing_one, &next_week, "title = 'Week 3'\n[[level]]\ngame = 'rook'"] {
        let other = against("week4.toml", text);
        assert!(other.pupils.is_empty() && said(&other).contains("another pack, \"Week 3\""), "{text}");
    }
}

#[test]
fn the_conclusions_are_honest_about_ties_and_group_rules_by_meaning() {
    let course = course(PACK);
    let concluded = |children: &[(&[u8], &str)]| {
        let of = |((stars, rule), origin): (&(&[u8], &str), u32)| {
            hand_in(&course, &format!("C{origin}"), origin, stars, rule)
        };
        let files = Vec::from_iter(children.iter().zip(1..).map(of));
        let book = book(&course, &Vec::from_iter(files.iter().map(|file| ("file", file))));
        format!("{}\n{}\n", book.hardest_level(), book.commonest_wrong_rule())
    };
    let classes: [&[(&[u8], &str)]; 6] = [
        &[(&[], "")],
        &[(&[2], "multiples of 5")],
        &[(&[2, 2, 2], "lots")],
        &[(&[3, 0, 0], "")],
        &[(&[3, 0], "even"), (&[3], "odd")],
        &[(&[0, 2, 3], "n % 3 == 0"), (&[2], "multiples of 3"), (&[0], "multiples of 3"), (&[2], "odd"), (&[2], "odd")],
    ];
    insta::assert_snapshot!(classes.map(concluded).join("\n"));
}
