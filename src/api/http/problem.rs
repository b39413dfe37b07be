//! The one error type: RFC 9457 problem details.

use std::fmt::Display;

use axum::http::header::{ACCEPT_ENCODING, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Code, NO_STORE};

pub const PROBLEM_JSON: &str = "application/problem+json";
/// The page that explains each code.
pub const PROBLEM_TYPES: &str = "/docs/problems";

/// Boxed, so that a `Result` is no larger than its success.
#[derive(Debug, Clone)]
pub struct Problem(Box<Details>);

/// Why a request failed on our side. It rides on the response to the log, and not to the client.
#[derive(Debug, Clone)]
pub struct Cause(pub String);

/// What is wrong, where, and what would be right.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct Details {
    /// Where this server explains the code. It is as stable as the code.
    #[schema(format = "uri-reference", example = "/docs/problems#too_many_pins")]
    r#type: String,
    title: &'static str,
    status: u16,
    code: Code,
    /// For people: what is wrong and what would be right.
    detail: String,
    /// The part of the request at fault, as a JSON pointer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = "#/rolls/2")]
    pointer: Option<String>,
    #[serde(flatten)]
    location: Location,
    #[serde(skip)]
    cause: Option<Cause>,
}

#[derive(Debug, Clone, Default, Serialize, ToSchema)]
pub struct Location {
    #[serde(skip_serializing_if = "Option::is_none")]
    frame: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<u8>,
    /// The character at fault in a string of marks or darts, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<i64>,
    /// The case of a judge file, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    /// The line of a judge file, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// The lane that is taken, is vacant, or has nobody up.
    #[serde(skip_serializing_if = "Option::is_none")]
    lane: Option<u16>,
    /// Where a vacant lane's last party was moved to, while it is still there.
    #[serde(skip_serializing_if = "Option::is_none")]
    moved_to: Option<u16>,
    /// The party that is on a taken lane.
    #[serde(skip_serializing_if = "Option::is_none")]
    party: Option<String>,
    /// The id of the game that cannot be read, or of the next game.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    /// The known person's number, if just one matches.
    #[serde(skip_serializing_if = "Option::is_none")]
    person: Option<usize>,
}

impl Problem {
    pub fn new(code: Code, detail: impl Display) -> Self {
        Self(Box::new(Details {
            r#type: format!("{PROBLEM_TYPES}#{code}"),
            title: code.title(),
            status: code.status().as_u16(),
            code,
            detail: detail.to_string(),
            pointer: None,
            location: Location::default(),
            cause: None,
        }))
    }

    /// It does not quote the path, which may hold a secret.
    pub fn no_such_route() -> Self {
        let detail = "There is no such route. POST to /bowling/score, /pinball/max or /darts/score, or see /docs.";
        Self::new(Code::NotFound, detail)
    }

    pub fn internal(cause: impl Display) -> Self {
        let detail = "The fault is ours. It is in the log, under this answer's x-request-id.";
        Self::new(Code::InternalError, detail).because(cause)
    }

    pub fn because(mut self, cause: impl Display) -> Self {
        self.0.cause = Some(Cause(cause.to_string()));
        self
    }

    /// Adds a sentence to `detail`.
    pub fn hint(mut self, sentence: &str) -> Self {
        self.0.detail.extend([" ", sentence]);
        self
    }

    /// Points at `path` in the request, such as `/rolls/2`. Called again, it puts a path in front.
    pub fn under(mut self, path: impl Display) -> Self {
        let inner = self.0.pointer.as_deref().map_or("", |pointer| &pointer[1..]);
        self.0.pointer = Some(format!("#{path}{inner}"));
        self
    }

    pub fn at_ball(mut self, frame: u8, ball: u8) -> Self {
        self.0.location.frame = Some(frame);
        self.0.location.ball = Some(ball);
        self
    }

    pub fn at_lane(mut self, lane: u16, moved_to: Option<u16>) -> Self {
        self.0.location.lane = Some(lane);
        self.0.location.moved_to = moved_to;
        self
    }

    pub fn of_party(mut self, party: impl Display) -> Self {
        self.0.location.party = Some(party.to_string());
        self
    }

    pub fn of_game(mut self, id: &str) -> Self {
        self.0.location.game = Some(id.into());
        self
    }

    pub fn of_person(mut self, number: Option<usize>) -> Self {
        self.0.location.person = number;
        self
    }

    pub fn at_character(mut self, position: usize) -> Self {
        self.0.location.position = Some(position);
        self
    }

    pub fn at_row(mut self, row: i64) -> Self {
        self.0.location.row = Some(row);
        self
    }

    pub fn at_cell(mut self, row: i64, col: i64) -> Self {
        self.0.location.col = Some(col);
        self.at_row(row)
    }

    pub fn at_line(mut self, case: usize, line: usize) -> Self {
        self.0.location.case = Some(case);
        self.0.location.line = Some(line);
        self
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = self.0.code.status();
        let mut response = (status, NO_STORE, super::json::to_bytes(&self.0)).into_response();
        if let Some(cause) = self.0.cause {
            response.extensions_mut().insert(cause);
        }
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static(PROBLEM_JSON));
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        } else if status == StatusCode::UNSUPPORTED_MEDIA_TYPE {
            headers.insert(ACCEPT_ENCODING, HeaderValue::from_static("identity"));
        } else if status == StatusCode::SERVICE_UNAVAILABLE {
            headers.insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
