//! Posting a run: it is kept until the server has taken it, or has refused it for good.

use super::model::{Notice, State};
use crate::arcade::failure::Failure;
use crate::arcade::records::{BestRun, PendingPost, PlayerKey};
use crate::daily::api::Receipt;
use crate::online::Token;

pub fn queue(state: &mut State, run: BestRun, fresh_key: Token) {
    if state.player_key().is_none() {
        let made = state.now.time;
        state.records().put(&PlayerKey {
            made,
            key: fresh_key,
        });
    }
    state.answers.retain(|(answered, _)| *answered != run);
    state.records().put(&PendingPost { run });
    state.posts_asked += 1;
}

pub fn conclude(state: &mut State, run: BestRun, answer: Result<Receipt, Failure>) {
    if matches!(answer, Ok(_) | Err(Failure::Refused(_))) {
        state
            .records()
            .remove_if(|pending: &PendingPost| pending.run == run);
    }
    let result = state.run.as_ref().and_then(|shown| shown.result.as_ref());
    let is_on_show = result.is_some_and(|result| result.run.as_ref() == Some(&run));
    if let (Err(refusal @ Failure::Refused(_)), false) = (&answer, is_on_show) {
        state.notice = Some(Notice::PostRefused(refusal.clone()));
    }
    state.answers.retain(|(answered, _)| *answered != run);
    state.answers.push((run, answer));
}
