//! The standard form, which reads back as the same game.

use crate::engine::bowling::{Cleared, Game, Roll};

/// One space between frames, and splits in brackets.
pub fn write(game: &Game) -> String {
    write_rolls(game.rolls())
}

/// The same for a part of a game.
pub fn write_rolls(rolls: &[Roll]) -> String {
    let mut marks = String::with_capacity(32);
    for roll in rolls {
        if roll.ball == 1 && !marks.is_empty() {
            marks.push(' ');
        }
        if roll.delivery.split {
            marks.extend(['(', mark(roll), ')']);
        } else {
            marks.push(mark(roll));
        }
    }
    marks
}

/// What goes in the ball's box. A split is its bare count.
pub fn mark(roll: &Roll) -> char {
    match (roll.cleared, roll.delivery.pins) {
        (Some(Cleared::Strike), _) => 'X',
        (Some(Cleared::Spare), _) => '/',
        _ if roll.delivery.foul => 'F',
        _ if roll.delivery.gutter => 'G',
        (None, 0) => '-',
        (None, pins) => char::from(b'0' + pins),
    }
}
