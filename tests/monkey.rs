//! Random keys, clicks and window sizes, through every screen and level. `MONKEY_ROUNDS=50` makes it longer.

use std::path::Path;

use fastrand::Rng;
use nimcade::Headless;

const KEYS: &str = "←→↑↓←→↑↓\n\n\n\n\n\t⌫⎋⇤⇥⇞⇟ tttmmcsvpxaurnewgfbyo?:+-,=0123456789T李";
const CTRL_KEYS: &str = "psekzzyaxvw";

fn size(rng: &mut Rng) -> (u16, u16) {
    match rng.u8(..8) {
        0 => (rng.u16(1..=90), rng.u16(1..=30)),
        1 => (rng.u16(80..=300), rng.u16(24..=100)),
        2 => *rng.choice(&[(1, 1), (300, 100), (300, 24), (80, 100), (110, 24)]).unwrap(),
        _ => (rng.u16(80..=120), rng.u16(24..=36)),
    }
}

fn torment(name: &str, mut arcade: Headless, steps: usize, seed: u64) {
    // Shown only if the test fails.
    println!("{name} with seed {seed}");
    let (mut rng, keys, mut window) = (Rng::with_seed(seed), KEYS.chars().collect::<Vec<_>>(), (80, 24));
    for _ in 0..steps {
        let [(col, row), other] = [0; 2].map(|_| (rng.u16(..=window.0), rng.u16(..=window.1)));
        match rng.u8(..40) {
            0 | 1 => {
                window = size(&mut rng);
                arcade.resize(window.0, window.1)
            }
            2..=6 => arcade.click(col, row),
            7..=9 => arcade.hover(col, row),
            10 => arcade.drag((col, row), other),
            11 => arcade.wheel(rng.bool(), col, row),
            12 => arcade.paste(rng.choice(["3,5", "\x1b[2J\r\n", "10^18", "n % 0 == 1"]).unwrap()),
            13..=17 => arcade.wait(rng.u64(..900)),
            18 => arcade.ctrl(&rng.choice(CTRL_KEYS.chars().collect::<Vec<_>>()).unwrap().to_string()),
            _ => arcade.press(&rng.choice(&keys).unwrap().to_string()),
        };
        let frame = arcade.draw();
        assert_eq!((frame.area.width, frame.area.height), window);
        assert!(frame.content.iter().all(|cell| !cell.symbol().chars().any(char::is_control)));
    }
}

fn seeds() -> impl Iterator<Item = u64> {
    0..std::env::var("MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

#[test]
fn every_level() {
    let extremes = [
        "counting goal=10^18 most=1000",
        "pile count=10^18 take=3,999 last=loses",
        "nim piles=10^18,0,7",
        "wythoff piles=10^18,10^17 look=queen",
        "stacks count=200",
        "minuses count=200 ring=true",
        "divisors start=720720",
        "multiply limit=10^12 most=20",
        "heaps rule=4.7 piles=100000,1",
        "rook size=1",
    ];
    for round in seeds() {
        for (level, number) in Headless::level_ids().into_iter().chain(extremes.map(String::from)).zip(0..) {
            torment(&level, Headless::play(&level, (number + round) % 2 == 0, (80, 24)), 130, round * 1000 + number);
        }
    }
}

#[test]
fn every_screen() {
    let routes = ["", "?", "o", "\n", "\n\n", "c", "s", "\n\n\nm", "\n\n\nm:", "↓↓↓↓\n\n\nmv", "o↓→→→⎋", "o↓←↓→⎋"];
    let lessons = [
        "",
        "v",
        "s",
        "w",
        "w\n",
        "w↓\n",
        "w↓↓\n",
        "w↑\n",
        "10^18,10^18\n",
        "w↓\n1,2\n3,5\n4,7\n6,10\n8,13\n9,15\n11,18\n\n\n",
        "e",
        "i",
        "d\n→\n",
        "d\n→\nd",
    ];
    let endings = ["0\n", "0\n→→\n", "8\n0\n→→\nt"];
    for round in seeds().flat_map(|round| 3 * round..3 * round + 3) {
        let opened = routes.map(|route| (route, Headless::menu((80, 24)))).into_iter();
        let opened = opened.chain(lessons.map(|route| (route, Headless::explorer((8, 13), (80, 24)))));
        for ((route, mut arcade), number) in
            opened.chain(endings.map(|route| (route, Headless::play("nim-one", false, (80, 24))))).zip(0..)
        {
            arcade.press(route);
            torment(route, arcade, 90, round * 1000 + number);
        }
    }
}

#[test]
fn the_workshop() {
    let examples = ["", "↓\n", "↓↓\n", "↓↓↓", "↓↓↓↓\n", "↓↓↓↓↓\n"];
    for round in seeds() {
        for (route, number) in examples.into_iter().zip(0..) {
            for (is_in_the_form, steps) in [(false, 150), (true, 50)] {
                let mut arcade = Headless::menu((80, 24));
                assert!(arcade.press("i").ctrl("e").press(route).text().contains("Invent a game"));
                if is_in_the_form {
                    assert!(arcade.ctrl("p").press("\nc").text().contains("Open in the workshop"));
                }
                torment(route, arcade, steps, round * 1000 + number);
            }
        }
    }
}

#[test]
fn a_class() {
    let (folder, pack) = (tempfile::tempdir().unwrap(), Path::new("mirrors"));
    for (child, text) in Headless::hand_ins(pack, 5).iter().chain([&"{".into()]).enumerate() {
        std::fs::write(folder.path().join(format!("{child}.json")), text).unwrap();
    }
    for round in seeds().flat_map(|round| 2 * round..2 * round + 2) {
        for (route, number) in ["", "w", "w\t\t", "d", "p", "a", "an", "anAda\nx"].into_iter().zip(0..) {
            let home = tempfile::tempdir().unwrap();
            let mut arcade = Headless::course(home.path(), "mirrors", (80, 24));
            arcade.press(route);
            torment(route, arcade, 90, round * 1000 + number);
        }
        for (route, number) in ["", "f", "\n", "\n\n"].into_iter().zip(0..) {
            let mut arcade = Headless::report(pack, folder.path(), (80, 24));
            arcade.press(route);
            torment(route, arcade, 90, round * 1000 + number);
        }
    }
}
