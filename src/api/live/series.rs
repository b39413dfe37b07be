//! `GET /bowling/games/{id}/series`

use axum::http::HeaderMap;
use axum::http::header::IF_NONE_MATCH;
use axum::response::Response;
use jiff::tz::TimeZone;
use serde::Serialize;
use utoipa::ToSchema;

use super::access::Caller;
use super::answer::{self, SheetQuery, ZoneQuery};
use super::headers::{IfNoneMatch, Tags, etag};
use super::path::{IdParameter, Segments};
use super::view::{Status, Viewer};
use crate::api::http::Problem;
use crate::api::http::format::{Answer, Format, FormatQuery};
use crate::api::http::query::Query;
use crate::engine::Label;
use crate::engine::bowling::NoTap;
use crate::engine::live::{Blind, LiveGame, Party, Person, PersonResult, Role, Row, TeamResult};
use crate::render;
use crate::store::{Error, PartyId, Queue};

/// Show a party's whole night
///
/// It needs no credential. With a key, the answer has the refs too. Text and SVG are the night's recap.
#[utoipa::path(
    get, path = "/bowling/games/{id}/series", tag = "live", operation_id = "show_series",
    params(IdParameter, FormatQuery, ZoneQuery, IfNoneMatch),
    responses(
        (status = OK, description = "Everyone's games and totals.", headers(("ETag" = String)), content(
            (Series = "application/json"), (String = "text/plain"), (String = "image/svg+xml"),
        )),
        (status = NOT_MODIFIED, description = "Nothing has changed."),
        (status = CONFLICT, description = "One of the party's games cannot be read."),
    ),
)]
pub async fn show(
    caller: Caller,
    path: Segments,
    Query((FormatQuery { format }, ZoneQuery { tz })): Query<SheetQuery>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let (live, role, id) = (&caller.live, caller.role(), path.id()?);
    let etag = |tag: String| etag(&tag, role == Role::Desk);
    let read = async {
        if format == Format::Json
            && let Some(known) = Tags::of(&headers, IF_NONE_MATCH)
            && let Some(etag) = live.store.party_tag(&id).await?.map(etag)
            && known.include(&etag)
        {
            return Ok(answer::not_modified(&etag));
        }
        let (head, games) = live.party_of(&id).await?;
        let party = games.to_party().ok_or(Error::NoSuchGame)?;
        if format == Format::Json {
            let series = Series::new(head.party, &party, Viewer { role, lane: None });
            return Ok(answer::tagged(&etag(games.tag()), &series));
        }
        let started = head.party.started_at().to_zoned_datetime(tz.unwrap_or(TimeZone::UTC));
        let recap = move || match format {
            Format::Svg => Answer::svg(render::recap::svg(&party, &started)),
            Format::Text | Format::Json => Answer::text(render::recap::text(&party, &started)),
        };
        answer::large(live, recap).await
    };
    live.store.queued(Queue::Reads(id.clone()), read).await
}

#[derive(Serialize, ToSchema)]
struct Series<'a> {
    party: String,
    /// The party is closed, or has finished the last game that it may bowl.
    complete: bool,
    /// Oldest first.
    games: Vec<SeriesGame<'a>>,
    /// In order of number. It leaves out those whose every row was removed, so it can have gaps.
    people: Vec<SeriesPerson<'a>>,
    /// Those who are not in the latest game, and can be brought in.
    away: Vec<AwayPerson>,
    /// In order of first appearance, if any player was in one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    teams: Vec<SeriesTeam<'a>>,
    /// The `person` numbers of those who are ahead so far. It is empty if nobody has thrown a ball.
    leaders: Vec<usize>,
    /// The `leaders`, once the series is complete.
    winners: Vec<usize>,
    /// The names of those that are ahead so far, if every game that has a ball had the same two teams or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    leading_teams: Option<Vec<&'a str>>,
    /// The `leading_teams`, once the series is complete.
    #[serde(skip_serializing_if = "Option::is_none")]
    winning_teams: Option<Vec<&'a str>>,
}

#[derive(Serialize, ToSchema)]
struct SeriesGame<'a> {
    id: &'a str,
    series_game: u8,
    status: Status,
    /// As in the game's own answer, but as `person` numbers.
    winners: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning_teams: Option<Vec<&'a str>>,
}

#[derive(Serialize, ToSchema)]
struct SeriesPerson<'a> {
    /// Their number in the party.
    person: usize,
    /// Their latest, as are their `team` and `handicap`.
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<&'a str>,
    handicap: u16,
    /// Shown only to a key.
    #[serde(skip_serializing_if = "Option::is_none")]
    r#ref: Option<&'a str>,
    /// `true` for an empty place in a team.
    #[serde(skip_serializing_if = "Option::is_none")]
    vacant: Option<bool>,
    /// `true` if their name was erased.
    #[serde(skip_serializing_if = "Option::is_none")]
    erased: Option<bool>,
    total: u32,
    total_with_handicap: u32,
    /// By `total_with_handicap`, and ties share it. Anyone who was a blind in some game, or who sat
    /// out all of their games, comes after all the others.
    rank: usize,
    /// One for each of the series' games, which is `null` if they were not in it.
    games: Vec<Option<SeriesRow>>,
}

/// As they would come back.
#[derive(Serialize, ToSchema)]
struct AwayPerson {
    person: usize,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<String>,
    /// Shown only to a key.
    #[serde(skip_serializing_if = "Option::is_none")]
    r#ref: Option<String>,
    handicap: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_tap: Option<u8>,
}

#[derive(Serialize, ToSchema)]
struct SeriesRow {
    /// Their number in that game.
    player: usize,
    /// It is 0 if the game added nothing to their series.
    total: u32,
    total_with_handicap: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    blind: Option<u16>,
    /// `true` if they threw no ball, and are paused or the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    sat_out: Option<bool>,
    /// `true` if they began the game, and have balls left.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_tap: Option<u8>,
}

#[derive(Serialize, ToSchema)]
struct SeriesTeam<'a> {
    name: &'a str,
    total: u32,
    total_with_handicap: u32,
    rank: usize,
    /// Its total with handicap in each game, which is `null` if it was not in that game.
    games: Vec<Option<u32>>,
}

impl<'a> Series<'a> {
    fn new(id: PartyId, party: &'a Party, viewer: Viewer) -> Self {
        let result = party.series();
        let complete = result.is_complete;
        let leaders = result.people.iter().filter(|own| own.leads);
        let leaders: Vec<_> = leaders.map(|own| own.person.number).collect();
        let leading_teams = result.teams.iter().filter(|team| team.leads);
        let leading_teams: Option<Vec<_>> =
            result.is_match.then(|| leading_teams.map(|team| team.name.as_str()).collect());
        Self {
            party: id.to_string(),
            complete,
            games: party.games().iter().map(Into::into).collect(),
            people: result.people.iter().map(|own| SeriesPerson::new(own, viewer)).collect(),
            away: party.away().iter().map(|person| AwayPerson::new(person, viewer)).collect(),
            winners: if complete { leaders.clone() } else { Vec::new() },
            winning_teams: leading_teams
                .clone()
                .map(|teams| if complete { teams } else { Vec::new() }),
            leaders,
            leading_teams,
            teams: result.teams.into_iter().map(Into::into).collect(),
        }
    }
}

impl<'a> SeriesPerson<'a> {
    fn new(result: &PersonResult<'a>, viewer: Viewer) -> Self {
        let &PersonResult { ref person, total, total_with_handicap, rank, .. } = result;
        let entrant = person.entrant();
        Self {
            person: person.number,
            name: entrant.name.as_str(),
            team: entrant.team.as_ref().map(Label::as_str),
            handicap: entrant.handicap.pins(),
            r#ref: viewer.private(person.reference()),
            vacant: entrant.vacant.then_some(true),
            erased: entrant.name.is_erased().then_some(true),
            total,
            total_with_handicap,
            rank,
            games: person.games.iter().map(|row| row.map(Into::into)).collect(),
        }
    }
}

impl AwayPerson {
    fn new(person: &Person, viewer: Viewer) -> Self {
        let entrant = person.on_return();
        Self {
            person: person.number,
            name: entrant.name.as_str().into(),
            team: entrant.team.map(|team| team.as_str().into()),
            r#ref: viewer.private(entrant.reference.as_ref()).map(Into::into),
            handicap: entrant.handicap.pins(),
            no_tap: entrant.no_tap.map(NoTap::pins),
        }
    }
}

impl<'a> From<&'a LiveGame> for SeriesGame<'a> {
    fn from(game: &'a LiveGame) -> Self {
        Self {
            id: game.id(),
            series_game: game.number(),
            status: Status::of(game),
            winners: game.winners().iter().map(|player| player.person).collect(),
            winning_teams: game
                .winning_teams()
                .map(|teams| teams.into_iter().map(Label::as_str).collect()),
        }
    }
}

impl From<Row<'_>> for SeriesRow {
    fn from(row: Row) -> Self {
        Self {
            player: row.player.number,
            total: row.total(),
            total_with_handicap: row.total_with_handicap(),
            blind: row.entrant().blind.map(Blind::pins),
            sat_out: row.sits_out().then_some(true),
            unfinished: row.is_unfinished().then_some(true),
            no_tap: row.entrant().no_tap.map(NoTap::pins),
        }
    }
}

impl<'a> From<TeamResult<'a>> for SeriesTeam<'a> {
    fn from(team: TeamResult<'a>) -> Self {
        let TeamResult { name, games, total, total_with_handicap, rank, .. } = team;
        Self { name: name.as_str(), total, total_with_handicap, rank, games }
    }
}
