use std::iter::Sum;
use std::ops::Add;

/// The size of the Nim pile that a position equals. Nimbers add without carrying.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    pub const ZERO: Nimber = Nimber(0);

    /// The minimum excludant: the smallest nimber that is not among these.
    pub fn mex(options: impl IntoIterator<Item = Nimber>) -> Nimber {
        let mut options: Vec<Nimber> = options.into_iter().collect();
        options.sort_unstable();
        options.into_iter().fold(Nimber::ZERO, |least, option| Nimber(least.0 + u64::from(option == least)))
    }
}

impl Add for Nimber {
    type Output = Nimber;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "nim-addition is exclusive or")]
    fn add(self, other: Nimber) -> Nimber {
        Nimber(self.0 ^ other.0)
    }
}

impl Sum for Nimber {
    fn sum<I: Iterator<Item = Nimber>>(values: I) -> Nimber {
        values.fold(Nimber::ZERO, Add::add)
    }
}
