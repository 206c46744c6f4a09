//! `cargo bench`: frames at 200×60, and the solver. docs/speed.md has the figures.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use nimcade::{Headless, Puzzle};

const WINDOW: (u16, u16) = (200, 60);

fn frames(criterion: &mut Criterion) {
    let mut bench = |name: &str, arcade: &mut Headless| {
        criterion.bench_function(&format!("frame/{name}"), |bencher| bencher.iter(|| arcade.draw()));
    };
    bench("menu", &mut Headless::menu(WINDOW));
    bench("set-up", Headless::menu(WINDOW).press("\n"));
    bench("help", Headless::play("nim", false, WINDOW).press("?"));
    bench("ending", Headless::play("nim-one", false, WINDOW).press("0\n").wait(1000));
    bench("explorer", &mut Headless::explorer((8, 13), WINDOW));
    for id in Headless::level_ids() {
        bench(&format!("{id}/hint"), Headless::play(&id, false, WINDOW).press("ttt"));
        bench(&format!("{id}/moving"), Headless::play(&id, false, WINDOW).press("\n").wait(200));
    }
}

fn solver(criterion: &mut Criterion) {
    for id in Headless::level_ids() {
        let puzzle = Puzzle::open(&id, &[]).unwrap();
        criterion.bench_function(&format!("hint/{id}"), |bencher| bencher.iter(|| black_box(&puzzle).solve()));
        criterion.bench_function(&format!("computer/{id}"), |bencher| {
            bencher.iter(|| Headless::computer_move(black_box(&puzzle), 1))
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
    targets = frames, solver
}
criterion_main!(benches);
