//! Makes JavaScript small, and safe to place anywhere.

use std::fmt::Write;

use anyhow::{Result, ensure};
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;
use regex_lite::Regex;

pub fn minify(script: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, script, SourceType::mjs()).parse();
    ensure!(
        parsed.errors.is_empty(),
        "the script has errors: {:?}",
        parsed.errors
    );
    let names = Minifier::new(MinifierOptions::default()).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(names.scoping)
        .with_private_member_mappings(names.class_private_mappings);
    Ok(printer.build(&parsed.program).code)
}

/// Rewrites a script so that it means the same in any character encoding and inside an inline
/// `<script>`. Each escape is valid in strings, regular expressions and comments alike.
pub fn portable(script: &str) -> String {
    let markup = Regex::new(r"(?i)<(/script|script|!--)").expect("a valid pattern");
    let script = markup.replace_all(script, r"\x3C$1");
    let mut ascii = String::with_capacity(script.len());
    for character in script.chars() {
        if character.is_ascii() {
            ascii.push(character);
        } else {
            for unit in character.encode_utf16(&mut [0; 2]) {
                write!(ascii, "\\u{unit:04x}").expect("a string accepts any text");
            }
        }
    }
    ascii
}

#[cfg(test)]
mod tests {
    use super::portable;

    #[test]
    fn text_outside_ascii_is_escaped() {
        assert_eq!(portable("'1–2 🏓'"), r"'1\u20132 \ud83c\udfd3'");
    }

    #[test]
    fn nothing_can_end_an_inline_script() {
        assert_eq!(
            portable("a < b && '<!-- <script></SCRIPT>'"),
            r"a < b && '\x3C!-- \x3Cscript>\x3C/SCRIPT>'"
        );
    }
}
