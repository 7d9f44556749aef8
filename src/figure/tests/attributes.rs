//! Reading a tag, and writing one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::support::{model, plan, read, read_with_steps, replay};
use crate::engine::{DVec2, Score, Side, Variant};
use crate::figure::numbers::{parse, plain};
use crate::figure::{Clip, Control, Edit, Mark, Model, Plan, Subject};

#[test]
fn a_bare_tag_is_the_first_serve_up_to_its_point() {
    assert_eq!(plan(""), Plan::default());
    assert_eq!(model("").run.ticks, 104);
    assert_eq!(model(r#"ball="200 120 0 80""#).run.ticks, 600);
}

#[test]
fn case_commas_line_ends_and_blanks_do_not_matter() {
    assert_eq!(
        plan(
            "rules=\" Redux \" ball=\"200,\r\n 1.2E2, +120 ,−80\" show=\"Velocity,SCORE\" ticks=\" \" loop=\"false\""
        ),
        plan(r#"rules="redux" ball="200 120 120 -80" show="velocity score""#),
    );
    assert_eq!(plan(r#"show="""#).show, []);
    assert_eq!(
        plan(r#"controls="""#).controls,
        [Control::Play, Control::Scrub]
    );
}

#[test]
fn a_bad_value_is_named_with_its_cause_and_the_default_stands() {
    for (name, value, cause) in [
        (
            "rules",
            "tennis",
            "classic, redux, rugby, super, ts2068, wall",
        ),
        ("ticks", "3601", "3600"),
        ("ticks", "1e99", "3600"),
        ("ticks", "1.5", "3600"),
        ("at", "105", "104"),
        ("ball", "1 2 3", "x y vx vy"),
        ("ball", "200 120 NaN 0", "x y vx vy"),
        ("ball", "200 120 2e6 0", "1000000"),
        ("ball", "900 120 1 1", "outside the field"),
        ("paddles", "90 181", "a paddle is outside"),
        ("score", "5 2", "the match is over"),
        ("score", "-1 2", "4 2"),
        ("left", "human", "still, up, down, easy"),
        ("seed", "-1", "0, 1, 2"),
        ("sweep", "maybe", "off, on"),
        ("pace", "0", "0.02–4"),
        ("show", "paths", "path, contacts"),
    ] {
        let (plan, problems) = read(&format!("{name}=\"{value}\""));
        let [problem] = &problems[..] else {
            panic!("{name}={value}: {problems:?}")
        };
        assert!(
            [name, value, cause]
                .iter()
                .all(|part| problem.contains(part)),
            "{problem}"
        );
        assert_eq!(plan, Plan::default(), "{name}={value}");
    }
}

#[test]
fn one_bad_word_spoils_no_other_and_a_huge_value_is_quoted_in_part() {
    let (plan, problems) = read(r#"show="score nonsense""#);
    assert_eq!((plan.show, problems.len()), (vec![Mark::Score], 1));
    let (_, problems) = read(&format!("ball=\"{}\"", "é".repeat(100_000)));
    assert!(problems[0].chars().count() < 150);
}

#[test]
fn steps_past_the_end_or_past_the_limit_are_reported() {
    let (plan, problems) = read_with_steps("", &["10", "", "105", "4"]);
    assert_eq!((plan.steps, problems.len()), (vec![10, 10, 10, 4], 1));
    let (plan, problems) = read_with_steps("", &["1"; 101]);
    assert_eq!(
        (plan.steps.len(), problems),
        (100, vec!["A figure has at most 100 steps.".into()])
    );
}

#[test]
fn a_replay_is_a_link_or_a_code_and_is_clipped_in_seconds() {
    let fragment = replay(1000).to_fragment();
    for text in [
        format!("https://example.com/#{fragment}"),
        fragment.replace("replay=", "\n  "),
    ] {
        let clip = model(&format!(r#"replay="{text}" from="2" to="3.5""#));
        assert_eq!(
            (clip.run.ticks, clip.game.score(), &clip.run.points[..]),
            (90, Score::new(1, 0), &[88][..])
        );
    }
    assert_eq!(
        model(&format!(r#"replay="{fragment}" to="17""#)).run.ticks,
        1000
    );
}

#[test]
fn a_bad_replay_or_clip_is_named() {
    let fragment = replay(1000).to_fragment();
    for (attributes, cause) in [
        (r#"replay="match.pong""#.into(), "not a Pong replay"),
        (format!(r#"replay="{}""#, &fragment[..40]), "cut short"),
        (
            format!(r#"replay="{}""#, replay(Clip::MAX_TICKS + 1).to_fragment()),
            "30 minutes",
        ),
        (
            format!(r#"replay="{}""#, "A".repeat(Clip::MAX_LENGTH + 1)),
            "200,000 characters",
        ),
        (
            format!(r#"replay="{fragment}" from="18""#),
            "from attribute cannot be “18”",
        ),
        (
            format!(r#"replay="{fragment}" from="5" to="4""#),
            "Allowed: 5–17",
        ),
    ] {
        let (_, problems) = read(&attributes);
        assert!(
            problems.len() == 1 && problems[0].contains(cause),
            "{problems:?}"
        );
    }
}

#[test]
fn the_tag_of_a_clip_shows_the_same_ticks() {
    let whole = plan(&format!(r#"replay="{}""#, replay(1000).to_fragment()));
    let Subject::Clip(clip) = whole.subject.clone() else {
        panic!()
    };
    for (from, to) in [(0, 1000), (104, 208), (1, 2), (997, 997)] {
        let subject = Subject::Clip(Clip {
            from,
            to,
            ..clip.clone()
        });
        let original = Model::new(Plan {
            subject,
            ..whole.clone()
        });
        let copy = model(&original.plan.to_tag());
        assert_eq!((copy.run.ticks, copy.game), (to - from, original.game));
    }
}

fn edits() -> impl Strategy<Value = Edit> {
    let point = || (-900.0..900.0, -900.0..900.0).prop_map(DVec2::from);
    prop_oneof![
        point().prop_map(Edit::Place),
        point().prop_map(Edit::Aim),
        (0..2_usize, -50.0..700.0).prop_map(|(side, top)| Edit::Paddle(Side::BOTH[side], top)),
        (5.0..20.0).prop_map(Edit::Speed),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_a_reader_drags_can_be_played_and_comes_back_from_its_tag(game in 0..5_usize, edits in prop::collection::vec(edits(), 0..6)) {
        let rules = Variant::ALL[game].name();
        let mut plan = plan(&format!(r#"rules="{rules}" left="up" right="hard" seed="7" sweep="off" show="angles" loop="""#));
        let Subject::Start(start) = &mut plan.subject else { panic!() };
        *start = edits.into_iter().fold(*start, |start, edit| start.edited(edit));
        prop_assert!(start.game().is_ok());
        prop_assert_eq!(read(&plan.to_tag()), (plan, vec![]));
    }

    #[test]
    fn numbers_are_read_and_written_as_rust_does(thousandths in -1_000_000_000..1_000_000_000) {
        let number = f64::from(thousandths) / 1000.0;
        prop_assert_eq!(plain(number), number.to_string());
        prop_assert_eq!(parse(&number.to_string()), Some(number));
    }
}

#[test]
fn a_clip_takes_times_as_the_figure_shows_them() {
    let replay = format!(r#"replay="{}""#, replay(4000).to_fragment());
    let clip = model(&format!(r#"{replay} from="0:58" to="1:02.5""#));
    assert_eq!(clip.run.ticks, 270);
    for time in ["0:60", "1:-2", "1:", ":5", "0:0:5"] {
        let (_, problems) = read(&format!(r#"{replay} from="{time}""#));
        assert!(problems[0].contains(time), "{problems:?}");
    }
}
