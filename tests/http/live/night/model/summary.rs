//! A game's summary. A team is the sum of its rows, and a series is the sum of its games.

use serde_json::{Value, json};

use super::{Game, Party, Player};

impl Party {
    /// The fields that the model knows. `null` stands for one that is absent.
    pub fn summary(&self, game: &Game) -> Value {
        let is_finished = game.is_finished();
        let player = |p: &Player| {
            let so_far = self.rows_of(p.person).filter(|(own, _)| own.number <= game.number);
            json!({
                "player": p.number, "person": p.person, "name": p.entrant.name,
                "ref": p.entrant.reference, "team": p.entrant.team, "blind": p.entrant.blind,
                "vacant": p.entrant.vacant.then_some(true), "no_tap": p.entrant.no_tap,
                "paused": p.paused, "handicap": p.entrant.handicap, "marks": p.sheet.marks(),
                "total": p.total(), "total_with_handicap": game.row(p),
                "series_total": so_far.map(|(own, row)| own.row(row)).sum::<u32>(),
            })
        };

        let teams = game.teams();
        let pins = |name: &&str| game.sum(|p| p.entrant.team == Some(name));
        let series = |name: &&str| self.series(game, |p| p.entrant.team == Some(name));
        let team = |name: &&'static str| {
            let members = game.players.iter().filter(|p| p.entrant.team == Some(name));
            json!({
                "name": name, "total": members.map(|p| game.scratch(p)).sum::<u32>(),
                "total_with_handicap": pins(name), "rank": rank(name, &teams, pins),
                "series_total": series(name), "series_rank": rank(name, &teams, series),
            })
        };
        let is_decided = is_finished && game.players.iter().any(Player::has_bowled);
        let winning = teams.iter().filter(|name| is_decided && rank(*name, &teams, pins) == 1);

        let up = |side: usize| {
            let p = game.player(game.up[side]?)?;
            Some(json!({
                "player": p.number, "lane": game.is_on_a_pair().then(|| game.lanes[side]),
                "frame": p.sheet.frames_over() + 1, "ball": p.sheet.frame_in_hand().len() + 1,
            }))
        };
        let up: Vec<_> = (0..2).filter_map(up).collect();
        json!({
            "id": game.id, "ref": game.reference, "party": self.id,
            "party_started_at": self.started_at,
            "lane": game.lanes.first(), "pair": game.is_on_a_pair(), "closed": self.closed,
            "status": if is_finished { "finished" } else { "in_progress" },
            "series_game": game.number, "max_games": self.max_games,
            "previous_game": self.games.iter().rfind(|g| g.number < game.number).map(|g| &g.id),
            "next_game": self.games.iter().find(|g| g.number > game.number).map(|g| &g.id),
            "up": up.first(), "up_by_lane": game.is_on_a_pair().then_some(&up),
            "players": game.players.iter().map(player).collect::<Vec<_>>(),
            "teams": (!teams.is_empty()).then(|| teams.iter().map(team).collect::<Vec<_>>()),
            "winning_teams": (teams.len() > 1).then(|| winning.collect::<Vec<_>>()),
        })
    }

    /// The rows that count, in the games up to and including `last`.
    pub fn series(&self, last: &Game, counts: impl Fn(&Player) -> bool) -> u32 {
        let games = self.games.iter().filter(|game| game.number <= last.number);
        games.map(|game| game.sum(&counts)).sum()
    }
}

fn rank<T, Merit: Ord>(one: &T, all: &[T], merit: impl Fn(&T) -> Merit) -> usize {
    1 + all.iter().filter(|other| merit(other) > merit(one)).count()
}

impl Game {
    /// A player's total with handicap.
    fn row(&self, player: &Player) -> u32 {
        if self.counts(player) { player.total() + player.entrant.handicap } else { 0 }
    }

    fn scratch(&self, player: &Player) -> u32 {
        if self.counts(player) { player.total() } else { 0 }
    }

    fn counts(&self, player: &Player) -> bool {
        let may_yet_bowl = !player.paused && !self.is_finished();
        let is_unbowled = self.is_finished() && !self.players.iter().any(Player::has_bowled);
        !is_unbowled && (player.has_bowled() || player.is_blind() || may_yet_bowl)
    }

    pub fn sum(&self, counts: impl Fn(&Player) -> bool) -> u32 {
        self.players.iter().filter(|player| counts(player)).map(|player| self.row(player)).sum()
    }
}

impl Player {
    fn total(&self) -> u32 {
        self.entrant.blind.unwrap_or(self.sheet.total())
    }
}
