//! Turns the text in a script back into its wasm module. This crate runs in the browser, as a
//! small module of its own.

pub mod format;

use format::{BASE, DIGITS, END, QUOTE, SINGLE_DIGITS, STREAMS, Stream, walk_function};

/// Writes the module at the start of `bytes`, which must have room, and returns its size.
pub fn decode(text: &[u8], bytes: &mut [u8]) -> usize {
    let mut streams = [&text[..0]; STREAMS];
    for (stream, line) in streams.iter_mut().zip(text.split(|&byte| byte == b'\n')) {
        *stream = line;
    }
    let mut module = Writer { bytes, length: 0 };
    module.push_data(streams[Stream::BeforeCode as usize]);
    while !streams[Stream::Opcodes as usize].is_empty() {
        let start = module.length;
        walk_function(|stream| {
            let value = take_value(&mut streams[stream as usize]).filter(|&value| value != END)?;
            module.push(value as u8);
            Some(value)
        });
        module.insert_size(start);
    }
    module.push_data(streams[Stream::AfterCode as usize]);
    module.length
}

/// [`decode`], for `start.js`.
///
/// # Safety
/// The two ranges must be in the module's memory, apart, and used by nothing else.
#[unsafe(no_mangle)]
unsafe extern "C" fn decode_in_memory(
    text: *const u8,
    length: usize,
    bytes: *mut u8,
    room: usize,
) -> usize {
    use std::slice::{from_raw_parts, from_raw_parts_mut};
    unsafe {
        decode(
            from_raw_parts(text, length),
            from_raw_parts_mut(bytes, room),
        )
    }
}

/// The number that each character stands for.
const NUMBERS: [u8; 256] = {
    let (mut numbers, mut number) = ([0; 256], 0);
    while number < DIGITS.len() {
        numbers[DIGITS[number] as usize] = number as u8;
        number += 1;
    }
    numbers
};

// A browser's first compiler inlines nothing, and decoding is over before its second has run.
#[inline(always)]
fn take_value(text: &mut &[u8]) -> Option<u16> {
    let mut digit = || Some(u16::from(NUMBERS[usize::from(*text.split_off_first()?)]));
    Some(match digit()? {
        high @ SINGLE_DIGITS.. => (high - SINGLE_DIGITS + 1) * BASE + digit()?,
        low => low,
    })
}

struct Writer<'a> {
    bytes: &'a mut [u8],
    length: usize,
}

impl Writer<'_> {
    #[inline(always)]
    fn push(&mut self, byte: u8) {
        self.bytes[self.length] = byte;
        self.length += 1;
    }

    fn push_data(&mut self, text: &[u8]) {
        for (index, mut piece) in text.split(|&byte| byte == QUOTE).enumerate() {
            if index % 2 == 1 {
                piece.iter().for_each(|&byte| self.push(byte));
            } else {
                while let Some(value) = take_value(&mut piece) {
                    self.push(value as u8);
                }
            }
        }
    }

    /// Puts the size of what was written from `start` before it, in LEB128.
    fn insert_size(&mut self, start: usize) {
        let mut size = self.length - start;
        for at in start.. {
            self.bytes.copy_within(at..self.length, at + 1);
            self.length += 1;
            self.bytes[at] = size as u8 & 0x7f;
            size >>= 7;
            if size == 0 {
                return;
            }
            self.bytes[at] |= 0x80;
        }
    }
}
