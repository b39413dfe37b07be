use std::collections::HashMap;

use alley::engine::darts::cricket::{Game, NUMBERS, Scoring};
use alley::engine::darts::{Dart, PlayError, Players, TakesTurns, words};
use proptest::prelude::*;

fn played(players: usize, scoring: Scoring, darts: &str) -> Game {
    let mut game = Game::new(Players::new(players).unwrap(), scoring);
    words(darts).for_each(|(_, word)| game.throw(Dart::read(word).unwrap()).unwrap());
    game
}

fn points(game: &Game) -> Vec<u32> {
    game.standings().iter().map(|standing| standing.points).collect()
}

#[test]
fn closing_first_wins_a_tie_on_points() {
    let mut game =
        played(2, Scoring::Standard, "T20 T20 T19  T15 T15 S15  T18 T17 T16  0 0 0  T15 D25 S25");
    assert_eq!((points(&game), game.winner()), (vec![60, 60], Some(1)));
    assert_eq!(game.throw(Dart::MISS), Err(PlayError::GameOver));
}

#[test]
fn of_two_who_qualify_on_another_players_dart_the_first_to_close_wins() {
    // The third player gives the others 20 each. The second closes, then the first, with no points.
    let game = played(
        4,
        Scoring::CutThroat,
        "0 0 0        0 0 0        T20 0 0  T20 S20 0
         T20 T19 T18  T20 T19 T18  0 0 0    0 0 0
         T17 T16 T15  T17 T16 T15  0 0 0    0 0 0
         0 0 0        D25 S25 0    0 0 0    0 0 0
         D25 S25 0    0 0 0        T19 D19 0  T18 D18",
    );
    assert_eq!((points(&game), game.winner()), (vec![20, 20, 36, 38], Some(2)));
}

/// The rules again, one mark at a time. Gives the points, the useful marks and the winner.
fn plain_game(
    players: usize,
    cut_throat: bool,
    darts: &[Dart],
) -> (Vec<u32>, Vec<u32>, Option<usize>) {
    let mut hits: HashMap<(usize, u8), u32> = HashMap::new();
    let mut points = vec![0; players];
    let mut useful = vec![0; players];
    let mut closed_at = vec![None; players];
    for (index, dart) in darts.iter().enumerate() {
        let player = index / 3 % players;
        let number = dart.number();
        for _ in (0..dart.ring() as u8).filter(|_| number >= 15) {
            *hits.entry((player, number)).or_default() += 1;
            let count = |who| hits.get(&(who, number)).copied().unwrap_or(0);
            let open: Vec<_> =
                (0..players).filter(|&who| who != player && count(who) < 3).collect();
            useful[player] += u32::from(count(player) <= 3 || !open.is_empty());
            if count(player) > 3 && !open.is_empty() {
                for who in if cut_throat { open } else { vec![player] } {
                    points[who] += u32::from(number);
                }
            }
        }
        if NUMBERS.iter().all(|&number| hits.get(&(player, number)) >= Some(&3)) {
            closed_at[player].get_or_insert(index);
        }
    }
    let best = if cut_throat { points.iter().min() } else { points.iter().max() };
    let qualified =
        (0..players).filter(|&who| closed_at[who].is_some() && Some(&points[who]) == best);
    let winner = qualified.min_by_key(|&who| closed_at[who]).map(|who| who + 1);
    (points, useful, winner)
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_game_agrees_with_a_plain_one_after_every_dart(seed: u64, players in 1..=4usize, cut_throat: bool) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let board: Vec<_> = Dart::scoring().filter(|dart| dart.number() >= 14).collect();
        let mut game = played(players, if cut_throat { Scoring::CutThroat } else { Scoring::Standard }, "");
        let mut darts = Vec::new();
        while game.next().is_some() && darts.len() < 150 {
            darts.push(board[rng.usize(..board.len())]);
            game.throw(darts[darts.len() - 1]).unwrap();
            let (plain_points, useful, winner) = plain_game(players, cut_throat, &darts);
            prop_assert_eq!((points(&game), game.winner()), (plain_points, winner));
            for (standing, marks) in game.standings().iter().zip(useful) {
                let exact = 3.0 * f64::from(marks) / f64::from(standing.darts);
                prop_assert!(standing.marks_per_round().is_none_or(|shown| (shown - exact).abs() < 0.00501));
            }
        }
    }
}
