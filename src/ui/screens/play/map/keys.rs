//! The map's table of keys.

use crate::draw::Dir;
use crate::play::{Help, Map, Match};
use crate::term::Key;
use crate::ui::keys::{Keys, arrows, key, letter};
use crate::ui::screens::value_plot::ValuePlot;

#[derive(Clone, Copy)]
pub enum MapAction {
    Move(Dir),
    /// More or fewer: numbers in a row, or in the third pile.
    Adjust(i64),
    Circle,
    Adopt,
    Clear,
    BringBack,
    Check,
    Reveal,
    Plot,
    PlayOut,
    TypeRule,
    TestRule,
    StopTyping,
    Robot,
    /// To the game's next map.
    Switch,
    Leave,
    Close,
}

/// What the keys depend on.
pub struct Situation<'a> {
    pub map: &'a Map,
    pub game: &'a Match,
    pub has_stars: bool,
    /// Whether a mistake has just been shown that can be played out.
    pub urges_play: bool,
    /// Whether a rule has just been tried.
    pub urges_robot: bool,
    /// A word for the map that comes next. Empty if there is only this one.
    pub next_map: &'static str,
}

pub fn while_typing(is_blank: bool) -> Keys<MapAction> {
    let enter = if is_blank { MapAction::StopTyping } else { MapAction::TestRule };
    vec![key(Key::Enter, enter).says("try this rule", ""), key(Key::Esc, MapAction::StopTyping).says("stop typing", "")]
}

/// What the level withholds is not shown. What suits the moment comes first, so that a narrow footer has it.
pub fn table(situation: Situation) -> Keys<MapAction> {
    let Situation { map, game, has_stars, urges_play, urges_robot, next_map } = situation;
    let (allows, is_of_positions) = (|help| game.allows(help).is_ok(), map.which_n.is_none());
    let bring_back =
        letter('o', MapAction::BringBack).says("old map", "Bring back your earlier map. This counts as a hint");
    let robot = letter('b', MapAction::Robot)
        .says("let my rule play", "Watch a robot play by your rule. This counts as a hint")
        .shown_if(allows(Help::Robot) && map.suits_a_robot());
    let play = letter('p', MapAction::PlayOut)
        .says("play it out", "Play from here: second if it is circled, or else first. This counts as a hint")
        .shown_if(allows(Help::PlayOut));
    let circle =
        key(Key::Enter, MapAction::Circle).says("circle", "Circle this, or clear it. So does a click, or a drag");
    let check = letter('c', MapAction::Check)
        .says("check", "Find the first mistake. If there is one, this counts as a hint")
        .shown_if(allows(Help::Confirmation));
    let rule =
        letter(':', MapAction::TypeRule).says("rule", "Type a rule, in words or as a formula, and see it starred");
    let switch = letter('n', MapAction::Switch)
        .says(next_map, "Switch maps: the positions, or for which n player 2 wins")
        .shown_if(!next_map.is_empty());
    let solver = letter('s', MapAction::Reveal)
        .says("solver", "Let the solver fill the map. This counts as a hint")
        .shown_if(allows(Help::SolversMap));
    let mut ranked = vec![
        (urges_robot, robot, map.has_rule()),
        (urges_play, play, true),
        (true, circle, true),
        (true, check, true),
        (true, rule, true),
        (true, letter('m', MapAction::Leave).or([Key::Tab]).says("game", "Play on, with the map in view"), true),
        (true, switch, true),
        (true, solver, true),
    ];
    ranked.sort_by_key(|&(is_early, _, is_ready)| (!is_early, !is_ready));
    let mut keys: Keys<MapAction> = map.circles.are_put_away().then_some(bring_back).into_iter().collect();
    keys.extend(ranked.into_iter().map(|(_, row, _)| row));
    if is_of_positions && ValuePlot::suits(&game.playthrough) {
        let plot = letter('v', MapAction::Plot).says("values", "Plot the nim-values. This counts as a hint");
        keys.push(plot.shown_if(allows(Help::Plot)));
    }
    keys.extend([
        letter('a', MapAction::Adopt).says(if has_stars { "adopt" } else { "" }, "Circle every star"),
        letter('x', MapAction::Clear).says("clear", "Clear the stars, or if there are none, the circles"),
        key(Key::Esc, MapAction::Close).says("close", "Close the map"),
        arrows(MapAction::Move),
    ]);
    let [more, fewer] = match map.region.axes.meanings.len() {
        1 => ["More numbers in each row: does a pattern line up?", "Fewer numbers in each row"],
        3 => ["The layer with one more in pile 3", "The layer with one fewer in pile 3"],
        _ => return keys,
    };
    keys.extend([
        letter('+', MapAction::Adjust(1)).or([Key::Char('='), Key::PageUp]).says("more", more),
        letter('-', MapAction::Adjust(-1)).or([Key::PageDown]).says("fewer", fewer),
    ]);
    keys
}
