//! The words and figures that the text and the picture share.

use jiff::ZonedDateTime;

use crate::engine::bowling::Rules;
use crate::engine::live::{LiveGame, Player, Team, Up};
use crate::render::bowling::caption::rules;

/// `Lanes 7 and 8, game 2 of 3. Ten-pin`
pub fn heading(game: &LiveGame) -> String {
    let lanes: Vec<_> = game.lanes().into_iter().flat_map(|lanes| lanes.iter()).collect();
    let place = match lanes[..] {
        [] => "Game".into(),
        [lane] => format!("Lane {lane}, game"),
        [left, .., right] => format!("Lanes {left} and {right}, game"),
    };
    let limit = game.max_games().map(|limit| format!(" of {}", limit.games())).unwrap_or_default();
    let rules = rules(Rules { scoring: game.scoring(), no_tap: None });
    format!("{place} {}{limit}. {rules}", game.number())
}

/// The month is spelled out, because 03/04 is two different days.
pub fn date(opened: &ZonedDateTime) -> String {
    opened.strftime("Opened %-d %b %Y, %H:%M %Z").to_string()
}

/// Why nobody is up, if nobody is.
pub fn status(game: &LiveGame) -> Option<&'static str> {
    match game.up() {
        Some(_) => None,
        None if game.is_closed() => Some("Finished. The party is closed"),
        None if game.is_finished() => Some("Finished"),
        None => Some("Every player is paused"),
    }
}

/// Whoever is up, on each lane if there are two.
pub fn turns(game: &LiveGame) -> impl Iterator<Item = Up<'_>> {
    game.up().into_iter().chain(game.up_by_lane().skip(1))
}

/// What follows the word "up": ` on lane 8: frame 2, ball 1`
pub fn turn(Up { next, lane, .. }: Up) -> String {
    let lane = lane.map(|lane| format!(" on lane {lane}")).unwrap_or_default();
    format!("{lane}: frame {}, ball {}", next.frame, next.ball)
}

/// What the best players are called. In a match it is a team that wins.
pub fn best_player(game: &LiveGame) -> &'static str {
    if game.winning_teams().is_some() { "High game" } else { winner(game.winners().len()) }
}

pub fn winner(winners: usize) -> &'static str {
    if winners > 1 { "Joint winner" } else { "Winner" }
}

/// `paused, no-tap 9, 51 + 20 = 71`
pub fn score(game: &LiveGame, player: &Player) -> String {
    let entrant = &player.entrant;
    listed([
        entrant.blind.map(|_| if entrant.vacant { "vacant" } else { "blind" }.into()),
        entrant.paused.then(|| "paused".into()),
        entrant.no_tap.map(|no_tap| format!("no-tap {}", no_tap.pins())),
        Some(total(player.total(), game.total_with_handicap(player))),
    ])
}

/// `rank 1`, or `game rank 1, series 240`, where a bare rank would be taken for the series'.
pub fn standing(game: &LiveGame, series_total: u32, rank: usize) -> String {
    match game.number() {
        1 => format!("rank {rank}"),
        _ => format!("game rank {rank}, series {series_total}"),
    }
}

pub fn team(game: &LiveGame, team: &Team) -> String {
    let total = total(team.total, team.total_with_handicap);
    format!("team {total}, {}", standing(game, team.series_total, team.rank))
}

fn total(scratch: u32, with_handicap: u32) -> String {
    match with_handicap.saturating_sub(scratch) {
        0 => format!("total {scratch}"),
        handicap => format!("{scratch} + {handicap} = {with_handicap}"),
    }
}

fn listed(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
