//! The teams in order, over a whole season or a part of one.

use super::{Highs, Points, Share, SideResult, Team, TieBreak, Total};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    pub team: Team,
    /// From 1. Teams that the tie-break leaves level share a place.
    pub place: usize,
    /// The same for its division, which is ranked by itself.
    pub division_place: Option<usize>,
    pub share: Share,
    pub pins: Total,
    pub highs: Highs,
}

/// The first `listed` of the `teams` have a row even before they bowl.
pub(super) fn standings(
    teams: &[Team],
    listed: usize,
    matches: &[&[SideResult]],
    tie_break: TieBreak,
) -> Vec<Standing> {
    let mut rows = vec![None; teams.len()];
    for (row, team) in rows.iter_mut().zip(&teams[..listed]) {
        *row = Some(Standing::new(team));
    }
    for side in matches.iter().copied().flatten() {
        let row = rows[side.team].get_or_insert_with(|| Standing::new(&teams[side.team]));
        row.share = row.share + side.share;
        row.pins = row.pins + side.totals.iter().flatten().copied().sum();
        row.highs.add(side.totals.iter().copied());
    }

    let places =
        |is_rival: &dyn Fn(usize, usize) -> bool| places(&rows, matches, tie_break, is_rival);
    let overall = places(&|_, _| true);
    let in_division = places(&|one, other| teams[one].division == teams[other].division);
    let mut table = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        let Some(row) = row else { continue };
        let division_place = row.team.division.is_some().then_some(in_division[index]);
        table.push(Standing { place: overall[index], division_place, ..row });
    }
    table.sort_by_key(|row| row.place);
    table
}

/// Each team's place among its rivals. Only matches between level rivals count head to head.
fn places(
    rows: &[Option<Standing>],
    matches: &[&[SideResult]],
    tie_break: TieBreak,
    is_rival: &dyn Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let won = |side: &SideResult| rows[side.team].as_ref().map(|row| row.share.won);
    let mut head_to_head = vec![Points::default(); rows.len()];
    for sides in matches {
        if let [one, other] = sides
            && is_rival(one.team, other.team)
            && won(one) == won(other)
        {
            for side in *sides {
                head_to_head[side.team] = head_to_head[side.team] + side.share.won;
            }
        }
    }
    let merit = |team: usize| Some(rows[team].as_ref()?.merit(tie_break, head_to_head[team]));
    let ahead_of = |team| {
        (0..rows.len()).filter(|&other| is_rival(team, other) && merit(other) > merit(team)).count()
    };
    (0..rows.len()).map(|team| 1 + ahead_of(team)).collect()
}

impl Standing {
    fn new(team: &Team) -> Self {
        Self {
            team: team.clone(),
            place: 0,
            division_place: None,
            share: Share::default(),
            pins: Total::default(),
            highs: Highs::default(),
        }
    }

    fn merit(&self, tie_break: TieBreak, head_to_head: Points) -> (Points, Points, u32) {
        let (won, none) = (self.share.won, Points::default());
        match tie_break {
            TieBreak::PinsWithHandicap => (won, none, self.pins.with_handicap),
            TieBreak::Pins => (won, none, self.pins.scratch),
            TieBreak::HeadToHead => (won, head_to_head, self.pins.with_handicap),
            TieBreak::None => (won, none, 0),
        }
    }
}
