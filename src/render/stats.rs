//! A bowler's card: their averages and rates, and the leaves that they meet most.

use maud::{Markup, html};

use super::canvas::{BLUE, Font, INK, RED, RULE, TINT, picture};
use super::names::isolate;
use super::{counted, two_decimals};
use crate::engine::Label;
use crate::engine::bowling::{Pins, Rate, Tally};

const LEAVES_SHOWN: usize = 6;

pub fn text(tally: &Tally, bowler: Option<&Label>) -> String {
    let mut lines = Vec::from_iter(bowler.map(|name| isolate(name.as_str())));
    lines.extend([games(tally), String::new()]);
    lines.extend(figures(tally).map(|(name, figure)| format!("{name:<12}{figure:>7}")));
    lines.push(String::new());
    lines.extend(rates(tally).map(|(name, rate)| {
        let filled = (rate.percent().unwrap_or(0) as usize + 2) / 5;
        let bar = "█".repeat(filled) + &"░".repeat(20 - filled);
        format!("{name:<12}{:>7}  {bar}  {}", percent(rate), made(rate))
    }));

    let leaves = commonest(tally);
    if !leaves.is_empty() {
        lines.extend([String::new(), "Commonest leaves, and how often each was made".into()]);
        let across = |cell: &dyn Fn(Pins, Rate) -> String| {
            let cells = leaves.iter().map(|&(pins, rate)| format!("{:^12} ", cell(pins, rate)));
            cells.collect::<String>().trim_end().to_owned()
        };
        lines.extend([3, 2, 1, 0].map(|row| across(&|pins, _| deck_row(pins, row))));
        lines.extend([across(&|_, rate| percent(rate)), across(&|_, rate| made(rate))]);
    }
    lines.join("\n") + "\n"
}

pub fn svg(tally: &Tally, bowler: Option<&Label>) -> String {
    const WIDTH: i32 = 660;
    let title = bowler.map_or("Bowling statistics", Label::as_str);
    let (heading, top) = Font::HEADING.write_name(0, -4, WIDTH, title);
    let leaves = commonest(tally);
    let content = html! {
        (heading)
        (Font::NOTE.write(0, top + 16, games(tally)))
        @for ((name, figure), index) in figures(tally).into_iter().zip(0..) {
            @let left = index * (WIDTH + 10) / 5;
            rect x=(left) y=(top + 30) width="124" height="66" rx="6" fill=(TINT) {}
            (Font::new(26, if index == 0 { RED } else { INK }).bold().centred().write(left + 62, top + 64, figure))
            (Font::NOTE.centred().write(left + 62, top + 85, name))
        }
        @for ((name, rate), index) in rates(tally).into_iter().zip(0..) {
            @let y = top + 114 + 28 * index;
            (Font::new(15, INK).write(0, y + 13, name))
            rect x="100" y=(y) width="350" height="16" rx="3" fill=(TINT) {}
            rect x="100" y=(y) width=(rate.percent().unwrap_or(0) * 7 / 2) height="16" rx="3" fill=(BLUE) {}
            (Font::new(15, INK).bold().right().write(500, y + 13, percent(rate)))
            (Font::NOTE.right().write(WIDTH, y + 13, made(rate)))
        }
        @if !leaves.is_empty() {
            path d={ "M0 " (top + 230) "h" (WIDTH) } stroke=(RULE) {}
            (Font::NOTE.write(0, top + 252, "Commonest leaves, and how often each was made"))
        }
        @for (&(pins, rate), index) in leaves.iter().zip(0..) {
            @let middle = 55 + 110 * index;
            (deck(pins, middle, top + 276))
            (Font::new(15, INK).bold().centred().write(middle, top + 360, percent(rate)))
            (Font::NOTE.centred().write(middle, top + 378, made(rate)))
        }
    };
    picture(title, WIDTH, top + if leaves.is_empty() { 216 } else { 380 }, content)
}

/// `41 games, 6576 pins. Left out: 1 unfinished game`
fn games(tally: &Tally) -> String {
    let counted_in = format!("{}, {}", counted(tally.games, "game"), counted(tally.pins, "pin"));
    match tally.unfinished {
        0 => counted_in,
        others => format!("{counted_in}. Left out: {}", counted(others, "unfinished game")),
    }
}

fn figures(tally: &Tally) -> [(&'static str, String); 5] {
    let whole = |total: Option<u16>| total.map_or("-".into(), |total| total.to_string());
    [
        ("Average", two_decimals(tally.average())),
        ("High game", whole(tally.high)),
        ("Low game", whole(tally.low)),
        ("First ball", two_decimals(tally.first_ball_average())),
        ("Clean games", tally.clean_games.to_string()),
    ]
}

fn rates(tally: &Tally) -> [(&'static str, Rate); 4] {
    [
        ("Strikes", tally.strikes),
        ("Spares", tally.spares),
        ("Single pins", tally.single_pins),
        ("Splits", tally.splits),
    ]
}

fn commonest(tally: &Tally) -> Vec<(Pins, Rate)> {
    tally.leaves().into_iter().take(LEAVES_SHOWN).collect()
}

fn percent(rate: Rate) -> String {
    rate.percent().map_or("-".into(), |percent| format!("{percent}%"))
}

fn made(rate: Rate) -> String {
    format!("{} of {}", rate.made, rate.chances)
}

fn deck_row(standing: Pins, row: i32) -> String {
    let pins = Pins::ALL.iter().filter(|&pin| Pins::spot(pin).0 == row);
    pins.map(|pin| if standing.contains(pin) { "●" } else { "·" }).collect::<Vec<_>>().join(" ")
}

/// `top` is the middle of the back row.
fn deck(standing: Pins, middle: i32, top: i32) -> Markup {
    html! {
        @for pin in Pins::ALL.iter() {
            @let (row, offset) = Pins::spot(pin);
            @let x = middle + 11 * offset;
            @let y = top + 19 * (3 - row);
            @if standing.contains(pin) {
                circle cx=(x) cy=(y) r="9" fill=(INK) {}
                (Font::new(11, TINT).bold().centred().write(x, y + 4, pin))
            } @else {
                circle cx=(x) cy=(y) r="8" fill="none" stroke=(RULE) {}
            }
        }
    }
}
