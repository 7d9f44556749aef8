//! The arcade: its flow, settings, stats and storage.

mod display;
mod files;
mod flow;
mod focus;
mod look;
mod rules;
mod saving;
mod sound;
mod stats;
mod support;

pong_e2e::tests![
    flow::a_first_visit_is_classic_for_two_and_takes_no_focus,
    flow::first_time_help_appears_once_blocks_nothing_and_opens_again,
    flow::the_picker_starts_one_player_two_players_or_two_cpus,
    flow::links_back_and_reload_keep_the_choice,
    flow::an_address_that_names_no_game_says_so_and_offers_the_picker,
    flow::picking_another_game_keeps_the_match_in_progress,
    flow::a_whole_match_ends_on_its_figures_and_a_rematch,
    flow::a_win_offers_the_next_level_and_another_game,
    flow::the_pause_overlay_pulses_and_then_the_page_rests,
    flow::every_screen_comes_to_rest,
    flow::the_full_screen_button_goes_both_ways,
    flow::the_site_links_to_the_article_from_any_path,
    flow::the_one_file_arcade_plays_from_disk_with_no_dead_link,
    flow::a_lone_player_wins_or_loses_with_the_winners_score_first,
    focus::the_games_keys_reach_it_while_nothing_has_focus,
    focus::focus_follows_the_player_to_another_screen,
    focus::a_link_in_help_to_the_open_screen_closes_help,
    rules::the_tabs_answer_the_arrow_keys,
    rules::the_winning_score_and_rugbys_limits_set_the_match,
    rules::the_presets_and_the_slider_set_the_ball_speed,
    rules::paddle_size_changes_the_court_and_the_preview,
    rules::opening_the_settings_pauses_and_closing_them_does_not_resume,
    rules::new_rules_wait_for_the_next_match_unless_the_player_restarts,
    rules::the_readers_options_are_remembered_wherever_they_are_set,
    look::each_paddle_style_looks_different_in_the_same_place,
    look::each_ball_style_looks_different_in_the_same_place,
    look::each_side_takes_a_preset_or_any_colour,
    look::a_paddle_of_any_colour_contrasts_with_every_court,
    look::effects_are_off_until_chosen,
    look::the_trail_is_as_many_balls_long_as_its_setting,
    look::a_contact_bursts_where_it_is_and_at_most_three_times_a_second,
    look::a_frame_with_every_effect_on_changes_only_styles,
    look::reduced_motion_stills_the_page_and_its_effects,
    sound::nothing_sounds_before_the_player_acts,
    sound::the_five_effects_differ_and_fade,
    sound::the_volume_sets_the_level,
    sound::mute_silences_everything_without_pausing_and_is_remembered,
    stats::wins_losses_streaks_and_records_are_counted_once,
    stats::the_rugby_table_holds_the_ten_best_scores,
    stats::a_best_rugby_score_is_remarked_on_against_a_new_opponent_too,
    stats::old_results_fold_into_totals_that_lose_nothing,
    stats::clearing_asks_first_and_keeps_the_settings,
    saving::storage_of_version_1_opens_whole,
    saving::a_reload_in_mid_rally_comes_back_paused_at_the_same_place,
    saving::with_storage_full_the_game_plays_on_and_says_so_once,
    saving::with_storage_blocked_the_game_plays_on_and_says_so_once,
    saving::one_bad_value_costs_only_itself,
    saving::unreadable_or_newer_data_is_kept_and_saving_goes_on,
    saving::a_damaged_match_is_set_aside,
    saving::two_tabs_keep_each_others_results_and_settings,
    files::an_export_of_version_1_imports_whole_however_it_was_saved,
    files::an_export_carries_everything_to_another_browser,
    files::a_file_that_is_foreign_damaged_newer_or_too_large_changes_nothing,
    files::an_import_asks_before_it_replaces_results,
    files::ten_thousand_matches_are_all_counted_and_stay_small,
    files::an_export_of_very_long_matches_can_be_imported_again,
    display::axe_finds_nothing_in_any_state,
    display::axe_finds_nothing_in_any_state_on_a_dark_phone,
    display::every_control_is_large_and_in_reach_on_a_phone_and_at_400_percent_zoom,
    display::the_whole_game_and_the_bar_fit_a_small_phone,
    display::a_notice_leaves_the_whole_game_on_a_small_phone,
    display::the_button_that_ends_a_panel_is_in_view_on_a_phone,
    display::the_games_button_is_never_cut_short,
    display::the_court_fills_the_window_at_its_own_shape,
];
