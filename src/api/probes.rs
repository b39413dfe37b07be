//! `GET /healthz` and `/readyz`. Neither waits for anything.

use std::sync::Arc;

use axum::extract::State;

use super::AppState;
use crate::api::http::{Code, Problem};

/// Check that it is alive
#[utoipa::path(
    get, path = "/healthz", tag = "operations", operation_id = "check_health",
    responses((status = OK, description = "It is serving.", body = String, example = "ok\n")),
)]
pub async fn health() -> &'static str {
    "ok\n"
}

/// Check that it wants traffic
///
/// Answers 503 until the database has been opened, and from the moment it is told to stop.
#[utoipa::path(
    get, path = "/readyz", tag = "operations", operation_id = "check_readiness",
    responses((status = OK, description = "It has started, and is not shutting down.", body = String, example = "ok\n")),
)]
pub async fn readiness(State(state): State<Arc<AppState>>) -> Result<&'static str, Problem> {
    if state.stopping.is_cancelled() {
        return Err(Problem::new(
            Code::ShuttingDown,
            "This server is finishing its requests, and will then stop.",
        ));
    }
    state.live.check_is_ready()?;
    Ok("ok\n")
}
