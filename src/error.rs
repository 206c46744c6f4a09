use crate::diagnostic::Diagnostic;

/// Bad input. It displays as a message that names the cause and the mend, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("{0}")]
    Words(String),
    #[error("{0}")]
    File(Diagnostic),
}

impl Error {
    pub(crate) fn new(message: impl ToString) -> Error {
        Error(Cause::Words(message.to_string()))
    }

    pub(crate) fn in_file(fault: &Diagnostic) -> Error {
        Error(Cause::File(fault.clone()))
    }
}
