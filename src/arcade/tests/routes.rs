//! Going from screen to screen.

use super::device::Device;
use super::tab::Tab;
use crate::arcade::route::Route;
use crate::arcade::state::{Action, Panel};

#[test]
fn back_to_the_game_is_the_last_local_one_and_closes_any_panel() {
    let mut tab = Tab::open(&Device::new(), "rugby/1p/hard");
    tab.go("lab");
    tab.dispatch(Action::ShowPanel(Some(Panel::Help)));
    tab.dispatch(Action::BackToGame);
    assert_eq!(
        (tab.state().address().fragment(), tab.state().panel),
        ("rugby/1p/hard".into(), None)
    );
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

#[test]
fn the_welcome_is_given_once_and_ends_at_the_first_serve() {
    let device = Device::new();
    let mut tab = Tab::open(&device, "redux");
    assert!(tab.state().welcoming);
    tab.concede(1);
    assert!(!tab.state().welcoming);
    assert!(!Tab::open(&device, "super").state().welcoming);
}
