//! What was done in a centre: who is on which lane, and who bowled what. It shares no code with the
//! server. It is told who is up, which [`super::turns`] checks, and leaves ranks to [`super::agreement`].

mod centre;
mod erasure;
mod game;
mod party;
mod people;
pub mod sheet;
mod summary;

pub use self::centre::Centre;
pub use self::game::{Game, Player};
pub use self::party::Party;
pub use self::people::ERASED;

/// Every code that the server may refuse with. The manual does not say which of several comes first.
pub type Refusals = Vec<&'static str>;

fn refuse<const N: usize>(reasons: [(bool, &'static str); N]) -> Result<(), Refusals> {
    let codes: Refusals = reasons.iter().filter(|reason| reason.0).map(|reason| reason.1).collect();
    if codes.is_empty() { Ok(()) } else { Err(codes) }
}

/// Both outcomes, with the reasons of both.
fn both(first: Result<(), Refusals>, second: Result<(), Refusals>) -> Result<(), Refusals> {
    match (first, second) {
        (Err(first), Err(second)) => Err([first, second].concat()),
        (first, second) => first.and(second),
    }
}

/// Where a game is bowled: no lane, one, or a pair with the lower first.
pub fn lanes_from(first: Option<u16>, is_pair: bool) -> Vec<u16> {
    first.map_or(Vec::new(), |first| (first..=first + u16::from(is_pair)).collect())
}
