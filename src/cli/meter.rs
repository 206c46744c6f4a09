//! Progress bars for long work. They show only on a terminal's standard error, and only once the work has taken a while.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use crate::engine::Progress;

const QUIET: Duration = Duration::from_millis(500);

/// How long a stretch of work should take: short enough that rows flow, and a closed pipe is noticed.
const STRETCH: Duration = Duration::from_millis(50);

const REDRAW: Duration = Duration::from_millis(100);

fn bar(total: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is sound");
    ProgressBar::new(total).with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear)
}

/// Does work that prints nothing, and shows how far it has come.
pub fn watch<T>(doing: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    std::thread::scope(|scope| {
        // Dropped when the work ends, even by a panic.
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let goes_on = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if goes_on(QUIET) {
                let bar = bar(100, "{msg} [{bar:30}] {pos:>3}%  {elapsed}").with_message(doing).with_elapsed(QUIET);
                while goes_on(REDRAW) {
                    bar.set_position((progress.fraction() * 100.0) as u64);
                }
            }
        });
        work(progress)
    })
}

/// For work that prints as it goes.
pub struct Meter {
    total: u64,
    start: Instant,
    stride: u64,
    /// How much was done, and by when, after each stretch.
    passed: Vec<(u64, Duration)>,
    bar: Option<ProgressBar>,
    had_terminal: bool,
}

/// The work to reach n grows as some power of n from 1 to 2. The time taken since about halfway here tells which.
fn time_left(passed: &[(u64, Duration)], total: u64) -> Duration {
    let Some(&(done, spent)) = passed.last() else { return Duration::ZERO };
    let (earlier, then) = passed[passed.partition_point(|&(earlier, _)| 2 * earlier <= done).saturating_sub(1)];
    let power = spent.div_duration_f64(then).log(done as f64 / earlier as f64);
    let growth = (total as f64 / done.max(1) as f64).powf(if power.is_finite() { power.clamp(1.0, 2.0) } else { 1.0 });
    Duration::try_from_secs_f64(spent.as_secs_f64() * (growth - 1.0)).unwrap_or_default()
}

impl Meter {
    pub fn new(total: u64) -> Meter {
        Meter {
            total,
            start: Instant::now(),
            stride: 256,
            passed: Vec::new(),
            bar: None,
            had_terminal: io::stdout().is_terminal(),
        }
    }

    /// How much to do next.
    pub fn stride(&self) -> u64 {
        self.stride
    }

    /// Notes how much is done, and runs `print` with the bar out of its way.
    pub fn pass(&mut self, done: u64, print: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        // With SIGHUP ignored, nothing else would tell work that prints no rows that its terminal has closed.
        if self.had_terminal && !io::stdout().is_terminal() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        let (spent, before) = (self.start.elapsed(), self.passed.last().map_or(Duration::ZERO, |&(_, spent)| spent));
        self.stride = if spent - before < STRETCH { self.stride * 2 } else { self.stride / 2 + 1 }.min(1 << 16);
        self.passed.push((done, spent));
        if spent < QUIET {
            return print();
        }
        let bar = self.bar.get_or_insert_with(|| bar(self.total, "[{bar:30}] {percent:>3}%  about {msg} left"));
        bar.set_message(HumanDuration(time_left(&self.passed, self.total)).to_string());
        bar.set_position(done);
        bar.suspend(print)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_linear_and_quadratic_work() {
        for (power, expected) in [(1, 90.0), (2, 9900.0)] {
            let passed: Vec<_> = (1..=10u64).map(|done| (done, Duration::from_secs(done.pow(power)))).collect();
            assert!((time_left(&passed, 100).as_secs_f64() - expected).abs() < 0.01);
        }
    }
}
