//! The settings on which each game is tested.

use crate::words::joined;

/// Every way to pick one from each list.
fn product(lists: &[&[&str]]) -> Vec<String> {
    lists.iter().fold(vec![String::new()], |heads, list| {
        heads.iter().flat_map(|head| list.iter().map(move |item| format!("{head} {item}"))).collect()
    })
}

fn these(settings: &[&str]) -> Vec<String> {
    product(&[settings])
}

const LAST: &[&str] = &["last=wins", "last=loses"];

pub fn small(game: &str) -> Vec<String> {
    match game {
        "pile" => {
            let takes = ["take=1", "take=1-4", "take=1,2,4", "take=2,4,7", "take=3,5,9,13", "take=200"];
            product(&[&["count=120", "count=121"], &takes, LAST])
        }
        "slide" => (1..=7).map(|pennies| format!("squares=12 pennies=1-{pennies}")).collect(),
        "chocolate" => product(&[&["rows=12 cols=13", "rows=1 cols=1"], LAST]),
        "rook" => these(&["size=14 start=n14", "size=1"]),
        "two-piles" => these(&["piles=20,21", "piles=0,5"]),
        "nim" => product(&[&["piles=9", "piles=9,8,7", "piles=1,3,5,7", "piles=1,1,2,0,1,2"], LAST]),
        "wythoff" => these(&["piles=30,34", "piles=6,0 look=pets"]),
        "counting" => product(&[&["goal=60", "goal=1", "goal=50 from=7"], &["most=1", "most=3", "most=10"], LAST]),
        "stacks" => (3..=14).map(|count| format!("count={count}")).collect(),
        "chase" => product(&[&["rows=1", "rows=8", "rows=9"], &["cols=1", "cols=10", "cols=11"]]),
        "digits" => {
            product(&[&["length=1", "length=5", "length=6"], &["divisor=3", "divisor=11", "divisor=15", "divisor=40"]])
        }
        "divisors" => these(&["start=1", "start=720"]),
        "multiply" => product(&[&["limit=1", "limit=1000", "limit=65536"], &["most=2", "most=3", "most=9", "most=20"]]),
        "cards" => these(&[""]),
        "die" => product(&[&["goal=7", "goal=300"], &["start=1", "start=2", "start=4"]]),
        "diagonals" => (4..=9).map(|sides| format!("sides={sides}")).collect(),
        "shapes" => these(&["row=SS", "row=SC", "row=SCCSCSSCC", "row=CCSCSSCCSC"]),
        "minuses" => these(&["count=1", "count=13", "count=3 ring=true", "count=4 ring=true", "count=12 ring=true"]),
        "chomp" => these(&["rows=1 cols=1", "rows=1 cols=5", "rows=6 cols=1", "rows=4 cols=7", "rows=7 cols=6"]),
        "heaps" => {
            let rules = ["rule=0.77", "rule=0.07", "rule=grundy", "rule=4.07", "rule=0.123", "rule=0.456", "rule=4"];
            product(&[&rules, &["piles=12", "piles=5,0,6"]])
        }
        "sum" => these(&[
            "parts='rook size=4 start=d3 + chocolate rows=3 cols=4 + pile count=7 take=1,2,4'",
            "parts='nim piles=3,2 + wythoff piles=3,5 + chase rows=3 cols=2 + counting goal=4'",
            "parts='heaps piles=6 + minuses count=4 ring=true + slide squares=5 pennies=1,2 + two-piles piles=1,2'",
        ]),
        _ => Vec::new(),
    }
}

pub fn extreme(game: &str) -> Vec<String> {
    let twenty = |size: &str| format!("piles={}", joined([size; 20], ","));
    match game {
        "pile" => {
            let counts = ["count=1", "count=151", "count=2500", "count=10^18"];
            product(&[&counts, &["take=1-3", "take=901-1000"], &["look=pennies", "look=matches"]])
        }
        "slide" => these(&["squares=100 pennies=1-20", "squares=1 pennies=1", "squares=30 pennies=2,29"]),
        "chocolate" => product(&[&["rows=1", "rows=30"], &["cols=1", "cols=30"], LAST]),
        "rook" => these(&["size=26 start=z26", "size=2 start=b2", "size=13"]),
        "two-piles" => these(&["piles=10^18,10^18", "piles=0,0", "piles=400,3"]),
        "nim" => {
            let piles = [&twenty("10^18"), &twenty("3"), &twenty("40"), "piles=10^18", "piles=0,0", "piles=500,1,60"];
            product(&[&piles, &["look=stones", "look=matches last=loses"]])
        }
        "wythoff" => {
            let piles = ["piles=10^18,10^18", "piles=0,1", "piles=60,45", "piles=1000,999"];
            product(&[&piles, &["look=counters", "look=pets", "look=queen"]])
        }
        "counting" => product(&[
            &["goal=1", "goal=45", "goal=10^18"],
            &["most=1", "most=1000"],
            &["look=counting", "look=adding"],
        ]),
        "stacks" => these(&["count=3", "count=30", "count=200"]),
        "chase" => product(&[&["rows=1", "rows=26"], &["cols=1", "cols=26"]]),
        "digits" => these(&["length=100 divisor=1000", "length=1 divisor=2", "length=99 divisor=997"]),
        "divisors" => these(&["start=720720", "start=10^6", "start=1"]),
        "multiply" => product(&[&["limit=1", "limit=10^12"], &["most=2", "most=20"]]),
        "cards" => these(&[""]),
        "die" => these(&["goal=7 start=6", "goal=10^6"]),
        "diagonals" => these(&["sides=4", "sides=26"]),
        "shapes" => these(&["row=CC", &format!("row={}", "SCCS".repeat(10))]),
        "minuses" => product(&[&["count=3", "count=30", "count=200"], &["ring=false", "ring=true"]]),
        "chomp" => these(&["rows=1 cols=1", "rows=26 cols=4", "rows=4 cols=26", "rows=11 cols=11"]),
        "heaps" => {
            let rules = ["rule=grundy", "rule=4.7123456712345671"];
            let mut settings = product(&[&rules, &["piles=1", "piles=0,0", "piles=45", "piles=1500,2", &twenty("9")]]);
            settings.push(twenty("100000"));
            settings
        }
        "sum" => these(&[
            "parts='nim piles=10^18,5 + counting goal=10^18 most=1000 + wythoff piles=300,299 look=queen + rook size=26'",
            "parts='slide squares=100 pennies=1-20 + minuses count=200'",
            "parts='chocolate rows=30 cols=30 + pile count=10^18 + chase rows=26 cols=26'",
        ]),
        _ => Vec::new(),
    }
}
