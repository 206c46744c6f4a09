//! Whole numbers, as people write them.

use crate::english::grouped;

pub const COMMA_STARTS_A_PILE: &str = "A comma starts a new pile, so write 1000, not 1,000.";

/// A limit as people write it: `200`, `100,000` or `10^18`.
pub fn limit(max: u64) -> String {
    if max >= 1_000_000 && 10u64.pow(max.ilog10()) == max { format!("10^{}", max.ilog10()) } else { grouped(max) }
}

fn digits(text: &str, radix: u32) -> Option<u128> {
    let sound = !text.is_empty() && text.chars().all(|digit| digit.is_digit(radix));
    sound.then(|| u128::from_str_radix(text, radix).unwrap_or(u128::MAX))
}

fn raised(base: u128, power: &str) -> Option<u128> {
    Some(base.saturating_pow(u32::try_from(digits(power, 10)?).unwrap_or(u32::MAX)))
}

/// Reads `1062`, `1,062`, `1 062`, `10^18`, and TOML's `1_062`, `0x10`, `0o20`, `0b10000`, `1e6` and `16.0`. Anything
/// too large for the type comes back as its maximum.
pub fn whole_number(text: &str) -> Option<u128> {
    let text = text.trim();
    if let Some(number) = digits(text, 10) {
        return Some(number);
    }
    let text = text.strip_prefix('+').unwrap_or(text).replace('_', "").to_ascii_lowercase();
    for (prefix, radix) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if let Some(rest) = text.strip_prefix(prefix) {
            return digits(rest, radix);
        }
    }
    if let Some((base, power)) = text.split_once('^') {
        return raised(digits(base, 10)?, power);
    }
    if let Some((front, power)) = text.split_once('e') {
        let (whole, places) = front.split_once('.').unwrap_or((front, ""));
        let zeros = digits(power.strip_prefix('+').unwrap_or(power), 10)?.checked_sub(places.len() as u128)?;
        return Some(digits(&format!("{whole}{places}"), 10)?.saturating_mul(raised(10, &zeros.to_string())?));
    }
    // Only one zero, since 1.000 is a thousand in much of the world.
    let text = text.strip_suffix(".0").unwrap_or(&text);
    let groups: Vec<&str> = text.split(|c: char| c == ',' || c.is_whitespace()).collect();
    let in_thousands = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    if in_thousands { digits(&groups.concat(), 10) } else { digits(text, 10) }
}

/// Whether it is a number as much of the world writes it: `1.062`, or `2.500.000`.
pub fn has_points_for_thousands(text: &str) -> bool {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_plain && text.contains('.') && !text.starts_with('0') && whole_number(&text.replace('.', ",")).is_some()
}

/// An item of a list that can only be the end of the one before it, as 062 is in `1,062`.
pub fn padded_group<'a>(items: &[&'a str]) -> Option<&'a str> {
    let is_padded = |item: &str| item.len() == 3 && item.starts_with('0') && digits(item, 10).is_some();
    items.windows(2).find(|pair| is_padded(pair[1]) && !pair[0].starts_with('0')).map(|pair| pair[1])
}
