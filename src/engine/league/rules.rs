//! What a league settles before its season.

use super::Points;

#[derive(Debug, Clone)]
pub struct Rules {
    /// In a night.
    pub games: u8,
    /// `None` in a scratch league.
    pub handicap: Option<Handicap>,
    /// An entering average stands until its bowler has this many games. `None` is one night's.
    pub entering_games: Option<u16>,
    pub absent_minus: u16,
    /// A vacant place's score and average, and the average of a bowler who has no other.
    pub vacancy: u16,
    /// A team with fewer bowling a game forfeits it.
    pub legal_lineup: u8,
    pub game_points: Points,
    pub series_points: Points,
}

/// `percent` of what an average lacks of `basis`, rounded down.
#[derive(Debug, Clone, Copy)]
pub struct Handicap {
    pub basis: u16,
    pub percent: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            games: 3,
            handicap: None,
            entering_games: None,
            absent_minus: 10,
            vacancy: 120,
            legal_lineup: 1,
            game_points: Points::whole(1),
            series_points: Points::whole(1),
        }
    }
}

impl Rules {
    pub(super) fn handicap_for(&self, average: u32) -> u32 {
        self.handicap.map_or(0, |Handicap { basis, percent }| {
            u32::from(basis).saturating_sub(average) * u32::from(percent) / 100
        })
    }

    pub(super) fn absent_score(&self, average: u32) -> u32 {
        average.saturating_sub(self.absent_minus.into())
    }

    pub(super) fn points_in_match(&self) -> Points {
        (0..self.games).fold(self.series_points, |sum, _| sum + self.game_points)
    }
}
