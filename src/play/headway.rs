//! How far a player has come through a course, and what to do next.

use super::stars::{Stars, Tally};

/// What has been done at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Milestone {
    pub stars: Stars,
    pub games: u32,
    pub wins: u32,
    /// Whether its page of the notebook has anything on it.
    pub is_written: bool,
}

/// Each has its level's place in the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Win(usize),
    Write(usize),
    MoreStars(usize),
}

impl Errand {
    pub fn place(self) -> usize {
        let (Errand::Win(place) | Errand::Write(place) | Errand::MoreStars(place)) = self;
        place
    }
}

/// In the course's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headway(pub Vec<Milestone>);

impl Headway {
    pub fn tally(&self) -> Tally {
        Tally::of(self.0.iter().map(|level| level.stars))
    }

    /// A star everywhere, then every page of the notebook, then the other stars. None when all that is done.
    /// A level that was passed by waits until the later ones have their stars, since some cannot be won at all.
    pub fn next(&self) -> Option<Errand> {
        let (levels, has_star) = (&self.0, |level: &Milestone| level.stars > Stars::None);
        let onward = levels.iter().rposition(has_star).map(|last| last + 1).filter(|&next| next < levels.len());
        let unwon = onward.or_else(|| levels.iter().position(|level| !has_star(level)));
        let unwritten = levels.iter().position(|level| !level.is_written);
        let open = (0..levels.len()).filter(|&place| levels[place].stars < Stars::Three);
        let poorest = open.min_by_key(|&place| levels[place].stars);
        unwon.map(Errand::Win).or(unwritten.map(Errand::Write)).or(poorest.map(Errand::MoreStars))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_come_first_and_then_the_notebook() {
        let next = |levels: &[(u8, bool)]| {
            let milestone =
                |&(stars, is_written)| Milestone { stars: Stars::from_count(stars), is_written, ..Default::default() };
            Headway(levels.iter().map(milestone).collect()).next()
        };
        assert_eq!(next(&[(0, false), (0, false)]), Some(Errand::Win(0)));
        assert_eq!(next(&[(0, false), (1, false), (0, false)]), Some(Errand::Win(2)));
        assert_eq!(next(&[(0, false), (1, false)]), Some(Errand::Win(0)));
        assert_eq!(next(&[(1, true), (3, false)]), Some(Errand::Write(1)));
        assert_eq!(next(&[(2, true), (1, true)]), Some(Errand::MoreStars(1)));
        assert_eq!(next(&[(3, true)]), None);
    }
}
