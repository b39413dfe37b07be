//! Reads a request's body within its limits.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use http_body_util::BodyExt;

use super::limits::size;
use super::{Code, Problem};

/// `admit` is told the length so far before each piece is kept, and may refuse it.
pub async fn read(
    mut body: Body,
    max_bytes: usize,
    time: Duration,
    mut admit: impl FnMut(usize) -> Result<(), Problem>,
) -> Result<Vec<u8>, Problem> {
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
        let mut bytes = Vec::new();
        while let Some(frame) = body.frame().await {
            let frame = frame.map_err(|_| {
                Problem::new(Code::IncompleteBody, "The body broke off. Send it again.")
            })?;
            let Some(piece) = frame.data_ref() else { continue };
            if bytes.len() + piece.len() > max_bytes {
                return Err(too_large());
            }
            admit(bytes.len() + piece.len())?;
            bytes.extend_from_slice(piece);
        }
        Ok(bytes)
    };
    tokio::time::timeout(time, reading).await.unwrap_or_else(|_| {
        Err(Problem::new(
            Code::BodyTimeout,
            format!("The whole body must arrive within {} s.", time.as_secs_f32()),
        ))
    })
}
