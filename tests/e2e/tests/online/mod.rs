//! Online play, in real browsers through the real relay.

mod endings;
mod invitations;
mod matches;
mod phones;
mod proxy;
mod relays;
mod steps;

pong_e2e::tests![
    matches::two_browsers_finish_alike_through_delay_a_stall_and_a_drop,
    phones::a_match_outlives_a_call_a_reload_back_and_a_closed_tab,
    relays::behind_nginx_a_match_outlives_the_death_and_the_return_of_each_relay,
    relays::a_third_person_gets_no_seat_at_a_relay_that_has_restarted,
    phones::a_reload_or_back_and_forward_rejoins => everywhere,
    phones::a_friend_who_drops_before_the_first_serve_is_waited_for_and_then_given_up,
    matches::either_player_pauses_both_and_a_hidden_tab_does_too => everywhere,
    matches::a_friends_frozen_browser_pauses_a_rally_only_where_silence_is_noticed,
    matches::on_a_phone_the_guest_plays_from_the_bottom,
    matches::help_explains_the_game_that_the_inviter_chose,
    matches::a_players_own_paddle_answers_while_the_network_is_stalled => everywhere,
    matches::a_static_host_can_name_a_relay_and_opens_no_connection_unasked,
    matches::every_online_screen_is_accessible_and_fits_a_phone,
    invitations::the_share_sheet_and_the_qr_code_have_the_link,
    invitations::a_link_that_an_app_has_encoded_opens,
    invitations::only_join_takes_the_seat_and_both_go_on_waiting_for_each_other,
    endings::with_no_relay_online_play_says_what_it_needs,
    endings::a_full_room_an_expired_link_and_a_damaged_link_are_told_apart,
    endings::a_busy_relay_can_be_tried_again,
    endings::another_version_is_named,
    endings::a_desync_ends_the_match_for_both,
    endings::malformed_oversized_or_flooding_messages_end_the_match,
    endings::every_way_out_of_a_match_asks_first,
];
