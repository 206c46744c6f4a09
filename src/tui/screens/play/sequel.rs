//! What may come after a game.

use super::Play;
use super::layout::MapState;
use super::review::Review;
use crate::store::Trial;
use crate::tui::bout::Bout;
use crate::tui::screen::{Context, Nav};
use crate::tui::screens::SetUp;
use crate::{Puzzle, coach};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Rematch,
    SwapSeats,
    Review,
    /// By place in the library.
    NextLevel(usize),
    ThirdStar,
    NextRound,
    Menu,
    Back,
}

impl Sequel {
    pub fn label(self) -> &'static str {
        match self {
            Sequel::Rematch => "Rematch",
            Sequel::SwapSeats => "Swap seats",
            Sequel::Review => "Review",
            Sequel::NextLevel(_) => "Next level",
            Sequel::ThirdStar => "Third star",
            Sequel::NextRound => "Next round",
            Sequel::Menu => "Menu",
            Sequel::Back => "Back to the map",
        }
    }
}

impl Play {
    pub(super) fn sequels(&self, cx: &Context) -> Vec<Sequel> {
        let id = self.bout.starred_level(&cx.library);
        let place = id.as_ref().and_then(|id| cx.library.place_of(id));
        let next = place.map(|place| place + 1).filter(|&next| next < cx.library.levels.len()).map(Sequel::NextLevel);
        let review = self.story.as_ref().filter(|story| story.0.len() > 1).map(|_| Sequel::Review);
        let third = (cx.store.record().stars_of(id.as_deref()) == 2).then_some(Sequel::ThirdStar);
        let offers = match self.bout.trial {
            _ if self.is_aside => vec![Some(Sequel::Back), Some(Sequel::Rematch), Some(Sequel::SwapSeats), review],
            Some(_) if self.bout.stars() == 3 => vec![next, review, Some(Sequel::Menu)],
            Some(_) if self.bout.is_flawless() => vec![Some(Sequel::NextRound), review, Some(Sequel::Menu)],
            Some(_) => vec![Some(Sequel::ThirdStar), review, Some(Sequel::Menu)],
            None => vec![Some(Sequel::Rematch), Some(Sequel::SwapSeats), review, next, third, Some(Sequel::Menu)],
        };
        offers.into_iter().flatten().collect()
    }

    pub(super) fn go_on(&mut self, cx: &mut Context) -> Nav {
        self.sequels(cx).get(self.sequel).map_or(Nav::Stay, |&sequel| self.follow(sequel, cx))
    }

    pub(super) fn follow(&mut self, sequel: Sequel, cx: &mut Context) -> Nav {
        match sequel {
            Sequel::Menu => Nav::Home,
            Sequel::Back => Nav::Back,
            Sequel::Review => Nav::push(Review::new(self.bout.clone(), coach::Story::of(self.puzzle()))),
            Sequel::NextLevel(place) => {
                let puzzle = Puzzle::begin(&cx.library.levels[place], &mut cx.rng);
                Nav::replace(SetUp::following(Bout {
                    earlier_wins: self.bout.wins(),
                    ..Bout::new(puzzle, self.bout.seats.clone())
                }))
            }
            Sequel::ThirdStar | Sequel::NextRound => {
                let mut won = self.bout.trial.as_ref().map(|trial| trial.won.clone()).unwrap_or_default();
                won.push(self.puzzle().setting.to_string());
                won.retain(|_| sequel == Sequel::NextRound);
                let trial = Trial { level: self.bout.starred_level(&cx.library).unwrap_or_default(), won };
                Nav::replace(SetUp::following(Bout::round_of(trial, self.puzzle(), cx)))
            }
            Sequel::Rematch | Sequel::SwapSeats => {
                let mut bout = self.bout.clone();
                bout.rematch(&mut cx.rng);
                bout.seats.swapped ^= sequel == Sequel::SwapSeats;
                let mut play = Play::open(bout, self.is_aside, cx);
                if self.map_state != MapState::Closed {
                    play.use_map(cx);
                    play.map_state = MapState::InView;
                }
                Nav::replace(play)
            }
        }
    }
}
