//! Puts a wasm module, its wasm-bindgen glue and the code that uses them into one script.

use std::path::Path;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::mode::Mode;
use crate::{encoding, files, script};

/// A compiled program.
pub struct Compiled {
    pub glue: String,
    pub module: Vec<u8>,
    /// The module of `pong-decoder`.
    decoder: Vec<u8>,
}

pub fn read(folder: &Path, program: &str) -> Result<Compiled> {
    Ok(Compiled {
        glue: files::read_text(folder.join(format!("{program}.js")))?,
        module: files::read(folder.join(format!("{program}_bg.wasm")))?,
        decoder: files::read(folder.join("decoder.wasm"))?,
    })
}

/// A classic script with no globals that runs `program`. The program may call `loadCore()`, which
/// instantiates the module once and resolves to the exports of its glue.
pub fn bundle(compiled: &Compiled, program: &str, mode: Mode) -> Result<String> {
    let (glue, exports) = without_exports(&compiled.glue)?;
    let start = include_str!("start.js");
    let mut code = format!(
        "(() => {{
            const loadCore = (() => {{
                {glue}
                {start}
                let core;
                return () => core ??= start(WASM, __wbg_get_imports()).then(({{ instance, module }}) => {{
                    __wbg_finalize_init(instance, module);
                    return {{ {exports} }};
                }});
            }})();
            {program}
        }})();"
    );
    if mode == Mode::Release {
        code = script::minify(&code)?;
    }
    let code = script::portable(&code);
    let decoder = format!("{:?}", compiled.decoder).replace(' ', "");
    let text = encoding::encode(&compiled.module)?.replace('\n', r"\n");
    Ok(format!(
        "(WASM=>{{\"use strict\";{code}\n}})({{decoder:{decoder},text:\"{text}\"}});\n"
    ))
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
    // Only the glue's own loader, which is never called, asks where it is. Only a module may.
    Ok((
        glue.replace("import.meta.url", "undefined"),
        names.join(", "),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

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
