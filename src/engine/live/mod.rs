//! Live bowling: parties of players who take turns on a lane, or on a pair of lanes.
//!
//! A [`LiveGame`] is its [`Opening`] and a list of changes. A [`Party`] is a series of such games.
//! Each command either adds changes or gives a [`Refusal`] and leaves everything as it was.
//!
//! `game.rs` folds the changes. The commands are in `play.rs`, `undo.rs`, `arrival.rs`, `roster.rs`,
//! `going_on.rs`, `party.rs` and `erasure.rs`. What follows from the state is in `people.rs`,
//! `turns.rs`, `standings.rs`, `carryover.rs` and `series.rs`.
//!
//! ```
//! use alley::engine::bowling::Ball;
//! use alley::engine::Label;
//! use alley::engine::live::{Entrant, ExpectedBall, Opening, Party, Role};
//!
//! let players = vec![Entrant::new(Label::new("Ana")?), Entrant::new(Label::new("Bo")?)];
//! let mut party = Party::open("first", Opening::new(players))?;
//! party.play("first", Role::Bowler, |game| game.roll(ExpectedBall::default(), Ball::pins(10)))?;
//!
//! let up = party.latest().up().expect("the game goes on");
//! assert_eq!(up.player.entrant.name.as_str(), "Bo");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrival;
mod career;
mod carryover;
mod change;
mod erasure;
mod game;
mod going_on;
mod league_match;
mod opening;
mod party;
mod people;
mod play;
mod refusal;
mod roster;
mod series;
mod standings;
mod turns;
mod undo;
mod values;

pub use arrival::{Arrival, Who};
pub use career::Career;
pub(crate) use carryover::{Carryover, Totals};
pub(crate) use change::Change;
pub use change::{ChangeKind, ChangeSummary, PlayerEdit, Rewrite};
pub use erasure::KeptName;
pub use game::{LiveGame, Player};
pub use going_on::GoingOn;
pub use league_match::NoMatch;
pub use opening::{Entrant, Opening};
pub use party::{Party, PartyEdit};
pub use people::{Person, Row};
pub use play::{ExpectedBall, Role};
pub use refusal::Refusal;
pub use roster::PlayerState;
pub use series::{PersonResult, Series, TeamResult};
pub use standings::Team;
pub use turns::Up;
pub(crate) use values::Side;
pub use values::{Blind, GameLimit, Handicap, InvalidValue, Lane, Lanes};

pub const MAX_PLAYERS: usize = 12;
pub const MAX_GAMES_IN_SERIES: u8 = 20;
/// In one game. With [`MAX_EDITS`], it bounds the memory that a party needs.
pub const MAX_CHANGES: usize = 1000;
/// Of a game's changes, those that hold names: joins, edits and carries.
pub const MAX_EDITS: usize = 200;
