//! One child at one level: their words, and their games.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::marks::{self, RuleMark};
use super::reader::{Reader, Tone};
use crate::draw::{Area, Dir, Point};
use crate::english::{Noun, plain};
use crate::play::class::{Gradebook, KeptGame, KeptNote, Pupil};
use crate::play::work::{GameResult, Starter};
use crate::play::{Match, RuleTest, Stars};
use crate::ui::look::Look;
use crate::ui::widgets::{BoardPicture, Column, Label, Panel, Prose, Zones, bold, scrollbar, scrolled, span};

/// Under the list of games. In fewer there is no board.
const LEAST_BOARD_ROWS: u16 = 12;
/// What is said of the chosen game.
const CAPTION_ROWS: u16 = 2;
const MOST_LISTED: usize = 10;

pub struct WorkPage {
    pub words: Reader,
    /// Among those that were kept.
    pub chosen: usize,
    /// That game, if it can be played through.
    pub game: Option<Match>,
    first: usize,
    pub zones: Zones<usize>,
    words_area: Rect,
}

fn add_note(words: &mut Reader, KeptNote { note, test }: &KeptNote) {
    words.heading("Rule");
    let mark = RuleMark::for_verdict(test.holds());
    let verdict = match test {
        RuleTest::Blank => None,
        RuleTest::Holds { extent } => Some(extent.clone()),
        RuleTest::Fails { counterexample, .. } => Some(counterexample.clone()),
        RuleTest::Unreadable { why } => Some(format!("The computer could not test this. {why}")),
        RuleTest::Untestable { why } => Some(why.clone()),
    };
    add_or_not(words, &note.rule);
    verdict.iter().for_each(|verdict| words.add(Tone::Verdict(mark), &format!("{} {verdict}", mark.sign())));
    words.heading("Who should start");
    let starter = note.starter.map_or("", |starter| match starter {
        Starter::Me => "I should.",
        Starter::Other => "The other player should.",
        Starter::Depends => "It depends.",
    });
    add_or_not(words, starter);
    words.heading("Why it works");
    add_or_not(words, &note.why);
}

fn add_or_not(words: &mut Reader, written: &str) {
    if written.trim().is_empty() { words.add(Tone::Quiet, "Not written.") } else { words.add(Tone::Plain, written) }
}

fn words_of(book: &Gradebook, pupil: &Pupil, level: usize) -> Reader {
    let (mut words, work) = (Reader::default(), &pupil.levels[level]);
    if let Some(question) = &book.course.levels[level].question {
        words.heading("The question");
        words.add(Tone::Quiet, question);
    }
    if work.notes.is_empty() {
        words.heading("Notebook");
        words.add(Tone::Quiet, &format!("{} wrote nothing about this level.", pupil.name));
    }
    for (place, kept) in work.notes.iter().enumerate() {
        if place > 0 {
            let day = kept.note.day.map(|day| format!(", {}", day.in_brief())).unwrap_or_default();
            words.heading(&format!("── On another computer{day} ──"));
        }
        add_note(&mut words, kept);
    }
    if work.is_unchecked() {
        words.heading("Unchecked stars");
        let (claimed, shown) = (Noun("star", "stars").count(work.stars().count().into()), work.checked_stars.count());
        let why = "Stars from an earlier release, or from before the level was edited, have no game to replay.";
        words.add(Tone::Quiet, &format!("The file claims {claimed}, and its games show {shown}. {why}"));
    }
    words
}

/// "Beat hard", or "Round 2: lost".
fn outcome(kept: &KeptGame) -> String {
    let log = &kept.log;
    let (verb, result) = match log.result {
        GameResult::Won => ("Beat", "won"),
        GameResult::Lost => ("Lost to", "lost"),
        GameResult::Drawn => ("Drew with", "drawn"),
    };
    match (log.round, log.opponent) {
        (Some(round), _) => format!("Round {}: {result}", u32::from(round) + 1),
        (None, opponent) => format!("{verb} {}", opponent.map_or("a friend", |skill| skill.name())),
    }
}

fn caption(kept: &KeptGame, game: Option<&Match>) -> String {
    if let Some(foul) = kept.foul {
        return format!("This game {foul}, so it earns nothing.");
    }
    let moves = Noun("move", "moves").count(game.map_or(0, |game| game.playthrough.history.steps().len() as u64));
    let help = match kept.log.hints {
        0 if kept.log.is_aided => "with an undo or other help".into(),
        0 => "with no help".into(),
        hints => format!("with {}", Noun("hint", "hints").count(hints.into())),
    };
    let keys = if kept.log.keys.is_empty() { String::new() } else { format!(" Start: {}.", kept.log.keys.join(" ")) };
    let seat = if kept.log.moved_first { "first" } else { "second" };
    plain(&format!("Went {seat}. {moves}, {help}.{keys}"))
}

impl WorkPage {
    pub fn of(book: &Gradebook, pupil: &Pupil, level: usize) -> WorkPage {
        let (words, zones) = (words_of(book, pupil, level), Zones::default());
        let mut page = WorkPage { words, chosen: 0, game: None, first: 0, zones, words_area: Rect::ZERO };
        page.choose(0, book, pupil, level);
        page
    }

    /// That game, or the last.
    pub fn choose(&mut self, place: usize, book: &Gradebook, pupil: &Pupil, level: usize) {
        let kept = &pupil.levels[level].kept;
        self.chosen = place.min(kept.len().saturating_sub(1));
        self.game = kept.get(self.chosen).and_then(|kept| book.replay(pupil, level, kept));
    }

    pub fn neighbour(&self, dir: Dir) -> usize {
        if dir == Dir::Up { self.chosen.saturating_sub(1) } else { self.chosen + 1 }
    }

    pub fn is_on_the_words(&self, point: Point) -> bool {
        Area::from(self.words_area).contains(point)
    }

    pub fn render(&mut self, frame: &mut Frame, area: Rect, pupil: &Pupil, level: usize, look: Look) {
        let (theme, work, gap) = (look.theme, &pupil.levels[level], u16::from(area.height > 30));
        let [_, top, _, body, _] = area.layout(
            &Layout::vertical([Length(gap), Length(1), Length(gap), Fill(1), Length(gap)]).horizontal_margin(1),
        );
        let standing = Label::new(marks::standing(work, theme));
        let [name, right] =
            top.layout(&Layout::horizontal([Fill(1), Length(standing.width())]).spacing(1).horizontal_margin(2));
        frame.render_widget(Label::new([bold(&*pupil.name, theme.text)]), name);
        frame.render_widget(standing, right);

        let [words, games] = body.layout(&Layout::horizontal([Fill(1), Fill(1)]).spacing(1 + gap));
        self.words_area = words;
        self.words.render(frame, words, look);
        let listed = work.kept.len().clamp(1, MOST_LISTED) as u16;
        let list_rows = listed + CAPTION_ROWS + 4;
        let shown = self.game.as_ref().filter(|_| games.height >= list_rows + LEAST_BOARD_ROWS);
        let [list, board] = match shown {
            Some(_) => games.layout(&Layout::vertical([Length(list_rows), Fill(1)]).spacing(gap)),
            None => [games, Rect::ZERO],
        };
        self.zones.clear();
        if let Some(game) = shown {
            let mut start = game.playthrough.clone();
            while start.history.undo() {}
            frame.render_widget(BoardPicture::still(look, &start), board);
            self.zones.add(board, self.chosen);
        }
        self.render_games(frame, list, &work.kept, look);
    }

    fn render_games(&mut self, frame: &mut Frame, area: Rect, kept: &[KeptGame], look: Look) {
        let (theme, mut column) = (look.theme, Column(area.inner(Margin::new(2, 1))));
        frame.render_widget(Panel(look), area);
        column.label(frame, Label::new([bold("Games to replay", theme.gold)]));
        let Some(chosen) = kept.get(self.chosen) else {
            return column.label(frame, Label::new([span("None was handed in.", theme.dim)]));
        };
        let shown = scrolled(self.first, self.chosen, kept.len(), MOST_LISTED);
        let list = column.rows(shown.len() as u16);
        self.first = shown.start;
        for (place, row) in shown.zip(list.rows()) {
            let game = &kept[place];
            let earned = match game.earned {
                _ if game.foul.is_some() => bold("! ", theme.warn),
                Stars::None => span("", theme.dim),
                stars => bold("★".repeat(stars.count().into()) + " ", theme.gold),
            };
            let right = Label::new([earned, span(game.log.day.in_brief(), theme.dim)]);
            let [left, date] = row.layout(&Layout::horizontal([Fill(1), Length(right.width())]).spacing(1));
            let label = match place == self.chosen {
                true => bold(format!("› {}", outcome(game)), theme.gold),
                false => span(format!("  {}", outcome(game)), theme.text),
            };
            frame.render_widget(Label::new([label]), left);
            frame.render_widget(right, date);
            self.zones.add(row, place);
        }
        scrollbar(look, Rect { x: area.x, width: area.width, ..list }, self.first, kept.len(), frame.buffer_mut());
        column.rows(1);
        let colour = if chosen.foul.is_some() { theme.warn } else { theme.dim };
        column.prose(frame, Prose::new(look, &caption(chosen, self.game.as_ref()), colour));
    }
}
