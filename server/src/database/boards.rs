//! Reading a board.

use std::{fmt, io};

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row as _, query};
use yew_pong::daily::api::{Board, Row};
use yew_pong::daily::{Day, DayError};

use super::{Database, small};
use crate::secret::KeyHash;

/// One of the leaderboard's boards.
#[derive(Clone, Copy)]
pub struct BoardId {
    /// `None` is all time.
    pub day: Option<Day>,
    /// Whether it is for runs with slower pace or turns.
    pub assisted: bool,
}

impl BoardId {
    /// Reads a date, or `all`.
    ///
    /// # Errors
    ///
    /// If it is neither.
    pub fn parse(day: &str, assisted: bool) -> Result<Self, DayError> {
        let day = (day != "all").then(|| day.parse()).transpose()?;
        Ok(Self { day, assisted })
    }

    pub(super) fn all_time(assisted: bool) -> Self {
        let day = None;
        Self { day, assisted }
    }
}

/// As the database names it.
impl fmt::Display for BoardId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let kind = if self.assisted { " assisted" } else { "" };
        match self.day {
            Some(day) => write!(out, "{day}{kind}"),
            None => write!(out, "all{kind}"),
        }
    }
}

/// One statement sees one moment, so its ranks agree with its rows.
/// `top` is in the text because both databases plan badly around a limit that they cannot see.
fn statement(top: u32) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "
    WITH own AS (
        SELECT player, standing FROM entries
        WHERE board = $1 AND player = (SELECT id FROM players WHERE key_hash = $2)
    ), shown AS (
        SELECT * FROM (
            SELECT * FROM entries WHERE board = $1 ORDER BY standing LIMIT {top}
        ) AS top
        UNION SELECT * FROM (
            SELECT * FROM entries WHERE board = $1 AND standing < (SELECT standing FROM own)
            ORDER BY standing DESC LIMIT 2
        ) AS above
        UNION SELECT * FROM (
            SELECT * FROM entries WHERE board = $1 AND standing >= (SELECT standing FROM own)
            ORDER BY standing LIMIT 3
        ) AS own_and_below
    )
    SELECT score, day, run,
        (SELECT name FROM players WHERE id = shown.player) AS name,
        (SELECT COUNT(*) FROM own WHERE player = shown.player) AS own,
        (SELECT CAST(COALESCE(SUM(players), 0) + 1 AS BIGINT) FROM tallies
            WHERE board = $1 AND score > shown.score) AS rank,
        (SELECT CAST(SUM(players) AS BIGINT) FROM tallies WHERE board = $1) AS players
    FROM shown ORDER BY standing"
    ))
}

impl Database {
    /// The first `top` rows of a board.
    ///
    /// # Errors
    ///
    /// If the database cannot be read.
    pub async fn list(&self, board: BoardId, top: u32) -> io::Result<Board> {
        self.board(board, top, None).await.map_err(io::Error::other)
    }

    /// The first `top` rows, then the player's own row and its neighbours.
    pub(crate) async fn board(
        &self,
        board: BoardId,
        top: u32,
        player: Option<&KeyHash>,
    ) -> sqlx::Result<Board> {
        let rows = query(statement(top))
            .bind(board.to_string())
            .bind(player.map_or("", KeyHash::as_str))
            .fetch_all(&self.readers)
            .await?;
        Ok(Board {
            players: small(rows.first().map_or(Ok(0), |row| row.try_get("players"))?),
            rows: rows.iter().map(read_row).collect::<Result<_, _>>()?,
        })
    }
}

fn read_row(row: &AnyRow) -> sqlx::Result<Row> {
    let day = row.try_get::<String, _>("day")?.parse::<Day>();
    Ok(Row {
        rank: small(row.try_get("rank")?),
        name: row.try_get("name")?,
        score: small(row.try_get("score")?),
        day: day.map_err(|error| sqlx::Error::Decode(error.into()))?,
        run: row.try_get("run")?,
        own: row.try_get::<i64, _>("own")? > 0,
    })
}
