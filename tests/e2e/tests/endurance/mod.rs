//! Long use leaves nothing behind, and random use breaks nothing. `./dev endurance` runs these at
//! full length; `./dev test` runs a tenth of it.

mod memory;
mod monkey;

/// `count`, or a tenth of it in the short version.
fn scaled(count: u32) -> u32 {
    if std::env::var_os("PONG_FULL_ENDURANCE").is_some() {
        count
    } else {
        count / 10
    }
}

pong_e2e::tests![
    memory::four_hours_of_play_leave_memory_flat,
    memory::ten_thousand_resets_leave_memory_flat,
    memory::a_thousand_mounts_leave_memory_flat,
    monkey::random_use_strands_no_input_scores_once_and_keeps_one_loop,
];
