use crate::engine::{Player, Skill};
use crate::store::Players;
use crate::words::plain;

/// Who plays. Side 0 is the person at the keyboard, and side 1 is the computer or a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    pub vs_computer: bool,
    pub skill: Skill,
    /// Whether side 1 moves first.
    pub swapped: bool,
    /// Empty where no name was given.
    names: [String; 2],
}

impl Default for Seats {
    fn default() -> Seats {
        Seats { vs_computer: true, skill: Skill::default(), swapped: false, names: Default::default() }
    }
}

impl Seats {
    pub const LONGEST_NAME: usize = 24;

    pub fn of(players: &Players) -> Seats {
        let Players { vs_computer, skill, swapped, .. } = *players;
        let mut seats = Seats { vs_computer, skill, swapped, names: Default::default() };
        players.names.iter().enumerate().for_each(|(side, name)| seats.rename(side, name));
        seats
    }

    pub fn players(&self) -> Players {
        Players { vs_computer: self.vs_computer, skill: self.skill, swapped: self.swapped, names: self.names.clone() }
    }

    /// The computer takes the other seat, and not its name.
    pub fn face_the_computer(&mut self, skill: Skill) {
        (self.vs_computer, self.skill, self.names[1]) = (true, skill, String::new());
    }

    pub fn side(&self, player: Player) -> usize {
        player.index() ^ usize::from(self.swapped)
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.vs_computer && self.side(player) == 1
    }

    /// A comma would split the name in `--names`.
    pub fn rename(&mut self, side: usize, name: &str) {
        self.names[side] = plain(name).replace(',', "").trim().chars().take(Seats::LONGEST_NAME).collect();
    }

    pub fn given_name(&self, side: usize) -> &str {
        &self.names[side]
    }

    pub fn side_name(&self, side: usize) -> &str {
        match &*self.names[side] {
            "" if self.vs_computer => ["You", "Computer"][side],
            "" => ["Player 1", "Player 2"][side],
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
                [0, 1].map(|side| self.side_name(side)),
            )
        } else {
            (vec!["--vs", "human"], Player::BOTH.map(|player| self.name(player)))
        };
        let names = names.join(",");
        if self.names.iter().any(|name| !name.is_empty()) || (self.swapped && !self.vs_computer) {
            flags.extend(["--names", &names]);
        }
        flags.into_iter().map(str::to_string).collect()
    }
}
