use super::{Cleared, FrameKind, Game};

/// Counts over every rack, the tenth frame's extra ones too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stats {
    pub strikes: u8,
    pub spares: u8,
    pub open_frames: u8,
    pub splits: u8,
    pub splits_converted: u8,
    pub fouls: u8,
    pub best_streak: u8,
}

impl Game {
    pub fn stats(&self) -> Stats {
        let mut stats = Stats::default();
        let mut at_split = false;
        for roll in self.rolls() {
            let is_spare = roll.cleared == Some(Cleared::Spare);
            stats.strikes += u8::from(roll.is_strike());
            stats.spares += u8::from(is_spare);
            stats.splits += u8::from(roll.delivery.split);
            stats.splits_converted += u8::from(at_split && is_spare);
            stats.fouls += u8::from(roll.delivery.foul);
            stats.best_streak = stats.best_streak.max(roll.streak);
            at_split = roll.delivery.split;
        }
        for frame in self.frames() {
            stats.open_frames += u8::from(frame.kind == FrameKind::Open);
        }
        stats
    }
}
