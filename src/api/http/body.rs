//! Reads a request's body within its limits.

use std::error::Error;
use std::time::Duration;
use std::{io, iter};

use axum::body::{Body, Bytes, HttpBody};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_ENCODING;
use http_body_util::BodyExt;
use tokio::time::{Instant, timeout_at};

use super::budget::OverBudget;
use super::limits::{SMALL_BODY, size};
use super::{Code, Limits, Problem};

/// The body of any route that takes only a small one.
pub async fn read(headers: &HeaderMap, body: Body, limits: &Limits) -> Result<Vec<u8>, Problem> {
    let mut pieces = Pieces::new(headers, body, SMALL_BODY, limits.body_time)?;
    let mut bytes = Vec::new();
    while let Some(piece) = pieces.next().await? {
        bytes.extend_from_slice(&piece);
    }
    Ok(bytes)
}

/// A body as it arrives.
pub struct Pieces {
    body: Body,
    length: usize,
    max_bytes: usize,
    started: Instant,
    time: Duration,
}

impl Pieces {
    pub fn new(
        headers: &HeaderMap,
        body: Body,
        max_bytes: usize,
        time: Duration,
    ) -> Result<Self, Problem> {
        if is_compressed(headers) {
            let detail =
                "Compressed bodies are not read. Send it uncompressed, with no Content-Encoding.";
            return Err(Problem::new(Code::UnsupportedEncoding, detail));
        }
        let pieces = Self { body, length: 0, max_bytes, started: Instant::now(), time };
        pieces.check_length().map(|()| pieces)
    }

    /// Its `Content-Length`, or else as much as has arrived.
    pub fn least_length(&self) -> usize {
        self.length.saturating_add(self.body.size_hint().lower().try_into().unwrap_or(usize::MAX))
    }

    pub async fn next(&mut self) -> Result<Option<Bytes>, Problem> {
        let Ok(frame) = timeout_at(self.started + self.time, self.body.frame()).await else {
            let detail =
                format!("The whole body must arrive within {} s.", self.time.as_secs_f32());
            return Err(Problem::new(Code::BodyTimeout, detail));
        };
        let Some(frame) = frame.transpose().map_err(|error| broken_off(&error))? else {
            return Ok(None);
        };
        let piece = frame.into_data().unwrap_or_default();
        self.length += piece.len();
        self.check_length().map(|()| Some(piece))
    }

    fn check_length(&self) -> Result<(), Problem> {
        if self.least_length() <= self.max_bytes {
            return Ok(());
        }
        let detail = format!("A body on this route may be at most {}.", size(self.max_bytes));
        Err(Problem::new(Code::BodyTooLarge, detail))
    }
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
