//! Players and darts as clients send them to x01 and cricket.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::http::bounded::{bounded, checked_by_engine, integer};
use crate::api::http::json::untagged;
use crate::api::http::{Code, Problem, at, only};
use crate::engine::darts::{
    DARTS_IN_VISIT, Dart, PlayError, Players, TakesTurns, check_dashes, words,
};
use crate::engine::{Label, ascii_form};

/// Darts in the order thrown.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum Darts {
    /// Split by white space, commas or semicolons, as in `T20 5 D16`. A dash is a miss, but
    /// `20 - 5 - 1` is refused, because it could be three darts or five.
    Text(String),
    List(Vec<DartEntry>),
}

/// One dart.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum DartEntry {
    /// Such as `S5`, `D16`, `T20`, `S25`, `D25` or `0`. `M1` to `M20` are misses too.
    Name(String),
    /// A single from 1 to 20, 25 or 50 for the bulls, or 0 for a miss.
    Number(i64),
}

/// One turn: its darts, or in x01 its total.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum VisitEntry {
    Darts(Darts),
    /// What three darts scored.
    Score(i64),
    Total(VisitTotal),
}

/// The total of a finish or a bust, which may take fewer than three darts.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct VisitTotal {
    score: i64,
    /// 3 by default.
    darts: Option<DartCount>,
}

bounded! {
    DartCount(i64): integer(1..=DARTS_IN_VISIT), checked_by_engine;
}

/// Where a dart is in its string or its list.
#[derive(Clone, Copy)]
enum Location {
    Character(usize),
    Index(usize),
}

pub fn players(names: Option<Vec<String>>) -> Result<(Players, Vec<Label>), Problem> {
    let names = names.unwrap_or_else(|| vec!["Player 1".into()]);
    let players = at("players", Players::new(names.len()))?;
    let label =
        |(index, name): (usize, &String)| at(format_args!("players/{index}"), Label::new(name));
    Ok((players, names.iter().enumerate().map(label).collect::<Result<_, _>>()?))
}

/// Plays whichever of `darts` and `visits` was sent. `chalk` takes a total and its count of darts.
pub fn play<G: TakesTurns>(
    game: &mut G,
    darts: Option<Darts>,
    visits: Option<Vec<VisitEntry>>,
    chalk: impl Fn(&mut G, i64, i64) -> Result<(), Problem>,
) -> Result<(), Problem> {
    enum Sent {
        Darts(Darts),
        Visits(Vec<VisitEntry>),
    }

    let forms = [darts.map(Sent::Darts), visits.map(Sent::Visits)];
    match only(forms, "darts and visits", r#""darts": "T20 5 D16""#)? {
        Sent::Darts(darts) => throw_all(game, &darts).map_err(|problem| problem.under("/darts")),
        Sent::Visits(visits) => visits.iter().enumerate().try_for_each(|(index, visit)| {
            let three = DARTS_IN_VISIT.into();
            let played = match visit {
                VisitEntry::Darts(darts) => throw_visit(game, darts, index + 1 == visits.len()),
                VisitEntry::Score(score) => chalk(game, *score, three),
                VisitEntry::Total(total) => {
                    chalk(game, total.score, total.darts.as_ref().map_or(three, |darts| darts.0))
                }
            };
            played.map_err(|problem| problem.under(format_args!("/visits/{index}")))
        }),
    }
}

pub fn names(darts: &[Dart]) -> Vec<String> {
    darts.iter().map(Dart::to_string).collect()
}

fn throw_all<G: TakesTurns>(game: &mut G, darts: &Darts) -> Result<(), Problem> {
    let mut darts = darts.read::<G>()?.into_iter();
    darts.try_for_each(|(location, dart)| {
        game.throw(dart).map_err(|error| location.blame(error.into()))
    })
}

fn throw_visit<G: TakesTurns>(game: &mut G, sent: &Darts, is_last: bool) -> Result<(), Problem> {
    if sent.is_lone_number() {
        let detail = r#"A lone number in quotes could be a dart or a total. Write a dart like "S20", and a total in x01 without quotes."#;
        return Err(Problem::new(Code::InvalidVisit, detail));
    }
    let (locations, darts): (Vec<_>, Vec<_>) = sent.read::<G>()?.into_iter().unzip();
    game.visit(&darts, is_last).map_err(|fault| match fault.dart {
        Some(index) => locations[index].blame(fault.error.into()),
        None => fault.error.into(),
    })
}

impl Darts {
    fn read<G: TakesTurns>(&self) -> Result<Vec<(Location, Dart)>, Problem> {
        let read = |location: Location, text: &str| match G::read(text) {
            Ok(dart) => Ok((location, dart)),
            Err(invalid) => Err(location.blame(Problem::new(Code::InvalidDart, invalid))),
        };
        match self {
            Self::Text(text) => {
                let darts = words(text)
                    .map(|(position, word)| read(Location::Character(position), word))
                    .collect::<Result<_, _>>()?;
                check_dashes(text).map_err(|dashes| {
                    Problem::new(Code::InvalidDart, &dashes).at_character(dashes.position)
                })?;
                Ok(darts)
            }
            Self::List(entries) => (entries.iter().enumerate())
                .map(|(index, entry)| match entry {
                    DartEntry::Name(name) => read(Location::Index(index), name),
                    DartEntry::Number(number) => read(Location::Index(index), &number.to_string()),
                })
                .collect(),
        }
    }

    fn is_lone_number(&self) -> bool {
        let Self::Text(text) = self else { return false };
        let is_number = |word: &str| word.chars().all(|c| ascii_form(c).is_ascii_digit());
        let mut words = words(text);
        words.next().is_some_and(|(_, word)| is_number(word)) && words.next().is_none()
    }
}

impl Location {
    fn blame(self, problem: Problem) -> Problem {
        match self {
            Self::Character(position) => problem.at_character(position),
            Self::Index(index) => problem.under(format_args!("/{index}")),
        }
    }
}

impl From<PlayError> for Problem {
    fn from(error: PlayError) -> Self {
        let code = if error == PlayError::GameOver { Code::GameOver } else { Code::InvalidVisit };
        Problem::new(code, error)
    }
}

untagged!(Darts, r#"darts like "T20 5 D16", or a list of them"#, {
    str => Darts::Text,
    seq => Darts::List,
});

untagged!(DartEntry, r#"a dart like "T20""#, {
    str => DartEntry::Name,
    i64 => DartEntry::Number,
});

untagged!(VisitEntry, r#"darts like "T20 5 D16", a list of them, or in x01 a total like 60"#, {
    str => |text| VisitEntry::Darts(Darts::Text(text)),
    seq => |entries| VisitEntry::Darts(Darts::List(entries)),
    i64 => VisitEntry::Score,
    map => VisitEntry::Total,
});
