/// What making the last move does: normal or misère play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Last {
    Wins,
    Loses,
}

impl Last {
    pub fn verb(self) -> &'static str {
        match self {
            Last::Wins => "wins",
            Last::Loses => "loses",
        }
    }
}
