use serde::{Deserialize, Serialize};

use super::character::Character;
use super::player_name::PlayerName;
use crate::engine::{Player, Skill};
use crate::english::plain;
use crate::levels::{First, Level};

/// One of the two who play, whichever of them moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The person at the keyboard.
    Host,
    /// The computer, or a friend.
    Guest,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Host, Side::Guest];

    pub fn index(self) -> usize {
        self as usize
    }
}

/// Who plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    pub vs_computer: bool,
    pub skill: Skill,
    /// Whether the guest moves first.
    pub swapped: bool,
    /// Empty where no name was given.
    names: [String; 2],
    /// The player's own choice of skill, and another that stands in for it on this level.
    stand_in: Option<(Skill, Skill)>,
}

impl Default for Seats {
    fn default() -> Seats {
        Seats { vs_computer: true, skill: Skill::default(), swapped: false, names: Default::default(), stand_in: None }
    }
}

impl Seats {
    pub const LONGEST_NAME: usize = 24;

    /// The computer takes the other seat, and not its name.
    pub fn face_the_computer(&mut self, skill: Skill) {
        (self.vs_computer, self.skill, self.names[1]) = (true, skill, String::new());
    }

    /// A harder opponent is for one level only, so that a new idea is not first met against `perfect`.
    pub fn challenge(&mut self, skill: Skill) {
        let usual = self.usual().skill;
        (self.skill, self.stand_in) = (skill, (skill > usual.min(self.skill)).then_some((usual, skill)));
    }

    /// Plays at this skill for one level only.
    pub fn borrow_skill(&mut self, skill: Skill) {
        (self.skill, self.stand_in) = (skill, Some((self.usual().skill, skill)));
    }

    /// As they were before any challenge, or any level's own skill.
    pub fn usual(&self) -> Seats {
        let usual = self.stand_in.filter(|&(_, stand_in)| stand_in == self.skill).map(|(usual, _)| usual);
        Seats { skill: usual.unwrap_or(self.skill), stand_in: None, ..self.clone() }
    }

    /// What the set-up of this level opens with.
    pub fn at(&self, level: &Level) -> Seats {
        let mut seats = self.usual();
        level.seating.skill.into_iter().for_each(|skill| seats.borrow_skill(skill));
        seats.take_places(level);
        seats
    }

    /// The host starts, unless the level gives the start to a computer that is playing.
    pub fn take_places(&mut self, level: &Level) {
        self.swapped = self.vs_computer && level.seating.first == Some(First::Computer);
    }

    pub fn side(&self, player: Player) -> Side {
        Side::BOTH[player.index() ^ usize::from(self.swapped)]
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.vs_computer && self.side(player) == Side::Guest
    }

    /// A comma would split the name in `--names`.
    pub fn rename(&mut self, side: Side, name: &str) {
        self.names[side.index()] = plain(name).replace(',', "").trim().chars().take(Seats::LONGEST_NAME).collect();
    }

    /// A player who has a name sits under it.
    pub fn seat_host(&mut self, player: &PlayerName) {
        if !player.is_unnamed() {
            self.rename(Side::Host, player.as_str());
        }
    }

    pub fn given_name(&self, side: Side) -> &str {
        &self.names[side.index()]
    }

    /// It gives up its name to a person who has the same one.
    fn characters_name(&self) -> &'static str {
        let name = Character::of(self.skill).name;
        if self.given_name(Side::Host).eq_ignore_ascii_case(name) { "Computer" } else { name }
    }

    pub fn side_name(&self, side: Side) -> &str {
        match &*self.names[side.index()] {
            "" if self.vs_computer => ["You", self.characters_name()][side.index()],
            "" => ["Player 1", "Player 2"][side.index()],
            name => name,
        }
    }

    pub fn name(&self, player: Player) -> &str {
        self.side_name(self.side(player))
    }

    pub fn name_in_sentence(&self, player: Player) -> &str {
        match self.name(player) {
            "You" => "you",
            "Computer" => "the computer",
            name => name,
        }
    }

    /// "You win" or "Ada wins": `verb` is as it follows "you".
    pub fn does(&self, player: Player, verb: &str) -> String {
        let name = self.name(player);
        format!("{name} {verb}{}", if name == "You" { "" } else { "s" })
    }

    pub fn turn_of(&self, player: Player) -> String {
        match self.name(player) {
            "You" => "Your turn".to_string(),
            name => format!("{name}'s turn"),
        }
    }

    /// The flags of `nimcade play` that seat these players.
    pub fn flags(&self) -> Vec<String> {
        let (mut flags, names) = if self.vs_computer {
            let first = if self.swapped { "computer" } else { "me" };
            (
                vec!["--vs", "computer", "--skill", self.skill.name(), "--first", first],
                // A character's own name is left out, since it goes with the skill.
                [self.side_name(Side::Host), self.given_name(Side::Guest)],
            )
        } else {
            (vec!["--vs", "human"], Player::BOTH.map(|player| self.name(player)))
        };
        let names = names.join(",");
        if self.names.iter().any(|name| !name.is_empty()) || (self.swapped && !self.vs_computer) {
            flags.extend(["--names", names.trim_end_matches(',')]);
        }
        flags.into_iter().map(str::to_string).collect()
    }
}
