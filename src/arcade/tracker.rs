//! Follows the local court tick by tick: records it, and says when there is something to save.

use super::state::{DailyRun, MatchEvent};
use crate::engine::{Event, Game, Phase, Recorder, Replay};
use crate::ui::Update;

pub struct Tracker {
    /// It grows with every tick, so it is kept out of the reducers, which clone their state.
    recorder: Option<Recorder>,
    /// The first serve has been made.
    begun: bool,
    /// Something has been played here that has not been reported.
    unreported: bool,
}

impl Tracker {
    pub fn starting(game: &Game) -> Self {
        Self {
            recorder: Some(Recorder::for_game(game)),
            begun: false,
            unreported: false,
        }
    }

    pub fn continuing(recorder: Option<Recorder>) -> Self {
        Self {
            recorder,
            begun: true,
            unreported: false,
        }
    }

    /// The daily run where it was left, or else at its start.
    pub fn of_run(run: &DailyRun) -> (Game, Self) {
        if let Some(result) = &run.result {
            return (result.game.clone(), Self::continuing(None));
        }
        let saved = run.unfinished.as_ref();
        match saved.and_then(|saved| Recorder::try_from(saved.recording.clone()).ok()) {
            Some(recorder) => {
                let mut game = recorder.game();
                game.pause();
                (game, Self::continuing(Some(recorder)))
            }
            None => (run.day.game(), Self::starting(&run.day.game())),
        }
    }

    /// Reports the first serve, each point, each pause, the end, and a Reset after any of those.
    pub fn follow(&mut self, update: &Update) -> Option<MatchEvent> {
        let game = update.game;
        if update.restarted {
            let old = std::mem::replace(self, Self::starting(game));
            return old.begun.then_some(MatchEvent::Reset);
        }
        if let Some(recorder) = &mut self.recorder {
            update
                .inputs
                .iter()
                .for_each(|input| recorder.record(*input));
        }
        let happened = |is_it: fn(&Event) -> bool| update.events.iter().any(is_it);
        let served = happened(|event| *event == Event::Served);
        let first_serve = served && !self.begun;
        self.begun |= served;
        self.unreported |= self.begun && (served || !update.inputs.is_empty());

        if happened(|event| matches!(event, Event::Finished { .. })) {
            let replay = self
                .recorder
                .take()
                .and_then(|recorder| replay_of(&recorder, game));
            Some(MatchEvent::Finished {
                game: game.clone().into(),
                replay: replay.map(Into::into),
            })
        } else if first_serve
            || game.paused()
            || happened(|event| matches!(event, Event::Point { .. }))
        {
            self.progress(game)
        } else {
            None
        }
    }

    /// What has been played since the last report, if anything. A court that only shows a match
    /// never reports it.
    pub fn progress(&mut self, game: &Game) -> Option<MatchEvent> {
        let wanted = std::mem::take(&mut self.unreported) && game.phase() != Phase::Finished;
        wanted.then(|| MatchEvent::Progress {
            game: game.clone().into(),
            recording: self
                .recorder
                .clone()
                .map(|recorder| String::from(recorder).into()),
        })
    }
}

/// The replay of a finished match, unless the recording is of some other match.
fn replay_of(recorder: &Recorder, finished: &Game) -> Option<Replay> {
    let recorded = recorder.game();
    let is_this_match = if recorder.is_full() {
        // It stopped at its limit, so it can only be checked for being an earlier moment.
        let start = |game: &Game| (game.setup(), game.seed(), game.revision());
        let (then, now) = (recorded.score(), finished.score());
        start(&recorded) == start(finished)
            && then.left <= now.left
            && then.right <= now.right
            && (recorded.phase() != Phase::Finished || recorded == *finished)
    } else {
        recorded == *finished
    };
    is_this_match.then(|| recorder.replay())
}
