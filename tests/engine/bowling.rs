use alley::engine::bowling::{
    Ball, BallFault, FrameKind, Game, NoTap, Pins, RollError, Rules, Scoring, Stats, marks,
};
use proptest::prelude::*;

pub fn game(text: &str) -> Game {
    marks::read(Game::new(Rules::default()), text).unwrap()
}

fn pins(numbers: &[i64]) -> Pins {
    Pins::new(numbers.iter().copied()).unwrap()
}

fn leaving(numbers: &[i64]) -> Ball {
    Ball { standing: Some(pins(numbers)), ..Ball::default() }
}

fn running(game: &Game) -> Vec<Option<u16>> {
    game.frames().map(|frame| frame.running_total).collect()
}

#[test]
fn the_worked_game() {
    let totals = [9, 26, 35, 55, 65, 74, 94, 113, 122, 150].map(Some);
    assert_eq!(running(&game("9- 8/ 72 X 9/ F9 X G/ 9- XX8")), totals);
}

#[test]
fn totals_wait_for_their_bonus() {
    let game = game("X X 7");
    assert_eq!(running(&game), [Some(27), None, None]);
    assert_eq!((game.total(), game.max_possible()), (51, 277));
}

#[test]
fn the_tenth_frame_takes_the_kind_of_its_first_rack() {
    use FrameKind::{Open, Spare, Strike};
    for (tenth, kind, base, bonus, pins_left) in [
        ("XF/", Strike, 10, 10, 0),
        ("F/X", Spare, 10, 10, 0),
        ("XXF", Strike, 10, 10, 10),
        ("X72", Strike, 10, 9, 1),
        ("7/5", Spare, 10, 5, 5),
        ("7F", Open, 7, 0, 3),
    ] {
        let game = game(&("-- ".repeat(9) + tenth));
        let last = game.frames().last().unwrap();
        assert_eq!(
            (last.kind, last.base, last.bonus, last.pins_left()),
            (kind, base, bonus, pins_left)
        );
        assert!(game.is_complete(), "{tenth}");
    }
}

#[test]
fn stats_count_the_extra_racks() {
    let stats = Stats {
        strikes: 6,
        spares: 3,
        open_frames: 2,
        splits: 3,
        splits_converted: 2,
        fouls: 1,
        best_streak: 3,
    };
    assert_eq!(game("X X X (8)/ (7)1 F/ 9- X X X(8)/").stats(), stats);
}

#[test]
fn splits_follow_from_the_geometry() {
    let leaves = (1..1024).map(|bits| Pins::new((1..=10).filter(|pin| bits >> (pin - 1) & 1 == 1)));
    assert_eq!(leaves.filter(|leave| leave.unwrap().is_split()).count(), 459);
    for split in [&[7, 10][..], &[3, 10], &[5, 6], &[4, 6, 7, 10], &[2, 3]] {
        assert!(pins(split).is_split(), "{split:?}");
    }
    for leave in [&[2, 8][..], &[1, 2, 10], &[7], &[], &[2, 4, 5, 8]] {
        assert!(!pins(leave).is_split(), "{leave:?}");
    }
}

#[test]
fn only_a_fair_first_ball_short_of_a_strike_leaves_a_split() {
    let splits = |no_tap, balls: &[Ball]| {
        let mut game = Game::new(Rules { no_tap, ..Rules::default() });
        balls.iter().for_each(|&ball| game.roll(ball).unwrap());
        game.stats().splits
    };
    let bedposts = leaving(&[7, 10]);
    assert_eq!(splits(None, &[bedposts]), 1);
    assert_eq!(splits(NoTap::new(8), &[bedposts]), 0);
    assert_eq!(splits(None, &[Ball::pins(0), bedposts]), 0);
    assert_eq!(splits(None, &[Ball { foul: true, ..bedposts }]), 0);
}

#[test]
fn contradictions_are_refused() {
    let split = |claim, ball| Ball { split: Some(claim), ..ball };
    for (before, ball, fault) in [
        (None, Ball::default(), BallFault::NoCount),
        (
            None,
            Ball { standing: Some(pins(&[7])), ..Ball::pins(3) },
            BallFault::CountDisagrees { counted: 3, fell: 9 },
        ),
        (None, Ball { gutter: true, ..Ball::pins(1) }, BallFault::GutterWithPins),
        (None, split(true, Ball::pins(9)), BallFault::ImpossibleSplit),
        (None, split(true, Ball { foul: true, ..Ball::pins(8) }), BallFault::ImpossibleSplit),
        (None, split(true, leaving(&[2, 8])), BallFault::SplitDisagrees(pins(&[2, 8]))),
        (None, split(false, leaving(&[7, 10])), BallFault::SplitDisagrees(pins(&[7, 10]))),
        (Some(Ball::pins(2)), split(true, Ball::pins(6)), BallFault::LateSplit),
        (Some(leaving(&[7])), leaving(&[10]), BallFault::PinRose(10)),
        (Some(split(true, Ball::pins(8))), leaving(&[1]), BallFault::PinRose(1)),
        (Some(Ball::pins(9)), leaving(&[7, 10]), BallFault::RackGrew { before: 1, after: 2 }),
    ] {
        let mut game = Game::new(Rules::default());
        before.into_iter().for_each(|ball| game.roll(ball).unwrap());
        let ball_number = 1 + u8::from(before.is_some());
        assert_eq!(game.roll(ball), Err(RollError::Ball { frame: 1, ball: ball_number, fault }));
    }
}

/// The textbook scorer, over the counts of a whole game.
fn plain_totals(rules: Rules, counts: &[u16]) -> Vec<Option<u16>> {
    let tap = rules.no_tap.map_or(10, |no_tap| no_tap.pins().into());
    let mut values = Vec::new();
    let mut first = true;
    for &count in counts {
        let strike = first && count >= tap;
        values.push(if strike { 10 } else { count });
        first = strike || !first;
    }
    let mut totals = Vec::new();
    let mut total = 0;
    let mut i = 0;
    for _ in 0..10 {
        let strike = values[i] == 10;
        total += match rules.scoring {
            Scoring::CurrentFrame if strike => 30,
            _ if !strike && values[i] + values[i + 1] < 10 => values[i] + values[i + 1],
            Scoring::CurrentFrame => 10 + values[i],
            Scoring::TenPin => values[i] + values[i + 1] + values[i + 2],
        };
        totals.push(Some(total));
        i += if strike { 1 } else { 2 };
    }
    totals
}

/// Every state of a random legal game, from empty to complete.
fn games() -> impl Strategy<Value = Vec<Game>> {
    (any::<bool>(), 7..=10i64, any::<u64>()).prop_map(|(ten_pin, tap, seed)| {
        let scoring = if ten_pin { Scoring::TenPin } else { Scoring::CurrentFrame };
        let mut game = Game::new(Rules { scoring, no_tap: NoTap::new(tap) });
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut states = vec![game.clone()];
        while let Some(next) = game.next() {
            let up = i64::from(next.rack.count());
            let known = if up == 10 { Some(Pins::ALL) } else { next.rack.leave() };
            let ball = match (rng.u8(..10), known) {
                (0, _) => Ball { foul: true, ..Ball::pins(rng.i64(0..=up)) },
                (1, _) => Ball { gutter: true, ..Ball::default() },
                (2..=4, _) => Ball::pins(up),
                (5..=7, Some(pins)) => leaving(
                    &pins.iter().filter(|_| rng.u8(..3) == 0).map(i64::from).collect::<Vec<_>>(),
                ),
                _ => Ball::pins(rng.i64(0..=up)),
            };
            game.roll(ball).unwrap();
            states.push(game.clone());
        }
        states
    })
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn totals_match_the_textbook_and_never_change_once_shown(states in games()) {
        let last = states.last().unwrap();
        let counts: Vec<u16> = last.rolls().iter().map(|roll| roll.delivery.pins.into()).collect();
        let totals = plain_totals(last.rules(), &counts);
        prop_assert_eq!(running(last), &totals[..]);
        for game in &states {
            prop_assert!(running(game).iter().zip(&totals).all(|(now, end)| now.is_none() || now == end));
        }
    }

    #[test]
    fn max_possible_falls_from_300_to_the_total(states in games()) {
        let maxima: Vec<_> = states.iter().map(Game::max_possible).collect();
        prop_assert!(maxima.is_sorted_by(|a, b| a >= b));
        prop_assert_eq!((maxima[0], maxima[maxima.len() - 1]), (300, states.last().unwrap().total()));
    }

    #[test]
    fn the_standard_form_round_trips(states in games()) {
        for game in states {
            let written = marks::write(&game);
            let read = marks::read(Game::new(game.rules()), &written).unwrap();
            prop_assert_eq!(marks::write(&read), written);
            prop_assert_eq!((running(&read), read.total(), read.stats()), (running(&game), game.total(), game.stats()));
        }
    }

    #[test]
    fn an_illegal_ball_is_refused_and_changes_nothing(states in games(), excess in 1..300i64) {
        for game in states {
            let illegal = match game.next() {
                Some(next) => {
                    let misplaced = marks::read_ball(if next.rack.is_new() { "/" } else { "X" }).unwrap();
                    vec![Ball::pins(i64::from(next.rack.count()) + excess), Ball::pins(-excess), misplaced]
                }
                None => vec![Ball::pins(0)],
            };
            let mut after = game.clone();
            prop_assert!(illegal.into_iter().all(|ball| after.roll(ball).is_err()));
            prop_assert_eq!(after, game);
        }
    }
}
