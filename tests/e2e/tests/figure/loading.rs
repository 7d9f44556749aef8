use pong_e2e::{Page, json};

use super::support::{
    DEMO, FILLER, LAZY_SCRIPT, SCRIPT, STEPS, all_examples, example, wait_for_figures,
};

fn fetched_scripts(page: &Page) -> Vec<String> {
    let mut paths = Vec::from_iter(page.site().requests().into_keys());
    paths.retain(|path| path.ends_with(".js"));
    paths.sort();
    paths
}

pub fn the_lazy_script_fetches_only_what_the_reader_nears(page: &Page) {
    let lazy = example(LAZY_SCRIPT);
    page.open_html(&format!("{lazy}{FILLER}<pong-game></pong-game>"));
    page.wait_frames(10);
    assert_eq!(fetched_scripts(page), ["/pong-lazy.js"]);
    page.run("game.scrollIntoView()");
    page.wait_for_games();
    assert_eq!(fetched_scripts(page), ["/pong-game.js", "/pong-lazy.js"]);

    page.run(
        "game.after(document.createElement('pong-figure')); game.nextSibling.scrollIntoView()",
    );
    wait_for_figures(page);
    page.wait_for_text("tick 104");
}

pub fn the_three_scripts_work_together_in_any_order(page: &Page) {
    for order in [
        "lazy game figure",
        "lazy figure game",
        "game lazy figure",
        "game figure lazy",
        "figure lazy game",
        "figure game lazy",
        "game lazy lazy",
    ] {
        let tag = |name| format!("<script src=pong-{name}.js></script>");
        let scripts = String::from_iter(order.split(' ').map(tag));
        page.open_html(&format!(
            "{scripts}<pong-figure></pong-figure><pong-game></pong-game>"
        ));
        wait_for_figures(page);
        let result = page.run(
            "await game.serve(); await game.step(104); return [game.state.score, figure.contacts.length]",
        );
        assert_eq!(result, json!([[1, 0], 1]), "{order}");
    }
}

pub fn nothing_shifts_as_the_examples_load(page: &Page) {
    // The first reading is taken as the page is parsed, before anything can have arrived.
    let watch = "<script>
        const heights = () => [...document.querySelectorAll('pong-figure')].map((each) => each.getBoundingClientRect().bottom);
        const first = heights();
        window.shift = 0;
        requestAnimationFrame(function look() {
            shift = Math.max(shift, ...heights().map((bottom, index) => Math.abs(bottom - first[index])));
            requestAnimationFrame(look);
        });
    </script>";
    let examples = all_examples();
    for (script, width) in [
        (&*example(LAZY_SCRIPT), 304),
        (&*example(LAZY_SCRIPT), 1200),
        (SCRIPT, 640),
    ] {
        page.open_html(&format!(
            "{script}<div style='width: {width}px'>{examples}</div>{watch}"
        ));
        wait_for_figures(page);
        page.wait_frames(3);
        let shift: f64 = page.get("shift");
        assert!(shift < 1.0, "{shift} px with {script} at {width} px");
    }
}

pub fn without_scripts_the_steps_are_text(page: &Page) {
    page.open_html("<iframe title=Article sandbox=allow-same-origin></iframe>");
    let text = page.run_with(
        "const frame = document.querySelector('iframe');
         await new Promise((onload) => Object.assign(frame, { onload, srcdoc: args[0] }));
         return frame.contentDocument.body.innerText",
        json!([example(LAZY_SCRIPT) + example(STEPS).as_str()]),
    );
    assert_eq!(
        text,
        "The first serve.\n\nThe ball meets the paddle, and only its horizontal speed changes."
    );
}

pub fn it_plays_under_a_strict_policy(page: &Page) {
    let policy = "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    for (script, extra) in [
        (&*example(LAZY_SCRIPT), ""),
        (SCRIPT, "; require-trusted-types-for 'script'"),
    ] {
        page.site()
            .set_header("content-security-policy", &[policy, extra].concat());
        page.open_html(&[script, &example(DEMO), &all_examples()].concat());
        wait_for_figures(page);
        page.wait_for("figure.state.tick > 0");
        assert_eq!(page.button("Pause").eval("element.offsetHeight"), 44);
    }
}

pub fn a_moved_figure_keeps_its_place_and_a_removed_one_leaves_nothing(page: &Page) {
    page.open_html(SCRIPT);
    let held = "[probe.listeners, probe.observers, probe.pendingTimers]";
    let before = page.eval(held);
    page.run_with(
        "document.querySelector('main').innerHTML = args[0]",
        json!([example(STEPS) + example(DEMO).as_str()]),
    );
    wait_for_figures(page);
    page.button("Next").click();
    page.run("figure.parentNode.append(figure); scrollTo(0, 0)");
    page.wait_for_text("2 of 2 Next The ball meets");
    page.wait_for("!document.querySelector('pong-figure').state.paused");
    page.run("document.querySelector('main').replaceChildren()");
    page.wait_for(&format!(
        "JSON.stringify({held}) === JSON.stringify({before})"
    ));
}
