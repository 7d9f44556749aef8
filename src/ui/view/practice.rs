//! "Learn the sounds": each sound of play by ear, on a button.

use crate::ui::Text;
use crate::ui::screen::Rotation;
use crate::ui::sound::{Cue, Effect, Tone};

pub fn lessons(rotation: Rotation) -> [Text; 7] {
    let [high, low] = match rotation.is_upright() {
        false => [Text::LearnAbove, Text::LearnBelow],
        true => [Text::LearnLeft, Text::LearnRight],
    };
    [
        high,
        Text::LearnLinedUp,
        low,
        Text::LearnNearing,
        Text::LearnWall,
        Text::LearnPaddle,
        Text::LearnPoint,
    ]
}

pub fn tones(lesson: Text) -> Vec<Tone> {
    let steady = |above| Cue::train([Cue::new(above, Some(0.5)); 5]);
    match lesson {
        Text::LearnAbove | Text::LearnLeft => steady(1.5),
        Text::LearnLinedUp => steady(0.0),
        Text::LearnBelow | Text::LearnRight => steady(-1.5),
        Text::LearnNearing => {
            Cue::train((0..=14).map(|pulse| Cue::new(0.0, Some(f64::from(pulse) / 14.0))))
        }
        Text::LearnWall => Effect::Wall.tones().to_vec(),
        Text::LearnPaddle => Effect::Paddle.tones().to_vec(),
        _ => Effect::Point.tones().to_vec(),
    }
}
