use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Maps the items on every core, and keeps their order.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let share = || {
        let places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        Vec::from_iter(places.map_while(|place| Some((place, work(items.get(place)?)))))
    };
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get).min(items.len());
        // If a thread is refused, the others do its share.
        let others = Vec::from_iter((1..cores).flat_map(|_| thread::Builder::new().spawn_scoped(scope, share)));
        let theirs = others.into_iter().flat_map(|other| other.join().expect("a panic has been reported"));
        share().into_iter().chain(theirs).for_each(|(place, result)| results[place] = Some(result));
    });
    results.into_iter().flatten().collect()
}
