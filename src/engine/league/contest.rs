//! One match: each side's totals, and who gets the points.
//!
//! A team against a team, a place against the place opposite, and a bye are all the same contest.

use std::cmp::{Ordering, Reverse};
use std::iter::Sum;

use super::rules::Stakes;
use super::{Game, LineResult, Points, Rules, Share, Side, Total};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SideResult {
    /// An index into [`Results::teams`](super::Results::teams).
    pub team: usize,
    /// The week, from 1, from which the match was postponed.
    pub makeup: Option<usize>,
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
    /// When nobody opposes it, it earns the points if these pins reach the target.
    earning: u32,
    target: u32,
}

/// A side's night, before it is compared with the other's.
struct Night {
    team: Vec<Effort>,
    /// By place, and then by game. It is empty if places have no points to bowl for.
    places: Vec<Vec<Effort>>,
    handicaps: Vec<u32>,
    /// Under `best_scores`, each line and game that counts.
    counted: Vec<(usize, usize)>,
}

/// Our efforts and theirs, game by game. A bye's opponent has none.
type Efforts<'a> = [&'a [Effort]; 2];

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
        for &(line, game) in &night.counted {
            result.lineup[line].counted.iter_mut().for_each(|games| games[game] = true);
        }
    }
}

impl SideResult {
    pub(super) fn new(team: usize, makeup: Option<usize>, lineup: Vec<LineResult>) -> Self {
        Self {
            team,
            makeup,
            share: Share::default(),
            totals: Vec::new(),
            handicaps: Vec::new(),
            lineup,
        }
    }

    fn sum_of_averages(&self, game: usize) -> u32 {
        self.lineup.iter().filter(|line| line.scores[game].is_some()).map(|line| line.average).sum()
    }
}

impl Night {
    fn new(side: &Side, ours: &SideResult, theirs: Option<&SideResult>, rules: &Rules) -> Self {
        let contests =
            if rules.place_stakes == Stakes::default() { 0 } else { side.places(0).count() };
        let mut night = Self {
            team: Vec::new(),
            places: vec![Vec::new(); contests],
            handicaps: Vec::new(),
            counted: Vec::new(),
        };
        let mut places = Vec::new();
        for game in 0..rules.games {
            let effort_of = |index: usize| {
                let (line, sent) = (&ours.lineup[index], &side.lineup[index]);
                let is_absent = sent.games[game] == Some(Game::Absent);
                let pins = line.scores[game].unwrap_or(0).into();
                Effort {
                    total: Total::new(
                        pins,
                        if is_absent { line.absent_handicap } else { line.handicap },
                    ),
                    bowling: sent.took_part(game).into(),
                    earning: pins,
                    target: line.average.saturating_sub(rules.earn_margin),
                }
            };
            places.clear();
            places.extend(side.places(game).map(|line| (line, effort_of(line))));
            let mut team: Effort = places.iter().map(|&(_, effort)| effort).sum();
            let is_legal = team.bowling >= rules.legal_lineup(places.len());
            if let Some(count) = rules.best_scores {
                let counted = best(&places, count, |it| (it.bowling, it.total.with_handicap));
                if is_legal {
                    night.counted.extend(counted.iter().map(|&(line, _)| (line, game)));
                }
                team.total = counted.iter().map(|(_, it)| it.total).sum();
                let by_scratch = best(&places, count, |it| (it.bowling, it.earning));
                team.earning = by_scratch.iter().map(|(_, it)| it.earning).sum();
                team.target =
                    best(&places, count, |it| it.target).iter().map(|(_, it)| it.target).sum();
            }
            if let Some(theirs) = theirs {
                team.total.with_handicap +=
                    rules.team_handicap(ours.sum_of_averages(game), theirs.sum_of_averages(game));
            }
            night.handicaps.push(team.total.with_handicap - team.total.scratch);

            let counted = |effort: Effort| if is_legal { effort } else { effort.forfeited() };
            // With a legal lineup of 0, even a team of absentees is in the game.
            night.team.push(counted(Effort { bowling: 1, ..team }));
            for (place, &(_, effort)) in night.places.iter_mut().zip(&places) {
                place.push(counted(effort));
            }
        }
        night
    }

    /// A bye has no `opponent`, which is the same as one who forfeits everything.
    fn against(&self, opponent: Option<&Self>, rules: &Rules) -> Share {
        let teams = [&self.team[..], opponent.map_or(&[], |night| &night.team)];
        let mut share = contest(rules.team_stakes, teams, teams);
        for (place, ours) in self.places.iter().enumerate() {
            let theirs = opponent.map_or(&[][..], |night| &night.places[place]);
            share = share + contest(rules.place_stakes, [ours, theirs], teams);
        }
        share
    }
}

/// The `count` places that have the most `merit`, and in a tie the earlier lines.
fn best<T: Ord>(
    places: &[(usize, Effort)],
    count: usize,
    merit: fn(&Effort) -> T,
) -> Vec<(usize, Effort)> {
    let mut places = places.to_vec();
    places.sort_by_key(|(_, effort)| Reverse(merit(effort)));
    places.truncate(count);
    places
}

fn contest(stakes: Stakes, efforts: Efforts, teams: Efforts) -> Share {
    let decide = |stake, part: &dyn Fn(&[Effort]) -> Effort| {
        let (efforts, teams) = (efforts.map(part), teams.map(part));
        // USBC rule 100k: the points of two empty places go as the teams' do.
        let follows_teams =
            efforts.iter().all(|it| it.bowling == 0) && teams.iter().all(|it| it.bowling > 0);
        let [ours, theirs] = if follows_teams { teams } else { efforts };
        award(stake, ours, theirs)
    };
    let mut share = decide(stakes.series, &|games| games.iter().copied().sum());
    for game in 0..efforts[0].len() {
        share = share + decide(stakes.game, &|games| games.get(game).copied().unwrap_or_default());
    }
    share
}

fn award(stake: Points, ours: Effort, theirs: Effort) -> Share {
    let won = match (ours.bowling, theirs.bowling) {
        (0, _) => Points::default(),
        (_, 0) if ours.earning >= ours.target => stake,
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
            earning: sum.earning + effort.earning,
            target: sum.target + effort.target,
        })
    }
}
