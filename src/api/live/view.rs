//! A live game as JSON.

use serde::Serialize;
use utoipa::ToSchema;

use super::change::Change;
use super::headers::etag;
use super::time;
use crate::api::bowling::sheet::{NextBall, Scoring, Sheet};
use crate::engine::Label;
use crate::engine::bowling::{NoTap, marks};
use crate::engine::live::{self, Blind, GameLimit, Lane, Lanes, LiveGame, Role};
use crate::store::StoredGame;

/// Whom a game is shown to.
#[derive(Clone, Copy)]
pub struct Viewer {
    /// Only the desk sees refs.
    pub role: Role,
    /// If they asked by a lane's id.
    pub lane: Option<Lane>,
}

#[derive(Serialize, ToSchema)]
pub struct Game<'a> {
    #[serde(flatten)]
    details: GameDetails<'a>,
    /// In bowling order.
    players: Vec<Player<'a>>,
}

/// A game whose players have a few figures in place of their sheets.
#[derive(Serialize, ToSchema)]
pub struct Summary<'a> {
    #[serde(flatten)]
    details: GameDetails<'a>,
    /// In bowling order.
    players: Vec<PlayerSummary<'a>>,
}

#[derive(Serialize, ToSchema)]
struct GameDetails<'a> {
    /// Lets its holder watch. It is the game's own, even when asked for by a lane's id.
    id: &'a str,
    /// Starts at 1, and grows by one with each change.
    version: usize,
    /// Names this state of the game, for `If-Match`. It is opaque, and has its quotes.
    etag: String,
    /// The same in all of the party's games. It grants nothing.
    party: String,
    /// When the party's first game was opened.
    #[schema(format = DateTime)]
    party_started_at: String,
    /// On a pair, the lower lane.
    #[schema(required)]
    lane: Option<u16>,
    /// The game is on `lane` and the next one.
    pair: bool,
    /// The lane whose id was in the request.
    #[serde(skip_serializing_if = "Option::is_none")]
    via_lane: Option<u16>,
    /// Shown only to a key.
    #[serde(skip_serializing_if = "Option::is_none")]
    r#ref: Option<&'a str>,
    rules: Scoring,
    status: Status,
    /// The party has been closed, or has lost its lane to another.
    closed: bool,
    /// Its place in the party's series, from 1.
    series_game: u8,
    /// How many games the party may bowl.
    #[serde(skip_serializing_if = "Option::is_none")]
    max_games: Option<u8>,
    #[schema(format = DateTime)]
    created_at: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(format = DateTime)]
    finished_at: Option<String>,
    /// `null` if the game is finished or every player is paused.
    #[schema(required)]
    up: Option<Up>,
    /// On a pair, who is up on each lane, lowest first. A lane with nobody due is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    up_by_lane: Option<Vec<Up>>,
    #[schema(value_type = Change)]
    last_change: Option<Change<'a>>,
    /// The change that undo would take back.
    #[schema(required)]
    undo: Option<Change<'a>>,
    /// The id of the party's game before this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    previous_game: Option<&'a str>,
    /// The id of the game that the party went on to.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_game: Option<&'a str>,
    /// The numbers of the best players. It is empty until the game is finished.
    winners: Vec<usize>,
    /// With two teams or more, the names of those that won. It is empty until the game is
    /// finished, and if nobody threw a ball.
    #[serde(skip_serializing_if = "Option::is_none")]
    winning_teams: Option<Vec<&'a str>>,
    /// In order of first appearance, if any player is in one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    teams: Vec<Team<'a>>,
}

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    InProgress,
    Finished,
}

#[derive(Serialize, ToSchema)]
struct Up {
    player: usize,
    /// On a pair, the lane that the ball is due on.
    #[serde(skip_serializing_if = "Option::is_none")]
    lane: Option<u16>,
    #[serde(flatten)]
    next: NextBall,
}

#[derive(Serialize, ToSchema)]
struct Team<'a> {
    name: &'a str,
    total: u32,
    total_with_handicap: u32,
    /// Adds its totals with handicap in the party's earlier games.
    series_total: u32,
    rank: usize,
    /// By `series_total`.
    series_rank: usize,
}

#[derive(Serialize, ToSchema)]
struct Player<'a> {
    #[serde(flatten)]
    details: PlayerDetails<'a>,
    sheet: Sheet<'a>,
}

#[derive(Serialize, ToSchema)]
struct PlayerSummary<'a> {
    #[serde(flatten)]
    details: PlayerDetails<'a>,
    /// The sheet's total, or a blind's score.
    total: u32,
    marks: String,
    complete: bool,
}

#[derive(Serialize, ToSchema)]
struct PlayerDetails<'a> {
    /// It never changes within a game.
    player: usize,
    /// Their number in the party, which is the same in all of its games.
    person: usize,
    name: &'a str,
    /// Shown only to a key.
    #[serde(skip_serializing_if = "Option::is_none")]
    r#ref: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<&'a str>,
    /// The fixed score of a player who is absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    blind: Option<u16>,
    /// `true` for a blind that stands for an empty place.
    #[serde(skip_serializing_if = "Option::is_none")]
    vacant: Option<bool>,
    handicap: u16,
    /// If they bowl with it: this many pins or more with a rack's first ball is a strike.
    #[serde(skip_serializing_if = "Option::is_none")]
    no_tap: Option<u8>,
    paused: bool,
    /// It is 0 for a player with no ball who is paused, or whose game is finished. A blind's is 0 only
    /// in a finished game in which nobody threw a ball.
    total_with_handicap: u32,
    /// Adds the same person's figure from the party's earlier games, as they stand now.
    series_total: u32,
    /// By `total_with_handicap`, and ties share it. A blind comes after all the others, and so does
    /// a player with no ball who is paused or whose game is finished.
    rank: usize,
}

impl Viewer {
    pub const DESK: Self = Self { role: Role::Desk, lane: None };

    /// Answers that differ in showing refs must not share one.
    pub fn etag(self, stored: &StoredGame) -> String {
        let game = &stored.game;
        let has_refs = game.reference().is_some()
            || game.players().iter().any(|player| player.entrant.reference.is_some());
        etag(&stored.head().tag(), has_refs && self.role == Role::Desk)
    }

    pub fn private(self, reference: Option<&Label>) -> Option<&str> {
        if self.role == Role::Desk { reference.map(Label::as_str) } else { None }
    }
}

impl Status {
    pub fn of(game: &LiveGame) -> Self {
        if game.is_finished() { Self::Finished } else { Self::InProgress }
    }

    pub fn parse(text: &str) -> Option<Self> {
        match text {
            "in_progress" => Some(Self::InProgress),
            "finished" => Some(Self::Finished),
            _ => None,
        }
    }
}

impl<'a> Game<'a> {
    pub fn etag(&self) -> &str {
        &self.details.etag
    }

    pub fn new(stored: &'a StoredGame, viewer: Viewer) -> Self {
        let players = PlayerDetails::all(&stored.game, viewer)
            .map(|(player, details)| Player { details, sheet: Sheet::from(&player.sheet) });
        Self { details: GameDetails::new(stored, viewer), players: players.collect() }
    }
}

impl<'a> Summary<'a> {
    /// For the desk, which alone gets summaries.
    pub fn new(stored: &'a StoredGame) -> Self {
        let players =
            PlayerDetails::all(&stored.game, Viewer::DESK).map(|(player, details)| PlayerSummary {
                details,
                total: player.total(),
                marks: marks::write(&player.sheet),
                complete: player.sheet.is_complete(),
            });
        Self { details: GameDetails::new(stored, Viewer::DESK), players: players.collect() }
    }
}

impl<'a> GameDetails<'a> {
    fn new(stored: &'a StoredGame, viewer: Viewer) -> Self {
        let game = &stored.game;
        let pair = game.lanes().is_some_and(Lanes::is_pair);
        Self {
            id: game.id(),
            version: game.version(),
            etag: viewer.etag(stored),
            party: stored.party.to_string(),
            party_started_at: time::write(stored.party.started_at()),
            lane: game.lanes().map(|lanes| lanes.first().number()),
            pair,
            via_lane: viewer.lane.map(Lane::number),
            r#ref: viewer.private(game.reference()),
            rules: game.scoring().into(),
            status: Status::of(game),
            closed: game.is_closed(),
            series_game: game.number(),
            max_games: game.max_games().map(GameLimit::games),
            created_at: time::write(stored.created_at()),
            finished_at: stored.finished_at().map(time::write),
            up: game.up().map(Up::from),
            up_by_lane: pair.then(|| game.up_by_lane().map(Up::from).collect()),
            last_change: Change::new(stored, game.version()),
            undo: game
                .version_to_undo(viewer.lane)
                .and_then(|version| Change::new(stored, version)),
            previous_game: game.previous_game(),
            next_game: game.next_game(),
            winners: game.winners().iter().map(|player| player.number).collect(),
            winning_teams: game
                .winning_teams()
                .map(|teams| teams.into_iter().map(Label::as_str).collect()),
            teams: game.teams().into_iter().map(Team::from).collect(),
        }
    }
}

impl<'a> PlayerDetails<'a> {
    fn all(game: &'a LiveGame, viewer: Viewer) -> impl Iterator<Item = (&'a live::Player, Self)> {
        game.players().iter().zip(game.ranks()).map(move |(player, rank)| {
            let entrant = &player.entrant;
            let details = Self {
                player: player.number,
                person: player.person,
                name: entrant.name.as_str(),
                r#ref: viewer.private(entrant.reference.as_ref()),
                team: entrant.team.as_ref().map(Label::as_str),
                blind: entrant.blind.map(Blind::pins),
                vacant: entrant.vacant.then_some(true),
                handicap: entrant.handicap.pins(),
                no_tap: entrant.no_tap.map(NoTap::pins),
                paused: entrant.paused,
                total_with_handicap: game.total_with_handicap(player),
                series_total: game.series_total(player),
                rank,
            };
            (player, details)
        })
    }
}

impl From<live::Up<'_>> for Up {
    fn from(live::Up { player, next, lane }: live::Up) -> Self {
        Self { player: player.number, lane: lane.map(Lane::number), next: next.into() }
    }
}

impl<'a> From<live::Team<'a>> for Team<'a> {
    fn from(team: live::Team<'a>) -> Self {
        let live::Team { name, total, total_with_handicap, series_total, rank, series_rank } = team;
        Self { name: name.as_str(), total, total_with_handicap, series_total, rank, series_rank }
    }
}
