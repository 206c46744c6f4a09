//! `cargo bench --bench grundy`: Grundy's game to 10^6, beside the plain quadratic method, which takes minutes.

use std::process::Command;
use std::time::Instant;

const LAST: usize = 1_000_000;

fn plain() -> Vec<u8> {
    let mut values: Vec<u8> = vec![0];
    for heap in 1..=LAST {
        let mut seen = [false; 256];
        for (smaller, larger) in values[1..heap.div_ceil(2)].iter().zip(values.iter().rev()) {
            seen[usize::from(smaller ^ larger)] = true;
        }
        values.push(seen.iter().position(|&is_seen| !is_seen).expect("the values fit a byte") as u8);
    }
    values
}

fn main() {
    let start = Instant::now();
    let arguments = ["table", "heaps", "rule=grundy", "--to", &LAST.to_string()];
    let table = Command::new(env!("CARGO_BIN_EXE_nimcade")).args(arguments).output().unwrap().stdout;
    println!("nimcade table: {:.2?}", start.elapsed());
    let (start, truth) = (Instant::now(), plain());
    println!("plain method:  {:.2?}", start.elapsed());
    let rows = String::from_utf8(table).unwrap();
    assert!(rows.lines().skip(1).map(|row| row.split_once(',').unwrap().1.parse::<u8>().unwrap()).eq(truth));
}
