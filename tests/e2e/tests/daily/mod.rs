//! Wall, the daily run, the leaderboard and sync.

mod leaderboard;
mod runs;
mod steps;
mod sync;

pong_e2e::tests![
    runs::the_daily_run_is_one_tap_from_home_and_needs_no_server => everywhere,
    runs::a_challenge_has_a_score_to_beat_and_a_run_to_watch,
    runs::the_day_is_that_of_the_players_time_zone,
    runs::wall_plays_in_the_element_and_in_a_figure,
    runs::wall_is_played_turn_by_turn_from_its_prompts,
    leaderboard::a_posted_run_is_ranked_watched_renamed_and_deleted => everywhere,
    leaderboard::a_post_that_fails_is_sent_later_and_a_copy_is_refused,
    sync::two_devices_merge_and_either_can_erase => everywhere,
];
