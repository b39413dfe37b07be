//! Reads marks: if exactly one reading of them is a legal game, that is the game.

use super::reading::{Failure, Reading, Scope};
use super::token::{groups, to_ascii};
use super::{Ambiguity, Fault, MarksError, write_rolls};
use crate::engine::Quote;
use crate::engine::bowling::{Ball, Game};

/// Continues `game` with the balls in `marks`.
pub fn read(game: Game, marks: &str) -> Result<Game, MarksError> {
    only_legal_reading(&game, &to_ascii(marks), Scope::Game)
}

/// The same, for marks that must stay within the frame that is next.
pub fn read_frame(game: Game, marks: &str) -> Result<Game, MarksError> {
    only_legal_reading(&game, &to_ascii(marks), Scope::Frame)
}

/// Reads the mark of exactly one ball.
pub fn read_ball(mark: &str) -> Result<Ball, Fault> {
    let not_one = || Fault::NotOneBall(Quote::new(mark));
    let ascii = to_ascii(mark);
    let mut groups = groups(&ascii);
    let mut group = groups.next().ok_or_else(not_one)?;
    let ball = if group.skip("10") {
        Ball::pins(10)
    } else {
        group.take_ball(|_| true).map_err(|error| error.fault)?
    };
    if group.text.is_empty() && groups.next().is_none() { Ok(ball) } else { Err(not_one()) }
}

fn only_legal_reading(before: &Game, marks: &str, scope: Scope) -> Result<Game, MarksError> {
    let mut legal: Vec<Game> = Vec::new();
    let mut fork = usize::MAX;
    let mut furthest: Option<MarksError> = None;
    for reading in Reading::all(marks, scope) {
        if reading.is_last_resort(marks) && !legal.is_empty() {
            continue;
        }
        match reading.read(before.clone(), marks, scope) {
            Ok(read) if !legal.contains(&read.game) => {
                fork = fork.min(read.fork.unwrap_or(fork));
                legal.push(read.game);
            }
            // The reading that got furthest is the one that the writer most likely meant.
            Err(Failure::Illegal(error))
                if furthest.as_ref().is_none_or(|known| known.position < error.position) =>
            {
                furthest = Some(error);
            }
            _ => {}
        }
    }
    if legal.len() > 1 {
        let written = legal.iter().map(|game| write_rolls(&game.rolls()[before.rolls().len()..]));
        return Err(MarksError::new(fork, Ambiguity::Readings(written.collect())));
    }
    legal.pop().ok_or_else(|| furthest.expect("the plain reading is legal or has an error"))
}
