//! Cuts marks into groups, and groups into balls.

use super::{Fault, MarksError};
use crate::engine::bowling::{Ball, Count};

/// A run of marks with no separator in it.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub text: &'a str,
    /// Of its first character, from 1.
    pub position: usize,
    pub follows_empty_cell: bool,
}

pub fn groups(marks: &str) -> impl Iterator<Item = Group<'_>> + Clone {
    let (mut rest, mut position) = (marks, 1);
    std::iter::from_fn(move || {
        let (gap, tail) = rest.split_at(rest.find(|c| !is_separator(c))?);
        let (text, tail) = tail.split_at(tail.find(is_separator).unwrap_or(tail.len()));
        position += gap.chars().count();
        // A row copied from a spreadsheet has tabs between its cells.
        let follows_empty_cell = gap.matches(CELL_ENDS).count() > 1 || gap.contains("\t\t");
        let group = Group { text, position, follows_empty_cell };
        position += text.chars().count();
        rest = tail;
        Some(group)
    })
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—')
}

impl Group<'_> {
    /// Each ball with the position of its first character. A group that is just `10` is ten pins.
    pub fn balls(self) -> impl Iterator<Item = Result<(usize, Ball), MarksError>> {
        let mut chars = self.text.chars().zip(self.position..);
        std::iter::from_fn(move || {
            let (first, position) = chars.next()?;
            let ball = if self.text == "10" {
                chars.next();
                Ok(Ball::pins(10))
            } else {
                ball(first, || chars.next().map(|(c, _)| c))
            };
            Some(ball.map(|ball| (position, ball)).map_err(|fault| MarksError { position, fault }))
        })
    }

    pub fn is_count_or_foul(self) -> bool {
        matches!(self.text.as_bytes(), b"10" | [b'0'..=b'9' | b'F' | b'f'])
    }
}

const CELL_ENDS: [char; 3] = [',', ';', '|'];

fn is_separator(c: char) -> bool {
    c.is_whitespace() || CELL_ENDS.contains(&c)
}

fn ball(first: char, mut next: impl FnMut() -> Option<char>) -> Result<Ball, Fault> {
    let digit = |c: Option<char>| c?.to_digit(10);
    match first {
        '0'..='9' => Ok(Ball::pins(i64::from(first as u8 - b'0'))),
        'X' | 'x' | '×' => Ok(Count::Strike.into()),
        '/' => Ok(Count::Spare.into()),
        'G' | 'g' => Ok(Ball { gutter: true, ..Ball::default() }),
        'F' | 'f' => Ok(Ball { foul: true, ..Ball::default() }),
        'S' | 's' => split(digit(next())),
        '(' => split(digit(next()).filter(|_| next() == Some(')'))),
        '①'..='⑩' => split(Some(first as u32 - '①' as u32 + 1)),
        _ if is_dash(first) => Ok(Ball::pins(0)),
        _ => Err(Fault::Unknown(first.into())),
    }
}

fn split(pins: Option<u32>) -> Result<Ball, Fault> {
    let pins = pins.ok_or(Fault::BadSplit)?;
    Ok(Ball { split: Some(true), ..Ball::pins(pins.into()) })
}
