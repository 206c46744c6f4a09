//! Before a game: who plays, and then the question that is half of every puzzle here, first or second?

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::gallery;
use crate::draw::{Dir, Point, text};
use crate::engine::{Player, Skill};
use crate::play::{Match, Playthrough, Seats, Side, Terms};
use crate::store::Players;
use crate::term::{Key, Mouse};
use crate::ui::context::Context;
use crate::ui::keys::{Keys, arrows, back, change_rules, group, key, left_right, tabs, up_down};
use crate::ui::look::Look;
use crate::ui::route::{Nav, Route};
use crate::ui::screen::Screen;
use crate::ui::widgets::{
    BoardPicture, Breadcrumb, Button, Choices, Edit, Label, Prose, Speech, TextField, Zones, bold, form_label,
};

const FORM_WIDTH: u16 = 78;
const LABEL_WIDTH: u16 = 17;
const NAME_WIDTH: u16 = 29;
const SHORT_NAME: usize = 14;
const NEXT_WIDTH: u16 = 16;
const SEAT_WIDTH: u16 = 30;
/// The rows of each line of the form, with a friend.
const FRIEND_LINES: [u16; 5] = [2, 1, 1, 1, 1];
/// The help page has the rest of a longer question.
const QUESTION_ROWS: u16 = 3;
/// From this many rows, the form gets one more.
const ROOMY: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Opponent,
    Skill,
    Name(Side),
    /// One game, or a series.
    Length,
    Mix,
    Rules,
    /// The whole of the second step.
    Order,
}

#[derive(Clone, Copy)]
enum Zone {
    Option(Focus, usize),
    Next,
}

pub enum Action {
    Step(Dir),
    Change(Dir),
    GoOn,
    ChangeRules,
    Back,
}

pub struct SetUp {
    game: Match,
    names: [TextField; 2],
    /// None for a single game.
    wins_needed: Option<u32>,
    is_mixed: bool,
    focus: Focus,
    zones: Zones<Zone>,
}

impl SetUp {
    fn of(game: Match, focus: Focus) -> SetUp {
        let names = Side::BOTH.map(|side| TextField::new(game.seats.given_name(side), Seats::LONGEST_NAME));
        SetUp { game, names, wins_needed: None, is_mixed: false, focus, zones: Zones::default() }
    }

    pub fn new(playthrough: Playthrough, seats: Seats) -> SetUp {
        SetUp::of(Match::new(playthrough, seats), Focus::Opponent)
    }

    /// The same players go on to another game, and choose only who starts.
    pub fn following(mut game: Match) -> SetUp {
        game.seats.take_places(&game.playthrough.level);
        SetUp::of(game, Focus::Order)
    }

    fn fields(&self) -> Vec<Focus> {
        if self.game.seats.vs_computer {
            vec![Focus::Opponent, Focus::Skill, Focus::Name(Side::Host), Focus::Rules]
        } else {
            let always = [Focus::Opponent, Focus::Name(Side::Host), Focus::Name(Side::Guest), Focus::Length];
            always.into_iter().chain(self.terms().map(|_| Focus::Mix)).chain([Focus::Rules]).collect()
        }
    }

    /// Those of the series that is asked for.
    fn terms(&self) -> Option<Terms> {
        let wins_needed = self.wins_needed.filter(|_| !self.game.seats.vs_computer)?;
        Some(Terms { wins_needed, is_mixed: self.is_mixed })
    }

    /// Which option a field has, and out of how many.
    fn option(&self, field: Focus) -> (usize, usize) {
        let seats = &self.game.seats;
        match field {
            Focus::Opponent => (usize::from(!seats.vs_computer), 2),
            Focus::Skill => (seats.skill as usize, Skill::ALL.len()),
            Focus::Order => (usize::from(seats.swapped), 2),
            Focus::Length => {
                let place = Terms::LENGTHS.iter().position(|&wins| Some(wins) == self.wins_needed);
                (place.map_or(0, |place| place + 1), Terms::LENGTHS.len() + 1)
            }
            Focus::Mix => (usize::from(self.is_mixed), 2),
            Focus::Name(_) | Focus::Rules => (0, 1),
        }
    }

    fn choose(&mut self, field: Focus, option: usize) {
        let seats = &mut self.game.seats;
        self.focus = field;
        match field {
            Focus::Opponent if seats.vs_computer != (option == 0) => {
                seats.vs_computer = option == 0;
                if self.game.playthrough.level.seating.first.is_some() {
                    seats.take_places(&self.game.playthrough.level);
                }
                // The friend's name waits in its field, and does not pass to the computer.
                seats.rename(Side::Guest, if option == 0 { "" } else { self.names[Side::Guest.index()].text() });
            }
            Focus::Skill => seats.skill = Skill::ALL[option],
            Focus::Length => self.wins_needed = option.checked_sub(1).map(|place| Terms::LENGTHS[place]),
            Focus::Mix => self.is_mixed = option == 1,
            Focus::Order => seats.swapped = option == 1,
            Focus::Opponent | Focus::Name(_) | Focus::Rules => {}
        }
    }

    fn start(&self, cx: &mut Context) -> Nav {
        if self.game.trial().is_none() {
            cx.seats = self.game.seats.usual();
            cx.seats.swapped = false;
            let players = Some(Players::of(&cx.seats));
            if cx.store.record().players != players {
                cx.store.update(|record| record.players.clone_from(&players));
            }
        }
        let mut game = self.game.clone();
        game.series.iter_mut().for_each(|series| series.is_seated = true);
        Nav::Replace(Route::Play(game))
    }

    fn render_line(&mut self, frame: &mut Frame, area: Rect, field: Focus, look: Look) {
        let [row, _] = area.layout(&Layout::vertical([Length(1); 2]));
        let columns = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]);
        let ([name, value], has_focus) = (row.layout(&columns), field == self.focus);
        let (label, labels) = match field {
            Focus::Opponent => ("Play against", &["the computer", "a friend"][..]),
            Focus::Skill => ("Its skill", &Skill::ALL.map(Skill::name)[..]),
            Focus::Length => ("How long", &["1 game", "first to 2", "to 3", "to 5"][..]),
            Focus::Mix => ("Which games", &["this game", "a mix of games"][..]),
            Focus::Name(Side::Host) => ("Your name", &[][..]),
            _ => ("Friend's name", &[][..]),
        };
        let chosen = self.option(field).0;
        self.zones.add(row, Zone::Option(field, chosen));
        frame.render_widget(form_label(look, label, has_focus), name);
        if let Focus::Name(side) = field {
            let placeholder = self.game.seats.side_name(side);
            return self.names[side.index()].render(
                frame,
                Rect { width: NAME_WIDTH, ..value },
                look,
                placeholder,
                has_focus,
            );
        }
        let choices =
            Choices { look, labels, chosen, colour: if has_focus { look.theme.gold } else { look.theme.dim } };
        choices.places(value).into_iter().for_each(|(area, option)| self.zones.add(area, Zone::Option(field, option)));
        frame.render_widget(choices, value);
    }

    fn render_players(&mut self, frame: &mut Frame, area: Rect, look: Look) {
        let area = Rect { y: area.y + 1, height: area.height - 1, ..area }.centered_horizontally(Length(FORM_WIDTH));
        let [form, side] = area.layout(&Layout::horizontal([Fill(1), Length(NEXT_WIDTH)]));
        let [next, rules] = side.layout(&Layout::vertical([Length(3), Length(1)]).spacing(1));
        let has_focus = self.focus == Focus::Rules;
        frame.render_widget(Button { look, label: "Next", chosen: Some(look.theme.hint) }, next);
        frame
            .render_widget(Button { look, label: "Change rules", chosen: has_focus.then_some(look.theme.gold) }, rules);
        self.zones.add(next, Zone::Next);
        self.zones.add(rules, Zone::Option(Focus::Rules, 0));
        let heights: &[u16] = if self.game.seats.vs_computer { &[2; 3] } else { &FRIEND_LINES };
        let lines = Layout::vertical(heights.iter().copied().map(Length)).split(form);
        for (field, &line) in self.fields().into_iter().filter(|&field| field != Focus::Rules).zip(lines.iter()) {
            self.render_line(frame, line, field, look);
        }
    }

    fn render_order(&mut self, frame: &mut Frame, area: Rect, look: Look) {
        let seats = &self.game.seats;
        let question = match self.game.trial() {
            _ if !seats.vs_computer => "Look at the board. Who goes first?",
            Some(_) => "Perfect computer, no hints, no undo. Will you go first or second?",
            None => "Look at the board. Will you go first or second?",
        };
        let question = self.game.series.as_ref().map_or(question.into(), |series| {
            format!("{}, it is your turn to choose. Who goes first?", seats.side_name(series.chooser()))
        });
        let [words, row] = area.layout(&Layout::vertical([Length(1), Length(3)]).flex(Flex::End));
        frame.render_widget(Label::new([bold(question, look.theme.text)]).centred(), words);
        let places: [Rect; 2] = row.layout(&Layout::horizontal([Length(SEAT_WIDTH); 2]).spacing(2).flex(Flex::Center));
        for (option, place) in places.into_iter().enumerate() {
            let (label, seat) = if seats.vs_computer {
                (["I go first", "I go second"][option].into(), Player::BOTH[option])
            } else {
                let room = usize::from(SEAT_WIDTH) - "›  first ‹".chars().count();
                (format!("{} first", text::fitted(seats.side_name(Side::BOTH[option]), room)), Player::One)
            };
            let chosen = (option == self.option(Focus::Order).0).then(|| look.theme.player(seat));
            frame.render_widget(Button { look, label: &label, chosen }, place);
            self.zones.add(place, Zone::Option(Focus::Order, option));
        }
    }
}

impl Screen for SetUp {
    type Action = Action;

    fn keys(&self, _: &Context) -> Keys<Action> {
        let may_change_rules = self.game.allows_other_rules().is_ok() && !self.is_typing();
        let rules = may_change_rules.then(|| change_rules(Action::ChangeRules).shown_if(self.focus == Focus::Order));
        let mut keys = match self.focus {
            Focus::Order => vec![
                left_right(Action::Change).says("choose", "Choose who starts"),
                arrows(Action::Change),
                key(Key::Enter, Action::GoOn).says("start", "Start the game"),
            ],
            focus => vec![
                up_down(Action::Step).says("choose", "Choose a line"),
                tabs(Action::Step),
                match focus {
                    Focus::Name(_) => group("a-z", []).says("type a name", ""),
                    _ => left_right(Action::Change).says("change", "Change it"),
                },
                match focus {
                    Focus::Rules => key(Key::Enter, Action::ChangeRules).says("change rules", "Go on"),
                    _ => key(Key::Enter, Action::GoOn).says("next", "Go on"),
                },
            ],
        };
        keys.extend(rules.into_iter().chain([back(Action::Back)]));
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let (fields, is_order) = (self.fields(), self.focus == Focus::Order);
        match action {
            Action::Step(dir) => {
                let place = fields.iter().position(|&field| field == self.focus).unwrap_or(0);
                self.focus = fields[dir.cycle(place, fields.len())];
            }
            Action::Change(dir) => {
                let (option, count) = self.option(self.focus);
                self.choose(self.focus, dir.cycle(option, count));
            }
            Action::GoOn if is_order => return self.start(cx),
            Action::GoOn => match self.terms() {
                Some(terms) => {
                    return Nav::Replace(Route::ChooseSeat(self.game.begin_series(terms, &cx.library, &mut cx.rng)));
                }
                None => self.focus = Focus::Order,
            },
            Action::ChangeRules => {
                return Nav::Push(Route::ChangeRules(self.game.level().clone(), self.game.seats.clone()));
            }
            Action::Back if is_order && self.game.trial().is_none() && self.game.series.is_none() => {
                self.focus = Focus::Opponent
            }
            Action::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        if let (Mouse::Click, Focus::Name(side)) = (mouse, self.focus)
            && self.names[side.index()].click(point)
        {
            return Nav::Stay;
        }
        match (mouse, self.zones.at(point)) {
            (Mouse::Hover, Some(Zone::Option(Focus::Order, option))) if self.focus == Focus::Order => {
                self.choose(Focus::Order, option)
            }
            (Mouse::Click, Some(Zone::Option(Focus::Rules, _))) => return self.act(Action::ChangeRules, cx),
            (Mouse::Click, Some(Zone::Option(field, option))) => {
                self.choose(field, option);
                if field == Focus::Order {
                    return self.start(cx);
                }
            }
            (Mouse::Click, Some(Zone::Next)) => return self.act(Action::GoOn, cx),
            _ => {}
        }
        Nav::Stay
    }

    fn is_typing(&self) -> bool {
        matches!(self.focus, Focus::Name(_))
    }

    fn edit(&mut self, edit: Edit, _: &mut Context) {
        if let Focus::Name(side) = self.focus {
            self.names[side.index()].edit(edit);
            self.game.seats.rename(side, self.names[side.index()].text());
        }
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        self.zones.find(
            |zone| matches!(zone, Zone::Option(focus, option) if focus == self.focus && option == self.option(focus).0),
        )
    }

    fn about(&self) -> Vec<String> {
        vec![
            self.game.playthrough.whole_rule(),
            self.game.level().asked(),
            "Who starts matters. In some games the first player can always win, and in others the second. Choosing \
             well is half of the puzzle."
                .into(),
        ]
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, level, is_order) = (cx.look(), self.game.level(), self.focus == Focus::Order);
        let rule = self.game.playthrough.rule();
        let words =
            Prose::new(look, if is_order || level.story.is_empty() { &rule } else { &level.story }, look.theme.text);
        let words_rows = words.height(cx.area.width - 2).clamp(2, 4);
        let form_rows = if is_order { 4 } else { 7 } + u16::from(cx.area.height >= ROOMY);
        let question = Speech::asking(look, level).filter(|_| is_order);
        let question_rows = question.as_ref().map_or(0, |question| question.height(cx.area.width).min(QUESTION_ROWS));
        let parts =
            Layout::vertical([Length(1), Length(words_rows), Fill(1), Length(question_rows), Length(form_rows)]);
        let [heading, above, board, under, form] = cx.area.layout(&parts);
        question.into_iter().for_each(|question| frame.render_widget(question, under));
        let [host, guest] = Side::BOTH.map(|side| {
            format!("{}: {}", text::fitted(self.game.seats.side_name(side), SHORT_NAME), self.game.wins(side))
        });
        let note = match self.game.series {
            Some(_) => format!("{host} · {guest}"),
            None if self.terms().is_some() && cx.saved_series().is_some() => {
                "This replaces your unfinished series.".into()
            }
            None if is_order && self.game.seats.vs_computer => {
                format!("Against {} ({})", self.game.seats.side_name(Side::Guest), self.game.seats.skill.name())
            }
            None => String::new(),
        };
        let [path, corner] =
            heading.layout(&Layout::horizontal([Fill(1), Length(text::width(&note) as u16)]).horizontal_margin(1));
        frame.render_widget(Breadcrumb(look, &[&level.family, &level.title]), path);
        frame.render_widget(bold(note, look.theme.gold), corner);
        frame.render_widget(words, above.inner(Margin::new(1, 0)));
        self.zones.clear();
        let mut board = Some(board);
        if let Some(room) = board.filter(|_| !is_order && self.game.seats.vs_computer) {
            // The form's first row is empty.
            let (above, below) = gallery::share(Rect { height: room.height + 1, ..room });
            let cards = gallery::render(frame, below, &self.game.seats, self.focus == Focus::Skill, look);
            (0..).zip(cards).for_each(|(skill, card)| self.zones.add(card, Zone::Option(Focus::Skill, skill)));
            board = above;
        }
        board.into_iter().for_each(|area| frame.render_widget(BoardPicture::still(look, &self.game.playthrough), area));
        if is_order {
            self.render_order(frame, form, look);
        } else {
            self.render_players(frame, form, look);
        }
    }
}
