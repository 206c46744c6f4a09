//! Where each button at the end of a game leads.

use crate::play::{Match, Review, Sequel};
use crate::ui::context::Context;
use crate::ui::route::{Nav, Route};

pub enum Lead {
    To(Nav),
    /// Another game on the same screen, with no question asked.
    Game(Match),
    Notebook,
}

pub fn lead(sequel: Sequel, game: &Match, cx: &mut Context) -> Lead {
    let seating = |next| Nav::Replace(Route::ChooseSeat(next));
    Lead::To(match sequel {
        Sequel::Menu => Nav::Home,
        Sequel::Workshop => Nav::BackToWorkshop,
        Sequel::BackToMap => Nav::Back,
        Sequel::Review => Review::of(game).map_or(Nav::Stay, |review| Nav::Push(Route::Review(review))),
        Sequel::Notebook => return Lead::Notebook,
        Sequel::Disguise(reward) => Nav::Push(Route::Twins(vec![reward.twins(&cx.library)])),
        Sequel::PlayAgain => seating(game.rematch(&mut cx.rng)),
        Sequel::Harder(skill) | Sequel::Easier(skill) => seating(game.against(skill, &mut cx.rng)),
        Sequel::NextLevel(place) | Sequel::SideTrip(place) => {
            seating(game.on_to(&cx.library.levels[place], &mut cx.rng))
        }
        Sequel::ThirdStar | Sequel::NextRound => seating(game.next_round(&cx.library, &mut cx.rng)),
        Sequel::SeriesRound => game.next_in_series(&cx.library, &mut cx.rng).map_or(Nav::Stay, seating),
        Sequel::SeriesResult => Nav::Replace(Route::SeriesResult(game.clone())),
        Sequel::Rematch | Sequel::SwapSeats | Sequel::SameSeats => {
            let mut next = game.rematch(&mut cx.rng);
            next.seats.swapped ^= sequel != Sequel::Rematch;
            return Lead::Game(next);
        }
    })
}
