//! A live game: every player's sheet under one header.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::bowling::{caption, grid, sheet};
use super::canvas::{Font, INK, RED, picture};
use crate::engine::bowling::Rules;
use crate::engine::live::{LiveGame, Player, Up};

pub fn text(game: &LiveGame) -> String {
    let mut text = format!("{}\n{}", heading(game), grid::header());
    for (player, rank) in game.players().iter().zip(game.ranks()) {
        text += &grid::rule_above_title();
        let mut lines = wrap(player.entrant.name.as_str(), grid::TITLE_WIDTH - 2);
        let figures = figures(game, player, rank);
        if lines.last().is_some_and(|last| last.width() + figures.width() + 4 > grid::TITLE_WIDTH) {
            lines.push(String::new());
        }
        for (index, line) in lines.iter().enumerate() {
            let pointer = if index == 0 && is_up(game, player) { '>' } else { ' ' };
            text += &grid::title(
                &format!("{pointer} {line}"),
                if index + 1 == lines.len() { &figures } else { "" },
            );
        }
        text += &(grid::rule('┬') + &grid::scores(&player.sheet));
    }
    format!("{text}{}{}\n", grid::footer(), status(game))
}

pub fn svg(game: &LiveGame) -> String {
    const TITLE: i32 = 36;
    let mut bottom = 32 + sheet::HEADER;
    let mut rows = Vec::new();
    for (player, rank) in game.players().iter().zip(game.ranks()) {
        rows.push(html! {
            (name(player, is_up(game, player), bottom))
            (Font::NOTE.right().write(sheet::WIDTH, bottom + 27, figures(game, player, rank)))
            (sheet::scores(&player.sheet, bottom + TITLE))
        });
        bottom += TITLE + sheet::height(&player.sheet);
    }
    let content = html! {
        (Font::HEADING.write(0, 16, heading(game)))
        (Font::new(16, RED).bold().right().write(sheet::WIDTH, 16, status(game)))
        (sheet::header(32))
        @for row in rows { (row) }
    };
    picture(&heading(game), sheet::WIDTH, bottom, content)
}

/// A long name shrinks to fit, inside a viewport that clips whatever still does not.
fn name(player: &Player, is_up: bool, top: i32) -> Markup {
    const ROOM: i32 = 370;
    let name = player.entrant.name.as_str();
    let size = (ROOM * 17 / 10 / name.width().max(1) as i32).clamp(6, 16);
    html! {
        svg y=(top) width=(ROOM) height="36" overflow="hidden" {
            (Font::new(size, if is_up { RED } else { INK }).bold().write(0, 27, name))
        }
    }
}

fn heading(game: &LiveGame) -> String {
    let rules = caption::rules(Rules { scoring: game.scoring(), no_tap: None });
    match game.lanes() {
        Some(lanes) => format!("Lane {}, game {}. {rules}", lanes.first(), game.number()),
        None => format!("Game {}. {rules}", game.number()),
    }
}

fn status(game: &LiveGame) -> String {
    match game.up() {
        Some(Up { player, next, .. }) => {
            format!("Player {} is up: frame {}, ball {}", player.number, next.frame, next.ball)
        }
        None if game.is_finished() => "Finished".into(),
        None => "Every player is paused".into(),
    }
}

fn is_up(game: &LiveGame, player: &Player) -> bool {
    game.up().is_some_and(|up| up.player.number == player.number)
}

/// `no-tap 9, 51 + 20 = 71, series 240, rank 1`
fn figures(game: &LiveGame, player: &Player, rank: usize) -> String {
    let total = match player.entrant.handicap.pins() {
        0 => format!("total {}", player.sheet.total()),
        handicap => {
            format!("{} + {handicap} = {}", player.sheet.total(), player.total_with_handicap())
        }
    };
    let figures = [
        player.paused.then(|| "paused".into()),
        player.entrant.no_tap.map(|no_tap| format!("no-tap {}", no_tap.pins())),
        Some(total),
        (game.number() > 1).then(|| format!("series {}", game.series_total(player))),
        Some(format!("rank {rank}")),
    ];
    figures.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Lines of at most `width` terminal columns.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for c in text.chars() {
        if format!("{line}{c}").width() > width {
            lines.push(std::mem::take(&mut line));
        }
        line.push(c);
    }
    lines.push(line);
    lines
}
