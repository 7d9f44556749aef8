//! `<pong-game>` as an author meets it: its attributes and methods, and the pages that it lands in.

mod attributes;
mod hosts;
mod layout;
mod lifecycle;
mod methods;
mod pages;

pong_e2e::tests![
    attributes::without_attributes_it_is_classic_for_two,
    attributes::values_ignore_case_and_surrounding_spaces,
    attributes::an_unusable_value_is_named_with_what_is_allowed,
    attributes::the_match_options_take_effect,
    attributes::a_seed_repeats_a_match_and_without_one_matches_differ,
    attributes::only_a_change_of_rules_starts_a_new_match,
    attributes::names_and_strings_stay_text,
    attributes::strings_set_before_the_script_loads_are_used,
    hosts::it_plays_from_disk,
    hosts::it_plays_from_another_origin,
    hosts::it_plays_in_a_sandboxed_frame_from_another_origin,
    hosts::it_plays_under_a_strict_policy_with_trusted_types,
    hosts::where_wasm_is_blocked_it_says_so_in_place,
    hosts::without_its_script_the_fallback_text_shows,
    hosts::it_never_submits_or_resets_a_form_around_it,
    hosts::it_plays_in_a_details_that_starts_closed,
    hosts::in_a_dialog_escape_pauses_and_then_closes,
    hosts::it_plays_inside_another_shadow_tree,
    hosts::it_plays_inlined_in_a_page_of_any_encoding,
    hosts::it_adds_no_global_and_no_style_to_the_page,
    hosts::the_hosts_event_handlers_do_not_break_it,
    layout::nothing_overflows_and_buttons_are_44_px_at_any_width_and_font_size,
    layout::it_fits_its_containers_width,
    layout::it_fits_the_viewports_height,
    layout::the_documented_snippet_keeps_the_article_from_shifting,
    layout::the_hosts_styles_do_not_move_anything,
    layout::it_takes_the_articles_font_and_can_be_themed,
    layout::the_hidden_attribute_hides_it,
    lifecycle::it_makes_no_request_stores_nothing_plays_no_sound_and_takes_no_focus,
    lifecycle::ten_games_are_independent,
    lifecycle::moving_to_another_game_pauses_the_first,
    lifecycle::the_script_may_be_included_twice_and_as_a_module,
    lifecycle::an_element_can_be_created_late,
    lifecycle::a_moved_element_keeps_its_match_and_one_copy_of_itself,
    lifecycle::removal_leaves_no_frame_timer_listener_or_observer,
    lifecycle::an_element_removed_while_it_loads_leaves_nothing,
    lifecycle::a_cpu_match_out_of_view_asks_for_no_frames,
    methods::step_reproduces_classics_fixtures,
    methods::methods_act_as_the_buttons_and_never_move_focus,
    methods::calls_made_before_the_game_is_ready_run_in_order,
    methods::load_sets_up_a_paused_rally,
    methods::a_bad_call_throws_and_changes_nothing,
    methods::points_and_the_finish_bubble_once_with_the_state,
    methods::a_listener_may_call_the_game_or_remove_it,
    pages::pong_html_plays_from_disk_by_itself,
    pages::arcade_html_plays_from_disk_by_itself,
    pages::the_site_works_under_any_path,
    pages::the_articles_figures_step_through_what_their_captions_say,
];
