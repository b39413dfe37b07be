use alley::engine::bowling::marks::{self, Ambiguity, Fault};
use alley::engine::bowling::{Ball, Game, NoTap, Rules};
use proptest::prelude::*;

use crate::bowling::game;

fn refusal(text: &str) -> marks::MarksError {
    marks::read(Game::new(Rules::default()), text).unwrap_err()
}

#[test]
fn every_notation_gives_the_standard_form() {
    for (standard, notations) in [
        (
            "X 7/ 9-",
            &[
                "X|7/|9-",
                "x, 7/, 90",
                "X 7 / 9 -",
                "10,,7,3,9,0",
                "X7/9-",
                " ×\t73\r\n9–\n",
                "X;7/;9—",
            ][..],
        ),
        ("(8)/ X", &["(8)/ X", "S8/ X", "s82x", "⑧/\u{a0}X"]),
        ("X -7", &["10,,0,7", "X 0 7", "10| |0|7", "10\t\t0\t7"]),
        ("G/ F9", &["g/ f9"]),
        ("-/ -7", &["0 10 0 7"]),
        ("X F/", &["10 f 10"]),
        ("9- 9- 9", &["9-9-9"]),
        ("X -7", &["X-7"]),
        ("7- X", &["7-X"]),
        ("7/ -5", &["7/-5"]),
        ("81 72 X 9/", &["81-72-X-9/", "81-72 X-9/"]),
        ("X X X X X X X X X XXX", &["X-X-X-X-X-X-X-X-X-X-XX", "X-X-X-X-X-X-X-X-X-XXX"]),
        ("X -7 2- 8-", &["X-72-8-"]),
        ("X -- 72", &["X--72"]),
        ("X X X X X X X X X X81", &["X|X|X|X|X|X|X|X|X|X||81", "X X X X X X X X X X 8 1"]),
        ("X X X X X X X X X X-7", &["10 10 10 10 10 10 10 10 10 10 0 7"]),
        ("X -3 X 44", &["10,0,3,10,4,4"]),
        ("X X X 7/ 9-", &["10,0,10,0,10,0,7,3,9,0"]),
        ("72 81 -4", &["728104"]),
        ("X -/ 42", &["X,0,10,4,2"]),
        ("X 72 9/ (8)1", &["X 7-2 9/ 8*-1", "X 72 9-/ (8)1"]),
        ("9/ X 72 X X 8/ 9- X 63 X81", &["9-1-10-7-2-10-10-8-2-9-0-10-6-3-10-8-1"]),
        ("X 7/ 9-", &["Ｘ　７／　９－", "ｘ、７／、９ー"]),
        ("X (8)1", &["Ｘ ⑧１", "X （８）１", "X 8*1", "X 8S1", "X8s1", "XS81"]),
        ("72 (8)1", &["72S81", "728S1"]),
        ("", &["", " ,| "]),
    ] {
        for notation in notations {
            assert_eq!(marks::write(&game(notation)), standard, "{notation}");
        }
    }
}

#[test]
fn marks_with_two_readings_are_refused() {
    for (text, position) in [
        ("81 10 X", 4),
        ("X 10 X", 3),
        ("107390", 1),
        ("⑧/ 10", 4),
        ("10-7-3-4-2", 1),
        ("10,0,7,2", 4),
        ("10 0 7 2", 4),
        ("10,\t0", 5),
        ("X 3 4- X", 5),
        ("X 7-2 9-", 5),
        ("X 7/3", 5),
        ("X- 72", 2),
        ("7-2", 2),
        ("7–2", 2),
        ("7-2-5-3", 2),
        ("X-7-2", 2),
        ("X-72", 2),
        ("X-72-81", 2),
        ("10-7", 1),
        ("(8)-1-X", 4),
    ] {
        let error = refusal(text);
        assert!(matches!(error.fault, Fault::Ambiguous(_)), "{text}: {error}");
        assert_eq!(error.position, position, "{text}");
    }
}

#[test]
fn a_refusal_shows_readings_that_can_be_sent_back() {
    for (text, readings) in
        [("10,0,7,2", ["X -7 2", "X 72"]), ("X 10 X", ["X X X", "X 1- X"]), ("7-2", ["7- 2", "72"])]
    {
        let want = Ambiguity::Readings(readings.map(String::from).into());
        assert_eq!(refusal(text).fault, Fault::Ambiguous(want));
        assert_eq!(readings.map(|reading| marks::write(&game(reading))), readings);
    }
}

#[test]
fn a_ball_written_after_a_no_tap_strike_is_not_moved_to_the_next_frame() {
    let no_tap = Game::new(Rules { no_tap: NoTap::new(9), ..Rules::default() });
    let error = marks::read(no_tap, "9- 72").unwrap_err();
    assert!(matches!(error.fault, Fault::Ambiguous(Ambiguity::RunsOn { frame: 1, .. })));
}

#[test]
fn a_no_tap_tenth_frame_keeps_its_miss() {
    let no_tap = Game::new(Rules { no_tap: NoTap::new(7), ..Rules::default() });
    let read = marks::read(no_tap, &("X ".repeat(9) + "7-2")).unwrap();
    assert!(marks::write(&read).ends_with(" X-2"));
}

#[test]
fn wrong_marks_are_refused_at_their_character() {
    for (text, position) in [
        ("/", 1),
        ("7X", 2),
        ("-X", 2),
        ("X/", 2),
        ("⑤⑥", 2),
        ("(9)", 1),
        ("(0)", 1),
        ("× (8", 3),
        ("S", 1),
        ("7Q", 2),
        ("X 78", 4),
        ("81-72-X-9/-78", 13),
        ("X* 7", 2),
        ("10,0,10,0,10,0,7,3,9,0,8,8", 26),
        ("XXXXXXXXXXXXX", 13),
    ] {
        let error = refusal(text);
        assert!(!matches!(error.fault, Fault::Ambiguous(_)), "{text}: {error}");
        assert_eq!(error.position, position, "{text}");
    }
}

#[test]
fn one_ball_is_exactly_one() {
    assert_eq!(marks::read_ball(" 10 "), Ok(Ball::pins(10)));
    for text in ["", "7/", "7 2", "11"] {
        assert!(matches!(marks::read_ball(text), Err(Fault::NotOneBall(_))), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(4000))]

    #[test]
    fn any_text_is_read_or_refused_within_it(text in "[-0-9Xx×/GFSs*()⑧–,|; \t１]{0,12}|[X1-4 ]{0,40}|\\PC{0,10}") {
        match marks::read(Game::new(Rules::default()), &text) {
            Ok(read) => prop_assert_eq!(game(&marks::write(&read)), read),
            Err(error) => prop_assert!((1..=text.chars().count()).contains(&error.position)),
        }
    }

    #[test]
    fn frames_joined_by_dashes_are_scored_right_or_refused(text in "((X|[1-4][1-5/]) ){1,9}") {
        let (bowled, dashed) = (game(&text), text.trim().replace(' ', "-"));
        match marks::read(Game::new(Rules::default()), &dashed) {
            Ok(read) => prop_assert_eq!(read, bowled),
            Err(error) => prop_assert!(matches!(error.fault, Fault::Ambiguous(Ambiguity::Readings(_)))),
        }
    }

    #[test]
    fn counts_are_scored_right_or_refused_as_ambiguous(seed: u64, balls in 0..=21usize) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut bowled = Game::new(Rules::default());
        while let Some(next) = bowled.next().filter(|_| bowled.rolls().len() < balls) {
            let standing = next.rack.count();
            let pins = [0, 1.min(standing), standing, rng.u8(..=standing)][rng.usize(..4)];
            bowled.roll(Ball::pins(pins.into())).unwrap();
        }
        for (is_padded, between) in [(false, ","), (true, ","), (true, " "), (false, "-"), (true, "-")] {
            let counts = bowled.rolls().iter().map(|roll| {
                if is_padded && roll.is_strike() && roll.frame < 10 {
                    format!("10{between}0")
                } else {
                    roll.delivery.pins.to_string()
                }
            });
            let text = counts.collect::<Vec<_>>().join(between);
            match marks::read(Game::new(Rules::default()), &text).map_err(|error| error.fault) {
                Ok(read) => prop_assert_eq!(&read, &bowled, "{}", text),
                Err(Fault::Ambiguous(Ambiguity::Readings(readings))) => {
                    prop_assert!(readings.contains(&marks::write(&bowled)), "{}", text);
                }
                Err(fault) => prop_assert!(false, "{}: {}", text, fault),
            }
        }
    }
}
