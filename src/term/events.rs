//! Input and signals, gathered by threads into one queue.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

#[cfg(unix)]
use super::decoder::Decoder;
use super::detect::is_there;
use super::event::Event;
use super::input::{Input, Key};

/// How often an idle program checks that its terminal is still there. No signal need tell it.
const WATCH: Duration = Duration::from_millis(500);

/// A held key repeats 11 to 30 times a second, and a quick finger manages about 8.
const HELD: Duration = Duration::from_millis(110);

enum Arrival {
    #[cfg(unix)]
    Bytes(Vec<u8>),
    Event(Event),
}

/// With the time that it came, which may be well before it is looked at.
type Post = Sender<(Arrival, Instant)>;

pub struct Events {
    post: Post,
    queue: Receiver<(Arrival, Instant)>,
    #[cfg(unix)]
    decoder: Decoder,
    last_key: Option<(Key, Instant)>,
}

impl Events {
    /// Before the terminal is taken, so that no signal can leave it in our modes.
    pub fn of_signals() -> io::Result<Events> {
        let (post, queue) = channel();
        #[cfg(unix)]
        watch_signals(post.clone())?;
        Ok(Events {
            post,
            queue,
            #[cfg(unix)]
            decoder: Decoder::default(),
            last_key: None,
        })
    }

    /// The thread is never joined, since nothing can interrupt its read.
    pub fn add_input(&self) {
        let post = self.post.clone();
        std::thread::spawn(move || {
            let end = read_input(&post).map_or_else(Event::Unreadable, |()| Event::Closed);
            let _ = post.send((Arrival::Event(end), Instant::now()));
        });
    }

    fn open(&mut self, (arrival, time): (Arrival, Instant)) -> Vec<Event> {
        let mut events = match arrival {
            #[cfg(unix)]
            Arrival::Bytes(bytes) => self.decoder.feed(&bytes, time),
            Arrival::Event(event) => vec![event],
        };
        for event in &mut events {
            if let Event::Input(Input::Key(key)) = *event
                && self.last_key.replace((key, time)).is_some_and(|(last, then)| last == key && time - then < HELD)
            {
                *event = Event::Input(Input::Repeat(key));
            }
        }
        events
    }

    /// Waits for an event until `due`, if there is one. The mouse reports every movement, so all that have gathered
    /// come at once, to be drawn once.
    pub fn wait(&mut self, due: Option<Instant>) -> Vec<Event> {
        loop {
            let until = due.into_iter().fold(Instant::now() + WATCH, Instant::min);
            #[cfg(unix)]
            let until = self.decoder.deadline().into_iter().fold(until, Instant::min);
            let first = self.queue.recv_timeout(until.saturating_duration_since(Instant::now())).ok();
            let now = Instant::now();
            let arrivals: Vec<_> = first.into_iter().chain(self.queue.try_iter()).collect();
            let mut events: Vec<Event> = arrivals.into_iter().flat_map(|arrival| self.open(arrival)).collect();
            #[cfg(unix)]
            if self.decoder.deadline().is_some_and(|deadline| deadline <= now) {
                events.extend(self.decoder.give_up());
            }
            if events.is_empty() && !is_there() {
                events.push(Event::Closed);
            }
            if !events.is_empty() || due.is_some_and(|due| due <= now) {
                return events;
            }
        }
    }
}

/// Until the input ends, or nobody listens.
#[cfg(unix)]
fn read_input(post: &Post) -> io::Result<()> {
    let mut chunk = [0; 4096];
    loop {
        match rustix::io::read(io::stdin(), &mut chunk).map_err(io::Error::from) {
            Ok(0) => return Ok(()),
            Ok(count) if post.send((Arrival::Bytes(chunk[..count].into()), Instant::now())).is_err() => return Ok(()),
            // An earlier program may have left the terminal non-blocking.
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => std::thread::sleep(Duration::from_millis(10)),
            Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
            _ => {}
        }
    }
}

/// Until nobody listens.
#[cfg(not(unix))]
fn read_input(post: &Post) -> io::Result<()> {
    /// Records nearer together than this are one burst.
    const PAUSE: Duration = Duration::from_millis(2);
    let is_key = |records: &[crossterm::event::Event]| records.last().is_some_and(|record| record.is_key());
    loop {
        let (mut records, time) = (vec![crossterm::event::read()?], Instant::now());
        while is_key(&records) && crossterm::event::poll(PAUSE)? {
            records.push(crossterm::event::read()?);
        }
        if super::console::events_of(records).into_iter().any(|event| post.send((Arrival::Event(event), time)).is_err())
        {
            return Ok(());
        }
    }
}

/// Windows has no such signals: Ctrl+C arrives as a key, and closing the console ends the process.
#[cfg(unix)]
fn watch_signals(post: Post) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
    let mut signals = signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH])?;
    let event = |signal| match signal {
        SIGCONT => Event::Continued,
        SIGWINCH => Event::Repaint,
        _ => Event::Signal(signal as u8),
    };
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| post.send((Arrival::Event(event(signal)), Instant::now())))
    });
    Ok(())
}
