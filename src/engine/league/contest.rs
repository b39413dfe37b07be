//! One match: each side's totals, and who gets the points.
//!
//! A team against a team, a place against the place opposite, and a bye are all the same contest.

use std::cmp::Ordering;
use std::iter::Sum;

use super::rules::Stakes;
use super::{LineResult, Points, Rules, Share, Side, Total};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SideResult {
    /// An index into [`Results::teams`](super::Results::teams).
    pub team: usize,
    pub share: Share,
    /// `None` for a forfeited game.
    pub totals: Vec<Option<Total>>,
    /// In each game.
    pub handicaps: Vec<u32>,
    pub lineup: Vec<LineResult>,
}

/// What a place or a team brings to one game, or to the series.
#[derive(Clone, Copy, Default)]
struct Effort {
    total: Total,
    /// How many bowled. With none, it loses.
    bowling: usize,
    /// The pins that earn the points when nobody opposes it.
    target: u32,
}

/// A side's night, before it is compared with the other's.
struct Night {
    team: Vec<Effort>,
    /// By place, and then by game.
    places: Vec<Vec<Effort>>,
    handicaps: Vec<u32>,
}

/// Takes each side's result with only its lines scored, and fills in the rest.
pub(super) fn play(sides: &[Side], results: &mut [SideResult], rules: &Rules) {
    let night =
        |index: usize| Night::new(&sides[index], &results[index], results.get(1 - index), rules);
    let nights: Vec<_> = (0..sides.len()).map(night).collect();
    for (index, result) in results.iter_mut().enumerate() {
        let (side, night) = (&sides[index], &nights[index]);
        result.share = match side.points {
            Some(won) => Share::winning(won, rules.points_in_match(night.places.len())),
            None => night.against(nights.get(1 - index), rules),
        };
        result.share.won = result.share.won + side.bonus_points;
        result.totals =
            night.team.iter().map(|game| (game.bowling > 0).then_some(game.total)).collect();
        result.handicaps.clone_from(&night.handicaps);
    }
}

impl SideResult {
    pub(super) fn new(team: usize, lineup: Vec<LineResult>) -> Self {
        Self { team, share: Share::default(), totals: Vec::new(), handicaps: Vec::new(), lineup }
    }

    fn sum_of_averages(&self, game: usize) -> u32 {
        self.lineup.iter().filter(|line| line.scores[game].is_some()).map(|line| line.average).sum()
    }
}

impl Night {
    fn new(side: &Side, ours: &SideResult, theirs: Option<&SideResult>, rules: &Rules) -> Self {
        let mut night = Self {
            team: Vec::new(),
            places: vec![Vec::new(); side.places(0).count()],
            handicaps: Vec::new(),
        };
        for game in 0..rules.games {
            let effort_of = |index: usize| {
                let line = &ours.lineup[index];
                Effort {
                    total: Total::new(line.scores[game].unwrap_or(0).into(), line.handicap),
                    bowling: side.lineup[index].took_part(game).into(),
                    target: line.average.saturating_sub(rules.earn_margin),
                }
            };
            let mut team: Effort = side.places(game).map(effort_of).sum();
            if let Some(theirs) = theirs {
                team.total.with_handicap +=
                    rules.team_handicap(ours.sum_of_averages(game), theirs.sum_of_averages(game));
            }
            night.handicaps.push(team.total.with_handicap - team.total.scratch);

            let is_legal = team.bowling >= rules.legal_lineup(night.places.len());
            let counted = |effort: Effort| if is_legal { effort } else { effort.forfeited() };
            // With a legal lineup of 0, even a team of absentees is in the game.
            night.team.push(counted(Effort { bowling: 1, ..team }));
            for (place, line) in night.places.iter_mut().zip(side.places(game)) {
                place.push(counted(effort_of(line)));
            }
        }
        night
    }

    /// A bye has no `opponent`, which is the same as one who forfeits everything.
    fn against(&self, opponent: Option<&Self>, rules: &Rules) -> Share {
        let theirs = opponent.map_or(&[][..], |night| &night.team);
        let mut share = contest(rules.team_stakes, &self.team, theirs);
        for (place, ours) in self.places.iter().enumerate() {
            let theirs = opponent.map_or(&[][..], |night| &night.places[place]);
            share = share + contest(rules.place_stakes, ours, theirs);
        }
        share
    }
}

fn contest(stakes: Stakes, ours: &[Effort], theirs: &[Effort]) -> Share {
    let series = |games: &[Effort]| games.iter().copied().sum();
    let mut share = award(stakes.series, series(ours), series(theirs));
    for (game, &effort) in ours.iter().enumerate() {
        share = share + award(stakes.game, effort, theirs.get(game).copied().unwrap_or_default());
    }
    share
}

fn award(stake: Points, ours: Effort, theirs: Effort) -> Share {
    let won = match (ours.bowling, theirs.bowling) {
        (0, _) => Points::default(),
        (_, 0) if ours.total.scratch >= ours.target => stake,
        (_, 0) => return Share { unearned: stake, ..Share::default() },
        _ => match ours.total.with_handicap.cmp(&theirs.total.with_handicap) {
            Ordering::Greater => stake,
            Ordering::Equal => stake.half(),
            Ordering::Less => Points::default(),
        },
    };
    Share::winning(won, stake)
}

impl Effort {
    /// The target stays, since a series must earn its points over all of its games.
    fn forfeited(self) -> Self {
        Self { target: self.target, ..Self::default() }
    }
}

impl Sum for Effort {
    fn sum<I: Iterator<Item = Self>>(efforts: I) -> Self {
        efforts.fold(Self::default(), |sum, effort| Self {
            total: sum.total + effort.total,
            bowling: sum.bowling + effort.bowling,
            target: sum.target + effort.target,
        })
    }
}
