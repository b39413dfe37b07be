//! A leave as a small rack of pins.

use maud::{Markup, html};

use crate::engine::bowling::{Frame, Pins, PlayedRack};
use crate::render::canvas::{INK, PAPER, RULE};

pub const HEIGHT: i32 = 40;

/// The pins that a rack's first ball left.
pub struct Leave {
    pins: Pins,
    /// `None` if the second ball took some of them, and nobody said which.
    still_standing: Option<Pins>,
}

pub fn leaves(frame: Frame<'_>) -> impl Iterator<Item = Leave> {
    frame.racks().filter_map(Leave::of)
}

impl Leave {
    fn of(rack: PlayedRack) -> Option<Self> {
        let pins = rack.leave()?;
        let still_standing = match rack.second {
            Some(_) if rack.is_spare() => Some(Pins::NONE),
            Some(second) if second.delivery.pins > 0 => second.delivery.standing,
            _ => Some(pins),
        };
        Some(Self { pins, still_standing })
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
