//! Playing with real keys, mice and fingers, in a page that has other things in it.

mod focus;
mod keys;
mod matches;
mod pointers;

use pong_e2e::Page;

const ARTICLE: &str = r#"
    <label>Comment <input></label>
    <pong-game style="max-width: 600px"></pong-game>
    <p style="height: 200vh"><a href="/">After</a></p>
    <script>
        window.reachedPage = [];
        for (const type of ["keydown", "keyup"])
            document.addEventListener(type, (event) => reachedPage.push(`${type} ${event.code}`));
    </script>"#;

fn open_article(page: &Page) {
    page.open_with_element(ARTICLE);
}

fn focus_field(page: &Page) {
    page.find("[role=application]").click();
}

#[track_caller]
fn wait_for_paddles(page: &Page, left: u32, right: u32) {
    page.wait_for(&format!("game.state.paddles.join() === '{left},{right}'"));
}

/// Holds W until the left paddle is at the top.
#[track_caller]
fn hold_left_up(page: &Page) {
    page.key_down("w");
    page.wait_for("game.state.paddles[0] === 0");
}

/// Up and down cancel, so S reaches the bottom only if nothing still holds the left paddle up.
#[track_caller]
fn assert_left_up_released(page: &Page) {
    page.key_down("s");
    page.wait_for("game.state.paddles[0] === 180");
    page.key_up("s");
}

#[track_caller]
fn assert_left_up_held(page: &Page) {
    page.key_down("s");
    page.wait_frames(12);
    assert_eq!(page.eval("game.state.paddles[0]"), 0, "up was let go");
    page.key_up("s");
}

pong_e2e::tests![
    focus::serve_moves_focus_to_the_field_and_does_not_pause => everywhere,
    focus::moving_from_the_field_to_a_button_neither_pauses_nor_strands_a_key => everywhere,
    focus::a_refused_serve_keeps_focus_and_the_rally,
    focus::the_pause_button_keeps_focus_as_it_becomes_resume => everywhere,
    focus::a_click_on_the_regions_background_stays_inside => everywhere,
    focus::leaving_the_region_pauses_and_coming_back_resumes_nothing => everywhere,
    focus::a_click_on_plain_text_pauses,
    focus::leaving_while_waiting_lets_go_without_pausing,
    focus::leaving_pauses_a_serve_countdown,
    focus::a_hidden_tab_pauses_and_lets_go => everywhere,
    focus::a_hidden_tab_pauses_a_game_that_never_had_focus,
    focus::the_window_losing_focus_pauses => everywhere,
    focus::pausing_twice_does_not_resume,
    focus::a_touch_on_a_hold_button_takes_focus_without_scrolling,
    focus::leaving_lets_go_of_a_button_held_by_the_mouse,
    keys::both_players_move_at_once_and_stop_at_the_walls => everywhere,
    keys::a_tap_shorter_than_a_tick_moves_the_paddle,
    keys::up_and_down_together_cancel,
    keys::capital_letters_move_the_paddle,
    keys::keys_are_bound_by_position_on_other_layouts,
    keys::typing_beside_the_game_is_only_typing => everywhere,
    keys::keys_do_nothing_until_the_game_has_focus,
    keys::the_page_gets_only_the_keys_that_the_game_does_not_use => everywhere,
    keys::chords_are_left_to_the_page,
    keys::releasing_meta_releases_every_key,
    keys::escape_only_pauses_while_p_and_space_also_resume,
    keys::space_or_enter_holds_a_hold_button => everywhere,
    keys::tabbing_away_from_a_held_button_lets_go => everywhere,
    keys::a_held_enter_presses_pause_once,
    keys::auto_repeat_does_not_hold_a_key_again_after_a_point,
    keys::arrows_in_a_slider_inside_the_region_belong_to_the_slider,
    matches::a_match_without_paddle_input_ends_five_four_on_the_ninth_serve,
    matches::a_paddle_moved_by_key_returns_the_serve,
    matches::a_match_is_won_by_buttons_alone_on_a_phone,
    matches::reset_in_a_rally_leaves_no_frame_and_nothing_held,
    matches::a_point_in_classic_lets_go_of_a_held_button,
    matches::each_game_plays_against_a_cpu,
    matches::two_cpus_finish_each_game_the_same_way_for_a_seed,
    matches::redux_serves_again_by_itself,
    matches::ts2068_opens_on_instructions_and_has_its_own_keys,
    matches::supers_trapped_orbit_does_not_stall_the_page,
    pointers::each_hold_button_moves_its_own_paddle => everywhere,
    pointers::a_mouse_released_far_from_the_button_lets_go => everywhere,
    pointers::releasing_the_left_button_while_the_right_is_down_lets_go => everywhere,
    pointers::lost_capture_lets_go => everywhere,
    pointers::a_cancelled_touch_lets_go,
    pointers::releasing_one_source_does_not_release_another,
    pointers::two_fingers_hold_two_buttons_and_let_go_separately => everywhere,
    pointers::a_second_finger_can_tap_serve,
    pointers::a_tap_on_pause_pauses_once,
    pointers::a_click_moves_at_least_a_fifth_of_the_paddle,
    pointers::only_hold_buttons_and_a_field_in_play_keep_touches_from_scrolling,
];
