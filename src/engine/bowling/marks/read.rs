//! Reads marks, and refuses any that could be read in two ways.

use super::token::{Group, groups, is_dash};
use super::{Ambiguity, Fault, MarksError};
use crate::engine::Quote;
use crate::engine::bowling::{Ball, FRAMES, Game, Roll};

/// Continues `game` with the balls in `marks`.
pub fn read(mut game: Game, marks: &str) -> Result<Game, MarksError> {
    let is_list = groups(marks).all(Group::is_count_or_foul);
    let is_lone = groups(marks).nth(1).is_none();
    let mut after_ten = false;
    for group in groups(marks) {
        if !is_list {
            refuse_ten(group)?;
        }
        if after_ten {
            refuse_filler(&game, group)?;
        }
        if is_lone {
            refuse_dashed_list(&game, group)?;
        }
        for (index, ball) in group.balls().enumerate() {
            let (position, ball) = ball?;
            if index > 0 && !is_lone {
                refuse_straddling(&game, group, index, position)?;
            }
            game.roll(ball).map_err(|error| at(position, error))?;
        }
        after_ten = group.text == "10";
    }
    Ok(game)
}

/// Reads the mark of exactly one ball.
pub fn read_ball(mark: &str) -> Result<Ball, Fault> {
    let mut balls = groups(mark).flat_map(Group::balls);
    match (balls.next(), balls.next()) {
        (Some(Ok((_, ball))), None) => Ok(ball),
        (Some(Err(error)), _) => Err(error.fault),
        _ => Err(Fault::NotOneBall(Quote::new(mark))),
    }
}

/// `X 10 X`: outside a list of counts, `10` may be `1-`.
fn refuse_ten(group: Group) -> Result<(), MarksError> {
    match group.text.split_once("10") {
        Some((before, _)) => Err(at(group.position + before.chars().count(), Ambiguity::Ten)),
        None => Ok(()),
    }
}

/// `10,0,7,2`: many programs pad a strike's frame with a 0.
fn refuse_filler(game: &Game, group: Group) -> Result<(), MarksError> {
    let strike = game.rolls().last().filter(|last| last.is_strike() && last.frame < FRAMES);
    match strike {
        Some(&Roll { frame, .. }) if group.text == "0" && !group.follows_empty_cell => {
            Err(at(group.position, Ambiguity::Filler { frame }))
        }
        _ => Ok(()),
    }
}

/// `7-2`, `X-7-2`: balls with dashes between, that are also a legal game without the dashes.
fn refuse_dashed_list(game: &Game, group: Group) -> Result<(), MarksError> {
    // `X-7` is the standard form of a tenth frame, so one dash is suspect only after a count.
    let dashes = group.text.matches(is_dash).count();
    if dashes == 0 || dashes == 1 && !group.text.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(());
    }
    let mut other_reading = game.clone();
    let mut balls = group.text.split(is_dash).map(read_ball);
    let is_legal = balls.all(|ball| ball.is_ok_and(|ball| other_reading.roll(ball).is_ok()));
    if is_legal {
        let first_dash = group.text.chars().take_while(|&c| !is_dash(c)).count();
        return Err(at(group.position + first_dash, Ambiguity::Dashes(Quote::new(group.text))));
    }
    Ok(())
}

/// `X 3 4- X`, `X 7-2`: a group starts a frame or the fill balls, and stays in that frame.
/// Its first `rolled` balls are already in `game`, and the next is at `position`.
fn refuse_straddling(
    game: &Game,
    group: Group,
    rolled: usize,
    position: usize,
) -> Result<(), MarksError> {
    let (before, own) = game.rolls().split_at(game.rolls().len() - rolled);
    let (frame, quote) = (own[0].frame, || Quote::new(group.text));
    let starts_rack = own[0].ball == 1 || before.last().is_some_and(|roll| roll.cleared.is_some());
    if !starts_rack {
        Err(at(group.position, Ambiguity::StartsMidFrame { group: quote(), frame }))
    } else if game.next().is_some_and(|next| next.frame != frame) {
        Err(at(position, Ambiguity::RunsOn { group: quote(), frame }))
    } else {
        Ok(())
    }
}

fn at(position: usize, fault: impl Into<Fault>) -> MarksError {
    MarksError { position, fault: fault.into() }
}
