//! `/qr`: a link as a QR code, for the desk to hand out.

use axum::response::Response;
use qrcode::bits::Bits;
use qrcode::types::{QrError, QrResult};
use qrcode::{EcLevel, QrCode, Version};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::Caller;
use super::answer;
use crate::api::http::json::JsonBody;
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem};

/// Several times a console's link. A longer text makes a code too fine to scan from a screen.
const MAX_BYTES: usize = 512;
/// The extended channel interpretation that tells a reader that the bytes are UTF-8.
const UTF_8_ECI: u32 = 26;

/// Make a QR code
///
/// The text goes in the body, so that a link's secret stays out of logs. Nothing is stored.
#[utoipa::path(
    post, path = "/qr", tag = "live", operation_id = "make_qr_code",
    request_body = QrRequest,
    responses((status = OK, description = "The code's squares.", body = QrSquares)),
)]
pub async fn encode(
    Caller { live, .. }: Caller,
    _: NoQuery,
    body: JsonBody,
) -> Result<Response, Problem> {
    let QrRequest { text } = body.parse(Problem::from)?;
    if !(1..=MAX_BYTES).contains(&text.len()) {
        let detail = format!("A QR code's text has 1 to {MAX_BYTES} bytes, not {}.", text.len());
        return Err(Problem::new(Code::InvalidValue, detail).under("/text"));
    }
    let code =
        live.pool.wait_for(0, move || smallest_code(&text)).await?.map_err(Problem::internal)?;
    let squares = code.to_colors();
    let rows = squares
        .chunks(code.width())
        .map(|row| row.iter().map(|square| square.select('1', '0')).collect());
    Ok(answer::json(&QrSquares { rows: rows.collect() }))
}

/// `QrCode::new` would take some pairs of UTF-8 bytes for Shift JIS kanji.
fn smallest_code(text: &str) -> QrResult<QrCode> {
    let in_version = |version| {
        let mut bits = Bits::new(Version::Normal(version));
        // Readers agree on ASCII, and some simple ones know no ECI.
        if !text.is_ascii() {
            bits.push_eci_designator(UTF_8_ECI)?;
        }
        bits.push_byte_data(text.as_bytes())?;
        bits.push_terminator(EcLevel::M)?;
        QrCode::with_bits(bits, EcLevel::M)
    };
    (1..=40).map(in_version).find(Result::is_ok).unwrap_or(Err(QrError::DataTooLong))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"text": "https://example.com"})))]
struct QrRequest {
    /// Up to 512 bytes of UTF-8.
    #[schema(min_length = 1, max_length = 512)]
    text: String,
}

#[derive(Serialize, ToSchema)]
struct QrSquares {
    /// From the top, with `1` for a dark square and `0` for a light one. Draw a light margin of
    /// four squares around them.
    rows: Vec<String>,
}
