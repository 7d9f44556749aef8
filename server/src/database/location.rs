//! Where a database is.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};

/// A database's address. It is displayed without the URL, which may hold a password.
pub enum Location {
    /// A SQLite file, by its absolute path with no symbolic links.
    Sqlite(PathBuf),
    /// A PostgreSQL URL.
    Postgres(String),
}

impl Location {
    /// What is used unless another is named.
    pub const DEFAULT: &str = "sqlite:pong.db";

    /// Reads `sqlite:PATH` or `postgres://…`.
    ///
    /// # Errors
    ///
    /// If it is neither, or the file's folder is missing.
    pub fn parse(url: &str) -> io::Result<Self> {
        match url.split_once(':') {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url.to_owned())),
            Some(("sqlite", path)) => sqlite_file(path).map(Self::Sqlite),
            _ => Err(io::Error::other(
                "a database is sqlite:PATH or postgres://USER@HOST/NAME",
            )),
        }
    }

    /// Whether serving `folder` would serve the database.
    pub fn is_inside(&self, folder: &Path) -> bool {
        matches!((self, folder.canonicalize()), (Self::Sqlite(file), Ok(folder)) if file.starts_with(&folder))
    }

    /// Whether opening it would make a new database.
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Sqlite(file) if !file.exists())
    }

    pub(super) fn url(&self) -> String {
        match self {
            Self::Sqlite(file) => {
                let path = file.as_os_str().as_encoded_bytes();
                format!("sqlite:{}", percent_encode(path, NON_ALPHANUMERIC))
            }
            Self::Postgres(url) => url.clone(),
        }
    }
}

fn sqlite_file(text: &str) -> io::Result<PathBuf> {
    // Other programs need these two additions, so people write them.
    let text = text.trim_start_matches("//").trim_end_matches("?mode=rwc");
    if text.is_empty() || text == ":memory:" || text.contains('?') {
        return Err(io::Error::other(
            "a SQLite database is the path of a file, with no options",
        ));
    }
    let file = std::path::absolute(text)?;
    let resolved = match (file.parent(), file.file_name()) {
        (Some(folder), Some(name)) if file.symlink_metadata().is_err() => {
            folder.canonicalize().map(|folder| folder.join(name))
        }
        _ => file.canonicalize(),
    };
    resolved.map_err(|error| io::Error::other(format!("cannot open {}: {error}", file.display())))
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.display().fmt(out),
            Self::Postgres(_) => out.write_str("the PostgreSQL database"),
        }
    }
}
