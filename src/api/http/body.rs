//! Reads a request's body within its limits.

use std::error::Error;
use std::time::Duration;
use std::{io, iter};

use axum::body::{Body, HttpBody};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_ENCODING;
use http_body_util::BodyExt;

use super::budget::OverBudget;
use super::limits::{SMALL_BODY, size};
use super::{Code, Limits, Problem};

/// The body of any route that does not use the blocking pool.
pub async fn read(headers: &HeaderMap, body: Body, limits: &Limits) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let keep = |piece: &[u8]| {
        bytes.extend_from_slice(piece);
        Ok(())
    };
    stream(headers, body, SMALL_BODY, limits.body_time, keep).await.map(|()| bytes)
}

/// Hands each piece to `keep` as it arrives.
pub async fn stream(
    headers: &HeaderMap,
    mut body: Body,
    max_bytes: usize,
    time: Duration,
    mut keep: impl FnMut(&[u8]) -> Result<(), Problem>,
) -> Result<(), Problem> {
    if is_compressed(headers) {
        let detail =
            "Compressed bodies are not read. Send it uncompressed, with no Content-Encoding.";
        return Err(Problem::new(Code::UnsupportedEncoding, detail));
    }
    let too_large = || {
        Problem::new(
            Code::BodyTooLarge,
            format!("A body on this route may be at most {}.", size(max_bytes)),
        )
    };
    if body.size_hint().lower() > max_bytes as u64 {
        return Err(too_large());
    }
    let reading = async {
        let mut room = max_bytes;
        while let Some(frame) = body.frame().await {
            let frame = frame.map_err(|error| broken_off(&error))?;
            if let Some(piece) = frame.data_ref() {
                room = room.checked_sub(piece.len()).ok_or_else(too_large)?;
                keep(piece)?;
            }
        }
        Ok(())
    };
    tokio::time::timeout(time, reading).await.unwrap_or_else(|_| {
        Err(Problem::new(
            Code::BodyTimeout,
            format!("The whole body must arrive within {} s.", time.as_secs_f32()),
        ))
    })
}

/// The socket itself breaks a body off when there is no memory for it.
fn broken_off(error: &(dyn Error + 'static)) -> Problem {
    let refusal = iter::successors(Some(error), |&error| error.source()).find_map(|error| {
        error.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref::<OverBudget>()
    });
    match refusal {
        Some(&refusal) => refusal.into(),
        None => Problem::new(Code::IncompleteBody, "The body broke off. Send it again."),
    }
}

fn is_compressed(headers: &HeaderMap) -> bool {
    let lists = headers.get_all(CONTENT_ENCODING).iter();
    lists
        .flat_map(|list| list.as_bytes().split(|&byte| byte == b','))
        .map(<[u8]>::trim_ascii)
        .any(|coding| !coding.is_empty() && !coding.eq_ignore_ascii_case(b"identity"))
}
