use super::{FrameKind, Game};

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
        for rack in self.racks() {
            stats.strikes += u8::from(rack.first.is_strike());
            stats.spares += u8::from(rack.is_spare());
            stats.splits += u8::from(rack.is_split());
            stats.splits_converted += u8::from(rack.is_split() && rack.is_spare());
        }
        for roll in self.rolls() {
            stats.fouls += u8::from(roll.delivery.foul);
            stats.best_streak = stats.best_streak.max(roll.streak);
        }
        for frame in self.frames() {
            stats.open_frames += u8::from(frame.kind == FrameKind::Open);
        }
        stats
    }
}
