use rustc_hash::FxHashSet;

use super::content::{AnswerKey, Worksheet};
use super::{Handout, PaperSize, PrintJob};
use crate::catalog::Entry;
use crate::conformance::open;
use crate::draw::Area;
use crate::draw::pdf::PdfPage;
use crate::engine::{AnyPosition, Budget, Evaluations, Outcome, Progress};
use crate::english::uncapitalised;
use crate::levels::{Level, Library};
use crate::play::Playthrough;

/// What a printer cannot reach, in millimetres.
const EDGE: f32 = 8.0;

fn level(words: &str) -> Level {
    let words = shlex::split(words).unwrap();
    Library::built_in().find(&words[0], &words[1..]).unwrap()
}

/// For each game: its first and last small samples.
fn small_levels() -> impl Iterator<Item = Level> {
    Entry::all().flat_map(|entry| {
        let small = (entry.samples)().small;
        [0, small.len() - 1].map(|place| level(&format!("{} {}", entry.name, small[place])))
    })
}

fn job(level: &Level) -> PrintJob {
    PrintJob::of(Handout::of_level(level))
}

fn pages(job: &PrintJob) -> (Vec<PdfPage>, Vec<String>) {
    let mut pages = Vec::new();
    let warnings = job.each_page(&Progress::default(), &mut |page| pages.push(page)).unwrap();
    (pages, warnings)
}

fn text_of(pages: &[PdfPage]) -> String {
    pages.iter().flat_map(PdfPage::texts).map(|(text, _)| text).collect::<Vec<_>>().join(" ")
}

/// None if that is long: a position to decide may be from a larger game than the level's.
fn searched(played: &Playthrough) -> Option<Evaluations<AnyPosition>> {
    let budget = Budget { time: Budget::FULL.time, ..Budget::MOMENT };
    Evaluations::search_from(&*played.game.rules, played.now(), budget, &Progress::default()).ok()
}

/// By the search alone, which knows only the rules. None for a position that the search's start never leads to.
fn truth(search: &Evaluations<AnyPosition>, at: &AnyPosition) -> Option<Outcome> {
    search.iter().find(|(found, _)| *found == at).map(|(_, evaluation)| evaluation.outcome)
}

fn assert_is_best(played: &Playthrough, search: &Evaluations<AnyPosition>, outcome: Outcome, words: &str) {
    let (rules, now) = (&played.game.rules, played.now());
    assert_eq!(outcome, search[now].outcome, "{}: {now:?}", played.spec);
    if outcome != Outcome::Loss && rules.moves_matter() && played.ending().is_none() {
        let mut best = rules.moves(now).filter(|mv| search[&rules.after(now, mv)].outcome.reversed() == outcome);
        let is_named = |offer: String| words.ends_with(&format!(": {}.", uncapitalised(&offer)));
        assert!(best.any(|mv| is_named(rules.offer(now, &mv))), "{}: {words}", played.spec);
    }
}

#[test]
fn the_key_agrees_with_the_exhaustive_search() {
    let (mut circles, mut answers) = (0, 0);
    for level in small_levels() {
        let sheet = Worksheet::of(&level, 3).unwrap();
        let (key, start) = (AnswerKey::of(&sheet, &Progress::default()), &sheet.start);
        let search = Evaluations::search(&*start.game.rules, Budget::default(), &Progress::default()).unwrap();
        let seat = key.from_the_start.as_ref().unwrap();
        assert_is_best(start, &search, seat.outcome, &seat.words);
        for (map, at) in sheet.map.iter().flat_map(|map| map.region.backwards().map(move |at| (map, at))) {
            let outcome = match &map.vary {
                Some(vary) if at.0[0] > vary.now => None,
                Some(vary) => vary.spec_at(at.0[0]).and_then(|spec| {
                    let played = Playthrough::begin_at(level.clone(), spec);
                    Some(searched(&played)?[played.now()].outcome)
                }),
                None => truth(&search, &start.game.rules.chart().unwrap().position(at)),
            };
            let is_circled = key.circles.as_ref().unwrap().contains(&at);
            assert!(outcome.is_none_or(|outcome| is_circled == (outcome == Outcome::Loss)), "{}: {at:?}", start.spec);
            circles += usize::from(is_circled && outcome.is_some());
        }
        for dilemma in sheet.dealer().deal() {
            // What is held against the search is the position that is drawn.
            let (game, history) = dilemma.picture().clone();
            let shown = Playthrough { game, history, ..dilemma.played.clone() };
            assert!(shown.ending().is_none() && shown.now() != start.now());
            let Some(search) = searched(&shown) else { continue };
            assert_is_best(&shown, &search, dilemma.answer().outcome, &dilemma.answer().words);
            answers += 1;
        }
    }
    assert!(circles > 100 && answers > 80, "{circles} {answers}");
}

#[test]
fn the_childs_version_has_nothing_of_the_key() {
    for mut level in small_levels().step_by(2) {
        level.words.why = Some("Secretly, count in fours.".into());
        level.words.nudge = Some("Secretly, try fours.".into());
        let [own, keyed] = [false, true].map(|is_key| text_of(&pages(&PrintJob { is_key, ..job(&level) }).0));
        for giveaway in ["Secretly", "To win", "To keep", "Every first move", "Safe to leave", "solver", "KEY", "key"] {
            assert!(!own.contains(giveaway), "{}: {giveaway}", level.spec);
        }
        assert!(keyed.contains("Secretly, count") && keyed.contains("TEACHER'S KEY"), "{}", level.spec);
    }
}

#[test]
fn a_copy_depends_only_on_the_seed_the_level_and_its_number() {
    let captions = |job: &PrintJob| -> Vec<String> {
        let (pages, warnings) = pages(job);
        assert_eq!(warnings, [""; 0]);
        let texts = pages.iter().flat_map(PdfPage::texts).map(|(text, _)| text.to_string());
        texts.filter(|text| text.starts_with("a = ")).collect()
    };
    let usual = PrintJob { copies: 6, ..job(&level("rook-anywhere")) };
    let all = captions(&usual);
    assert_eq!(all.len(), 18);
    assert_eq!(captions(&PrintJob { is_key: true, paper: PaperSize::Letter, copies: 2, ..usual.clone() }), all[..6]);
    assert_ne!(captions(&PrintJob { seed: 2, ..usual }), all);
}

#[test]
fn thirty_copies_differ_and_mix_their_answers_in_every_order() {
    for id in ["count-20", "pennies-16", "pennies-1062", "diagonals-8", "nim piles=10^18,10^17", "shapes-9"] {
        let sheet = Worksheet::of(&level(id), 1).unwrap();
        let (mut dealer, mut orders) = (sheet.dealer(), FxHashSet::default());
        for _ in 0..30 {
            let hand = dealer.deal();
            assert!(hand.iter().all(|dilemma| !dilemma.is_trivial()), "{id}");
            orders.insert(Vec::from_iter(hand.iter().map(|dilemma| dilemma.outcome() == Outcome::Win)));
        }
        assert_eq!(dealer.variety(), 30, "{id}");
        assert!(
            orders.len() >= 5 && orders.iter().all(|order| order.contains(&true) && order.contains(&false)),
            "{id}"
        );
    }
}

#[test]
fn a_game_with_few_positions_says_that_its_copies_repeat() {
    let (_, warnings) = pages(&PrintJob { copies: 9, ..job(&level("counting goal=6 most=2")) });
    assert!(warnings[0].contains("the copies repeat"), "{warnings:?}");
}

fn assert_is_tidy(pages: &[PdfPage], name: &str) {
    for page in pages {
        assert!(page.area().inset(EDGE, EDGE).holds(page.extent().unwrap()), "{name}: {:?}", page.extent());
        let texts = page.texts();
        for (place, (text, area)) in texts.iter().enumerate() {
            let meets = |other: Area| !area.inset(0.2, 0.2).overlap(other).is_empty();
            let hit = texts[..place].iter().find(|(_, other)| meets(*other));
            assert_eq!(hit, None, "{name}: {text}");
        }
    }
}

#[test]
fn nothing_is_cut_off_or_overlaps_however_long_the_words() {
    for (id, length) in [("pennies-16", 20), ("rook-8", 170), ("nim-two", 330), ("nim-3-4-5", 900), ("two-boards", 60)]
    {
        let words = |mark: &str| format!("{}{} {mark}", "wide words ".repeat(length), "m".repeat(length));
        let mut level = Level { story: words("Ended"), question: Some(words("Asked")), ..level(id) };
        (level.title, level.words.why) = ("A long title ".repeat(length / 20), Some(words("Reasoned")));
        for (is_key, paper) in [(false, PaperSize::Letter), (true, PaperSize::A4)] {
            let (pages, _) = pages(&PrintJob { is_key, paper, ..job(&level) });
            let text = text_of(&pages);
            assert!(text.contains("Ended") && text.contains("Asked") && text.contains("Reasoned") == is_key, "{id}");
            assert_is_tidy(&pages, id);
        }
    }
}

#[test]
fn the_largest_sizes_print() {
    let sizes = ["pile count=10^18", "counting goal=10^18", "nim piles=10^18,5,7", "nim piles=10^18,5,7,10^17"];
    for words in sizes.into_iter().chain(["wythoff piles=10^18,10^17", "multiply limit=10^12", "rook size=26"]) {
        let (pages, warnings) = pages(&PrintJob { is_key: true, ..job(&level(words)) });
        assert_eq!(warnings, [""; 0], "{words}");
        assert!(text_of(&pages).contains("Would you go first or second?"), "{words}");
        assert_is_tidy(&pages, words);
    }
}

#[test]
fn no_reason_points_at_what_only_the_screen_shows() {
    for entry in Entry::all() {
        for told in (entry.samples)().told.iter().filter(|told| !told.contains('|')) {
            let played = open(&format!("{} {told}", entry.name));
            let steps = super::content::steps(&played, played.solved.as_ref());
            for words in
                steps.into_iter().map(|step| step.words).chain([played.game.rules.rule_on_paper().replace("star", "")])
            {
                let spaced = format!(" {} ", words.to_lowercase().replace(|c: char| !c.is_alphabetic(), " "));
                let pointers = ["star", "stars", "starred", "press", "tab", "green", "the marked", "is marked"];
                for pointer in pointers.into_iter().chain(["move marked", "same letter", "help page", "this magic"]) {
                    assert!(!spaced.contains(&format!(" {pointer} ")), "{}: {words}", played.spec);
                }
            }
        }
    }
}
