//! What can happen in a night, and the request for each.

use serde_json::{Value, json};

pub type Name = &'static str;
pub type Ref = &'static str;

#[derive(Clone, Debug)]
pub enum Step {
    Open(Opening),
    /// Asks for a lane's id and token.
    Link(u16),
    Revoke(u16),
    EraseBowler(Ref),
    Act {
        target: Target,
        with_key: bool,
        action: Action,
    },
}

#[derive(Clone, Debug)]
pub struct Opening {
    pub lane: Option<u16>,
    pub pair: bool,
    pub claim: Claim,
    pub max_games: Option<usize>,
    pub reference: Option<Ref>,
    pub players: Vec<Entrant>,
    /// For a past game, each player's balls.
    pub past: Option<Vec<Vec<u32>>>,
}

/// What to do about the parties that are in the way.
#[derive(Clone, Debug, Default)]
pub struct Claim {
    pub replace: bool,
    pub replacing: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entrant {
    pub name: Name,
    pub reference: Option<Ref>,
    pub handicap: u32,
    pub team: Option<&'static str>,
    pub blind: Option<u32>,
    pub vacant: bool,
    pub no_tap: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Arrival {
    pub who: Who,
    pub handicap: Option<u32>,
    pub no_tap: Option<Option<u32>>,
    pub team: Option<&'static str>,
    pub blind: Option<u32>,
}

/// Who really comes in, and how the clerk says so. Each number is a person's.
#[derive(Clone, Debug)]
pub enum Who {
    Stranger {
        name: Name,
        reference: Option<Ref>,
        vacant: bool,
    },
    Number(usize),
    /// In capitals.
    NameAndRef(usize, Name, Ref),
    NameOnly(usize, Name),
}

#[derive(Clone, Debug)]
pub enum Target {
    Game(String),
    Lane(u16),
}

#[derive(Clone, Debug)]
pub enum Action {
    Roll { player: Option<usize>, pins: u32 },
    Correct { player: usize, frame: usize, balls: Vec<u32> },
    Undo,
    TakeBack { player: usize, frame: usize, ball: usize },
    Finish,
    Join(Arrival),
    Edit(usize, Edit),
    EditAll(usize, Edit),
    Substitute { player: usize, arrival: Arrival, with_balls: bool },
    Remove(usize),
    Next { players: Option<Vec<usize>>, sitting_out: Vec<usize>, joining: Vec<Arrival> },
    Patch(Patch),
    Erase(Option<Vec<usize>>),
    Delete,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Name(Name),
    Ref(Option<Ref>),
    NameAndRef(Name, Ref),
    Handicap(u32),
    Paused(bool),
    Position(usize),
    Team(Option<&'static str>),
    Blind(Option<u32>),
    Vacant,
    NoTap(Option<u32>),
}

/// `None` leaves a field out.
#[derive(Clone, Debug, Default)]
pub struct Patch {
    pub lane: Option<u16>,
    pub pair: Option<bool>,
    pub closed: Option<bool>,
    pub max_games: Option<Option<usize>>,
    pub claim: Claim,
}

impl Step {
    pub fn action(&self) -> Option<&Action> {
        if let Self::Act { action, .. } = self { Some(action) } else { None }
    }

    pub fn claim(&self) -> Option<&Claim> {
        match self {
            Self::Open(Opening { claim, .. })
            | Self::Act { action: Action::Patch(Patch { claim, .. }), .. } => Some(claim),
            _ => None,
        }
    }

    pub fn is_erasure(&self) -> bool {
        matches!(self, Self::EraseBowler(_) | Self::Act { action: Action::Erase(_), .. })
    }

    /// The method, the path and the body. An action's path is the part after the game's.
    pub fn request(&self) -> (&'static str, String, Value) {
        match self {
            Self::Open(Opening { lane, pair, claim, max_games, reference, players, past }) => {
                let players: Vec<_> = players.iter().map(Entrant::json).collect();
                let mut body = json!({"lane": lane, "pair": pair.then_some(true), "max_games": max_games, "ref": reference, "players": players});
                for (index, balls) in past.iter().flatten().enumerate() {
                    body["played_at"] = "2020-02-02T20:20:20Z".into();
                    if body["players"][index]["blind"].is_null() {
                        body["players"][index]["rolls"] = json!(balls);
                    }
                }
                ("POST", "/bowling/games".to_owned(), claim.added_to(body))
            }
            Self::Link(lane) => ("GET", format!("/bowling/lanes/{lane}"), Value::Null),
            Self::Revoke(lane) => ("DELETE", format!("/bowling/lanes/{lane}"), Value::Null),
            Self::EraseBowler(bowler) => {
                ("DELETE", format!("/bowling/bowlers/{bowler}"), Value::Null)
            }
            Self::Act { action, .. } => action.request(),
        }
    }
}

impl Action {
    pub fn needs_the_key(&self) -> bool {
        matches!(
            self,
            Self::Patch(_)
                | Self::Erase(_)
                | Self::Delete
                | Self::Edit(_, Edit::Ref(_) | Edit::NameAndRef(..))
                | Self::EditAll(_, Edit::Ref(_))
        ) || self.arrivals().iter().any(|arrival| arrival.json()["ref"].is_string())
    }

    pub fn arrivals(&self) -> &[Arrival] {
        match self {
            Self::Join(arrival) | Self::Substitute { arrival, .. } => std::slice::from_ref(arrival),
            Self::Next { joining, .. } => joining,
            _ => &[],
        }
    }

    fn request(&self) -> (&'static str, String, Value) {
        let post = |route: &str, body| ("POST", route.to_owned(), body);
        match self {
            Self::Roll { player, pins } => post("/rolls", json!({"roll": pins, "player": player})),
            Self::Correct { player, frame, balls } => {
                ("PUT", format!("/players/{player}/frames/{frame}"), json!({"rolls": balls}))
            }
            Self::Undo => post("/undo", Value::Null),
            Self::TakeBack { player, frame, ball } => {
                post("/undo", json!({"player": player, "frame": frame, "ball": ball}))
            }
            Self::Finish => post("/finish", Value::Null),
            Self::Join(arrival) => post("/players", arrival.json()),
            Self::Edit(player, edit) => ("PATCH", format!("/players/{player}"), edit.json()),
            Self::EditAll(player, edit) => {
                let mut body = edit.json();
                body["all_games"] = true.into();
                ("PATCH", format!("/players/{player}"), body)
            }
            Self::Substitute { player, arrival, with_balls } => {
                let mut body = arrival.json();
                body["with_balls"] = json!(with_balls);
                post(&format!("/players/{player}/substitute"), body)
            }
            Self::Remove(player) => ("DELETE", format!("/players/{player}"), Value::Null),
            Self::Next { players, sitting_out, joining } => {
                let joining: Vec<_> = joining.iter().map(Arrival::json).collect();
                post(
                    "/next",
                    json!({"players": players, "sitting_out": sitting_out, "joining": joining}),
                )
            }
            Self::Patch(Patch { lane, pair, closed, max_games, claim }) => {
                let mut body = json!({"lane": lane, "pair": pair, "closed": closed});
                if let Some(limit) = max_games {
                    body["max_games"] = json!(limit);
                }
                ("PATCH", String::new(), claim.added_to(body))
            }
            Self::Erase(None) => post("/erase", Value::Null),
            Self::Erase(Some(players)) => post("/erase", json!({"players": players})),
            Self::Delete => ("DELETE", String::new(), Value::Null),
        }
    }
}

impl Claim {
    fn added_to(&self, mut body: Value) -> Value {
        if self.replace {
            body["replace"] = true.into();
        }
        if let Some(parties) = &self.replacing {
            body["replacing"] = json!(parties);
        }
        body
    }
}

impl Entrant {
    fn json(&self) -> Value {
        let Self { name, reference, handicap, team, blind, vacant, no_tap } = self;
        json!({"name": name, "ref": reference, "handicap": handicap, "team": team, "blind": blind, "vacant": vacant, "no_tap": no_tap})
    }
}

impl Arrival {
    fn json(&self) -> Value {
        let mut body = match self.who {
            Who::Stranger { name, reference, vacant } => {
                json!({"name": name, "ref": reference, "vacant": vacant.then_some(true)})
            }
            Who::Number(person) => json!({"person": person}),
            Who::NameAndRef(_, name, own) => json!({"name": name.to_uppercase(), "ref": own}),
            Who::NameOnly(_, name) => json!({"name": name}),
        };
        (body["handicap"], body["blind"]) = (json!(self.handicap), json!(self.blind));
        if let Some(team) = self.team {
            body["team"] = team.into();
        }
        if let Some(no_tap) = self.no_tap {
            body["no_tap"] = json!(no_tap);
        }
        body
    }
}

impl Edit {
    fn json(&self) -> Value {
        match self {
            Self::Name(name) => json!({"name": name}),
            Self::Ref(reference) => json!({"ref": reference}),
            Self::NameAndRef(name, reference) => json!({"name": name, "ref": reference}),
            Self::Handicap(pins) => json!({"handicap": pins}),
            Self::Paused(paused) => json!({"paused": paused}),
            Self::Position(position) => json!({"position": position}),
            Self::Team(team) => json!({"team": team}),
            Self::Blind(pins) => json!({"blind": pins}),
            Self::Vacant => json!({"blind": 120, "vacant": true}),
            Self::NoTap(pins) => json!({"no_tap": pins}),
        }
    }
}
