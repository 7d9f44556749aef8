//! Export and import.

use pong_e2e::{Page, Value, json};
use yew_pong::engine::{Axis, Input, Recorder, Setup, Side, Variant};

use super::saving::assert_sample_is_loaded;
use super::stats::result;
use super::support::*;

/// Chooses a file in the open stats panel, and gives the page's answer.
fn import(page: &Page, contents: impl AsRef<[u8]>) -> String {
    page.site().add("chosen.json", contents);
    page.run("window.answered = document.querySelector('dialog [role=alert]')");
    page.control("Import")
        .type_text(&page.site().file("chosen.json").to_string_lossy());
    page.wait_for("![null, answered].includes(document.querySelector('dialog [role=alert]'))");
    page.wait_for("document.querySelector('dialog [role=alert]').getBoundingClientRect().bottom <= innerHeight");
    page.find("dialog [role=alert]").text()
}

fn import_afresh(page: &Page, contents: impl AsRef<[u8]>) -> String {
    open_stored(page, "classic/2p", json!({}));
    open_panel(page, "Stats");
    import(page, contents)
}

fn export(page: &Page) -> Vec<u8> {
    page.button("Export").click();
    std::fs::read(page.wait_for_download("pong-export.json")).expect("the export")
}

fn sample_with(change: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(&sample("export-1.json")).expect("JSON");
    change(&mut file);
    file.to_string()
}

pub fn an_export_of_version_1_imports_whole_however_it_was_saved(page: &Page) {
    let text = sample("export-1.json");
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let quoted = sample_with(|file| {
        file["version"] = json!("1");
        file["totals"]["records"][0]["wins"] = json!(" 12");
    });
    for contents in [
        text.into_bytes(),
        marked.into_bytes(),
        utf16,
        quoted.into_bytes(),
    ] {
        assert_eq!(
            import_afresh(page, contents),
            "Imported. Finished matches: 45. New here: 45."
        );
        close(page);
        assert_sample_is_loaded(page);
    }
}

pub fn an_export_carries_everything_to_another_browser(page: &Page) {
    open_stored(
        page,
        "",
        serde_json::from_str(&sample("storage-1.json")).expect("JSON"),
    );
    open_panel(page, "Stats");
    import_afresh(page, export(page));
    page.reload();
    assert_sample_is_loaded(page);
}

pub fn a_file_that_is_foreign_damaged_newer_or_too_large_changes_nothing(page: &Page) {
    open(page, "");
    MatchPoint::new(Variant::Redux, Side::Left).play(page);
    open_panel(page, "Stats");
    let (before, whole) = (storage(page), sample("export-1.json"));
    for (contents, cause) in [
        (String::new(), "not a Pong export"),
        ("name,score\nA,1".into(), "not a Pong export"),
        (r#"{"version":1,"settings":{}}"#.into(), "not a Pong export"),
        ("null".into(), "not a Pong export"),
        (whole[..whole.len() / 2].into(), "cut short"),
        (
            sample_with(|file| file["version"] = json!(4)),
            "newer version",
        ),
        (
            sample_with(|file| file["settings"]["ballSpeed"] = json!(-1)),
            "damaged at “ballSpeed”",
        ),
        (
            sample_with(|file| file["totals"]["records"][0]["wins"] = json!(1.5)),
            "damaged at “totals”",
        ),
        (
            sample_with(|file| file["results"][1]["game"] = json!("golf")),
            "damaged at “results, item 2”",
        ),
        (
            sample_with(|file| file["matches"][0]["game"] = json!("AAAA")),
            "damaged at “matches, item 1”",
        ),
        (
            whole.clone() + " ".repeat(10_000_001 - whole.len()).as_str(),
            "over 10 MB",
        ),
    ] {
        let answer = import(page, contents);
        assert!(answer.contains(cause), "{answer}");
        assert_eq!(storage(page), before);
    }
}

pub fn an_import_adds_to_the_results_here_and_asks_before_it_replaces_settings(page: &Page) {
    open_with(page, "", json!({ "winScore": 21 }));
    MatchPoint::new(Variant::Redux, Side::Left).play(page);
    open_panel(page, "Stats");
    let before = storage(page);
    assert!(import(page, sample("export-1.json")).starts_with("Replace the settings"));
    page.assert_accessible();
    page.button("Cancel").click();
    assert_eq!(storage(page), before);

    import(page, sample("export-1.json"));
    page.button("Keep my settings").click();
    page.wait_for_text("Imported. Finished matches: 46. New here: 45.");
    page.wait_for_text("First to 21.");
    import(page, sample("export-1.json"));
    page.button("Yes, replace").click();
    page.wait_for_text("Imported. Finished matches: 46. New here: 0.");
    assert_eq!(table(page, "Redux")[0][1], "1");
    close(page);
    assert_sample_is_loaded(page);
}

pub fn an_import_with_no_room_says_so_and_changes_nothing(page: &Page) {
    open(page, "");
    MatchPoint::new(Variant::Redux, Side::Left).play(page);
    fill_storage(page);
    let own = "Object.entries(localStorage).filter(([key]) => key.startsWith('pong.')).sort()";
    let before = page.eval(own);
    open_panel(page, "Stats");
    let answer = import(page, sample("export-1.json"));
    assert!(answer.contains("no room"), "{answer}");
    assert_eq!((page.eval(own), table(page, "Super")), (before, json!([])));
}

pub fn ten_thousand_matches_are_all_counted_and_take_little_room(page: &Page) {
    let results = (0..10_000).map(|index| {
        let mut result = result(index % 10, "redux", if index % 4 == 0 { 0 } else { 9 }, 5);
        result.as_object_mut().expect("an object").remove("version");
        result["time"] = json!(index);
        result
    });
    let file = sample_with(|file| file["results"] = results.collect());
    assert!(import_afresh(page, file).starts_with("Imported."));
    assert_eq!(
        table(page, "Redux"),
        json!([["Easy", "7500", "2500", "3", "3", "9", "300"]])
    );
    assert!(page.get::<usize>("Object.values(localStorage).join().length") < 1_000_000);
}

pub fn an_export_of_very_long_matches_imports_with_their_recordings(page: &Page) {
    // Two restless players who never serve.
    let long_match = |variant: Variant| {
        let mut recorder = Recorder::new(
            Setup {
                variant,
                ..Setup::default()
            },
            1,
        );
        let mut noise = 1_u64;
        while !recorder.is_full() {
            noise = noise
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            let axes = [noise >> 33, noise >> 48].map(|bits| Axis::from(bits as i8));
            recorder.record(Input {
                axes,
                ..Input::default()
            });
        }
        let choice = format!("{}/2p", variant.name());
        (
            format!("pong.match.{choice}"),
            json!({ "version": 1, "choice": choice, "recording": recorder }),
        )
    };
    let stored: Value = [
        Variant::Redux,
        Variant::Rugby,
        Variant::Super,
        Variant::Ts2068,
    ]
    .map(long_match)
    .into_iter()
    .collect();
    assert!(stored.to_string().len() > 1_000_000);
    open_stored(page, "", stored);
    open_panel(page, "Stats");
    let file = export(page);
    assert!(import_afresh(page, file).starts_with("Imported."));
    assert_eq!(
        page.eval("Object.values(localStorage).join().split('replay=').length - 1"),
        4
    );
}
