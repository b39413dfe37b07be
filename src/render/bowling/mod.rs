//! The ten-frame score sheet.

pub(super) mod caption;
pub(super) mod grid;
mod leave;
pub(super) mod sheet;

use maud::html;

use super::canvas::{Font, INK, RED, picture};
use crate::engine::bowling::{FRAMES, Frame, Game, Roll};

pub fn text(game: &Game) -> String {
    let mut text = grid::header() + &grid::rule('┼') + &grid::scores(game) + &grid::footer();
    let rules = Some(game.rules()).filter(|&rules| rules != Default::default()).map(caption::rules);
    for line in [Some(caption::total(game)), caption::latest(game), rules].into_iter().flatten() {
        text += &(line + "\n");
    }
    text
}

pub fn svg(game: &Game) -> String {
    let bottom = 32 + sheet::HEADER + sheet::height(game);
    let content = html! {
        (Font::HEADING.write(0, 16, caption::total(game)))
        @if let Some(latest) = caption::latest(game) {
            (Font::new(16, RED).bold().right().write(sheet::WIDTH, 16, latest))
        }
        (sheet::header(32))
        (sheet::scores(game, 32 + sheet::HEADER, sheet::height(game), Font::new(22, INK).bold()))
        (Font::NOTE.write(0, bottom + 24, caption::stats(game.stats())))
        (Font::NOTE.right().write(sheet::WIDTH, bottom + 24, caption::rules(game.rules())))
    };
    picture(&format!("Bowling. {}", caption::total(game)), sheet::WIDTH, bottom + 26, content)
}

/// One frame of the sheet, begun or not.
struct Column<'a> {
    number: u8,
    frame: Option<Frame<'a>>,
}

impl<'a> Column<'a> {
    fn all(game: &'a Game) -> impl Iterator<Item = Self> {
        let mut frames = game.frames();
        (1..=FRAMES).map(move |number| Self { number, frame: frames.next() })
    }

    /// Two boxes, or three in the tenth. As on paper, a strike before then goes in the corner.
    fn boxes(&self) -> Vec<Option<&'a Roll>> {
        match self.frame.map_or(&[][..], |frame| frame.rolls) {
            rolls if self.number == FRAMES => (0..3).map(|ball| rolls.get(ball)).collect(),
            [strike] if strike.is_strike() => vec![None, Some(strike)],
            rolls => vec![rolls.first(), rolls.get(1)],
        }
    }

    fn running_total(&self) -> Option<u16> {
        self.frame?.running_total
    }
}
