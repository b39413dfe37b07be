//! One way to take the marks that can mean two things.

use super::token::{Group, groups};
use super::{Ambiguity, Fault, MarksError};
use crate::engine::Quote;
use crate::engine::bowling::{Ball, FRAMES, Game};

/// Three choices, each made once for the whole text. With none of them it is the plain reading.
#[derive(Clone, Copy)]
pub struct Reading {
    /// `10` is a 1 and a miss, not ten pins.
    splits_ten: bool,
    /// Before the tenth frame, every strike written `10` has a `0` after it that is no ball.
    pads_strikes: bool,
    /// Dashes come between balls, and are not misses.
    separates_with_dashes: bool,
}

/// How much of a game the text may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Game,
    Frame,
}

pub struct Read {
    pub game: Game,
    /// Where it first left the plain reading.
    pub fork: Option<usize>,
}

pub enum Failure {
    Illegal(MarksError),
    /// The text was not written this way, so it has no fault to point at.
    OtherStyle,
}

impl Reading {
    /// Those that could fit `marks`, the plain one first.
    pub fn all(marks: &str, scope: Scope) -> impl Iterator<Item = Self> {
        let has_ten = marks.contains("10");
        let has_inner_dashes = marks.contains('-')
            && groups(marks)
                .all(|group| !group.text.starts_with('-') && !group.text.ends_with('-'));
        let options = |is_open| [false, true].into_iter().take(1 + usize::from(is_open));
        options(has_inner_dashes).flat_map(move |separates_with_dashes| {
            let is_ten_open = has_ten && !is_list_of_counts(marks, scope, separates_with_dashes);
            options(is_ten_open).flat_map(move |splits_ten| {
                options(has_ten && !splits_ten).map(move |pads_strikes| Self {
                    splits_ten,
                    pads_strikes,
                    separates_with_dashes,
                })
            })
        })
    }

    /// `X-7` is the standard form of a tenth frame, so a single dash separates balls only if it
    /// cannot be a miss. That does not hold where the text is plainly counts, as `7-2` is.
    pub fn is_last_resort(self, marks: &str) -> bool {
        let is_counts = || match groups(marks).nth(1) {
            None => groups(marks).any(|group| group.text.starts_with(|c: char| c.is_ascii_digit())),
            Some(_) => marks.contains("10"),
        };
        self.separates_with_dashes && marks.matches('-').count() == 1 && !is_counts()
    }

    pub fn read(self, game: Game, marks: &str, scope: Scope) -> Result<Read, Failure> {
        let mut reader = Reader {
            reading: self,
            only_frame: game.next().map(|next| next.frame).filter(|_| scope == Scope::Frame),
            keeps_groups_in_frames: groups(marks).nth(1).is_some(),
            is_owed_padding: false,
            read: Read { game, fork: None },
        };
        match groups(marks).try_for_each(|group| reader.read_group(group)) {
            Ok(()) if !reader.is_owed_padding => Ok(reader.read),
            Err(failure) if !self.separates_with_dashes => Err(failure),
            _ => Err(Failure::OtherStyle),
        }
    }
}

struct Reader {
    reading: Reading,
    only_frame: Option<u8>,
    /// Not when the text is one group, as `X7/9-` is.
    keeps_groups_in_frames: bool,
    is_owed_padding: bool,
    read: Read,
}

impl Reader {
    fn read_group(&mut self, group: Group) -> Result<(), Failure> {
        let is_dashed = self.reading.separates_with_dashes && group.text.contains('-');
        let rolled_before = self.read.game.rolls().len();
        let mut rest = group;
        while !rest.text.is_empty() {
            let is_first = rest.position == group.position;
            if is_dashed && !is_first {
                self.fork_at(rest.position);
                if !rest.skip("-") || rest.text.starts_with('-') {
                    return Err(Failure::OtherStyle);
                }
            }
            let position = rest.position;
            if std::mem::take(&mut self.is_owed_padding) {
                self.fork_at(position);
                if is_first && group.follows_empty_cell || !rest.skip("0") {
                    return Err(Failure::OtherStyle);
                }
                continue;
            }

            if self.reading.splits_ten && rest.text.starts_with("10") {
                self.fork_at(position);
            }
            let is_ten = !self.reading.splits_ten && rest.skip("10");
            let ball = if is_ten {
                Ball::pins(10)
            } else {
                rest.take_ball(|pins| self.leaves_pins(pins))?
            };
            self.check_place(group, rolled_before, position)?;
            self.read.game.roll(ball).map_err(|error| MarksError::new(position, error))?;
            let latest = self.read.game.rolls().last();
            self.is_owed_padding = self.reading.pads_strikes
                && is_ten
                && latest.is_some_and(|roll| roll.is_strike() && roll.frame < FRAMES);
        }
        Ok(())
    }

    fn fork_at(&mut self, position: usize) {
        self.read.fork.get_or_insert(position);
    }

    /// Whether a next ball of `pins` would be a rack's first, and short of a strike.
    fn leaves_pins(&self, pins: u8) -> bool {
        let game = &self.read.game;
        game.next().is_some_and(|next| next.rack.is_new()) && pins < game.rules().pins_for_strike()
    }

    /// Refuses `X 3 4- X` and `X 7/3`: a group of several balls starts a frame or the fill balls,
    /// and stays in that frame. The next ball of `group` is at `position`.
    fn check_place(
        &self,
        group: Group,
        rolled_before: usize,
        position: usize,
    ) -> Result<(), MarksError> {
        let game = &self.read.game;
        let has_left = |frame| game.next().is_some_and(|next| next.frame != frame);
        if let Some(frame) = self.only_frame.filter(|&frame| has_left(frame)) {
            return Err(MarksError::new(position, Fault::PastFrame(frame)));
        }
        let (before, own) = game.rolls().split_at(rolled_before);
        let Some(first) = own.first().filter(|_| self.keeps_groups_in_frames) else {
            return Ok(());
        };
        let frame = first.frame;
        let quote = || Quote::new(group.text);
        if first.ball > 1 && before.last().is_none_or(|roll| roll.cleared.is_none()) {
            Err(MarksError::new(
                group.position,
                Ambiguity::StartsMidFrame { group: quote(), frame },
            ))
        } else if has_left(frame) {
            Err(MarksError::new(position, Ambiguity::RunsOn { group: quote(), frame }))
        } else {
            Ok(())
        }
    }
}

impl From<MarksError> for Failure {
    fn from(error: MarksError) -> Self {
        Self::Illegal(error)
    }
}

/// In such a list `10` is always ten pins. A frame written as just `10` is no list.
fn is_list_of_counts(marks: &str, scope: Scope, separates_with_dashes: bool) -> bool {
    let items =
        groups(marks).flat_map(|group| group.text.split(|c| separates_with_dashes && c == '-'));
    let is_count = |item: &str| matches!(item.as_bytes(), b"10" | [b'0'..=b'9' | b'F' | b'f']);
    items.clone().all(is_count) && (scope == Scope::Game || items.count() > 1)
}
