use pong_e2e::{Browser, Page, json};

use super::scaled;

/// The work comes in this many parts, after two more of warm-up.
const PARTS: u32 = 20;

/// Notes the wasm's memory, and hands frames to `runFrame`, so that hours take seconds.
const FAST_CLOCK: &str = "<script>
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
        const made = await instantiate(...args);
        window.memory = Object.values(made.instance.exports).find((each) => each instanceof WebAssembly.Memory);
        return made;
    };
    const pending = new Map();
    let now = 0, lastId = 0;
    window.requestAnimationFrame = (callback) => pending.set(++lastId, callback) && lastId;
    window.cancelAnimationFrame = (id) => pending.delete(id);
    window.runFrame = async () => {
        while (!pending.size) await scheduler.postTask(() => {});
        if (pending.size > 1) throw new Error('a second frame loop');
        const [[id, callback]] = pending;
        pending.delete(id);
        callback(now += 250);
        await scheduler.postTask(() => {});
    };
</script>";

#[derive(Debug, PartialEq)]
struct Footprint {
    wasm_bytes: u64,
    nodes: u64,
    listeners: u64,
}

fn footprint(page: &Page) -> Footprint {
    // A collected element's wasm half is freed in a later task, and lets go of more in turn.
    for _ in 0..2 {
        page.wait_frames(2);
        page.devtools("HeapProfiler.collectGarbage", json!({}));
    }
    let counters = page.devtools("Memory.getDOMCounters", json!({}));
    let count = |name: &str| counters[name].as_u64().expect("a count");
    Footprint {
        wasm_bytes: page.get("memory.buffer.byteLength"),
        nodes: count("nodes"),
        listeners: count("jsEventListeners"),
    }
}

/// Runs `once` `count` times, beside a match of two CPUs.
fn assert_flat(page: &Page, count: u32, once: &str) {
    for browser in [Browser::Firefox, Browser::WebKit] {
        page.skip_in(
            browser,
            "only Chromium counts nodes and collects garbage on request",
        );
    }
    page.open_with_element(&format!("{FAST_CLOCK}<pong-game rules=rugby left=hard right=medium win-score=endless seed=1></pong-game>"));
    page.run("await game.serve()");
    let run_part = || {
        // Each part ends in the same phase, since phases differ in their nodes.
        page.run(&format!(
            "for (let turn = 0; turn < {}; turn++) {{ {once} }}
             while (game.state.phase !== 'rally') await runFrame()",
            scaled(count) / PARTS
        ));
        footprint(page)
    };
    run_part();
    let warm = run_part();
    for part in 1..=PARTS {
        assert_eq!(run_part(), warm, "after part {part} of {PARTS}");
    }
    eprint!("{} times: {warm:?} ", scaled(count));
}

pub fn four_hours_of_play_leave_memory_flat(page: &Page) {
    const FRAMES_A_SECOND: u32 = 4;
    assert_flat(page, 4 * 3600 * FRAMES_A_SECOND, "await runFrame()");
    assert_eq!(
        page.eval("game.state.score[0] + game.state.score[1] > 20"),
        true,
        "the match stalled"
    );
}

pub fn ten_thousand_resets_leave_memory_flat(page: &Page) {
    assert_flat(
        page,
        10_000,
        "await game.reset(); await game.serve(); await runFrame()",
    );
}

pub fn a_thousand_mounts_leave_memory_flat(page: &Page) {
    assert_flat(
        page,
        1_000,
        "const another = document.body.appendChild(document.createElement('pong-game'));
         await another.serve();
         another.remove()",
    );
}
