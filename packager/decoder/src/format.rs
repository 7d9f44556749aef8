//! How a wasm module is written as text.
//!
//! In wasm code, opcodes and each kind of operand alternate, which hides what repeats in each. So
//! the text has a line for each [`Stream`], which makes a script 7% smaller after Brotli, and 11%
//! after gzip.
//!
//! A stream holds bytes and [`END`]s. Each is one or two digits, which are safe in a string and in
//! HTML. Base64 would cut across the bytes, and add 30% after Brotli.

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    BeforeCode,
    AfterCode,
    Opcodes,
    Floats,
    Locals,
    Alignments,
    Offsets,
    Integers,
    LongIntegers,
    Labels,
}

pub const STREAMS: usize = Stream::Labels as usize + 1;

/// Follows a function's last byte, in whichever stream is next. It costs less than the function's size.
pub const END: u16 = 256;

/// A smaller value is one digit. Any other is a digit from this one up for its multiple of
/// [`BASE`], and a digit for the rest.
pub const SINGLE_DIGITS: u16 = 87;
pub const BASE: u16 = 64;

/// The printable characters, but for `"`, `<`, `\` and [`QUOTE`].
pub const DIGITS: &[u8] =
    b" !#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}";

/// Outside the code, characters between two of these stand for themselves.
pub const QUOTE: u8 = b'~';

/// The stream for each operand of an instruction. An operand that is not listed is taken for an
/// opcode, which costs only compression.
pub fn operands(opcode: u16) -> &'static [Stream] {
    match opcode {
        // br and br_if
        0x0c | 0x0d => &[Stream::Labels],
        // call: a callee tends to follow the same opcodes.
        0x10 => &[Stream::Opcodes],
        // local.get, local.set and local.tee
        0x20..=0x22 => &[Stream::Locals],
        // Loads and stores
        0x28..=0x3e => &[Stream::Alignments, Stream::Offsets],
        // i32.const, i64.const and f64.const
        0x41 => &[Stream::Integers],
        0x42 => &[Stream::LongIntegers],
        0x44 => &[Stream::Floats; 8],
        _ => &[],
    }
}

/// Goes through one function. `next` is given the stream of each value in turn, and returns the
/// value, or `None` at the function's end.
pub fn walk_function(mut next: impl FnMut(Stream) -> Option<u16>) -> Option<()> {
    loop {
        for &stream in operands(next(Stream::Opcodes)?) {
            // An operand is a byte of a float, or else an LEB128 number.
            while next(stream)? >= 0x80 && stream != Stream::Floats {}
        }
    }
}
