/// The sizes that are left when equal ones are paired off, the smallest first.
pub fn unmatched<T: Ord + Copy>(sizes: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut sorted: Vec<T> = sizes.into_iter().collect();
    sorted.sort_unstable();
    sorted.chunk_by(|a, b| a == b).filter(|equal| equal.len() % 2 == 1).map(|equal| equal[0]).collect()
}
