//! The game as a picture that prints on one page. Names are in a column beside the sheets.

use jiff::ZonedDateTime;
use maud::{Markup, html};

use super::{Section, caption, sections};
use crate::engine::live::{LiveGame, Player};
use crate::render::bowling::sheet;
use crate::render::canvas::{Font, INK, MUTED, PAGE_WIDTH, RED, TINT, page};
use crate::render::names;

const NAMES: i32 = PAGE_WIDTH - sheet::WIDTH - TOTAL;
const TEAM_FIGURES: i32 = 500;
/// The last column, for totals with handicap. They decide the game, so no other figure is bold.
const TOTAL: i32 = 72;
const PADDING: i32 = 8;
const FIGURES: Font = Font::new(15, INK);
const LINE: i32 = 18;

pub fn svg(game: &LiveGame, opened: &ZonedDateTime) -> String {
    const HEADER_TOP: i32 = 32;
    let mut bottom = HEADER_TOP + sheet::HEADER;
    let winners = game.winning_teams().unwrap_or_default();
    let has_won =
        |player: &Player| player.entrant.team.as_ref().is_some_and(|team| winners.contains(&team));
    let mut rows = Vec::new();
    for Section { title, total, players } in sections(game) {
        if let Some((name, figures)) = title {
            let row = if players.iter().any(|(player, _)| has_won(player)) {
                let name = format!("{}: {}", caption::winner(winners.len()), names::isolate(name));
                team_row(&name, RED, &figures, total, &mut bottom)
            } else {
                team_row(name, INK, &figures, total, &mut bottom)
            };
            rows.push(row);
        }
        for (player, rank) in players {
            rows.push(player_row(game, player, rank, &mut bottom));
        }
    }
    let heading = caption::heading(game);
    let content = html! {
        (Font::HEADING.write(0, 16, &heading))
        @if let Some(status) = caption::status(game) {
            (Font::new(18, RED).bold().right().write(PAGE_WIDTH, 16, status))
        }
        (Font::new(15, MUTED).write(0, HEADER_TOP + 14, caption::date(opened)))
        (beside_names(sheet::header(HEADER_TOP)))
        (Font::NOTE.centred().write(PAGE_WIDTH - TOTAL / 2, HEADER_TOP + 17, "Total"))
        @for row in rows { (row) }
    };
    page(&heading, bottom, content)
}

/// Like [`player_row`], it is drawn from `bottom` down, and moves that below itself.
fn team_row(
    name: &str,
    colour: &'static str,
    figures: &str,
    total: Option<u32>,
    bottom: &mut i32,
) -> Markup {
    let top = *bottom;
    let room = PAGE_WIDTH - TEAM_FIGURES;
    let (name, name_bottom) = Font::new(18, colour).bold().write_name(PADDING, top + 7, room, name);
    *bottom = name_bottom + 7;
    html! {
        rect y=(top) width=(PAGE_WIDTH) height=(*bottom - top) fill=(TINT) stroke=(INK) {}
        (name)
        (FIGURES.right().write(PAGE_WIDTH - PADDING - TOTAL, top + 24, figures))
        @if let Some(total) = total {
            (Font::new(28, colour).bold().centred().write(PAGE_WIDTH - TOTAL / 2, top + 28, total))
        }
    }
}

fn player_row(game: &LiveGame, player: &Player, rank: usize, bottom: &mut i32) -> Markup {
    let top = *bottom;
    let call = call(game, player);
    let colour = if call.is_some() { RED } else { INK };
    let font = Font::new(17, colour).bold();
    let room = NAMES - 2 * PADDING;
    let (name, name_bottom) = font.write_name(PADDING, top + 4, room, player.entrant.name.as_str());
    let mut lines = vec![
        (FIGURES, caption::score(game, player)),
        (FIGURES, caption::standing(game, game.series_total(player), rank)),
    ];
    lines.extend(call.map(|call| (Font::new(15, RED).bold(), call)));
    let text_bottom = name_bottom + LINE * lines.len() as i32 + 5;
    let height = sheet::height(&player.sheet).max(text_bottom - top);
    *bottom += height;
    html! {
        rect y=(top) width=(NAMES) height=(height) fill="none" stroke=(INK) {}
        (name)
        rect x=(PAGE_WIDTH - TOTAL) y=(top) width=(TOTAL) height=(height) fill="none" stroke=(INK) {}
        (Font::new(28, colour).bold().centred().write(PAGE_WIDTH - TOTAL / 2, top + 44, game.total_with_handicap(player)))
        @for ((font, line), number) in lines.iter().zip(1..) {
            (font.write(PADDING, name_bottom + number * LINE - 3, line))
        }
        (beside_names(sheet::scores(&player.sheet, top, height, Font::new(20, INK))))
    }
}

/// That the player is up, or was the best.
fn call(game: &LiveGame, player: &Player) -> Option<String> {
    let turn = caption::turns(game).find(|up| up.player.number == player.number);
    let has_won = game.winners().iter().any(|winner| winner.number == player.number);
    turn.map(|up| format!("Up{}", caption::turn(up)))
        .or_else(|| has_won.then(|| caption::best_player(game).into()))
}

fn beside_names(content: Markup) -> Markup {
    html! { g transform={ "translate(" (NAMES) " 0)" } { (content) } }
}
