//! Who each skill is, and what it may say.

use crate::engine::Skill;

type Lines = &'static [&'static str];

/// A line that is said before the end must suit a won game and a lost one alike.
pub struct Character {
    pub name: &'static str,
    pub creature: &'static str,
    /// How it plays. It follows the name.
    pub style: &'static str,
    pub(super) greets: Lines,
    pub(super) greets_again: Lines,
    pub(super) thinks: Lines,
    pub(super) has_moved: Lines,
    pub(super) in_a_long_game: Lines,
    pub(super) at_an_undo: Lines,
    pub(super) at_a_hint: Lines,
    pub(super) has_won: Lines,
    pub(super) has_lost: Lines,
    pub(super) has_drawn: Lines,
}

impl Character {
    pub fn of(skill: Skill) -> &'static Character {
        &CAST[skill as usize]
    }
}

static CAST: [Character; 4] = [
    Character {
        name: "Pip",
        creature: "chick",
        style: "sees only the very end of a game. Takes a win in one move, and sets a trap on seeing a loss ahead.",
        greets: &["Peep! I hatched today!"],
        greets_again: &["Again! Again!", "Peep! One more!"],
        thinks: &["Um…", "Ooh…", "Eeny, meeny…"],
        has_moved: &[
            "Peep! Your go!",
            "I did a move!",
            "This is fun!",
            "Peck, peck. Now you!",
            "Is it snack time yet?",
        ],
        in_a_long_game: &["So many moves!", "I am growing up!"],
        at_an_undo: &["Whee! Backwards!", "We can do that? Wow!"],
        at_a_hint: &["Ooh, a clue! I won't peek.", "I like clues too!"],
        has_won: &["I won? Peep! Play again?", "Yay! That was fun!"],
        has_lost: &["Wow! Will you teach me?", "You did it! Peep peep!"],
        has_drawn: &["A draw! Hugs for both!"],
    },
    Character {
        name: "Rusty",
        creature: "fox",
        style: "sees a few moves from the end, and at times trusts odd and even. \
                Takes a win in one, avoids giving you one, and sets traps on seeing a loss.",
        greets: &["Hello! Fancy a game?"],
        greets_again: &["Back for more? Me too!", "Tail brushed. Ready!"],
        thinks: &["Sniff, sniff…", "Let's see…", "Hmm…"],
        has_moved: &[
            "Over to you!",
            "Swish! Your go.",
            "Paws off. Your move.",
            "My ears are up.",
            "Your turn, friend.",
        ],
        in_a_long_game: &["What a long trail!", "My paws need a rest."],
        at_an_undo: &["Back along the trail!", "I saw nothing."],
        at_a_hint: &["Sniffing for clues?", "I'll cover my ears."],
        has_won: &["Got there! Good chase.", "Yip! Shall we go again?"],
        has_lost: &["You outfoxed me!", "Well played, friend!"],
        has_drawn: &["A draw! Shake paws?"],
    },
    Character {
        name: "Hoot",
        creature: "owl",
        style: "sees a long way, and mostly trusts odd and even before that. \
                Takes a win in one, avoids giving you one, and sets traps on seeing a loss.",
        greets: &["Good evening. Shall we?"],
        greets_again: &["Another lesson for us both.", "Glasses wiped. Ready."],
        thinks: &["Let me see…", "Hoo… hoo…", "One moment…"],
        has_moved: &[
            "Your move, my dear.",
            "Take your time.",
            "I do enjoy a puzzle.",
            "Whooo is next? You!",
            "After you.",
        ],
        in_a_long_game: &["I can stay up all night.", "This calls for tea."],
        at_an_undo: &["Back a page, then.", "By all means."],
        at_a_hint: &["It is wise to ask.", "I like to look things up too."],
        has_won: &["A fine game. Thank you!", "Hoo-ray! Do try again."],
        has_lost: &["Top marks! Well played.", "You taught me something!"],
        has_drawn: &["A draw. Two wise heads!"],
    },
    Character {
        name: "Ember",
        creature: "dragon",
        style: "never misses a win, and sets traps on seeing a loss ahead. You need the right seat, and no slips.",
        greets: &["Welcome to my cave, brave one."],
        greets_again: &["Welcome back, brave one.", "Another? Gladly."],
        thinks: &["Hmmm…", "Rumble…", "Puff… puff…"],
        has_moved: &[
            "Your move, brave one.",
            "I am in no hurry.",
            "Mind my tail.",
            "The board is yours.",
            "Is it warm in here?",
        ],
        in_a_long_game: &["Dragons love a long tale.", "I have all century."],
        at_an_undo: &["Time turns back. What magic!", "As you wish."],
        at_a_hint: &["Every hero needs a map.", "Ask away, brave one."],
        has_won: &["Bravely played. Come again!", "A good game! Thank you, brave one."],
        has_lost: &["Splendid! I bow to you.", "You beat a dragon!"],
        has_drawn: &["A draw! We share the crown."],
    },
];
