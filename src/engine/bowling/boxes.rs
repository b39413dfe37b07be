//! A game written frame by frame, as the boxes of a paper sheet.

use super::{Ball, Count, FRAMES, Game, RollError};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct BoxError {
    /// Of the box at fault, from 0.
    pub index: usize,
    pub fault: BoxFault,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BoxFault {
    #[error(
        "Frame {frame} is not finished, so no later frame can begin. {}",
        if *.frame == FRAMES { "Its fill balls go in its own entry." } else { "Write a miss as 0." }
    )]
    Unfinished { frame: u8, ball: u8 },
    #[error(
        "Frame {frame}, ball {ball} is an empty box, so no ball can follow it. Write a miss as 0."
    )]
    AfterEmpty { frame: u8, ball: u8 },
    #[error("Frame {frame} is over before this box. Leave it out, or empty.")]
    PastFrame { frame: u8 },
    #[error(transparent)]
    Roll(#[from] RollError),
}

impl Game {
    /// Checks that the frame with this `number`, from 1, is the next to begin.
    pub fn expect_frame(&self, number: usize) -> Result<u8, BoxFault> {
        let next = self.next().ok_or(RollError::GameOver)?;
        if usize::from(next.frame) == number {
            Ok(next.frame)
        } else {
            Err(BoxFault::Unfinished { frame: next.frame, ball: next.ball })
        }
    }

    /// Adds the frame with this `number`. `None` is an empty box.
    ///
    /// A box that could not have been bowled may hold a 0 as padding, and a strike may stand in
    /// the second box after an empty first one.
    pub fn add_frame(&mut self, number: usize, boxes: &[Option<Ball>]) -> Result<(), BoxError> {
        let is_corner_strike =
            matches!(boxes, [None, Some(second), ..] if second.count == Some(Count::Strike));
        let rolled_before = self.rolls().len();
        let mut follows_empty = false;
        for (index, &ball) in boxes.iter().enumerate().skip(usize::from(is_corner_strike)) {
            let Some(ball) = ball else {
                follows_empty = true;
                continue;
            };
            let has_begun = self.rolls().len() > rolled_before;
            let frame = u8::try_from(number).unwrap_or(u8::MAX);
            let is_over = has_begun && !self.is_in_frame(frame);
            let cannot_be_bowled = is_over || index == 2 && !self.rules().has_fill_balls(frame);
            if cannot_be_bowled && index <= 2 && ball == Ball::pins(0) {
                continue;
            }
            let added = if is_over {
                Err(BoxFault::PastFrame { frame })
            } else {
                self.add_box(number, ball, follows_empty)
            };
            added.map_err(|fault| BoxError { index, fault })?;
        }
        Ok(())
    }

    fn add_box(&mut self, number: usize, ball: Ball, follows_empty: bool) -> Result<(), BoxFault> {
        let frame = self.expect_frame(number)?;
        match self.next() {
            Some(next) if follows_empty => Err(BoxFault::AfterEmpty { frame, ball: next.ball }),
            _ => Ok(self.roll(ball)?),
        }
    }
}
