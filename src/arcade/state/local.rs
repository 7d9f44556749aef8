//! The life of a match: opened, saved, followed from another tab, finished or discarded.

use std::rc::Rc;

use super::action::MatchEvent;
use super::model::{LocalMatch, State, Victory};
use crate::arcade::choice::{Choice, Players};
use crate::arcade::profile::{Id, MatchResult, Opponent, Profile, SavedMatch, Settings, Totals};
use crate::arcade::shared_data::discarding;
use crate::engine::{Game, Side, Variant};

/// Has the court take up another match.
pub fn load(state: &mut State, local: LocalMatch) {
    state.local = local;
    state.loads += 1;
    state.playing_on = false;
}

/// Opens the latest unfinished match of this choice, or a new one.
pub fn open(state: &mut State, choice: Choice) {
    state.choice = choice;
    let latest = state.profile.matches_of(choice).into_iter().next();
    load(
        state,
        latest.map_or(LocalMatch::New, LocalMatch::Unfinished),
    );
}

/// Makes a match the latest of its choice, and so the one that its address opens.
pub fn bring_forward(state: &mut State, id: Id, now: u64) -> Option<Choice> {
    let saved = state.profile.matches.get(&id)?.clone();
    if state.profile.matches_of(saved.choice).first() != Some(&saved) {
        let stamp = state.profile.next_stamp(now);
        state.add(&Profile::of_matches([SavedMatch {
            stamp,
            ..SavedMatch::clone(&saved)
        }]));
    }
    Some(saved.choice)
}

pub fn discard(state: &mut State) {
    if let LocalMatch::Unfinished(saved) = std::mem::replace(&mut state.local, LocalMatch::New) {
        if state.sync_key().is_some() {
            state.records().put(&discarding(&saved));
        }
        remove(state, saved);
    }
}

pub fn remove(state: &mut State, saved: Rc<SavedMatch>) {
    state.change(|unsaved| {
        unsaved.added.matches.remove(&saved.id());
        unsaved.discarded.push(saved);
    });
}

/// The match on the court may have been played on, finished or discarded elsewhere.
pub fn follow_profile(state: &mut State) {
    let Some(shown) = state.unfinished() else {
        return;
    };
    match state.profile.matches.get(&shown.id()) {
        Some(saved) if saved == shown => {}
        Some(saved) => load(state, LocalMatch::Unfinished(saved.clone())),
        None => load(state, LocalMatch::New),
    }
}

/// A court that has been replaced still saves what was played on it, but no longer says what is
/// on screen.
pub fn follow_match(state: &mut State, load: u32, event: MatchEvent, now: u64) {
    let on_screen = load == state.loads;
    state.playing_on = on_screen && event.plays_on();
    match event {
        MatchEvent::Progress { game, recording } => {
            let Some(saved) = SavedMatch::new(*game, recording, state.profile.next_stamp(now))
            else {
                return;
            };
            if on_screen {
                if state.local == LocalMatch::New {
                    remember(state, saved.choice, now);
                }
                state.local = LocalMatch::Unfinished(saved.clone().into());
            }
            state.add(&Profile::of_matches([saved]));
        }
        MatchEvent::Finished { game, replay } => {
            let remark = match Choice::of(&game.setup()) {
                Some(Choice {
                    players: Players::Watch(_),
                    ..
                })
                | None => {
                    if on_screen {
                        discard(state);
                    }
                    None
                }
                Some(choice) => {
                    let opponent = game.setup().players[Side::Right.index()].into();
                    count(
                        state,
                        SavedMatch::id_of(choice, &game),
                        &game,
                        (Side::Left, opponent),
                        now,
                    )
                }
            };
            if on_screen {
                state.local = LocalMatch::Finished(Rc::new(Victory {
                    game: *game,
                    replay,
                    remark,
                }));
            }
        }
        MatchEvent::Reset if on_screen => discard(state),
        MatchEvent::Reset => {}
    }
}

/// A match has begun, so Play offers its game, and its level, next time.
fn remember(state: &mut State, choice: Choice, now: u64) {
    let change = |settings: &mut Settings| {
        settings.last_choice.variant = choice.variant;
        if let Players::One(level) = choice.players {
            settings.last_choice.level = level;
        }
    };
    state.change_settings(change, now);
}

pub fn count_online(state: &mut State, game: &Game, side: Side, now: u64) {
    let id = Id::of(&format!("online {} {}", side.name(), game.seed()));
    count(state, id, game, (side, Opponent::Online), now);
}

/// Records a result, and says what is notable about it.
fn count(
    state: &mut State,
    id: Id,
    game: &Game,
    (own, opponent): (Side, Opponent),
    now: u64,
) -> Option<String> {
    if state.profile.history.results.contains_key(&id) {
        return None;
    }
    let result = MatchResult::of(game, own, opponent, now, state.profile.next_stamp(now));
    let before = state.profile.history.totals();
    let mut added = Profile::default();
    added.history.results.insert(id, result);
    state.add(&added);
    remark(&result, &before)
}

fn remark(result: &MatchResult, before: &Totals) -> Option<String> {
    let beats = |best: &MatchResult| result.best_score() > best.best_score();
    if result.fixture.variant == Variant::Rugby && before.rugby.first().is_some_and(beats) {
        return Some("A new best Rugby score!".into());
    }
    let record = before.records.get(&result.fixture)?;
    if result.rally > record.rally {
        Some("A new longest rally!".into())
    } else {
        (result.won() && record.streak > 0)
            .then(|| format!("{} wins in a row!", record.streak.saturating_add(1)))
    }
}
