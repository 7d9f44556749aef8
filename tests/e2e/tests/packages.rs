//! Plays in the sites that `./dev packages` builds from the npm package and the crate.

use std::path::Path;

use pong_e2e::{GAMES, Page, Value, checkout, json};

const GATHER_PARTS: &str =
    "(window.parts ??= []).push(...probe.all('[part]').flatMap((each) => [...each.part]))";

fn open_consumer(page: &Page, name: &str, address: &str) {
    let sites = std::env::var("CONSUMER_SITES").expect("`./dev packages` runs these tests");
    page.site().add_folder(name, &Path::new(&sites).join(name));
    page.open(&format!("{name}/{address}"));
}

fn the_npm_package_plays_from_a_script_tag_below_a_sticky_header(page: &Page) {
    open_consumer(page, "tag", "index.html");
    page.wait_for_games();
    page.run("scrollTo(0, 300)");
    page.play_a_point();
    let score = page.find("[part=scoreboard]");
    assert_eq!(
        score.eval("element.getBoundingClientRect().top >= 63"),
        true
    );
}

fn the_manuals_way_works_in_each_framework_however_late_the_script_is(page: &Page) {
    for app in ["react", "hydrated", "vue", "svelte"] {
        for query in ["", "?late"] {
            open_consumer(page, "apps", &format!("{app}.html{query}"));
            page.wait_for_text("Heard nothing");
            if !query.is_empty() {
                page.wait_for("window.loadGame && !customElements.get('pong-game')");
                page.run("await loadGame()");
            }
            page.button("Again");
            page.wait_for_text("First to 3 wins.");
            page.play_a_point();
            page.wait_for_text("Heard 1 to 0");
            assert_eq!(page.find("[part=problem]").text(), "", "{app}{query}");
        }
    }
}

fn it_fits_a_slide_and_keeps_its_keys_from_the_deck(page: &Page) {
    open_consumer(page, "apps", "slides.html");
    page.wait_for("window.Reveal");
    page.press("ArrowRight");
    page.button("Serve");
    page.wait_for(
        "probe.all('button, [part=instructions]', game).every((each) =>
            each.getBoundingClientRect().bottom <= Reveal.getSlidesElement().getBoundingClientRect().bottom + 1)",
    );
    page.start_slow_rally();
    page.key_down("ArrowDown");
    page.wait_for("game.state.paddles[1] === 180");
    page.press("Space");
    assert_eq!(page.eval("Reveal.getIndices().h"), 1);
}

fn every_game_stays_readable_under_dark_reader(page: &Page) {
    for rules in GAMES {
        open_consumer(page, "tag", "index.html");
        page.wait_for_games();
        page.run(&format!(
            "game.rules = '{rules}';
             const script = Object.assign(document.createElement('script'), {{ src: 'node_modules/darkreader/darkreader.js' }});
             await new Promise((loaded) => (document.head.appendChild(script).onload = loaded));
             DarkReader.enable({{}})"
        ));
        page.wait_for("probe.all('.darkreader', game).length > 0");
        page.wait_for(
            "probe.leastContrast() >= 3 && probe.leastTextContrast('[part=court]') >= 4.5",
        );
    }
}

fn the_manifest_lists_what_the_element_has(page: &Page) {
    open_consumer(page, "tag", "index.html");
    page.wait_for_games();
    // Some parts are only in the page, and some only in the enlarged view's pause.
    page.run(GATHER_PARTS);
    page.button("Enlarge").click();
    page.start_slow_rally();
    page.press("Escape");
    page.find("[part=menu]");
    page.run(GATHER_PARTS);
    assert_listed(page, "pong-game");
}

fn a_figure_works_in_react_and_the_manifest_lists_what_it_has(page: &Page) {
    // The manifest is fetched from there.
    open_consumer(page, "tag", "index.html");
    open_consumer(page, "apps", "figure.html");
    page.button("Next").click();
    page.wait_for_text("(368, 232)");
    page.wait_for_text("The return.");
    assert_eq!(page.find("[part=problem]").text(), "");
    page.run(GATHER_PARTS);
    assert_listed(page, "pong-figure");
}

fn assert_listed(page: &Page, tag: &str) {
    let element = page.find(tag);
    let listed = |kind: &str| -> Value {
        page.run_with(
            "const manifest = await (await fetch('/tag/node_modules/yew-pong/custom-elements.json')).json();
             const declared = manifest.modules.flatMap((module) => module.declarations).find(({ tagName }) => tagName === args[0]);
             return declared[args[1]].map(({ name }) => name).sort()",
            json!([tag, kind]),
        )
    };
    for (kind, actual) in [
        ("attributes", "element.constructor.observedAttributes"),
        (
            "members",
            "[element.__proto__, element.__proto__.__proto__].flatMap(Object.getOwnPropertyNames)
                .filter((name) => !/constructor|Callback/.test(name))",
        ),
        ("cssParts", "window.parts"),
        (
            "cssProperties",
            "element.shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules])
                .flatMap((rule) => rule.cssText.match(/--pong-[a-z-]+/g) ?? [])",
        ),
    ] {
        assert_eq!(
            listed(kind),
            element.eval(&format!("[...new Set({actual})].sort()")),
            "{kind}"
        );
    }
}

fn the_crate_plays_with_its_styles_packaged_and_from_git(page: &Page) {
    for source in ["crate", "git"] {
        open_consumer(page, source, "index.html");
        assert_eq!(
            page.button("Serve").eval("element.offsetHeight >= 44"),
            true,
            "{source}"
        );
        page.play_a_point();
        page.button("Next").click();
        page.wait_for_text("2 of 2 Next The point.");
    }
    let read = |path| std::fs::read_to_string(checkout(path)).unwrap();
    assert!(read("docs/figures.md").contains(&read("tests/consumers/yew/src/first_serve.rs")));
}

pong_e2e::tests![
    the_npm_package_plays_from_a_script_tag_below_a_sticky_header,
    the_manuals_way_works_in_each_framework_however_late_the_script_is,
    it_fits_a_slide_and_keeps_its_keys_from_the_deck,
    every_game_stays_readable_under_dark_reader,
    the_manifest_lists_what_the_element_has,
    a_figure_works_in_react_and_the_manifest_lists_what_it_has,
    the_crate_plays_with_its_styles_packaged_and_from_git,
];

fn main() -> std::process::ExitCode {
    pong_e2e::run(&[("packages", tests())])
}
