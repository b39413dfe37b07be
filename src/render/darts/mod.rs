//! x01 and cricket, each as the chalkboard beside a pub's dartboard, and the Kakao game as a table.

mod chalkboard;
pub mod cricket;
pub mod kakao;
pub mod x01;

use super::names::isolate;
use crate::engine::Label;
use crate::engine::darts::Turn;

/// `Up: Ana, dart 2` or `Winner: Ana`.
fn up_or_winner(names: &[Label], next: Option<Turn>, winner: Option<usize>) -> String {
    let name = |player: usize| isolate(names.get(player - 1).map_or("", Label::as_str));
    match next {
        Some(Turn { player, dart }) => format!("Up: {}, dart {dart}", name(player)),
        None => format!("Winner: {}", winner.map(name).unwrap_or_default()),
    }
}
