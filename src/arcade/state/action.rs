//! Everything that can happen to the arcade's state.

use std::rc::Rc;

use super::model::Panel;
use crate::arcade::choice::Choice;
use crate::arcade::failure::Failure;
use crate::arcade::formats::ImportError;
use crate::arcade::pages::DailyPage;
use crate::arcade::profile::{Id, Profile, Settings};
use crate::arcade::records::{BestRun, Records};
use crate::arcade::route::Route;
use crate::arcade::shared_data::SharedData;
use crate::arcade::storage::{Contents, StorageFull};
use crate::daily::Day;
use crate::daily::api::Receipt;
use crate::engine::{Game, Replay, Side, Variant};
use crate::online::Token;

pub enum Action {
    /// The address has changed, or a button leads to another screen.
    Navigate(Route),
    SetFriendPresent(bool),
    /// The answer to "Leave your friend?".
    AnswerLeaving {
        leave: bool,
    },
    ShowPanel(Option<Panel>),
    SetVariantShown(Variant),
    ChangeSettings(Box<dyn FnOnce(&mut Settings)>),
    DismissNotice,

    /// Starts a new match. Any unfinished one is kept.
    Start(Choice),
    Continue(Id),
    /// Discards the local match, to play by the present settings.
    Restart,
    /// From the court that was given the match of this [load](super::State::loads).
    Local {
        load: u32,
        event: MatchEvent,
    },
    FinishedOnline(Box<Game>, Side),

    /// The device is this many minutes ahead of UTC.
    SetZone(i32),
    /// From the court that was given the run of this load and day.
    Run {
        load: u32,
        day: Day,
        event: MatchEvent,
    },
    PlayRun(DailyPage),
    AcceptChallenge,
    /// With the key to use if the player has none.
    Post(BestRun, Token),
    Posted(BestRun, Result<Receipt, Failure>),
    ForgetPosts,

    StartSync(Token),
    Synced(Token, Result<Box<SharedData>, Failure>),
    StopSync,
    DeclineOffer,

    AskToClear,
    ClearStats,
    FileChosen(Result<Profile, ImportError>),
    AnswerDevice {
        same: bool,
    },
    /// The answer to a file that would replace changed settings.
    AnswerImport {
        replace_settings: bool,
    },
    DismissReply,

    /// Changes nothing, but has the store look at storage and try again what it could not save.
    Refresh,
    Loaded(Contents),
    Saved(Result<(), StorageFull>, Contents),
    Imported(Result<(), StorageFull>, Contents),
    RecordsExchanged(Records),
}

/// What happens to the local match as it is played.
pub enum MatchEvent {
    Progress {
        game: Box<Game>,
        recording: Option<Rc<str>>,
    },
    Finished {
        game: Box<Game>,
        replay: Option<Rc<Replay>>,
    },
    /// The player has started a new match.
    Reset,
}

impl MatchEvent {
    pub fn plays_on(&self) -> bool {
        matches!(self, Self::Progress { game, .. } if !game.paused())
    }
}

impl Action {
    pub fn change_settings(change: impl FnOnce(&mut Settings) + 'static) -> Self {
        Self::ChangeSettings(Box::new(change))
    }
}
