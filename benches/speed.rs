//! `cargo bench`: frames in cells and in pixels, and the solver. docs/speed.md has the figures.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use nimcade::{Headless, Puzzle};

const WINDOW: (u16, u16) = (200, 60);

/// Each is painted from nothing, in blocks, and turned into bytes.
fn frames(criterion: &mut Criterion) {
    let mut bench = |name: &str, arcade: &mut Headless| {
        let whole = |arcade: &mut Headless| arcade.resize(WINDOW.0, WINDOW.1).transmit();
        criterion.bench_function(&format!("frame/{name}"), |bencher| bencher.iter(|| whole(arcade)));
    };
    bench("menu", &mut Headless::menu(WINDOW));
    bench("set-up", Headless::menu(WINDOW).press("\n"));
    bench("help", Headless::play("nim", false, WINDOW).press("?"));
    bench("ending", Headless::play("nim-one", false, WINDOW).press("0\n").wait(1000));
    let far = (259_695_496_911_122_585, 420_196_140_727_489_673);
    for (name, place, zooms) in
        [("near", (8, 13), 0), ("far", far, 0), ("far-fine", far, 2), ("far-out", far, 30), ("whole", far, 70)]
    {
        bench(
            &format!("explorer/{name}"),
            Headless::explorer(place, WINDOW).press("f").press(&"-".repeat(zooms)).settle(),
        );
    }
    for zooms in [0, 2, 4, 10] {
        bench(
            &format!("explorer/heat-{zooms}"),
            Headless::explorer((8, 13), WINDOW).press("v").press(&"-".repeat(zooms)).settle(),
        );
    }
    bench("explorer/sweep", Headless::explorer((8, 13), WINDOW).press("s").settle());
    for id in Headless::level_ids() {
        bench(&format!("{id}/hint"), Headless::play(&id, false, WINDOW).press("ttt"));
        bench(&format!("{id}/moving"), Headless::play(&id, false, WINDOW).press("\n").wait(200));
    }
}

/// At 1280×800, to the bytes: a key, one frame of a move, and a whole frame.
fn pixels(criterion: &mut Criterion) {
    const WINDOW: (u16, u16) = (128, 40);
    for kind in ["kitty", "sixel", "iterm"] {
        let mut bench = |name: &str, mut arcade: Headless, step: &dyn Fn(&mut Headless, usize)| {
            let mut steps = 0..;
            arcade.with_graphics(kind, (10, 20)).settle().transmit();
            criterion.bench_function(&format!("{kind}/{name}"), |bencher| {
                bencher.iter(|| {
                    step(&mut arcade, steps.next().unwrap());
                    arcade.transmit()
                })
            });
        };
        let to_and_fro = |arcade: &mut Headless, step: usize| _ = arcade.press(["→", "←", "↓", "↑"][step % 4]);
        bench("key/explorer", Headless::explorer((8, 13), WINDOW), &to_and_fro);
        bench("key/menu", Headless::menu(WINDOW), &|arcade, _| _ = arcade.press("↓").transmit());
        for id in Headless::level_ids() {
            let level = || Headless::play(&id, false, WINDOW);
            bench(&format!("key/{id}"), level(), &to_and_fro);
            let moving =
                |arcade: &mut Headless, step| _ = arcade.press(if step % 14 == 0 { "u\n" } else { "" }).wait(30);
            bench(&format!("move/{id}"), level(), &moving);
            bench(&format!("whole/{id}"), level(), &|arcade, _| _ = arcade.resize(WINDOW.0, WINDOW.1));
        }
    }
}

/// `hints` is all four in turn, each as far as the bytes of its frame.
fn solver(criterion: &mut Criterion) {
    for id in Headless::level_ids() {
        let puzzle = Puzzle::open(&id, &[]).unwrap();
        criterion.bench_function(&format!("best-moves/{id}"), |bencher| bencher.iter(|| black_box(&puzzle).solve()));
        let mut arcade = Headless::play(&id, false, (80, 24));
        criterion.bench_function(&format!("hints/{id}"), |bencher| {
            bencher.iter(|| {
                (0..4).map(|_| arcade.press("t").wait(1000).transmit()).count() + arcade.press("⎋").transmit().len()
            })
        });
    }
}

/// The whole command, on a new date each time. It is to take under 100 ms.
fn puzzles(criterion: &mut Criterion) {
    let mut dates = (1..=12).flat_map(|month| (1..=28).map(move |day| format!("2027-{month:02}-{day:02}"))).cycle();
    let mut five = || {
        let date = dates.next().unwrap();
        Command::new(env!("CARGO_BIN_EXE_nimcade")).args(["puzzle", "--json", "--date", &date]).output().unwrap()
    };
    criterion.bench_function("puzzles/five", |bencher| bencher.iter(|| assert!(five().status.success())));
}

/// From nothing, at each game's limits.
fn worst_cases(criterion: &mut Criterion) {
    let settings = [
        "counting goal=10^18 most=1000",
        "pile count=10^18 take=901-1000",
        "stacks count=200",
        "chase rows=26 cols=26",
        "digits length=100 divisor=997",
        "divisors start=720720",
        "multiply limit=10^12 most=20",
        "cards",
        "die goal=10^6",
        "diagonals sides=26",
        "shapes row=SCCSSCCSSCCSSCCSSCCSSCCSSCCSSCCSSCCSSCCS",
        "minuses count=200",
        "chomp rows=14 cols=14",
        "chomp rows=15 cols=15",
        "heaps rule=grundy piles=100000",
        "wythoff piles=1000,1000",
        "wythoff piles=10^18,10^17",
    ];
    for setting in settings {
        // A new process each time, since some games keep their tables for the life of one.
        let mut command = Command::new(env!("CARGO_BIN_EXE_nimcade"));
        command.arg("solve").args(setting.split(' '));
        criterion.bench_function(&format!("solve/{setting}"), |bencher| {
            bencher.iter(|| assert!(command.output().unwrap().status.success()))
        });
    }
    criterion.bench_function("wythoff-values/4096", |bencher| {
        bencher.iter(|| {
            let mut arcade = Headless::explorer((0, 0), (80, 24));
            arcade.press("v").settle();
        })
    });
}

/// Packs with one line that TOML cannot read.
fn packs(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    for count in [2500, 10_000] {
        let path = folder.path().join(format!("{count}.toml"));
        std::fs::write(&path, "[[level]]\ngame = 'nim'\npiles = [3, 4, 5]\n".repeat(count) + "look = stones").unwrap();
        criterion.bench_function(&format!("pack/typo-in-{count}"), |bencher| {
            bencher.iter(|| assert!(Puzzle::open(path.to_str().unwrap(), &[]).is_err()))
        });
    }
}

/// The whole command, to a file.
fn paper(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheets.pdf");
    for level in ["pennies-16", "corner-queen", "fairground", "moore", "cram"] {
        for (version, flags) in [("30-copies", &[][..]), ("30-keys", &["--key"])] {
            let mut command = Command::new(env!("CARGO_BIN_EXE_nimcade"));
            command.args(["print", level, "--copies", "30", "-o"]).arg(&file).args(flags);
            criterion.bench_function(&format!("print/{level}/{version}"), |bencher| {
                bencher.iter(|| assert!(command.output().unwrap().status.success()))
            });
        }
    }
}

/// The whole command, for 300 children, each with games, notes and runs of their own. It is to take under a second.
fn reports(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let mixed = folder.path().join("mixed.toml");
    let likes =
        ["rook-8", "die-31", "chomp-4x7", "kayles-11", "wythoff-12-17", "subtract-a-square", "queens", "two-boards"];
    std::fs::write(&mixed, likes.map(|id| format!("[[level]]\nlike = '{id}'\n")).concat()).unwrap();
    for (name, pack) in
        [("first-steps", "first-steps".as_ref()), ("road-to-nim", "road-to-nim".as_ref()), ("mixed", &*mixed)]
    {
        let class = folder.path().join(name);
        let hand_in = || {
            std::fs::create_dir(&class).unwrap();
            for (child, text) in Headless::hand_ins(pack, 300).iter().enumerate() {
                std::fs::write(class.join(format!("{child}.json")), text).unwrap();
            }
        };
        let (mut command, once) = (Command::new(env!("CARGO_BIN_EXE_nimcade")), std::sync::Once::new());
        command.arg("report").args([pack, &class]).arg("--csv").env("NIMCADE_HOME", folder.path());
        criterion.bench_function(&format!("report/{name}"), |bencher| {
            once.call_once(hand_in);
            bencher.iter(|| assert_eq!(String::from_utf8_lossy(&command.output().unwrap().stderr), ""))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(30))
        .measurement_time(Duration::from_millis(150));
    targets = frames, pixels, solver, puzzles, worst_cases, packs, paper, reports
}
criterion_main!(benches);
