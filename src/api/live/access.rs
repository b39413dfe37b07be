//! Who may do what. Every live route's caller is checked here.

use std::sync::Arc;

use axum::extract::{FromRequestParts, MatchedPath};
use axum::http::Method;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum::response::Response;
use serde::Serialize;
use subtle::ConstantTimeEq;
use utoipa::ToSchema;

use super::path::Segments;
use super::{Live, answer};
use crate::api::AppState;
use crate::api::http::query::NoQuery;
use crate::api::http::{Code, Problem};
use crate::engine::live::Role;
use crate::store::{Credential, Error, Lookup, Outcome};

/// The least that a request needs. A credential that meets one meets all those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    SensorToken,
    Token,
    StaffKey,
    ApiKey,
}

/// Somebody with a key that is enough for the route, or with a token that is yet to be checked
/// against a game by [`Self::identify`].
pub struct Caller {
    pub live: Arc<Live>,
    key: Option<Credential>,
    secret: Option<Vec<u8>>,
    need: Need,
}

impl Need {
    /// A route that is not listed needs the API key.
    pub fn of(method: &str, route: &str) -> Self {
        if let Some(below_game) = route.strip_prefix("/bowling/games/{id}") {
            return match (method, below_game) {
                ("GET", "" | "/events" | "/series") => Self::Nothing,
                ("POST", "/rolls") => Self::SensorToken,
                ("GET", "/history")
                | ("POST", "/undo" | "/finish" | "/next" | "/players")
                | ("POST", "/players/{player}/substitute")
                | ("PATCH" | "DELETE", "/players/{player}")
                | ("PUT", "/players/{player}/frames/{frame}") => Self::Token,
                ("GET", "/token" | "/match") | ("PATCH", "") => Self::StaffKey,
                _ => Self::ApiKey,
            };
        }
        match (method, route) {
            ("GET" | "POST", "/bowling/games")
            | ("GET", "/bowling/lanes" | "/bowling/changes" | "/bowling/access")
            | ("GET", "/bowling/bowlers/{ref}" | "/bowling/bowlers/{ref}/games")
            | ("POST", "/qr") => Self::StaffKey,
            _ => Self::ApiKey,
        }
    }

    /// Refuses a credential that is good, but is not enough.
    pub fn check(self, credential: Credential) -> Result<Credential, Problem> {
        let meets = match credential {
            Credential::Sensor => Self::SensorToken,
            Credential::Party | Credential::Lane => Self::Token,
            Credential::Staff => Self::StaffKey,
            Credential::ApiKey => Self::ApiKey,
        };
        if meets >= self { Ok(credential) } else { Err(self.forbids(credential)) }
    }

    fn forbids(self, credential: Credential) -> Problem {
        let sent = if credential == Credential::Staff { "The staff key" } else { "A sensor token" };
        Problem::new(
            Code::Forbidden,
            format!("{sent} cannot do this. It needs {}.", self.in_words()),
        )
    }

    pub fn unmet(self) -> Problem {
        let detail = format!("This needs {}, sent as Authorization: Bearer.", self.in_words());
        Problem::new(Code::Unauthorized, detail)
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Nothing => "no credential",
            Self::SensorToken | Self::Token => {
                "this game's token, its lane's token, the staff key or the API key"
            }
            Self::StaffKey => "the staff key or the API key",
            Self::ApiKey => "the API key",
        }
    }
}

impl FromRequestParts<Arc<AppState>> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<AppState>) -> Result<Self, Problem> {
        let live = state.live.get().await?;
        let method = if parts.method == Method::HEAD { "GET" } else { parts.method.as_str() };
        let need = Need::of(method, parts.extensions.get().map_or("", MatchedPath::as_str));
        let secret = bearer(parts).map(Vec::from);
        let key = secret.as_ref().and_then(|secret| live.keys.identify(secret));
        let caller = Self { live, key, secret, need };
        match (key, &caller.secret) {
            (Some(key), _) => return need.check(key).map(|_| caller),
            _ if need == Need::Nothing => {}
            (None, Some(_)) if need <= Need::Token => {}
            (None, Some(_)) => return Err(caller.refuse_token(parts).await),
            (None, None) => return Err(need.unmet()),
        }
        Ok(caller)
    }
}

impl Caller {
    /// Either key makes its holder the desk.
    pub fn role(&self) -> Role {
        if self.key.is_some() { Role::Desk } else { Role::Bowler }
    }

    /// For a route that takes no token.
    pub fn key(&self) -> Result<Credential, Problem> {
        self.key.ok_or_else(|| self.need.unmet())
    }

    /// The caller's credential for the game that was looked up, if it is enough for the route.
    pub fn identify(&self, lookup: &Lookup) -> Result<Credential, Problem> {
        let credential = self.key.or_else(|| self.token(lookup));
        self.need.check(credential.ok_or_else(|| self.need.unmet())?)
    }

    /// Refuses a party that uses a key which an earlier party used through the same lane's id.
    pub fn check_may_repeat(&self, lookup: &Lookup, first: &Outcome) -> Result<(), Problem> {
        let Some(head) = &lookup.resolved.head else { return Ok(()) };
        let is_anothers = first.party().is_some_and(|party| party != head.party);
        if is_anothers && self.token(lookup) == Some(Credential::Party) {
            let detail = "Another party used this Idempotency-Key on this lane. Use a fresh one, such as a UUID.";
            return Err(Problem::new(Code::IdempotencyKeyReused, detail));
        }
        Ok(())
    }

    fn token(&self, lookup: &Lookup) -> Option<Credential> {
        let secret = self.secret.as_ref()?;
        let is_borne = |token: &String| bool::from(token.as_bytes().ct_eq(secret));
        if lookup.party_token.iter().any(is_borne) {
            Some(Credential::Party)
        } else if lookup.lane_tokens.iter().any(is_borne) {
            Some(Credential::Lane)
        } else if lookup.sensor_token.iter().any(is_borne) {
            Some(Credential::Sensor)
        } else {
            None
        }
    }

    /// On a route that needs a key. Only a sensor, through its own lane's id, is told that its token is good.
    async fn refuse_token(&self, parts: &mut Parts) -> Problem {
        let path = Segments::from_request_parts(parts, &()).await;
        let Ok(id) = path.and_then(|path| path.id()) else { return self.need.unmet() };
        match self.live.look_up(&id).await {
            Ok(lookup) if self.token(&lookup) == Some(Credential::Sensor) => {
                self.need.forbids(Credential::Sensor)
            }
            Ok(_) | Err(Error::NoSuchGame) => self.need.unmet(),
            Err(error) => error.into(),
        }
    }
}

/// A ref says whose game it is, so a bowler could otherwise put a game in a stranger's record.
pub fn check_may_set_ref(is_sent: bool, role: Role) -> Result<(), Problem> {
    if is_sent && role == Role::Bowler {
        return Err(Need::StaffKey.unmet().under("/ref"));
    }
    Ok(())
}

/// Check a key
#[utoipa::path(
    get, path = "/bowling/access", tag = "live", operation_id = "check_access",
    responses((status = OK, description = "Which key it is.", body = Access)),
)]
pub async fn show(caller: Caller, _: NoQuery) -> Result<Response, Problem> {
    let role = if caller.key()? == Credential::Staff { KeyRole::Staff } else { KeyRole::ApiKey };
    Ok(answer::json(&Access { role }))
}

#[derive(Serialize, ToSchema)]
struct Access {
    role: KeyRole,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum KeyRole {
    ApiKey,
    Staff,
}

fn bearer(parts: &Parts) -> Option<&[u8]> {
    let (scheme, secret) =
        parts.headers.get(AUTHORIZATION)?.as_bytes().split_at_checked("Bearer ".len())?;
    scheme.eq_ignore_ascii_case(b"Bearer ").then(|| secret.trim_ascii())
}
