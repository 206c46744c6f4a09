//! `like`, the keys for a lesson, and the shipped courses.

use super::*;
use crate::catalog::Entry;
use crate::engine::Skill;

fn read(text: &str) -> Pack {
    Pack::of(&Document::new("week.toml", text), "week")
}

fn level(text: &str) -> Level {
    let mut pack = read(text);
    assert_eq!(pack.diagnostics, []);
    pack.levels.remove(0)
}

#[test]
fn like_brings_all_of_any_built_in_level_but_its_id_and_its_place_in_the_menu() {
    for model in built_in::levels() {
        let copy = level(&format!("like = '{}'", model.id.as_ref().unwrap().to_uppercase()));
        assert_eq!(copy.as_text(), Level { side_trip: None, ..model.clone() }.as_text());
        assert_eq!((copy.id.as_deref(), copy.group, copy.label, copy.is_built_in), (Some("week"), None, None, false));
    }
}

#[test]
fn an_override_takes_away_the_words_that_it_may_make_false() {
    let longer = level("like = 'count-20'\ngoal = 31");
    assert!(longer.spec.to_string().contains("goal=31 most=3"));
    assert_eq!((&*longer.title, &*longer.story), (longer.spec.entry.title, ""));
    let same = level("like = 'count-20'\ngame = 'counting'\ngoal = 20\nhints = 1\nstory = ''");
    assert_eq!((&*same.title, &*same.story, same.hints), ("Count to 20", "", 1));
    assert_eq!(level("like = 'count-20'\ngoal = 31\ntitle = 'Mine'").title, "Mine");
}

#[test]
fn each_mistake_in_the_new_keys_is_named_on_its_line() {
    for (text, line, words) in [
        ("like = 'cuont-20'", 1, "Did you mean \"count-20\"?"),
        ("like = 'nim'", 1, "Write game = \"nim\""),
        ("lke = 'count-20'", 1, "Did you mean \"like\"?"),
        ("like = 'count-20'\ngame = 'nim'", 2, "a level of the game counting, not nim"),
        ("like = 'count-20'\npiles = [3]", 2, "no key \"piles\""),
        ("game = 'nim'\nskill = 'perfct'", 2, "Did you mean \"perfect\"?"),
        ("game = 'nim'\nfirst = 2", 2, "\"me\" or \"computer\""),
        ("[[level]]\ngame = 'nim'\nnote = 'Hello'", 3, "belongs to the whole pack"),
        ("notes = 'Hello'\n[[level]]\ngame = 'nim'", 1, "Did you mean \"note\"?"),
        ("title = 'Week'\nnote = 'Hello'", 1, "no levels"),
    ] {
        let faults = read(text).diagnostics;
        assert!(matches!(&faults[..], [one] if one.line() == Some(line) && one.message.contains(words)), "{faults:?}");
    }
}

#[test]
fn a_levels_own_name_wins_against_each_new_key() {
    for name in ["like", "note", "question", "skill", "first"] {
        let keys = format!("game = 'numbers'\nstart = {{ {name} = 5 }}\nmoves = '{name} -> {name} - 1'\n{name} = 7");
        for text in [format!("[[level]]\n{keys}"), keys] {
            let own = level(&text);
            assert_eq!(own.spec.values.get(name).to_string(), "7");
            assert!(own.question.is_none() && own.seating.is_unset() && read(&text).note.is_empty());
        }
    }
}

#[test]
fn the_new_keys_survive_being_written_out() {
    let text = "note = 'Hi \u{202e}'\nlike = 'cram'\nquestion = \"Why?\\nHow?\"\nskill = 'EASY'\nfirst = 'computer'";
    assert!(read(text).note.starts_with("Hi"));
    let again = level(&level(text).as_pack("again"));
    assert_eq!(again.question.as_deref(), Some("Why?\nHow?"));
    assert_eq!(again.seating, Seating { skill: Some(Skill::Easy), first: Some(First::Computer) });
}

#[test]
fn shipped_courses_are_sound_and_stay_out_of_the_menu() {
    let mut library = Library::built_in();
    for course in library.open_shipped_courses() {
        assert!(library.place_of(&course.name).is_none() && Entry::named(&course.name).is_err());
        assert_eq!((Pack::read(course.name.as_ref()).diagnostics, course.warnings), (vec![], vec![]));
        assert!(!course.note.is_empty());
        assert!(course.levels.iter().all(|level| level.question.is_some() && !level.story.is_empty()));
        assert!(course.levels.iter().all(|level| level.numbered_in.is_none() && library.listed(level).is_some()));
    }
    assert_eq!(library.in_menu().len(), built_in::levels().len());
}
