//! The home screen that the build renders, and its hand-over to the live one.

use std::fs;

use pong_e2e::{MouseButton, Page, Preference, checkout, json};

const PLAY: &str = "Play Super · Easy CPU";
const HOLD_WASM: &str = "<script>
    const held = new Promise((resolve) => (window.releaseWasm = resolve));
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => held.then(() => instantiateStreaming(...given));
    window.loaded = new Promise((resolve) => addEventListener('arcade-loaded', () => resolve()));
</script></head>";

/// Opens the arcade, whose wasm waits for [`let_the_wasm_arrive`].
fn open_early(page: &Page, ending: &str) {
    let arcade = fs::read_to_string(checkout("dist/index.html")).unwrap();
    let held = arcade.replacen("</head>", HOLD_WASM, 1);
    page.site().add_with_start_up("early.html", &held);
    page.open("about:blank");
    page.open(&format!("early.html{ending}"));
}

fn let_the_wasm_arrive(page: &Page) {
    page.run("releaseWasm(); await loaded");
}

fn go_live(page: &Page) {
    let_the_wasm_arrive(page);
    page.wait_for("!document.getElementById('prerendered')");
}

fn save_another_choice(page: &Page) {
    page.open("index.html");
    page.control("Classic No tricks.").click();
    page.control("Hard").click();
    page.button("Play Classic · Hard CPU");
}

fn wait_for_match(page: &Page, fragment: &str) {
    page.button("Serve");
    assert_eq!(page.eval("location.hash"), fragment);
}

/// The most that a colour of any pixel differs between two screenshots, out of 255.
const LARGEST_CHANGE: &str = "
    const [first, second] = await Promise.all([...args].map(async ({ data }) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
        canvas.drawImage(image, 0, 0);
        return canvas.getImageData(0, 0, image.width, image.height).data;
    }));
    return first.reduce((most, value, index) => Math.max(most, Math.abs(value - second[index])), 0)";

pub fn it_is_the_live_home_screen_to_the_pixel(page: &Page) {
    let picture = || page.devtools("Page.captureScreenshot", json!({}));
    for (width, preferences) in [(360, &[Preference::Dark][..]), (1280, &[])] {
        page.set_viewport(width, 740);
        page.prefer(preferences);
        open_early(page, "");
        // The line about a slow load comes with time.
        page.run("document.querySelector('.delayed').remove()");
        let before = picture();
        go_live(page);
        page.wait_frames(2);
        let change = page.run_with(LARGEST_CHANGE, json!([before, picture()]));
        // The same rounded corner can be shaded a little differently when it is drawn again.
        assert!(
            change.as_u64().unwrap() < 24,
            "it changed by {change} at {width} px"
        );
        assert_eq!(page.eval("document.getAnimations().length"), 0);
    }
}

pub fn play_starts_the_game_on_show_whatever_was_saved(page: &Page) {
    save_another_choice(page);
    open_early(page, "");
    page.button(PLAY).click();
    go_live(page);
    wait_for_match(page, "#super/1p/easy");
    assert_eq!(page.focused().eval("element.dataset.control"), "field");
}

pub fn choices_buttons_and_links_are_kept_and_change_nothing_else(page: &Page) {
    open_early(page, "");
    page.control("Classic No tricks.").tap();
    page.control("Hard").tap();
    page.button("Play").tap();
    go_live(page);
    wait_for_match(page, "#classic/1p/hard");

    open_early(page, "");
    page.button("Mute").tap();
    page.control("Lab").tap();
    // On a slow CPU, Yew spreads its first effects over several timers.
    page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 6 }));
    go_live(page);
    page.find(".lab");
    page.button("Unmute");
    page.back();
    page.button("Play Classic · Hard CPU");
}

pub fn a_press_that_the_wasm_arrives_in_is_kept(page: &Page) {
    open_early(page, "");
    page.mouse_down(page.button(PLAY).centre(), MouseButton::Left);
    let_the_wasm_arrive(page);
    page.mouse_up(MouseButton::Left);
    wait_for_match(page, "#super/1p/easy");

    open_early(page, "");
    page.button("Two players").focus();
    page.key_down("Space");
    let_the_wasm_arrive(page);
    page.key_up("Space");
    wait_for_match(page, "#super/2p");
}

pub fn so_is_a_finger_that_is_down(page: &Page) {
    save_another_choice(page);
    open_early(page, "");
    page.finger_down(0, page.button(PLAY).centre());
    let_the_wasm_arrive(page);
    page.finger_up(0);
    wait_for_match(page, "#super/1p/easy");
}

pub fn focus_stays_on_its_control(page: &Page) {
    open_early(page, "");
    page.button("Two players").focus();
    go_live(page);
    assert_eq!(page.focused().text(), "Two players");
}

pub fn another_address_does_not_show_it(page: &Page) {
    for ending in ["#lab", "?from=chat%23lab"] {
        open_early(page, ending);
        assert_eq!(page.eval("probe.names()"), json!([]), "{ending}");
        go_live(page);
        page.find(".lab");
    }
}

pub fn a_slow_load_is_explained_and_without_scripts_only_that_is_said(page: &Page) {
    open_early(page, "");
    page.run("document.getAnimations().forEach((animation) => animation.finish())");
    page.wait_for_text("Pong has not loaded yet.");
    page.assert_accessible();
    page.button(PLAY);

    page.open_html("<iframe sandbox=allow-same-origin src=index.html></iframe>");
    let shown: String = page.get("frames[0].document.body.innerText");
    assert!(shown.starts_with("Pong needs JavaScript"), "{shown}");
    assert!(!shown.contains("Two players"), "{shown}");
}
