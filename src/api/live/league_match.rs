//! `GET /bowling/games/{id}/match`

use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Caller;
use super::answer;
use super::path::{IdParameter, Segments};
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem};
use crate::api::league::LeagueSide;
use crate::engine::Label;
use crate::engine::league::{Game, Line, Person, Side};
use crate::engine::live::NoMatch;
use crate::store::{Error, Queue};

/// Read a party's night as a league match
///
/// It covers all of the party's games, and goes into a week's `matches` for `/bowling/league` as it is.
#[utoipa::path(
    get, path = "/bowling/games/{id}/match", tag = "live", operation_id = "read_match",
    params(IdParameter),
    responses(
        (status = OK, description = "Two sides, or one for a bye.", body = LiveMatch),
        (status = CONFLICT, description = "A game is in play, or the games do not make a match."),
    ),
)]
pub async fn read(
    Caller { live, .. }: Caller,
    path: Segments,
    _: NoQuery,
) -> Result<Response, Problem> {
    let id = path.id()?;
    let read = async {
        let (_, games) = live.party_of(&id).await?;
        let sides = games.to_party().ok_or(Error::NoSuchGame)?.league_match()?;
        Ok(answer::json(&LiveMatch { r#match: sides.iter().map(Into::into).collect() }))
    };
    live.store.queued(Queue::Reads(id.clone()), read).await
}

#[derive(Serialize, ToSchema)]
struct LiveMatch<'a> {
    #[schema(value_type = Vec<LeagueSide>)]
    r#match: Vec<MatchSide<'a>>,
}

#[derive(Serialize)]
struct MatchSide<'a> {
    team: &'a str,
    lineup: Vec<MatchLine<'a>>,
}

#[derive(Serialize)]
struct MatchLine<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    bowler: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#ref: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vacant: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    erased: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<Vec<Option<MatchGame>>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum MatchGame {
    Bowled(u32),
    Unbowled(&'static str),
    Incomplete { incomplete: u32, frames_missed: u8 },
}

impl<'a> From<&'a Side> for MatchSide<'a> {
    fn from(side: &'a Side) -> Self {
        Self { team: side.team.as_str(), lineup: side.lineup.iter().map(Into::into).collect() }
    }
}

impl<'a> From<&'a Line> for MatchLine<'a> {
    fn from(Line { bowler, games, .. }: &'a Line) -> Self {
        let is_always_vacant = games.iter().all(|&game| game == Some(Game::Vacant));
        let is_erased = bowler.as_ref().is_some_and(Person::is_erased);
        Self {
            bowler: bowler.as_ref().filter(|_| !is_erased).map(|person| person.name.as_str()),
            erased: is_erased.then_some(true),
            r#ref: bowler.as_ref().and_then(|person| person.reference.as_ref()).map(Label::as_str),
            vacant: bowler.is_none().then_some(true),
            games: (!is_always_vacant)
                .then(|| games.iter().map(|game| game.map(Into::into)).collect()),
        }
    }
}

impl From<Game> for MatchGame {
    fn from(game: Game) -> Self {
        match game {
            Game::Bowled(score) => Self::Bowled(score.pins()),
            Game::Incomplete { score, frames_missed } => {
                Self::Incomplete { incomplete: score.pins(), frames_missed }
            }
            Game::Absent => Self::Unbowled("absent"),
            Game::Vacant => Self::Unbowled("vacant"),
        }
    }
}

impl From<NoMatch> for Problem {
    fn from(cause: NoMatch) -> Self {
        let is_unfinished = matches!(cause, NoMatch::Unfinished(_));
        Problem::new(if is_unfinished { Code::GameUnfinished } else { Code::NotAMatch }, cause)
    }
}
