//! The service worker: playing offline, taking new releases, and what it leaves alone.

use std::fs;

use pong_e2e::{Browser, PATIENCE, Page, checkout, document, json, poll};

/// Uploads the arcade to `folder`, with `edit` applied to its page.
fn publish(page: &Page, folder: &str, edit: impl FnOnce(String) -> String) {
    page.site().add_folder(folder, &checkout("dist"));
    let arcade = edit(fs::read_to_string(checkout("dist/index.html")).unwrap());
    let path = format!("{folder}index.html");
    page.site().add_with_start_up(&path, &arcade);
}

fn install(page: &Page, folder: &str) {
    publish(page, folder, |arcade| arcade);
    page.open(folder);
    page.run("await navigator.serviceWorker.ready");
}

/// Loads an address anew, and waits until the arcade is live.
fn visit(page: &Page, address: &str) {
    page.open("about:blank");
    page.open(address);
    page.wait_for("document.querySelector('body > main')");
}

/// The wasm that the open page runs.
fn wasm_name(page: &Page) -> String {
    page.get("document.querySelector('link[rel=preload]').href.split('/').pop()")
}

fn release_name(release: u8) -> String {
    format!("arcade-{release:016x}.wasm")
}

/// Visits in another tab until `condition` holds there. Each visit has the worker look for a release.
fn visit_until(page: &Page, folder: &str, condition: impl Fn() -> bool) {
    page.in_another_tab(|| {
        let holds = poll(PATIENCE, || {
            visit(page, folder);
            condition().then_some(())
        });
        holds.expect("the worker to catch up");
    });
}

pub fn the_arcade_installs_under_any_path_and_plays_offline(page: &Page) {
    install(page, "games/pong/");
    let icons = page.run(
        "const { href } = document.querySelector('link[rel=manifest]');
         const { icons } = await (await fetch(href)).json();
         const size = async ({ src }) => (await createImageBitmap(await (await fetch(new URL(src, href))).blob())).width;
         return Promise.all(icons.map(size))",
    );
    assert_eq!(icons, json!([192, 512]));
    if page.browser() == Browser::Chromium {
        let found = page.devtools("Page.getInstallabilityErrors", json!({}));
        assert_eq!(found["installabilityErrors"], json!([]));
    }
    page.site().stop();
    for address in ["games/pong/#classic", "games/pong/index.html?a=b#classic"] {
        visit(page, address);
        page.button("Serve");
    }
    page.play_a_point();
}

pub fn a_release_is_taken_whole_and_leaves_a_match_alone(page: &Page) {
    install(page, "pong/");
    let (site, first) = (page.site(), wasm_name(page));
    let wasm = fs::read(checkout("dist").join(&first)).unwrap();
    let upload_page = |release| {
        publish(page, "pong/", |arcade| {
            arcade.replace(&first, &release_name(release))
        });
        fs::remove_file(site.file(&format!("pong/{first}"))).unwrap();
    };
    let upload_wasm = |release| site.add(&format!("pong/{}", release_name(release)), &wasm);
    visit(page, "pong/#classic");
    page.play_a_point();
    page.run("window.isTheSamePage = true");

    upload_page(2);
    let missing = format!("/pong/{}", release_name(2));
    visit_until(page, "pong/", || {
        assert_eq!(wasm_name(page), first);
        // A second try shows that the first has ended.
        site.requests().get(&missing) > Some(&1)
    });
    upload_wasm(2);
    visit_until(page, "pong/", || wasm_name(page) == release_name(2));
    let is_kept = format!("!!(await caches.match('{first}'))");
    assert_eq!(page.eval(&is_kept), true);

    upload_wasm(3);
    upload_page(3);
    visit_until(page, "pong/", || wasm_name(page) == release_name(3));
    page.wait_for(&format!("!{is_kept}"));
    assert_eq!(page.eval("window.isTheSamePage"), true);
    page.wait_for_text("Left 1, Right 0");
    site.stop();
    visit(page, "pong/");
    assert_eq!(wasm_name(page), release_name(3));
}

pub fn other_pages_and_the_api_always_come_from_the_host(page: &Page) {
    install(page, "");
    visit(page, "");
    assert_eq!(page.eval("!!navigator.serviceWorker.controller"), true);
    let paths = ["api/scores", "rooms/1", "article.html", "blog/index.html"];
    page.site().set_header("cache-control", "no-store");
    let answers = || {
        let fetch = "return Promise.all([...args].map((path) => fetch(path).then((response) => response.ok, () => 'offline')))";
        page.run_with(fetch, json!(paths))
    };
    for path in paths {
        page.site().add(path, document("Not the arcade"));
    }
    assert_eq!(answers(), json!([true, true, true, true]));
    page.open("blog/");
    page.wait_for_text("Not the arcade");

    visit(page, "");
    page.site().stop();
    assert_eq!(answers(), json!(paths.map(|_| "offline")));
}

pub fn a_page_that_replaces_the_arcade_is_shown(page: &Page) {
    install(page, "");
    page.site().add("index.html", document("Something else"));
    visit(page, "");
    page.wait_for("!(await navigator.serviceWorker.getRegistration())");
    assert_eq!(page.eval("await caches.keys()"), json!([]));
    visit(page, "");
    page.wait_for_text("Something else");
}

pub fn no_worker_comes_from_another_name_or_replaces_the_sites_own(page: &Page) {
    const WATCH: &str = "<script>
        const { register } = ServiceWorkerContainer.prototype;
        ServiceWorkerContainer.prototype.register = function (script) {
            window.registered = true;
            return register.call(this, script);
        };
    </script></head>";
    let registers = |source: &str, path: &str| {
        let arcade = fs::read_to_string(checkout("dist").join(source)).unwrap();
        let watched = arcade.replacen("</head>", WATCH, 1);
        page.site()
            .add_folder(path.split('/').next().unwrap(), &checkout("dist"));
        page.site().add_with_start_up(path, &watched);
        visit(page, path);
        // This is answered after the page's own question.
        page.eval("await navigator.serviceWorker.getRegistration(), !!window.registered") == true
    };
    assert!(!registers("index.html", "renamed/pong.html"));
    assert!(!registers("arcade.html", "alone/index.html"));
    page.site().add("taken/own.js", "");
    page.run("await navigator.serviceWorker.register('/taken/own.js')");
    assert!(!registers("index.html", "taken/index.html"));
    assert!(registers("index.html", "free/index.html"));
}
