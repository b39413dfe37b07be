//! A live game: every player's sheet under one header, team by team.

pub(super) mod caption;
mod svg;
mod text;

pub use svg::svg;
pub use text::text;

use crate::engine::live::{LiveGame, Player, Team};

/// A team's players, or those who are in none, in bowling order and with their ranks.
struct Section<'a> {
    /// The name and the figures above them, in a game that has teams.
    title: Option<(&'a str, String)>,
    /// The team's, with handicap.
    total: Option<u32>,
    players: Vec<(&'a Player, usize)>,
}

fn sections(game: &LiveGame) -> Vec<Section<'_>> {
    let teams = game.teams();
    let members = |team: Option<&Team>| {
        let ranked = game.players().iter().zip(game.ranks());
        let name = team.map(|team| team.name);
        ranked.filter(|(player, _)| player.entrant.team.as_ref() == name).collect()
    };
    let in_teams = teams.iter().map(|team| Section {
        title: Some((team.name.as_str(), caption::team(game, team))),
        total: Some(team.total_with_handicap),
        players: members(Some(team)),
    });
    let others = Section {
        title: (!teams.is_empty()).then(|| ("No team", String::new())),
        total: None,
        players: members(None),
    };
    in_teams.chain([others]).filter(|section| !section.players.is_empty()).collect()
}
