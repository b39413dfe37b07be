//! Files that stay the same for as long as the server runs.

use std::io::Read;
use std::sync::OnceLock;

use axum::body::Bytes;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use sha2::{Digest, Sha256};

use super::http::format::quality;
use super::live::Tags;

pub struct Asset {
    content_type: &'static str,
    bytes: Bytes,
    pub hash: String,
    /// Made once. A compressor for each answer would let slow readers use up the memory.
    gzipped: OnceLock<Bytes>,
}

impl Asset {
    pub fn new(content_type: &'static str, bytes: impl Into<Bytes>) -> Self {
        let bytes = bytes.into();
        Self { content_type, hash: hash(&bytes), bytes, gzipped: OnceLock::new() }
    }

    /// A browser asks each time whether it has changed.
    pub fn respond(&self, request: &HeaderMap) -> Response {
        self.respond_with(request, "no-cache")
    }

    /// For a path that changes whenever the file does.
    pub fn respond_for_good(&self, request: &HeaderMap) -> Response {
        self.respond_with(request, "max-age=31536000, immutable")
    }

    fn respond_with(&self, request: &HeaderMap, cache_control: &str) -> Response {
        let headers = [
            (CONTENT_TYPE, self.content_type),
            (ETAG, &format!("W/\"{}\"", self.hash)),
            (CACHE_CONTROL, cache_control),
            (VARY, "accept-encoding"),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        if Tags::of(request, IF_NONE_MATCH).is_some_and(|known| known.include(&self.hash)) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if quality(request, ACCEPT_ENCODING, "gzip").is_some_and(|quality| quality > 0.0) {
            let gzipped = self.gzipped.get_or_init(|| gzip(&self.bytes));
            (headers, [(CONTENT_ENCODING, "gzip")], gzipped.clone()).into_response()
        } else {
            (headers, self.bytes.clone()).into_response()
        }
    }
}

pub fn hash(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..8])
}

fn gzip(bytes: &[u8]) -> Bytes {
    let mut gzipped = Vec::new();
    let mut encoder = GzEncoder::new(bytes, Compression::default());
    encoder.read_to_end(&mut gzipped).expect("memory can be read and written");
    gzipped.into()
}
