//! What can happen in a night, and the request for each.

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: String,
    pub reference: Option<&'static str>,
    pub handicap: u32,
    pub team: Option<&'static str>,
    pub blind: Option<u32>,
}

#[derive(Clone, Debug)]
pub enum Step {
    Open { lane: u16, pair: bool, replace: bool, max_games: Option<usize>, players: Vec<Entrant> },
    Erase(&'static str),
    Act { target: Target, with_key: bool, action: Action },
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
    Finish,
    Join(Entrant),
    Edit(usize, Edit),
    Remove(usize),
    Next(Option<Vec<usize>>),
    Move { lane: u16, pair: Option<bool>, replace: bool },
    Limit(usize),
    Close,
    PutBack { lane: Option<u16>, replace: bool },
    Delete,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Handicap(u32),
    Paused(bool),
    Position(usize),
    Team(Option<&'static str>),
    Blind(Option<u32>),
}

impl Entrant {
    pub fn json(&self) -> Value {
        let Self { name, reference, handicap, team, blind } = self;
        json!({"name": name, "ref": reference, "handicap": handicap, "team": team, "blind": blind})
    }
}

impl Step {
    pub fn kind(&self) -> &'static str {
        let action = match self {
            Self::Open { pair: true, .. } => return "open a pair",
            Self::Open { .. } => return "open",
            Self::Erase(_) => return "erase",
            Self::Act { action, .. } => action,
        };
        let is_by_lane = matches!(self, Self::Act { target: Target::Lane(_), .. });
        match action {
            Action::Roll { .. } if is_by_lane => "roll by lane",
            Action::Roll { .. } => "roll",
            Action::Correct { .. } => "correct",
            Action::Undo if is_by_lane => "undo by lane",
            Action::Undo => "undo",
            Action::Finish => "finish",
            Action::Join(_) => "join",
            Action::Edit(_, Edit::Position(_)) => "reorder",
            Action::Edit(..) => "edit",
            Action::Remove(_) => "remove",
            Action::Next(Some(_)) => "next with players",
            Action::Next(None) => "next",
            Action::Move { .. } => "move",
            Action::Limit(_) => "limit",
            Action::Close => "close",
            Action::PutBack { .. } => "put back",
            Action::Delete => "delete",
        }
    }
}

impl Action {
    pub fn is_for_the_desk(&self) -> bool {
        use Action::{Close, Delete, Limit, Move, PutBack};
        matches!(self, Move { .. } | Limit(_) | Close | PutBack { .. } | Delete)
    }

    /// The method, the route under the game, and the body.
    pub fn request(&self) -> (&'static str, String, Value) {
        let post = |route: &str, body| ("POST", route.to_owned(), body);
        let patch = |body| ("PATCH", String::new(), body);
        match self {
            Self::Roll { player, pins } => post("/rolls", json!({"roll": pins, "player": player})),
            Self::Correct { player, frame, balls } => {
                ("PUT", format!("/players/{player}/frames/{frame}"), json!({"rolls": balls}))
            }
            Self::Undo => post("/undo", Value::Null),
            Self::Finish => post("/finish", Value::Null),
            Self::Join(entrant) => post("/players", entrant.json()),
            Self::Edit(player, edit) => {
                let body = match edit {
                    Edit::Handicap(pins) => json!({"handicap": pins}),
                    Edit::Paused(paused) => json!({"paused": paused}),
                    Edit::Position(position) => json!({"position": position}),
                    Edit::Team(team) => json!({"team": team}),
                    Edit::Blind(pins) => json!({"blind": pins}),
                };
                ("PATCH", format!("/players/{player}"), body)
            }
            Self::Remove(player) => ("DELETE", format!("/players/{player}"), Value::Null),
            Self::Next(players) => post("/next", json!({"players": players})),
            Self::Move { lane, pair, replace } => {
                patch(json!({"lane": lane, "pair": pair, "replace": replace}))
            }
            Self::Limit(games) => patch(json!({"max_games": games})),
            Self::Close => patch(json!({"closed": true})),
            Self::PutBack { lane, replace } => {
                patch(json!({"closed": false, "lane": lane, "replace": replace}))
            }
            Self::Delete => ("DELETE", String::new(), Value::Null),
        }
    }
}
