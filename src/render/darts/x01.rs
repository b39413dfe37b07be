//! What each player scored and has left, leg by leg.

use super::chalkboard::{Cell, Chalkboard, Row};
use super::up_or_winner;
use crate::engine::Label;
use crate::engine::darts::x01::{In, Leg, Match, Out, Rules, Visit};
use crate::engine::darts::{Dart, TakesTurns};
use crate::render::two_decimals;

pub fn text(game: &Match, names: &[Label]) -> String {
    chalkboard(game, names).text()
}

pub fn svg(game: &Match, names: &[Label]) -> String {
    chalkboard(game, names).svg()
}

fn chalkboard<'a>(game: &Match, names: &'a [Label]) -> Chalkboard<'a> {
    let rules = game.rules();
    let legs = game.legs().iter().zip(1..);
    let mut sections: Vec<_> =
        legs.map(|(leg, number)| rows(leg, number, rules.start(), names.len())).collect();
    let headings = names.iter().map(|_| Cell::Pair("Scored".into(), "Left".into()));
    sections[0].insert(0, Row::new("", headings));

    let legs_won = (rules.legs_to_win() > 1).then(|| Row::of_text("Legs won", game.legs_won()));
    let averages =
        Row::of_text("Average", game.records().map(|record| two_decimals(record.average)));
    sections.push(legs_won.into_iter().chain([averages]).collect());
    Chalkboard {
        title: title(rules),
        names,
        highlighted: game.next().map(|turn| turn.player).or(game.winner()),
        sections,
        status: status(game, names),
    }
}

/// The start, and then a row for each round of visits.
fn rows(leg: &Leg, number: usize, start: u16, players: usize) -> Vec<Row> {
    let starts = (0..players).map(|_| Cell::Pair(String::new(), start.to_string()));
    let rounds = leg.visits.chunks(players).zip(1..).map(|(round, number)| {
        let visit_of = |player| round.iter().find(|visit| visit.player == player);
        Row::new(number, (1..=players).map(|player| cell(visit_of(player))))
    });
    [Row::new(format!("Leg {number}"), starts)].into_iter().chain(rounds).collect()
}

fn cell(visit: Option<&Visit>) -> Cell {
    let Some(visit) = visit else { return Cell::Text(String::new()) };
    let scored = if visit.is_bust { "bust".into() } else { visit.score.to_string() };
    Cell::Pair(scored, visit.remaining.to_string())
}

/// `501, double in, double out. First to 3 legs`
fn title(rules: Rules) -> String {
    let entry = if rules.entry == In::Double { ", double in" } else { "" };
    let out = match rules.out {
        Out::Straight => "straight",
        Out::Double => "double",
        Out::Master => "master",
    };
    let title = format!("{}{entry}, {out} out", rules.start());
    match rules.legs_to_win() {
        1 => title,
        legs => format!("{title}. First to {legs} legs"),
    }
}

fn status(game: &Match, names: &[Label]) -> String {
    let status = up_or_winner(names, game.next(), game.winner());
    match game.checkout() {
        Some(darts) => {
            let darts: Vec<_> = darts.iter().map(Dart::to_string).collect();
            format!("{status}. Checkout: {}", darts.join(" "))
        }
        None if game.must_open() => format!("{status}. Needs a double to start"),
        None => status,
    }
}
