//! The few proofs that are known for Chomp, and working back from the end for the rest.

use super::rules::{Chomp, ChompTheory, squares};
use super::shape::{self, Lines};
use crate::engine::{Outcome, Rules, Square, Theory};
use crate::english::{Noun, joined};
use crate::games::reason::{Argument, Aside, AsideRow, Claim, Figure, ReasonIn};

type Heights = Vec<u8>;
type Proof<'a> = Argument<'a, ChompTheory>;

/// The safe shapes that are listed have at most this many squares.
const SMALL: u8 = 9;

/// Where this shape is of a safe family, or one bite from it.
fn keeping<'a>(
    theory: &'a ChompTheory,
    heights: &'a Heights,
    is_safe: impl Fn(&[u8]) -> bool + Copy + 'a,
) -> Option<Proof<'a>> {
    let restore = move |at: &Heights| theory.moves(at).find(|bite| is_safe(&theory.after(at, bite)));
    (is_safe(heights) || restore(heights).is_some())
        .then(|| Argument::from_strategy(theory, heights, move |at| is_safe(at), restore))
}

fn best_claim(proof: &Proof) -> Option<Claim<Heights, Square>> {
    proof.best().map(|best| Claim::Best(best.before.clone(), best.mv, Outcome::Win))
}

/// To be followed by a square.
fn supposition(proof: &Proof) -> String {
    proof
        .best()
        .map_or("Suppose you bite at".into(), |best| format!("Suppose you bite at {}, and they bite at", best.mv))
}

fn by_the_poison(proof: Proof<'_>) -> ReasonIn<'_, Chomp> {
    let proof = proof.now(|best| match best {
        Some(best) => format!("Bite at {}. That leaves only the poison, and they must eat it.", best.mv),
        None => "Only the poison is left, and it is your move, so you must eat it.".into(),
    });
    proof.done()
}

fn by_equal_arms(proof: Proof<'_>) -> ReasonIn<'_, Chomp> {
    let ([loser, winner], suppose, shown) = (proof.roles(), supposition(&proof), best_claim(&proof));
    let arm = Noun("square", "squares").count(shape::arms(proof.safe())[0].into());
    proof
        .drawn_as(Figure::Mirror)
        .rule(
            "A thin L with two equal arms is safe to leave. The poison is at its corner, and each arm is the mirror \
             of the other.",
        )
        .claiming(shown)
        .spoils(|tried| {
            let [up, along] = shape::arms(&tried.after);
            format!(
                "A bite that misses the poison shortens just one arm, so they cannot stay equal. {suppose} {}: the \
                 arms are {up} and {along}.",
                tried.mv
            )
        })
        .mends(|_, copy| {
            format!(
                "Then {winner} copy it on the other arm, at {}, and the arms are equal again. In the end both are \
                 gone, and {loser} must eat the poison.",
                copy.mv
            )
        })
        .now(|best| match best {
            Some(best) => format!("So bite at {}. That leaves two arms of {arm} each. Then copy every bite.", best.mv),
            None => format!(
                "Each arm has {arm}, and it is your move. They can copy every bite, until only the poison is left."
            ),
        })
        .done()
}

fn by_two_lines(proof: Proof<'_>, lines: Lines) -> ReasonIn<'_, Chomp> {
    let ([loser, winner], suppose, shown) = (proof.roles(), supposition(&proof), best_claim(&proof));
    let (Noun(line, both), [long, short]) = (lines.noun(), lines.lengths(proof.safe()));
    proof
        .drawn_as(Figure::Pattern)
        .rule(format!(
            "Just two {both} are safe to leave when the poison's {line} is exactly one square longer than the other. \
             The smallest such shape is the poison alone."
        ))
        .claiming(shown)
        .spoils(|tried| {
            let [long, short] = lines.lengths(&tried.after);
            format!(
                "A bite in the long {line} makes the two equal. A bite in the short one makes the gap 2 or more. \
                 {suppose} {}, leaving {long} and {short}.",
                tried.mv
            )
        })
        .mends(|_, answer| {
            let [long, short] = lines.lengths(&answer.after);
            format!(
                "If they are equal, nibble the far corner. If the gap is too big, trim the long {line}. Here {winner} \
                 bite at {}, leaving {long} and {short}. In the end {loser} get the poison.",
                answer.mv
            )
        })
        .now(|best| match best {
            Some(best) => format!(
                "So bite at {}, leaving {both} of {long} and {short}. After each of their bites, make the gap 1 again.",
                best.mv
            ),
            None => format!(
                "The {both} are {long} and {short}, and it is your move. You must spoil the gap of 1, and they can \
                 mend it every time."
            ),
        })
        .done()
}

/// Strategy stealing: the proof that a rectangle is won, which does not say how.
fn stealing<'a>(proof: Proof<'a>, theory: &ChompTheory, heights: &Heights) -> Proof<'a> {
    let [row, col] = shape::arms(heights);
    let (corner, shown, safe) = (Square { col, row }, best_claim(&proof), proof.safe().clone());
    let (nibbled, bite) = (theory.after(heights, &corner), proof.best().map_or(corner, |best| best.mv));
    let proof = proof
        .step(
            "Nibble",
            format!(
                "Whoever bites a whole rectangle first can win. Suppose you nibble just the far corner, {corner}. \
                 Either that wins for you, or they have an answer that wins for them."
            ),
        )
        .supposing(vec![corner]);
    if bite == corner {
        return proof.naming_safe([nibbled]);
    }
    proof
        .claiming([Claim::Best(nibbled, bite, Outcome::Win)])
        .naming_safe([safe.clone()])
        .step(
            "Steal",
            format!(
                "Here their answer is {bite}. But any bite takes the far corner with it. So steal their answer: bite \
                 there first, and you leave them the very shape that they would have left you."
            ),
        )
        .claiming(shown)
        .naming_safe([safe])
}

/// With the smallest safe shapes that can still come about.
fn from_the_end<'a>(proof: Proof<'a>, theory: &ChompTheory, heights: &Heights) -> Proof<'a> {
    let small = (1..=SMALL).flat_map(|squares| shape::all_within(heights, squares));
    let small: Vec<Heights> =
        small.filter(|shape| theory.outcome(shape) == Outcome::Loss).take(Aside::MOST_ROWS).collect();
    let row = |heights: &Heights| {
        let kind = match () {
            _ if squares(heights) == 1 => "the poison",
            _ if shape::is_even_l(heights) => "equal arms",
            _ if Lines::Rows.make_a_step(heights) => "two rows",
            _ if Lines::Columns.make_a_step(heights) => "two columns",
            _ => "by trying",
        };
        AsideRow::new(joined((0..heights[0]).map(|row| shape::width(heights, row)), ", "), kind, false)
    };
    let aside = Aside {
        heading: "Small safe shapes, as their rows from the bottom up:".into(),
        rows: small.iter().map(row).collect(),
        conclusion: "No bite turns one of these into another.".into(),
    };
    let nearest = proof.safe().clone();
    proof
        .step(
            "Shapes",
            "Nobody knows a rule for all the safe shapes, so work back from the end. The poison alone is safe to leave. \
             So is any shape that no bite turns into a safe one. The marked shape is safe.",
        )
        .naming_safe([nearest].into_iter().chain(small))
        .beside(aside)
}

pub fn of<'a>(game: &'a Chomp, theory: &'a ChompTheory, heights: &'a Heights) -> ReasonIn<'a, Chomp> {
    let two = |lines: Lines| Some(by_two_lines(keeping(theory, heights, move |at| lines.make_a_step(at))?, lines));
    let known = keeping(theory, heights, |at| squares(at) == 1)
        .map(by_the_poison)
        .or_else(|| keeping(theory, heights, shape::is_even_l).map(by_equal_arms))
        .or_else(|| two(Lines::Rows))
        .or_else(|| two(Lines::Columns));
    known.unwrap_or_else(|| {
        let proof = Argument::new(theory, heights).drawn_as(Figure::Safe);
        let proof = if shape::is_rectangle(heights) { stealing(proof, theory, heights) } else { proof };
        from_the_end(proof, theory, heights).move_by_move(game).done()
    })
}
