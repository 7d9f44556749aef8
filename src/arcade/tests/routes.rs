//! Going from screen to screen.

use super::device::Device;
use super::tab::Tab;
use crate::arcade::route::Route;
use crate::arcade::state::{Action, Panel};

#[test]
fn play_offers_an_easy_match_at_first_and_then_the_last_one_begun() {
    let device = Device::new();
    let offered = || String::from(Tab::open(&device, "").state().settings.last_choice);
    assert_eq!(offered(), "super/1p/easy");
    Tab::open(&device, "classic/1p/medium");
    assert_eq!(offered(), "super/1p/easy");
    Tab::open(&device, "rugby/1p/hard").concede(1);
    assert_eq!(offered(), "rugby/1p/hard");
    Tab::open(&device, "redux/2p").concede(1);
    assert_eq!(offered(), "redux/1p/hard");
}

#[test]
fn play_starts_a_new_match_and_keeps_the_unfinished_one() {
    let mut tab = Tab::open(&Device::new(), "redux/1p/easy");
    tab.concede(1);
    tab.go("");
    tab.dispatch(Action::ShowPanel(Some(Panel::Help)));
    tab.dispatch(Action::Start(tab.state().choice));
    assert_eq!((tab.state().unfinished(), tab.state().panel), (None, None));
    tab.concede(2);
    assert_eq!(tab.state().profile.matches.len(), 2);
}

#[test]
fn a_room_with_a_friend_in_it_is_left_only_on_request() {
    for (leave, screen) in [(false, Route::Invite), (true, Route::Lab)] {
        let mut tab = Tab::open(&Device::new(), "online");
        tab.dispatch(Action::SetFriendPresent(true));
        tab.go("lab");
        assert_eq!(
            (&tab.state().route, tab.state().address()),
            (&Route::Invite, &Route::Lab)
        );
        tab.dispatch(Action::AnswerLeaving { leave });
        assert_eq!(
            (&tab.state().route, tab.state().address()),
            (&screen, &screen)
        );
    }
}
