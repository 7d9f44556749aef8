use pong_e2e::{GAMES, Page, Preference, json};

use super::support::{STEPS, all_examples, description, example, open, problems};

/// Labels that are too small or too large, outside their picture, or over another or a body.
const MISPLACED_LABELS: &str = "probe.all('[part=picture]').flatMap((picture) => {
    // Firefox pads the client rectangle of a shape.
    const box = (shape) => {
        const [{ x, y, width, height }, { a, d, e, f }] = [shape.getBBox(), shape.getScreenCTM()];
        return new DOMRect(a * x + e, d * y + f, a * width, d * height);
    };
    const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    const [frame, others] = [picture.getBoundingClientRect(), probe.all('text, [data-mark=ball], [data-mark=paddle]', picture)];
    return probe.all('text:not([data-ink=score])', picture).filter((label) => {
        const own = box(label);
        return own.height < 12 || own.height > 20
            || own.left + 1 < frame.left || own.right - 1 > frame.right || own.top + 1 < frame.top || own.bottom - 1 > frame.bottom
            || others.some((other) => other !== label && meet(own, box(other)));
    }).map((label) => `${label.textContent} in ${picture.getRootNode().host.outerHTML.slice(0, 60)}`);
})";

pub fn labels_keep_their_size_and_cover_nothing_in_any_game(page: &Page) {
    let busy = GAMES.map(|rules| {
        format!(
            "<pong-figure rules={rules} left=hard right=hard ticks=500 at=100
                show='path contacts velocity hitboxes angles prediction score'></pong-figure>"
        )
    });
    for width in [304, 1200] {
        let figures = all_examples() + busy.concat().as_str();
        open(
            page,
            &format!("<div style='width: {width}px'>{figures}</div>"),
        );
        assert_eq!(problems(page), "");
        assert!(page.get::<u32>("probe.all('text').length") > 30);
        assert_eq!(page.eval(MISPLACED_LABELS), json!([]), "at {width} px");
    }
}

pub fn axe_finds_nothing_in_the_examples(page: &Page) {
    page.set_viewport(320, 640);
    open(page, &all_examples());
    assert_eq!(
        page.eval("document.documentElement.scrollWidth"),
        page.eval("document.documentElement.clientWidth")
    );
    page.assert_accessible();
    page.run("figure.ariaLabel = 'My own words'");
    assert_eq!(description(page, "pong-figure"), "My own words");
    page.prefer(&[Preference::Dark]);
    page.assert_accessible();
}

fn style(page: &Page, selector: &str, property: &str) -> String {
    page.get(&format!(
        "getComputedStyle(probe.all('{selector}')[0]).{property}"
    ))
}

pub fn it_takes_the_pages_font_and_colours_and_the_manuals_theme(page: &Page) {
    let (theme, tag) = (example("Look"), example(STEPS));
    open(
        page,
        &format!(
            "<style>main {{ font-family: cursive; color: rgb(1, 2, 3) }} {theme}</style>{tag}"
        ),
    );
    for (selector, property, value) in [
        ("text", "fontFamily", "cursive"),
        ("button", "fontFamily", "cursive"),
        ("[data-mark=ball]", "color", "rgb(1, 2, 3)"),
        ("[data-mark=path]", "color", "rgb(0, 128, 128)"),
        ("pong-step p", "fontStyle", "italic"),
    ] {
        assert_eq!(style(page, selector, property), value, "{selector}");
    }
    assert_eq!(
        page.find("[part=picture]").eval("element.offsetHeight"),
        320
    );
}

pub fn it_prints_every_step_and_no_control(page: &Page) {
    page.prefer(&[Preference::Dark]);
    open(page, &example(STEPS));
    page.devtools("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    page.wait_for_text("The first serve. The ball meets the paddle");
    assert!(!page.text().contains("Next"));
    assert_eq!(style(page, "[data-mark=ball]", "color"), "rgb(0, 0, 0)");
}

pub fn a_bad_attribute_or_replay_is_named_until_it_is_put_right(page: &Page) {
    open(
        page,
        "<pong-figure ticks=99999999 rules='<b>tennis' replay='UE9ORyYAAACaethCAmNi'></pong-figure>",
    );
    let shown = problems(page);
    for cause in ["“<b>tennis”. Allowed: classic", "… 3600", "cut short"] {
        assert!(shown.contains(cause), "{shown}");
    }
    page.run("figure.replay = null; figure.rules = ' Super '; figure.ticks = 3600; figure.strings = { diagram: 'Ein Feld.' }");
    assert_eq!(problems(page), "");
    assert_eq!(page.eval("figure.state.rules"), "super");
    assert!(description(page, "pong-figure").starts_with("Ein Feld."));
}
