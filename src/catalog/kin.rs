//! Whether a spec is one that the arcade itself could have made from another.

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;

use super::spec::GameSpec;
use crate::params::Value;

/// A fresh size may follow from the one before, so they are sampled in runs.
const SAMPLE_RUNS: usize = 48;
const SAMPLES_A_RUN: usize = 6;

/// A sample may miss the ends of a wide range, but not by this part of its width.
const SLACK: u64 = 8;

impl GameSpec {
    /// Whether `drawn` is this spec, with any random start drawn.
    pub fn could_draw(&self, drawn: &GameSpec) -> bool {
        if let (Ok(own), Ok(theirs)) = (&self.parts, &drawn.parts)
            && !own.is_empty()
        {
            return own.len() == theirs.len() && own.iter().zip(theirs).all(|(own, theirs)| own.could_draw(theirs));
        }
        // What is left of each draw's range. They turn like the wheels of a counter.
        let mut wheels: Vec<Range<u8>> = Vec::new();
        loop {
            let (mut tried, mut draws) = (self.clone(), 0);
            (self.entry.draw_start)(&mut tried, &mut |range| {
                wheels.extend((draws == wheels.len()).then_some(range));
                draws += 1;
                wheels[draws - 1].start
            });
            if tried == *drawn {
                return true;
            }
            while wheels.pop_if(|wheel| wheel.len() <= 1).is_some() {}
            let Some(wheel) = wheels.last_mut() else { return false };
            wheel.start += 1;
        }
    }
}

/// How long a list or a word may be, and how large its numbers.
struct Bounds {
    length: RangeInclusive<u64>,
    numbers: RangeInclusive<u64>,
}

fn measures(value: &Value) -> (u64, &[u64]) {
    match value {
        Value::Number(number) => (1, std::slice::from_ref(number)),
        Value::Numbers(numbers) => (numbers.len() as u64, numbers),
        Value::Word(word) => (word.len() as u64, &[]),
        _ => (0, &[]),
    }
}

impl Bounds {
    fn round(values: &[&Value]) -> Bounds {
        let span = |numbers: Vec<u64>| {
            let [least, most] = [numbers.iter().min(), numbers.iter().max()].map(|end| end.copied().unwrap_or(0));
            let slack = (most - least) / SLACK;
            least.saturating_sub(slack)..=most.saturating_add(slack)
        };
        Bounds {
            length: span(values.iter().map(|value| measures(value).0).collect()),
            numbers: span(values.iter().flat_map(|value| measures(value).1).copied().collect()),
        }
    }

    fn hold(&self, value: &Value) -> bool {
        let (length, numbers) = measures(value);
        self.length.contains(&length) && numbers.iter().all(|number| self.numbers.contains(number))
    }
}

/// The sizes that [`GameSpec::fresh`] may come to from one spec, however often it is asked.
pub struct FreshSizes {
    base: GameSpec,
    /// The keys that change. An invented game's sizes wander from round to round, and so have no bounds.
    keys: Vec<(&'static str, Option<Bounds>)>,
    parts: Vec<FreshSizes>,
}

impl FreshSizes {
    pub fn of(base: &GameSpec) -> FreshSizes {
        let parts: Vec<FreshSizes> = base.parts.iter().flatten().map(FreshSizes::of).collect();
        let keys = if parts.is_empty() { FreshSizes::keys_of(base).unwrap_or_default() } else { Vec::new() };
        FreshSizes { base: base.clone(), keys, parts }
    }

    fn keys_of(base: &GameSpec) -> Option<Vec<(&'static str, Option<Bounds>)>> {
        let (rng, game) = (&mut Rng::with_seed(0), base.trial_game().ok()?);
        let Some(changes) = game.rules.fresh(rng) else {
            let is_a_number = |name: &&str| matches!(base.values.get(name), Value::Number(_));
            let names = base.entry.params.iter().map(|param| param.name);
            return Some(names.filter(is_a_number).map(|name| (name, None)).collect());
        };
        let mut samples = Vec::new();
        for _ in 0..if base.entry.is_invented { 0 } else { SAMPLE_RUNS } {
            let mut latest = base.clone();
            for _ in 0..SAMPLES_A_RUN {
                latest = latest.fresh(&latest.trial_game().ok()?, rng);
                samples.push(latest.clone());
            }
        }
        let bounds = |name| Bounds::round(&Vec::from_iter(samples.iter().map(|sample| sample.values.get(name))));
        Some(changes.iter().map(|(name, _)| (name, (!samples.is_empty()).then(|| bounds(name)))).collect())
    }

    pub fn hold(&self, spec: &GameSpec) -> bool {
        if spec.entry.name != self.base.entry.name {
            return false;
        }
        if !self.parts.is_empty() {
            let parts = spec.parts.as_deref().unwrap_or_default();
            return parts.len() == self.parts.len() && self.parts.iter().zip(parts).all(|(own, part)| own.hold(part));
        }
        let names = |spec: &GameSpec| Vec::from_iter(spec.params().iter().map(|param| param.name));
        if names(spec) != names(&self.base) {
            return false;
        }
        // With the sizes put back, nothing else may differ.
        let mut restored = spec.clone();
        self.keys.iter().for_each(|(name, _)| restored.values.set(name, self.base.values.get(name).clone()));
        let is_in_bounds = |(name, bounds): &(&str, Option<Bounds>)| {
            bounds.as_ref().is_none_or(|bounds| bounds.hold(spec.values.get(name)))
        };
        restored == self.base && self.keys.iter().all(is_in_bounds)
    }
}
