//! Playing by touch, by keyboard alone, with a screen reader and by ear.

mod devices;
mod display;
mod keyboard;
mod options;
mod speech;
mod touch;
mod turns;

use pong_e2e::{BUTTONS, GAMES, Page};

/// Opens the reader's options, ticks these, and closes them again.
fn turn_on(page: &Page, options: &[&str]) {
    page.control("Options").click();
    for option in options {
        page.control(option).click();
    }
    page.control("Options").click();
}

fn paddle(page: &Page, side: usize) -> f64 {
    page.get(&format!("game.state.paddles[{side}]"))
}

pong_e2e::tests![
    // The longest goes first, so that the others run beside it.
    turns::the_easy_cpu_is_beaten_through_the_accessibility_tree_alone,
    devices::two_gamepads_play_and_unplugging_one_pauses => everywhere,
    devices::one_key_or_one_tap_plays_a_match_and_a_rematch,
    display::axe_finds_nothing_in_any_state,
    display::axe_finds_nothing_in_any_state_in_the_dark,
    display::axe_finds_nothing_in_the_article,
    display::the_movers_contrast_with_the_field,
    display::the_movers_show_in_forced_colours => everywhere,
    display::the_scores_flash_slowly_and_not_at_all_under_reduced_motion,
    display::at_400_percent_zoom_nothing_overflows_or_is_covered,
    keyboard::tab_reaches_every_control_with_visible_focus_and_then_leaves => everywhere,
    keyboard::a_remapped_key_replaces_the_old_one_in_play_and_in_the_instructions => everywhere,
    keyboard::ts2068_tells_the_truth_about_its_own_keys,
    keyboard::any_key_or_a_hold_button_plays_ts2068_again,
    keyboard::a_clashing_or_reserved_key_is_refused_with_a_message,
    keyboard::a_function_key_in_a_key_box_stays_the_browsers,
    keyboard::arrow_keys_in_a_slider_are_the_sliders => everywhere,
    keyboard::space_serves_after_a_click_on_reset_or_a_hold_button => everywhere,
    keyboard::serve_brings_the_court_into_view,
    options::all_options_start_off_and_are_forgotten_on_reload,
    options::pace_slows_game_time,
    options::opening_or_working_the_options_pauses,
    options::each_prompt_of_a_turn_has_a_pulse_that_agrees_with_it,
    options::manual_serves_stop_the_countdown,
    options::tap_to_step_moves_one_step_however_long_the_press,
    options::play_by_ear_is_silent_until_turned_on_and_then_follows_the_ball => everywhere,
    options::each_lesson_sounds_different,
    speech::the_region_the_field_and_the_controls_are_named => everywhere,
    speech::serve_and_resume_move_focus_to_the_field => everywhere,
    speech::each_change_of_state_is_announced_once,
    speech::a_key_and_a_button_say_where_the_ball_is,
    speech::the_answer_lies_under_the_ball_and_goes_when_out_of_date,
    touch::the_whole_game_fits_a_small_phone => everywhere,
    touch::no_word_on_a_button_is_broken,
    touch::on_a_short_screen_the_hold_buttons_flank_the_field,
    touch::two_fingers_drag_two_paddles => everywhere,
    touch::a_dragged_paddle_keeps_to_its_normal_speed,
    touch::a_click_on_the_field_moves_no_paddle,
    touch::a_swipe_scrolls_the_article_only_outside_play,
    touch::a_finger_down_before_serve_steers_and_stays_through_a_point_and_a_pause,
    touch::one_tap_on_reset_only_asks_and_a_near_miss_counts,
    touch::a_touch_screen_is_told_of_no_keys,
    touch::a_cpu_match_never_stops_a_swipe,
    touch::a_long_press_selects_nothing_and_opens_no_menu,
    turns::following_the_guide_returns_the_ball_in_every_game,
    turns::the_prompt_and_the_score_are_in_view_with_the_court,
];
