//! Writes a wasm module as text that compresses well, in the format of [`pong_decoder::format`].

use anyhow::Result;
use pong_decoder::format::{
    BASE, DIGITS, END, QUOTE, SINGLE_DIGITS, STREAMS, Stream, walk_function,
};
use wasmparser::{Parser, Payload};

pub fn encode(module: &[u8]) -> Result<String> {
    let (mut lines, mut functions) = (<[String; STREAMS]>::default(), 0..0);
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::CodeSectionStart {
                unchecked_range,
                size,
                ..
            } => {
                let end = unchecked_range.end as usize;
                functions = end - size as usize..end;
            }
            Payload::CodeSectionEntry(body) => write_function(body.as_bytes(), &mut lines),
            _ => {}
        }
    }
    lines[Stream::BeforeCode as usize] = with_words(&module[..functions.start]);
    lines[Stream::AfterCode as usize] = with_words(&module[functions.end..]);
    Ok(lines.join("\n"))
}

fn write_function(body: &[u8], lines: &mut [String; STREAMS]) {
    let mut values = body.iter().copied().map(u16::from);
    walk_function(|stream| {
        let value = values.next();
        write_value(value.unwrap_or(END), &mut lines[stream as usize]);
        value
    });
}

/// Words stay as they are, so that Brotli matches them with the script and with its own dictionary.
fn with_words(bytes: &[u8]) -> String {
    let is_word = |bytes: &[u8]| bytes.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'_'));
    let mut line = String::new();
    for run in bytes.chunk_by(|byte, next| DIGITS.contains(byte) && DIGITS.contains(next)) {
        if run.windows(3).any(is_word) {
            line.extend(
                [&[QUOTE], run, &[QUOTE]]
                    .concat()
                    .into_iter()
                    .map(char::from),
            );
        } else {
            run.iter()
                .for_each(|&byte| write_value(byte.into(), &mut line));
        }
    }
    line
}

fn write_value(value: u16, line: &mut String) {
    let digit = |number: u16| char::from(DIGITS[usize::from(number)]);
    match value {
        ..SINGLE_DIGITS => line.push(digit(value)),
        _ => line.extend([digit(SINGLE_DIGITS - 1 + value / BASE), digit(value % BASE)]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &[u8] = b"\0asm\x01\0\0\0";

    fn leb128(number: usize) -> Vec<u8> {
        match number {
            ..0x80 => vec![number as u8],
            _ => [vec![number as u8 | 0x80], leb128(number >> 7)].concat(),
        }
    }

    fn sized(bytes: &[u8]) -> Vec<u8> {
        [&leb128(bytes.len()), bytes].concat()
    }

    fn section(id: u8, parts: &[&[u8]]) -> Vec<u8> {
        [vec![id], sized(&parts.concat())].concat()
    }

    /// The functions, between two custom sections that hold `data`.
    fn module(bodies: &[Vec<u8>], data: &[u8]) -> Vec<u8> {
        let (count, custom) = (leb128(bodies.len()), section(0, &[&[0], data]));
        let types = section(3, &[&count, &vec![0; bodies.len()]]);
        let bodies = Vec::from_iter(bodies.iter().flat_map(|body| sized(body)));
        [
            HEADER,
            &custom,
            &types,
            &section(10, &[&count, &bodies]),
            &custom,
        ]
        .concat()
    }

    fn decoded(text: &str) -> Vec<u8> {
        let mut bytes = vec![0; 2 * text.len()];
        let size = pong_decoder::decode(text.as_bytes(), &mut bytes);
        bytes[..size].to_vec()
    }

    /// Every opcode before every byte, so that some functions end in the middle of an operand.
    fn awkward_module() -> Vec<u8> {
        let pairs = (0..=u16::MAX).map(|pair| pair.to_le_bytes().to_vec());
        let all_in_one = Vec::from_iter(pairs.clone().flatten());
        let sizes = [0, 127, 128, 16_383, 16_384].map(|size| all_in_one[..size].to_vec());
        let data = [&all_in_one[..], b"some ~words~ in \"<quotes>\"\n"].concat();
        module(
            &Vec::from_iter(pairs.chain(sizes).chain([all_in_one])),
            &data,
        )
    }

    #[test]
    fn any_module_is_decoded_to_the_same_bytes() {
        for module in [HEADER.to_vec(), awkward_module()] {
            assert!(decoded(&encode(&module).unwrap()) == module);
        }
    }

    #[test]
    fn nothing_is_written_that_ends_a_string_or_a_script() {
        for line in encode(&awkward_module()).unwrap().lines() {
            assert!(line.bytes().all(|byte| (32..127).contains(&byte)));
            assert!(!line.contains(['"', '<', '\\']));
        }
    }

    #[test]
    fn words_stay_readable_and_other_bytes_do_not() {
        assert_eq!(with_words(b"\0some words\x01A~"), " ~some words~!dza");
    }

    #[test]
    fn each_operand_goes_to_the_line_of_its_kind() {
        // No locals, local.get 17, i32.const 18, i32.store offset=19, and end.
        let body = vec![0, 0x20, 17, 0x41, 18, 0x36, 2, 19, 0x0b];
        let text = encode(&module(&[body], b"")).unwrap();
        let lines = Vec::from_iter(text.split('\n'));
        let operands = [Stream::Locals, Stream::Integers, Stream::Offsets];
        assert_eq!(
            operands.map(|stream| lines[stream as usize]),
            ["2", "3", "4"]
        );
    }
}
