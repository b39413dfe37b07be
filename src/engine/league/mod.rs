//! A league's season: averages, handicaps, points and standings, all in whole numbers.
//!
//! ```
//! use alley::engine::Label;
//! use alley::engine::league::{Game, Line, Percent, Person, Points, Rules, Score, Season, Setup, Side};
//!
//! let side = |team, bowler, pins| -> Result<Side, Box<dyn std::error::Error>> {
//!     let bowler = Person { name: Label::new(bowler)?, reference: None };
//!     let game = Game::Bowled(Score::new(pins).ok_or("not a score")?);
//!     Ok(Side::new(Label::new(team)?, vec![Line::new(Some(bowler), vec![Some(game)])]))
//! };
//! let percent = Some(Percent::new(70.0)?);
//! let season = Season {
//!     title: None,
//!     rules: Rules::new(Setup { games: Some(1), basis: Some(220), percent, ..Setup::default() })?,
//!     teams: Vec::new(),
//!     bowlers: Vec::new(),
//!     weeks: vec![vec![vec![side("Pins", "Ana", 130)?, side("Gutters", "Bo", 140)?]]],
//! };
//!
//! let results = season.score()?;
//! assert_eq!(results.bowlers[0].handicap, Some(63));
//! assert_eq!(results.standings[0].team.name.as_str(), "Gutters");
//! assert_eq!(results.standings[0].share.won, Points::whole(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bowlers;
mod check;
mod contest;
mod error;
mod names;
mod points;
mod results;
mod rules;
mod season;
mod setup;
mod standings;
mod totals;

pub use bowlers::{Bowler, LineResult};
pub use contest::SideResult;
pub use error::{Fault, Location, SeasonError};
pub use points::{InvalidPoints, Points, Share};
pub use results::{Results, Segment};
pub use rules::{Handicap, InvalidPercent, Percent, Rules, TieBreak};
pub use season::{Earlier, Entry, Game, Line, Match, Person, Score, Season, Side, Team};
pub use setup::{HandicapBy, RuleError, RuleFault, Setup};
pub use standings::Standing;
pub use totals::{Highs, Total};

pub const MAX_WEEKS: usize = 80;
pub const MAX_TEAMS: usize = 80;
pub const MAX_BOWLERS: usize = 2000;
/// In one night.
pub const MAX_GAMES: usize = 12;
pub const MAX_PLACES: usize = 10;
/// Each place may have a substitute.
pub const MAX_LINEUP: usize = 2 * MAX_PLACES;
/// In a whole season, which keeps its answer within a known size.
pub const MAX_LINES: usize = MAX_WEEKS * MAX_TEAMS * MAX_PLACES;
/// That one bowler brings from before the season.
pub const MAX_EARLIER_GAMES: usize = 1000;
