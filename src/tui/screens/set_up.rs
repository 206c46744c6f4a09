//! Before a game: who plays, and then the question that is half of every puzzle here, first or second?

use super::{ChangeRules, Play};
use crate::Puzzle;
use crate::engine::{Player, Skill};
use crate::gfx::{Area, Canvas, Dir, Ink, text};
use crate::store::Trial;
use crate::tui::bout::Bout;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen};
use crate::tui::seats::Seats;
use crate::tui::widgets::{self, TextField, Zones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Opponent,
    Skill,
    Name(usize),
    Rules,
    /// The whole of the second step.
    Order,
}

#[derive(Clone, Copy)]
enum Zone {
    Option(Field, usize),
    Next,
}

pub struct SetUp {
    puzzle: Puzzle,
    seats: Seats,
    wins: [u32; 2],
    trial: Option<Trial>,
    names: [TextField; 2],
    focus: Field,
    zones: Zones<Zone>,
}

impl SetUp {
    pub fn new(puzzle: Puzzle, seats: Seats) -> SetUp {
        let names = [0, 1].map(|side| TextField::new(seats.given_name(side), Seats::LONGEST_NAME));
        SetUp { puzzle, seats, wins: [0; 2], trial: None, names, focus: Field::Opponent, zones: Zones::default() }
    }

    /// The same players go on to another game, and choose only who starts.
    pub fn following(mut bout: Bout) -> SetUp {
        bout.seats.swapped = false;
        SetUp { wins: bout.earlier_wins, trial: bout.trial, focus: Field::Order, ..SetUp::new(bout.puzzle, bout.seats) }
    }

    fn fields(&self) -> [Field; 4] {
        if self.seats.vs_computer {
            [Field::Opponent, Field::Skill, Field::Name(0), Field::Rules]
        } else {
            [Field::Opponent, Field::Name(0), Field::Name(1), Field::Rules]
        }
    }

    fn change_rules(&self) -> Nav {
        Nav::push(ChangeRules::new(&self.puzzle.level, self.seats.clone()))
    }

    /// Which option a field has, and out of how many.
    fn option(&self, field: Field) -> (usize, usize) {
        match field {
            Field::Opponent => (usize::from(!self.seats.vs_computer), 2),
            Field::Skill => (self.seats.skill as usize, Skill::ALL.len()),
            Field::Order => (usize::from(self.seats.swapped), 2),
            Field::Name(_) | Field::Rules => (0, 1),
        }
    }

    fn choose(&mut self, field: Field, option: usize) {
        self.focus = field;
        match field {
            Field::Opponent if self.seats.vs_computer != (option == 0) => {
                self.seats.vs_computer = option == 0;
                // The friend's name waits in its field, and does not pass to the computer.
                self.seats.rename(1, if option == 0 { "" } else { &self.names[1].text });
            }
            Field::Skill => self.seats.skill = Skill::ALL[option],
            Field::Order => self.seats.swapped = option == 1,
            Field::Opponent | Field::Name(_) | Field::Rules => {}
        }
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        if self.focus != Field::Order {
            self.focus = Field::Order;
            return Nav::Stay;
        }
        let seats = self.seats.clone();
        if self.trial.is_none() {
            cx.seats = seats.clone();
            cx.seats.swapped = false;
            let players = Some(cx.seats.players());
            if cx.store.record().players != players {
                cx.store.update(|record| record.players.clone_from(&players));
            }
        }
        let bout = Bout { earlier_wins: self.wins, trial: self.trial.take(), ..Bout::new(self.puzzle.clone(), seats) };
        Nav::replace(Play::new(bout, cx))
    }

    fn render_players(&mut self, canvas: &mut Canvas, area: Area) {
        let theme = canvas.theme;
        let mut room = area.centred(area.w.min(80.0), area.h).inset(1.0, 0.0);
        room.cut_rows(1);
        let mut side = room.cut_right(16.0);
        let next = side.cut_rows(3);
        widgets::button(canvas, next, "Next", Some(theme.hint));
        self.zones.add(next, Zone::Next);
        side.cut_rows(1);
        let rules = side.cut_rows(1);
        widgets::button(canvas, rules, "Change rules", (self.focus == Field::Rules).then_some(theme.gold));
        self.zones.add(rules, Zone::Option(Field::Rules, 0));
        for field in self.fields().into_iter().filter(|&field| field != Field::Rules) {
            let mut row = room.cut_rows(1);
            let (label, options) = match field {
                Field::Opponent => ("Play against", vec!["the computer", "a friend"]),
                Field::Skill => ("Its skill", Skill::ALL.map(Skill::name).to_vec()),
                Field::Name(0) => ("Your name", Vec::new()),
                _ => ("Friend's name", Vec::new()),
            };
            let has_focus = field == self.focus;
            let (pointer, ink) = if has_focus { ("›", Ink::bold(theme.gold)) } else { (" ", theme.dim.into()) };
            self.zones.add(row, Zone::Option(field, self.option(field).0));
            canvas.write_in(row.cut_left(17.0), &format!("{pointer} {label}"), ink);
            if let Field::Name(side) = field {
                self.names[side].render(canvas, row.cut_left(29.0), self.seats.side_name(side), has_focus);
            } else {
                let drawn = widgets::buttons(
                    canvas,
                    row,
                    &options,
                    self.option(field).0,
                    if has_focus { theme.gold } else { theme.dim },
                );
                drawn.into_iter().for_each(|(area, option)| self.zones.add(area, Zone::Option(field, option)));
            }
            let mut under = room.cut_rows(1);
            if field == Field::Skill {
                under.cut_left(17.0);
                let says = [
                    "Sees only the very end.",
                    "Sees a few moves from the end.",
                    "Sees a long way.",
                    "Never misses a win.",
                ];
                canvas.write_in(under, says[self.seats.skill as usize], theme.dim);
            }
        }
    }

    fn render_order(&mut self, canvas: &mut Canvas, mut area: Area) {
        let theme = canvas.theme;
        let (question, options) = if self.seats.vs_computer {
            (
                if self.trial.is_some() {
                    "Perfect computer, no hints, no undo. Will you go first or second?"
                } else {
                    "Look at the board. Will you go first or second?"
                },
                ["I go first".to_string(), "I go second".to_string()],
            )
        } else {
            ("Look at the board. Who goes first?", [0, 1].map(|side| format!("{} first", self.seats.side_name(side))))
        };
        area.cut_rows(usize::from(area.rows() > 4));
        canvas.label(area.cut_rows(1).centre(), question, Ink::bold(theme.text));
        let mut row = area.cut_rows(3).centred(62.0, 6.0);
        for (option, label) in options.iter().enumerate() {
            let place = row.cut_left(30.0);
            let seat = if self.seats.vs_computer { Player::BOTH[option] } else { Player::One };
            widgets::button(canvas, place, label, (option == self.option(Field::Order).0).then(|| theme.player(seat)));
            self.zones.add(place, Zone::Option(Field::Order, option));
            row.cut_left(2.0);
        }
    }
}

impl Screen for SetUp {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let back = Command::new(Key::Esc, "back", "Go back");
        if self.focus == Field::Order {
            return vec![
                Command::group("←→", "choose", "Choose who starts"),
                Command::new(Key::Enter, "start", "Start the game"),
                if self.trial.is_none() { ChangeRules::command() } else { Command::group("", "", "") },
                back,
            ];
        }
        vec![
            Command::group("↑↓", "choose", "Choose a line"),
            if self.is_typing() {
                Command::group("a-z", "type a name", "")
            } else {
                Command::group("←→", "change", "Change it")
            },
            Command::new(Key::Enter, if self.focus == Field::Rules { "change rules" } else { "next" }, "Go on"),
            back,
        ]
    }

    fn about(&self) -> Vec<String> {
        vec![
            self.puzzle.kit.game.rule(),
            "Who starts matters. In some games the first player can always win, and in others the second. Choosing \
             well is half of the puzzle."
                .into(),
        ]
    }

    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        if let Field::Name(side) = self.focus
            && self.names[side].edit(&input)
        {
            self.seats.rename(side, &self.names[side].text);
            return Nav::Stay;
        }
        let (fields, is_order) = (self.fields(), self.focus == Field::Order);
        let place = fields.iter().position(|&field| field == self.focus).unwrap_or(0);
        match input {
            Input::Key(Key::Arrow(dir)) if dir.is_horizontal() || is_order => {
                let (option, count) = self.option(self.focus);
                self.choose(self.focus, dir.cycle(option, count));
            }
            Input::Key(Key::Arrow(dir)) => self.focus = fields[dir.cycle(place, fields.len())],
            Input::Key(Key::Tab) if !is_order => self.focus = fields[Dir::Down.cycle(place, fields.len())],
            Input::Key(Key::BackTab) if !is_order => self.focus = fields[Dir::Up.cycle(place, fields.len())],
            Input::Key(Key::Enter) if self.focus == Field::Rules => return self.change_rules(),
            Input::Key(Key::Char('c')) if self.trial.is_none() => return self.change_rules(),
            Input::Key(Key::Enter) => return self.go_on(cx),
            Input::Key(Key::Esc) if is_order && self.trial.is_none() => self.focus = Field::Opponent,
            Input::Key(Key::Esc) => return Nav::Back,
            Input::Hover(point) => {
                if let Some(Zone::Option(Field::Order, option)) = self.zones.at(point).filter(|_| is_order) {
                    self.choose(Field::Order, option);
                }
            }
            Input::Click(point) => match self.zones.at(point) {
                Some(Zone::Option(Field::Rules, _)) => return self.change_rules(),
                Some(Zone::Option(field, option)) => {
                    self.choose(field, option);
                    if field == Field::Order {
                        return self.go_on(cx);
                    }
                }
                Some(Zone::Next) => return self.go_on(cx),
                None => {}
            },
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, level, is_roomy) = (canvas.theme, &self.puzzle.level, cx.area.rows() >= 30);
        let mut area = cx.area;
        self.zones.clear();
        widgets::breadcrumb(canvas, area.cut_rows(1).inset(1.0, 0.0), &[&level.family, &level.title]);
        let rule = self.puzzle.kit.game.rule();
        let tells_story = self.focus != Field::Order && !level.story.is_empty();
        let words = if tells_story { &level.story } else { &rule };
        let rows = text::wrapped(words, area.cols() - 2).len().clamp(2, 4);
        canvas.paragraph(&mut area.cut_rows(rows).inset(1.0, 0.0), words, theme.text);
        let form_rows = if self.focus == Field::Order { 4 } else { 7 } + if is_roomy { 1 } else { 0 };
        let form = area.cut_bottom(2.0 * form_rows as f32);
        widgets::still_life(canvas, area, &self.puzzle);
        if self.focus == Field::Order {
            self.render_order(canvas, form);
        } else {
            self.render_players(canvas, form);
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.focus, Field::Name(_))
    }
}
