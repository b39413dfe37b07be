use std::collections::BTreeSet;

use alley::engine::darts::x01::{In, Match, Out, Rules};
use alley::engine::darts::{Dart, PlayError, Players, Ring, TakesTurns, Turn, words};
use proptest::prelude::*;

fn begin(players: usize, start: i64, legs: i64, entry: In, out: Out) -> Match {
    let mut rules = Rules::new(start, legs).unwrap();
    rules.entry = entry;
    rules.out = out;
    Match::new(Players::new(players).unwrap(), rules)
}

/// Two players, straight in and double out.
fn played(start: i64, darts: &str) -> Match {
    let mut game = begin(2, start, 1, In::Straight, Out::Double);
    words(darts).for_each(|(_, word)| game.throw(Dart::read(word).unwrap()).unwrap());
    game
}

fn may_finish(out: Out, dart: Dart) -> bool {
    match dart.ring() {
        Ring::Miss => false,
        Ring::Single => out == Out::Straight,
        Ring::Double => true,
        Ring::Treble => out != Out::Double,
    }
}

/// Every finish of up to three darts.
fn finishes(out: Out) -> impl Iterator<Item = Vec<Dart>> {
    let one = Dart::scoring().map(|dart| vec![dart]);
    let longer = |short: Vec<Dart>| Dart::scoring().map(move |dart| [&short[..], &[dart]].concat());
    let two = one.clone().flat_map(longer);
    let all = one.chain(two.clone()).chain(two.flat_map(longer));
    all.filter(move |darts| may_finish(out, darts[darts.len() - 1]))
}

fn total(darts: &[Dart]) -> u16 {
    darts.iter().map(|dart| dart.score()).sum()
}

#[test]
fn there_are_42_336_double_out_checkouts_and_seven_scores_have_none() {
    let unordered =
        |darts: &Vec<Dart>| darts.len() < 3 || darts[0].to_string() <= darts[1].to_string();
    assert_eq!(finishes(Out::Double).filter(unordered).count(), 42_336);
    let without: Vec<_> =
        (2..=170).filter(|&start| played(start, "").checkout().is_none()).collect();
    assert_eq!(without, [159, 162, 163, 165, 166, 168, 169]);
}

#[test]
fn a_checkout_is_given_exactly_when_the_darts_in_hand_can_finish_and_it_wins() {
    for out in [Out::Straight, Out::Double, Out::Master] {
        for entry in [In::Straight, In::Double] {
            let opens =
                |darts: &Vec<Dart>| entry == In::Straight || darts[0].ring() == Ring::Double;
            let possible: BTreeSet<_> =
                finishes(out).filter(opens).map(|darts| (total(&darts), darts.len())).collect();
            for (start, in_hand) in (2..=185).flat_map(|start| (1..=3).map(move |n| (start, n))) {
                let mut game = begin(1, start.into(), 1, entry, out);
                (in_hand..3).for_each(|_| game.throw(Dart::MISS).unwrap());
                let can_finish = (1..=in_hand).any(|darts| possible.contains(&(start, darts)));
                let route = game.checkout();
                assert_eq!(
                    route.is_some(),
                    can_finish,
                    "{start} with {in_hand}, {entry:?} {out:?}"
                );
                route.iter().flatten().for_each(|&dart| game.throw(dart).unwrap());
                assert_eq!(game.winner().is_some(), can_finish);
                assert!(game.legs()[0].visits.len() <= 1);
            }
        }
    }
}

#[test]
fn checkouts_are_the_ones_that_players_know() {
    for (start, darts, want) in [
        (170, "", "T20 T20 D25"),
        (40, "", "D20"),
        (60, "", "S20 D20"),
        (50, "0 0", "D25"),
        (121, "S20", "T17 D25"),
    ] {
        let route: Vec<_> =
            played(start, darts).checkout().unwrap().iter().map(Dart::to_string).collect();
        assert_eq!(route.join(" "), want);
    }
    for start in 2..=20 {
        let route = begin(1, start, 1, In::Straight, Out::Straight).checkout().unwrap();
        assert_eq!(route, [Dart::read(&start.to_string()).unwrap()]);
    }
}

#[test]
fn a_bust_ends_the_visit_at_once_and_its_darts_count() {
    for (darts, thrown) in [("T20", 1), ("S20 S20", 2), ("S20 S19", 2), ("S10 S10 T7", 3)] {
        let game = played(40, darts);
        let record = game.records().next().unwrap();
        assert_eq!(game.next(), Some(Turn { player: 2, dart: 1 }), "{darts}");
        assert_eq!((game.remaining().next(), record.darts), (Some(40), thrown));
        assert_eq!(record.average, Some(0.0));
    }
}

#[test]
fn a_bust_takes_back_only_an_opening_double_of_its_own_visit() {
    for (darts, remaining, must_open) in
        [("D20 T20 S20", 101, true), ("D20 T20 S20 T20 0 0", 101, true), ("D20 0 0 T20", 61, false)]
    {
        let mut game = begin(1, 101, 1, In::Double, Out::Double);
        words(darts).for_each(|(_, word)| game.throw(Dart::read(word).unwrap()).unwrap());
        assert_eq!((game.remaining().next(), game.must_open()), (Some(remaining), must_open));
    }
}

#[test]
fn a_total_must_be_one_that_darts_can_make() {
    let impossible = (0..=181).filter(|&score| played(501, "").chalk(score, 3).is_err());
    assert!(impossible.eq([163, 166, 169, 172, 173, 175, 176, 178, 179, 181]));
    let cannot_finish =
        |score, count| Err(PlayError::ImpossibleFinish { score, count, must_open: false });
    assert_eq!(played(168, "").chalk(168, 3), cannot_finish(168, 3));
    assert_eq!(played(99, "").chalk(99, 2), cannot_finish(99, 2));
    assert_eq!(played(501, "").chalk(60, 2), Err(PlayError::ShortTotal));
    assert_eq!(played(501, "T20").chalk(60, 3), Err(PlayError::CutShort));

    let unopened = || begin(1, 301, 1, In::Double, Out::Double);
    assert!(unopened().chalk(1, 3).is_err() && unopened().chalk(171, 3).is_err());
    for (score, must_open) in [(0, true), (170, false)] {
        let mut game = unopened();
        game.chalk(score, 3).unwrap();
        assert_eq!(game.must_open(), must_open);
    }
}

#[test]
fn a_record_covers_the_whole_match() {
    let mut game = begin(1, 501, 2, In::Straight, Out::Double);
    for (score, darts) in
        [(180, 3), (140, 3), (100, 3), (81, 2), (60, 3), (139, 3), (180, 3), (122, 3)]
    {
        game.chalk(score, darts).unwrap();
    }
    let record = game.records().next().unwrap();
    assert_eq!((record.average, record.first_nine_average), (Some(130.7), Some(133.17)));
    assert_eq!((record.visits_100_plus, record.visits_140_plus, record.visits_180), (3, 1, 2));
    assert_eq!((record.highest_finish, record.best_leg), (Some(122), Some(11)));
}

/// A visit's leg, player, darts, score and what it left.
type Chalked = (usize, usize, usize, u16, u16);

/// The rules again, visit by visit. It throws until the match is won or `darts` runs out.
fn plain_match(
    players: usize,
    rules: Rules,
    darts: &mut impl Iterator<Item = Dart>,
) -> (Vec<Chalked>, Option<usize>) {
    let mut visits = Vec::new();
    let mut won = vec![0; players];
    for leg in 0.. {
        let mut left = vec![i32::from(rules.start()); players];
        let mut is_in = vec![rules.entry == In::Straight; players];
        for player in (0..players).cycle().skip(leg) {
            let before = left[player];
            let was_in = is_in[player];
            let mut thrown = 0;
            for dart in darts.take(3) {
                thrown += 1;
                is_in[player] |= dart.ring() == Ring::Double;
                left[player] -= if is_in[player] { i32::from(dart.score()) } else { 0 };
                let lowest = if rules.out == Out::Straight { 1 } else { 2 };
                if left[player] < lowest {
                    let has_finished = left[player] == 0 && may_finish(rules.out, dart);
                    left[player] = if has_finished { 0 } else { before };
                    is_in[player] = was_in;
                    break;
                }
            }
            if thrown == 0 {
                return (visits, None);
            }
            visits.push((
                leg,
                player + 1,
                thrown,
                (before - left[player]) as u16,
                left[player] as u16,
            ));
            if left[player] == 0 {
                won[player] += 1;
                if won[player] == rules.legs_to_win() {
                    return (visits, Some(player + 1));
                }
                break;
            }
        }
    }
    unreachable!()
}

fn chalked(game: &Match) -> Vec<Chalked> {
    let legs = game.legs().iter().enumerate();
    let visits = legs.flat_map(|(number, leg)| leg.visits.iter().map(move |visit| (number, visit)));
    visits
        .map(|(leg, own)| (leg, own.player, own.dart_count.into(), own.score, own.remaining))
        .collect()
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn a_match_agrees_with_a_plain_one_and_with_its_own_totals(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let players = rng.usize(1..=4);
        let entry = [In::Straight, In::Double][rng.usize(..2)];
        let out = [Out::Straight, Out::Double, Out::Master][rng.usize(..3)];
        let fresh = begin(players, rng.i64(2..=301), rng.i64(1..=3), entry, out);
        let board: Vec<_> = Dart::scoring().chain([Dart::MISS]).collect();
        let mut game = fresh.clone();
        let mut darts = Vec::new();
        while game.next().is_some() && darts.len() < 200 {
            let aimed = game.checkout().filter(|_| rng.bool()).map(|route| route[0]);
            darts.push(aimed.unwrap_or(board[rng.usize(..board.len())]));
            game.throw(darts[darts.len() - 1]).unwrap();
        }
        let (visits, winner) = plain_match(players, game.rules(), &mut darts.into_iter());
        prop_assert_eq!((chalked(&game), game.winner()), (visits.clone(), winner));
        for (record, player) in game.records().zip(1..) {
            let own = || visits.iter().filter(|visit| visit.1 == player);
            let thrown: usize = own().map(|visit| visit.2).sum();
            let points: f64 = own().map(|visit| f64::from(visit.3)).sum();
            let exact = 3.0 * points / thrown as f64;
            prop_assert!(record.average.map_or(thrown == 0, |shown| (shown - exact).abs() < 0.00501));
        }

        // A total cannot tell of a bust on the wrong bed, or of a visit that is still going on.
        let mut totals = fresh;
        let mut whole = 0;
        for visit in game.legs().iter().flat_map(|leg| &leg.visits) {
            if visit.is_bust || visit.dart_count < 3 && visit.remaining > 0 {
                totals.visit(visit.darts.as_ref().unwrap(), true).unwrap();
            } else {
                totals.chalk(visit.score.into(), visit.dart_count.into()).unwrap();
                whole += 1;
            }
        }
        prop_assert_eq!(chalked(&totals), visits, "with {} totals", whole);
        prop_assert!(totals.records().eq(game.records()));
    }

    #[test]
    fn any_text_is_read_or_refused(text in "\\PC{0,12}|[SDTMsdtＴ]?[0-9２]{0,4}[SDT]?[ ,;、]{0,2}") {
        for (position, word) in words(&text) {
            prop_assert!(text.chars().skip(position - 1).collect::<String>().starts_with(word));
            if let Ok(dart) = Dart::read(word) {
                prop_assert_eq!(Dart::read(&dart.to_string()), Ok(dart));
            }
        }
    }
}
