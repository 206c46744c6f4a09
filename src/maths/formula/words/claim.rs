//! What some words say, as a formula and in plain words; and joining two such claims.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// "4, 8, 12".
    List,
    /// A kind of numbers: "multiples of 4". After one, "and" adds another kind.
    Kind,
    /// "n is even". After one, "and" narrows it.
    Statement,
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub formula: String,
    pub words: String,
    pub manner: Manner,
}

/// A formula that `and` or `not` may take whole.
pub fn tight(formula: &str) -> String {
    let mut depth = 0;
    let is_loose = formula.char_indices().any(|(at, c)| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && formula[at..].starts_with(" or ")
    });
    if is_loose { format!("({formula})") } else { formula.into() }
}

impl Claim {
    pub fn statement(formula: impl Into<String>, words: impl Into<String>) -> Claim {
        Claim { formula: formula.into(), words: words.into(), manner: Manner::Statement }
    }

    pub fn is_a_list(&self) -> bool {
        self.manner == Manner::List
    }

    /// `between` joins the words.
    pub fn or(self, other: Claim, between: &str) -> Claim {
        Claim {
            formula: format!("{} or {}", self.formula, other.formula),
            words: format!("{}{between}{}", self.words, other.words),
            manner: if self.manner == other.manner { self.manner } else { Manner::Kind },
        }
    }

    pub fn and(self, other: Claim) -> Claim {
        let formula = format!("{} and {}", tight(&self.formula), tight(&other.formula));
        let manner =
            if [self.manner, other.manner] == [Manner::Statement; 2] { Manner::Statement } else { Manner::Kind };
        Claim { formula, words: format!("{} and {}", self.words, other.words), manner }
    }

    pub fn except(self, other: Claim) -> Claim {
        let formula = format!("{} and not ({})", tight(&self.formula), other.formula);
        Claim { formula, words: format!("{}, except where {}", self.words, other.words), manner: self.manner }
    }

    pub fn negated(self) -> Claim {
        Claim::statement(format!("not ({})", self.formula), format!("it is not true that {}", self.words))
    }
}
