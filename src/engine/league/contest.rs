//! One match: each side's totals, and who gets the points.

use std::cmp::Ordering;

use super::bowlers::Roster;
use super::{LineResult, Points, Rules, Share, Side};
use crate::engine::Label;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SideResult {
    pub team: Label,
    pub share: Share,
    /// Each game's pins with handicap. A forfeited game has none.
    pub totals: Vec<u32>,
    /// The night's pins without handicap.
    pub pins: u32,
    pub lineup: Vec<LineResult>,
}

/// A side's pins in a game or a series that it did not forfeit.
#[derive(Clone, Copy)]
struct Total {
    scratch: u32,
    with_handicap: u32,
}

/// A side's night, before it is compared with the other's.
struct Night {
    games: Vec<Option<Total>>,
    series: Option<Total>,
    /// The pins that earn a game's points when nobody opposes the side.
    target: u32,
}

pub(super) fn play<'a>(
    sides: &'a [Side],
    roster: &mut Roster<'a>,
    rules: &Rules,
) -> Vec<SideResult> {
    let lineups: Vec<Vec<_>> = sides
        .iter()
        .map(|side| side.lineup.iter().map(|line| roster.bowl(line)).collect())
        .collect();
    let nights: Vec<_> =
        sides.iter().zip(&lineups).map(|(side, lineup)| Night::new(side, lineup, rules)).collect();
    let result = |(index, (side, lineup)): (usize, (&Side, _))| {
        let night = &nights[index];
        let share = match side.points {
            Some(won) => Share::winning(won, rules.points_in_match()),
            None => night.against(nights.get(1 - index), rules),
        };
        let totals = night.games.iter().map(|game| game.map_or(0, |total| total.with_handicap));
        let pins = night.series.map_or(0, |total| total.scratch);
        SideResult { team: side.team.clone(), share, totals: totals.collect(), pins, lineup }
    };
    sides.iter().zip(lineups).enumerate().map(result).collect()
}

impl Night {
    fn new(side: &Side, lineup: &[LineResult], rules: &Rules) -> Self {
        let handicap: u32 = lineup.iter().map(|line| line.handicap).sum();
        let total = |game| {
            let bowling = side.lineup.iter().filter(|line| line.took_part(game)).count();
            let scratch = lineup.iter().map(|line| line.scores[game]).sum();
            (bowling >= usize::from(rules.legal_lineup))
                .then_some(Total { scratch, with_handicap: scratch + handicap })
        };
        let games: Vec<_> = (0..rules.games.into()).map(total).collect();
        let series = games.iter().flatten().copied().reduce(|sum, game| Total {
            scratch: sum.scratch + game.scratch,
            with_handicap: sum.with_handicap + game.with_handicap,
        });
        let target = lineup.iter().map(|line| rules.absent_score(line.average)).sum();
        Self { games, series, target }
    }

    /// A bye has no `opponent`, which is the same as one who forfeits everything.
    fn against(&self, opponent: Option<&Self>, rules: &Rules) -> Share {
        let theirs = opponent.and_then(|night| night.series);
        let target = self.target * u32::from(rules.games);
        let series = award(rules.series_points, self.series, theirs, target);
        self.games.iter().enumerate().fold(series, |share, (game, &ours)| {
            let theirs = opponent.and_then(|night| night.games[game]);
            share + award(rules.game_points, ours, theirs, self.target)
        })
    }
}

fn award(stake: Points, ours: Option<Total>, theirs: Option<Total>, target: u32) -> Share {
    let won = match (ours, theirs) {
        (None, _) => Points::default(),
        (Some(ours), None) if ours.scratch >= target => stake,
        (Some(_), None) => return Share { unearned: stake, ..Share::default() },
        (Some(ours), Some(theirs)) => match ours.with_handicap.cmp(&theirs.with_handicap) {
            Ordering::Greater => stake,
            Ordering::Equal => stake.half(),
            Ordering::Less => Points::default(),
        },
    };
    Share::winning(won, stake)
}
