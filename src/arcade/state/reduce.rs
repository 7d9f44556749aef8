//! What each action does.

use super::action::Action;
use super::model::{DataReply, LocalMatch, Notice, State};
use super::{daily, import, local, posts, sync};
use crate::arcade::profile::History;
use crate::arcade::records::{OfferDeclined, PendingPost};
use crate::arcade::route::Route;
use crate::arcade::storage::{Changes, Contents};

impl State {
    /// The state after `action`, at the time `now` in milliseconds since 1970.
    pub fn reduce(mut self, action: Action, now: u64) -> Self {
        self.now.time = now;
        match action {
            Action::Navigate(route) => self.navigate(route),
            Action::SetFriendPresent(present) => {
                self.friend_present = present;
                if !present {
                    self.leave_room();
                }
            }
            Action::AnswerLeaving { leave: true } => self.leave_room(),
            Action::AnswerLeaving { leave: false } => self.leaving_for = None,
            Action::ShowPanel(panel) => (self.panel, self.reply) = (panel, None),
            Action::SetVariantShown(variant) => self.variant_shown = variant,
            Action::ChangeSettings(change) => self.change_settings(change, now),
            Action::DismissNotice => self.notice = None,

            Action::Start(choice) => {
                self.navigate(Route::Play(choice));
                if self.route == Route::Play(choice) {
                    local::load(&mut self, LocalMatch::New);
                }
            }
            Action::Continue(id) => {
                if let Some(choice) = local::bring_forward(&mut self, id, now) {
                    self.navigate(Route::Play(choice));
                    if self.route == Route::Play(choice) {
                        local::open(&mut self, choice);
                    }
                }
            }
            Action::Restart => {
                local::discard(&mut self);
                local::load(&mut self, LocalMatch::New);
            }
            Action::Local { load, event } => local::follow_match(&mut self, load, event, now),
            Action::FinishedOnline(game, side) => local::count_online(&mut self, &game, side, now),

            Action::SetZone(zone) => self.now.zone = zone,
            Action::Run { load, day, event } => daily::follow_run(&mut self, load, day, event),
            Action::PlayRun(page) => {
                self.left_run = None;
                self.navigate(Route::Daily(page));
            }
            Action::AcceptChallenge => daily::open(&mut self),
            Action::Post(run, fresh_key) => posts::queue(&mut self, run, fresh_key),
            Action::Posted(run, answer) => posts::conclude(&mut self, run, answer),
            Action::ForgetPosts => {
                self.records().remove_if(|_: &PendingPost| true);
                self.answers.clear();
            }

            Action::StartSync(key) => sync::start(&mut self, key),
            Action::Synced(key, outcome) => sync::conclude(&mut self, key, outcome),
            Action::StopSync => sync::stop(&mut self),
            Action::DeclineOffer => self.records().put(&OfferDeclined {}),

            Action::AskToClear => self.answer(Some(DataReply::AskToClear)),
            Action::ClearStats => {
                self.change(|unsaved| {
                    unsaved.added.history = History::default();
                    unsaved.history_cleared = true;
                });
                // Or the next sync would bring it all back.
                sync::stop(&mut self);
                daily::forget_best_runs(&mut self);
                self.answer(Some(DataReply::Cleared));
            }
            Action::FileChosen(file) => import::offer(&mut self, file, now),
            Action::AnswerDevice { same } => import::confirm_device(&mut self, same, now),
            Action::AnswerImport { replace_settings } => {
                import::confirm(&mut self, replace_settings, now)
            }
            Action::DismissReply => self.answer(None),

            Action::Refresh => {}
            Action::Loaded(contents) => self.take_up(contents),
            Action::Saved(saved, contents) => {
                let added = std::mem::take(&mut self.unsaved).added;
                if saved.is_ok() {
                    self.notice.take_if(|notice| *notice == Notice::CannotSave);
                    self.notices_given
                        .retain(|notice| *notice != Notice::CannotSave);
                } else {
                    let added = added.new_to(&contents.profile);
                    self.unsaved = Changes {
                        added,
                        ..Changes::default()
                    };
                    self.notify(Notice::CannotSave);
                }
                self.take_up(contents);
            }
            Action::Imported(saved, contents) => {
                let before = self.profile.clone();
                self.take_up(contents);
                import::conclude(&mut self, saved, &before);
            }
            Action::RecordsExchanged(records) => {
                if !records.is_saved() {
                    self.notify(Notice::CannotSave);
                }
                self.records = records.into();
            }
        }
        daily::follow_calendar(&mut self);
        self
    }

    fn navigate(&mut self, route: Route) {
        (self.panel, self.leaving_for) = (None, None);
        if route == self.route {
            return;
        }
        if self.friend_present {
            self.leaving_for = Some(route);
            return;
        }
        match route {
            Route::Play(choice) => local::open(self, choice),
            _ => local::load(self, LocalMatch::New),
        }
        let from = std::mem::replace(&mut self.route, route);
        daily::follow_route(self, from);
    }

    fn leave_room(&mut self) {
        if let Some(route) = self.leaving_for.take() {
            self.friend_present = false;
            self.navigate(route);
        }
    }

    fn take_up(&mut self, contents: Contents) {
        self.stored = contents.profile;
        self.change(|_| ());
        local::follow_profile(self);
        if contents.damaged {
            self.notify(Notice::Damaged);
        }
    }
}
