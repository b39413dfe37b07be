//! Cuts marks into groups, and groups into balls.

use std::borrow::Cow;

use super::{Fault, MarksError};
use crate::engine::ascii_form;
use crate::engine::bowling::{Ball, Count};

const CELL_ENDS: [char; 3] = [',', ';', '|'];

/// A run of marks with no separator in it, or what is left of one.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub text: &'a str,
    /// Of its first character, from 1.
    pub position: usize,
    pub follows_empty_cell: bool,
}

/// Replaces each full-width character with its ASCII form, one for one, so positions stay.
pub fn to_ascii(marks: &str) -> Cow<'_, str> {
    if marks.is_ascii() { marks.into() } else { marks.chars().map(ascii_form).collect() }
}

pub fn groups(marks: &str) -> impl Iterator<Item = Group<'_>> + Clone {
    let mut rest = marks;
    let mut position = 1;
    std::iter::from_fn(move || {
        let (gap, tail) = rest.split_at(rest.find(|c| !is_separator(c))?);
        let (text, tail) = tail.split_at(tail.find(is_separator).unwrap_or(tail.len()));
        position += gap.chars().count();
        // A row copied from a spreadsheet has tabs between its cells.
        let follows_empty_cell =
            gap.len() > 1 && (gap.matches(CELL_ENDS).count() > 1 || gap.contains("\t\t"));
        let group = Group { text, position, follows_empty_cell };
        position += text.chars().count();
        rest = tail;
        Some(group)
    })
}

impl Group<'_> {
    /// Takes `prefix`, which is ASCII, off the front if it is there.
    pub fn skip(&mut self, prefix: &str) -> bool {
        let Some(rest) = self.text.strip_prefix(prefix) else { return false };
        self.text = rest;
        self.position += prefix.len();
        true
    }

    /// Takes one ball's mark off the front, reading `10` as two balls.
    ///
    /// In `7S2` the `S` could belong to either count. Only a rack's first ball can leave a split,
    /// so it goes to the first count if `leaves_pins` says that the rack stays up after it.
    pub fn take_ball(&mut self, leaves_pins: impl Fn(u8) -> bool) -> Result<Ball, MarksError> {
        let position = self.position;
        let ball = match self.take() {
            Some(digit @ '0'..='9') => Ok(self.count(digit as u8 - b'0', leaves_pins)),
            Some('X' | 'x') => Ok(Count::Strike.into()),
            Some('/') => Ok(Count::Spare.into()),
            Some('-') => Ok(Ball::pins(0)),
            Some('G' | 'g') => Ok(Ball { gutter: true, ..Ball::default() }),
            Some('F' | 'f') => Ok(Ball { foul: true, ..Ball::default() }),
            Some('S' | 's') => self.take_digit().map(split).ok_or(Fault::BadSplit),
            Some('(') => {
                self.take_digit().filter(|_| self.skip(")")).map(split).ok_or(Fault::BadSplit)
            }
            Some(circled @ '①'..='⑩') => Ok(split(circled as u32 - '①' as u32 + 1)),
            Some('*') => Err(Fault::BadSplit),
            other => Err(Fault::Unknown(other.unwrap_or(' ').into())),
        };
        ball.map_err(|fault| MarksError::new(position, fault))
    }

    fn count(&mut self, pins: u8, leaves_pins: impl Fn(u8) -> bool) -> Ball {
        let is_split = match self.text.as_bytes() {
            [b'S' | b's', b'0'..=b'9', ..] => leaves_pins(pins),
            [b'S' | b's' | b'*', ..] => true,
            _ => false,
        };
        if is_split {
            self.take();
            return split(pins.into());
        }
        Ball::pins(pins.into())
    }

    fn take(&mut self) -> Option<char> {
        let mut chars = self.text.chars();
        let first = chars.next()?;
        self.text = chars.as_str();
        self.position += 1;
        Some(first)
    }

    fn take_digit(&mut self) -> Option<u32> {
        self.take()?.to_digit(10)
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || CELL_ENDS.contains(&c)
}

fn split(pins: u32) -> Ball {
    Ball { split: Some(true), ..Ball::pins(pins.into()) }
}
