//! What the arcade knows.

use std::rc::Rc;

use crate::arcade::choice::Choice;
use crate::arcade::failure::Failure;
use crate::arcade::formats::ImportError;
use crate::arcade::profile::{Archive, Profile, SavedMatch, SettingChange, Settings, Visit};
use crate::arcade::records::{BestRun, PlayerKey, Records, SyncKey, UnfinishedRun};
use crate::arcade::route::Route;
use crate::arcade::storage::Changes;
use crate::daily::Day;
use crate::daily::api::Receipt;
use crate::engine::{Game, Replay, Setup, Variant};
use crate::online::Token;

/// What opens over the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Settings,
    Stats,
    Help,
}

/// Where the match on the local court stands. The game component plays it, frame by frame.
#[derive(Clone, Debug, PartialEq)]
pub enum LocalMatch {
    /// Before its first serve it follows the settings, and is not saved.
    New,
    /// As the court last loaded or saved it.
    Unfinished(Rc<SavedMatch>),
    Finished(Rc<Victory>),
}

#[derive(Debug, PartialEq)]
pub struct Victory {
    pub game: Game,
    pub replay: Option<Rc<Replay>>,
    /// What the result means for the player's stats.
    pub remark: Option<String>,
}

/// The daily run that is on the court.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyRun {
    pub day: Day,
    /// It was opened on its day, so it counts for the streak even if it ends after midnight.
    pub on_the_day: bool,
    /// As the court last loaded or saved it.
    pub unfinished: Option<Rc<UnfinishedRun>>,
    pub result: Option<Rc<RunResult>>,
}

#[derive(Debug, PartialEq)]
pub struct RunResult {
    pub game: Game,
    pub assisted: bool,
    /// Unless its recording was damaged.
    pub run: Option<BestRun>,
    /// The day's best score before this run, and the best of any day.
    pub best_before: [Option<u32>; 2],
}

/// Something that the player is told once about their data.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    CannotSave,
    Damaged,
    /// Of a post that was kept for later.
    PostRefused(Failure),
    SyncErased,
}

/// The answer to Import or to Clear stats.
#[derive(Clone, Debug, PartialEq)]
pub enum DataReply {
    AskToClear,
    Cleared,
    /// This file may be of a device whose matches are here already. If so, the archive joins them.
    AskAboutDevice(Rc<Profile>, Archive),
    /// This file would replace settings that the player has changed.
    AskAboutSettings(Rc<Profile>),
    /// How many finished matches there are now, and how many of those are new.
    Imported {
        total: u32,
        new: u32,
    },
    Refused(ImportError),
}

#[derive(Clone)]
pub struct State {
    /// The screen on show.
    pub route: Route,
    /// Where the player has asked to go from a room that a friend is in.
    pub leaving_for: Option<Route>,
    pub friend_present: bool,
    pub panel: Option<Panel>,
    /// The game that is on screen, or was last: local, online, in a replay or in the lab.
    pub variant_shown: Variant,

    /// The local game that is on screen, or was last.
    pub choice: Choice,
    pub local: LocalMatch,
    /// Counts the times that the court has had to take up another match.
    pub loads: u32,
    /// A match has been saved in mid-play, and has not paused or ended since.
    pub playing_on: bool,
    pub run: Option<DailyRun>,
    /// A finished run and its address, while the player looks at the leaderboard.
    pub left_run: Option<(Route, DailyRun)>,
    /// The time of the latest action.
    pub now: Visit,

    pub records: Rc<Records>,
    /// The server's latest answer about each run that was posted from this page.
    pub answers: Vec<(BestRun, Result<Receipt, Failure>)>,
    /// Counts presses of Post score, so that each is a new try.
    pub posts_asked: u32,
    /// How sync last went.
    pub synced: Option<Result<(), Failure>>,

    /// What was last read from storage.
    pub stored: Rc<Profile>,
    pub unsaved: Changes,
    /// An import that storage must take whole before it counts.
    pub importing: Option<Rc<Profile>>,
    /// `stored` with `unsaved`.
    pub profile: Rc<Profile>,
    /// The profile's settings, over the defaults.
    pub settings: Rc<Settings>,

    pub notice: Option<Notice>,
    pub notices_given: Vec<Notice>,
    pub reply: Option<DataReply>,
    /// Counts replies, so that the same one is spoken again.
    pub replies: u32,
}

impl Default for State {
    fn default() -> Self {
        Self {
            route: Route::Unknown(String::new()),
            leaving_for: None,
            friend_present: false,
            panel: None,
            variant_shown: Variant::default(),
            choice: Choice::default(),
            local: LocalMatch::New,
            loads: 0,
            playing_on: false,
            run: None,
            left_run: None,
            now: Visit { time: 0, zone: 0 },
            records: Rc::default(),
            answers: Vec::new(),
            posts_asked: 0,
            synced: None,
            stored: Rc::default(),
            unsaved: Changes::default(),
            importing: None,
            profile: Rc::default(),
            settings: Rc::default(),
            notice: None,
            notices_given: Vec::new(),
            reply: None,
            replies: 0,
        }
    }
}

impl State {
    /// What the address bar should say.
    pub fn address(&self) -> &Route {
        self.leaving_for.as_ref().unwrap_or(&self.route)
    }

    /// Whether the screen is a match's play view, which has the whole window.
    pub fn is_playing(&self) -> bool {
        matches!(self.route, Route::Play(_)) || self.friend_present || self.run.is_some()
    }

    pub fn today(&self) -> Day {
        Day::at(self.now.time, self.now.zone)
    }

    pub fn sync_key(&self) -> Option<Token> {
        self.records.first().map(|SyncKey { key }| key)
    }

    pub fn player_key(&self) -> Option<Token> {
        self.records.first().map(|PlayerKey { key, .. }| key)
    }

    pub(super) fn records(&mut self) -> &mut Records {
        Rc::make_mut(&mut self.records)
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if !self.notices_given.contains(&notice) {
            self.notices_given.push(notice.clone());
            self.notice = Some(notice);
        }
    }

    /// The rules of the local match: the settings, until the first serve fixes them.
    pub fn setup(&self) -> Setup {
        match &self.local {
            LocalMatch::New => self.settings.setup(self.choice),
            LocalMatch::Unfinished(saved) => saved.game.setup(),
            LocalMatch::Finished(victory) => victory.game.setup(),
        }
    }

    pub fn unfinished(&self) -> Option<&Rc<SavedMatch>> {
        match &self.local {
            LocalMatch::Unfinished(saved) => Some(saved),
            _ => None,
        }
    }

    /// Whether a match is in progress under other rules than the settings now give.
    pub fn has_old_rules(&self) -> bool {
        self.unfinished().is_some() && self.setup() != self.settings.setup(self.choice)
    }

    /// Changes `unsaved`, and keeps what is derived from it up to date.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Changes)) {
        change(&mut self.unsaved);
        self.profile = self.stored.clone();
        if self.unsaved != Changes::default() {
            let profile = Rc::make_mut(&mut self.profile);
            self.unsaved.remove_from(profile);
            profile.merge(&self.unsaved.added);
        }
        self.settings = Settings::with_changes(&self.profile.settings).into();
    }

    pub(super) fn add(&mut self, added: &Profile) {
        self.change(|unsaved| unsaved.added.merge(added));
    }

    /// The changes that lead to these settings.
    pub(super) fn changes_to(&self, settings: &Settings, now: u64) -> Profile {
        let stamp = self.profile.next_stamp(now);
        let differences = settings.differences(&self.settings).into_iter();
        Profile {
            settings: differences
                .map(|(name, value)| (name, SettingChange { value, stamp }))
                .collect(),
            ..Profile::default()
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings), now: u64) {
        let mut settings = Settings::clone(&self.settings);
        change(&mut settings);
        self.add(&self.changes_to(&settings, now));
    }

    pub(super) fn answer(&mut self, reply: Option<DataReply>) {
        self.reply = reply;
        self.replies += 1;
    }
}
