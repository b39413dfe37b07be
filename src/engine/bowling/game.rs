use super::{Ball, BallFault, Delivery, FRAMES, PINS, Rack, Rules};

/// One bowler's game, finished or not. It holds only balls that can have happened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    rolls: Vec<Roll>,
    next: Option<Next>,
}

/// The ball to be thrown next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Next {
    pub frame: u8,
    pub ball: u8,
    pub rack: Rack,
}

/// A delivery in its place on the sheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Roll {
    pub frame: u8,
    pub ball: u8,
    pub delivery: Delivery,
    pub cleared: Option<Cleared>,
    /// The pins standing afterwards, and 0 after any strike.
    pub pins_left: u8,
    /// Strikes in a row, ending with this ball.
    pub streak: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cleared {
    Strike,
    Spare,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RollError {
    #[error("The game is over: its tenth frame is complete. Remove this ball and any after it.")]
    GameOver,
    #[error("Frame {frame}, ball {ball} {fault}")]
    Ball { frame: u8, ball: u8, fault: BallFault },
}

impl Game {
    const MAX_BALLS: usize = 21;

    pub fn new(rules: Rules) -> Self {
        let next = Some(Next { frame: 1, ball: 1, rack: Rack::NEW });
        Self { rules, rolls: Vec::with_capacity(Self::MAX_BALLS), next }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    pub fn rolls_in(&self, frame: u8) -> &[Roll] {
        let start = self.rolls.partition_point(|roll| roll.frame < frame);
        let end = self.rolls.partition_point(|roll| roll.frame <= frame);
        &self.rolls[start..end]
    }

    /// `None` once the game is complete.
    pub fn next(&self) -> Option<Next> {
        self.next
    }

    pub fn is_complete(&self) -> bool {
        self.next.is_none()
    }

    /// Whether the next ball belongs to `frame`.
    pub fn is_in_frame(&self, frame: u8) -> bool {
        self.next.is_some_and(|next| next.frame == frame)
    }

    /// Adds a ball, or leaves the game as it was.
    pub fn roll(&mut self, ball: Ball) -> Result<(), RollError> {
        self.check(ball).map(|delivery| self.record(delivery))
    }

    /// What `ball` would do if it were thrown next.
    pub fn check(&self, ball: Ball) -> Result<Delivery, RollError> {
        let next = self.next.ok_or(RollError::GameOver)?;
        next.rack.check(ball).map_err(|fault| RollError::Ball {
            frame: next.frame,
            ball: next.ball,
            fault,
        })
    }

    /// The total if every remaining ball clears its rack.
    pub fn max_possible(&self) -> u16 {
        if self.is_complete() {
            return self.total();
        }
        let mut best = self.clone();
        while let Some(next) = best.next {
            best.record(Delivery { pins: next.rack.count(), ..Delivery::default() });
        }
        best.total()
    }

    /// The game as it stood when `frame` was about to begin.
    pub(in crate::engine) fn before_frame(&self, frame: u8) -> Self {
        self.first_balls(self.rolls.partition_point(|roll| roll.frame < frame))
    }

    /// Takes the last ball off.
    pub(in crate::engine) fn pop(&mut self) -> Option<Roll> {
        let last = *self.rolls.last()?;
        *self = self.first_balls(self.rolls.len() - 1);
        Some(last)
    }

    /// The game as it stood after `count` balls.
    fn first_balls(&self, count: usize) -> Self {
        let mut game = Self::new(self.rules);
        self.rolls.iter().take(count).for_each(|roll| game.record(roll.delivery));
        game
    }

    /// Adds a delivery that [`Self::check`] gave for this point of the game.
    pub(in crate::engine) fn record(&mut self, mut delivery: Delivery) {
        let Some(Next { frame, ball, rack }) = self.next else { return };
        let after = rack.after(delivery);
        let (cleared, streak) = if rack.is_new() && delivery.pins >= self.rules.pins_for_strike() {
            delivery.split = false;
            (Some(Cleared::Strike), self.rolls.last().map_or(0, |last| last.streak) + 1)
        } else {
            ((after.count() == 0).then_some(Cleared::Spare), 0)
        };
        let pins_left = if cleared.is_some() { 0 } else { after.count() };
        self.rolls.push(Roll { frame, ball, delivery, cleared, pins_left, streak });

        let rack = if cleared.is_some() { Rack::NEW } else { after };
        self.next = if ball < self.balls_in(frame) {
            Some(Next { frame, ball: ball + 1, rack })
        } else {
            (frame < FRAMES).then_some(Next { frame: frame + 1, ball: 1, rack: Rack::NEW })
        };
    }

    /// How many balls the latest frame has, going by those thrown so far.
    fn balls_in(&self, frame: u8) -> u8 {
        let rolls = self.rolls.iter().rev().take_while(|roll| roll.frame == frame);
        match rolls.filter_map(|roll| roll.cleared).last() {
            Some(_) if self.rules.has_fill_balls(frame) => 3,
            Some(Cleared::Strike) => 1,
            Some(Cleared::Spare) | None => 2,
        }
    }
}

impl Roll {
    pub fn is_strike(&self) -> bool {
        self.cleared == Some(Cleared::Strike)
    }

    /// What the ball counts for: a no-tap strike is ten, whatever fell.
    pub fn value(&self) -> u16 {
        u16::from(if self.is_strike() { PINS } else { self.delivery.pins })
    }
}
