//! The leaderboard's requests.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;
use yew_pong::daily::api::{Board, Name, Receipt, RunReplay};

use super::Api;
use super::clients::Client;
use crate::database::{BoardId, OVERHEAD_BYTES};
use crate::failure::Failure;
use crate::proof::{ProvedRun, is_run_id};
use crate::secret::KeyHash;

const TOP_ROWS: u32 = 50;

const BAD_POST: Failure = Failure::BadRequest("A post is JSON with a day and a replay.");
const BAD_DAY: Failure = Failure::BadRequest("A board is a date such as 2027-01-31, or “all”.");
const BAD_KIND: Failure = Failure::BadRequest("“assisted” is true or false.");

pub async fn post(
    State(api): State<Arc<Api>>,
    Extension(client): Extension<Arc<Client>>,
    player: KeyHash,
    body: Bytes,
) -> Result<Json<Receipt>, Failure> {
    client.check_storage()?;
    let proving = api.compute(move || {
        let post = serde_json::from_slice(&body).map_err(|_| BAD_POST)?;
        ProvedRun::prove(player, &post)
    });
    let run = proving.await?;
    let bytes = run.replay.len() as i64 + OVERHEAD_BYTES;
    let receipt = api.database.post(run, api.limits.leaderboard_bytes).await?;
    client.count_storage(bytes);
    Ok(Json(receipt))
}

#[derive(Deserialize)]
pub struct Kind {
    #[serde(default)]
    assisted: bool,
}

pub async fn board(
    State(api): State<Arc<Api>>,
    player: Option<KeyHash>,
    day: Result<Path<String>, PathRejection>,
    kind: Result<Query<Kind>, QueryRejection>,
) -> Result<Json<Board>, Failure> {
    let (day, kind) = (day.map_err(|_| BAD_DAY)?, kind.map_err(|_| BAD_KIND)?);
    let board = BoardId::parse(&day, kind.assisted).map_err(|_| BAD_DAY)?;
    let board = api.database.board(board, TOP_ROWS, player.as_ref()).await?;
    Ok(Json(board))
}

pub async fn replay(
    State(api): State<Arc<Api>>,
    id: Result<Path<String>, PathRejection>,
) -> Result<Json<RunReplay>, Failure> {
    let id = id.ok().filter(|id| is_run_id(id)).ok_or(Failure::NoRun)?;
    let replay = api.database.replay(&id).await?;
    Ok(Json(RunReplay { replay }))
}

pub async fn redraw_name(
    State(api): State<Arc<Api>>,
    player: KeyHash,
) -> Result<Json<Name>, Failure> {
    let name = api.database.redraw_name(player).await?;
    Ok(Json(Name { name }))
}

pub async fn delete_player(
    State(api): State<Arc<Api>>,
    player: KeyHash,
) -> Result<StatusCode, Failure> {
    api.database.delete_player(player).await?;
    Ok(StatusCode::NO_CONTENT)
}
