//! Somebody who comes into a game, as `players`, `joining` and `substitute` take them.

use serde::Deserialize;
use utoipa::ToSchema;

use super::access::check_may_set_ref;
use super::values::{BlindScore, Clearable, HandicapPins, PersonNumber};
use crate::api::bowling::values::NoTapPins;
use crate::api::http::label::{Name, Reference};
use crate::api::http::{Code, Problem, refuse_any};
use crate::engine::live::{self, Role, Who};

/// Send `person` for somebody who was here earlier, or `name` for a newcomer.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Tom"})))]
pub struct Arrival {
    /// Their number in the party. They keep their name and ref, and by default their handicap, no-tap and team.
    person: Option<PersonNumber>,
    /// 1 to 64 characters once trimmed, none of them controls.
    name: Option<Name>,
    /// The app's own label, such as a membership number. Only a key may set it.
    r#ref: Option<Reference>,
    /// Pins added to each game's total.
    handicap: Option<HandicapPins>,
    /// `null` means none.
    #[serde(default)]
    #[schema(value_type = Option<NoTapPins>)]
    no_tap: Clearable<NoTapPins>,
    team: Option<Name>,
    /// A fixed score, for a player who is absent.
    blind: Option<BlindScore>,
    /// Makes a blind stand for an empty place in the team, and not for a person.
    vacant: Option<bool>,
}

/// As an `Arrival`, but in the team of the player whom they replace.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Tom"})))]
pub struct Substitute {
    person: Option<PersonNumber>,
    name: Option<Name>,
    r#ref: Option<Reference>,
    handicap: Option<HandicapPins>,
    /// By default a newcomer has that of the player whom they replace. `null` means none.
    #[serde(default)]
    #[schema(value_type = Option<NoTapPins>)]
    no_tap: Clearable<NoTapPins>,
    blind: Option<BlindScore>,
    vacant: Option<bool>,
    /// The substitute gets that player's balls, `no_tap` and `paused`, in this game only.
    with_balls: Option<bool>,
    /// In place of all the others: a teammate's `person`, if the two bowled on each other's lines.
    swap_with: Option<PersonNumber>,
}

pub enum Substitution {
    Place(live::Arrival),
    WithBalls(live::Arrival),
    Swap { person: i64 },
}

impl Arrival {
    pub fn read(self, role: Role) -> Result<live::Arrival, Problem> {
        check_may_set_ref(self.r#ref.is_some(), role)?;
        let who = match (self.person, self.name) {
            (Some(person), name) => {
                let own = [
                    ("name", name.is_some()),
                    ("ref", self.r#ref.is_some()),
                    ("vacant", self.vacant.is_some()),
                ];
                refuse_any(own, "person says who it is")?;
                Who::Person(person.into())
            }
            (None, Some(name)) => Who::Named {
                name: name.into(),
                reference: self.r#ref.map(Into::into),
                vacant: self.vacant.unwrap_or(false),
            },
            (None, None) => {
                let detail =
                    "Send name for a newcomer, or person for somebody who was here earlier.";
                return Err(Problem::new(Code::MissingField, detail).under("/name"));
            }
        };
        Ok(live::Arrival {
            who,
            handicap: self.handicap.map(Into::into),
            no_tap: self.no_tap.into_edit(),
            team: self.team.map(Into::into),
            blind: self.blind.map(Into::into),
        })
    }
}

impl Substitute {
    pub fn read(self, role: Role) -> Result<Substitution, Problem> {
        let Self { person, name, r#ref, handicap, no_tap, blind, vacant, with_balls, swap_with } =
            self;
        let scoring = [
            ("no_tap", no_tap.is_sent()),
            ("blind", blind.is_some()),
            ("vacant", vacant.is_some()),
        ];
        if let Some(other) = swap_with {
            let who =
                [("person", person.is_some()), ("name", name.is_some()), ("ref", r#ref.is_some())];
            let rest = [("handicap", handicap.is_some()), ("with_balls", with_balls.is_some())];
            refuse_any(
                who.into_iter().chain(rest).chain(scoring),
                "swap_with says all that changes",
            )?;
            return Ok(Substitution::Swap { person: other.into() });
        }
        let arrival = Arrival { person, name, r#ref, handicap, no_tap, team: None, blind, vacant };
        if with_balls != Some(true) {
            return arrival.read(role).map(Substitution::Place);
        }
        refuse_any(scoring, "with_balls keeps the game as it was bowled")?;
        arrival.read(role).map(Substitution::WithBalls)
    }
}
