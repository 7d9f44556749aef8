//! Replays: a match as its setup, its seed and the humans' inputs. `docs/replays.md` has the format.

mod envelope;
mod error;
mod limits;
mod link;
mod playback;
mod recorder;
mod recording;
mod track;

pub use error::ReplayError;
pub use playback::{Playback, Verifier};
pub use recorder::Recorder;

use self::recording::Recording;
use super::{Input, Revision, Setup};

/// A recorded match, ready to share. [`Playback`] plays it.
///
/// ```
/// use yew_pong::engine::{Game, Input, Playback, Recorder, Replay, Setup};
///
/// let mut game = Game::new(Setup::default(), 7);
/// let mut recorder = Recorder::for_game(&game);
/// for _ in 0..300 {
///     let input = Input { serve: true, ..Input::default() };
///     game.tick(input);
///     recorder.record(input);
/// }
/// let link = format!("https://example.com/#{}", recorder.replay().to_fragment());
///
/// let mut playback = Playback::open(Replay::from_link(&link)?)?;
/// playback.seek(300);
/// assert_eq!(playback.game(), &game);
/// # Ok::<(), yew_pong::engine::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    recording: Recording,
    final_hash: u64,
}

impl Replay {
    /// The longest replay: four hours of play.
    pub const MAX_TICKS: u32 = limits::MAX_TICKS;
    /// The largest replay file: 1 MB.
    pub const MAX_BYTES: usize = limits::MAX_BYTES;
    /// The longest link that is offered, since programs may cut longer ones short. It holds
    /// three minutes of a finger that never rests.
    pub const MAX_LINK: usize = 16_000;
    /// How a replay link's fragment begins, after the `#`.
    pub const FRAGMENT_PREFIX: &str = link::PREFIX;

    /// The revision of the rules that the match was played under.
    pub fn revision(&self) -> Revision {
        self.recording.revision
    }

    /// The match's game, players and options.
    pub fn setup(&self) -> Setup {
        self.recording.setup
    }

    /// The match's seed.
    pub fn seed(&self) -> u64 {
        self.recording.seed
    }

    /// How many ticks were recorded.
    pub fn ticks(&self) -> u32 {
        self.recording.tracks.ticks()
    }

    /// The input of each tick, in order.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.recording.tracks.inputs()
    }

    /// Whether the recording stopped at a [limit](Recorder::is_full), and the match went on.
    pub fn is_truncated(&self) -> bool {
        self.recording.tracks.is_full()
    }

    /// The [`Game::state_hash`](super::Game::state_hash) after the last tick.
    pub fn final_hash(&self) -> u64 {
        self.final_hash
    }

    /// The replay of the first `ticks` of this match.
    #[must_use]
    pub fn until(&self, ticks: u32) -> Self {
        let recording = self.recording.until(ticks);
        Self {
            final_hash: recording.end().state_hash(),
            recording,
        }
    }

    /// The replay as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.recording.encode(self.final_hash)
    }

    /// Reads a replay file, or a text file that holds a replay link.
    ///
    /// # Errors
    /// Names what is wrong with the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let text = String::from_utf8_lossy(bytes);
        if bytes.starts_with(envelope::MAGIC) && !text.contains(Self::FRAGMENT_PREFIX) {
            Self::decode(bytes)
        } else {
            Self::from_link(&text)
        }
    }

    /// The part of a replay link that follows the `#`.
    pub fn to_fragment(&self) -> String {
        link::write(&self.to_bytes())
    }

    /// Reads a link, its fragment or its code as people paste it: broken over lines, or in a sentence.
    ///
    /// # Errors
    /// Names what is wrong with the link.
    pub fn from_link(text: &str) -> Result<Self, ReplayError> {
        Self::decode(&link::read(text)?)
    }

    fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (recording, final_hash) = Recording::decode(bytes)?;
        Ok(Self {
            recording,
            final_hash,
        })
    }
}
