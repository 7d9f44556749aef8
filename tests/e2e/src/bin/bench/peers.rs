//! Other people's games, to compare with.

use std::fs;
use std::path::{Path, PathBuf};

/// The name and path of each folder in `folder` that has an `index.html`.
pub fn games_in(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(folder).expect("a folder").flatten();
    let mut games: Vec<_> = entries
        .map(|entry| (entry.file_name().to_string_lossy().into(), entry.path()))
        .collect();
    games.retain(|(_, game)| game.join("index.html").exists());
    games.sort();
    games
}
