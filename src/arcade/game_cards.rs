//! The five games, each as a still picture of a rally.

use yew::prelude::*;

use super::games::{tagline, title};
use super::widgets::{Fieldset, Radio};
use crate::engine::{Ball, DVec2, Game, Position, Setup, Side, Variant};
use crate::ui::{Decimal, Picture, PongHandle};

/// Sparks around a return: how far out, how far along the paddle, and how large, in hundredths of
/// the field's width.
const SPARKS: [(f64, f64, f64); 6] = [
    (1.5, -4.0, 0.3),
    (4.0, -4.5, 0.45),
    (6.5, -2.5, 0.3),
    (5.5, 3.0, 0.4),
    (3.0, 4.5, 0.3),
    (7.5, 5.0, 0.25),
];

/// A rally in which Left has just returned the ball, and where it did.
fn after_a_return(variant: Variant) -> (Game, DVec2) {
    let mut game = Game::new(
        Setup {
            variant,
            ..Setup::default()
        },
        0,
    );
    let layout = game.layout();
    // Whole numbers and a diagonal suit the grid too.
    let paddles = [0.58, 0.28].map(|share| (share * layout.size.y).round());
    let ball = Ball::new(
        (DVec2::new(0.37, 0.4) * layout.size).round(),
        DVec2::new(1.0, -1.0),
    );
    let placed = game.load(Position {
        ball: Some(ball),
        paddles: Some(paddles),
        score: None,
    });
    debug_assert_eq!(placed, Ok(()));
    (
        game,
        DVec2::new(
            layout.face_x(Side::Left),
            paddles[0] + layout.paddle_size.y / 2.0,
        ),
    )
}

#[derive(PartialEq, Properties)]
pub struct PosterProps {
    /// Read once: give it as the key too.
    pub variant: Variant,
}

#[component]
pub fn Poster(props: &PosterProps) -> Html {
    let still = use_memo((), |()| {
        let (game, from) = after_a_return(props.variant);
        (PongHandle::with_game(game), from)
    });
    let (handle, from) = &*still;
    let game = handle.game();
    let (size, ball) = (game.layout().size, game.ball_centre());
    let unit = size.x / 100.0;
    let edge = (ball - *from).normalize().perp() * 1.2 * unit;
    let points = [*from, ball + edge, ball - edge]
        .map(|point| format!("{},{}", Decimal(point.x), Decimal(point.y)));
    html! {
        <Picture handle={handle.clone()} setup={game.setup()}>
            <svg class="poster-trail" viewBox={format!("0 0 {} {}", Decimal(size.x), Decimal(size.y))}>
                <polygon points={points.join(" ")} />
                for (out, along, radius) in SPARKS {
                    <circle
                        cx={Decimal(from.x + out * unit).to_string()}
                        cy={Decimal(from.y + along * unit).to_string()}
                        r={Decimal(radius * unit).to_string()}
                    />
                }
            </svg>
        </Picture>
    }
}

#[derive(PartialEq, Properties)]
pub struct GameCardsProps {
    pub selected: Variant,
    pub onpick: Callback<Variant>,
}

/// The games as radio buttons.
#[component]
pub fn GameCards(props: &GameCardsProps) -> Html {
    const ORDER: [Variant; 5] = [
        Variant::Super,
        Variant::Rugby,
        Variant::Redux,
        Variant::Classic,
        Variant::Ts2068,
    ];
    html! {
        <Fieldset class="games" legend="Game">
            for variant in ORDER {
                <Radio group="game" checked={variant == props.selected} onpick={props.onpick.reform(move |()| variant)}>
                    <Poster {variant} />
                    <b>{ title(variant) }</b>
                    <small>{ tagline(variant) }</small>
                </Radio>
            }
        </Fieldset>
    }
}
