use alley::engine::Label;
use alley::engine::bowling::{Ball, marks};
use alley::engine::live::{
    Arrival, Entrant, ExpectedBall, GoingOn, Handicap, LiveGame, MAX_CHANGES, MAX_EDITS, Opening,
    Party, PlayerEdit, Refusal, Role, Who,
};
use proptest::prelude::*;

fn entrant(handicap: i64) -> Entrant {
    Entrant { handicap: Handicap::new(handicap).unwrap(), ..Entrant::new(Label::new("A").unwrap()) }
}

/// Its first game has the id `1`.
fn party(handicaps: &[i64]) -> Party {
    Party::open("1", Opening::new(handicaps.iter().copied().map(entrant).collect())).unwrap()
}

fn game(handicaps: &[i64]) -> LiveGame {
    party(handicaps).latest().clone()
}

pub fn play(party: &mut Party, id: &str, command: impl FnOnce(&mut LiveGame)) {
    let command = |game: &mut LiveGame| {
        command(game);
        Ok::<_, Refusal>(())
    };
    party.play(id, Role::Bowler, command).unwrap();
}

fn bowl(game: &mut LiveGame, counts: &[i64]) {
    for &pins in counts {
        game.roll(ExpectedBall::default(), Ball::pins(pins)).unwrap();
    }
}

fn newcomer() -> Arrival {
    Who::Named { name: Label::new("B").unwrap(), reference: None, vacant: false }.into()
}

/// Gives the game as it then is.
pub fn pause(party: &mut Party, player: i64, paused: bool) -> LiveGame {
    let edit = PlayerEdit { paused: Some(paused), ..PlayerEdit::default() };
    party.edit_player("1", Role::Bowler, player, &edit, false).unwrap();
    party.latest().clone()
}

fn correct(game: &mut LiveGame, frame: i64, text: &str) -> Result<(), Refusal> {
    game.correct(1, frame, |sheet| Ok(marks::read(sheet, text).unwrap()))
}

fn by(player: i64) -> ExpectedBall {
    ExpectedBall { player: Some(player), ..ExpectedBall::default() }
}

fn up(game: &LiveGame) -> Option<(usize, u8, u8)> {
    game.up().map(|up| (up.player.number, up.next.frame, up.next.ball))
}

fn sheets(game: &LiveGame) -> Vec<String> {
    game.players().iter().map(|player| marks::write(&player.sheet)).collect()
}

#[test]
fn a_late_arrival_waits_for_the_frame_in_hand_and_then_catches_up() {
    let mut party = party(&[0, 0]);
    play(&mut party, "1", |game| bowl(game, &[10, 3, 4, 10, 5]));
    party.join("1", &newcomer()).unwrap();
    let mut game = party.latest().clone();
    assert_eq!(up(&game), Some((2, 2, 2)));
    bowl(&mut game, &[5, 10]);
    assert_eq!(up(&game), Some((3, 2, 1)));
    bowl(&mut game, &[10]);
    assert_eq!(up(&game), Some((1, 3, 1)));
}

#[test]
fn a_ball_out_of_turn_must_be_that_players_next() {
    let mut game = game(&[0, 0]);
    game.roll(by(2), Ball::pins(3)).unwrap();
    assert_eq!(up(&game), Some((2, 1, 2)));
    let stale = ExpectedBall { frame: Some(1), ball: Some(1), ..by(2) };
    assert_eq!(
        game.roll(stale, Ball::pins(3)),
        Err(Refusal::WrongBall { player: 2, frame: 1, ball: 2 })
    );
    assert_eq!(game.roll(by(0), Ball::pins(3)), Err(Refusal::NoSuchPlayer(0)));
}

#[test]
fn paused_players_are_passed_over_unless_all_are_paused() {
    let mut party = party(&[0, 0]);
    pause(&mut party, 1, true);
    let mut game = pause(&mut party, 2, true);
    assert_eq!((up(&game), game.is_finished()), (None, false));
    assert_eq!(game.roll(ExpectedBall::default(), Ball::pins(1)), Err(Refusal::AllPaused));
    let mut game = pause(&mut party, 2, false);
    assert_eq!(game.roll(by(1), Ball::pins(1)), Err(Refusal::Paused(1)));
    play(&mut party, "1", |game| bowl(game, &[10; 12]));
    assert_eq!((up(party.latest()), party.latest().is_finished()), (None, true));
    let mut game = pause(&mut party, 1, false);
    assert_eq!((up(&game), game.is_finished()), (Some((1, 1, 1)), false));
    assert_eq!(game.roll(by(2), Ball::pins(1)), Err(Refusal::NoBallLeft(2)));
}

#[test]
fn a_correction_keeps_the_later_frames() {
    let mut game = game(&[0]);
    bowl(&mut game, &[10, 7, 2, 5]);
    for (frame, text, want) in [
        (1, "9/", Ok("9/ 72 5")),
        (2, "X", Ok("X X 5")),
        (3, "", Ok("X 72")),
        (3, "(8)", Ok("X 72 (8)")),
        (2, "7", Err(Refusal::UnfinishedBeforeLaterFrames(2))),
        (2, "", Err(Refusal::UnfinishedBeforeLaterFrames(2))),
        (2, "X 7", Err(Refusal::FrameOverrun(2))),
        (4, "X", Err(Refusal::FrameOutOfReach { frame: 4, last: 3 })),
        (0, "X", Err(Refusal::FrameOutOfReach { frame: 0, last: 3 })),
    ] {
        let mut after = game.clone();
        let got = correct(&mut after, frame, text);
        assert_eq!(
            got.map(|()| sheets(&after).remove(0)),
            want.map(String::from),
            "frame {frame}: {text}"
        );
    }
    bowl(&mut game, &[5]);
    assert_eq!(correct(&mut game, 4, ""), Err(Refusal::FrameNotBegun(4)));
    correct(&mut game, 4, "X").unwrap();
    assert_eq!(sheets(&game), ["X 72 5/ X"]);
}

#[test]
fn ties_share_a_rank() {
    let mut game = game(&[0, 10, 5, 20]);
    bowl(&mut game, &[10]);
    assert_eq!(game.ranks(), [2, 2, 4, 1]);
}

#[test]
fn a_series_carries_totals_and_has_twenty_games() {
    let mut party = party(&[300, 0]);
    pause(&mut party, 2, true);
    assert_eq!(party.next("1", Role::Bowler, &GoingOn::default(), "2"), Err(Refusal::Unfinished));
    for number in 1..=20 {
        let id = number.to_string();
        play(&mut party, &id, |game| bowl(game, &[10; 12]));
        let game = party.latest();
        assert_eq!(game.series_total(&game.players()[0]), 600 * number);
        let next = party.next(&id, Role::Bowler, &GoingOn::default(), &(number + 1).to_string());
        assert_eq!(next.err(), (number == 20).then_some(Refusal::SeriesFull(20)));
        assert_eq!(party.latest().players().len(), 1);
    }
    assert_eq!(party.latest().number(), 20);
}

#[test]
fn a_game_that_has_a_next_game_stays_finished() {
    let mut party = party(&[0]);
    play(&mut party, "1", |game| game.finish().unwrap());
    party.next("1", Role::Bowler, &GoingOn::default(), "2").unwrap();
    play(&mut party, "1", |game| assert_eq!(game.undo(None), Err(Refusal::NothingToUndo)));
    assert_eq!(party.join("1", &newcomer()), Err(Refusal::Finished));
    assert_eq!(party.next("1", Role::Bowler, &GoingOn::default(), "3"), Ok("2".into()));
}

#[test]
fn a_full_game_can_still_be_finished() {
    let mut party = party(&[0; 12]);
    assert_eq!(party.join("1", &newcomer()), Err(Refusal::TooManyPlayers));
    play(&mut party, "1", |game| {
        while game.version() < MAX_CHANGES {
            game.undo(None).or_else(|_| game.roll(ExpectedBall::default(), Ball::pins(1))).unwrap();
        }
        assert_eq!(game.roll(ExpectedBall::default(), Ball::pins(1)), Err(Refusal::TooManyChanges));
        game.finish().unwrap();
        assert_eq!(game.undo(None), Err(Refusal::TooManyChanges));
    });
    party.next("1", Role::Bowler, &GoingOn::default(), "2").unwrap();
}

#[test]
fn edits_and_the_carries_that_they_cause_have_a_limit_but_balls_go_on() {
    let set_handicap = |party: &mut Party, id, pins: usize| {
        let edit = PlayerEdit { handicap: Handicap::new(pins as i64).ok(), ..Default::default() };
        party.edit_player(id, Role::Bowler, 1, &edit, false)
    };
    let mut party = party(&[0]);
    play(&mut party, "1", |game| {
        game.roll(ExpectedBall::default(), Ball::pins(1)).unwrap();
        game.finish().unwrap();
    });
    party.next("1", Role::Bowler, &GoingOn::default(), "2").unwrap();
    set_handicap(&mut party, "2", 5).unwrap();
    for pins in 1..MAX_EDITS {
        set_handicap(&mut party, "1", pins).unwrap();
    }
    for id in ["1", "2"] {
        assert_eq!(set_handicap(&mut party, id, 0), Err(Refusal::TooManyEdits(2)));
    }
    play(&mut party, "2", |game| game.roll(ExpectedBall::default(), Ball::pins(1)).unwrap());
}

#[test]
fn labels_are_trimmed_and_hold_no_controls() {
    assert_eq!(Label::new(" 민준 👩‍👧\n").unwrap().as_str(), "민준 👩‍👧");
    assert!(Label::new(&"가".repeat(64)).is_ok());
    for text in [
        " ",
        &"a".repeat(65),
        "a\nb",
        "\u{1b}[2J",
        "a\u{9b}b",
        "a\u{202e}b",
        "a\u{2028}b",
        "\u{ffff}",
        "\0",
    ] {
        assert!(Label::new(text).is_err(), "{text:?}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn undo_walks_back_through_every_state(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = game(&[0, 0]);
        let mut states = Vec::new();
        let state = |game: &LiveGame| (sheets(game), up(game), game.is_finished());
        for _ in 0..120 {
            let before = state(&game);
            let outcome = match rng.u8(..100) {
                0 => game.finish(),
                1..20 => correct(&mut game, rng.i64(1..=10), ["X", "7/", "4", ""][rng.usize(..4)]),
                20..30 => game.roll(by(rng.i64(1..=2)), Ball::pins(rng.i64(0..=10))),
                _ => game.roll(ExpectedBall::default(), Ball::pins(rng.i64(0..=10))),
            };
            states.extend(outcome.ok().map(|()| before));
        }
        prop_assert_eq!(game.version(), states.len() + 1);
        for before in states.into_iter().rev() {
            game.undo(None).unwrap();
            prop_assert_eq!(state(&game), before);
        }
        prop_assert_eq!(game.undo(None), Err(Refusal::NothingToUndo));
    }

    #[test]
    fn after_a_named_undo_a_plain_one_never_brings_back_an_old_sheet(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = game(&[0, 0]);
        let balls = |game: &LiveGame| Vec::from_iter(game.players().iter().map(|own| own.sheet.rolls().to_vec()));
        // Each change by its version, with the sheets before and after it.
        let mut changes = std::collections::HashMap::new();
        for _ in 0..80 {
            let (index, before) = (rng.usize(..2), balls(&game));
            let (player, mut want) = (index as i64 + 1, before.clone());
            match (rng.u8(..10), game.version_to_undo(None)) {
                (0..2, _) => {
                    let Some(last) = want[index].pop() else { continue };
                    let (frame, ball) = (last.frame.into(), last.ball.into());
                    prop_assert!(game.take_back(player, frame, ball + 1).is_err());
                    game.take_back(player, frame, ball).unwrap();
                    prop_assert_eq!(balls(&game), want);
                }
                (2..4, Some(version)) => {
                    let index = game.history()[version - 1].player.unwrap() - 1;
                    let [was, became]: &[Vec<Vec<_>>; 2] = &changes[&version];
                    prop_assert_eq!(&before[index], &became[index], "the sheet has changed since");
                    want[index].clone_from(&was[index]);
                    game.undo(None).unwrap();
                    prop_assert_eq!(balls(&game), want);
                }
                (kind, _) => {
                    let _ = match kind {
                        4 => correct(&mut game, rng.i64(1..=3), ["X", "7/", "4"][rng.usize(..3)]),
                        _ => game.roll(by(player), Ball::pins(rng.i64(0..=5))),
                    };
                    changes.entry(game.version()).or_insert([before, balls(&game)]);
                }
            }
        }
    }
}

#[test]
fn a_party_with_no_limit_is_done_after_the_most_games_that_any_may_bowl() {
    let mut party = party(&[0]);
    for number in 1..=20 {
        let id = number.to_string();
        party.play(&id, Role::Bowler, LiveGame::finish).unwrap();
        assert_eq!(party.is_done(), number == 20);
        let next = party.next(&id, Role::Bowler, &GoingOn::default(), &(number + 1).to_string());
        assert_eq!(next.is_err(), party.is_done());
    }
}
