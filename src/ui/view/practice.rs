//! "Learn the sounds": each sound of play by ear, on a button.

use crate::ui::Text;
use crate::ui::sound::{Cue, Effect, Tone};

pub const LESSONS: [Text; 7] = [
    Text::LearnAbove,
    Text::LearnLinedUp,
    Text::LearnBelow,
    Text::LearnNearing,
    Text::LearnWall,
    Text::LearnPaddle,
    Text::LearnPoint,
];

pub fn tones(lesson: Text) -> Vec<Tone> {
    let steady = |above| Cue::train([Cue::new(above, Some(0.5)); 5]);
    match lesson {
        Text::LearnAbove => steady(1.5),
        Text::LearnLinedUp => steady(0.0),
        Text::LearnBelow => steady(-1.5),
        Text::LearnNearing => {
            Cue::train((0..=14).map(|pulse| Cue::new(0.0, Some(f64::from(pulse) / 14.0))))
        }
        Text::LearnWall => Effect::Wall.tones().to_vec(),
        Text::LearnPaddle => Effect::Paddle.tones().to_vec(),
        _ => Effect::Point.tones().to_vec(),
    }
}
