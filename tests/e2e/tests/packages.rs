//! Plays in the sites that `./dev packages` builds from the npm package and the crate.

use std::path::Path;

use pong_e2e::{Page, Value, json};

fn open_consumer(page: &Page, name: &str) {
    let sites = std::env::var("CONSUMER_SITES").expect("`./dev packages` runs these tests");
    page.site().add_folder(name, &Path::new(&sites).join(name));
    page.open(&format!("{name}/index.html"));
}

fn the_npm_package_plays_from_a_script_tag(page: &Page) {
    open_consumer(page, "tag");
    page.play_a_point();
}

fn the_npm_package_plays_in_a_react_app(page: &Page) {
    open_consumer(page, "react");
    page.play_a_point();
    page.wait_for_text("React heard 1 to 0");
    page.wait_for_text("First to 3 wins.");
    page.button("Again");
}

fn the_manifest_lists_what_the_element_has(page: &Page) {
    open_consumer(page, "tag");
    page.wait_for_games();
    // Some parts are only in the page, and some only in the enlarged view's pause.
    let gather =
        "(window.parts ??= []).push(...probe.all('[part]').flatMap((each) => [...each.part]))";
    page.run(gather);
    page.button("Enlarge").click();
    page.start_slow_rally();
    page.press("Escape");
    page.find("[part=menu]");
    page.run(gather);
    let listed = |kind: &str| -> Value {
        page.run_with(
            "const manifest = await (await fetch('node_modules/yew-pong/custom-elements.json')).json();
             return manifest.modules[0].declarations[0][args[0]].map(({ name }) => name).sort()",
            json!([kind]),
        )
    };
    for (kind, actual) in [
        ("attributes", "game.constructor.observedAttributes"),
        (
            "members",
            "Object.getOwnPropertyNames(game.constructor.prototype).filter((name) => !/constructor|Callback/.test(name))",
        ),
        ("cssParts", "window.parts"),
        (
            "cssProperties",
            "game.shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules])
                .flatMap((rule) => rule.cssText.match(/--pong-[a-z-]+/g) ?? [])",
        ),
    ] {
        assert_eq!(
            listed(kind),
            page.eval(&format!("[...new Set({actual})].sort()")),
            "{kind}"
        );
    }
}

fn the_crate_plays_with_its_styles_packaged_and_from_git(page: &Page) {
    for source in ["crate", "git"] {
        open_consumer(page, source);
        assert_eq!(
            page.button("Serve").eval("element.offsetHeight >= 44"),
            true,
            "{source}"
        );
        page.play_a_point();
    }
}

pong_e2e::tests![
    the_npm_package_plays_from_a_script_tag,
    the_npm_package_plays_in_a_react_app,
    the_manifest_lists_what_the_element_has,
    the_crate_plays_with_its_styles_packaged_and_from_git,
];
