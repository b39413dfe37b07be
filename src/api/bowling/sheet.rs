//! A bowling game as JSON.

use std::num::NonZeroU8;
use std::ops::Not;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::api::http::mirror::mirror;
use crate::engine::bowling::{self, Game, NoTap, Pins, marks};

#[derive(Serialize, ToSchema)]
pub struct Sheet<'a> {
    rules: Scoring,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_tap: Option<u8>,
    /// Everything earned so far, in unfinished frames too.
    total: u16,
    /// The total if every remaining ball clears its rack.
    max_possible: u16,
    complete: bool,
    /// The standard form, which scores the same when sent back.
    marks: String,
    /// `null` once the game is complete.
    #[schema(required)]
    next: Option<NextBall>,
    /// The frames begun.
    frames: Vec<Frame<'a>>,
    stats: Stats,
}

#[derive(Serialize, ToSchema)]
pub struct NextBall {
    frame: u8,
    ball: u8,
    pins_standing: u8,
    /// It is the rack's first ball, so clearing the rack is a strike and not a spare.
    new_rack: bool,
    /// Which pins stand, if some fell and the ball before said which.
    #[serde(skip_serializing_if = "Option::is_none")]
    standing: Option<Vec<u8>>,
}

#[derive(Serialize, ToSchema)]
struct Frame<'a> {
    frame: u8,
    kind: FrameKind,
    #[serde(serialize_with = "rolls")]
    #[schema(value_type = Vec<Roll>)]
    rolls: &'a [bowling::Roll],
    /// Standing after the frame's latest ball, and 0 after any strike.
    pins_left: u8,
    base: u16,
    /// Earned so far. In the tenth frame, the fill balls.
    bonus: u16,
    /// `null` until it is final.
    #[schema(required)]
    score: Option<u16>,
    /// `null` until the frame's score is final.
    #[schema(required)]
    running_total: Option<u16>,
}

#[derive(Serialize, ToSchema)]
struct Roll {
    /// What fell, and 0 for a foul.
    pins: u8,
    /// For a split, the bare count.
    mark: char,
    #[serde(skip_serializing_if = "Not::not")]
    foul: bool,
    #[serde(skip_serializing_if = "Not::not")]
    gutter: bool,
    #[serde(skip_serializing_if = "Not::not")]
    split: bool,
    /// The pins still up, if they were sent for a fair ball.
    #[serde(skip_serializing_if = "Option::is_none")]
    standing: Option<Vec<u8>>,
    /// Strikes in a row: 2 is a double, 3 a turkey.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u8>)]
    streak: Option<NonZeroU8>,
}

/// Counts over every rack, the tenth frame's extra ones too.
#[derive(Serialize, ToSchema)]
struct Stats {
    strikes: u8,
    spares: u8,
    open_frames: u8,
    splits: u8,
    splits_converted: u8,
    fouls: u8,
    best_streak: u8,
}

mirror! {
    /// `ten_pin` is the default. Under `current_frame` a strike is 30, a spare is 10 plus the
    /// frame's first ball, and there are no fill balls.
    Scoring = bowling::Scoring { TenPin, CurrentFrame }
}

mirror! {
    /// In the tenth frame, the outcome of its first rack.
    FrameKind = bowling::FrameKind { Strike, Spare, Open, InProgress }
}

impl<'a> From<&'a Game> for Sheet<'a> {
    fn from(game: &'a Game) -> Self {
        let mut frames = Vec::with_capacity(bowling::FRAMES.into());
        frames.extend(game.frames().map(Frame::from));
        Self {
            rules: game.rules().scoring.into(),
            no_tap: game.rules().no_tap.map(NoTap::pins),
            total: game.total(),
            max_possible: game.max_possible(),
            complete: game.is_complete(),
            marks: marks::write(game),
            next: game.next().map(NextBall::from),
            frames,
            stats: game.stats().into(),
        }
    }
}

impl From<bowling::Next> for NextBall {
    fn from(bowling::Next { frame, ball, rack }: bowling::Next) -> Self {
        Self {
            frame,
            ball,
            pins_standing: rack.count(),
            new_rack: rack.is_new(),
            standing: rack.leave().map(numbers),
        }
    }
}

impl<'a> From<bowling::Frame<'a>> for Frame<'a> {
    fn from(frame: bowling::Frame<'a>) -> Self {
        Self {
            frame: frame.number,
            kind: frame.kind.into(),
            rolls: frame.rolls,
            pins_left: frame.pins_left(),
            base: frame.base,
            bonus: frame.bonus,
            score: frame.score(),
            running_total: frame.running_total,
        }
    }
}

impl From<&bowling::Roll> for Roll {
    fn from(roll: &bowling::Roll) -> Self {
        let bowling::Delivery { pins, standing, foul, gutter, split } = roll.delivery;
        let mark = marks::mark(roll);
        let streak = NonZeroU8::new(roll.streak);
        Self { pins, mark, foul, gutter, split, standing: standing.map(numbers), streak }
    }
}

impl From<bowling::Stats> for Stats {
    fn from(stats: bowling::Stats) -> Self {
        let bowling::Stats {
            strikes,
            spares,
            open_frames,
            splits,
            splits_converted,
            fouls,
            best_streak,
        } = stats;
        Self { strikes, spares, open_frames, splits, splits_converted, fouls, best_streak }
    }
}

fn rolls<S: Serializer>(rolls: &[bowling::Roll], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(rolls.iter().map(Roll::from))
}

fn numbers(pins: Pins) -> Vec<u8> {
    pins.iter().collect()
}
