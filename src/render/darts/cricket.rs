//! The grid of marks, with each player's points.

use super::chalkboard::{Cell, Chalkboard, Row};
use super::up_or_winner;
use crate::engine::Label;
use crate::engine::darts::cricket::{Game, NUMBERS, Scoring};
use crate::engine::darts::{Dart, TakesTurns};
use crate::render::two_decimals;

pub fn text(game: &Game, names: &[Label]) -> String {
    chalkboard(game, names).text()
}

pub fn svg(game: &Game, names: &[Label]) -> String {
    chalkboard(game, names).svg()
}

fn chalkboard<'a>(game: &Game, names: &'a [Label]) -> Chalkboard<'a> {
    let standings = || game.standings().iter();
    let marks = NUMBERS.iter().enumerate().map(|(row, &number)| {
        let is_bull = number == Dart::OUTER_BULL.number();
        let label = if is_bull { "Bull".into() } else { number.to_string() };
        Row::new(label, standings().map(|standing| Cell::Marks(standing.marks[row])))
    });
    let figures = vec![
        Row::of_text("Points", standings().map(|standing| standing.points)),
        Row::of_text("Marks a round", standings().map(|own| two_decimals(own.marks_per_round()))),
    ];
    let title = match game.scoring() {
        Scoring::Standard => "Cricket",
        Scoring::CutThroat => "Cut-throat cricket. The fewest points win",
    };
    Chalkboard {
        title: title.into(),
        names,
        highlighted: game.next().map(|turn| turn.player).or(game.winner()),
        sections: vec![marks.collect(), figures],
        status: up_or_winner(names, game.next(), game.winner()),
    }
}
