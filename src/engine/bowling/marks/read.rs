//! Reads marks: if exactly one reading of them is a legal game, that is the game.

use super::reading::{Reading, Scope, has_ten};
use super::token::{Group, groups, to_ascii};
use super::{Ambiguity, Fault, MarksError, write_rolls};
use crate::engine::Quote;
use crate::engine::bowling::{Ball, Game, PERFECT_GAME};

/// Continues `game` with the balls in `marks`.
pub fn read(game: Game, marks: &str) -> Result<Game, MarksError> {
    only_legal_reading(game, &to_ascii(marks), Scope::Game)
}

/// The same, for marks that must stay within the frame that is next.
pub fn read_frame(game: Game, marks: &str) -> Result<Game, MarksError> {
    only_legal_reading(game, &to_ascii(marks), Scope::Frame)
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

/// The number, if `marks` is just one from 11 to 300, as a whole game's total is.
pub fn as_total(marks: &str) -> Option<u16> {
    to_ascii(marks).trim().parse().ok().filter(|total| (11..=PERFECT_GAME).contains(total))
}

fn only_legal_reading(before: Game, marks: &str, scope: Scope) -> Result<Game, MarksError> {
    let first_dash = first_separating_dash(marks);
    if first_dash.is_none() && !has_ten(marks) {
        // Nearly all text has no other reading, and so needs no copy of the game.
        return Reading::plain(before, marks, scope);
    }
    let mut readings = Readings::default();
    readings.try_all(&before, marks, scope, None);
    if first_dash.is_some() && !readings.legal.iter().any(|game| ends_with_a_miss(game, marks)) {
        readings.try_all(&before, &marks.replace('-', " "), scope, first_dash);
    }
    let Readings { mut legal, fork, furthest } = readings;
    if legal.len() > 1 {
        let written = legal.iter().map(|game| write_rolls(&game.rolls()[before.rolls().len()..]));
        return Err(MarksError::new(fork.unwrap_or(1), Ambiguity::Readings(written.collect())));
    }
    legal.pop().ok_or_else(|| furthest.expect("the plain reading is legal or has an error"))
}

#[derive(Default)]
struct Readings {
    legal: Vec<Game>,
    /// Where they first differ.
    fork: Option<usize>,
    /// The fault of the reading that got furthest, which is the one that the writer most likely meant.
    furthest: Option<MarksError>,
}

impl Readings {
    /// `fork` is where `marks` first differs from what was sent.
    fn try_all(&mut self, before: &Game, marks: &str, scope: Scope, fork: Option<usize>) {
        for reading in Reading::all(marks, scope) {
            match reading.read(before.clone(), marks, scope) {
                Ok(Some(read)) if !self.legal.contains(&read.game) => {
                    self.fork = [self.fork, fork, read.fork].into_iter().flatten().min();
                    self.legal.push(read.game);
                }
                Err(error)
                    if self
                        .furthest
                        .as_ref()
                        .is_none_or(|known| known.position < error.position) =>
                {
                    self.furthest = Some(error);
                }
                _ => {}
            }
        }
    }
}

/// Its position, unless every dash must be a miss: one is doubled, or starts or ends a group.
fn first_separating_dash(marks: &str) -> Option<usize> {
    let position = 1 + marks.chars().position(|c| c == '-')?;
    let is_inner = |group: Group| !group.text.split('-').any(str::is_empty);
    groups(marks).all(is_inner).then_some(position)
}

/// `X-7` is the standard form of a tenth frame, so a lone dash between a strike or a spare and one
/// last ball is a miss wherever it can be one. `10-7` is more likely two counts.
fn ends_with_a_miss(game: &Game, marks: &str) -> bool {
    let follows_a_clearing = matches!(game.rolls(), [.., roll, _, _] if roll.cleared.is_some());
    marks.split_once('-').is_some_and(|(before, after)| {
        follows_a_clearing && !before.ends_with("10") && read_ball(after).is_ok()
    })
}
