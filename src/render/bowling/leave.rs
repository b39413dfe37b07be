//! A leave as a small rack of pins.

use maud::{Markup, html};

use crate::engine::bowling::{Frame, Pins, Roll};
use crate::render::canvas::{INK, PAPER, RULE};

pub const HEIGHT: i32 = 40;

/// The pins that a rack's first ball left.
pub struct Leave {
    pins: Pins,
    /// `None` if the second ball took some of them, and nobody said which.
    still_standing: Option<Pins>,
}

pub fn leaves(frame: Frame<'_>) -> impl Iterator<Item = Leave> {
    frame.rolls.split_inclusive(|roll| roll.cleared.is_some()).filter_map(Leave::of)
}

impl Leave {
    fn of(rack: &[Roll]) -> Option<Self> {
        let first = rack.first().filter(|first| first.cleared.is_none())?;
        match rack.get(1) {
            Some(second) if second.delivery.pins > 0 => Some(Self {
                pins: first.delivery.standing?,
                still_standing: second.cleared.map(|_| Pins::NONE).or(second.delivery.standing),
            }),
            // Nothing has fallen since the first ball, so either ball may tell what it left.
            _ => {
                let pins = rack.iter().find_map(|roll| roll.delivery.standing)?;
                Some(Self { pins, still_standing: Some(pins) })
            }
        }
    }

    pub fn draw(&self, middle: i32, top: i32) -> Markup {
        html! {
            @for pin in Pins::ALL.iter() {
                @let (row, offset) = Pins::spot(pin);
                @let x = middle + 6 * offset;
                @let y = top + HEIGHT - 9 - 9 * row;
                @if self.pins.contains(pin) {
                    circle cx=(x) cy=(y) r="3.6" fill=(self.fill(pin)) stroke=(INK) stroke-width="1.4" {}
                } @else {
                    circle cx=(x) cy=(y) r="1.6" fill=(RULE) {}
                }
            }
        }
    }

    fn fill(&self, pin: u8) -> &'static str {
        match self.still_standing {
            Some(standing) if standing.contains(pin) => INK,
            Some(_) => PAPER,
            None => RULE,
        }
    }
}
