//! `GET /healthz` and `/readyz`

use std::sync::Arc;

use axum::extract::State;
use axum::response::IntoResponse;

use super::AppState;
use crate::api::http::{Code, NO_STORE, Problem};

/// Check that it is alive
#[utoipa::path(
    get, path = "/healthz", tag = "operations", operation_id = "check_health",
    responses((status = OK, description = "It is serving.", body = String, example = "ok\n")),
)]
pub async fn health() -> impl IntoResponse {
    (NO_STORE, "ok\n")
}

/// Check that it wants traffic
///
/// Answers 503 until the database has been opened, and from the moment it is told to stop. So it
/// does if SQLite's file has gone, or if a later release has upgraded the database.
#[utoipa::path(
    get, path = "/readyz", tag = "operations", operation_id = "check_readiness",
    responses((status = OK, description = "It has started, and is not shutting down.", body = String, example = "ok\n")),
)]
pub async fn readiness(State(state): State<Arc<AppState>>) -> Result<impl IntoResponse, Problem> {
    if state.stopping.is_cancelled() {
        return Err(Problem::new(
            Code::ShuttingDown,
            "This server is finishing its requests, and will then stop.",
        ));
    }
    state.live.check_is_ready().await?;
    Ok((NO_STORE, "ok\n"))
}
