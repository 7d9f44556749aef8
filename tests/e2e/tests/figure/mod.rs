//! `<pong-figure>`: the manual's examples as they are printed, how it loads and looks, and the article.

mod article;
mod display;
mod examples;
mod loading;
mod playing;
mod support;

pong_e2e::tests![
    article::its_figures_show_what_their_captions_say,
    article::its_games_keep_options_on_one_line_at_320_px,
    article::the_bot_answers_to_its_sliders,
    display::labels_keep_their_size_and_cover_nothing_in_any_game => everywhere,
    display::axe_finds_nothing_in_the_examples,
    display::it_takes_the_pages_font_and_colours_and_the_manuals_theme,
    display::it_prints_every_step_and_no_control,
    display::a_bad_attribute_or_replay_is_named_until_it_is_put_right,
    examples::the_still_ones_show_what_happens_and_ask_for_no_frames,
    examples::the_ball_is_dragged_and_aimed_by_mouse => everywhere,
    examples::keys_move_each_handle_and_are_otherwise_the_pages => everywhere,
    examples::a_finger_drags_a_handle_and_scrolls_from_anywhere_else,
    examples::the_slider_changes_the_balls_speed,
    examples::steps_are_the_authors_own_elements => everywhere,
    examples::setting_at_again_brings_the_reader_back,
    examples::the_script_prints_what_its_comments_say,
    examples::the_picture_moves_in_an_img_and_is_the_fallback => everywhere,
    loading::the_lazy_script_fetches_only_what_the_reader_nears => everywhere,
    loading::the_three_scripts_work_together_in_any_order,
    loading::nothing_shifts_as_the_examples_load => everywhere,
    loading::without_scripts_the_steps_are_text,
    loading::it_plays_under_a_strict_policy,
    loading::a_moved_figure_keeps_its_place_and_a_removed_one_leaves_nothing,
    playing::the_demo_plays_with_no_frame_callbacks_and_only_in_view => everywhere,
    playing::under_reduced_motion_the_demo_waits_to_be_played,
    playing::the_animated_ball_is_where_the_engine_has_it => everywhere,
    playing::the_replay_is_scrubbed_and_played_to_its_point,
];
