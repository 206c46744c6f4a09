//! Laid out as a magic square, the cards are noughts and crosses.

use super::pairing::{Caption, Echo, Pairing, Role, Twin};
use crate::games::cards::{Cards, Deal, MAGIC};
use crate::games::noughts::{Noughts, Place, Signs};
use crate::params::Changes;

pub struct CardsAreNoughts;

impl Pairing for CardsAreNoughts {
    type Costume = Cards;
    type Core = Noughts;
    const TITLE: &str = "Noughts and crosses";
    const HAS_HANDS: bool = true;

    fn unmask(_: &Cards, deal: &Deal) -> Option<Twin<Self, Noughts>> {
        Some(Twin::new(CardsAreNoughts, Changes::default(), CardsAreNoughts.core_position(deal)))
    }

    /// Nobody can begin at noughts and crosses.
    fn dress(_: &Noughts, _: &Signs) -> Option<Twin<Self, Cards>> {
        None
    }

    fn core_position(&self, deal: &Deal) -> Signs {
        Signs(MAGIC.map(|card| deal.holder(card)))
    }

    fn core_move(&self, _: &Deal, card: &u64) -> Echo<Place> {
        Echo::Move(Place(MAGIC.iter().position(|own| own == card).expect("every card has a square")))
    }

    fn costume_move(&self, _: &Deal, &Place(place): &Place) -> u64 {
        MAGIC[place]
    }

    fn wider(&self) -> Option<Role> {
        Some(Role::Costume)
    }

    fn sentence(&self) -> String {
        "Each card has a square. Every line of three squares totals 15, and no other three cards do. So taking a card \
         is putting your nought or cross on its square, and making 15 is getting three in a line."
            .into()
    }

    fn captions(&self, _: &Deal) -> [Caption; 2] {
        [Caption::new("The cards", "three that total 15"), Caption::new("Noughts and crosses", "")]
    }
}
