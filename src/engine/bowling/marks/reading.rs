//! One way to take the marks that can mean two things.

use std::ops::ControlFlow;

use super::token::{Group, groups};
use super::{Ambiguity, Fault, MarksError};
use crate::engine::Quote;
use crate::engine::bowling::{Ball, FRAMES, Game};

/// Two choices, each made once for the whole text. With neither it is the plain reading.
#[derive(Clone, Copy)]
pub struct Reading {
    /// `10` is a 1 and a miss, not ten pins.
    splits_ten: bool,
    /// Before the tenth frame, every strike written `10` has a `0` after it that is no ball.
    pads_strikes: bool,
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

impl Reading {
    const PLAIN: Self = Self { splits_ten: false, pads_strikes: false };

    /// Those that could fit `marks`, the plain one first.
    pub fn all(marks: &str, scope: Scope) -> impl Iterator<Item = Self> {
        let padded = has_ten(marks).then_some(Self { pads_strikes: true, ..Self::PLAIN });
        let may_split = has_ten(marks) && !is_list_of_counts(marks, scope);
        let split = may_split.then_some(Self { splits_ten: true, ..Self::PLAIN });
        [Self::PLAIN].into_iter().chain(padded).chain(split)
    }

    pub fn plain(game: Game, marks: &str, scope: Scope) -> Result<Game, MarksError> {
        Ok(Self::PLAIN.run(game, marks, scope)?.read.game)
    }

    /// `None` if the text was not written this way, and so has no fault to point at.
    pub fn read(self, game: Game, marks: &str, scope: Scope) -> Result<Option<Read>, MarksError> {
        let reader = self.run(game, marks, scope)?;
        Ok(if reader.is_owed_padding { None } else { Some(reader.read) })
    }

    /// It stops at padding that is missing.
    fn run(self, game: Game, marks: &str, scope: Scope) -> Result<Reader, MarksError> {
        let mut groups = groups(marks).peekable();
        let first = groups.next();
        let mut reader = Reader {
            reading: self,
            only_frame: game.next().map(|next| next.frame).filter(|_| scope == Scope::Frame),
            keeps_groups_in_frames: groups.peek().is_some(),
            is_owed_padding: false,
            read: Read { game, fork: None },
        };
        for group in first.into_iter().chain(groups) {
            if reader.read_group(group)?.is_break() {
                break;
            }
        }
        Ok(reader)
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
    fn read_group(&mut self, group: Group) -> Result<ControlFlow<()>, MarksError> {
        let rolled_before = self.read.game.rolls().len();
        let mut rest = group;
        while !rest.text.is_empty() {
            let position = rest.position;
            if self.is_owed_padding {
                self.fork_at(position);
                if position == group.position && group.follows_empty_cell || !rest.skip("0") {
                    return Ok(ControlFlow::Break(()));
                }
                self.is_owed_padding = false;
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
        Ok(ControlFlow::Continue(()))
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

pub fn has_ten(marks: &str) -> bool {
    marks.as_bytes().windows(2).any(|pair| pair == b"10")
}

/// In such a list `10` is always ten pins. A frame written as just `10` is no list.
fn is_list_of_counts(marks: &str, scope: Scope) -> bool {
    let items = groups(marks).map(|group| group.text);
    let is_count = |item: &str| matches!(item.as_bytes(), b"10" | [b'0'..=b'9' | b'F' | b'f']);
    items.clone().all(is_count) && (scope == Scope::Game || items.count() > 1)
}
