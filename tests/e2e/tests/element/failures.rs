//! Where the game cannot start, the reader is told why.

use pong_e2e::Page;

use super::layout::documented_snippet;

const OLD_BROWSER: &str = "<script>CSS.supports = () => false</script>";
const TOO_OLD: &str = "needs a newer browser: Safari 16.4";

pub fn an_old_browser_is_told_so(page: &Page) {
    page.open_html(&format!("{OLD_BROWSER}{}", documented_snippet()));
    page.wait_for_text(TOO_OLD);
    let arcade = std::fs::read_to_string(page.site().file("index.html")).unwrap();
    let old = arcade.replacen("</head>", &format!("{OLD_BROWSER}</head>"), 1);
    std::fs::write(page.site().file("old.html"), old).unwrap();
    page.open("old.html");
    page.wait_for_text(TOO_OLD);
}

pub fn the_arcade_says_when_wasm_is_blocked_or_did_not_arrive(page: &Page) {
    for file in std::fs::read_dir(page.site().file("")).unwrap().flatten() {
        if file.path().extension().is_some_and(|kind| kind == "wasm") {
            std::fs::remove_file(file.path()).unwrap();
        }
    }
    page.open("index.html");
    page.wait_for_text("could not be loaded");
    page.take_errors();
    let policy = "script-src 'self' 'unsafe-inline'";
    page.site().set_header("content-security-policy", policy);
    page.open("arcade.html");
    page.wait_for_text("needs WebAssembly");
    page.wait_frames(3);
    page.take_errors();
}

pub fn the_snippet_is_silent_while_it_loads_and_then_says_that_it_has_not(page: &Page) {
    std::fs::write(page.site().file("pong-game.js"), "").unwrap();
    page.open_html(&documented_snippet());
    assert_eq!(page.text(), "Test");
    page.run("document.getAnimations().forEach((animation) => animation.finish())");
    page.wait_for_text("The game has not loaded.");
    assert!(!page.text().contains("needs JavaScript"));
}
