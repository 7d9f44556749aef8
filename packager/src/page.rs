//! Changes to the HTML that Trunk writes for the arcade.

use anyhow::{Result, ensure};
use regex_lite::Regex;

const PICTURE: &str = r#"<meta property="og:image" content=""#;

/// Drops the style sheets' comments, and all indentation.
pub fn trim(page: &str) -> Result<String> {
    ensure!(
        !page.contains(r#"<link rel="stylesheet""#),
        "index.html must inline every style sheet"
    );
    remove(page, r"(?ms)/\*.*?\*/|^\s+")
}

/// Moves the requests for the script and the wasm ahead of the style sheets, which take a while to arrive.
pub fn with_early_preloads(page: &str) -> Result<String> {
    let preloads = Regex::new(r#"<link rel="(module)?preload"[^>]*>"#)?;
    let links = String::from_iter(preloads.find_iter(page).map(|link| link.as_str()));
    let page = remove(page, preloads.as_str())?;
    replace(&page, "<style", &format!("{links}<style"))
}

/// Starts the body with the home screen. It is hidden until `script` shows it.
pub fn with_home(page: &str, home: &str, script: &str) -> Result<String> {
    let body =
        format!(r#"<body><div id="prerendered" hidden>{home}</div><script>{script}</script>"#);
    replace(page, "<body>", &body)
}

/// Drops Trunk's script for this one. It comes last, so that the home screen does not wait for it.
pub fn with_program(page: &str, script: &str) -> Result<String> {
    let page = remove(page, r#"(?s)<script type="module"[^>]*>.*?</script>"#)?;
    let end = format!(r#"<script type="module">{script}</script></body>"#);
    replace(&page, "</body>", &end)
}

/// For the one-file arcade, which has nothing beside it.
pub fn without_other_files(page: &str) -> Result<String> {
    let links = r#"<link rel="(preload|modulepreload|manifest|apple-touch-icon)"[^>]*>"#;
    let page = remove(page, links)?;
    let page = remove(&page, &format!("{PICTURE}[^>]*>"))?;
    remove(&page, r#"<a [^>]*href="article\.html".*?</a>"#)
}

/// Gives the picture for chat apps a whole address, since most of them follow no other.
pub fn published_at(page: &str, site: &str) -> Result<String> {
    ensure!(
        Regex::new(r#"^https?://[^\s"<>?#]+$"#)?.is_match(site),
        "'{site}' is not the address of a folder, such as https://example.com/pong/"
    );
    let site = site.trim_end_matches('/');
    replace(page, PICTURE, &format!("{PICTURE}{site}/"))
}

fn replace(page: &str, old: &str, new: &str) -> Result<String> {
    ensure!(page.contains(old), "the arcade's page has no {old}");
    Ok(page.replacen(old, new, 1))
}

fn remove(page: &str, pattern: &str) -> Result<String> {
    let unwanted = Regex::new(pattern)?;
    ensure!(
        unwanted.is_match(page),
        "nothing in the arcade's page matches {pattern}"
    );
    Ok(unwanted.replace_all(page, "").into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TAG: &str = r#"<meta property="og:image" content="card.png">"#;

    #[test]
    fn the_picture_is_in_the_folder_that_the_site_is_published_in() {
        for site in ["https://example.com/pong", "https://example.com/pong/"] {
            assert_eq!(
                published_at(TAG, site).unwrap(),
                r#"<meta property="og:image" content="https://example.com/pong/card.png">"#
            );
        }
    }

    #[test]
    fn what_is_not_the_address_of_a_folder_is_refused() {
        for site in ["example.com", "https://example.com/#lab", "https://a\"b"] {
            assert!(published_at(TAG, site).is_err(), "{site}");
        }
    }
}
