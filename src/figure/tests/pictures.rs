//! What is drawn and said, against what the engine does.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::support::{model, plan};
use crate::engine::{DVec2, Variant};
use crate::figure::degrees;
use crate::figure::description::description;
use crate::figure::track::{Body, Track};
use crate::figure::{FigureStrings, FigureText};

fn svg(attributes: &str) -> String {
    plan(attributes).to_svg(None, &FigureStrings::default())
}

fn described(attributes: &str) -> String {
    let model = model(attributes);
    description(&model.run, &model.section, &FigureStrings::default())
}

/// The points of each part of a mark that is made of straight lines.
fn lines(svg: &str, mark: &str) -> Vec<Vec<DVec2>> {
    let element = svg
        .split('<')
        .find(|element| element.contains(&format!("data-mark=\"{mark}\"")));
    let data = element
        .and_then(|element| element.split(" d=\"").nth(1)?.split('"').next())
        .unwrap_or("");
    let point = |text: &str| {
        DVec2::from_slice(&Vec::from_iter(
            text.split(' ').map(|number| number.parse::<f64>().unwrap()),
        ))
    };
    data.split('M')
        .skip(1)
        .map(|line| line.split('L').map(point).collect())
        .collect()
}

fn position_at(track: &Track, tick: f64) -> DVec2 {
    let index = track
        .0
        .iter()
        .rposition(|keyframe| keyframe.0 <= tick + 1e-9)
        .unwrap();
    match track.0[index..] {
        [(start, from), (end, to), ..] => from.lerp(to, (tick - start) / (end - start)),
        _ => track.0[index].1,
    }
}

#[test]
fn the_path_turns_at_each_contact_and_ends_where_the_ball_leaves() {
    let path = |attributes| lines(&svg(attributes), "path").remove(0);
    let corners = [
        (200.0, 120.0),
        (368.0, 232.0),
        (365.0, 234.0),
        (296.0, 188.0),
    ];
    assert_eq!(
        path(r#"paddles="90 170" ticks="120""#),
        corners.map(DVec2::from)
    );
    assert_eq!(path("").last().unwrap().x, 406.0);
    let corners = [(26.5, 8.5), (28.5, 10.5), (26.5, 12.5)];
    assert_eq!(
        path(r#"rules="ts2068" ball="26 8 1 1" ticks="24""#),
        corners.map(DVec2::from)
    );
}

#[test]
fn a_corner_has_the_normal_of_the_corner_and_not_of_the_face() {
    let normal = lines(
        &svg(r#"rules="redux" ball="600 256 400 0" ticks="45""#),
        "normals",
    )
    .remove(0);
    assert!(
        normal[0].abs_diff_eq(DVec2::new(770.0, 260.0), 0.002),
        "{normal:?}"
    );
    assert!(
        (normal[1] - normal[0])
            .normalize()
            .abs_diff_eq(DVec2::new(-20_f64.sqrt(), -4.0) / 6.0, 0.001)
    );
}

#[test]
fn the_angles_are_those_of_supers_zones() {
    let picture = svg(r#"rules="super" ball="400 300 200 0" show="angles""#);
    let rays = lines(&picture, "angles")
        .into_iter()
        .filter(|line| line.len() == 2);
    let degrees = Vec::from_iter(rays.map(|ray| degrees(ray[1] - ray[0]).round()));
    assert_eq!(degrees, [-60.0, -30.0, 5.0, 30.0, 60.0]);
    assert_eq!(lines(&picture, "zones").len(), 4);
}

#[test]
fn it_says_what_happens_and_briefly() {
    assert_eq!(
        described(r#"paddles="90 170" ticks="120""#),
        "A Pong court. The ball starts at (200, 120) with velocity (120, 80). \
         At tick 84 Right returns it. At tick 86 it bounces off the bottom wall."
    );
    let fast = r#"rules="redux" ball="400 300 3000 0" ticks="12""#;
    assert!(described(fast).ends_with("At tick 8 Right returns it."));
    assert!(
        described(&format!(r#"{fast} sweep="off""#))
            .contains("At tick 8 it passes through Right’s paddle.")
    );
    let trapped = described(r#"ball="200 120 1000000 0" ticks="600""#);
    assert!(
        trapped.contains("left out") && trapped.len() < 400,
        "{trapped}"
    );
}

#[test]
fn a_picture_is_animated_only_if_its_figure_plays() {
    assert!(!svg(r#"controls="scrub drag""#).contains("<animate"));
    assert!(svg(r#"controls="play""#).contains(r#"repeatCount="1""#));
    let looping = svg(r#"loop="" ticks="120""#);
    assert!(
        looping.contains("<animateTransform ") && looping.contains(r#"repeatCount="indefinite""#)
    );
    assert!(looping.contains(r#"dur="2.7s""#));
}

#[test]
fn an_authors_words_stay_text_in_a_picture() {
    let strings = FigureStrings::default().with(FigureText::AtTick, "<b>{tick}");
    let picture = plan("").to_svg(Some("</title><script>&\0"), &strings);
    assert!(picture.contains("<title>&#60;/title&#62;&#60;script&#62;&#38; </title>"));
    assert!(picture.contains("&#60;b&#62;86") && !picture.contains("<b>"));
}

#[test]
fn the_busiest_picture_stays_small() {
    let all = "path contacts velocity hitboxes angles prediction score";
    let picture = svg(&format!(
        r#"ball="200 120 1000000 1" ticks="3600" show="{all}" loop="""#
    ));
    assert!(picture.len() < 3_000_000, "{} bytes", picture.len());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn keyframes_and_normals_agree_with_the_engine_in_every_game(game in 0..5_usize, seed: u32) {
        let attributes = format!(r#"rules="{}" seed="{seed}" left="easy" right="hard" ticks="900""#, Variant::ALL[game].name());
        let (model, mut contacts) = (model(&attributes), Vec::new());
        model.run.play(0..900, &mut |tick, _, game, events| {
            contacts.extend(events.iter().filter_map(|event| event.contact()));
            for (track, body) in model.section.tracks.iter().zip(Body::ALL) {
                assert!(position_at(track, tick.into()).abs_diff_eq(body.position(game), 0.05), "{attributes} at {tick}");
            }
        });
        let arrows = Vec::from_iter(lines(&svg(&attributes), "normals").into_iter().step_by(2));
        prop_assert_eq!(arrows.len(), contacts.len());
        for (arrow, (at, normal)) in arrows.iter().zip(contacts) {
            prop_assert!((arrow[1] - at).normalize().abs_diff_eq(normal, 0.002));
        }
    }
}

#[test]
fn the_manual_lists_every_text() {
    let manual = include_str!("../../../docs/figures.md");
    for &text in FigureText::ALL {
        let english = FigureStrings::default().get(text);
        let row = format!("| `{}` | {english} |", text.key());
        assert!(manual.contains(&row), "{row}");
    }
}
