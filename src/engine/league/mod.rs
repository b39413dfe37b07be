//! A league's season: averages, handicaps, points and standings, all in whole numbers.
//!
//! ```
//! use alley::engine::Label;
//! use alley::engine::league::{Game, Handicap, Line, Points, Rules, Score, Season, Side};
//!
//! let side = |team, bowler, pins| -> Result<Side, Box<dyn std::error::Error>> {
//!     let games = vec![Game::Bowled(Score::new(pins).ok_or("not a score")?)];
//!     let line = Line { bowler: Some((Label::new(bowler)?, games)), average: None };
//!     Ok(Side { team: Label::new(team)?, lineup: vec![line], points: None })
//! };
//! let handicap = Some(Handicap { basis: 220, percent: 70 });
//! let season = Season {
//!     rules: Rules { games: 1, handicap, ..Rules::default() },
//!     entering: Vec::new(),
//!     weeks: vec![vec![vec![side("Pins", "Ana", 130)?, side("Gutters", "Bo", 140)?]]],
//! };
//!
//! let results = season.score()?;
//! assert_eq!(results.bowlers[0].handicap, Some(63));
//! assert_eq!(results.standings[0].team.as_str(), "Gutters");
//! assert_eq!(results.standings[0].share.won, Points::whole(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bowlers;
mod check;
mod contest;
mod points;
mod results;
mod rules;
mod season;

pub use bowlers::{Bowler, LineResult};
pub use check::{Fault, Place, SeasonError};
pub use contest::SideResult;
pub use points::{Points, Share};
pub use results::{Results, Standing};
pub use rules::{Handicap, Rules};
pub use season::{Game, Line, Match, Score, Season, Side};

pub const MAX_WEEKS: usize = 80;
pub const MAX_TEAMS: usize = 80;
pub const MAX_LINEUP: usize = 10;
pub const MAX_BOWLERS: usize = 2000;
/// In one night.
pub const MAX_GAMES: usize = 12;
