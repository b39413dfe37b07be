//! The words around a sheet.

use crate::engine::bowling::{Game, Rules, Scoring, Stats};
use crate::render::counted;

pub fn total(game: &Game) -> String {
    if game.is_complete() {
        format!("Final score {}", game.total())
    } else {
        format!("Total {}, at most {}", game.total(), game.max_possible())
    }
}

/// What a scorer would call after the latest ball.
pub fn latest(game: &Game) -> Option<String> {
    let roll = game.rolls().last()?;
    let call = match (roll.streak, roll.pins_left) {
        _ if game.total() == 300 => "Perfect game!".into(),
        (2, _) => "Double!".into(),
        (3, _) => "Turkey!".into(),
        (streak @ 4.., _) => format!("{streak} strikes in a row!"),
        (_, 0) => return None,
        (_, pins) => {
            let leave = match (roll.delivery.standing, roll.delivery.split) {
                (Some(leave), true) => format!(": the {leave} split"),
                (Some(leave), false) => format!(": the {leave}"),
                (None, true) => ": a split".into(),
                (None, false) => String::new(),
            };
            format!("{} standing in frame {}{leave}", counted(pins, "pin"), roll.frame)
        }
    };
    Some(call)
}

pub fn rules(rules: Rules) -> String {
    let scoring = match rules.scoring {
        Scoring::TenPin => "Ten-pin",
        Scoring::CurrentFrame => "Current-frame scoring",
    };
    match rules.no_tap {
        Some(no_tap) => format!("{scoring}, {}-pin no-tap", no_tap.pins()),
        None => scoring.into(),
    }
}

pub fn stats(stats: Stats) -> String {
    let mut parts = vec![
        counted(stats.strikes, "strike"),
        counted(stats.spares, "spare"),
        counted(stats.open_frames, "open frame"),
    ];
    if stats.splits > 0 {
        parts.push(format!(
            "{}, {} converted",
            counted(stats.splits, "split"),
            stats.splits_converted
        ));
    }
    if stats.fouls > 0 {
        parts.push(counted(stats.fouls, "foul"));
    }
    parts.join(" · ")
}
