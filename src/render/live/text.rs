//! The game for a terminal.

use jiff::ZonedDateTime;
use unicode_width::UnicodeWidthStr;

use super::{Section, caption, sections};
use crate::engine::live::{LiveGame, Player};
use crate::render::bowling::grid;
use crate::render::names;

pub fn text(game: &LiveGame, opened: &ZonedDateTime) -> String {
    let mut text = format!("{}\n{}\n", caption::heading(game), caption::date(opened));
    text += &grid::header();
    for Section { title: mut team, players, .. } in sections(game) {
        for (player, rank) in players {
            text += &grid::rule_above_title();
            if let Some((name, figures)) = team.take() {
                text += &(title("", name, &figures) + &grid::plain_rule());
            }
            let is_up = caption::turns(game).any(|up| up.player.number == player.number);
            let standing = caption::standing(game, game.series_total(player), rank);
            let figures = format!("{}, {standing}", caption::score(game, player));
            text += &title(if is_up { "> " } else { "  " }, player.entrant.name.as_str(), &figures);
            text += &(grid::rule('┬') + &grid::scores(&player.sheet));
        }
    }
    text + &grid::footer() + &outcome(game)
}

/// The figures share the name's last line if there is room.
fn title(pointer: &str, name: &str, figures: &str) -> String {
    let room = grid::TITLE_WIDTH - pointer.len();
    let mut lines = names::wrap_to_columns(name, room);
    if lines.last().is_some_and(|last| last.width() + 2 + figures.width() > room) {
        lines.push(String::new());
    }
    let boxed = lines.iter().enumerate().map(|(index, line)| {
        let left = format!("{:1$}{line}", if index == 0 { pointer } else { "" }, pointer.len());
        grid::title(&left, if index + 1 == lines.len() { figures } else { "" })
    });
    boxed.collect()
}

/// Who is up, or how the game ended.
fn outcome(game: &LiveGame) -> String {
    let name = |player: &Player| names::isolate(player.entrant.name.as_str());
    let status = caption::status(game).map(|status| format!("{status}\n"));
    let turns =
        caption::turns(game).map(|up| format!("{} is up{}\n", name(up.player), caption::turn(up)));
    let teams = game.winning_teams().unwrap_or_default();
    let won = teams.iter().map(|team| {
        format!("{}: {}\n", caption::winner(teams.len()), names::isolate(team.as_str()))
    });
    let best = |player| format!("{}: {}\n", caption::best_player(game), name(player));
    status.into_iter().chain(turns).chain(won).chain(game.winners().into_iter().map(best)).collect()
}
