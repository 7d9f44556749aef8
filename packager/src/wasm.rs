//! Puts a wasm module and its wasm-bindgen glue into one piece of JavaScript.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::Regex;

use crate::Mode;

/// JavaScript that declares `loadCore()`, which instantiates `wasm` on its first call and resolves
/// to the exports of `glue`. The glue's own names stay private.
pub fn loader(glue: &str, wasm: &[u8], mode: Mode) -> Result<String> {
    let (glue, exports) = without_exports(glue)?;
    let packed = BASE64_STANDARD.encode(deflate(wasm, mode)?);
    let start = include_str!("start.js");
    Ok(format!(
        "const loadCore = (() => {{\n{glue}\n{start}\nlet core;\n\
         return () => core ??= start(__wbg_init, \"{packed}\").then(() => ({{ {exports} }}));\n}})();\n"
    ))
}

fn deflate(bytes: &[u8], mode: Mode) -> Result<Vec<u8>> {
    if mode == Mode::Quick {
        return Ok(miniz_oxide::deflate::compress_to_vec(bytes, 1));
    }
    let mut packed = Vec::new();
    let format = zopfli::Format::Deflate;
    zopfli::compress(zopfli::Options::default(), format, bytes, &mut packed)?;
    Ok(packed)
}

/// Turns the glue, an ES module, into plain statements and a list of the names that it exported.
fn without_exports(glue: &str) -> Result<(String, String)> {
    ensure!(
        !Regex::new(r"(?m)^import ")?.is_match(glue),
        "the glue imports a JavaScript snippet, which cannot be put in one file"
    );
    let declaration = Regex::new(r"(?m)^export ((?:class|function|const) (\w+))")?;
    let names: Vec<&str> = declaration
        .captures_iter(glue)
        .filter_map(|found| Some(found.get(2)?.as_str()))
        .collect();
    let glue = declaration.replace_all(glue, "$1");
    let glue = Regex::new(r"(?m)^export \{.*")?.replace_all(&glue, "");
    Ok((glue.into_owned(), names.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::without_exports;

    #[test]
    fn exports_become_local_declarations() {
        let glue = "export class A {}\nexport function b() {}\nexport { c as default };";
        let (statements, names) = without_exports(glue).unwrap();
        assert_eq!(statements, "class A {}\nfunction b() {}\n");
        assert_eq!(names, "A, b");
    }

    #[test]
    fn glue_that_needs_another_file_is_refused() {
        let error = without_exports("import { a } from './snippets/a.js';").unwrap_err();
        assert!(error.to_string().contains("snippet"));
    }
}
