//! The arcade: its flow, settings, stats and storage.

mod devices;
mod display;
mod files;
mod flow;
mod focus;
mod home;
mod look;
mod moments;
mod play_view;
mod rules;
mod saving;
mod sound;
mod stats;
mod steering;
mod support;
mod tabs;

pong_e2e::tests![
    // The longest goes first, so that the others run beside it.
    display::every_control_is_large_and_in_reach_on_a_phone_and_at_400_percent_zoom,
    home::a_first_visit_rests_and_is_one_tap_from_an_easy_match,
    home::every_game_level_and_line_up_is_at_most_three_taps_away_in_the_first_screen,
    home::play_offers_the_last_choice_and_unfinished_matches_are_listed,
    home::links_back_and_reload_keep_the_screen => everywhere,
    home::back_closes_a_dialog_and_only_then_leaves_the_screen => everywhere,
    home::an_address_that_names_no_game_says_so_and_leads_home => everywhere,
    play_view::the_court_takes_its_share_of_every_screen_and_the_ball_is_ten_pixels => everywhere,
    play_view::a_rally_shows_only_pause_and_the_players_own_hold_buttons,
    play_view::upright_the_keys_the_buttons_and_the_speech_follow_the_screen => everywhere,
    play_view::turning_the_phone_keeps_the_match_and_a_setting_keeps_it_sideways,
    play_view::the_ball_is_drawn_over_the_scores_the_words_and_the_pause_menu => everywhere,
    steering::a_finger_steers_from_off_the_court_and_a_tap_on_it_serves,
    steering::two_fingers_steer_from_before_the_serve_and_through_a_point_and_a_pause,
    steering::a_lone_players_mouse_steers_unheld_until_a_key_takes_over => everywhere,
    steering::a_finger_that_is_still_playing_cannot_hit_rematch,
    steering::a_finger_discards_a_match_only_by_a_second_tap,
    moments::a_point_is_named_counted_down_from_and_brings_match_point,
    moments::a_rally_is_counted_rises_in_pitch_and_takes_the_colour_of_each_hit,
    moments::rugby_says_what_the_clock_decides,
    moments::the_scores_and_names_can_be_read_on_every_court,
    flow::a_whole_match_ends_on_its_figures_and_a_rematch,
    flow::a_win_offers_the_next_level_and_another_game,
    flow::a_pause_shows_its_menu_and_the_page_rests,
    flow::every_screen_comes_to_rest,
    flow::the_full_screen_button_goes_both_ways,
    flow::the_site_links_to_the_article_from_any_path,
    flow::the_one_file_arcade_plays_from_disk_with_no_dead_link,
    flow::a_lone_player_wins_or_loses_with_their_own_score_first,
    focus::the_games_keys_reach_it_while_nothing_has_focus,
    focus::focus_follows_the_player_to_another_screen => everywhere,
    focus::a_link_in_help_to_the_open_screen_closes_help => everywhere,
    rules::the_tabs_answer_the_arrow_keys => everywhere,
    rules::the_winning_score_and_rugbys_limits_set_the_match,
    rules::the_presets_and_the_slider_set_the_ball_speed,
    rules::paddle_size_changes_the_court_and_the_preview,
    rules::opening_the_settings_pauses_and_closing_them_does_not_resume => everywhere,
    rules::new_rules_wait_for_the_next_match_unless_the_player_restarts,
    rules::the_readers_options_are_remembered_wherever_they_are_set,
    look::each_paddle_style_looks_different_in_the_same_place,
    look::each_ball_style_looks_different_in_the_same_place,
    look::each_side_takes_a_preset_or_any_colour,
    look::a_paddle_of_any_colour_contrasts_with_every_court,
    look::effects_are_on_until_turned_off,
    look::the_trail_is_as_many_balls_long_as_its_setting,
    look::a_paused_trail_stays_on_the_ball_when_the_window_is_resized,
    look::a_contact_bursts_where_it_is_and_at_most_three_times_a_second,
    look::a_frame_with_every_effect_on_lays_nothing_out,
    look::reduced_motion_stills_the_page_and_its_effects,
    sound::nothing_sounds_before_the_player_acts => everywhere,
    sound::the_five_effects_differ_and_fade => everywhere,
    sound::the_volume_sets_the_level,
    sound::lessons_obey_mute_and_play_by_ear_ends_it,
    sound::no_sound_is_kept_for_the_first_key,
    devices::a_gamepad_works_the_menus_and_the_match,
    devices::one_switch_goes_from_home_to_a_match_and_a_rematch,
    sound::mute_or_no_volume_silences_everything_play_by_ear_too,
    stats::wins_losses_streaks_and_records_are_counted_once,
    stats::the_rugby_table_holds_the_ten_best_scores,
    stats::a_best_rugby_score_is_remarked_on_against_a_new_opponent_too,
    stats::a_new_result_goes_on_from_stored_ones_even_if_the_clock_is_behind_them,
    stats::clearing_asks_first_and_keeps_the_settings,
    saving::storage_of_every_version_opens_whole => everywhere,
    saving::a_reload_in_mid_rally_comes_back_paused_at_the_same_place => everywhere,
    saving::with_storage_full_the_game_plays_on_and_says_so_once,
    saving::with_storage_blocked_the_game_plays_on_and_says_so_once,
    saving::one_bad_value_costs_only_itself,
    saving::unreadable_or_newer_data_is_kept_and_saving_goes_on,
    saving::a_damaged_match_is_kept,
    saving::a_result_that_had_no_room_is_saved_once_there_is_some,
    saving::a_recording_of_another_match_is_not_offered_as_the_replay,
    tabs::a_tab_follows_its_match_to_the_end_in_another_and_counts_it_once => everywhere,
    tabs::a_tab_opened_earlier_continues_the_saved_match_or_plays_one_beside_it,
    tabs::two_tabs_keep_each_others_results_and_settings => everywhere,
    files::an_export_of_version_1_imports_whole_however_it_was_saved,
    files::an_export_carries_everything_to_another_browser,
    files::a_file_that_is_foreign_damaged_newer_or_too_large_changes_nothing,
    files::an_import_adds_to_the_results_here_and_asks_before_it_replaces_settings,
    files::an_import_with_no_room_says_so_and_changes_nothing,
    files::ten_thousand_matches_are_all_counted_and_take_little_room => everywhere,
    files::an_export_of_very_long_matches_imports_with_their_recordings,
    display::axe_finds_nothing_in_any_state,
    display::axe_finds_nothing_in_any_state_on_a_dark_phone,
    display::no_word_is_broken_on_a_phone,
    display::the_victory_screen_needs_no_scrolling_on_a_phone,
    display::the_whole_game_and_its_pause_menu_fit_a_small_phone => everywhere,
    display::a_notice_leaves_the_whole_game_on_a_small_phone,
    display::a_dialogs_title_close_and_answer_stay_in_view_on_a_phone,
];
