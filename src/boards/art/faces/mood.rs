/// The look on an opponent's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Waiting,
    Thinking,
    Moving,
    Won,
    Lost,
    Drawn,
}
