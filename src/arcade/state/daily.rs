//! The life of a daily run: opened, saved, finished and counted.

use std::rc::Rc;

use super::action::MatchEvent;
use super::local;
use super::model::{DailyRun, LocalMatch, RunResult, State};
use crate::arcade::profile::Profile;
use crate::arcade::records::{BestRun, UnfinishedRun};
use crate::arcade::route::Route;
use crate::daily::Day;
use crate::engine::{Game, Replay};

/// For how many days a best run's replay is kept, to be posted.
const BEST_RUNS_KEPT: usize = 7;
/// For how long after it was left `#daily` still opens a run whose day has ended, in milliseconds.
const MIDNIGHT_GRACE: u64 = 60 * 60 * 1000;

/// Puts the run that the address names on the court, if its day has begun somewhere.
pub fn open(state: &mut State) {
    let Route::Daily(page) = &state.route else {
        return;
    };
    let today = state.today();
    let day = page
        .day
        .or(run_to_continue(state).map(|run| run.day))
        .unwrap_or(today);
    let unfinished = unfinished(state, day);
    let began_on_it = unfinished.as_ref().is_some_and(|run| run.current) && day.plus(1) == today;
    state.run = (day <= Day::latest(state.now.time)).then(|| DailyRun {
        day,
        on_the_day: day == today || began_on_it,
        unfinished: unfinished.map(Rc::new),
        result: None,
    });
    local::load(state, LocalMatch::New);
}

/// The unfinished run that `#daily` opens: today's, or one that midnight has just interrupted.
pub fn run_to_continue(state: &State) -> Option<UnfinishedRun> {
    let is_recent = |run: &UnfinishedRun| {
        run.current && state.now.time.saturating_sub(run.saved) < MIDNIGHT_GRACE
    };
    let today = state.today();
    unfinished(state, today).or_else(|| unfinished(state, today.plus(-1)).filter(is_recent))
}

/// Moves the court on to the new route. Back from a look at the leaderboard finds the end screen
/// as it was.
pub fn follow_route(state: &mut State, from: Route) {
    let finished = state.run.take().filter(|run| run.result.is_some());
    let left = state.left_run.take().or(finished.map(|run| (from, run)));
    match (&state.route, left) {
        (Route::Leaderboard(_) | Route::Replay(_), left) => state.left_run = left,
        (route, Some((place, run))) if *route == place => state.run = Some(run),
        // A challenge first says what there is to beat.
        (Route::Daily(page), _) if page.challenge.is_none() => open(state),
        _ => {}
    }
}

/// Until its first serve, today's run is that of whichever day it has become.
pub fn follow_calendar(state: &mut State) {
    let today = state.today();
    let Some(run) = state.run.as_mut().filter(|run| run.result.is_none()) else {
        return;
    };
    if run.day == today {
        run.on_the_day = true;
    } else if run.unfinished.is_none() {
        run.on_the_day = false;
        if matches!(&state.route, Route::Daily(page) if page.day.is_none()) {
            open(state);
        }
    }
}

/// A court that has been replaced still saves what was played on it.
pub fn follow_run(state: &mut State, load: u32, day: Day, event: MatchEvent) {
    let on_screen = load == state.loads;
    state.playing_on = on_screen && event.plays_on();
    let shown = state.run.clone().filter(|_| on_screen);
    let before = match &shown {
        Some(run) => run.unfinished.as_deref().cloned(),
        None => unfinished(state, day),
    };
    let current = shown
        .as_ref()
        .map_or(before.as_ref().is_some_and(|run| run.current), |run| {
            run.on_the_day
        });
    // Options change only in a pause, and each pause is reported, so this sees every stretch of play.
    let assisted = before.is_some_and(|run| run.assisted) || state.settings.options().is_assisted();
    let (mut unfinished, mut result) = (None, None);
    state
        .records()
        .remove_if(|run: &UnfinishedRun| run.day == day);
    match event {
        MatchEvent::Progress { recording, .. } => {
            let recording = recording.as_deref().unwrap_or_default().into();
            let run = UnfinishedRun {
                day,
                recording,
                assisted,
                current,
                saved: state.now.time,
            };
            state.records().put(&run);
            unfinished = Some(run.into());
        }
        MatchEvent::Finished { game, replay } => {
            result = Some(count(state, (day, assisted), current, *game, replay).into());
        }
        MatchEvent::Reset => {}
    }
    if let Some(run) = shown {
        state.run = Some(DailyRun {
            unfinished,
            result,
            ..run
        });
    }
}

pub fn forget_best_runs(state: &mut State) {
    state.records().remove_if(|_: &BestRun| true);
}

fn unfinished(state: &State, day: Day) -> Option<UnfinishedRun> {
    let mut runs = state.records.all().into_iter();
    runs.find(|run: &UnfinishedRun| run.day == day)
}

fn count(
    state: &mut State,
    (day, assisted): (Day, bool),
    on_the_day: bool,
    game: Game,
    replay: Option<Rc<Replay>>,
) -> RunResult {
    let (history, score) = (&state.profile.history.daily, game.score().left);
    let best_before = [history.best_on(day, assisted), history.best_ever(assisted)];
    let mut added = Profile::default();
    added.history.daily.bests.insert((day, assisted), score);
    if on_the_day {
        added.history.daily.visits.insert(day, state.now);
    }
    state.add(&added);
    let run = replay.map(|replay| BestRun {
        day,
        assisted,
        score,
        replay: replay.to_fragment(),
    });
    if let Some(run) = run.as_ref().filter(|_| Some(score) > best_before[0]) {
        keep(state, run);
    }
    RunResult {
        game,
        assisted,
        run,
        best_before,
    }
}

fn keep(state: &mut State, run: &BestRun) {
    let kept = state.records.all::<BestRun>();
    if let Some(oldest) = kept.iter().rev().nth(BEST_RUNS_KEPT - 1) {
        state
            .records()
            .remove_if(|other: &BestRun| other.day < oldest.day);
    }
    state.records().put(run);
}
