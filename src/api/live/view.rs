//! A live game as it is answered.

use std::collections::BTreeMap;

use axum::http::header::{CACHE_CONTROL, ETAG, LOCATION};
use axum::http::{HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use serde::Serialize;
use utoipa::openapi::{self, Content, HeaderBuilder, Ref, RefOr, ResponseBuilder};
use utoipa::{IntoResponses, PartialSchema, ToSchema};

use crate::api::bowling::sheet::{NextBall, Scoring, Sheet};
use crate::api::http::format::{Answer, Format};
use crate::api::http::mirror::mirror;
use crate::engine::live::{self, Event, Label, Lane};
use crate::render;
use crate::store::StoredGame;

/// Answers here hold secret ids, and go stale with the next ball.
pub const NO_STORE: [(HeaderName, &str); 1] = [(CACHE_CONTROL, "no-store")];

#[derive(Serialize, ToSchema)]
pub struct Game<'a> {
    /// Lets its holder watch. It is the game's own, even when asked for by a lane's id.
    id: &'a str,
    /// Starts at 1, and grows by one with each change.
    version: usize,
    #[schema(required)]
    lane: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#ref: Option<&'a str>,
    rules: Scoring,
    status: Status,
    /// Its place in the party's series, from 1.
    series_game: u8,
    #[schema(format = DateTime)]
    created_at: String,
    /// `null` if the game is finished or every player is paused.
    #[schema(required)]
    up: Option<Up>,
    #[schema(value_type = Change)]
    last_change: Option<Change>,
    /// The id of the game that the party went on to.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_game: Option<&'a str>,
    players: Vec<Player<'a>>,
}

/// A game that has just been opened. No other answer shows a game's token.
#[derive(Serialize, ToSchema)]
pub struct OpenedGame<'a> {
    #[serde(flatten)]
    game: Game<'a>,
    /// Lets its holder change the game.
    token: &'a str,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    InProgress,
    Finished,
}

#[derive(Serialize, ToSchema)]
struct Up {
    player: usize,
    #[serde(flatten)]
    next: NextBall,
}

#[derive(Serialize, ToSchema)]
struct Player<'a> {
    player: usize,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#ref: Option<&'a str>,
    handicap: u16,
    paused: bool,
    total_with_handicap: u16,
    /// Adds the same figure from the party's earlier games, as they stood when the next began.
    series_total: u16,
    /// By `total_with_handicap`. Ties share it.
    rank: usize,
    sheet: Sheet<'a>,
}

/// An undo has the player, frame, ball and pins of what it took back.
#[derive(Serialize, ToSchema)]
pub struct Change {
    version: usize,
    kind: ChangeKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pins: Option<u8>,
    #[schema(format = DateTime)]
    at: String,
}

mirror! { ChangeKind = live::EventKind { Open, Roll, Correction, Undo, Join, Edit, Finish, Move, Next } }

/// The usual success, for the OpenAPI document.
pub struct TheGame;

impl IntoResponses for TheGame {
    fn responses() -> BTreeMap<String, RefOr<openapi::Response>> {
        let etag = HeaderBuilder::new()
            .schema(Some(String::schema()))
            .description(Some("On JSON: `\"<id>-<version>\"`."));
        let response = ResponseBuilder::new()
            .description("The game.")
            .header("ETag", etag.build())
            .content("application/json", Content::new(Some(Ref::from_schema_name("Game"))))
            .content("text/plain", Content::new(Some(String::schema())))
            .content("image/svg+xml", Content::new(Some(String::schema())));
        [("200".into(), response.into())].into()
    }
}

/// The `ETag`, without its quotes.
pub fn tag(stored: &StoredGame) -> String {
    format!("{}-{}", stored.id, stored.game.version())
}

pub fn respond(stored: &StoredGame, format: Format) -> Response {
    match format {
        Format::Json => respond_json(stored, &Game::from(stored)),
        Format::Text => (NO_STORE, Answer::text(render::live::text(&stored.game))).into_response(),
        Format::Svg => (NO_STORE, Answer::svg(render::live::svg(&stored.game))).into_response(),
    }
}

pub fn respond_with_token(stored: &StoredGame) -> Response {
    respond_json(stored, &OpenedGame { game: stored.into(), token: &stored.token })
}

pub fn created(stored: &StoredGame, response: Response) -> Response {
    (StatusCode::CREATED, [(LOCATION, format!("/bowling/games/{}", stored.id))], response)
        .into_response()
}

/// One for each version, oldest first.
pub fn changes(stored: &StoredGame) -> impl Iterator<Item = Change> {
    (1..=stored.game.version()).filter_map(|version| change(stored, version))
}

fn respond_json(stored: &StoredGame, game: &impl Serialize) -> Response {
    (NO_STORE, [(ETAG, format!("\"{}\"", tag(stored)))], Answer::json(game)).into_response()
}

fn change(stored: &StoredGame, version: usize) -> Option<Change> {
    let &Event { kind, player, frame, ball, pins } = stored.game.history().get(version - 1)?;
    Some(Change {
        version,
        kind: kind.into(),
        player,
        frame,
        ball,
        pins,
        at: time(stored.times.get(version - 1)?),
    })
}

/// Always to the microsecond, so that times sort as text.
fn time(time: &Timestamp) -> String {
    format!("{time:.6}")
}

impl<'a> From<&'a StoredGame> for Game<'a> {
    fn from(stored: &'a StoredGame) -> Self {
        let game = &stored.game;
        Self {
            id: &stored.id,
            version: game.version(),
            lane: game.lane().map(Lane::number),
            r#ref: game.reference().map(Label::as_str),
            rules: game.scoring().into(),
            status: if game.is_finished() { Status::Finished } else { Status::InProgress },
            series_game: game.number(),
            created_at: stored.times.first().map(time).unwrap_or_default(),
            up: game.up().map(|(player, next)| Up { player: player.number, next: next.into() }),
            last_change: change(stored, game.version()),
            next_game: game.next_game(),
            players: game.players().iter().zip(game.ranks()).map(Player::from).collect(),
        }
    }
}

impl<'a> From<(&'a live::Player, usize)> for Player<'a> {
    fn from((player, rank): (&'a live::Player, usize)) -> Self {
        Self {
            player: player.number,
            name: player.entrant.name.as_str(),
            r#ref: player.entrant.reference.as_ref().map(Label::as_str),
            handicap: player.entrant.handicap.pins(),
            paused: player.paused,
            total_with_handicap: player.total_with_handicap(),
            series_total: player.series_total(),
            rank,
            sheet: Sheet::from(&player.sheet),
        }
    }
}
