//! What must be true of who is up. On a pair that depends on the past, so the server is asked.

use serde_json::Value;

use super::cases::Cases;
use super::model::{Game, Player};
use super::step::{Action, Step};

#[derive(Default)]
pub struct Turns {
    /// The game as it was before the latest step, if that was a ball.
    before_ball: Option<Game>,
}

/// Who a summary says is up on each side.
pub fn read(summary: &Value) -> [Option<usize>; 2] {
    let number = |up: &Value| up["player"].as_u64().map(|number| number as usize);
    let Some(ups) = summary["up_by_lane"].as_array() else { return [number(&summary["up"]), None] };
    let on_side = |is_lower| ups.iter().find(|up| (up["lane"] == summary["lane"]) == is_lower);
    [true, false].map(|is_lower| number(on_side(is_lower)?))
}

impl Turns {
    /// Each game that the step changed comes with what it was before, unless it is new.
    pub fn check(&mut self, step: &Step, games: &[(Option<&Game>, &Game)], cases: &mut Cases) {
        let is_undo = matches!(step.action(), Some(Action::Undo));
        let is_roll = matches!(step.action(), Some(Action::Roll { .. }));
        let before_ball = self.before_ball.take();
        for &(old, new) in games {
            for side in 0..2 {
                let is_due = due(new, side).any(|player| Some(player.number) == new.up[side]);
                assert!(is_due || new.up[side].or(usual(new, side)).is_none(), "up, but not due");
            }
            let usual = [0, 1].map(|side| usual(new, side));
            cases.note("a turn that is held", new.up != usual);
            let Some(old) = old.filter(|_| new.is_on_a_pair()) else {
                assert_eq!(new.up, usual, "the usual rule, on one lane or in a new game");
                continue;
            };

            if line(old) == line(new) {
                assert_eq!(new.up, old.up, "nothing happened that bears on turns");
            } else if let Some(&Action::TakeBack { player, .. }) = step.action() {
                for (side, up) in new.up.into_iter().enumerate() {
                    let is_theirs = up == Some(player);
                    assert!(is_theirs || usual[side] != Some(player), "they are up again");
                    assert!(
                        is_theirs || up == old.up[side] || up == usual[side],
                        "against the rule"
                    );
                }
            } else if let Some(&Action::Substitute { player, with_balls: true, .. }) = step.action()
            {
                let place =
                    |game: &Game, up| game.players.iter().position(|own| Some(own.number) == up);
                let was_up = old.up.iter().position(|&up| up == Some(player));
                if let Some(side) = was_up.filter(|_| new.players.len() == old.players.len()) {
                    assert_eq!(
                        place(new, new.up[side]),
                        place(old, old.up[side]),
                        "the turn stays"
                    );
                }
            } else if is_undo {
                let restored = before_ball.as_ref().filter(|game| game.players == new.players);
                if let Some(restored) = restored {
                    assert_eq!(new.up, restored.up, "undo restores who was up");
                }
                cases.note("undo gives a held turn back", restored.is_some() && new.up != usual);
            } else if let Some((bowler, side)) = new.last_roll().filter(|_| is_roll) {
                assert_eq!(new.up[side], usual[side], "the usual rule, on the ball's lane");
                // A named player can be given a ball on the lane that they are not due on.
                if old.side_of(old.player(bowler).unwrap()) == side {
                    let other = 1 - side;
                    let want = old.up[other].or(usual[other]);
                    assert_eq!(new.up[other], want, "a ball leaves the other lane alone");
                    self.before_ball = Some(old.clone());
                }
            } else if !old.is_finished() {
                for (side, up) in new.up.into_iter().enumerate() {
                    assert!(up == old.up[side] || up == usual[side], "picked against the rule");
                }
            }
        }
    }
}

fn due(game: &Game, side: usize) -> impl Iterator<Item = &Player> {
    game.players
        .iter()
        .filter(move |p| !game.is_finished() && p.is_due() && game.side_of(p) == side)
}

/// Whoever is in the middle of a frame, or else has the fewest frames, in bowling order.
fn usual(game: &Game, side: usize) -> Option<usize> {
    let claim = |p: &&Player| (p.sheet.frame_in_hand().is_empty(), p.sheet.frames_over());
    due(game, side).min_by_key(claim).map(|player| player.number)
}

/// Everything that bears on turns.
fn line(game: &Game) -> impl PartialEq {
    let place =
        |p: &Player| (p.number, p.is_due(), game.side_of(p), p.entrant.team, p.sheet.clone());
    (game.is_finished(), game.is_on_a_pair(), game.players.iter().map(place).collect::<Vec<_>>())
}
