/// Words first, and a formula last.
pub fn for_arity(arity: usize) -> &'static [&'static str] {
    match arity {
        1 => &["multiples of 7", "2 more than a multiple of 6", "3, 10, 17, ...", "n % 9 == 4"],
        2 => &["both odd", "a is 3 more than b", "(1,4), (2,6)", "a + b == 9"],
        _ => &["all odd", "the total is a multiple of 5", "(1,2,4), (2,2,5)", "a + b == c"],
    }
}
