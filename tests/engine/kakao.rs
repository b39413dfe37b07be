use alley::engine::darts::kakao::{Fault, Game};
use proptest::prelude::*;

#[test]
fn published_examples() {
    for (marks, total) in [
        ("1S2D*3T", 37),
        ("1D2S#10S", 9),
        ("1D2S0T", 3),
        ("1S*2T*3S", 23),
        ("1D#2S*3S", 5),
        ("1T2D3D#", -4),
        ("1D2S3T*", 59),
        (" 1s,\t2d* 3t\r\n", 37),
    ] {
        assert_eq!(marks.parse::<Game>().unwrap().total(), total, "{marks}");
    }
}

#[test]
fn every_legal_game_matches_a_stack_scorer_and_the_checksum() {
    let mut throws = Vec::new();
    for points in 0..=10 {
        for (zone, base) in [('S', points), ('D', points * points), ('T', points * points * points)]
        {
            throws.extend(
                ["", "*", "#"].map(|award| (format!("{points}{zone}{award}"), base, award)),
            );
        }
    }
    let mut games = 0;
    let mut sum = 0;
    for a in &throws {
        for b in &throws {
            for c in &throws {
                let mut scores = [0; 4];
                for (i, &(_, base, award)) in [a, b, c].into_iter().enumerate() {
                    scores[i + 1] = if award == "#" { -base } else { base };
                    if award == "*" {
                        scores[i] *= 2;
                        scores[i + 1] *= 2;
                    }
                }
                let total = [&*a.0, &b.0, &c.0].concat().parse::<Game>().unwrap().total();
                assert_eq!(total, scores.iter().sum::<i32>());
                games += 1;
                sum += total;
            }
        }
    }
    assert_eq!((games, sum), (970_299, 249_043_410));
}

#[test]
fn refusals_point_at_the_character() {
    for (marks, throw, position) in [
        ("11S", 1, 1),
        ("01S", 1, 1),
        ("1S**", 1, 4),
        ("2DD", 1, 3),
        ("2|", 1, 2),
        ("S1", 1, 1),
        ("1 0S", 1, 2),
        ("1S2S3", 3, 5),
        ("1S *", 2, 4),
        ("1S2S3S 4S", 4, 8),
        ("1S2S3S#*", 3, 8),
    ] {
        let error = marks.parse::<Game>().unwrap_err();
        assert_eq!((error.throw, error.position), (throw, position), "{marks}");
        assert_eq!(error.fault == Fault::GameOver, throw == 4);
    }
}

#[test]
fn refusals_name_their_cause() {
    for (marks, message) in [
        ("20", "Character 1: Points go from 0 to 10, so '20' is too many."),
        ("1S11S", "Character 3: Points go from 0 to 10, so '11' is too many."),
        ("07S", "Character 1: The points '07' have a leading zero."),
        ("\"1S\"", "Character 1: A throw starts with its points, 0 to 10, not '\"'."),
    ] {
        let error = marks.parse::<Game>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn any_text_is_read_or_refused_within_it(marks in "[0-9SDTsdt*#, ]{0,10}|\\PC{0,10}") {
        match marks.parse::<Game>() {
            Ok(game) => {
                let written: String = game.workings().map(|w| w.throw.to_string()).collect();
                prop_assert_eq!(written.parse::<Game>(), Ok(game));
            }
            Err(error) => prop_assert!((1..=marks.chars().count()).contains(&error.position)),
        }
    }
}
