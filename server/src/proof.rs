//! From what a player posts to what may be stored.

use sha2::{Digest, Sha256};
use yew_pong::daily::api::Post;
use yew_pong::daily::{Day, Run};
use yew_pong::engine::Replay;

use crate::clock;
use crate::failure::Failure;
use crate::secret::KeyHash;

const ID_DIGITS: usize = 32;

pub struct ProvedRun {
    /// Every copy of the run has the same one.
    pub id: String,
    pub player: KeyHash,
    pub day: Day,
    pub score: u32,
    pub assisted: bool,
    pub replay: String,
}

impl ProvedRun {
    pub fn prove(player: KeyHash, post: &Post) -> Result<Self, Failure> {
        if post.day > clock::latest_day() {
            return Err(Failure::FutureDay);
        }
        let replay =
            Replay::from_link(&post.replay).map_err(|error| Failure::Unproved(error.into()))?;
        let run = Run::verify(post.day, &replay).map_err(Failure::Unproved)?;
        let hash = Sha256::new_with_prefix(post.day.to_string());
        let hash = match &run.signature {
            Some(signature) => hash.chain_update("signature").chain_update(signature),
            None => hash.chain_update("player").chain_update(player.as_str()),
        };
        Ok(Self {
            id: format!("{:.ID_DIGITS$x}", hash.finalize()),
            player,
            day: post.day,
            score: run.score,
            assisted: post.assisted || run.took_turns,
            // A link may come with any text around it, which must not be published.
            replay: match is_bare_fragment(&post.replay) {
                true => post.replay.clone(),
                false => replay.to_fragment(),
            },
        })
    }
}

fn is_bare_fragment(text: &str) -> bool {
    let is_code = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    (text.strip_prefix(Replay::FRAGMENT_PREFIX)).is_some_and(|code| code.bytes().all(is_code))
}

pub fn is_run_id(text: &str) -> bool {
    text.len() == ID_DIGITS && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}
