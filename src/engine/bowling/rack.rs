use super::{Ball, Count, Delivery, PINS, Pins};

/// The pins that the next ball is thrown at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rack {
    count: u8,
    /// Every pin that may be standing. A bare count does not say which ones fell.
    candidates: Pins,
    is_new: bool,
}

/// Why a ball cannot have happened. Each reads on from "Frame 2, ball 1".
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BallFault {
    #[error("knocks down {pins} pins, but only {standing} {} standing.", is_or_are(*.standing))]
    TooManyPins { pins: i64, standing: u8 },
    #[error("knocks down {0} pins. A count goes from 0 to 10.")]
    NegativePins(i64),
    #[error("is marked as a strike, which only a rack's first ball can be. Write / for a spare.")]
    LateStrike,
    #[error("is marked as a spare, but it is the rack's first ball. Write its count, or X.")]
    EarlySpare,
    #[error("does not say what fell. Give pins, standing, foul or gutter.")]
    NoCount,
    #[error("leaves pin {0} standing, but it has already fallen.")]
    PinRose(u8),
    #[error("leaves {after} pins standing, but the rack had only {before}.")]
    RackGrew { before: u8, after: u8 },
    #[error("counts {counted}, but the pins left standing make it {fell}. Send one of the two.")]
    CountDisagrees { counted: u8, fell: u8 },
    #[error("is a gutter ball, so no pin can fall.")]
    GutterWithPins,
    #[error("is marked as a split, which only a rack's first ball can leave. Give just its count.")]
    LateSplit,
    #[error("is marked as a split, which needs a fair ball that knocks down 1 to 8 pins.")]
    ImpossibleSplit,
    #[error(
        "leaves {0}, which is {not}a split. Leave split out: the standing pins decide it.",
        not = if .0.is_split() { "" } else { "not " }
    )]
    SplitDisagrees(Pins),
}

impl Rack {
    pub(super) const NEW: Self = Self { count: PINS, candidates: Pins::ALL, is_new: true };

    pub fn count(self) -> u8 {
        self.count
    }

    /// No ball has been thrown at it. After a miss or a foul it is full, but not new.
    pub fn is_new(self) -> bool {
        self.is_new
    }

    /// The pins left by an earlier ball, if some fell and it is known which.
    pub fn leave(self) -> Option<Pins> {
        (self.count < PINS && self.candidates.count() == self.count).then_some(self.candidates)
    }

    pub(super) fn check(self, ball: Ball) -> Result<Delivery, BallFault> {
        let counted = ball.count.map(|count| self.counted(count)).transpose()?;
        let fell = ball.standing.map(|standing| self.fell(standing)).transpose()?;
        let pins = match (counted, fell) {
            (Some(counted), Some(fell)) if counted != fell => {
                return Err(BallFault::CountDisagrees { counted, fell });
            }
            (Some(pins), _) | (_, Some(pins)) => pins,
            (None, None) if ball.foul || ball.gutter => 0,
            (None, None) => return Err(BallFault::NoCount),
        };
        if ball.gutter && pins > 0 {
            return Err(BallFault::GutterWithPins);
        }

        // What a foul knocks down is set up again.
        let (pins, standing) = if ball.foul { (0, None) } else { (pins, ball.standing) };
        let split = self.split(pins, standing, ball.split)?;
        Ok(Delivery { pins, standing, foul: ball.foul, gutter: ball.gutter, split })
    }

    pub(super) fn after(self, delivery: Delivery) -> Self {
        let candidates = match delivery.standing {
            Some(standing) => standing,
            None if delivery.split => self.candidates.without(1),
            None => self.candidates,
        };
        Self { count: self.count.saturating_sub(delivery.pins), candidates, is_new: false }
    }

    fn counted(self, count: Count) -> Result<u8, BallFault> {
        match count {
            Count::Strike if !self.is_new => Err(BallFault::LateStrike),
            Count::Spare if self.is_new => Err(BallFault::EarlySpare),
            Count::Strike | Count::Spare => Ok(self.count),
            Count::Pins(pins @ ..0) => Err(BallFault::NegativePins(pins)),
            Count::Pins(pins) => u8::try_from(pins)
                .ok()
                .filter(|&pins| pins <= self.count)
                .ok_or(BallFault::TooManyPins { pins, standing: self.count }),
        }
    }

    fn fell(self, standing: Pins) -> Result<u8, BallFault> {
        if let Some(pin) = standing.iter().find(|&pin| !self.candidates.contains(pin)) {
            return Err(BallFault::PinRose(pin));
        }
        let before = self.count;
        let after = standing.count();
        before.checked_sub(after).ok_or(BallFault::RackGrew { before, after })
    }

    fn split(
        self,
        pins: u8,
        standing: Option<Pins>,
        claim: Option<bool>,
    ) -> Result<bool, BallFault> {
        match (claim, standing) {
            (Some(true), _) if !self.is_new => Err(BallFault::LateSplit),
            (Some(true), _) if !(1..=8).contains(&pins) => Err(BallFault::ImpossibleSplit),
            _ if !self.is_new => Ok(false),
            (Some(claim), Some(leave)) if claim != leave.is_split() => {
                Err(BallFault::SplitDisagrees(leave))
            }
            (Some(claim), _) => Ok(claim),
            (None, leave) => Ok(leave.is_some_and(Pins::is_split)),
        }
    }
}

fn is_or_are(count: u8) -> &'static str {
    if count == 1 { "is" } else { "are" }
}
