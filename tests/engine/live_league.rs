//! Pairs of lanes, blinds, ranks and closed parties.

use alley::engine::Label;
use alley::engine::bowling::{Ball, marks};
use alley::engine::live::{
    Arrival, Blind, Entrant, ExpectedBall, GoingOn, Handicap, Lane, Lanes, LiveGame, Opening,
    Party, PartyEdit, PlayerEdit, Refusal, Role, Who,
};

use crate::live::{pause, play};

fn lane(number: i64) -> Lane {
    Lane::new(number).unwrap()
}

fn member(team: &str) -> Entrant {
    Entrant { team: Some(Label::new(team).unwrap()), ..Entrant::new(Label::new("A").unwrap()) }
}

/// On lanes 7 and 8. Its first game has the id `1`.
fn on_pair(entrants: Vec<Entrant>) -> Party {
    let lanes = Lanes::new(Some(lane(7)), true).unwrap();
    Party::open("1", Opening { lanes, ..Opening::new(entrants) }).unwrap()
}

fn doubles() -> Party {
    on_pair(["Owls", "Owls", "Bats", "Bats"].map(member).into())
}

fn going_on(players: &[i64]) -> GoingOn {
    GoingOn { players: Some(players.into()), ..GoingOn::default() }
}

fn bowl_on(game: &mut LiveGame, number: i64, pins: i64) -> Result<(), Refusal> {
    game.roll(ExpectedBall { lane: Some(lane(number)), ..Default::default() }, Ball::pins(pins))
}

/// Each lane, and who is up on it.
fn up(game: &LiveGame) -> Vec<(u16, usize)> {
    game.up_by_lane().map(|up| (up.lane.unwrap().number(), up.player.number)).collect()
}

#[test]
fn teams_change_lanes_after_each_frame_and_each_game() {
    let mut party = doubles();
    let mut game = party.latest().clone();
    assert_eq!(up(&game), [(7, 1), (8, 3)]);
    bowl_on(&mut game, 7, 10).unwrap();
    bowl_on(&mut game, 7, 10).unwrap();
    assert_eq!(bowl_on(&mut game, 7, 10), Err(Refusal::NobodyUp(lane(7))));
    bowl_on(&mut game, 8, 10).unwrap();
    bowl_on(&mut game, 8, 10).unwrap();
    assert_eq!(up(&game), [(7, 3), (8, 1)]);

    party.play("1", Role::Bowler, LiveGame::finish).unwrap();
    party.next("1", Role::Bowler, &going_on(&[3, 4, 1, 2]), "2").unwrap();
    assert_eq!(up(party.latest()), [(7, 1), (8, 3)], "the Bats, now listed first, start on 7");
}

#[test]
fn a_ball_on_one_lane_leaves_the_other_lanes_bowler_up() {
    let mut game = on_pair(["Owls", "Owls", "Bats"].map(member).into()).latest().clone();
    let second = ExpectedBall { player: Some(2), ..Default::default() };
    bowl_on(&mut game, 8, 10).unwrap();
    game.roll(second, Ball::pins(10)).unwrap();
    assert_eq!(up(&game), [(7, 1), (8, 2)]);
    bowl_on(&mut game, 7, 10).unwrap();
    assert_eq!(up(&game), [(7, 3), (8, 2)], "player 1 comes over, and waits");
}

#[test]
fn a_named_undo_gives_the_turn_back_unless_somebody_else_has_begun() {
    let mut game = on_pair(["Owls", "Owls", "Bats"].map(member).into()).latest().clone();
    bowl_on(&mut game, 8, 10).unwrap();
    game.roll(ExpectedBall { player: Some(2), ..Default::default() }, Ball::pins(10)).unwrap();
    bowl_on(&mut game, 7, 10).unwrap();
    bowl_on(&mut game, 8, 10).unwrap();
    game.take_back(2, 2, 1).unwrap();
    assert_eq!(up(&game), [(7, 3), (8, 2)], "player 1 is ahead in line, but was waiting");

    bowl_on(&mut game, 8, 10).unwrap();
    bowl_on(&mut game, 8, 4).unwrap();
    game.take_back(2, 2, 1).unwrap();
    assert_eq!(up(&game), [(7, 3), (8, 1)]);
}

#[test]
fn a_repair_keeps_the_turn_the_finish_and_the_lanes_of_the_last_ball() {
    let name = Label::new("Ed").unwrap();
    let ed = Arrival::from(Who::Named { name, reference: None, vacant: false });
    let mut party = doubles();
    party.edit(PartyEdit { lane: Some(lane(3)), ..PartyEdit::default() }).unwrap();
    play(&mut party, "1", |game| bowl_on(game, 3, 4).unwrap());
    party.substitute_with_balls("1", Role::Bowler, 1, &ed).unwrap();
    assert_eq!(up(party.latest()), [(3, 5), (4, 3)]);
    assert_eq!(party.latest().version_to_undo(None), None);

    let mut early = party.clone();
    play(&mut early, "1", |game| game.finish().unwrap());
    early.next("1", Role::Bowler, &GoingOn::default(), "2").unwrap();
    assert_eq!(early.games()[0].lanes().map(Lanes::first), Some(lane(3)));

    play(
        &mut party,
        "1",
        |game| while game.roll(ExpectedBall::default(), Ball::pins(1)).is_ok() {},
    );
    let finished = party.latest().finished_since().unwrap();
    party.substitute_with_balls("1", Role::Bowler, 5, &Who::Person(1).into()).unwrap();
    assert_eq!(party.latest().finished_since(), Some(finished));
    assert_eq!((party.latest().players()[0].person, party.latest().players()[0].total()), (1, 23));
}

#[test]
fn undo_on_a_lane_takes_back_that_lanes_ball() {
    let mut game = doubles().latest().clone();
    bowl_on(&mut game, 7, 3).unwrap();
    bowl_on(&mut game, 8, 4).unwrap();
    game.undo(Some(lane(7))).unwrap();
    let totals: Vec<_> = game.players().iter().map(|player| player.total()).collect();
    assert_eq!(totals, [0, 0, 4, 0]);

    game.correct(3, 1, |sheet| Ok::<_, Refusal>(marks::read(sheet, "5").unwrap())).unwrap();
    assert_eq!(game.undo(Some(lane(8))), Err(Refusal::NothingToUndo));
}

#[test]
fn a_blind_and_one_who_sat_out_cannot_win_but_one_who_left_can() {
    let blind = Entrant { blind: Some(Blind::new(160).unwrap()), ..member("Owls") };
    let idle = Entrant { handicap: Handicap::new(90).unwrap(), ..member("Bats") };
    let mut party = on_pair(vec![blind, member("Owls"), member("Bats"), idle]);
    assert_eq!(up(party.latest()), [(7, 2), (8, 3)]);
    play(&mut party, "1", |game| bowl_on(game, 7, 1).and(bowl_on(game, 8, 9)).unwrap());
    let mut game = pause(&mut party, 3, true);
    assert_eq!(game.ranks(), [4, 3, 2, 1]);
    assert!(game.winners().is_empty());

    game.finish().unwrap();
    assert_eq!(game.ranks(), [3, 2, 1, 4]);
    assert_eq!(game.winners().iter().map(|player| player.number).collect::<Vec<_>>(), [3]);
    let teams: Vec<_> = game.teams().iter().map(|team| team.total_with_handicap).collect();
    assert_eq!(teams, [161, 9]);
}

#[test]
fn a_closed_party_is_the_desks_to_correct_and_to_put_back() {
    let mut party = doubles();
    party.play("1", Role::Bowler, |game| bowl_on(game, 7, 10)).unwrap();
    let before = up(party.latest());
    party.close();
    assert!(party.latest().is_finished() && party.latest().held_lanes().is_none());

    let mut correct = |role, text| {
        party.play("1", role, |game| {
            game.correct(1, 1, |sheet| Ok(marks::read(sheet, text).unwrap()))
        })
    };
    assert_eq!(correct(Role::Bowler, "9/"), Err(Refusal::Closed));
    assert_eq!(correct(Role::Desk, "9"), Err(Refusal::UnfinishedInSealedGame(1)));
    assert_eq!(correct(Role::Desk, "9/"), Ok(()));
    let mut undo = || party.play("1", Role::Desk, |game| game.undo(None));
    assert_eq!([undo(), undo()], [Ok(()), Err(Refusal::NothingToUndo)]);

    party.edit(PartyEdit { closed: Some(false), ..PartyEdit::default() }).unwrap();
    assert_eq!(up(party.latest()), before);
}

#[test]
fn a_blinds_score_can_be_corrected_in_a_game_from_before_the_pair() {
    let blind = |pins| Some(Blind::new(pins).unwrap());
    let absent = Entrant { blind: blind(150), ..member("Owls") };
    let entrants = vec![absent, member("Bats"), member("Moths")];
    let mut party = Party::open("1", Opening::new(entrants)).unwrap();
    party.play("1", Role::Desk, |game| game.roll(ExpectedBall::default(), Ball::pins(1))).unwrap();
    party.play("1", Role::Desk, LiveGame::finish).unwrap();
    party.next("1", Role::Desk, &going_on(&[1, 2]), "2").unwrap();
    party.edit(PartyEdit { lane: Some(lane(7)), pair: Some(true), ..Default::default() }).unwrap();

    let edit = PlayerEdit { blind: Some(blind(160)), ..PlayerEdit::default() };
    party.edit_player("1", Role::Desk, 1, &edit, false).unwrap();
    assert_eq!(party.latest().teams()[0].series_total, 310);
}

#[test]
fn a_game_without_teams_takes_only_the_lower_lane_of_a_deleted_games_pair() {
    let one_lane = Lanes::new(Some(lane(7)), false).unwrap();
    let entrants = vec![Entrant { team: None, ..member("Owls") }, member("Bats")];
    let mut party =
        Party::open("1", Opening { lanes: one_lane, ..Opening::new(entrants) }).unwrap();
    party.play("1", Role::Bowler, LiveGame::finish).unwrap();
    party.next("1", Role::Bowler, &GoingOn::default(), "2").unwrap();
    let edit = PlayerEdit { team: Some(member("Owls").team), ..PlayerEdit::default() };
    party.edit_player("2", Role::Bowler, 1, &edit, false).unwrap();
    party.edit(PartyEdit { pair: Some(true), ..PartyEdit::default() }).unwrap();
    assert_eq!(party.delete("2").unwrap().unwrap().latest().lanes(), one_lane);
}
