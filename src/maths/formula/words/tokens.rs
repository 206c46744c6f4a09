//! Splits a rule into words, numbers and signs. Spans count characters.

use std::ops::Range;

use super::super::lexer::is_in_a_name;
use super::super::vocabulary::function;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u64),
    /// In lower case, and in the one form that stands for its synonyms. A sign is a word too.
    Word(String),
}

pub const DOTS: &str = "...";

/// Words that never change what a rule means.
const FILLERS: &str = "the an is are be that thats which it its it's they them those these where position positions \
    number pile piles heap heaps row rows safe only just exactly you we get gets has have having with there \
    true of than by when if in ones pennies coins stones matches counters skittles side sides bar bars { } [ ]";

/// Before any other word, "a" is a name.
const AFTER_AN_ARTICLE: &str = "multiple remainder number pile heap row position safe total sum difference";

/// The word that the grammar knows, and after it any others that mean the same.
const VOCABULARY: &str = "multiple;multiples;divisible;divided divide dividing ÷ /;remainder remainders rem;\
    leaves leave leaving gives give;even;evens;odd;odds;numbers;more greater bigger larger above over higher after;\
    less fewer smaller below under lower before;equal equals same matching identical diagonal;different unequal differ;\
    both;each every all everything always;either;neither;none nothing never;no;any;least;most;at;other another;\
    except excluding without unless;apart;from;but;also;well;as;and &;or;not isn't isnt aren't arent non;\
    sum total;add adds;difference;between;first;second;third;times * ×;table tables;mod modulo;\
    + plus;- minus − – —;to through till until;up;on onwards onward upwards;so;... … etc;twice double;parity;order;\
    left;size;for;some;whole integer;nor;including;end ends ending;= ==;nim;player;wins win";

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const SCALES: [(&str, u64); 2] = [("hundred", 100), ("thousand", 1000)];

pub fn known_words() -> impl Iterator<Item = &'static str> {
    [VOCABULARY, FILLERS, UNITS, TENS].into_iter().flat_map(|words| words.split([' ', ';']))
}

pub fn is_known(word: &str) -> bool {
    known_words().any(|known| known == word)
}

fn standard(word: &str) -> &str {
    let family = VOCABULARY.split(';').find(|family| family.split(' ').any(|known| known == word));
    family.and_then(|family| family.split(' ').next()).unwrap_or(word)
}

fn split(chars: &[char], names: &[&str]) -> Vec<(String, Range<usize>)> {
    let (mut words, mut start) = (Vec::new(), 0);
    while let Some(&first) = chars.get(start) {
        let run = |belongs: fn(&char) -> bool| chars[start..].iter().take_while(|c| belongs(c)).count();
        let as_a_name = chars[start..].iter().take_while(|&&c| is_in_a_name(c)).collect::<String>();
        let is_whole =
            names.contains(&as_a_name.to_lowercase().as_str()) || function(&as_a_name.to_lowercase()).is_some();
        let length = match first {
            _ if is_whole => as_a_name.chars().count(),
            '0'..='9' => run(char::is_ascii_digit),
            '.' => run(|c| *c == '.'),
            '=' => run(|c| *c == '='),
            _ if first.is_alphabetic() => run(|c| c.is_alphabetic() || ['\'', '’'].contains(c)),
            _ => 1,
        };
        let word = chars[start..start + length].iter().collect::<String>().to_lowercase().replace('’', "'");
        if !first.is_whitespace() {
            words.push((if first == '.' && length > 1 { DOTS.into() } else { word }, start..start + length));
        }
        start += length;
    }
    words
}

/// A number in words below 100 at the start, and how many words it takes.
fn small_number(words: &[&str]) -> Option<(u64, usize)> {
    let place =
        |list: &str, at: usize| list.split(' ').position(|word| Some(&word) == words.get(at)).map(|place| place as u64);
    let Some(tens) = place(TENS, 0).map(|place| 10 * (place + 2)) else { return Some((place(UNITS, 0)?, 1)) };
    let next = if words.get(1) == Some(&"-") { 2 } else { 1 };
    Some(place(UNITS, next).filter(|unit| (1..10).contains(unit)).map_or((tens, 1), |unit| (tens + unit, next + 1)))
}

fn number(words: &[&str]) -> Option<(u64, usize)> {
    if words[0].starts_with(|c: char| c.is_ascii_digit()) {
        return words[0].parse().ok().map(|number| (number, 1));
    }
    let scale = |at: usize| SCALES.iter().find(|(name, _)| Some(name) == words.get(at)).map(|&(_, scale)| scale);
    let (count, used) = small_number(words).or_else(|| (words[0] == "a" && scale(1).is_some()).then_some((1, 1)))?;
    let Some(scale) = scale(used) else { return Some((count, used)) };
    let next = used + 1 + usize::from(words.get(used + 1) == Some(&"and"));
    Some(
        small_number(&words[next..])
            .map_or((count * scale, used + 1), |(rest, more)| (count * scale + rest, next + more)),
    )
}

/// The step of "every 4th", "every fourth" or "count in fours" at the start, and how many words it takes.
fn stride(words: &[&str]) -> Option<(u64, usize)> {
    const ORDINALS: &str = "second third fourth fifth sixth seventh eighth ninth tenth";
    const PLURALS: &str = "twos threes fours fives sixes sevens eights nines tens";
    let named = |list: &str, word: &str| list.split(' ').position(|known| known == word).map(|place| place as u64 + 2);
    match words {
        ["every", number, "st" | "nd" | "rd" | "th", ..] => Some((number.parse().ok()?, 3)),
        ["every", word, ..] => Some((named(ORDINALS, word)?, 2)),
        ["count" | "counting", "in" | "by", number, "s", ..] => Some((number.parse().ok()?, 4)),
        ["count" | "counting", "in" | "by", word, ..] => Some((named(PLURALS, word)?, 3)),
        _ => None,
    }
}

pub struct Tokens {
    pub chars: Vec<char>,
    pub list: Vec<(Token, Range<usize>)>,
}

impl Tokens {
    pub fn of(text: &str, names: &[&str]) -> Tokens {
        let chars: Vec<char> = text.chars().collect();
        let (owned, spans): (Vec<String>, Vec<Range<usize>>) = split(&chars, names).into_iter().unzip();
        let words: Vec<&str> = owned.iter().map(String::as_str).collect();
        let (mut list, mut at) = (Vec::new(), 0);
        while let Some(&word) = words.get(at) {
            if let Some((step, used)) = stride(&words[at..]) {
                let span = spans[at].start..spans[at + used - 1].end;
                list.extend([(Token::Word("multiples".into()), span.clone()), (Token::Number(step), span)]);
                at += used;
                continue;
            }
            if let ["in", "both" | "each", "pile" | "piles", ..] | ["on", "the", "diagonal", ..] = words[at..] {
                at += 2;
                continue;
            }
            let next = words.get(at + 1).copied();
            let is_an_article =
                word == "a" && next.is_some_and(|next| AFTER_AN_ARTICLE.split(' ').any(|noun| noun == next));
            let is_a_full_stop = [".", "!"].contains(&word) && next.is_none();
            let (token, used) = match number(&words[at..]) {
                _ if names.contains(&word) && !is_an_article => (Some(Token::Word(word.into())), 1),
                Some((number, used)) => (Some(Token::Number(number)), used),
                None if is_an_article || is_a_full_stop || FILLERS.split(' ').any(|filler| filler == word) => (None, 1),
                None => (Some(Token::Word(standard(word).into())), 1),
            };
            list.extend(token.map(|token| (token, spans[at].start..spans[at + used - 1].end)));
            at += used;
        }
        // Alone, and of two numbers, this is the shape of a bar.
        if let ([(Token::Word(word), _)], [_, _]) = (&mut list[..], names)
            && ["square", "squares"].contains(&word.as_str())
            && !names.contains(&word.as_str())
        {
            *word = "equal".into();
        }
        Tokens { chars, list }
    }
}

/// Where a comma seems to be part of a number, as in `1,000`. In `4,8,120` and in `(60,100)` it does not.
pub fn misplaced_comma(chars: &[char], has_a_comparison: bool) -> Option<usize> {
    let digits_after = |at: usize| chars[at + 1..].iter().take_while(|c| c.is_ascii_digit()).count();
    let is_bracketed = |at: usize| chars[..at].iter().rfind(|c| ['(', ')'].contains(c)) == Some(&'(');
    let commas: Vec<usize> = (1..chars.len()).filter(|&at| chars[at] == ',' && !is_bracketed(at)).collect();
    let tight: Vec<usize> =
        commas.iter().copied().filter(|&at| chars[at - 1].is_ascii_digit() && digits_after(at) > 0).collect();
    let is_spaced = |&at: &usize| chars.get(at + 1) == Some(&' ') && digits_after(at + 1) > 0;
    let is_a_tight_list = tight.len() > 1
        && !commas.iter().any(is_spaced)
        && tight
            .iter()
            .any(|&at| digits_after(at) != 3 || at >= 3 && chars[at - 3..at].iter().all(char::is_ascii_digit));
    tight.into_iter().find(|&at| match digits_after(at) {
        3 if chars[at + 1] == '0' => true,
        digits => !is_a_tight_list && (digits == 3 || has_a_comparison),
    })
}
