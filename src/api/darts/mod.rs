//! `POST /darts/score`, `/darts/x01` and `/darts/cricket`

mod cricket;
mod kakao;
mod play;
mod x01;

use utoipa_axum::routes;

use super::Routes;
use crate::api::http::format::Format;
use crate::api::http::json::JsonBody;
use crate::api::http::limits::KIB;
use crate::api::http::pool::LARGEST_JOB;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(kakao::score))
        .routes(routes!(x01::score))
        .routes(routes!(cricket::score))
}

/// For the blocking pool. A match's answer can be many times its body, and its picture a thousand times.
fn job_size(body: &JsonBody, format: Format) -> usize {
    let small = if format == Format::Json { 16 * KIB } else { KIB };
    if body.length() <= small { body.length() } else { LARGEST_JOB }
}
