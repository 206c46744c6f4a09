//! A text file as the units that it is stored in, so that it can be changed without knowing its character set.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Clone, Copy)]
pub enum Units {
    /// UTF-8, or any older character set that keeps ASCII as it is.
    Bytes,
    Utf16Le,
    Utf16Be,
}

impl Units {
    /// By the BOM, or by the zero in a first letter.
    pub fn of(bytes: &[u8]) -> Units {
        match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Units::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Units::Utf16Be,
            _ => Units::Bytes,
        }
    }

    /// In bytes.
    pub fn width(self) -> usize {
        if matches!(self, Units::Bytes) { 1 } else { 2 }
    }

    /// One character for each unit, with a space for any that is not ASCII.
    pub fn outline(self, bytes: &[u8]) -> String {
        let ascii = |unit: &[u8]| match (self, unit) {
            (Units::Bytes, &[byte]) | (Units::Utf16Le, &[byte, 0]) | (Units::Utf16Be, &[0, byte]) => {
                byte.is_ascii().then_some(char::from(byte))
            }
            _ => None,
        };
        bytes.chunks_exact(self.width()).map(|unit| ascii(unit).unwrap_or(' ')).collect()
    }

    pub fn encode(self, ascii: &str) -> Vec<u8> {
        match self {
            Units::Bytes => ascii.into(),
            Units::Utf16Le => ascii.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Units::Utf16Be => ascii.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// In any of the ways that Notepad saves, and without a BOM.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match Units::of(bytes) {
        Units::Utf16Le => UTF_16LE,
        Units::Utf16Be => UTF_16BE,
        Units::Bytes if str::from_utf8(bytes).is_ok() => UTF_8,
        Units::Bytes => WINDOWS_1252,
    };
    encoding.decode(bytes).0.into_owned()
}
