//! The arcade before its wasm arrives, and as an installed app.

mod prerendered;
mod worker;

pong_e2e::tests![
    prerendered::it_is_the_live_home_screen_to_the_pixel,
    prerendered::play_starts_the_game_on_show_whatever_was_saved => everywhere,
    prerendered::choices_buttons_and_links_are_kept_and_change_nothing_else,
    prerendered::a_press_that_the_wasm_arrives_in_is_kept => everywhere,
    prerendered::so_is_a_finger_that_is_down,
    prerendered::focus_stays_on_its_control => everywhere,
    prerendered::another_address_does_not_show_it,
    prerendered::a_slow_load_is_explained_and_without_scripts_only_that_is_said,
    worker::the_arcade_installs_under_any_path_and_plays_offline => everywhere,
    worker::a_release_is_taken_whole_and_leaves_a_match_alone => everywhere,
    worker::other_pages_and_the_api_always_come_from_the_host,
    worker::a_page_that_replaces_the_arcade_is_shown,
    worker::no_worker_comes_from_another_name_or_replaces_the_sites_own,
];
