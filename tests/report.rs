//! `nimcade report`: its files, its three outputs, and its screen.

mod common;

use common::{Home, LARGE, SMALL, shows};
use nimcade::Headless;
use serde_json::{Value, json};

const PACK: &str = "title = 'Week 3'
[[level]]\nid = 'pennies'\nlike = 'pennies-16'
[[level]]\nid = 'count'\nlike = 'count-20'";

fn class(pack: &str, children: u32) -> (Home, Vec<Value>) {
    let home = Home::new();
    let texts = Headless::hand_ins(&home.write("week3.toml", pack), children);
    texts.iter().enumerate().for_each(|(child, text)| _ = home.write(&format!("in/{child}.json"), text));
    (home, texts.iter().map(|text| serde_json::from_str(text).unwrap()).collect())
}

/// A child who won one game of pennies against the perfect computer, and has three stars from before at counting.
fn rewritten(mut file: Value, name: &str, rule: &str, why: &str) -> String {
    let game = json!({
        "id": 1, "day": "2027-01-05", "rules": file["levels"][0]["rules"], "moves": "1 4 1 4 1 4 1",
        "opponent": "perfect", "moved_first": true, "is_aided": false, "hints": 0, "result": "won", "stars": 2,
    });
    file["player"] = name.into();
    file["levels"][0]["work"] =
        json!({"games": 3, "wins": 1, "hints": 2, "note": {"rule": rule, "why": why}, "starred": [game]});
    (file["levels"][1]["work"], file["levels"][1]["unchecked_stars"]) = (json!({}), 3.into());
    file.to_string()
}

fn screen(home: &Home, size: (u16, u16)) -> Headless {
    Headless::report(&home.path().join("week3.toml"), &home.path().join("in"), size)
}

#[test]
fn each_output_has_a_row_for_each_child_and_level_and_keeps_words_as_text() {
    let (home, files) = class(PACK, 2);
    let why = "=1+1\nso \"it\", works\u{1b}[2J\u{9b}\u{202e}";
    home.write("in/0.json", rewritten(files[0].clone(), "李明", "multiples of 5", why));
    home.write("in/1.json", rewritten(files[1].clone(), "@Zoë", "even\u{1b}", ""));
    home.write("in/2.json", rewritten(files[1].clone(), "Ada", "even", ""));

    let csv = home.run("report week3.toml in --csv");
    let rows = [
        "\u{feff}player,level,stars,games,wins,hints,rule,rule_holds,why",
        "'@Zoë,pennies,2,3,1,2,even\u{fffd},,",
        "'@Zoë,count,3,0,0,0,,,",
        "Ada,pennies,2,3,1,2,even,false,",
        "Ada,count,3,0,0,0,,,",
        "李明,pennies,2,3,1,2,multiples of 5,true,\"'=1+1\nso \"\"it\"\", works\u{fffd}[2J\u{fffd}\u{fffd}\"",
        "李明,count,3,0,0,0,,,\r\n",
    ];
    assert_eq!((csv.status, csv.out), (0, rows.join("\r\n")));
    assert!(csv.err.contains("Unchecked: Ada has 3 stars in count"), "{}", csv.err);

    let json = home.json("report week3.toml in");
    assert_eq!([&json[4]["why"], &json[4]["stars"], &json[4]["rule_holds"]], [&json!(why), &json!(2), &json!(true)]);
    assert_eq!(
        [&json[4]["unchecked"], &json[5]["unchecked"], &json[5]["rule_holds"]],
        [&json!(false), &json!(true), &Value::Null]
    );
    assert!(
        !home.run("report week3.toml in --json").out.trim_end().contains(|c: char| c.is_control() || c == '\u{202e}')
    );
    insta::assert_snapshot!(home.run("report week3.toml in").out);
}

#[test]
fn bad_files_are_named_and_the_rest_reported() {
    let (home, files) = class(PACK, 3);
    let (whole, clean) = (files[0].to_string(), home.run("report week3.toml in").out);
    let (_, others) = class("title = 'Week 4'\n[[level]]\ngame = 'rook'", 1);
    let bad = [
        ("cut.json", whole[..whole.len() / 2].to_string(), "is damaged"),
        ("deep.json", "[".repeat(100_000), "is damaged"),
        ("huge.json", whole.replace("\"games\":", "\"games\":99999999999999999999"), "is damaged"),
        ("newer.json", whole.replace("\"format\":1", "\"format\":9"), "is from a newer nimcade"),
        ("other.json", others[0].to_string(), "is from another pack, \"Week 4\""),
        ("list.json", "[]".into(), "is not a hand-in"),
    ];
    bad.iter().for_each(|(name, text, _)| _ = home.write(&format!("in/Class 7/{name}"), text));
    ["sheet.pdf", "week3.toml", "._0.json", ".git/x.json"]
        .iter()
        .for_each(|name| _ = home.write(&format!("in/{name}"), "%"));
    std::fs::rename(home.path().join("in/1.json"), home.path().join("in/Class 7/renamed.txt")).unwrap();
    #[cfg(unix)]
    {
        home.write("outside.json", rewritten(files[0].clone(), "Outsider", "", ""));
        for (link, target) in [("in/up", ".."), ("in/self", "."), ("in/round", "round"), ("in/twin", "Class 7")] {
            std::os::unix::fs::symlink(target, home.path().join(link)).unwrap();
        }
        assert!(std::process::Command::new("mkfifo").arg(home.path().join("in/pipe")).status().unwrap().success());
    }
    let ran = home.run("report week3.toml in in/0.json week3.toml gone.json");
    assert_eq!((ran.status, &ran.out, ran.err.lines().count()), (0, &clean, bad.len() + 1), "{}", ran.err);
    for (name, _, why) in bad.iter().chain([&("gone.json", String::new(), "is not there")]) {
        assert!(ran.err.contains(&format!("{name} {why}")), "{name}: {}", ran.err);
    }
    home.refuses("report week3.toml 'in/Class 7/cut.json'", &["cut.json is damaged", "no hand-in for"]);
}

#[test]
fn a_tile_opens_the_childs_words_and_replays_their_game() {
    let (home, files) = class(PACK, 1);
    home.write("in/0.json", rewritten(files[0].clone(), "Zoë", "even", &("and so on ".repeat(200) + "QED")));
    home.write("in/cut.json", "{");
    for size in [SMALL, LARGE] {
        let mut arcade = screen(&home, size);
        for words in
            ["Zoë", "3 games, 1 won, 2 hints", "Rule fails", "unchecked", "Hardest level", "cut.json is damaged"]
        {
            shows(&mut arcade, words);
        }
        shows(arcade.press("f"), "from 1 child");
        shows(arcade.press("⎋").click_on("3 games"), "Beat perfect");
        assert!(!arcade.text().contains("QED"));
        shows(arcade.press("⇟⇟⇟⇟⇟"), "QED");
        shows(arcade.press("\n"), "Zoë took 1");
        shows(arcade.settle(), "Zoë wins.");
        shows(arcade.press("⎋\t"), "The file claims 3 stars");
        assert!(!arcade.press("⎋").has_quit() && arcade.press("⎋").has_quit());
    }
}

#[test]
fn a_large_class_scrolls_under_its_headings_and_survives_any_keys() {
    let levels = (0..9).map(|n| format!("[[level]]\ntitle = 'Heap{n}'\ngame = 'nim'\npiles = [3, {n}]\n"));
    let (home, _) = class(&levels.collect::<String>(), 24);
    let (mut arcade, mut rng) = (screen(&home, SMALL), fastrand::Rng::with_seed(1));
    let text = arcade.press("⇥→→→→→→→→").text();
    assert!(["Zoë", "Heap8", "24 children"].iter().all(|words| text.contains(words)), "{text}");
    assert!(!text.contains("Ada") && !text.contains("Heap0"), "{text}");
    for _ in 0..300 {
        match rng.u8(..8) {
            0 => arcade.resize(rng.u16(80..170), rng.u16(24..60)),
            1 | 2 => arcade.click(rng.u16(..100), rng.u16(..40)),
            _ => arcade.press(&rng.choice("←→↑↓\n\t⎋⇤⇥⇞⇟fsmn".chars().collect::<Vec<_>>()).unwrap().to_string()),
        };
        assert!(!arcade.wait(300).text().trim().is_empty());
    }
}
