//! x01 and cricket, each as the chalkboard beside a pub's dartboard.

mod chalkboard;
pub mod cricket;
pub mod x01;

use super::names::isolate;
use crate::engine::Label;

fn name_of(names: &[Label], player: usize) -> String {
    isolate(names.get(player - 1).map_or("", Label::as_str))
}
