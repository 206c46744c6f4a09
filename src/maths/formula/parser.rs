//! Reads a rule. Spans count characters.

use std::ops::Range;

use super::expr::{Expr, FormulaError, Op};
use super::number::Number;
use crate::english::{did_you_mean, list, quoted};

pub const LONGEST: usize = 400;
pub const DEEPEST: usize = 32;

const FUNCTIONS: [(&str, Op); 4] = [("min", Op::Min), ("max", Op::Max), ("abs", Op::Abs), ("floor", Op::Floor)];

pub const NO_COMMAS: &str = "A number in a rule has no commas. Write 1000, not 1,000, and 0.5, not 0,5";

/// How tightly `not` and the unary minus bind, among the operators of [`infix`].
const NOT: u8 = 3;
const NEGATE: u8 = 8;

fn infix(word: &str) -> Option<(Op, u8)> {
    let compare = |less, equal, greater| (Op::Compare([less, equal, greater]), 4);
    Some(match word {
        "or" => (Op::Or, 1),
        "and" => (Op::And, 2),
        "=" | "==" => compare(false, true, false),
        "!=" | "<>" | "≠" => compare(true, false, true),
        "<" => compare(true, false, false),
        "<=" | "≤" => compare(true, true, false),
        ">" => compare(false, false, true),
        ">=" | "≥" => compare(false, true, true),
        "xor" => (Op::Xor, 5),
        "+" => (Op::Plus, 6),
        "-" | "−" => (Op::Minus, 6),
        "*" | "×" => (Op::Times, 7),
        "/" | "÷" => (Op::Over, 7),
        "%" | "mod" => (Op::Modulo, 7),
        _ => return None,
    })
}

#[derive(Clone)]
struct Lexeme {
    /// In lower case. Empty at the end of the rule.
    word: String,
    span: Range<usize>,
}

fn lexemes(chars: &[char]) -> Vec<Lexeme> {
    let (mut lexemes, mut start) = (Vec::new(), 0);
    while let Some(&first) = chars.get(start) {
        let run = |belongs: fn(&char) -> bool| chars[start..].iter().take_while(|c| belongs(c)).count();
        let length = match (first, chars.get(start + 1)) {
            ('0'..='9' | '.', _) => run(|c| c.is_ascii_digit() || *c == '.'),
            ('=' | '!' | '<' | '>', Some('=')) | ('<', Some('>')) => 2,
            _ => run(|c| c.is_alphabetic()).max(1),
        };
        if !first.is_whitespace() {
            let word = chars[start..start + length].iter().collect::<String>().to_lowercase();
            lexemes.push(Lexeme { word, span: start..start + length });
        }
        start += length;
    }
    lexemes.push(Lexeme { word: String::new(), span: start..start + 1 });
    lexemes
}

/// An expression, and whether it is true or false rather than a number.
struct Typed {
    expr: Expr,
    is_truth: bool,
}

impl Lexeme {
    fn error<T>(&self, message: impl Into<String>) -> Result<T, FormulaError> {
        Err(FormulaError { span: self.span.clone(), message: message.into() })
    }

    fn apply(&self, op: Op, parts: Vec<Typed>) -> Result<Typed, FormulaError> {
        let takes_truths = match op {
            Op::Not | Op::And | Op::Or => true,
            Op::Xor | Op::Compare(_) => parts[0].is_truth,
            _ => false,
        };
        if parts.iter().any(|part| part.is_truth != takes_truths) {
            let wanted = if takes_truths { "a comparison, like n > 0," } else { "a number, not a comparison," };
            return self.error(format!("{} needs {wanted} here", quoted(&self.word)));
        }
        let expr = Expr::Apply(op, self.span.clone(), parts.into_iter().map(|part| part.expr).collect());
        Ok(Typed { expr, is_truth: takes_truths || matches!(op, Op::Compare(_)) })
    }
}

struct Parser<'a> {
    /// The next is last.
    lexemes: Vec<Lexeme>,
    names: &'a [&'a str],
}

impl Parser<'_> {
    fn peek(&self) -> &Lexeme {
        &self.lexemes[self.lexemes.len() - 1]
    }

    fn take(&mut self) -> Lexeme {
        if self.lexemes.len() > 1 { self.lexemes.remove(self.lexemes.len() - 1) } else { self.peek().clone() }
    }

    fn expect(&mut self, word: &str) -> Result<(), FormulaError> {
        let lexeme = self.take();
        match lexeme.word.as_str() {
            found if found == word => Ok(()),
            "^" => lexeme.error("There is no ^. Write xor, or multiply"),
            "&" | "|" => lexeme.error("Write and, or or, as a word"),
            "," if word.is_empty() => lexeme.error(NO_COMMAS),
            ")" if word.is_empty() => lexeme.error("This bracket was never opened"),
            found if word.is_empty() => {
                lexeme.error(format!("An operator such as * or == is missing before {}", quoted(found)))
            }
            _ => lexeme.error(format!("A {} is missing here", quoted(word))),
        }
    }

    /// Takes in the operators that bind tighter than `loosest`.
    fn expression(&mut self, loosest: u8, depth: usize) -> Result<Typed, FormulaError> {
        let mut left = self.operand(depth)?;
        // The right side of the comparison before, so that 3 < n < 9 means what it says.
        let mut compared: Option<Expr> = None;
        while let Some((op, power)) = infix(&self.peek().word).filter(|&(_, power)| power > loosest) {
            let (lexeme, right) = (self.take(), self.expression(power, depth)?);
            let next = (matches!(op, Op::Compare(_)) && !right.is_truth).then(|| right.expr.clone());
            left = match compared.filter(|_| next.is_some()) {
                Some(middle) => {
                    let link = lexeme.apply(op, vec![Typed { expr: middle, is_truth: false }, right])?;
                    lexeme.apply(Op::And, vec![left, link])?
                }
                None => lexeme.apply(op, vec![left, right])?,
            };
            compared = next;
        }
        Ok(left)
    }

    fn operand(&mut self, depth: usize) -> Result<Typed, FormulaError> {
        let lexeme = self.take();
        let number = |expr| Ok(Typed { expr, is_truth: false });
        if depth > DEEPEST {
            return lexeme.error(format!("The rule is nested more than {DEEPEST} deep"));
        }
        if let Some(&(_, op)) = FUNCTIONS.iter().find(|(name, _)| *name == lexeme.word) {
            self.expect("(")?;
            let mut value = self.expression(0, depth + 1)?;
            let mut wants_more = matches!(op, Op::Min | Op::Max);
            if !wants_more {
                value = lexeme.apply(op, vec![value])?;
            }
            while wants_more {
                let comma = self.peek().clone();
                self.expect(",")?;
                let next = self.peek();
                if next.span.start == comma.span.end
                    && next.word.len() == 3
                    && next.word.starts_with('0')
                    && !next.word.contains('.')
                {
                    return comma.error(NO_COMMAS);
                }
                value = lexeme.apply(op, vec![value, self.expression(0, depth + 1)?])?;
                wants_more = self.peek().word == ",";
            }
            return self.expect(")").map(|()| value);
        }
        match (lexeme.word.as_str(), self.names.iter().position(|name| *name == lexeme.word)) {
            (_, Some(place)) => number(Expr::Name(place)),
            ("phi" | "φ", _) => number(Expr::Number(Number::PHI)),
            ("-" | "−", _) => lexeme.apply(Op::Negate, vec![self.expression(NEGATE, depth + 1)?]),
            ("not", _) => lexeme.apply(Op::Not, vec![self.expression(NOT, depth + 1)?]),
            ("(", _) => self.expression(0, depth + 1).and_then(|inner| self.expect(")").map(|()| inner)),
            ("", _) => lexeme.error("The rule stops too soon"),
            (word, _) if word.starts_with(|c: char| c.is_ascii_digit() || c == '.') => match Number::parse(word) {
                Some(value) => number(Expr::Number(value)),
                None => lexeme.error(format!("{} is too long, or not a number", quoted(word))),
            },
            (word, _) if word.starts_with(char::is_alphabetic) && infix(word).is_none() => {
                let guess = did_you_mean(word, FUNCTIONS.map(|(name, _)| name).into_iter().chain(["phi"]));
                lexeme.error(format!(
                    "There is no name {}.{guess} This game has {}",
                    quoted(word),
                    list(self.names, "and")
                ))
            }
            (word, _) => lexeme.error(format!("A number or a name belongs here, not {}", quoted(word))),
        }
    }
}

/// Whether a word, in lower case, has a meaning in every formula.
pub(super) fn is_keyword(word: &str) -> bool {
    infix(word).is_some() || FUNCTIONS.iter().any(|(name, _)| *name == word) || ["not", "phi", "φ"].contains(&word)
}

fn whole(chars: &[char], names: &[&str]) -> Result<Typed, FormulaError> {
    let mut parser = Parser { lexemes: lexemes(chars).into_iter().rev().collect(), names };
    parser.expression(0, 0).and_then(|rule| parser.expect("").map(|()| rule))
}

/// For the formula that some words became, which may be longer than they were.
pub(super) fn parse_any_length(text: &str, names: &[&str]) -> Result<Expr, FormulaError> {
    whole(&text.chars().collect::<Vec<_>>(), names).map(|rule| rule.expr)
}

pub(super) fn parse(text: &str, names: &[&str]) -> Result<Expr, FormulaError> {
    let chars: Vec<char> = text.chars().collect();
    match whole(&chars[..chars.len().min(LONGEST)], names) {
        Err(error) if error.span.end < LONGEST => Err(error),
        _ if chars.len() > LONGEST => Err(FormulaError {
            span: LONGEST..LONGEST + 1,
            message: format!("A rule has at most {LONGEST} characters"),
        }),
        Ok(Typed { is_truth: false, .. }) => Err(FormulaError {
            span: 0..chars.len(),
            message: "This is a number, not a rule. Compare it with something, as in == 0".into(),
        }),
        rule => rule.map(|rule| rule.expr),
    }
}
