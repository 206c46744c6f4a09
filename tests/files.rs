//! Level files and `config.toml`, as people really save and type them.

mod common;

use common::Home;

const CLEAN: &str = r#"title = "Café"

[[level]]
id = "dishes"
story = """One line,
and [level] TRUE another."""
game = "pile"
count = 21
take = [1, 2, 3]
last = "loses"

[[level]]
id = "ring"
game = "minuses"
ring = true
"#;

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        text.chars().map(|c| c as u8).collect(),
    ]
}

fn levels(name: &str, content: &[u8]) -> serde_json::Value {
    let home = Home::new();
    home.write(&format!("levels/{name}"), content);
    home.json("levels").as_array().unwrap().iter().filter(|level| level["pack"] == "Café").cloned().collect()
}

#[test]
fn untidy_files_give_the_same_levels() {
    let clean = levels("week.toml", CLEAN.as_bytes());
    assert_eq!(clean[0]["story"], "One line,\nand [level] TRUE another.");
    let edits = [
        ("game = \"pile\"", "GAME = \" Pile \""),
        ("\"loses\"", "'LOSES'"),
        ("ring = true", "Ring = True"),
        ("ring = true", "ring = \"yes\""),
        ("count = 21", "\u{a0}count\t=\u{a0} \"21\"  "),
        ("[1, 2, 3]", "\"1-3\""),
        ("[1, 2, 3]", "\"[1, 2, 3]\""),
        ("[1, 2, 3]", "[3, \"1\", 2, 2,]"),
        ("[[level]]", "[level]"),
        ("[[level]]\nid = \"ring\"", "[[ Level ]]\nid = \" ring \""),
    ];
    let edited = edits.map(|(clean, untidy)| CLEAN.replace(clean, untidy).into_bytes());
    for content in edited.into_iter().chain(encodings(CLEAN)) {
        assert_eq!(levels("week.toml", &content), clean, "{}", String::from_utf8_lossy(&content));
    }
    for name in ["WEEK.TOML", "week.toml.txt"] {
        assert_eq!(levels(name, CLEAN.as_bytes()), clean);
    }
}

#[test]
fn each_fault_is_given_its_line_its_place_and_its_mend() {
    let faults = [
        ("count = 21", "cuont = 21", 8, "Did you mean \"count\""),
        ("game = \"pile\"", "game = \"pille\"", 7, "Did you mean \"pile\""),
        ("game = \"pile\"", "gmae = \"pile\"", 7, "Did you mean \"game\""),
        ("\"loses\"", "“loses”", 10, "curly quote"),
        ("\"loses\"", "\"loses”", 10, "curly quote"),
        ("\"loses\"", "loses", 10, "straight quotes"),
        ("21", "-21", 8, "negative"),
        ("21", "2.5", 8, "fraction"),
        ("21", "99999999999999999999999", 8, "1 to 10^18"),
        ("\"ring\"", "\"Dishes\"", 13, "used twice"),
        ("\"loses\"", "\"\\e[2J\\u009b\"", 10, "wins or loses"),
        ("\"loses\"", "\"\x1b]0;x\x07\"", 10, "invisible"),
        ("[1, 2, 3]", &"[".repeat(5000), 9, "nested"),
        ("count", &"a.".repeat(5000), 8, "nested"),
    ];
    for (clean, faulty, line, mend) in faults {
        let home = Home::new();
        home.write("week.toml", CLEAN.replacen(clean, faulty, 1));
        home.refuses("solve week.toml", &[&format!("week.toml:{line}:"), "^", mend]);
    }
}

#[test]
fn empty_and_huge_files_are_refused() {
    let home = Home::new();
    for (content, cause) in
        [(String::new(), "empty"), ("# nothing\n".into(), "empty"), ("#".repeat(3 << 20), "larger than 2 MB")]
    {
        home.write("week.toml", content);
        home.refuses("solve week.toml", &["week.toml", cause]);
    }
}

#[test]
fn check_reports_every_fault_and_who_wins_the_rest() {
    let home = Home::new();
    let more = "[[level]]\ngame = “nim”\n[[level]]\ngame = 'rook'\nsize = 99\nstrat = 'a1'\n[[level]]\nid = 'roll'\ngame = 'die'\n";
    home.write("week.toml", format!("{CLEAN}{more}"));
    let ran = home.run("check week.toml --seed 1");
    assert_eq!(ran.status, 2);
    assert_eq!(
        ran.err
            .lines()
            .filter_map(|line| line.trim_start().strip_prefix("--> week.toml:")?.get(..2))
            .collect::<Vec<_>>(),
        ["17", "20", "21"]
    );
    for words in ["#dishes", "but player 2 wins", "#ring", "#roll", "drawn at random"] {
        assert!(ran.out.contains(words), "{words}: {}", ran.out);
    }
    home.write("week.toml", CLEAN);
    assert_eq!(home.run("check week.toml").status, 0);
}

#[test]
fn mangled_files_never_panic_or_reach_the_terminal() {
    let (home, mut rng) = (Home::new(), fastrand::Rng::with_seed(1));
    let names = (0..400).map(|copy| {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for _ in 0..rng.usize(1..5) {
            let place = rng.usize(..bytes.len() - 3);
            bytes.splice(place..place + rng.usize(..3), [*rng.choice(b"\x1b\0\n\"'[]{}=.,#\\\xe2\x9b9").unwrap()]);
        }
        home.write(&format!("{copy}.toml"), bytes);
        format!("{copy}.toml")
    });
    let ran = home.run(&format!("check {}", names.collect::<Vec<_>>().join(" ")));
    assert!(ran.status == 2 && ran.err.ends_with("faults to mend.\n"), "{}", ran.err);
    assert!(!(ran.out + &ran.err).chars().any(|c| c.is_control() && c != '\n'));
}

#[test]
fn settings_are_read_as_kindly_and_refused_as_clearly() {
    let home = Home::new();
    for content in encodings("# é\nTHEME = \" Color-Blind \"\ncolors = 256\nAscii = TRUE\nmouse = \"off\"\n")
        .into_iter()
        .chain([include_bytes!("fixtures/config-1.toml").into()])
    {
        home.write("config.toml", content);
        assert_eq!(home.run("check config.toml").status, 0);
    }
    home.write("config.toml", "\ntheme = 'ligth'");
    home.refuses("", &["config.toml:2:", "Did you mean \"light\""]);
    home.write("config.toml", "format = 2\ntheme = 'neon'");
    home.refuses("--motion slow", &["--motion must be full, fast or off"]);
}

#[test]
fn check_warns_of_a_level_that_is_over_at_the_start() {
    let home = Home::new();
    for keys in ["'nim'\npiles = [0, 0]", "'rook'\nstart = 'a1'", "'pile'\ncount = 1\ntake = [2]"] {
        home.write("levels/over.toml", format!("game = {keys}"));
        let ran = home.run("check levels/over.toml");
        assert!(ran.status == 0 && ran.err.starts_with("warning: This level is over"), "{keys}: {}", ran.err);
        assert!(ran.err.contains("over.toml#over"), "{}", ran.err);
        assert_eq!(home.json("solve over")["over"], true);
    }
}
