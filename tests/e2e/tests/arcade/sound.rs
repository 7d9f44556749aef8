//! The Sound tab and the mute button.

use pong_e2e::{Page, json};

use super::support::*;

/// Logs each note's pitch, and the levels that its gain ramps to.
pub fn listen(page: &Page) {
    page.run(
        "window.notes = [];
         let ramps = [];
         const ramp = AudioParam.prototype.linearRampToValueAtTime;
         AudioParam.prototype.linearRampToValueAtTime = function (level, time) {
             ramps.push(level);
             return ramp.call(this, level, time);
         };
         const { start } = OscillatorNode.prototype;
         OscillatorNode.prototype.start = function (time) {
             notes.push({ hertz: this.frequency.value, ramps: ramps.splice(0) });
             start.call(this, time);
         }",
    );
}

fn heard(page: &Page) -> Vec<u32> {
    page.get("notes.splice(0).map(({ hertz }) => Math.round(hertz))")
}

pub fn nothing_sounds_before_the_player_acts(page: &Page) {
    page.site().add(
        "counted.html",
        std::fs::read_to_string(pong_e2e::checkout("dist/index.html")).expect("the page").replacen(
            "</title>",
            "</title><script>contexts = 0; AudioContext = class extends AudioContext { count = contexts++ }</script>",
            1,
        ),
    );
    page.open("counted.html#redux/watch/hard");
    page.wait_for_text("Ready to serve.");
    page.wait_frames(10);
    assert_eq!(page.eval("contexts"), 0);
    page.button("Serve").click();
    page.wait_for("contexts === 1");
}

pub fn the_five_effects_differ_and_fade(page: &Page) {
    open(page, "");
    open_tab_of_settings(page, "Sound");
    listen(page);
    let mut sounds = Vec::new();
    for name in ["Paddle", "Wall", "Point", "Victory", "Click"] {
        page.button(name).click();
        page.wait_for("notes.length > 0");
        assert_eq!(
            page.eval("notes.every(({ ramps }) => ramps[0] > 0 && ramps.at(-1) === 0)"),
            true
        );
        let sound = heard(page);
        assert!(!sounds.contains(&sound), "{name} sounds like another");
        sounds.push(sound);
    }
    page.button("Close").click();
    assert_eq!(heard(page), sounds[4]);

    page.open("index.html#classic");
    page.button("Serve").click();
    page.wait_for_text("Left 1, Right 0.");
    assert_eq!(heard(page), [&sounds[1][..], &sounds[2]].concat());
}

pub fn the_volume_sets_the_level(page: &Page) {
    open(page, "");
    open_tab_of_settings(page, "Sound");
    listen(page);
    let level = || {
        page.button("Wall").click();
        page.get::<f64>("notes.pop()?.ramps[0] ?? 0")
    };
    let half = level();
    page.slide("Volume", "End");
    assert!(half > 0.0 && (level() - 2.0 * half).abs() < 1e-6);
    page.slide("Volume", "Home");
    assert_eq!(level(), 0.0);
}

pub fn mute_or_no_volume_silences_everything_play_by_ear_too(page: &Page) {
    for silence in [&|| page.control("Mute all sound").click(), &|| {
        page.slide("Volume", "Home")
    }] as [&dyn Fn(); 2]
    {
        open_with(page, "", json!({ "byEar": true }));
        open_tab_of_settings(page, "Sound");
        silence();
        page.open("index.html#classic");
        page.reload();
        listen(page);
        page.button("Serve").click();
        page.wait_for_text("Left 1, Right 0.");
        open_panel(page, "Help");
        assert!(heard(page).is_empty());
    }
}

pub fn lessons_obey_mute_and_play_by_ear_ends_it(page: &Page) {
    open_with(page, "", json!({ "muted": true }));
    open_panel(page, "Settings");
    listen(page);
    page.button("Ball above").click();
    page.wait_for_text("Sound is off.");
    assert!(heard(page).is_empty());
    click(page, &["Play by ear", "Ball above"]);
    assert!(heard(page).len() >= 5 && !page.text().contains("Sound is off."));
}

/// As for a player who is shown a match before they have pressed anything.
pub fn no_sound_is_kept_for_the_first_key(page: &Page) {
    open(page, "classic");
    listen(page);
    page.run(
        "Object.defineProperty(navigator.userActivation, 'hasBeenActive', { value: false });
         probe.named('Serve').click()",
    );
    page.wait_for_text("Left 1, Right 0.");
    assert!(heard(page).is_empty());
}
