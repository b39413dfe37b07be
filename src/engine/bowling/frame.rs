use super::{Cleared, Game, Roll, Scoring};

/// A frame that has begun, with what it has earned so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Frame<'a> {
    pub number: u8,
    pub kind: FrameKind,
    pub rolls: &'a [Roll],
    pub base: u16,
    /// In the tenth frame, its fill balls.
    pub bonus: u16,
    /// `None` until the frame's score is final.
    pub running_total: Option<u16>,
}

/// In the tenth frame, the outcome of its first rack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FrameKind {
    Strike,
    Spare,
    Open,
    InProgress,
}

impl Game {
    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        let mut start = 0;
        let mut total = 0;
        self.rolls().chunk_by(|a, b| a.frame == b.frame).zip(1..).map(move |(rolls, number)| {
            let kind = FrameKind::of(rolls);
            let rack = &rolls[..rolls.len().min(if kind == FrameKind::Strike { 1 } else { 2 })];
            let later = &self.rolls()[start + rack.len()..];
            let base = value(rack);
            let (bonus, is_final) = bonus(self.rules().scoring, kind, rack, later);
            start += rolls.len();
            total += base + bonus;
            Frame { number, kind, rolls, base, bonus, running_total: is_final.then_some(total) }
        })
    }

    /// Everything earned so far, in unfinished frames too.
    pub fn total(&self) -> u16 {
        self.frames().map(|frame| frame.base + frame.bonus).sum()
    }
}

impl Frame<'_> {
    /// `None` until no later ball can change it.
    pub fn score(&self) -> Option<u16> {
        self.running_total.map(|_| self.base + self.bonus)
    }

    pub fn pins_left(&self) -> u8 {
        self.rolls.last().map_or(0, |roll| roll.pins_left)
    }
}

impl FrameKind {
    fn of(rolls: &[Roll]) -> Self {
        match rolls.iter().find_map(|roll| roll.cleared) {
            Some(Cleared::Strike) => Self::Strike,
            Some(Cleared::Spare) => Self::Spare,
            None if rolls.len() < 2 => Self::InProgress,
            None => Self::Open,
        }
    }
}

/// The bonus so far for a frame's first `rack`, and whether the frame's score is final.
fn bonus(scoring: Scoring, kind: FrameKind, rack: &[Roll], later: &[Roll]) -> (u16, bool) {
    let next = |balls: usize| (value(&later[..balls.min(later.len())]), later.len() >= balls);
    match (kind, scoring) {
        (FrameKind::Strike, Scoring::TenPin) => next(2),
        (FrameKind::Spare, Scoring::TenPin) => next(1),
        (FrameKind::Strike, Scoring::CurrentFrame) => (20, true),
        (FrameKind::Spare, Scoring::CurrentFrame) => (value(&rack[..1]), true),
        (FrameKind::Open, _) => (0, true),
        (FrameKind::InProgress, _) => (0, false),
    }
}

fn value(rolls: &[Roll]) -> u16 {
    rolls.iter().map(Roll::value).sum()
}
