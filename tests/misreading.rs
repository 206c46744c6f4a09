//! Input that could be taken in two ways gives what its clean form gives, or a message that names the cause.

mod common;

use common::{Home, SMALL, shows};
use encoding_rs::{EUC_KR, Encoding, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
use nimcade::Headless;
use serde_json::json;

const COMMA: &str = "write 1000, not 1,000";

fn with_file(content: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write("week.toml", content);
    home
}

fn sum_with(part: &str) -> String {
    format!("game = 'sum'\nparts = [{part}, {{game = 'nim', piles = [1]}}]")
}

#[test]
fn numbers_in_files_mean_what_they_say() {
    let nim = |piles: &str| format!("game = 'nim'\npiles = {piles}");
    let pile = |count: &str| format!("game = 'pile'\ntake = '1-100'\ncount = {count}");
    let cases = [
        (nim("['1,500', '2,250']"), 1500 ^ 2250),
        (nim("'1,500 2,250'"), 1500 ^ 2250),
        (nim("'1,062; 5'"), 1062 ^ 5),
        (nim("['1,500']"), 1500),
        (nim("'8,132'"), 8 ^ 132),
        (nim("[8,132]"), 8 ^ 132),
        (nim("['3,4,5']"), 3 ^ 4 ^ 5),
        (nim("[0x10, 0o7, 0b1]"), 16 ^ 7 ^ 1),
        (pile("0x10"), 16),
        (pile("1e3"), 1000 % 101),
        (sum_with("{game = 'nim', piles = ['1,500', '2,250']}"), 1500 ^ 2250 ^ 1),
        (sum_with("{game = 'nim', piles = '1,500 2,250'}"), 1500 ^ 2250 ^ 1),
    ];
    for (content, value) in cases {
        let home = with_file(&content);
        assert_eq!(home.json("solve week.toml")["nim_value"], value, "{content}");
        assert_eq!(home.run("check week.toml").err, "", "{content}");
    }
}

#[test]
fn a_comma_on_the_command_line_parts_numbers_or_is_refused() {
    let home = Home::new();
    assert_eq!(home.json("solve nim piles=8,132")["nim_value"], 8 ^ 132);
    for line in [
        "solve nim piles=1,062",
        "solve pile take=1,001",
        "solve pile take=1-1,000",
        "solve slide pennies=1,005",
        "solve wythoff piles=1,500,2,250",
        "solve sum 'parts=pile take=1,001 + nim'",
        "wythoff 1,062",
    ] {
        home.refuses(line, &[COMMA]);
    }
    for rule in ["n < 1,000", "n == min(n, 1,000)"] {
        home.refuses(&format!("guess pile --rule '{rule}'"), &["Write 1000, not 1,000"]);
    }
}

#[test]
fn the_explorer_tells_a_pair_from_a_thousand() {
    let mut arcade = Headless::explorer((0, 0), SMALL);
    shows(arcade.press("1,062\n"), COMMA);
    for (typed, place) in [("8,132", (8, 132)), ("100,162", (100, 162)), ("1,062 1,718", (1062, 1718))] {
        let text = Headless::explorer((0, 0), SMALL).press(typed).press("\n").wait(2000).text();
        let position = text.lines().take(3).collect::<String>();
        assert_eq!(position, Headless::explorer(place, SMALL).text().lines().take(3).collect::<String>());
    }
}

#[test]
fn files_that_have_always_opened_open_with_a_warning() {
    let cases = [
        (sum_with("{game = 'pile', count = 3, Count = 4}"), "\"count\" is set twice", 3 ^ 1, 2),
        (sum_with("'pile count=4 Count=3'"), "\"count\" is set twice", 3 ^ 1, 0),
        (sum_with("'pile count=3 take=1,001'"), COMMA, 0, 2),
        ("game = 'pile'\ntake = '1,001'".into(), COMMA, 0, 2),
        ("game = 'pile'\ntake = ['1,001']".into(), COMMA, 0, 2),
        ("game = 'wythoff'\npiles = ['100,162']".into(), "is read as 100, 162", 0, 0),
        ("game = 'nim'\npiles = [1,500, 2,250]".into(), "is read as 1, 500, 2, 250", 1 ^ 500 ^ 2 ^ 250, 0),
    ];
    for (content, words, value, status_of_check) in cases {
        let home = with_file(&content);
        home.write("levels/mine.toml", &content);
        assert_eq!(home.json("solve week.toml")["nim_value"], value, "{content}");
        for line in ["solve week.toml", "solve mine", "levels"] {
            let ran = home.run(line);
            assert!(ran.status == 0 && ran.err.starts_with("warning:"), "{content}: {line}: {}", ran.err);
            assert!(ran.err.contains(words) && ran.err.contains(".toml:2:"), "{content}: {line}: {}", ran.err);
        }
        assert_eq!(home.run("solve nim").err, "");
        assert_eq!(home.run("check week.toml").status, status_of_check, "{content}");
    }
    assert!(Home::new().run("solve pile count=3 Count=4").err.contains("set twice"));
}

/// The title as it is read, and what is said about it.
fn title_of(title: &[u8], comment: &str) -> (String, String) {
    let home = Home::new();
    home.write("levels/week.toml", [b"game = 'nim'\r\ntitle = \"", title, b"\"\r\n# ", comment.as_bytes()].concat());
    let title = home.json("levels").as_array().unwrap().last().unwrap()["title"].as_str().unwrap().to_string();
    (title, home.run("levels").err)
}

#[test]
fn old_encodings_are_read_rightly_and_a_guess_is_owned_up_to() {
    let titles: [(&str, &Encoding, bool); 12] = [
        ("Кто возьмёт последнюю спичку", WINDOWS_1251, true),
        ("Кто возьмёт последнюю спичку", KOI8_R, true),
        // The second byte of 表 is a backslash.
        ("石取りゲームの表", SHIFT_JIS, true),
        ("谁拿最后一根火柴", GBK, true),
        ("마지막 성냥 게임", EUC_KR, true),
        ("Το τελευταίο σπίρτο", WINDOWS_1253, true),
        ("Weź zapałkę, którą położył książę", WINDOWS_1250, true),
        ("L’élève têtu préfère déjà l’été", WINDOWS_1252, true),
        ("Спички", WINDOWS_1251, false),
        ("Café", WINDOWS_1252, false),
        ("El niño", WINDOWS_1252, false),
        ("Größe", WINDOWS_1252, false),
    ];
    for (title, encoding, is_sure) in titles {
        let (read, said) = title_of(&encoding.encode(title).0, "");
        assert_eq!((read.as_str(), said.is_empty()), (title, is_sure), "{said}");
    }
}

#[test]
fn a_stray_byte_spoils_nothing_else() {
    for (title, comment, expected) in [(&b"Zo\xc3\xab\x92s"[..], "", "Zoë’s"), (b"\x93Nim\x94", "é", "“Nim”")] {
        let (read, said) = title_of(title, comment);
        assert!(read == expected && said.contains("week.toml:2:") && said.contains("UTF-8"), "{read}: {said}");
    }
}

#[test]
fn the_mend_that_is_shown_works() {
    let cases = [
        ("game = 'pile'\n@", "count = 1,062", "count = 1062"),
        ("game = 'pile'\n@ # a note", "count = 10^18", "count = \"10^18\""),
        ("game = 'pile'\n@", "count = 007", "count = \"007\""),
        ("game = 'heaps'\n@", "rule = .77", "rule = 0.77"),
        ("game = 'heaps'\n@", "rule = 0,77", "rule = 0.77"),
        ("game = 'nim'\n@", "piles = 1,500 2,250", "piles = [1500, 2250]"),
        ("game = 'nim'\n@", "piles = [1,062, 5]", "piles = [1062, 5]"),
        ("game = 'pile'\n@", "take = 1-3", "take = \"1-3\""),
        ("game = 'pile'\n@", "take = [1-3, 7]", "take = \"1-3, 7\""),
        ("game = 'nim'\n@", "piles = 3,4,5", "piles = [3, 4, 5]"),
        ("game = 'nim'\n@", "piles = [3 4 5]", "piles = [3, 4, 5]"),
        ("game = 'nim'\n@", "title = Week 3", "title = \"Week 3\""),
        (&sum_with("{game = 'heaps', @, piles = [3]}"), "rule = .77", "rule = 0.77"),
        (&sum_with("{game = 'pile', @}"), "count = 1,062", "count = 1062"),
    ];
    for (content, wrong, right) in cases {
        with_file(content.replace('@', wrong))
            .refuses("solve week.toml", &["week.toml:2:", &format!("Write {right}\n")]);
        assert_eq!(with_file(content.replace('@', right)).run("check week.toml").status, 0, "{right}");
    }
    with_file("game = 'nim'\npiles = [1,062]").refuses("solve week.toml", &[COMMA]);
}

#[test]
fn a_fence_that_was_copied_from_a_page_is_named() {
    with_file("```toml\ngame = 'nim'\n```\n").refuses("check week.toml", &["Markdown", "week.toml:1:", "week.toml:3:"]);
}

#[test]
fn a_word_processors_file_is_told_to_be_plain_text() {
    for content in [&b"{\\rtf1\\ansi game = \"nim\"\\par}"[..], b"PK\x03\x04\x14\0"] {
        let home = with_file(content);
        home.refuses("check week.toml", &["save it as plain text"]);
        home.write("levels/week.toml.rtf", content);
        assert!(home.run("levels").err.contains("save it as plain text"));
    }
}

#[test]
fn settings_are_checked_as_settings_and_a_repeat_is_a_fault() {
    let home = Home::new();
    home.write("config.toml.txt", "theme = 'light'");
    assert!(home.run("check config.toml.txt").out.contains("the settings are sound"));
    home.write("config.toml", "colors = 16\ncolours = 256");
    home.refuses("check config.toml", &["error:", "config.toml:2:", "set twice"]);
    home.refuses("", &["warning:", "set twice", "needs a terminal"]);
}

#[test]
fn a_bound_that_is_too_large_is_told_the_largest() {
    let home = Home::new();
    home.refuses("table pile --to 10^30", &["--to is too large", "Use --to 10^7 or less"]);
    home.refuses("guess heaps --rule n=0 --to 10^30", &["--to is too large", "Use --to 100,000 or less"]);
    assert_eq!(home.json("solve rook --seed 10^3"), home.json("solve rook --seed 1000"));
}

#[test]
fn a_rule_holds_only_if_it_was_tested_on_both_kinds_of_position() {
    let home = Home::new();
    let answer = home.json("guess multiply limit=10^12 --rule 'n < 0'");
    assert_eq!((&answer["holds"], &answer["counterexample"]), (&json!(false), &json!([111_111_111_111u64])));
    let runs = "55556 <= n <= 111111 or 3087 <= n <= 6172 or 172 <= n <= 342 or 10 <= n <= 19";
    assert_eq!(home.run(&format!("guess multiply limit=10^6 --rule '{runs}'")).status, 1);
    assert_eq!(home.run(&format!("guess multiply limit=10^6 --rule '{runs} or n == 1'")).status, 0);
    home.refuses("guess multiply --to 3 --rule 'n < 0' --json", &["no position with n from 1 to 3", "larger --to"]);
    home.refuses("guess wythoff --to 0 --rule 'a == b'", &["does not test the rule", "every position"]);
}

#[test]
fn a_fault_looks_like_a_compilers() {
    let shown = "\
error: count cannot be negative, as \"-3\" is.
 --> week.toml:2:9
  |
2 | count = -3
  |         ^^
  |
  = help: Use a whole number from 1 to 10^18.

";
    assert_eq!(with_file("game = 'pile'\ncount = -3").run("solve week.toml").err, shown);
}

#[cfg(unix)]
mod on_a_terminal {
    use super::common::Home;
    use super::common::pty::Pty;

    #[test]
    fn the_menu_lists_warnings() {
        let home = Home::new();
        home.write("levels/week.toml", b"game = 'nim'\ntitle = 'Caf\xe9'");
        home.write("config.toml", "colors = 16\ncolours = 256");
        let mut pty = Pty::spawn(home.command(""));
        pty.expect("2 warnings").send("\x1b[F").expect("is set twice").send("\x1b[A").expect("not saved as UTF-8");
        pty.send("q").exit_status();
    }

    #[test]
    fn slow_work_shows_its_progress() {
        let slow = "heaps rule=0.4547615276543677 piles=100000";
        let home = Home::new();
        home.write("slow.toml", "game = 'heaps'\nrule = '0.4547615276543677'\npiles = [100000]");
        let rule = "--rule n=0 --to 100000";
        for line in [format!("solve {slow}"), format!("guess {slow} {rule}"), "check slow.toml".into()] {
            Pty::spawn(home.command(&line)).expect("Solving [").send("\x03").exit_status();
        }
    }
}

#[test]
fn quotes_in_a_story_are_told_their_mend() {
    let home = Home::new();
    for (story, mend) in [("\"one\ntwo\"", "with three"), (r#""He said "go" now""#, "with a backslash")] {
        home.write("week.toml", format!("game = 'nim'\nstory = {story}\n"));
        let said = home.run("check week.toml").err;
        assert!(said.contains(mend) && !said.contains("straight quotes"), "{said}");
    }
    assert!(home.run("check .").err.contains("This is a folder"));
}
