//! The collision lab.

use pong_e2e::{MouseButton, Page, Preference, json};

fn open(page: &Page) {
    page.open("index.html#lab");
    page.wait_for_text("8 of 8 pass");
}

/// Waits until the readout's entry `name` begins with `value`.
fn expect(page: &Page, name: &str, value: &str) {
    page.wait_for(&format!(
        "[...document.querySelectorAll('.lab-readout dt')]
            .find((term) => term.textContent === '{name}').nextSibling.textContent.startsWith('{value}')"
    ));
}

fn run_scenario(page: &Page, name: &str, ticks: u32) {
    page.button(name).click();
    expect(page, "Tick", &ticks.to_string());
    page.button("Play");
}

fn failing(page: &Page) -> Vec<String> {
    page.get("[...document.querySelectorAll('.lab-scenarios .fail')].map((verdict) => verdict.previousSibling.textContent)")
}

fn drawing(page: &Page, class: &str) -> String {
    page.get(&format!(
        "document.querySelector('.lab-diagram .{class}').getAttribute('d')"
    ))
}

fn without_the_sweep_a_fast_ball_tunnels(page: &Page) {
    open(page);
    run_scenario(page, "Very fast ball", 12);
    expect(
        page,
        "Last event",
        "Right return in tick 8 at (764, 300), normal (−1, 0)",
    );
    assert!(drawing(page, "swept").contains("L764.000 300.000"));
    assert!(drawing(page, "contact").contains("M770.000 300.000"));

    page.control("Swept collision").click();
    page.wait_for_text("6 of 8 pass");
    assert_eq!(failing(page), ["Moving paddle", "Very fast ball"]);
    run_scenario(page, "Very fast ball", 9);
    expect(page, "Last event", "Point to Left");
    assert!(drawing(page, "swept").contains("M750.000 300.000L800.000 300.000"));
    page.assert_at_rest();
}

fn without_correction_an_overlap_stays(page: &Page) {
    open(page);
    run_scenario(page, "Start inside a paddle", 2);
    expect(page, "Overlap", "0");
    page.control("Positional correction").click();
    page.wait_for_text("7 of 8 pass");
    assert_eq!(failing(page), ["Start inside a paddle"]);
    run_scenario(page, "Start inside a paddle", 2);
    expect(page, "Overlap", "8");
}

fn the_sliders_change_the_return(page: &Page) {
    open(page);
    let fan = drawing(page, "returns");
    page.slide("Maximum angle", "End");
    run_scenario(page, "Edge hit", 45);
    expect(page, "Angle from level", "−90°");
    assert_ne!(drawing(page, "returns"), fan);

    // The opening position meets the paddle 29% of the way from its centre to its top.
    page.reload();
    page.slide("Dead zone", "End");
    page.slide("Ball speed", "End");
    for _ in 0..5 {
        page.button("Step").click();
    }
    expect(page, "Velocity", "(−6000, 0)");
}

fn the_keyboard_places_aims_and_steps_the_ball(page: &Page) {
    open(page);
    assert_eq!(page.control("Ball x").eval("element.value"), json!("400"));
    page.slide("Ball x", "ArrowRight");
    page.slide("Ball y", "ArrowLeft");
    page.slide("Direction", "End");
    expect(page, "Ball", "(401, 179)");
    expect(page, "Predicted arrival", "y = 179");
    page.button("Step").focus();
    for _ in 0..3 {
        page.press("Enter");
    }
    page.wait_for("document.querySelector('.lab-details [aria-live]').textContent.startsWith('Tick 3. Ball at (379, 179)')");
    page.button("Restart").click();
    expect(page, "Ball", "(401, 179)");
}

fn a_press_places_the_ball_and_a_drag_aims_it(page: &Page) {
    open(page);
    let start = page.find(".lab-diagram").centre().offset(-60, 60);
    page.mouse_down(start, MouseButton::Left);
    page.mouse_move(start.offset(80, 80));
    page.mouse_up(MouseButton::Left);
    expect(page, "Ball", "(3");
    expect(page, "Angle from level", "4");
    let [x, y] = ["Ball x", "Ball y"].map(|name| {
        page.control(name)
            .eval("element.valueAsNumber")
            .as_f64()
            .unwrap()
    });
    assert!(
        y > 340.0 && (x + y - 700.0).abs() < 5.0,
        "placed at {x}, {y}"
    );

    // With the button up, moving aims no more.
    page.mouse_move(start.offset(80, -80));
    page.wait_frames(2);
    expect(page, "Angle from level", "4");
}

fn super_shows_its_zones_and_cpus_keep_a_rally_going(page: &Page) {
    open(page);
    page.control("Super").click();
    page.wait_for("document.querySelector('.pong').dataset.rules === 'super'");
    assert_eq!(drawing(page, "zones").matches('M').count(), 2 * 4);
    page.slide("Right paddle", "Home");
    page.control("CPUs move the paddles").click();
    page.button("Play").click();
    expect(page, "Last event", "Right return");
}

fn the_lab_is_accessible_and_fits_a_phone(page: &Page) {
    open(page);
    page.control("Swept collision").click();
    page.assert_accessible();
    page.prefer(&[Preference::Dark]);
    page.set_viewport(320, 640);
    page.run("scrollTo(0, 0)");
    page.assert_accessible();
    assert!(page.get::<bool>("document.documentElement.scrollWidth <= innerWidth"));
}

pong_e2e::tests![
    without_the_sweep_a_fast_ball_tunnels,
    without_correction_an_overlap_stays,
    the_sliders_change_the_return,
    the_keyboard_places_aims_and_steps_the_ball,
    a_press_places_the_ball_and_a_drag_aims_it => everywhere,
    super_shows_its_zones_and_cpus_keep_a_rally_going,
    the_lab_is_accessible_and_fits_a_phone,
];
