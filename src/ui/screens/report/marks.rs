//! The signs that stand for a child's work, and what they mean.

use ratatui::text::Span;

use crate::draw::{Rgb, Theme};
use crate::play::Stars;
use crate::play::class::Attainment;
use crate::ui::widgets::{bold, span};

pub const UNCHECKED: &str = "?";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RuleMark {
    Holds,
    Fails,
    Untested,
}

impl RuleMark {
    pub const ALL: [RuleMark; 3] = [RuleMark::Holds, RuleMark::Fails, RuleMark::Untested];

    /// None if no rule was written.
    pub fn of(work: &Attainment) -> Option<RuleMark> {
        (!work.rule().trim().is_empty()).then(|| RuleMark::for_verdict(work.rule_holds()))
    }

    pub fn for_verdict(holds: Option<bool>) -> RuleMark {
        holds.map_or(RuleMark::Untested, |holds| if holds { RuleMark::Holds } else { RuleMark::Fails })
    }

    pub fn sign(self) -> &'static str {
        ["✓", "×", "~"][self as usize]
    }

    /// To follow "rule".
    pub fn meaning(self) -> &'static str {
        ["holds", "fails", "untested"][self as usize]
    }

    pub fn colour(self, theme: Theme) -> Rgb {
        [theme.hint, theme.warn, theme.dim][self as usize]
    }

    pub fn span(self, theme: Theme) -> Span<'static> {
        bold(self.sign(), self.colour(theme))
    }
}

/// The colour of one of the three, counted from 1. None if it has not been won.
pub fn star_colour(work: &Attainment, star: u8, theme: Theme) -> Option<Rgb> {
    (star <= work.stars().count()).then_some(if star <= work.checked_stars.count() { theme.gold } else { theme.dim })
}

pub fn stars(work: &Attainment, theme: Theme) -> Vec<Span<'static>> {
    let star = |star| star_colour(work, star, theme).map_or(span("☆", theme.faint), |colour| bold("★", colour));
    (1..=Stars::Three.count()).map(star).collect()
}

/// With any that are unchecked said in words, and then the games and hints.
pub fn standing(work: &Attainment, theme: Theme) -> Vec<Span<'static>> {
    let unchecked = work.is_unchecked().then(|| span(" unchecked", theme.warn));
    let effort = if work.games > 0 || work.hints > 0 { work.effort() } else { "No games".into() };
    stars(work, theme).into_iter().chain(unchecked).chain([span(format!("  {effort}"), theme.dim)]).collect()
}
