//! The teams in order, over a whole season or a part of one.

use std::cmp::Reverse;

use super::{Highs, Points, Share, SideResult, Team, TieBreak, Total};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    pub team: Team,
    /// From 1. Teams that the tie-break leaves level share a place.
    pub place: usize,
    /// The same among the teams of its division.
    pub division_place: Option<usize>,
    pub share: Share,
    pub pins: Total,
    pub highs: Highs,
    /// In its matches with the teams that are level with it.
    won_head_to_head: Points,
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
    for sides in matches {
        let [one, other] = sides else { continue };
        if let Ok([Some(ours), Some(theirs)]) = rows.get_disjoint_mut([one.team, other.team])
            && ours.share.won == theirs.share.won
        {
            ours.won_head_to_head = ours.won_head_to_head + one.share.won;
            theirs.won_head_to_head = theirs.won_head_to_head + other.share.won;
        }
    }

    let mut table: Vec<_> = rows.into_iter().flatten().collect();
    table.sort_by_key(|row| Reverse(row.merit(tie_break)));
    for index in 0..table.len() {
        let (merit, division) = (table[index].merit(tie_break), &table[index].team.division);
        let ahead = &table[..table.partition_point(|row| row.merit(tie_break) > merit)];
        let in_division = ahead.iter().filter(|row| row.team.division == *division).count();
        let places = (1 + ahead.len(), division.is_some().then_some(1 + in_division));
        (table[index].place, table[index].division_place) = places;
    }
    table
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
            won_head_to_head: Points::default(),
        }
    }

    fn merit(&self, tie_break: TieBreak) -> (Points, Points, u32) {
        let (won, none) = (self.share.won, Points::default());
        match tie_break {
            TieBreak::PinsWithHandicap => (won, none, self.pins.with_handicap),
            TieBreak::Pins => (won, none, self.pins.scratch),
            TieBreak::HeadToHead => (won, self.won_head_to_head, self.pins.with_handicap),
            TieBreak::None => (won, none, 0),
        }
    }
}
