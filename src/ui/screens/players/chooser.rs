//! What the keys and clicks do to the players.

use super::card::PlayerCard;
use super::grid::CardGrid;
use super::keys::{Action, BUTTONS, Intent, Phase};
use crate::draw::Dir;
use crate::english::plain;
use crate::play::PlayerName;
use crate::store::{NotChanged, PlayerList, PlayerNumber};
use crate::ui::context::Context;
use crate::ui::route::Nav;
use crate::ui::widgets::{Edit, TextField};

const NO_HOME: &str = "There is no home folder to keep players in.";

pub struct Chooser {
    pub cards: Vec<PlayerCard>,
    pub chosen: usize,
    /// The button that has the focus, if no card has.
    pub button: Option<usize>,
    pub phase: Phase,
    pub grid: CardGrid,
    /// What has just been done, or why it was not.
    pub news: Option<Result<String, String>>,
    /// Whether the screens under this one are still those of the player in the context.
    is_same_player: bool,
}

fn blank_name() -> TextField {
    TextField::new("", PlayerName::LONGEST)
}

impl Chooser {
    pub fn new(cx: &Context) -> Chooser {
        let mut chooser = Chooser {
            cards: Vec::new(),
            chosen: 0,
            button: None,
            phase: Phase::Choosing(Intent::Play),
            grid: CardGrid::default(),
            news: None,
            is_same_player: cx.has_player,
        };
        chooser.look_again(cx.player_number(), cx);
        chooser
    }

    /// Reads the players afresh, since another running copy may have changed them. With none, it asks for a name.
    fn look_again(&mut self, wanted: Option<PlayerNumber>, cx: &Context) {
        (self.cards, self.button) = (PlayerCard::all(cx), None);
        let nearest = self.chosen.min(self.cards.len().saturating_sub(1));
        self.chosen = self.cards.iter().position(|card| Some(card.number) == wanted).unwrap_or(nearest);
        self.phase =
            if self.cards.is_empty() { Phase::Naming(None, blank_name()) } else { Phase::Choosing(Intent::Play) };
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.news = None;
        match (action, &mut self.phase) {
            (Action::Step(_), Phase::Warning { is_sure, .. }) => *is_sure = !*is_sure,
            (Action::Step(dir), _) => self.step(dir),
            (Action::Jump(place), _) => (self.chosen, self.button) = (place, None),
            (Action::Add, _) => self.phase = Phase::Naming(None, blank_name()),
            (Action::Find, _) => (self.phase, self.button) = (Phase::Finding(blank_name()), None),
            (Action::Ask(intent), _) => {
                (self.phase, self.button) = (Phase::Choosing(intent), None);
                if self.cards.len() == 1 {
                    return self.act(Action::GoOn, cx);
                }
            }
            (Action::GoOn, &mut Phase::Choosing(intent)) => {
                return match self.button {
                    Some(button) => self.act(BUTTONS[button].1, cx),
                    None => self.take_up(intent, cx),
                };
            }
            (Action::GoOn, Phase::Naming(whose, field)) => {
                let (whose, name) = (whose.as_ref().map(|card| card.number), PlayerName::new(field.text()));
                self.news = name.and_then(|name| self.give_name(whose, name, cx)).err().map(Err);
            }
            (Action::GoOn, Phase::Warning { of, is_sure: true }) | (Action::Remove, Phase::Warning { of, .. }) => {
                let card = of.clone();
                self.news = Some(self.remove(&card, cx));
                self.look_again(None, cx);
            }
            (Action::Cancel, _) if self.cards.is_empty() => return self.leave(cx),
            (Action::GoOn | Action::Remove | Action::Cancel, _) => self.phase = Phase::Choosing(Intent::Play),
            (Action::Leave, _) => return self.leave(cx),
        }
        Nav::Stay
    }

    /// The buttons are one more row, under the cards.
    fn step(&mut self, dir: Dir) {
        let (count, columns) = (self.cards.len(), self.grid.columns.max(1));
        let has_buttons = matches!(self.phase, Phase::Choosing(Intent::Play));
        match (self.button, dir) {
            (Some(button), Dir::Left | Dir::Right) => self.button = Some(dir.cycle(button, BUTTONS.len())),
            (Some(_), Dir::Up) => self.button = None,
            (Some(_), Dir::Down) => {}
            (None, Dir::Left | Dir::Right) => self.chosen = dir.cycle(self.chosen, count),
            (None, Dir::Up) => self.chosen = self.chosen.checked_sub(columns).unwrap_or(self.chosen),
            (None, Dir::Down) if self.chosen / columns < (count - 1) / columns => {
                self.chosen = (self.chosen + columns).min(count - 1)
            }
            (None, Dir::Down) => self.button = has_buttons.then_some(0),
        }
    }

    fn take_up(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let card = self.cards[self.chosen].clone();
        match intent {
            Intent::Play => return self.play_as(card.number, cx),
            Intent::Rename => {
                let name = if card.name.is_unnamed() { "" } else { card.name.as_str() };
                let field = TextField::selected(name, PlayerName::LONGEST);
                self.phase = Phase::Naming(Some(card), field);
            }
            Intent::Remove => self.phase = Phase::Warning { of: card, is_sure: false },
        }
        Nav::Stay
    }

    fn play_as(&mut self, number: PlayerNumber, cx: &mut Context) -> Nav {
        match &cx.home {
            Some(home) if PlayerList::read(home).numbered(number).is_none() => {
                self.news = Some(Err(NotChanged::Gone.to_string()));
                self.look_again(None, cx);
                Nav::Stay
            }
            Some(_) if cx.player_number() != Some(number) => Nav::Restart(cx.turn_to(Some(number))),
            _ => self.leave(cx),
        }
    }

    fn leave(&self, cx: &mut Context) -> Nav {
        if self.is_same_player {
            return Nav::Back;
        }
        if !cx.has_player {
            cx.turn_to(cx.home.as_ref().and_then(|home| PlayerList::read(home).sole_number()));
        }
        if cx.has_player { Nav::Restart(None) } else { Nav::Stay }
    }

    fn give_name(&mut self, whose: Option<PlayerNumber>, name: PlayerName, cx: &mut Context) -> Result<(), String> {
        // Someone who has stored nothing yet has no card, and the first name is theirs.
        let whose = whose.or(cx.player_number().filter(|_| self.cards.is_empty()));
        let named = match (whose, &cx.home) {
            (Some(number), _) if whose == cx.player_number() => cx.rename_player(name).map(|()| number),
            (_, None) => Err(NO_HOME.into()),
            (Some(number), Some(home)) => {
                PlayerList::rename(&home.of(number), &name).map(|()| number).map_err(|why| why.to_string())
            }
            (None, Some(home)) => PlayerList::add(home, &name).map_err(|why| why.to_string()),
        };
        named.map(|number| self.look_again(Some(number), cx))
    }

    fn remove(&mut self, card: &PlayerCard, cx: &mut Context) -> Result<String, String> {
        let home = cx.home.as_ref().ok_or(NO_HOME)?.of(card.number);
        let is_playing = cx.player_number() == Some(card.number);
        if is_playing {
            // First, so that nothing of theirs is written after their files have gone.
            cx.turn_to(None);
            self.is_same_player = false;
        }
        let kept = PlayerList::remove(&home).map_err(|why| why.to_string())?;
        Ok(format!("{} is removed. Their files are set aside in {}", card.name, plain(&kept.to_string_lossy())))
    }

    pub fn edit(&mut self, edit: Edit) {
        self.news = None;
        match &mut self.phase {
            Phase::Naming(_, field) => drop(field.edit(edit)),
            Phase::Finding(field) => {
                field.edit(edit);
                let Ok(typed) = PlayerName::new(field.text()).map(|name| name.as_filed()) else { return };
                let found_at = |card: &PlayerCard| card.name.as_filed().find(&typed);
                match self.cards.iter().zip(0..).filter_map(|(card, place)| Some((found_at(card)?, place))).min() {
                    Some((_, place)) => self.chosen = place,
                    None => self.news = Some(Err("No name here has that in it.".into())),
                }
            }
            Phase::Choosing(_) | Phase::Warning { .. } => {}
        }
    }
}
