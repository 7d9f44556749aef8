//! Every text that a figure shows or speaks.

use crate::ui::{Strings, texts};

texts! {
    /// A text of a figure that [`FigureStrings`] can replace. Words in braces are filled in.
    FigureText:
    Play "play" "Play",
    Pause "pause" "Pause",
    Back "back" "Back",
    Next "next" "Next",
    Step "step" "{step} of {steps}",
    Position "position" "Position",
    AtTick "atTick" "tick {tick}",
    AtTime "atTime" "{time} of {length}, tick {tick}",
    Speed "speed" "Speed",
    Tick "tick" "Tick",
    Ball "ball" "Ball",
    Velocity "velocity" "Velocity",
    Phase "phase" "Phase",
    Waiting "waiting" "Waiting",
    Finished "finished" "Finished",
    Direction "direction" "Direction",
    LeftPaddle "leftPaddle" "Left paddle",
    RightPaddle "rightPaddle" "Right paddle",
    Target "target" "Target",
    PointLabel "pointLabel" "point, tick {tick}",
    TunnelLabel "tunnelLabel" "missed, tick {tick}",
    Left "left" "Left",
    Right "right" "Right",
    Diagram "diagram" "A Pong court.",
    Replay "replay" "A replay of Pong.",
    Starts "starts" "The ball starts at {position} with velocity {velocity}.",
    Waits "waits" "The ball waits at {position}.",
    Served "served" "At tick {tick} it is served.",
    TopWall "topWall" "At tick {tick} it bounces off the top wall.",
    BottomWall "bottomWall" "At tick {tick} it bounces off the bottom wall.",
    EndWall "endWall" "At tick {tick} it bounces off an end wall.",
    Returns "returns" "At tick {tick} {name} returns it.",
    PaddleEnd "paddleEnd" "At tick {tick} it glances off {name}’s paddle.",
    Tunnels "tunnels" "At tick {tick} it passes through {name}’s paddle.",
    Scores "scores" "At tick {tick} {name} scores: {score}.",
    Wins "wins" "{name} wins.",
    HitsTarget "hitsTarget" "At tick {tick} it hits the target.",
    Missed "missed" "At tick {tick} it is missed.",
    FinalScore "finalScore" "Final score: {points}.",
    More "more" "Events left out here: {count}.",
    Nothing "nothing" "It touches nothing.",
    BadAttribute "badAttribute" "The {attribute} attribute cannot be “{value}”. Allowed: {allowed}.",
    Unplayable "unplayable" "The {attribute} attribute cannot be “{value}”: {cause}.",
    BadReplay "badReplay" "The replay attribute cannot be played. {cause}",
    LongReplay "longReplay" "The replay attribute is over the limit of 30 minutes or 200,000 characters.",
    ManySteps "manySteps" "A figure has at most 100 steps.",
}

/// A figure's texts: English, with any of them replaced.
pub type FigureStrings = Strings<FigureText>;
