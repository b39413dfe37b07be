use alley::engine::pinball::{Board, judge};
use proptest::prelude::*;

use crate::boards;

#[test]
fn any_white_space_gives_the_same_boards() {
    let mut rng = fastrand::Rng::with_seed(3);
    let rows: Vec<_> = (3..30)
        .map(|size| boards::random(&mut rng, size, size, 0.3, &[10, 10, 6, 6, -1]))
        .collect();
    let want: Vec<_> = rows.iter().map(|rows| Board::from_rows(rows.clone()).unwrap()).collect();
    let file = boards::judge_file(&rows);
    for (from, to) in [
        ("\n", "\n"),
        ("\n", " \r\n\r\n"),
        ("\n", " "),
        ("\n", "\r"),
        (" ", "\t"),
        (" ", "  "),
        (" ", "\u{a0}"),
    ] {
        assert_eq!(
            judge::read(&file.replace(from, to), |board| board).as_ref(),
            Ok(&want),
            "{to:?}"
        );
    }
}

#[test]
fn faults_have_their_case_and_line() {
    for (file, case, line, says) in [
        ("", 1, 1, "ends where the number of cases"),
        ("10001\n", 1, 1, "1 to 10000"),
        ("2\n1\n0\n", 2, 3, "ends where the size"),
        ("1\n1001\n", 1, 2, "1 to 1000"),
        ("1\n1000\n0 0", 1, 3, "ends where a cell"),
        ("1\n2\n0 0\n0 x\n", 1, 4, "'x'"),
        ("1\n2\n0 00 0\n", 1, 3, "'00'"),
        ("2\n1\n0\n2\n0 11\n0 0\n", 2, 5, "is 11"),
        ("1\n3\n0 0 0\n0 6 0\n0 0 0\n", 1, 4, "no twin"),
        ("1\n1\n0\n\n7\n", 1, 5, "left over"),
    ] {
        let error = judge::read(file, drop).unwrap_err();
        assert_eq!((error.case, error.line), (case, line), "{file:?}");
        assert!(error.to_string().contains(says), "{error}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn any_text_is_read_or_refused_within_it(file in "[12] [12]([ \n\u{a0}]-?[0-7]){0,9}|\\PC{0,12}") {
        match judge::read(&file, |board| 1 + board.rows() * board.cols()) {
            Ok(words) => prop_assert_eq!(1 + words.iter().sum::<usize>(), file.split_whitespace().count()),
            Err(error) => prop_assert!(error.line <= file.split('\n').count()),
        }
    }
}
