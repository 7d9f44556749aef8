//! What the play view makes of a point, a rally and the end of the clock.

use pong_e2e::{Page, json};
use yew_pong::engine::{Ball, DVec2, Game, Input, Level, Player, Position, Score, Setup, Variant};

use super::support::*;

/// Opens a match as `prepare` leaves it, and resumes.
fn resume_from(page: &Page, setup: Setup, prepare: impl FnOnce(&mut Game)) {
    let mut game = Game::new(setup, 1);
    let players = if setup.players[1] == Player::Human {
        "2p"
    } else {
        "1p/easy"
    };
    prepare(&mut game);
    let stored = json!({ "pong.match.any": { "version": 1, "game": game.to_code() } });
    open_stored(page, &format!("{}/{players}", setup.variant.name()), stored);
    page.run(
        "window.seen = new Set();
         new MutationObserver(() => {
             for (const each of probe.all('.pong-callout b, .pong-callout strong, .pong-beat, .pong-meter, .pong-state'))
                 seen.add(each.textContent);
         }).observe(document.body, { subtree: true, childList: true, characterData: true });
         window.pulses = [];
         navigator.vibrate = (length) => pulses.push(length)",
    );
    page.button("Resume").click();
}

fn wait_to_see(page: &Page, texts: &[&str]) {
    for text in texts {
        page.wait_for(&format!("seen.has({text:?})"));
    }
}

fn place(game: &mut Game, score: Score, at: (f64, f64), vx: f64) {
    let ball = Some(Ball::new(at.into(), DVec2::new(vx, 0.0)));
    game.load(Position {
        score: Some(score),
        ball,
        paddles: None,
    })
    .expect("a position");
}

fn solo(variant: Variant) -> Setup {
    Setup {
        variant,
        players: [Player::Human, Player::Cpu(Level::Easy)],
        ..Setup::default()
    }
}

pub fn a_point_is_named_counted_down_from_and_brings_match_point(page: &Page) {
    resume_from(page, solo(Variant::Super), |game| {
        place(game, Score::new(5, 3), (790.0, 50.0), 300.0)
    });
    wait_to_see(
        page,
        &[
            "Your point",
            "Match point: You",
            "Your point. Match point: You.",
            "3",
            "2",
            "1",
        ],
    );
    assert_eq!(page.eval("pulses[0]"), 45);
    resume_from(page, solo(Variant::Super), |game| {
        place(game, Score::new(6, 5), (10.0, 50.0), -300.0)
    });
    wait_to_see(page, &["CPU scores", "Next point wins"]);
}

pub fn a_rally_is_counted_rises_in_pitch_and_takes_the_colour_of_each_hit(page: &Page) {
    resume_from(page, Setup::default(), |game| {
        place(game, Score::new(0, 0), (300.0, 120.0), -400.0);
    });
    super::sound::listen(page);
    page.run(
        "window.colours = new Set();
         const effects = document.querySelector('.effects');
         new MutationObserver(() => colours.add(getComputedStyle(effects).color)).observe(effects, { attributes: true })",
    );
    wait_to_see(page, &["Rally 2", "Rally 3", "Rally 4"]);
    let pitches: Vec<f64> =
        page.get("notes.map(({ hertz }) => hertz).filter((hertz) => hertz > 580 && hertz < 1000)");
    assert!(
        pitches.len() >= 3 && pitches.is_sorted_by(|low, high| low < high),
        "{pitches:?}"
    );
    for side in ["left", "right"] {
        let colour = style(page, &format!("[part~={side}-paddle]"), "fill");
        page.wait_for(&format!("colours.has('{colour}')"));
    }
    assert_eq!(page.eval("pulses[0]"), 12);
}

pub fn rugby_says_what_the_clock_decides(page: &Page) {
    open(page, "rugby/1p");
    assert!(
        page.find(".pong-callout")
            .text()
            .contains("At 0:00 the leader wins.")
    );
    let one_minute = Setup {
        minutes: 1,
        ..solo(Variant::Rugby)
    };
    for (score, words) in [
        (Score::new(4, 4), "Time is up. Next point wins."),
        (
            Score::new(5, 4),
            "Time is up. You win. Rematch to play again.",
        ),
    ] {
        resume_from(page, one_minute, |game| {
            place(game, score, (400.0, 300.0), 1.0);
            game.resume();
            (0..3590).for_each(|_| drop(game.tick(Input::default())));
        });
        wait_to_see(page, &[words]);
    }
}

pub fn the_scores_and_names_can_be_read_on_every_court(page: &Page) {
    for game in GAMES {
        open(page, game);
        let least =
            |selector: &str| page.get::<f64>(&format!("probe.leastTextContrast('{selector}')"));
        let (score, name) = (least(".pong-score"), least(".pong-name"));
        assert!(score >= 3.0 && name >= 4.5, "{game}: {score} and {name}");
    }
}
