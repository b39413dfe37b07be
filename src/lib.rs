//! Scores bowling, pinball and darts, as a library and as an HTTP JSON service.
//!
//! ```
//! use alley::engine::bowling::{Game, Rules, marks};
//! use alley::engine::{darts::kakao, pinball::Board};
//!
//! let game = marks::read(Game::new(Rules::default()), "X X 53")?;
//! assert_eq!((game.total(), game.max_possible()), (51, 261));
//!
//! let board = Board::from_rows([[0, 3], [1, 0]])?;
//! assert_eq!(board.best().map(|best| best.score), Some(3));
//!
//! assert_eq!("1S2D*3T".parse::<kakao::Game>()?.total(), 37);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
pub mod engine;
pub mod render;
pub mod server;
mod store;
